#include "proof/finding/samples.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "families/custom/family.hpp"
#include "language/parser.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::finding {
namespace {

using Role = Coordinate::Role;

constexpr size_t kMostSamples = 40'000;
constexpr size_t kMostCoordinates = 12;
// A game without an end would take all the time that there is.
constexpr Steps kMovesForAnyBox = 100'000;
constexpr Steps kMovesPerSample = 2000;
constexpr Steps kMostMovesInBox = 8'000'000;

// The numbers in a start value, as expressions.
void addLeaves(std::vector<std::string>& texts, const std::string& text, const language::Datum& start) {
  if (!start.isList) texts.push_back(text);
  for (size_t index = 0; index < start.items.size(); ++index) {
    addLeaves(texts, text + "[" + std::to_string(index + 1) + "]", start.items[index]);
  }
}

// A list that is long, or changes its length, is known only by its totals.
std::vector<std::string> textsOf(const language::Declaration& declaration, const language::Datum& start) {
  constexpr size_t kMostItems = 8;
  const std::string& name = declaration.name.spelling;
  std::vector<std::string> texts;
  if (!declaration.changesShape && declaration.type.leaf == language::Leaf::Number)
    addLeaves(texts, name, start);
  if (!texts.empty() && texts.size() <= kMostItems) return texts;
  return {"len(" + name + ")", "sum(" + name + ")", "xor(" + name + ")", "count(" + name + ", 0)",
          "count(" + name + ", 1)"};
}

Number numberOfPlayer(Player player) {
  return player == Player::First ? 1 : 2;
}

}  // namespace

void Samples::add(SolvedPosition sample) {
  const auto isTooLarge = [](Number number) { return number < -kLargestNumber || number > kLargestNumber; };
  if (sample.value != Value::Unknown && std::ranges::none_of(sample.point, isTooLarge))
    all.push_back(std::move(sample));
}

void Samples::sort() {
  std::ranges::stable_sort(all, {}, [](const SolvedPosition& sample) {
    return std::pair(std::ranges::max(sample.point),
                     std::accumulate(sample.point.begin(), sample.point.end(), Number{0}));
  });
}

SampledFormula::SampledFormula(const std::string& text) : tree_(language::parseExpression(text)) {}

Result<const proof::FormulaClaim*> SampledFormula::in(const RulesPtr& rules) {
  if (!tree_) return failure(tree_.error());
  auto found = claims_.find(rules);
  if (found == claims_.end())
    found = claims_.emplace(rules, proof::FormulaClaim::about(*rules, *tree_)).first;
  return found->second.transform([](const proof::FormulaClaim& claim) { return &claim; });
}

bool SampledFormula::fits(const Samples& samples) {
  return std::ranges::all_of(samples.all, [&](const SolvedPosition& sample) {
    const Result<const proof::FormulaClaim*> claim = in(sample.rules);
    return claim && (*claim)->isTrueIn(sample.state) == sample.isLost();
  });
}

bool hasFreeConstants(const proof::Sizes& sizes) {
  return std::ranges::any_of(sizes.freeNumbers(),
                             [&](int index) { return !sizes.source().names.declarations[index].changes; });
}

bool BoxSampler::suits(const proof::Sizes& sizes, bool allSizes) {
  constexpr size_t kMostWithLists = 5;
  const custom::Source& source = sizes.source();
  const size_t changing = source.program->start.size();
  const auto isPlain = [](const language::Declaration& each) {
    return !each.changes || (!each.changesShape && each.type.leaf == language::Leaf::Number);
  };
  if (changing == 0 || !std::ranges::all_of(source.names.declarations, isPlain)) return false;
  if (allSizes && automata::constantsReadPosition(source.text, source.names)) return false;
  // A constant may be the length of a list.
  if (!sizes.hasNoLists()) return changing <= kMostWithLists && !hasFreeConstants(sizes);
  return (allSizes ? sizes.freeNumbers().size() : changing) <= kMostCoordinates;
}

BoxSampler::BoxSampler(const proof::Sizes& sizes, bool allSizes) : sizes_(sizes) {
  const auto own = std::make_shared<const custom::CustomRules>(sizes.source());
  Numbers constants;
  for (int index = 0; index < std::ssize(sizes.startValues()); ++index) {
    const language::Declaration& declaration = sizes.source().names.declarations[index];
    if (!declaration.changes && !(allSizes && std::ranges::contains(sizes.freeNumbers(), index))) continue;
    std::vector<std::string> texts;
    addLeaves(texts, declaration.name.spelling, sizes.startValues()[index]);
    for (std::string& text : texts) {
      samples_.coordinates.push_back({std::move(text), declaration.changes ? Role::Changes : Role::Constant});
    }
    if (!declaration.changes) constants.push_back(sizes.startValues()[index].number);
  }
  if (!own->traits().impartial) samples_.coordinates.push_back({"player", Role::Player});
  games_[constants] = own;
  highest_.resize(samples_.coordinates.size());
}

