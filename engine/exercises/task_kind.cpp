#include "exercises/task_kind.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"
#include "play/play_state.hpp"

namespace vidlicka {
namespace {

std::vector<const TaskKind*>& registry() {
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

}  // namespace

bool TaskKind::reads(std::string_view key) const {
  return std::ranges::contains(keys, key, &Key::name);
}

Message TaskKind::title() const {
  return Message("task." + std::string(name));
}

void addTaskKind(const TaskKind& kind) {
  if (std::ranges::contains(registry(), &kind)) return;
  registry().push_back(&kind);
  declareKeys(kind.keys);
}

const std::vector<const TaskKind*>& taskKinds() {
  return registry();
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
          .and_then([&] { return withoutPlayers(link, kind); })
          .and_then([&](const Link& own) { return Setup::read(context, own, std::move(placement)); });
  if (!setup) return failure(setup.error());

  Message obstacle = kind.obstacle(setup->game());
  if (obstacle.empty()) {
    Result<TaskPtr> task = kind.open(std::move(*setup));
    if (task) obstacle = (*task)->obstacle();
    if (obstacle.empty()) return task;
  }
  return failure(unsuitable(kind, std::move(obstacle)));
}

Message needsMoves(const Game& game) {
  return game.outcome() ? "unsuitable.over" : Message();
}

}  // namespace vidlicka
