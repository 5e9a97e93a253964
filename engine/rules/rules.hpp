#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "core/random.hpp"
#include "core/verdict.hpp"

namespace vidlicka {

// First is whoever moves at the start of a game.
enum class Player : std::uint8_t { First, Second };

constexpr Player opponentOf(Player player) {
  return player == Player::First ? Player::Second : Player::First;
}

using Number = std::int64_t;
using Numbers = std::vector<Number>;

// A position, without its rules or its history. What the numbers mean is the family's business.
struct State {
  Numbers numbers;
  Player toMove = Player::First;

  auto operator<=>(const State&) const = default;
};

// A whole move. It has a meaning only in the state that it is made from.
struct Move {
  Numbers numbers;

  auto operator<=>(const Move&) const = default;
};

class KeyedRules;

// What the rules promise about every position. The defaults promise nothing, and are always safe.
struct Traits {
  // Nobody moves twice in a row.
  bool alternates = false;
  // Turns alternate, and the moves and the outcome for the mover do not depend on who that is.
  bool impartial = false;
  // The game ends only when the mover has no move.
  bool endsWhenStuck = false;
  // It ends only so, and the mover has then lost.
  bool normalPlay = false;
  // No position comes back, and every game ends.
  bool finite = false;
  // No move takes long to check and to play.
  bool quick = false;
  // No game is drawn.
  bool decisive = false;
  // `parts` can give more than one.
  bool splits = false;
  // Who wins a game that never ends. Without one it is a draw.
  std::optional<Player> endlessWinner;
  // In a scored game: who wants its result large. The other wants it small, and every outcome is Draw.
  std::optional<Player> maximiser;

  [[nodiscard]] bool isScored() const { return maximiser.has_value(); }
  // Turns a result into its worth to this player, and back.
  [[nodiscard]] Number worthTo(Player player, Number result) const {
    return player == maximiser ? result : -result;
  }
  [[nodiscard]] bool hasGrundyNumbers() const { return impartial && normalPlay; }
};

// A named number of a position, or a named list, for formulas and messages.
struct Variable {
  std::string name;
  Numbers numbers;
  bool isList = false;
};

enum class Mirror : std::uint8_t { Centre, Rows, Columns, Diagonal, Antidiagonal };

// For the player to move; empty while the game goes on.
using Outcome = std::optional<Value>;

// How a game is played. Only `moves` and `after` have to be written.
// An error is a fault of the rules themselves, such as a division by zero in an author's text.
class Rules {
 public:
  // A sink returns false to stop. Its arguments last only for the call, so the rules may reuse them. A sink
  // may call the rules again.
  using MoveSink = std::function<bool(const Move& move)>;
  using SuccessorSink = std::function<bool(const Move& move, const State& next)>;
  using GainSink = std::function<bool(const Move& move, const State& next, Number gain)>;
  using PartSink = std::function<bool(const State& part)>;

  explicit Rules(Traits traits = {}) : traits_(traits) {}
  virtual ~Rules() = default;

  [[nodiscard]] const Traits& traits() const { return traits_; }

  // Each legal move of an unfinished game once, always in the same order. There may be too many to wait for.
  virtual Result<void> moves(const State& state, const MoveSink& sink) const = 0;
  // For a legal move. It also sets whose turn is next.
  [[nodiscard]] virtual State after(const State& state, const Move& move) const = 0;
  // A position with no move must have one. By default, that is the only ending, and the mover loses.
  [[nodiscard]] virtual Result<Outcome> outcome(const State& state) const;

  // Rules that can fail try every move here, so that play never reaches a position where they would.
  [[nodiscard]] virtual Result<void> verify(const State& /*state*/) const { return {}; }
  // `moves` and `after` together. The solver calls only this, so it is the place to save time.
  virtual Result<void> successors(const State& state, const SuccessorSink& sink) const;
  // The result of a scored game is the sum of what its moves add to it, and of what its last position does.
  // This is `successors`, with the first of those.
  virtual Result<void> gains(const State& state, const GainSink& sink) const;
  [[nodiscard]] virtual Result<Number> finalScore(const State& /*finished*/) const { return 0; }
  // In an unfinished game. Rules with too many moves to list have to supply it.
  [[nodiscard]] virtual Result<Move> randomMove(const State& state, Random& random) const;
  // Turns a state into the one that stands for all its mirror images, or all orders of its heaps.
  virtual void canonicalize(State& /*state*/) const {}
  // Games that are played side by side, a move in one at a time. By default, just the state itself.
  virtual void parts(const State& state, const PartSink& sink) const { sink(state); }
  [[nodiscard]] virtual std::vector<Variable> variables(const State& /*state*/) const { return {}; }
  // A faster form for the search. Null if this game has none. It must not outlive the rules.
  [[nodiscard]] virtual std::unique_ptr<KeyedRules> keyed() const;

  [[nodiscard]] Result<bool> canMove(const State& state) const;
  // What a legal move adds to the result.
  [[nodiscard]] Number gainOf(const State& state, const Move& move) const;
  // The legal moves of an unfinished game, or a message if there are more than `limit`.
  [[nodiscard]] Result<std::vector<Move>> listMoves(const State& state,
                                                    size_t limit = kMostListedMoves) const;

  static constexpr size_t kMostListedMoves = 50000;
  // No gain and no final score is further from 0 than the first, and no sum of them than the second.
  static constexpr Number kLargestGain = 999'999'999'999'999;
  static constexpr Number kLargestScore = 500 * kLargestGain;

 private:
  Traits traits_;
};

constexpr bool isAllowedGain(Number gain) {
  return gain >= -Rules::kLargestGain && gain <= Rules::kLargestGain;
}

// What a move is worth to the player who makes it, from the verdict of the position that it leads to.
Verdict verdictOfMove(const State& from, const State& to, const Verdict& verdictThere);

}  // namespace vidlicka
