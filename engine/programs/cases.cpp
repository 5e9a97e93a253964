// Small cases show a wrong idea where it is easiest to see, and large ones show a slow program.
#include "programs/cases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "game/record.hpp"
#include "language/formula.hpp"
#include "link/keys.hpp"
#include "programs/quantities.hpp"

namespace vidlicka::programs {
namespace {

constexpr Steps kStepsOfSmallCase = 300'000;
constexpr Steps kStepsOfLargeCase = 2'000'000;
// After so many positions that the solver cannot settle, no larger ones are tried.
constexpr int kMostUnsolved = 2;
// For each case, since many values may make no position.
constexpr int kMostAttempts = 20;
constexpr Number kLongestSmallList = 6;
constexpr int kShareOfLarge = 5;

// One for each quantity.
using Chosen = std::vector<Numbers>;

struct CaseDraft {
  Chosen values;
  ProgramCase made;
  // The smaller comes first.
  std::pair<Number, double> size;
};

Link positionIn(const Link& exercise) {
  return exercise.only({KeyRole::Position, KeyRole::Caption}).set(keys::kQuestion, "");
}

bool meetsRequirements(const Game& game) {
  const custom::CustomRules* rules = custom::rulesOf(game);
  if (rules == nullptr) return true;
  const custom::Source& source = rules->source();
  return std::ranges::all_of(source.text.requirements, [&](const language::Expression& condition) {
    return language::Formula::within(condition, source.text, source.names, language::Wanted::Condition)
               .and_then(
                   [&](const language::Formula& formula) { return formula.evaluate(game.state().numbers); })
               .value_or(0) == 1;
  });
}

// So far along the way from one to the other, in equal ratios.
Number partWay(Number from, Number to, double part) {
  const auto low = static_cast<double>(std::max<Number>(from, 1));
  if (part >= 1 || to <= from) return to;
  return std::min(to, static_cast<Number>(std::ceil(low * std::pow(static_cast<double>(to) / low, part))));
}

// A bound on the largest number that is easier to read than the number itself.
std::string roundBound(Number largest, Number endOfRange) {
  constexpr std::array kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  constexpr Number kReadable = 10'000;
  constexpr int kFirstRaised = 6;
  if (largest > endOfRange / 2) largest = std::max(largest, endOfRange);
  if (largest <= kReadable) return std::to_string(largest);
  Number power = 1;
  int exponent = 0;
  for (; power < largest; ++exponent) {
    power *= 10;
  }
  if (power > endOfRange || exponent < kFirstRaised)
    return std::to_string(std::min(power, std::max(largest, endOfRange)));
  return std::string("10") + (exponent >= 10 ? kRaised[1] : "") + kRaised[exponent % 10];
}

class CaseMaker {
 public:
  CaseMaker(const Link& exercise, GamePtr game, ProgramFormat format, std::vector<Varying> quantities,
            const SearchLimits& limits)
      : position_(positionIn(exercise)),
        game_(std::move(game)),
        format_(std::move(format)),
        quantities_(std::move(quantities)),
        limits_(limits),
        heedsRequirements_(meetsRequirements(*game_->start())) {}

  CaseSet make(size_t count) && {
    // One more than are needed shows whether the ranges have others.
    if (quantities_.empty()) {
      addPlayed(count);
    } else if (std::ranges::any_of(quantities_,
                                   [](const Varying& each) { return each.lengths.has_value(); })) {
      addDrawn(count + 1);
    } else {
      addInOrder(count + 1);
    }
    const bool hasLarge = small_.size() > count && !quantities_.empty();
    std::vector<CaseDraft> large = hasLarge ? largeSamples(count / kShareOfLarge) : std::vector<CaseDraft>();
    small_.resize(std::min(small_.size(), count - large.size()));
    std::ranges::stable_sort(small_, {}, &CaseDraft::size);

    std::vector<CaseDraft> solved;
    int unsolved = 0;
    for (CaseDraft& sample : small_) {
      if (unsolved == kMostUnsolved) break;
      const std::optional<bool> isProved = solve(sample, kStepsOfSmallCase);
      if (isProved == true) solved.push_back(std::move(sample));
      if (isProved == false) ++unsolved;
    }
    solved.append_range(std::move(large));
    return finish(solved);
  }

