#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "pretend_python.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

constexpr const char* kSticksGame = "game=heaps&heaps=20&take=1,3,4";
constexpr const char* kCoinsText =
    "c = [4, 5, 1, 3]\nlow = 1\nhigh = len(c)\nmove left if low <= high: gain c[low]; low += 1\n"
    "move right if low <= high: gain c[high]; high -= 1\ninput len(c)\ninput c\n";

Link exerciseOfText(const std::string& text, const std::string& keys = "") {
  return Link::parse(keys).value().set("game", "custom").set("text", text);
}

std::vector<programs::ProgramCase> casesFor(const Link& exercise, int count) {
  programs::CaseSet set = programs::makeCases(exercise, count, {});
  REQUIRE(say(set.fault, english()) == "");
  return set.cases;
}

std::vector<programs::ProgramCase> casesFor(const std::string& link, int count) {
  return casesFor(Link::parse(link).value(), count);
}

std::string faultOfCases(const Link& exercise) {
  return say(programs::makeCases(exercise, 30, {}).fault, english());
}

Numbers numbersRead(const std::string& input) {
  Numbers numbers;
  for (const std::string& word : programs::wordsOf(input)) {
    numbers.push_back(std::stoll(word));
  }
  return numbers;
}

bool winsSticks(Number n) {
  return n % 7 != 0 && n % 7 != 2;
}

Number firstPlayersCoins(const Numbers& coins, size_t low, size_t end) {
  if (low == end) return 0;
  Number all = 0;
  for (size_t place = low; place < end; ++place) {
    all += coins[place];
  }
  return all - std::min(firstPlayersCoins(coins, low + 1, end), firstPlayersCoins(coins, low, end - 1));
}

TEST_CASE("input and output are statements, and still names") {
  const std::string text =
      std::string(kCoinsText) + "input [x for x in c if x = 1]\noutput (sum(c) + score) div 2\n";
  const std::string printed = language::print(language::parseRules(text).value());
  CHECK(printed.contains(
      "input len(c)\ninput c\ninput [x for x in c if x = 1]\noutput (sum(c) + score) div 2"));
  const auto fault = [](const std::string& rules) {
    return say(Record::open(exerciseOfText(rules)).error_or(Message()), english());
  };
  CHECK(fault("input = [1, 2]\ninput[1] = 3\noutput = 4\nmove a if output > 0: output -= input[2]") == "");
  CHECK(fault("n = 1\nmove a: n = 0\ninput m").contains("line 3"));
  CHECK(fault("n = 1\nmove a: n = 0\noutput \"yes\"").contains("two or three words"));
  CHECK(fault("n = 1\nmove a: n = 0\noutput n\noutput n").contains("line 4"));
  CHECK(fault(std::string(kCoinsText) + "output \"a\", \"b\"").contains("has a score"));
}

TEST_CASE("set takes lists") {
  const auto score = [](const std::string& set) {
    const Result<Record> record = Record::open(exerciseOfText(kCoinsText, "set=" + set).text());
    return record ? std::to_string(record->now()->solve({}).verdict.score.value())
                  : say(record.error(), english());
  };
  CHECK(score("c:[3,-4,5]") == "-2");
  CHECK(score("c:[ 3, 9, 5 ],low:2") == "4");
  CHECK(score("c:[]") == "0");
  CHECK(score("c:[low]").contains("is not a name with"));
  CHECK(score("low:[1]").contains("not a list"));
  const Link grid = exerciseOfText("g = grid(2, 2)\ng[2, 2] = 1\nmove a: g[1, 1] = 0", "set=g:[[7,8]]");
  CHECK(Record::open(grid).value().now()->state().numbers == Numbers{7, 8});
}

