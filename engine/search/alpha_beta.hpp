#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rules/keyed_rules.hpp"
#include "search/chunked_vector.hpp"
#include "search/key_index.hpp"
#include "search/solver.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

// Finds what a position is worth, depth first: a score, or a win, a draw and a loss as 1, 0 and -1. It keeps
// a lower and an upper bound for each position, and first tries the kinds of move that have refuted others.
// It gives up at the first cycle.
//
// A position's best move is the one that last raised its lower bound. That rests only on what was proved
// earlier, so a player who follows these moves never goes round.
class AlphaBeta final : public ValueSearch {
 public:
  // With no keys, it numbers the states as they come.
  explicit AlphaBeta(const Rules& rules, std::shared_ptr<KeyedGame> keys = nullptr);

  Stop solve(const State& root, Budget& budget) override;
  [[nodiscard]] Analysis solution(const State& root) const override;
  // On the rules' own keys it is for good: it answers Stop::Fault from then on. It names only a fault that
  // the rules themselves have.
  Analysis giveUp(const State& root, Stop stop) override;

  [[nodiscard]] size_t positions() const { return nodes_.size(); }
  [[nodiscard]] size_t bytes() const;

 private:
  // Every worth here is that to the player to move.
  struct Node {
    // The low word of its key.
    std::uint64_t low;
    Number lower;
    Number upper;
    // The number of the move that gives `lower`.
    std::uint32_t best = 0;
    std::uint16_t searches = 0;
    bool isOnPath = false;
  };

  // A position on the path. Its open moves are in `moves_` from `first`, and those before `next` are tried.
  struct Frame {
    Node* node;
    StateKey key;
    std::uint32_t first;
    std::uint32_t next;
    // Where the move that gave `best` is.
    std::uint32_t bestAt;
    Number alpha;
    Number beta;
    Number best;
    // The sum of the sizes of the gains on the way here.
    Number swing;
    // Made from the kind of the move that led here.
    std::uint32_t context;
    // The value of `listed_` before its own moves.
    std::uint32_t began;
  };

  void numberStates();
  void forget();
  void abandonPath();
  [[nodiscard]] std::optional<StateKey> keyOf(const State& state) const;
  [[nodiscard]] const Node* find(StateKey key) const;
  Node& findOrAdd(StateKey key);

  [[nodiscard]] bool keepsTurn(StateKey from, StateKey to) const;
  Stop enterRoot(StateKey key, Budget& budget);
  Stop enter(StateKey key, Number alpha, Number beta, Number swing, Budget& budget);
  bool winsAtOnce(const Frame& frame, Budget& budget);
  bool siftMoves(Frame& frame);
  void pickNextMove(const Frame& frame);
  Stop advance(Budget& budget);
  Stop answer(Number worth);
  void learnFrom(const Frame& frame);
  Stop leave();
  [[nodiscard]] Analysis faultOnPath(const State& root, Stop stop) const;

  const Rules* rules_;
  std::shared_ptr<KeyedGame> keys_;
  int keyChanges_ = 0;
  // Null on the rules' own keys.
  const StateTable* states_ = nullptr;
  // No worth is further from 0.
  Number most_;

  KeyIndex<Node> nodes_;
  ChunkedVector<Frame> path_;
  std::vector<KeyedMove> moves_;
  // How well each kind of move has done, and each kind as the reply to another. They share the slots.
  std::vector<std::int32_t> history_;
  // Moves so far. It may wrap round.
  std::uint32_t listed_ = 0;
  // How far beyond its one known bound the root's score is sought next.
  Number stride_ = 1;
  // The position that was entered last.
  StateKey entered_;
  bool overflowed_ = false;
};

}  // namespace vidlicka
