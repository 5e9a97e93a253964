#pragma once

#include <optional>
#include <vector>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {

// A ground and its parts, drawn and touched as one. Its subjects are the ground's, and then each part's.
class Composition {
 public:
  // All of a text's `show`s that can be drawn, or else a picture that suits its position.
  static Composition chosenFor(const CustomRules& rules);
  // Cards for all that a move changes, which fit any position.
  static Composition plainFor(const CustomRules& rules);

  // Why the first `show` that is left out cannot be drawn, with its line.
  [[nodiscard]] const Message& fault() const { return fault_; }
  [[nodiscard]] const Subjects& subjects() const { return subjects_; }
  // The start values that it shows, or that its formulas read.
  [[nodiscard]] const Subjects& covered() const { return covered_; }
  // How many moves `showPast` has use for.
  [[nodiscard]] size_t memory() const;

  // As in Depiction.
  [[nodiscard]] bool fits(const Contents& now) const;
  [[nodiscard]] Scene draw(const Contents& now, const Cast& cast) const;
  [[nodiscard]] Gestures gestures(const MoveEffect& move) const;
  [[nodiscard]] Contents faces(const Contents& now) const;
  void showPast(Scene& scene, const Past& past, const Cast& cast) const;
  // It adds nothing that the scene already has, so it may also be that of the position after the move.
  void showNext(Scene& scene, const MoveEffect& move, const Cast& cast) const;

 private:
  // Where a ground's or a part's subjects are among all.
  struct Share {
    int first = 0;
    int count = 0;

    [[nodiscard]] Contents of(const Contents& all) const;
    [[nodiscard]] MoveEffect of(const MoveEffect& move) const;
    [[nodiscard]] Past of(const Past& past) const;
  };

  Composition(const CustomRules& rules, DepictionPtr ground, std::vector<PartPtr> parts, Message fault = {});
  void addOwners(Scene& scene, const Cast& cast) const;

  DepictionPtr ground_;
  Share groundShare_;
  std::vector<std::pair<PartPtr, Share>> parts_;
  Subjects subjects_;
  Subjects covered_;
  Message fault_;
};

}  // namespace vidlicka::custom
