// Holds each pruning of the line solver against a search that has none.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/lines_brute_force.hpp"
#include "families/lines/solver/maker_breaker.hpp"
#include "families/lines/solver/prover.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {

using namespace testing;

namespace {

// Whether O completes a line first. It tries every move until one succeeds, and remembers positions.
class PlainSearch {
 public:
  enum class Game : std::uint8_t { Real, MakerBreaker };

  PlainSearch(const LinePosition& position, Game game) : free_(position.freeCells()) {
    for (const Line& line : position.geometry->lines()) {
      addIfOpen(position, line, Stone::O);
      if (game == Game::Real) addIfOpen(position, line, Stone::X);
    }
  }

  // After X has been given these cells.
  bool wins(Stone turn, const std::vector<Cell>& gifts = {}) {
    unsigned crosses = 0;
    for (const Cell cell : gifts) {
      crosses |= bitOf(cell);
    }
    return !hasLine(Stone::X, crosses) && search(turn, 0, crosses);
  }

 private:
  [[nodiscard]] unsigned bitOf(Cell cell) const {
    return 1U << (std::ranges::find(free_, cell) - free_.begin());
  }

  void addIfOpen(const LinePosition& position, const Line& line, Stone player) {
    unsigned gaps = 0;
    for (const Cell cell : line) {
      if (position.cells[cell] == player) continue;
      if (position.cells[cell] != Stone::None) return;
      gaps |= bitOf(cell);
    }
    lines_[player == Stone::X].push_back(gaps);
  }

  [[nodiscard]] bool hasLine(Stone player, unsigned marks) const {
    return std::ranges::any_of(lines_[player == Stone::X],
                               [&](unsigned gaps) { return (gaps & ~marks) == 0; });
  }

  bool search(Stone turn, unsigned noughts, unsigned crosses) {
    const bool isO = turn == Stone::O;
    if (!hasLine(Stone::O, ~crosses)) return false;
    const std::uint64_t key = (std::uint64_t{noughts} << 32 | crosses) * 2 + (isO ? 1 : 0);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const unsigned free = ((1U << free_.size()) - 1) & ~(noughts | crosses);
    for (unsigned move = 1; move <= free; move *= 2) {
      if ((free & move) != 0 && hasLine(turn, (isO ? noughts : crosses) | move)) return isO;
    }
    for (unsigned move = 1; move <= free; move *= 2) {
      if ((free & move) == 0) continue;
      const bool wins =
          isO ? search(Stone::X, noughts | move, crosses) : search(Stone::O, noughts, crosses | move);
      if (wins == isO) return known_[key] = wins;
    }
    return known_[key] = !isO;
  }

  std::vector<Cell> free_;
  std::array<std::vector<unsigned>, 2> lines_;
  std::unordered_map<std::uint64_t, bool> known_;
};

// The longer runs that a change to a pruning deserves: VIDLICKA_TRIALS=100 tries 100 times as many positions.
int trials(int usual) {
  const char* factor = std::getenv("VIDLICKA_TRIALS");
  return factor == nullptr ? usual : usual * static_cast<int>(std::strtol(factor, nullptr, 10));
}

Side sideToMove(const LinePosition& position) {
  return position.turn == Stone::O ? Attacker : Defender;
}

bool isCalm(const LinePosition& position) {
  return position.completingCells(Stone::O).empty() && position.completingCells(Stone::X).empty();
}

bool winsByThreats(const LinePosition& position) {
  Grid<kWide> grid(*position.geometry);
  grid.load(position, Stone::O);
  Budget budget;
  return ThreatSearch<kWide>(grid, budget).wins<Attacker>(kMaxCells, 1000);
}

// Whether the player to move wins by threats, by trying every one.
bool plainlyWinsByThreats(const LinePosition& position) {
  if (!position.completingCells(position.turn).empty()) return true;
  return std::ranges::any_of(position.freeCells(), [&](Cell move) {
    const LinePosition next = position.after(move);
    const std::vector<Cell> threats = next.completingCells(position.turn);
    if (threats.empty() || !next.completingCells(next.turn).empty()) return false;
    return threats.size() > 1 || plainlyWinsByThreats(next.after(threats.front()));
  });
}

// Five in a row on a wide grid, edges included. Both players' twos and threes cross in a few free cells, and
// the rest is blocked.
LinePosition crossingRows(int freeCount, Random& random) {
  LinePosition position = LinePosition::empty(Board({9, 9}), 5);
  const Geometry& geometry = *position.geometry;
  for (Stone& stone : position.cells) {
    stone = random.chance(45) ? Stone::O : random.chance(50) ? Stone::X : Stone::Blocked;
  }
  std::vector<Cell> free{random.below(geometry.board().cellCount())};
  position.cells[free.front()] = Stone::None;
  while (free.size() < freeCount) {
    const Stone owner = random.chance(75) ? Stone::O : Stone::X;
    for (const Cell cell : geometry.lines()[random.pick(geometry.linesThrough(random.pick(free)))]) {
      if (position.cells[cell] == Stone::None) continue;
      const bool staysFree = free.size() < freeCount && random.chance(35);
      position.cells[cell] = staysFree ? Stone::None : owner;
      if (staysFree) free.push_back(cell);
    }
  }
  for (const Line& line : geometry.lines()) {
    for (const Stone player : {Stone::O, Stone::X}) {
      std::vector<Cell> marks = line;
      std::erase_if(marks, [&](Cell cell) { return position.cells[cell] != player; });
      const auto isFree = [&](Cell cell) { return position.cells[cell] == Stone::None; };
      const bool isOpen = marks.size() + std::ranges::count_if(line, isFree) == line.size();
      if (isOpen && marks.size() >= 4) position.cells[random.pick(marks)] = Stone::Blocked;
    }
  }
  position.turn = random.chance(50) ? Stone::O : Stone::X;
  return position;
}

// An opening of five in a row on a board that both grids can hold. O is ahead, but has no win by threats yet.
LinePosition opening(Random& random) {
  while (true) {
    LinePosition position = LinePosition::empty(Board({8, 8}), 5);
    for (const auto& [stone, count] : {std::pair(Stone::Blocked, 4), std::pair(Stone::X, 7)}) {
      for (int index = 0; index < count; ++index) {
        position.cells[random.pick(position.freeCells())] = stone;
      }
    }
    for (int index = 0; index < 7; ++index) {
      position.cells[random.between(1, 6) * 8 + random.between(1, 6)] = Stone::O;
    }
    position.turn = random.chance(50) ? Stone::X : Stone::O;
    const bool hasLine =
        !position.completedLines(Stone::O).empty() || !position.completedLines(Stone::X).empty();
    if (!hasLine && isCalm(position) && !winsByThreats(position)) return position;
  }
}

}  // namespace

