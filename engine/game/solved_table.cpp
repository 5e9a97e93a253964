#include "game/solved_table.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "search/solver.hpp"

namespace vidlicka {
namespace {

// It is made on the page's thread. No limit is one of time, so a link has a table on every device or on none.
constexpr int kMostPositions = 16384;
constexpr int kMostSquares = 4 * kMostPositions;
constexpr int kMostMoves = 120000;

// A row and a column. The row of a strip is 0.
using TablePlace = std::array<Number, 2>;

TablePlace placeOf(const Numbers& numbers) {
  return {numbers.size() == 1 ? 0 : numbers.front(), numbers.back()};
}

// The positions that have been found, and the smallest box round them.
class Positions {
 public:
  struct Found {
    TablePlace place;
    Outcome outcome;
    std::vector<TablePlace> targets;
  };

  void add(const TablePlace& place) {
    if (!known_.insert(place).second) return;
    found.push_back({place});
    for (size_t axis = 0; axis < place.size(); ++axis) {
      lowest[axis] = std::min(lowest[axis], place[axis]);
      highest_[axis] = std::max(highest_[axis], place[axis]);
    }
  }

  // A longer one counts as `kMostSquares + 1`.
  [[nodiscard]] int side(size_t axis) const {
    // As unsigned numbers, since the ends may be further apart than a Number holds.
    const std::uint64_t span = static_cast<std::uint64_t>(highest_[axis]) - lowest[axis];
    return static_cast<int>(std::min<std::uint64_t>(span, kMostSquares)) + 1;
  }

  [[nodiscard]] bool fit() const {
    return found.size() <= kMostPositions && side(0) <= kMostSquares / side(1);
  }

  std::deque<Found> found;
  TablePlace lowest{INT64_MAX, INT64_MAX};

 private:
  struct Hash {
    size_t operator()(const TablePlace& place) const {
      return static_cast<size_t>(place[0]) * (kMostSquares + 1) + static_cast<size_t>(place[1]);
    }
  };

  std::unordered_set<TablePlace, Hash> known_;
  TablePlace highest_{INT64_MIN, INT64_MIN};
};

std::optional<Positions> explore(const Rules& rules, const std::vector<State>& seeds,
                                 const std::function<bool()>& hasWorkedEnough) {
  const size_t axes = seeds.front().numbers.size();
  Positions positions;
  for (const State& seed : seeds) {
    positions.add(placeOf(seed.numbers));
  }
  int moves = 0;
  bool fits = positions.fit();
  State state;
  for (size_t next = 0; fits && next < positions.found.size(); ++next) {
    Positions::Found& found = positions.found[next];
    state.numbers.assign(found.place.end() - axes, found.place.end());
    const Result<Outcome> outcome = rules.outcome(state);
    if (!outcome || *outcome == Value::Draw || (hasWorkedEnough && hasWorkedEnough())) return {};
    found.outcome = *outcome;
    if (*outcome) continue;
    const Result<void> listed = rules.successors(state, [&](const Move& /*move*/, const State& target) {
      fits = target.numbers.size() == axes && ++moves <= kMostMoves;
      if (!fits) return false;
      found.targets.push_back(placeOf(target.numbers));
      positions.add(found.targets.back());
      fits = positions.fit();
      return fits;
    });
    if (!listed) return {};
  }
  return fits ? std::optional(std::move(positions)) : std::nullopt;
}

}  // namespace

std::vector<Cell> Tabulation::cellsOfStage(int stage) const {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < board().cellCount(); ++cell) {
    if (has(cell) && stageOf(cell) == stage) cells.push_back(cell);
  }
  return cells;
}

Message Tabulation::stageWords(int stage) const {
  const std::vector<Cell> cells = cellsOfStage(stage);
  return cells.size() == 1 ? Message("note.fill.one").with("cell", labelOf(cells.front()))
                           : "note.fill.framed";
}

Cell Tabulation::bestTarget(Cell cell) const {
  return std::ranges::max(targets(cell), {}, [&](Cell to) { return verdict(to).ofMoveLeadingHere().rank(); });
}

std::optional<SolvedTable> SolvedTable::of(const Rules& rules, const std::vector<State>& seeds,
                                           const std::function<bool()>& hasWorkedEnough) {
  const size_t axes = seeds.front().numbers.size();
  if (!rules.traits().impartial || axes < 1 || axes > 2) return std::nullopt;
  const std::optional<Positions> positions = explore(rules, seeds, hasWorkedEnough);
  if (!positions) return std::nullopt;

  SolvedTable table;
  const TablePlace& origin = positions->lowest;
  table.origin_.assign(origin.end() - axes, origin.end());
  table.board_ = Board({positions->side(0), positions->side(1)});
  const auto squareAt = [&](const TablePlace& place) {
    return table.board_.cellAt(static_cast<int>(place[0] - origin[0]),
                               static_cast<int>(place[1] - origin[1]));
  };

  table.squares_.resize(table.board_.cellCount());
  for (const Positions::Found& found : positions->found) {
    Square& square = table.squares_[squareAt(found.place)];
    square.isPosition = true;
    if (found.outcome) square.verdict = finalVerdict(*found.outcome);
    square.targets.resize(found.targets.size());
    std::ranges::transform(found.targets, square.targets.begin(), squareAt);
    std::ranges::sort(square.targets, std::greater());
    square.targets.erase(std::ranges::unique(square.targets).begin(), square.targets.end());
  }
  if (!table.setStages()) return std::nullopt;
  table.fill();
  static int tablesMade = 0;
  table.serial_ = ++tablesMade;
  table.hasGrundyNumbers_ = rules.traits().hasGrundyNumbers();
  return table;
}

