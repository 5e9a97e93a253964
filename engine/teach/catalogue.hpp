#pragma once

#include <span>

#include "teach/keys.hpp"
#include "teach/task.hpp"

namespace vidlicka::teach {

// A value of `task=`. Its title is the message "task.NAME".
struct TaskKind {
  std::string_view name;
  // Those of kTaskKeys that it reads.
  std::string_view keys;
  // Why a position does not suit it, as far as can be told without the solver; empty if it does.
  Message (*obstacle)(const Game& game);
  Result<TaskPtr> (*open)(Setup setup);
  // That a position suits it says something of who wins.
  bool spoils = false;
};

std::span<const TaskKind> taskKinds();
// Null if there is none of that name.
const TaskKind* findTaskKind(std::string_view name);
// The task that a link names, or why it cannot be set on that position.
Result<TaskPtr> openTask(Context& context, const Link& link, bool inLesson);
Message unsuitable(std::string_view task, Message reason);

// duel_task.cpp
Result<TaskPtr> openWho(Setup setup);
Result<TaskPtr> openBeat(Setup setup);
// move_task.cpp
Result<TaskPtr> openMove(Setup setup);
Result<TaskPtr> openHold(Setup setup);
Result<TaskPtr> openFork(Setup setup);
// The forks that leave the opponent no line to complete first.
std::vector<Cell> soundForks(const lines::Position& position);
// The rest have a file each.
Result<TaskPtr> openForced(Setup setup);
Result<TaskPtr> openTable(Setup setup);
Result<TaskPtr> openLines(Setup setup);
Result<TaskPtr> openStrategy(Setup setup);

}  // namespace vidlicka::teach
