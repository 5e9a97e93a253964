#include "proof/finding/guess.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace vidlicka::finding {
namespace {

// "a > b + 2" for a difference, and else "a > 2".
std::string comparisonText(const Feature& feature, std::string sign, Number value) {
  if (feature.right.empty()) return feature.text + " " + sign + " " + std::to_string(value);
  if (sign == ">=" && value == 1) return comparisonText(feature, ">", 0);
  if (sign == "<=" && value == -1) return comparisonText(feature, "<", 0);
  if (value >= 0 && !feature.beginsWithConstant)
    return feature.left + " " + sign + " " + FeatureText{feature.right}.plus(value);
  if (sign.front() == '<' || sign.front() == '>') sign.front() = sign.front() == '<' ? '>' : '<';
  return feature.right + " " + sign + " " + FeatureText{feature.left}.plus(-value);
}

std::string testText(const FeatureTest& test, bool negated) {
  const Feature& feature = *test.feature;
  const bool isSpan = test.form == FeatureTest::Form::Between;
  const bool excludes = negated != (test.form == FeatureTest::Form::Except);
  const Number first = feature.valueOf(test.levels.front());
  const Number last = feature.valueOf(test.levels.back());
  if (first == last) {
    const bool isOne = (first == 1) != excludes;
    if (feature.binding == FeatureText::Binding::Condition)
      return isOne ? feature.text : "not " + feature.text;
    if (feature.divisor == 2) return (isOne ? "odd(" : "even(") + feature.left + ")";
    return comparisonText(feature, excludes ? "!=" : "=", first);
  }
  if (isSpan && excludes && test.levels == std::vector{1, feature.levelCount - 1} && feature.canName(0))
    return comparisonText(feature, "=", feature.lowest);
  const bool isList = !isSpan || (feature.divisor > 0 && last == first + 1);
  if (!isList && test.levels.front() == 0)
    return excludes ? comparisonText(feature, ">=", last + 1) : comparisonText(feature, "<=", last);
  if (!isList && test.levels.back() == feature.levelCount - 1)
    return excludes ? comparisonText(feature, "<=", first - 1) : comparisonText(feature, ">=", first);
  std::vector<std::string> values;
  values.reserve(test.levels.size());
  for (const int level : test.levels) {
    values.push_back(std::to_string(feature.valueOf(level)));
  }
  const std::string list = isList || last == first + 1 ? "[" + join(values, ", ") + "]" : join(values, "..");
  return feature.text + (excludes ? " not in " : " in ") + list;
}

// "(a, b) in [(1, 2), (3, 5)]"
std::string listText(const Alternatives& listed, bool negated) {
  const auto tupleOf = [](const Conjunction& position, bool isNames) {
    std::vector<std::string> parts;
    parts.reserve(position.tests.size());
    for (const FeatureTest& test : position.tests) {
      parts.push_back(isNames ? test.feature->text
                              : std::to_string(test.feature->valueOf(test.levels.front())));
    }
    if (parts.size() == 1) return parts.front();
    return parts.size() == 2 ? "(" + join(parts, ", ") + ")" : "[" + join(parts, ", ") + "]";
  };
  std::vector<std::string> tuples;
  tuples.reserve(listed.size());
  for (const Conjunction& position : listed) {
    tuples.push_back(tupleOf(position, false));
  }
  std::ranges::sort(tuples, {}, [](const std::string& tuple) { return std::pair(tuple.size(), tuple); });
  return tupleOf(listed.front(), true) + (negated ? " not in [" : " in [") + join(tuples, ", ") + "]";
}

void addClue(std::vector<Clue>& clues, const Clue& clue) {
  if (!std::ranges::contains(clues, clue)) clues.push_back(clue);
}

void addClues(std::vector<Clue>& clues, const FeatureTest& test) {
  const Feature& feature = *test.feature;
  const bool isZero = feature.valueOf(test.levels.front()) == 0 && feature.valueOf(test.levels.back()) == 0;
  for (Clue clue : feature.clues) {
    if (clue.kind == Clue::Kind::Difference && clue.of == feature.text && isZero)
      clue.kind = Clue::Kind::Equality;
    addClue(clues, clue);
  }
}

// The lost samples, and the others.
std::pair<Picks, Picks> sortsOf(const Samples& samples) {
  std::pair<Picks, Picks> sorts;
  for (int index = 0; index < std::ssize(samples.all); ++index) {
    (samples.all[index].isLost() ? sorts.first : sorts.second).push_back(index);
  }
  return sorts;
}

}  // namespace