Cell SolvedTable::cellAt(const Numbers& numbers) const {
  const auto column = static_cast<int>(numbers.back() - origin_.back());
  return board_.cellAt(origin_.size() == 1 ? 0 : static_cast<int>(numbers.front() - origin_.front()), column);
}

std::optional<Cell> SolvedTable::cellOf(const State& state) const {
  if (state.numbers.size() != origin_.size()) return std::nullopt;
  for (size_t axis = 0; axis < origin_.size(); ++axis) {
    const int side = axis + 1 == origin_.size() ? board_.columns() : board_.rows();
    if (static_cast<std::uint64_t>(state.numbers[axis]) - origin_[axis] >= side) return std::nullopt;
  }
  const Cell cell = cellAt(state.numbers);
  return has(cell) ? std::optional(cell) : std::nullopt;
}

State SolvedTable::stateOf(Cell cell) const {
  State state{origin_};
  state.numbers.front() += board_.rowOf(cell);
  state.numbers.back() += board_.columnOf(cell);
  return state;
}

// A student fills a table in a plain order if there is one: by diagonals or by rows, upwards or downwards.
// Failing that, a square comes after the longest game from it. False if play can go round.
bool SolvedTable::setStages() {
  const auto tryOrder = [&](int perRow, int perColumn) {
    const int shift =
        std::max(0, -perRow) * (board_.rows() - 1) + std::max(0, -perColumn) * (board_.columns() - 1);
    for (Cell cell = 0; cell < board_.cellCount(); ++cell) {
      squares_[cell].stage = shift + perRow * board_.rowOf(cell) + perColumn * board_.columnOf(cell);
    }
    return std::ranges::all_of(squares_, [&](const Square& square) {
      return std::ranges::all_of(square.targets, [&](Cell to) { return squares_[to].stage < square.stage; });
    });
  };
  const bool isPlain = tryOrder(1, 1) || tryOrder(-1, -1) || tryOrder(1, 0) || tryOrder(-1, 0) ||
                       tryOrder(0, 1) || tryOrder(0, -1);
  if (!isPlain && !setStagesByLength()) return false;
  stageCount_ = 1 + std::ranges::max_element(squares_, {}, &Square::stage)->stage;
  return true;
}

bool SolvedTable::setStagesByLength() {
  std::vector<std::vector<Cell>> sources(squares_.size());
  std::vector<size_t> waiting(squares_.size());
  std::vector<Cell> ready;
  for (Cell cell = 0; cell < board_.cellCount(); ++cell) {
    squares_[cell].stage = 0;
    waiting[cell] = squares_[cell].targets.size();
    if (waiting[cell] == 0) ready.push_back(cell);
    for (const Cell to : squares_[cell].targets) {
      sources[to].push_back(cell);
    }
  }
  for (size_t next = 0; next < ready.size(); ++next) {
    for (const Cell source : sources[ready[next]]) {
      squares_[source].stage = squares_[ready[next]].stage + 1;
      if (--waiting[source] == 0) ready.push_back(source);
    }
  }
  return ready.size() == squares_.size();
}

void SolvedTable::fill() {
  std::vector<Cell> order(squares_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Cell cell) { return stageOf(cell); });
  for (const Cell cell : order) {
    Square& square = squares_[cell];
    if (square.targets.empty()) continue;
    square.verdict = verdict(bestTarget(cell)).ofMoveLeadingHere();
    std::vector<bool> reached(square.targets.size() + 1);
    for (const Cell to : square.targets) {
      if (grundy(to) < reached.size()) reached[grundy(to)] = true;
    }
    square.grundy = std::find(reached.begin(), reached.end(), false) - reached.begin();
  }
}

std::string SolvedTable::labelOf(Cell cell) const {
  std::string column = std::to_string(origin_.back() + board_.columnOf(cell));
  if (origin_.size() == 1) return column;
  return "(" + std::to_string(origin_.front() + board_.rowOf(cell)) + ",\u00A0" + column + ")";
}

Scene SolvedTable::scene() const {
  Scene scene{board_};
  if (origin_.size() == 1) {
    scene.layout = StripLayout{origin_.front(), board_.columns(), period_};
  } else {
    scene.layout = GridLayout{origin_.front(), origin_.back()};
  }
  for (Cell cell = 0; cell < board_.cellCount(); ++cell) {
    if (!has(cell)) scene.blocked.push_back(cell);
  }
  return scene;
}

}  // namespace vidlicka
