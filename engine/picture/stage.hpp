#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace vidlicka {

// A small board in a strategy tree.
struct TreeCard {
  Scene scene;
  Tone tone = Tone::Plain;
  Message caption;
  // How many symmetric moves it stands for.
  int copies = 1;
  std::string action;
  Message words;
};

// One line of the tree's outline: a move of the opponent and the reply, or just a remark.
struct TreeRow {
  int depth = 0;
  std::vector<TreeCard> cards;
  Message remark;
  // Opens or closes what follows from this row; for a remark, shows more rows.
  std::string action;
  bool open = false;
};

struct ChartPoint {
  // For the player at the top.
  Value value = Value::Unknown;
  // The move that led here gave the result away.
  bool mistake = false;
  std::string action;
  Message words;
  // Stands in place of its dot.
  std::string label;
};

// Who was winning after each move, or in a scored game, who was doing better than the start promised.
struct Chart {
  Message top;
  Message bottom;
  std::vector<ChartPoint> points;
  std::optional<int> current;
  // Empty for a draw.
  Message middle;
};

// All that the canvas shows.
struct Stage {
  Scene scene;
  std::vector<TreeRow> tree;
  std::optional<Chart> chart;
  // It is out of date, and is drawn pale.
  bool isStale = false;
};

}  // namespace vidlicka
