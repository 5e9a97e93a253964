#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "authoring/sweep.hpp"

namespace vidlicka::authoring {

// A sweep on a screen: its job, the results so far, and their picture.
class SweepRun {
 public:
  explicit SweepRun(Sweep sweep);

  [[nodiscard]] const Sweep& sweep() const { return results_->sweep; }
  // Asks for the job, and takes in what it has reported since.
  void update(Oracle& oracle);
  void stop(Oracle& oracle) const { oracle.stop(job_); }
  // With the games that are not settled yet.
  void resume(Oracle& oracle);

  [[nodiscard]] bool isRunning() const { return results_->isRunning; }
  [[nodiscard]] int settledCount() const;
  [[nodiscard]] Winner winnerAt(Cell cell) const { return results_->answerAt(cell).winner; }
  // "n = 5: player 1 wins"
  [[nodiscard]] Message wordsAt(Cell cell) const { return results_->wordsAt(cell); }
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] std::string csv() const;

 private:
  // A scene's layer shares these, since a figure's scene outlives its screen.
  struct Results {
    Sweep sweep;
    std::vector<Sweep::Answer> answers;
    bool isRunning = true;

    [[nodiscard]] Sweep::Answer answerAt(Cell cell) const;
    [[nodiscard]] Message wordsAt(Cell cell) const;
  };

  [[nodiscard]] std::vector<Winner> winners() const;

  std::shared_ptr<Results> results_;
  Job job_;
  size_t reportsRead_ = 0;
};

}  // namespace vidlicka::authoring
