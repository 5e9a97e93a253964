#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "families/custom/rules.hpp"
#include "families/custom/structure.hpp"
#include "link/numbers.hpp"

// What the picture of an author's game is about.
namespace vidlicka::custom {

// A start value that is shown.
struct Subject {
  enum class Shape : std::uint8_t { Number, List, Pairs, Grid, Other };

  std::string name;
  // Among Names::declarations.
  int declaration = 0;
  Shape shape = Shape::Number;
  // Of a grid.
  int columns = 0;
  bool changes = false;
  bool changesShape = false;
  // At the start, or always for a constant.
  Numbers start;
};

using Subjects = std::vector<Subject>;
// For each subject, all the numbers in it.
using Contents = std::vector<Numbers>;
// The author's texts for some values.
using Symbols = std::map<Number, std::string>;

// One `for` of a move that goes over a subject.
struct Argument {
  int subject = 0;
  // From 0: the item's place, or the cell's place in the grid's numbers.
  int item = 0;
};

// What one legal move is made with, and what it does.
struct Change {
  const formula::MoveRule* rule;
  std::vector<Argument> arguments;
  Contents after;
};

Subjects subjectsOf(const CustomRules& rules, const std::vector<int>& declarations);
Contents contentsOf(const CustomRules& rules, const Subjects& subjects, const State& state);
std::vector<Argument> argumentsOf(const CustomRules& rules, const Subjects& subjects, const Move& move);
// The lowest and the highest of the subjects' numbers, over the first positions of the game. The first
// interval is of those at even places, counting through all the subjects, and the second of those at odd
// ones.
std::array<Interval, 2> extentsOf(const CustomRules& rules, const Subjects& subjects);

// All the subjects' numbers in one row.
Numbers joined(const Contents& contents);
// Where a subject starts in that row.
int offsetOf(const Contents& contents, int subject);
// The places at which two rows of one length differ.
std::vector<int> changedPlaces(const Numbers& before, const Numbers& after);

}  // namespace vidlicka::custom
