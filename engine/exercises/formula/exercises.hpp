#pragma once

#include "link/key.hpp"

namespace vidlicka::claims {

constexpr Key kFormula{"formula", KeyType::Formula, KeyRole::Work};
constexpr Key kAll{"all", KeyType::Flag, KeyRole::Task};

// `task=claim` and `task=invariant`, with their checkers and their job.
void addTasks();

}  // namespace vidlicka::claims
