#include "exercises/strategy/playback.hpp"

#include <utility>

namespace vidlicka::teach {

Playback::Playback(Context& context, Record record, NextMove next)
    : context_(&context), record_(std::move(record)), next_(std::move(next)) {
  waitBeforeNextMove();
}

void Playback::waitBeforeNextMove() {
  constexpr double kPause = 1000;
  nextMoveAt_ = context_->now + kPause;
}

void Playback::update() {
  while (nextMoveAt_) {
    const bool isRecorded = record_.ply() < record_.length();
    if (!isRecorded && (!next_ || record_.now()->outcome())) return;
    // Asked before the pause is over, so that a search can use it.
    const std::optional<std::string> move = isRecorded ? record_.moves()[record_.ply()] : next_(record_);
    if (!move || !context_->waitUntil(*nextMoveAt_)) return;
    waitBeforeNextMove();
    if (isRecorded) {
      record_.goTo(record_.ply() + 1);
    } else if (!record_.play(*move)) {
      nextMoveAt_.reset();
    }
  }
}

void Playback::goTo(int ply) {
  record_.goTo(ply);
  nextMoveAt_.reset();
}

}  // namespace vidlicka::teach
