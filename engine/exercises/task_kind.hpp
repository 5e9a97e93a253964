#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "exercises/task.hpp"

namespace vidlicka {

struct Checker;
class Strategy;
struct Variation;

// A value of `task=`. Its title is the message "task.NAME".
struct TaskKind {
  std::string_view name;
  // Those that it reads, besides the game's. Its other Task and Work keys are refused.
  std::span<const Key> keys;
  // What it needs of a game: why this one does not suit it, as far as can be told without the solver.
  Message (*obstacle)(const Game& game);
  Result<TaskPtr> (*open)(Setup setup);

  // It is only for scored games, or for those too. Every other kind is for games with a winner.
  bool isForScores = false;
  bool isAlsoForScores = false;
  // That a position suits it says something of who wins.
  bool spoils = false;
  // In an open task it takes the student's answer without marking it, as every kind with a `checker` does.
  // Any other kind is then only asked, over a board to try moves on.
  bool keepsSecret = false;
  // Comma-separated overlays that would answer it, although they do not tell who wins.
  std::string_view tellingOverlays;
  // The keys to offer it with, where they depend on the position's value for the player to move.
  Link (*termsToOffer)(const Game& game, Value value) = nullptr;
  // The Work keys that the author set, and that belong to the question.
  Link (*givenWork)(const Link& link) = nullptr;

  // Without it there is no "another one".
  const Variation* variation = nullptr;
  // For an exercise whose answer is an argument.
  const Checker* checker = nullptr;
  // For one that `openStrategyTask` opens.
  Result<std::unique_ptr<Strategy>> (*readStrategy)(const Setup& setup) = nullptr;

  [[nodiscard]] bool reads(std::string_view key) const;
  [[nodiscard]] Message title() const;
};

// Lets links name it, and declares its keys. The kind must outlive them.
void addTaskKind(const TaskKind& kind);
// In the order in which they were added.
const std::vector<const TaskKind*>& taskKinds();
// The one that a link's `task` names.
Result<const TaskKind*> taskKindOf(const Link& link);

// The task that a link names, or why it cannot be set on that position.
Result<TaskPtr> openTask(Context& context, const Link& link, TaskPlacement placement = {});
Message unsuitable(const TaskKind& kind, Message reason);

// Why the game is not of the sort that the kind is for.
Message wrongSortOfGame(const TaskKind& kind, const Game& game);

// An `obstacle` that most kinds have.
Message needsMoves(const Game& game);

}  // namespace vidlicka
