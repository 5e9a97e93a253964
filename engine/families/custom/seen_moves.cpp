#include "families/custom/seen_moves.hpp"

#include <algorithm>
#include <bit>

namespace vidlicka::custom {
namespace {

bool isBefore(std::span<const Number> left, std::span<const Number> right) {
  return std::ranges::lexicographical_compare(left, right);
}

size_t lastRunOf(size_t count) {
  return size_t{1} << std::countr_zero(count);
}

}  // namespace

void SeenMoves::clear() {
  numbers_.clear();
  entries_.clear();
  rising_ = true;
}

const SeenMoves::Entry* SeenMoves::find(const Move& move) const {
  const auto written = [&](const Entry& entry) { return moveOf(entry); };
  for (size_t end = entries_.size(); end > 0; end -= lastRunOf(end)) {
    const std::span<const Entry> run = std::span(entries_).first(end).last(lastRunOf(end));
    const auto found = std::ranges::lower_bound(run, std::span(move.numbers), isBefore, written);
    if (found != run.end() && std::ranges::equal(moveOf(*found), move.numbers)) return &*found;
  }
  return nullptr;
}

SeenMoves::Sighting SeenMoves::add(const Move& move, const State& next) {
  rising_ = rising_ && (entries_.empty() || isBefore(moveOf(entries_.back()), move.numbers));
  if (const Entry* twin = rising_ ? nullptr : find(move)) {
    const std::span<const Number> result =
        std::span(numbers_).subspan(twin->start + twin->moveSize, twin->nextSize);
    const bool agrees = twin->toMove == next.toMove && std::ranges::equal(result, next.numbers);
    return agrees ? Sighting::Repeated : Sighting::Conflicting;
  }
  const auto size = [](const Numbers& numbers) { return static_cast<std::uint32_t>(numbers.size()); };
  entries_.push_back({size(numbers_), size(move.numbers), size(next.numbers), next.toMove});
  numbers_.insert(numbers_.end(), move.numbers.begin(), move.numbers.end());
  numbers_.insert(numbers_.end(), next.numbers.begin(), next.numbers.end());
  if (!rising_) {
    const std::span<Entry> run = std::span(entries_).last(lastRunOf(entries_.size()));
    std::ranges::sort(run, isBefore, [&](const Entry& entry) { return moveOf(entry); });
  }
  return Sighting::New;
}

}  // namespace vidlicka::custom
