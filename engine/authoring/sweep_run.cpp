#include "authoring/sweep_run.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace vidlicka::authoring {
namespace {

constexpr double kSecondsToSweep = 120;

// As everywhere, the colour is the value for the player to move.
Tone winnerTone(Winner winner, bool starterMoves) {
  if (winner == Winner::First || winner == Winner::Second)
    return (winner == Winner::First) == starterMoves ? Tone::Win : Tone::Loss;
  if (winner == Winner::Draw) return Tone::Draw;
  if (winner == Winner::Fault) return Tone::Notice;
  return winner == Winner::NoGame ? Tone::Muted : Tone::Plain;
}

}  // namespace

SweepRun::SweepRun(Sweep sweep)
    : results_(std::make_shared<Results>(std::move(sweep))),
      job_(kSweepJob.job({results_->sweep.link().text()}, kSecondsToSweep)) {
  results_->answers.resize(results_->sweep.board().cellCount(), {.winner = Winner::Pending});
}

void SweepRun::update(Oracle& oracle) {
  if (!isRunning()) return;
  const JobProgress& progress = oracle.ask(job_, false);
  if (progress.reports.size() < reportsRead_) reportsRead_ = 0;
  for (; reportsRead_ < progress.reports.size(); ++reportsRead_) {
    const auto answer = parseJson(progress.reports[reportsRead_]).get<Sweep::Answer>();
    results_->answers[answer.cell] = answer;
  }
  results_->isRunning = !progress.done;
}

void SweepRun::resume(Oracle& oracle) {
  SweepRequest request{sweep().link().text()};
  for (Cell cell = 0; cell < sweep().board().cellCount(); ++cell) {
    if (results_->answers[cell].winner != Winner::Pending) request.settled.push_back(cell);
  }
  job_ = kSweepJob.job(request, kSecondsToSweep);
  oracle.forget(job_);
  reportsRead_ = 0;
  results_->isRunning = true;
}

int SweepRun::settledCount() const {
  const auto pending = std::ranges::count(results_->answers, Winner::Pending, &Sweep::Answer::winner);
  return sweep().board().cellCount() - static_cast<int>(pending);
}

Sweep::Answer SweepRun::Results::answerAt(Cell cell) const {
  return answers[cell].winner == Winner::Pending && !isRunning ? Sweep::Answer{cell} : answers[cell];
}

Message SweepRun::Results::wordsAt(Cell cell) const {
  Message result = sweep.wordsOf(answerAt(cell));
  if (const Message& cause = answers[cell].cause; !cause.empty())
    result = Message("sweep.because").with("result", result).with("cause", cause);
  return Message("sweep.at").with("values", sweep.labelOf(cell)).with("result", result);
}

std::vector<Winner> SweepRun::winners() const {
  std::vector<Winner> all(results_->answers.size());
  for (Cell cell = 0; cell < std::ssize(all); ++cell) {
    all[cell] = winnerAt(cell);
  }
  return all;
}

Scene SweepRun::scene() const {
  const std::vector<Winner> all = winners();
  Scene scene = sweep().emptyScene();
  const int period = apparentPeriod(all).value_or(0);
  if (auto* strip = std::get_if<StripLayout>(&scene.layout); strip != nullptr && period > 1) {
    *strip = {strip->first, scene.board.columns(), period};
    scene.notes.emplace_back(Message("sweep.period").with("n", period));
  }

  const bool starterMoves = sweep().game()->toMove() == sweep().game()->start()->toMove();
  const std::shared_ptr<const Results> results = results_;
  scene.layer = CellLayer{
      "sweep " + std::to_string(settledCount()) + " " + sweep().link().text(),
      [=](Cell cell) { return winnerTone(results->answerAt(cell).winner, starterMoves); },
      [=](Cell cell) { return symbolOf(results->answerAt(cell)); },
      [=](Cell cell) { return results->wordsAt(cell); },
  };
  for (const Winner winner :
       {Winner::First, Winner::Second, Winner::Draw, Winner::Unknown, Winner::NoGame, Winner::Fault}) {
    if (!std::ranges::contains(all, winner)) continue;
    scene.legend.push_back({{winnerTone(winner, starterMoves), symbolOf({.winner = winner})},
                            sweep().wordsOf({.winner = winner})});
  }
  if (sweep().game()->traits().isScored()) scene.notes.emplace_back("score.sweep.note");
  return scene;
}

std::string SweepRun::csv() const {
  std::string text = sweep().csvHeader();
  for (Cell cell = 0; cell < sweep().board().cellCount(); ++cell) {
    text += sweep().csvLine(cell, results_->answerAt(cell));
  }
  return text;
}

}  // namespace vidlicka::authoring