Guess guessOf(const Alternatives& alternatives, bool negated) {
  Guess guess{.cost = costOf(alternatives)};
  const bool hasList = std::ranges::count(alternatives, true, &Conjunction::isListed) > 1;
  Alternatives listed;
  std::vector<std::string> parts;
  bool hasExceptions = false;
  for (Conjunction conjunction : alternatives) {
    const auto isPlain = [](const FeatureTest& test) { return test.feature->isCoordinate; };
    hasExceptions =
        hasExceptions || (alternatives.size() > 1 && std::ranges::all_of(conjunction.tests, isPlain));
    if (hasList && conjunction.isListed) {
      listed.push_back(std::move(conjunction));
      continue;
    }
    std::ranges::stable_sort(conjunction.tests, {}, &FeatureTest::feature);
    std::vector<std::string> texts;
    for (const FeatureTest& test : conjunction.tests) {
      texts.push_back(testText(test, negated));
      guess.isProvable = guess.isProvable && test.feature->isProvable;
      addClues(guess.clues, test);
    }
    if (texts.empty()) texts.emplace_back(negated ? kNever : kAlways);
    const std::string text = join(texts, negated ? " or " : " and ");
    parts.push_back(texts.size() > 1 && alternatives.size() > 1 ? "(" + text + ")" : text);
  }
  if (hasList) parts.push_back(listText(listed, negated));
  if (hasExceptions) guess.clues.push_back({Clue::Kind::Exceptions});
  if (parts.empty()) parts.emplace_back(negated ? kAlways : kNever);
  guess.text = join(parts, negated ? " and " : " or ");
  return guess;
}

std::optional<Guess> guessLost(const Samples& samples, Repertoire repertoire, int mostCost,
                               const SearchLimits& limits) {
  constexpr int kCostOfOneRule = 32;
  constexpr int kCostPerSample = 10;
  if (samples.all.empty()) return std::nullopt;
  const std::vector<Feature> features = featuresOf(samples, likelyDivisors(samples), repertoire);
  const auto [lost, others] = sortsOf(samples);
  // One that is longer than the list of the samples has found no pattern.
  mostCost = std::min(mostCost, Guess::kShort + kCostPerSample * static_cast<int>(lost.size()));
  Budget budget(limits);
  const std::optional<Alternatives> direct = coverOf(lost, others, features, mostCost, budget);
  if (direct && costOf(*direct) <= kCostOfOneRule) return guessOf(*direct);
  // The other positions may be simpler to describe.
  const int toBeat = std::min(direct ? costOf(*direct) * 4 / 5 : mostCost, 2 * Guess::kShort);
  if (const std::optional<Alternatives> opposite = coverOf(others, lost, features, toBeat, budget))
    return guessOf(*opposite, true);
  return direct.transform([](const Alternatives& cover) { return guessOf(cover); });
}

std::vector<Guess> guessInvariants(const Samples& samples, Picks favoured, const SearchLimits& limits) {
  constexpr size_t kSpreadSeeds = 6;
  const auto [lost, others] = sortsOf(samples);
  if (lost.empty()) return {};
  const std::vector<Feature> features = featuresOf(samples, likelyDivisors(samples), Repertoire::Provable);
  for (size_t seed = 1; seed <= kSpreadSeeds; ++seed) {
    favoured.push_back(lost[(lost.size() - 1) * seed / kSpreadSeeds]);
  }
  Budget budget(limits);
  std::vector<Guess> guesses;
  for (const int seed : favoured) {
    const std::optional<Conjunction> found = conjunctionThrough(seed, lost, others, features, budget);
    if (!found || found->cost() > Guess::kShort) continue;
    Guess guess = guessOf({*found});
    if (!std::ranges::contains(guesses, guess.text, &Guess::text)) guesses.push_back(std::move(guess));
  }
  std::ranges::stable_sort(guesses, {}, &Guess::cost);
  return guesses;
}

}  // namespace vidlicka::finding
