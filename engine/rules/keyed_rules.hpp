#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/rules.hpp"

namespace vidlicka {

// A whole position in two words. Unless the game is impartial, the lowest bit is the player to move.
struct StateKey {
  // The bits above these are free for a table to use.
  static constexpr int kBitsPerWord = 60;

  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const StateKey&) const = default;

  [[nodiscard]] std::uint64_t hash() const {
    constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
    const std::uint64_t mixed = (low ^ high * kMultiplier) * kMultiplier;
    return (mixed ^ mixed >> 32) * kMultiplier;
  }
};

// Moves whose keys are evenly spaced, such as "take 1", "take 2" and so on. One player is to move after all.
struct MoveRun {
  StateKey first;
  // Each word is added by itself, and may wrap round.
  StateKey step;
  std::uint32_t count = 1;

  void skip(std::uint32_t moves) {
    first.low += moves * step.low;
    first.high += moves * step.high;
    count -= moves;
  }
};

// A win, a draw and a loss as 1, 0 and -1.
constexpr Number signOf(Value outcome) {
  return (outcome == Value::Win ? 1 : 0) - (outcome == Value::Loss ? 1 : 0);
}

struct KeyedMove {
  StateKey next;
  // What it adds to the result, as its worth to the mover.
  Number gain = 0;
  // The same for moves that do much the same in different positions.
  std::uint32_t kind = 0;
  // For a search that puts them in its own order.
  std::uint32_t number = 0;
};

// The same game as some Rules, played on keys, so that a search builds no State and no Move. The ranges of
// the numbers are learnt on the way, and every key changes when one of them has to grow.
class KeyedGame {
 public:
  enum class Reply : std::uint8_t {
    Done,
    KeysChanged,
    // The position needs too many bits, or the rules may fail in it. Only the Rules can tell more.
    GaveUp,
  };

  virtual ~KeyedGame() = default;

  // Every key is a number of so many bits. 0 where keys are simply counted up.
  [[nodiscard]] virtual int bits() const = 0;
  [[nodiscard]] virtual size_t bytes() const { return 0; }
  // How often the keys have changed. Searches that share them look at this when their turn begins.
  [[nodiscard]] virtual int changes() const { return 0; }
  // Empty if the state does not fit.
  [[nodiscard]] virtual std::optional<StateKey> keyOf(const State& state) const = 0;
  virtual Reply makeRoomFor(const State& state) = 0;
  // Sets what a finished game is worth to the mover, which is 1, 0 or -1 unless it is scored. Or else appends
  // all the moves, always in the same order. A move may come twice.
  virtual Reply listMoves(StateKey key, std::optional<Number>& worth, std::vector<KeyedMove>& moves) = 0;
  // The outcome, if it can be told without looking at the moves.
  virtual Outcome plainOutcome(StateKey key) = 0;

  // A search calls this now and then. A game that has proved large may look for a quicker way to play, and
  // for its symmetries.
  virtual Reply study() { return Reply::Done; }
  // Replaces each key by the one that stands for all its images under those. They should be near `from`.
  virtual void canonicalize(StateKey /*from*/, std::span<KeyedMove> /*moves*/) {}
};

// One that can also give its moves in runs.
class KeyedRules : public KeyedGame {
 public:
  // Sets the outcome, or else appends all the moves, in the order of the Rules. A move may come twice.
  virtual Reply expand(StateKey key, Outcome& outcome, std::vector<MoveRun>& runs) = 0;
};

}  // namespace vidlicka
