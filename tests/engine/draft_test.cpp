#include <doctest/doctest.h>

#include <cstdio>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "claims.hpp"
#include "core/text.hpp"
#include "drafting/draft.hpp"

using namespace vidlicka;

namespace {

constexpr auto kForAllSizes = proof::Scope::AllSizes;

drafting::Manuscript manuscriptFor(const std::string& link, const finding::Explanation& found,
                                   const char* code = "en") {
  std::optional<authoring::Sweep> sizes;
  if (!found.when.empty()) sizes = authoring::Sweep::open(*Link::parse(link)).value();
  return drafting::writeDraft(JobPosition{link}.open().value(), found, sizes, *findLanguage(code), {});
}

std::string draftFor(const std::string& link, const finding::Explanation& found, const char* code = "en") {
  return drafting::markdownOf(manuscriptFor(link, found, code), *findLanguage(code),
                              "https://example.org/app/");
}

void checkHasAll(const std::string& text, const std::vector<std::string>& parts) {
  for (const std::string& part : parts) {
    CHECK_MESSAGE(text.contains(part), part, "\nis not in\n", text);
  }
}

}  // namespace

TEST_CASE("a draft has the answer, small cases, the claim, both halves, the ending and the real size") {
  const finding::Explanation found{.scope = kForAllSizes, .lost = "n mod 7 in [0, 2]"};
  const std::string link = "game=heaps&heaps=2026&take=1,3,4&players=Kika,Andrej";
  checkHasAll(
      draftFor(link, found, "sk"),
      {"Pri najlepšej hre vyhrá Kika.", "pozície 0, 2, 7, 9, 14, 16, 21, 23.",
       "práve vtedy, keď $n$ dáva po delení 7 zvyšok 0 alebo 2.", "zvyšok 3, 4 alebo 6.",
       "- Keď $n$ dáva po delení 7 zvyšok 4, vezmeme 4. Napríklad z 18", "každý ťah zmenší $n$",
       "zvyšok 3, vezmeme 1.", "Preto Kika prejde do pozície 2025", "&show=table", "&task=move){.vidlicka}",
       R"(<script src="https://example.org/app/embed.js" defer></script>)"});
  checkHasAll(draftFor(link, found, "cs"), {"## Důkaz", "Vyhraje tedy Kika."});
}

TEST_CASE("the cases of a draft agree with brute force") {
  constexpr int kLargest = 60;
  struct Subtraction {
    std::vector<int> amounts;
    bool isMisere;
    int period;
  };
  for (const auto& [amounts, isMisere, period] :
       {Subtraction{{2, 3}, false, 5}, Subtraction{{1, 4}, true, 5}}) {
    const auto moves = [&](int size) {
      return std::ranges::count_if(amounts, [&](int amount) { return amount <= size; });
    };
    std::vector<bool> isLost;
    std::vector<std::string> remainders;
    for (int size = 0; size <= kLargest; ++size) {
      const auto wins = [&](int amount) { return amount <= size && isLost[size - amount]; };
      isLost.push_back(moves(size) == 0 ? !isMisere : std::ranges::none_of(amounts, wins));
      if (size < period && isLost.back()) remainders.push_back(std::to_string(size));
    }
    const std::string link = "game=heaps&heaps=50&take=" + std::to_string(amounts[0]) + "," +
                             std::to_string(amounts[1]) + (isMisere ? "&misere=1" : "");
    const std::string lost = "n mod " + std::to_string(period) + " in [" + join(remainders, ", ") + "]";
    int cases = 0;
    for (const drafting::Passage& passage : manuscriptFor(link, {.scope = kForAllSizes, .lost = lost})) {
      int remainder = 0;
      int taken = 0;
      int from = 0;
      int to = 0;
      const std::string text = say(passage.words, english());
      const char* form =
          "If n leaves remainder %d on division by %*d, we take %d. For example, from %d we go to %d.";
      if (std::sscanf(text.c_str(), form, &remainder, &taken, &from, &to) != 4) continue;
      INFO(text);
      ++cases;
      CHECK(std::ranges::contains(amounts, taken));
      CHECK((from % period == remainder && from - to == taken));
      for (int size = remainder; size <= kLargest; size += period) {
        if (moves(size) > 0) CHECK((size >= taken && isLost[size - taken]));
      }
    }
    CHECK(cases == period - std::ssize(remainders));
  }
}

TEST_CASE("a draft with no short proof says so, and a guess is never called proved") {
  const std::string squares = "row mod 4 in [1, 2] and column mod 4 in [1, 2] or row = 8 and column = 8";
  const std::string knight = draftFor("game=knight&at=6.7", {.scope = proof::Scope::Game, .lost = squares});
  checkHasAll(knight,
              {"A position that can arise in our game", "- $r = 8$ and $c = 8$.", "no short proof by cases",
               "verified by machine, in every position of our game", "lowers $r + c$", "goes to $(5, 5)$",
               "the table above is a whole proof", "&show=tree"});
  CHECK_FALSE(knight.contains("## The proof"));

  // It is right up to 99.
  const std::string nearly = "4 | n and n != 100";
  const std::string small = draftFor("game=heaps&heaps=20&take=1..3", {.lost = nearly});
  checkHasAll(small, {"A position that can arise in our game", "for all sizes it is only a conjecture"});
  CHECK_FALSE(small.contains("of any size"));
  const std::string large = draftFor("game=heaps&heaps=200&take=1..3", {.lost = nearly});
  checkHasAll(large, {"## A conjecture", "we have no proof", "player 2 wins"});
  CHECK_FALSE((large.contains("verified") || large.contains("proves")));
}

TEST_CASE("an invariant's draft uses the author's words for the moves") {
  const std::string link = linkOfRules(
      "goal = 100\ntotal = 0\nmove add for k in 1..2: total += k\nrequire total <= goal\nbutton add \"{k} "
      "{k: step, steps} on\"");
  checkHasAll(draftFor(link, {.scope = kForAllSizes, .invariant = "3 | goal - total"}),
              {"# Solution", "loses whenever", "a smaller game, with $\\textit{goal} = 24$",
               "we raise $\\textit{total}$ by 2", "goes by the move “1 step on” to 1"});
}

TEST_CASE("a strategy's lines are put into words where there is no proof by cases") {
  const finding::Explanation nim{
      .scope = kForAllSizes,
      .lost = "a xor b = 0 xor c",
      .strategy = "play take(1, a - (b xor c)) if b xor c < a\nkeep a xor b = 0 xor c"};
  checkHasAll(draftFor("game=heaps&heaps=100,200,400", nim),
              {"To find the xor", "for all sizes at once", "from heap number 1."});
}

TEST_CASE("the knight's short invariant is proved in four cases, before the long formula") {
  const std::string kept = "row mod 4 in [1, 2] and column mod 4 in [1, 2]";
  const std::string knight =
      draftFor("game=knight&at=6.7",
               {.scope = proof::Scope::Game, .lost = kept + " or row = 8 and column = 8", .invariant = kept});
  checkHasAll(knight,
              {"are $(0, 0)$, $(0, 1)$, $(3, 0)$ or $(3, 1)$, we lower $r$ by 2 and we raise $c$ by 1."});
  CHECK(knight.find("## The proof") < knight.find("## All the losing positions"));
  CHECK(knight.contains("## All the losing positions"));
}

TEST_CASE("cases that were checked only in one game say so") {
  checkHasAll(
      draftFor("game=heaps&heaps=1,2,4", {.scope = kForAllSizes, .lost = "a xor b xor c = 0"}),
      {"only of the positions of our game", R"(we change $c$ to $a \mathbin{\mathrm{xor}} b$. For example)",
       "For all other sizes it was verified by machine."});
}

TEST_CASE("drafts of a mirror, pairs, a parity, sizes, and of nothing") {
  const auto game = proof::Scope::Game;
  checkHasAll(draftFor("game=place&board=4x4&tile=1x2", {.scope = game, .reply = "centre"}),
              {"Who wins the small games", "We play as player 2.", "by a mirror in the centre",
               "For example, we answer", "its own image", "left without one"});
  checkHasAll(
      draftFor("game=heaps&heaps=4,4,1", {.scope = game, .reply = "1-2", .open = "take.3.1"}),
      {"We begin with the move “1\u00A0→\u00A00”.", "pairs of places: 1–2.", "paired heaps are equal"});
  checkHasAll(draftFor("game=heaps&heaps=8&take=1", {.scope = game, .reply = "any"}),
              {"has exactly 8 moves", "the last move is ours"});
  checkHasAll(draftFor("game=heaps&heaps=8&take=1,3", {.scope = game, .reply = "any"}),
              {"an even number of moves", "has 8 moves"});
  checkHasAll(
      draftFor("game=heaps&heaps=20&take=1..3&vary=n:1..30", {.scope = proof::Scope::Sizes, .when = "4 | n"}),
      {"&show=sweep", "wins exactly when $n$ is divisible by 4.", R"($1 \le n \le 30$)",
       "only a conjecture"});
  // On this board the mirror loses.
  const std::string wrong = draftFor("game=place&board=3x4&tile=1x2", {.scope = game, .reply = "centre"});
  checkHasAll(wrong, {"no mirror or pairing", "player 1 wins"});
  CHECK_FALSE(wrong.contains("## The strategy"));
}

TEST_CASE(
    "a rule for the sizes is the answer, comes with a strategy, and is never stretched past our own game") {
  const auto sizes = proof::Scope::Sizes;
  const std::string matches =
      draftFor("game=heaps&heaps=20&take=1..3&vary=n:1..30", {.scope = sizes, .when = "4 | n"});
  CHECK(matches.find("wins exactly when") < matches.find("## Small cases"));
  checkHasAll(matches, {"## The proof", "we take 3"});
  checkHasAll(draftFor("game=heaps&heaps=8&take=1..3&vary=n:1..3", {.scope = sizes, .when = "0 = 1"}),
              {"All the games that were tried are won by player 1.", "our own game breaks it"});
}

TEST_CASE("a draft works back from the ends, and says that a game with cycles has to be ended") {
  const Link link = Link()
                        .set("game", "custom")
                        .set("text", "h = 0\nmove turn for k in [2, 3]: h = (h + k) mod 12\nwin if h = 6");
  const std::string draft =
      draftFor(link.text(), {.scope = proof::Scope::Game, .lost = "h in [1, 2, 6, 8, 9]"});
  CHECK(draft.find("In position 6 the game is over") < draft.find("is winning, since"));
  checkHasAll(draft, {"to 6, which is losing", "need not just go round in circles"});
}

TEST_CASE("an author's text stays text in the Markdown") {
  Link link = *Link::parse("game=heaps&heaps=4&take=1");
  link.set("title", "<b>#</b> {.x}")
      .set("about", R"(1. $5 or \(6\) *a* [b](c) &lt;)")
      .set("players", "_K_,`A`");
  checkHasAll(
      draftFor(link.text(), {}),
      {R"(# &#60;b&#62;\#&#60;/b&#62; \{.x\}: solution)", R"(\_K\_)", R"(\`A\`)",
       R"(1&#46; <span>&#36;</span>5 or <span>&#92;</span>(6<span>&#92;</span>) \*a\* \[b\](c) &#38;lt;)"});
  const drafting::Notation notation(english(), false);
  const auto lineOf = [&](const char* signs) {
    const std::string markdown = drafting::markdownOf({{.words = notation.math(signs)}}, english(), "");
    return markdown.substr(0, markdown.find('\n'));
  };
  CHECK(lineOf("left_over * 2 <= row") == R"($\textit{left over} \cdot 2 \le \textit{row}$)");
  CHECK(lineOf(R"(x = "$")") == R"(x = "<span>&#36;</span>")");
}

TEST_CASE("Explain leads from the author's text to a draft, its files, and back") {
  const std::string editor =
      linkOfRules("n = 10\nmove take for k in 1..2: n -= k\nrequire n >= 0") + "&show=editor";
  AppDriver driver(editor, {.address = "https://example.org/v.html"});
  driver.open(driver.find("explain-game")->target->text());
  checkHasAll(driver.page, {"The proof", "we lower n by 2", "<svg"});
  driver.app.act("save-draft", "");
  const std::vector<Effect> files = driver.app.context().effects;
  REQUIRE(files.size() == 5);
  CHECK(files.front().value == driver.find("markdown")->value);
  for (const Effect& figure : std::span(files).subspan(1)) {
    CHECK(files.front().value.contains("](" + figure.name + ")](https://example.org/v.html#game=custom"));
    CHECK(figure.value.starts_with("<svg"));
  }
  CHECK(driver.find("back")->target->text() == editor);
}

TEST_CASE("Explain is offered by a ready game and a sweep, runs in a worker, and can be stopped") {
  AppDriver driver("game=knight&at=6.7&play=6.7-5.5&opponent=none", {.workers = 1});
  driver.open(driver.find("explain-game")->target->text());
  CHECK(driver.key("at") == "6.7");
  CHECK(driver.find("explain-progress") != nullptr);
  CHECK(driver.app.context().oracle.wanted().size() == 1);
  driver.act("stop");
  CHECK(driver.app.context().oracle.wanted().empty());
  driver.act("resume");
  CHECK(driver.app.context().oracle.wanted().size() == 1);

  AppDriver sizes("game=heaps&heaps=20&take=1..3&show=sweep&vary=n:1..20");
  sizes.open(sizes.find("explain-sizes")->target->text());
  CHECK(sizes.page.contains("who does not begin wins exactly when n"));
}

TEST_CASE("an open task is not explained") {
  for (const char* shown : {"", "&show=editor", "&show=explain", "&show=explain&vary=n:1..9"}) {
    const AppDriver driver(std::string("game=heaps&heaps=20&take=1,3,4&answers=0") + shown);
    CHECK(driver.find("explain-game") == nullptr);
    CHECK(driver.find("article") == nullptr);
    CHECK(driver.app.view().stage.has_value());
  }
}