std::ptrdiff_t BoxSampler::openCoordinates() const {
  return std::ranges::count_if(highest_, [&](Number most) { return most > samples_.reach; });
}

// Each box has two or three times as many positions as the one before.
Number BoxSampler::nextSide() const {
  constexpr std::array<Number, 6> kFirstSides{24, 24, 10, 6, 5, 3};
  constexpr double kGrowth = 2.5;
  const auto isNumber = [](const Coordinate& each) { return each.role != Role::Player; };
  const auto numbers = static_cast<size_t>(std::ranges::count_if(samples_.coordinates, isNumber));
  if (side_ < 0) return numbers < kFirstSides.size() ? kFirstSides[numbers] : 1;
  const auto open = openCoordinates();
  const double factor = open > 1 ? std::pow(kGrowth, 1.0 / static_cast<double>(open)) : 2;
  return std::max(side_ + 1, static_cast<Number>(std::lround(static_cast<double>(side_) * factor)));
}

RulesPtr BoxSampler::rulesAt(const Numbers& point) {
  Numbers constants;
  for (size_t place = 0; place < point.size(); ++place) {
    if (samples_.coordinates[place].role == Role::Constant) constants.push_back(point[place]);
  }
  const auto [entry, isNew] = games_.try_emplace(constants);
  if (!isNew) return entry->second;
  Result<custom::Source> source = sizes_.sourceWith(point);
  if (source) entry->second = std::make_shared<const custom::CustomRules>(std::move(*source));
  return entry->second;
}

State BoxSampler::stateAt(const Numbers& point) const {
  State state;
  for (size_t place = 0; place < point.size(); ++place) {
    const Role role = samples_.coordinates[place].role;
    if (role == Role::Changes) state.numbers.push_back(point[place]);
    if (role == Role::Player && point[place] == 2) state.toMove = Player::Second;
  }
  return state;
}

// The new positions that `require` allows. A number that has stayed small so far is not tried much further.
std::vector<BoxSampler::Seeds> BoxSampler::seedsUpTo(Number side, Budget& budget) {
  constexpr Steps kStepsOfNewGame = 500;
  Numbers first(highest_.size());
  Numbers last(highest_.size(), side);
  std::vector<size_t> ofGame;
  std::vector<size_t> ofPosition;
  for (size_t place = 0; place < last.size(); ++place) {
    const Role role = samples_.coordinates[place].role;
    (role == Role::Constant ? ofGame : ofPosition).push_back(place);
    if (!samples_.all.empty()) last[place] = std::min(side, 2 * highest_[place] + 4);
    if (role == Role::Player) std::tie(first[place], last[place]) = std::pair(1, 2);
  }
  Numbers point = first;
  const auto advance = [&](const std::vector<size_t>& places) {
    return std::ranges::any_of(places, [&](size_t place) {
      point[place] = point[place] < last[place] ? point[place] + 1 : first[place];
      return point[place] != first[place];
    });
  };
  const auto isNew = [&] {
    const bool hasPlayer = samples_.coordinates.back().role == Role::Player;
    return *std::max_element(point.begin(), point.end() - (hasPlayer ? 1 : 0)) > side_;
  };

  std::vector<Seeds> games;
  size_t count = samples_.all.size();
  do {
    budget.spend(kStepsOfNewGame);
    Seeds seeds{rulesAt(point)};
    if (!seeds.rules) continue;
    const std::vector<proof::FormulaClaim> required = proof::requirementsOf(*seeds.rules);
    do {
      if (!budget.step()) return {};
      if (!isNew()) continue;
      State state = stateAt(point);
      if (!proof::meetsAll(required, state)) continue;
      if (++count > kMostSamples) budget.expire(StopReason::TooLarge);
      seeds.samples.push_back({point, Value::Unknown, seeds.rules, std::move(state)});
    } while (advance(ofPosition));
    if (!seeds.samples.empty()) games.push_back(std::move(seeds));
  } while (!budget.exhausted() && advance(ofGame));
  return games;
}

Result<bool> BoxSampler::grow(const SearchLimits& limits) {
  const Number side = nextSide();
  if (std::exchange(isExhausted_, true) || side > 2 * Samples::kLongestReach) return false;
  Budget budget(limits);
  budget.setQuota(kMostMovesInBox / 4);
  std::vector<Seeds> games = seedsUpTo(side, budget);
  if (budget.exhausted()) return false;
  isWhole_ = games.empty() && !samples_.all.empty();

  auto count = std::ssize(samples_.all);
  for (const Seeds& seeds : games) {
    count += std::ssize(seeds.samples);
  }
  budget.setQuota(std::min(kMovesForAnyBox + kMovesPerSample * count, kMostMovesInBox));
  bool isSolved = true;
  for (Seeds& seeds : games) {
    std::vector<State> states(seeds.samples.size());
    std::ranges::transform(seeds.samples, states.begin(), &SolvedPosition::state);
    proof::Survey survey(*seeds.rules, std::move(states), false);
    if (const Result<void> explored = survey.explore(budget); !explored) return failure(explored.error());
    isSolved = isSolved && survey.isComplete();
    if (!isSolved && !samples_.all.empty()) return false;
    for (SolvedPosition& sample : seeds.samples) {
      sample.value = survey.valueOf(sample.state);
    }
  }
  for (Seeds& seeds : games) {
    for (SolvedPosition& sample : seeds.samples) {
      std::ranges::transform(highest_, sample.point, highest_.begin(), std::ranges::max);
      samples_.add(std::move(sample));
    }
  }
  samples_.sort();
  side_ = side;
  // Where no position comes near the edge of the box, there is no pattern to ask for beyond them.
  const bool isInside = std::ranges::max(highest_) < side - 1;
  samples_.reach = std::clamp<Number>(isWhole_ || isInside ? side : side * 3 / 5, 2, Samples::kLongestReach);
  isExhausted_ = !isSolved || isWhole_;
  return true;
}

