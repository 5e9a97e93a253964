#include "authoring/oversights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <utility>

#include "authoring/diagnosis.hpp"
#include "core/text.hpp"
#include "families/custom/structure.hpp"
#include "language/syntax.hpp"

namespace vidlicka::authoring {
namespace {

using language::Ending;
using language::EndingKind;
using language::Expression;
using language::ExpressionKind;

bool namesWinner(const Ending& ending) {
  return ending.kind == EndingKind::FirstWins || ending.kind == EndingKind::SecondWins;
}

bool namesWinnerWhenStuck(const Ending& ending) {
  const auto isStuck = [](const Expression& part) { return part.kind == ExpressionKind::Stuck; };
  return namesWinner(ending) && contains(ending.condition, isStuck);
}

Message hiddenByCapitals(const language::Names& names) {
  const std::optional<language::Name>& name = names.hiddenByCapitals;
  return name ? atLine(name->at, Message("author.capitals").with("name", excerpt(name->spelling)))
              : Message();
}

Message misplacedCondition(const language::RuleText& text) {
  const auto isIf = [](const language::Clause& clause) { return clause.kind == language::ClauseKind::If; };
  for (const language::MoveRule& move : text.moves) {
    if (move.actions.size() != 1) continue;
    const std::vector<language::Clause>& clauses = move.actions.front().clauses;
    if (clauses.empty() || !std::ranges::all_of(clauses, isIf)) continue;
    const std::string condition = excerpt(language::print(clauses.front().value));
    return atLine(move.label.at, Message("author.passes").with("condition", condition));
  }
  return {};
}

// `3 - player` and `player = 1` show that the author knows who that is.
bool readsPlayerUnawares(const Expression& condition, const language::RuleText& text) {
  const auto isPlayer = [](const Expression& part) { return part.kind == ExpressionKind::Player; };
  int uses = 0;
  language::reaches(condition, text, [&](const Expression& part) {
    const bool combines = part.kind == ExpressionKind::Arithmetic || part.kind == ExpressionKind::Comparison;
    if (combines && std::ranges::contains(part.operands, ExpressionKind::Number, &Expression::kind))
      uses -= static_cast<int>(std::ranges::count_if(part.operands, isPlayer));
    uses += isPlayer(part) ? 1 : 0;
    return false;
  });
  return uses > 0;
}

Message wrongPlayer(const language::RuleText& text) {
  for (const Ending& ending : text.endings) {
    const bool isOfLastMover = ending.kind == EndingKind::Win || ending.kind == EndingKind::Lose;
    if (isOfLastMover && readsPlayerUnawares(ending.condition, text))
      return atLine(ending.at, "author.nextPlayer");
  }
  return {};
}

// Such as `stuck`, or `n = 0 or stuck`.
bool holdsWhenStuck(const Expression& condition) {
  if (condition.kind == ExpressionKind::Or) return std::ranges::any_of(condition.operands, holdsWhenStuck);
  return condition.kind == ExpressionKind::Stuck;
}

bool endsByDefault(const custom::CustomRules& rules, const StateTable& states) {
  State state;
  for (StateTable::Id id = 0; id < states.size(); ++id) {
    states.read(id, state);
    if (rules.outcome(state).value_or(std::nullopt) && rules.endingOf(state) == nullptr) return true;
  }
  return false;
}

// Among the start values, and the numbers that the rules spell out.
double largestNumberIn(const custom::CustomRules& rules) {
  double largest = 0;
  const auto note = [&](double number) { largest = std::max(largest, std::abs(number)); };
  for (const language::Datum& value : rules.values(rules.start())) {
    note(static_cast<double>(value.leaves().size()));
    std::ranges::for_each(value.leaves(), note);
  }
  custom::rulesReach(rules.source().text, [&](const Expression& part) {
    note(static_cast<double>(part.number));
    if (part.kind == ExpressionKind::Arithmetic && part.op == language::Operator::Power)
      note(std::pow(part.operands.front().number, part.operands.back().number));
    return false;
  });
  return largest;
}

// The number itself; of a list, its item that is furthest from 0, or its length.
Number reachOf(const Variable& variable) {
  Numbers numbers = variable.numbers;
  if (variable.isList) numbers.push_back(static_cast<Number>(numbers.size()));
  return std::ranges::max(numbers, {}, [](Number number) { return std::abs(static_cast<double>(number)); });
}

// Empty if the game ends first, or the rules' work passes `stepLimit`.
std::optional<State> playOn(const custom::CustomRules& rules, State state, Random& random,
                            std::int64_t stepLimit) {
  constexpr int kPlies = 500;
  for (int ply = 0; ply < kPlies; ++ply) {
    const Result<Outcome> outcome = rules.outcome(state);
    if (!outcome || *outcome || rules.usage().steps > stepLimit) return std::nullopt;
    const Result<Move> move = rules.randomMove(state, random);
    if (!move) return std::nullopt;
    state = rules.after(state, *move);
  }
  return state;
}

// `stages` are the variables at three moments of one game.
Message runawayAmong(const std::array<std::vector<Variable>, 3>& stages, double largest) {
  for (size_t index = 0; index < stages.back().size(); ++index) {
    const auto reachAt = [&](int stage) { return static_cast<double>(reachOf(stages.at(stage)[index])); };
    const bool falls = reachAt(2) < std::min(reachAt(1), -largest) && reachAt(1) < reachAt(0);
    const bool grows = reachAt(2) > std::max(reachAt(1), largest) && reachAt(1) > reachAt(0);
    if (!falls && !grows) continue;
    const Variable& variable = stages.back()[index];
    return Message(falls ? "author.keepsFalling" : "author.keepsGrowing")
        .with("name", variable.name)
        .with("n", reachOf(variable));
  }
  return {};
}

// Those that are in the table, the nearest to the start last.
std::vector<StateTable::Id> childrenOf(const Rules& rules, const StateTable& states, StateTable::Id id) {
  std::vector<StateTable::Id> children;
  State state;
  states.read(id, state);
  if (rules.outcome(state).value_or(Value::Unknown)) return children;
  std::ignore = rules.successors(state, [&](const Move& /*move*/, const State& next) {
    if (const std::optional<StateTable::Id> child = states.find(next)) children.push_back(*child);
    return true;
  });
  std::ranges::sort(children, std::greater());
  return children;
}

// Depth first. The result ends with the position that the cycle starts from.
std::vector<StateTable::Id> cycleIn(const Rules& rules, const StateTable& states, const Deadline& deadline) {
  enum class Visit : std::uint8_t { Never, OnPath, Done };
  std::vector<Visit> visits(states.size());
  std::vector<StateTable::Id> path;
  std::vector<std::vector<StateTable::Id>> untried{{0}};
  while (!untried.front().empty() || !path.empty()) {
    if (deadline.passed()) break;
    if (untried.back().empty()) {
      visits[path.back()] = Visit::Done;
      path.pop_back();
      untried.pop_back();
      continue;
    }
    const StateTable::Id id = untried.back().back();
    untried.back().pop_back();
    if (visits[id] == Visit::Done) continue;
    path.push_back(id);
    if (visits[id] == Visit::OnPath) return {std::ranges::find(path, id) + 1, path.end()};
    visits[id] = Visit::OnPath;
    untried.push_back(childrenOf(rules, states, id));
  }
  return {};
}

}  // namespace

Message missingOtherwise(const custom::CustomRules& rules, const StateTable* wholeGame) {
  const std::vector<Ending>& endings = rules.source().text.endings;
  auto partial = std::ranges::find_if(endings, namesWinnerWhenStuck);
  // Without `stuck`, it takes a game that runs out of moves to show that something is missing.
  if (partial == endings.end() && wholeGame != nullptr && endings.size() == 1 && namesWinner(endings.front()))
    partial = endings.begin();
  if (partial == endings.end() || std::ranges::any_of(endings, holdsWhenStuck, &Ending::condition)) return {};
  if (wholeGame != nullptr && !endsByDefault(rules, *wholeGame)) return {};
  const std::string_view line =
      partial->kind == EndingKind::FirstWins ? "second wins if stuck" : "first wins if stuck";
  return atLine(partial->at, Message("author.noOtherwise").with("example", line));
}

std::vector<Message> likelySlips(const custom::CustomRules& rules) {
  std::vector<Message> slips{hiddenByCapitals(rules.source().names), misplacedCondition(rules.source().text),
                             wrongPlayer(rules.source().text)};
  std::erase_if(slips, std::mem_fn(&Message::empty));
  return slips;
}

Message runawayNumber(const custom::CustomRules& rules, const StateTable& states) {
  constexpr size_t kGames = 8;
  constexpr std::int64_t kMostSteps = 20'000'000;
  if (custom::alwaysEnds(rules.source())) return {};
  const double largest = largestNumberIn(rules);
  const std::int64_t stepLimit = rules.usage().steps + kMostSteps;
  Random random(1);
  State first;
  for (size_t game = 1; game <= std::min(kGames, states.size()); ++game) {
    states.read(states.size() - game, first);
    const std::optional<State> second = playOn(rules, first, random, stepLimit);
    const std::optional<State> third = second ? playOn(rules, *second, random, stepLimit) : std::nullopt;
    if (!second || !third) continue;
    const Message warning =
        runawayAmong({rules.variables(first), rules.variables(*second), rules.variables(*third)}, largest);
    if (!warning.empty()) return warning;
  }
  return {};
}

std::optional<EndlessPlay> findEndlessPlay(const custom::CustomRules& rules, const GameGraph& graph,
                                           const Deadline& deadline) {
  const std::vector<StateTable::Id> cycle = cycleIn(rules, graph.states(), deadline);
  if (cycle.empty()) return std::nullopt;
  State state;
  graph.states().read(cycle.back(), state);
  std::vector<Move> opening = graph.lineTo(state);
  // The table may hold another order of the same items, in which the moves have other names.
  state = rules.start();
  for (const Move& move : opening) {
    state = rules.after(state, move);
  }
  return EndlessPlay{std::move(opening), movesThrough(rules, graph.states(), state, cycle)};
}

}  // namespace vidlicka::authoring
