#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "families/custom/rules.hpp"
#include "proof/automata/proof.hpp"
#include "search/general_solver.hpp"

// An author's `invariant` is only a belief until it is proved.
namespace vidlicka::custom {

// For each of the text's invariants, with the constants as they are.
std::vector<automata::Proof> proveInvariants(const CustomRules& rules);
// For each one that is not used: its place in the text, and its counterexample or why there is no proof.
std::vector<Message> invariantFaults(const CustomRules& rules);
Message whyUnproved(automata::ProverFinding finding);

// Answers at any size where a proved invariant is true, or one move away. Elsewhere it searches.
class InvariantSolver final : public GeneralSolver {
 public:
  explicit InvariantSolver(const std::shared_ptr<const CustomRules>& rules)
      : GeneralSolver(rules), rules_(*rules), evaluator_(rules->source().program) {}

  Effort effort(const State& state) const override;
  Analysis solve(const State& state, const SearchLimits& limits) const override;

 protected:
  Verdict evaluate(const State& state, const SearchLimits& limits) const override;

 private:
  [[nodiscard]] bool isKnownLost(const State& state) const;
  [[nodiscard]] std::optional<Analysis> byInvariant(const State& state) const;

  const CustomRules& rules_;
  mutable language::Evaluator evaluator_;
  mutable std::optional<std::vector<automata::Proof>> proofs_;
};

}  // namespace vidlicka::custom
