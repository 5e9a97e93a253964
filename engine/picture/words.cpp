#include "picture/words.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "core/language.hpp"
#include "core/text.hpp"
#include "picture/painters.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

constexpr int kWidest = 40;

std::string padded(const std::string& text, size_t width) {
  return std::string(width - std::min(width, decodeUtf8(text).size()), ' ') + text;
}

// What stands on each place that is not empty.
std::map<Cell, std::string> signsOf(const Scene& scene) {
  std::map<Cell, std::string> signs;
  for (const Cell cell : scene.blocked) {
    signs[cell] = "#";
  }
  constexpr int kLetters = 26;
  int tiles = 0;
  for (const TileMark& tile : scene.tiles) {
    if (tile.ghost) continue;
    for (const Cell cell : tile.cells) {
      signs[cell] = std::string(1, static_cast<char>('a' + tiles % kLetters));
    }
    ++tiles;
  }
  for (const Mark& mark : scene.marks) {
    if (mark.ghost) continue;
    switch (mark.figure) {
      case Figure::Nought: signs[mark.cell] = "O"; break;
      case Figure::Cross: signs[mark.cell] = "X"; break;
      case Figure::Disc: signs[mark.cell] = "●"; break;
      case Figure::Square: signs[mark.cell] = "■"; break;
      case Figure::Token: signs[mark.cell] += mark.text.empty() ? "●" : mark.text; break;
      case Figure::Label:
      case Figure::Piece: signs[mark.cell] = mark.count > 1 ? std::to_string(mark.count) : mark.text; break;
      default: break;
    }
  }
  return signs;
}

std::string inText(const GridLayout& grid, const Scene& scene) {
  const Board& board = scene.board;
  std::string text;
  if (board.rows() > kWidest || board.columns() > kWidest) return text;

  std::map<Cell, std::string> signs = signsOf(scene);
  const size_t width = std::to_string(std::max(board.columns(), board.rows())).size() + 1;
  const int across = board.dimensions() > 2 ? board.sides()[board.dimensions() - 3] : 1;
  const auto addLine = [&](int firstLayer, const std::string& label, const auto& textAt) {
    text += padded(label, width) + " ";
    for (int layer = firstLayer; layer < firstLayer + across; ++layer) {
      for (int column = 0; column < board.columns(); ++column) {
        text += padded(textAt(layer, column), width);
      }
      if (layer + 1 < firstLayer + across) text += "   ";
    }
    text += "\n";
  };
  for (int firstLayer = board.layers() - across; firstLayer >= 0; firstLayer -= across) {
    for (int row = board.rows() - 1; row >= 0; --row) {
      addLine(firstLayer, std::to_string(grid.firstRow + row), [&](int layer, int column) {
        return signs.try_emplace(board.cellAt(row, column, layer), ".").first->second;
      });
    }
    if (firstLayer > 0) text += "\n";
  }
  addLine(0, "", [&](int /*layer*/, int column) { return std::to_string(grid.firstColumn + column); });
  for (const Mark& mark : scene.marks) {
    if (mark.figure == Figure::Wall && !mark.ghost) text += "| " + scene.nameOf(mark.cell) + "\n";
  }
  return text;
}

std::string inText(const HeapsLayout& layout, const Scene& /*scene*/) {
  std::string text;
  for (const HeapsLayout::Heap& heap : layout.heaps) {
    text += padded(std::to_string(heap.size), 4) + "  ";
    text +=
        std::string(std::clamp<std::int64_t>(heap.size, 0, kWidest), '|') + (heap.size > kWidest ? "…" : "");
    text += heap.label.empty() ? "\n" : "  " + say(heap.label, english()) + "\n";
  }
  return text;
}

std::string inText(const BarLayout& layout, const Scene& /*scene*/) {
  std::string text;
  for (int index = 0; index < std::ssize(layout.bars); ++index) {
    const BarLayout::Bar& bar = layout.bars[index];
    text += std::to_string(bar.rows) + "×" + std::to_string(bar.columns) + "\n";
    for (int row = 0; layout.hasLines(index) && row < bar.rows; ++row) {
      text += std::string(bar.columns, '#') + "\n";
    }
  }
  return text;
}

