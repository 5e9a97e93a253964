#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "picture/picture.hpp"
#include "picture/typeface.hpp"
#include "picture/words.hpp"
#include "sample_scenes.hpp"

using namespace vidlicka;

namespace {

// The board's room on a phone held both ways, and on a laptop.
constexpr std::array<Box, 3> kRooms{{{0, 0, 336, 330}, {0, 0, 330, 250}, {0, 0, 820, 620}}};
constexpr size_t kFewPlaces = 300;

}  // namespace

TEST_CASE("every place has a name of its own, which reads back, and words in every language") {
  for (const auto& [name, scene] : samples::all()) {
    INFO(name);
    const std::vector<Cell> places = scene.places();
    std::set<std::string> names;
    for (const Cell cell : places) {
      names.insert(scene.nameOf(cell));
    }
    CHECK(names.size() == places.size());
    for (const Cell cell : {places.front(), places[places.size() / 2], places.back()}) {
      CHECK(scene.parsePlace(scene.nameOf(cell)) == cell);
      CHECK(scene.parsePlace(scene.labelOf(cell)) == cell);
      for (const Language& language : languages()) {
        CHECK_FALSE(say(SceneWords(scene).about(cell), language).empty());
        CHECK_FALSE(say(SceneWords(scene).summary(), language).empty());
      }
    }
    CHECK_FALSE(scene.hasPlace(places.back() + 1));
    CHECK_FALSE(scene.parsePlace("0.0.0.x"));
  }
}

TEST_CASE("places are named as the moves write them") {
  CHECK(samples::heaps({1, 5}).nameOf(HeapsLayout::taking(1, 3)) == "2.3");
  CHECK(samples::heaps({9}, {.takes = false, .splits = true}).nameOf(HeapsLayout::gapAfter(0, 4)) == "1.4");
  const Scene table{.board = Board({3, 3}), .layout = GridLayout{0, -1}};
  CHECK(table.nameOf(0) == "0.-1");
  CHECK(table.parsePlace("(2, 1)") == 8);
}

TEST_CASE("a picture fits its room, and a tap in the middle of a place goes to that place") {
  for (const auto& [name, scene] : samples::all()) {
    for (const Box& room : kRooms) {
      INFO(name, " ", room.width, "x", room.height);
      const Picture picture = drawStage({scene}, {.width = room.width, .height = room.height});
      const Arrangement& board = *picture.board;
      CHECK(picture.drawing.height <= room.height);
      CHECK(board.bounds().x >= 0);
      CHECK(board.bounds().right() <= room.width);
      const std::vector<Cell> places = board.placesInView();
      CHECK_FALSE(places.empty());
      for (size_t index = 0; index < places.size(); index += 1 + places.size() / 60) {
        const Box box = board.boxOf(places[index]).within(board.window());
        if (!box.empty()) CHECK(board.cellAt(box.centre()) == places[index]);
      }
    }
  }
}

TEST_CASE("the keyboard reaches every place of every layout") {
  for (const auto& [name, scene] : samples::all()) {
    const std::vector<Cell> places = scene.places();
    if (places.size() > kFewPlaces) continue;
    for (const Box& room : {kRooms.front(), kRooms.back()}) {
      INFO(name, " ", room.width);
      const ArrangementPtr board = arrange(scene, {room});
      std::vector<Cell> reached{places.back()};
      for (size_t next = 0; next < reached.size(); ++next) {
        for (const auto& [x, y] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
          const Cell cell = board->neighbour(scene, reached[next], x, y);
          if (!std::ranges::contains(reached, cell)) reached.push_back(cell);
        }
      }
      CHECK(reached.size() == places.size());
    }
  }
}

TEST_CASE("heaps of 10, 20 and 30 show all their matches on a phone, and a large heap is a number") {
  const ArrangementPtr tens = arrange(samples::heaps({10, 20, 30}), {kRooms.front()});
  CHECK_FALSE(tens->zoomedIn());
  CHECK(tens->placesInView().size() == 3 + 60);
  CHECK(tens->cellSize() >= 22);
  CHECK(samples::heaps({2009}).places() == std::vector{HeapsLayout::whole(0)});
}

TEST_CASE("a mark stands on the very match to tap") {
  const ArrangementPtr board = arrange(samples::heaps({21}), {kRooms.front()});
  for (int amount = 1; amount <= 21; ++amount) {
    CHECK(board->cellAt(*board->siteOf(HeapsLayout::taking(0, amount)).pin) ==
          HeapsLayout::taking(0, amount));
  }
}

TEST_CASE("a strip's period shows as columns at any width") {
  for (const int period : {3, 7, 11}) {
    for (const Box& room : kRooms) {
      const ArrangementPtr board = arrange({.layout = StripLayout{0, 100, period}}, {room});
      for (Cell cell = 0; cell < 100; ++cell) {
        if (board->boxOf(cell).x == board->boxOf(0).x) CHECK(cell % period == 0);
      }
    }
  }
}

TEST_CASE("a tap beside the board or on a line goes to the nearest place") {
  const ArrangementPtr grid = arrange({Board({3, 3})}, {kRooms.front()});
  CHECK(grid->cellAt(grid->boxOf(0).topLeft() + Point{-8, 20}) == 0);
  CHECK_FALSE(grid->cellAt(grid->boxOf(0).topLeft() + Point{-60, 20}));

  const ArrangementPtr bar = arrange(samples::bars({{7, 8}}), {kRooms.front()});
  const Segment line = *bar->siteOf(BarLayout::aboveRow(0, 3)).line;
  CHECK(bar->cellAt(line.to + Point{-bar->cellSize() * 1.5F, 4}) == BarLayout::aboveRow(0, 3));
}

