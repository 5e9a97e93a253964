#include "families/place/regions.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace vidlicka::place {
namespace {

// A union-find in which each group is named by its first cell.
class Groups {
 public:
  explicit Groups(int cells) : parents_(cells) { std::iota(parents_.begin(), parents_.end(), 0); }

  Cell firstOf(Cell cell) {
    while (parents_[cell] != cell) {
      cell = parents_[cell] = parents_[parents_[cell]];
    }
    return cell;
  }

  void join(Cell one, Cell other) {
    one = firstOf(one);
    other = firstOf(other);
    parents_[std::max(one, other)] = std::min(one, other);
  }

 private:
  std::vector<Cell> parents_;
};

void joinAttackers(Groups& groups, const grid::Routes& attacks, const grid::CellSet& free) {
  for (const Cell cell : free.cells()) {
    for (const Cell attacked : attacks.hopsFrom(cell)) {
      if (free.has(attacked)) groups.join(cell, attacked);
    }
  }
  for (std::vector<Cell> line : attacks.lines()) {
    std::erase_if(line, [&](Cell cell) { return !free.has(cell); });
    for (const Cell cell : line) {
      groups.join(cell, line.front());
    }
  }
}

}  // namespace

std::vector<FreeRegion> regionsOf(const PlaceRules& rules, const grid::CellSet& free) {
  Groups groups(rules.board().cellCount());
  joinAttackers(groups, rules.attacks(), free);
  grid::CellSet covered = grid::CellSet::none(rules.board().cellCount());
  // Many moves join the same two squares, so the joins are gathered by their distance first.
  std::map<int, grid::CellSet> joinedAcross;
  for (const int shape : rules.shapesOf(Player::First)) {
    const grid::CellSet corners = rules.cornersFor(shape, free);
    const std::vector<int>& offsets = rules.offsetsOf(shape);
    if (corners.empty()) continue;
    for (size_t index = 0; index < offsets.size(); ++index) {
      covered.addAfter(corners, offsets[index]);
      if (index == 0) continue;
      const auto joined = joinedAcross.try_emplace(offsets[index] - offsets[index - 1],
                                                   grid::CellSet::none(rules.board().cellCount()));
      joined.first->second.addAfter(corners, offsets[index]);
    }
  }
  for (const auto& [distance, cells] : joinedAcross) {
    for (const Cell cell : cells.cells()) {
      groups.join(cell, cell - distance);
    }
  }

  std::vector<FreeRegion> regions;
  std::vector<size_t> indexOf(rules.board().cellCount());
  for (const Cell cell : covered.cells()) {
    const Cell first = groups.firstOf(cell);
    if (first == cell) {
      indexOf[cell] = regions.size();
      regions.emplace_back();
    }
    regions[indexOf[first]].push_back(cell);
  }
  return regions;
}

}  // namespace vidlicka::place
