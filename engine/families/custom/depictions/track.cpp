// `show … as track`: a row of numbered squares, for the subjects to stand on as counters.
#include <algorithm>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

constexpr Number kLongestTrack = 3000;

bool isShortTrack(Interval extent) {
  constexpr Number kFurthest = 1000000000000000000;
  return extent.first <= extent.last && extent.first >= -kFurthest && extent.last <= kFurthest &&
         extent.last - extent.first < kLongestTrack;
}

class TrackDepiction final : public Depiction {
 public:
  TrackDepiction(Subjects counters, Interval extent, bool isGiven)
      : Depiction(std::move(counters)), extent_(extent), isGiven_(isGiven) {}

  bool fits(const Contents& now) const override {
    constexpr size_t kMostCounters = 100;
    const Numbers numbers = joined(now);
    if (numbers.size() > kMostCounters) return false;
    if (isGiven_ || numbers.empty()) return isShortTrack(extent_);
    return isShortTrack({std::ranges::min(numbers), std::ranges::max(numbers)});
  }

  // The track as far as it is known, if that is not too long, and else the squares round the counters.
  Atlas atlas(const Contents& now) const override {
    constexpr Number kMargin = 20;
    if (isGiven_ || joined(now).empty()) return {1, extent_};
    const auto [lowest, highest] = std::ranges::minmax(joined(now));
    if (isShortTrack(extent_) && lowest >= extent_.first && highest <= extent_.last) return {1, extent_};
    return {1, {lowest >= 0 ? std::max<Number>(0, lowest - kMargin) : lowest - kMargin, highest + kMargin}};
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    const Atlas squares = atlas(now);
    // Even a phone has room for so many squares in one line.
    constexpr int kMostInOneLine = 13;
    const auto count = static_cast<int>(squares.columns.last - squares.columns.first + 1);
    Scene scene{.layout = StripLayout{squares.columns.first, count,
                                      count > 10 && count <= kMostInOneLine ? count : 0}};
    for (const auto& [number, text] : symbols) {
      const std::optional<Cell> cell = squares.cellOf({&number, 1});
      if (cell && !text.empty()) scene.marks.push_back(glyphMark(*cell, text));
    }
    const std::optional<Number> goal = subjects().front().style->goalNumber;
    if (const std::optional<Cell> cell = goal ? squares.cellOf({&*goal, 1}) : std::nullopt)
      scene.marks.push_back({*cell, Figure::Label, Tone::Notice, "mark.goal", "★"});
    return scene;
  }

 private:
  Interval extent_;
  // A counter that is off such a track is not drawn.
  bool isGiven_;
};

}  // namespace

DepictionPtr depictTrack(const CustomRules& rules, Subjects counters) {
  const std::shared_ptr<const Style> style = counters.front().style;
  if (!style->goal.empty() && !style->goalNumber) return nullptr;
  if (style->over) return std::make_unique<TrackDepiction>(std::move(counters), *style->over, true);
  const auto [even, odd] = extentsOf(rules, counters);
  Interval extent{std::min(even.first, odd.first), std::max(even.last, odd.last)};
  if (const std::optional<Number> goal = style->goalNumber)
    extent = {std::min(extent.first, *goal), std::max(extent.last, *goal)};
  return std::make_unique<TrackDepiction>(std::move(counters), extent, false);
}

}  // namespace vidlicka::custom
