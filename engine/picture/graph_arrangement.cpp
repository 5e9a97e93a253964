#include "picture/arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <set>
#include <utility>
#include <vector>

#include "picture/painters.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

using Links = std::vector<std::vector<int>>;

constexpr int kMostOnSprings = 100;

Links linksOf(const GraphLayout& graph) {
  Links links(graph.nodes.size());
  for (const GraphLayout::Edge& edge : graph.edges) {
    links[edge.from].push_back(edge.to);
    links[edge.to].push_back(edge.from);
  }
  return links;
}

std::vector<Point> inCircle(int count) {
  std::vector<Point> points;
  points.reserve(count);
  for (int node = 0; node < count; ++node) {
    points.push_back(onCircle(node, count) * circleRadius(count, 1));
  }
  return points;
}

// In edges. A node that cannot be reached counts as a little further than the furthest that can.
std::vector<int> distancesFrom(const Links& links, int start) {
  std::vector<int> distances(links.size(), -1);
  distances[start] = 0;
  std::vector<int> queue{start};
  for (size_t next = 0; next < queue.size(); ++next) {
    for (const int other : links[queue[next]]) {
      if (distances[other] >= 0) continue;
      distances[other] = distances[queue[next]] + 1;
      queue.push_back(other);
    }
  }
  std::ranges::replace(distances, -1, std::max(distances[queue.back()] + 1, 2));
  return distances;
}

// Stress majorisation: between each two nodes is a spring as long as the shortest path between them.
std::vector<Point> onSprings(const Links& links) {
  constexpr int kRounds = 120;
  const int count = static_cast<int>(links.size());
  std::vector<std::vector<int>> distances;
  distances.reserve(count);
  for (int node = 0; node < count; ++node) {
    distances.push_back(distancesFrom(links, node));
  }
  std::vector<Point> points = inCircle(count);
  for (int round = 0; round < kRounds; ++round) {
    for (int node = 0; node < count; ++node) {
      Point wanted;
      float weights = 0;
      for (int other = 0; other < count; ++other) {
        if (other == node) continue;
        const auto length = static_cast<float>(std::max(distances[node][other], distances[other][node]));
        const Point apart = points[node] - points[other];
        wanted = wanted + (points[other] + apart * (length / std::max(apart.length(), 0.01F))) *
                              (1 / (length * length));
        weights += 1 / (length * length);
      }
      points[node] = wanted * (1 / weights);
    }
  }

  float closest = 1;
  for (int node = 0; node < count; ++node) {
    for (int other = 0; other < node; ++other) {
      closest = std::min(closest, (points[node] - points[other]).length());
    }
  }
  constexpr float kTooClose = 0.2F;
  if (closest < kTooClose) return inCircle(count);
  for (Point& point : points) {
    point = point * (1 / closest);
  }
  return points;
}

// Each row is sorted, again and again, by where its nodes' neighbours stand, which undoes most crossings.
std::vector<Point> inLayers(const GraphLayout& graph, const Links& links) {
  constexpr int kSweeps = 8;
  std::map<int, std::vector<int>> rows;
  for (int node = 0; node < std::ssize(graph.nodes); ++node) {
    rows[graph.nodes[node].layer].push_back(node);
  }
  std::vector<Point> points(graph.nodes.size());
  // A chain zigzags, so that its arrows past a node or two need not bow.
  if (rows.size() == graph.nodes.size() && rows.size() > 3) {
    int index = 0;
    for (const auto& [layer, row] : rows) {
      points[row.front()] = {index % 2 * 2.F, index * 0.5F};
      ++index;
    }
    return points;
  }
  std::vector<float> pulls(graph.nodes.size());
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    float y = 0;
    for (auto& [layer, row] : rows) {
      for (const int node : row) {
        float sum = points[node].x;
        for (const int other : links[node]) {
          sum += points[other].x;
        }
        pulls[node] = sum / (links[node].size() + 1.F);
      }
      std::ranges::stable_sort(row, {}, [&](int node) { return pulls[node]; });
      for (size_t index = 0; index < row.size(); ++index) {
        points[row[index]] = {index - (row.size() - 1) / 2.F, y};
      }
      ++y;
    }
  }
  return points;
}

