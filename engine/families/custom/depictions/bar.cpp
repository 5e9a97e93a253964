// `show … as bar`: each two numbers are the rows and the columns of a bar of chocolate.
#include <algorithm>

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
    return {.layout = layoutOf(now)};
  }

  // The line that the first piece ends at.
  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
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

 private:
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
  if (subjects.front().shape == Subject::Shape::Grid) return depictBoard(std::move(subjects));
  return std::make_unique<BarDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
