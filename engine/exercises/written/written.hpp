#pragma once

#include "authoring/sweep.hpp"
#include "exercises/checker.hpp"
#include "exercises/keys.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"
#include "proof/formula/school.hpp"
#include "proof/formula/when.hpp"

// The arguments that are typed as text: a strategy, "for which n?", and a rule for any number of parts.
namespace vidlicka::written {

using authoring::kVary;
constexpr Key kStrategy{"strategy", KeyType::Formula, KeyRole::Work};
constexpr Key kWhen{"when", KeyType::Formula, KeyRole::Work};
constexpr Key kAnyCount{"anycount", KeyType::Flag, KeyRole::Task};
// A link cannot hold an empty value.
constexpr std::string_view kEmptyStrategy = "-";
constexpr CheckOption kVaryOption{.name = "vary",
                                  .key = kVary,
                                  .help = "A number and its range, such as n=1..30; once or twice",
                                  .repeats = true};

// written_task.cpp

Result<StrategyPtr> readStrategy(const Setup& setup);
void amendJson(Json& json, const Setup& setup, const proof::Report& report);

// claim_tasks.cpp

extern const TaskKind kWhenTask;
// The range that the link's `vary` names, or else the usual one.
Result<authoring::Sweep> sweepOf(const Setup& setup);
proof::SizeRange rangeOf(const authoring::Sweep& sweep);
// What a condition on its sizes may speak of.
proof::FormulaNames namesOfSizes(const authoring::Sweep& sweep);

// Whether only a formula about the list of its parts can speak of the game.
bool hasManyPieces(const Game& game);
// For `task=claim` in such a game, or with `anycount`.
Result<StrategyPtr> readClaimAboutParts(const Setup& setup);

}  // namespace vidlicka::written
