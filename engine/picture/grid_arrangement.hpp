#pragma once

#include <optional>
#include <vector>

#include "picture/arrangement.hpp"

namespace vidlicka {

// Below this a board is drawn as an image, one pixel a cell.
constexpr float kSmallestDrawnCell = 13;

// A board of cells: one sheet, or a sheet for each layer. It is painted in grid_painter.cpp.
class GridArrangement : public Arrangement {
 public:
  static constexpr float kCaptionHeight = 20;

  struct Sheet {
    Box box;
    Cell first = 0;
    bool labelsRows = false;
    bool labelsColumns = false;
  };

  // The rows and columns of a sheet that are in view; the ends are exclusive.
  struct Span {
    int firstRow = 0;
    int endRow = 0;
    int firstColumn = 0;
    int endColumn = 0;
  };

  GridArrangement(const Scene& scene, const Framing& framing);

  [[nodiscard]] const std::vector<Sheet>& sheets() const { return sheets_; }
  [[nodiscard]] Span visibleSpan(const Sheet& sheet) const;

  [[nodiscard]] Site siteOf(Cell cell) const override;
  [[nodiscard]] std::vector<Cell> placesInView() const override;
  [[nodiscard]] int countInView() const override;
  [[nodiscard]] std::optional<Cell> cellAt(Point point) const override;
  [[nodiscard]] Cell neighbour(const Scene& scene, Cell cell, int towardsX, int towardsY) const override;

  void paintGround(Pen& pen, const Scene& scene, std::optional<Cell> pointer) const override;
  void paintDetail(Pen& pen, const Scene& scene) const override;
  void paintMargins(Pen& pen, const Scene& scene) const override;

 private:
  void placeLayers(const Sizing& sizing);
  [[nodiscard]] Cell cellOn(const Sheet& sheet, Point point) const;
  [[nodiscard]] bool isSide(Cell cell) const { return hasSides_ && cell >= board_.cellCount(); }
  [[nodiscard]] Site siteOfSide(Cell side) const;

  Board board_;
  bool hasSides_;
  std::vector<Sheet> sheets_;
};

}  // namespace vidlicka
