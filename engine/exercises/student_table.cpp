#include "exercises/student_table.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "exercises/task.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

constexpr char kBlankSign = std::to_underlying(TableMark::Blank);

}  // namespace

Result<StudentTable> StudentTable::read(const Link& link, TabulationPtr truth) {
  StudentTable table;
  table.truth_ = std::move(truth);
  const int first = table.truth().firstStageNumber();
  const int last = table.lastStageNumber();
  const Result<int> upTo = link.has(keys::kUpTo) ? link.number(keys::kUpTo, first, last) : last;
  if (!upTo) return failure(upTo.error());
  const Result<int> given = link.has(keys::kGiven) ? link.number(keys::kGiven, 0, *upTo - 1) : first - 1;
  if (!given) return failure(given.error());
  table.upTo_ = *upTo;
  table.given_ = *given;

  for (Cell cell = 0; cell < table.truth().board().cellCount(); ++cell) {
    const bool isGiven = table.truth().has(cell) && table.stageNumberOf(cell) <= *given;
    table.marks_.push_back(isGiven ? table.trueMark(cell) : TableMark::Blank);
    if (table.asks(cell)) table.asked_.push_back(cell);
  }
  std::ranges::stable_sort(table.asked_, {}, [&](Cell cell) { return table.stageNumberOf(cell); });
  if (table.asked_.empty()) return faultIn(keys::kTask, "error.nothingToFill");
  return table.readMarks(link).transform([&] { return table; });
}

Result<void> StudentTable::readMarks(const Link& link) {
  const Board& board = truth_->board();
  const std::string typed = link.get(keys::kTable);
  const std::vector<std::string_view> rows = split(typed, '.');
  for (int row = 0; row < rows.size(); ++row) {
    for (int column = 0; column < rows[row].size(); ++column) {
      const char sign = rows[row][column];
      if (sign == kBlankSign) continue;
      if ((sign != '0' && sign != '1') || !board.contains({row, column}) || !asks(board.cellAt(row, column)))
        return faultIn(keys::kTable, Message("error.badTable").with("value", excerpt(typed)));
      marks_[board.cellAt(row, column)] = static_cast<TableMark>(sign);
    }
  }
  return {};
}

Link StudentTable::link() const {
  const Board& board = truth_->board();
  std::string text;
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    text += asks(cell) ? std::to_underlying(at(cell)) : kBlankSign;
    if (board.columnOf(cell) + 1 < board.columns()) continue;
    text.erase(text.find_last_not_of(kBlankSign) + 1);
    text += '.';
  }
  text.erase(text.find_last_not_of('.') + 1);
  return Link()
      .set(keys::kGiven, given_ >= truth_->firstStageNumber() ? std::to_string(given_) : "")
      .set(keys::kUpTo, upTo_ < lastStageNumber() ? std::to_string(upTo_) : "")
      .set(keys::kTable, text);
}

bool StudentTable::asks(Cell cell) const {
  const bool isSquare = cell >= 0 && cell < truth_->board().cellCount() && truth_->has(cell);
  return isSquare && stageNumberOf(cell) > given_ && stageNumberOf(cell) <= upTo_;
}

int StudentTable::blanks() const {
  return static_cast<int>(
      std::ranges::count_if(asked_, [&](Cell cell) { return at(cell) == TableMark::Blank; }));
}

StudentTable StudentTable::with(Cell cell, TableMark mark) const {
  StudentTable changed = *this;
  if (asks(cell)) changed.marks_[cell] = mark;
  return changed;
}

TableMark StudentTable::trueMark(Cell cell) const {
  return truth_->isWinning(cell) ? TableMark::One : TableMark::Zero;
}

std::optional<Cell> StudentTable::zeroAmong(const std::vector<Cell>& cells) const {
  const auto zero = std::ranges::find_if(cells, [&](Cell cell) { return at(cell) == TableMark::Zero; });
  return zero == cells.end() ? std::nullopt : std::optional(*zero);
}

