#include <algorithm>
#include <format>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/resource.hpp"
#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/custom/structure.hpp"
#include "language/formula.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "link/keys.hpp"
#include "positions.hpp"

using namespace vidlicka;
using custom::rulesOf;

namespace {

std::string linkOf(const std::string& text, const std::string& rest = "") {
  return Link().set(keys::kGame, "custom").set(custom::kText, text).text() + "&" + rest;
}

std::string example(const std::string& name) {
  return std::string(askResource("library/" + name).value());
}

std::string movesIn(const std::string& text, const std::string& rest = "") {
  return join(gameOf(linkOf(text, rest))->moves().value(), " ");
}

// Every start name after these moves.
std::string valuesAfter(const std::string& text, const std::string& play) {
  const GamePtr game = gameOf(linkOf(text, "play=" + play));
  std::vector<std::string> values;
  for (const language::Datum& value : rulesOf(*game)->values(game->state())) {
    values.push_back(value.text());
  }
  return join(values, " | ");
}

void checkFault(const std::string& text, const std::string& wanted, const std::string& rest = "") {
  const std::string fault = faultOf(linkOf(text, rest));
  INFO(text.substr(0, 200), " gave: ", fault);
  CHECK(fault.contains(wanted));
}

}  // namespace

TEST_CASE("custom: the examples have their known values, also when printed and read again") {
  using enum Value;
  const std::map<std::string, Verdict> known{
      {"chocolate", {Win, 3}}, {"chomp", {Win, 17}},      {"coins", {Win, 7}},
      {"digit", {Win, 405}},   {"garden", {Win, 13}},     {"divisible-digits", {Win, 5}},
      {"gravity", {Loss, 10}}, {"hexapawn", {Loss, 6}},   {"multiply", {Win, 5}},
      {"no-repeat", {Win, 9}}, {"pursuit", {Win, 9}},     {"stairs", {Win, 21}},
      {"target", {Win, 7}},    {"tetrahedron", {Win, 3}}, {"three-heaps", {Win, 13}},
      {"union", {Win, 11}},    {"fifteen", {Draw}}};
  for (const auto& [name, verdict] : known) {
    INFO(name);
    const Verdict found = verdictAt(linkOf(language::print(language::parseRules(example(name)).value())));
    CHECK(found.value == verdict.value);
    CHECK(found.plies.value_or(verdict.plies.value_or(0)) == verdict.plies.value_or(0));
  }
  for (const char* name : {"balls", "daisy", "eat-and-split", "erase", "fibonacci", "fraction", "half",
                           "prime-powers", "quadratic", "strip", "triangle", "wythoff"}) {
    CHECK(movesIn(example(name)) != "");
  }
}

TEST_CASE("custom: how moves are written") {
  CHECK(movesIn("n = 0\nmove Put for a, b in [(1, -1), (0, 2)] let c = a: n += 1") == "put.1.-1 put.0.2");
  CHECK(movesIn("xs = [7, 7, 9]\nmove go for x in xs: remove x") == "go.1 go.2 go.3");
  CHECK(movesIn("xs = [7, 9]\nn = 0\nmove go for x in xs: n = x") == "go.7 go.9");
  CHECK(movesIn("xs = [7, 9]\nmove go for x in sorted(xs): xs[1] = x") == "go.7 go.9");
  CHECK(movesIn("xs = [7, 9]\nmove go for x in xs for y in xs: replace x by y") == "go.1.2 go.2.1");
  CHECK(movesIn("n = 3121314\nmove go for d in digits(n): n -= d") == "go.3 go.1 go.2 go.4");
  CHECK(valuesAfter("n = 0\nmove Ťah for k in -1..1: n = k", "ŤAH.-1") == "-1");
  checkFault("n = 0\nmove go for a in [[1], []] for b in [[], [1]]: n = len(a)",
             "line 2, column 6: two moves are both written go.1");
  checkFault("n = 0\nmove go for k in 1..2: n = k", "go.3", "play=go.3");
}

