#include "families/lines/solver/search.hpp"

#include "families/lines/solver/grid.hpp"
#include "families/lines/solver/move_list.hpp"
#include "families/lines/solver/symmetries.hpp"
#include "families/lines/solver/transposition_table.hpp"

namespace vidlicka::lines {
namespace {

// Here an extra mark can hurt, so none of the prunings of normal play applies.
template <int Width>
class MisereSearch final : public Search {
 public:
  MisereSearch(const LinePosition& root, Budget& budget, size_t memoryBytes)
      : geometry_(root.geometry),
        grid_(*geometry_),
        images_(searchSymmetries(root)),
        budget_(budget),
        cache_(memoryBytes) {}

  SearchResult wins(const LinePosition& position, Stone player) override {
    return winsWithin(position, player, kMaxCells);
  }

  SearchResult winsWithin(const LinePosition& position, Stone player, int plies) override {
    grid_.load(position, player);
    aborted_ = false;
    const bool wins = search(position.turn == player ? Attacker : Defender, plies);
    if (aborted_) return {};
    return {wins, move_};
  }

 private:
  using Cells = Bits<Width>;

  bool search(Side turn, int plies) {
    const Cells free = grid_.free();
    if (free.none()) return false;
    const Cells safe = free - grid_.completing(turn);
    move_ = safe.any() ? safe.first() : free.first();
    if (safe.none()) return turn == Defender && plies >= 1;
    if (const std::optional<Cell> reply = winningMirrorMove(turn, plies)) {
      move_ = *reply;
      return true;
    }
    plies = usefulPlies(turn, plies);
    const int attackersLead = turn == Attacker ? 1 : 0;
    if (canAlwaysMake(Defender, (plies + 1 - attackersLead) / 2, turn)) return false;
    const int attackersMoves = safeCount(Defender) + attackersLead;
    if (attackersMoves + safeCount(Defender) < plies && canAlwaysMake(Attacker, attackersMoves, turn))
      return true;

    for (MoveList list = ordered(turn, safe); !list.empty() && !aborted_;) {
      const Cell cell = list.takeBest();
      grid_.play(turn, cell);
      const bool wins = cached(otherThan(turn), plies - 1);
      grid_.undo(turn, cell);
      if (wins != (turn == Attacker)) continue;
      move_ = cell;
      return wins;
    }
    return turn == Defender;
  }

  [[nodiscard]] int safeCount(Side side) const { return (grid_.free() - grid_.completing(side)).count(); }

  // The attacker must win before the board is full, and before it has used up its own safe cells.
  [[nodiscard]] int usefulPlies(Side turn, int plies) const {
    return std::min({plies, grid_.free().count(), 2 * safeCount(Attacker) + (turn == Defender ? 1 : 0)});
  }

  // Whether the side can make so many moves on cells whose lines it cannot complete in that time. It gets
  // half of those that the opponent can take too, and all of the rest.
  bool canAlwaysMake(Side side, int moves, Side turn) {
    const Cells calm = grid_.free() - grid_.gapsUpTo(side, moves);
    const Cells shared = calm - grid_.completing(otherThan(side));
    if ((calm - shared).count() + (shared.count() + (side == turn ? 1 : 0)) / 2 < moves) return false;
    if (side == turn) move_ = shared.any() ? shared.first() : calm.first();
    return true;
  }

  bool cached(Side turn, int plies) {
    plies = usefulPlies(turn, plies);
    budget_.spend(4);
    images_.look(grid_.key());
    const PositionKey<Cells> key = images_.key(images_.least());
    if (const std::optional<bool> known = cache_.lookUp(key, turn, plies)) return *known;
    aborted_ = aborted_ || budget_.exhausted();
    if (aborted_) return false;
    const bool wins = search(turn, plies);
    if (!aborted_) cache_.store(key, turn, plies, wins);
    return wins;
  }

