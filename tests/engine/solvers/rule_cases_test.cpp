#include <doctest/doctest.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "brute_force.hpp"
#include "core/language.hpp"
#include "families/custom/rules.hpp"
#include "language/cases.hpp"
#include "search/alpha_beta.hpp"
#include "search/general_solver.hpp"

namespace vidlicka::studying {
namespace {

using Reply = KeyedRules::Reply;

std::shared_ptr<const custom::CustomRules> rulesOfText(const std::string& text) {
  return std::make_shared<const custom::CustomRules>(custom::Source::read(text, "").value());
}

// Most pieces treat the squares alike, and some only nearly so.
std::string randomBoardText(Random& random, bool isScored = false) {
  const auto oneOf = [&](const std::vector<std::string>& choices) { return random.pick(choices); };
  std::string text = "b = " + oneOf({"[0] * 4", "[0] * 4", "[1, 0, 0, 2]", "[1, 1, 0, 1]"}) +
                     "\ng = grid(1, 2)\nleft = " + oneOf({"[1, 2, 3]", "[4, 1]"}) +
                     "\npairs = [(1, 2), (3, 4)]\nlines = " +
                     oneOf({"[[1, 2], [3, 4]]", "[[1, 2, 3], [2, 3, 4]]", "[[1, 2], [2, 3], [3, 4], [4, 1]]",
                            "[[1, 2, 3], [2, 4]]"}) +
                     "\ndef at(i) = b[i] if i in 1..4 else 0\n";
  for (int move = random.between(1, 2); move > 0; --move) {
    text +=
        "move m" + std::to_string(move) +
        oneOf(
            {" for i in 1..4 if b[i] = 0: b[i] = player",
             " for i in 1..4 if b[i] = 0: b[i] = 1",
             " for i in 1..4 if b[i] = 0 and at(i - 1) != player != at(i + 1): b[i] = player",
             " for i in 1..4 if b[i] = 0 and at(i - 1) = 0: b[i] = 2",
             " for i in 1..4 if b[i] < 2: b[i] += 1",
             " for i in 1..4 for k in 1..b[i]: b[i] -= k",
             " for i in 1..4 if b[i] = 0: b[i] = player; b[j] = player for j in [i - 1, i + 1] if at(j) > 0",
             " for l in 1..len(lines) if sum(b[i] > 0 for i in lines[l]) < 2: b[i] = 1 for i in lines[l]",
             " for c in [0, 2] let top = (b[c + 1] > 0) + (b[c + 2] > 0) if top < 2: b[c + top + 1] = player",
             " for i in 1..3 if b[i] > b[i + 1]: b[i], b[i + 1] = b[i + 1], b[i]",
             " for i in 1..4 for j in 1..4 if b[i] = player and b[j] = 0: b[j] = b[i]; b[i] = 0",
             " for i in 1..4 if b[i] = 0: b[i] = 1; player = player if at(i - 1) + at(i + 1) = 2",
             " for i in 1..300 if at(i) = 0 and i < 5 and 6 div (3 - b[i]) = 2: b[i] = 1",
             " for r, c in cells(g) if g[r, c] = 0 and player not in g[r]: g[r, c] = 3 - player",
             " for x in left: remove x",
             " for x in left if b[x] = 0: remove x; b[x] = len(left) mod 3",
             " for x in left: remove d for d in left if d | x",
             " for x in left for y in left if x <= y: remove x; remove y if y + 1 in left",
             " for x in left: remove x; remove y for y in left if y = left[1] and x != 2",
             " for i, j in pairs if (5 - j, 5 - i) in pairs or b[i] = 0: remove i, j; b[j] = 1"});
    if (isScored)
      text += oneOf(
          {"; gain 1", "; gain count(b, 1) - 2", "; gain b[1] + b[4]", "; gain b[2]", "; gain len(left)"});
    text += "\n";
  }
  if (isScored) return text + oneOf({"", "end if 0 not in b", "end if b[1] = 2"});
  text += oneOf({"", "", "", "require count(b, 2) < 3\n", "require b[1] <= b[4] + 1 and sum(left) != 4\n"});
  for (int ending = random.below(3); ending > 0; --ending) {
    text += oneOf({"win if ", "lose if ", "draw if ", "first wins if ", "second wins if "}) +
            oneOf({"any(all(b[i] = 1 for i in line) for line in lines)",
                   "any(all(b[i] = 3 - player for i in line) for line in lines)",
                   "any(0 < b[i] = at(i + 1) = at(i + 2) for i in 1..4)",
                   "any(sum(b[i] for i in line) = 3 for line in lines) and player = 2",
                   "any([b[i] for i in line] = [1, 2] for line in lines)", "0 not in b", "count(b, 0) = 1",
                   "sum(b[i mod 4 + 1] > 0 for i in 1..7) + sum(g[1]) + len(left) = 8",
                   "sorted(b) = [0, 1, 1, 2]", "b[1] = 2 or b[4] = 2 and b[2] = 0",
                   "b[1] > 0 and 4 div b[1] = b[4] + 1", "stuck", "stuck and b[2] + b[3] = 2",
                   "not stuck and b[1] = b[4] = 1"}) +
            "\n";
  }
  return text;
}

std::vector<KeyedMove> keyedMovesOf(KeyedRules& keyed, const State& state, std::optional<Number>& worth) {
  std::vector<KeyedMove> moves;
  REQUIRE(keyed.makeRoomFor(state) != Reply::GaveUp);
  while (keyed.listMoves(keyed.keyOf(state).value(), worth, moves) == Reply::KeysChanged) {
    moves.clear();
  }
  return moves;
}

// As after a long search. Says whether it found symmetries.
bool studyAtOnce(KeyedRules& keyed, const std::map<State, Verdict>& all) {
  for (const auto& [state, verdict] : all) {
    REQUIRE(keyed.makeRoomFor(state) != Reply::GaveUp);
  }
  const StateKey key = keyed.keyOf(all.rbegin()->first).value();
  std::vector<MoveRun> runs;
  for (int asked = 0; asked < 6300; ++asked) {
    Outcome outcome;
    runs.clear();
    keyed.expand(key, outcome, runs);
  }
  return keyed.study() == Reply::KeysChanged;
}

void checkMovesOnKeys(const Rules& rules, KeyedRules& keyed, const State& state) {
  std::optional<Number> worth;
  std::vector<StateKey> found;
  for (const KeyedMove& move : keyedMovesOf(keyed, state, worth)) {
    found.push_back(move.next);
  }
  const Outcome outcome = rules.outcome(state).value();
  std::vector<StateKey> wanted;
  const auto add = [&](const Move& /*move*/, const State& next) {
    wanted.push_back(keyed.keyOf(next).value());
    return true;
  };
  REQUIRE((outcome || rules.successors(state, add)));
  REQUIRE((worth == outcome.transform(signOf) && found == wanted));
}

// By the definition. Empty if play can go on for ever.
std::optional<Number> plainScore(const Rules& rules, const State& state,
                                 std::map<State, std::optional<Number>>& known) {
  if (const auto [entry, isNew] = known.try_emplace(state); !isNew) return entry->second;
  if (rules.outcome(state).value()) return known[state] = 0;
  const std::vector<Move> moves = rules.listMoves(state).value();
  Numbers scores;
  for (const Move& move : moves) {
    const std::optional<Number> rest = plainScore(rules, rules.after(state, move), known);
    if (!rest) return std::nullopt;
    scores.push_back(rules.gainOf(state, move) + *rest);
  }
  return known[state] = state.toMove == Player::First ? std::ranges::max(scores) : std::ranges::min(scores);
}

}  // namespace

TEST_CASE("cases, flags and symmetries agree with brute force on random texts") {
  Random random(41);
  int games = 0;
  int symmetric = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string text = randomBoardText(random);
    INFO(text);
    const Result<custom::Source> source = custom::Source::read(text, "");
    // A text that assigns `player` may not have every ending.
    if (!source) continue;
    const custom::CustomRules rules(*source);
    const std::map<State, Verdict> truth = brute::verdictsOf(rules, rules.start(), 150);
    if (truth.empty()) continue;
    ++games;
    const std::shared_ptr<KeyedRules> keyed = rules.keyed();
    REQUIRE(keyed);
    symmetric += studyAtOnce(*keyed, truth) ? 1 : 0;
    std::map<std::uint64_t, Verdict> byImage;
    for (const auto& [state, verdict] : truth) {
      checkMovesOnKeys(rules, *keyed, state);
      KeyedMove image{keyed->keyOf(state).value()};
      keyed->canonicalize({}, {&image, 1});
      REQUIRE(byImage.emplace(image.next.low, verdict).first->second == verdict);
    }

    AlphaBeta search(rules, keyed);
    for (int question = 0; question < 4; ++question) {
      const auto& [root, verdict] = *std::next(truth.begin(), random.below(std::ssize(truth)));
      Budget budget;
      const Stop stop = search.solve(root, budget);
      REQUIRE((stop == Stop::Done || stop == Stop::Cycle));
      if (stop == Stop::Cycle) break;
      const Analysis analysis = search.solution(root);
      CHECK(analysis.verdict.value == verdict.value);
      if (!analysis.best) continue;
      const State next = rules.after(root, *analysis.best);
      CHECK(verdictOfMove(root, next, truth.at(next)).value == verdict.value);
    }
  }
  CHECK(games > 80);
  CHECK(symmetric > 30);
}

