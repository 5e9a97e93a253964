// `show … as bar`: each two numbers are the rows and the columns of a bar of chocolate.
#include <algorithm>
#include <bit>
#include <ranges>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

class BarDepiction final : public Depiction {
 public:
  using Depiction::Depiction;

  bool fits(const Contents& now) const override {
    constexpr size_t kMostBars = 200;
    const BarLayout layout = layoutOf(now);
    const auto isBar = [](const BarLayout::Bar& bar) { return bar.rows > 0 && bar.columns > 0; };
    return !layout.bars.empty() && layout.bars.size() <= kMostBars && std::ranges::all_of(layout.bars, isBar);
  }

  Scene draw(const Contents& now, const Symbols& /*symbols*/) const override {
    // Room for a larger start would leave its last squares too small to tap.
    constexpr int kMostRoom = 12;
    BarLayout layout = layoutOf(now);
    const BarLayout start = layoutOf(startOf(subjects()));
    for (size_t bar = 0;
         !subjects().front().changesShape && bar < std::min(layout.bars.size(), start.bars.size()); ++bar) {
      if (std::max(start.bars[bar].rows, start.bars[bar].columns) <= kMostRoom)
        layout.bars[bar].room = sizeOf(start, bar);
    }
    return {.layout = std::move(layout)};
  }

  // The line that the first piece ends at.
  Gestures gestures(const MoveEffect& change) const override {
    const Contents& now = change.before;
    const BarLayout before = layoutOf(now);
    const std::vector<BarLayout::Bar> after = layoutOf(change.after).bars;
    Gesture taps{.anyOrder = true};
    for (const int index : barsChanged(before.bars, after, now, change)) {
      const BarLayout::Bar& bar = before.bars[index];
      const size_t tapsSoFar = taps.places.size();
      if (after.size() >= before.bars.size() && before.hasLines(index)) {
        const BarLayout::Bar& piece = after[index];
        if (piece.rows > 0 && piece.rows < bar.rows)
          taps.places.push_back(BarLayout::aboveRow(index, static_cast<int>(piece.rows)));
        if (piece.columns > 0 && piece.columns < bar.columns)
          taps.places.push_back(BarLayout::afterColumn(index, static_cast<int>(piece.columns)));
      }
      if (taps.places.size() == tapsSoFar) taps.places.push_back(BarLayout::whole(index));
    }
    return {taps};
  }

  // A bar that has shrunk leaves a trace, and new pieces are tinted.
  void showPast(Scene& scene, const Past& past, const Symbols& /*symbols*/) const override {
    std::vector<BarLayout::Bar>& bars = std::get<BarLayout>(scene.layout).bars;
    const auto rowOf = [this](const Contents& contents) { return sizesOf(contents); };
    const BarLayout last = layoutOf(past.front().before);
    const BarLayout beforeLast = layoutOf(past[std::min<size_t>(past.size() - 1, 1)].before);
    for (const auto [bar, recency] : recentItems(past, rowOf)) {
      if (last.bars.size() != bars.size() || beforeLast.bars.size() != bars.size() || !last.hasLines(bar)) {
        scene.marks.push_back(recentMark(BarLayout::whole(bar), recency));
        continue;
      }
      bars[bar].last = sizeOf(last, bar);
      bars[bar].beforeLast = sizeOf(beforeLast, bar);
    }
    if (subjects().size() == 1 && subjects().front().changesShape)
      keepCorners(std::get<BarLayout>(scene.layout), past);
  }

  void showNext(Scene& scene, const MoveEffect& move) const override {
    auto& layout = std::get<BarLayout>(scene.layout);
    const BarLayout after = layoutOf(move.after);
    for (int bar = 0; after.bars.size() == layout.bars.size() && bar < std::ssize(after.bars); ++bar) {
      const bool shrinks = after.bars[bar].rows <= layout.bars[bar].rows &&
                           after.bars[bar].columns <= layout.bars[bar].columns;
      if (shrinks && layout.hasLines(bar)) layout.bars[bar].next = sizeOf(after, bar);
    }
  }