  // Best is a cell that spoils few of one's own and that the opponent could have used.
  MoveList ordered(Side side, const Cells& safe) {
    const Cells onLines = grid_.liveCells();
    // Cells on no live line are all alike, so one stands for the rest.
    Cells moves = safe & onLines;
    if ((safe - onLines).any()) moves.add((safe - onLines).first());
    MoveList list;
    for (const Cell cell : moves) {
      const auto linesOf = [&](Side owner, int missing) {
        return grid_.countLinesThrough(cell, owner, missing);
      };
      const int ownHarm = 6 * linesOf(side, 2) + 3 * linesOf(side, 3);
      const int opponentsRelief =
          30 * linesOf(otherThan(side), 1) + 4 * linesOf(otherThan(side), 2) + linesOf(otherThan(side), 3);
      list.add(cell, -ownHarm - opponentsRelief);
    }
    budget_.spend(list.size());
    return list;
  }

  // A move after which the attacker wins by always answering opposite the defender, through the centre.
  std::optional<Cell> winningMirrorMove(Side turn, int plies) {
    if (turn != Attacker || plies < usefulPlies(turn, kMaxCells) || grid_.free().count() % 2 == 0)
      return std::nullopt;
    const PositionKey<Cells> open = grid_.key();
    Cells unmatched;
    for (const Cell cell : grid_.free()) {
      const Cell opposite = geometry_->oppositeOf(cell);
      if (opposite == cell || !grid_.free().has(opposite)) unmatched.add(cell);
      if (unmatched.several()) return std::nullopt;
    }
    const Cell move = unmatched.first();
    if (grid_.completing(Attacker).has(move)) return std::nullopt;
    grid_.play(Attacker, move);
    const bool wins = mirrorIsSafe(open.defenders - unmatched) && !canFillWithoutLine();
    grid_.undo(Attacker, move);
    return wins ? std::optional(move) : std::nullopt;
  }

  // Whether the mirroring attacker never completes a line first: each of its lines either holds two opposite
  // free cells, of which it gets only one, or has a mirror image that the defender completes a move earlier.
  [[nodiscard]] bool mirrorIsSafe(const Cells& openToDefender) const {
    const Cells openToAttacker = grid_.key().attackers;
    const Cells free = grid_.free();
    return std::ranges::all_of(geometry_->lines(), [&](const Line& line) {
      const auto isDead = [&](Cell cell) {
        const Cell opposite = geometry_->oppositeOf(cell);
        return !openToAttacker.has(cell) || (free.has(cell) && std::ranges::contains(line, opposite));
      };
      const auto isMirrored = [&](Cell cell) { return openToDefender.has(geometry_->oppositeOf(cell)); };
      return std::ranges::any_of(line, isDead) || std::ranges::all_of(line, isMirrored);
    });
  }

  // Against the mirror the order of moves does not matter: the defender just takes one cell of each pair.
  bool canFillWithoutLine() {
    if (grid_.free().none()) return true;
    budget_.spend(2);
    aborted_ = aborted_ || budget_.exhausted();
    if (aborted_) return true;
    const Cells unsafe = grid_.completing(Defender);
    const Cell chosen = unsafe.any() ? unsafe.first() : grid_.free().first();
    for (const Cell cell : {chosen, geometry_->oppositeOf(chosen)}) {
      if (unsafe.has(cell)) continue;
      grid_.play(Defender, cell);
      grid_.play(Attacker, geometry_->oppositeOf(cell));
      const bool filled = canFillWithoutLine();
      grid_.undo(Attacker, geometry_->oppositeOf(cell));
      grid_.undo(Defender, cell);
      if (filled) return true;
    }
    return false;
  }

  std::shared_ptr<const Geometry> geometry_;
  Grid<Width> grid_;
  Images<Cells> images_;
  Budget& budget_;
  BoundsCache<Cells> cache_;
  // The root is the last to set it.
  Cell move_ = kNoCell;
  bool aborted_ = false;
};

}  // namespace

std::unique_ptr<Search> createMisereSearch(const LinePosition& root, Budget& budget, size_t memoryBytes) {
  if (Grid<kNarrow>::fits(*root.geometry))
    return std::make_unique<MisereSearch<kNarrow>>(root, budget, memoryBytes);
  return std::make_unique<MisereSearch<kWide>>(root, budget, memoryBytes);
}

}  // namespace vidlicka::lines
