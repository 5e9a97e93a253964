#include "proof/finding/guess.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "proof/formula/survey.hpp"

namespace vidlicka::finding {
namespace {

using written::CallShape;
using written::MoveCall;

// The samples are those of the game's rule text, whose moves a ready family says in its own way.
MoveCall callInDialect(const written::Dialect& dialect, const State& state, const Move& move,
                       const State& next) {
  if (dialect.shape == CallShape::Clauses) return dialect.callOf(state, move);
  if (dialect.shape == CallShape::Target) return {0, next.numbers};
  const Number heap = move.numbers.front();
  const Number taken = state.numbers[heap] - next.numbers[heap];
  return {0, state.numbers.size() > 1 ? Numbers{heap + 1, taken} : Numbers{taken}};
}

// One number of a move: an observable and a constant.
struct MoveAmount {
  // Null for the constant alone.
  const Observable* observable = nullptr;
  Number offset = 0;

  [[nodiscard]] Number at(int sample) const {
    return offset + (observable != nullptr ? observable->values[sample] : 0);
  }
  [[nodiscard]] int cost() const {
    return observable != nullptr ? 1 + observable->cost + (offset != 0 ? 2 : 0) : 0;
  }
  [[nodiscard]] std::string text() const {
    return observable != nullptr ? observable->plus(offset) : std::to_string(offset);
  }
};

// A move in general terms, or its first numbers.
struct MovePattern {
  int form = 0;
  std::vector<MoveAmount> amounts;
  // The samples in which it is a good move.
  Picks works;

  [[nodiscard]] int cost() const {
    constexpr int kCostOfLine = 20;
    return std::accumulate(amounts.begin(), amounts.end(), kCostOfLine,
                           [](int sum, const MoveAmount& amount) { return sum + amount.cost(); });
  }
  [[nodiscard]] double worth() const { return static_cast<double>(works.size()) / cost(); }
};

void keepBestPatterns(std::vector<MovePattern>& patterns, size_t count) {
  std::ranges::stable_sort(patterns, std::greater<>(), &MovePattern::worth);
  std::vector<MovePattern> kept;
  for (MovePattern& pattern : patterns) {
    if (kept.size() < count && !std::ranges::contains(kept, pattern.works, &MovePattern::works))
      kept.push_back(std::move(pattern));
  }
  patterns = std::move(kept);
}

class MoveSearch {
 public:
  MoveSearch(const written::Dialect& dialect, const SearchLimits& limits)
      : dialect_(dialect), budget_(limits) {}

  // Keeps some of the lost samples, and some in which a move makes the formula true, with all such moves.
  bool read(const Samples& samples, const Guess& kept) {
    constexpr int kMostRead = 1500;
    // Some rules try many thousands of combinations for each move.
    constexpr std::int64_t kMostWork = 30'000'000;
    SampledFormula formula(kept.text);
    samples_ = {samples.coordinates, {}, samples.reach};
    Random random(1);
    const auto count = static_cast<int>(samples.all.size());
    std::int64_t work = 0;
    for (int index = 0; index < count && work < kMostWork; ++index) {
      // The small ones have the exceptions. A regular choice of the rest could fall in with a period.
      if (index > kMostRead && random.below(count) > kMostRead) continue;
      const SolvedPosition& sample = samples.all[index];
      work -= sample.rules->usage().steps;
      std::vector<MoveCall> calls =
          sample.value == Value::Win ? goodCalls(sample, formula) : std::vector<MoveCall>();
      work += sample.rules->usage().steps;
      if (budget_.expired()) return false;
      if (calls.empty() && !sample.isLost()) continue;
      (calls.empty() ? lost_ : won_).push_back(static_cast<int>(good_.size()));
      samples_.all.push_back(sample);
      good_.push_back(std::move(calls));
    }
    Numbers divisors{2};
    for (const Clue& clue : kept.clues) {
      if (clue.kind == Clue::Kind::Remainder && clue.number > 0 &&
          !std::ranges::contains(divisors, clue.number))
        divisors.push_back(clue.number);
    }
    forEachObservable(samples_, divisors, Repertoire::Amounts,
                      [&](const Observable& each) { amounts_.push_back(each); });
    features_ = featuresOf(samples_, divisors, Repertoire::Provable);
    return !won_.empty();
  }

