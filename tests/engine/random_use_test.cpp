#include "app_driver.hpp"
#include "course.hpp"
#include "course/sheets/sheet.hpp"
#include "data_lines.hpp"
#include "exercises/task_kind.hpp"
#include "fuzz/parsers.hpp"
#include "game/registry.hpp"
#include "history_watch.hpp"
#include "positions.hpp"
#include "relay_game.hpp"

using namespace vidlicka;

namespace {

// With a worker, so that the test chooses when answers come.
const Environment kBrowser{.address = "https://example.org/", .workers = 1};

// Gives the id of the one that it used, unless that was disabled.
std::string useWidget(AppDriver& driver, Random& random, std::vector<std::string>& linksSeen) {
  const std::vector<std::string> typed{"", "5x5", "3", "4.4,2.2", "0.-2", "1x9", "3x3x3", "<b>&k=1", "-1"};
  std::vector<std::pair<std::string, std::string>> uses;
  for (const Widget* widget : driver.widgets()) {
    if (widget->target) linksSeen.push_back(widget->target->text());
    if (!widget->handler) continue;
    uses.emplace_back(widget->id, widget->kind == WidgetKind::Choice || widget->kind == WidgetKind::Menu
                                      ? random.pick(widget->children).value
                                      : random.pick(typed));
  }
  for (const auto& [action, handler] : driver.app.view().stageActions) {
    if (random.chance(25)) uses.emplace_back(action, "");
  }
  if (uses.empty()) return "";
  const auto [id, value] = random.pick(uses);
  const bool isDisabled = driver.find(id) != nullptr && driver.find(id)->disabled;
  driver.app.act(id, value);
  return isDisabled ? "" : id;
}

void usePointerOrKey(App& app, Random& random) {
  const Drawing& drawing = app.stage().picture()->drawing;
  const auto somewhere = [&] {
    return Point{1.F * random.below(static_cast<int>(drawing.width)),
                 1.F * random.below(static_cast<int>(drawing.height))};
  };
  const Point at = somewhere();
  const Point other = somewhere();
  const std::vector<Mark>& marks = app.view().stage->scene.marks;
  switch (random.below(8)) {
    case 0: app.stage().hover(at); break;
    case 1: app.stage().zoom(random.chance(50) ? 3 : 0.4F, at); break;
    case 2:
      app.stage().drag(at, other, other - at);
      app.stage().drop(at, other);
      app.stage().endDrag();
      break;
    case 3:
      app.stage().press(random.pick<std::string>(
          {"ArrowLeft", "ArrowDown", "End", "PageUp", "Enter", "0", "1", "Undo", "+"}));
      break;
    case 4:
    case 5:
      // Legal moves are marked, so this gets games going.
      if (!marks.empty()) app.stage().activateCell(app.view().stage->scene.nameOf(random.pick(marks).cell));
      break;
    default: app.stage().tap(at, random.chance(50));
  }
}

void answerFirstJob(AppDriver& driver) {
  Oracle& oracle = driver.app.context().oracle;
  if (!oracle.wanted().empty()) oracle.runHere(oracle.wanted().front(), 0.005);
}

void checkLinkRestores(AppDriver& driver) {
  INFO(driver.link());
  AppDriver reloaded(driver.link(), kBrowser);
  REQUIRE(reloaded.app.link().has_value());
  // The computer replies after a reload, even where it had been told to wait.
  const std::string played = driver.key("play");
  REQUIRE(reloaded.key("play").starts_with(played));
  if (reloaded.key("play") != played) return;
  for (const Key& key : declaredKeys()) {
    INFO(key.name);
    CHECK(reloaded.key(key.name) == driver.key(key.name));
  }
  if (driver.app.view().game && driver.key("task").empty() && driver.key("lesson").empty() &&
      driver.key("retry").empty()) {
    CHECK(reloaded.app.view().game->link().text() == driver.app.view().game->link().text());
  }
}

void useAtRandom(const std::string& link, int actions, Random& random, std::vector<std::string>& linksSeen) {
  INFO(link);
  AppDriver driver(link, kBrowser);
  REQUIRE(driver.alert() == "");
  driver.app.stage().resize(random.pick<float>({296, 800}), 500);
  for (int action = 1; action <= actions; ++action) {
    if (random.chance(50)) answerFirstJob(driver);
    driver.app.refresh();
    if (driver.app.view().stage && random.chance(60)) {
      usePointerOrKey(driver.app, random);
    } else {
      useWidget(driver, random, linksSeen);
    }
    driver.settle(1);
    REQUIRE(driver.app.link().has_value());
    if (action % 10 == 0) checkLinkRestores(driver);
  }
}

// A tap, a key or a widget, but none of the header's.
std::string workAtRandom(AppDriver& driver, Random& random) {
  if (driver.app.view().stage && random.chance(55)) {
    const Scene& scene = driver.scene();
    const std::vector<Cell> places = driver.app.stage().picture()->board->placesInView();
    const bool tapsMark = !scene.marks.empty() && random.chance(50);
    if (!places.empty())
      driver.app.stage().activateCell(
          scene.nameOf(tapsMark ? random.pick(scene.marks).cell : random.pick(places)));
    return "";
  }
  std::vector<const Widget*> usable = driver.widgets();
  std::erase_if(usable, [](const Widget* widget) {
    return !widget->handler || widget->disabled ||
           lists("language,share,add-to-sheet,steps,another", widget->id);
  });
  if (usable.empty()) return "";
  const Widget& widget = *random.pick(usable);
  const std::string id = widget.id;
  const bool hasOptions = widget.kind == WidgetKind::Choice || widget.kind == WidgetKind::Menu;
  driver.app.act(id, hasOptions ? random.pick(widget.children).value
                                : random.pick<std::string>({"1", "1 = 1", "2 < 1"}));
  return id;
}

struct Wandering {
  Random random;
  int saves = 0;
  int refusals = 0;
  int usesOfOthersWork = 0;

