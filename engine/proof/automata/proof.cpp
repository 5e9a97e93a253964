#include "proof/automata/proof.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace vidlicka::automata {
namespace {

class Prover {
 public:
  Prover(const Subject& subject, std::int64_t mostWork) : math_(mostWork), model_(math_, subject) {
    for (const GameModel::Number& number : model_.numbers()) {
      sum_.factors[number.track] = 1;
    }
  }

  Proof prove(Argument argument, const formula::Expression& condition) {
    const Automaton claimed = model_.where(condition);
    proof_.coversStart = model_.includesStart();
    proof_.finding = argument == Argument::Lost ? decideLost(claimed) : decideInvariant(claimed);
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

  Finding decideLost(const Automaton& claimed) {
    if (const Finding ending = proveEnding(); ending != Finding::Proved) return ending;
    const Automaton broken = model_.positionsIn(math_.differ(claimed, lostByTheRules(claimed)));
    if (broken.isEmpty()) return Finding::Proved;

    // A position that breaks the rules may itself be right. But one of them that no other can follow is not.
    Automaton last = math_.lowest(broken, sum_);
    proof_.isSmallest = everyMoveLowersSum();
    if (!proof_.isSmallest) {
      last = math_.both(broken, withConstantsOf(last));
      for (const Quantity& quantity : proof_.quantities) {
        last = math_.lowest(last, quantity.term);
      }
      last = math_.lowest(last, sum_);
    }
    return refuteAt(last);
  }

  Finding decideInvariant(const Automaton& claimed) {
    const Automaton safe = math_.either(claimed, model_.lost);
    const Automaton answered = math_.either(model_.won, model_.leadsInto(safe, model_.won));
    const Automaton escapes = math_.either(!model_.playing, model_.leadsInto(!answered, !safe));
    const Automaton broken = model_.positionsIn(math_.both(math_.both(claimed, !model_.lost), escapes));
    if (broken.isEmpty()) return proveEnding();
    proof_.isSmallest = true;
    return refuteAt(math_.lowest(broken, sum_));
  }

  Finding proveEnding() {
    if (!model_.isClosed()) return Finding::LeavesNaturals;
    std::optional<std::vector<Quantity>> quantities = whyItEnds(math_, model_);
    if (!quantities) return Finding::MayNotEnd;
    proof_.quantities = std::move(*quantities);
    return Finding::Proved;
  }

  [[nodiscard]] bool everyMoveLowersSum() const {
    if (proof_.quantities.empty()) return true;
    const Quantity& first = proof_.quantities.front();
    const auto changing = std::ranges::count(model_.numbers(), true, &GameModel::Number::changes);
    return proof_.quantities.size() == 1 && !first.rises && std::ssize(first.term.factors) == changing;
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

  Finding refuteAt(const Automaton& wrong) {
    const Automaton forFirst = math_.both(wrong, math_.equal(Term::of(model_.player()), {1}));
    proof_.player = forFirst.isEmpty() ? 2 : 1;
    // Among equals, the first in the order of a dictionary.
    Automaton first = forFirst.isEmpty() ? wrong : forFirst;
    for (const GameModel::Number& number : model_.numbers()) {
      first = math_.lowest(first, Term::of(number.track));
    }
    std::optional<Assignment> member = first.example();
    if (!member) return Finding::BeyondArithmetic;
    for (const GameModel::Number& number : model_.numbers()) {
      proof_.at.push_back({number.name, (*member)[number.track], number.changes});
    }
    return Finding::Refuted;
  }

  Arithmetic math_;
  GameModel model_;
  Term sum_;
  Proof proof_;
};

}  // namespace

Proof prove(const Subject& subject, Argument argument, const formula::Expression& condition,
            std::int64_t mostWork) {
  return Prover(subject, mostWork).prove(argument, condition);
}

}  // namespace vidlicka::automata
