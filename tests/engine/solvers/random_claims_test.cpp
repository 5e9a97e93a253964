#include <doctest/doctest.h>

#include <algorithm>
#include <format>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "claims.hpp"
#include "core/text.hpp"
#include "proof/formula/check.hpp"
#include "random_grids.hpp"

namespace vidlicka::proof {
namespace {

constexpr Number kLargestSum = 12;

// A game of `a` and `b` in which any position has few others after it. It may have cycles and draws, favour
// one player, give a player several moves in a row, or lead to negative numbers.
std::string randomRules(Random& random) {
  const bool goesRound = random.chance(30);
  const bool movesAgain = random.chance(15);
  // Without a move that assigns it, a name would be a constant.
  std::vector<std::string> lines{"a = 4", "b = 3", "move never if a < -5: a, b = b, a"};
  std::vector<std::string> moves{": a -= 1",
                                 ": b -= 1",
                                 ": a -= 2",
                                 ": a -= 1; b -= 1",
                                 ": a -= 2; b += 1",
                                 " for k in 1..b: b -= k",
                                 " if odd(a): b -= 2",
                                 " for k in 1..a div 2: a -= k",
                                 " if player = 1: b -= 3",
                                 " if a > b: a, b = b, a - 1"};
  if (goesRound) moves.insert(moves.end(), {": a += 1", ": a, b = b, a", ": b += 2", ": a -= 1; b += 1"});
  for (int move = random.between(2, 3); move > 0; --move) {
    lines.push_back("move m" + std::to_string(move) + random.pick(moves));
  }
  if (movesAgain) lines.back() += "; player = player if even(a + b)";
  lines.emplace_back(random.chance(90) ? "require a >= 0 and b >= 0" : "require a >= -1 and b >= 0");
  if (goesRound || random.chance(40)) lines.emplace_back("require a <= 4 and b <= 3");
  std::vector<std::string> endings{"",
                                   "",
                                   "",
                                   "lose if stuck",
                                   "draw if a = 1 and b = 1",
                                   "first wins if b = 0",
                                   "second wins if endless"};
  if (!movesAgain) endings.insert(endings.end(), {"win if a = 0", "lose if a + b = 2"});
  lines.push_back(random.pick(endings));
  return join(lines, "\n");
}

// Values by the two rules, applied until nothing changes. It shares nothing with the solvers.
class BruteForce {
 public:
  BruteForce(const Rules& rules, bool isBounded) : rules_(rules) {
    for (Number a = 0; a <= (isBounded ? 4 : kLargestSum); ++a) {
      for (Number b = 0; b <= (isBounded ? 3 : kLargestSum - a); ++b) {
        positions.push_back({{a, b}, Player::First});
        positions.push_back({{a, b}, Player::Second});
      }
    }
    for (std::vector<State> open = positions; !open.empty();) {
      const State state = open.back();
      open.pop_back();
      if (!nodes_.contains(state)) open.append_range(add(state));
    }
    while (settleSome()) {
    }
  }

  [[nodiscard]] bool isLost(const State& state) const {
    const Node& node = nodes_.at(state);
    return node.value == Value::Loss ||
           (node.value == Value::Unknown && rules_.traits().endlessWinner == opponentOf(state.toMove));
  }

  // Whether the invariant's promise for one round is broken here.
  [[nodiscard]] bool isBreached(const State& state, const FormulaClaim& claim) const {
    const Player keeper = opponentOf(state.toMove);
    const auto isSafe = [&](const State& next) {
      const Outcome outcome = nodes_.at(next).outcome;
      if (next.toMove == keeper) return outcome == Value::Win;
      return outcome == Value::Loss || claim.isTrueIn(next).value();
    };
    const auto isAnswered = [&](const State& next) {
      return isSafe(next) || (next.toMove == keeper && std::ranges::any_of(nodes_.at(next).next, isSafe));
    };
    const Node& node = nodes_.at(state);
    if (!claim.isTrueIn(state).value()) return false;
    return node.outcome ? node.outcome != Value::Loss : !std::ranges::all_of(node.next, isAnswered);
  }

