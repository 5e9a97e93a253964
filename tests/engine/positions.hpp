#pragma once

#include <doctest/doctest.h>

#include <string>

#include "core/language.hpp"
#include "game/record.hpp"
#include "link/pasted.hpp"

namespace vidlicka {

inline GamePtr gameOf(std::string_view link) {
  const Result<Record> record = Record::open(link);
  INFO(link, " ", record ? "" : say(record.error(), english()));
  REQUIRE(record.has_value());
  return record->now();
}

inline Verdict verdictAt(std::string_view link) {
  return gameOf(link)->solve({}).verdict;
}

// In English; empty if the link is good.
inline std::string faultOf(std::string_view link) {
  const Result<Record> record = Record::open(link);
  return record ? "" : say(record.error(), english());
}

inline std::string ruleTextLink(std::string_view text) {
  return "game=custom&text=" + percentEncoded(text, "");
}

// One of each game and of each variation, small enough to solve.
inline const std::vector<std::string> kSampleGames{
    "game=knight",
    "game=knight&at=5.5,6.7,6.7",
    "game=knight&board=9x7&at=9.7,4.4&move=one&blocked=5.5",
    "game=king&board=5x6&misere=1",
    "game=rook&board=6x6&blocked=3.3,6.2",
    "game=rook&board=1x6&at=1.4,1.4,1.6&move=one",
    "game=queen&board=7x9",
    "game=queen&board=4x4&at=4.4,3.2",
    "game=leaper&board=1x21&steps=0.-1,0.-3,0.-4",
    "game=leaper&board=1x9&steps=0.-2,0.-3&at=1.9,1.9",
    "game=leaper&board=6x6&steps=2.-3,-1.0",
    "game=heaps&heaps=3,4,5",
    "game=heaps&heaps=17&take=1,3,4&misere=1",
    "game=heaps&heaps=2,3,3&take=1,2&move=any",
    "game=heaps&heaps=9&take=2&split=unequal&thing=stones",
    "game=heaps&heaps=70&take=9..70",
    "game=place&board=4x5&tile=1x2",
    "game=place&board=4x4&tile=1.1,1.2,2.1&blocked=2.2&misere=1",
    "game=place&board=3x4&tile=2x1&other=1x2&turning=0",
    "game=place&board=5x5&piece=queen&blocked=2.3",
    "game=trail&board=4x4&piece=knight",
    "game=trail&board=3x3&steps=0.1,1.0,-1.-1&at=1.1&misere=1",
    "game=trail&cards=1..9&next=a%20%7C%20b%20or%20b%20%7C%20a",
    // Two heaps; a chase with cycles; and a game in which a player may move again.
    ruleTextLink(
        "a = 4\nb = 6\nmove one for k in 1..a: a -= k\nmove both: a -= 1; b -= 2\nrequire min(a, b) >= 0"),
    ruleTextLink("n = 1\nshow n as track\nmove go for k in [1, 4]: n = (n + k) mod 9\nwin if n = 0"),
    ruleTextLink("xs = [2, 1, 3]\nmove take for x in xs: remove x; player = player if odd(x)"),
    "game=lines",
    "game=lines&misere=1",
    "game=lines&board=3x4&k=3&blocked=2.2",
    "game=lines&board=2x2x3&k=2&o=1.1.1&turn=o",
    "game=lines&board=3x3x3",
    "game=lines&board=3x3x3x3",
    "game=lines&board=2x1x2x1x3&k=3",
};

}  // namespace vidlicka
