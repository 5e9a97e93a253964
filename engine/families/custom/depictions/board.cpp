// `show … as board`, for a grid or one list: each number is what stands on a square.
#include <algorithm>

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

  Gestures gestures(const Contents& now, const Change& change) const override {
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

}  // namespace

DepictionPtr depictBoard(Subjects subjects) {
  const Subject::Shape shape = subjects.front().shape;
  if (shape != Subject::Shape::Grid && (shape != Subject::Shape::List || subjects.size() > 1)) return nullptr;
  subjects.resize(1);
  return std::make_unique<BoardDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
