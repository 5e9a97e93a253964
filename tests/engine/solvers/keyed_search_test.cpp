#include <doctest/doctest.h>

#include <algorithm>
#include <format>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <vector>

#include "brute_force.hpp"
#include "core/resource.hpp"
#include "families/custom/rules.hpp"
#include "families/custom/structure.hpp"
#include "search/general_solver.hpp"
#include "search/keyed_search.hpp"

using namespace vidlicka;

namespace {

using TextRules = std::shared_ptr<const custom::CustomRules>;

TextRules readRules(const std::string& text, const char* set = "") {
  return std::make_shared<const custom::CustomRules>(custom::Source::read(text, set).value());
}

TextRules libraryRules(const std::string& name, const char* set = "") {
  return readRules(std::string(askResource("library/" + name).value()), set);
}

// The positions after each move, for every position that can be reached.
using MoveMap = std::map<State, std::vector<State>>;

// Empty if the game is large or has a fault.
std::optional<MoveMap> allMovesOf(const custom::CustomRules& rules, size_t mostPositions) {
  MoveMap all;
  for (std::vector<State> waiting{rules.start()}; !waiting.empty();) {
    const State state = waiting.back();
    waiting.pop_back();
    if (all.contains(state)) continue;
    std::vector<State>& children = all[state];
    const Result<Outcome> outcome = rules.outcome(state);
    if (!outcome || all.size() > mostPositions) return std::nullopt;
    const auto add = [&](const Move& /*move*/, const State& next) {
      children.push_back(next);
      return true;
    };
    if (!*outcome && !rules.successors(state, add)) return std::nullopt;
    waiting.insert(waiting.end(), children.begin(), children.end());
  }
  return all;
}

// By the definition. A position from which play can go on for ever gets no value.
std::map<State, Value> valuesWithoutCycles(const Rules& rules, const MoveMap& all) {
  std::map<State, Value> values;
  for (size_t before = 1; before != values.size();) {
    before = values.size();
    for (const auto& [state, children] : all) {
      const auto isKnown = [&](const State& child) { return values.contains(child); };
      if (isKnown(state) || !std::ranges::all_of(children, isKnown)) continue;
      Value best = Value::Loss;
      for (const State& child : children) {
        best = std::max(best, verdictOfMove(state, child, {values[child]}).value);
      }
      values[state] = rules.outcome(state).value().value_or(best);
    }
  }
  return values;
}

void addIfNew(std::vector<StateKey>& keys, StateKey key) {
  if (!std::ranges::contains(keys, key)) keys.push_back(key);
}

void checkKeyedMoves(const custom::CustomRules& rules, const MoveMap& all) {
  const std::unique_ptr<KeyedRules> keyed = rules.keyed();
  REQUIRE(keyed);
  for (const auto& [state, children] : all) {
    REQUIRE(keyed->makeRoomFor(state) != KeyedRules::Reply::GaveUp);
    Outcome outcome;
    std::vector<MoveRun> runs;
    KeyedRules::Reply reply = KeyedRules::Reply::KeysChanged;
    while (reply == KeyedRules::Reply::KeysChanged) {
      runs.clear();
      reply = keyed->expand(keyed->keyOf(state).value(), outcome, runs);
    }
    std::vector<StateKey> found;
    for (MoveRun run : runs) {
      for (; run.count > 0; run.skip(1)) {
        addIfNew(found, run.first);
      }
    }
    std::vector<StateKey> wanted;
    for (const State& child : children) {
      addIfNew(wanted, keyed->keyOf(child).value());
    }
    REQUIRE((reply == KeyedRules::Reply::Done && outcome == rules.outcome(state).value() && found == wanted));
  }
}

// Whether the search's moves bring the winner to a won end, whatever the other player does.
bool winsByKeyedMoves(const Rules& rules, const KeyedSearch& search, const MoveMap& all, const State& state,
                      Player winner, std::map<State, bool>& seen) {
  if (const Outcome outcome = rules.outcome(state).value())
    return outcome == (state.toMove == winner ? Value::Win : Value::Loss);
  // One that comes back before it is settled counts as a failure.
  if (const auto [known, isNew] = seen.emplace(state, false); !isNew) return known->second;
  const std::vector<State> children = state.toMove == winner
                                          ? std::vector{rules.after(state, search.bestMove(state).value())}
                                          : all.at(state);
  const bool wins = std::ranges::all_of(children, [&](const State& child) {
    return winsByKeyedMoves(rules, search, all, child, winner, seen);
  });
  return seen[state] = wins;
}

Stop solveInPieces(KeyedSearch& search, const State& root, Random& random) {
  Budget budget({});
  Stop stop = Stop::Paused;
  while (stop == Stop::Paused) {
    budget.setQuota(random.between(1, 9));
    stop = search.solve(root, budget);
  }
  return stop;
}

}  // namespace