// "1 2 3:● 4"
std::string rowInText(const Scene& scene, int count, const std::function<std::string(Cell)>& textOf) {
  constexpr int kLongestRow = 200;
  if (count > kLongestRow) return "";
  const std::map<Cell, std::string> signs = signsOf(scene);
  std::vector<std::string> parts;
  for (Cell cell = 0; cell < count; ++cell) {
    parts.push_back(textOf(cell).empty() ? scene.nameOf(cell) : textOf(cell));
    if (signs.contains(cell)) parts.back() += ":" + signs.at(cell);
  }
  return join(parts, "  ") + "\n";
}

std::string inText(const StripLayout& layout, const Scene& scene) {
  return rowInText(scene, layout.count, [&](Cell cell) { return std::to_string(layout.first + cell); });
}

std::string inText(const std::vector<CardsLayout::Glyph>& glyphs, const CardsLayout& layout) {
  std::string text;
  for (const CardsLayout::Glyph& glyph : glyphs) {
    const std::string& own = glyph.card ? layout.cards[*glyph.card].text : glyph.text;
    text += own.empty() ? "□" : own;
  }
  return text;
}

// "(3 + □)/□ = 1"
std::string expressionInText(const CardsLayout& layout) {
  const auto grouped = [&](const std::vector<CardsLayout::Glyph>& glyphs) {
    const std::string text = inText(glyphs, layout);
    return text.contains(' ') ? "(" + text + ")" : text;
  };
  std::vector<std::string> terms;
  terms.reserve(layout.expression.size());
  for (const auto& [over, under] : layout.expression) {
    terms.push_back(under.empty() ? inText(over, layout) : grouped(over) + "/" + grouped(under));
  }
  return join(terms, " ");
}

std::string inText(const CardsLayout& layout, const Scene& scene) {
  if (scene.isOnlyReadouts()) return "";
  if (!layout.expression.empty()) return expressionInText(layout) + "\n";
  return rowInText(scene, std::ssize(layout.cards), [&](Cell cell) { return layout.cards[cell].text; });
}

std::string inText(const GraphLayout& graph, const Scene& scene) {
  if (graph.nodes.size() > kWidest) return "";
  const auto labelOf = [&](Cell node) {
    return graph.nodes[node].label.empty() ? scene.nameOf(node) : graph.nodes[node].label;
  };
  std::vector<std::string> edges;
  for (const GraphLayout::Edge& edge : graph.edges) {
    if (edge.tone == Tone::Muted) continue;
    edges.push_back(labelOf(edge.from) + (edge.directed ? "→" : "–") + labelOf(edge.to));
    if (edge.tone == Tone::Nought || edge.tone == Tone::Cross)
      edges.back() += edge.tone == Tone::Nought ? ":O" : ":X";
  }
  return rowInText(scene, std::ssize(graph.nodes), labelOf) + (edges.empty() ? "" : join(edges, "  ") + "\n");
}

Message wordsOf(const Readout& readout) {
  std::vector<Message> parts{readout.value.empty() ? Message("cell.empty") : Message::literal(readout.value)};
  if (!readout.earlier.empty())
    parts.push_back(Message("readout.earlier").with("values", join(readout.earlier, ", ")));
  if (!readout.goal.empty()) parts.push_back(Message("readout.goal").with("goal", readout.goal));
  return Message("summary.entry")
      .with("name", readout.label.empty() ? "readout.number" : readout.label)
      .with("content", Message::list(parts));
}

}  // namespace

SceneWords::SceneWords(const Scene& scene) : scene_(scene) {
  // What stands on a cell is said first.
  for (const bool solid : {true, false}) {
    for (const Mark& mark : scene.marks) {
      if (isSolid(mark) == solid) note(mark.cell, mark.words);
    }
  }
  for (const TileMark& tile : scene.tiles) {
    for (const Cell cell : tile.cells) {
      note(cell, tile.words);
    }
  }
  for (const Arrow& arrow : scene.arrows) {
    note(arrow.to, arrow.words);
  }
  for (const Stroke& stroke : scene.strokes) {
    for (const Cell cell : stroke.cells) {
      note(cell, stroke.words);
    }
  }
  const auto* graph = std::get_if<GraphLayout>(&scene.layout);
  if (graph == nullptr) return;
  for (const GraphLayout::Edge& edge : graph->edges) {
    note(edge.from, edge.words);
    if (edge.to != edge.from) note(edge.to, edge.words);
  }
}

