// `show … as heaps`: each number is a heap.
#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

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
    if (!symbols.empty()) layout.thing = HeapsLayout::Thing::Counter;
    return {.layout = std::move(layout)};
  }

  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
    const HeapsLayout layout = layoutOf(now);
    const Numbers before = joined(now);
    const Numbers after = joined(change.after);
    std::vector<int> named;
    named.reserve(change.arguments.size());
    for (const MoveArgument& argument : change.arguments) {
      named.push_back(offsetOf(now, argument.subject) + argument.item);
    }
    if (before.size() != after.size()) return {reshaping(layout, before, after, named)};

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

  void showLast(Scene& scene, const Contents& before, const Contents& now) const override {
    const Numbers old = joined(before);
    const Numbers sizes = joined(now);
    for (const int heap : changedPlaces(old, sizes)) {
      if (sizes[heap] < old[heap]) {
        std::get<HeapsLayout>(scene.layout).heaps[heap].gone = old[heap] - sizes[heap];
      } else {
        scene.marks.push_back({HeapsLayout::whole(heap), Figure::Wash, Tone::Notice, "mark.lastMove"});
      }
    }
  }

  void showNext(Scene& scene, const Contents& now, const Contents& after) const override {
    std::vector<HeapsLayout::Heap>& heaps = std::get<HeapsLayout>(scene.layout).heaps;
    const Numbers sizes = joined(now);
    const Numbers next = joined(after);
    for (const int heap : changedPlaces(sizes, next)) {
      // A tree's card shows the position after the move.
      if (heap < heaps.size() && heaps[heap].size == sizes[heap])
        heaps[heap].going = std::max<Number>(0, sizes[heap] - next[heap]);
    }
  }

 private:
  // In a list that keeps its length, the rules may speak of a heap by its place.
  [[nodiscard]] std::string labelOf(const Subject& shown, size_t item) const {
    if (shown.shape == Subject::Shape::Number) return shown.name;
    const std::string name = subjects().size() > 1 ? shown.name : "";
    return shown.changesShape ? name : name + "[" + std::to_string(item + 1) + "]";
  }

  [[nodiscard]] HeapsLayout layoutOf(const Contents& now) const {
    HeapsLayout layout{.splits = true};
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const Subject& shown = subjects()[subject];
      for (size_t item = 0; item < now[subject].size(); ++item) {
        layout.heaps.push_back({now[subject][item], labelOf(shown, item)});
      }
      if (!shown.start.empty()) layout.largest = std::max(layout.largest, std::ranges::max(shown.start));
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
