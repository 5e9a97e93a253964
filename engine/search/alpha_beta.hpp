#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "search/chunked_vector.hpp"
#include "search/solver.hpp"

namespace vidlicka {

// Finds what a position is worth where there are more results than two: a score, or a win, a draw and a loss
// as 1, 0 and -1. It keeps a lower and an upper bound for each position, and first tries the kinds of move
// that have refuted others. It gives up at the first cycle.
//
// A position's best move is the one that last raised its lower bound. That rests only on what was proved
// earlier, so a player who follows these moves never goes round.
class AlphaBeta final : public ValueSearch {
 public:
  AlphaBeta(const Rules& rules, std::unique_ptr<KeyedGame> keys);

  Stop solve(const State& root, Budget& budget) override;
  [[nodiscard]] Analysis solution(const State& root) const override;
  // For good: it answers Stop::Fault from then on. It names a fault only in a scored game, and only one that
  // the rules themselves have.
  Analysis giveUp(const State& root, Stop stop) override;

  [[nodiscard]] size_t positions() const { return nodes_.size(); }
  [[nodiscard]] size_t bytes() const;

 private:
  // Every worth here is that to the player to move.
  struct Node {
    StateKey key;
    Number lower;
    Number upper;
    // The number of the move that gives `lower`.
    std::uint32_t best = 0;
    std::uint16_t searches = 0;
    bool isOnPath = false;
  };

  struct Option {
    std::uint32_t number;
    std::int32_t promise;
  };

  // A position on the path. Its moves begin at `first` in `moves_`, and their order does in `options_`.
  struct Frame {
    Node* node;
    std::uint32_t first;
    std::uint32_t next;
    // The option that gave `best`.
    std::uint32_t bestAt;
    Number alpha;
    Number beta;
    Number best;
    // The sum of the sizes of the gains on the way here.
    Number swing;
  };

  static constexpr size_t kKinds = 1 << 12;

  void forget();
  void abandonPath();
  [[nodiscard]] size_t slotOf(StateKey key) const;
  [[nodiscard]] const Node* find(StateKey key) const;
  Node& findOrAdd(StateKey key);
  void reindex();

  [[nodiscard]] bool keepsTurn(StateKey from, StateKey to) const;
  Stop enter(StateKey key, Number alpha, Number beta, Number swing, Budget& budget);
  bool settlesUnsearched(Node& node, size_t first, Number beta);
  void orderMoves(const Node& node, size_t first);
  Stop advance(Budget& budget);
  Stop answer(Number worth);
  Stop leave();
  [[nodiscard]] Analysis faultOnPath(const State& root, Stop stop) const;

  const Rules* rules_;
  std::unique_ptr<KeyedGame> keys_;
  // No worth is further from 0.
  Number most_;

  ChunkedVector<Node> nodes_;
  // 0, or 1 more than the number of a node. Where there are few possible keys, each is its own slot.
  std::vector<std::uint32_t> slots_;
  bool isDirect_ = false;

  std::vector<Frame> path_;
  std::vector<KeyedMove> moves_;
  std::vector<Option> options_;
  // How well each kind of move has done.
  std::array<std::int32_t, kKinds> history_{};
  // The position that was entered last.
  StateKey entered_;
  bool overflowed_ = false;
};

}  // namespace vidlicka
