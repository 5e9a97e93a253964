// "Find the fork".
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "exercises/another.hpp"
#include "exercises/kinds.hpp"
#include "families/lines/exercises/kinds.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines::exercises {
namespace {

// Why the move that led to this position is not a sound fork.
Message flawOfFork(const lines::LinePosition& after) {
  if (!after.completingCells(after.turn).empty()) return "lines.flaw.noBlock";
  const std::vector<Cell> threats = after.completingCells(lines::opponentOf(after.turn));
  if (threats.size() > 1) return {};
  if (threats.empty()) return "fork.noThreat";
  return Message("fork.oneThreat").with("cell", after.board().labelOf(threats.front()));
}

Message needsFork(const Game& game) {
  if (Message obstacle = needsAttack(game); !obstacle.empty()) return obstacle;
  const lines::LinePosition& position = positionIn(game);
  const auto isSound = [&](Cell cell) { return flawOfFork(position.after(cell)).empty(); };
  return std::ranges::any_of(position.forkingCells(position.turn), isSound) ? Message() : "unsuitable.noFork";
}

Result<TaskPtr> openForkTask(Setup setup) {
  return openMoveTask(std::move(setup), "fork.question", [](const Game& /*before*/, const Game& after) {
    return flawOfFork(positionIn(after));
  });
}

std::optional<Difficulty> forkDifficulty(const Candidate& candidate) {
  return Difficulty{static_cast<int>(positionIn(candidate.game).freeCells().size())};
}

constexpr std::array kForkKeys{keys::kFrom};
constexpr Variation kForkVariation{forkDifficulty};

}  // namespace

const TaskKind kFork{.name = "fork",
                     .keys = kForkKeys,
                     .obstacle = needsFork,
                     .open = openForkTask,
                     .spoils = true,
                     .variation = &kForkVariation};

}  // namespace vidlicka::lines::exercises
