#include "proof/formula/when.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "language/syntax.hpp"
#include "proof/formula/check.hpp"

namespace vidlicka::proof {
namespace {

using Size = SizeRange::Size;

// A start is one position among all. So the claim follows if the same formula tells the lost positions.
bool followsFromLostPositions(const GamePtr& game, const SizeRange& range, Player side,
                              const SizeClaim& claim, const SearchLimits& limits) {
  constexpr Steps kStepsBesideProof = 1000;
  const auto isNegative = [](const Variable& number) { return number.numbers.front() < 0; };
  if (game->ply() > 0 || std::ranges::any_of(range.parametersOf(*game), isNegative)) return false;
  if (side == Player::First && game->mayDraw()) return false;
  const std::string text = language::print(claim.tree());
  SearchLimits brief = limits.within(1);
  brief.steps = kStepsBesideProof;
  const Result<Report> report =
      check(game, FormulaMeaning::Lost, side == Player::First ? "not (" + text + ")" : text, Scope::AllSizes,
            brief);
  return report && report->holds();
}

Result<std::optional<Report>> judgeSize(const Game& game, Player side, bool isClaimed,
                                        const SearchLimits& limits) {
  const Solution solution = game.solve(limits);
  if (solution.rulesFail()) return failure(solution.obstacle);
  const Value value = solution.verdict.value;
  if (value == Value::Unknown) return Report{.stop = solution.stopped};
  const bool wins = (game.toMove() == side ? value : opposite(value)) == Value::Win;
  if (wins == isClaimed) return Report{.finding = Finding::Holds};
  const char* key = wins ? "when.why.wins" : "when.why.loses";
  return Report{
      .finding = Finding::Fails,
      .reason = Message(value == Value::Draw ? "when.why.drawn" : key).with("player", game.nameOf(side))};
}

Result<Report> checkWhenAsRead(const SizeRange& range, Player side, std::string_view formula, Scope scope,
                               const SearchLimits& limits) {
  const Result<SizeClaim> claim = SizeClaim::read(range, formula);
  if (!claim) return failure(claim.error());
  Result<Report> report =
      checkSizes(range, limits, [&](const Size& size, const GamePtr& game, const SearchLimits& turn) {
        return claim->isTrueAt(range, size, *game).and_then([&](bool isClaimed) {
          return judgeSize(*game, side, isClaimed, turn);
        });
      });
  if (!report || !report->holds() || scope != Scope::AllSizes) return report;
  if (!followsFromLostPositions(range.game, range, side, *claim, limits))
    return withoutProofForAll(std::move(*report));
  return Report{.finding = Finding::Holds, .scope = Scope::AllSizes, .verdict = "claim.true.all"};
}

Report failingAt(Report report, const Size& size, const Game& game, bool isSmallest) {
  report.scope = Scope::Sizes;
  report.at = size.varied;
  report.isSmallest = isSmallest;
  report.verdict =
      Message(isSmallest ? "claim.wrong" : "claim.wrong.somewhere").with("at", wordsOf(size.varied));
  report.exhibits = {{.link = game.link().text(), .words = report.reason}};
  return report;
}

}  // namespace

SizeClaim::SizeClaim(language::Formula formula, std::vector<Variable> names, bool needsGame)
    : formula_(std::move(formula)), names_(std::move(names)), needsGame_(needsGame) {}

Result<SizeClaim> SizeClaim::read(const SizeRange& range, std::string_view text) {
  std::vector<Variable> names = range.parametersOf(*range.game);
  std::vector<language::Input> inputs;
  inputs.reserve(names.size());
  for (const Variable& each : names) {
    inputs.push_back({each.name});
  }
  Result<language::Formula> formula = language::Formula::over(text, inputs, language::Wanted::Condition);
  if (!formula) return failure(formula.error());
  const auto isFixed = [&](const language::Expression& part) {
    return part.kind == language::ExpressionKind::Name &&
           !std::ranges::contains(range.sizes.front().varied, part.name.id, &Variable::name);
  };
  const bool needsGame = language::contains(formula->tree(), isFixed);
  return SizeClaim(std::move(*formula), std::move(names), needsGame);
}

Result<bool> SizeClaim::isTrueAt(const SizeRange& range, const Size& size, const Game& game) const {
  std::vector<Variable> known = size.varied;
  if (needsGame_) known.append_range(range.parametersOf(game));
  Numbers values;
  for (const Variable& name : names_) {
    const auto found = std::ranges::find(known, name.name, &Variable::name);
    values.push_back((found == known.end() ? name : *found).numbers.front());
  }
  const Result<Number> value = formula_.evaluate(values);
  if (!value) return faultAt(size.varied, value.error());
  return *value != 0;
}

Result<Report> checkSizes(const SizeRange& range, const SearchLimits& limits, const SizeCheck& check) {
  // A quick round comes first, so that one hard size does not hide a fault in the next.
  constexpr Steps kQuickSteps = 200'000;
  std::vector<size_t> open(range.sizes.size());
  std::iota(open.begin(), open.end(), 0);
  Report all{.scope = Scope::Sizes};
  std::optional<Report> wrong;
  for (const Steps steps : {std::min(kQuickSteps, limits.steps), limits.steps}) {
    std::vector<size_t> left;
    for (const size_t index : open) {
      if (limits.deadline.passed()) {
        left.push_back(index);
        continue;
      }
      const Size& size = range.sizes[index];
      const GamePtr game = range.open(size);
      if (!game) continue;
      SearchLimits turn = limits.share(0.5);
      turn.steps = steps;
      const Result<std::optional<Report>> found = check(size, game, turn);
      if (!found) return faultAt(size.varied, found.error());
      if (!*found) continue;
      const Report& report = **found;
      if (report.fails()) {
        wrong = failingAt(report, size, *game, left.empty());
        break;
      }
      all.games += report.games;
      if (report.holds()) {
        ++all.positions;
      } else {
        all.stop = report.stop;
        left.push_back(index);
      }
    }
    open = std::move(left);
  }
  if (wrong) return *wrong;
  if (open.empty() && all.positions == 0) return failure("when.noSize");
  all.finding = open.empty() ? Finding::Holds : Finding::Open;
  if (open.empty()) all.stop = StopReason::None;
  if (!open.empty() && limits.deadline.passed()) all.stop = StopReason::Time;
  all.verdict = Message(open.empty() ? "when.true" : "when.checked")
                    .with("n", all.positions)
                    .with("left", std::ssize(open));
  return all;
}

Report withoutProofForAll(Report report) {
  report.finding = Finding::Open;
  report.scope = Scope::AllSizes;
  report.stop = StopReason::TooLarge;
  report.verdict = Message("when.unproved").with("n", report.positions);
  return report;
}

Result<Report> checkWhen(const SizeRange& range, Player side, std::string_view formula, Scope scope,
                         const SearchLimits& limits) {
  return checkBothReadings(formula, limits, [&](std::string_view text, const SearchLimits& part) {
    return checkWhenAsRead(range, side, text, scope, part);
  });
}

}  // namespace vidlicka::proof
