#include <algorithm>
#include <string>
#include <utility>

#include "exercises/solution/hints.hpp"
#include "exercises/task_kind.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

bool takesHints(const Task& task) {
  const Setup& setup = task.setup();
  if (setup.kind == nullptr || setup.kind->readStrategy == nullptr) return false;
  if (setup.game().traits().isScored()) return false;
  if (setup.isOpen() || !setup.context->offers(Control::Hint) || task.solved()) return false;
  // Somebody else's list of rules is only there to be checked.
  return setup.kind->givenWork == nullptr || !setup.kind->givenWork(task.link()).has(keys::kRules);
}

Message numberedHint(const FoundHints& found, size_t index) {
  return Message(found.isLast ? "ladder.hintOf" : "ladder.hint")
      .with("n", index + 1)
      .with("all", found.rungs.size())
      .with("words", found.rungs[index]);
}

}  // namespace

Job hintJobOf(const Task& task) {
  constexpr double kSecondsForHints = 8;
  const Setup& setup = task.setup();
  const Link own = task.link();
  Link exercise = setup.start.link().setAll(own.only({KeyRole::Task})).set(keys::kTask, setup.kind->name);
  exercise.set(keys::kSide, own.get(keys::kSide)).set(written::kVary, own.get(written::kVary));
  return kHintJob.job({exercise.text(), setup.placement.realGame.text()}, kSecondsForHints);
}

void HintLadder::show(View& view, const Task& task) {
  if (!takesHints(task)) return;
  Oracle& oracle = task.setup().context->oracle;
  const Job job = asked_ > 0 ? hintJobOf(task) : Job();
  const JobProgress progress = asked_ > 0 ? oracle.ask(job, false) : JobProgress();
  const FoundHints found = kHintJob.lastReport(progress).value_or(FoundHints());
  if (found.isLast) asked_ = std::min(asked_, found.rungs.size());
  // A student who has the formula and is asked for its cases needs only the hints about those.
  if (asked_ > 0 &&
      findWidget(view.controls, [](const Widget& part) { return part.id == "cases"; }) != nullptr) {
    const auto aboutCases = std::ranges::find(found.rungs, "ladder.cases", &Message::key);
    const auto number = static_cast<size_t>(aboutCases - found.rungs.begin()) + 1;
    if (aboutCases != found.rungs.end()) asked_ = std::max(asked_, number);
  }
  const size_t told = std::min(asked_, found.rungs.size());
  const bool isSearching = told < asked_ && !progress.done;
  const bool wasStopped = progress.done && !found.isLast;

  const std::string now = task.link().text() + view.status.key();
  if (std::exchange(isAskedNow_, false)) askedAt_ = now;
  if (askedAt_ != now) askedAt_.reset();
  const bool showsLatest = askedAt_ && told > 0 && told == asked_;
  if (isSearching) {
    const auto stop = [&oracle, job] { oracle.stop(job); };
    view.messages.insert(view.messages.begin(),
                         ui::row("ladder-search", {ui::progress("ladder.searching", 0, 0),
                                                   ui::button("ladder-stop", "action.stop", stop)}));
  } else if (showsLatest) {
    view.messages.insert(view.messages.begin(),
                         ui::feedback("ladder-hint", numberedHint(found, told - 1), Tone::Focus));
  } else if (askedAt_ && wasStopped) {
    view.messages.insert(view.messages.begin(), ui::feedback("ladder-hint", "ladder.stopped", Tone::Notice));
  }
  Widgets earlier;
  for (size_t index = 0; index < told; ++index) {
    earlier.push_back(ui::text(numberedHint(found, index)));
  }
  if (told > 0) view.controls.push_back(ui::fold("ladder-told", "ladder.told", false, std::move(earlier)));

  const auto climb = [this, told, &oracle, job, searchesAgain = wasStopped && told == found.rungs.size()] {
    if (searchesAgain) oracle.forget(job);
    asked_ = told + 1;
    isAskedNow_ = true;
  };
  const bool hasMore = !found.isLast || told < found.rungs.size();
  view.actions.insert(view.actions.begin(), ui::button("ladder", "hint.idea", climb)
                                                .withIcon(Icon::Hint)
                                                .enabledIf(!isSearching && (hasMore || !showsLatest)));
}

}  // namespace vidlicka