TEST_CASE("custom: actions") {
  CHECK(valuesAfter("a = 1\nb = 2\nmove m: a, b = b, a; a *= 2 + b", "m") == "6 | 1");
  CHECK(valuesAfter("n = 3\nmove m: n -= 1 for i in 1..n", "m") == "0");
  CHECK(valuesAfter("n = 3\nmove m: n -= 1 for i in 1..9 if n > 1", "m") == "1");
  CHECK(valuesAfter("xs = [1, 2, 3]\nmove m: xs[3] += x for x in xs", "m") == "1, 2, 9");
  CHECK(valuesAfter("xs = [1, 2]\nold = []\nmove m: old = xs; xs[1] = 5", "m") == "5, 2 | 1, 2");
  CHECK(valuesAfter("xs = [1, 2]\nmove m let old = xs: xs[1] = 5; xs[2] = old[1]", "m") == "5, 1");
  CHECK(valuesAfter("xs = [1, 2]\ni = 1\nmove m: i, xs[i] = 2, 7", "m") == "7, 2 | 2");
  CHECK(valuesAfter("g = grid(2, 2)\nh = g\ng[1, c] = c for c in 1..2\nmove m: h[2, 1] = 5", "m") ==
        "(1, 2), (0, 0) | (0, 0), (5, 0)");
  CHECK(valuesAfter("g = grid(2, 1)\nmove m: g[1] += [4]; g[2, 1] = 3", "m,m") == "(0, 4, 4), (3)");
  CHECK(valuesAfter("ps = []\nmove m: ps += [(len(ps), 1)]", "m,m") == "(0, 1), (1, 1)");
  CHECK(valuesAfter("n = 1\ndef twice() = 2n\nmove m for n in [5]: \nmove k: n += 1; n = twice()", "k,m.5") ==
        "4");
  CHECK(movesIn("n = 1\nmove m for n in [-5]:\nmove k: n -= 2\nrequire n >= 0") == "m.-5");
}

TEST_CASE("custom: remove and replace happen together, at the places before the move") {
  CHECK(valuesAfter(example("union"), "join.1.3") == "3, 6");
  CHECK(valuesAfter("xs = [5, 6]\nmove m for x in xs: replace x by 1, x - 1; xs += [9]", "m.1") ==
        "1, 4, 6, 9");
  CHECK(valuesAfter("xs = 1..6\nmove m for x in xs: remove y for y in xs if y | x", "m.4") == "3, 5, 6");
  CHECK(valuesAfter("xs = [1, 2]\nmove m for x in xs: remove x if x = 1; replace x by x - 1 if x > 1",
                    "m.2,m.1") == "1");
  CHECK(movesIn("xs = [1, 2]\nmove m for x in xs: remove x; replace x by 0 if x = 1") == "m.2");
}

TEST_CASE("custom: turns and endings") {
  const std::string again = "n = 3\nmove m for k in 1..min(n, 2): n -= k; player = player if k = 2\n";
  CHECK(gameOf(linkOf(again, "play=m.2"))->toMove() == Player::First);
  CHECK(gameOf(linkOf(again, "play=m.1"))->toMove() == Player::Second);
  CHECK(verdictAt(linkOf(again)) == Verdict{Value::Win, 2});
  CHECK(verdictAt(linkOf("n = 1\nmove m if n > 0: n -= 1\nlose if stuck")) == Verdict{Value::Loss, 1});
  CHECK(verdictAt(linkOf("n = 0\nmove m: n = 1 div n\ndraw if n = 0\nfirst wins if stuck")).value ==
        Value::Draw);
  const std::string round = "n = 0\nmove m: n = 1 - n\n";
  CHECK(verdictAt(linkOf(round)).value == Value::Draw);
  CHECK(verdictAt(linkOf(round + "second wins if endless")).value == Value::Loss);
  CHECK(verdictAt(linkOf(example("strip"), "set=n:9")).value == Value::Win);
  CHECK(verdictAt(linkOf(example("strip"))).value == Value::Loss);
}

TEST_CASE("custom: as people type and save it") {
  const std::string typed =
      "\uFEFF  TITLE „Hra # 1“ # a comment\r\n\r\n  First = 2\r\n  move = [1,\r\n  ]\r\n"
      "  Move take for k in move\r\n\t\t\tif k ≤ first: first −= K;\r\n  players 'A', ‘B’";
  const GamePtr game = gameOf(linkOf(typed, "play=take.1"));
  CHECK(say(game->title(), english()) == "Hra # 1");
  CHECK(say(game->moverName(), english()) == "B");
  CHECK(say(gameOf(linkOf(typed, "players=Kika,Andrej"))->moverName(), english()) == "Kika");
  CHECK(game->solve({}).verdict == Verdict{Value::Win, 1});
}

