#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "proof/report.hpp"

namespace vidlicka::lines {

// A way to pick some of the free cells; docs/notation.md defines each. The checker relies on two things:
// a rule treats all rotations and reflections of a board alike, and only `Mirror` remembers a move.
enum class Rule : std::uint8_t {
  Win,
  Safe,
  Block,
  Threat,
  Fork,
  Guard,
  Centre,
  Corner,
  Edge,
  Strongest,
  Mirror,
  // The rest are steps of the recipes, and have no name in a list.
  CornerAfterCentre,
  CentreAfterOther,
  NearestFace,
  EdgeBesideFace,
  ForkingEdgeBesideFace,
  NearEdge,
  EdgeWithinTwo,
  EdgeClearOfMark,
  CornerBesideEdge,
};

// What a student builds a list from.
constexpr std::array kListRules{Rule::Win,  Rule::Safe,      Rule::Block,  Rule::Threat,
                                Rule::Fork, Rule::Guard,     Rule::Centre, Rule::Corner,
                                Rule::Edge, Rule::Strongest, Rule::Mirror};

// "win", as in a link. For one of `kListRules`.
std::string_view nameOf(Rule rule);
// "Complete your own line". For any rule.
Message labelOf(Rule rule);

// "win" or "not-lose".
std::string_view nameOf(Goal goal);
Result<Goal> parseGoal(std::string_view text);

}  // namespace vidlicka::lines