TEST_CASE("the maker-breaker search agrees with plain search") {
  Random random(1);
  std::array<int, 2> seen{};
  const std::vector<std::pair<Board, int>> games{
      {Board({5, 5}), 4}, {Board({4, 7}), 4}, {Board({6, 6}), 5}, {Board({4, 4, 4}), 4}, {Board({3, 6}), 3}};
  for (int index = 0; index < trials(100); ++index) {
    INFO("number ", index);
    const auto& [board, k] = games[index % games.size()];
    LinePosition position = randomPosition(board, k, false, random.between(9, 12), random);
    Grid<kNarrow> grid(*position.geometry);
    grid.load(position, Stone::O);
    PlainSearch plain(position, PlainSearch::Game::MakerBreaker);
    Budget budget;
    const SearchResult result = MakerBreakerSearch(budget, 0).run(grid, sideToMove(position), grid.free());
    REQUIRE(result.wins == plain.wins(position.turn));
    if (position.turn == Stone::X && !*result.wins) CHECK_FALSE(plain.wins(Stone::O, {*result.move}));
    ++seen[*result.wins];
  }
  CHECK(std::ranges::min(seen) >= 20);
}

// Without lines of the defender's, the real game is the maker-breaker game.
TEST_CASE("the maker-breaker search agrees with the depth-limited search on larger positions") {
  Random random(2);
  std::array<int, 2> seen{};
  for (int index = 0; index < trials(60); ++index) {
    INFO("number ", index);
    LinePosition position = LinePosition::empty(Board({6, 7}), 5);
    for (const Cell cell : position.freeCells()) {
      if (random.chance(24)) position.cells[cell] = Stone::Blocked;
    }
    for (const Line& line : position.geometry->lines()) {
      const auto isFree = [&](Cell cell) { return position.cells[cell] == Stone::None; };
      if (std::ranges::all_of(line, isFree)) position.cells[random.pick(line)] = Stone::O;
    }
    if (!position.completedLines(Stone::O).empty() || !isCalm(position)) continue;
    position.turn = random.chance(50) ? Stone::O : Stone::X;
    Grid<kNarrow> grid(*position.geometry);
    grid.load(position, Stone::O);
    Budget budget;
    const SearchResult result =
        MakerBreakerSearch(budget, 1 << 20).run(grid, sideToMove(position), grid.free());
    REQUIRE(result.wins ==
            Search::create(position, budget, kSearchMemory)->winsWithin(position, Stone::O, kMaxCells).wins);
    ++seen[*result.wins];
  }
  CHECK(std::ranges::min(seen) >= 5);
}

