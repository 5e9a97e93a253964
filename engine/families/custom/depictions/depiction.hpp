#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "families/custom/depictions/subject.hpp"
#include "game/look.hpp"

namespace vidlicka::custom {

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
  [[nodiscard]] virtual Gestures gestures(const Contents& now, const Change& change) const = 0;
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
Depiction::Gestures gesturesOnItems(const Contents& now, const Change& change);
void markChangedItems(Scene& scene, const Contents& before, const Contents& now);
// Moves each token that has come from another place.
void letTokensArrive(Scene& scene, const std::vector<std::pair<Cell, Cell>>& steps);
// A counter for a subject, or for one of its items. It has a name only where there are others to tell it
// from.
Mark tokenOf(const Subjects& subjects, int subject, Cell cell, bool isAlone);

}  // namespace vidlicka::custom
