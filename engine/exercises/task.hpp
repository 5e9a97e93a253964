#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "game/record.hpp"
#include "play/match.hpp"
#include "play/screen.hpp"
#include "proof/report.hpp"

namespace vidlicka {

struct TaskKind;

// Where a task is set.
struct TaskPlacement {
  // A lesson fixes the choices that an exercise leaves open.
  bool inLesson = false;
  // The lesson's own words after a wrong answer, in place of the game's.
  std::function<Message()> why;
  // The problem's own game, where the task is set on a small copy. An argument has to settle that one too.
  Link realGame;
  // A formula is about the smaller games too, whose starts this one may never reach.
  bool coversSmaller = false;
};

// What a task starts from.
struct Setup {
  Context* context;
  // Null for a lesson's own question.
  const TaskKind* kind;
  Link link;
  // The moves that set the position up, and no others.
  Record start;
  // Those, followed by the student's own, with their undone moves and variations.
  Record played;
  TaskPlacement placement;

  // `from` says how many moves of `play` belong to the start; without it, all do.
  static Result<Setup> read(Context& context, const Link& link, TaskPlacement placement = {});

  [[nodiscard]] const Game& game() const { return *start.now(); }
  // The answer is to stay a secret, as in a problem whose round is still running.
  [[nodiscard]] bool isOpen() const { return context->isOpenTask(); }
  // The position with the student's moves on it, as a record or a match writes them.
  [[nodiscard]] Link linkWith(const Link& moves) const;
  // A game from the start, taken up where the link left it.
  [[nodiscard]] Match resumeMatch(Opponent opponent, Player student) const;
};

// For the answer key.
struct ModelAnswer {
  // The task's link once it is solved.
  Link link;
  Message words;
};

// Something to do on a board, which marks itself. An exercise shows one, and so does a step of a lesson.
class Task {
 public:
  explicit Task(Setup setup);
  virtual ~Task();

  [[nodiscard]] const Setup& setup() const { return setup_; }
  // The position, the task's own keys and the student's work, without `task`.
  [[nodiscard]] virtual Link link() const = 0;
  [[nodiscard]] virtual Message question() const = 0;
  // For a question that needs the computer: what to ask on paper instead.
  [[nodiscard]] virtual Message paperQuestion() const { return {}; }
  [[nodiscard]] virtual bool solved() const = 0;
  // Why the position does not suit the task, where only the solver can tell. It may take a while to come.
  [[nodiscard]] virtual Message obstacle() const { return {}; }
  // Whether the position is known to make a real question of it. A link may set it all the same.
  [[nodiscard]] virtual bool isWorthOffering() const { return true; }
  [[nodiscard]] virtual Player studentsSide() const { return game().toMove(); }
  // For a task whose answer is neither a move nor an argument.
  [[nodiscard]] virtual std::optional<ModelAnswer> modelAnswer() const { return std::nullopt; }

  virtual void update() {}
  // Fills in the status, the stage, the game, and its messages, actions and controls.
  virtual void show(View& view, Display display) = 0;
  virtual void touch(const Touch& touch) = 0;
  virtual void paint(Cell /*cell*/) {}
  virtual bool press(std::string_view /*key*/, Cell /*cursor*/) { return false; }

 protected:
  [[nodiscard]] Context& context() const { return *setup_.context; }
  [[nodiscard]] const Game& game() const { return setup_.game(); }
  // For the player to move. Empty while the solver works.
  [[nodiscard]] std::optional<Value> valueOf(const Game& position) const;
  // For `obstacle`: `otherwise`, unless the start is proved to have one of these values.
  [[nodiscard]] Message unlessValueIs(Value one, Value other, const char* otherwise) const;

 private:
  Setup setup_;
};

using TaskPtr = std::unique_ptr<Task>;

// `side` counts from whoever moved first in the game that led to `position`.
Result<Player> readSide(const Link& link, const Game& position);
Link sideLink(Player student, const Game& position);
// As people write it: "−12", "+3" or "77 742".
std::optional<Number> readScore(std::string_view typed);

// Puts a position on the stage.
Scene& showPosition(View& view, const GamePtr& game, const Display& display);
void setStatus(View& view, Message words, Tone tone);
// Ends the row of actions with this one, as its only primary.
void leadOn(View& view, Widget action);

}  // namespace vidlicka