TEST_CASE("keys: the moves, the values and the proof of an end agree with brute force on random texts") {
  Random random(21);
  int wins = 0;
  int cyclic = 0;
  int provedToEnd = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string text = brute::randomRuleText(random);
    INFO(text);
    const TextRules rules = readRules(text);
    const std::optional<MoveMap> all = allMovesOf(*rules, 200);
    if (!all) continue;
    checkKeyedMoves(*rules, *all);
    const std::map<State, Value> values = valuesWithoutCycles(*rules, *all);
    const bool ends = values.size() == all->size();
    cyclic += !ends;
    provedToEnd += custom::alwaysEnds(rules->source());
    REQUIRE((ends || !custom::alwaysEnds(rules->source())));

    KeyedSearch search(*rules, rules->keyed());
    for (int question = 0; question < 3; ++question) {
      const State root = std::next(all->begin(), random.below(static_cast<int>(all->size())))->first;
      // It has to leave the path of a root that it never finished.
      Budget brief({});
      brief.setQuota(2);
      if (search.solve(rules->start(), brief) == Stop::Cycle) break;
      const Stop stop = solveInPieces(search, root, random);
      REQUIRE((stop == Stop::Done || (stop == Stop::Cycle && !values.contains(root))));
      if (stop == Stop::Cycle) break;
      const Value value = search.valueOf(root);
      CHECK(value ==
            (values.contains(root) ? values.at(root) : GeneralSolver(rules).verdictOf(root, {}).value));
      if (value != Value::Win) continue;
      std::map<State, bool> seen;
      CHECK(winsByKeyedMoves(*rules, search, *all, root, root.toMove, seen));
      ++wins;
    }
  }
  CHECK(wins > 200);
  CHECK(cyclic > 40);
  CHECK(provedToEnd > 40);
}

TEST_CASE("a list is kept in one order only where brute force finds that its order does not matter") {
  const std::vector<std::string> additions{
      "hand += [x]",
      "hand = [x] + hand",
      "hand = [y for y in hand if y != x - 1] + [x]",
      "hand += [x]; other = hand",
      "other += [x] if player = 1; hand += [x] if player = 2",
      "hand += [x]; pairs += [(x, len(hand) mod 2)]",
      "hand += [x]; pairs += [(y, x) for y in hand if y = x + 1]",
      "hand += [x]; total = (2total + y) mod 5 for y in hand",
      "hand, other = other + [x], hand",
  };
  const std::vector<std::string> conditions{
      "sum(hand) mod 5 = 2",
      "2 in hand + other and 3 not in hand",
      "any(a + b = 5 for a in hand for b in hand)",
      "len(hand) > 1 and hand[1] > hand[2]",
      "len(other) > 1 and other[len(other)] = 2",
      "hand = [2, 1]",
      "sorted(hand) = [1, 3]",
      "has(hand, 4) and count(other, 1) = 0",
      "begins(hand, 3)",
      "begins([2y for y in hand], 4)",
      "begins(sorted(hand), 2)",
      "len(pairs) > 1 and pairs[2][1] = 1",
      "(2, 0) in pairs",
      "not bipartite(pairs)",
      "hand in [[1, 2], [4, 3]]",
      "starts_high(other)",
      "total = 3",
  };
  Random random(33);
  int merged = 0;
  int keptApart = 0;
  for (int round = 0; round < 250; ++round) {
    const std::string text = std::format(
        "pool = 1..4\nhand = []\nother = []\npairs = []\ntotal = 0\n"
        "def has(xs, x) = x in xs\ndef begins(xs, x) = len(xs) > 0 and xs[1] = x\n"
        "def high() = begins(hand, 4)\ndef starts_high(hand) = high()\n"
        "move take for x in pool: remove x; {}\nwin if {}\nlose if {}\n",
        random.pick(additions), random.pick(conditions), random.pick(conditions));
    INFO(text);
    const TextRules rules = readRules(text);
    const MoveMap all = allMovesOf(*rules, 200).value();
    const auto canonical = [&](State state) {
      rules->canonicalize(state);
      return state;
    };
    // Positions of one class end alike, and lead to the same classes.
    std::map<State, std::pair<Outcome, std::set<State>>> classes;
    for (const auto& [state, children] : all) {
      const std::pair future(rules->outcome(state).value(),
                             children | std::views::transform(canonical) | std::ranges::to<std::set>());
      REQUIRE(classes.try_emplace(canonical(state), future).first->second == future);
    }
    ++(classes.size() < all.size() ? merged : keptApart);
    CHECK(GeneralSolver(rules).verdictOf(rules->start(), {}).value ==
          valuesWithoutCycles(*rules, all).at(rules->start()));
  }
  CHECK(merged > 30);
  CHECK(keptApart > 30);
}

