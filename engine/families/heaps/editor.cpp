#include <algorithm>
#include <memory>
#include <utility>

#include "core/text.hpp"
#include "families/heaps/family.hpp"
#include "families/heaps/rules.hpp"
#include "game/game.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"

namespace vidlicka::heaps {
namespace {

// A field of the editor only, so that nobody has to know the words `any` and `none`.
constexpr Key kTaking{"taking", KeyType::Choice, KeyRole::Position, "any,some,none"};

bool isShortList(const Amounts& take) {
  constexpr Number kMostListedAmounts = 12;
  return take.count() <= std::max<Number>(kMostListedAmounts, std::ssize(take.ranges()));
}

std::string rangeText(Number first, const std::string& last) {
  return std::to_string(first) + ".." + last;
}

// The clauses that give `name` each amount that `heap` allows, and 0 if it may be passed over.
std::string amountClauses(const Amounts& take, const std::string& name, const std::string& heap,
                          bool mayPass) {
  const std::string head = "for " + name + " in ";
  if (take.isAny()) return head + rangeText(mayPass ? 0 : 1, heap);
  if (isShortList(take)) {
    Numbers amounts(mayPass ? 1 : 0);
    for (Number index = 0; index < take.count(); ++index) {
      amounts.push_back(take.at(index));
    }
    return head + "[" + writeNumbers(amounts, ", ") + "] if " + name + " <= " + heap;
  }
  const std::string most = "min(" + heap + ", " + std::to_string(take.largest()) + ")";
  if (take.ranges().size() == 1 && !mayPass) return head + rangeText(take.at(0), most);
  std::vector<std::string> tests;
  if (mayPass) tests.push_back(name + " = 0");
  for (const Interval& range : take.ranges()) {
    tests.push_back(name + " in " + rangeText(range.first, std::to_string(range.last)));
  }
  return head + rangeText(mayPass ? 0 : take.at(0), most) + " if " + join(tests, " or ");
}

std::vector<std::string> linesWithSplits(const Terms& terms, const Numbers& heaps) {
  std::vector<std::string> lines{"heaps = [" + writeNumbers(heaps, ", ") + "]", "show heaps as heaps"};
  if (!terms.take.empty()) {
    lines.push_back("move take for n in heaps " + amountClauses(terms.take, "k", "n", false) +
                    ": replace n by n - k");
  }
  const std::string half = terms.split == Splitting::Unequal ? "(n - 1) div 2" : "n div 2";
  lines.push_back("move split for n in heaps for k in 1.." + half + ": replace n by k, n - k");
  return lines;
}

std::string moveInOneHeap(const Amounts& take, const std::string& label, const std::string& heap) {
  return "move " + label + " " + amountClauses(take, "amount", heap, false) + ": " + heap + " -= amount";
}

std::string moveInAnyHeaps(const Amounts& take, const std::vector<std::string>& heaps) {
  std::vector<std::string> amounts;
  std::vector<std::string> clauses;
  std::vector<std::string> actions;
  for (const std::string& heap : heaps) {
    amounts.push_back("from_" + heap);
    clauses.push_back(amountClauses(take, amounts.back(), heap, true));
    actions.push_back(heap + " -= " + amounts.back());
  }
  return "move take " + join(clauses, " ") + " if " + join(amounts, " + ") + " > 0: " + join(actions, "; ");
}

std::vector<std::string> linesWithNames(const Terms& terms, const std::vector<Variable>& heaps) {
  std::vector<std::string> names;
  std::vector<std::string> lines;
  for (const Variable& heap : heaps) {
    names.push_back(heap.name);
    lines.push_back(heap.name + " = " + writeNumbers(heap.numbers));
  }
  lines.push_back("show " + join(names, ", ") + " as heaps");
  if (terms.perTurn == HeapsPerTurn::Any && names.size() > 1) {
    lines.push_back(moveInAnyHeaps(terms.take, names));
    return lines;
  }
  for (const std::string& name : names) {
    lines.push_back(moveInOneHeap(terms.take, names.size() == 1 ? "take" : "take_" + name, name));
  }
  return lines;
}

class HeapEditor final : public Editor {
 public:
  explicit HeapEditor(HeapPosition start) : start_(std::move(start)) {}

  // Splitting can make more heaps than a link may start with.
  std::optional<Link> write(const State& state) const override {
    return state.numbers.size() <= kMostHeaps ? std::optional(withHeaps(state.numbers)) : std::nullopt;
  }

  std::vector<Setting> settings(const Game& game) const override {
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

  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override {
    if (key != kTaking.name) return Editor::withSetting(game, key, value);
    if (value != "some") return Editor::withSetting(game, kTake.name, value);
    const Amounts& take = start_.terms.take;
    return take.isAny() || take.empty() ? Editor::withSetting(game, kTake.name, "1..3") : game.link();
  }

  Link similar(const Game& game, int attempt, Random& random) const override {
    constexpr Number kFurthest = 1000;
    constexpr int kAttemptsPerStep = 20;
    Numbers heaps = game.state().numbers;
    for (Number& size : heaps) {
      const auto reach = static_cast<int>(std::min(kFurthest, 2 + size / 3 + attempt / kAttemptsPerStep));
      size = std::clamp<Number>(size + random.between(-reach, reach), 1, kLargestHeap);
    }
    return withHeaps(std::move(heaps));
  }

  // The first heap faces the last. Splits would put the heaps out of that order.
  std::optional<std::string> writeAsRules(const State& state) const override {
    const Terms& terms = start_.terms;
    std::vector<Variable> named = HeapRules(terms).variables(state);
    std::erase_if(named, [](const Variable& variable) { return variable.isList; });
    const bool splits = terms.split != Splitting::None;
    if (!splits && named.size() != state.numbers.size()) return std::nullopt;
    std::vector<std::string> lines =
        splits ? linesWithSplits(terms, state.numbers) : linesWithNames(terms, named);
    if (terms.misere) lines.emplace_back("lose if stuck");
    return join(lines, "\n") + "\n";
  }

  std::optional<Link> withNumbers(const Numbers& numbers) const override { return withHeaps(numbers); }

 private:
  [[nodiscard]] Link withHeaps(Numbers heaps) const {
    return writePosition({std::move(heaps), start_.terms, start_.thing});
  }

  HeapPosition start_;
};

}  // namespace

std::shared_ptr<const Editor> editorOf(HeapPosition start) {
  return std::make_shared<HeapEditor>(std::move(start));
}

}  // namespace vidlicka::heaps
