#include "exercises/strategy/check_run.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "exercises/task_kind.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"
#include "play/job_kind.hpp"

namespace vidlicka::proof {

// As much as a screen needs.
JOB_FIELDS(Exhibit, link, secondMoves, isOwnGame, moves, words)
JOB_FIELDS(OpenCase::Step, text, words)
JOB_FIELDS(OpenCase, condition, words, steps)
JOB_FIELDS(Report, finding, scope, stop, positions, clearedPlies, counterexample, isSmallest, isEndless,
           shortfall, verdict, reason, exhibits, remarks, cases, proof)

}  // namespace vidlicka::proof

namespace vidlicka {

struct CheckRequest {
  std::string exercise;
  std::string realGame;
  bool coversSmaller = false;
};
JOB_FIELDS(CheckRequest, exercise, realGame, coversSmaller)

struct CheckNews {
  proof::Report report;
  bool isLast = false;
  Message fault;
};
JOB_FIELDS(CheckNews, report, isLast, fault)

namespace {

Result<void> check(const CheckRequest& request, const SearchLimits& limits, const Reporter<CheckNews>& tell) {
  Context context;
  const Result<Setup> setup = Link::parse(request.exercise).and_then([&](const Link& link) {
    return Setup::read(
        context, link,
        {.realGame = Link::parse(request.realGame).value_or(Link()), .coversSmaller = request.coversSmaller});
  });
  if (!setup) return failure(setup.error());
  const Result<proof::Report> report =
      setup->kind->readStrategy(*setup).and_then([&](const StrategyPtr& strategy) {
        return checkWithReason(*strategy, *setup, limits, [&](const proof::Report& soFar) { tell({soFar}); });
      });
  tell({report.value_or(proof::Report()), true, report.error_or(Message())});
  return {};
}

constexpr JobKind<CheckRequest, CheckNews> kCheck{"check", check};

Job checkJob(const Setup& setup, const Strategy& strategy) {
  constexpr double kSecondsUntilStopped = 600;
  constexpr double kSecondsInPlace = 3;
  // A step's game is made to be gone through whole, and a slow phone must get to its end too.
  constexpr double kSecondsForStep = 20;
  const bool mustFinish = setup.placement.inLesson && !setup.link.has(kAll);
  const double inPlace = mustFinish ? kSecondsForStep : kSecondsInPlace;
  Link exercise = setup.start.link().set(keys::kTask, setup.kind->name).set(keys::kMode, "check");
  return kCheck.job({exercise.setAll(strategy.link()).text(), setup.placement.realGame.text(),
                     setup.placement.coversSmaller},
                    strategy.isCheckedInPlace() ? inPlace : kSecondsUntilStopped);
}

}  // namespace

void addCheckJob() {
  addJobKind(kCheck);
}

CheckRun::CheckRun(const Setup& setup, const Strategy& strategy)
    : setup_(&setup),
      promise_(strategy.promise()),
      side_(strategy.side()),
      job_(checkJob(setup, strategy)),
      isInstant_(strategy.isCheckedAtOnce()),
      canBeStopped_(!strategy.isCheckedInPlace()),
      failingGame_(setup.start) {
  // The last run may have been stopped.
  if (canBeStopped_) setup.context->oracle.forget(job_);
}

void CheckRun::update() {
  if (!running_) return;
  const JobProgress& progress = setup_->context->oracle.ask(job_, isInstant_);
  CheckNews news = kCheck.lastReport(progress).value_or(CheckNews());
  running_ = !progress.done && !news.isLast;
  report_ = std::move(news.report);
  fault_ = !running_ && !news.isLast && !canBeStopped_ ? "claim.unchecked" : std::move(news.fault);
  if (running_ || !showsFailingGame()) return;
  for (const std::string& move : report_.counterexample) {
    if (!failingGame_.play(move)) break;
  }
  // The replay takes a second a move, and the fault is at its end.
  constexpr int kMostReplayed = 12;
  failingGame_.goTo(std::max(setup_->start.ply(), failingGame_.length() - kMostReplayed));
}

bool CheckRun::showsFailingGame() const {
  // Each move is a row of the page.
  constexpr size_t kMostShown = 400;
  return report_.exhibits.empty() && !report_.counterexample.empty() &&
         report_.counterexample.size() <= kMostShown;
}

Message CheckRun::failureWords() const {
  if (report_.counterexample.empty()) return "strategy.failsAtStart";
  if (!showsFailingGame()) return Message("strategy.failsLate").with("n", report_.counterexample.size());
  if (report_.isEndless) return "strategy.endless";
  const GamePtr end = failingGame_.at(failingGame_.length());
  const std::optional<Value> ending = end->outcome();
  Message how = end->toMove() == side_ ? "strategy.getsStuck" : "strategy.breaksKeep";
  if (ending) how = ending == Value::Draw ? "strategy.draws" : "strategy.loses";
  if (end->result()) how = Message("score.goal.hole").with("score", *end->result());
  return Message::sentences({how, report_.isSmallest ? "strategy.shortest" : "strategy.someGame"});
}

void CheckRun::show(View& view) const {
  const auto counted = [&](const char* key) {
    return Message(key).with("n", report_.positions).with("plies", report_.clearedPlies);
  };
  if (running_ && !canBeStopped_) {
    view.status = "claim.checking";
  } else if (running_) {
    view.status = "strategy.checking";
    const Message soFar = report_.positions > 0 ? counted("strategy.progress") : "claim.checking";
    view.messages.push_back(ui::progress(soFar, 0, 0));
    const auto stop = [oracle = &setup_->context->oracle, job = job_] { oracle->stop(job); };
    leadOn(view, ui::button("stop", "action.stop", stop));
  } else if (!fault_.empty()) {
    setStatus(view, fault_, Tone::Notice);
  } else if (!report_.shortfall.empty()) {
    setStatus(view, report_.shortfall, Tone::Notice);
  } else if (!report_.verdict.empty()) {
    const Tone otherwise = report_.fails() ? Tone::Loss : Tone::Notice;
    setStatus(view, report_.verdict, report_.holds() ? Tone::Win : otherwise);
  } else if (report_.holds()) {
    Message words = report_.reason.empty() ? counted("strategy.holds")
                                           : Message("strategy.proved").with("proof", report_.reason);
    setStatus(view, std::move(words).with("goal", promise_), Tone::Win);
  } else if (report_.fails()) {
    setStatus(view, failureWords(), Tone::Loss);
  } else {
    setStatus(view, counted("strategy.cutShort"), Tone::Notice);
  }
}

Message Strategy::promise() const {
  return promiseWords(goal());
}

Message promiseWords(Goal goal) {
  return goal == Goal::Win ? "strategy.goal.win" : "strategy.goal.not-lose";
}

}  // namespace vidlicka