void SceneWords::note(Cell cell, const Message& words) {
  if (words.empty() || !scene_.hasPlace(cell)) return;
  std::vector<Message>& notes = notes_[cell];
  if (words.key().empty() || !std::ranges::contains(notes, words.key(), &Message::key))
    notes.push_back(words);
}

Message SceneWords::contentOf(Cell cell) const {
  std::vector<Message> parts;
  if (const auto notes = notes_.find(cell); notes != notes_.end()) parts = notes->second;
  if (std::ranges::binary_search(scene_.blocked, cell)) {
    parts.emplace_back("cell.blocked");
  } else if (scene_.layerCovers(cell) && scene_.layer->words) {
    parts.push_back(scene_.layer->words(cell));
  }
  const Message content = Message::list(parts);
  return content.empty() && scene_.isGrid() ? "cell.empty" : content;
}

Message SceneWords::about(Cell cell) const {
  const Message content = contentOf(cell);
  if (content.empty()) return scene_.wordsOf(cell);
  return Message("cell.words").with("name", scene_.wordsOf(cell)).with("content", content);
}

Message SceneWords::summary() const {
  constexpr size_t kMostCells = 40;
  std::vector<Message> sentences{Message("summary.board").with("board", titleOf(scene_))};
  if (scene_.isOnlyReadouts()) sentences.clear();
  for (const Readout& readout : scene_.readouts) {
    sentences.push_back(wordsOf(readout));
  }
  for (const auto& [cell, notes] : notes_) {
    if (sentences.size() > kMostCells) {
      sentences.push_back(Message::literal("…"));
      break;
    }
    sentences.push_back(
        Message("summary.entry").with("name", scene_.wordsOf(cell)).with("content", Message::list(notes)));
  }
  for (const LegendEntry& entry : scene_.legend) {
    // A bare colour means nothing in words, and the places that have it say so themselves.
    if (entry.swatch.text.empty()) continue;
    sentences.push_back(
        Message("summary.entry").with("name", entry.swatch.text).with("content", entry.meaning));
  }
  for (const Note& note : scene_.notes) {
    sentences.push_back(note.words);
  }
  return Message::sentences(sentences);
}

Message titleOf(const Scene& scene) {
  constexpr int kMostListed = 12;
  std::vector<Message> sizes;
  const auto listed = [&](const char* key) {
    if (sizes.size() > kMostListed) {
      sizes.resize(kMostListed);
      sizes.push_back(Message::literal("…"));
    }
    return Message(key).with("sizes", sizes.empty() ? Message::literal("0") : Message::list(sizes));
  };
  if (const auto* heaps = std::get_if<HeapsLayout>(&scene.layout)) {
    for (const HeapsLayout::Heap& heap : heaps->heaps) {
      sizes.push_back(Message::literal(std::to_string(heap.size)));
    }
    return listed(heaps->onStairs ? "layout.stairs" : "layout.heaps");
  }
  if (const auto* bars = std::get_if<BarLayout>(&scene.layout)) {
    for (const BarLayout::Bar& bar : bars->bars) {
      sizes.push_back(Message::literal(std::to_string(bar.rows) + "×" + std::to_string(bar.columns)));
    }
    return listed("layout.bars");
  }
  if (const auto* strip = std::get_if<StripLayout>(&scene.layout)) {
    return Message("layout.strip")
        .with("first", strip->first)
        .with("last", strip->first + (strip->count - 1));
  }
  if (const auto* cards = std::get_if<CardsLayout>(&scene.layout)) {
    if (scene.isOnlyReadouts()) return "readout.number";
    if (!cards->expression.empty())
      return Message("layout.expression").with("text", expressionInText(*cards));
    if (cards->inRow) return Message("layout.row").with("n", std::ssize(cards->cards));
    return Message(cards->inRing ? "layout.ring" : "layout.cards").with("n", std::ssize(cards->cards));
  }
  if (const auto* graph = std::get_if<GraphLayout>(&scene.layout)) {
    return Message("layout.graph").with("n", std::ssize(graph->nodes));
  }
  return Message("layout.grid").with("board", scene.board.label());
}

std::string drawInText(const Scene& scene) {
  std::string text;
  for (const Readout& readout : scene.readouts) {
    text += (text.empty() ? "" : " : ") + (readout.value.empty() ? "□" : readout.value);
  }
  if (!text.empty()) text += "\n";
  return text + std::visit([&](const auto& layout) { return inText(layout, scene); }, scene.layout);
}

}  // namespace vidlicka