TEST_CASE("custom: set") {
  CHECK(valuesAfter(example("fibonacci"), "&set=N:8") == "8 | 7");
  CHECK(valuesAfter("a = 1\nb = 1\nmove m: a = b", "&set=a:-3, b:9000000000") == "-3 | 9000000000");
  checkFault(example("wythoff"), "set: the name “aa” is not known. The nearest is “a”", "set=aa:1");
  checkFault(example("wythoff"), "set twice", "set=a:1,a:2");
  checkFault(example("wythoff"), "whole number", "set=a:1.5");
  checkFault(example("wythoff"), "whole number", "set=a");
  checkFault(example("union"), "is a list", "set=piles:1");
}

TEST_CASE("custom: nothing is misread") {
  const std::string start = "a = 1\nb = 2\nxs = [1, 2]\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"move m for x in xs: x = 0", "line 4, column 21: “x” comes from a “for”"},
      {"move m: a = b = 0", "column 15: a = b = 0 does not set both"},
      {"move m for x in xs for y in xs: remove x, y", "remove x; remove y"},
      {"move m for x in 1..2: remove x", "directly over"},
      {"player = 2", "always 1"},
      {"move m if a: a = 0", "bare number"},
      {"move m: a = xs", "a list where a number"},
      {"move m: xs += 1", "xs + [x]"},
      {"move m: player = 1\nwin if a = 0", "line 5, column 1: these rules assign"},
      {"move m: player = 3", "not 3"},
      {"move m if stuck: a = 0", "only in an ending"},
      {"move m: a = 0\nwin if endless", "stands alone"},
      {"move m: a = 0\nfirst wins if endless and a = 0", "stands alone"},
      {"move m: a = 0\nmove M: b = 0", "already a move"},
      {"A = 2", "already taken"},
      {"c = d\nd = 1", "no value yet"},
      {"def f(x) = g(x)\ndef g(x) = f(x)", "leads back"},
      {"mvoe m: a = 0", "nearest is “move”"},
      {"move m a = 0", "“:” belongs here"},
      {"  move m: a = 0", "an indented line"},
      {"say \"{a} {c}\"", "line 4, column 11: the name “c”"},
      {"show a as heap", "one of heaps"},
      {"move m for k in 1..3:\n  if a >= k:\n    a -= k", "line 5, column 3: “if” belongs before the colon"},
      {"move m: a -= 1 or b -= 1", "two “move” lines"},
      {"move m for k in range(1, 4): a -= k", "written 1..3"},
      {"coins = [H, T]", "in quotes: \"H\""},
      {"coins = \"HTH\"\nmove m if coins[1] = \"H\": a = 0", "a list of words"},
      {"move m: xs.pop()", "followed by a dot"},
      {"move m: xs = xs[2:]", "xs[2..len(xs)]"},
      {"move m if a = xs[1: a = 0", "“]” belongs here"},
      {"Y = [1]\nmove m for y in Y for z in Y: a = z", "Capitals make no difference"},
      {"move m: score += 1", "write “gain”"},
      {"move m: a = 0\nfirst wins if a = 0 else second wins", "has no “else”"},
      {"board 3x4", "board = grid(3, 4)"},
      {"move m: a = distance", "You can use: a, b, xs"},
      {"title \"A", "not closed"},
      {"", "no move"}};
  for (const auto& [text, wanted] : cases) {
    checkFault(start + text, wanted);
  }
}

TEST_CASE("custom: a fault in play comes with its moves, and is no verdict") {
  const std::string text = "n = 3\nmove go: n -= 1 + 0 div n";
  const Solution solution = gameOf(linkOf(text))->solve({});
  CHECK(solution.verdict.value == Value::Unknown);
  CHECK(say(solution.obstacle, english()).contains("go,go,go"));
  CHECK(solution.obstacle.origin().at == Location{2, 21});
  checkFault(text, "divides by zero", "play=go,go,go");
}

