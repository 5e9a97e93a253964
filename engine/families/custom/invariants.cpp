#include "families/custom/invariants.hpp"

#include <cstdint>
#include <string>
#include <utility>

#include "core/text.hpp"

namespace vidlicka::custom {
namespace {

using automata::Proof;
using automata::ProverFinding;

// For all the invariants of a text together. They are proved on the page's thread.
constexpr std::int64_t kMostInvariantWork = 20'000'000;

bool isUsable(const Proof& proof) {
  return proof.finding == ProverFinding::Proved && proof.coversStart;
}

Message faultOf(const Proof& proof) {
  if (proof.finding == ProverFinding::Proved) return "invariant.author.missesStart";
  if (proof.finding != ProverFinding::Refuted)
    return Message::sentences({"invariant.author.unproved", whyUnproved(proof.finding)});
  std::vector<std::string> numbers;
  numbers.reserve(proof.at.size() + 1);
  for (const Proof::Named& number : proof.at) {
    numbers.push_back(number.name + " = " + std::to_string(number.value));
  }
  if (proof.player == 2) numbers.emplace_back("player = 2");
  return Message("invariant.author.wrong").with("at", join(numbers, ", "));
}

std::vector<Message> faultsOf(const Source& source, const std::vector<Proof>& proofs) {
  std::vector<Message> faults;
  for (size_t index = 0; index < proofs.size(); ++index) {
    if (isUsable(proofs[index])) continue;
    faults.push_back(faultOf(proofs[index]).at(source.text.invariants[index].at));
  }
  return faults;
}

}  // namespace

std::vector<Proof> proveInvariants(const CustomRules& rules) {
  const Source& source = rules.source();
  const std::vector<language::Expression>& invariants = source.text.invariants;
  std::vector<Proof> proofs;
  if (invariants.empty()) return proofs;
  const automata::ModelledGame subject{source.text, source.names, rules.values(rules.start())};
  proofs.reserve(invariants.size());
  for (const language::Expression& invariant : invariants) {
    proofs.push_back(automata::prove(subject, automata::FormulaMeaning::Invariant, invariant,
                                     kMostInvariantWork / std::ssize(invariants)));
  }
  return proofs;
}

std::vector<Message> invariantFaults(const CustomRules& rules) {
  return faultsOf(rules.source(), proveInvariants(rules));
}

Message whyUnproved(ProverFinding finding) {
  if (finding == ProverFinding::LeavesNaturals) return "claim.unproved.negative";
  return finding == ProverFinding::MayNotEnd ? "claim.unproved.ending" : "claim.unproved.arithmetic";
}

bool InvariantSolver::isKnownLost(const State& state) const {
  if (!proofs_) proofs_ = proveInvariants(rules_);
  for (int index = 0; index < std::ssize(*proofs_); ++index) {
    if (!isUsable((*proofs_)[index])) continue;
    evaluator_.load(state.numbers, state.toMove == Player::First ? 1 : 2);
    const bool isTrue = evaluator_.number(rules_.source().firstInvariantQuery + index) != 0;
    if (isTrue && !evaluator_.failed()) return true;
  }
  return false;
}

// The proof includes that every game ends, or that the keeper wins one that does not. So any move that keeps
// the value will do.
std::optional<Analysis> InvariantSolver::byInvariant(const State& state) const {
  if (isKnownLost(state)) return Analysis{{Value::Loss}};
  std::optional<Analysis> found;
  const Result<void> listed = rules_.successors(state, [&](const Move& move, const State& next) {
    const Outcome outcome = rules_.outcome(next).value_or(Value::Unknown);
    if (outcome && verdictOfMove(state, next, {*outcome}).value == Value::Win) {
      found = {{Value::Win, 1}, move};
      return false;
    }
    if (!found && !outcome && next.toMove != state.toMove && isKnownLost(next)) found = {{Value::Win}, move};
    return true;
  });
  return listed ? found : std::nullopt;
}

Effort InvariantSolver::effort(const State& state) const {
  const Effort searching = GeneralSolver::effort(state);
  return searching == Effort::Hard && byInvariant(state) ? Effort::Quick : searching;
}

Analysis InvariantSolver::solve(const State& state, const SearchLimits& limits) const {
  // A small game gets exact lengths.
  constexpr int kMovesOfSmallGame = 100'000;
  if (std::optional<Analysis> exact = solveIfSmall(state, kMovesOfSmallGame)) return std::move(*exact);
  if (std::optional<Analysis> known = byInvariant(state))
    return known->best ? *known : withGuess(state, *known);
  Analysis searched = GeneralSolver::solve(state, limits);
  if (searched.verdict.value == Value::Unknown) {
    std::vector<Message> obstacles = faultsOf(rules_.source(), *proofs_);
    if (!searched.obstacle.empty()) obstacles.push_back(searched.obstacle);
    if (!obstacles.empty()) searched.obstacle = Message::sentences(obstacles);
  }
  return searched;
}

Verdict InvariantSolver::evaluate(const State& state, const SearchLimits& limits) const {
  const std::optional<Analysis> known = isInWholeGraph(state) ? std::nullopt : byInvariant(state);
  return known ? known->verdict : GeneralSolver::evaluate(state, limits);
}

}  // namespace vidlicka::custom