std::optional<Contradiction> StudentTable::contradictionAt(Cell cell) const {
  if (at(cell) == TableMark::Blank) return std::nullopt;
  const auto about = [&](const char* key) { return Message(key).with("cell", truth_->labelOf(cell)); };
  const std::vector<Cell> targets = truth_->targets(cell);
  if (targets.empty()) {
    if (at(cell) == trueMark(cell)) return std::nullopt;
    return Contradiction{cell, {}, about(truth_->isWinning(cell) ? "table.stuckWins" : "table.stuck")};
  }
  if (const std::optional<Cell> zero = zeroAmong(targets); zero && at(cell) == TableMark::Zero)
    return Contradiction{cell, {*zero}, about("table.reachesZero").with("to", truth_->labelOf(*zero))};
  const auto isOne = [&](Cell square) { return at(square) == TableMark::One; };
  if (isOne(cell) && std::ranges::all_of(targets, isOne))
    return Contradiction{cell, targets, about("table.onlyOnes")};
  return std::nullopt;
}

std::optional<Contradiction> StudentTable::firstContradiction() const {
  for (const Cell cell : asked_) {
    if (std::optional<Contradiction> found = contradictionAt(cell)) return found;
  }
  return std::nullopt;
}

std::vector<Cell> StudentTable::trialGame() const {
  std::vector<Cell> squares{asked_.back()};
  for (const Cell cell : asked_) {
    if (at(cell) != trueMark(cell)) squares = {cell};
  }
  for (bool tableMoves = at(squares.front()) == TableMark::One;; tableMoves = !tableMoves) {
    const std::vector<Cell> targets = truth_->targets(squares.back());
    if (targets.empty()) return squares;
    squares.push_back(tableMoves ? zeroAmong(targets).value_or(targets.front())
                                 : truth_->bestTarget(squares.back()));
  }
}

TableTrial::TableTrial(Context& context, const StudentTable& table)
    : context_(&context),
      squares_(table.trialGame()),
      tableStarts_(table.at(squares_.front()) == TableMark::One),
      opening_(Message(tableStarts_ ? "trial.starts" : "trial.waits")
                   .with("cell", table.truth().labelOf(squares_.front()))),
      begunAt_(context.now) {
  const bool tableIsStuck = (squares_.size() % 2 == 1) == tableStarts_;
  tableWins_ = tableIsStuck == table.truth().isWinning(squares_.back());
}

void TableTrial::update() {
  constexpr double kLongestPause = 1200;
  constexpr double kLongestGame = 20000;
  const double pause = std::min(kLongestPause, kLongestGame / static_cast<double>(squares_.size()));
  while (movesShown_ + 1 < squares_.size() && context_->waitUntil(begunAt_ + pause * (movesShown_ + 1))) {
    ++movesShown_;
  }
}

void TableTrial::show(View& view) const {
  Scene& scene = view.stage->scene;
  for (int ply = 0; ply < movesShown_; ++ply) {
    const bool byTable = (ply % 2 == 0) == tableStarts_;
    scene.arrows.push_back({squares_[ply], squares_[ply + 1], byTable ? Tone::Focus : Tone::Plain,
                            std::to_string(ply + 1), byTable ? "trial.table" : "trial.rival"});
  }
  scene.marks.push_back({squares_[movesShown_], Figure::Frame, Tone::Plain, "trial.here"});
  scene.legend.insert(scene.legend.begin(),
                      {{{Tone::Focus, "→"}, "trial.table"}, {{Tone::Plain, "→"}, "trial.rival"}});
  view.status = opening_;
  if (movesShown_ + 1 < squares_.size()) return;
  setStatus(view, Message::sentences({opening_, tableWins_ ? "trial.won" : "trial.lost"}),
            tableWins_ ? Tone::Win : Tone::Loss);
}

}  // namespace vidlicka
