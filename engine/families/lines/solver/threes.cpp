#include <algorithm>
#include <optional>
#include <vector>

#include "families/lines/solver/length_search.hpp"
#include "families/lines/solver/position_solver.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {
namespace {

// Proves a win by threes against every defence, and then follows the defence that holds out longest.
class MainLine {
 public:
  explicit MainLine(const LinePosition& position) : position_(position), grid_(*position.geometry) {
    grid_.load(position, position.turn);
  }

  std::vector<Cell> find() {
    constexpr Steps kToProve = 150'000;
    constexpr int kMostMoves = 16;
    budget_.setQuota(kToProve);
    std::optional<Win> win = shortestWin(kMostMoves);
    budget_.setQuota(kToProve);
    while (win && win->moves > 1) {
      play(Attacker, win->first);
      win = playLongestDefence(win->moves - 1);
    }
    if (!win) return {};
    line_.push_back(win->first);
    return line_;
  }

 private:
  struct Win {
    Cell first;
    int moves;
  };

  std::optional<Win> shortestWin(int mostMoves) {
    for (int moves = 1; moves <= mostMoves; ++moves) {
      const SearchResult result = search_.run(Attacker, moves);
      if (!result.wins || budget_.exhausted()) break;
      if (*result.wins) return Win{*result.move, moves};
    }
    return std::nullopt;
  }

  // The defender's own threats only put off the end, and would clutter the picture.
  std::vector<Cell> defences() {
    constexpr size_t kMostCompared = 8;
    std::vector<Cell> moves = position_.completingCells(opponentOf(position_.turn));
    if (!moves.empty()) return moves;
    Random random(0);
    moves = defencesFirst(position_, orderedMoves(position_, random, 0));
    const CellBits delays = grid_.gaps(Defender, 2) - grid_.gaps(Attacker, 2);
    std::erase_if(moves, [&](Cell move) { return delays.has(move); });
    moves.resize(std::min(moves.size(), kMostCompared));
    return moves;
  }

  std::optional<Win> playLongestDefence(int mostMoves) {
    std::optional<Win> longest;
    Cell best = kNoCell;
    for (const Cell move : defences()) {
      grid_.play(Defender, move);
      const std::optional<Win> win = shortestWin(mostMoves);
      grid_.undo(Defender, move);
      if (!win || (longest && longest->moves >= win->moves)) continue;
      longest = win;
      best = move;
    }
    if (longest) play(Defender, best);
    return longest;
  }

  void play(Side side, Cell move) {
    grid_.play(side, move);
    position_ = position_.after(move);
    line_.push_back(move);
  }

  static constexpr size_t kMemory = size_t{8} << 20;

  LinePosition position_;
  Grid<kWide> grid_;
  Budget budget_;
  LengthSearch<kWide> search_{grid_, budget_, kMemory, Attacks::ThreatsAndThrees};
  std::vector<Cell> line_;
};

}  // namespace

std::vector<Cell> sequenceOfThrees(const LinePosition& position) {
  // With shorter lines nearly every move would count as a three.
  constexpr int kShortestLine = 5;
  if (position.misere || position.outcome() || position.geometry->k() < kShortestLine) return {};
  return MainLine(position).find();
}

}  // namespace vidlicka::lines
