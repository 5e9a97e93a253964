// `show … as board`, for a grid or one list: each number is what stands on a square.
// `show … as board`, for numbers or pairs: each two numbers are the row and the column of a counter.
#include <algorithm>
#include <optional>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

class BoardDepiction final : public Depiction {
 public:
  using Depiction::Depiction;

  bool fits(const Contents& now) const override {
    return !now.front().empty() && now.front().size() <= kMostSquares;
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    const Numbers& squares = now.front();
    const int count = static_cast<int>(squares.size());
    const int columns = subjects().front().shape == Subject::Shape::Grid ? subjects().front().columns : count;
    Scene scene{Board({count / columns, columns})};
    const auto isPiece = [](const auto& symbol) {
      return glyphMark(0, symbol.second).figure == Figure::Piece;
    };
    if (std::ranges::any_of(symbols, isPiece)) scene.surface = Surface::Chequered;
    for (Cell cell = 0; cell < count; ++cell) {
      const auto symbol = symbols.find(squares[cell]);
      const std::string text = symbol != symbols.end() ? symbol->second
                               : squares[cell] == 0    ? ""
                                                       : std::to_string(squares[cell]);
      if (!text.empty()) scene.marks.push_back(glyphMark(cell, text));
    }
    return scene;
  }

  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
    return gesturesOnItems(now, change);
  }

  Contents faces(const Contents& contents) const override { return contents; }

  void showLast(Scene& scene, const Contents& before, const Contents& now) const override {
    markChangedItems(scene, before, now);
    const Gesture taps = gesturesOnItems(before, {nullptr, {}, now}).brief;
    if (taps.anyOrder || taps.places.size() != 2) return;
    for (Mark& mark : scene.marks) {
      if (mark.cell == taps.places[1] && mark.figure != Figure::Wash) mark.arrivesFrom = taps.places[0];
    }
  }

 private:
  static constexpr size_t kMostSquares = 10000;
};

class PiecesDepiction final : public Depiction {
 public:
  PiecesDepiction(Subjects subjects, Interval rows, Interval columns)
      : Depiction(std::move(subjects)), rows_(rows), columns_(columns) {}

  bool fits(const Contents& now) const override {
    const std::vector<std::optional<Cell>> cells = cellsOf(now);
    return joined(now).size() % 2 == 0 && !std::ranges::contains(cells, std::optional<Cell>());
  }

  Scene draw(const Contents& now, const Symbols& /*symbols*/) const override {
    Scene scene{board(), Surface::Chequered, {}, GridLayout{rows_.first, columns_.first}};
    const std::vector<std::optional<Cell>> cells = cellsOf(now);
    int subject = 0;
    for (int piece = 0; piece < cells.size(); ++piece) {
      while (offsetOf(now, subject + 1) <= 2 * piece) {
        ++subject;
      }
      scene.marks.push_back(
          tokenOf(subjects(), subject, *cells[piece], cells.size() == 1 || now.size() == 1));
    }
    return scene;
  }

  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
    Gestures taps;
    for (const auto [from, to] : stepsBetween(now, change.after)) {
      taps.brief.places.push_back(to);
      if (joined(now).size() > 2) taps.full.places.push_back(from);
      taps.full.places.push_back(to);
    }
    return taps;
  }

  void showLast(Scene& scene, const Contents& before, const Contents& now) const override {
    letTokensArrive(scene, stepsBetween(before, now));
  }

 private:
  [[nodiscard]] Board board() const {
    return Board({static_cast<int>(rows_.last - rows_.first + 1),
                  static_cast<int>(columns_.last - columns_.first + 1)});
  }

  // Empty for a counter that is off the board.
  [[nodiscard]] std::vector<std::optional<Cell>> cellsOf(const Contents& contents) const {
    const auto within = [](Interval side, Number number) {
      return number >= side.first && number <= side.last;
    };
    const Numbers numbers = joined(contents);
    std::vector<std::optional<Cell>> cells(numbers.size() / 2);
    for (size_t piece = 0; piece < cells.size(); ++piece) {
      const Number row = numbers[2 * piece];
      const Number column = numbers[2 * piece + 1];
      if (!within(rows_, row) || !within(columns_, column)) continue;
      cells[piece] =
          board().cellAt(static_cast<int>(row - rows_.first), static_cast<int>(column - columns_.first));
    }
    return cells;
  }

  [[nodiscard]] std::vector<std::pair<Cell, Cell>> stepsBetween(const Contents& before,
                                                                const Contents& after) const {
    const std::vector<std::optional<Cell>> from = cellsOf(before);
    const std::vector<std::optional<Cell>> to = cellsOf(after);
    std::vector<std::pair<Cell, Cell>> steps;
    for (size_t piece = 0; from.size() == to.size() && piece < from.size(); ++piece) {
      if (from[piece] && to[piece] && from[piece] != to[piece]) steps.emplace_back(*from[piece], *to[piece]);
    }
    return steps;
  }

  Interval rows_;
  Interval columns_;
};

}  // namespace

DepictionPtr depictBoard(Subjects subjects) {
  const Subject::Shape shape = subjects.front().shape;
  if (shape != Subject::Shape::Grid && (shape != Subject::Shape::List || subjects.size() > 1)) return nullptr;
  subjects.resize(1);
  return std::make_unique<BoardDepiction>(std::move(subjects));
}

DepictionPtr depictPiecesOnBoard(const CustomRules& rules, Subjects subjects) {
  constexpr std::uint64_t kLongestSide = 300;
  auto sides = extentsOf(rules, subjects);
  for (Interval& side : sides) {
    // The first positions of a large game may not reach its corner.
    side.first = std::min<Number>(side.first, 1);
    if (side.last < side.first || static_cast<std::uint64_t>(side.last) - side.first >= kLongestSide)
      return nullptr;
  }
  return std::make_unique<PiecesDepiction>(std::move(subjects), sides[0], sides[1]);
}

}  // namespace vidlicka::custom
