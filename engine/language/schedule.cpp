#include "language/schedule.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace vidlicka::language {

std::vector<ClauseStep> stepsInOrder(const std::vector<Clause>& clauses) {
  std::vector<ClauseStep> steps;
  for (const Clause& clause : clauses) {
    if (clause.kind != ClauseKind::If) {
      steps.push_back({&clause});
      continue;
    }
    for (const Expression* conjunct : conjunctsOf(clause.value)) {
      steps.push_back({&clause, conjunct});
    }
  }
  return steps;
}

std::vector<ClauseStep> stepsWithEarlyTests(const std::vector<Clause>& clauses) {
  const std::vector<ClauseStep> written = stepsInOrder(clauses);
  const auto count = static_cast<int>(written.size());
  std::map<std::string_view, int> givenAt;
  std::vector<int> loops;
  std::vector<std::vector<int>> testsBefore(count);
  for (int index = 0; index < count; ++index) {
    const ClauseStep& step = written[index];
    for (const Name& name : step.clause->names) {
      givenAt[name.id] = index;
    }
    if (step.clause->kind == ClauseKind::For) loops.push_back(index);
    if (!step.condition || loops.empty()) continue;
    int needed = -1;
    contains(*step.condition, [&](const Expression& part) {
      const auto given = part.kind == ExpressionKind::Name ? givenAt.find(part.name.id) : givenAt.end();
      if (given != givenAt.end()) needed = std::max(needed, given->second);
      return needed >= loops.back();
    });
    const auto loop = std::ranges::upper_bound(loops, needed);
    if (loop != loops.end()) testsBefore[*loop].push_back(index);
  }

  std::vector<ClauseStep> steps;
  std::vector<int> earlyStep(count, -1);
  for (int index = 0; index < count; ++index) {
    for (const int test : testsBefore[index]) {
      earlyStep[test] = static_cast<int>(steps.size());
      steps.push_back(written[test]);
    }
    if (earlyStep[index] >= 0) steps[earlyStep[index]].original = static_cast<int>(steps.size());
    steps.push_back(written[index]);
  }
  return steps;
}

}  // namespace vidlicka::language
