#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "families/place/solver/region_search.hpp"
#include "search/proof_table.hpp"

namespace vidlicka::place {

// The Grundy numbers that a region may still have, a bit for each. The top bit stands for all the higher
// ones.
using Candidates = std::uint32_t;

constexpr int kNumberLimit = grid::ProofTable<1>::kFactBits - 1;
constexpr Candidates kAnyNumber = (Candidates{2} << kNumberLimit) - 1;

// What is left after a move: its largest region, which is empty if nothing is, and the XOR of the others.
template <typename Part>
struct Remainder {
  Part largest{};
  int others = 0;
};

// Asks of a region only whether it has a given number, which one good move can refute, and not what its
// number is, which takes every move. `Shapes` says what a region is:
//
//   Part, kKeyWords, partOf(cells)    a set of squares or of moves
//   keyOf(region)                     equal only for regions that are the same game
//   forEachMove(region, batch, visit) visits what each move leaves, in `kBatches` batches
//   split(part, visit)                visits its regions, but for those of one move, whose XOR it returns
//   sizeOf(region), costOf(region)    0 for an empty one; a guess at the work, to order the moves
//   recall(region), remember(memo, …) what else is known of it, at a price that is paid only before a search
template <typename Shapes>
class NimberSearch final : public RegionSearch {
 public:
  explicit NimberSearch(Shapes shapes) : shapes_(std::move(shapes)) {}

  std::optional<int> numberOf(const grid::CellSet& free, Budget& budget) override {
    const Remainder<Part> all = begin(free, budget);
    const int number = shapes_.sizeOf(all.largest) == 0 ? 0 : numberOf(all.largest);
    return stopped_ ? std::nullopt : std::optional(number ^ all.others);
  }

  std::optional<bool> hasNumber(const grid::CellSet& free, int number, Budget& budget) override {
    const Remainder<Part> all = begin(free, budget);
    const int wanted = number ^ all.others;
    const Candidates left =
        shapes_.sizeOf(all.largest) == 0 ? bitOf(0) : settle(all.largest, shapes_.keyOf(all.largest), wanted);
    return stopped_ ? std::nullopt : std::optional(left == bitOf(wanted));
  }

  size_t bytes() const override { return table_.bytes(); }

 private:
  using Part = Shapes::Part;
  using Key = Bits<Shapes::kKeyWords>;

  struct Option {
    Remainder<Part> rest;
    Key key;
    Candidates candidates;
  };

  static Candidates bitOf(int number) { return Candidates{1} << std::min(number, kNumberLimit); }
  static bool isExact(Candidates candidates) {
    return (candidates & (candidates - 1)) == 0 && candidates != bitOf(kNumberLimit);
  }

  Remainder<Part> begin(const grid::CellSet& free, Budget& budget) {
    budget_ = &budget;
    stopped_ = false;
    table_.limitTo(budget.memoryBytes() / 100 * Shapes::kTablePercent);
    return remainderOf(shapes_.partOf(free));
  }

  [[nodiscard]] Candidates lookUp(const Key& key) const {
    const Candidates known = table_.find(key);
    return known == 0 ? kAnyNumber : known;
  }

  Remainder<Part> remainderOf(const Part& part) {
    Remainder<Part> rest;
    const int singles = shapes_.split(part, [&](Part region) {
      if (shapes_.sizeOf(region) > shapes_.sizeOf(rest.largest)) std::swap(region, rest.largest);
      if (shapes_.sizeOf(region) > 0) rest.others ^= numberOf(region);
    });
    rest.others ^= singles;
    return rest;
  }

  int numberOf(const Part& region) {
    const Key key = shapes_.keyOf(region);
    Candidates candidates = lookUp(key);
    while (!isExact(candidates) && !stopped_) {
      candidates &= settle(region, key, std::countr_zero(candidates));
    }
    return std::countr_zero(candidates);
  }

