#pragma once

#include "exercises/strategy/strategy.hpp"
#include "play/oracle.hpp"

namespace vidlicka {

void addCheckJob();

// One check of a strategy as the student sees it: its progress, the way to stop it, and what it found.
class CheckRun {
 public:
  CheckRun(const Setup& setup, const Strategy& strategy);

  [[nodiscard]] bool isRunning() const { return running_; }
  // Null while it runs, and after an error.
  [[nodiscard]] const proof::Report* report() const {
    return running_ || !fault_.empty() ? nullptr : &report_;
  }
  [[nodiscard]] bool showsFailingGame() const;
  // The start, with the failing game as its undone moves.
  [[nodiscard]] const Record& failingGame() const { return failingGame_; }

  void update();
  // Fills in the status, and the progress while it runs.
  void show(View& view) const;

 private:
  [[nodiscard]] Message failureWords() const;

  const Setup* setup_;
  Message promise_;
  Player side_;
  Job job_;
  bool isInstant_;
  bool canBeStopped_;
  bool running_ = true;
  proof::Report report_;
  Message fault_;
  Record failingGame_;
};

}  // namespace vidlicka
