#include "proof/finding/cover.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace vidlicka::finding {
namespace {

using Form = FeatureTest::Form;

constexpr int kCostOfTest = 10;
constexpr int kCostOfValue = 3;
constexpr int kCostOfAlternative = 2;
constexpr int kCostOfListedNumber = 3;
// So many samples are looked at in one step of a budget.
constexpr int kSamplesPerStep = 32;

Picks without(const Picks& picks, const Picks& taken) {
  Picks rest;
  std::ranges::set_difference(picks, taken, std::back_inserter(rest));
  return rest;
}

// A test, and how many samples of each sort pass it.
struct RatedTest {
  FeatureTest test;
  int wanted = 0;
  int banned = 0;
  double worth = 0;
};

// How many wanted and banned samples have each level of one feature.
class LevelCounts {
 public:
  void count(const Feature& feature, int seed, const Picks& wanted, const Picks& banned) {
    feature_ = &feature;
    own_ = feature.levels[seed];
    top_ = feature.levelCount - 1;
    tally(wanted, wanted_);
    tally(banned, banned_);
    allWanted_ = static_cast<int>(wanted.size());
    allBanned_ = static_cast<int>(banned.size());
  }

  // Improves on `best` with a test that no banned sample passes, by the wanted ones for its cost.
  void close(int otherCost, int leastWanted, RatedTest& best) {
    if (banned_[own_] > 0) return;
    const auto offer = [&](Form form) {
      const int wanted = passing(form, wanted_, allWanted_);
      const double worth = static_cast<double>(wanted) / (otherCost + trial_.cost());
      if (wanted >= leastWanted && worth > best.worth) best = {trial_, wanted, 0, worth};
    };
    int low = own_;
    int high = own_;
    while (low > 0 && banned_[low - 1] == 0)
      --low;
    while (high < top_ && banned_[high + 1] == 0)
      ++high;
    int first = low;
    int last = high;
    while (wanted_[first] == 0)
      ++first;
    while (wanted_[last] == 0)
      --last;
    // Of the bounds that would do, a person takes the one nearest to 0.
    const auto zero = static_cast<int>(-feature_->lowest);
    const int from = std::clamp(zero, low, first);
    const int to = std::clamp(zero, last, high);
    if (spans(own_, own_)) offer(Form::Between);
    if (high == top_ && feature_->canName(from) && spans(from, top_)) offer(Form::Between);
    if (low == 0 && feature_->canName(to) && spans(0, to)) offer(Form::Between);
    if (spans(std::max(first, feature_->firstNamed), std::min(last, feature_->lastNamed)))
      offer(Form::Between);
    if (feature_->canName(own_) &&
        lists([&](int level) { return wanted_[level] > 0 && banned_[level] == 0; }))
      offer(Form::Among);
    if (lists([&](int level) { return banned_[level] > 0; }) &&
        passing(Form::Among, banned_, allBanned_) == allBanned_)
      offer(Form::Except);
  }

  // The test that does most for the share of wanted samples, while it keeps many of them.
  RatedTest narrow() {
    constexpr int kMostListedLevels = 8;
    constexpr double kCostThatHalvesWorth = 20;
    const double before = std::sqrt(static_cast<double>(allWanted_) / (allWanted_ + allBanned_));
    RatedTest best;
    const auto offer = [&](int wanted, int banned) {
      if (Number{wanted} * allBanned_ <= Number{banned} * allWanted_) return;
      const double gain = wanted * (std::sqrt(static_cast<double>(wanted) / (wanted + banned)) - before);
      const double worth = gain / (kCostThatHalvesWorth + trial_.cost());
      if (worth > best.worth) best = {trial_, wanted, banned, worth};
    };
    const auto offerList = [&](Form form) {
      const int banned = passing(form, banned_, allBanned_);
      offer(passing(form, wanted_, allWanted_), banned);
    };
    trial_.form = Form::Between;
    if (spans(own_, own_)) offer(wanted_[own_], banned_[own_]);
    for (int level = 0, wanted = 0, banned = 0; level < top_; ++level) {
      wanted += wanted_[level];
      banned += banned_[level];
      const int edge = level < own_ ? level + 1 : level;
      const int outside = level < own_ ? level : level + 1;
      if (!feature_->canName(edge) || wanted_[edge] == 0 || banned_[outside] + wanted_[outside] == 0)
        continue;
      if (level < own_ && spans(edge, top_)) offer(allWanted_ - wanted, allBanned_ - banned);
      if (level >= own_ && spans(0, edge)) offer(wanted, banned);
    }
    const auto isRich = [&](int level) {
      return level == own_ || Number{wanted_[level]} * allBanned_ > Number{banned_[level]} * allWanted_;
    };
    if ((feature_->divisor > 0 || top_ < kMostListedLevels) && feature_->canName(own_) && lists(isRich))
      offerList(Form::Among);
    if (lists([&](int level) { return wanted_[level] == 0 && banned_[level] > 0; }) &&
        trial_.levels.size() == 1)
      offerList(Form::Except);
    return best;
  }

