// What a lesson may claim of a line game.
#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "course/claims.hpp"
#include "families/exercises.hpp"
#include "families/lines/exercises/kinds.hpp"
#include "families/lines/exercises/rule_list.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines::exercises {
namespace {

Result<std::string> listOf(const ClaimSubject& subject, const std::vector<Cell>& cells) {
  return listOfPlaces(subject.game().scene({}), cells);
}

// Those through `cell`, if the board has that key.
Result<std::string> countLines(const ClaimSubject& subject, const std::function<bool(const Line&)>& counts) {
  const LinePosition& position = positionIn(subject.game());
  const Result<std::vector<Cell>> through = subject.setup.link.cells(keys::kCell, position.board());
  if (!through) return failure(through.error());
  return std::to_string(std::ranges::count_if(position.geometry->lines(), [&](const Line& line) {
    return (through->empty() || std::ranges::contains(line, through->front())) && counts(line);
  }));
}

std::string kindOf(const lines::Geometry& geometry, const Line& line) {
  const bool joinsCorners = geometry.endCoordinates(line.front()) == geometry.board().dimensions();
  if (geometry.changingCoordinates(line) == 1) return joinsCorners ? "edge" : "straight";
  return joinsCorners ? "corner-diagonal" : "other-diagonal";
}

Result<std::string> allLines(const ClaimSubject& subject) {
  return std::to_string(positionIn(subject.game()).geometry->lines().size());
}

Result<std::string> strength(const ClaimSubject& subject) {
  if (!subject.setup.link.has(keys::kCell)) return faultIn(keys::kCell, "lessonFile.missing");
  return countLines(subject, [](const Line& /*line*/) { return true; });
}

Result<std::string> linesChanging(const ClaimSubject& subject) {
  const auto geometry = positionIn(subject.game()).geometry;
  const std::optional<int> changing = parseInteger(subject.argument);
  if (!changing) return badArgument(subject);
  return countLines(subject,
                    [&](const Line& line) { return geometry->changingCoordinates(line) == changing; });
}

Result<std::string> linesOfKind(const ClaimSubject& subject) {
  const auto geometry = positionIn(subject.game()).geometry;
  return choiceOf(subject.argument, "edge,straight,corner-diagonal,other-diagonal")
      .and_then([&](const std::string& kind) {
        return countLines(subject, [&](const Line& line) { return kindOf(*geometry, line) == kind; });
      });
}

Result<std::string> completedLine(const ClaimSubject& subject) {
  const LinePosition& position = positionIn(subject.game());
  const std::vector<Line> completed = position.completedLines(opponentOf(position.turn));
  return completed.empty() ? "none" : kindOf(*position.geometry, completed.front());
}

Result<std::string> completes(const ClaimSubject& subject) {
  const LinePosition& position = positionIn(subject.game());
  return listOf(subject, position.completingCells(position.turn));
}

Result<std::string> threats(const ClaimSubject& subject) {
  const LinePosition& position = positionIn(subject.game());
  return listOf(subject, position.completingCells(opponentOf(position.turn)));
}

Result<std::string> forks(const ClaimSubject& subject) {
  const LinePosition& position = positionIn(subject.game());
  return listOf(subject, position.forkingCells(position.turn));
}

// The cells that a rule offers on the empty board.
std::vector<Cell> offeredBy(lines::Rule rule, const ClaimSubject& subject) {
  const lines::Geometry& geometry = *positionIn(subject.game()).geometry;
  return lines::LineStrategy({rule}).offer(LinePosition::empty(geometry.board(), geometry.k()), {}).cells;
}

Result<std::string> strongest(const ClaimSubject& subject) {
  return listOf(subject, offeredBy(lines::Rule::Strongest, subject));
}

Result<std::string> corners(const ClaimSubject& subject) {
  return std::to_string(offeredBy(lines::Rule::Corner, subject).size());
}

// From the coordinates 0, ½ and 1.
Result<std::string> cellAt(const ClaimSubject& subject) {
  const Board& board = positionIn(subject.game()).board();
  const std::string name = replaceAll(replaceAll(replaceAll(subject.argument, "1", "3"), "½", "2"), "0", "1");
  return board.parseCell(name).transform([&](Cell cell) { return board.nameOf(cell); });
}

Result<std::string> holds(const ClaimSubject& subject) {
  const Result<proof::Report> report = readRuleList(subject.setup).and_then([&](const StrategyPtr& strategy) {
    return strategy->check(subject.limits, {});
  });
  if (!report) return failure(report.error());
  if (report->finding == proof::Finding::Open) return failure("claim.unsettled");
  return yesOrNo(!report->fails());
}

// The positions after the strategy's third move, over all the replies that do not lose at once.
void visitThirdMoves(const lines::LineStrategy& strategy, const LinePosition& position,
                     std::vector<Cell> moves, const std::function<void(const LinePosition&)>& visit) {
  constexpr size_t kPlies = 5;
  if (moves.size() == kPlies) return visit(position);
  if (position.outcome()) return;
  std::vector<Cell> choices = position.freeCells();
  if (moves.size() == 3) choices = position.completingCells(opponentOf(position.turn));
  if (moves.size() % 2 == 0) choices = strategy.offer(position, moves).cells;
  moves.emplace_back();
  for (const Cell cell : choices) {
    moves.back() = cell;
    visitThirdMoves(strategy, position.after(cell), moves, visit);
  }
}

Result<std::string> countThirdMoves(const ClaimSubject& subject, bool (*counts)(const LinePosition& after)) {
  const Result<RuleListPlan> plan = readPlan(subject.setup);
  if (!plan) return failure(plan.error());
  const LinePosition& start = positionIn(subject.game());
  // A list of rules may allow billions.
  if (plan->strategy.recipe() == nullptr || plan->side != start.turn)
    return failure(Message("claim.unsuitable").with("value", subject.setup.link.get(keys::kRules)));
  int count = 0;
  visitThirdMoves(plan->strategy, start, {},
                  [&](const LinePosition& after) { count += counts(after) ? 1 : 0; });
  return std::to_string(count);
}

Result<std::string> thirdMoves(const ClaimSubject& subject) {
  return countThirdMoves(subject, [](const LinePosition& /*after*/) { return true; });
}

Result<std::string> thirdMovesWithoutFork(const ClaimSubject& subject) {
  return countThirdMoves(subject, [](const LinePosition& after) {
    return after.completingCells(opponentOf(after.turn)).size() < 2;
  });
}

constexpr auto kMeasures = std::to_array<Measure>({
    {"lines", allLines},
    {"strength", strength},
    {"lines-changing", linesChanging},
    {"lines-of-kind", linesOfKind},
    {"completed-line", completedLine},
    {"completes", completes},
    {"threats", threats},
    {"forks", forks},
    {"strongest", strongest},
    {"corners", corners},
    {"cell-at", cellAt},
    {"holds", holds},
    {"third-moves", thirdMoves},
    {"third-moves-without-fork", thirdMovesWithoutFork},
});

}  // namespace

void addMeasures() {
  addMeasures(kMeasures, [](const Game& game) { return needsLineGame(game).empty(); });
}

}  // namespace vidlicka::lines::exercises
