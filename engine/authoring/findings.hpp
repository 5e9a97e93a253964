#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "authoring/diagnosis.hpp"
#include "play/screen.hpp"

namespace vidlicka::authoring {

// The diagnosis of one version of a text, as the author's screen asks for it and shows it.
class Findings {
 public:
  // The search waits until `startAt`, so that a worker is not started for each letter that is typed.
  Findings(Context& context, GamePtr start, double startAt);

  void update();
  // An error that the search has met, or nothing.
  [[nodiscard]] Message fault() const { return diagnosis_ ? diagnosis_->fault : Message(); }
  // They are always about the start, and say so once the board has left it.
  [[nodiscard]] Widgets widgets(bool hasBoardMoved);
  // What the text should say for its players.
  [[nodiscard]] Widgets wishes() const;

 private:
  [[nodiscard]] Job job() const { return kDiagnosisJob.job(position_, seconds_); }
  [[nodiscard]] Widget summary(bool hasBoardMoved) const;
  [[nodiscard]] Widget progress();

  Context* context_;
  GamePtr start_;
  JobPosition position_;
  double startAt_;
  double seconds_;
  std::optional<Diagnosis> diagnosis_;
  bool isRunning_ = true;
};

// Each `invariant` of a text, checked by itself in this game.
class InvariantChecks {
 public:
  explicit InvariantChecks(GamePtr game);

  // Gives each open one a turn.
  void run(const std::function<SearchLimits()>& nextTurn);
  [[nodiscard]] bool areSettled() const;
  void addTo(Diagnosis& diagnosis) const;

 private:
  struct Check {
    bool isSettled = false;
    bool fails = false;
    Message words;
  };

  GamePtr game_;
  std::vector<Check> checks_;
};

}  // namespace vidlicka::authoring
