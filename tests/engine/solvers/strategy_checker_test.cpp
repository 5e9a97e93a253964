#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "families/lines/strategy/strategy.hpp"

namespace vidlicka::lines {

namespace {

constexpr int kNoMiss = 1000;

bool leavesNoFork(const LinePosition& next) {
  if (next.outcome()) return true;
  const std::vector<Cell> blocks = next.completingCells(opponentOf(next.turn));
  return std::ranges::none_of(next.forkingCells(next.turn), [&](Cell fork) {
    return blocks.empty() || std::ranges::contains(blocks, fork);
  });
}

// The definitions of docs/notation.md, cell by cell.
bool allows(Rule rule, const LinePosition& position, std::optional<Cell> last, Cell cell) {
  const Geometry& geometry = *position.geometry;
  const Stone me = position.turn;
  const auto isStronger = [&](Cell other) { return geometry.strength(other) > geometry.strength(cell); };
  switch (rule) {
    case Rule::Win: return !position.after(cell).completedLines(me).empty();
    case Rule::Safe: return position.after(cell).completedLines(me).empty();
    case Rule::Block: return std::ranges::contains(position.completingCells(opponentOf(me)), cell);
    case Rule::Threat: return !position.after(cell).completingCells(me).empty();
    case Rule::Fork: return position.after(cell).completingCells(me).size() >= 2;
    case Rule::Guard:
      return !position.forkingCells(opponentOf(me)).empty() && leavesNoFork(position.after(cell));
    case Rule::Centre: return geometry.isCentre(cell);
    case Rule::Corner: return geometry.endCoordinates(cell) == position.board().dimensions();
    case Rule::Edge: return geometry.endCoordinates(cell) == position.board().dimensions() - 1;
    case Rule::Strongest: return std::ranges::none_of(position.freeCells(), isStronger);
    default: return last && geometry.oppositeOf(*last) == cell;
  }
}

std::optional<Cell> lastMove(const RuleListClaim& claim) {
  if (claim.moves.empty()) return std::nullopt;
  return claim.moves.back();
}

std::vector<Cell> plainChoices(const RuleListClaim& claim) {
  if (claim.position.turn != claim.side) return claim.position.freeCells();
  for (const Rule rule : claim.strategy.rules()) {
    std::vector<Cell> cells = claim.position.freeCells();
    std::erase_if(cells, [&](Cell cell) { return !allows(rule, claim.position, lastMove(claim), cell); });
    if (!cells.empty()) return cells;
  }
  return claim.position.freeCells();
}

void advance(RuleListClaim& claim, Cell move) {
  claim.position = claim.position.after(move);
  claim.moves.push_back(move);
}

bool isMissed(const RuleListClaim& claim) {
  const std::optional<Value> outcome = claim.position.outcome();
  if (outcome == Value::Draw) return claim.goal == Goal::Win;
  return outcome == (claim.position.turn == claim.side ? Value::Loss : Value::Win);
}

// Every game is played out: no bounds, no symmetry.
class BruteForce {
 public:
  int shortestMiss(const RuleListClaim& claim) {
    const bool remembersMove =
        claim.position.turn == claim.side && std::ranges::contains(claim.strategy.rules(), Rule::Mirror);
    const auto [entry, isNew] =
        lengths_.try_emplace({claim.position.cells, remembersMove ? lastMove(claim) : std::nullopt}, kNoMiss);
    int& shortest = entry->second;
    if (!isNew) return shortest;
    if (claim.position.outcome()) return shortest = isMissed(claim) ? 0 : kNoMiss;
    for (const Cell move : plainChoices(claim)) {
      RuleListClaim next = claim;
      advance(next, move);
      shortest = std::min(shortest, 1 + shortestMiss(next));
    }
    return shortest;
  }

