#include "proof/automata/proof.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "core/text.hpp"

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
  constexpr size_t kMostPaired = 4;
  const auto singles = std::span(falling).subspan(1);
  for (const Quantity& larger : singles.size() <= kMostPaired ? singles : singles.first(0)) {
    for (const Quantity& smaller : singles) {
      if (&larger != &smaller)
        all.push_back(
            {larger.name + " - " + smaller.name, false, math.difference(larger.term, smaller.term), true});
    }
  }
  return all;
}

// The largest number less the smallest, which falls in a game that evens them out.
std::optional<Quantity> spreadOf(Arithmetic& math, const GameModel& model) {
  constexpr size_t kMostSpread = 3;
  std::vector<std::string> names;
  Term largest;
  Term smallest;
  for (const GameModel::Number& number : model.numbers()) {
    if (!number.changes) continue;
    if (names.size() == kMostSpread) return std::nullopt;
    const Term own = Term::of(number.track);
    largest = names.empty() ? own : math.choice(math.less(largest, own), own, largest);
    smallest = names.empty() ? own : math.choice(math.less(own, smallest), own, smallest);
    names.push_back(number.name);
  }
  if (names.size() < 2) return std::nullopt;
  const std::string list = "(" + join(names, ", ") + ")";
  return Quantity{"max" + list + " - min" + list, false, math.difference(largest, smallest), true};
}

// Where a step makes it larger, and where smaller.
std::pair<Automaton, Automaton> changesOf(Arithmetic& math, const Term& quantity,
                                          const GameModel::Step& step) {
  const auto isOfPosition = [&](const auto& factor) { return step.after.contains(factor.first); };
  if (std::ranges::all_of(quantity.factors, isOfPosition)) {
    Term after;
    for (const auto& [track, factor] : quantity.factors) {
      after = math.sum(after, step.after.at(track), factor);
    }
    return {math.less(quantity, after), math.less(after, quantity)};
  }
  const Track before = math.newVariable();
  std::map<Track, Term> terms = step.after;
  terms[before] = quantity;
  return {math.substituted(math.less(Term::of(before), quantity), terms),
          math.substituted(math.less(quantity, Term::of(before)), terms)};
}

