#pragma once

#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The overlays that are on, and the step of one that is stepped through.
class OverlaySet {
 public:
  // Reads `show` and `step`.
  static Result<OverlaySet> open(Context& context, const Link& link, std::vector<Overlay> available);
  [[nodiscard]] Link link() const;
  // In an open task, switches off those that tell the answer. True if there were any.
  bool hideSpoilers();
  // For another game: those that it has too stay on.
  [[nodiscard]] OverlaySet carriedTo(std::vector<Overlay> available) const;

  [[nodiscard]] bool shows(std::string_view name) const;
  // Whether one that is on has this property.
  [[nodiscard]] bool any(bool Overlay::* property) const;
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] Display display(std::optional<Cell> pointer) const;

  void toggle(const std::string& name);
  void update();

  [[nodiscard]] Widget toggleFor(const std::string& name);
  // One for each of these that the reader may see.
  [[nodiscard]] Widgets togglesFor(const std::vector<Overlay>& overlays);
  // The same, in groups under the question that they answer.
  [[nodiscard]] Widgets togglesByTopic(const std::vector<Overlay>& overlays);
  // Play, pause and step, if an overlay that is on has steps.
  void addStepper(Widgets& widgets);

 private:
  OverlaySet(Context& context, std::vector<Overlay> available);

  [[nodiscard]] const Overlay* find(std::string_view name) const;
  [[nodiscard]] int lastStep() const;
  void stepTo(int step);

  Context* context_;
  std::vector<Overlay> available_;
  std::vector<std::string> shown_;
  int step_ = 0;
  // Set while it plays.
  std::optional<double> nextStepAt_;
};

// What `show` can name besides a game's own overlays.
namespace overlays {
constexpr const char* kVerdict = "verdict";
constexpr const char* kTree = "tree";
constexpr const char* kSpace = "space";
constexpr const char* kReview = "review";
constexpr const char* kEditor = "editor";
}  // namespace overlays

// The game's own, and the tree.
std::vector<Overlay> switchableOverlays(const Game& game);
// Those, and the verdict and the review, which have buttons among the actions.
std::vector<Overlay> playOverlays(const Game& game);

Link withOverlay(Link link, std::string_view name);
Link withoutOverlay(Link link, std::string_view name);

}  // namespace vidlicka
