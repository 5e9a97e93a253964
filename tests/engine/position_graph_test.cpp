#include <doctest/doctest.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "game/position_graph.hpp"
#include "search/general_solver.hpp"

using namespace vidlicka;

namespace {

// A token on a random graph with cycles, all three endings, and moves that keep the turn.
class Maze : public Rules {
 public:
  Maze(Random& random, std::optional<Player> endlessWinner) : Rules({.endlessWinner = endlessWinner}) {
    for (int room = 0; room < kRooms; ++room) {
      endings_.push_back(random.pick(std::vector{Value::Win, Value::Loss, Value::Draw}));
      doors_.emplace_back();
      for (int doors = room == 0 ? 2 : random.below(4); doors > 0; --doors) {
        doors_.back().push_back({{random.below(kRooms), random.below(5)}});
      }
    }
  }

  Result<void> moves(const State& state, const MoveSink& sink) const override {
    for (const Move& door : doors_[state.numbers[0]]) {
      if (!sink(door)) break;
    }
    return {};
  }

  State after(const State& state, const Move& move) const override {
    return {{move.numbers[0]}, move.numbers[1] == 0 ? state.toMove : opponentOf(state.toMove)};
  }

  Result<Outcome> outcome(const State& state) const override {
    return doors_[state.numbers[0]].empty() ? Outcome(endings_[state.numbers[0]]) : std::nullopt;
  }

 private:
  static constexpr int kRooms = 10;

  std::vector<std::vector<Move>> doors_;
  std::vector<Value> endings_;
};

}  // namespace

TEST_CASE("colouring a graph from the end agrees with the general solver") {
  Random random(11);
  int endless = 0;
  for (int round = 0; round < 90; ++round) {
    const std::optional<Player> winner =
        round % 3 == 0 ? std::nullopt : std::optional(static_cast<Player>(round % 2));
    const auto maze = std::make_shared<Maze>(random, winner);
    const std::optional<PositionGraph> graph = PositionGraph::of(*maze, {{0}});
    REQUIRE(graph);
    const GeneralSolver solver(maze);
    for (const PositionGraph::Node& node : graph->nodes()) {
      CHECK(node.value == solver.verdictOf(node.state, {}).value);
      endless += node.reason == PositionGraph::Reason::Endless ? 1 : 0;
    }
  }
  CHECK(endless > 50);
}

TEST_CASE("the graph of positions colours itself step by step, and a tap on a neighbour plays the move") {
  AppDriver driver("game=knight&board=4x4&at=4.4&opponent=human&show=graph");
  const auto nodeNamed = [&](const std::string& label) {
    const auto& nodes = std::get<GraphLayout>(driver.scene().layout).nodes;
    const auto node = std::ranges::find(nodes, label, &GraphLayout::Node::label);
    REQUIRE(node != nodes.end());
    return static_cast<Cell>(node - nodes.begin());
  };
  const auto digitAt = [&](const std::string& label) { return driver.scene().layer->text(nodeNamed(label)); };
  CHECK(digitAt("1,1").empty());
  driver.act("step-next");
  CHECK(digitAt("1,1") == "0");
  CHECK(digitAt("2,3").empty());
  driver.act("step-next");
  CHECK(digitAt("2,3") == "1");
  CHECK(driver.wordsAt(driver.scene().nameOf(nodeNamed("2,3"))).contains("Winning: move to"));

  driver.tap(driver.scene().nameOf(nodeNamed("1,1")));
  CHECK(driver.key("play").empty());
  driver.tap(driver.scene().nameOf(nodeNamed("2,3")));
  CHECK(driver.key("play") == "4.4-2.3");
}

TEST_CASE("only a small game offers its graph, and an open task does not") {
  CHECK(AppDriver("game=lines&board=2x2&k=2").find("show-graph") != nullptr);
  CHECK(AppDriver("game=lines").find("show-graph") == nullptr);
  CHECK(AppDriver("game=knight&at=6.7&answers=0").find("show-graph") == nullptr);
}
