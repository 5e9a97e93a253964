#include "exercises/formula/menu_formula.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::formula {
namespace {

// Few pieces have a short formula, and an author's rules cannot be varied at all. One heap always can.
Link withOtherRules(const Candidate& original) {
  constexpr int kAttemptsInFamily = 30;
  Random& random = original.random;
  const bool stays = original.attempt < kAttemptsInFamily;
  if (stays && proof::isOnePiece(original.game)) {
    const std::string side = std::to_string(random.between(6, 8));
    const std::string piece = random.pick(std::vector<std::string>{"king", "rook", "knight"});
    if (piece != original.link.get(keys::kGame))
      return underOtherRules(Link().set(keys::kGame, piece).set(keys::kBoard, side + "x" + side),
                             original.link);
  }
  const bool hasHeaps = original.link.get(keys::kGame) == "heaps";
  Numbers sizes{random.between(18, 24)};
  if (stays && hasHeaps && original.game.state().numbers.size() > 1)
    sizes = {random.between(8, 12), random.between(8, 12)};
  Link heaps = Link().set(keys::kGame, "heaps");
  if (hasHeaps) heaps = original.game.link().set("split", "");
  const std::optional<Link> other = withOtherAmounts(heaps.set("heaps", writeNumbers(sizes)), random);
  return other ? underOtherRules(*other, original.link) : original.link;
}

// Formulas that are true in all these positions, each of which is the values of one or two names.
std::vector<std::string> formulasFor(const std::vector<Numbers>& lost, const std::vector<std::string>& names,
                                     Number largestDivisor) {
  std::vector<std::string> formulas;
  if (names.size() == 2) formulas.push_back(join(names, " = "));
  for (Number divisor = 2; divisor <= largestDivisor; ++divisor) {
    const auto test = [&](const std::string& subject, const auto& valueOf) {
      std::set<Number> remainders;
      for (const Numbers& position : lost) {
        remainders.insert((valueOf(position) % divisor + divisor) % divisor);
      }
      return "(" + subject + ") mod " + std::to_string(divisor) + " in [" +
             writeNumbers({remainders.begin(), remainders.end()}) + "]";
    };
    formulas.push_back(test(names[0], [](const Numbers& position) { return position[0]; }));
    if (names.size() == 1) continue;
    formulas.back() += " and " + test(names[1], [](const Numbers& position) { return position[1]; });
    formulas.push_back(
        test(join(names, " - "), [](const Numbers& position) { return position[0] - position[1]; }));
  }
  return formulas;
}

// Empty unless the lost positions have a pattern that shows at least twice.
std::optional<std::string> patternOf(const Game& game, const SearchLimits& limits) {
  constexpr int kMostMoves = 5000;
  const Rules& rules = *game.variant().rules;
  std::vector<Variable> numbers = proof::numbersOf(rules, game.state());
  if (proof::isOnePiece(game)) numbers.resize(2);
  if (numbers.empty() || numbers.size() > 2 || std::ranges::any_of(numbers, &Variable::isList))
    return std::nullopt;
  proof::Survey survey(rules, {game.state()}, false);
  Budget budget(limits);
  budget.setQuota(kMostMoves);
  if (!survey.explore(budget) || !survey.isComplete()) return std::nullopt;
  std::vector<Numbers> lost;
  for (proof::Survey::Id index = 0; index < survey.size(); ++index) {
    const State state = survey.stateAt(index);
    const std::vector<Variable> values = rules.variables(state);
    if (survey.valueOf(state) == Value::Loss)
      lost.push_back({values[0].numbers.front(), values[numbers.size() - 1].numbers.front()});
  }
  std::vector<std::string> names(numbers.size());
  std::ranges::transform(numbers, names.begin(), &Variable::name);
  const Number largestDivisor =
      std::min(MenuFormula::kLargestDivisor, (numbers.front().numbers.front() + 1) / 2);
  for (const std::string& formula : formulasFor(lost, names, largestDivisor)) {
    const Result<proof::Inspection> found =
        proof::FormulaClaim::read(game, formula).and_then([&](const auto& claim) {
          return proof::inspect(proof::FormulaMeaning::Lost, claim, survey, survey.size(), limits);
        });
    if (found && found->isWhole && !found->wrong) return formula;
  }
  return std::nullopt;
}

// The lost positions are an invariant too.
std::optional<Difficulty> formulaDifficulty(const Candidate& candidate) {
  const std::optional<std::string> formula = patternOf(candidate.game, candidate.limits);
  const Result<Record> record = Record::open(candidate.link);
  if (!formula || !record) return std::nullopt;
  const proof::Scope scope = candidate.link.get("all") == "1" ? proof::Scope::AllSizes : proof::Scope::Game;
  const Result<proof::Report> report =
      proof::check(record->now(), proof::FormulaMeaning::Lost, *formula, scope, candidate.limits);
  return report && report->holds() ? std::optional(Difficulty{}) : std::nullopt;
}

}  // namespace

const Variation kFormulaVariation{formulaDifficulty, withOtherRules};

}  // namespace vidlicka::formula
