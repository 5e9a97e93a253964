#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "families/place/rules.hpp"
#include "families/place/solver/form_table.hpp"
#include "search/budget.hpp"

namespace vidlicka::place {

// Finds Grundy numbers within one region of a board. `free` is what is left of that region, in any number of
// parts. An answer is empty if the budget ran out.
class RegionSearch {
 public:
  virtual ~RegionSearch() = default;

  virtual std::optional<int> numberOf(const grid::CellSet& free, Budget& budget) = 0;
  // Often far cheaper than finding the number.
  virtual std::optional<bool> hasNumber(const grid::CellSet& free, int number, Budget& budget) = 0;
  [[nodiscard]] virtual size_t bytes() const = 0;
};

// Both are null for a region that is too large for them.
std::unique_ptr<RegionSearch> makeDominoSearch(const Board& board, const FreeRegion& region);
std::unique_ptr<RegionSearch> makeClashSearch(const PlaceRules& rules, const FreeRegion& region,
                                              FormTable& forms);

}  // namespace vidlicka::place
