#include "families/lines/solver/search.hpp"

#include "families/lines/solver/length_search.hpp"
#include "families/lines/solver/maker_breaker.hpp"
#include "families/lines/solver/prover.hpp"
#include "families/lines/solver/symmetries.hpp"

namespace vidlicka::lines {
namespace {

template <int Width>
class NormalSearch final : public Search {
 public:
  NormalSearch(const LinePosition& root, Budget& budget, size_t memoryBytes)
      : root_(root),
        budget_(budget),
        memoryBytes_(memoryBytes),
        grid_(*root.geometry),
        lengths_(grid_, budget, memoryBytes / 8) {}

  SearchResult wins(const LinePosition& position, Stone player) override {
    const Side turn = load(position, player);
    if (turn == Defender && potentialHolds(grid_, turn)) return {false, strongestBlock(grid_, kMaxCells)};
    if constexpr (Width == kNarrow) {
      if (const std::optional<SearchResult> result = holdsByBlocking(position, turn)) return *result;
    }
    return prover().run(turn);
  }

  SearchResult winsWithin(const LinePosition& position, Stone player, int plies) override {
    const Side turn = load(position, player);
    const int moves = (turn == Attacker ? plies + 1 : plies) / 2;
    if (turn == Defender && potentialHolds(grid_, turn, moves)) return {false, strongestBlock(grid_, moves)};
    return lengths_.run(turn, moves);
  }

 private:
  Side load(const LinePosition& position, Stone attacker) {
    grid_.load(position, attacker);
    return position.turn == attacker ? Attacker : Defender;
  }

  // Takes most of a large allowance, until the maker-breaker game turns out to be the attacker's.
  std::optional<SearchResult> holdsByBlocking(const LinePosition& position, Side turn) {
    // With shorter lines, a defender who makes no threats seldom holds.
    constexpr int kShortestLine = 5;
    constexpr Steps kProversFairShare = 50'000;
    constexpr Steps kLongestTurn = 10'000'000;
    if (grid_.k() < kShortestLine) return std::nullopt;
    if (!makerBreaker_) makerBreaker_.emplace(budget_, memoryBytes_ / 8);
    Bits<kNarrow> firstMoves;
    for (const std::vector<Cell>& twins : moveClasses(position)) {
      firstMoves.add(twins.front());
    }
    const Steps end = budget_.spent() + budget_.quotaLeft();
    while (budget_.spent() < end && !budget_.expired()) {
      const Steps work = std::min(end - budget_.spent(), kLongestTurn);
      const Steps proversShare = std::min(work / 2, kProversFairShare + work / 32);
      budget_.setQuota(work - proversShare);
      const SearchResult blocking = makerBreaker_->run(grid_, turn, firstMoves);
      if (blocking.wins == false) return blocking;
      if (blocking.wins == true) break;
      budget_.setQuota(proversShare);
      const SearchResult result = prover().run(turn);
      if (result.wins) return result;
    }
    budget_.setQuota(end - budget_.spent());
    return std::nullopt;
  }

  // Made on first use, since short games never need it.
  Prover<Width>& prover() {
    if (!prover_) prover_.emplace(grid_, budget_, root_, memoryBytes_ / 8 * 6);
    return *prover_;
  }

  LinePosition root_;
  Budget& budget_;
  size_t memoryBytes_;
  Grid<Width> grid_;
  LengthSearch<Width> lengths_;
  std::optional<Prover<Width>> prover_;
  std::optional<MakerBreakerSearch> makerBreaker_;
};

}  // namespace

std::unique_ptr<Search> Search::create(const LinePosition& root, Budget& budget, size_t memoryBytes) {
  if (root.misere) return createMisereSearch(root, budget, memoryBytes);
  if (Grid<kNarrow>::fits(*root.geometry))
    return std::make_unique<NormalSearch<kNarrow>>(root, budget, memoryBytes);
  return std::make_unique<NormalSearch<kWide>>(root, budget, memoryBytes);
}

}  // namespace vidlicka::lines
