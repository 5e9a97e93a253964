#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "proof/written/script.hpp"

namespace vidlicka::written {

// What a strategy is to reach.
struct Aim {
  Goal goal = Goal::Win;
  // In a scored game: this result, or one that is better for the strategy's side.
  std::optional<Number> result;

  Aim(Goal outcome = Goal::Win) : goal(outcome) {}
};

// What the moves that have led to a position add to the result.
Number gainedIn(const Game& position);

// All that a script remembers of a game. It holds only what some line asks about, so that more states are
// equal.
struct Recollection {
  bool hasMoved = false;
  // The move just made, if it was the opponent's.
  MoveCall last;
  // As `gainedIn` gives it. No line can ask about it, but the aim depends on it.
  Number gained = 0;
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
  static Result<Follower> read(GamePtr game, std::string_view text, const Aim& aim);

  [[nodiscard]] const GamePtr& game() const { return game_; }
  [[nodiscard]] const Dialect& dialect() const { return dialect_; }
  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] Goal goal() const { return aim_.goal; }
  // Of all its formulas so far, in the units of `language::kMostWork`.
  [[nodiscard]] std::int64_t workDone() const {
    return earlierWork_ + (isLoaded_ ? evaluator_->workDone() : 0);
  }

  // In the game's own position, where the strategy has not moved yet.
  [[nodiscard]] Recollection atStart(Player side) const;
  // `gained` stays as it was.
  [[nodiscard]] Recollection after(const Recollection& before, Player side, const State& from,
                                   const Move& move) const;
  // On its turn in an unfinished game.
  [[nodiscard]] Result<Decision> decide(const State& state, const Recollection& past) const;
  // True without a `keep`.
  [[nodiscard]] Result<bool> keeps(const State& state) const;
  // In a finished game with this outcome.
  [[nodiscard]] Result<bool> hasReachedAim(Player side, const State& end, Value outcome, Number gained) const;
  // Whether a move of `side` that leads here reaches the goal at once, or makes `keep` true for the opponent.
  [[nodiscard]] Result<bool> isSafeFor(Player side, const State& state, Number gained = 0) const;
  // For a move that it allows, or why it allows none.
  [[nodiscard]] Message reasonFor(const Decision& decision) const;

 private:
  Follower(GamePtr game, Dialect dialect, Script script, const Aim& aim);

  [[nodiscard]] const Rules& rules() const { return *game_->variant().rules; }
  [[nodiscard]] Result<void> compile();
  void load(const State& state, const MoveCall& last) const;
  [[nodiscard]] Result<Decision> decideBy(const ScriptLine& line, const language::Datum& given,
                                          const State& state) const;
  [[nodiscard]] Result<Decision> keepingMoves(const State& state, Number gained) const;
  [[nodiscard]] std::unexpected<Message> faultIn(const State& state, Message fault) const;

  GamePtr game_;
  Dialect dialect_;
  Script script_;
  Aim aim_;
  // Its queries are the script's lines, and then its `keep`. So all of them share one bound on the work.
  mutable std::optional<language::Evaluator> evaluator_;
  mutable bool isLoaded_ = false;
  mutable std::int64_t earlierWork_ = 0;
};

}  // namespace vidlicka::written
