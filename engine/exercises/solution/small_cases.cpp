#include "exercises/solution/small_cases.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/registry.hpp"
#include "proof/formula/sizes.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka {
namespace {

// Without a game if there is no such copy.
SmallCases smallCopyOf(const GamePtr& game, size_t dimensions) {
  // For one number, two, and more.
  constexpr std::array<Number, 3> kLargestKept{40, 12, 5};
  constexpr std::array<Number, 3> kUsual{24, 8, 4};
  constexpr Number kFewestForPattern = 12;
  const std::optional<proof::Sizes> sizes = proof::Sizes::of(game);
  if (!sizes || sizes->freeNumbers().empty()) return {game};
  const size_t kind = std::min(dimensions, kUsual.size()) - 1;
  Numbers numbers;
  for (const int index : sizes->freeNumbers()) {
    numbers.push_back(sizes->startValues()[index].number);
  }
  const bool isTooShort = numbers.size() == 1 && numbers.front() > 0 && numbers.front() < kFewestForPattern;
  if (std::ranges::max(numbers) <= kLargestKept[kind] && !isTooShort) return {game};
  for (Number& number : numbers) {
    number = isTooShort ? kUsual[kind] : std::min(number, kUsual[kind]);
  }
  const std::optional<Link> link = sizes->linkWith(numbers);
  if (!link) return {};
  SmallCases copy{
      openStart(link->only({KeyRole::Position}).setAll(game->captions().link())).value_or(nullptr)};
  if (sizes->isOwnGame(numbers)) return copy;
  const std::vector<Variable> named = sizes->named(numbers);
  for (size_t place = 0; place < named.size(); ++place) {
    if (!sizes->source().names.declarations[sizes->freeNumbers()[place]].changes)
      copy.otherConstants.push_back(named[place]);
  }
  return copy;
}

std::vector<SmallCases::Solved> squaresOf(const Tabulation& table) {
  std::vector<SmallCases::Solved> squares;
  for (int stage = 0; stage < table.stageCount(); ++stage) {
    for (const Cell cell : table.cellsOfStage(stage)) {
      squares.push_back({table.stateOf(cell), table.isWinning(cell) ? Value::Win : Value::Loss});
    }
  }
  return squares;
}

std::vector<SmallCases::Solved> positionsAfter(const Game& game) {
  constexpr Steps kMostMoves = 10'000;
  const Rules& rules = *game.variant().rules;
  proof::Survey survey(rules, {game.state()}, false);
  Budget budget({.steps = kMostMoves});
  if (!survey.explore(budget) || !survey.isComplete()) return {};
  std::vector<std::pair<Number, proof::Survey::Id>> bySum;
  bySum.reserve(survey.size());
  for (proof::Survey::Id index = 0; index < survey.size(); ++index) {
    bySum.emplace_back(proof::sumOf(proof::numbersOf(rules, survey.stateAt(index))), index);
  }
  std::ranges::sort(bySum);
  // The numbers of some games grow towards the end.
  if (bySum.front().second == 0) std::ranges::reverse(bySum);
  std::vector<SmallCases::Solved> positions;
  for (const auto& [sum, index] : bySum) {
    const State state = survey.stateAt(index);
    positions.push_back({state, survey.valueOf(state)});
  }
  return positions;
}

}  // namespace

std::optional<SmallCases> SmallCases::of(const GamePtr& game) {
  constexpr int kMostSquares = 200;
  const std::vector<Variable> numbers = proof::numbersOf(*game->variant().rules, game->state());
  // A list may stand for anything, and nobody would go through those by hand.
  if (numbers.empty() || std::ranges::any_of(numbers, &Variable::isList)) return std::nullopt;
  if (!game->traits().impartial || game->traits().isScored()) return std::nullopt;
  SmallCases small = smallCopyOf(game, proof::isOnePiece(*game) ? 2 : numbers.size());
  if (!small.game) return std::nullopt;
  const TabulationPtr table = small.game->tabulation();
  if (table && table->board().cellCount() <= kMostSquares && table->cellOf(small.game->state()))
    small.table = table;
  small.positions = small.table ? squaresOf(*small.table) : positionsAfter(*small.game);
  if (small.positions.size() < 2) return std::nullopt;
  return small;
}

Value SmallCases::valueOf(State state) const {
  state.toMove = Player::First;
  const auto found = std::ranges::find(positions, state, &Solved::state);
  return found == positions.end() ? Value::Unknown : found->value;
}

std::vector<State> SmallCases::firstLost() const {
  constexpr size_t kMostNamed = 9;
  std::vector<State> lost;
  std::vector<State> classes;
  for (const auto& [state, value] : positions) {
    if (value != Value::Loss || lost.size() == kMostNamed) continue;
    State usual = state;
    if (!table) game->variant().rules->canonicalize(usual);
    if (std::ranges::contains(classes, usual)) continue;
    classes.push_back(std::move(usual));
    lost.push_back(state);
  }
  return lost;
}

}  // namespace vidlicka
