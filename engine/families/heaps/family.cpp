#include "families/heaps/family.hpp"

#include <algorithm>
#include <array>

#include "game/solved_table.hpp"
#include "families/heaps/editor.hpp"
#include "families/heaps/look.hpp"
#include "families/heaps/solver.hpp"
#include "link/keys.hpp"

namespace vidlicka::heaps {
namespace {

constexpr std::array kKeys{kHeaps, kTake, kSplit, kMove, keys::kMisere, kThing};

// Of one heap by itself, at every size from 0.
TabulationPtr tabulate(const HeapRules& rules, Number last) {
  if (rules.terms().split != Splitting::None) return nullptr;
  std::vector<State> sizes;
  for (Number size = 0; size <= last; ++size) {
    sizes.push_back({{size}});
  }
  std::optional<SolvedTable> table = SolvedTable::of(rules, sizes);
  return table ? std::make_shared<SolvedTable>(std::move(*table)) : nullptr;
}

Result<Variant> open(const Link& link) {
  const Result<Position> start = readPosition(link);
  if (!start) return failure(start.error());
  const auto rules = std::make_shared<const HeapRules>(start->terms);
  const std::shared_ptr<HeapNumbers> numbers = HeapNumbers::of(start->terms, std::ranges::max(start->heaps));
  const auto look = std::make_shared<const HeapLook>(*start, numbers);
  return Variant{rules,
                 look,
                 State{start->heaps},
                 std::make_shared<HeapSolver>(rules, numbers),
                 std::make_shared<HeapEditor>(*start),
                 [rules, look] { return tabulate(*rules, look->lastTabulated()); }};
}

}  // namespace

const Family kFamily{"heaps", kKeys, open, "game=heaps&heaps=3,4,5"};

}  // namespace vidlicka::heaps
