#pragma once

#include <map>
#include <optional>

#include "exercises/task_kind.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The exercises that suit one position. Some appear only once the solver has answered.
class ExerciseList {
 public:
  ExerciseList(Context& context, GamePtr shown);

  [[nodiscard]] bool isFor(const GamePtr& game) const { return shown_ == game; }

  Widget links();
  // Those whose answer is an argument that the position has this value for the player to move.
  Widgets argumentLinks(Value value);

 private:
  std::optional<Link> offerOf(const TaskKind& kind, const Link& terms = {});

  Context* context_;
  GamePtr shown_;
  GamePtr position_;
  // Null for one that does not open.
  std::map<const TaskKind*, TaskPtr> tasks_;
};

// A game being played, with a way to the exercises that suit the position on its board.
ScreenPtr withExercises(Context& context, ScreenPtr play);

}  // namespace vidlicka
