// `show … as track`: each number is a counter on a row of numbered squares.
#include <algorithm>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

class TrackDepiction final : public Depiction {
 public:
  TrackDepiction(Subjects subjects, Interval extent) : Depiction(std::move(subjects)), extent_(extent) {}

  bool fits(const Contents& now) const override {
    constexpr size_t kMostCounters = 100;
    constexpr Number kFurthest = 1000000000000000000;
    const Numbers numbers = joined(now);
    if (numbers.empty() || numbers.size() > kMostCounters) return false;
    const auto [lowest, highest] = std::ranges::minmax(numbers);
    return lowest >= -kFurthest && highest <= kFurthest && highest - lowest < kLongest;
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    const StripLayout strip = stripFor(now);
    Scene scene{.layout = strip};
    for (const auto& [number, text] : symbols) {
      if (holds(strip, number) && !text.empty())
        scene.marks.push_back(glyphMark(static_cast<Cell>(number - strip.first), text));
    }
    for (int subject = 0; subject < now.size(); ++subject) {
      for (const Number number : now[subject]) {
        scene.marks.push_back(
            tokenOf(subjects(), subject, static_cast<Cell>(number - strip.first), now.size() == 1));
      }
    }
    return scene;
  }

  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
    const StripLayout strip = stripFor(now);
    const Numbers before = joined(now);
    Gestures taps;
    for (const auto [from, to] : stepsOn(strip, before, joined(change.after))) {
      taps.brief.places.push_back(to);
      if (before.size() > 1) taps.full.places.push_back(from);
      taps.full.places.push_back(to);
    }
    return taps;
  }

  void showLast(Scene& scene, const Contents& before, const Contents& now) const override {
    letTokensArrive(scene, stepsOn(stripFor(now), joined(before), joined(now)));
  }

 private:
  static constexpr Number kLongest = 3000;

  static bool holds(const StripLayout& strip, Number number) {
    return number >= strip.first && number < strip.first + strip.count;
  }

  static std::vector<std::pair<Cell, Cell>> stepsOn(const StripLayout& strip, const Numbers& before,
                                                    const Numbers& after) {
    std::vector<std::pair<Cell, Cell>> steps;
    for (const int counter : changedPlaces(before, after)) {
      if (holds(strip, before[counter]) && holds(strip, after[counter])) {
        steps.emplace_back(before[counter] - strip.first, after[counter] - strip.first);
      }
    }
    return steps;
  }

  // The track as far as it is known, if that is not too long, and else the squares round the counters.
  [[nodiscard]] StripLayout stripFor(const Contents& now) const {
    constexpr Number kMargin = 20;
    const auto [lowest, highest] = std::ranges::minmax(joined(now));
    const bool isShort = static_cast<std::uint64_t>(extent_.last) - extent_.first < kLongest;
    if (isShort && lowest >= extent_.first && highest <= extent_.last) {
      return {extent_.first, static_cast<int>(extent_.last - extent_.first + 1)};
    }
    const Number first = lowest >= 0 ? std::max<Number>(0, lowest - kMargin) : lowest - kMargin;
    return {first, static_cast<int>(highest + kMargin - first + 1)};
  }

  Interval extent_;
};

}  // namespace

DepictionPtr depictTrack(const CustomRules& rules, Subjects subjects) {
  const auto [even, odd] = extentsOf(rules, subjects);
  const Interval extent{std::min(even.first, odd.first), std::max(even.last, odd.last)};
  return std::make_unique<TrackDepiction>(std::move(subjects), extent);
}

}  // namespace vidlicka::custom
