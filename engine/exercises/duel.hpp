#pragma once

#include <string_view>

#include "exercises/task.hpp"

// What the tasks share in which the student plays a whole game against the computer.
namespace vidlicka {

// The opponent that the link asks for, out of these. Only an open task has a weak one by default.
Result<Opponent> readOpponentAmong(const Setup& setup, std::string_view choices);

// After a game that missed the goal: names the student's first mistake, and offers to go back to it.
void showMistake(View& view, const Setup& setup, Match& match, Goal goal);
// Goes back to the start. The game that was played stays, to be redone.
Widget restartButton(const Setup& setup, Match& match);

}  // namespace vidlicka