TEST_CASE("cases, flags and symmetries keep the scores of random texts") {
  Random random(43);
  int symmetric = 0;
  for (int round = 0; round < 50; ++round) {
    const std::string text = randomBoardText(random, true);
    INFO(text);
    const auto rules = rulesOfText(text);
    const std::map<State, Verdict> all = brute::verdictsOf(*rules, rules->start(), 150);
    std::map<State, std::optional<Number>> scores;
    if (all.empty() || !plainScore(*rules, rules->start(), scores)) continue;
    const std::shared_ptr<KeyedRules> keyed = rules->keyed();
    symmetric += studyAtOnce(*keyed, all) ? 1 : 0;
    AlphaBeta search(*rules, keyed);
    for (const auto& [state, score] : scores) {
      if (rules->outcome(state).value()) continue;
      Budget budget;
      REQUIRE(search.solve(state, budget) == Stop::Done);
      const Analysis analysis = search.solution(state);
      const Move& best = analysis.best.value();
      REQUIRE(analysis.verdict.score == score);
      REQUIRE(rules->gainOf(state, best) + scores.at(rules->after(state, best)).value() == score);
    }
  }
  CHECK(symmetric > 10);
}

TEST_CASE("the strongest opponent wins at once with the last of 30,000 moves, with no time to search") {
  const auto rules = rulesOfText("n = 0\nmove go for k in 1..30000: n += k\nwin if n = 30000");
  Random random(1);
  const Result<Move> move =
      GeneralSolver(rules).chooseMove(rules->start(), Level::Perfect, random, {.steps = 10});
  CHECK(rules->nameOf(move.value()) == "go.30000");
}

