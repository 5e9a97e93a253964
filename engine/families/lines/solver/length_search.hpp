#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "families/lines/solver/move_list.hpp"
#include "families/lines/solver/potential.hpp"
#include "families/lines/solver/search.hpp"
#include "families/lines/solver/threats.hpp"
#include "families/lines/solver/transposition_table.hpp"

namespace vidlicka::lines {

// A three is a move that threatens to win by threats. A search that is held to these can miss a win.
enum class Attacks : std::uint8_t { All, ThreatsAndThrees };

// Decides whether the attacker wins with at most so many moves, which is how exact lengths are found.
// Every pruning rests on one fact: an extra mark never hurts its owner, nor slows the owner's win. So
// neither side need try a cell whose lines cannot be completed in time: that is a pass.
template <int Width>
class LengthSearch {
 public:
  using Cells = Bits<Width>;

  LengthSearch(Grid<Width>& grid, Budget& budget, size_t memoryBytes, Attacks attacks = Attacks::All)
      : grid_(grid), budget_(budget), threats_(grid, budget), cache_(memoryBytes), attacks_(attacks) {}

  SearchResult run(Side turn, int moves) {
    aborted_ = false;
    const bool wins = turn == Attacker ? attack(moves) : defend(moves);
    if (aborted_) return {};
    return {wins, move_};
  }

 private:
  static constexpr int kNodeLimit = 64;

  bool attack(int moves) {
    budget_.spend(1);
    if (moves < 1) return false;
    if (threats_.template wins<Attacker>(std::min(moves, 2), kNodeLimit))
      return choose(threats_.move(), true);
    if (moves <= 2) return false;
    const Cells mustBlock = grid_.completing(Defender);
    if (mustBlock.several()) return false;
    if (mustBlock.any()) return choose(mustBlock.first(), winsAfter(Attacker, mustBlock.first(), moves));
    if (threats_.template wins<Attacker>(moves, kNodeLimit)) return choose(threats_.move(), true);

    const Cells cells = attacks_ == Attacks::All ? grid_.liveCells(moves) : grid_.gapsUpTo(Attacker, 3);
    for (MoveList list = ordered(Attacker, cells); !list.empty() && !aborted_;) {
      const Cell cell = list.takeBest();
      if (winsAfter(Attacker, cell, moves)) return choose(cell, true);
    }
    return false;
  }

  bool defend(int moves) {
    budget_.spend(1);
    const Cells completing = grid_.completing(Defender);
    if (completing.any()) return choose(completing.first(), false);
    const Cells mustBlock = grid_.completing(Attacker);
    if (moves >= 1 && mustBlock.several()) return true;
    if (mustBlock.any()) return choose(mustBlock.first(), winsAfter(Defender, mustBlock.first(), moves));
    if (moves < 2 || potentialHolds(grid_, Defender, moves)) return choose(grid_.free().first(), false);

    const bool isThreatened = threats_.template wins<Attacker>(moves, kNodeLimit);
    if (!isThreatened && (moves == 2 || attacks_ != Attacks::All)) return choose(grid_.free().first(), false);
    Cells replies = grid_.liveCells(moves);
    if (isThreatened) replies &= threats_.zone();
    for (MoveList list = ordered(Defender, replies); !list.empty() && !aborted_;) {
      const Cell cell = list.takeBest();
      if (!replies.has(cell)) continue;
      grid_.play(Defender, cell);
      const bool refuted = threats_.template wins<Attacker>(moves, kNodeLimit);
      grid_.undo(Defender, cell);
      if (refuted) {
        replies &= threats_.zone();
      } else if (!winsAfter(Defender, cell, moves)) {
        return choose(cell, false);
      }
    }
    return true;
  }

  bool winsAfter(Side side, Cell cell, int moves) {
    grid_.play(side, cell);
    const bool wins = side == Attacker ? cached(Defender, moves - 1) : cached(Attacker, moves);
    grid_.undo(side, cell);
    return wins;
  }

  bool cached(Side turn, int moves) {
    if (moves <= 2) return turn == Attacker ? attack(moves) : defend(moves);
    moves = std::min(moves, std::max(3, (grid_.free().count() + 1) / 2));
    if (const std::optional<bool> known = cache_.lookUp(grid_.key(), turn, moves)) return *known;
    budget_.spend(8);
    aborted_ = aborted_ || budget_.exhausted();
    if (aborted_) return false;
    const bool wins = turn == Attacker ? attack(moves) : defend(moves);
    if (!aborted_) cache_.store(grid_.key(), turn, moves, wins);
    return wins;
  }

  MoveList ordered(Side side, const Cells& cells) {
    MoveList list;
    for (const Cell cell : cells) {
      int score = 0;
      for (int missing = 2; missing <= 5; ++missing) {
        score = 3 * score + 2 * grid_.countLinesThrough(cell, Attacker, missing) +
                (side == Defender ? 2 : 1) * grid_.countLinesThrough(cell, Defender, missing);
      }
      list.add(cell, score);
    }
    budget_.spend(list.size());
    return list;
  }

  // The root is the last to choose, so its move is the one that stays.
  bool choose(Cell cell, bool wins) {
    move_ = cell;
    return wins;
  }

  Grid<Width>& grid_;
  Budget& budget_;
  ThreatSearch<Width> threats_;
  BoundsCache<Cells> cache_;
  Attacks attacks_;
  Cell move_ = kNoCell;
  bool aborted_ = false;
};

}  // namespace vidlicka::lines
