#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "positions.hpp"
#include "search/general_solver.hpp"

namespace vidlicka {

// "&board=3x5&blocked=1.2", with at most so many squares. Half of the boards are blocked symmetrically.
inline std::string randomBoard(Random& random, int mostCells) {
  const int rows = random.between(1, 5);
  const Board board({rows, random.between(std::max(1, mostCells / rows - 1), mostCells / rows)});
  const bool isSymmetric = random.chance(50);
  std::vector<Cell> blocked;
  for (int count = random.below(3); count > 0; --count) {
    blocked.push_back(random.below(board.cellCount()));
    if (isSymmetric) blocked.push_back(board.cellCount() - 1 - blocked.back());
  }
  return "&board=" + board.name() + (blocked.empty() ? "" : "&blocked=" + board.namesOf(blocked));
}

// Limits that end a small search at some point, by its steps or by its memory.
inline SearchLimits budgetEndingAnywhere(Random& random) {
  if (random.chance(20)) return {.memoryBytes = static_cast<size_t>(random.below(20'000))};
  return {.steps = random.below(random.chance(50) ? 30 : 300)};
}

inline GamePtr afterRandomMove(const Game& game, Random& random) {
  return *game.play(random.pick(*game.legalMoves()));
}

// Grundy numbers by their definition, with nothing but the moves of the rules.
class PlainGrundy {
 public:
  explicit PlainGrundy(const Rules& rules) : rules_(rules) {}

  Number of(const State& state) {
    if (const auto known = numbers_.find(state.numbers); known != numbers_.end()) return known->second;
    std::vector<Number> reached;
    const std::vector<Move> moves = *rules_.listMoves(state);
    reached.reserve(moves.size());
    for (const Move& move : moves) {
      reached.push_back(of(rules_.after(state, move)));
    }
    Number number = 0;
    while (std::ranges::contains(reached, number)) {
      ++number;
    }
    return numbers_[state.numbers] = number;
  }

 private:
  const Rules& rules_;
  std::map<Numbers, Number> numbers_;
};

// The verdict, the best move and every move's value, in each position of a random game.
inline void checkAgainstGeneralSolver(GamePtr game, Random& random) {
  const Rules& rules = *game->variant().rules;
  const GeneralSolver general(game->variant().rules);
  const GamePtr start = game;
  for (; !game->outcome(); game = afterRandomMove(*game, random)) {
    INFO(game->link().text());
    const auto truthOf = [&](const std::string& move) {
      return general.verdictOf(rules.after(game->state(), *game->parse(move)), {}).ofMoveLeadingHere();
    };
    const Verdict truth = general.solve(game->state(), {}).verdict;
    const Solution solution = game->solve({});
    REQUIRE(truth.value != Value::Unknown);
    REQUIRE(solution.verdict.value == truth.value);
    if (solution.verdict.plies && truth.plies) CHECK(solution.verdict.plies == truth.plies);
    CHECK(truthOf(solution.best).value == truth.value);
    size_t rated = 0;
    game->rateMoves({}, {}, [&](const RatedMove& move) {
      ++rated;
      CHECK_MESSAGE(move.verdict.value == truthOf(move.move).value, move.move);
    });
    CHECK(rated == game->legalMoves()->size());
  }
}

}  // namespace vidlicka
