#pragma once

#include <string>
#include <vector>

#include "play/widget.hpp"
#include "proof/formula/cases.hpp"

// Why a right formula is right. The student chooses a step for each case, and those are saved as
// "n mod 3 = 1: n = n - 1; n mod 3 = 2: n = n - 2".
namespace vidlicka::formula {

// "I take 2", or "I lower a by 1, I change b to a"
Message stepWords(const proof::GeneralStep& step, bool isOneHeap);

// Marks the saved steps. It gives the report the cases, and either the whole proof or what is still wrong.
// Unless the reason `isRequired`, a student who has not begun it lacks nothing.
void addReason(proof::Report& report, const proof::ProofByCases& proof, proof::FormulaMeaning argument,
               const std::string& formula, const std::string& saved, bool isRequired);

// A menu for each case. Many are shown a few at a time, from `firstShown`, which their tabs change.
Widget caseMenus(const std::vector<proof::OpenCase>& cases, const std::string& saved, size_t& firstShown,
                 const Widget::Handler& save);

}  // namespace vidlicka::formula
