#pragma once

#include <string_view>
#include <vector>

#include "drafting/manuscript.hpp"
#include "proof/formula/cases.hpp"
#include "proof/written/script.hpp"

// Conditions and moves as a printed solution says them.
namespace vidlicka::drafting {

// For `inVoice`: what a screen says to a student, as a solution says it to its reader.
constexpr std::string_view kDraftVoice = "draft";

// The operands of a run of `or`, or the condition itself.
std::vector<const language::Expression*> alternativesOf(const language::Expression& condition);
// As the read-back, but a comparison stays in signs. Both of these are for `Notation::mathIn`.
Message printedCondition(const language::Expression& condition);
Message stepInDraft(const proof::GeneralStep& step, bool isOneHeap);
// Cases with the same step become one, where that is still short to say.
std::vector<proof::ProofByCases::Case> joinedCases(const proof::ProofByCases& proof);
// What one line of a written strategy plays. Empty if it has no words.
Message lineMoveWords(const Game& game, const written::Dialect& dialect, const written::ScriptLine& line,
                      const Notation& notation);

}  // namespace vidlicka::drafting
