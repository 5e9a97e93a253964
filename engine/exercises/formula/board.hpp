#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "exercises/task.hpp"
#include "proof/formula/claim.hpp"

namespace vidlicka::formula {

// The table of a game of one or two numbers, coloured by what a formula says and never by the truth.
class ClaimTable {
 public:
  // Empty for any other game.
  static std::optional<ClaimTable> of(const GamePtr& game, proof::FormulaMeaning argument);

  // A text that is no formula leaves it blank.
  void colourBy(std::string_view formula);
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] std::optional<Cell> cellOf(const State& state) const { return table_->cellOf(state); }

 private:
  enum class Truth : std::uint8_t { Open, False, True };

  ClaimTable(GamePtr game, TabulationPtr table, proof::FormulaMeaning argument);

  GamePtr game_;
  TabulationPtr table_;
  proof::FormulaMeaning argument_;
  std::string formula_;
  // Null while it is blank.
  std::shared_ptr<const std::vector<Truth>> truths_;
  bool isCutShort_ = false;
};

// What stands beside a formula: its table, or the position that its check speaks of.
class FormulaBoard {
 public:
  FormulaBoard(GamePtr game, proof::FormulaMeaning argument) : game_(std::move(game)), argument_(argument) {}

  // Sets the stage, says what the report's exhibit shows, and adds the buttons that change it.
  void show(View& view, const Display& display, const std::string& formula, const proof::Report* report);
  // The position of the exhibit that was shown last, if a game can start there.
  [[nodiscard]] GamePtr example() const { return shown_.exhibit.secondMoves ? nullptr : shown_.game; }

 private:
  // An exhibit's position, with its own table if the exercise's has no square for it.
  struct Shown {
    proof::Exhibit exhibit;
    GamePtr game;
    std::optional<ClaimTable> table;
  };

  [[nodiscard]] bool isOnOwnTable() const;
  void open(const proof::Exhibit& exhibit);
  void draw(View& view, const Display& display, const std::string& formula);

  GamePtr game_;
  proof::FormulaMeaning argument_;
  // Made when it is first shown.
  bool hasLookedForTable_ = false;
  std::optional<ClaimTable> table_;
  size_t exhibitNumber_ = 0;
  Shown shown_;
  // The student would rather see their table than a counterexample on another board.
  bool staysOnTable_ = false;
};

}  // namespace vidlicka::formula
