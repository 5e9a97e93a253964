#include "proof/small_sizes.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "proof/inspection.hpp"

namespace vidlicka::arguments {
namespace {

// An endless game would take all the time that there is, at its first size.
constexpr std::int64_t kMovesForAnyGame = 100'000;
constexpr std::int64_t kMovesPerSeed = 10'000;

Number totalOf(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), Number{0});
}

// Like an odometer whose wheels at these places may add up to no more than `mostSum`, with the others.
bool advance(Numbers& numbers, std::span<const size_t> places, Number mostSum) {
  for (const size_t place : places) {
    ++numbers[place];
    if (totalOf(numbers) <= mostSum) return true;
    numbers[place] = 0;
  }
  return false;
}

class SizeSearch {
 public:
  SizeSearch(const Sizes& sizes, Argument argument, const Claim& claim, const SearchLimits& limits)
      : sizes_(sizes), argument_(argument), tree_(sizes.translated(claim)), limits_(limits) {
    const custom::Source& source = sizes.source();
    const bool isPlain = sizes.hasNoLists() && !automata::constantsReadPosition(source.text, source.names);
    for (size_t place = 0; place < sizes.freeNumbers().size(); ++place) {
      const bool changes = source.names.declarations[sizes.freeNumbers()[place]].changes;
      (isPlain && changes ? ofPosition_ : ofGame_).push_back(place);
    }
  }

  Result<SmallSizes> run(Number mostSum) {
    for (Number sum = 0; !found_.wrong && found_.upTo < mostSum; sum = std::min(mostSum, sum + sum / 2 + 1)) {
      Numbers numbers(sizes_.freeNumbers().size());
      bool isWhole = true;
      do {
        const Result<bool> tried = tryGame(numbers, sum);
        if (!tried) return failure(tried.error());
        isWhole = *tried && !limits_.deadline.passed();
      } while (isWhole && advance(numbers, ofGame_, sum));
      if (!isWhole) break;
      found_.upTo = sum;
    }
    return found_;
  }

 private:
  // Those that are new in this round, and that `require` allows. Empty if they are too many.
  Result<std::optional<std::vector<State>>> seedsOf(const custom::CustomRules& rules, Numbers numbers,
                                                    Number mostSum, bool playerMatters) {
    constexpr size_t kBytesPerSeed = 400;
    std::vector<Claim> requirements;
    for (const formula::Expression& requirement : rules.source().text.requirements) {
      Result<Claim> read = Claim::about(rules, requirement);
      if (!read) return failure(read.error());
      requirements.push_back(std::move(*read));
    }
    Budget budget(limits_);
    std::vector<State> seeds;
    State state = rules.start();
    do {
      if (--stepsLeft_ < 0 || !budget.step() || seeds.size() > limits_.memoryBytes / kBytesPerSeed)
        return std::nullopt;
      if (totalOf(numbers) <= found_.upTo) continue;
      for (size_t index = 0; index < ofPosition_.size(); ++index) {
        state.numbers[index] = numbers[ofPosition_[index]];
      }
      for (const Player player : {Player::First, Player::Second}) {
        state.toMove = player;
        // Where a requirement cannot be computed, no move leads either.
        const auto allows = [&](const Claim& required) { return required.isTrueIn(state).value_or(false); };
        if (std::ranges::all_of(requirements, allows)) seeds.push_back(state);
        if (!playerMatters) break;
      }
    } while (advance(numbers, ofPosition_, mostSum));
    return seeds;
  }

  // All the positions with these constants. Says whether it has tried them all.
  Result<bool> tryGame(Numbers numbers, Number mostSum) {
    if (ofPosition_.empty() && totalOf(numbers) <= found_.upTo) return true;
    Result<custom::Source> source = sizes_.sourceWith(numbers);
    // Its start values cannot be computed, so there is no such game.
    if (!source) return true;
    const custom::CustomRules rules(std::move(*source));
    const Result<Claim> claim = Claim::about(rules, tree_);
    if (!claim) return faultWith(numbers, claim.error());
    const bool playerMatters = claim->readsPlayer() || !rules.traits().impartial;
    auto seeds = seedsOf(rules, numbers, mostSum, playerMatters);
    if (!seeds) return faultWith(numbers, seeds.error());
    if (!*seeds || (*seeds)->empty()) return seeds->has_value();

    const auto count = static_cast<Survey::Id>((*seeds)->size());
    Survey survey(rules, std::move(**seeds), playerMatters);
    Budget budget(limits_);
    budget.setQuota(kMovesForAnyGame * (1 + mostSum) + kMovesPerSeed * count);
    const Result<Inspection> inspection =
        survey.explore(budget).and_then([&] { return inspect(argument_, *claim, survey, count, limits_); });
    if (!inspection) return faultWith(numbers, inspection.error());
    if (inspection->wrong) {
      for (size_t index = 0; index < ofPosition_.size(); ++index) {
        numbers[ofPosition_[index]] = inspection->wrong->numbers[index];
      }
      if (!found_.wrong || totalOf(numbers) < totalOf(found_.wrong->numbers)) {
        found_.wrong = {numbers, inspection->wrong->toMove};
        found_.isEndless = inspection->isEndless;
      }
    }
    return inspection->isWhole;
  }

  // The fault itself names the numbers of its position.
  [[nodiscard]] std::unexpected<Message> faultWith(const Numbers& numbers, Message fault) const {
    const std::vector<Variable> all = sizes_.named(numbers);
    std::vector<Variable> constants;
    constants.reserve(ofGame_.size());
    for (const size_t place : ofGame_) {
      constants.push_back(all[place]);
    }
    return constants.empty() ? failure(std::move(fault)) : faultAt(constants, std::move(fault));
  }

  const Sizes& sizes_;
  Argument argument_;
  formula::Expression tree_;
  SearchLimits limits_;
  // A step is one position that is considered.
  std::int64_t stepsLeft_ = limits_.steps;
  // Places among the free numbers: those that need the text to be compiled anew, and those of a state.
  std::vector<size_t> ofGame_;
  std::vector<size_t> ofPosition_;
  SmallSizes found_;
};

}  // namespace

Result<SmallSizes> trySmallSizes(const Sizes& sizes, Argument argument, const Claim& claim, Number mostSum,
                                 const SearchLimits& limits) {
  return SizeSearch(sizes, argument, claim, limits).run(mostSum);
}

}  // namespace vidlicka::arguments