 private:
  void tally(const Picks& picks, std::vector<int>& counts) const {
    counts.assign(top_ + 1, 0);
    const std::uint16_t* levels = feature_->levels.data();
    // Neighbours often have one level, and an increment would wait for the one before it.
    constexpr size_t kLanes = 4;
    constexpr int kFewLevels = 16;
    size_t done = 0;
    if (top_ < kFewLevels && picks.size() > kLanes * kFewLevels) {
      std::array<std::array<int, kFewLevels>, kLanes> lanes{};
      for (; done + kLanes <= picks.size(); done += kLanes) {
        for (size_t lane = 0; lane < kLanes; ++lane) {
          ++lanes[lane][levels[picks[done + lane]]];
        }
      }
      for (const auto& lane : lanes) {
        std::ranges::transform(counts, lane, counts.begin(), std::plus<>());
      }
    }
    for (; done < picks.size(); ++done) {
      ++counts[levels[picks[done]]];
    }
  }

  // These two set the levels of `trial_`, and say whether a formula can have such a test.
  bool spans(int low, int high) {
    trial_.feature = feature_;
    trial_.levels = {low, high};
    const bool namesLow = feature_->canName(low);
    const bool namesHigh = feature_->canName(high);
    return low <= own_ && own_ <= high && (namesLow || (low == 0 && namesHigh)) &&
           (namesHigh || high == top_);
  }

  template <typename Test>
  bool lists(const Test& isListed) {
    trial_.feature = feature_;
    trial_.levels.clear();
    for (int level = feature_->firstNamed; level <= feature_->lastNamed; ++level) {
      if (isListed(level)) trial_.levels.push_back(level);
    }
    return !trial_.levels.empty();
  }

  // It also gives `trial_` this form.
  int passing(Form form, const std::vector<int>& counts, int all) {
    trial_.form = form;
    int sum = 0;
    if (form == Form::Between) {
      for (int level = trial_.levels.front(); level <= trial_.levels.back(); ++level) {
        sum += counts[level];
      }
      return sum;
    }
    for (const int level : trial_.levels) {
      sum += counts[level];
    }
    return form == Form::Among ? sum : all - sum;
  }

  const Feature* feature_ = nullptr;
  int own_ = 0;
  int top_ = 0;
  std::vector<int> wanted_;
  std::vector<int> banned_;
  int allWanted_ = 0;
  int allBanned_ = 0;
  FeatureTest trial_;
};

// Makes each test as cheap and as wide as the others allow, and drops those that are not needed. It loses
// none of the wanted samples' number, and returns that.
int widen(Conjunction& conjunction, int seed, const Picks& wanted, const Picks& banned) {
  LevelCounts counts;
  std::vector<FeatureTest>& tests = conjunction.tests;
  auto covered = static_cast<int>(conjunction.among(wanted).size());
  for (size_t index = 0; index < tests.size();) {
    Conjunction others = conjunction;
    others.tests.erase(others.tests.begin() + static_cast<std::ptrdiff_t>(index));
    const Picks stillWanted = others.among(wanted);
    const Picks stillBanned = others.among(banned);
    if (stillBanned.empty()) {
      conjunction = std::move(others);
      covered = static_cast<int>(stillWanted.size());
      index = 0;
      continue;
    }
    RatedTest best{tests[index], covered, 0, static_cast<double>(covered) / conjunction.cost()};
    counts.count(*tests[index].feature, seed, stillWanted, stillBanned);
    counts.close(others.cost(), covered, best);
    covered = best.wanted;
    tests[index++] = std::move(best.test);
  }
  return covered;
}

// From several beginnings, it adds the most telling test again and again. On the way it tries to end the
// conjunction with each feature.
class ConjunctionSearch {
 public:
  ConjunctionSearch(int seed, const Picks& wanted, const Picks& banned, std::span<const Feature> features,
                    Budget& budget)
      : seed_(seed), root_{{}, wanted, banned}, features_(features), budget_(budget) {}

