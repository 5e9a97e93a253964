#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rules/rules.hpp"

// Random games, and their verdicts by the definition.
namespace vidlicka::brute {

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

inline std::shared_ptr<GraphRules> randomGraph(Random& random, bool hasCycles,
                                               std::optional<Player> endlessWinner) {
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

// Small games of two numbers and a list. Some go round, some never end, and some have faults.
inline std::string randomRuleText(Random& random) {
  const auto oneOf = [&](const std::vector<std::string>& choices) { return random.pick(choices); };
  std::string text = "a = " + std::to_string(random.between(2, 7)) +
                     "\nb = " + std::to_string(random.below(5)) + "\nxs = [0, 1, 0]\n";
  for (int move = random.between(1, 3); move > 0; --move) {
    text += "move m" + std::to_string(move) +
            oneOf({" for k in 1..a: a -= k",
                   " for k in 1..min(b, 2): b -= k",
                   " for k in 0..a: a -= k",
                   " for k in 1..a div 2 if 2k != b: a -= k",
                   " for k in 1..a - 1 if 3k > b: a -= k",
                   " for k in -b..a if 2k <= a + 1 and k > 0: a -= 2k",
                   " for k in 1..a if k + b = 4: a -= k",
                   " for k in 1..3: b += k",
                   " for k in [2, 1, 2] if k <= a: a -= k",
                   " if b > 0: b -= 1",
                   " for k in 1..a: b = k",
                   " for k in 1..b: a, b = b - k, a",
                   ": a = (3a + 1) mod 7",
                   " if a = 3 and b = 1: a = 0",
                   " if a = 9: b = 0",
                   " if player = 2 and a >= 1: a -= 1",
                   " for k in 1..2 for i in 1..3 if xs[i] = 0: xs[i] = k",
                   " for i in 1..3 if xs[i] = 1: xs[i] = 0",
                   " for i in places(xs) if xs[i] = 0: xs[i] = player",
                   " for i in 1..a if xs[i] = 0: xs[i] = 2",
                   " for i in 1..3 for k in 1..xs[i]: xs[i] -= k",
                   " for i in 1..3: xs[j] = 1 for j in i..3"}) +
            oneOf({"", "", "", "", "", "; b = 1", "; xs[2] = 0", "; b -= 1 if a = 2",
                   "; player = player if a > b"}) +
            "\n";
  }
  text += oneOf({"require b <= 6\n", "require 0 <= b <= 6 and a >= 1\n", "require a + b < 9 and b > -3\n"});
  return text + oneOf({"", "", "lose if stuck\n", "draw if a = 1\n", "first wins if a = b\n",
                       "second wins if sum(xs) = 3\ndraw if stuck\n", "first wins if endless\n"});
}

// For each vertex, the fewest plies in which this player can force an ending worth at least `goal` to them.
inline std::vector<std::optional<int>> pliesToForce(const std::vector<Vertex>& vertices, Player player,
                                                    Value goal) {
  std::vector<std::optional<int>> plies(vertices.size());
  std::vector<std::optional<int>> before;
  for (int round = 0; plies != before; ++round) {
    before = plies;
    const auto isForced = [&](int target) { return before[target].has_value(); };
    for (size_t index = 0; index < plies.size(); ++index) {
      if (plies[index]) continue;
      const Vertex& vertex = vertices[index];
      const bool isTheirs = vertex.toMove == player;
      bool forces = isTheirs ? std::ranges::any_of(vertex.targets, isForced)
                             : std::ranges::all_of(vertex.targets, isForced);
      if (vertex.targets.empty()) forces = (isTheirs ? vertex.outcome : opposite(vertex.outcome)) >= goal;
      if (forces) plies[index] = round;
    }
  }
  return plies;
}

// `patient` wins endless play.
inline std::vector<Verdict> verdictsOf(const std::vector<Vertex>& vertices, std::optional<Player> patient) {
  const auto firstWins = pliesToForce(vertices, Player::First, Value::Win);
  const auto secondWins = pliesToForce(vertices, Player::Second, Value::Win);
  const auto ends = pliesToForce(vertices, opponentOf(patient.value_or(Player::First)), Value::Draw);
  std::vector<Verdict> verdicts(vertices.size(), {Value::Draw});
  for (size_t index = 0; index < vertices.size(); ++index) {
    const auto wonBy = [&](Player winner) {
      return vertices[index].toMove == winner ? Value::Win : Value::Loss;
    };
    if (patient && !ends[index]) verdicts[index] = {wonBy(*patient)};
    if (firstWins[index]) verdicts[index] = {wonBy(Player::First), firstWins[index]};
    if (secondWins[index]) verdicts[index] = {wonBy(Player::Second), secondWins[index]};
  }
  return verdicts;
}

// Of every state that can follow the start. Empty if they are too many, or the rules fail in one.
inline std::map<State, Verdict> verdictsOf(const Rules& rules, const State& start, size_t mostStates) {
  std::vector<State> states{start};
  std::map<State, int> indices{{start, 0}};
  std::vector<Vertex> vertices;
  while (vertices.size() < states.size()) {
    const State state = states[vertices.size()];
    const Result<Outcome> outcome = rules.outcome(state);
    if (!outcome || states.size() > mostStates) return {};
    const Result<std::vector<Move>> moves = *outcome ? std::vector<Move>() : rules.listMoves(state);
    if (!moves) return {};
    Vertex& vertex = vertices.emplace_back(Vertex{state.toMove, {}, outcome->value_or(Value::Unknown)});
    for (const Move& move : *moves) {
      const auto [known, isNew] = indices.emplace(rules.after(state, move), states.size());
      if (isNew) states.push_back(known->first);
      vertex.targets.push_back(known->second);
    }
  }
  const std::vector<Verdict> verdicts = verdictsOf(vertices, rules.traits().endlessWinner);
  std::map<State, Verdict> byState;
  for (const auto& [state, index] : indices) {
    byState[state] = verdicts[index];
  }
  return byState;
}

}  // namespace vidlicka::brute
