#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include "families/custom/source.hpp"
#include "rules/rules.hpp"

// What can be told about a game from its text alone.
namespace vidlicka::custom {

// What the names of a move's `for` range over.
enum class Domain : std::uint8_t {
  // `1..n`
  Range,
  // `places(xs)`
  Places,
  // `cells(g)`
  Cells,
  // One of the position's lists, directly. The move is written with the item's place.
  PositionList,
  // Any other list.
  Values,
};

struct MoveParameter {
  const language::Clause* clause;
  Domain domain;
  // The start value whose places, cells or items these are, among Names::declarations; or else -1.
  int list = -1;
};

// One for each `for` of the move, in order.
std::vector<MoveParameter> parametersOf(const language::MoveRule& move, const Source& source);

// For each list that changes its shape, whether the order of its items makes no difference to the game.
std::vector<bool> unorderedLists(const Source& source);

// Whether anything that decides the game passes the test, but for the clauses that are excused.
bool rulesReach(const language::RuleText& text, const std::function<bool(const language::Expression&)>& test,
                const std::set<const language::Clause*>& excused = {});

// What an ending is worth to the player to move.
Value valueOf(language::EndingKind kind, Player toMove);

Traits traitsOf(const Source& source);

// Whether the text itself shows that every game ends: each move uses up something that cannot last, such as a
// number that falls to a bound, or the empty squares of a board. False only means that no proof was found.
bool alwaysEnds(const Source& source);

}  // namespace vidlicka::custom
