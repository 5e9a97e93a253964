#pragma once

#include <cstdint>

// A rule text comes from a stranger's link, so everything that it can ask for is bounded.
namespace vidlicka::language {

constexpr int kMostCharacters = 20'000;
constexpr int kMostNesting = 50;
// A long sum makes a tall tree without any nesting. This keeps every walk of a tree within the stack.
constexpr int kMostHeight = 300;
// The same with the helpers that an expression calls written out.
constexpr int kMostExpandedHeight = 600;
// Lists within lists.
constexpr int kMostListDepth = 8;
constexpr int kMostStoredItems = 10'000;
// In all the start values together, and in one position.
constexpr int kMostStoredNumbers = 200'000;
constexpr int kMostLettersInWord = 40;
constexpr int kMostHelpers = 200;
constexpr int kMostMoves = 100'000;
// Instructions and list items, for one position or for all the start values.
constexpr std::int64_t kMostWork = 20'000'000;
// For each number of a position that a move leads to. It bounds the memory of a list of all moves.
constexpr int kWorkPerStoredNumber = 4;
// The items of the lists that are made on the way.
constexpr int kMostScratchItems = 2'000'000;
// The nodes that checking or compiling may visit.
constexpr int kMostCompileSteps = 200'000;

}  // namespace vidlicka::language
