#include "app/home_screen.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "app/backup.hpp"
#include "core/json.hpp"
#include "course/cards.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// The 1 is the format's version.
constexpr const char* kLastPlaceKey = "resume.1";

struct GameCard {
  // The words are the messages "home.NAME" and "home.NAME.detail".
  const char* name;
  const char* link;
  // Keys that make a better picture than the start does. They must not show an exercise's answer.
  const char* pictured;
};

// Each game's card starts a game that the student can win.
constexpr std::array<GameCard, 3> kFrontDoor{{
    {"five", "game=lines&board=15x15&opponent=easy",
     "board=7x7&k=5&play=4.4,4.5,3.3,5.5,3.5,3.4,5.3,2.6,6.2,4.3"},
    {"knight", "game=knight&at=6.7&opponent=easy", ""},
    {"square", "game=lines&board=3x3&opponent=easy", "play=2.2,3.2,2.1,2.3,3.1"},
}};

constexpr std::array<GameCard, 2> kEntrances{{
    {"library", "library=all", "game=trail&board=5x5&piece=knight&at=1.1&play=2.3,4.4,5.2"},
    {"own", "game=custom&show=editor", "game=leaper&board=5x5&steps=-1.0,0.-2&at=5.5&blocked=2.2,3.4,4.1"},
}};

constexpr std::array<GameCard, 14> kMoreGames{{
    {"knights", "game=knight&at=5.5,6.7,7.4&opponent=easy", ""},
    {"cube", "game=lines&board=3x3x3&opponent=easy&show=space", "play=2.2.2,1.2.1,1.1.1,2.3.1,3.3.3"},
    {"tesseract", "game=lines&board=3x3x3x3&opponent=easy", "play=2.2.2.2,1.2.1.1,1.1.3.1,2.3.3.2,3.3.1.3"},
    {"matches", "game=heaps&heaps=20&take=1,3,4&opponent=easy", "play=take.1.4,take.1.4,take.1.3"},
    {"nim", "game=heaps&heaps=3,5,7&opponent=easy", ""},
    {"split", "game=heaps&heaps=12&take=none&split=unequal&opponent=easy", "heaps=7,3,2"},
    {"dominoes", "game=place&board=4x5&tile=1x2&opponent=easy", "play=2.2_2.3,3.4_4.4,1.5_2.5"},
    {"kings", "game=place&board=5x5&piece=king&opponent=easy", "play=1.2,4.5"},
    {"trail", "game=trail&board=5x5&piece=knight&opponent=easy", "play=2.2,3.4,5.3,4.1"},
    {"chain", "game=trail&cards=1..9&next=gcd(a,b)=1 and abs(a-b)>1&opponent=easy", ""},
    {"rook", "game=rook&at=6.8&opponent=easy", ""},
    {"queen", "game=queen&board=12x12&at=10.12&opponent=easy", ""},
    {"king", "game=king&at=7.8&opponent=easy", ""},
    {"qubic", "game=lines&board=4x4x4&opponent=easy&show=space",
     "play=1.1.1,2.3.1,2.2.2,1.4.4,3.3.3,3.1.2,4.4.4"},
}};

constexpr std::array<GameCard, 6> kExercises{{
    {"who", "game=knight&at=7.6&task=who", ""},
    {"move", "game=knight&at=6.6,4.7,7.4&task=move", ""},
    {"table", "game=king&board=6x6&task=table", ""},
    {"fork", "game=lines&board=3x3x3&o=1.1.1,2.1.3&x=2.2.2,3.3.1&task=fork&show=space", ""},
    // Flat, because the picture in space draws the lines through the last move.
    {"lines", "game=lines&board=3x3x3&task=lines&cell=1.2.2", "play=1.2.2"},
    {"forced",
     "game=lines&board=4x4x4&o=1.1.1,1.1.2,1.2.2,1.2.3&x=1.2.1,2.3.2,3.1.4,4.3.3&task=forced&show=space", ""},
}};

constexpr std::array<GameCard, 4> kStrategies{{
    {"strategy", "game=lines&board=3x3&task=strategy&rules=win,block&side=second", "play=2.2,1.1"},
    {"cubeStrategy", "game=lines&board=3x3x3&task=strategy&rules=win&goal=win",
     "play=1.2.1,3.1.2&show=space"},
    {"misereStrategy", "game=lines&board=3x3&misere=1&task=strategy&rules=safe", "play=1.2,3.3"},
    {"recipe", "game=lines&board=3x3&task=strategy&rules=square-published", "play=2.2"},
}};

