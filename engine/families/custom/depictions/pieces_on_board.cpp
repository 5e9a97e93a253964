// `show … as board`, for numbers or pairs: each two numbers are the row and the column of a counter.
#include <algorithm>
#include <optional>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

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

  Gestures gestures(const Contents& now, const Change& change) const override {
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
