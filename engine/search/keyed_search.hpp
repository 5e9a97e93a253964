#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/chunked_vector.hpp"
#include "search/key_table.hpp"
#include "search/solver.hpp"

namespace vidlicka {

// Finds values depth first, with a byte for each position and moves in runs, which suits a game of a few
// numbers. It cannot say why it failed: after anything but Done and Paused, AlphaBeta has to take over.
class KeyedSearch final : public ValueSearch {
 public:
  KeyedSearch(const Rules& rules, std::shared_ptr<KeyedRules> keyed);

  // What it has proved is kept only until the keys change.
  Stop solve(const State& root, Budget& budget) override;
  [[nodiscard]] Analysis solution(const State& root) const override {
    return {{valueOf(root)}, bestMove(root)};
  }
  // For good: it answers Stop::Fault from then on.
  Analysis giveUp(const State& root, Stop stop) override;

  [[nodiscard]] Value valueOf(const State& state) const;
  // For a solved position of an unfinished game.
  [[nodiscard]] std::optional<Move> bestMove(const State& state) const;

  [[nodiscard]] size_t positions() const { return table_.size(); }
  [[nodiscard]] size_t bytes() const;

 private:
  using Mark = KeyTable::Mark;
  using Reply = KeyedRules::Reply;

  // A position on the path whose moves are in `runs_`, from `firstRun` up to those of the next frame.
  struct Frame {
    StateKey key;
    std::uint32_t firstRun = 0;
    std::uint32_t nextRun = 0;
    bool canDraw = false;
  };

  void forget();
  [[nodiscard]] int wordsPerKey() const { return keyBits_ <= 32 ? 1 : 4; }
  [[nodiscard]] StateKey lastOnPath() const;
  void push(StateKey key);
  void abandonPath();
  void settle(Value value);

  [[nodiscard]] bool takesAnyWin() const { return rules_->traits().finite || !(hasRisen_ && hasFallen_); }
  void turnRuns(const Frame& frame);
  [[nodiscard]] Mark winningMark(const Frame& frame, const MoveRun& run) const;
  Mark skipFailures(Frame& frame, MoveRun& run) const;
  bool hasKnownWin(Frame& frame);
  bool winsAtOnce(const Frame& frame, Budget& budget);
  Reply open(Budget& budget);
  Stop advance();

  const Rules* rules_;
  std::shared_ptr<KeyedRules> keyed_;
  int keyChanges_ = 0;
  int keyBits_;
  KeyTable table_;
  StateKey root_;
  // The keys from the root to the present position, in pieces.
  ChunkedVector<std::uint32_t> path_;
  // For the last positions of the path. The earlier ones list their moves again when the search comes back.
  std::vector<Frame> frames_;
  std::vector<MoveRun> runs_;
  bool lastHasFrame_ = false;
  // Whether a move has led to a greater key, and to a smaller one. Until both have, no position can come
  // back.
  bool hasRisen_ = false;
  bool hasFallen_ = false;
  int widenings_ = 0;
};

// Whether it is sure that more than so many moves can follow this position.
bool hasMoreMovesThan(KeyedRules& keyed, const State& root, std::int64_t moves, Budget& budget);

}  // namespace vidlicka
