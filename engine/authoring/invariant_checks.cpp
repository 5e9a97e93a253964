#include "authoring/invariant_checks.hpp"

#include <algorithm>
#include <utility>

#include "families/custom/family.hpp"
#include "language/printer.hpp"
#include "proof/check.hpp"

namespace vidlicka::authoring {

InvariantChecks::InvariantChecks(GamePtr game)
    : game_(std::move(game)), checks_(custom::rulesOf(*game_)->source().text.invariants.size()) {}

void InvariantChecks::run(const std::function<SearchLimits()>& nextTurn) {
  using arguments::Standing;
  for (size_t index = 0; index < checks_.size(); ++index) {
    if (checks_[index].isSettled) continue;
    const formula::Expression& invariant = custom::rulesOf(*game_)->source().text.invariants[index];
    const Result<arguments::Report> report =
        arguments::check(game_, arguments::Argument::Invariant, formula::print(invariant),
                         arguments::Reach::ThisGame, nextTurn());
    Check check{.isSettled = !report || report->standing != Standing::Checked,
                .fails = !report || report->standing == Standing::Wrong};
    if (!report) {
      check.words = report.error();
    } else {
      check.words = check.fails ? Message::sentences(report->lines()) : report->verdict;
    }
    check.words = atLine(invariant.at, check.words);
    checks_[index] = std::move(check);
  }
}

bool InvariantChecks::areSettled() const {
  return std::ranges::all_of(checks_, &Check::isSettled);
}

void InvariantChecks::addTo(Diagnosis& diagnosis) const {
  for (const Check& check : checks_) {
    if (!check.words.empty()) (check.fails ? diagnosis.warnings : diagnosis.remarks).push_back(check.words);
  }
}

}  // namespace vidlicka::authoring
