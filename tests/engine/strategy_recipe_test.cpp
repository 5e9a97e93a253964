#include <doctest/doctest.h>

#include <algorithm>

#include "core/language.hpp"
#include "core/text.hpp"
#include "families/lines/strategy/strategy.hpp"

namespace vidlicka::lines {

namespace {

RuleListClaim claimOf(std::string_view name) {
  const Recipe& recipe = *findRecipe(name);
  return {recipe.start(), {}, LineStrategy(recipe), recipe.side, recipe.goal};
}

std::vector<Cell> choicesIn(const RuleListClaim& claim) {
  if (claim.position.turn != claim.side) return claim.position.freeCells();
  return claim.strategy.offer(claim.position, claim.moves).cells;
}

RuleListClaim after(RuleListClaim claim, Cell move) {
  claim.position = claim.position.after(move);
  claim.moves.push_back(move);
  return claim;
}

// Checks that each move obeys the recipe.
RuleListClaim follow(std::string_view name, std::string_view game) {
  RuleListClaim claim = claimOf(name);
  const std::vector<Cell> moves = *claim.position.board().parseCells(game);
  for (const Cell move : moves) {
    CHECK(std::ranges::contains(choicesIn(claim), move));
    claim = after(claim, move);
  }
  return claim;
}

struct ThirdMoves {
  int allowed = 0;
  int forks = 0;
};

// O's third moves, over each second move that the recipe allows and X's block of it.
ThirdMoves thirdMovesAfter(const RuleListClaim& opening) {
  ThirdMoves count;
  for (const Cell second : choicesIn(opening)) {
    const RuleListClaim blocked =
        after(after(opening, second), opening.position.geometry->oppositeOf(second));
    const std::vector<Cell> forks = blocked.position.forkingCells(Stone::O);
    for (const Cell third : choicesIn(blocked)) {
      ++count.allowed;
      if (std::ranges::contains(forks, third)) ++count.forks;
    }
  }
  return count;
}

proof::Finding findingOf(const RuleListClaim& claim) {
  return checkStrategy(claim, {})->finding;
}

std::string refusal(const RuleListClaim& claim) {
  const Result<proof::Report> report = checkStrategy(claim, {});
  return report ? "" : say(report.error(), english());
}

}  // namespace

TEST_CASE("the checker finds the hole in each published recipe") {
  const std::vector<std::pair<std::string_view, size_t>> shortest{{"square-published", 7},
                                                                  {"cube-published", 8},
                                                                  {"tesseract-published-near", 8},
                                                                  {"tesseract-published-far", 6}};
  for (const auto& [name, plies] : shortest) {
    const RuleListClaim claim = claimOf(name);
    const proof::Report report = *checkStrategy(claim, {});
    CHECK(report.finding == proof::Finding::Fails);
    CHECK(report.counterexample.size() == plies);
    const LinePosition end = follow(name, join(report.counterexample, ",")).position;
    CHECK(end.turn == claim.side);
    CHECK(end.outcome() == Value::Loss);
  }
}

TEST_CASE("the checker proves each mended recipe") {
  for (const char* name : {"square-mended", "cube-mended", "tesseract-mended"}) {
    CHECK(findingOf(claimOf(name)) == proof::Finding::Holds);
  }
}

TEST_CASE("on the square, the other moves do matter") {
  for (const char* game : {"1.1,2.2,3.3,1.3,3.1,2.1,3.2", "2.2,1.1,3.3,1.2,1.3,2.3,3.1"}) {
    CHECK(follow("square-published", game).position.completedLines(Stone::O).size() == 1);
  }
}

TEST_CASE("on the cube, 24 of the 264 allowed choices do not fork, and the mended recipe keeps the rest") {
  const auto census = [](std::string_view name) {
    const RuleListClaim centre = follow(name, "2.2.2");
    ThirdMoves total;
    for (const Cell reply : choicesIn(centre)) {
      const ThirdMoves count = thirdMovesAfter(after(centre, reply));
      total.allowed += count.allowed;
      total.forks += count.forks;
    }
    return std::pair(total.allowed, total.forks);
  };
  CHECK(census("cube-published") == std::pair(264, 240));
  CHECK(census("cube-mended") == std::pair(240, 240));
  CHECK(follow("cube-published", "2.2.2,1.1.2,1.2.2,3.2.2,1.3.2").position.completingCells(Stone::O).size() ==
        1);
}

TEST_CASE("on the tesseract, within √2/2 nothing forks after a corner") {
  const ThirdMoves count = thirdMovesAfter(follow("tesseract-published-near", "2.2.2.2,1.1.1.1"));
  CHECK(count.allowed == 4);
  CHECK(count.forks == 0);
}

TEST_CASE("on the tesseract, within 2 some choice always works, but others lose") {
  const RuleListClaim lost =
      follow("tesseract-published-far", "2.2.2.2,1.1.1.1,2.3.3.3,2.1.1.1,1.3.3.3,3.1.1.1");
  CHECK(lost.position.outcome() == Value::Loss);

  const RuleListClaim centre = follow("tesseract-published-far", "2.2.2.2");
  // One cell of each kind; the others are their images.
  const std::vector<Cell> replies = *centre.position.board().parseCells("1.1.1.1,1.1.1.2,1.1.2.2,1.2.2.2");
  for (const Cell reply : replies) {
    const RuleListClaim opening = after(centre, reply);
    const auto works = [&](Cell second) {
      return findingOf(after(opening, second)) == proof::Finding::Holds;
    };
    CHECK(std::ranges::any_of(choicesIn(opening), works));
  }
}

TEST_CASE("a recipe treats mirror images alike, also where the opponent has the centre") {
  const auto choicesAfter = [](std::string_view moves) {
    RuleListClaim claim = claimOf("cube-published");
    const std::vector<Cell> cells = *claim.position.board().parseCells(moves);
    for (const Cell cell : cells) {
      claim = after(claim, cell);
    }
    return choicesIn(claim).size();
  };
  CHECK(choicesAfter("2.1.3,2.2.2,3.1.1,2.3.1") == choicesAfter("2.1.3,2.2.2,1.1.1,2.3.1"));
}

TEST_CASE("a recipe refuses a game that it is not for") {
  const RuleListClaim own = claimOf("cube-mended");
  std::vector<RuleListClaim> otherGames(4, own);
  otherGames[0].position = LinePosition::empty(Board({3, 3}), 3);
  otherGames[1].position = LinePosition::empty(own.position.board(), 2);
  otherGames[2].position.misere = true;
  otherGames[3].position.cells[0] = Stone::Blocked;
  for (const RuleListClaim& claim : otherGames) {
    CHECK(refusal(claim).starts_with("the recipe cube-mended is only for the 3×3×3 board"));
  }
  CHECK(refusal({own.position, {}, own.strategy, Stone::X, Goal::Win}).contains("is for O"));
  CHECK(refusal({own.position, {}, own.strategy, Stone::O, Goal::NotLose}).contains("has the goal “win”"));
  CHECK(own.strategy.suits(own.position, Stone::O).has_value());
}

}  // namespace vidlicka::lines
