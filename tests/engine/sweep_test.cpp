#include "authoring/sweep.hpp"

#include <string>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "positions.hpp"

namespace vidlicka::authoring {

namespace {

// Row after row, or why the sweep is refused.
std::string swept(const std::string& link) {
  const Result<Sweep> sweep = Link::parse(link).and_then(Sweep::open);
  if (!sweep) return say(sweep.error(), english());
  std::string symbols;
  for (Cell cell = 0; cell < sweep->board().cellCount(); ++cell) {
    if (cell > 0 && sweep->board().columnOf(cell) == 0) symbols += ' ';
    symbols += symbolOf({.winner = sweep->solve(cell, {}).winner});
  }
  return symbols;
}

std::string textLink(const std::string& text) {
  return Link().set("game", "custom").set("text", text).text();
}

}  // namespace

TEST_CASE("a sweep varies the numbers of every family") {
  CHECK(swept("game=heaps&heaps=20&take=1,3,4&vary=n:0..9") == "2121111212");
  CHECK(swept("game=heaps&heaps=1,1,3&vary=a:1..2,b:1..3") == "121 211");
  CHECK(swept("game=heaps&heaps=9&take=none&split=unequal&vary=n:1..10") == "2212112112");
  CHECK(swept("game=rook&vary=rows:1..2,columns:1..3") == "211 121");
  CHECK(swept("game=rook&at=3.3&vary=column:2..4,rows:2..3") == "·1 ·2 ·1");
  CHECK(swept("game=lines&vary=rows:3,columns:2..4") == "==1");
  CHECK(swept("game=lines&vary=k:2..4") == "1=·");
  CHECK(swept("game=place&piece=rook&board=4x4&vary=rows:0..5") == "·12122");
  CHECK(swept("game=trail&piece=rook&board=3x3&vary=rows:1..2,columns:2..3") == "21 22");
}

TEST_CASE("a sweep of a text recomputes later start values, and keeps the link's own") {
  const std::string link =
      textLink("N = 5\nmost = 2\nleft = 2N\nmove take for k in 1..min(left, most): left -= k");
  CHECK(swept(link + "&vary=n:1..6") == "112112");
  CHECK(swept(link + "&set=most:3,N:9&vary=N=1-6") == "121212");
  CHECK(swept(link + "&play=take.2&vary=n:0..4") == "·1221");
}

TEST_CASE("a sweep starts at 0 where there is such a game") {
  CHECK(swept("game=heaps&heaps=5&take=1..2") == "2112112");
  CHECK(swept(textLink("n = 5\nmove take for k in 1..min(n, 2): n -= k\nlose if stuck")) == "1211211");
  const Sweep divides =
      Link::parse(textLink("k = 2\nn = 12 div k\nmove take if n > 0: n -= 1")).and_then(Sweep::open).value();
  CHECK(divides.link().get(kVary) == "k:1..6,n:0..6");
}

TEST_CASE("an error in a sweep is no verdict") {
  CHECK(swept(textLink("n = 2\nmove take if n > 0 and 6 div (n - 3) != 99: n -= 1") + "&vary=n:1..4") ==
        "12·!");
}

TEST_CASE("a sweep that makes no sense is refused with the cause") {
  const std::string nim = "game=heaps&heaps=1,2,3&vary=";
  CHECK(swept(nim + "n:1..3").contains("not one of: a, b, c"));
  CHECK(swept(nim + "a").contains("such as n:1..30"));
  CHECK(swept(nim + "a:1..3,5").contains("such as n:1..30"));
  CHECK(swept(nim + "a:1..3,a:4..5").contains("two different"));
  CHECK(swept(nim + "a:1,b:1,c:1").contains("two different"));
  CHECK(swept(nim + "a:1..101,b:1..100").contains("more than 10000"));
  CHECK(swept(nim + "a:0..1000000000000000000,b:0..1000000000000000000").contains("more than 10000"));
  CHECK(swept("game=trail&cards=1..6&next=a<b").contains("no number"));
}

TEST_CASE("each sample game is one square of its own sweeps") {
  for (const std::string& link : kSampleGames) {
    const Result<Sweep> sweep = Link::parse(link).and_then(Sweep::open);
    if (!sweep) continue;
    for (const Parameter& parameter : sweep->parameters()) {
      INFO(link, " ", parameter.name);
      const Link same = withParameters(sweep->position(), *sweep->game(), {parameter}).value();
      CHECK(JobPosition{same.text()}.open().value()->state() == sweep->game()->state());
    }
  }
}

TEST_CASE("a sweep fills in as results come, and goes on where it was stopped") {
  AppDriver driver("game=heaps&heaps=20&take=1..2&show=sweep&vary=n:1..4", {.workers = 1});
  Oracle& oracle = driver.app.context().oracle;
  const auto shown = [&] {
    std::string symbols;
    for (const Cell cell : driver.scene().places()) {
      symbols += driver.scene().layer->text(cell) + ",";
    }
    return symbols;
  };
  oracle.receive(oracle.wanted().at(0), {writeJson(Sweep::Answer{2, Winner::Second})}, false);
  driver.settle();
  CHECK(shown() == ",,2,,");
  driver.act("stop");
  CHECK(oracle.wanted().empty());
  CHECK(shown() == "?,?,2,?,");
  driver.act("resume");
  const Job rest = oracle.wanted().at(0);
  oracle.runHere(rest, 60);
  CHECK(oracle.ask(rest, false).reports.size() == 3);
  driver.settle();
  CHECK(shown() == "1,1,2,1,");

  driver.app.act("save-csv", "");
  CHECK(driver.app.context().effects.back().value == "n,winner\n1,first\n2,first\n3,second\n4,first\n");
  driver.tap("3");
  CHECK(driver.link() == "game=heaps&heaps=3&take=1..2");
}

TEST_CASE("the sweep's controls change its numbers and ranges") {
  AppDriver driver("game=heaps&heaps=3,4");
  driver.open(driver.find("sweep")->target->text());
  CHECK(driver.key("vary") == "a:0..6,b:0..6");
  driver.act("range-2", "0 - 3");
  driver.act("vary-1", "b");
  CHECK(driver.key("vary") == "b:0..3,a:0..6");
  driver.act("range-1", "many");
  CHECK(driver.alert().contains("many"));
  driver.act("vary-2", "-");
  CHECK(driver.key("vary") == "b:0..3");
  CHECK(driver.app.figure().value().contains("one value of b"));
}

TEST_CASE("a sweep points out a period, and an open task has no sweep") {
  const std::string link = "game=heaps&heaps=20&take=1,3,4&show=sweep";
  CHECK(std::get<StripLayout>(AppDriver(link).scene().layout).period == 7);
  AppDriver open(link + "&vary=n:1..9&answers=0");
  CHECK(!open.scene().layer);
  CHECK(open.page.contains("stays hidden"));
  CHECK(open.find("sweep") == nullptr);
}

}  // namespace vidlicka::authoring
