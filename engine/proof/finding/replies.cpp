// Tries mirrors, pairings and parity, with and without a first move.
#include <algorithm>
#include <utility>
#include <vector>

#include "proof/finding/explanation.hpp"
#include "proof/reply/plan.hpp"

namespace vidlicka::finding {
namespace {

using reply::Method;
using reply::Plan;

// The position itself if the player to move may not be winning, and those after moves that may win.
std::vector<GamePtr> openingsOf(const GamePtr& game, Goal goal, const reply::Places* places,
                                const SearchLimits& limits) {
  constexpr size_t kMostOpenings = 120;
  const Solution solution = game->solve(limits);
  const Value value = solution.verdict.value;
  std::vector<GamePtr> openings;
  if (value == Value::Unknown || meets(goal, opposite(value))) openings.push_back(game);
  if (game->outcome() || (value != Value::Unknown && !meets(goal, value))) return openings;
  std::vector<Move> moves = game->legalMoves().value_or(std::vector<Move>());
  // A mirror cannot answer a move that is its own image, so that is the one to begin with.
  for (const Method method : reply::methodsToOffer(places) | std::views::reverse) {
    const std::optional<Mirror> mirror = reply::mirrorOf(method);
    if (!mirror) continue;
    const reply::Partners partners = reply::mirrorPartners(*mirror, *places);
    std::ranges::stable_partition(moves, [&](const Move& move) {
      if (limits.deadline.passed()) return false;
      const std::vector<Cell> taken =
          places->placesOf({game->state(), move}, game->variant().rules->after(game->state(), move));
      return reply::partnersOf(taken, partners) == taken;
    });
  }
  moves.resize(std::min(moves.size(), kMostOpenings));
  if (const Result<Move> best = game->parse(solution.best)) {
    if (!std::ranges::contains(moves, *best)) moves.push_back(*best);
  }
  for (const Move& move : moves) {
    if (const Result<GamePtr> opened = game->play(move)) openings.push_back(*opened);
  }
  return openings;
}

std::vector<Plan> plansOf(const Plan& blank, Method method, const GamePtr& opened) {
  Plan plan = blank;
  plan.opened = opened;
  plan.method = method;
  if (const std::optional<Mirror> mirror = reply::mirrorOf(method))
    plan.partners = reply::mirrorPartners(*mirror, *plan.places);
  if (method != Method::Pairs) return {plan};
  std::vector<Plan> plans;
  for (const reply::Pairs& pairs : plan.places->pairingsToTry(*opened)) {
    plan.partners.assign(plan.places->count(), reply::kNoPartner);
    for (const auto& [one, other] : pairs) {
      plan.partners[one] = other;
      plan.partners[other] = one;
    }
    if (!pairs.empty()) plans.push_back(plan);
  }
  return plans;
}

Explanation provedBy(const Plan& plan, Explanation found) {
  const Link link = plan.link();
  found.scope = proof::Scope::Game;
  found.reply = link.get(reply::kReplyKey);
  found.open = link.get(reply::kOpenKey);
  found.goal = plan.goal;
  if (plan.goal == Goal::Win) found.winner = plan.side();
  Clue::Kind kind = plan.method == Method::Pairs ? Clue::Kind::Pairing : Clue::Kind::Mirror;
  if (plan.method == Method::Any) kind = Clue::Kind::Length;
  found.clues = {{kind}};
  return found;
}

}  // namespace

// Most wrong plans fail at once. So each gets a glance, and only those that are left open get more.
Result<Explanation> explainByReply(const GamePtr& game, Goal goal, const SearchLimits& limits) {
  constexpr Steps kStepsOfGlance = 5000;
  // Its trial games count no steps.
  constexpr double kSecondsOfGlance = 0.1;
  constexpr Steps kStepsOfSolving = 1'000'000;
  constexpr Steps kStepsOfSecondLook = 2'000'000;
  constexpr size_t kMostSecondLooks = 6;
  if (game->traits().isScored()) return failure("finding.scored");
  const Plan blank{
      .start = game, .places = reply::placesIn(game), .goal = game->mayDraw() ? goal : Goal::Win};
  const std::vector<GamePtr> openings =
      openingsOf(game, blank.goal, blank.places.get(), limits.share(0.3, kStepsOfSolving));
  std::vector<Method> methods = reply::methodsToOffer(blank.places.get());
  // If the moves do not matter, nothing else needs saying.
  std::ranges::rotate(methods, methods.end() - 1);

  const Record start(game);
  Explanation found;
  std::vector<Plan> undecided;
  for (const Method method : methods) {
    for (const GamePtr& opened : openings) {
      if (limits.deadline.passed()) break;
      for (Plan& plan : plansOf(blank, method, opened)) {
        ++found.guesses;
        const Result<proof::Report> report =
            reply::checkPlan(plan, start, limits.share(0.2, kStepsOfGlance).within(kSecondsOfGlance), {});
        if (!report) return failure(report.error());
        if (report->holds()) return provedBy(plan, found);
        if (!report->fails() && undecided.size() < kMostSecondLooks) undecided.push_back(std::move(plan));
      }
      // One opening is as good as another.
      if (method == Method::Any && opened != game) break;
    }
  }
  for (const Plan& plan : undecided) {
    const Result<proof::Report> report =
        reply::checkPlan(plan, start, limits.share(0.5, kStepsOfSecondLook), {});
    if (!report) return failure(report.error());
    if (report->holds()) return provedBy(plan, found);
  }
  found.stop = limits.deadline.passed() ? StopReason::Time : StopReason::TooLarge;
  found.reason = "finding.noReply";
  return found;
}

}  // namespace vidlicka::finding
