#include "proof/formula/case_prover.hpp"

#include <algorithm>
#include <map>

namespace vidlicka::proof {

using automata::Automaton;
using automata::GameModel;
using automata::Term;

CaseProver::CaseProver(const Game& game, const Sizes& sizes, FormulaMeaning argument,
                       const FormulaClaim& claim, Scope scope)
    : game_(game),
      sizes_(sizes),
      argument_(argument),
      subject_(sizes.modelled(scope == Scope::AllSizes)),
      model_(math_, subject_),
      claimed_(model_.where(sizes.translated(claim))) {}

Automaton CaseProver::where(const std::string& condition) {
  const Result<FormulaClaim> claim = FormulaClaim::read(game_, condition);
  if (!claim) math_.giveUp();
  return claim ? model_.where(sizes_.translated(*claim)) : Automaton();
}

Term CaseProver::termOf(const std::string& name) {
  const auto number = std::ranges::find(model_.numbers(), name, &GameModel::Number::name);
  if (number != model_.numbers().end()) return Term::of(number->track);
  math_.giveUp();
  return {};
}

Automaton CaseProver::reaching(const Automaton& set) {
  const Automaton unfinished = math_.both(set, model_.playing);
  if (argument_ == FormulaMeaning::Lost) return model_.positionsIn(math_.both(unfinished, !claimed_));
  return model_.positionsIn(math_.both(claimed_, model_.leadsInto(unfinished, {})));
}

bool CaseProver::hasSoundEndings() {
  const Automaton isOver = !model_.playing;
  const Automaton notWon = math_.both(isOver, !model_.won);
  Automaton wrong = math_.either(math_.both(isOver, !model_.lost), model_.leadsInto(notWon, {}));
  wrong = math_.both(wrong, claimed_);
  if (argument_ == FormulaMeaning::Lost) {
    wrong = math_.either(wrong, math_.both(notWon, !claimed_));
    wrong = math_.either(wrong, math_.both(claimed_, model_.leadsInto(claimed_, {})));
  }
  return model_.alternates() && model_.includesStart() && model_.isClosed() &&
         model_.positionsIn(wrong).isEmpty();
}

bool CaseProver::coversHeld(const std::string& condition) {
  return model_.positionsIn(math_.both(math_.both(claimed_, model_.playing), !where(condition))).isEmpty();
}

bool CaseProver::coversAnswers(const std::string& condition) {
  return reaching(!where(condition)).isEmpty();
}

bool CaseProver::holds(const ProofByCases::Departure& departure) {
  const Automaton strays = model_.leadsInto(!where(departure.to), {});
  return model_.positionsIn(math_.both(where(departure.from), strays)).isEmpty();
}

Message CaseProver::flawOf(const std::string& condition, const GeneralStep& step,
                           const std::vector<std::string>& watched) {
  std::map<std::string, Term> targets;
  for (const std::string& name : watched) {
    targets[name] = termOf(name);
  }
  for (const NumberChange& change : step) {
    targets[change.name] = math_.sum({change.offset}, change.source.empty() ? Term() : termOf(change.source));
  }
  const Automaton unsafe = !math_.either(claimed_, model_.lost);
  Automaton isPossible;
  Automaton mayMiss;
  for (const GameModel::Step& moves : model_.steps()) {
    Automaton fits = moves.guard;
    for (const auto& [name, target] : targets) {
      if (hasGivenUp()) return {};
      const auto after = moves.after.find(termOf(name).factors.begin()->first);
      fits = math_.both(fits, math_.equal(after != moves.after.end() ? after->second : termOf(name), target));
    }
    isPossible = math_.either(isPossible, math_.exists(moves.chosen, fits));
    const Automaton misses = math_.both(fits, math_.substituted(unsafe, moves.after));
    mayMiss = math_.either(mayMiss, math_.exists(moves.chosen, misses));
  }
  const Automaton fails = reaching(math_.both(where(condition), math_.either(!isPossible, mayMiss)));
  if (fails.isEmpty()) return {};
  automata::Assignment example = fails.example().value_or(automata::Assignment());
  std::vector<Variable> at;
  at.reserve(model_.numbers().size());
  for (const GameModel::Number& number : model_.numbers()) {
    at.push_back({number.name, {example[number.track]}});
  }
  return Message(argument_ == FormulaMeaning::Lost ? "cases.fails" : "cases.failsAfter")
      .with("at", wordsOf(at));
}

}  // namespace vidlicka::proof
