#include "families/lines/strategy/rule.hpp"

#include <string>

#include "core/text.hpp"

namespace vidlicka::lines {

// In the order of `Rule`. They are also the last part of the labels' keys.
constexpr auto kRuleNames = std::to_array<std::string_view>({"win",
                                                             "safe",
                                                             "block",
                                                             "threat",
                                                             "fork",
                                                             "guard",
                                                             "centre",
                                                             "corner",
                                                             "edge",
                                                             "strongest",
                                                             "mirror",
                                                             "cornerAfterCentre",
                                                             "centreAfterOther",
                                                             "nearestFace",
                                                             "edgeBesideFace",
                                                             "forkingEdgeBesideFace",
                                                             "nearEdge",
                                                             "edgeWithinTwo",
                                                             "edgeClearOfMark",
                                                             "cornerBesideEdge"});
static_assert(kRuleNames.size() == static_cast<size_t>(Rule::CornerBesideEdge) + 1);

std::string_view nameOf(Rule rule) {
  return kRuleNames[static_cast<int>(rule)];
}

Message labelOf(Rule rule) {
  return Message("rule." + std::string(nameOf(rule)));
}

std::string_view nameOf(Goal goal) {
  return goal == Goal::Win ? "win" : "not-lose";
}

Result<Goal> parseGoal(std::string_view text) {
  const std::string name = replaceAll(lowerCase(trim(text)), " ", "-");
  for (const Goal goal : {Goal::Win, Goal::NotLose}) {
    if (nameOf(goal) == name) return goal;
  }
  return failure(Message("error.unknownGoal").with("value", excerpt(text)));
}

}  // namespace vidlicka::lines