  std::optional<Conjunction> run() {
    constexpr size_t kBeginnings = 6;
    if (root_.banned.empty()) return Conjunction();
    std::vector<RatedTest> firsts = scan(root_);
    std::ranges::stable_sort(firsts, std::greater<>(), &RatedTest::worth);
    const auto alike = std::ranges::unique(
        firsts, {}, [](const RatedTest& rated) { return std::pair(rated.wanted, rated.banned); });
    firsts.erase(alike.begin(), alike.end());
    firsts.resize(std::min(firsts.size(), kBeginnings));
    for (const RatedTest& first : firsts) {
      descend(narrowed(root_, first.test));
    }
    followLines();
    return best_;
  }

 private:
  struct Branch {
    Conjunction conjunction;
    Picks wanted;
    Picks banned;
  };

  static Branch narrowed(const Branch& branch, const FeatureTest& test) {
    Branch next{branch.conjunction, test.among(branch.wanted), test.among(branch.banned)};
    next.conjunction.tests.push_back(test);
    return next;
  }

  [[nodiscard]] FeatureTest ownLevel(const Feature& feature) const {
    return {&feature, Form::Between, {feature.levels[seed_], feature.levels[seed_]}};
  }

  // A pattern may be that of one row or diagonal, which no count of the whole shows.
  void followLines() {
    Branch slice = root_;
    std::vector<const Feature*> lines;
    for (const Feature& feature : features_) {
      const bool isPlain = feature.isCoordinate || (!feature.right.empty() && feature.cost <= 2);
      if (!isPlain || !feature.canName(feature.levels[seed_])) continue;
      if (feature.isCoordinate && feature.lastNamed == feature.levelCount - 1) {
        slice = narrowed(slice, ownLevel(feature));
      } else {
        lines.push_back(&feature);
      }
    }
    if (!slice.conjunction.tests.empty()) descend(slice);
    for (const Feature* line : lines) {
      descend(narrowed(slice, ownLevel(*line)));
    }
  }

  void descend(Branch branch) {
    constexpr int kMostFurtherTests = 4;
    for (int depth = 0; !branch.banned.empty(); ++depth) {
      const double bestPossible =
          static_cast<double>(branch.wanted.size()) / (branch.conjunction.cost() + kCostOfTest);
      if (depth == kMostFurtherTests || bestPossible <= bestWorth_ || budget_.expired()) return;
      const std::vector<RatedTest> next = scan(branch);
      if (next.empty()) return;
      branch = narrowed(branch, std::ranges::max_element(next, {}, &RatedTest::worth)->test);
    }
    record(std::move(branch.conjunction));
  }

  // Records the best ending, and returns the best test of each feature that is none.
  std::vector<RatedTest> scan(const Branch& branch) {
    const int cost = branch.conjunction.cost();
    std::vector<RatedTest> next;
    RatedTest ending;
    for (const Feature& feature : features_) {
      counts_.count(feature, seed_, branch.wanted, branch.banned);
      counts_.close(cost, 1, ending);
      if (RatedTest rated = counts_.narrow(); rated.worth > 0 && rated.banned > 0)
        next.push_back(std::move(rated));
      budget_.spend(1 +
                    (std::ssize(branch.wanted) + std::ssize(branch.banned) + 4 * Steps{feature.levelCount}) /
                        kSamplesPerStep);
    }
    if (ending.wanted > 0) {
      Conjunction ended = branch.conjunction;
      ended.tests.push_back(std::move(ending.test));
      record(std::move(ended));
    }
    return next;
  }

  void record(Conjunction conjunction) {
    const double covered = widen(conjunction, seed_, root_.wanted, root_.banned);
    if (covered / conjunction.cost() <= bestWorth_) return;
    bestWorth_ = covered / conjunction.cost();
    best_ = std::move(conjunction);
  }

  int seed_;
  Branch root_;
  std::span<const Feature> features_;
  Budget& budget_;
  LevelCounts counts_;
  std::optional<Conjunction> best_;
  double bestWorth_ = 0;
};

class CoverSearch {
 public:
  CoverSearch(const Picks& wanted, const Picks& banned, const std::vector<Feature>& features, Budget& budget)
      : wanted_(wanted), banned_(banned), features_(features), budget_(budget) {}

