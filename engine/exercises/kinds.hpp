#pragma once

#include <string_view>

#include "exercises/task.hpp"
#include "exercises/task_kind.hpp"
#include "play/mistakes.hpp"

// The exercises that need nothing of a family, and what several of them share.
namespace vidlicka {

extern const TaskKind kWho;
extern const TaskKind kScoreTask;
extern const TaskKind kMove;
extern const TaskKind kHold;
extern const TaskKind kBeat;
extern const TaskKind kTable;
extern const TaskKind kReply;
// These two are added last, so that they end every list of exercises.
extern const TaskKind kClaim;
extern const TaskKind kInvariant;

// Registers them, and the jobs that any task may ask for.
void addGeneralTasks();

// A task that asks for one move, which `judge` marks.
Result<TaskPtr> openMoveTask(Setup setup, const char* question, Attempt::Judge judge);

// For a whole game: the opponent that the link asks for, out of these. Only an open task has a weak one by
// default.
Result<Opponent> readOpponentAmong(const Setup& setup, std::string_view choices);

// After a game that missed the goal: names the student's first mistake, and offers to go back to it.
void showMistake(View& view, const Setup& setup, Match& match, Goal goal);
// Goes back to the start. The game that was played stays, to be redone.
Widget restartButton(const Setup& setup, Match& match);

}  // namespace vidlicka
