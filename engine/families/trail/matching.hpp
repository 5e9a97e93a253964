#pragma once

#include <vector>

#include "rules/routes.hpp"

namespace vidlicka::trail {

// Pairs of places that are one move apart, with no place in two pairs.
class Matching {
 public:
  static constexpr Cell kNone = -1;

  explicit Matching(int places) : partners_(places, kNone) {}

  [[nodiscard]] Cell partnerOf(Cell place) const { return partners_[place]; }

  // For two places without partners.
  void pair(Cell one, Cell other) {
    partners_[one] = other;
    partners_[other] = one;
  }

  // Undoes the pairs that are not wholly among these places.
  void restrictTo(const grid::CellSet& places);
  // Makes as many pairs among `places` as there can be, along two-way routes. A paired place stays paired.
  // It returns the places that some such largest matching leaves without a partner.
  grid::CellSet maximise(const grid::Routes& routes, const grid::CellSet& places);

 private:
  void pairNeighbours(const grid::Routes& routes, const grid::CellSet& places);

  std::vector<Cell> partners_;
};

}  // namespace vidlicka::trail