  // After a greedy cover, it takes out one or two alternatives at a time, and tries to do without them.
  std::optional<Alternatives> run(int mostCost) {
    constexpr Steps kStepsOfImproving = 60'000;
    const Steps before = budget_.spent();
    std::optional<Alternatives> best = completed({}, mostCost, false);
    if (!best) return best;
    const Steps end = budget_.spent() + (budget_.spent() - before) + kStepsOfImproving;
    const auto improves = [&](Alternatives kept) {
      if (budget_.spent() > end) return false;
      std::optional<Alternatives> other = completed(std::move(kept), costOf(*best) - 1, true);
      if (other) best = std::move(other);
      return other.has_value();
    };
    if (best->size() > 1 || costOf(*best) > 2 * kCostOfTest) improves({});
    // No greedy step begins a list, since its first entry is the dearest.
    if (std::optional<Alternatives> list = listOfAll(); list && costOf(*list) < costOf(*best) + kCostOfTest)
      return list;
    for (auto first = std::ssize(*best); --first >= 0 && best->size() > 1;) {
      for (auto second = std::ssize(*best); --second >= first;) {
        Alternatives kept = *best;
        kept.erase(kept.begin() + second);
        if (first != second) kept.erase(kept.begin() + first);
        if (!improves(std::move(kept))) continue;
        first = std::ssize(*best);
        break;
      }
    }
    return best;
  }

 private:
  // It begins with the largest samples, since the small ones may be exceptions.
  std::optional<Alternatives> completed(Alternatives cover, int mostCost, bool fromMiddle) {
    constexpr int kSlack = 30;
    constexpr size_t kRecent = 6;
    constexpr size_t kHopeless = 12;
    Picks open = wanted_;
    for (const Conjunction& conjunction : cover) {
      open = without(open, conjunction.among(open));
    }
    for (std::vector<size_t> left; !open.empty();) {
      left.push_back(open.size());
      const bool stalls =
          left.size() > kRecent && (left[left.size() - 1 - kRecent] - open.size()) * kHopeless < open.size();
      if (stalls || costOf(cover) + kCostOfListedNumber > mostCost + kSlack || budget_.expired())
        return std::nullopt;
      std::optional<Conjunction> next =
          nextFor(open[fromMiddle ? open.size() / 2 : open.size() - 1], open, cover);
      if (!next) return std::nullopt;
      open = without(open, next->among(open));
      cover.push_back(std::move(*next));
    }
    tidy(cover);
    return costOf(cover) <= mostCost ? std::optional(std::move(cover)) : std::nullopt;
  }

  // Empty if a formula cannot name that position.
  [[nodiscard]] std::optional<Conjunction> justAt(int sample) const {
    Conjunction alone{.isListed = true};
    for (const Feature& feature : features_) {
      if (!feature.isCoordinate) continue;
      const int level = feature.levels[sample];
      if (!feature.canName(level)) return std::nullopt;
      alone.tests.push_back({&feature, Form::Between, {level, level}});
    }
    return alone;
  }

  [[nodiscard]] std::optional<Alternatives> listOfAll() const {
    constexpr size_t kShortestList = 3;
    constexpr size_t kLongestList = 24;
    if (wanted_.size() < kShortestList || wanted_.size() > kLongestList) return std::nullopt;
    Alternatives list;
    for (const int sample : wanted_) {
      std::optional<Conjunction> alone = justAt(sample);
      if (!alone || alone->tests.size() < 2 || alone->among(wanted_).size() > 1 ||
          !alone->among(banned_).empty())
        return std::nullopt;
      list.push_back(std::move(*alone));
    }
    return list;
  }

  // Something clever fits a few exceptions only by chance, so those get plain features.
  std::optional<Conjunction> patternThrough(int seed, const Picks& open) {
    constexpr int kCostOfPlainFeature = 3;
    constexpr size_t kFewSamples = 6;
    const bool hasLargeSamples = !justAt(std::max(wanted_.back(), banned_.empty() ? 0 : banned_.back()));
    const auto isPlain = [](const FeatureTest& test) { return test.feature->cost <= kCostOfPlainFeature; };
    if (!hasLargeSamples || !justAt(open.back())) {
      std::optional<Conjunction> found = conjunctionThrough(seed, open, banned_, features_, budget_);
      if (!found || std::ranges::all_of(found->tests, isPlain)) return found;
      const size_t members = found->among(wanted_).size();
      if (members > kFewSamples || (!hasLargeSamples && members == wanted_.size())) return found;
    }
    const auto plainEnd = std::ranges::upper_bound(features_, kCostOfPlainFeature, {}, &Feature::cost);
    return conjunctionThrough(seed, open, banned_, {features_.begin(), plainEnd}, budget_);
  }

