#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/rules.hpp"

namespace vidlicka {

// All the positions of a small game, valued from the end in rounds, as a student would do it.
class PositionGraph {
 public:
  static constexpr int kMostPositions = 80;

  enum class Reason : std::uint8_t {
    Over,
    // One move is enough.
    WinningMove,
    // All of its moves were valued before it.
    AllMoves,
    // Neither rule ever applies, so nobody can force a win in finitely many moves.
    Endless,
  };

  struct Node {
    State state;
    Outcome outcome;
    // Each one once.
    std::vector<int> targets;
    // For each: what the mover's best move there adds to the result of a scored game.
    Numbers gains;
    // The node that it was first reached from, and by which move. The start has none.
    int parent = -1;
    Move move;
    // Every move leads to a later layer, unless positions can come back.
    int layer = 0;

    // For the player to move.
    Value value = Value::Unknown;
    // In which it gets its value, from 1.
    int round = 0;
    Reason reason = Reason::Over;
    // For `WinningMove`, or in a scored game: where the best move leads.
    int best = -1;
    // What the best play from here adds to the result. The value is then a draw.
    std::optional<Number> score;
  };

  // Empty if there are too many positions, or the rules fail in one. With more than `mostApart`, those that
  // are the same game share a node.
  static std::optional<PositionGraph> of(const Rules& rules, const State& start,
                                         int mostApart = kMostPositions);

  // The start comes first.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] int rounds() const { return rounds_; }
  // Whether some positions share a node.
  [[nodiscard]] bool isMerged() const { return shares_; }
  [[nodiscard]] std::optional<int> nodeOf(const Rules& rules, const State& state) const;
  // What a move between these two is worth to the player who makes it.
  [[nodiscard]] Value valueOfMove(int from, int to) const;

 private:
  [[nodiscard]] State keyOf(const Rules& rules, State state) const;
  bool explore(const Rules& rules, const State& start, int most);
  void setLayers();
  [[nodiscard]] Node valued(int node) const;
  // False if play can go round, or the rules fail.
  bool findScores(const Rules& rules);
  void valueEndlessPlay(const Rules& rules);

  std::vector<Node> nodes_;
  std::vector<State> keys_;
  int rounds_ = 0;
  bool merged_ = false;
  bool shares_ = false;
  bool alternates_ = false;
};

}  // namespace vidlicka