  // The friends' links are the model answer, and whatever was on the screen before.
  void through(const Link& start, const std::string& workKey, const Link& solution, int actions) {
    INFO(start.text());
    WorkWatch watch(start.text(), workKey);
    std::vector<std::string> links{start.text(), Link(start).setAll(solution).text()};
    for (int action = 0; action < actions; ++action) {
      switch (action == 0 ? -1 : random.below(16)) {
        case 0:
        case 1:
        case 2: watch.followLink(random.pick(links)); break;
        case 3: watch.goBack(); break;
        case 4: watch.reload(); break;
        case 5: watch.switchTab(); break;
        case 6: watch.storageIsFull = !watch.storageIsFull; break;
        default: watch.noteUse(workAtRandom(watch.driver(), random)); links.push_back(watch.driver().link());
      }
      if (isOpenLink(start)) checkKeepsSecret(watch.driver());
    }
    saves += watch.saves;
    refusals += watch.refusals;
    usesOfOthersWork += watch.usesOfOthersWork;
  }

  void through(const Lesson& lesson, const Link& terms, int actions) {
    Context context;
    for (int index = 0; index < lesson.steps.size(); ++index) {
      const std::string workKey = std::string(kWorkPrefix) + StepProgress(context, lesson, index).name();
      through(lesson.link(index).setAll(terms), workKey, lesson.steps[index].solution, actions);
    }
  }

  void checkMetEverything() const {
    CHECK(saves > 50);
    CHECK(refusals > 5);
    CHECK(usesOfOthersWork > 5);
  }
};

const Link kOpenTerms = Link().set("answers", "0");

}  // namespace

TEST_CASE("wandering through every lesson loses no work") {
  Wandering wandering{Random(3)};
  forEachLesson([&](const Lesson& lesson) { wandering.through(lesson, {}, 12); });
  wandering.checkMetEverything();
}

TEST_CASE("wandering through every problem loses no work, and tells nothing of an open one") {
  Wandering wandering{Random(4)};
  for (const IndexEntry& entry : *libraryIndex(english()).value()) {
    wandering.through(*loadProblem(entry.cover.name).value(),
                      wandering.random.chance(35) ? kOpenTerms : Link(), 7);
  }
  wandering.checkMetEverything();
}

