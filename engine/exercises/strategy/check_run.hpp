#pragma once

#include "exercises/strategy/strategy.hpp"
#include "play/oracle.hpp"

namespace vidlicka {

void addCheckJob();
// Checks a strategy against every opponent, from the setup's start.
Job checkJob(const Setup& setup, const Strategy& strategy);
// What it has said so far. One that was stopped stays `Unfinished`.
StrategyReport readCheck(const JobProgress& progress);

// One check of a strategy as the student sees it: its progress, the way to stop it, and what it found.
class CheckRun {
 public:
  CheckRun(const Setup& setup, const Strategy& strategy);

  [[nodiscard]] bool isRunning() const { return running_; }
  [[nodiscard]] const StrategyReport& report() const { return report_; }
  // The start, with the failing game as its undone moves.
  [[nodiscard]] const Record& failingGame() const { return failingGame_; }

  void update();
  // Fills in the status, and the progress while it runs.
  void show(View& view) const;

 private:
  [[nodiscard]] bool showsFailingGame() const;
  [[nodiscard]] Message failureWords() const;

  const Setup* setup_;
  Goal goal_;
  Job job_;
  bool isInstant_;
  bool running_ = true;
  StrategyReport report_;
  Record failingGame_;
};

}  // namespace vidlicka