// The steps that leave it as it is. Empty if some move raises it, or none lowers it.
std::optional<Steps> stepsThatKeep(Arithmetic& math, const Term& quantity, const Steps& steps) {
  Steps level;
  bool falls = false;
  for (const GameModel::Step& step : steps) {
    const auto [rises, drops] = changesOf(math, quantity, step);
    if (!math.both(step.guard, rises).isEmpty()) return std::nullopt;
    falls = falls || !math.both(step.guard, drops).isEmpty();
    Automaton keeps = math.both(step.guard, !drops);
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

class ArithmeticProver {
 public:
  ArithmeticProver(const ModelledGame& subject, std::int64_t mostWork, Deadline deadline)
      : math_(mostWork, deadline), model_(math_, subject), endless_(subject.text.endless) {
    for (const GameModel::Number& number : model_.numbers()) {
      sum_.factors[number.track] = 1;
    }
  }

  Proof prove(FormulaMeaning argument, const language::Expression& condition) {
    const Automaton claimed = model_.where(condition);
    proof_.coversStart = model_.includesStart();
    proof_.finding = argument == FormulaMeaning::Lost ? decideLost(claimed) : decideInvariant(claimed);
    return math_.hasGivenUp() ? Proof() : proof_;
  }

 private:
  // The positions that the two rules call lost, if the claim is right about those that can follow.
  Automaton lostByTheRules(const Automaton& claimed) {
    const Automaton decided = math_.either(model_.playing, math_.either(model_.lost, model_.won));
    Automaton notWon = claimed;
    if (!model_.positionsIn(!decided).isEmpty()) {
      // With draws, "not lost" does not mean won. Won positions are those with a move to a lost one.
      if (!model_.alternates()) math_.giveUp();
      notWon = !math_.either(model_.won, model_.leadsInto(claimed, {}));
    }
    const Automaton escapes = model_.leadsInto(notWon, !claimed);
    return math_.either(model_.lost, math_.both(model_.playing, !escapes));
  }

  ProverFinding decideLost(const Automaton& claimed) {
    if (const ProverFinding ending = proveEnding(); ending != ProverFinding::Proved) return ending;
    const Automaton broken = model_.positionsIn(math_.differ(claimed, lostByTheRules(claimed)));
    if (broken.isEmpty()) return ProverFinding::Proved;

    // A position that breaks the rules may itself be right. But one of them that no other can follow is not.
    proof_.isSmallest = everyMoveLowersSum();
    if (proof_.isSmallest) return refuteAt(broken);
    Automaton last = math_.both(broken, withConstantsOf(math_.lowest(broken, sum_)));
    for (const Quantity& quantity : proof_.quantities) {
      const Track value = math_.newVariable();
      const Automaton valued = math_.both(last, math_.equal(Term::of(value), quantity.term));
      last = math_.exists(value, math_.lowest(valued, Term::of(value)));
    }
    return refuteAt(last);
  }

  ProverFinding decideInvariant(const Automaton& claimed) {
    const Automaton safe = math_.either(claimed, model_.lost);
    const Automaton answered = math_.either(model_.won, model_.leadsInto(safe, model_.won));
    const Automaton escapes = math_.either(!model_.playing, model_.leadsInto(!answered, !safe));
    const Automaton broken = model_.positionsIn(math_.both(math_.both(claimed, !model_.lost), escapes));
    if (broken.isEmpty()) {
      const ProverFinding ending = proveEnding();
      return ending == ProverFinding::MayNotEnd && keeperWinsEndlessPlay(claimed) ? ProverFinding::Proved
                                                                                  : ending;
    }
    proof_.isSmallest = true;
    return refuteAt(broken);
  }

  // It does if the winner of endless play is never to move where the invariant is true.
  bool keeperWinsEndlessPlay(const Automaton& claimed) {
    if (endless_ == language::EndingKind::Draw) return false;
    const Integer winner = endless_ == language::EndingKind::FirstWins ? 1 : 2;
    const Automaton winnerMoves = math_.equal(Term::of(model_.player()), {winner});
    return model_.positionsIn(math_.both(math_.both(claimed, model_.playing), winnerMoves)).isEmpty();
  }

  ProverFinding proveEnding() {
    if (!model_.isClosed()) return ProverFinding::LeavesNaturals;
    std::optional<std::vector<Quantity>> quantities = whyItEnds(math_, model_);
    if (!quantities) return ProverFinding::MayNotEnd;
    proof_.quantities = std::move(*quantities);
    return ProverFinding::Proved;
  }

  [[nodiscard]] bool everyMoveLowersSum() const {
    if (proof_.quantities.empty()) return true;
    const Quantity& first = proof_.quantities.front();
    const auto changing = std::ranges::count(model_.numbers(), true, &GameModel::Number::changes);
    return proof_.quantities.size() == 1 && !first.rises && !first.isDifference &&
           std::ssize(first.term.factors) == changing;
  }

  // The positions of the same game as some member of the set.
  Automaton withConstantsOf(const Automaton& set) {
    Assignment member = set.example().value_or(Assignment());
    Automaton same = Automaton::constant(true);
    for (const GameModel::Number& number : model_.numbers()) {
      if (!number.changes)
        same = math_.both(same, math_.equal(Term::of(number.track), {member[number.track]}));
    }
    return same;
  }

  ProverFinding refuteAt(const Automaton& wrong) {
    Proof found = refutedAtLeast(math_, model_, wrong);
    proof_.player = found.player;
    proof_.at = std::move(found.at);
    return found.finding;
  }

  Arithmetic math_;
  GameModel model_;
  language::EndingKind endless_;
  Term sum_;
  Proof proof_;
};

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
    if (!level ||
        ((candidate.rises || candidate.isDifference) && !hasFloor(math, model, candidate.term, open)))
      return false;
    open = std::move(*level);
    found.push_back(candidate);
    return true;
  };
  while (!open.empty()) {
    if (math.hasGivenUp()) return std::nullopt;
    if (std::ranges::any_of(candidates, helps)) continue;
    const std::optional<Quantity> spread = spreadOf(math, model);
    if (!spread || !helps(*spread)) return std::nullopt;
  }
  return found;
}

Proof refutedAtLeast(Arithmetic& math, const GameModel& model, const Automaton& wrong) {
  Term sum;
  for (const GameModel::Number& number : model.numbers()) {
    sum.factors[number.track] = 1;
  }
  const Automaton least = math.lowest(wrong, sum);
  const Automaton forFirst = math.both(least, math.equal(Term::of(model.player()), {1}));
  // Among equals, the first in the order of a dictionary.
  Automaton first = forFirst.isEmpty() ? least : forFirst;
  for (const GameModel::Number& number : model.numbers()) {
    first = math.lowest(first, Term::of(number.track));
  }
  std::optional<Assignment> member = first.example();
  if (!member) return {};
  Proof proof{.finding = ProverFinding::Refuted, .player = forFirst.isEmpty() ? 2 : 1};
  for (const GameModel::Number& number : model.numbers()) {
    proof.at.push_back({number.name, (*member)[number.track], number.changes});
  }
  return proof;
}

Proof prove(const ModelledGame& subject, FormulaMeaning argument, const language::Expression& condition,
            std::int64_t mostWork, Deadline deadline) {
  return ArithmeticProver(subject, mostWork, deadline).prove(argument, condition);
}

}  // namespace vidlicka::automata
