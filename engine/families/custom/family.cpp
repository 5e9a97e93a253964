#include "families/custom/family.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "families/custom/invariants.hpp"
#include "families/custom/look.hpp"
#include "game/solved_table.hpp"
#include "search/score_solver.hpp"

namespace vidlicka::custom {
namespace {

constexpr std::array kKeys{kText, kSet};

std::shared_ptr<const Solver> solverFor(const std::shared_ptr<const CustomRules>& rules) {
  if (rules->traits().isScored()) return std::make_shared<ScoreSolver>(rules);
  if (rules->source().text.invariants.empty()) return std::make_shared<GeneralSolver>(rules);
  return std::make_shared<InvariantSolver>(rules);
}

// The page waits for it, and one position of a text may take long.
TabulationPtr tableOf(const CustomRules& rules) {
  constexpr std::int64_t kMostSteps = 5'000'000;
  const std::int64_t limit = rules.usage().steps + kMostSteps;
  std::optional<SolvedTable> table =
      SolvedTable::of(rules, {rules.start()}, [&] { return rules.usage().steps > limit; });
  return table ? std::make_shared<SolvedTable>(std::move(*table)) : nullptr;
}

Result<Variant> open(const Link& link) {
  Result<Source> source = Source::read(link.get(kText), link.get(kSet));
  if (!source) return failure(std::move(source.error()));
  Result<ToldValues> told = ToldValues::read(*source);
  if (!told) return faultIn(kText, std::move(told.error()));
  const auto rules = std::make_shared<const CustomRules>(std::move(*source));
  Variant variant{rules, std::make_shared<CustomLook>(rules, std::move(*told)), rules->start(),
                  solverFor(rules)};
  variant.tabulate = [rules] { return tableOf(*rules); };
  return variant;
}

}  // namespace

const Family kFamily{
    "custom", kKeys, open,
    "game=custom&text=n%20%3D%2010%0Amove%20take%20for%20k%20in%201..min%28n%2C%203%29%3A%20n%20-%3D%20k"};

const CustomRules* rulesOf(const Game& game) {
  return &game.family() == &kFamily ? static_cast<const CustomRules*>(game.variant().rules.get()) : nullptr;
}

}  // namespace vidlicka::custom