 private:
  Number draw(const Interval& range) {
    const std::uint64_t high = random_.next();
    const std::uint64_t bits = high << 32 | random_.next();
    return range.first +
           static_cast<Number>(bits % (static_cast<std::uint64_t>(range.last - range.first) + 1));
  }

  Numbers drawList(const Varying& list, Number wanted, Number largest) {
    const Number length = std::clamp(wanted, list.lengths->first, list.lengths->last);
    Numbers items;
    for (Number attempt = 0; std::ssize(items) < length * std::ssize(list.items); ++attempt) {
      const Interval& range = list.items[items.size() % list.items.size()];
      const Number least = range.first + (list.isSet ? length : 0);
      const Number item = draw({range.first, std::min(std::max(largest, least), range.last)});
      if (!list.isSet || !std::ranges::contains(items, item)) items.push_back(item);
      if (list.isSet && attempt > length * kMostAttempts) break;
    }
    if (list.isSet) std::ranges::sort(items);
    return items;
  }

  [[nodiscard]] Result<GamePtr> open(const ProgramCase& made) const {
    return Record::open(made.position(position_)).transform([](const Record& record) {
      return record.now();
    });
  }

  // Empty if the keys make no position to ask about, or one that there already is.
  std::optional<CaseDraft> sampleAt(const Link& keys) {
    CaseDraft sample{.made = {.keys = keys.text()}};
    if (!seen_.insert(sample.made.keys).second) return std::nullopt;
    const Result<GamePtr> game = open(sample.made);
    const Result<std::string> input =
        game.and_then([&](const GamePtr& opened) { return format_.inputOf(*opened); });
    if (!input && firstFault_.empty()) firstFault_ = input.error();
    if (!input || (format_.asked() == Asked::Move && (*game)->outcome())) return std::nullopt;
    if (heedsRequirements_ && !meetsRequirements(**game)) return std::nullopt;
    sample.made.input = *input;
    return sample;
  }

  std::optional<CaseDraft> sampleWith(const Chosen& values) {
    std::optional<CaseDraft> sample = sampleAt(keysWith(*game_, quantities_, values));
    if (!sample) return sample;
    sample->values = values;
    for (size_t index = 0; index < values.size(); ++index) {
      sample->made.at.push_back(
          {quantities_[index].name, values[index], quantities_[index].lengths.has_value()});
      sample->size.first += std::ssize(values[index]);
      for (const Number number : values[index]) {
        sample->size.second += std::abs(static_cast<double>(number));
      }
    }
    return sample;
  }

  bool wantsMore(size_t count) {
    return small_.size() < count && ++attempts_ <= std::max<size_t>(count, kUsualCaseCount) * kMostAttempts &&
           !limits_.deadline.passed();
  }

  // All the ways to share out `rest` among the numbers from `index` on. False once there are enough.
  bool shareOut(Chosen& values, size_t index, Number rest, size_t count) {
    if (index == values.size()) {
      if (!wantsMore(count)) return false;
      if (std::optional<CaseDraft> sample = sampleWith(values)) small_.push_back(std::move(*sample));
      return true;
    }
    const Interval& range = quantities_[index].items.front();
    Number least = rest;
    for (size_t later = index + 1; later < values.size() && least > 0; ++later) {
      least -= quantities_[later].items.front().last - quantities_[later].items.front().first;
    }
    for (Number part = std::max<Number>(least, 0); part <= std::min(rest, range.last - range.first); ++part) {
      values[index] = {range.first + part};
      if (!shareOut(values, index + 1, rest - part, count)) return false;
    }
    return true;
  }

  // By their sum.
  void addInOrder(size_t count) {
    Chosen values(quantities_.size());
    for (Number sum = 0;; ++sum) {
      const size_t before = attempts_;
      if (!shareOut(values, 0, sum, count) || attempts_ == before) return;
    }
  }

