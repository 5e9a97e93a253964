#include <doctest/doctest.h>

#include <format>

#include "brute_force.hpp"
#include "families/lines/family.hpp"
#include "families/lines/solver/position_solver.hpp"
#include "random_grids.hpp"
#include "search/alpha_beta.hpp"
#include "search/game_graph.hpp"
#include "search/grundy_search.hpp"
#include "search/keyed_search.hpp"

namespace vidlicka::stopping {
namespace {

// Stops the searches of one game at random points, and holds what they say against brute force.
class Trial {
 public:
  Trial(const Rules& rules, const State& start, Random& random)
      : rules_(rules), start_(start), random_(random), truth_(brute::verdictsOf(rules, start, 700)) {
    for (const auto& [state, verdict] : truth_) {
      if (!*rules.outcome(state)) open_.push_back(state);
    }
  }

  [[nodiscard]] bool hasGame() const { return !open_.empty(); }

  // One solver gets all the questions, so whatever a stop leaves behind meets the later ones.
  void askSolver(const Solver& solver, int& unknowns) {
    for (int question = 0; question < 4; ++question) {
      const State& state = anyState();
      const SearchLimits limits = tightLimits();
      const Analysis analysis = solver.solve(state, limits);
      checkAnalysis(state, analysis);
      REQUIRE(analysis.best.has_value());
      if (analysis.stopped == StopReason::None) continue;
      ++unknowns;
      const bool filledMemory =
          analysis.stopped == StopReason::Memory || analysis.stopped == StopReason::Growth;
      CHECK((filledMemory ? limits.memoryBytes < kSearchMemory : analysis.stopped == StopReason::Steps));
    }
    const State& state = anyState();
    solver.rateMoves(state, tightLimits(), {}, [&](const Move& move, const Verdict& verdict) {
      checkVerdict(verdict, truthOf(state, move));
    });
    if (rules_.traits().hasGrundyNumbers() && rules_.traits().finite) {
      if (const std::optional<Number> number = solver.grundy(state, tightLimits()))
        CHECK(number == PlainGrundy(rules_).of(state));
    }
    const Analysis whole = solver.solve(start_, {});
    CHECK(whole.stopped == StopReason::None);
    checkAnalysis(start_, whole);
  }

  void growGraph() {
    GameGraph graph(rules_, start_);
    for (int turn = 0; turn < 3; ++turn) {
      Budget budget(tightLimits());
      graph.grow(budget);
      // The newest state is the likeliest to come from a position whose moves were cut short.
      State newest;
      graph.states().read(graph.states().size() - 1, newest);
      State reached = start_;
      for (const Move& move : graph.lineTo(newest)) {
        reached = rules_.after(reached, move);
      }
      CHECK(graph.states().find(reached) == graph.states().size() - 1);
      for (const State& state : {start_, reached, anyState(), anyState()}) {
        checkVerdict(graph.verdictOf(state), truth_.at(state));
      }
    }
    Budget unlimited;
    REQUIRE(graph.grow(unlimited) == Stop::Done);
    CHECK(graph.verdictOf(start_) == truth_.at(start_));
  }

  void runValueSearches() {
    AlphaBeta states(rules_);
    run(states);
    GrundySearch sums(rules_);
    if (rules_.traits().hasGrundyNumbers()) run(sums);
    if (std::unique_ptr<KeyedRules> keyed = rules_.keyed()) {
      KeyedSearch keys(rules_, std::move(keyed));
      run(keys);
      AlphaBeta draws(rules_, rules_.keyed());
      run(draws);
    }
  }

  // A line game's solver gets its first steps for free, and these games would need no more.
  void proveLines(const lines::LinePosition& position, int& unknowns) {
    lines::SearchContext context(position, {.memoryBytes = tightLimits().memoryBytes});
    for (int turn = 0; turn < 8; ++turn) {
      context.budget = Budget({.steps = tightLimits().steps % 1000});
      lines::PositionSolver solver(position, context);
      for (int round = 0; round < 3; ++round) {
        solver.prove(random_.between(1, 200));
      }
      if (solver.hasValue()) solver.findLength();
      checkVerdict(solver.verdict(), truth_.at(start_));
      if (solver.verdict().value == Value::Win)
        CHECK(truthOf(start_, {{*solver.solution().best}}).value == Value::Win);
      unknowns += solver.hasValue() ? 0 : 1;
    }
  }

