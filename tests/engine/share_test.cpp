#include "app/publication.hpp"
#include "app_driver.hpp"
#include "core/text.hpp"
#include "exercises/keys.hpp"

using namespace vidlicka;

namespace {

const Environment kHosted{.address = "https://example.org/hry/vidlicka.html"};

// `what` answers the dialog's first question, which it asks only where there is work.
AppDriver& share(AppDriver& driver, const char* form, const char* what = "exercise") {
  driver.act("share");
  if (driver.find("share-what") != nullptr) driver.act("share-what", what);
  driver.act("share-form", form);
  return driver;
}

std::string reasonFor(std::string_view typed) {
  const Result<std::string> address = publicAddress(typed);
  return address ? *address : address.error().key();
}

}  // namespace

TEST_CASE("an address that only its author can open is never published") {
  for (const char* typed :
       {"file:///home/a/vidlicka.html", "FILE://x.sk/a", "http://localhost:8000/", "LocalHost./a.html",
        "127.0.0.1:8000", "http://127.1/", "http://0.0.0.0/", "http://[::1]:80/", "http://app.localhost/",
        "http://2130706433/", "localhost.localdomain:8000"}) {
    CAPTURE(typed);
    CHECK(reasonFor(typed) == "share.host.local");
  }
  for (const char* typed :
       {"", "vidlicka.html", "/media/vidlicka.html", "../a.html", "C:\\hry\\vidlicka.html",
        "javascript://x.sk/%0Aalert(1)", "http://x.sk@localhost/", "my site.sk"}) {
    CAPTURE(typed);
    CHECK(reasonFor(typed) == "share.host.notWhole");
  }
}

TEST_CASE("a host is taken as people type it") {
  CHECK(reasonFor(" Example.org ") == "https://example.org/");
  CHECK(reasonFor("HTTP://example.org/Hry/#game=knight") == "http://example.org/Hry/");
  CHECK(reasonFor("//127.example.org/a?to=http://b") == "https://127.example.org/a?to=http://b");
  CHECK(reasonFor("example.org/vidlicka (1)\">.html") == "https://example.org/vidlicka%20%281%29%22%3E.html");
}