TEST_CASE("custom: a stranger's text meets a limit") {
  std::string doubling = "n = 1\ndef f0(x) = x + n\n";
  for (int level = 1; level < 60; ++level) {
    doubling += std::format("def f{0}(x) = f{1}(f{1}(x))\n", level, level - 1);
  }
  checkFault(doubling + "move m: n = f59(n)", "too involved");
  checkFault("n = 0\nmove m for k in 1..10^18: n = k", "at most 100000 moves");
  checkFault("g = grid(100, 100)\nmove m for r, c in cells(g): g[r, c] = 1", "steps for one position");
  checkFault("g = grid(101, 100)\nmove m: g[1, 1] = 1", "at most 10000 items");
  checkFault("g = [[[[]] * 9999] * 9999] * 9999\nmove m: g = g", "at most 10000 items");
  checkFault("xs = [0] * 6000\nmove m: xs += xs", "at most 10000 items");
  checkFault("xs = []\nmove m: xs = [xs]", "at most 8 deep");

  const SearchLimits little{.memoryBytes = 1 << 20};
  const Solution endless =
      gameOf(linkOf("a = 0\nb = 5\nmove m for k in 1..2: a = 1 - a; b -= k"))->solve(little);
  CHECK(endless.verdict.value == Value::Unknown);
  CHECK(endless.obstacle.key() == "solver.keepsFalling");
  CHECK(endless.obstacle.arguments().front().value.text() == "b");
  const Solution longer = gameOf(linkOf("xs = []\nmove m for k in 1..2: xs += [k]"))->solve(little);
  CHECK(longer.obstacle.key() == "solver.keepsGrowing");
}

TEST_CASE("custom: moves that look at one item are a sum of games") {
  const std::string kayles =
      "rows = [70, 71, 72, 73]\n"
      "move hit for x in rows for k in 1..2 for left in 0..x - k: replace x by left, x - k - left\n";
  // Kayles: rows of 70 to 73 pins have the Grundy numbers 6, 7, 4 and 1.
  CHECK(gameOf(linkOf(kayles))->grundy({}) == (6 ^ 7 ^ 4 ^ 1));
  CHECK(verdictAt(linkOf(kayles)).value == Value::Win);
  CHECK(gameOf(linkOf(example("chocolate")))->traits().splits);
  for (const char* spoiler :
       {"require len(rows) < 9", "lose if stuck", "move p for x in rows if player = 1: remove x",
        "def n() = len(rows)\nmove p for x in rows if n() > 1: remove x",
        "move pass:", "move p for x in rows: remove y for y in rows if y = x",
        "move p for x in rows for y in rows: remove x"}) {
    INFO(spoiler);
    CHECK(!gameOf(linkOf(kayles + spoiler))->traits().splits);
  }
}

TEST_CASE("custom: what pictures, editors and claims can ask") {
  const GamePtr game = gameOf(
      linkOf(example("fraction") + "show d as cards with 0: \"?\"\nsay \"{d[1]}{d[2]} / {d[3]}{d[4]}\"",
             "play=write.2.7"));
  const custom::CustomRules& rules = *rulesOf(*game);
  CHECK(say(game->scene({}).notes.back().words, english()) == "07 / 00");
  CHECK(rules.symbols(game->state()).value().back().at(0) == "?");
  const custom::Source& source = rules.source();
  const std::vector<custom::MoveParameter> parameters =
      custom::parametersOf(source.text.moves.front(), source);
  CHECK(parameters[0].domain == custom::Domain::Places);
  CHECK(parameters[0].list == 0);
  CHECK(parameters[1].domain == custom::Domain::Range);
  const auto claim = language::Formula::within(language::parseExpression("sum(d) + player").value(),
                                               source.text, source.names, language::Wanted::Number);
  CHECK(claim.value().evaluate(game->state().numbers, 2) == 9);

  const GamePtr lazy =
      gameOf(linkOf("n = 2\nmove a if n > 0: n -= 1\nmove b if n > 5: n = 0\ndraw if n = 7\nwin if n = 0"));
  CHECK(lazy->solve({}).verdict == Verdict{Value::Loss, 2});
  CHECK(rulesOf(*lazy)->usage().moves == std::vector{true, false});
  CHECK(rulesOf(*lazy)->usage().endings == std::vector{false, true});
}