// One search serves all the positions of a game, so that it has to bring its counts up to date.
TEST_CASE("the exhaustive threat search agrees with plain search, and the quick one invents no win") {
  using Threats = ThreatSearch<kWide>;
  Random random(7);
  int longWins = 0;
  for (const auto& [board, k] : {std::pair(Board({4, 4, 4}), 4), std::pair(Board({6, 6}), 4),
                                 std::pair(Board({7, 7}), 5), std::pair(Board({5, 5}), 3)}) {
    const LinePosition empty = LinePosition::empty(board, k);
    Grid<kWide> grid(*empty.geometry);
    Budget budget;
    Threats quick(grid, budget);
    Threats exhaustive(grid, budget, Threats::Mode::Exhaustive);
    for (int index = 0; index < trials(25); ++index) {
      INFO(board.name(), " number ", index);
      const LinePosition position = randomPosition(board, k, false, random.between(10, 15), random);
      grid.load(position, Stone::O);
      const auto wins = [&](Threats& threats) {
        constexpr int kNodeLimit = 1'000'000;
        return position.turn == Stone::O ? threats.wins<Attacker>(kMaxCells, kNodeLimit)
                                         : threats.wins<Defender>(kMaxCells, kNodeLimit);
      };
      const bool isWon = plainlyWinsByThreats(position);
      REQUIRE(wins(exhaustive) == isWon);
      if (!wins(quick)) continue;
      REQUIRE(isWon);
      if (quick.sequence().size() > 3) ++longWins;
    }
  }
  CHECK(longWins >= 3);
}

TEST_CASE("a win by threats survives two marks outside its zone, if only one is in its outer zone") {
  Random random(3);
  int checked = 0;
  for (int index = 0; index < trials(60); ++index) {
    INFO("number ", index);
    const LinePosition position = crossingRows(11, random);
    Grid<kWide> grid(*position.geometry);
    grid.load(position, Stone::O);
    Budget budget;
    ThreatSearch<kWide> threats(grid, budget);
    if (!threats.wins<Attacker>(kMaxCells, 1000)) continue;
    PlainSearch plain(position, PlainSearch::Game::Real);
    for (const Cell first : grid.free() - threats.outerZone()) {
      for (const Cell second : grid.free() - threats.zone()) {
        REQUIRE(plain.wins(Stone::O, {first, second}));
        ++checked;
      }
    }
  }
  CHECK(checked >= 100);
}

TEST_CASE("the prover with zones agrees with plain search, and its wins survive a mark outside the zone") {
  Random random(4);
  int checked = 0;
  for (int index = 0; index < trials(80); ++index) {
    INFO("number ", index);
    const LinePosition position = crossingRows(12, random);
    Grid<kWide> grid(*position.geometry);
    grid.load(position, Stone::O);
    Budget budget;
    Prover<kWide> prover(grid, budget, position, kSearchMemory);
    PlainSearch plain(position, PlainSearch::Game::Real);
    const SearchResult result = prover.run(sideToMove(position));
    REQUIRE(result.wins == plain.wins(position.turn));
    if (!*result.wins) continue;
    for (const Cell cell : grid.free() - prover.zone(sideToMove(position))) {
      REQUIRE(plain.wins(position.turn, {cell}));
      ++checked;
    }
  }
  CHECK(checked >= 30);
}

// The narrow prover keeps no zones, and is itself held against brute force.
TEST_CASE("on open boards, the prover without zones confirms the one with them") {
  Random random(5);
  int checked = 0;
  for (int index = 0; index < trials(60); ++index) {
    INFO("number ", index);
    const LinePosition position = opening(random);
    Grid<kWide> grid(*position.geometry);
    grid.load(position, Stone::O);
    Budget budget({.steps = 20'000});
    Prover<kWide> prover(grid, budget, position, index % 2 == 0 ? kSearchMemory : 20'000);
    if (prover.run(sideToMove(position)).wins != true) continue;
    Budget unlimited;
    const std::unique_ptr<Search> narrow = Search::create(position, unlimited, kSearchMemory);
    REQUIRE(narrow->wins(position, Stone::O).wins == true);
    for (const Cell cell : grid.free() - prover.zone(sideToMove(position))) {
      LinePosition given = position;
      given.cells[cell] = Stone::X;
      REQUIRE(narrow->wins(given, Stone::O).wins == true);
      ++checked;
    }
  }
  CHECK(checked >= 100);
}

TEST_CASE("the prover confirms each win by threes") {
  Random random(6);
  int found = 0;
  for (int index = 0; index < trials(16); ++index) {
    LinePosition position = opening(random);
    position.turn = Stone::O;
    const std::vector<Cell> sequence = sequenceOfThrees(position);
    if (sequence.empty()) continue;
    CHECK(solve(position.after(sequence.front()), {}).verdict.value == Value::Loss);
    ++found;
  }
  CHECK(found >= 3);
}

TEST_CASE("a sequence of threes is legal, answers each move, and ends in a line") {
  LinePosition position =
      afterMoves(LinePosition::empty(Board({15, 15}), 5), "8.8,1.1,8.9,1.15,9.10,15.1,10.10,15.15");
  const std::vector<Cell> sequence = sequenceOfThrees(position);
  REQUIRE(sequence.size() == 5);
  CHECK(position.board().nameOf(sequence.front()) == "8.10");
  CHECK(std::ranges::contains(position.after(sequence[0]).forkingCells(Stone::O), sequence[1]));
  for (const Cell move : sequence) {
    REQUIRE(position.cells[move] == Stone::None);
    position = position.after(move);
  }
  CHECK_FALSE(position.completedLines(Stone::O).empty());
  CHECK(sequenceOfThrees(afterMoves(LinePosition::empty(Board({15, 15}), 5), "8.8,8.9")).empty());
}

}  // namespace vidlicka::lines