TEST_CASE("cases go from the smallest to sizes that only a period reaches") {
  const auto cases = casesFor(kSticksGame, 50);
  REQUIRE(cases.size() == 50);
  int largeLosses = 0;
  for (size_t index = 0; index < cases.size(); ++index) {
    const Number n = numbersRead(cases[index].input).at(0);
    CHECK(cases[index].expected == (winsSticks(n) ? "1" : "0"));
    CHECK((index < 40 ? n == index + 1 : n > 40));
    largeLosses += static_cast<int>(index >= 40 && !winsSticks(n));
  }
  CHECK(largeLosses >= 5);
  CHECK(numbersRead(cases.back().input).at(0) > 100'000'000'000'000'000);
  CHECK(casesFor(std::string(kSticksGame) + "&vary=n:0..9", 50).size() == 10);
  CHECK(casesFor("game=knight&board=4x5&blocked=2.2", 50).size() == 19);
}

TEST_CASE("lists are drawn the shortest first, and their answers agree with brute force") {
  const Link coins =
      exerciseOfText(std::string(kCoinsText) + "output (sum(c) + score) div 2", "vary=len(c):1..9");
  const auto cases = casesFor(coins, 40);
  CHECK(cases.size() == 40);
  CHECK(std::ranges::is_sorted(cases, {}, [](const auto& each) { return numbersRead(each.input).front(); }));
  for (const programs::ProgramCase& each : cases) {
    const Numbers numbers = numbersRead(each.input);
    CHECK(numbers.front() == numbers.size() - 1);
    CHECK(each.expected == std::to_string(firstPlayersCoins(numbers, 1, numbers.size())));
  }
  CHECK(casesFor(coins, 40).back().input == cases.back().input);

  const std::string format = "&format=input len(heaps); input heaps; output \"first\", \"second\"&lang=en";
  for (const programs::ProgramCase& each : casesFor("game=heaps&heaps=5,6&take=1..3" + format, 30)) {
    const Numbers numbers = numbersRead(each.input);
    Number sum = 0;
    for (size_t heap = 1; heap < numbers.size(); ++heap) {
      sum ^= numbers[heap] % 4;
    }
    CHECK(each.expected == (sum != 0 ? "first" : "second"));
  }
}

TEST_CASE("cases never break what the statement promises") {
  const std::string piles = "piles = [2, 3]\nmove take for x in piles for k in 1..x: replace x by x - k\n";
  std::set<size_t> lengths;
  for (const auto& each :
       casesFor(exerciseOfText("n = 2\n" + piles + "input n\ninput piles", "vary=piles:1..9"), 20)) {
    const Numbers numbers = numbersRead(each.input);
    CHECK(numbers.front() == numbers.size() - 1);
    lengths.insert(numbers.size());
  }
  CHECK(lengths.size() > 3);
  // The rules may count on a number that the program is not told.
  for (const auto& each :
       casesFor(exerciseOfText("last = 2\n" + piles + "input piles", "vary=piles:1..9"), 20)) {
    CHECK(numbersRead(each.input).size() == 2);
  }
  for (const auto& each : casesFor("game=heaps&heaps=3,4,5", 20)) {
    CHECK(numbersRead(each.input).size() == 3);
  }
  const auto totals =
      casesFor(exerciseOfText("total = 0\nmove add for k in 2..3: total += k\nrequire total <= 9"), 30);
  CHECK(totals.size() == 9);
  CHECK(numbersRead(totals.front().input).front() >= 8);

  const std::string two = "a = 3\nb = 3\nk = 1\nmove x if a >= k: a -= k\nmove y if b >= 2: b -= 2\n";
  CHECK(faultOfCases(exerciseOfText(two, "vary=k:1..3")).contains("does not tell “k”; these can vary: a, b"));
  CHECK(faultOfCases(exerciseOfText(two + "input a + b", "vary=a:1..4,b:1..4")).contains("the same input"));
  CHECK(faultOfCases(exerciseOfText(two + "input sum(k * a for k in 1..900000), b")).contains("too long"));
  const std::string signs =
      "s = [\"\", \"+\"]\nn = 1\nmove a if n > 0: s[1] = \"-\"; n -= 1\ninput s, s[2], n + 1";
  CHECK(casesFor(exerciseOfText(signs), 1).front().input == "_ + + 2\n");
  CHECK(faultOfCases(Link::parse("game=lines").value()).contains("only on heaps"));
}

TEST_CASE("spacing does not matter, and every move that keeps the value passes") {
  const Link sticks = Link::parse(kSticksGame).value();
  const programs::ProgramCase first = casesFor(sticks, 5).front();
  for (const char* output : {"1", " 1 \r\n\r\n", "\uFEFF1\n"}) {
    CHECK(judge(sticks, first, {.output = output}, 2).fault.empty());
  }
  for (const char* output : {"", "1 1", "01", "True"}) {
    CHECK_FALSE(judge(sticks, first, {.output = output}, 2).fault.empty());
  }
  for (const Link& exercise :
       {Link::parse("game=heaps&heaps=3,4&take=1,3&ask=move&vary=a:1..4,b:1..4").value(),
        Link::parse("game=knight&board=4x4&ask=move").value(),
        exerciseOfText(kCoinsText, "ask=move&vary=len(c):1..5")}) {
    for (const programs::ProgramCase& each : casesFor(exercise, 12)) {
      const GamePtr position = Record::open(each.position(exercise)).value().now();
      position->rateMoves({}, {}, [&](const RatedMove& rated) {
        const bool isBest =
            rated.verdict.value == each.verdict.value && rated.verdict.score == each.verdict.score;
        CHECK(judge(exercise, each, {.output = rated.move}, 2).fault.empty() == isBest);
        CHECK(judge(exercise, each, {.output = replaceAll(rated.move, ".", " ")}, 2).fault.empty() == isBest);
      });
      CHECK(say(judge(exercise, each, {.output = "9 9 9"}, 2).fault, english()).contains("legal move"));
    }
  }
  const auto read = [](const char* link, const char* printed) {
    return programs::readPrintedMove(*Record::open(link).value().now(), printed).value_or("none");
  };
  CHECK(read(kSticksGame, "3\n") == "take.1.3");
  CHECK(read("game=heaps&heaps=2,2&take=1&move=any", "take 2 1 take 1 1") == "take.1.1_take.2.1");
  CHECK(read("game=knight&at=6.7", "5 5") == "6.7-5.5");
}

TEST_CASE("the page shows the smallest failing position, and says passed and never proved") {
  const PretendPython python(40);
  Student student(std::string(kSticksGame) + "&task=program", {.inSite = true});
  CHECK(student.find("code")->value == "n = int(input())\n");
  student.act("code", "say 1");
  student.act("check");
  CHECK(student.status() == "Test 2 of 40 fails. The answer is wrong.");
  CHECK(student.game().state().numbers == Numbers{2});
  CHECK(student.words(student.find("why")->label).contains("Every move from here"));
  student.checkActions();

  student.act("code", "crash");
  CHECK(student.hears("failed before"));
  student.act("check");
  CHECK(student.find("code")->error.origin().at == Location{1, 0});
  CHECK(student.words(student.find("code")->error).contains("Is it misspelt?"));
  CHECK(student.status().contains("NameError"));
  student.act("code", "say [0, 1]");
  student.act("run");
  CHECK(student.find("trial-output")->value == "[0, 1]");
  student.act("code", "slow");
  student.act("check");
  CHECK(student.hears("stopped after 4 s"));
  CHECK(student.words(student.find("why")->label).contains("a pattern"));
  student.act("code", "say n: 1");
  student.act("check");
  CHECK(student.hears("Print only the answer"));
  student.act("code", "right");
  student.act("check");
  CHECK(student.status() == "Well done! The program passed 40 tests.");
  CHECK(student.announcedSolved());
  student.act("code", "say 0");
  CHECK(student.tone() != Tone::Win);
  student.checkReload();
}

TEST_CASE("a program in a link runs only when asked, and can be played against") {
  const PretendPython python(40);
  const std::string link = std::string(kSticksGame) + "&task=program&ask=move&code=say%20take%203";
  Student student(link, {.inSite = true});
  CHECK(PretendPython::runs == 0);
  student.act("play-program");
  CHECK(student.game().state().numbers == Numbers{17});
  CHECK(student.hears("The program played"));
  CHECK(student.link() == Student(link).link());
  for (int round = 0; round < 3; ++round) {
    student.play(round == 0 ? "take.1.4" : "take.1.1");
  }
  student.play("take.1.1");
  CHECK(student.hears("did not print a legal move"));
  student.act("edit-program");
  CHECK(student.find("code")->value == "say take 3");

  Student inOneFile(link);
  CHECK(inOneFile.hears("has no Python"));
  CHECK(inOneFile.find("check")->disabled);
  checkAlerts({{"game=lines&task=program", "task: "},
               {"game=knight&code=1", "code: "},
               {link + "&mode=check", "mode: "},
               {link + "&vary=k:1..2", "vary: "},
               {link + "&format=input%20k", "format: "},
               {link + "&format=n%3D1", "format: "}});
}

TEST_CASE("a program that Do it again has cleared can be brought back") {
  Student student("lesson=programs&step=2");
  student.act("code", "min");
  giveProgram(student, "mine");
  student.act("again");
  CHECK(student.find("code")->value != "mine");
  student.act("undo");
  CHECK(student.find("code")->value == "mine");
}

TEST_CASE("in an open task a program is written and kept, but not run") {
  Student student(std::string(kSticksGame) + "&task=program&ask=move&answers=0", {.inSite = true});
  student.act("code", "print(1)");
  CHECK(student.key("code") == "print(1)");
  for (const char* id : {"check", "run", "play-program"}) {
    CHECK(student.find(id) == nullptr);
  }
  CHECK(student.find("example")->children.back().children.back().value == "?");
  student.checkReload();
}

TEST_CASE("without Python nothing is passed") {
  Student student("game=knight&board=3x3&task=program", {.inSite = true});
  student.act("check");
  CHECK(student.hears("could not be downloaded"));
  CHECK_FALSE(student.announcedSolved());
}

}  // namespace
}  // namespace vidlicka