TEST_CASE("wandering through every exercise and an open sheet tells nothing") {
  Wandering wandering{Random(6)};
  const std::vector<std::string> games{
      "game=knight&board=4x4&at=3.4",
      "game=lines&play=2.2,3.2,2.1,2.3",
      "game=lines&play=2.2,1.1",
      "game=lines&board=4x4x4&o=1.1.1,1.1.2,1.2.2,1.2.3&x=1.2.1,2.3.2,3.1.4,4.3.3",
      "game=custom&text=n%3D7%0Amove take for k in 1..min(n,2): n-%3Dk%0Ainvariant n mod 3 %3D 0",
      "game=custom&text=n%3D5%0Amove take for k in 1..min(n,2): n-%3Dk; gain k"};
  for (const TaskKind* kind : taskKinds()) {
    int suited = 0;
    for (const std::string& game : games) {
      const Link link = Link::parse(game)->set("task", kind->name);
      Context context;
      context.setOpenTask(true);
      if (suited == 2 || !openTask(context, link)) continue;
      ++suited;
      wandering.through(Link(link).setAll(kOpenTerms), "", {}, 15);
    }
    CHECK_MESSAGE(suited > 0, kind->name);
  }
  Json file = parseJson(projectFile("web/lessons/01-knight.json"));
  file["answers"] = 0;
  wandering.through(*loadSheet(sheetLink(file).get("sheet")).value(), kOpenTerms, 12);
  CHECK(wandering.saves > 10);
}

TEST_CASE("random use of every game and lesson never crashes, and the link restores the position") {
  Random random(5);
  std::vector<std::string> starts = kSampleGames;
  starts.emplace_back("game=queen&board=60x45&blocked=9.9");
  const AppDriver home("");
  for (const Widget* widget : home.widgets()) {
    if (widget->kind == WidgetKind::Card) starts.push_back(widget->target->text());
  }
  std::vector<std::string> linksSeen;
  for (const std::string& link : starts) {
    useAtRandom(link, 30, random, linksSeen);
  }
  // These lead to the editor and the exercises.
  std::erase_if(linksSeen,
                [](const std::string& link) { return !link.contains("task=") && !link.contains("editor"); });
  for (int round = 0; round < 30; ++round) {
    useAtRandom(random.pick(linksSeen), 20, random, starts);
  }
}

TEST_CASE("random play loses no line, counts each game once, and keeps an open task open") {
  Random random(8);
  std::vector<std::string> linksSeen;
  int games = 0;
  int variations = 0;
  for (const std::string& game : {std::string("game=knight&at=4.4&"), std::string("game=knight&at=3.4,3.4&"),
                                  std::string("game=lines&board=2x3&k=2&"), relay::link()}) {
    for (const char* view :
         {"show=review,tree", "opponent=human", "answers=0&opponent=perfect&show=values,tree"}) {
      AppDriver driver(game + view);
      HistoryWatch watch(driver);
      for (int action = 1; action <= 120; ++action) {
        std::string id;
        if (random.chance(50)) {
          usePointerOrKey(driver.app, random);
        } else {
          id = useWidget(driver, random, linksSeen);
        }
        driver.settle(12);
        watch.check(id);
        // The dialog would take most of the actions.
        if (id != "share" && action % 10 != 0) continue;
        driver.open(driver.link());
        watch.check("");
      }
      games += watch.gamesCounted;
      variations += watch.variationsSeen;
    }
  }
  CHECK(games > 10);
  CHECK(variations > 10);
}

TEST_CASE("the parsers cope with the fuzzer's inputs, and with every beginning of them") {
  for (const std::string& input : dataLines("fuzz/inputs.txt")) {
    for (size_t length = 0; length <= input.size(); ++length) {
      INFO(input.substr(0, length));
      REQUIRE(parsersCope(input.substr(0, length)));
    }
  }
}