  // Short lists of each length in turn, with items that slowly grow.
  void addDrawn(size_t count) {
    constexpr Number kRoundsPerItem = 3;
    for (Number turn = 0; wantsMore(count); ++turn) {
      const Number spread = 1 + turn / kLongestSmallList / kRoundsPerItem;
      Chosen values;
      for (const Varying& quantity : quantities_) {
        const Interval& range = quantity.items.front();
        if (quantity.lengths) {
          const Number length = quantity.lengths->first + turn % kLongestSmallList;
          values.push_back(drawList(quantity, length, std::max<Number>(range.first, 1) + spread));
        } else {
          values.push_back(
              {draw({range.first, std::min(range.last, range.first + kRoundsPerItem * spread)})});
        }
      }
      if (std::optional<CaseDraft> sample = sampleWith(values)) small_.push_back(std::move(*sample));
    }
  }

  // From random games. The nearer to its game's end a position is, the smaller.
  void addPlayed(size_t count) {
    constexpr int kMostPlies = 100;
    std::set<State> met;
    for (size_t round = 0; round < count * 2 && small_.size() < count && !limits_.deadline.passed();
         ++round) {
      std::vector<GamePtr> line{game_};
      while (line.size() <= kMostPlies && !line.back()->outcome()) {
        const Game& last = *line.back();
        const Result<GamePtr> next =
            last.variant().rules->randomMove(last.state(), random_).and_then([&](const Move& move) {
              return last.play(move);
            });
        if (!next) break;
        line.push_back(*next);
      }
      for (size_t ply = 0; ply < line.size(); ++ply) {
        State state = line[ply]->state();
        // The input does not say whose turn it is.
        if (game_->traits().impartial && !game_->traits().isScored()) state.toMove = game_->toMove();
        if (state.toMove != game_->toMove() || !met.insert(state).second) continue;
        std::optional<CaseDraft> sample =
            sampleAt(Link().set(keys::kPlay, join(line[ply]->movesSinceStart(), ",")));
        if (!sample) continue;
        sample->made.at = game_->variant().rules->variables(state);
        sample->size.first = static_cast<Number>(line.size() - ply);
        small_.push_back(std::move(*sample));
      }
    }
  }

  // Whether its value is proved. Empty where the rules fail, so that it is no position of the game.
  std::optional<bool> solve(CaseDraft& sample, Steps steps) {
    constexpr double kMostSeconds = 10;
    SearchLimits limits = limits_.within(kMostSeconds);
    limits.steps = steps;
    const GamePtr game = open(sample.made).value();
    const Solution solution = game->solve(limits);
    if (!solution.verdict.isProved() && !solution.rulesFail()) return false;
    const Result<std::string> answer =
        solution.rulesFail() ? failure(solution.obstacle) : format_.answerOf(*game, solution);
    if (!answer) {
      if (firstFault_.empty()) firstFault_ = answer.error();
      return std::nullopt;
    }
    sample.made.expected = *answer;
    sample.made.verdict = solution.verdict;
    sample.made.best = solution.best;
    return true;
  }

  Chosen drawLarge(const std::vector<Interval>& reached, double part) {
    Chosen values;
    for (size_t index = 0; index < quantities_.size(); ++index) {
      const Varying& quantity = quantities_[index];
      const Interval& range = quantity.items.front();
      const Number largest =
          partWay(reached[index].last, std::max(range.last, quantity.items.back().last), part);
      if (quantity.lengths) {
        values.push_back(
            drawList(quantity, partWay(reached[index].first, quantity.lengths->last, part), largest));
      } else {
        values.push_back({draw({std::clamp(largest - largest / 4, range.first, largest), largest})});
      }
    }
    return values;
  }

  // Few large positions are lost, but the winning move leads to one.
  std::optional<CaseDraft> afterWinningMove(const CaseDraft& won) {
    const Result<GamePtr> next = open(won.made).value()->play(won.made.best);
    if (!next) return std::nullopt;
    const std::vector<NamedValue> named = namedValuesOf(**next);
    Chosen values;
    for (const Varying& quantity : quantities_) {
      const auto found = std::ranges::find(named, quantity.name, &NamedValue::name);
      if (found == named.end()) return std::nullopt;
      Numbers& numbers = values.emplace_back(found->value.leaves());
      if (numbers.size() != won.values[values.size() - 1].size()) return std::nullopt;
      for (size_t place = 0; place < numbers.size(); ++place) {
        const Interval& range = quantity.items[place % quantity.items.size()];
        if (numbers[place] < range.first || numbers[place] > range.last) return std::nullopt;
      }
    }
    return sampleWith(values);
  }

