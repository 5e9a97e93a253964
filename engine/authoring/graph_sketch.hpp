#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/screen.hpp"

namespace vidlicka::authoring {

// Draws a text's graph by hand, on squared paper. It works where `show … as nodes at SPOTS` and
// `show ROADS as edges` (or arrows) name two lists of pairs that are written out, and it rewrites those two.
class GraphSketch {
 public:
  using Rewrite = std::function<void(const std::string& text)>;

  explicit GraphSketch(Rewrite rewrite) : rewrite_(std::move(rewrite)) {}

  // After each change of the text.
  void read(const std::string& text);
  [[nodiscard]] bool isOpen() const { return isOpen_ && graph_; }
  void touch(const Touch& touch);
  // Its switch. While it is open, it takes the board's place.
  void show(View& view);

 private:
  using Pair = std::pair<int, int>;

  struct PairList {
    std::string name;
    // Of its definition.
    int line = 0;
    std::vector<Pair> pairs;
  };

  struct Graph {
    PairList spots;
    // The nodes count from 1.
    PairList roads;
    bool hasArrows = false;
  };

  static std::optional<Graph> graphIn(const std::string& text);
  [[nodiscard]] Board paper() const;
  [[nodiscard]] Scene scene() const;
  void toggleRoad(int from, int to);
  void removeNode(int node);
  void write();

  Rewrite rewrite_;
  std::string text_;
  std::optional<Graph> graph_;
  bool isOpen_ = false;
  // From 1.
  std::optional<int> selected_;
};

}  // namespace vidlicka::authoring
