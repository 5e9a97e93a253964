#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "families/custom/rules.hpp"
#include "families/custom/structure.hpp"
#include "game/look.hpp"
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
struct MoveArgument {
  int subject = 0;
  // From 0: the item's place, or the cell's place in the grid's numbers.
  int item = 0;
};

// What one legal move is made with, and what it does.
struct MoveEffect {
  const language::MoveRule* rule;
  std::vector<MoveArgument> arguments;
  Contents after;
};

Subjects subjectsOf(const CustomRules& rules, const std::vector<int>& declarations);
Contents contentsOf(const CustomRules& rules, const Subjects& subjects, const State& state);
std::vector<MoveArgument> argumentsOf(const CustomRules& rules, const Subjects& subjects, const Move& move);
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

// One kind of `show`: how it draws its subjects, and where a move is tapped.
class Depiction {
 public:
  // `brief` is used unless another move has the same one and `full` tells them apart.
  struct Gestures {
    Gesture brief;
    Gesture full = brief;
  };

  explicit Depiction(Subjects subjects) : subjects_(std::move(subjects)) {}
  virtual ~Depiction() = default;

  [[nodiscard]] const Subjects& subjects() const { return subjects_; }

  // False for what it cannot draw, such as a heap of −3. The rest is asked only about what fits.
  [[nodiscard]] virtual bool fits(const Contents& now) const = 0;
  [[nodiscard]] virtual Scene draw(const Contents& now, const Symbols& symbols) const = 0;
  [[nodiscard]] virtual Gestures gestures(const Contents& now, const MoveEffect& change) const = 0;
  // For a picture whose places are the subjects' items, one after another: a number for each. Else nothing.
  [[nodiscard]] virtual Contents faces(const Contents& /*contents*/) const { return {}; }
  // On the picture of `now`: what has just happened, and what a move would do.
  virtual void showLast(Scene& /*scene*/, const Contents& /*before*/, const Contents& /*now*/) const {}
  virtual void showNext(Scene& /*scene*/, const Contents& /*now*/, const Contents& /*after*/) const {}

 private:
  Subjects subjects_;
};

using DepictionPtr = std::unique_ptr<const Depiction>;

// Each has a file of its own, and gives null for subjects of the wrong shape.
DepictionPtr depictHeaps(Subjects subjects);
DepictionPtr depictTrack(const CustomRules& rules, Subjects subjects);
DepictionPtr depictBar(Subjects subjects);
DepictionPtr depictCards(Subjects subjects, bool inRing);
DepictionPtr depictBoard(Subjects subjects);
DepictionPtr depictPiecesOnBoard(const CustomRules& rules, Subjects subjects);
DepictionPtr depictGraph(Subjects subjects);

// The first `show` of a text, or else a picture that suits its position. It may still be null.
DepictionPtr chooseDepiction(const CustomRules& rules);
// Cards for all that a move changes, which fit any position.
DepictionPtr plainDepiction(const CustomRules& rules);

// For pictures whose places are the subjects' items, one after another.
Depiction::Gestures gesturesOnItems(const Contents& now, const MoveEffect& change);
void markChangedItems(Scene& scene, const Contents& before, const Contents& now);
// Moves each token that has come from another place.
void letTokensArrive(Scene& scene, const std::vector<std::pair<Cell, Cell>>& steps);
// A counter for a subject, or for one of its items. It has a name only where there are others to tell it
// from.
Mark tokenOf(const Subjects& subjects, int subject, Cell cell, bool isAlone);

}  // namespace vidlicka::custom
