// `show … as heaps` and `as stairs`: each number is a heap.
#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>

#include "core/text.hpp"
#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

// A heap that loses one match looks the same as one split into one and the rest, with another eaten.
bool subtracts(const language::MoveRule& rule) {
  return std::ranges::contains(rule.actions, language::ActionKind::Subtract, &language::MoveAction::kind);
}

class HeapsDepiction final : public Depiction {
 public:
  using Depiction::Depiction;

  bool fits(const Contents& now) const override {
    constexpr size_t kMostHeaps = 1000;
    const Numbers sizes = joined(now);
    return sizes.size() <= kMostHeaps && std::ranges::none_of(sizes, [](Number size) { return size < 0; });
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    HeapsLayout layout = layoutOf(now);
    const auto hasColour = [](const HeapsLayout::Heap& heap) { return heap.tone != Tone::Plain; };
    if (!symbols.empty() || layout.onStairs || std::ranges::any_of(layout.heaps, hasColour))
      layout.thing = HeapsLayout::Thing::Counter;
    return {.layout = std::move(layout)};
  }

  Gestures gestures(const MoveEffect& change) const override {
    const Contents& now = change.before;
    const HeapsLayout layout = layoutOf(now);
    const Numbers before = joined(now);
    const Numbers after = joined(change.after);
    if (before.size() != after.size()) return {reshaping(layout, before, after, itemsNamedBy(change))};

    const std::vector<int> changed = changedPlaces(before, after);
    if (changed.size() <= 2 && !subtracts(*change.rule)) {
      if (const std::optional<Cell> gap = gapOfSplit(layout, before, after, changed)) return {{{*gap}}};
    }
    Gesture taken{.anyOrder = true};
    Gesture all{.anyOrder = true};
    for (const int heap : changed) {
      const bool shrinks = after[heap] < before[heap];
      all.places.push_back(shrinks ? layout.placeToTake(heap, before[heap] - after[heap])
                                   : HeapsLayout::whole(heap));
      if (shrinks) taken.places.push_back(all.places.back());
    }
    return {taken.places.empty() ? all : taken, all};
  }

  // What was taken leaves traces, and a heap that was changed otherwise is tinted.
  void showPast(Scene& scene, const Past& past, const Symbols& /*symbols*/) const override {
    std::vector<HeapsLayout::Heap>& heaps = std::get<HeapsLayout>(scene.layout).heaps;
    const auto takenBy = [&](size_t age, int heap) -> Number {
      if (age >= past.size()) return 0;
      const Numbers before = joined(past[age].before);
      const Numbers after = joined(past[age].after);
      return before.size() == heaps.size() && after.size() == heaps.size() ? before[heap] - after[heap] : 0;
    };
    for (const auto [heap, recency] : recentItems(past, joined)) {
      const Number last = takenBy(0, heap);
      const Number earlier = takenBy(1, heap);
      heaps[heap].gone = std::max<Number>(last, 0);
      if (last >= 0) heaps[heap].goneEarlier = std::max<Number>(earlier, 0);
      if ((recency == Recency::Last ? last : earlier) <= 0)
        scene.marks.push_back(recentMark(HeapsLayout::whole(heap), recency));
    }
    keepTrays(std::get<HeapsLayout>(scene.layout), past);
  }

  void showNext(Scene& scene, const MoveEffect& move) const override {
    std::vector<HeapsLayout::Heap>& heaps = std::get<HeapsLayout>(scene.layout).heaps;
    const Numbers sizes = joined(move.before);
    const Numbers next = joined(move.after);
    if (!std::ranges::equal(heaps, sizes, {}, &HeapsLayout::Heap::size)) return;
    for (const int heap : changedPlaces(sizes, next)) {
      (next[heap] < sizes[heap] ? heaps[heap].going : heaps[heap].coming) =
          std::abs(sizes[heap] - next[heap]);
    }
    for (const Cell heap : itemsRemovedBy(move)) {
      heaps[heap].going = sizes[heap];
    }
  }

