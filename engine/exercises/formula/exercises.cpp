#include "exercises/formula/exercises.hpp"

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "exercises/checker.hpp"
#include "exercises/formula/claim_task.hpp"
#include "exercises/task_kind.hpp"

namespace vidlicka::claims {
namespace {

using proof::FormulaMeaning;
using proof::Reach;

Result<Reach> readReach(const Setup& setup) {
  const Result<bool> all = setup.link.flag(kAll);
  if (!all) return failure(all.error());
  if (!*all) return Reach::ThisGame;
  Message obstacle = proof::obstacleToAllSizes(setup.start.now());
  if (obstacle.empty()) return Reach::AllSizes;
  return faultIn(kAll, std::move(obstacle));
}

template <FormulaMeaning Kind>
Result<TaskPtr> openClaim(Setup setup) {
  return readReach(setup).transform(
      [&](Reach reach) -> TaskPtr { return std::make_unique<ClaimTask>(std::move(setup), Kind, reach); });
}

template <FormulaMeaning Kind>
Result<CheckOutput> checkClaim(const Setup& setup, const SearchLimits& limits) {
  const GamePtr& game = setup.start.now();
  if (Message obstacle = proof::obstacleToFormulas(*game); !obstacle.empty())
    return failure(unsuitable(*setup.kind, std::move(obstacle)));
  const std::string formula = setup.link.get(kFormula);
  if (trim(formula).empty()) return faultIn(kFormula, "claim.noFormula");
  if (const Result<proof::FormulaClaim> claim = proof::FormulaClaim::read(*game, formula); !claim)
    return faultIn(kFormula, claim.error());
  return readReach(setup)
      .and_then([&](Reach reach) { return proof::check(game, Kind, formula, reach, limits); })
      .transform([](const proof::Report& report) {
        return CheckOutput{report.json(Kind == FormulaMeaning::Invariant), report.lines()};
      });
}

constexpr std::array kClaimKeys{kFormula, kAll};
constexpr CheckOption kAllOption{"all", kAll, "With a formula: for all sizes of the game"};
constexpr std::array<CheckOption, 2> kLostOptions{{
    {"lost", kFormula, "A formula that is true exactly where the player to move loses"},
    kAllOption,
}};
constexpr std::array<CheckOption, 2> kInvariantOptions{{
    {"invariant", kFormula, "A formula that the winner makes true again after each move"},
    kAllOption,
}};
constexpr Checker kLostChecker{kLostOptions, checkClaim<FormulaMeaning::Lost>};
constexpr Checker kInvariantChecker{kInvariantOptions, checkClaim<FormulaMeaning::Invariant>};

const TaskKind kClaim{.name = "claim",
                      .keys = kClaimKeys,
                      .obstacle = proof::obstacleToFormulas,
                      .open = openClaim<FormulaMeaning::Lost>,
                      .checker = &kLostChecker};
const TaskKind kInvariant{.name = "invariant",
                          .keys = kClaimKeys,
                          .obstacle = proof::obstacleToFormulas,
                          .open = openClaim<FormulaMeaning::Invariant>,
                          .checker = &kInvariantChecker};

}  // namespace

void addTasks() {
  addTaskKind(kClaim);
  addTaskKind(kInvariant);
  addMarkingJob();
}

}  // namespace vidlicka::claims
