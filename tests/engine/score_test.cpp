#include <doctest/doctest.h>

#include "authoring/sweep.hpp"
#include "brute_force.hpp"
#include "game/position_graph.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "random_grids.hpp"
#include "search/alpha_beta.hpp"
#include "search/score_solver.hpp"
#include "student.hpp"

namespace vidlicka::scores {
namespace {

// Greed loses here: the first player should leave the 4 and the 3, to get the 9.
const std::string kEnds =
    "coins = [4, 9, 2, 3]\nlow = 1\nhigh = 4\n"
    "move left if low <= high: gain coins[low]; low += 1\nmove right if low <= high: gain coins[high]; high "
    "-= 1";
const std::string kSigns =
    "n = 8\nleft = 1..n\ntotal = 0\nmove sign for x in left for s in [-1, 1]: remove x; total += s * x\n"
    "first minimises abs(total)";

std::string randomScoredText(Random& random) {
  const auto oneOf = [&](const std::vector<std::string>& choices) { return random.pick(choices); };
  const bool hasGains = random.chance(60);
  std::string text =
      "a = " + std::to_string(random.between(3, 7)) + "\nb = 0\nxs = [0, 0, 0]\nys = [3, 1, 4]\n";
  for (int move = random.between(1, 3); move > 0; --move) {
    text += "move m" + std::to_string(move) +
            oneOf({" for k in 1..min(a, 3): a -= k", " for k in 1..min(a, 2): a -= k; b += k * player",
                   " for k in 1..3 if xs[k] = 0: xs[k] = player", " for k in ys: remove k; b = (b + k) mod 5",
                   " for k in [2, 1] if a >= 2: a -= 2; b = k", " for k in 1..2 if a > 0: a -= 1"});
    if (hasGains)
      text += oneOf(
          {"; gain k", "; gain (a * k) mod 7 - 3", "; gain -b; gain j for j in 1..k", "; gain 5 if b > 1"});
    text += oneOf({"", "", "; player = player if odd(k)"}) + "\n";
  }
  if (!hasGains) {
    text += oneOf({"first maximises ", "first minimises ", "second maximizes ", "second minimises "});
    text += oneOf({"b", "(3b + a) mod 5 - 2", "xs[1] - xs[3] * b", "sum(ys) + player"}) + "\n";
  }
  return text + oneOf({"", "", "end if b = 3\n", "end if a <= 1 or stuck\n"});
}

// The part of the result that is still to come, by its definition.
class PlainScores {
 public:
  explicit PlainScores(const Rules& rules) : rules_(rules) {}

  Number of(const State& state) {
    if (const auto known = scores_.find(state); known != scores_.end()) return known->second;
    if (*rules_.outcome(state)) return *rules_.finalScore(state);
    const std::vector<Move> moves = *rules_.listMoves(state);
    Numbers results;
    for (const Move& move : moves) {
      results.push_back(after(state, move));
    }
    const bool wantsMore = state.toMove == rules_.traits().maximiser;
    return scores_[state] = wantsMore ? std::ranges::max(results) : std::ranges::min(results);
  }

  Number after(const State& state, const Move& move) {
    return rules_.gainOf(state, move) + of(rules_.after(state, move));
  }

