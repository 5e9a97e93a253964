#include <doctest/doctest.h>

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "core/language.hpp"
#include "search/depth_search.hpp"
#include "search/general_solver.hpp"

using namespace vidlicka;

namespace {

struct Vertex {
  Player toMove = Player::First;
  std::vector<int> targets;
  // Where there is no target.
  Value outcome = Value::Loss;
};

// Any finite game: a state is a vertex, and a move its target.
class GraphRules final : public Rules {
 public:
  GraphRules(std::vector<Vertex> vertices, Traits traits) : Rules(traits), vertices(std::move(vertices)) {}

  [[nodiscard]] State stateAt(Number vertex) const { return {{vertex}, vertices[vertex].toMove}; }

  Result<void> moves(const State& state, const MoveSink& sink) const override {
    for (const int target : vertices[state.numbers[0]].targets) {
      if (!sink({{target}})) break;
    }
    return {};
  }

  State after(const State& /*state*/, const Move& move) const override { return stateAt(move.numbers[0]); }

  Result<Outcome> outcome(const State& state) const override {
    const Vertex& vertex = vertices[state.numbers[0]];
    return vertex.targets.empty() ? Outcome(vertex.outcome) : Outcome();
  }

  std::vector<Vertex> vertices;
};

std::shared_ptr<GraphRules> randomGraph(Random& random, bool hasCycles, std::optional<Player> endlessWinner) {
  std::vector<Vertex> vertices(random.between(2, 14));
  const int count = static_cast<int>(vertices.size());
  for (int index = 0; index < count; ++index) {
    Vertex& vertex = vertices[index];
    vertex.toMove = random.chance(50) ? Player::First : Player::Second;
    vertex.outcome = random.pick<Value>({Value::Loss, Value::Loss, Value::Win, Value::Draw});
    std::set<int> targets;
    for (int left = index == 0 || random.chance(20) ? 0 : random.between(1, 3); left > 0; --left) {
      targets.insert(random.below(hasCycles ? count : index));
    }
    vertex.targets.assign(targets.begin(), targets.end());
  }
  return std::make_shared<GraphRules>(std::move(vertices), Traits{.endlessWinner = endlessWinner});
}

// For each vertex, the fewest plies in which this player can force an ending worth at least `goal` to them.
std::vector<std::optional<int>> pliesToForce(const GraphRules& graph, Player player, Value goal) {
  std::vector<std::optional<int>> plies(graph.vertices.size());
  for (int round = 0; round <= plies.size(); ++round) {
    const std::vector<std::optional<int>> before = plies;
    const auto isForced = [&](int target) { return before[target].has_value(); };
    for (size_t index = 0; index < plies.size(); ++index) {
      const Vertex& vertex = graph.vertices[index];
      const bool isTheirs = vertex.toMove == player;
      bool forces = isTheirs ? std::ranges::any_of(vertex.targets, isForced)
                             : std::ranges::all_of(vertex.targets, isForced);
      if (vertex.targets.empty()) forces = (isTheirs ? vertex.outcome : opposite(vertex.outcome)) >= goal;
      if (forces && !plies[index]) plies[index] = round;
    }
  }
  return plies;
}

Verdict bruteVerdict(const GraphRules& graph, Number vertex) {
  const Player mover = graph.vertices[vertex].toMove;
  if (const auto plies = pliesToForce(graph, mover, Value::Win)[vertex]) return {Value::Win, plies};
  if (const auto plies = pliesToForce(graph, opponentOf(mover), Value::Win)[vertex])
    return {Value::Loss, plies};
  const std::optional<Player> patient = graph.traits().endlessWinner;
  if (!patient || pliesToForce(graph, opponentOf(*patient), Value::Draw)[vertex]) return {Value::Draw};
  return {mover == patient ? Value::Win : Value::Loss};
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
    const std::shared_ptr<GraphRules> graph = randomGraph(random, round % 4 != 0, patient);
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
    const std::shared_ptr<GraphRules> graph = randomGraph(random, round % 2 == 0, std::nullopt);
    const auto vertex = static_cast<Number>(graph->vertices.size()) - 1;
    const State root = graph->stateAt(vertex);
    DepthSearch search(*graph);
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
    CHECK(search.valueOf(root) == bruteVerdict(*graph, vertex).value);
    const Number best = search.bestMove(root).value().numbers[0];
    CHECK(verdictOfMove(root, graph->stateAt(best), bruteVerdict(*graph, best)).value ==
          search.valueOf(root));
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
  CHECK(say(open.obstacle, english()).contains("height keeps growing"));
}

TEST_CASE("an error in the rules comes with the moves that lead to it, and is no verdict") {
  const Analysis analysis = GeneralSolver(std::make_shared<ClimbRules>(9, 4)).solve({{0}}, {});
  CHECK(analysis.verdict.value == Value::Unknown);
  REQUIRE(analysis.fault.has_value());
  CHECK(analysis.fault->cause.text() == "broken");
  CHECK(analysis.fault->line == std::vector<Move>{{{2}}, {{2}}});
}