TEST_CASE("keys: the examples have the same moves as under their rules") {
  const std::map<std::string, const char*> examples{{"chomp", "rows:2,columns:33"},
                                                    {"daisy", "n:6"},
                                                    {"eat-and-split", ""},
                                                    {"fibonacci", "n:20"},
                                                    {"hexapawn", ""},
                                                    {"pursuit", ""},
                                                    {"stairs", ""},
                                                    {"strip", ""},
                                                    {"triangle", "n:4"},
                                                    {"wythoff", ""}};
  for (const auto& [name, set] : examples) {
    INFO(name);
    const TextRules rules = libraryRules(name, set);
    checkKeyedMoves(*rules, allMovesOf(*rules, 5000).value());
  }
}

TEST_CASE("keys: large games have the values that theory gives them") {
  const auto check = [](const TextRules& rules, Value value) {
    const GeneralSolver solver(rules);
    const Analysis analysis = solver.solve(rules->start(), {});
    CHECK(analysis.verdict.value == value);
    CHECK(solver.verdictOf(rules->after(rules->start(), analysis.best.value()), {}).value == opposite(value));
  };
  check(libraryRules("wythoff", "a:55,b:90"), Value::Win);
  check(libraryRules("wythoff", "a:56,b:91"), Value::Loss);
  check(libraryRules("chomp", "rows:3,columns:30"), Value::Win);
  // Its path is too long for every position on it to keep its moves.
  check(readRules("n = 150000\nmove one: n -= 1\nmove two: n -= 2\nrequire n >= 0"), Value::Loss);
}

TEST_CASE("keys: the moves of a game are counted until there are more than enough") {
  const TextRules rules = readRules("n = 12\nmove take for k in 1..n: n -= k");
  constexpr int kMoves = 12 * 13 / 2;
  Budget budget({});
  const std::unique_ptr<KeyedRules> keyed = rules->keyed();
  CHECK(movesOfGame(*keyed, rules->start(), kMoves - 1, budget) == kMoves);
  CHECK(movesOfGame(*keyed, rules->start(), kMoves, budget) == kMoves);
  CHECK(movesOfGame(*keyed, rules->start(), 0, budget) == 12);
}

TEST_CASE("keys: a fault of the rules, and numbers that are too large, are left to the other searches") {
  for (const std::string text : {"n = 9\nmove take if 9 div (n - 4) != 0: n -= 1\nrequire n >= 0",
                                 "n = 10^15\nmove grow for k in 1..n: n += k", "n = 1\nmove grow: n = 60000n",
                                 "n = 200000\nmove take for k in 1..n: n -= k"}) {
    INFO(text);
    const TextRules rules = readRules(text);
    Budget budget({});
    CHECK(KeyedSearch(*rules, rules->keyed()).solve(rules->start(), budget) == Stop::Fault);
  }
  CHECK_FALSE(libraryRules("union")->keyed());
  CHECK_FALSE(readRules("n = 0\nmove a for x in [[1], [1, 2]] for y in [[2, 3], [3]]: n = len(x)")->keyed());
}

TEST_CASE("a text that is seen to end, and has no drawn ending, offers no draw") {
  for (const std::string name :
       {"garden", "wythoff", "balls", "fibonacci", "no-repeat", "half", "fraction", "erase"}) {
    INFO(name);
    CHECK(libraryRules(name)->traits().decisive);
  }
  CHECK_FALSE(libraryRules("triangle")->traits().decisive);
  for (const std::string text :
       {"n = 5\nmove a: n -= 1", "n = 5\nmove a: n += 1\nrequire n >= 0",
        "n = 5\nmove a for k in 0..n: n -= k", "n = 5\nmove a: n -= 1\nmove b: n += 1\nrequire 0 <= n <= 9",
        "n = 5\nm = 0\nmove a: n -= 1; m -= 1\nrequire n >= m",
        "n = 5\nmove a: n -= 1 if n > 2\nrequire n >= 0", "n = 5\nmove a for k in 1..n for k in 0..1: n -= k",
        "xs = [0, 1]\nmove a for i in 1..2 if xs[i] = 0: xs[i] = 1; xs[3 - i] = 0",
        "xs = [0, 1]\ni = 1\nmove a if xs[i] = 0: i = 2; xs[i] = 1; i = 1",
        "xs = [1]\nmove a for x in xs: remove x; xs += [1]"}) {
    INFO(text);
    CHECK_FALSE(readRules(text)->traits().decisive);
  }
}
