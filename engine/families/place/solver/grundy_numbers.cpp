#include "families/place/solver/grundy_numbers.hpp"

#include <algorithm>

namespace vidlicka::place {
namespace {

// Enough to look up a move's result, if the search has already proved it.
constexpr Steps kStepsToRecall = 2;

}  // namespace

grid::CellSet GrundyNumbers::setOf(const FreeRegion& region) const {
  return grid::CellSet::of(rules_.board().cellCount(), region);
}

RegionSearch* GrundyNumbers::searchFor(const FreeRegion& region, Budget& budget) {
  constexpr size_t kMostSearches = 8;
  forms_.limitTo(budget.memoryBytes() / (rules_.isCram() ? 10 : 2));
  const auto serves = [&](const auto& search) { return std::ranges::includes(search.first, region); };
  if (const auto known = std::ranges::find_if(searches_, serves); known != searches_.end()) {
    std::rotate(known, known + 1, searches_.end());
  } else {
    std::unique_ptr<RegionSearch> search =
        rules_.isCram() ? makeDominoSearch(rules_.board(), region) : nullptr;
    if (!search) search = makeClashSearch(rules_, region, forms_);
    if (!search) return nullptr;
    if (searches_.size() == kMostSearches) searches_.erase(searches_.begin());
    searches_.emplace_back(region, std::move(search));
  }
  // The one in use may take most of the memory, so the others must be small.
  const RegionSearch* inUse = searches_.back().second.get();
  std::erase_if(searches_, [&](const auto& search) {
    return search.second.get() != inUse && search.second->bytes() > budget.memoryBytes() / 10 / kMostSearches;
  });
  return searches_.back().second.get();
}

std::optional<int> GrundyNumbers::ofRegion(const FreeRegion& region, Budget& budget) {
  constexpr size_t kMostKnown = 20000;
  if (region.size() == rules_.setup().tile.squares.size()) return 1;
  if (const auto known = known_.find(region); known != known_.end()) return known->second;
  RegionSearch* search = searchFor(region, budget);
  const std::optional<int> number =
      search != nullptr ? search->numberOf(setOf(region), budget) : std::nullopt;
  if (known_.size() == kMostKnown) known_.clear();
  if (number) known_.emplace(region, *number);
  return number;
}

GrundyNumbers::Sum GrundyNumbers::sumOf(const grid::CellSet& free, Budget& budget) {
  Sum sum{regionsOf(rules_, free), 0};
  std::ranges::stable_sort(sum.regions, {}, &FreeRegion::size);
  for (size_t index = 0; index + 1 < sum.regions.size() && sum.others; ++index) {
    sum.others =
        ofRegion(sum.regions[index], budget).transform([&](int number) { return number ^ *sum.others; });
  }
  return sum;
}

std::optional<int> GrundyNumbers::ofPosition(const grid::CellSet& free, Budget& budget) {
  const Sum sum = sumOf(free, budget);
  if (sum.regions.empty() || !sum.others) return sum.others;
  return ofRegion(sum.regions.back(), budget).transform([&](int number) { return number ^ *sum.others; });
}

Value GrundyNumbers::valueOf(const grid::CellSet& free, Budget& budget) {
  const Sum sum = sumOf(free, budget);
  if (sum.regions.empty()) return Value::Loss;
  RegionSearch* search = sum.others ? searchFor(sum.regions.back(), budget) : nullptr;
  if (search == nullptr) return Value::Unknown;
  const std::optional<bool> cancels = search->hasNumber(setOf(sum.regions.back()), *sum.others, budget);
  if (!cancels) return Value::Unknown;
  return *cancels ? Value::Loss : Value::Win;
}

std::optional<Placement> GrundyNumbers::moveTo(int number, const FreeRegion& region, Steps mostSteps,
                                               Budget& budget) {
  RegionSearch* search = searchFor(region, budget);
  if (search == nullptr) return std::nullopt;
  const grid::CellSet free = setOf(region);
  std::vector<Placement> open = rules_.placements(free, Player::First);
  for (Steps steps = kStepsToRecall; !open.empty(); steps *= 4) {
    std::vector<Placement> undecided;
    for (const Placement move : open) {
      budget.setQuota(steps);
      const std::optional<bool> reaches = search->hasNumber(rules_.without(free, move), number, budget);
      const bool wasCutShort = budget.exhausted();
      budget.setQuota(kUnlimitedSteps);
      if (reaches == true) return move;
      if (!reaches && wasCutShort) undecided.push_back(move);
    }
    if (steps >= mostSteps || budget.expired()) break;
    open = std::move(undecided);
  }
  return std::nullopt;
}

std::optional<Placement> GrundyNumbers::winningMove(const grid::CellSet& free, Budget& budget) {
  const Sum sum = sumOf(free, budget);
  if (sum.regions.empty() || !sum.others) return std::nullopt;
  // The win was mostly proved by a move in the largest region, whose own number is then not needed.
  const FreeRegion& largest = sum.regions.back();
  const Steps steps = *sum.others == 0 ? kUnlimitedSteps : 64 * kStepsToRecall;
  if (const std::optional<Placement> move = moveTo(*sum.others, largest, steps, budget)) return move;
  const std::optional<int> total = ofPosition(free, budget);
  if (!total) return std::nullopt;
  // As in Nim: a region can always be brought down to any smaller number.
  for (const FreeRegion& region : sum.regions) {
    const std::optional<int> number = ofRegion(region, budget);
    if (number && (*number ^ *total) < *number)
      return moveTo(*number ^ *total, region, kUnlimitedSteps, budget);
  }
  return std::nullopt;
}

}  // namespace vidlicka::place