 private:
  // One number for each bar.
  [[nodiscard]] Numbers sizesOf(const Contents& contents) const {
    Numbers row;
    for (const BarLayout::Bar& bar : layoutOf(contents).bars) {
      row.push_back(static_cast<Number>(std::rotl<std::uint64_t>(bar.rows, 32)) ^ bar.columns);
    }
    return row;
  }

  // Finds where each piece lay in the bars of the start, if they are small and have only been broken or
  // eaten.
  void keepCorners(BarLayout& layout, const Past& past) const {
    constexpr int kLongestSide = 12;
    std::vector<BarLayout::Bar> pieces = layoutOf(past.back().before).bars;
    BarLayout::Size unbroken;
    std::vector<BarLayout::Size> breaks;
    for (BarLayout::Bar& bar : pieces) {
      if (bar.rows > kLongestSide || bar.columns > kLongestSide - unbroken.columns) return;
      bar.corner = breaks.emplace_back(0, unbroken.columns);
      unbroken = {std::max(unbroken.rows, static_cast<int>(bar.rows)),
                  unbroken.columns + static_cast<int>(bar.columns)};
    }
    for (const MoveEffect& move : past | std::views::reverse) {
      std::vector<BarLayout::Bar> next = layoutOf(move.after).bars;
      const std::vector<int> origins =
          originsOfItems({move.rule, move.arguments, {sizesOf(move.before)}, {sizesOf(move.after)}});
      for (size_t index = 0; index < next.size(); ++index) {
        if (origins[index] < 0 || !breakOff(pieces[origins[index]], next[index])) return;
        breaks.push_back(next[index].corner);
      }
      pieces = std::move(next);
    }
    for (size_t index = 0; index < pieces.size(); ++index) {
      layout.bars[index].corner = pieces[index].corner;
    }
    layout.unbroken = unbroken;
    layout.breaks = std::move(breaks);
  }

  // Puts the piece in the corner of the rest, which loses its rows or its columns. False if it does not fit.
  static bool breakOff(BarLayout::Bar& rest, BarLayout::Bar& piece) {
    if (piece.rows > rest.rows || piece.columns > rest.columns) return false;
    piece.corner = rest.corner;
    if (piece.columns == rest.columns) {
      rest.corner.rows += static_cast<int>(piece.rows);
      rest.rows -= piece.rows;
    } else {
      rest.corner.columns += static_cast<int>(piece.columns);
      rest.columns -= piece.columns;
    }
    return true;
  }

  // Nothing for a bar that is drawn as a block.
  static BarLayout::Size sizeOf(const BarLayout& layout, size_t bar) {
    if (!layout.hasLines(static_cast<int>(bar))) return {};
    return {static_cast<int>(layout.bars[bar].rows), static_cast<int>(layout.bars[bar].columns)};
  }

  [[nodiscard]] bool hasPairs(const Contents& contents) const {
    return subjects().front().shape == Subject::Shape::Pairs ||
           (subjects().front().shape == Subject::Shape::Number && contents.size() % 2 == 0);
  }

  // A number by itself is a bar of one row.
  [[nodiscard]] BarLayout layoutOf(const Contents& contents) const {
    const Numbers numbers = joined(contents);
    BarLayout layout;
    const size_t width = hasPairs(contents) ? 2 : 1;
    for (size_t at = 0; at + width <= numbers.size(); at += width) {
      layout.bars.push_back({width == 2 ? numbers[at] : 1, numbers[at + width - 1]});
    }
    return layout;
  }

  [[nodiscard]] std::vector<int> barsChanged(const std::vector<BarLayout::Bar>& before,
                                             const std::vector<BarLayout::Bar>& after, const Contents& now,
                                             const MoveEffect& change) const {
    std::vector<int> bars;
    for (const MoveArgument& argument : change.arguments) {
      const int bar = offsetOf(now, argument.subject) / (hasPairs(now) ? 2 : 1) + argument.item;
      if (bar < before.size()) bars.push_back(bar);
    }
    for (int bar = 0; change.arguments.empty() && before.size() == after.size() && bar < before.size();
         ++bar) {
      if (before[bar].rows != after[bar].rows || before[bar].columns != after[bar].columns)
        bars.push_back(bar);
    }
    return bars;
  }
};

}  // namespace

DepictionPtr depictBar(Subjects subjects) {
  return std::make_unique<BarDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