 private:
  // A heap that goes leaves its tray empty, and a new one gets a new tray.
  static void keepTrays(HeapsLayout& layout, const Past& past) {
    constexpr int kMostTrays = 40;
    int count = static_cast<int>(joined(past.back().before).size());
    if (layout.onStairs || count > kMostTrays) return;
    auto trays = std::ranges::to<std::vector>(std::views::iota(0, count));
    for (const MoveEffect& move : past | std::views::reverse) {
      std::vector<int> next;
      for (const int origin : originsOfItems(move)) {
        const bool isNew = origin < 0 || std::ranges::contains(next, trays[origin]);
        next.push_back(isNew ? count++ : trays[origin]);
      }
      if (count > kMostTrays) return;
      trays = std::move(next);
    }
    layout.trays = count;
    for (size_t heap = 0; heap < layout.heaps.size(); ++heap) {
      layout.heaps[heap].tray = trays[heap];
    }
  }

  // In a list that keeps its length, the rules may speak of a heap by its place. A colour needs no name.
  [[nodiscard]] Message labelOf(const Subject& shown, size_t item) const {
    if (const std::optional<Message> own = shown.style->nameOf(shown.nth(item))) return *own;
    if (shown.shape == Subject::Shape::Number)
      return Message::literal(paintNamed(shown.name) == shown.style->toneOf(shown.nth(item)) ? ""
                                                                                             : shown.name);
    const std::string name = subjects().size() > 1 ? shown.name + " " : "";
    return Message::literal(shown.changesShape ? std::string(trim(name))
                                               : name + std::to_string(item + 1) + ".");
  }

  [[nodiscard]] HeapsLayout layoutOf(const Contents& now) const {
    HeapsLayout layout{.splits = true, .onStairs = subjects().front().kind == PictureKind::Stairs};
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const Subject& shown = subjects()[subject];
      for (size_t item = 0; item < now[subject].size(); ++item) {
        layout.heaps.push_back({.size = now[subject][item],
                                .label = labelOf(shown, item),
                                .tone = shown.style->toneOf(shown.nth(item))});
      }
      // All that is on stairs may end up on one.
      for (const Number size : shown.start) {
        const Number counted = std::clamp<Number>(size, 0, HeapsLayout::kMostThings + 1);
        layout.largest = layout.onStairs ? layout.largest + counted : std::max(layout.largest, size);
      }
    }
    return layout;
  }

  // The list has grown or shrunk: a heap was split or taken whole, or heaps were joined.
  static Gesture reshaping(const HeapsLayout& layout, const Numbers& before, const Numbers& after,
                           const std::vector<int>& named) {
    if (named.size() != 1) {
      Gesture wholes{.anyOrder = true};
      std::ranges::transform(named, std::back_inserter(wholes.places), HeapsLayout::whole);
      return wholes;
    }
    const int heap = named.front();
    if (after.size() + 1 == before.size()) return {{layout.placeToTake(heap, before[heap])}};
    const bool isSplit = after.size() == before.size() + 1 && after[heap] >= 0 &&
                         after[heap + 1] == before[heap] - after[heap];
    return {{isSplit ? layout.placeToSplit(heap, after[heap]) : HeapsLayout::whole(heap)}};
  }

  // One heap's two parts now stand in its place and in another's, whose own heap was eaten.
  static std::optional<Cell> gapOfSplit(const HeapsLayout& layout, const Numbers& before,
                                        const Numbers& after, std::vector<int> changed) {
    if (before.size() == 2) changed = {0, 1};
    if (changed.size() != 2 || after[changed[0]] < 1 || after[changed[1]] < 1) return std::nullopt;
    for (const int heap : changed) {
      if (before[heap] - after[changed[0]] == after[changed[1]])
        return layout.placeToSplit(heap, after[changed[0]]);
    }
    return std::nullopt;
  }
};

}  // namespace

DepictionPtr depictHeaps(Subjects subjects) {
  return std::make_unique<HeapsDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
