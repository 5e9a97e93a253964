#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "rules/keyed_rules.hpp"
#include "search/chunked_vector.hpp"
#include "search/solver.hpp"

namespace vidlicka {

// A small mark for each key. It is a hash table until a byte for every possible key is about as cheap.
class KeyTable {
 public:
  // Below 16, and 0 for a key that has none.
  using Mark = std::uint8_t;

  explicit KeyTable(int bits);

  [[nodiscard]] Mark operator[](StateKey key) const {
    return isDirect() ? direct_[key.low] : slots_[slotOf(key)] >> StateKey::kBitsPerWord;
  }
  // For a mark that is not 0.
  void set(StateKey key, Mark mark);

  // How many of the run's first moves lead to keys whose marks pass the test.
  template <typename Test>
  [[nodiscard]] std::uint32_t countWhile(MoveRun run, const Test& test) const {
    const std::uint32_t count = run.count;
    if (isDirect()) {
      const Mark* marks = direct_.data();
      std::uint32_t passed = 0;
      for (size_t key = run.first.low; passed < count && test(marks[key]); key += run.step.low) {
        ++passed;
      }
      return passed;
    }
    while (run.count > 0 && test(slots_[slotOf(run.first)] >> StateKey::kBitsPerWord)) {
      run.skip(1);
    }
    return count - run.count;
  }

  [[nodiscard]] size_t size() const { return size_; }
  // With the room that its next growth will take, if that is near.
  [[nodiscard]] size_t bytes() const;

 private:
  static constexpr std::uint64_t kKeyMask = (std::uint64_t{1} << StateKey::kBitsPerWord) - 1;

  [[nodiscard]] bool isDirect() const { return !direct_.empty(); }
  [[nodiscard]] bool becomesDirect() const;
  // The slot that holds the key, or the free one where it belongs.
  [[nodiscard]] size_t slotOf(StateKey key) const {
    const size_t mask = slots_.size() - 1;
    size_t slot = (key.hash() >> 32 << isWide_) & mask;
    while (slots_[slot] != 0 &&
           ((slots_[slot] & kKeyMask) != key.low || (isWide_ && slots_[slot + 1] != key.high))) {
      slot = (slot + 1 + isWide_) & mask;
    }
    return slot;
  }
  void store(StateKey key, Mark mark);
  void grow();

  int bits_;
  // A slot is the mark and the low word, followed by the high word if keys have one.
  bool isWide_;
  std::vector<std::uint64_t> slots_;
  std::vector<Mark> direct_;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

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

// At least so many moves can follow this position. The count stops when it is past `enough`.
std::optional<Steps> movesOfGame(KeyedRules& keyed, const State& root, Steps enough, Budget& budget);

}  // namespace vidlicka
