#include <algorithm>
#include <filesystem>
#include <format>
#include <set>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "authoring/diagnosis.hpp"
#include "authoring/shelf.hpp"
#include "core/random.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "data_lines.hpp"
#include "game/registry.hpp"
#include "language/advice.hpp"
#include "language/formula.hpp"
#include "language/parser.hpp"
#include "play/editor_screen.hpp"

namespace vidlicka::authoring {

namespace {

const std::string kMatches = "n = 10\nmove take for k in 1..3: n -= k\nrequire n >= 0\n";

std::string editing(const std::string& text) {
  return linkToEdit(text).text();
}

std::string findingsOf(AppDriver& driver) {
  std::vector<std::string> lines;
  for (const Widget& widget : driver.app.view().messages) {
    if (widget.label.empty()) continue;
    lines.push_back(replaceAll(driver.words(widget.label), "\u00A0", " "));
  }
  return join(lines, "\n");
}

std::string findingsOf(const std::string& text) {
  AppDriver driver(editing(text));
  return findingsOf(driver);
}

// Of a game that may be too large to count.
std::string warningsOf(const std::string& text) {
  Diagnosis last;
  REQUIRE(kDiagnosisJob.run({editedGame(linkToEdit(text)).text()}, {.memoryBytes = 1 << 18},
                            [&](const Diagnosis& found) { last = found; }));
  return replaceAll(say(Message::sentences(last.warnings), english()), "\u00A0", " ");
}

std::vector<std::string> draftTexts(AppDriver& driver) {
  std::vector<std::string> texts;
  for (const StoredDraft& draft : storedDrafts(driver.app.context())) {
    texts.push_back(draft.text);
  }
  return texts;
}

GamePtr libraryGame(const std::string& name, const std::string& set = "") {
  return openStart(editedGame(linkToEdit(askResource("library/" + name).value())).set("set", set)).value();
}

}  // namespace

TEST_CASE("the author's board follows the text, and keeps the last good version") {
  AppDriver driver("game=custom&show=editor");
  CHECK(
      findingsOf(driver).starts_with("With best play, player 1 wins in 3 moves. The only winning first move: "
                                     "take 2. The game has 11 positions."));
  driver.tap("1.2");
  CHECK(driver.key("play") == "take.2");
  CHECK(AppDriver(driver.link()).app.view().game->state().numbers == Numbers{8});

  driver.act("rule-text", replaceAll(kMatches, "10", "12"));
  CHECK(driver.key("play") == "");
  CHECK(findingsOf(driver).contains("player 2 wins"));

  const std::string wrong = replaceAll(kMatches, "n -= k", "n -= kk");
  driver.act("rule-text", wrong);
  const Widget& area = *driver.find("rule-text");
  CHECK(area.error.origin().at->line == 2);
  CHECK(area.error.origin().at->column == 31);
  CHECK(driver.words(area.error).starts_with("line 2, column 31"));
  CHECK(std::get<HeapsLayout>(driver.scene().layout).heaps.front().size == 12);
  CHECK(driver.find("verdict") == nullptr);
  CHECK(driver.find("done")->disabled);
  CHECK(AppDriver(driver.link()).find("rule-text")->value == wrong);

  driver.act("rule-text", kMatches);
  driver.act("done");
  CHECK(driver.key("show") == "");
  CHECK(driver.key("text") == kMatches);
}

TEST_CASE("a show that cannot be drawn is an error in the editor") {
  AppDriver driver(editing(kMatches + "show n as heaps\nshow n as track"));
  CHECK(driver.words(driver.find("rule-text")->error).contains("cannot be drawn together"));
  CHECK(driver.find("rule-text")->error.origin().at->line == 5);
}

TEST_CASE("a graph is drawn by hand, and the text follows") {
  const std::string rest =
      "t = 1\nshow places(s) as nodes at s\nshow r as edges\nmove go for a, b in r if a = t: t = b\n";
  AppDriver driver(editing("s = [(1, 1),  # here\n  (2, 2)]\nr = [(1, 2)]\n" + rest));
  driver.act("sketch");
  for (const char* square : {"4.1", "4.1", "2.2"}) {
    driver.tap(square);
  }
  CHECK(driver.key("text") == "s = [(1, 1), (2, 2), (4, 1)] # here\nr = [(1, 2), (3, 2)]\n" + rest);
  driver.drag("2.2", "3.3");
  driver.tap("1.1");
  driver.act("sketch-remove");
  CHECK(driver.key("text") == "s = [(3, 3), (4, 1)] # here\nr = [(2, 1)]\n" + rest);
  driver.tap("3.3");
  driver.tap("4.1");
  driver.act("sketch");
  CHECK(std::get<GraphLayout>(driver.scene().layout).nodes.size() == 2);
  CHECK(std::get<GraphLayout>(driver.scene().layout).edges.empty());
  CHECK(AppDriver(editing(kMatches)).find("sketch") == nullptr);
}

TEST_CASE("the author is warned of what is certain") {
  CHECK(findingsOf(kMatches + "move jump if n > 10: n = 0")
            .contains("Line 4: The move “jump” is never legal."));
  CHECK(findingsOf(kMatches + "lose if n = 11").starts_with("Line 4: This ending never happens."));
  CHECK(findingsOf(kMatches + "move back if n = 5: n = 7").contains("for ever"));
  CHECK(findingsOf(kMatches + "first wins if endless").contains("Every game ends"));
  CHECK(findingsOf(kMatches + "win if n = 10").contains("over before the first move"));
  for (const char* sound :
       {"lose if stuck", "lose if n = 1", "move back if n = 5: n = 7\nfirst wins if endless"}) {
    CHECK(AppDriver(editing(kMatches + sound)).page.find("warning-") == std::string::npos);
  }
}

TEST_CASE("the author is told which number runs away, though the text has an ending") {
  const std::string take = "move take for k in 1..3: n -= k\n";
  CHECK(warningsOf("n = 10\n" + take + "win if n = 0").starts_with("“n” keeps falling"));
  CHECK(warningsOf("last = 0\ntotal = 0\nmove add for k in 1..3: last = k; total += k\nwin if total = 20")
            .starts_with("“total” keeps growing"));
  CHECK(warningsOf("h = [3, 4]\nmove take for i in 1..2 for k in 1..2: h[i] -= k\nwin if h = [0, 0]")
            .starts_with("“h” keeps falling"));
  // These are only long.
  CHECK(warningsOf("n = 10^9\n" + take + "win if n^2 < 9") == "");
  CHECK(warningsOf("n = 0\nmove add for k in 1..3: n += k\nwin if n^2 > 10^15") == "");
  CHECK(warningsOf("n = 10^9\nmade = 0\nmove take for k in 1..3: n -= k; made += 1\nrequire n >= 0") == "");
}

TEST_CASE("the author is shown the moves of one cycle") {
  CHECK(warningsOf(kMatches + "move back if n = 5: n = 7")
            .ends_with("after “take 3” this can be played over and over: take 1; take 1; back."));
  CHECK(warningsOf("x = 0\nmove flip: x = 1 - x").ends_with("from the start: flip; flip."));
}

TEST_CASE("the author is warned where a winner by “stuck and” has no otherwise") {
  const std::string text =
      "n = 4\nlast = 0\nmove take for k in 1..min(n, 2): n -= k; last = k\nfirst wins if stuck and last = "
      "1\n";
  CHECK(warningsOf(text).starts_with("Line 4: If no move is left and no ending applies"));
  CHECK(warningsOf(text).contains("“second wins if stuck”"));
  for (const char* otherwise :
       {"second wins if stuck", "win if stuck", "draw if stuck and last = 2", "draw if n = 0"}) {
    CHECK(warningsOf(text + otherwise) == "");
  }
}

TEST_CASE("the author is warned where a condition after the colon makes a move a pass") {
  CHECK(warningsOf("n = 10\nmove take for k in 1..3: n -= k if n >= k")
            .starts_with("Line 2: An “if” after the colon does not forbid the move"));
  CHECK(warningsOf("n = 4\nodds = 0\nmove take if n > 0: n -= 1; odds += 1 if odd(n)") == "");
}

TEST_CASE("the author is warned of a name that capitals hide, of the wrong player, and of one lone winner") {
  CHECK(warningsOf("K = 2\nn = 5\nmove take for k in 1..n if k <= K: n -= k")
            .starts_with("Line 3: Capitals make no"));
  CHECK(warningsOf("N = 5\nmove take for k in 1..n: n -= k") == "");
  const std::string hands =
      "left = 1..3\nsums = [0, 0]\nmove take for x in left: remove x; sums[player] += x\n";
  CHECK(warningsOf(hands + "win if sums[player] = 3").contains("is 3 - player"));
  CHECK(warningsOf(hands + "win if sums[3 - player] = 3") == "");
  CHECK(warningsOf(hands + "first wins if len(left) = 0 and sums[1] = 4").contains("“second wins if stuck”"));
}

TEST_CASE("an overflow names its cause before the moves that lead to it") {
  AppDriver driver(editing("n = 1\nmove double: n = 2n"));
  const std::string words = driver.words(driver.find("rule-text")->error);
  CHECK(words.starts_with("line 2"));
  CHECK(words.ends_with("(after the moves 62×double)"));
}

TEST_CASE("a link stops overriding what the author edits") {
  const std::string text = "title \"A\"\nmost = 3\n" + replaceAll(kMatches, "..3", "..most");
  AppDriver driver(editing(text) + "&set=N:30,most:4&title=B");
  driver.act("rule-text", text + "# More to come");
  CHECK(driver.app.view().game->state().numbers == Numbers{30});
  driver.act("rule-text", replaceAll(text, "10", ""));
  driver.act("rule-text", replaceAll(text, "10", "12"));
  CHECK(driver.app.view().game->state().numbers == Numbers{12});
  CHECK(driver.key("set") == "most:4");
  CHECK(driver.key("title") == "B");
  driver.act("rule-text", replaceAll(text, "\"A\"", "\"C\""));
  CHECK(driver.key("title") == "");
  CHECK(driver.app.view().game->state().numbers == Numbers{10});
}

TEST_CASE("an error in play is shown at its line, and gives no verdict") {
  AppDriver driver(editing(kMatches + "move half if 6 div (n - 6) > 9: n = 0"));
  CHECK(driver.find("rule-text")->error.origin().at->line == 4);
  CHECK(driver.words(driver.find("rule-text")->error).contains("(after the moves take."));
  CHECK(driver.find("verdict") == nullptr);
}

TEST_CASE("an invariant is checked as the author types") {
  AppDriver driver(editing(kMatches + "invariant 4 | n"));
  CHECK(driver.page.contains("Line 4"));
  CHECK(!driver.page.contains("warning-"));
  driver.act("rule-text", kMatches + "invariant n = 0 or n = 5");
  const Widget* warning = driver.find("warning-1");
  REQUIRE(warning != nullptr);
  CHECK(replaceAll(driver.words(warning->label), "\u00A0", " ").contains("n = 5"));
}

TEST_CASE("in a game that is too large to count, a remark says how far the search has looked") {
  const std::string text = "n = 0\nmove add for k in 1..2: n += k\nmove late if n = 10^9: n = 0";
  Diagnosis last;
  const SearchLimits littleRoom{.memoryBytes = 1 << 20};
  REQUIRE(kDiagnosisJob.run({editedGame(linkToEdit(text)).text()}, littleRoom,
                            [&](const Diagnosis& found) { last = found; }));
  CHECK(last.isFinal);
  CHECK(!last.countedAll);
  CHECK(last.verdict.value == Value::Unknown);
  CHECK(last.warnings.empty());
  const std::string remarks = say(Message::sentences(last.remarks), english());
  CHECK(remarks.contains("No game ended in a search of " + std::to_string(last.positions)));
  CHECK(remarks.contains("“late” was not legal anywhere in a search of"));
}

TEST_CASE("the author's search waits for a pause in typing, and can be stopped and resumed") {
  AppDriver driver(editing(kMatches), {.workers = 1});
  const Oracle& oracle = driver.app.context().oracle;
  driver.app.act("rule-text", kMatches + "lose if stuck");
  driver.app.refresh();
  CHECK(oracle.wanted().empty());
  driver.settle();
  REQUIRE(oracle.wanted().size() == 1);
  driver.app.context().oracle.receive(oracle.wanted().front(), {writeJson(Diagnosis{.positions = 5})}, false);
  driver.settle();
  CHECK(findingsOf(driver).contains("at least 5 positions"));
  driver.act("stop");
  CHECK(oracle.wanted().empty());
  CHECK(findingsOf(driver).starts_with("Not known"));
  driver.act("resume");
  REQUIRE(oracle.wanted().size() == 1);
  driver.app.context().oracle.runHere(oracle.wanted().front(), 60);
  driver.settle();
  CHECK(findingsOf(driver).contains("first move: take 1."));
}

TEST_CASE("in an open task the author's screen tells nothing") {
  AppDriver driver(editing(kMatches + "second wins if n = 11") + "&answers=0");
  CHECK(trim(findingsOf(driver)) == "");
  CHECK(driver.find("sweep") == nullptr);
}

TEST_CASE("no draft is lost") {
  AppDriver driver(editing(kMatches));
  CHECK(draftTexts(driver).empty());
  driver.act("rule-text", kMatches + "l");
  const std::string wrong = kMatches + "lo";
  driver.act("rule-text", wrong);
  REQUIRE(draftTexts(driver) == std::vector{wrong});

  SUBCASE("when all is deleted and something else is typed") {
    driver.act("rule-text", "");
    CHECK(trim(AppDriver(driver.link()).find("rule-text")->value) == "");
    driver.act("rule-text", "a");
    CHECK(draftTexts(driver) == std::vector<std::string>{"a", wrong});
  }
  SUBCASE("when it is pasted over") {
    driver.act("rule-text", "a = 1");
    CHECK(draftTexts(driver) == std::vector<std::string>{"a = 1", wrong});
  }
  SUBCASE("when an example or a file is opened") {
    driver.act("open");
    driver.act("example-chomp");
    CHECK(driver.key("text").contains("Chomp"));
    driver.act("open");
    driver.act("open-file", "a = 1");
    driver.act("rule-text", "a = 12");
    CHECK(draftTexts(driver) == std::vector<std::string>{"a = 12", wrong});
  }
  SUBCASE("when two tabs change it") {
    AppDriver other("game=custom&show=editor", {.stored = driver.app.context().stored});
    other.act("rule-text", wrong + "se");
    driver.app.context().stored = other.app.context().stored;
    driver.act("rule-text", wrong + "ok");
    CHECK(draftTexts(driver) == std::vector{wrong + "ok", wrong + "se"});
  }
  SUBCASE("when it is deleted by mistake") {
    driver.act("open");
    driver.act("delete-" + storedDrafts(driver.app.context()).front().key);
    CHECK(draftTexts(driver).empty());
    driver.act("restore-draft");
    CHECK(draftTexts(driver) == std::vector{wrong});
  }
}

TEST_CASE("drafts of version 1 open, and damaged ones are passed over") {
  Environment browser{.stored = {{"draft.1.5", "[1"}, {"draft.1.6", R"({"text":5})"}}};
  const Json fixture = parseJson(join(dataLines("fixtures/drafts-1.json"), ""));
  for (const auto& [key, value] : fixture.items()) {
    browser.stored[key] = value;
  }
  AppDriver driver("game=custom&show=editor", browser);
  CHECK(draftTexts(driver).size() == 2);
  CHECK(driver.key("text") == "n = 10\nmove take for k in 1..3: m -= k");
  driver.act("open");
  driver.act("open-draft.1.2718281828");
  driver.app.act("save", "");
  const Effect& saved = driver.app.context().effects.back();
  CHECK(saved.name == "zápalky.game");
  CHECK(saved.value == "title \"Zápalky\"\nn = 7\nmove take for k in 1..min(n, 2): n -= k\n");
}

TEST_CASE("other games lead to the author's screen") {
  AppDriver driver("game=heaps&heaps=20&take=1,3,4&players=Kika,Andrej");
  driver.open(driver.find("edit-as-rules")->target->text());
  CHECK(findingsOf(driver).contains("Kika wins"));
  driver.act("drop-overrides");
  CHECK(findingsOf(driver).contains("player 1 wins"));

  driver.open("game=knight&show=editor");
  driver.act("family", "custom");
  CHECK(driver.find("rule-text") != nullptr);
}

TEST_CASE("every example is listed, and the library's words are in every language") {
  const auto checkWords = [](const Json& entry) {
    for (const Language& language : languages()) {
      CHECK_MESSAGE(entry.contains(language.code), entry.dump());
    }
  };
  std::set<std::string> listed;
  for (const Json& topic : parseJson(askResource("library/examples").value())) {
    checkWords(topic);
    for (const Json& example : topic["games"]) {
      checkWords(example);
      listed.insert(example["file"].get<std::string>());
    }
  }
  std::set<std::string> files;
  for (const auto& file : std::filesystem::directory_iterator(PROJECT_ROOT "/web/library")) {
    if (file.path().extension() == ".game") files.insert(file.path().stem().string());
  }
  CHECK(listed == files);

  std::string everyLine;
  for (const Json& entry : parseJson(askResource("library/reference").value())) {
    checkWords(entry);
    // Two entries are expressions, and not statements.
    const std::string code = entry.value("code", "");
    if (!code.starts_with("n div") && !code.starts_with("sum(")) everyLine += code + "\n";
  }
  CHECK(AppDriver(editedGame(linkToEdit(everyLine)).text()).alert() == "");
}

TEST_CASE("the examples from olympiads and contests have their published answers") {
  const auto valueOf = [](const std::string& name, const std::string& set = "") {
    return libraryGame(name, set)->solve({}).verdict.value;
  };
  CHECK(valueOf("coprime", "n:6") == Value::Win);
  CHECK(valueOf("coprime") == Value::Loss);
  CHECK(valueOf("knight-walk") == Value::Loss);
  CHECK(valueOf("almost-one", "n:5") == Value::Win);
  CHECK(valueOf("signs", "n:7") == Value::Win);
  CHECK(valueOf("signs", "n:6") == Value::Loss);
  CHECK(valueOf("marienbad") == Value::Loss);
  CHECK(valueOf("two-heaps", "a:2009,b:2020") == Value::Win);
  CHECK(valueOf("unequal", "n:1222") == Value::Loss);
  CHECK(valueOf("unequal", "n:1223") == Value::Win);
}

TEST_CASE("a text of two numbers has its table up to a size, and never one that takes long") {
  const TabulationPtr table = libraryGame("balls")->tabulation();
  REQUIRE(table != nullptr);
  REQUIRE(table->board() == Board({101, 111}));
  for (Cell cell = 0; cell < table->board().cellCount(); cell += 7) {
    CHECK(table->isWinning(cell) == (table->board().rowOf(cell) % 2 + table->board().columnOf(cell) % 2 > 0));
  }
  CHECK(libraryGame("balls", "white:200")->tabulation() == nullptr);
  const std::string slow = "n = 300\nmove take if n > 0 and sum(k mod n for k in 1..100000) >= 0: n -= 1";
  CHECK(openStart(editedGame(linkToEdit(slow))).value()->tabulation() == nullptr);
}

namespace {

// A ^ marks the caret.
language::Advice adviceAt(const std::string& marked) {
  return language::adviceOn(replaceAll(marked, "^", ""), static_cast<int>(marked.find('^')), english());
}

std::string completionsAt(const std::string& marked) {
  std::vector<std::string> words;
  for (const language::Term& term : adviceAt(marked).completions) {
    words.push_back(term.word);
  }
  return join(words, " ");
}

std::string helpAt(const std::string& marked) {
  const std::optional<language::Term> help = adviceAt(marked).help;
  return help ? help->code + " / " + help->meaning : "";
}

}  // namespace

TEST_CASE("the editor colours a text by what each word means there, past any fault") {
  const auto coloursOf = [](const std::string& text) {
    std::vector<std::string> parts;
    for (const language::Stretch& stretch : language::adviceOn(text, 0, english()).colours) {
      parts.push_back(std::format("{} {}-{}", nameOf(stretch.category), stretch.from, stretch.to));
    }
    return join(parts, ", ");
  };
  CHECK(coloursOf("move = min(min) # a") == "name 0-4, function 7-10, name 11-14, comment 16-19");
  CHECK(coloursOf("show bar as bar") == "statement 0-4, name 5-8, keyword 9-11, picture 12-15");
  CHECK(coloursOf("first wins\nwin wins") == "statement 0-5, keyword 6-10, statement 11-14, name 15-19");
  CHECK(coloursOf("ž = \"😀\" / 2 \"open\n if") ==
        "name 0-1, text 4-8, number 11-12, text 13-18, keyword 20-22");
  CHECK(coloursOf(std::string(20'001, 'a')) == "");
}

TEST_CASE("the editor completes what may stand at the caret, and explains a word") {
  const std::string start = "Coins = [1, 2]\ndef count(x, cost) = x + cost\n";
  CHECK(completionsAt(start + "mo^") == "move");
  CHECK(completionsAt(start + "win if co^") == "Coins count connected");
  CHECK(completionsAt(start + "move m for a, cold in Coins\n  if col^") == "cold");
  CHECK(completionsAt(start + "show Coins as t^") == "track tokens");
  CHECK(completionsAt(start + "show Coins as heaps col^") == "colour");
  CHECK(completionsAt(start + "^").starts_with("move def"));
  CHECK(completionsAt(start + "win if ^").starts_with("Coins count min"));
  for (const char* line :
       {"move co^", "move m for a, co^", "def f(a, co^", "# co^", "title \"co^\"", "a = 1^"}) {
    CHECK(completionsAt(start + line) == "");
  }

  CHECK(helpAt(start + "win if COI^NS") == "Coins = [1, 2] / Your start value, from line 1.");
  CHECK(helpAt(start + "win if count^(1, 2)").ends_with("Your function, from line 2."));
  CHECK(helpAt("def f(x) = ^x").ends_with("only in this statement."));
  CHECK(helpAt("win if 2^sqrt(n)").starts_with("sqrt(10) = 3"));
  CHECK(helpAt("win if unkn^own") == "");

  Random random(3);
  const std::vector<std::string> pieces{"move", "def", "for", "as", " ", "\n", "\r", "(",
                                        ",",    "=",   "\"",  "#",  "x", "1",  "😀", "\v"};
  for (int round = 0; round < 40; ++round) {
    std::string text;
    for (int count = random.below(12); count > 0; --count) {
      text += random.pick(pieces);
    }
    const int caret = random.below(static_cast<int>(text.size()) + 1);
    const language::Stretch word = language::adviceOn(text, caret, english()).word;
    CHECK((word.from <= caret && caret <= word.to));
  }
}

TEST_CASE("the glossary explains every function and picture, and its examples of functions are true") {
  const Json glossary = parseJson(askResource(language::kGlossary).value());
  for (const Json& section : glossary) {
    for (const Json& entry : section) {
      for (const Language& language : languages()) {
        CHECK(entry.value(language.code, "") != "");
      }
    }
  }
  for (const std::string_view picture : language::pictureNames()) {
    CHECK(glossary["picture"].contains(picture));
  }
  for (const std::string_view function : language::functionNames()) {
    const std::string code = glossary["function"].at(function)["code"];
    INFO(code);
    CHECK(language::Formula::over(code, {}, language::Wanted::Condition).value().evaluate({}) == 1);
  }
}

}  // namespace vidlicka::authoring
