// What a lesson may claim of a game's 0/1 table.
#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "course/claims.hpp"

namespace vidlicka::teach {
namespace {

using Measured = Result<std::string>;

std::vector<Cell> squaresWhere(const Tabulation& table, const std::function<bool(Cell)>& holds) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < table.board().cellCount(); ++cell) {
    if (table.has(cell) && holds(cell)) cells.push_back(cell);
  }
  return cells;
}

Measured listWhere(const Subject& subject, const std::function<bool(const Tabulation&, Cell)>& holds) {
  const TabulationPtr table = subject.game().tabulation();
  return listOfPlaces(table->scene(), squaresWhere(*table, [&](Cell cell) { return holds(*table, cell); }));
}

Measured reaches(const Subject& subject) {
  const TabulationPtr table = subject.game().tabulation();
  const std::optional<Cell> cell = table->cellOf(subject.game().state());
  if (!cell) return failure(Message("claim.unsuitable").with("value", std::string_view("reaches")));
  return listOfPlaces(table->scene(), table->targets(*cell));
}

Measured stuck(const Subject& subject) {
  return listWhere(subject, [](const Tabulation& table, Cell cell) { return table.targets(cell).empty(); });
}

Measured losing(const Subject& subject) {
  return listWhere(subject, [](const Tabulation& table, Cell cell) { return !table.isWinning(cell); });
}

// The squares that break the pattern of square blocks of 0s, with as wide gaps between them.
Measured outsideBlocks(const Subject& subject) {
  const int side = parseInteger(subject.argument).value_or(0);
  if (side < 1) return badArgument(subject);
  return listWhere(subject, [side](const Tabulation& table, Cell cell) {
    const bool inBlock =
        table.board().rowOf(cell) / side % 2 == 0 && table.board().columnOf(cell) / side % 2 == 0;
    return table.isWinning(cell) == inBlock;
  });
}

// Whether filling in that order always has the answers that it needs.
Measured fills(const Subject& subject) {
  if (!lists("rows,diagonals", subject.argument)) return badArgument(subject);
  const TabulationPtr table = subject.game().tabulation();
  const auto turnOf = [&](Cell cell) {
    return subject.argument == "rows" ? cell : table->board().rowOf(cell) + table->board().columnOf(cell);
  };
  const auto needsLaterSquare = [&](Cell cell) {
    return std::ranges::any_of(table->targets(cell), [&](Cell to) { return turnOf(to) >= turnOf(cell); });
  };
  return yesOrNo(squaresWhere(*table, needsLaterSquare).empty());
}

// As far as the table goes.
Measured period(const Subject& subject) {
  const TabulationPtr table = subject.game().tabulation();
  for (int period = 1; !subject.limits.deadline.passed(); ++period) {
    const auto breaksIt = [&](Cell cell) {
      return cell >= period && table->has(cell - period) &&
             table->isWinning(cell) != table->isWinning(cell - period);
    };
    if (squaresWhere(*table, breaksIt).empty()) return std::to_string(period);
  }
  return failure("claim.unsettled");
}

constexpr auto kMeasures = std::to_array<Measure>({
    {"reaches", reaches},
    {"stuck", stuck},
    {"losing", losing},
    {"outside-blocks-of", outsideBlocks},
    {"fills", fills},
    {"period", period},
});

}  // namespace

void addTableMeasures() {
  addMeasures(kMeasures, [](const Game& game) { return game.tabulation() != nullptr; });
}

}  // namespace vidlicka::teach
