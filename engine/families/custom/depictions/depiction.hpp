#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "families/custom/depictions/subject.hpp"
#include "game/look.hpp"

// A picture is one ground, such as a board, and any parts on it or beside it, such as tokens or points.
namespace vidlicka::custom {

// What one move is made with, and what it does.
struct MoveEffect {
  const language::MoveRule* rule;
  std::vector<MoveArgument> arguments;
  Contents before;
  Contents after;
  // Only for a move of the past.
  Player mover = Player::First;
};

// The moves that have been made, the latest first.
using Past = std::vector<MoveEffect>;

// `brief` is used unless another move has the same one and `full` tells them apart.
struct Gestures {
  Gesture brief;
  Gesture full = brief;
};

// How the rules name a ground's places: by a number, or by a row and a column.
struct Atlas {
  // The numbers in one address; 0 where nothing can stand.
  size_t width = 0;
  Interval columns;
  Interval rows{1, 1};
  bool isBoard = false;
  // Of a graph, in place of `columns`.
  Numbers nodes;

  [[nodiscard]] Board board() const;
  [[nodiscard]] std::optional<Cell> cellOf(std::span<const Number> address) const;
  // Between the squares of two addresses in a row.
  [[nodiscard]] std::optional<Cell> sideOf(std::span<const Number> addresses) const;

  bool operator==(const Atlas&) const = default;
};

// A ground: how it draws its subjects, and where a move is tapped.
class Depiction {
 public:
  explicit Depiction(Subjects subjects) : subjects_(std::move(subjects)) {}
  virtual ~Depiction() = default;

  [[nodiscard]] const Subjects& subjects() const { return subjects_; }

  // False for what it cannot draw, such as a heap of −3. The rest is asked only about what fits.
  [[nodiscard]] virtual bool fits(const Contents& now) const = 0;
  [[nodiscard]] virtual Scene draw(const Contents& now, const Symbols& symbols) const = 0;
  [[nodiscard]] virtual Atlas atlas(const Contents& /*now*/) const { return {}; }
  [[nodiscard]] virtual Gestures gestures(const MoveEffect& /*move*/) const { return {}; }
  // For a picture whose places are the subjects' items, one after another: a number for each. Else nothing.
  [[nodiscard]] virtual Contents faces(const Contents& /*contents*/) const { return {}; }
  // What has happened. By default it tints the faces that the last two moves have changed.
  virtual void showPast(Scene& scene, const Past& past, const Symbols& symbols) const;
  // What a move would do, beyond the marks and the texts that it changes.
  virtual void showNext(Scene& /*scene*/, const MoveEffect& /*move*/) const {}

 private:
  Subjects subjects_;
};

using DepictionPtr = std::unique_ptr<const Depiction>;

// Each has a file of its own, and gives null for subjects of the wrong shape.
DepictionPtr depictHeaps(Subjects subjects);
DepictionPtr depictTrack(const CustomRules& rules, Subjects counters);
DepictionPtr depictBar(Subjects subjects);
DepictionPtr depictCards(Subjects subjects);
DepictionPtr depictExpression(const CustomRules& rules, Subjects subjects);
DepictionPtr depictBoard(Subject squares);
DepictionPtr depictBoardFor(const CustomRules& rules, Subjects counters);
// The nodes, from those of the subjects that are nodes, edges, arrows or a `graph`'s lists.
DepictionPtr depictGraph(Subjects subjects);
// What a subject of `show … as graph` is: Edges, Tokens, or Graph for a list with an item for each node.
PictureKind roleInGraph(const Subject& subject, const Subjects& all);

// What a picture needs besides its subjects.
struct Cast {
  // For each `show`.
  std::vector<Symbols> symbols;
  std::array<Message, 2> players;
  // Nobody, in a finished game.
  std::optional<Player> toMove;
  // The rules speak of matches.
  bool hasMatches = false;
  // Each player's, if they are to be drawn as points.
  Numbers gains;

  [[nodiscard]] Symbols symbolsOf(std::span<const Subject> subjects) const;
};

// All the subjects of one kind that is no ground.
class Part {
 public:
  explicit Part(Subjects subjects) : subjects_(std::move(subjects)) {}
  virtual ~Part() = default;

  [[nodiscard]] const Subjects& subjects() const { return subjects_; }
  [[nodiscard]] PictureKind kind() const { return subjects_.front().kind; }

  // Why it cannot be drawn on this ground from the start, if it cannot.
  [[nodiscard]] virtual Message faultOn(const Atlas& atlas) const = 0;
  virtual void draw(Scene& scene, const Atlas& atlas, const Contents& now, const Cast& cast) const = 0;
  [[nodiscard]] virtual Gestures gestures(const Atlas& /*atlas*/, const MoveEffect& /*move*/) const {
    return {};
  }
  virtual void showPast(Scene& /*scene*/, const Atlas& /*atlas*/, const Past& /*past*/) const {}

 private:
  Subjects subjects_;
};

using PartPtr = std::unique_ptr<const Part>;

// Of `show … as number`.
constexpr size_t kMostReadouts = 4;

PartPtr depictPart(Subjects subjects);
// Each player's, as the first readouts.
void drawPoints(Scene& scene, const Numbers& points, const Subject& writer, const Cast& cast);

// For pictures whose places are items in a row.

// The places at which two rows of one length differ.
std::vector<int> changedPlaces(const Numbers& before, const Numbers& after);
// The items that the move's `for` names go over.
std::vector<Cell> itemsNamedBy(const MoveEffect& move);
// Empty unless the move does nothing but take items out of the row.
std::vector<Cell> itemsRemovedBy(const MoveEffect& move);
// For each item after a move, the one before it that it is, or is a part of. A new one has −1.
std::vector<int> originsOfItems(const MoveEffect& move);
Gestures gesturesOnItems(const MoveEffect& move);
// The items that the last two moves have changed or added. `rowOf` gives a number for each item.
std::map<int, Recency> recentItems(const Past& past, const std::function<Numbers(const Contents&)>& rowOf);

}  // namespace vidlicka::custom