TEST_CASE("an author's text is drawn, and a character that no font has shows as a box") {
  CHECK(runsOf("Łódź őű ß ș ≤") == std::vector<std::string>{"Łódź őű ß ș ≤"});
  for (const char32_t character : decodeUtf8("♔♕♖♗♘♙♚♛♜♝♞♟♥★")) {
    CHECK(Typeface::forPieces().has(character));
  }
  CHECK(Typeface::forWords().has(U'□'));
  CHECK(runsOf("a♙漢\x80\xff") == std::vector<std::string>{"a", "♙", "□□□"});
}

TEST_CASE("a fine pattern on a huge board blends evenly, instead of showing a coarser one") {
  Scene scene{Board({1000, 1000})};
  scene.layer = CellLayer{"", [](Cell cell) { return cell % 2 == 0 ? Tone::Loss : Tone::Win; }};
  const Drawing drawing = drawStage({scene}, {.width = 336, .height = 330}).drawing;
  const auto raster = std::ranges::find_if(
      drawing.shapes, [](const Shape& shape) { return std::holds_alternative<Raster>(shape); });
  REQUIRE(raster != drawing.shapes.end());
  const Image& image = *std::get<Raster>(*raster).image;
  CHECK(image.width < 336);
  CHECK(std::ranges::count(image.pixels, image.pixels.front()) == std::ssize(image.pixels));
}

TEST_CASE("scenes with nothing in them, or with marks on no place, still draw") {
  for (const Layout& layout :
       {Layout{HeapsLayout{}}, Layout{StripLayout{}}, Layout{BarLayout{}}, Layout{CardsLayout{}},
        Layout{CardsLayout{.inRing = true}}, Layout{GraphLayout{}}}) {
    const Scene scene{.layout = layout, .marks = {legalMark(5)}, .arrows = {{1, 2}}, .strokes = {{{1, 2}}}};
    CHECK(scene.places().empty());
    const std::string svg = writeSvg(drawStage({scene}, {}).drawing, "", "");
    CHECK_FALSE(svg.contains("nan"));
    CHECK_FALSE(svg.contains("<polyline"));
  }
}

TEST_CASE("a thumbnail stays in its box, and a terminal gets a picture too") {
  for (const auto& [name, scene] : samples::all()) {
    INFO(name);
    const ArrangementPtr board = arrange(scene, {{0, 0, 100, 70}, Medium::Thumbnail});
    CHECK(board->bounds().right() <= 100.5F);
    CHECK(board->bounds().bottom() <= 70.5F);
    CHECK_FALSE(drawThumbnail(scene, {0, 0, 100, 70}, false).shapes.empty());
  }
  CHECK(drawInText(samples::heaps({1, 3})) == "   1  |\n   3  |||\n");
  CHECK(drawInText(samples::pursuit()) == "1:C  2  3:T  4  5  6\n1–2  2–3  3–4  4–1  4–5  5–6  6–4\n");
}

TEST_CASE("no arrow of a game's graph runs behind a position") {
  for (const char* game : {"heaps&heaps=3,4", "heaps&heaps=12&take=1,3,4", "heaps&heaps=7",
                           "heaps&heaps=1,2,3", "knight&at=5.5"}) {
    const AppDriver driver("game=" + std::string(game) + "&show=graph");
    for (const Box& room : kRooms) {
      INFO(game, " in ", room.width);
      const Picture picture = drawStage({driver.scene()}, {.width = room.width, .height = room.height});
      std::vector<Point> drawn;
      int bubbles = 0;
      for (const Shape& shape : picture.drawing.shapes) {
        if (const auto* line = std::get_if<Polyline>(&shape); line != nullptr && bubbles == 0) {
          for (size_t index = 1; index < line->points.size(); ++index) {
            const Point step = line->points[index] - line->points[index - 1];
            const int parts = 1 + static_cast<int>(step.length() / 4);
            for (int part = 0; part < parts; ++part) {
              drawn.push_back(line->points[index] -
                              step * (static_cast<float>(part) / static_cast<float>(parts)));
            }
          }
        }
        const auto* bubble = std::get_if<Rectangle>(&shape);
        if (bubble == nullptr || bubble->box.height != picture.board->cellSize()) continue;
        ++bubbles;
        const auto isBehind = [&](Point point) {
          return (point - bubble->box.centre()).length() < bubble->radius - 1;
        };
        CHECK(std::ranges::none_of(drawn, isBehind));
      }
      CHECK(bubbles > 3);
      CHECK(drawn.size() > 50);
    }
  }
}

TEST_CASE("on a phone, neighbouring dots of Qubic in space are a fingertip's half apart") {
  const AppDriver driver("game=lines&board=4x4x4&show=space");
  for (const float height : {232.F, 460.F}) {
    const Picture picture = drawStage({driver.scene()}, {.width = 348, .height = height});
    float least = height;
    for (const Region& one : picture.drawing.regions) {
      for (const Region& other : picture.drawing.regions) {
        if (one.touch && other.touch && &one != &other)
          least = std::min(least, (one.box.centre() - other.box.centre()).length());
      }
    }
    CHECK(least >= 14);
  }
}
