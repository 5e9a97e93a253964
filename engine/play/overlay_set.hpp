#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// The overlays that are on, and the step of one that is stepped through.
class OverlaySet {
 public:
  // Reads `show` and `step`.
  static Result<OverlaySet> open(Context& context, const Link& link, std::vector<Overlay> available);
  [[nodiscard]] Link link() const;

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

}  // namespace vidlicka