TEST_CASE("two ways to write three in a row have the same cases, and the symmetries of a square") {
  const auto casesIn = [](const std::string& text) {
    const auto rules = rulesOfText(text);
    const language::Program& program = *rules->source().program;
    std::vector<language::WordRange> ranges(10, {0, 2});
    ranges.front() = {1, 1};
    std::int64_t effort = 100'000;
    std::vector<language::RuleCases> lists;
    for (const int entry : {program.endingsBeforeStuck, program.moves}) {
      lists.push_back(casesOf(program, entry, false, ranges, effort).value());
      std::ranges::sort(lists.back());
    }
    CHECK(symmetriesOf(lists, ranges, 48).size() == 7);
    // What is left of too many has to be a group.
    CHECK(symmetriesOf(lists, ranges, 7).size() == 1);
    return lists;
  };
  const std::vector<language::RuleCases> ofGrid = casesIn(
      "b = grid(3, 3)\ndef at(r, c) = b[r, c] if r in 1..3 and c in 1..3 else 0\n"
      "move put for r, c in cells(b) if b[r, c] = 0: b[r, c] = player\n"
      "win if any(0 < b[r, c] = at(r + i, c + j) = at(r - i, c - j) for r, c in cells(b)\n"
      "  for i, j in [(0, 1), (1, 0), (1, 1), (1, -1)])\ndraw if count(b, 0) = 0");
  CHECK(ofGrid.front().size() == 2 * 8 + 1);
  CHECK(ofGrid == casesIn("b = [0] * 9\nlines = [123, 456, 789, 147, 258, 369, 159, 357]\n"
                          "move put for i in places(b) if b[i] = 0: b[i] = player\n"
                          "win if any(all(b[i] = p for i in digits(line)) for line in lines for p in 1..2)\n"
                          "draw if 0 not in b"));
}

