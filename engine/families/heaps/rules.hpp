#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "link/numbers.hpp"
#include "rules/rules.hpp"

namespace vidlicka::heaps {

constexpr Number kLargestHeap = 1000000000000000000;
constexpr size_t kMostHeaps = 1000;
constexpr size_t kMostAmounts = 1000;

// How many may be taken from a heap at once.
class Amounts {
 public:
  Amounts() = default;
  explicit Amounts(std::vector<Interval> ranges);
  static Amounts any() { return Amounts({{1, kLargestHeap}}); }

  // In rising order, with a gap between each two.
  [[nodiscard]] const std::vector<Interval>& ranges() const { return ranges_; }
  [[nodiscard]] bool empty() const { return ranges_.empty(); }
  [[nodiscard]] bool isAny() const { return *this == any(); }
  [[nodiscard]] Number largest() const { return empty() ? 0 : ranges_.back().last; }
  [[nodiscard]] bool contains(Number amount) const { return nextAfter(amount - 1) == amount; }
  // Empty after the last one.
  [[nodiscard]] std::optional<Number> nextAfter(Number amount) const;
  // Those that a heap of this size allows.
  [[nodiscard]] Amounts upTo(Number size) const;
  [[nodiscard]] Number count() const;
  // From 0.
  [[nodiscard]] Number at(Number index) const;

  bool operator==(const Amounts&) const = default;

 private:
  std::vector<Interval> ranges_;
};

enum class Splitting : std::uint8_t { None, Any, Unequal };

// What one heap loses in a turn, or how it is split.
struct HeapMove {
  enum class Kind : std::uint8_t { Take, Split };

  Kind kind = Kind::Take;
  // For a split, the smaller part.
  Number amount = 0;
  // From 0.
  int heap = 0;

  bool operator==(const HeapMove&) const = default;
};

// In the order of their heaps.
using HeapTurn = std::vector<HeapMove>;

enum class HeapsPerTurn : std::uint8_t { One, Any };

// The terms on which a heap game is played.
struct Terms {
  Amounts take;
  Splitting split = Splitting::None;
  HeapsPerTurn perTurn = HeapsPerTurn::One;
  // Who cannot move wins.
  bool misere = false;

  // The smaller part of a split is from 1 to this.
  [[nodiscard]] Number mostSplitOff(Number size) const;
  [[nodiscard]] bool canMove(Number size) const;
  [[nodiscard]] bool allows(const HeapMove& move, Number size) const;
};

// A state holds the heaps' sizes. A move holds a kind, a heap and an amount for each of its parts.
class HeapRules final : public Rules {
 public:
  explicit HeapRules(Terms terms);

  [[nodiscard]] const Terms& terms() const { return terms_; }
  // The heaps that allow a move, from 0.
  [[nodiscard]] std::vector<int> liveHeaps(const State& state) const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  Result<Move> randomMove(const State& state, Random& random) const override;
  void canonicalize(State& state) const override;
  void parts(const State& state, const PartSink& sink) const override;
  std::vector<Variable> variables(const State& state) const override;

 private:
  void movesInOneHeap(const State& state, const MoveSink& sink) const;
  void movesInAnyHeaps(const State& state, const MoveSink& sink) const;

  Terms terms_;
};

Move moveOf(const HeapTurn& turn);
HeapTurn turnOf(const Move& move);

}  // namespace vidlicka::heaps
