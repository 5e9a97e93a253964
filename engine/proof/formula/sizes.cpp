#include "proof/formula/sizes.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::proof {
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
  SizeSearch(const Sizes& sizes, FormulaMeaning argument, const FormulaClaim& claim,
             const SearchLimits& limits)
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
  std::optional<std::vector<State>> seedsOf(const custom::CustomRules& rules, Numbers numbers, Number mostSum,
                                            bool playerMatters) {
    constexpr size_t kBytesPerSeed = 400;
    const std::vector<FormulaClaim> requirements = requirementsOf(rules);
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
        if (meetsAll(requirements, state)) seeds.push_back(state);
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
    const Result<FormulaClaim> claim = FormulaClaim::about(rules, tree_);
    if (!claim) return faultWith(numbers, claim.error());
    const bool playerMatters = claim->readsPlayer() || !rules.traits().impartial;
    auto seeds = seedsOf(rules, numbers, mostSum, playerMatters);
    if (!seeds || seeds->empty()) return seeds.has_value();

    const auto count = static_cast<Survey::Id>(seeds->size());
    Survey survey(rules, std::move(*seeds), playerMatters);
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
  FormulaMeaning argument_;
  language::Expression tree_;
  SearchLimits limits_;
  // A step is one position that is considered.
  std::int64_t stepsLeft_ = limits_.steps;
  // Places among the free numbers: those that need the text to be compiled anew, and those of a state.
  std::vector<size_t> ofGame_;
  std::vector<size_t> ofPosition_;
  SmallSizes found_;
};

}  // namespace

using language::Declaration;
using language::Expression;
using language::ExpressionKind;

Sizes::Sizes(GamePtr game, std::string text, std::shared_ptr<const custom::CustomRules> rules)
    : game_(std::move(game)),
      text_(std::move(text)),
      rules_(std::move(rules)),
      free_(automata::freeNumbers(source().text, source().names)),
      start_(rules_->values(rules_->start())) {}

std::optional<Sizes> Sizes::of(const GamePtr& game) {
  if (const custom::CustomRules* own = custom::rulesOf(*game))
    return Sizes(game, game->link().get(custom::kText), {game->variant().rules, own});
  const std::optional<std::string> text = game->variant().editor->writeAsRules(game->state());
  if (!text) return std::nullopt;
  Result<custom::Source> source = custom::Source::read(*text);
  if (!source) return std::nullopt;
  return Sizes(game, *text, std::make_shared<const custom::CustomRules>(std::move(*source)));
}

bool Sizes::hasNoLists() const {
  return std::ranges::all_of(source().names.declarations, [](const Declaration& declaration) {
    return !declaration.changes || declaration.type == language::kNumber;
  });
}

std::vector<Variable> Sizes::named(const Numbers& numbers) const {
  std::vector<Variable> all;
  all.reserve(free_.size());
  for (const int index : free_) {
    all.push_back({source().names.declarations[index].name.spelling, {numbers[all.size()]}});
  }
  return all;
}

bool Sizes::isOwnGame(const Numbers& numbers) const {
  for (size_t place = 0; place < free_.size(); ++place) {
    const int index = free_[place];
    if (!source().names.declarations[index].changes && numbers[place] != start_[index].number) return false;
  }
  return true;
}

// A family may also offer its numbers as one list, which its text has no name for.
Expression Sizes::translated(const FormulaClaim& claim) const {
  const std::vector<Variable> offered = claim.rules().variables(game_->state());
  if (offered.size() == numbersOf(claim.rules(), game_->state()).size()) return claim.tree();
  Expression list{.kind = ExpressionKind::List};
  for (const Declaration& declaration : source().names.declarations) {
    list.operands.push_back({.kind = ExpressionKind::Name, .name = declaration.name});
  }
  const std::string& name = offered.back().name;
  const Expression withList{.kind = ExpressionKind::Comprehension,
                            .operands = {claim.tree()},
                            .clauses = {{language::ClauseKind::Let, {{name, name}}, std::move(list)}}};
  return {.kind = ExpressionKind::Call, .operands = {withList}, .name = {"all", "all"}};
}

automata::ModelledGame Sizes::modelled(bool allSizes) const {
  return {source().text, source().names, start_, allSizes};
}

automata::Proof Sizes::prove(FormulaMeaning argument, const FormulaClaim& claim, bool allSizes) const {
  return automata::prove(modelled(allSizes), argument, translated(claim));
}

std::optional<SizedPosition> Sizes::refutationIn(const automata::Proof& proof) const {
  if (proof.finding != automata::ProverFinding::Refuted || !hasNoLists()) return std::nullopt;
  SizedPosition position{{}, proof.player == 1 ? Player::First : Player::Second};
  for (const int index : free_) {
    const std::string& name = source().names.declarations[index].name.spelling;
    const auto found = std::ranges::find(proof.at, name, &automata::Proof::Named::name);
    position.numbers.push_back(found != proof.at.end() ? found->value : start_[index].number);
  }
  return position;
}

std::string Sizes::setText(const Numbers& numbers) const {
  std::vector<std::string> entries;
  entries.reserve(free_.size());
  for (const int index : free_) {
    entries.push_back(source().names.declarations[index].name.id + ":" +
                      std::to_string(numbers[entries.size()]));
  }
  const std::string given = game_->link().get(custom::kSet);
  for (const std::string_view entry : custom::entriesOfSet(given)) {
    if (entry.ends_with(']') || entry.contains(',')) entries.emplace_back(entry);
  }
  return join(entries, ",");
}

Result<custom::Source> Sizes::sourceWith(const Numbers& numbers) const {
  return custom::Source::read(text_, setText(numbers));
}

std::optional<Link> Sizes::linkWith(const Numbers& numbers) const {
  if (custom::rulesOf(*game_) == nullptr) return game_->variant().editor->withNumbers(numbers);
  return game_->link().only({KeyRole::Position}).set(custom::kSet, setText(numbers));
}

Result<SmallSizes> trySmallSizes(const Sizes& sizes, FormulaMeaning argument, const FormulaClaim& claim,
                                 Number mostSum, const SearchLimits& limits) {
  return SizeSearch(sizes, argument, claim, limits).run(mostSum);
}

}  // namespace vidlicka::proof
