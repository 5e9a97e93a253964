#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "play/oracle.hpp"
#include "play/screen.hpp"
#include "play/turn_input.hpp"

namespace vidlicka {

// What a move did to the result of the player who made it.
struct Judgement {
  Verdict had;
  Verdict kept;
  // Why it is a mistake, without naming a better move; empty if it is none.
  Message reason;

  [[nodiscard]] bool isProved() const { return had.isProved() && kept.isProved(); }
  [[nodiscard]] bool isMistake() const {
    return isProved() && (kept.value < had.value || kept.score != had.score);
  }
};

// Empty while the solver works.
std::optional<Judgement> judgeMove(Oracle& oracle, const Game& before, const Game& after);

struct Mistake {
  // The number of moves before it.
  int ply = 0;
  GamePtr before;
  GamePtr after;
  Verdict had;
  Verdict kept;
  Message reason;
};

// The values along a line, as far as the solver has got.
struct LineAnalysis {
  struct Moment {
    int ply = 0;
    GamePtr game;
    std::optional<Solution> solution;

    [[nodiscard]] Verdict verdict() const { return solution ? solution->verdict : Verdict{}; }
    [[nodiscard]] Value valueFor(Player player) const;
  };

  static constexpr int kMostPlies = 256;

  std::vector<Moment> moments;
  std::vector<Mistake> mistakes;

  [[nodiscard]] int answered() const;
  [[nodiscard]] bool pending() const { return answered() < moments.size(); }
};

// Of the record's current line between two plies; of a long one, only the last `kMostPlies`.
LineAnalysis analyse(Oracle& oracle, const Record& record, int firstPly, int lastPly);

struct MistakeSearch {
  bool pending = false;
  std::optional<Mistake> mistake;
};

// The first of the player's moves on the board, since `fromPly`, that left them less than `atLeast`.
MistakeSearch firstMistake(Oracle& oracle, const Record& record, Player player, int fromPly, Value atLeast);

// "Find a move that keeps the result." It accepts every such move, says why another fails, and never shows
// one.
class Attempt {
 public:
  // Why a move is not what was asked for, or nothing if it is.
  using Judge = std::function<Message(const Game& before, const Game& after)>;

  Attempt(Context& context, GamePtr position, Message question, Judge judge = {});

  // The half-made turn, as `taps`.
  [[nodiscard]] Link workLink() const { return input_.link(); }
  Result<void> resume(const Link& link);

  // The position after the accepted move; null until then.
  [[nodiscard]] GamePtr solved() const { return solved_ ? tried_ : nullptr; }

  void update();
  void touch(const Touch& touch);
  // A move to be judged.
  void submit(const std::string& move);
  // Fills in the status, the stage, the game, and the controls and the action that the turn needs.
  void show(View& view, Display display);

 private:
  [[nodiscard]] std::optional<Message> objection() const;

  Context* context_;
  GamePtr position_;
  Message question_;
  Judge judge_;
  TurnInput input_;
  // On the board while it is judged, and for good once it is right.
  GamePtr tried_;
  bool solved_ = false;
  std::string refusedMove_;
  Message feedback_;
};

}  // namespace vidlicka
