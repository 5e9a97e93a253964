#include "lines/solver/search.hpp"

#include "lines/solver/length_search.hpp"
#include "lines/solver/misere.hpp"

namespace vidlicka::lines {
namespace {

template <int Width>
class NormalSearch final : public Search {
 public:
  NormalSearch(const Position& root, Budget& budget, size_t memoryBytes)
      : grid_(*root.geometry), lengths_(grid_, budget, memoryBytes) {}

  Answer wins(const Position& position, Stone player) override {
    return winsWithin(position, player, kMaxCells);
  }

  Answer winsWithin(const Position& position, Stone player, int plies) override {
    grid_.load(position, player);
    if (position.turn == player) return lengths_.run(Attacker, (plies + 1) / 2);
    return lengths_.run(Defender, plies / 2);
  }

 private:
  Grid<Width> grid_;
  LengthSearch<Width> lengths_;
};

}  // namespace

std::unique_ptr<Search> Search::create(const Position& root, Budget& budget, size_t memoryBytes) {
  if (root.misere) return createMisereSearch(*root.geometry, budget, memoryBytes);
  if (Grid<kNarrow>::fits(*root.geometry))
    return std::make_unique<NormalSearch<kNarrow>>(root, budget, memoryBytes);
  return std::make_unique<NormalSearch<kWide>>(root, budget, memoryBytes);
}

}  // namespace vidlicka::lines