 private:
  const State& anyState() { return random_.chance(50) ? start_ : open_[random_.below(std::ssize(open_))]; }

  SearchLimits tightLimits() {
    const auto upToBits = [&](int bits) { return random_.below(2 << random_.below(bits)); };
    SearchLimits limits;
    if (random_.chance(85)) limits.steps = upToBits(9);
    if (random_.chance(30)) limits.memoryBytes = upToBits(17);
    return limits;
  }

  [[nodiscard]] Verdict truthOf(const State& state, const Move& move) const {
    const State next = rules_.after(state, move);
    return verdictOfMove(state, next, truth_.at(next));
  }

  static void checkVerdict(const Verdict& said, const Verdict& truth) {
    if (said.value != Value::Unknown) CHECK(said.value == truth.value);
    if (said.plies) CHECK(said.plies == truth.plies);
  }

  void checkAnalysis(const State& state, const Analysis& analysis) const {
    checkVerdict(analysis.verdict, truth_.at(state));
    CHECK((analysis.verdict.value == Value::Unknown) == (analysis.stopped != StopReason::None));
    CHECK((analysis.best || analysis.verdict.value == Value::Loss));
    if (!analysis.best) return;
    REQUIRE(std::ranges::contains(*rules_.listMoves(state), *analysis.best));
    checkVerdict(analysis.verdict, truthOf(state, *analysis.best));
  }

  void run(ValueSearch& search) {
    for (int turn = 0; turn < 8; ++turn) {
      const State& root = anyState();
      Budget budget(tightLimits());
      const Stop stop = search.solve(root, budget);
      if (stop == Stop::Done) checkAnalysis(root, search.solution(root));
      if (stop != Stop::Done && stop != Stop::Paused) CHECK(search.giveUp(root, stop).verdict == Verdict{});
    }
  }

