#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "families/place/solver/region_search.hpp"
#include "search/solver.hpp"

namespace vidlicka::place {

// Solves an impartial game under the normal ending as a sum of regions, and keeps what it has proved.
// Where an answer is missing, the budget has the reason.
class GrundyNumbers {
 public:
  explicit GrundyNumbers(const PlaceRules& rules) : rules_(rules) {}

  std::optional<int> ofRegion(const FreeRegion& region, Budget& budget);
  std::optional<int> ofPosition(const grid::CellSet& free, Budget& budget);
  Value valueOf(const grid::CellSet& free, Budget& budget);
  // In a position that is won.
  std::optional<Placement> winningMove(const grid::CellSet& free, Budget& budget);

 private:
  // The regions from the smallest up, and the XOR of all but the last.
  struct Sum {
    std::vector<FreeRegion> regions;
    std::optional<int> others;
  };

  Sum sumOf(const grid::CellSet& free, Budget& budget);
  // Null if the region is too large. It lasts until the next call.
  RegionSearch* searchFor(const FreeRegion& region, Budget& budget);
  // With at most so many steps for each move.
  std::optional<Placement> moveTo(int number, const FreeRegion& region, Steps mostSteps, Budget& budget);
  [[nodiscard]] grid::CellSet setOf(const FreeRegion& region) const;

  const PlaceRules& rules_;
  FormTable forms_;
  std::map<FreeRegion, int> known_;
  // Each with the region that it was made for.
  std::vector<std::pair<FreeRegion, std::unique_ptr<RegionSearch>>> searches_;
};

}  // namespace vidlicka::place