  std::optional<Conjunction> nextFor(int seed, const Picks& open, Alternatives cover) {
    std::optional<Conjunction> found = patternThrough(seed, open);
    std::optional<Conjunction> alone = justAt(seed);
    if (!alone || !alone->among(banned_).empty()) return found;
    const int before = costOf(cover);
    cover.push_back(*alone);
    return found && found->cost() < (costOf(cover) - before) * std::ssize(found->among(open)) ? found : alone;
  }

  // Drops what the others make needless.
  void tidy(Alternatives& cover) const {
    std::vector<std::pair<Picks, Conjunction>> parts;
    std::vector<int> times(wanted_.empty() ? 0 : wanted_.back() + 1);
    const auto note = [&](const Picks& picks, int change) {
      for (const int pick : picks) {
        times[pick] += change;
      }
    };
    for (Conjunction& conjunction : cover) {
      Picks members = conjunction.among(wanted_);
      note(members, 1);
      parts.emplace_back(std::move(members), std::move(conjunction));
    }
    std::ranges::stable_sort(parts, {}, [](const auto& part) { return part.first.size(); });
    cover.clear();
    for (auto& [members, conjunction] : parts) {
      note(members, -1);
      std::erase_if(members, [&](int pick) { return times[pick] > 0; });
      if (members.empty()) continue;
      if (!conjunction.isListed) widen(conjunction, members.back(), members, banned_);
      note(conjunction.among(wanted_), 1);
      cover.insert(cover.begin(), std::move(conjunction));
    }
  }

  const Picks& wanted_;
  const Picks& banned_;
  const std::vector<Feature>& features_;
  Budget& budget_;
};

}  // namespace

int FeatureTest::cost() const {
  const int plain = kCostOfTest + feature->cost;
  // A list of values of something made up is likely to fit by chance.
  const int each = feature->isCoordinate || feature->divisor > 0 ? kCostOfValue : 3 * kCostOfValue;
  if (form != Form::Between)
    return plain + each * static_cast<int>(levels.size() - 1) + (form == Form::Except ? kCostOfValue : 0);
  if (levels.front() == levels.back()) return plain;
  const bool isOneSided = levels.front() == 0 || levels.back() == feature->levelCount - 1;
  return plain + (isOneSided ? 1 : kCostOfValue);
}

Picks FeatureTest::among(const Picks& picks) const {
  std::vector<char> passes(feature->levelCount, form == Form::Except ? 1 : 0);
  for (const int level : levels) {
    passes[level] = form == Form::Except ? 0 : 1;
  }
  if (form == Form::Between) std::fill(passes.begin() + levels.front(), passes.begin() + levels.back(), 1);
  Picks passed(picks.size());
  size_t count = 0;
  for (const int pick : picks) {
    passed[count] = pick;
    count += passes[feature->levels[pick]];
  }
  passed.resize(count);
  return passed;
}

int Conjunction::cost() const {
  int sum = kCostOfAlternative;
  for (const FeatureTest& test : tests) {
    sum += test.cost();
  }
  return sum;
}

Picks Conjunction::among(Picks picks) const {
  for (const FeatureTest& test : tests) {
    picks = test.among(picks);
  }
  return picks;
}

int costOf(const Alternatives& alternatives) {
  int sum = 0;
  bool hasList = false;
  for (const Conjunction& conjunction : alternatives) {
    const bool joinsList = conjunction.isListed && std::exchange(hasList, true);
    sum += joinsList ? kCostOfListedNumber * static_cast<int>(conjunction.tests.size()) : conjunction.cost();
  }
  return sum;
}

std::optional<Conjunction> conjunctionThrough(int seed, const Picks& wanted, const Picks& banned,
                                              std::span<const Feature> features, Budget& budget) {
  return ConjunctionSearch(seed, wanted, banned, features, budget).run();
}

std::optional<Alternatives> coverOf(const Picks& wanted, const Picks& banned,
                                    const std::vector<Feature>& features, int mostCost, Budget& budget) {
  return CoverSearch(wanted, banned, features, budget).run(mostCost);
}

}  // namespace vidlicka::finding