  const Rules& rules_;
  State start_;
  Random& random_;
  std::map<State, Verdict> truth_;
  std::vector<State> open_;
};

// Gives the number of questions that were really cut short.
int tryGames(int count, Random& random, const std::function<std::string()>& randomLink) {
  int unknowns = 0;
  for (int round = 0; round < count; ++round) {
    const std::string link = randomLink();
    INFO(link);
    const Result<Record> record = Record::open(link);
    if (!record) continue;
    const Game& game = *record->now();
    Trial trial(*game.variant().rules, game.state(), random);
    if (!trial.hasGame()) continue;
    trial.askSolver(*game.variant().solver, unknowns);
    trial.growGraph();
    trial.runValueSearches();
    if (const lines::LinePosition* position = lines::positionOf(game)) trial.proveLines(*position, unknowns);
  }
  return unknowns;
}

}  // namespace

TEST_CASE("the general searches may be stopped anywhere, with cycles, draws and endless play") {
  Random random(21);
  int unknowns = 0;
  for (int round = 0; round < 200; ++round) {
    INFO("round ", round);
    const auto patient = random.pick<std::optional<Player>>({std::nullopt, Player::First, Player::Second});
    const std::shared_ptr<brute::GraphRules> graph = brute::randomGraph(random, round % 3 != 0, patient);
    Trial trial(*graph, graph->stateAt(std::ssize(graph->vertices) - 1), random);
    if (!trial.hasGame()) continue;
    trial.askSolver(GeneralSolver(graph), unknowns);
    trial.growGraph();
    trial.runValueSearches();
  }
  CHECK(unknowns > 30);
  CHECK(tryGames(120, random, [&] { return ruleTextLink(brute::randomRuleText(random)); }) > 30);
}

TEST_CASE("every family's search may be stopped anywhere, with blocked squares") {
  Random random(22);
  const auto oneOf = [&](const std::vector<std::string>& choices) { return random.pick(choices); };
  const auto ending = [&] { return oneOf({"", "", "&misere=1"}); };
  const auto placing = [&] {
    std::string link = "game=place&" + oneOf({"tile=1x2", "tile=1x2", "tile=1.1,1.2,2.1", "piece=king",
                                              "piece=knight", "tile=2x1&other=1x2&turning=0"});
    link += randomBoard(random, 12);
    return link + ending();
  };
  const auto trails = [&] {
    std::string link =
        "game=trail&" + oneOf({"piece=knight", "steps=0.1,1.0,-1.-1", "steps=0.1,0.-1,1.0,-1.1"});
    link += randomBoard(random, 9);
    return link + ending();
  };
  const auto heaps = [&] {
    std::string link = std::format("game=heaps&heaps=4,{}&take=", random.between(1, 6));
    link += oneOf({"1,3", "2,3&move=any", "1,2&move=any", "2&split=unequal", "1&split=any"});
    return link + ending();
  };
  const auto lineGames = [&] {
    std::string link = "game=lines&k=" + oneOf({"2", "3", "3"});
    link += oneOf({"&board=3x3&blocked=1.2&o=1.1&x=3.2", "&board=3x4&blocked=1.1,3.4&o=2.2,1.4&x=2.3,3.1",
                   "&board=3x3&o=1.2&x=2.1,3.3&turn=o", "&board=2x4&blocked=1.1,2.4", "&board=1x6"});
    return link + ending();
  };
  CHECK(tryGames(50, random, placing) > 5);
  CHECK(tryGames(50, random, trails) > 5);
  CHECK(tryGames(30, random, heaps) > 5);
  CHECK(tryGames(20, random, lineGames) > 5);
}

TEST_CASE("a search says why it stopped") {
  const auto reasonOf = [](std::string_view link, const SearchLimits& limits) {
    return gameOf(link)->solve(limits).stopped;
  };
  const std::string wideText =
      ruleTextLink("a = 90\nb = 91\nmove l for k in 1..a: a -= k\nmove r for k in 1..b: b -= k");
  for (const std::string& link : std::vector<std::string>{
           "game=place&board=7x9&tile=1x2&blocked=1.2", "game=place&board=7x7&tile=1x2&misere=1",
           "game=trail&board=9x9&piece=king&misere=1", "game=lines&board=6x7&k=4",
           "game=heaps&heaps=1000000&take=2&split=unequal", wideText}) {
    INFO(link);
    CHECK(reasonOf(link, {.steps = 100}) == StopReason::Steps);
    CHECK(reasonOf(link, {.deadline = Deadline::after(0)}) == StopReason::Time);
  }
  CHECK(reasonOf(wideText, {.memoryBytes = 1000}) == StopReason::Memory);
  for (const char* link :
       {"game=trail&board=30x30&piece=knight&misere=1", "game=place&board=30x30&tile=1x2&misere=1",
        "game=place&board=30x30&tile=1x2&blocked=1.2,2.5"}) {
    INFO(link);
    const Solution solution = gameOf(link)->solve({});
    CHECK(solution.stopped == StopReason::TooLarge);
    CHECK(solution.obstacle.key() == "solver.tooLarge");
  }
}

TEST_CASE("a win in one move is seen among thousands") {
  const GamePtr wythoff = gameOf(
      ruleTextLink("a = 3000\nb = 3000\nmove left for k in 1..a: a -= k\nmove right for k in 1..b: b -= k\n"
                   "move both for k in 1..min(a, b): a -= k; b -= k"));
  const Solution solution = wythoff->solve({.steps = 50'000});
  CHECK(solution.verdict == Verdict{Value::Win, 1});
  CHECK(wythoff->play(solution.best).value()->outcome() == Value::Loss);
  Random random(1);
  CHECK(wythoff->chooseMove(Level::Perfect, random, {.steps = 50'000}) == solution.best);
}

TEST_CASE("the strongest opponent finds the one move in thousands that does not lose at once") {
  const GamePtr game =
      gameOf(ruleTextLink("n = 0\nmove first for k in 1..3000 if n = 0: n = k\n"
                          "move finish if 0 < n <= 3000 and n != 1234: n = -1\n"
                          "move on if n = 1234 or n > 3000: n += 3000\nwin if n < 0"));
  Random random(1);
  CHECK(game->chooseMove(Level::Perfect, random, {.steps = 100}) == "first.1234");
}

TEST_CASE("a game of a few hundred positions is never called too large") {
  const char* denseText = "n = 329\nmove take for k in 1..n: n -= k";
  for (const std::string& link :
       {ruleTextLink(denseText), std::string("game=trail&board=15x15&steps=0.1,1.0&at=1.1"),
        std::string("game=place&board=7x7&piece=rook")}) {
    CHECK_MESSAGE(gameOf(link)->effort() != Effort::Hard, link);
  }
}

}  // namespace vidlicka::stopping