  // They grow in equal ratios from the small ones to the ends of the ranges, or as far as the solver gets.
  std::vector<CaseDraft> largeSamples(size_t count) {
    // For each quantity: its greatest length, and its largest number.
    std::vector<Interval> reached(quantities_.size());
    for (const CaseDraft& sample : small_) {
      for (size_t index = 0; index < reached.size(); ++index) {
        const Numbers& numbers = sample.values[index];
        const Number length = std::ssize(numbers) / std::ssize(quantities_[index].items);
        reached[index].first = std::max(reached[index].first, length);
        if (length > 0) reached[index].last = std::max(reached[index].last, std::ranges::max(numbers));
      }
    }
    std::vector<CaseDraft> large;
    int unsolved = 0;
    for (size_t level = 1; level <= count && unsolved < kMostUnsolved && !limits_.deadline.passed();
         ++level) {
      std::optional<CaseDraft> sample;
      for (int attempt = 0; attempt < kMostAttempts && !sample; ++attempt) {
        sample = sampleWith(drawLarge(reached, static_cast<double>(level) / static_cast<double>(count)));
      }
      if (!sample) continue;
      if (solve(*sample, kStepsOfLargeCase) != true) {
        ++unsolved;
        continue;
      }
      if (level % 2 == 0 && sample->made.verdict.value == Value::Win && format_.asked() == Asked::Value) {
        std::optional<CaseDraft> lost = afterWinningMove(*sample);
        if (lost && solve(*lost, kStepsOfLargeCase) == true) sample = std::move(lost);
      }
      sample->made.isLarge = true;
      large.push_back(std::move(*sample));
    }
    return large;
  }

  [[nodiscard]] Message boundsOf(size_t index, const std::vector<CaseDraft>& samples) const {
    const Varying& quantity = quantities_[index];
    Numbers all;
    size_t longest = 0;
    for (const CaseDraft& sample : samples) {
      all.append_range(sample.values[index]);
      longest = std::max(longest, sample.values[index].size() / quantity.items.size());
    }
    if (all.empty()) all = {0};
    return Message(quantity.lengths ? "program.bounds.list" : "program.bounds.number")
        .with("name", nameInWords(*game_, quantity.name))
        .with("n", static_cast<Number>(longest))
        .with("least", std::ranges::min(all))
        .with("most", roundBound(std::ranges::max(all), quantity.items.back().last));
  }

  CaseSet finish(std::vector<CaseDraft>& samples) const {
    if (samples.empty()) return {.fault = firstFault_.empty() ? "program.noCases" : firstFault_};
    CaseSet set;
    for (size_t index = 0; index < quantities_.size(); ++index) {
      set.bounds.push_back(boundsOf(index, samples));
    }
    std::map<std::string, std::string> answers;
    for (CaseDraft& sample : samples) {
      const auto [known, isNew] = answers.emplace(sample.made.input, sample.made.expected);
      if (isNew) set.cases.push_back(std::move(sample.made));
      // No program could be right.
      if (!isNew && known->second != sample.made.expected)
        return {.fault =
                    Message("program.ambiguous").with("input", excerpt(join(wordsOf(known->first), " ")))};
    }
    return set;
  }

  Link position_;
  GamePtr game_;
  ProgramFormat format_;
  std::vector<Varying> quantities_;
  SearchLimits limits_;
  bool heedsRequirements_;
  Random random_{1};
  std::vector<CaseDraft> small_;
  std::set<std::string> seen_;
  size_t attempts_ = 0;
  Message firstFault_;
};

}  // namespace

Link ProgramCase::position(const Link& exercise) const {
  return positionIn(exercise).setAll(Link::parse(keys).value_or(Link()));
}

CaseSet makeCases(const Link& exercise, int count, const SearchLimits& limits) {
  const Result<Record> record = Record::open(exercise);
  if (!record) return {.fault = record.error()};
  const GamePtr& game = record->now();
  Result<ProgramFormat> format = ProgramFormat::read(exercise, *game);
  if (!format) return {.fault = format.error()};
  Result<std::vector<Varying>> quantities = quantitiesOf(exercise, *game, *format);
  if (!quantities) return {.fault = quantities.error()};
  return CaseMaker(exercise, game, std::move(*format), std::move(*quantities), limits).make(count);
}

}  // namespace vidlicka::programs
