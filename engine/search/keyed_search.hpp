#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/chunked_vector.hpp"
#include "search/key_table.hpp"
#include "search/solver.hpp"

namespace vidlicka {

// Finds values depth first, like DepthSearch, for rules that can be played on keys. It is many times faster,
// but it cannot say why it failed: after anything but Done and Paused, DepthSearch has to take over.
class KeyedSearch final : public ValueSearch {
 public:
  KeyedSearch(const Rules& rules, std::unique_ptr<KeyedRules> keyed);

  // What it has proved is kept only until the keys change.
  Stop solve(const State& root, Budget& budget) override;
  [[nodiscard]] Analysis solution(const State& root) const override {
    return {{valueOf(root)}, bestMove(root)};
  }
  // For good: it answers Stop::Fault from then on.
  Analysis giveUp(const State& root, Stop stop) override;
  // Whether it is sure that so many moves can follow this position.
  bool hasMoreMovesThan(const State& root, std::int64_t moves, Budget& budget);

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
  Reply countMoves(StateKey root, std::int64_t& left, Budget& budget);

  const Rules* rules_;
  std::unique_ptr<KeyedRules> keyed_;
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

}  // namespace vidlicka