TEST_CASE("embed.js is looked for beside the app") {
  for (const char* host : {"https://x.sk/a/", "https://x.sk/a", "https://x.sk/a/vidlicka.html?v=1/2"}) {
    CHECK(scriptSnippet(host) == R"(<script src="https://x.sk/a/embed.js" defer></script>)");
  }
}

TEST_CASE("the dialog asks for a host on localhost, and gives nothing to copy until it has one") {
  AppDriver driver("game=knight&at=6.7",
                   {.address = "http://localhost:8000/", .stored = {{"host", "file:///a"}}});
  CHECK(share(driver, "link").find("share-link") == nullptr);
  driver.act("share-host", "example.org/v.html");
  CHECK(driver.find("share-link")->value == "https://example.org/v.html#game=knight&board=8x8&at=6.7");
  CHECK(driver.app.context().stored["host"] == "https://example.org/v.html");

  driver.act("share-host", "localhost");
  CHECK(driver.find("share-link") == nullptr);
  CHECK(driver.find("share-host")->value == "localhost");
  CHECK(driver.app.context().stored["host"] == "https://example.org/v.html");
}

TEST_CASE("readers get the controls that the author chose") {
  AppDriver author("game=knight&at=6.7&lang=sk", kHosted);
  share(author, "iframe").act("share-undo");
  author.act("share-hint");
  AppDriver reader(author.find("share-preview")->value, {.framed = true});
  CHECK(reader.find("undo") == nullptr);
  CHECK(reader.find("hint") != nullptr);

  author.act("share-answers");
  reader.open(author.find("share-preview")->value);
  CHECK(reader.find("hint") == nullptr);
  CHECK(reader.find("show-verdict") == nullptr);
  CHECK(reader.find("restart") != nullptr);
  CHECK(author.find("share-iframe")->value.contains("&amp;answers=0&amp;"));
  CHECK(author.find("share-iframe")->value.contains("&amp;lang=sk&amp;embed=1\""));

  for (const char* control : {"share-answers", "share-hint", "share-verdict", "share-restart"}) {
    author.act(control);
  }
  CHECK(author.find("share-preview")->value.ends_with("&controls=none"));
}

TEST_CASE("Markdown names the figure that is saved") {
  AppDriver driver("game=knight&at=6.7", kHosted);
  share(driver, "markdown");
  driver.app.act("share-save-svg", "");
  const Effect saved = driver.app.context().effects.at(0);
  CHECK(driver.find("share-markdown")->value == "[![The knight](" + saved.name + ")](" + kHosted.address +
                                                    "#game=knight&board=8x8&at=6.7){.vidlicka}");
  CHECK(saved.value == *driver.app.figure());
  CHECK(figureName(*Link::parse("game=knight&at=6.7")) != figureName(*Link::parse("game=knight&at=6.8")));
}

TEST_CASE("an exercise is shared as it was set") {
  const auto asSet = [](const char* link) { return withoutWork(*Link::parse(link)).text(); };
  CHECK(asSet("game=lines&play=2.2,1.2,1.1&from=2&task=move") == "game=lines&play=2.2,1.2&task=move");
  CHECK(asSet("game=knight&play=8.8-7.6&from=0&answer=first&task=who") == "game=knight&task=who");
  CHECK(asSet("lesson=2&step=3&table=0011") == "lesson=2&step=3");
  CHECK(asSet("game=lines&task=strategy&rules=win,block&mode=check") == "game=lines&task=strategy");
  CHECK(asSet("game=lines&task=strategy&rules=square-published").ends_with("square-published"));
  CHECK(asSet("game=lines&play=2.2") == "game=lines&play=2.2");
}

TEST_CASE("a figure leaves out what only a screen can use") {
  AppDriver driver("game=knight&at=6.7");
  REQUIRE(driver.words(SceneWords(driver.scene()).summary()).contains(driver.words("mark.legal")));
  CHECK_FALSE(driver.app.figure()->contains(driver.words("mark.legal")));

  driver.open("game=lines&board=3x3x3&show=through");
  const std::string figure = *driver.app.figure({"2.2.2"});
  CHECK(figure.contains("13 lines"));
  CHECK_FALSE(figure.contains(driver.words("note.try.pointing")));
}

TEST_CASE("no form of the dialog tells an exercise's answer unasked, and nor does the worksheet") {
  AppDriver driver("game=knight&at=6.7&task=move", kHosted);
  const std::string asSet = *driver.app.figure();
  driver.tap("5.5");
  REQUIRE(*driver.app.figure() != asSet);
  for (const char* form : {"link", "markdown", "iframe"}) {
    const std::string id = std::string("share-") + form;
    CHECK_FALSE(share(driver, form).find(id)->value.contains("play="));
    driver.act("share-what", "work");
    CHECK(driver.find(id)->value.contains("play=6.7-5.5"));
    driver.act("share-close");
  }
  CHECK(share(driver, "figure").find("share-figure")->value == asSet);
  CHECK(handleEvent(driver.app, R"({"type": "print", "now": 0})").contains("row 6, column 7: 1 knight"));
}

TEST_CASE("a hint, a wrong try or half a turn is not in the figure for Markdown or on the worksheet") {
  const auto savedFigure = [](AppDriver& driver) {
    share(driver, "markdown").app.act("share-save-svg", "");
    return driver.app.context().effects.at(0).value;
  };
  AppDriver hinted("game=knight&at=6.7", kHosted);
  const std::string plain = *hinted.app.figure();
  hinted.act("hint");
  hinted.act("hint");
  CHECK(savedFigure(hinted) == plain);

  for (const auto& [link, cells] :
       {std::pair{"game=knight&at=6.7&task=move", "4.6"}, {"game=knight&at=5.5,6.7&task=move", "6.7,5.5"}}) {
    AppDriver driver(link, kHosted);
    const std::string asSet = *driver.app.figure();
    const auto sheet = [&] { return handleEvent(driver.app, R"({"type": "print", "now": 0})"); };
    const std::string blank = sheet();
    for (const std::string_view cell : split(cells, ',')) {
      driver.tap(cell);
    }
    REQUIRE(*driver.app.figure() != asSet);
    CHECK(sheet() == blank);
    CHECK(savedFigure(driver) == asSet);
  }
}

TEST_CASE("an embed of a game in progress says which moves set it up") {
  AppDriver author("game=lines&play=2.2,3.2", kHosted);
  CHECK(share(author, "markdown", "work").find("share-preview")->value.ends_with("play=2.2,3.2&from=2"));
  CHECK_FALSE(share(author, "link", "work").find("share-link")->value.contains("from"));
}

TEST_CASE("a figure shows the whole board, or says what it leaves out") {
  CHECK_FALSE(AppDriver("game=knight&board=40x40&at=3.3,38.38").app.figure()->contains("a part of"));
  const std::string closeUp = *AppDriver("game=knight&board=100x100&at=3.3,90.90").app.figure();
  CHECK(closeUp.contains("a part of the 100×100 board"));
  CHECK(closeUp.contains("outside it: (90,\u00A090)"));
  CHECK(AppDriver("game=knight&board=200x200&at=150.150").app.figure({"5.5"})->contains("outside it: (150,"));
}

TEST_CASE("a question with options prints them") {
  AppDriver driver("lesson=table&step=8");
  const std::string option = driver.words(driver.find("answer-2")->label);
  CHECK(handleEvent(driver.app, R"({"type": "print", "now": 0})").contains(option));
}

TEST_CASE("readers who may not see the answer get no overlay, figure or recipe that tells it") {
  AppDriver author("game=knight&at=6.7&show=fill,jumps,verdict&step=14", kHosted);
  share(author, "markdown").act("share-answers");
  CHECK(author.find("share-preview")->value == "game=knight&board=8x8&at=6.7&show=jumps&answers=0");
  author.app.act("share-save-svg", "");
  CHECK(author.app.context().effects.at(0).value == *AppDriver("game=knight&at=6.7&show=jumps").app.figure());

  CHECK(AppDriver("game=lines&task=strategy").page.contains("square-mended"));
  CHECK_FALSE(AppDriver("game=lines&task=strategy&answers=0").page.contains("mended"));
  CHECK_FALSE(AppDriver("game=lines&task=strategy&rules=square-published&mode=check&answers=0")
                  .page.contains("-mended"));
}

TEST_CASE("the editor shares its position, and an exercise offers only the controls that it has") {
  AppDriver driver("game=knight&at=6.7&show=editor", kHosted);
  CHECK(share(driver, "link").find("share-link")->value.ends_with("at=6.7"));
  CHECK(share(driver, "figure").find("share-figure")->value == *AppDriver("game=knight&at=6.7").app.figure());
  driver.open("game=knight&at=6.7&task=move");
  CHECK(share(driver, "iframe").find("share-restart") != nullptr);
  CHECK(driver.find("share-verdict") == nullptr);
}

TEST_CASE("paper has the question, the verdict, the table's numbers and the rules in question") {
  CHECK(AppDriver("game=knight&at=6.7&task=move").app.figure()->contains("Find a winning move"));
  CHECK(AppDriver("game=knight&at=6.7&show=verdict").app.figure()->contains("3 moves"));
  CHECK(AppDriver("game=knight&show=table").app.figure()->contains("(5,\u00A05): 0"));
  AppDriver recipe("game=lines&board=3x3x3&task=strategy&rules=cube-published");
  CHECK(handleEvent(recipe.app, R"({"type": "print", "now": 0})").contains("1. Take the centre"));
}
