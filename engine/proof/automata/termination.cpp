#include "proof/automata/termination.hpp"

#include <algorithm>
#include <utility>

namespace vidlicka::automata {
namespace {

using Steps = std::vector<GameModel::Step>;

// The sum of all the numbers that change comes first, since it also orders the counterexamples.
std::vector<Quantity> candidatesOf(Arithmetic& math, const GameModel& model) {
  std::vector<Quantity> falling(1);
  for (const GameModel::Number& number : model.numbers()) {
    if (!number.changes) continue;
    Quantity& sum = falling.front();
    sum.name += (sum.name.empty() ? "" : " + ") + number.name;
    sum.term.factors[number.track] = 1;
    falling.push_back({number.name, false, Term::of(number.track)});
  }
  if (falling.size() == 2) falling.pop_back();
  std::vector<Quantity> all = falling;
  for (const Quantity& quantity : falling) {
    all.push_back({quantity.name, true, math.difference({}, quantity.term)});
  }
  return all;
}

// The steps that leave it as it is. Empty if some move raises it, or none lowers it.
std::optional<Steps> stepsThatKeep(Arithmetic& math, const Term& quantity, const Steps& steps) {
  Steps level;
  bool falls = false;
  for (const GameModel::Step& step : steps) {
    Term after;
    for (const auto& [track, factor] : quantity.factors) {
      after = math.sum(after, step.after.at(track), factor);
    }
    if (!math.both(step.guard, math.less(quantity, after)).isEmpty()) return std::nullopt;
    falls = falls || !math.both(step.guard, math.less(after, quantity)).isEmpty();
    Automaton keeps = math.both(step.guard, math.equal(after, quantity));
    if (!keeps.isEmpty()) level.push_back({std::move(keeps), step.chosen, step.after});
  }
  return falls ? std::optional(std::move(level)) : std::nullopt;
}

// Whatever the constants are, there is a number below which none of these steps can be made.
bool hasFloor(Arithmetic& math, const GameModel& model, const Term& quantity, const Steps& steps) {
  std::vector<Track> position{model.player()};
  for (const GameModel::Number& number : model.numbers()) {
    if (number.changes) position.push_back(number.track);
  }
  const Track floor = math.newVariable();
  Automaton sources;
  for (const GameModel::Step& step : steps) {
    sources = math.either(sources, math.exists(step.chosen, step.guard));
  }
  const Automaton isPassed = math.exists(position, math.both(sources, math.less(quantity, Term::of(floor))));
  return math.exists(floor, !isPassed).isEverything();
}

}  // namespace

std::optional<std::vector<Quantity>> whyItEnds(Arithmetic& math, GameModel& model) {
  Steps open;
  for (const GameModel::Step& step : model.steps()) {
    Automaton guard = model.positionsIn(math.both(step.guard, model.playing));
    if (!guard.isEmpty()) open.push_back({std::move(guard), step.chosen, step.after});
  }
  const std::vector<Quantity> candidates = candidatesOf(math, model);
  std::vector<Quantity> found;
  const auto helps = [&](const Quantity& candidate) {
    std::optional<Steps> level = stepsThatKeep(math, candidate.term, open);
    if (!level || (candidate.rises && !hasFloor(math, model, candidate.term, open))) return false;
    open = std::move(*level);
    found.push_back(candidate);
    return true;
  };
  while (!open.empty()) {
    if (math.hasGivenUp() || !std::ranges::any_of(candidates, helps)) return std::nullopt;
  }
  return found;
}

}  // namespace vidlicka::automata
