#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/record.hpp"
#include "play/context.hpp"

namespace vidlicka::teach {

// A game that the student only watches. It goes on by itself, slowly enough to follow: first through the
// record's undone moves, and then by those that `NextMove` gives.
class Playback {
 public:
  // Empty while it is still being thought about, and if there is none.
  using NextMove = std::function<std::optional<std::string>(const Record& record)>;

  Playback(Context& context, Record record, NextMove next = {});

  [[nodiscard]] const Record& record() const { return record_; }

  void update();
  // It then stands still.
  void goTo(int ply);

 private:
  void waitBeforeNextMove();

  Context* context_;
  Record record_;
  NextMove next_;
  // Empty once it stands still.
  std::optional<double> nextMoveAt_;
};

}  // namespace vidlicka::teach