 private:
  std::map<std::pair<std::vector<Stone>, std::optional<Cell>>, int> lengths_;
};

void checkReplay(RuleListClaim claim, const std::vector<std::string>& game) {
  for (const std::string& name : game) {
    const Cell move = claim.position.board().parseCell(name).value();
    CHECK_FALSE(claim.position.outcome());
    CHECK(std::ranges::contains(plainChoices(claim), move));
    advance(claim, move);
  }
  CHECK(isMissed(claim));
}

proof::Finding checkAgainstBruteForce(const RuleListClaim& claim) {
  INFO(claim.position.board().name(), " ", claim.strategy.text(), " ",
       claim.position.board().namesOf(claim.moves));
  const int shortest = BruteForce().shortestMiss(claim);
  const proof::Report report = *checkStrategy(claim, {});
  CHECK(report.finding == (shortest == kNoMiss ? proof::Finding::Holds : proof::Finding::Fails));
  if (report.finding == proof::Finding::Fails) {
    CHECK(std::ssize(report.counterexample) == shortest);
    checkReplay(claim, report.counterexample);
  }
  Random random(static_cast<std::uint32_t>(report.positions));
  const proof::Report cut =
      *checkStrategy(claim, {.steps = random.below(static_cast<int>(report.positions) + 1)});
  CHECK((cut.finding == report.finding ||
         (cut.finding == proof::Finding::Open && cut.stop == StopReason::Steps)));
  if (cut.finding == proof::Finding::Open) CHECK(cut.clearedPlies < shortest);
  if (cut.fails()) checkReplay(claim, cut.counterexample);
  if (cut.fails() && cut.isSmallest) CHECK(std::ssize(cut.counterexample) == shortest);
  return report.finding;
}

// Half of the lists start soundly, since the checker has shortcuts for those.
RuleListClaim randomClaim(Random& random, const Board& board, int k) {
  RuleListClaim claim{LinePosition::empty(board, k, random.chance(25))};
  std::vector<Rule> rules(random.between(0, 4));
  for (Rule& rule : rules) {
    rule = kListRules[random.below(kListRules.size())];
  }
  if (random.chance(50)) {
    const auto place = rules.begin() + (!rules.empty() && random.chance(20) ? 1 : 0);
    if (claim.position.misere) {
      rules.insert(place, Rule::Safe);
    } else {
      rules.insert(place, {Rule::Win, Rule::Block});
    }
  }
  claim.strategy = LineStrategy(rules);
  claim.side = random.chance(50) ? Stone::O : Stone::X;
  claim.goal = random.chance(30) ? Goal::Win : Goal::NotLose;
  return claim;
}

// Blocks cells and plays moves that end no game.
void fillUntil(RuleListClaim& claim, size_t freeCells, Random& random) {
  while (claim.position.freeCells().size() > freeCells) {
    const Cell cell = random.pick(claim.position.freeCells());
    if (random.chance(15) || claim.position.after(cell).outcome()) {
      claim.position.cells[cell] = Stone::Blocked;
    } else {
      advance(claim, cell);
    }
  }
}

RuleListClaim onEmpty(std::vector<int> sides, std::string_view rules, bool misere = false) {
  const int k = sides.front();
  return {LinePosition::empty(Board(std::move(sides)), k, misere),
          {},
          *LineStrategy::parse(rules),
          Stone::O,
          Goal::Win};
}

const std::vector<std::pair<Board, int>>& smallGames() {
  static const std::vector<std::pair<Board, int>> games{
      {Board({3, 3}), 3},    {Board({3, 3}), 2},   {Board({3, 4}), 3}, {Board({4, 4}), 3},
      {Board({4, 4}), 4},    {Board({1, 70}), 3},  {Board({2, 3}), 1}, {Board({2, 3}), 4},
      {Board({2, 2, 2}), 2}, {Board({3, 3, 3}), 3}};
  return games;
}

}  // namespace

TEST_CASE("the rules offer what their definitions say") {
  Random random(1);
  std::vector<std::pair<Board, int>> games = smallGames();
  games.emplace_back(Board({9, 8}), 4);
  for (int trial = 0; trial < 300; ++trial) {
    const auto [board, k] = random.pick(games);
    RuleListClaim claim = randomClaim(random, board, k);
    fillUntil(claim, random.between(1, board.cellCount()), random);
    claim.side = claim.position.turn;
    CHECK(claim.strategy.offer(claim.position, claim.moves).cells == plainChoices(claim));
  }
}

TEST_CASE("the checker agrees with brute force on the empty square") {
  Random random(2);
  std::map<proof::Finding, int> findings;
  for (int trial = 0; trial < 25; ++trial) {
    ++findings[checkAgainstBruteForce(randomClaim(random, Board({3, 3}), 3))];
  }
  CHECK(findings[proof::Finding::Holds] > 0);
  CHECK(findings[proof::Finding::Fails] > 0);
}

TEST_CASE("the checker agrees with brute force from positions with marks and blocked cells") {
  Random random(3);
  std::map<proof::Finding, int> findings;
  for (int trial = 0; trial < 200; ++trial) {
    const auto [board, k] = random.pick(smallGames());
    RuleListClaim claim = randomClaim(random, board, k);
    fillUntil(claim, random.between(3, 7), random);
    ++findings[checkAgainstBruteForce(claim)];
  }
  CHECK(findings[proof::Finding::Holds] > 40);
  CHECK(findings[proof::Finding::Fails] > 40);
}

TEST_CASE("a finished game is judged as it stands") {
  RuleListClaim claim = onEmpty({3, 3}, "");
  for (const Cell move : {0, 3, 1, 4, 2}) {
    advance(claim, move);
  }
  CHECK(checkAgainstBruteForce(claim) == proof::Finding::Holds);
  claim.side = Stone::X;
  CHECK(checkAgainstBruteForce(claim) == proof::Finding::Fails);
}

TEST_CASE("where lines overlap, a pair that is open at both ends already beats a blocker") {
  const RuleListClaim claim{
      LinePosition::empty(Board({1, 5}), 3), {}, *LineStrategy::parse("win,block"), Stone::X};
  CHECK(checkAgainstBruteForce(claim) == proof::Finding::Fails);
  CHECK(checkStrategy(claim, {})->counterexample.size() == 5);
}

TEST_CASE("a safe player can be forced to complete a line") {
  RuleListClaim claim = onEmpty({3, 3}, "safe", true);
  claim.goal = Goal::NotLose;
  CHECK(checkAgainstBruteForce(claim) == proof::Finding::Fails);
}

TEST_CASE("forking wins on the cube and the tesseract") {
  CHECK(checkStrategy(onEmpty({3, 3, 3}, "win,block,fork,centre,threat"), {})->finding ==
        proof::Finding::Holds);
  CHECK(checkStrategy(onEmpty({3, 3, 3, 3}, "win,block,fork,centre,threat"), {})->finding ==
        proof::Finding::Holds);
}

TEST_CASE("mirroring wins an opening of the misère cube") {
  RuleListClaim mirroring = onEmpty({3, 3, 3}, "centre,mirror", true);
  // From the empty board it takes too long under the sanitizers; the benchmark has that.
  for (const Cell move : {13, 0, 26, 1, 25}) {
    advance(mirroring, move);
  }
  CHECK(checkStrategy(mirroring, {})->finding == proof::Finding::Holds);
}

TEST_CASE("careless lists lose on large boards as soon as a line or a fork can be built") {
  const std::vector<std::pair<RuleListClaim, size_t>> shortest{{onEmpty({3, 3, 3}, "corner"), 6},
                                                               {onEmpty({3, 3, 3, 3}, ""), 6},
                                                               {onEmpty({3, 3, 3, 3}, "win,block,centre"), 8},
                                                               {onEmpty({4, 4, 4}, "win,block"), 12},
                                                               {onEmpty({4, 4, 4, 4}, "edge"), 8}};
  for (const auto& [claim, plies] : shortest) {
    const proof::Report report = *checkStrategy(claim, {});
    CHECK(report.finding == proof::Finding::Fails);
    CHECK(report.counterexample.size() == plies);
    checkReplay(claim, report.counterexample);
  }
}

TEST_CASE("a check that is cut short does not say that the strategy holds") {
  const RuleListClaim sound = onEmpty({3, 3, 3}, "centre,mirror", true);
  CHECK(checkStrategy(sound, {.deadline = Deadline::after(0)})->stop == StopReason::Time);
  const proof::Report cramped = *checkStrategy(sound, {.memoryBytes = 50'000});
  CHECK(cramped.stop == StopReason::Memory);
  CHECK(cramped.finding == proof::Finding::Open);
}

TEST_CASE("a check that is cut short keeps a failing game that it has met") {
  const RuleListClaim claim = onEmpty({3, 3, 3}, "safe", true);
  const proof::Report report = *checkStrategy(claim, {.memoryBytes = 50'000});
  CHECK(report.stop == StopReason::Memory);
  checkReplay(claim, report.counterexample);
}

TEST_CASE("progress only grows, and stops just short of the counterexample") {
  std::vector<proof::Report> seen;
  const auto listen = [&](const proof::Report& progress) { seen.push_back(progress); };
  const proof::Report report = *checkStrategy(onEmpty({3, 3}, "win,block"), {}, listen);
  REQUIRE(seen.size() > 1);
  CHECK(std::ranges::is_sorted(seen, {}, &proof::Report::positions));
  CHECK(std::ranges::is_sorted(seen, {}, &proof::Report::clearedPlies));
  CHECK(seen.back().clearedPlies + 1 == std::ssize(report.counterexample));
}

}  // namespace vidlicka::lines
