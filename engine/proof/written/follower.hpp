#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "proof/written/script.hpp"

namespace vidlicka::written {

// All that a script remembers of a game. It holds only what some line asks about, so that more states are
// equal.
struct Recollection {
  bool hasMoved = false;
  // The move just made, if it was the opponent's.
  MoveCall last;
};

// What a script allows in one position.
struct Decision {
  std::vector<Move> moves;
  // Every legal move will do.
  bool isFree = false;
  // The line that has decided, if one has.
  const ScriptLine* line = nullptr;
  // That line gives this, and it is no legal move.
  std::optional<MoveCall> illegal;

  [[nodiscard]] bool hasMove() const { return isFree || !moves.empty(); }
};

// Plays one game by a script. The page and the checker both ask it.
class Follower {
 public:
  static Result<Follower> read(GamePtr game, std::string_view text, Goal goal);

  [[nodiscard]] const GamePtr& game() const { return game_; }
  [[nodiscard]] const Dialect& dialect() const { return dialect_; }
  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] Goal goal() const { return goal_; }

  // In the game's own position, where the strategy has not moved yet.
  [[nodiscard]] Recollection atStart(Player side) const;
  [[nodiscard]] Recollection after(const Recollection& before, Player side, const State& from,
                                   const Move& move) const;
  // On its turn in an unfinished game.
  [[nodiscard]] Result<Decision> decide(const State& state, const Recollection& past) const;
  // True without a `keep`.
  [[nodiscard]] Result<bool> keeps(const State& state) const;
  // Whether a move of `side` that leads here reaches the goal at once, or makes `keep` true for the opponent.
  [[nodiscard]] Result<bool> isSafeFor(Player side, const State& state) const;
  // For a move that it allows, or why it allows none.
  [[nodiscard]] Message reasonFor(const Decision& decision) const;

 private:
  Follower(GamePtr game, Dialect dialect, Script script, Goal goal);

  [[nodiscard]] const Rules& rules() const { return *game_->variant().rules; }
  [[nodiscard]] Result<void> compile();
  void load(const State& state, const MoveCall& last) const;
  [[nodiscard]] Result<Decision> decideBy(const ScriptLine& line, const language::Datum& given,
                                          const State& state) const;
  [[nodiscard]] Result<Decision> keepingMoves(const State& state) const;
  [[nodiscard]] std::unexpected<Message> faultIn(const State& state, Message fault) const;

  GamePtr game_;
  Dialect dialect_;
  Script script_;
  Goal goal_;
  // Its queries are the script's lines, and then its `keep`. So all of them share one bound on the work.
  mutable std::optional<language::Evaluator> evaluator_;
};

}  // namespace vidlicka::written