Widget cardFor(const GameCard& card) {
  const Link link = Link::parse(card.link).value();
  const Link pictured = Link::parse(card.pictured).value();
  const Link picture = pictured.has(keys::kGame) ? pictured : Link(link).setAll(pictured);
  const std::string key = std::string("home.") + card.name;
  return ui::card(Message(key), Message(key + ".detail"), cardPicture(picture).value(), link)
      .named(card.name);
}

Widget cardsFor(const char* id, std::span<const GameCard> cards) {
  Widgets widgets;
  widgets.reserve(cards.size());
  for (const GameCard& card : cards) {
    widgets.push_back(cardFor(card));
  }
  return ui::row(id, std::move(widgets)).as(Role::Cards);
}

// The card of the first lesson that is not done, or else of the last.
Widget nextLesson(const Widgets& lessons) {
  const auto isToDo = [](const Widget& card) {
    const Widget& progress = card.children.front();
    return progress.value != std::to_string(progress.range.most);
  };
  Widget card = *std::find_if(lessons.begin(), lessons.end() - 1, isToDo);
  card.detail = std::exchange(card.label, "home.learn");
  card.children.clear();
  return std::move(card).named("learn");
}

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(Context& context) : context_(context) {}

  [[nodiscard]] Link link() const override { return {}; }

  View view(std::optional<Cell> /*pointer*/) override {
    View view{.title = "home.title"};
    const Widget lessons = lessonCards(context_);
    view.controls = {
        ui::text("home.lead").as(Role::Lead),
        cardsFor("front-door", kFrontDoor),
        entrances(lessons),
        ui::fold("home-games", "home.more", false, {cardsFor("more-games", kMoreGames)}),
        ui::fold(
            "home-lessons", "home.lessons", false,
            {ui::text("home.lessons.detail"), lessons, ui::note("source.prask"), ui::note("source.musilek")}),
        ui::fold("home-exercises", "home.exercises", false,
                 {ui::text("home.exercises.detail"), cardsFor("exercises", kExercises)}),
        ui::fold("home-checker", "home.checker", false,
                 {ui::text("home.checker.detail"), cardsFor("strategies", kStrategies)}),
        backup_.view(),
    };
    view.forTeachers = {
        ui::text("home.teachers.detail"),
        ui::row("teachers", {ui::link("mySheet.title", Link().set(keys::kMySheet, "edit"))
                                 .named("my-sheet")
                                 .as(Role::Entry)}),
    };
    return view;
  }

 private:
  Widget entrances(const Widget& lessons) {
    Widgets cards;
    if (const std::optional<LastPlace> last = LastPlace::stored(context_)) {
      const Scene picture = cardPicture(last->picture).value_or(Scene());
      cards.push_back(
          ui::card("home.resume", Message::literal(last->title), picture, last->link).named("resume"));
    }
    if (!lessons.children.empty()) cards.push_back(nextLesson(lessons.children));
    cards.append_range(cardsFor("", kEntrances).children);
    return ui::row("entrances", std::move(cards)).as(Role::Cards);
  }

  Context& context_;
  BackupCorner backup_{context_};
};

}  // namespace

std::optional<LastPlace> LastPlace::stored(const Context& context) {
  const Json json = parseJson(context.storedAt(kLastPlaceKey));
  const auto text = [&](const char* name) {
    return json.contains(name) && json[name].is_string() ? json[name].get<std::string>() : "";
  };
  const Result<Link> link = Link::parse(text("link"));
  if (!link || link->entries().empty()) return std::nullopt;
  return LastPlace{*link, text("title"), Link::parse(text("picture")).value_or(Link())};
}

void PlaceKeeper::notice(Context& context, const View& view, const Link& link) {
  const bool isNews = std::exchange(noticed_, link.text()) != link.text();
  if (!isNews || !context.screenUsed || context.preferences.embedded || !view.game) return;
  // A step finds the student's work by itself, and the work on show may be a friend's.
  const Link own = isStep(link) ? link.without({KeyRole::Work}) : link;
  const Json place{{"link", own.text()},
                   {"title", say(view.title, *context.language)},
                   {"picture", view.game->link().text()}};
  context.store(kLastPlaceKey, writeJson(place));
}

ScreenPtr homeScreen(Context& context) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace vidlicka
