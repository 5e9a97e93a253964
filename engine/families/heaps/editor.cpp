#include "families/heaps/editor.hpp"

#include <algorithm>

#include "game/game.hpp"
#include "link/keys.hpp"

namespace vidlicka::heaps {
namespace {

// A field of the editor only, so that nobody has to know the words `any` and `none`.
constexpr Key kTaking{"taking", KeyType::Choice, KeyRole::Position, "any,some,none"};

}  // namespace

Link HeapEditor::withHeaps(Numbers heaps) const {
  return writePosition({std::move(heaps), start_.terms, start_.thing});
}

// Splitting can make more heaps than a link may start with.
std::optional<Link> HeapEditor::write(const State& state) const {
  return state.numbers.size() <= kMostHeaps ? std::optional(withHeaps(state.numbers)) : std::nullopt;
}

std::vector<Setting> HeapEditor::settings(const Game& game) const {
  const Terms& terms = start_.terms;
  const Link link = game.link();
  const bool listsAmounts = !terms.take.isAny() && !terms.take.empty();
  std::vector<Setting> all{{kHeaps, writeNumbers(game.state().numbers, ", ")},
                           {kTaking, listsAmounts ? "some" : link.get(kTake, "any")}};
  if (listsAmounts) all.push_back({kTake, writeRanges(terms.take.ranges(), ", ")});
  if (terms.perTurn == HeapsPerTurn::One) all.push_back({kSplit, link.get(kSplit, "none")});
  if (terms.split == Splitting::None &&
      (game.state().numbers.size() > 1 || terms.perTurn == HeapsPerTurn::Any)) {
    all.push_back({kMove, link.get(kMove, "one"), "setting.heapsPerTurn"});
  }
  all.push_back({keys::kMisere, link.get(keys::kMisere, "0"), "setting.lastMove"});
  all.push_back({kThing, start_.thing});
  return all;
}

Result<Link> HeapEditor::withSetting(const Game& game, std::string_view key, std::string_view value) const {
  if (key != kTaking.name) return Editor::withSetting(game, key, value);
  if (value != "some") return Editor::withSetting(game, kTake.name, value);
  const Amounts& take = start_.terms.take;
  return take.isAny() || take.empty() ? Editor::withSetting(game, kTake.name, "1..3") : game.link();
}

Link HeapEditor::similar(const Game& game, int attempt, Random& random) const {
  constexpr Number kFurthest = 1000;
  constexpr int kAttemptsPerStep = 20;
  Numbers heaps = game.state().numbers;
  for (Number& size : heaps) {
    const auto reach = static_cast<int>(std::min(kFurthest, 2 + size / 3 + attempt / kAttemptsPerStep));
    size = std::clamp<Number>(size + random.between(-reach, reach), 1, kLargestHeap);
  }
  return withHeaps(std::move(heaps));
}

}  // namespace vidlicka::heaps
