#include "play/overlay_set.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka {

OverlaySet::OverlaySet(Context& context, std::vector<Overlay> available)
    : context_(&context), available_(std::move(available)) {}

Result<OverlaySet> OverlaySet::open(Context& context, const Link& link, std::vector<Overlay> available) {
  OverlaySet set(context, std::move(available));
  std::vector<std::string> names;
  names.reserve(set.available_.size());
  for (const Overlay& overlay : set.available_) {
    names.push_back(overlay.name);
  }
  const std::string typed = link.get(keys::kShow);
  for (const std::string_view typedName : split(typed, ',')) {
    const Result<std::string> name = choiceOf(typedName, join(names, ","));
    if (!name) return faultIn(keys::kShow, name.error());
    if (set.shows(*name)) continue;
    if (set.find(*name)->fills && set.any(&Overlay::fills)) {
      return faultIn(
          keys::kShow,
          Message("error.overlaysClash").with("value", *name).with("others", join(set.shown_, ", ")));
    }
    set.shown_.push_back(*name);
  }
  const Result<int> step = link.number(keys::kStep, 0, set.lastStep());
  if (!step) return failure(step.error());
  set.step_ = *step;
  return set;
}

bool OverlaySet::hideSpoilers() {
  if (!context_->isOpenTask()) return false;
  const bool hidSome = any(&Overlay::spoils);
  std::erase_if(shown_, [&](const std::string& name) { return find(name)->spoils; });
  if (hidSome) stepTo(step_);
  return hidSome;
}

OverlaySet OverlaySet::carriedTo(std::vector<Overlay> available) const {
  OverlaySet carried(*context_, std::move(available));
  for (const std::string& name : shown_) {
    if (std::ranges::contains(carried.available_, name, &Overlay::name)) carried.toggle(name);
  }
  return carried;
}

Link OverlaySet::link() const {
  // Browsers limit how often an address may change, so it waits for the pause.
  const bool rests = step_ > 0 && !nextStepAt_;
  return Link().set(keys::kShow, join(shown_, ",")).set(keys::kStep, rests ? std::to_string(step_) : "");
}

const Overlay* OverlaySet::find(std::string_view name) const {
  return &*std::ranges::find(available_, name, &Overlay::name);
}

bool OverlaySet::shows(std::string_view name) const {
  return std::ranges::contains(shown_, name);
}

bool OverlaySet::any(bool Overlay::* property) const {
  return std::ranges::any_of(shown_, [&](const std::string& name) { return find(name)->*property; });
}

int OverlaySet::lastStep() const {
  int last = 0;
  for (const std::string& name : shown_) {
    last = std::max(last, find(name)->lastStep);
  }
  return last;
}

Display OverlaySet::display(std::optional<Cell> pointer) const {
  return {.overlays = shown_, .pointer = pointer, .step = step_};
}

void OverlaySet::toggle(const std::string& name) {
  if (std::erase(shown_, name) == 0) {
    if (find(name)->fills)
      std::erase_if(shown_, [&](const std::string& other) { return find(other)->fills; });
    // Both stand beside the board, where there is room for one.
    if (name == overlays::kTree) std::erase(shown_, overlays::kSpace);
    if (name == overlays::kSpace) std::erase(shown_, overlays::kTree);
    shown_.push_back(name);
  }
  if (lastStep() == 0) stepTo(0);
}

void OverlaySet::stepTo(int step) {
  step_ = std::clamp(step, 0, lastStep());
  nextStepAt_.reset();
}

void OverlaySet::update() {
  if (!nextStepAt_ || !context_->waitUntil(*nextStepAt_)) return;
  // Slow enough to follow, but a large board is done in about half a minute.
  constexpr int kMostTicks = 300;
  const double pause = std::clamp(30000.0 / lastStep(), 100.0, 700.0);
  stepTo(step_ + 1 + lastStep() / kMostTicks);
  if (step_ == lastStep()) return;
  nextStepAt_ = context_->now + pause;
  context_->waitUntil(*nextStepAt_);
}

Widget OverlaySet::toggleFor(const std::string& name) {
  return ui::toggle("show-" + name, Message("overlay." + name), shows(name), [this, name] { toggle(name); });
}

Widgets OverlaySet::togglesFor(const std::vector<Overlay>& overlays) {
  Widgets toggles;
  for (const Overlay& overlay : overlays) {
    if (!context_->isOpenTask() || !overlay.spoils) toggles.push_back(toggleFor(overlay.name));
  }
  return toggles;
}

Widgets OverlaySet::togglesByTopic(const std::vector<Overlay>& overlays) {
  constexpr std::array<std::pair<Topic, const char*>, 3> kTopics{
      {{Topic::Winner, "topic.winner"}, {Topic::Strategy, "topic.strategy"}, {Topic::Board, "topic.board"}}};
  Widgets groups;
  for (const auto& [topic, question] : kTopics) {
    std::vector<Overlay> answers = overlays;
    std::erase_if(answers, [topic](const Overlay& overlay) { return overlay.topic != topic; });
    Widgets toggles = togglesFor(answers);
    if (!toggles.empty()) groups.push_back(ui::group(question, question, std::move(toggles)));
  }
  return groups;
}

void OverlaySet::addStepper(Widgets& widgets) {
  if (lastStep() == 0) return;
  const auto playOrPause = [this] {
    const bool wasPlaying = nextStepAt_.has_value();
    stepTo(!wasPlaying && step_ == lastStep() ? 0 : step_);
    if (!wasPlaying) nextStepAt_ = context_->now;
  };
  Widgets controls{
      ui::button("step-play", nextStepAt_ ? "stepper.pause" : "stepper.play", playOrPause).as(Role::Primary),
      ui::button("step-previous", "stepper.previous", [this] { stepTo(step_ - 1); })
          .shownAs("←")
          .enabledIf(step_ > 0),
      ui::button("step-next", "stepper.next", [this] { stepTo(step_ + 1); })
          .shownAs("→")
          .enabledIf(step_ < lastStep()),
      ui::slider("step", "stepper.step", step_, lastStep(), [this](int step) { stepTo(step); }),
  };
  widgets.push_back(ui::row("stepper", std::move(controls)));
}

std::vector<Overlay> switchableOverlays(const Game& game) {
  std::vector<Overlay> all = game.overlays();
  all.insert(all.begin(), {.name = overlays::kTree, .spoils = true, .topic = Topic::Strategy});
  return all;
}

std::vector<Overlay> playOverlays(const Game& game) {
  std::vector<Overlay> all = switchableOverlays(game);
  all.push_back({.name = overlays::kVerdict, .spoils = true});
  all.push_back({.name = overlays::kReview, .spoils = true});
  return all;
}

Link withOverlay(Link link, std::string_view name) {
  const std::string shown = link.get(keys::kShow);
  return link.set(keys::kShow, std::string(name) + (shown.empty() ? "" : "," + shown));
}

Link withoutOverlay(Link link, std::string_view name) {
  const std::string shown = link.get(keys::kShow);
  std::vector<std::string> kept;
  for (const std::string_view other : split(shown, ',')) {
    if (other != name) kept.emplace_back(other);
  }
  return link.set(keys::kShow, join(kept, ","));
}

}  // namespace vidlicka