// The two closest are 1 apart.
std::vector<Point> whereGiven(const GraphLayout& graph) {
  std::vector<Point> points;
  float closest = std::numeric_limits<float>::max();
  for (const GraphLayout::Node& node : graph.nodes) {
    const Point point{node.column, -node.row};
    for (const Point other : points) {
      if (other != point) closest = std::min(closest, (other - point).length());
    }
    points.push_back(point);
  }
  for (Point& point : points) {
    point = point * (1 / closest);
  }
  return points;
}

// Springs are slow, and every frame asks again.
std::vector<Point> onSpringsOnce(const Links& links, PictureCache* cache) {
  if (cache == nullptr) return onSprings(links);
  if (cache->springs.links != links) cache->springs = {links, onSprings(links)};
  return cache->springs.points;
}

// Where each node goes, from (0, 0) on. Nodes that lie closest are about 1 apart.
std::vector<Point> placeNodes(const GraphLayout& graph, PictureCache* cache) {
  const int count = static_cast<int>(graph.nodes.size());
  std::vector<Point> points = inCircle(count);
  if (graph.placing == GraphLayout::Placing::Layers) points = inLayers(graph, linksOf(graph));
  if (graph.placing == GraphLayout::Placing::Springs && count > 2 && count <= kMostOnSprings) {
    points = onSpringsOnce(linksOf(graph), cache);
  }
  if (graph.placing == GraphLayout::Placing::Given) points = whereGiven(graph);
  if (points.empty()) return points;
  const Point corner{std::ranges::min(points, {}, &Point::x).x, std::ranges::min(points, {}, &Point::y).y};
  for (Point& point : points) {
    point = point - corner;
  }
  return points;
}

constexpr float kTextShare = 0.46F;

// A cell is the height of a node.
class GraphArrangement : public Arrangement {
 public:
  GraphArrangement(GraphLayout graph, const Framing& framing)
      : Arrangement(framing), graph_(std::move(graph)), points_(placeNodes(graph_, framing.cache)) {
    for (int node = 0; node < std::ssize(points_); ++node) {
      stretch_ = std::clamp(widthOf(graph_.nodes[node].label) * kTextShare + 0.3F, stretch_, 3.2F);
      span_ = {std::max(span_.x, points_[node].x), std::max(span_.y, points_[node].y)};
    }
    if (isLayered() && span_.y > span_.x && room().width > 1.15F * room().height) turnSideways();
    fit({.largest = isThumbnail() ? 12.F : 44.F, .tappable = 24, .smallestOpening = 21, .closeUp = 28},
        [this](float size, Point window) { return measure(size, window); });
    for (const GraphLayout::Edge& edge : graph_.edges) {
      if (edge.directed) arrows_.emplace(edge.from, edge.to);
    }
    handles_.reserve(graph_.edges.size());
    for (const GraphLayout::Edge& edge : graph_.edges) {
      handles_.push_back(handleOf(edge));
      routes_.push_back(routeOf(edge));
    }
  }

  [[nodiscard]] Site siteOf(Cell cell) const override {
    if (const GraphLayout::Edge* edge = graph_.edgeAt(cell)) {
      const Point handle = handles_[cell - graph_.placeOfEdge(0)];
      return {Box::around(handle, 14), 7, handle, rimToRim(*edge)};
    }
    const Point centre = centreOf(cell);
    const Box box{centre.x - node_.x / 2, centre.y - node_.y / 2, node_.x, node_.y};
    return {box, node_.y / 2, Point{box.right() - node_.y * 0.08F, box.y + node_.y * 0.08F}};
  }

