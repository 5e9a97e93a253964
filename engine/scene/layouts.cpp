// The places of each layout: which there are, and what they are called.
#include "scene/layouts.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <tuple>

#include "core/text.hpp"
#include "scene/scene.hpp"

namespace vidlicka {
namespace {

// A heap or a bar has a block of numbers: one run for each kind of its places.
constexpr int kRun = 64;
constexpr int kBlock = 3 * kRun;
static_assert(HeapsLayout::kMostThings < kRun && BarLayout::kLongestSide < kRun);

template <typename Kind>
Cell numbered(int block, Kind kind, int index) {
  assert(index >= 0 && index < kRun);
  return block * kBlock + static_cast<int>(kind) * kRun + index;
}

template <typename Spot>
Spot spotNumbered(Cell cell) {
  return {static_cast<Spot::Kind>(cell % kBlock / kRun), cell / kBlock, cell % kRun};
}

std::vector<Cell> firstCells(size_t count) {
  std::vector<Cell> cells(count);
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

std::string nameOrNumber(const std::string& name, int index) {
  return name.empty() ? std::to_string(index + 1) : name;
}

Message notAPlace(std::string_view text, const std::string& example) {
  return Message("error.notAPlace").with("value", excerpt(text)).with("example", example);
}

struct GridPlaces {
  const Board& board;
  const GridLayout& grid;

  [[nodiscard]] std::int64_t row(Cell cell) const { return grid.firstRow + board.rowOf(cell); }
  [[nodiscard]] std::int64_t column(Cell cell) const { return grid.firstColumn + board.columnOf(cell); }

  [[nodiscard]] int count() const {
    return board.cellCount() + (grid.hasSides ? GridLayout::sideCount(board) : 0);
  }
  [[nodiscard]] std::vector<Cell> all() const { return firstCells(count()); }
  [[nodiscard]] bool has(Cell cell) const { return cell < count(); }

  [[nodiscard]] std::string nameOf(GridLayout::Square square, const char* separator) const {
    return std::to_string(grid.firstRow + square.row) + separator +
           std::to_string(grid.firstColumn + square.column);
  }

  [[nodiscard]] std::string name(Cell cell) const {
    if (grid.hasSides && cell >= board.cellCount()) {
      const auto [one, other] = GridLayout::squaresBeside(board, cell);
      return nameOf(one, ".") + "-" + nameOf(other, ".");
    }
    if (board.dimensions() > 2) return board.nameOf(cell);
    return std::to_string(row(cell)) + "." + std::to_string(column(cell));
  }

  [[nodiscard]] Result<Cell> parse(std::string_view name) const {
    if (grid == GridLayout{}) return board.parseCell(name);
    const std::vector<std::string_view> parts = split(name, '.');
    const auto indexOf = [](std::string_view text, std::int64_t first, int count) -> std::optional<int> {
      for (int index = 0; index < count; ++index) {
        if (std::to_string(first + index) == text) return index;
      }
      return std::nullopt;
    };
    if (parts.size() != 2) return failure(notAPlace(name, this->name(0)));
    const std::optional<int> foundRow = indexOf(parts[0], grid.firstRow, board.rows());
    const std::optional<int> foundColumn = indexOf(parts[1], grid.firstColumn, board.columns());
    if (!foundRow || !foundColumn) return failure(notAPlace(name, this->name(0)));
    return board.cellAt(*foundRow, *foundColumn);
  }

  [[nodiscard]] Message words(Cell cell) const {
    if (grid.hasSides && cell >= board.cellCount()) {
      const auto [one, other] = GridLayout::squaresBeside(board, cell);
      return Message("spot.side").with("one", nameOf(one, ", ")).with("other", nameOf(other, ", "));
    }
    const Coordinates coordinates = board.coordinatesOf(cell);
    std::vector<std::string> layer;
    for (size_t axis = 0; axis + 2 < coordinates.size(); ++axis) {
      layer.push_back(std::to_string(coordinates[axis] + 1));
    }
    std::vector<Message> parts;
    if (!layer.empty()) parts.push_back(Message("board.layer").with("name", join(layer, ", ")));
    parts.push_back(Message("cell.place").with("row", row(cell)).with("column", column(cell)));
    return Message::list(parts);
  }
};

struct StripPlaces {
  const StripLayout& strip;

  [[nodiscard]] std::vector<Cell> all() const { return firstCells(strip.count); }
  [[nodiscard]] bool has(Cell cell) const { return cell < strip.count; }
  [[nodiscard]] std::string name(Cell cell) const { return std::to_string(strip.first + cell); }
  [[nodiscard]] Message words(Cell cell) const { return Message("spot.square").with("name", name(cell)); }
};

struct HeapPlaces {
  using Kind = HeapsLayout::Spot::Kind;

  const HeapsLayout& layout;

  [[nodiscard]] std::vector<Cell> all() const {
    std::vector<Cell> cells = firstCells(layout.strip ? layout.strip->count : 0);
    for (Cell cell = HeapsLayout::whole(0); cell < HeapsLayout::whole(std::ssize(layout.heaps)); ++cell) {
      if (has(cell)) cells.push_back(cell);
    }
    return cells;
  }

  [[nodiscard]] bool has(Cell cell) const {
    const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(cell);
    if (!spot) return layout.strip && cell < layout.strip->count;
    if (spot->heap >= std::ssize(layout.heaps)) return false;
    if (spot->kind == Kind::Thing) return layout.placeToTake(spot->heap, spot->amount) == cell;
    if (spot->kind == Kind::Gap) return layout.placeToSplit(spot->heap, spot->amount) == cell;
    return spot->amount == 0;
  }

  [[nodiscard]] std::string name(Cell cell) const {
    const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(cell);
    if (!spot) return "=" + StripPlaces{*layout.strip}.name(cell);
    std::string heap = std::to_string(spot->heap + 1);
    if (spot->kind == Kind::Whole) return heap;
    return heap + (spot->kind == Kind::Gap && layout.takes ? "/" : ".") + std::to_string(spot->amount);
  }

  [[nodiscard]] Message words(Cell cell) const {
    const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(cell);
    const bool ofMatches = layout.thing == HeapsLayout::Thing::Match;
    if (!spot)
      return Message(ofMatches ? "spot.matches" : "spot.heapOf").with("n", layout.strip->first + cell);
    const HeapsLayout::Heap& heap = layout.heaps[spot->heap];
    const Message name = heap.label.empty() ? Message::literal(std::to_string(spot->heap + 1)) : heap.label;
    const Message label = Message::list({name, paintName(heap.tone)});
    if (spot->kind == Kind::Whole && layout.onStairs)
      return Message("spot.stair").with("name", spot->heap + 1).with("n", heap.size);
    if (spot->kind == Kind::Whole) return Message("spot.heap").with("name", label).with("n", heap.size);
    return Message(spot->kind == Kind::Thing ? "spot.thing" : "spot.gap")
        .with("name", label)
        .with("n", spot->amount)
        .with("rest", heap.size - spot->amount);
  }
};

struct BarPlaces {
  using Kind = BarLayout::Spot::Kind;

  const BarLayout& layout;

  [[nodiscard]] std::vector<Cell> all() const {
    std::vector<Cell> cells = firstCells(BarLayout::whole(std::ssize(layout.bars)));
    std::erase_if(cells, [this](Cell cell) { return !has(cell); });
    return cells;
  }

  [[nodiscard]] bool has(Cell cell) const {
    const auto [kind, bar, squares] = BarLayout::spotOf(cell);
    if (bar >= std::ssize(layout.bars)) return false;
    if (kind == Kind::Whole) return squares == 0;
    const std::int64_t side = kind == Kind::AboveRow ? layout.bars[bar].rows : layout.bars[bar].columns;
    return layout.hasLines(bar) && squares >= 1 && squares < side;
  }

  [[nodiscard]] static std::string name(Cell cell) {
    const auto [kind, bar, squares] = BarLayout::spotOf(cell);
    if (kind == Kind::Whole) return std::to_string(bar + 1);
    return std::to_string(bar + 1) + (kind == Kind::AboveRow ? ".r" : ".c") + std::to_string(squares);
  }

  [[nodiscard]] Message words(Cell cell) const {
    const auto [kind, bar, squares] = BarLayout::spotOf(cell);
    Message whole = Message("spot.bar")
                        .with("name", bar + 1)
                        .with("rows", layout.bars[bar].rows)
                        .with("columns", layout.bars[bar].columns);
    if (kind == Kind::Whole) return whole;
    return Message::list(
        {whole, Message(kind == Kind::AboveRow ? "spot.aboveRow" : "spot.afterColumn").with("n", squares)});
  }
};

struct CardPlaces {
  const CardsLayout& layout;

  [[nodiscard]] std::vector<Cell> all() const { return firstCells(layout.cards.size()); }
  [[nodiscard]] bool has(Cell cell) const { return cell < std::ssize(layout.cards); }
  [[nodiscard]] std::string name(Cell cell) const { return nameOrNumber(layout.cards[cell].name, cell); }

  [[nodiscard]] Message words(Cell cell) const {
    const CardsLayout::Card& card = layout.cards[cell];
    const std::string label = card.label.empty() ? name(cell) : card.label;
    const bool isCard = !layout.inRing && !layout.inRow && layout.expression.empty();
    const Message place = Message(isCard ? "spot.card" : "spot.inRing").with("name", label);
    if (card.isBlank) return Message::list({place, "cell.empty"});
    return Message::list({place, card.text == label ? Message() : Message::literal(card.text)});
  }
};

struct GraphPlaces {
  const GraphLayout& graph;

  [[nodiscard]] std::vector<Cell> all() const {
    std::vector<Cell> cells = firstCells(graph.nodes.size() + graph.edges.size());
    std::erase_if(cells, [this](Cell cell) { return !has(cell); });
    return cells;
  }

  [[nodiscard]] bool has(Cell cell) const {
    const GraphLayout::Edge* edge = graph.edgeAt(cell);
    return edge != nullptr ? edge->isPlace : cell < std::ssize(graph.nodes);
  }

  [[nodiscard]] std::string nodeName(int node) const { return nameOrNumber(graph.nodes[node].name, node); }

  [[nodiscard]] std::string nodeLabel(int node) const {
    return graph.nodes[node].label.empty() ? nodeName(node) : graph.nodes[node].label;
  }

  [[nodiscard]] std::string name(Cell cell) const {
    const GraphLayout::Edge* edge = graph.edgeAt(cell);
    return edge != nullptr ? nodeName(edge->from) + "." + nodeName(edge->to) : nodeName(cell);
  }

  [[nodiscard]] Message words(Cell cell) const {
    if (const GraphLayout::Edge* edge = graph.edgeAt(cell)) {
      return Message(edge->directed ? "spot.arrow" : "spot.edge")
          .with("from", nodeLabel(edge->from))
          .with("to", nodeLabel(edge->to));
    }
    const Message& own = graph.nodes[cell].words;
    return own.empty() ? Message("spot.node").with("name", nodeLabel(cell)) : own;
  }
};

template <typename Ask>
auto askPlaces(const Scene& scene, const Ask& ask) {
  if (const auto* heaps = std::get_if<HeapsLayout>(&scene.layout)) return ask(HeapPlaces{*heaps});
  if (const auto* strip = std::get_if<StripLayout>(&scene.layout)) return ask(StripPlaces{*strip});
  if (const auto* bars = std::get_if<BarLayout>(&scene.layout)) return ask(BarPlaces{*bars});
  if (const auto* cards = std::get_if<CardsLayout>(&scene.layout)) return ask(CardPlaces{*cards});
  if (const auto* graph = std::get_if<GraphLayout>(&scene.layout)) return ask(GraphPlaces{*graph});
  return ask(GridPlaces{scene.board, std::get<GridLayout>(scene.layout)});
}

// "(5, 5)" is "5.5".
std::string nameOfLabel(std::string_view label) {
  std::string name = replaceAll(label, "\u00A0", " ");
  std::ranges::replace_if(name, [](char sign) { return std::string_view("()[],;").contains(sign); }, ' ');
  std::vector<std::string> parts;
  for (const std::string_view part : split(name, ' ')) {
    if (!part.empty()) parts.emplace_back(part);
  }
  return join(parts, ".");
}

}  // namespace

int GridLayout::sideCount(const Board& board) {
  return 2 * board.cellCount() + board.rows() + board.columns();
}

// The level sides come first, and then the upright ones, each row by row.
std::optional<Cell> GridLayout::sideBetween(const Board& board, Square one, Square other) {
  if (std::tie(other.row, other.column) < std::tie(one.row, one.column)) std::swap(one, other);
  const auto [row, column] = other;
  if (row < 0 || column < 0) return std::nullopt;
  if (one.row + 1 == row && one.column == column && row <= board.rows() && column < board.columns())
    return board.cellCount() + row * board.columns() + column;
  if (one.row == row && one.column + 1 == column && row < board.rows() && column <= board.columns())
    return 2 * board.cellCount() + board.columns() + row * (board.columns() + 1) + column;
  return std::nullopt;
}

std::pair<GridLayout::Square, GridLayout::Square> GridLayout::squaresBeside(const Board& board, Cell side) {
  const int level = side - board.cellCount();
  const int upright = level - board.cellCount() - board.columns();
  if (upright < 0) {
    const Square above{level / board.columns(), level % board.columns()};
    return {{above.row - 1, above.column}, above};
  }
  const Square right{upright / (board.columns() + 1), upright % (board.columns() + 1)};
  return {{right.row, right.column - 1}, right};
}

Cell HeapsLayout::whole(int heap) {
  return StripLayout::kMostSquares + numbered(heap, Spot::Kind::Whole, 0);
}

Cell HeapsLayout::taking(int heap, int amount) {
  return StripLayout::kMostSquares + numbered(heap, Spot::Kind::Thing, amount);
}

Cell HeapsLayout::gapAfter(int heap, int things) {
  return StripLayout::kMostSquares + numbered(heap, Spot::Kind::Gap, things);
}

std::optional<HeapsLayout::Spot> HeapsLayout::spotOf(Cell cell) {
  if (cell < StripLayout::kMostSquares) return std::nullopt;
  return spotNumbered<Spot>(cell - StripLayout::kMostSquares);
}

int HeapsLayout::thingsDrawn(int heap) const {
  const std::int64_t size = heaps[heap].size;
  if (size > kMostThings) return std::clamp(tail, 0, kLongestTail);
  return static_cast<int>(std::max<std::int64_t>(size, 0));
}

Cell HeapsLayout::placeToTake(int heap, std::int64_t amount) const {
  const bool isPlace = takes && amount >= 1 && amount <= thingsDrawn(heap);
  return isPlace ? taking(heap, static_cast<int>(amount)) : whole(heap);
}

Cell HeapsLayout::placeToSplit(int heap, std::int64_t things) const {
  const bool isPlace = splits && heaps[heap].size <= kMostThings && things >= 1 && things < heaps[heap].size;
  return isPlace ? gapAfter(heap, static_cast<int>(things)) : whole(heap);
}

Cell BarLayout::whole(int bar) {
  return numbered(bar, Spot::Kind::Whole, 0);
}

Cell BarLayout::aboveRow(int bar, int rows) {
  return numbered(bar, Spot::Kind::AboveRow, rows);
}

Cell BarLayout::afterColumn(int bar, int columns) {
  return numbered(bar, Spot::Kind::AfterColumn, columns);
}

BarLayout::Spot BarLayout::spotOf(Cell cell) {
  return spotNumbered<Spot>(cell);
}

bool BarLayout::hasLines(int bar) const {
  const auto [shorter, longer] = std::minmax(bars[bar].rows, bars[bar].columns);
  return shorter >= 1 && longer <= kLongestSide;
}

const GraphLayout::Edge* GraphLayout::edgeAt(Cell cell) const {
  const int edge = cell - placeOfEdge(0);
  return edge >= 0 && edge < std::ssize(edges) ? &edges[edge] : nullptr;
}

bool Scene::isOnlyReadouts() const {
  const auto* cards = std::get_if<CardsLayout>(&layout);
  return !readouts.empty() && cards != nullptr && cards->cards.empty() && cards->gaps.empty() &&
         cards->expression.empty();
}

std::vector<Cell> Scene::places() const {
  return askPlaces(*this, [](const auto& places) { return places.all(); });
}

bool Scene::hasPlace(Cell cell) const {
  return cell >= 0 && askPlaces(*this, [cell](const auto& places) { return places.has(cell); });
}

std::string Scene::nameOf(Cell cell) const {
  if (std::string own = naming ? naming(cell) : ""; !own.empty()) return own;
  return askPlaces(*this, [cell](const auto& places) { return places.name(cell); });
}

std::string Scene::labelOf(Cell cell) const {
  if (const auto* grid = std::get_if<GridLayout>(&layout);
      grid != nullptr && !(grid->hasSides && cell >= board.cellCount())) {
    return "(" + replaceAll(GridPlaces{board, *grid}.name(cell), ".", ",\u00A0") + ")";
  }
  const auto* heaps = std::get_if<HeapsLayout>(&layout);
  if (heaps != nullptr && !HeapsLayout::spotOf(cell)) return StripPlaces{*heaps->strip}.name(cell);
  return nameOf(cell);
}

Message Scene::wordsOf(Cell cell) const {
  return askPlaces(*this, [cell](const auto& places) { return places.words(cell); });
}

Result<Cell> Scene::parsePlace(std::string_view text) const {
  text = trim(text);
  if (const auto* grid = std::get_if<GridLayout>(&layout); grid != nullptr && !naming && !grid->hasSides) {
    return GridPlaces{board, *grid}.parse(nameOfLabel(text));
  }
  const std::vector<Cell> cells = places();
  auto found = std::ranges::find_if(cells, [&](Cell cell) { return nameOf(cell) == text; });
  if (found == cells.end())
    found = std::ranges::find_if(cells, [&](Cell cell) { return labelOf(cell) == text; });
  if (found != cells.end()) return *found;
  return failure(notAPlace(text, cells.empty() ? "1" : nameOf(cells.back())));
}

bool Scene::layerCovers(Cell cell) const {
  if (!layer || std::holds_alternative<BarLayout>(layout)) return false;
  if (isGrid()) return cell < board.cellCount();
  if (const auto* graph = std::get_if<GraphLayout>(&layout)) return graph->edgeAt(cell) == nullptr;
  return !std::holds_alternative<HeapsLayout>(layout) || !HeapsLayout::spotOf(cell);
}

}  // namespace vidlicka
