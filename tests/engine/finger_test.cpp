#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "app/pointer_reader.hpp"
#include "app_driver.hpp"

using namespace vidlicka;

namespace {

// A phone, used through the same events as the page sends.
class Phone : public AppDriver {
 public:
  explicit Phone(std::string_view link, Point room = {336, 340}) : AppDriver("") {
    app.stage().resize(room.x, room.y);
    open(link);
  }

  void send(PointerPhase phase, Point at) {
    if (reader_.feed(app.stage(), phase, at, byFinger) != Change::Nothing) settle();
  }

  void tapAt(Point at) {
    send(PointerPhase::Down, at);
    send(PointerPhase::Up, at);
  }

  void swipe(Point from, Point to, PointerPhase end = PointerPhase::Up) {
    send(PointerPhase::Down, from);
    send(PointerPhase::Move, (from + to) * 0.5F);
    send(PointerPhase::Move, to);
    send(end, to);
  }

  [[nodiscard]] const Arrangement& board() { return *app.stage().picture()->board; }
  [[nodiscard]] bool sees(std::string_view cell) { return board().isVisible(*scene().parsePlace(cell)); }

  [[nodiscard]] Point button(const std::string& action) {
    const std::vector<Region>& regions = app.stage().picture()->drawing.regions;
    const auto region = std::ranges::find(regions, action, &Region::action);
    REQUIRE(region != regions.end());
    return region->box.centre();
  }

  bool byFinger = true;

 private:
  PointerReader reader_;
};

}  // namespace

TEST_CASE("a swipe changes nothing") {
  for (const char* link : {"game=knight&task=table", "game=lines&opponent=human",
                           "game=knight&at=6.7&opponent=human", "game=knight&show=editor"}) {
    INFO(std::string(link));
    Phone phone(link);
    const std::string before = phone.link();
    const Point start = phone.centreOf("2.2");
    phone.swipe(start, start + Point{0, -90});
    phone.swipe(start, start + Point{15, 0});
    phone.swipe(start, start + Point{0, 40}, PointerPhase::Leave);
    CHECK(phone.link() == before);
  }
}

TEST_CASE("a drag that starts on a piece moves it, unless it is taken back") {
  Phone phone("game=knight&at=6.7&opponent=human");
  phone.swipe(phone.centreOf("6.7"), phone.centreOf("5.5"), PointerPhase::Leave);
  CHECK(phone.key("play").empty());
  phone.swipe(phone.centreOf("6.7"), phone.centreOf("5.5"));
  CHECK(phone.key("play") == "6.7-5.5");

  Phone large("game=knight&board=100x100&at=50.50&opponent=human");
  REQUIRE(large.board().zoomedIn());
  large.swipe(large.centreOf("50.50"), large.centreOf("49.48"));
  CHECK(large.key("play") == "50.50-49.48");
}

TEST_CASE("a finger that rests on a square asks about it, and does not play it") {
  Phone phone("game=knight&at=6.7&opponent=human&show=table");
  CHECK(phone.find("hold-to-ask") != nullptr);
  const Point square = phone.centreOf("5.5");
  for (const PointerPhase phase : {PointerPhase::Down, PointerPhase::Hold, PointerPhase::Up}) {
    phone.send(phase, square);
  }
  CHECK(phone.key("play").empty());
  CHECK_FALSE(phone.scene().tooltip.empty());
  phone.tapAt(square);
  CHECK(phone.key("play") == "6.7-5.5");
}

TEST_CASE("in space, a tap on a dot's centre goes to that dot, however the cube is turned") {
  Phone phone("game=lines&board=4x4x4&opponent=human&show=space", {700, 560});
  for (const char* turn : {"turn-down", "turn-left", "turn-up"}) {
    for (const Region& region : std::vector(phone.app.stage().picture()->drawing.regions)) {
      if (!region.touch) continue;
      // The dot is taken or the game is over, soon enough, but the cursor still follows the tap.
      phone.app.stage().tap(region.box.centre(), false);
      CHECK(phone.app.stage().cursor() == region.touch->cell);
    }
    phone.tapAt(phone.button(turn));
  }
}

TEST_CASE("a tap on a board of tiny cells zooms in on that very spot") {
  Phone phone("game=knight&board=1000x1000&show=table&opponent=human", {336, 500});
  const Point spot = phone.centreOf("700.300");
  phone.tapAt(spot);
  CHECK(phone.board().zoomedIn());
  CHECK((phone.centreOf("700.300") - spot).length() < 1);
  CHECK(phone.key("play").empty());
}

TEST_CASE("every board fits the room, and one with small cells can be zoomed and panned to its corners") {
  for (const Point room : {Point{336, 340}, Point{330, 250}}) {
    for (const char* board : {"15x15&k=5", "4x4x4x4", "4x4x4&show=space", "3x3x3x3&show=space"}) {
      INFO(std::string(board), " ", room.y);
      Phone phone(std::string("game=lines&opponent=human&board=") + board, room);
      // A view in space keeps its dots apart, so it may run on under the room, to the height of a phone's
      // frame.
      const float frame = phone.scene().inSpace ? 480 : room.y;
      CHECK(phone.board().bounds().bottom() <= room.y);
      CHECK(phone.app.stage().picture()->drawing.height <= frame);
      REQUIRE(phone.board().zoomable());
      phone.tapAt(phone.button("zoom-in"));
      phone.tapAt(phone.button("zoom-in"));
      CHECK(phone.board().cellSize() >= Arrangement::kTappableCell);
      CHECK(phone.app.stage().picture()->drawing.height <= frame);
      const Point middle = phone.board().window().centre();
      phone.swipe(middle, middle + Point{-3000, -3000});
      CHECK(phone.key("play").empty());
      const Point corner = phone.board().content().topLeft() +
                           Point{phone.board().content().width - 9, phone.board().content().height - 9};
      phone.tapAt(corner);
      CHECK_FALSE(phone.key("play").empty());
    }
  }
}

TEST_CASE("a move that is played or shown out of view is brought into view") {
  Phone phone("game=lines&board=15x15&k=5&opponent=human&play=1.1,15.15,1.2,15.13,1.3,15.11,1.4,13.15");
  phone.tapAt(phone.button("zoom-close"));
  REQUIRE_FALSE(phone.sees("1.5"));
  phone.act("hint");
  phone.act("hint");
  CHECK(phone.sees("1.5"));
  phone.tap("12.12");
  CHECK(phone.sees("12.12"));
}

TEST_CASE("what was brought into view stays there when the room shrinks") {
  Phone phone("game=knight&at=8.8&opponent=human&show=graph", {336, 400});
  REQUIRE(phone.board().zoomedIn());
  phone.app.stage().resize(336, 180);
  phone.settle();
  CHECK(phone.sees("1"));
}

TEST_CASE("a tree and a chart start within the room") {
  for (const Point room : {Point{336, 340}, Point{330, 250}}) {
    Phone tree("game=lines&opponent=human&play=2.2,1.2&show=tree", room);
    const std::vector<Region>& cards = tree.app.stage().picture()->drawing.regions;
    REQUIRE_FALSE(cards.empty());
    CHECK(std::ranges::min(cards, {}, [](const Region& card) { return card.box.y; }).box.bottom() <= room.y);

    Phone review("game=lines&opponent=human&play=1.2,1.3,2.1,3.3,3.2,2.3&show=review", room);
    REQUIRE(review.app.view().stage->chart);
    CHECK(review.app.stage().picture()->drawing.height <= room.y);
  }
}
