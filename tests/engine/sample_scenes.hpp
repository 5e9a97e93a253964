#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "scene/scene.hpp"

// A scene of each layout, with ordinary and extreme contents.
namespace vidlicka::samples {

inline CellLayer everyFourthLoses() {
  return {"", [](Cell cell) { return cell % 4 == 0 ? Tone::Loss : Tone::Win; },
          [](Cell cell) { return std::string(cell % 4 == 0 ? "0" : "1"); }};
}

inline Scene heaps(const std::vector<std::int64_t>& sizes, HeapsLayout layout = {}) {
  for (const std::int64_t size : sizes) {
    layout.heaps.push_back({size});
  }
  return {.layout = std::move(layout)};
}

inline Scene matchesWithTable() {
  Scene scene = heaps({18}, {.largest = 21, .strip = StripLayout{0, 22, 4}});
  std::get<HeapsLayout>(scene.layout).heaps[0].gone = 3;
  scene.layer = everyFourthLoses();
  scene.marks.push_back({18, Figure::Token, Tone::Focus});
  scene.arrows.push_back({18, 16, Tone::Win});
  for (const int amount : {1, 2, 3}) {
    const bool wins = amount == 2;
    scene.marks.push_back({HeapsLayout::taking(0, amount),
                           Figure::Badge,
                           wins ? Tone::Win : Tone::Loss,
                           {},
                           wins ? "+5" : "−5"});
  }
  return scene;
}

inline Scene takeOrSplit() {
  Scene scene = heaps({7, 4}, {.splits = true, .thing = HeapsLayout::Thing::Counter});
  auto& layout = std::get<HeapsLayout>(scene.layout);
  layout.heaps[0].label = Message::literal("žlté");
  layout.heaps[1] = {.size = 4, .label = Message::literal("čierne"), .going = 2, .tone = Tone::Kind1};
  scene.marks = {legalMark(HeapsLayout::gapAfter(0, 2)), legalMark(HeapsLayout::taking(0, 1)),
                 selectedMark(HeapsLayout::gapAfter(0, 4)), legalMark(HeapsLayout::whole(1))};
  return scene;
}

inline Scene track(int count) {
  Scene scene{.layout = StripLayout{0, count}};
  scene.marks = {
      {7, Figure::Token, Tone::Plain}, legalMark(8), legalMark(9), {5, Figure::Wash, Tone::Notice}};
  return scene;
}

inline Scene bars(std::vector<BarLayout::Bar> sizes) {
  Scene scene{.layout = BarLayout{std::move(sizes)}};
  for (const Cell cell : scene.places()) {
    if (BarLayout::spotOf(cell).squares > 0) scene.marks.push_back(legalMark(cell));
  }
  scene.marks.push_back({BarLayout::afterColumn(0, 2), Figure::Frame, Tone::Win});
  return scene;
}

inline Scene cards(int count, bool inRing) {
  CardsLayout layout{.inRing = inRing};
  Scene scene;
  for (int card = 0; card < count; ++card) {
    const bool hasGlyph = inRing ? card % 5 != 3 : card % 4 == 1;
    layout.cards.push_back({hasGlyph || inRing ? "" : std::to_string(card * 7), std::to_string(card + 1)});
    if (hasGlyph) scene.marks.push_back(glyphMark(card, inRing ? "●" : (card % 8 == 1 ? "O" : "X")));
    if (card % 2 == 0) scene.marks.push_back(legalMark(card));
  }
  scene.layout = std::move(layout);
  return scene;
}

inline Scene completeGraph(int count) {
  GraphLayout graph;
  for (int node = 0; node < count; ++node) {
    graph.nodes.push_back({std::to_string(node + 1)});
    for (int other = 0; other < node; ++other) {
      const int kind = (node * 3 + other) % 5;
      graph.edges.push_back(
          {other, node, kind == 0 ? Tone::Nought : (kind == 1 ? Tone::Cross : Tone::Muted), false, true});
    }
  }
  return {.layout = std::move(graph)};
}

inline Scene pursuit() {
  GraphLayout graph{.edges = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {3, 4}, {4, 5}, {5, 3}},
                    .placing = GraphLayout::Placing::Springs};
  for (int node = 1; node <= 6; ++node) {
    graph.nodes.push_back({std::to_string(node)});
  }
  return {.layout = std::move(graph),
          .marks = {{0, Figure::Token, Tone::Nought, {}, "C"},
                    {2, Figure::Token, Tone::Cross, {}, "T"},
                    legalMark(1),
                    legalMark(3)}};
}

inline Scene takeAwayGraph(int size) {
  GraphLayout graph{.placing = GraphLayout::Placing::Layers};
  for (int node = 0; node <= size; ++node) {
    graph.nodes.push_back({.label = std::to_string(node), .layer = size - node});
    for (int taken = 1; taken <= std::min(node, 3); ++taken) {
      graph.edges.push_back({node, node - taken, (node - taken) % 4 == 0 ? Tone::Win : Tone::Muted, true});
    }
  }
  return {.layout = std::move(graph), .layer = everyFourthLoses()};
}

inline Scene tiles() {
  return {.board = Board({5, 6}),
          .tiles = {{{0, 1}, Tone::Nought},
                    {{28, 29}, Tone::Cross},
                    {{8, 14, 15}, Tone::Nought},
                    {{4, 5, 10, 11}},
                    {{18, 24}, Tone::Focus, {}, true}},
          .mirror = MirrorMark::Rows};
}

inline Scene glyphs() {
  Scene scene{Board({3, 4}), Surface::Chequered};
  Cell cell = 0;
  for (const char* text : {"♙", "♟", "♘", "♞", "♕", "■", "●", "O", "Łő♥", "★", "漢😀", "a very long word"}) {
    scene.marks.push_back(glyphMark(cell++, text));
  }
  return scene;
}

inline std::vector<std::pair<std::string, Scene>> all() {
  return {
      {"nim", heaps({1, 3, 5, 7})},
      {"tens", heaps({10, 20, 30})},
      {"matches", matchesWithTable()},
      {"split", takeOrSplit()},
      {"huge", heaps({1'000'000'000'000'000'000, 2009, 0}, {.tail = 5})},
      {"whole", heaps({2, 3, 4, 9, 1, 1, 5}, {.takes = false})},
      {"thousand", heaps(std::vector<std::int64_t>(1000, 3))},
      {"track", track(24)},
      {"long-track", track(2019)},
      {"bar", bars({{7, 8}})},
      {"bars", bars({{3, 4}, {1, 2}, {2, 2}, {2018, 2019}})},
      {"cards", cards(9, false)},
      {"ring", cards(13, true)},
      {"k6", completeGraph(6)},
      {"pursuit", pursuit()},
      {"layers", takeAwayGraph(8)},
      {"tiles", tiles()},
      {"glyphs", glyphs()},
      {"hypercube", Scene{Board({4, 4, 4, 4})}},
      {"five-sides", Scene{Board({2, 2, 2, 2, 3})}},
      {"seven-layers", Scene{Board({7, 3, 3})}},
  };
}

}  // namespace vidlicka::samples
