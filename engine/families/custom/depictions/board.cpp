// `show … as board`, for a grid or one list: each number is what stands on a square.
// `show … as board`, for numbers or pairs: an empty board that is large enough for them as counters.
#include <algorithm>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

class BoardDepiction final : public Depiction {
 public:
  using Depiction::Depiction;

  bool fits(const Contents& now) const override {
    constexpr size_t kMostSquares = 10000;
    return !now.front().empty() && now.front().size() <= kMostSquares;
  }

  Atlas atlas(const Contents& now) const override {
    const Number count = std::ssize(now.front());
    const Number columns = subjects().front().columns;
    if (columns == 0) return {.width = 1, .columns = {1, count}, .isBoard = true};
    return {2, {1, columns}, {1, count / columns}, true};
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    Scene scene{atlas(now).board()};
    const auto isPiece = [](const std::string& text) { return glyphMark(0, text).figure == Figure::Piece; };
    if (std::ranges::any_of(symbols, isPiece, &Symbols::value_type::second) ||
        std::ranges::any_of(subjects().front().words, isPiece))
      scene.surface = Surface::Chequered;
    for (Cell cell = 0; cell < std::ssize(now.front()); ++cell) {
      if (std::optional<Mark> mark = subjects().front().markOf(now.front()[cell], symbols, cell))
        scene.marks.push_back(std::move(*mark));
    }
    return scene;
  }

  Gestures gestures(const MoveEffect& move) const override {
    return subjects().front().changes ? gesturesOnItems(move) : Gestures{};
  }

  Contents faces(const Contents& contents) const override {
    return subjects().front().changes ? contents : Contents{};
  }

  void showPast(Scene& scene, const Past& past, const Symbols& symbols) const override {
    Depiction::showPast(scene, past, symbols);
    const Gesture taps = gesturesOnItems({nullptr, {}, past.front().before, past.front().after}).brief;
    if (taps.anyOrder || taps.places.size() != 2) return;
    for (Mark& mark : scene.marks) {
      if (mark.cell == taps.places[1] && mark.figure != Figure::Wash) mark.arrivesFrom = taps.places[0];
    }
  }
};

class BareBoardDepiction final : public Depiction {
 public:
  BareBoardDepiction(Subjects counters, Atlas atlas)
      : Depiction(std::move(counters)), atlas_(std::move(atlas)) {}

  bool fits(const Contents& now) const override {
    const Numbers numbers = joined(now);
    for (size_t at = 0; at < numbers.size(); at += 2) {
      if (at + 1 == numbers.size() || !atlas_.cellOf(std::span(numbers).subspan(at))) return false;
    }
    return true;
  }

  Atlas atlas(const Contents& /*now*/) const override { return atlas_; }

  Scene draw(const Contents& /*now*/, const Symbols& /*symbols*/) const override {
    return {atlas_.board(), Surface::Chequered, {}, GridLayout{atlas_.rows.first, atlas_.columns.first}};
  }

 private:
  Atlas atlas_;
};

}  // namespace

DepictionPtr depictBoard(Subject squares) {
  if (squares.shape != Subject::Shape::Grid && squares.shape != Subject::Shape::List) return nullptr;
  return std::make_unique<BoardDepiction>(Subjects{std::move(squares)});
}

DepictionPtr depictBoardFor(const CustomRules& rules, Subjects counters) {
  constexpr Number kLongestSide = 300;
  constexpr Number kFurthest = 1000000000000000000;
  auto sides = extentsOf(rules, counters);
  for (Interval& side : sides) {
    // The first positions of a large game may not reach its corner.
    side.first = std::min<Number>(side.first, 1);
    if (side.last < side.first || side.first < -kFurthest || side.last >= side.first + kLongestSide)
      return nullptr;
  }
  return std::make_unique<BareBoardDepiction>(std::move(counters), Atlas{2, sides[1], sides[0], true});
}

}  // namespace vidlicka::custom
