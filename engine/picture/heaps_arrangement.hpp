#pragma once

#include <optional>
#include <vector>

#include "picture/strip_arrangement.hpp"

namespace vidlicka {

// A tray for each heap, with its number at the left. A cell is the width of one thing.
class HeapsArrangement : public Arrangement {
 public:
  HeapsArrangement(HeapsLayout layout, const Framing& framing);

  [[nodiscard]] Site siteOf(Cell cell) const override;
  [[nodiscard]] std::vector<Cell> placesInView() const override;
  void paintGround(Pen& pen, const Scene& scene, std::optional<Cell> pointer) const override;
  void paintDetail(Pen& pen, const Scene& scene) const override;

 private:
  Point measure(float cellSize, float width, bool keepsRoom);
  Point measureStairs(int slots, float width);
  [[nodiscard]] bool isLarge(int heap) const { return layout_.heaps[heap].size > HeapsLayout::kMostThings; }
  // Its things, and the traces of those just taken.
  [[nodiscard]] int slotsOf(int heap) const;
  [[nodiscard]] Box trayOf(int heap) const;
  [[nodiscard]] Box numberOf(int heap) const;
  [[nodiscard]] Box slotOf(int heap, int slot) const;
  [[nodiscard]] std::vector<int> heapsInView() const;
  void paintNumber(Pen& pen, int heap) const;
  void paintStair(Pen& pen, int heap) const;

  HeapsLayout layout_;
  // From the corner of the content.
  std::vector<Box> trays_;
  // Those whose heaps have gone.
  std::vector<Box> emptyTrays_;
  Point slot_;
  int perRow_ = 1;
  float numberWidth_ = 0;
  // A large heap has its number on a line of its own.
  float numberLine_ = 0;
  float padding_ = 0;
  StripLines strip_;
  Point stripCorner_;
};

}  // namespace vidlicka