  // With fixed steps, and with any amounts.
  std::vector<std::string> texts() {
    constexpr int kCostOfFewLines = 130;
    std::vector<PlayLine> found;
    for (const bool areFixed : {true, false}) {
      areFixed_ = areFixed;
      std::optional<PlayLine> all = lines();
      // Amounts that take long to say for so few samples only fit by chance.
      if (!all || (!areFixed && all->cost > kCostOfFewLines + std::ssize(won_))) continue;
      // Fixed steps are easier to follow, unless they take many more lines.
      if (!areFixed) all->cost += all->cost * 3 / 5;
      found.push_back(std::move(*all));
    }
    std::ranges::stable_sort(found, {}, &PlayLine::cost);
    std::vector<std::string> texts(found.size());
    std::ranges::transform(found, texts.begin(), &PlayLine::text);
    return texts;
  }

 private:
  // One or more.
  struct PlayLine {
    std::string text;
    int cost = 1;
    Picks decided;

    [[nodiscard]] double worth() const { return static_cast<double>(decided.size()) / cost; }
  };

  std::vector<MoveCall> goodCalls(const SolvedPosition& sample, SampledFormula& formula) {
    constexpr size_t kMostGoodMoves = 64;
    const Result<const proof::FormulaClaim*> claim = formula.in(sample.rules);
    if (!claim || sample.rules->outcome(sample.state).value_or(Value::Unknown)) return {};
    std::vector<MoveCall> calls;
    const auto note = [&](const Move& move, const State& next) {
      if (calls.size() < kMostGoodMoves && (*claim)->isTrueIn(next).value_or(false) &&
          proof::isSafeFor(sample.state.toMove, **claim, next).value_or(false))
        calls.push_back(callInDialect(dialect_, sample.state, move, next));
      return budget_.step();
    };
    if (!sample.rules->successors(sample.state, note)) return {};
    std::erase_if(calls, [](const MoveCall& call) { return call.form == MoveCall::kNoForm; });
    return calls;
  }

  // The first line that gives a move decides, so each line need only be right where the earlier ones are
  // silent.
  std::optional<PlayLine> lines() {
    constexpr int kMostLines = 12;
    Picks open = won_;
    PlayLine all;
    for (int count = 0; !open.empty(); ++count) {
      if (count == kMostLines || budget_.expired()) return std::nullopt;
      PlayLine best;
      // The very largest is often in a corner of the box.
      for (const int seed : {open.back(), open[open.size() * 7 / 8]}) {
        for (const MovePattern& pattern : patternsThrough(seed, open)) {
          if (pattern.worth() > best.worth()) improve(best, pattern, seed, open);
        }
      }
      if (best.decided.empty()) return std::nullopt;
      all.text += best.text + "\n";
      all.cost += best.cost;
      std::erase_if(open, [&](int sample) { return std::ranges::binary_search(best.decided, sample); });
    }
    return all;
  }

  // A piece's fixed step is added to its own row or column.
  [[nodiscard]] bool mayUse(const Observable* observable, size_t place) const {
    if (!areFixed_) return observable == nullptr || observable->text != "player";
    return dialect_.shape == CallShape::Target ? observable == &amounts_[place] : observable == nullptr;
  }

  [[nodiscard]] MovePattern extended(const MovePattern& pattern, MoveAmount amount) {
    MovePattern longer{pattern.form, pattern.amounts};
    longer.amounts.push_back(amount);
    for (const int sample : pattern.works) {
      const Number last = amount.at(sample);
      const auto isIt = [&](const MoveCall& call) {
        const auto valueOf = [sample](const MoveAmount& each) { return each.at(sample); };
        return call.form == pattern.form && call.numbers[pattern.amounts.size()] == last &&
               std::ranges::starts_with(call.numbers, pattern.amounts, {}, {}, valueOf);
      };
      if (std::ranges::any_of(good_[sample], isIt)) longer.works.push_back(sample);
    }
    budget_.spend(1 + std::ssize(pattern.works) / 4);
    return longer;
  }

