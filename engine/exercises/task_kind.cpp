#include "exercises/task_kind.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "exercises/kinds.hpp"
#include "link/keys.hpp"
#include "play/play_state.hpp"

namespace vidlicka {
namespace {

std::vector<const TaskKind*>& registeredKinds() {
  static std::vector<const TaskKind*> kinds;
  return kinds;
}

// The address of a game says who played it and how it stood. A task with no use for that only checks it.
Result<Link> withoutPlayers(Link link, const TaskKind& kind) {
  if (const Result<Score> score = Score::read(link); !score) return failure(score.error());
  for (const Key& key : {keys::kOpponent, keys::kSide, keys::kScored}) {
    if (kind.reads(key.name)) continue;
    if (const Result<int> choice = link.choice<int>(key); !choice) return failure(choice.error());
    link.set(key, "");
  }
  return link.set(keys::kScore, "");
}

// Checking tells whether an answer is right, and a watched game has a perfect player.
Link withoutChecking(Link link) {
  const std::string mode = link.get(keys::kMode);
  if (mode != "check" && mode != "watch") return link;
  return link.set(keys::kMode, link.has(keys::kFrom) ? "play" : "");
}

// Another task's question, with nothing that could mark an answer.
class UnmarkedTask final : public Task {
 public:
  UnmarkedTask(Setup given, const Task& asked)
      : Task(std::move(given)),
        question_(asked.question()),
        match_(setup().resumeMatch(Opponent::None, game().toMove())) {}

  [[nodiscard]] Link link() const override {
    return setup().linkWith(match_.workLink()).setAll(setup().link.only({KeyRole::Task}));
  }

  [[nodiscard]] Message question() const override { return question_; }
  [[nodiscard]] bool solved() const override { return false; }
  void touch(const Touch& touch) override { match_.touch(touch); }

  void show(View& view, Display display) override {
    view.actions.push_back(restartButton(setup(), match_));
    match_.show(view, std::move(display));
    const Record& record = match_.record();
    if (record.ply() == setup().start.ply() + 1)
      view.status = Message("task.yourAnswer").with("move", record.now()->lastMoveLabel());
  }

 private:
  Message question_;
  Match match_;
};

Result<TaskPtr> openKind(const TaskKind& kind, Setup setup) {
  if (!setup.isOpen() || kind.keepsSecret || kind.checker != nullptr) return kind.open(std::move(setup));
  Setup unanswered = setup;
  unanswered.played = setup.start;
  unanswered.link.set(keys::kTaps, "");
  return kind.open(std::move(unanswered)).transform([&](const TaskPtr& asked) -> TaskPtr {
    return std::make_unique<UnmarkedTask>(std::move(setup), *asked);
  });
}

}  // namespace

bool TaskKind::reads(std::string_view key) const {
  return std::ranges::contains(keys, key, &Key::name);
}

Message TaskKind::title() const {
  return Message("task." + std::string(name));
}

void addTaskKind(const TaskKind& kind) {
  if (std::ranges::contains(registeredKinds(), &kind)) return;
  registeredKinds().push_back(&kind);
  declareKeys(kind.keys);
}

const std::vector<const TaskKind*>& taskKinds() {
  return registeredKinds();
}

Result<const TaskKind*> taskKindOf(const Link& link) {
  std::vector<std::string> names;
  for (const TaskKind* kind : taskKinds()) {
    if (kind->name == link.get(keys::kTask)) return kind;
    names.emplace_back(kind->name);
  }
  return faultIn(keys::kTask, choiceOf(link.get(keys::kTask), join(names, ",")).error());
}

Message unsuitable(const TaskKind& kind, Message reason) {
  Message fault = Message("task.unsuitable").with("value", kind.name).with("reason", std::move(reason));
  return faultIn(keys::kTask, std::move(fault)).error();
}

Result<TaskPtr> openTask(Context& context, const Link& link, TaskPlacement placement) {
  const Result<const TaskKind*> found = taskKindOf(link);
  if (!found) return failure(found.error());
  const TaskKind& kind = **found;
  Result<Setup> setup =
      refuseTaskKeys(link, kind.keys)
          .and_then([&] { return withoutPlayers(context.isOpenTask() ? withoutChecking(link) : link, kind); })
          .and_then([&](const Link& own) { return Setup::read(context, own, std::move(placement)); });
  if (!setup) return failure(setup.error());

  Message obstacle = wrongSortOfGame(kind, setup->game());
  if (obstacle.empty()) obstacle = kind.obstacle(setup->game());
  if (obstacle.empty()) {
    Result<TaskPtr> task = openKind(kind, std::move(*setup));
    if (task) obstacle = (*task)->obstacle();
    if (obstacle.empty()) return task;
  }
  return failure(unsuitable(kind, std::move(obstacle)));
}

Message wrongSortOfGame(const TaskKind& kind, const Game& game) {
  if (kind.isAlsoForScores || kind.isForScores == game.traits().isScored()) return {};
  return kind.isForScores ? "unsuitable.notScored" : "unsuitable.scored";
}

Message needsMoves(const Game& game) {
  return game.outcome() ? "unsuitable.over" : Message();
}

}  // namespace vidlicka