 private:
  const Rules& rules_;
  std::map<State, Number> scores_;
};

std::optional<Number> scoreOf(const std::string& text, const std::string& more = "") {
  return verdictAt(ruleTextLink(text) + more).score;
}

std::string searchFault(const std::string& text) {
  const Solution solution = gameOf(ruleTextLink(text))->solve({});
  CHECK(solution.rulesFail());
  CHECK(!solution.verdict.isProved());
  return say(solution.obstacle, english());
}

}  // namespace

TEST_CASE("scores agree with brute force, wherever the search is stopped") {
  Random random(31);
  int cutShort = 0;
  for (int round = 0; round < 120; ++round) {
    const std::string text = randomScoredText(random);
    INFO(text);
    GamePtr game = gameOf(ruleTextLink(text));
    const GamePtr start = game;
    const Rules& rules = *start->variant().rules;
    PlainScores plain(rules);
    AlphaBeta numbered(rules);
    Number earlier = 0;
    for (; !game->outcome(); game = afterRandomMove(*game, random)) {
      const State& state = game->state();
      if (game->arrival()) earlier += rules.gainOf(game->arrival()->from, game->arrival()->move);
      const Number truth = earlier + plain.of(state);
      const Solution brief = game->solve({.steps = random.below(40)});
      CHECK((brief.verdict.score == truth ||
             (!brief.verdict.isProved() && brief.stopped == StopReason::Steps)));
      cutShort += brief.verdict.score ? 0 : 1;
      if (random.chance(30)) continue;

      const Solution solution = game->solve({});
      REQUIRE(solution.verdict.score == truth);
      CHECK(earlier + plain.after(state, *game->parse(solution.best)) == truth);
      game->rateMoves({}, {}, [&](const RatedMove& rated) {
        CHECK(rated.verdict.score == earlier + plain.after(state, *game->parse(rated.move)));
      });
      Budget budget;
      do {
        budget.setQuota(random.between(1, 9));
      } while (numbered.solve(state, budget) == Stop::Paused);
      CHECK(numbered.solution(state).verdict.score == plain.of(state));
    }
    if (game->arrival()) earlier += rules.gainOf(game->arrival()->from, game->arrival()->move);
    CHECK(game->result() == earlier + plain.of(game->state()));
  }
  CHECK(cutShort > 30);
}

TEST_CASE("a score is the game's result, with the gains of the moves that were played") {
  CHECK(scoreOf(kEnds) == 6);
  CHECK(scoreOf(kEnds, "&play=right") == 6);
  CHECK(scoreOf(kEnds, "&play=left") == -4);
  CHECK(scoreOf(kEnds, "&play=left,right,left,left") == 8);
  CHECK(scoreOf(kSigns) == 12);
  CHECK(scoreOf("n = 0\nmove up for k in 1..3: n += k\nend if n >= 3\nsecond maximises n") == 3);
  CHECK(scoreOf("n = 0\nmove up for k in 1..3: n += k\nend if n >= 3\nsecond minimises n") == 3);
  CHECK(scoreOf("n = 0\nmove up for k in 1..3: n += k\nend if n >= 4\nsecond maximises n") == 4);
}

TEST_CASE("the words of scores are still names, and a text is printed as it was read") {
  const std::string plain = "gain = 5\nend = 0\nmove take for k in 1..2 if k <= gain: gain -= k; end = k";
  CHECK(verdictAt(ruleTextLink(plain)).value == Value::Win);
  CHECK(scoreOf("gain = 2\nmove take if gain > 0: gain gain; gain -= 1") == 1);
  for (const std::string& text : {kEnds + "\nend if low = 3", kSigns}) {
    CHECK(language::print(*language::parseRules(text)) == text + "\n");
  }
}

TEST_CASE("a scored game is decided in one way, and must end") {
  const std::string take = "n = 3\nmove take if n > 0: n -= 1";
  for (const char* rest : {"; gain 1\nwin if n = 0", "; gain 1\nfirst maximises n",
                           "\nfirst maximises n\ndraw if endless", "; gain 1\ninvariant n = 0"}) {
    CHECK_MESSAGE(faultOf(ruleTextLink(take + rest)).contains("in one way only"), rest);
  }
  CHECK(faultOf(ruleTextLink(take + "\nend if n = 1")).contains("needs a score"));
  CHECK(faultOf(ruleTextLink(take + "; gain 10^15")).contains("15 digits"));
  CHECK(searchFault("n = 0\nmove flip: n = 1 - n; gain 1").contains("must always end"));
  CHECK(searchFault(take + "; gain 6 div n").contains("take,take"));
  CHECK(searchFault(take + "\nfirst maximises 6 div n").contains("take,take,take"));
  CHECK(
      searchFault("n = 2000\nmove take if n > 0: n -= 1; gain 9 * 10^14; player = 1").contains("too large"));
}

TEST_CASE("a scored game is played to its result, reviewed and swept") {
  Student student(ruleTextLink(kEnds) + "&opponent=none&show=verdict,values");
  CHECK(say(student.find("verdict")->label, english()).contains("the result is 6"));
  Student over(ruleTextLink(kEnds) + "&opponent=none&play=left,left,right,left&show=review");
  CHECK(over.hears("The result is -4"));
  CHECK(say(over.find("mistake-text-1")->label, english()).contains("the result 6 into -4"));

  const Result<authoring::Sweep> sweep =
      Link::parse(ruleTextLink(kSigns) + "&vary=n:8..9").and_then(authoring::Sweep::open);
  CHECK(sweep->csvHeader() + sweep->csvLine(1, sweep->solve(1, {})) == "n,score\n9,5\n");
}

TEST_CASE("a scored game has a chart, a tree for each side and a graph") {
  Student over(ruleTextLink(kEnds) + "&opponent=none&play=left,left,right,left&show=review");
  const std::vector<ChartPoint>& points = over.app.view().stage->chart->points;
  CHECK((points[0].label == "6" && points[0].value == Value::Draw));
  CHECK((points[1].label == "−4" && points[1].value == Value::Loss && points[1].mistake));
  CHECK(points[2].label.empty());

  Student tree(ruleTextLink(kEnds) + "&opponent=none&show=tree");
  for (const char* side : {"first", "second"}) {
    tree.act("tree-side", side);
    std::set<std::string> ends;
    for (const TreeRow& row : tree.app.view().stage->tree) {
      ends.insert(tree.words(row.remark));
    }
    CHECK(ends.contains("the result is 6"));
  }

  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const GamePtr game = gameOf(
        ruleTextLink(std::format("n = 7\nmove take for k in 1..min(n, 3): gain (n * {} + k) mod 5; n -= k\n"
                                 "move again if n > 1: gain {}; n -= 2; player = {}",
                                 random.below(5), random.between(-2, 4), random.between(1, 2))));
    const PositionGraph graph = PositionGraph::of(*game->variant().rules, game->state()).value();
    for (const PositionGraph::Node& node : graph.nodes()) {
      CHECK(node.score == game->variant().solver->verdictOf(node.state, {}).score);
    }
  }
  Student graph(ruleTextLink(kEnds) + "&opponent=none&show=graph&step=5");
  CHECK(graph.scene().layer->text(0) == "6");
}

TEST_CASE("task=score takes the result as people write it, and says which way a wrong one is off") {
  Student student(ruleTextLink(kEnds) + "&play=left&task=score");
  const auto answers = [&](const char* typed) {
    student.act("score", typed);
    student.act("check");
  };
  answers("four");
  CHECK(student.hears("whole number"));
  answers("0");
  CHECK(student.hears("player 2 can make sure of less than 0"));
  CHECK(!student.announcedSolved());
  answers(" − 4");
  CHECK(student.hears("Right!"));
  CHECK(Student(student.link()).hears("Right!"));
  student.open(student.find("secure-2")->target->text());
  CHECK(
      (student.key("task") == "strategy" && student.key("goal") == "-4" && student.key("side") == "second"));

  Student open(ruleTextLink(kEnds) + "&task=score&answers=0");
  CHECK(open.find("check") == nullptr);
  checkAlerts(
      {{ruleTextLink(kEnds) + "&task=who", "task: “who” does not suit this position: this game has a score"},
       {"game=knight&task=score", "task: “score” does not suit this position: this game has a winner"}});
}

}  // namespace vidlicka::scores
