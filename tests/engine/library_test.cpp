
#include <string>
#include <utility>

#include "core/resource.hpp"
#include "course.hpp"
#include "course/course.hpp"
#include "course/library_screen.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

size_t problemsShown(const AppDriver& library) {
  return library.find("problems")->children.size();
}

TEST_CASE("the library's filters share its problems out, and are kept in the link") {
  AppDriver library("library=all");
  const size_t all = libraryIndex(english()).value()->size();
  CHECK(problemsShown(library) == all);
  for (const auto& [menu, choices] : {std::pair{"kind", kGameKinds}, {"level", "1,2,3"}}) {
    size_t seen = 0;
    for (const std::string_view choice : split(choices, ',')) {
      library.act(menu, std::string(choice));
      seen += problemsShown(library);
    }
    CHECK(seen == all);
    library.act(menu, "all");
  }
  library.act("kind", "pieces");
  library.act("search", "ROOK corner");
  CHECK(library.find("problem-race-to-23") == nullptr);
  CHECK(AppDriver(library.link()).find("problem-rook-to-the-corner") != nullptr);
  library.act("search", "xylophone");
  CHECK(problemsShown(library) == 0);
  library.act("show-all");
  CHECK(problemsShown(library) == all);
  checkAlerts({{"library=cards", "library: “cards”"},
               {"library=all&level=4", "level: “4”"},
               {"library=all&game=knight", "game: “knight”"},
               {"game=knight&search=x", "search: “x”"}});
}

TEST_CASE("a search minds neither case, diacritics nor endings") {
  const std::string story = "Pri táboráku leží 2009 zápaliek. Veža stojí na 8×8.";
  for (const char* typed :
       {"zapalky", "sirky", "ZÁPALKA", "vezu", "vez\u030Ca", " taborak,  2009 ", "8x8", ""}) {
    CHECK_MESSAGE(WordSearch(typed, *findLanguage("sk")).finds(story), typed);
  }
  for (const char* typed : {"kôň", "veža kôň", "009", "alie"}) {
    CHECK_FALSE_MESSAGE(WordSearch(typed, *findLanguage("sk")).finds(story), typed);
  }
}

TEST_CASE("a search finds whole words and their synonyms, and what a half-typed word begins") {
  const auto found = [](const std::string& language, const std::string& words) {
    AppDriver library("library=all&lang=" + language);
    library.act("search", words);
    std::vector<std::string> names;
    for (const Widget& card : library.find("problems")->children) {
      names.push_back(card.id.substr(card.id.find('-') + 1));
    }
    std::ranges::sort(names);
    return join(names, " ");
  };
  const std::string rooks = "peaceful-rooks restless-rook rook-and-pit rook-to-the-corner";
  CHECK(found("sk", "veža") == rooks);
  CHECK(found("cs", "věž") == rooks);
  const std::string knights =
      "crowded-stable knight-errant knight-in-a-corridor knight-in-the-meadow knight-in-the-pen "
      "knight-in-the-snow knight-to-the-corner";
  CHECK(found("sk", "kôň") == knights);
  CHECK(found("sk", "jazdec") == knights);
  CHECK(found("cs", "koně") == knights);
  CHECK(found("en", "horse") == knights);
  CHECK(found("sk", "sedmokr") == "daisy");
  CHECK(found("sk", "kamienky") == "stone-beside-stone three-stones");
  CHECK(found("sk", "hra s kameňmi") == found("sk", "kamene"));
  CHECK(found("cs", "myš") == "tom-and-jerry");
  CHECK(found("sk", "kvet") == "daisy");
  CHECK(found("sk", "hrany grafu") == "love-triangle no-odd-cycle police-chase");
  CHECK(found("en", "wythoff") == "two-jars");
  CHECK(found("cs", "zlomky") == "fraction nearly-one quadratic");
  CHECK(found("sk", "šach pešiaci") == "hexapawn");
}

TEST_CASE("a search lists a match in the title first, and one in the source last") {
  CHECK(AppDriver("library=all&lang=sk&search=nim").find("problems")->children.front().id ==
        "problem-tiny-nim");
  CHECK(AppDriver("library=all&lang=sk&search=graf").find("problems")->children.back().id ==
        "problem-tiny-nim");
}

TEST_CASE("the library's index tells no answer") {
  for (const Language& language : languages()) {
    const std::string index(findResource("index/problems-" + std::string(language.code)).value());
    for (const char* field :
         {R"("winner")", R"("argument":)", R"("solution")", R"("then")", R"("model")", R"("score":)"}) {
      CHECK_FALSE(index.contains(field));
    }
    for (const IndexEntry& entry : *libraryIndex(language).value()) {
      CHECK_FALSE(entry.cover.picture->has("show"));
    }
  }
}

TEST_CASE("progress in the library saved in format 1 still opens") {
  AppDriver library("library=all", browserWith("course-storage-1.json"));
  CHECK(library.words(library.find("problem-rook-to-the-corner")->children.at(0).label) == "Solved");
  CHECK(library.find("problem-race-to-23")->target->get("step") == "2");
  const size_t all = problemsShown(library);
  library.act("unsolved");
  CHECK(problemsShown(library) == all - 1);
  CHECK(library.find("problem-rook-to-the-corner") == nullptr);
}

TEST_CASE("the home page leads back to where the student last did something") {
  Student student("");
  CHECK(student.find("resume") == nullptr);
  student.open("lesson=table&step=7");
  student.tap("1.1");
  const std::string worked = student.link();
  student.open("game=rook");
  student.open("game=knight&at=6.7&embed=1");
  student.playBest();
  Student later("", student.browser());
  later.open(later.find("resume")->target->text());
  CHECK(later.link() == worked);
  CHECK(Student("", browserWith("course-storage-1.json")).find("resume")->target->get("play") == "6.7-5.5");
  for (const char* damaged : {"", "7", R"({"link":7})", R"({"link":"a"})"}) {
    CHECK(Student("", {.stored = {{"resume.1", damaged}}}).find("resume") == nullptr);
  }
}

TEST_CASE(
    "every card of the home page opens, and the student can win each game that the solver settles at once") {
  AppDriver home("");
  for (const Widget* card : home.widgets()) {
    if (card->kind != WidgetKind::Card) continue;
    INFO(card->target->text());
    AppDriver opened(card->target->text());
    CHECK(opened.alert() == "");
    if (!card->target->has("opponent") || opened.app.view().game->mayDraw()) continue;
    CHECK(opened.app.view().game->solve({}).verdict.value == Value::Win);
  }
  CHECK(home.find("lines")->picture->strokes.empty());
}

}  // namespace
}  // namespace vidlicka