TEST_CASE("custom: games written as texts agree with their own families") {
  const std::string knight =
      "r = 8\nc = 8\nmove jump for i, j in [(-2, -1), (-1, -2), (-2, 1), (1, -2)]: r += i; c += j\n"
      "require r in 1..8 and c in 1..8\n";
  const std::string noughts =
      "b = grid(3, 3)\nmove put for r, c in cells(b) if b[r, c] = 0: b[r, c] = player\n"
      "def line(r, c, i, j) = 0 < b[r, c] = b[r + i, c + j] = b[r + 2i, c + 2j]\n"
      "win if any(line(k, 1, 0, 1) or line(1, k, 1, 0) for k in 1..3) or line(1, 1, 1, 1) or line(1, 3, 1, "
      "-1)\n"
      "draw if stuck";
  Random random(5);
  const auto number = [&](int most) { return std::to_string(random.between(1, most)); };
  for (int round = 0; round < 20; ++round) {
    const std::string r = number(8);
    const std::string c = number(8);
    const std::string set = std::format("set=r:{},c:{}", r, c);
    const std::string own = std::format("game=knight&at={}.{}", r, c);
    CHECK(verdictAt(linkOf(knight, set)) == verdictAt(own));
    CHECK(verdictAt(linkOf(knight + "lose if stuck", set)) == verdictAt(own + "&misere=1"));
  }
  const std::string heaps =
      "a = 1\nb = 1\nheaps = [a, b, 4]\n"
      "move take for x in heaps for k in [1, 3, 4] if k <= x: replace x by x - k\n";
  for (int round = 0; round < 10; ++round) {
    const std::string a = number(12);
    const std::string b = number(12);
    const std::string set = std::format("set=a:{},b:{}", a, b);
    const std::string own = std::format("game=heaps&take=1,3,4&heaps={},{},4", a, b);
    CHECK(gameOf(linkOf(heaps, set))->grundy({}) == gameOf(own)->grundy({}).value());
    CHECK(verdictAt(linkOf(heaps, set)).value == verdictAt(own).value);
    CHECK(verdictAt(linkOf(heaps + "lose if stuck", set)).value == verdictAt(own + "&misere=1").value);
  }
  for (int round = 0; round < 8; ++round) {
    GamePtr text = gameOf(linkOf(noughts));
    GamePtr own = gameOf("game=lines");
    while (!own->outcome()) {
      const std::string move = random.pick(own->moves().value());
      own = own->play(move).value();
      text = text->play("put." + move).value();
      CHECK(text->solve({}).verdict == own->solve({}).verdict);
    }
    CHECK(text->outcome() == own->outcome());
  }
}

TEST_CASE("custom: every kind of line break ends a comment and a statement, but not a quoted text") {
  const std::string text =
      "title \"a\u2028b\"\nn = 2 # two\nmove take for k in 1..3:\n  n -= k\n# Not below 0\nrequire n >= 0";
  for (const char* lineBreak : {"\n", "\r", "\r\n", "\v", "\f", "\xC2\x85", "\u2028", "\u2029"}) {
    const std::string saved = replaceAll(text, "\n", lineBreak);
    CHECK(movesIn(saved) == "take.1 take.2");
    CHECK(language::parseRules(saved)->title.front().text == "a\u2028b");
  }
  // Where an editor shows it.
  checkFault("n = 2 # two\u2028move take: m -= 1", "line 1, column 24");
}

TEST_CASE("custom: a text that is not UTF-8 is refused, also where only a comment or a title shows it") {
  for (const char* line : {"# z\xE1palky", "title \"\xE8\""}) {
    checkFault("n = 2\nmove take if n > 0: n -= 1\n" + std::string(line), "not text in UTF-8");
  }
  checkFault("n = 2\n\x1B[31mmove take: n -= 1", "line 2, column 1: there is an invisible");
}

TEST_CASE("custom: an assignment to several targets finds every place and value before it stores any") {
  const std::string start = "n = 1\ng = [0, 0]\n";
  CHECK(valuesAfter(start + "move go: n, g[n] = 2, n + 6", "go") == "2 | 7, 0");
  CHECK(valuesAfter(start + "move go: g[n], n = n + 6, 2", "go") == "2 | 7, 0");
  CHECK(valuesAfter(start + "move go: n = 2; g[n] = n + 6", "go") == "2 | 0, 8");
}

TEST_CASE("custom: words are values") {
  const std::string text = R"(
      lamps = [""] * 2
      last = "zelená"
      say "{lamps[1]} {'on' if last = 'red' else 'off'} {len(lamps)}"
      move light for i in places(lamps) if lamps[i] = "" for c in ["red", "zelená"] if c != last:
        lamps[i] = c; last = c
      lose if count(lamps, "") = 0 and "red" in reach([(lamps[1], lamps[2])], last))";
  for (const std::string& each : {text, language::print(language::parseRules(text).value())}) {
    CHECK(gameOf(linkOf(each))->moves().value().size() == 2);
    CHECK(verdictAt(linkOf(each)).value == Value::Win);
  }
  CHECK(movesIn(text) == "light.1.2 light.2.2");

  const GamePtr game = gameOf(linkOf(text, "play=light.2.2"));
  const custom::Source& source = rulesOf(*game)->source();
  const language::Names& names = source.names;
  const language::Datum lamps = rulesOf(*game)->values(game->state()).front();
  CHECK(lamps.text(names.wordsAt(names.declarations.front().name.at)) == ", red");
  CHECK(!names.wordsAt(source.text.captions[0][0].values[1].at).empty());
  CHECK(names.wordsAt(source.text.captions[0][0].values[2].at).empty());
  CHECK(!names.wordsAt(source.text.moves[0].clauses[2].names[0].at).empty());

  const auto formula = [&](const char* typed) {
    return language::Formula::within(language::parseExpression(typed).value(), source.text, names,
                                     language::Wanted::Condition);
  };
  CHECK(formula(R"(last = "red" and last != "zelená")")->evaluate(game->state().numbers) == 1);
  CHECK(!formula(R"(last = "blue")"));
  CHECK(!language::Formula::over(R"("a" = "b")", {}, language::Wanted::Condition));
}