  // The region's candidates, once `number` is either the only one or none of them.
  Candidates settle(const Part& region, const Key& key, int number) {
    const auto isOpen = [&](Candidates left) { return (left & bitOf(number)) != 0 && !isExact(left); };
    Candidates candidates = lookUp(key);
    if (!isOpen(candidates)) return candidates;
    stopped_ = stopped_ || number >= kNumberLimit || !budget_->step();
    if (stopped_) return candidates;

    const auto memo = shapes_.recall(region);
    candidates &= memo.candidates;
    if (isOpen(candidates)) {
      const size_t first = options_.size();
      // Mostly one of the first moves is already known to refute it, and the rest need not be made.
      for (int batch = 0; batch < Shapes::kBatches && isOpen(candidates); ++batch) {
        candidates &= ~listOptions(region, batch);
      }
      // A move to a small number is likely, and refutes it at once. For a larger one only the cheapest moves
      // are worth a try, and then it is quicker to work upwards.
      constexpr int kSmallNumbers = 4;
      constexpr size_t kCheapMoves = 2;
      const bool isSmall = number < kSmallNumbers;
      if (!isSmall && isOpen(candidates) && hasOption(first, number, kCheapMoves) && !stopped_) {
        candidates &= ~bitOf(number);
      }
      int tried = isSmall ? number : std::countr_zero(candidates);
      while (isOpen(candidates) && !stopped_) {
        const bool isReached = hasOption(first, tried);
        if (stopped_) break;
        candidates &= isReached ? ~bitOf(tried) : 2 * bitOf(tried) - 1;
        tried = std::countr_zero(candidates);
      }
      options_.resize(first);
      shapes_.remember(memo, candidates);
    }
    table_.store(key, candidates, shapes_.sizeOf(region));
    return candidates;
  }

  // Adds a batch of the region's moves to `options_`, and returns the numbers that they are already known to
  // reach.
  Candidates listOptions(const Part& region, int batch) {
    const size_t first = options_.size();
    shapes_.forEachMove(region, batch, [&](const Part& part) {
      Option option{remainderOf(part), {}, bitOf(0)};
      if (shapes_.sizeOf(option.rest.largest) > 0) {
        option.key = shapes_.keyOf(option.rest.largest);
        option.candidates = kAnyNumber;
        table_.prefetch(option.key);
      }
      options_.push_back(option);
    });
    if (stopped_) return 0;
    Candidates reached = 0;
    for (size_t index = first; index < options_.size(); ++index) {
      Option& option = options_[index];
      if (option.candidates == kAnyNumber) option.candidates = lookUp(option.key);
      reached |=
          isExact(option.candidates) ? bitOf(std::countr_zero(option.candidates) ^ option.rest.others) : 0;
    }
    return reached & ~bitOf(kNumberLimit);
  }

  // Whether one of the moves from `first` on leads to this number. Only the cheapest `tries` are asked.
  bool hasOption(size_t first, int number, size_t tries = SIZE_MAX) {
    // Each number that is ruled out makes the others likelier.
    constexpr int kWorthOfRulingOut = 25;
    const size_t firstInOrder = order_.size();
    for (size_t index = first; index < options_.size(); ++index) {
      const Option& option = options_[index];
      if ((option.candidates & bitOf(number ^ option.rest.others)) == 0) continue;
      const int ruledOut = std::popcount(~option.candidates & kAnyNumber);
      order_.emplace_back(shapes_.costOf(option.rest.largest) - kWorthOfRulingOut * std::min(ruledOut, 4),
                          index);
    }
    bool found = false;
    for (; tries > 0 && !found && !stopped_ && order_.size() > firstInOrder; --tries) {
      // Mostly one of the first few does it, so sorting them all would be a waste.
      std::iter_swap(
          std::min_element(order_.begin() + static_cast<std::ptrdiff_t>(firstInOrder), order_.end()),
          order_.end() - 1);
      const size_t index = order_.back().second;
      order_.pop_back();
      const Option option = options_[index];
      const int wanted = number ^ option.rest.others;
      const Candidates left =
          isExact(option.candidates) ? option.candidates : settle(option.rest.largest, option.key, wanted);
      options_[index].candidates = left;
      found = left == bitOf(wanted);
    }
    order_.resize(firstInOrder);
    return found;
  }

  Shapes shapes_;
  grid::ProofTable<Shapes::kKeyWords> table_;
  // Stacks, with a stretch for each region on the way down.
  std::vector<Option> options_;
  std::vector<std::pair<int, std::uint32_t>> order_;
  Budget* budget_ = nullptr;
  // Nothing that is found after this counts.
  bool stopped_ = false;
};

}  // namespace vidlicka::place
