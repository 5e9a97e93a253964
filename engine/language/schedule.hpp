#pragma once

#include <vector>

#include "language/syntax.hpp"

namespace vidlicka::language {

// One thing to do while going through clauses: a `for`, a `let`, or a test of one operand of an `and`.
struct ClauseStep {
  const Clause* clause;
  // Only for a test.
  const Expression* condition = nullptr;
  // For a test that is tried early, the step where it stands in the text. An early test must not fail the
  // game, since the loop that it has left might be empty, or another test might have guarded it.
  int original = -1;

  [[nodiscard]] bool isEarly() const { return original >= 0; }
};

// The clauses in their own order.
std::vector<ClauseStep> stepsInOrder(const std::vector<Clause>& clauses);
// Each test also goes before the first `for` that it does not need.
std::vector<ClauseStep> stepsWithEarlyTests(const std::vector<Clause>& clauses);

}  // namespace vidlicka::language
