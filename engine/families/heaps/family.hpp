#pragma once

#include <string>
#include <string_view>

#include "families/heaps/rules.hpp"
#include "game/family.hpp"
#include "link/link.hpp"

namespace vidlicka::heaps {

constexpr Key kHeaps{"heaps", KeyType::Numbers};
constexpr Key kTake{"take", KeyType::Numbers};
constexpr Key kSplit{"split", KeyType::Choice, KeyRole::Position, "none,any,unequal"};
constexpr Key kMove{"move", KeyType::Choice, KeyRole::Position, "one,any"};
constexpr Key kThing{"thing", KeyType::Text};

// All that a link says about a heap game.
struct HeapPosition {
  Numbers heaps;
  Terms terms;
  // What is taken, in the author's words; empty for matches.
  std::string thing;
};

Result<HeapPosition> readPosition(const Link& link);
Link writePosition(const HeapPosition& position);

// "take.2.3", "split.1.4" or "take.1.1_take.3.2"
std::string writeTurn(const HeapTurn& turn);
// A legal turn, or why the text is none.
Result<HeapTurn> readTurn(std::string_view text, const Numbers& heaps, const Terms& terms);

extern const Family kFamily;
std::shared_ptr<const Editor> editorOf(HeapPosition start);

}  // namespace vidlicka::heaps