TEST_CASE("a graph on keys, and the draws in part of a graph, agree with brute force on random texts") {
  Random random(42);
  int circles = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string text = brute::randomRuleText(random);
    INFO(text);
    const auto rules = rulesOfText(text);
    const std::map<State, Verdict> truth = brute::verdictsOf(*rules, rules->start(), 150);
    if (truth.empty()) continue;
    GameGraph graph(*rules, rules->start(), rules->keyed());
    for (Stop stop = Stop::Paused; stop != Stop::Done;) {
      Budget budget({.steps = random.between(1, 12)});
      stop = graph.grow(budget);
      REQUIRE((stop == Stop::Done || stop == Stop::Paused));
      circles += !graph.isComplete() && graph.isEndless(rules->start()) ? 1 : 0;
      for (const auto& [state, verdict] : truth) {
        const Verdict said = graph.verdictOf(state);
        const bool isWhole = graph.isComplete() || graph.isEndless(state);
        REQUIRE((isWhole ? said == verdict : said.value == Value::Unknown || said.value == verdict.value));
      }
    }
  }
  CHECK(circles > 5);
}

TEST_CASE("a game among growing numbers is drawn only where both players can keep it small") {
  const auto solve = [](const std::string& text) {
    const auto rules = rulesOfText(text);
    return GeneralSolver(rules).solve(rules->start(), {.steps = 3000});
  };
  const std::string upOrBack = "n = 0\nmove up for k in 1..2: n += k\nmove back";
  const Analysis circle = solve(upOrBack + ": n = 0\nwin if n = 50");
  CHECK(circle.verdict.value == Value::Draw);
  CHECK(solve(upOrBack + ": n = 0\nfirst wins if n = 50\nsecond wins if endless").verdict.value ==
        Value::Loss);
  // Only the first player can go back, and so can also climb to the far goal.
  CHECK(solve(upOrBack + " if player = 1: n = 0\nfirst wins if n > 10^9").verdict.value == Value::Unknown);
  CHECK(solve("n = 1\nmove double: n = 2n\nmove back: n = 1").verdict.value == Value::Draw);
}

TEST_CASE("an overflow comes with a bound that gets round it") {
  const auto faultOf = [](const std::string& text) {
    const auto rules = rulesOfText(text);
    const std::optional<RulesFault> fault = GeneralSolver(rules).solve(rules->start(), {}).fault;
    return fault ? say(fault->cause, english()) : "";
  };
  const std::map<std::string, std::string> bounds{
      {"k = 0\nn = 1\nmove grow: n = 3n; k += 1", "require n <= 1000000"},
      {"n = -2000000\nmove grow: n = 3n", "require n >= -10000000"},
      {"n = 0\nmove grow if 2^n > 0: n += 1", "require n <= 10"}};
  for (const auto& [text, bound] : bounds) {
    CHECK(faultOf(text).contains("“" + bound + "”"));
    CHECK(faultOf(text + "\n" + bound).empty());
  }
  CHECK(faultOf("n = 3\nmove take: n -= 1 + 2^70 div n").ends_with("64 bits"));
}

}  // namespace vidlicka::studying
