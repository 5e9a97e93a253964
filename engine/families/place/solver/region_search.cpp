#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "families/place/solver/clash_graph.hpp"
#include "families/place/solver/domino_shapes.hpp"
#include "families/place/solver/nimber_search.hpp"

namespace vidlicka::place {
namespace {

// Regions of any tile or piece, as sets of moves.
template <int kWords>
class ClashShapes {
 public:
  using Part = Bits<kWords>;

  static constexpr int kKeyWords = kWords;
  static constexpr int kTablePercent = 20;
  static constexpr int kBatches = 1;

  struct Memo {
    std::string form;
    Candidates candidates;
  };

  ClashShapes(const PlaceRules& rules, std::vector<Placement> moves, FormTable& forms)
      : graph_(rules, std::move(moves)), forms_(forms) {}

  [[nodiscard]] Part partOf(const grid::CellSet& free) const { return graph_.movesIn(free); }
  static Part keyOf(const Part& region) { return region; }
  static int sizeOf(const Part& region) { return region.count(); }
  static int costOf(const Part& region) { return 20 * region.count(); }

  template <typename Visit>
  void forEachMove(const Part& region, int /*batch*/, const Visit& visit) const {
    region.forEach([&](int move) { visit(region - graph_.clashesOf(move)); });
  }

  template <typename Visit>
  [[nodiscard]] int split(Part part, const Visit& visit) const {
    int singles = 0;
    while (part.any()) {
      const Part region = graph_.firstRegionOf(part);
      part = part - region;
      // Two moves of one region clash, so only one of them can be made.
      if (region.count() <= 2) {
        singles ^= 1;
      } else {
        visit(region);
      }
    }
    return singles;
  }

  Memo recall(const Part& region) {
    std::string form = graph_.formOf(region, {});
    const Candidates known = forms_.find(form);
    return {std::move(form), known == 0 ? kAnyNumber : known};
  }

  void remember(const Memo& memo, Candidates candidates) { forms_.store(memo.form, candidates); }

 private:
  ClashGraph<kWords> graph_;
  FormTable& forms_;
};

template <int kWords>
std::unique_ptr<RegionSearch> searchOf(const PlaceRules& rules, std::vector<Placement> moves,
                                       FormTable& forms) {
  return std::make_unique<NimberSearch<ClashShapes<kWords>>>(
      ClashShapes<kWords>(rules, std::move(moves), forms));
}

}  // namespace

std::unique_ptr<RegionSearch> makeClashSearch(const PlaceRules& rules, const FreeRegion& region,
                                              FormTable& forms) {
  std::vector<Placement> moves =
      rules.placements(grid::CellSet::of(rules.board().cellCount(), region), Player::First);
  if (moves.size() > Bits<kWideWords>::kCapacity) return nullptr;
  if (moves.size() > Bits<kNarrowWords>::kCapacity)
    return searchOf<kWideWords>(rules, std::move(moves), forms);
  return searchOf<kNarrowWords>(rules, std::move(moves), forms);
}

std::unique_ptr<RegionSearch> makeDominoSearch(const Board& board, const FreeRegion& region) {
  const auto columnOf = [&](Cell cell) { return board.columnOf(cell); };
  const grid::Step corner{board.rowOf(region.front()), columnOf(std::ranges::min(region, {}, columnOf))};
  const int rows = board.rowOf(region.back()) - corner.rows + 1;
  const int columns = columnOf(std::ranges::max(region, {}, columnOf)) - corner.columns + 1;

  // Upright, since short rows are quicker to reflect, and the middle row is then the place to cut.
  DominoLayout layout{std::max(rows, columns), std::min(rows, columns)};
  for (const Cell cell : region) {
    int row = board.rowOf(cell) - corner.rows;
    int column = board.columnOf(cell) - corner.columns;
    if (columns > rows) std::swap(row, column);
    layout.bits.emplace_back(cell, row * (layout.columns + 1) + column);
  }
  const int bits = layout.rows * (layout.columns + 1) - 1;
  if (bits <= 64)
    return std::make_unique<NimberSearch<DominoShapes<std::uint64_t>>>(DominoShapes<std::uint64_t>(layout));
  if (bits <= 128)
    return std::make_unique<NimberSearch<DominoShapes<LongWord>>>(DominoShapes<LongWord>(layout));
  return nullptr;
}

}  // namespace vidlicka::place