  std::vector<MovePattern> patternsThrough(int seed, const Picks& open) {
    constexpr size_t kMostCalls = 4;
    constexpr size_t kBeam = 3;
    constexpr Number kLargestOffset = 3;
    std::vector<MovePattern> all;
    for (const MoveCall& call : std::span(good_[seed]).first(std::min(good_[seed].size(), kMostCalls))) {
      std::vector<MovePattern> beam{{call.form}};
      std::ranges::copy_if(open, std::back_inserter(beam.front().works), [&](int sample) {
        return std::ranges::contains(good_[sample], call.form, &MoveCall::form);
      });
      for (const Number number : call.numbers) {
        std::vector<MovePattern> next;
        for (const MovePattern& pattern : beam) {
          const size_t place = pattern.amounts.size();
          if (mayUse(nullptr, place)) next.push_back(extended(pattern, {nullptr, number}));
          for (const Observable& observable : amounts_) {
            const Number offset = number - observable.values[seed];
            if (mayUse(&observable, place) &&
                std::abs(offset) <= (observable.cost <= 2 ? samples_.reach : kLargestOffset))
              next.push_back(extended(pattern, {&observable, offset}));
          }
        }
        keepBestPatterns(next, kBeam);
        beam = std::move(next);
      }
      all.append_range(beam);
    }
    keepBestPatterns(all, kBeam);
    return all;
  }

  void improve(PlayLine& best, const MovePattern& pattern, int seed, const Picks& open) {
    Picks fails;
    std::ranges::set_difference(open, pattern.works, std::back_inserter(fails));
    // A move is often good just where its amount is positive.
    const auto common = std::ssize(features_);
    std::vector<std::string> arguments;
    for (const MoveAmount& amount : pattern.amounts) {
      arguments.push_back(amount.text());
      if (amount.observable != nullptr)
        features_.emplace_back(*amount.observable, samples_.reach).isCoordinate = false;
    }
    const auto lineBeside = [&](const Picks& banned) {
      const auto condition = conjunctionThrough(seed, pattern.works, banned, features_, budget_);
      if (!condition) return PlayLine();
      PlayLine line{"play " + written::callText(dialect_.forms[pattern.form].label, arguments),
                    pattern.cost() + condition->cost(), condition->among(pattern.works)};
      if (!condition->tests.empty()) line.text += " if " + guessOf({*condition}).text;
      return line;
    };
    if (PlayLine line = lineBeside(fails); line.worth() > best.worth()) {
      best = std::move(line);
      // If it costs no more, the line is silent in lost positions too, where its move may be illegal.
      Picks unwanted;
      std::ranges::merge(fails, lost_, std::back_inserter(unwanted));
      if (PlayLine strict = fails.empty() ? PlayLine() : lineBeside(unwanted); strict.worth() >= best.worth())
        best = std::move(strict);
    }
    features_.erase(features_.begin() + common, features_.end());
  }

  const written::Dialect& dialect_;
  Budget budget_;
  Samples samples_;
  // For each sample.
  std::vector<std::vector<MoveCall>> good_;
  Picks won_;
  Picks lost_;
  bool areFixed_ = false;
  // The coordinates come first.
  std::vector<Observable> amounts_;
  std::vector<Feature> features_;
};

}  // namespace

std::vector<std::string> guessMoves(const Samples& samples, const Guess& kept,
                                    const written::Dialect& dialect, const SearchLimits& limits) {
  // Heaps that split have a list, and not a move for each heap.
  const bool splits = dialect.shape == CallShape::Taken && dialect.forms.size() > 1;
  if (dialect.shape == CallShape::None || dialect.forms.empty() || splits) return {};
  MoveSearch search(dialect, limits);
  return search.read(samples, kept) ? search.texts() : std::vector<std::string>();
}

}  // namespace vidlicka::finding