  std::vector<State> positions;

 private:
  struct Node {
    Outcome outcome;
    Value value = Value::Unknown;
    std::vector<State> next;
  };

  std::vector<State> add(const State& state) {
    Node& node = nodes_[state];
    node.outcome = rules_.outcome(state).value();
    node.value = node.outcome.value_or(Value::Unknown);
    if (node.outcome) return {};
    for (const Move& move : rules_.listMoves(state).value()) {
      node.next.push_back(rules_.after(state, move));
    }
    return node.next;
  }

  bool settleSome() {
    bool changed = false;
    for (auto& [state, node] : nodes_) {
      if (node.value != Value::Unknown) continue;
      std::vector<Value> values;
      for (const State& next : node.next) {
        const Value there = nodes_.at(next).value;
        values.push_back(next.toMove == state.toMove ? there : opposite(there));
      }
      // No text here has both a draw and a winner of endless play.
      const bool isOpen = std::ranges::contains(values, Value::Unknown);
      const Value best = std::ranges::max(values);
      if (best == Value::Win || !isOpen) node.value = best;
      changed = changed || node.value != Value::Unknown;
    }
    return changed;
  }

  const Rules& rules_;
  std::map<State, Node> nodes_;
};

// True of the small lost positions, or of those that look like them modulo a period. So it is often right.
std::string guessedFormula(const BruteForce& truth, bool isBounded, Random& random) {
  const int period = isBounded ? 5 : random.between(2, 4);
  std::vector<std::string> byPlayer;
  for (const Player player : {Player::First, Player::Second}) {
    std::vector<std::string> lost;
    for (const State& state : truth.positions) {
      if (state.toMove != player || std::ranges::max(state.numbers) >= period) continue;
      if (truth.isLost(state) != random.chance(2))
        lost.push_back(std::to_string(period * state.numbers[0] + state.numbers[1]));
    }
    byPlayer.push_back(std::format("{0} * (a mod {0}) + b mod {0} in [{1}]", period, join(lost, ", ")));
  }
  return byPlayer[0] == byPlayer[1] ? byPlayer[0] : byPlayer[0] + " if player = 1 else " + byPlayer[1];
}

Number totalOf(const State& state) {
  return state.numbers[0] + state.numbers[1];
}

TEST_CASE("on random games, a proof agrees with brute force, and a counterexample is real and the smallest") {
  Random random(3);
  std::map<Finding, int> seen;
  int provedWithCycles = 0;
  for (int round = 0; round < 120; ++round) {
    const std::string text = randomRules(random);
    const GamePtr game = gameOf(linkOfRules(text));
    const bool isBounded = text.contains("a <= 4");
    const BruteForce truth(*game->variant().rules, isBounded);
    const std::string formula = guessedFormula(truth, isBounded, random);
    const FormulaClaim claim = FormulaClaim::read(*game, formula).value();
    const FormulaMeaning argument = round % 2 == 0 ? FormulaMeaning::Lost : FormulaMeaning::Invariant;
    INFO(text, "\n", formula, "\n", std::string(argument == FormulaMeaning::Lost ? "lost" : "invariant"));
    const auto isWrong = [&](const State& state) {
      if (argument == FormulaMeaning::Invariant) return truth.isBreached(state, claim);
      return claim.isTrueIn(state).value() != truth.isLost(state);
    };

    const Report report = check(game, argument, formula, Scope::AllSizes, {.steps = 400}).value();
    ++seen[report.finding];
    CHECK((!report.holds() || report.scope == Scope::AllSizes));
    if (!report.fails()) {
      for (const State& state : truth.positions) {
        if (!report.holds() && totalOf(state) > report.upTo) continue;
        CHECK_FALSE(isWrong(state));
        if (claim.isTrueIn(state).value()) CHECK(truth.isLost(state));
      }
    } else if (const State at{{report.at[0].numbers[0], report.at[1].numbers[0]}, report.toMove};
               std::ranges::contains(truth.positions, at)) {
      CHECK((isWrong(at) || report.isEndless));
      const auto isSmaller = [&](const State& state) {
        return totalOf(state) < totalOf(at) && isWrong(state);
      };
      if (report.isSmallest) CHECK(std::ranges::none_of(truth.positions, isSmaller));
    }

    // Without automata, and so also where positions come back.
    const Report own = check(game, argument, formula, Scope::Game, {}).value();
    if (report.holds()) CHECK(own.holds());
    if (own.holds() && claim.isTrueIn(game->state()).value()) CHECK(truth.isLost(game->state()));
    if (own.winner)
      CHECK(game->solve({}).verdict.value == (own.winner == Player::First ? Value::Win : Value::Loss));
    const Report cut = check(game, argument, formula, Scope::Game, budgetEndingAnywhere(random)).value();
    CHECK((cut.finding == own.finding || (cut.finding == Finding::Open && cut.stop != StopReason::None)));
    if (own.holds() && report.finding == Finding::Open) ++provedWithCycles;
  }
  CHECK(seen[Finding::Holds] >= 15);
  CHECK(seen[Finding::Fails] >= 15);
  CHECK(provedWithCycles >= 5);
}

TEST_CASE(
    "on random boards with blocked squares, a formula is judged as brute force judges it, or left open") {
  Random random(8);
  std::map<Finding, int> seen;
  for (int round = 0; round < 150; ++round) {
    const std::string link =
        "game=" + random.pick<std::string>({"king", "rook", "queen", "knight"}) + randomBoard(random, 20);
    const Result<Record> record = Record::open(link);
    if (!record || !isOnePiece(*record->now())) continue;
    const GamePtr game = record->now();
    const Rules& rules = *game->variant().rules;
    PlainGrundy grundy(rules);
    const TabulationPtr table = game->tabulation();
    // The true formula, but for a few squares. A product of names keeps the automata, which no budget stops,
    // out.
    const bool isLinear = random.chance(30);
    std::vector<std::string> named;
    bool isExact = true;
    std::map<State, bool> isNamed;
    for (Cell cell = 0; cell < table->board().cellCount(); ++cell) {
      if (!table->has(cell)) continue;
      const State state = table->stateOf(cell);
      const bool errs = random.chance(5);
      isExact = isExact && !errs;
      isNamed[{state.numbers}] = (grundy.of(state) == 0) != errs;
      const std::vector<Variable> numbers = rules.variables(state);
      if (isNamed[{state.numbers}])
        named.push_back(std::to_string(100 * numbers[0].numbers[0] + numbers[1].numbers[0]));
    }
    const auto nextOf = [&](const State& state) {
      std::vector<State> all;
      for (const Move& move : rules.listMoves(state).value()) {
        all.push_back({rules.after(state, move).numbers});
      }
      return all;
    };
    const auto isSafe = [&](const State& state) { return isNamed.at(state) || nextOf(state).empty(); };
    const auto isAnswered = [&](const State& state) { return std::ranges::any_of(nextOf(state), isSafe); };
    const bool isKept = std::ranges::all_of(isNamed, [&](const auto& entry) {
      return !entry.second || std::ranges::all_of(nextOf(entry.first), isAnswered);
    });
    const std::string formula = (isLinear ? "" : "row * column > 0 and ") +
                                std::string("100 * row + column in [") + join(named, ", ") + "]";
    const bool isLost = round % 2 == 0;
    const FormulaMeaning argument = isLost ? FormulaMeaning::Lost : FormulaMeaning::Invariant;
    INFO(link, " ", formula, " ", isLost);
    const Finding truth = (isLost ? isExact : isKept) ? Finding::Holds : Finding::Fails;
    CHECK(check(game, argument, formula, Scope::Game, {})->finding == truth);
    const Finding cut = check(game, argument, formula, Scope::Game, budgetEndingAnywhere(random))->finding;
    CHECK((cut == truth || cut == Finding::Open));
    ++seen[cut];
  }
  CHECK(seen[Finding::Holds] > 5);
  CHECK(seen[Finding::Fails] > 5);
  CHECK(seen[Finding::Open] > 5);
}

}  // namespace
}  // namespace vidlicka::proof