  [[nodiscard]] std::vector<Cell> placesInView() const override {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < graph_.placeOfEdge(std::ssize(graph_.edges)); ++cell) {
      const GraphLayout::Edge* edge = graph_.edgeAt(cell);
      if (edge != nullptr ? edge->isPlace && isInView(*edge) : isVisible(cell)) cells.push_back(cell);
    }
    return cells;
  }

  void paintGround(Pen& pen, const Scene& scene, std::optional<Cell> /*pointer*/) const override {
    const Palette& palette = pen.palette();
    paintEdges(pen, false);
    for (int node = 0; node < std::ssize(points_); ++node) {
      if (!isVisible(node)) continue;
      const Tone own = graph_.nodes[node].tone;
      const Tone tone = own == Tone::Plain ? layerToneOf(scene, node) : own;
      pen.add(Rectangle{boxOf(node), palette.soft(tone), node_.y / 2,
                        tone == Tone::Plain ? palette.faintInk : palette.strong(tone),
                        node_.y < 16 ? 0.8F : 1.5F});
    }
    // Behind a node, an arrow would read as one that ends there and one that starts there.
    paintEdges(pen, true);
  }

  void paintDetail(Pen& pen, const Scene& scene) const override {
    std::set<Cell> covered;
    for (const Mark& mark : scene.marks) {
      if (isSolid(mark) && mark.figure != Figure::Badge) covered.insert(mark.cell);
    }
    for (int node = 0; node < std::ssize(points_); ++node) {
      if (!isVisible(node) || isThumbnail()) continue;
      const Box box = boxOf(node);
      const std::string& label = graph_.nodes[node].label;
      if (covered.contains(node)) {
        pen.fittedText(Box::around(box.topLeft() + Point{0, 1}, 26), 12, pen.palette().faintInk, label);
      } else {
        pen.fittedText(box.inset(node_.y * 0.1F), node_.y * kTextShare,
                       pen.palette().inkOn(graph_.nodes[node].tone), label);
      }
    }
    for (size_t index = 0; index < graph_.edges.size() && !isThumbnail(); ++index) {
      const GraphLayout::Edge& edge = graph_.edges[index];
      if (!edge.label.empty() && isInView(edge)) pen.badge(handles_[index], 17, edge.tone, edge.label);
    }
  }

 private:
  // Past this, nothing is done to keep each edge clear of all else.
  static constexpr size_t kMostTidied = 400;
  static constexpr size_t kManyEdges = 80;

  struct Route {
    // How far the middle of an arrow is from the straight line.
    float bend = 0;
    bool crossesNode = false;
  };

  [[nodiscard]] bool isLayered() const { return graph_.placing == GraphLayout::Placing::Layers; }

  void turnSideways() {
    for (Point& point : points_) {
      std::swap(point.x, point.y);
    }
    std::swap(span_.x, span_.y);
    sideways_ = true;
  }

  // The nodes keep their least distance, and spread out where there is room.
  Point measure(float size, Point window) {
    node_ = {size * stretch_, size};
    margin_ = node_ * 0.5F + Point{size, size} * (isThumbnail() ? 0.1F : 0.3F);
    if (isLayered()) (sideways_ ? margin_.y : margin_.x) += size * 0.9F;
    const Point roomy{(window.x - 2 * margin_.x) / std::max(span_.x, 0.01F),
                      (window.y - 2 * margin_.y) / std::max(span_.y, 0.01F)};
    if (isLayered()) {
      const Point least = node_ + (sideways_ ? Point{0.75F, 0.3F} : Point{0.3F, 0.75F}) * size;
      // Arrows that skip a layer pass between its nodes.
      const Point most =
          sideways_ ? Point{least.x * 1.8F, least.y * 3.2F} : Point{least.x * 3.2F, least.y * 1.8F};
      step_ = {std::clamp(roomy.x, least.x, most.x), std::clamp(roomy.y, least.y, most.y)};
    } else {
      const float least = node_.x + size * 0.5F;
      step_.x = step_.y = std::clamp(std::min(roomy.x, roomy.y), least, least + size * 3.5F);
    }
    return Point{span_.x * step_.x, span_.y * step_.y} + margin_ * 2;
  }

  [[nodiscard]] Point centreOf(int node) const {
    return content().topLeft() + margin_ + Point{points_[node].x * step_.x, points_[node].y * step_.y};
  }

  // Where a line from the node's middle towards a point leaves it.
  [[nodiscard]] Point rimOf(int node, Point towards) const {
    const Point away = towards - centreOf(node);
    const float radii = Point{away.x / (node_.x / 2 + 1.5F), away.y / (node_.y / 2 + 1.5F)}.length();
    return centreOf(node) + away * (1 / std::max(radii, 1.F));
  }

  [[nodiscard]] Segment rimToRim(const GraphLayout::Edge& edge) const {
    return {rimOf(edge.from, centreOf(edge.to)), rimOf(edge.to, centreOf(edge.from))};
  }

  [[nodiscard]] bool isInView(const GraphLayout::Edge& edge) const {
    return !boxOf(edge.from).joinedWith(boxOf(edge.to)).inset(-node_.y).within(window()).empty();
  }

  // The point of an edge that is furthest from all other edges, or its middle if that is clear.
  [[nodiscard]] Point handleOf(const GraphLayout::Edge& edge) const {
    const Segment line = rimToRim(edge);
    Point best = (line.from + line.to) * 0.5F;
    if ((!edge.isPlace && edge.label.empty()) || graph_.edges.size() > kMostTidied) return best;
    float bestClearance = -1;
    for (const float share : {0.5F, 0.42F, 0.58F, 0.34F, 0.66F, 0.26F, 0.74F}) {
      const Point point = line.from + (line.to - line.from) * share;
      float clearance = 16;
      for (const GraphLayout::Edge& other : graph_.edges) {
        if (&other == &edge) continue;
        clearance = std::min(clearance, distanceTo({centreOf(other.from), centreOf(other.to)}, point));
      }
      if (clearance <= bestClearance + 0.5F) continue;
      bestClearance = clearance;
      best = point;
    }
    return best;
  }

  // The least gap between an arrow and the nodes that it passes, negative if it runs through one.
  [[nodiscard]] float clearanceOf(const GraphLayout::Edge& edge, float bend) const {
    const Point start = centreOf(edge.from);
    const Point along = centreOf(edge.to) - start;
    const float length = std::max(along.length(), 1.F);
    const Point across = along.perpendicular() * (1 / length);
    const float radius = (node_.y + (node_.x - node_.y) * std::abs(across.x)) / 2;
    float least = node_.y;
    for (int node = 0; node < std::ssize(points_); ++node) {
      const Point offset = centreOf(node) - start;
      const float share = offset.dot(along) / (length * length);
      if (node == edge.from || node == edge.to || share <= 0 || share >= 1) continue;
      const float slope = 4 * bend * (1 - 2 * share) / length;
      const float apart = std::abs(offset.dot(across) - 4 * bend * share * (1 - share));
      least = std::min(least, apart / std::sqrt(1 + slope * slope) - radius);
    }
    return least;
  }

  [[nodiscard]] Point pointOn(const GraphLayout::Edge& edge, float bend, float share) const {
    const Point along = centreOf(edge.to) - centreOf(edge.from);
    return centreOf(edge.from) + along * share +
           along.perpendicular() * (4 * bend * share * (1 - share) / std::max(along.length(), 1.F));
  }

  // An arrow bows as little as takes it round the nodes in its way, and away from one that comes back.
  [[nodiscard]] Route routeOf(const GraphLayout::Edge& edge) const {
    constexpr int kTries = 40;
    if (!edge.directed || edge.isPlace || edge.from == edge.to) return {};
    const float first = arrows_.contains({edge.to, edge.from}) ? node_.y * 0.18F : 0;
    if (graph_.edges.size() > kMostTidied) return {first};
    const float longest = (centreOf(edge.to) - centreOf(edge.from)).length() * 0.42F;
    Route best{first};
    float widest = clearanceOf(edge, first);
    for (int tried = 0; tried < kTries && widest < node_.y * 0.14F; ++tried) {
      const int notches = (tried / 2 + 1) * (tried % 2 == 0 ? 1 : -1);
      const float bend = first + node_.y * 0.14F * static_cast<float>(notches);
      if (std::abs(bend) > longest || !content().contains(pointOn(edge, bend, 0.5F))) continue;
      const float clearance = clearanceOf(edge, bend);
      if (clearance <= widest) continue;
      widest = clearance;
      best.bend = bend;
    }
    best.crossesNode = widest < 1;
    return best;
  }

  void paintArrow(Pen& pen, const GraphLayout::Edge& edge, float bend, Colour colour, float width) const {
    const auto at = [&](float share) { return pointOn(edge, bend, share); };
    // Where the curve leaves a node, by halving between its middle and the curve's.
    const auto rim = [&](int node, float inside) {
      const float flat = (node_.x - node_.y) / 2;
      const Segment core{centreOf(node) - Point{flat, 0}, centreOf(node) + Point{flat, 0}};
      float outside = 0.5F;
      for (int halving = 0; halving < 8; ++halving) {
        const float middle = (inside + outside) / 2;
        (distanceTo(core, at(middle)) < node_.y / 2 + 1.5F ? inside : outside) = middle;
      }
      return outside;
    };
    const float from = rim(edge.from, 0);
    const float to = rim(edge.to, 1);
    // A part of a parabola is a parabola, whose bend goes with the square of its length.
    pen.arrow(at(from), at(to), colour, width, bend * (to - from) * (to - from), false);
  }

  void paintEdges(Pen& pen, bool crossingNodes) const {
    for (const bool faint : {true, false}) {
      for (size_t index = 0; index < graph_.edges.size(); ++index) {
        const GraphLayout::Edge& edge = graph_.edges[index];
        if ((edge.tone == Tone::Muted) == faint && routes_[index].crossesNode == crossingNodes &&
            isInView(edge))
          paintEdge(pen, edge, routes_[index].bend);
      }
    }
  }

  void paintEdge(Pen& pen, const GraphLayout::Edge& edge, float bend) const {
    const Palette& palette = pen.palette();
    const bool isFaint = edge.tone == Tone::Muted;
    const bool isPlain = edge.tone == Tone::Plain;
    const Colour colour = isFaint ? palette.gridLine.faded(graph_.edges.size() > kManyEdges ? 0.45F : 0.8F)
                                  : (isPlain ? palette.faintInk : palette.strong(edge.tone));
    const float bold = std::clamp(node_.y * (edge.directed ? 0.07F : 0.11F), 1.5F, 5.F);
    const float width = isFaint ? std::min(1.1F, bold / 2) : (isPlain ? bold * 0.6F : bold);
    if (edge.recency != Recency::Old && bend == 0) {
      const Colour glow = palette.soft(Tone::Notice).faded(edge.recency == Recency::Last ? 1 : 0.45F);
      pen.line(rimToRim(edge).from, rimToRim(edge).to, glow, bold * 3);
    }
    if (edge.from == edge.to) {
      pen.outline(Box::around(boxOf(edge.from).topLeft() + Point{3, 3}, node_.y * 0.6F), colour, width,
                  node_.y * 0.3F);
    } else if (edge.directed) {
      paintArrow(pen, edge, bend, colour, width);
    } else if (edge.tone == Tone::Cross) {
      // The two players' edges differ in black and white as well.
      pen.dashes({rimToRim(edge).from, rimToRim(edge).to}, colour, width);
    } else {
      pen.line(rimToRim(edge).from, rimToRim(edge).to, colour, width);
    }
  }

  GraphLayout graph_;
  std::vector<Point> points_;
  std::vector<Point> handles_;
  std::vector<Route> routes_;
  std::set<std::pair<int, int>> arrows_;
  Point span_;
  // How much wider than tall the nodes are, for their longest label.
  float stretch_ = 1;
  bool sideways_ = false;
  Point node_;
  Point step_;
  Point margin_;
};

}  // namespace

Point onCircle(int index, int count) {
  const float angle = 2 * std::numbers::pi_v<float> * index / count;
  return {std::sin(angle), -std::cos(angle)};
}

float circleRadius(int count, float spacing) {
  return count < 2 ? 0 : spacing / (2 * std::sin(std::numbers::pi_v<float> / count));
}

ArrangementPtr arrangeAs(const GraphLayout& layout, const Framing& framing) {
  return std::make_shared<GraphArrangement>(layout, framing);
}

}  // namespace vidlicka
