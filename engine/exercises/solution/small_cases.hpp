#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"

namespace vidlicka {

// The positions that a person would work out by hand first, with their values.
struct SmallCases {
  struct Solved {
    State state;
    Value value = Value::Unknown;
  };

  // The game itself if it is small, and else a copy with smaller numbers.
  GamePtr game;
  // The numbers that no move changes, if the copy has other values for them.
  std::vector<Variable> otherConstants;
  // Null unless it has a 0/1 table.
  TabulationPtr table;
  // Those nearest to the end come first.
  std::vector<Solved> positions;

  // Empty unless both players have the same moves, the positions are numbers, and a small copy is solved.
  static std::optional<SmallCases> of(const GamePtr& game);

  [[nodiscard]] Value valueOf(State state) const;
  // The first few that are lost. Without a table, one stands for all orders of its heaps.
  [[nodiscard]] std::vector<State> firstLost() const;
};

}  // namespace vidlicka
