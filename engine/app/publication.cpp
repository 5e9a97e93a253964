#include "app/publication.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// In free play the first `from` moves set the position up, and all other Work is the student's.
Link asSet(const Link& link) {
  if (teach::asksSomething(link)) return teach::withoutWork(link);
  const std::string play = link.get(keys::kPlay);
  std::vector<std::string_view> moves = split(play, ',');
  moves.resize(std::min<size_t>(moves.size(), parseInteger(link.get(keys::kFrom)).value_or(0)));
  Link start = link.without({KeyRole::Work});
  if (moves.empty()) return start;
  start.set(keys::kPlay, join({moves.begin(), moves.end()}, ","));
  return start.set(keys::kFrom, std::to_string(moves.size()));
}

// Only an overlay that the game itself calls harmless stays.
Link withoutSpoilers(Link link, const Game& game) {
  const std::string shown = link.get(keys::kShow);
  const std::vector<Overlay> overlays = game.overlays();
  std::vector<std::string> harmless;
  bool keepsStep = teach::isStep(link);
  for (const std::string_view name : split(shown, ',')) {
    const auto overlay = std::ranges::find(overlays, name, &Overlay::name);
    if (overlay == overlays.end() || overlay->spoils) continue;
    harmless.emplace_back(name);
    keepsStep = keepsStep || overlay->lastStep > 0;
  }
  link.set(keys::kShow, join(harmless, ","));
  return keepsStep ? link : link.set(keys::kStep, "");
}

}  // namespace

bool hasWork(const Link& link) {
  const Link start = asSet(link);
  const Link work = link.only({KeyRole::Work});
  return std::ranges::any_of(work.entries(), [&](const Link::Entry& entry) {
    // It only says where the work would begin.
    return entry.key != keys::kFrom.name && start.get(entry.key) != entry.value;
  });
}

Link publishedLink(const Link& link, const Game* game, Publication kind) {
  if (kind == Publication::Work) return link;
  if (kind == Publication::Exercise) return asSet(link);
  Link open = game != nullptr ? withoutSpoilers(asSet(link), *game) : asSet(link);
  return open.set(keys::kAnswers, "0");
}

bool hasOpponent(const Link& link) {
  if (!teach::asksSomething(link)) return link.has(keys::kGame);
  const Result<const teach::TaskKind*> kind = teach::taskKindOf(link);
  return kind && (*kind)->reads(keys::kOpponent.name);
}

}  // namespace vidlicka