TEST_CASE("custom: a word is never taken for a number") {
  const std::string start = "n = 1\nw = \"red\"\nws = [w]\nmove m";
  const std::vector<std::pair<std::string, std::string>> cases{
      {": n = w", "do not go together"},
      {": ws += [0]", "do not go together"},
      {" if w = 1: n = 0", "do not go together"},
      {" if 1 in ws: n = 0", "do not go together"},
      {": w += \"s\"", "not a number"},
      {": w -= 1", "not a number"},
      {": n = 2 * w", "not a number"},
      {": ws = ws * w", "not a number"},
      {": n = sum(ws)", "not a number"},
      {": w = ws[w]", "not a number"},
      {": player = w", "not a number"},
      {" if w < \"red\": n = 0", "not a number"},
      {" if w: n = 0", "neither true nor false"},
      {" if any(ws): n = 0", "neither true nor false"},
      {" if w = \"rde\": n = 0", "The nearest word is \"red\""},
      {" if \"Red\" in ws: n = 0", "is ever \"Red\""},
      {": w = \"" + std::string(41, 'a') + "\"", "at most 40"}};
  for (const auto& [text, wanted] : cases) {
    checkFault(start + text, wanted);
  }
  checkFault(start + ": n = 0", "whole number", "set=n:%22red%22");
  checkFault(start + ": w = \"\" if w = \"red\"", "do not go together", "set=w:1");
}

TEST_CASE("custom: the names of functions and of pictures stay free") {
  CHECK(valuesAfter("count = 1\nreach = 2\nshow = [3]\nshow[1] = 4\ndef connected(x) = x + reach\n"
                    "move m: count = connected(count) + count(show, 4)",
                    "m") == "4 | 2 | 4");
  CHECK(language::parseRules("show (a, b) as heaps")->shows.front().items.size() == 2);
  for (const std::string line :
       {R"(show "{s[i]} {i + 1}" for i in places(s) as expression with 0: "", 1: "+")",
        R"(show total as number goal 23 called "sum")", R"(show [1, 2], 3..4 as nodes at [(1, 1), (2, 3)])",
        R"(show (r, c) as tokens of 1, 2 sign "A", "B")"}) {
    CHECK(language::print(language::parseRules(line).value()) == line + "\n");
  }
}

TEST_CASE("custom: the odd cycle, the walls and the signs have the winners that parity gives") {
  const std::string cycle = R"(
      n = 5
      lines = []
      move join for a in 1..n for b in a+1..n if (a, b) not in lines: lines = sorted(lines + [(a, b)])
      lose if not bipartite(lines))";
  const std::string walls = R"(
      n = 3
      g = grid(2, n)
      doors = [((r, c), (r + i, c + 1 - i)) for r, c in cells(g) for i in 0..1 if r + i <= 2 and c - i < n]
      move build for d in doors: remove d
      lose if not connected(doors, cells(g)))";
  const std::string signs = R"(
      n = 6
      signs = [""] * (n - 1)
      def total() = 1 + sum(-i if signs[i - 1] = "-" else i for i in 2..n)
      move write for i in places(signs) if signs[i] = "" for s in ["+", "-"]: signs[i] = s
      first wins if stuck and even(total())
      second wins if stuck)";
  for (int n = 2; n <= 5; ++n) {
    INFO(n);
    const auto firstWins = [&](const std::string& text) {
      return verdictAt(linkOf(text, std::format("set=n:{}", n))).value == Value::Win;
    };
    CHECK(firstWins(cycle) == (n % 4 == 2));
    CHECK(firstWins(walls) == (n % 2 == 0));
    CHECK(firstWins(signs) == (n * (n + 1) / 2 % 2 == 0));
  }
}
