#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "search/alpha_beta.hpp"

using namespace vidlicka;

namespace {

constexpr int kPlaces = 14;

// A token on a random graph, with a few edges that lead back, and a player who sometimes moves again.
class RandomGame : public Rules {
 public:
  explicit RandomGame(Random& random) : targets_(kPlaces), endings_(kPlaces) {
    for (int place = 0; place < kPlaces; ++place) {
      for (int edge = random.between(1, 8); place > 0 && edge > 0; --edge) {
        targets_[place].push_back(random.below(random.chance(6) ? kPlaces : place));
      }
      if (place == 0 || random.chance(15))
        endings_[place] = random.pick(std::vector{Value::Loss, Value::Draw, Value::Win});
    }
  }

  Result<void> moves(const State& state, const MoveSink& sink) const override {
    const auto count = static_cast<Number>(targets_[state.numbers[0]].size());
    for (Number edge = 0; edge < count && sink({{edge}}); ++edge) {
    }
    return {};
  }
  State after(const State& state, const Move& move) const override {
    const Number target = targets_[state.numbers[0]][move.numbers[0]];
    return {{target}, target % 5 == 1 ? state.toMove : opponentOf(state.toMove)};
  }
  Result<Outcome> outcome(const State& state) const override { return endings_[state.numbers[0]]; }

  // By the definition: rounds of "a move wins" and "every move loses". What is left is drawn.
  [[nodiscard]] std::vector<Value> bruteForce() const {
    std::vector<Value> values(kPlaces, Value::Draw);
    for (int round = 0; round < kPlaces * kPlaces; ++round) {
      const int place = round % kPlaces;
      Value best = Value::Loss;
      for (const Number target : targets_[place]) {
        best = std::max(best, target % 5 == 1 ? values[target] : opposite(values[target]));
      }
      values[place] = endings_[place].value_or(best);
    }
    return values;
  }

 private:
  std::vector<Numbers> targets_;
  std::vector<Outcome> endings_;
};

// Whether the search's moves bring the winner to a won end, whatever the other player does.
bool winsByItsMoves(const Rules& rules, const AlphaBeta& search, const State& state, Player winner,
                    std::set<State> line) {
  if (const Outcome outcome = rules.outcome(state).value()) {
    return outcome == (state.toMove == winner ? Value::Win : Value::Loss);
  }
  if (!line.insert(state).second) return false;
  const std::vector<Move> moves = state.toMove == winner ? std::vector{search.solution(state).best.value()}
                                                         : rules.listMoves(state).value();
  return std::ranges::all_of(moves, [&](const Move& move) {
    return winsByItsMoves(rules, search, rules.after(state, move), winner, line);
  });
}

}  // namespace

TEST_CASE("the depth-first search agrees with brute force, and its winner never goes round") {
  Random random(8);
  int wins = 0;
  for (int round = 0; round < 300; ++round) {
    const RandomGame game(random);
    const std::vector<Value> values = game.bruteForce();
    AlphaBeta search(game);
    std::vector<State> won;
    for (int question = 0; question < kPlaces; ++question) {
      const State root{{random.below(kPlaces)}};
      Budget budget({});
      Stop stop = Stop::Paused;
      while (stop == Stop::Paused) {
        budget.setQuota(random.between(1, 9));
        stop = search.solve(root, budget);
      }
      if (stop != Stop::Done) continue;
      CHECK(search.solution(root).verdict.value == values[root.numbers[0]]);
      if (search.solution(root).verdict.value == Value::Win) won.push_back(root);
    }
    for (const State& root : won) {
      CHECK(winsByItsMoves(game, search, root, Player::First, {}));
      ++wins;
    }
  }
  CHECK(wins > 500);
}
