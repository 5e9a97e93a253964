#include "exercises/strategy/check_run.hpp"

#include <optional>
#include <string>
#include <utility>

#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/job_kind.hpp"

namespace vidlicka {

JOB_FIELDS(StrategyReport, finding, positions, clearedPlies, counterexample, remark)

namespace {

Result<void> check(const std::string& exercise, const SearchLimits& limits,
                   const Reporter<StrategyReport>& report) {
  Context context;
  const Result<Setup> setup =
      Link::parse(exercise).and_then([&](const Link& link) { return Setup::read(context, link); });
  if (!setup) return failure(setup.error());
  return setup->kind->readStrategy(*setup)
      .and_then([&](const StrategyPtr& strategy) { return strategy->check(limits, report); })
      .transform(report);
}

constexpr JobKind<std::string, StrategyReport> kCheck{"check", check};

}  // namespace

void addCheckJob() {
  addJobKind(kCheck);
}

Job checkJob(const Setup& setup, const Strategy& strategy) {
  constexpr double kSeconds = 600;
  return kCheck.job(setup.start.link().set(keys::kTask, setup.kind->name).setAll(strategy.link()).text(),
                    kSeconds);
}

StrategyReport readCheck(const JobProgress& progress) {
  return kCheck.lastReport(progress).value_or(StrategyReport{});
}

CheckRun::CheckRun(const Setup& setup, const Strategy& strategy)
    : setup_(&setup),
      goal_(strategy.goal()),
      job_(checkJob(setup, strategy)),
      isInstant_(strategy.isCheckedAtOnce()),
      failingGame_(setup.start) {
  // The last run may have been cut short.
  setup.context->oracle.forget(job_);
}

void CheckRun::update() {
  if (!running_) return;
  const JobProgress& progress = setup_->context->oracle.ask(job_, isInstant_);
  report_ = readCheck(progress);
  running_ = !progress.done && report_.finding == Finding::Unfinished;
  if (running_ || !showsFailingGame()) return;
  for (const std::string& move : report_.counterexample) {
    if (!failingGame_.play(move)) break;
  }
  failingGame_.goTo(setup_->start.ply());
}

bool CheckRun::showsFailingGame() const {
  // Each move is a row of the page.
  constexpr size_t kMostShown = 400;
  // Its moves could be the very ones that an open task asks for.
  return !setup_->isOpen() && report_.counterexample.size() <= kMostShown;
}

Message CheckRun::failureWords() const {
  if (setup_->isOpen()) return "strategy.failsSomewhere";
  if (!showsFailingGame()) return Message("strategy.failsLate").with("n", report_.counterexample.size());
  if (report_.finding == Finding::Endless) return "strategy.endless";
  const std::optional<Value> ending = failingGame_.at(failingGame_.length())->outcome();
  Message how = "strategy.getsStuck";
  if (ending) how = ending == Value::Draw ? "strategy.draws" : "strategy.loses";
  return Message::sentences(
      {how, report_.finding == Finding::Fails ? "strategy.shortest" : "strategy.someGame"});
}

void CheckRun::show(View& view) const {
  const auto counted = [&](const char* key) {
    return Message(key).with("n", report_.positions).with("plies", report_.clearedPlies);
  };
  if (running_) {
    view.status = "strategy.checking";
    view.messages.push_back(ui::progress(counted("strategy.progress"), 0, 0));
    const auto stop = [oracle = &setup_->context->oracle, job = job_] { oracle->stop(job); };
    leadOn(view, ui::button("stop", "action.stop", stop));
  } else if (report_.finding == Finding::Holds) {
    Message words = report_.remark.empty() ? counted("strategy.holds")
                                           : Message("strategy.proved").with("proof", report_.remark);
    setStatus(view, std::move(words).with("goal", promiseWords(goal_)), Tone::Win);
  } else if (report_.finding == Finding::RulesFail) {
    setStatus(view, report_.remark, Tone::Notice);
  } else if (report_.fails()) {
    setStatus(view, failureWords(), Tone::Loss);
  } else {
    setStatus(view, counted("strategy.cutShort"), Tone::Notice);
  }
}

Message promiseWords(Goal goal) {
  return goal == Goal::Win ? "strategy.goal.win" : "strategy.goal.not-lose";
}

}  // namespace vidlicka