bool BoxSampler::addRefutation(const automata::Proof& proof, SampledFormula& wrong) {
  Numbers point;
  for (const Coordinate& coordinate : samples_.coordinates) {
    const auto found = std::ranges::find(proof.at, coordinate.text, &automata::Proof::Named::name);
    point.push_back(found != proof.at.end() ? found->value : proof.player);
  }
  const RulesPtr rules = rulesAt(point);
  if (!rules) return false;
  const State state = stateAt(point);
  const Result<bool> isClaimed =
      wrong.in(rules).and_then([&](const proof::FormulaClaim* claim) { return claim->isTrueIn(state); });
  if (!isClaimed) return false;
  const size_t before = samples_.all.size();
  // All that is known is whether it is lost.
  samples_.add({point, *isClaimed ? Value::Draw : Value::Loss, rules, state});
  samples_.sort();
  farthestRefutation_ = std::max(farthestRefutation_, std::ranges::max(point));
  // No box will come as far.
  if (std::pow(static_cast<double>(farthestRefutation_), static_cast<double>(openCoordinates())) >
      16 * kMostSamples)
    isExhausted_ = true;
  hasNewRefutation_ = samples_.all.size() > before;
  return hasNewRefutation_;
}

bool BoxSampler::reachesRules() const {
  const language::RuleText& text = sizes_.source().text;
  const auto isBeyond = [&](const language::Expression& condition) {
    return language::reaches(condition, text, [&](const language::Expression& part) {
      return part.kind == language::ExpressionKind::Number && part.number > samples_.reach &&
             part.number <= Samples::kLongestReach;
    });
  };
  return std::ranges::none_of(text.requirements, isBeyond) &&
         std::ranges::none_of(text.endings, isBeyond, &language::Ending::condition);
}

bool BoxSampler::reachRefutations() {
  if (farthestRefutation_ <= Samples::kLongestReach)
    samples_.reach = std::max(samples_.reach, farthestRefutation_);
  return std::exchange(hasNewRefutation_, false);
}

Result<Samples> samplesOfGame(const Game& game, const proof::Sizes& sizes, const SearchLimits& limits) {
  const auto rules = std::make_shared<const custom::CustomRules>(sizes.source());
  const custom::Source& source = rules->source();
  Samples samples;
  std::vector<language::Formula> formulas;
  for (size_t index = 0; index < source.names.declarations.size(); ++index) {
    const language::Declaration& declaration = source.names.declarations[index];
    if (!declaration.changes) continue;
    for (const std::string& text : textsOf(declaration, sizes.startValues()[index])) {
      auto formula = language::parseExpression(text).and_then([&](language::Expression tree) {
        return language::Formula::within(std::move(tree), source.text, source.names,
                                         language::Wanted::Number);
      });
      if (!formula || formulas.size() == kMostCoordinates) continue;
      formulas.push_back(std::move(*formula));
      samples.coordinates.push_back({text});
    }
  }
  if (formulas.empty()) return samples;
  if (!rules->traits().impartial) samples.coordinates.push_back({"player", Role::Player});

  proof::Survey survey(*rules, {custom::rulesOf(game) != nullptr ? game.state() : rules->start()}, false);
  Budget budget(limits);
  budget.setQuota(kMostMovesInBox / 8);
  if (const Result<void> explored = survey.explore(budget); !explored) return failure(explored.error());
  const auto stride = static_cast<proof::Survey::Id>(1 + survey.size() / kMostSamples);
  for (proof::Survey::Id index = 0; index < survey.size(); index += stride) {
    SolvedPosition sample{.rules = rules, .state = survey.stateAt(index)};
    sample.value = survey.valueOf(sample.state);
    for (const language::Formula& formula : formulas) {
      sample.point.push_back(formula.evaluate(sample.state.numbers).value_or(Samples::kLargestNumber + 1));
    }
    if (!rules->traits().impartial) sample.point.push_back(numberOfPlayer(sample.state.toMove));
    samples.add(std::move(sample));
  }
  samples.sort();
  return samples;
}

}  // namespace vidlicka::finding
