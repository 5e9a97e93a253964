#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "families/custom/rules.hpp"
#include "link/numbers.hpp"
#include "scene/scene.hpp"

// What the picture of an author's game is about.
namespace vidlicka::custom {

using language::PictureKind;

// The work that the formulas of one picture may take. It is drawn on the page's thread.
constexpr std::int64_t kMostPictureSteps = 20'000'000;

// The author's texts for some values.
using Symbols = std::map<Number, std::string>;

// The options of one `show`. Each list speaks of its first, second… heap or token, or else of the values 1,
// 2… on its places. A list of one speaks of them all.
struct Style {
  std::vector<language::LocalTexts> names;
  std::vector<std::string> signs;
  std::vector<Tone> colours;
  std::vector<Player> owners;
  std::string goal;
  std::optional<Number> goalNumber;
  std::optional<Interval> over;
  // A row and a column for each node.
  Numbers at;

  [[nodiscard]] std::optional<Message> nameOf(Number nth) const;
  // As it is first written, for where there is no reader's language to ask.
  [[nodiscard]] std::optional<std::string> spellingOf(Number nth) const;
  [[nodiscard]] std::optional<std::string> signOf(Number nth) const;
  [[nodiscard]] std::optional<Player> ownerOf(Number nth) const;
  // Its colour, or else its owner's.
  [[nodiscard]] Tone toneOf(Number nth) const;
};

// A start value or a formula that is shown.
struct Subject {
  enum class Shape : std::uint8_t { Number, List, Pairs, Grid, Other };

  // A formula has no name, and a query in place of a number among Names::declarations.
  std::string name;
  int declaration = -1;
  int query = -1;
  // The start values that the formula reads.
  std::set<int> reads;
  Shape shape = Shape::Number;
  // Of a grid.
  int columns = 0;
  bool changes = false;
  bool changesShape = false;
  // At the start, or always for a constant.
  Numbers start;
  // What its numbers stand for, if they are words.
  std::span<const std::string> words;

  PictureKind kind = PictureKind::Cards;
  // Among RuleText::shows, and among the values of that line. A guessed picture has no `show`.
  int show = -1;
  int order = 0;
  bool isAlone = true;
  bool hasSymbols = false;
  std::shared_ptr<const Style> style = std::make_shared<Style>();

  // Which of its line's things an item is, from 1.
  [[nodiscard]] Number nth(size_t item) const { return 1 + (isAlone ? static_cast<Number>(item) : order); }
  // The word or the number.
  [[nodiscard]] std::string textOf(Number value) const;
  // The author's text for a value, or its word. A plain number has none.
  [[nodiscard]] std::optional<std::string> symbolOf(Number value, const Symbols& symbols) const;
  // What stands on a place that has this value. There is nothing for 0.
  [[nodiscard]] std::optional<Mark> markOf(Number value, const Symbols& symbols, Cell cell) const;
};

using Subjects = std::vector<Subject>;
// For each subject, all the numbers in it.
using Contents = std::vector<Numbers>;

// One `for` of a move that goes over a subject.
struct MoveArgument {
  int subject = 0;
  // From 0: the item's place, or the cell's place in the grid's numbers.
  int item = 0;
};

Subjects subjectsOf(const CustomRules& rules, const std::vector<int>& declarations);
// Those of one `show`, or why its values or its options cannot be read.
Result<Subjects> subjectsOfShow(const CustomRules& rules, int show);
// Whether one of them is this start value, or has a formula that reads it.
bool isReadBy(const Subjects& subjects, int declaration);
// It fails where a formula does.
Result<Contents> contentsOf(const CustomRules& rules, const Subjects& subjects, const State& state);
std::vector<MoveArgument> argumentsOf(const CustomRules& rules, const Subjects& subjects, const Move& move);
// The lowest and the highest of the subjects' numbers, over the first positions of the game. The first
// interval is of those at even places, counting through all the subjects, and the second of those at odd
// ones.
std::array<Interval, 2> extentsOf(const CustomRules& rules, const Subjects& subjects);

// All the subjects' numbers in one row.
Numbers joined(const Contents& contents);
Contents startOf(const Subjects& subjects);
// Where a subject starts in that row.
int offsetOf(const Contents& contents, int subject);

// "red"
std::optional<Tone> paintNamed(std::string_view name);
Tone toneOfPlayer(Player player);
// On a player's token, so that colour is not all that tells it.
std::string signOfPlayer(Player player);
// Whether an author's text for a value means that nothing is written there yet.
bool standsForBlank(std::string_view text);

}  // namespace vidlicka::custom
