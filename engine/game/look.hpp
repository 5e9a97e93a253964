#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rules.hpp"
#include "scene/display.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

class Game;
struct Solution;

// The places to tap for a move. Moves with the same gesture, or with none, are told apart by `Choices`.
struct Gesture {
  std::vector<Cell> places;
  // As for two points to join. Otherwise the order counts, as for a piece and its target.
  bool anyOrder = false;
};

// What is left to choose of a turn that taps cannot settle.
struct Choices {
  struct Option {
    Message label;
    Draft draft;
  };

  // A number to enter. Not every number in the range need be a move.
  struct Amount {
    Message label;
    Number lowest = 0;
    Number highest = 0;
    std::function<Result<Draft>(Number)> pick;
  };

  std::vector<Option> options;
  std::vector<Amount> amounts;

  [[nodiscard]] bool empty() const { return options.empty() && amounts.empty(); }
};

// How a game is written, drawn and touched. Only the first five methods have to be supplied.
class Look {
 public:
  virtual ~Look() = default;

  [[nodiscard]] virtual Message title(const Game& game) const = 0;
  [[nodiscard]] virtual Message rules(const Game& game) const = 0;
  // As in a link. It has no comma, space or capital letter.
  [[nodiscard]] virtual std::string nameOf(const State& state, const Move& move) const = 0;
  // The position. A look that previews a turn in the making finds it in `display.draft`.
  [[nodiscard]] virtual Scene draw(const Game& game, const Display& display) const = 0;
  [[nodiscard]] virtual Gesture gesture(const State& state, const Move& move) const = 0;

  // Words.

  // A legal move, or why the text is none. By default it is looked for among all the moves.
  [[nodiscard]] virtual Result<Move> parse(const Game& game, std::string_view text) const;
  // As in a sentence; by default its name.
  [[nodiscard]] virtual Message labelOf(const State& state, const Move& move) const;
  // "Kika takes 3 matches." Empty where the game has no sentence of its own for the move. An empty `mover`
  // is the reader.
  [[nodiscard]] virtual Message tellingOf(const State& /*state*/, const Move& /*move*/,
                                          const Message& /*mover*/) const {
    return {};
  }
  [[nodiscard]] virtual Message playerName(Player player) const;
  // A rule that would surprise someone who sees only the board, such as a reversed goal.
  [[nodiscard]] virtual Message twist(const Game& /*game*/) const { return {}; }
  // What to tap next, or why a finished game ended.
  [[nodiscard]] virtual Message prompt(const Game& game, const Draft& draft) const;
  // The thought that leads to the best move, without the move.
  [[nodiscard]] virtual Message idea(const Game& game, const Solution& solution) const;
  // Why the move that led to `after` gives the result away. It never names a better move.
  [[nodiscard]] virtual Message flawOf(const Game& before, const Game& after, const Solution& afterIt) const;

  // Marks: gestures.cpp.

  // Besides those of the table, and besides `values` unless the look has its own.
  [[nodiscard]] virtual std::vector<Overlay> overlays(const Game& /*game*/) const { return {}; }
  // Adds the last move, the places to tap, the moves' values and the look's own overlays.
  virtual void annotate(Scene& scene, const Game& game, const Display& display) const;
  virtual void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const;
  // Whether `draw` gives the places of the game's Tabulation too. If not, the table replaces the picture.
  [[nodiscard]] virtual bool drawsTable() const { return false; }

  // Input. The defaults list the moves, so a game with too many replaces them.

  // Whether a turn can have several steps, so that the student says when it ends.
  [[nodiscard]] virtual bool hasLongTurns(const Game& /*game*/) const { return false; }
  // The turn in the making after one more tap, or why the tap does nothing.
  [[nodiscard]] virtual Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const;
  [[nodiscard]] virtual Choices choices(const Game& game, const Draft& draft) const;
};

}  // namespace vidlicka
