#include <doctest/doctest.h>

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "brute_force.hpp"
#include "core/language.hpp"
#include "search/alpha_beta.hpp"
#include "search/general_solver.hpp"

using namespace vidlicka;

namespace {

Verdict bruteVerdict(const brute::GraphRules& graph, Number vertex) {
  return brute::verdictsOf(graph.vertices, graph.traits().endlessWinner)[vertex];
}

// One number that grows by 1 or 2, without end. Whoever lands on the target wins.
class ClimbRules final : public Rules {
 public:
  explicit ClimbRules(Number target, Number breaksAt = -1) : target_(target), breaksAt_(breaksAt) {}

  Result<void> moves(const State& state, const MoveSink& sink) const override {
    if (state.numbers[0] == breaksAt_) return failure(Message::literal("broken"));
    if (state.numbers[0] != target_ && sink({{1}})) sink({{2}});
    return {};
  }

  State after(const State& state, const Move& move) const override {
    return {{state.numbers[0] + move.numbers[0]}, opponentOf(state.toMove)};
  }

  std::vector<Variable> variables(const State& state) const override { return {{"height", state.numbers}}; }

 private:
  Number target_;
  Number breaksAt_;
};

}  // namespace

TEST_CASE("the general solver agrees with brute force, with cycles, draws and several moves in a row") {
  Random random(11);
  std::set<std::pair<Value, bool>> kindsSeen;
  for (int round = 0; round < 600; ++round) {
    const auto patient =
        random.pick<std::optional<Player>>({std::nullopt, std::nullopt, Player::First, Player::Second});
    const std::shared_ptr<brute::GraphRules> graph = brute::randomGraph(random, round % 4 != 0, patient);
    const GeneralSolver solver(graph);
    for (Number vertex = 0; vertex < graph->vertices.size(); ++vertex) {
      INFO("round ", round, ", vertex ", vertex);
      if (graph->vertices[vertex].targets.empty()) continue;
      const State state = graph->stateAt(vertex);
      const Analysis analysis = solver.solve(state, {});
      REQUIRE(analysis.verdict == bruteVerdict(*graph, vertex));
      const Number best = analysis.best.value().numbers[0];
      CHECK(verdictOfMove(state, graph->stateAt(best), bruteVerdict(*graph, best)) == analysis.verdict);
      kindsSeen.insert({analysis.verdict.value, analysis.verdict.plies.has_value()});
    }
  }
  // Wins and losses both by an ending and by endless play, and draws.
  CHECK(kindsSeen.size() == 5);
}

TEST_CASE("the depth-first search agrees with brute force wherever it meets no cycle") {
  Random random(12);
  int solved = 0;
  for (int round = 0; round < 600; ++round) {
    const std::shared_ptr<brute::GraphRules> graph = brute::randomGraph(random, round % 2 == 0, std::nullopt);
    const auto vertex = static_cast<Number>(graph->vertices.size()) - 1;
    const State root = graph->stateAt(vertex);
    AlphaBeta search(*graph);
    Budget budget({});
    Stop stop = Stop::Paused;
    // It has to go on where it paused.
    while (stop == Stop::Paused) {
      budget.setQuota(random.between(1, 5));
      stop = search.solve(root, budget);
    }
    REQUIRE((stop == Stop::Done || (stop == Stop::Cycle && round % 2 == 0)));
    if (stop != Stop::Done || graph->vertices[vertex].targets.empty()) continue;
    ++solved;
    INFO("round ", round);
    const Analysis analysis = search.solution(root);
    CHECK(analysis.verdict.value == bruteVerdict(*graph, vertex).value);
    if (analysis.verdict.value == Value::Loss) continue;
    const Number best = analysis.best.value().numbers[0];
    CHECK(verdictOfMove(root, graph->stateAt(best), bruteVerdict(*graph, best)).value ==
          analysis.verdict.value);
  }
  CHECK(solved > 200);
}

TEST_CASE("in a game without end, a near win is found, and else the number that grows is named") {
  const SearchLimits little{.memoryBytes = size_t{1} << 20};
  const Analysis near = GeneralSolver(std::make_shared<ClimbRules>(8)).solve({{0}}, little);
  CHECK(near.verdict == Verdict{Value::Win, 5});
  CHECK(near.best == Move{{2}});

  // Past the target, the game never ends.
  const Analysis open = GeneralSolver(std::make_shared<ClimbRules>(8)).solve({{9}}, little);
  CHECK(open.verdict.value == Value::Unknown);
  CHECK(open.best.has_value());
  CHECK(open.stopped == StopReason::Growth);
  CHECK(say(open.obstacle, english()).contains("height keeps growing"));
}

TEST_CASE("an error in the rules comes with the moves that lead to it, and is no verdict") {
  const Analysis analysis = GeneralSolver(std::make_shared<ClimbRules>(9, 4)).solve({{0}}, {});
  CHECK(analysis.verdict.value == Value::Unknown);
  CHECK(analysis.stopped == StopReason::Fault);
  REQUIRE(analysis.fault.has_value());
  CHECK(analysis.fault->cause.text() == "broken");
  CHECK(analysis.fault->line == std::vector<Move>{{{2}}, {{2}}});
}
