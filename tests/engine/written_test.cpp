#include <doctest/doctest.h>

#include <algorithm>
#include <format>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "claims.hpp"
#include "exercises/checker.hpp"
#include "exercises/strategy/playback.hpp"
#include "exercises/task_kind.hpp"
#include "random_grids.hpp"
#include "student.hpp"

namespace vidlicka::written {
namespace {

const std::string kRace =
    linkOfRules("target = 23\ntotal = 0\nmove add for k in 1..5: total += k\nrequire total <= target");

// What `vidlicka check --json` gives, or its error. Comparisons of it stand in brackets, since doctest cannot
// print it.
Json checked(const Link& link, const SearchLimits& limits = {}) {
  Context context;
  const Setup setup = Setup::read(context, link).value();
  const Result<CheckOutput> output = setup.kind->checker->check(setup, limits);
  if (!output) return {{"error", say(output.error(), english())}};
  for (const Language& language : languages()) {
    CHECK(say(Message::sentences(output->lines), language) != "");
  }
  return output->json;
}

Json ofStrategy(const std::string& keys, const std::string& text, const SearchLimits& limits = {}) {
  return checked(Link::parse(keys + "&task=strategy")->set("strategy", text.empty() ? "-" : text), limits);
}

Json ofWhen(const std::string& keys, const std::string& formula) {
  return checked(Link::parse(keys + "&task=when")->set("when", formula));
}

Json ofParts(const std::string& keys, const std::string& formula) {
  return checked(Link::parse(keys + "&task=claim&anycount=1")->set("formula", formula));
}

const Json kInGame{{"holds", true}, {"scope", "game"}};
const Json kInSizes{{"holds", true}, {"scope", "sizes"}};
const Json kForAll{{"holds", true}, {"scope", "all"}};

// One heap, and a strategy for it that is written once as a text and once as plain code.
struct HeapTrial {
  std::vector<int> amounts;
  // A heap of this size may be put back to `refill`, so that play can go round.
  int refillAt = -1;
  int refill = 0;
  bool misere = false;
  int opening = 0;
  int sum = 0;
  int modulus = 2;
  bool playsRemainder = false;
  std::set<int> kept;

  static HeapTrial drawn(Random& random) {
    HeapTrial trial{random.pick<std::vector<int>>({{1, 2}, {1, 2, 3}, {1, 3}, {1, 3, 4}, {2, 3}})};
    trial.misere = random.chance(20);
    if (random.chance(25)) trial.refillAt = random.between(1, 4);
    trial.refill = trial.refillAt + random.between(1, 3);
    trial.modulus = random.chance(70) ? trial.amounts.front() + trial.amounts.back() : random.between(2, 7);
    if (random.chance(40)) trial.opening = random.pick(trial.amounts);
    if (random.chance(50)) trial.sum = trial.modulus;
    trial.playsRemainder = random.chance(30);
    if (random.chance(70))
      trial.kept = {trial.misere ? 1 : 0, random.chance(70) ? (trial.misere ? 1 : 0) : random.below(3)};
    return trial;
  }

  [[nodiscard]] std::string link(int size, bool asText) const {
    const std::string list = std::format("{:n}", amounts);
    if (!asText && refillAt < 0)
      return std::format("game=heaps&heaps={}&take={}&misere={:d}", size, replaceAll(list, " ", ""), misere);
    const std::string back =
        refillAt < 0 ? "" : std::format("move back if n = {}: n = {}\n", refillAt, refill);
    return linkOfRules(std::format("n = {}\nmove take for k in [{}]: n -= k\n{}require n >= 0\n{}", size,
                                   list, back, misere ? "lose if stuck" : ""));
  }

  [[nodiscard]] std::string text() const {
    std::string lines;
    if (opening > 0) lines += std::format("open take({})\n", opening);
    if (sum > 0) lines += std::format("answer take(k) with take({} - k) if n > 1\n", sum);
    if (playsRemainder) lines += std::format("play take(j) for j in 1..4 if (n - j) mod {} = 0\n", modulus);
    if (!kept.empty()) lines += std::format("keep n mod {} in [{:n}]\n", modulus, kept);
    return lines;
  }

  // An amount of 0 stands for putting the heap back.
  [[nodiscard]] std::vector<int> legal(int size) const {
    std::vector<int> moves = amounts;
    std::erase_if(moves, [&](int amount) { return amount > size; });
    if (size == refillAt) moves.push_back(0);
    return moves;
  }
  [[nodiscard]] int after(int size, int move) const { return move == 0 ? refill : size - move; }
  [[nodiscard]] bool keeps(int size) const { return kept.empty() || kept.contains(size % modulus); }

  // Empty where it has no legal move to make.
  [[nodiscard]] std::vector<int> mine(int size, int last, bool hasMoved) const {
    std::vector<int> given;
    if (opening > 0 && !hasMoved) given = {opening};
    if (given.empty() && sum > 0 && last > 0 && size > 1) given = {sum - last};
    for (int amount = 1, any = given.empty() && playsRemainder ? 4 : 0; amount <= any; ++amount) {
      if ((size - amount) % modulus == 0) given.push_back(amount);
    }
    std::vector<int> moves = legal(size);
    const auto isLegal = [&](int move) { return move > 0 && std::ranges::contains(moves, move); };
    if (!given.empty()) return std::ranges::all_of(given, isLegal) ? given : std::vector<int>();
    std::erase_if(moves, [&](int move) {
      return !keeps(after(size, move)) && (misere || !legal(after(size, move)).empty());
    });
    return moves;
  }

  static constexpr int kHolds = -1;
  static constexpr int kEndless = -2;

  [[nodiscard]] int shortestFailure(int size, bool isMyTurn, bool hasMoved) const {
    std::set<std::tuple<int, int, bool>> level{{size, 0, hasMoved}};
    for (int plies = 0; plies < 200; ++plies, isMyTurn = !isMyTurn) {
      std::set<std::tuple<int, int, bool>> next;
      for (const auto& [heap, last, moved] : level) {
        if (legal(heap).empty()) {
          if (isMyTurn != misere) return plies;
          continue;
        }
        const std::vector<int> moves = isMyTurn ? mine(heap, last, moved) : legal(heap);
        if (moves.empty() || (!isMyTurn && !keeps(heap))) return plies;
        for (const int move : moves) {
          next.emplace(after(heap, move), move, moved || isMyTurn);
        }
      }
      if (next.empty()) return kHolds;
      level = next;
    }
    return kEndless;
  }
};

TEST_CASE("written strategies agree with brute force, also with cycles and with budgets that run out") {
  Random random(4);
  std::map<std::string, int> seen;
  for (int round = 0; round < 400; ++round) {
    const HeapTrial trial = HeapTrial::drawn(random);
    const int size = random.between(4, 16);
    const bool isFirst = random.chance(50);
    const std::string link = trial.link(size, random.chance(50)) + (isFirst ? "" : "&side=second");
    INFO(link, "\n", trial.text());
    const int truth = trial.shortestFailure(size, isFirst, false);
    const Json answer = ofStrategy(link, trial.text());
    REQUIRE((answer["holds"] == (truth == HeapTrial::kHolds)));
    if (truth >= 0) CHECK(split(answer["counterexample"].get<std::string>(), ',').size() == truth);
    CHECK(answer.contains("endless") == (truth == HeapTrial::kEndless));
    const Json cut = ofStrategy(link, trial.text(), budgetEndingAnywhere(random))["holds"];
    CHECK((cut.is_null() || cut == answer["holds"]));
    ++seen[cut.dump()];
  }
  CHECK(seen["true"] > 20);
  CHECK(seen["false"] > 100);
  CHECK(seen["null"] > 0);
}

TEST_CASE("a strategy that is proved for all numbers holds at each, and a refuted one really fails") {
  Random random(5);
  std::map<std::string, int> seen;
  for (int round = 0; round < 150; ++round) {
    const HeapTrial trial = HeapTrial::drawn(random);
    if (trial.kept.empty()) continue;
    const std::string link = trial.link(9, random.chance(50));
    INFO(link, "\n", trial.text());
    const Json answer = ofStrategy(link + "&all=1", trial.text(), {.steps = 2000});
    ++seen[answer["holds"].dump()];
    const auto fails = [&](int size) {
      return trial.keeps(size) && trial.shortestFailure(size, false, true) != HeapTrial::kHolds;
    };
    if (answer["holds"] == false) CHECK(fails(answer["at"]["n"].get<int>()));
    if (answer["holds"] != false) CHECK(std::ranges::none_of(std::views::iota(0, 25), fails));

    const int remainder = random.below(trial.modulus);
    const std::string sizes =
        std::format("&all=1&side=first&vary=n:0..3&when=n%20mod%20{}%20%3D%20{}", trial.modulus, remainder);
    if (ofStrategy(link + sizes, trial.text()) != kForAll) continue;
    ++seen["from the start"];
    for (int size = remainder; size < 40; size += trial.modulus) {
      CHECK(trial.shortestFailure(size, true, false) == HeapTrial::kHolds);
    }
  }
  CHECK(seen["true"] > 10);
  CHECK(seen["false"] > 10);
  CHECK(seen["from the start"] > 2);
}

TEST_CASE("a written mirror or an empty strategy is judged as the reply checker judges it") {
  Random random(6);
  int held = 0;
  for (int round = 0; round < 200; ++round) {
    const auto [game, mirror] = random.pick<std::pair<std::string, std::string>>({
        {"place&piece=king", "answer put(r, c) with put(rows + 1 - r, columns + 1 - c)"},
        {"place&piece=bishop", "answer put(r, c) with put(rows + 1 - r, columns + 1 - c)"},
        {"place&tile=1x2",
         "def up(r) = rows + 1 - r\nanswer put(a, b, c, d) with put(up(a), columns + 1 - b, up(c), columns + "
         "1 - d)"},
        {"trail&piece=queen",
         "answer go(r, c) with go(rows + 1 - row, columns + 1 - column) if not free(r, c)"},
        {"lines&k=2&misere=1", "answer put(r, c) with put(rows + 1 - r, columns + 1 - c)"},
    });
    const std::string link = "game=" + game + randomBoard(random, 8);
    const Result<Record> record = Record::open(link);
    if (!record || record->now()->outcome()) continue;
    const bool mirrors = random.chance(60);
    INFO(link, " ", mirrors);
    const Json reply = checked(*Link::parse(link + "&task=reply&reply=" + (mirrors ? "centre" : "any")));
    const Json answer = ofStrategy(link + "&side=second", mirrors ? mirror : "");
    REQUIRE((answer["holds"] == reply["holds"]));
    const auto plies = [](const Json& json) { return split(json.value("counterexample", ""), ',').size(); };
    CHECK(plies(answer) == plies(reply));
    held += answer == kInGame;
  }
  CHECK(held > 20);
}

TEST_CASE("each ready family has its own words for moves") {
  CHECK((ofStrategy("game=rook&board=1000x1000&at=900.1000",
                    "play go(m, m) let m = min(row, column)\nkeep row = column") == kInGame));
  CHECK((ofStrategy("game=rook&at=5.8", "play go(row, column - 1)\nkeep row = column")["counterexample"] ==
         "5.8-5.7"));
  CHECK((ofStrategy("game=heaps&heaps=1000000000000,1000000000000&side=second",
                    "answer take(i, k) with take(3 - i, k)\nkeep a = b") == kInGame));
  CHECK((ofStrategy("game=heaps&heaps=4&take=none&split=any", "open split(1, 3)") == kInGame));
  CHECK((ofStrategy("game=trail&cards=1..6&next=a%20!%3D%20b&side=second",
                    "answer go(x) with go(7 - x) if free(7 - x)") == kInGame));
  CHECK((ofStrategy("game=lines&board=3x3x3&misere=1",
                    "open put(2, 2, 2)\nanswer put(l, r, c) with put(4 - l, 4 - r, 4 - c)",
                    {.steps = 3000})["holds"] != false));
  CHECK((ofStrategy("game=knight&at=4.3,3.3", "keep all(lost(r, c) for r, c in pieces)") == kInGame));
  const std::string twins = linkOfRules("xs = [3, 3, 5, 5]\nmove erase for x in xs: remove x");
  CHECK((ofStrategy(twins + "&side=second", "answer erase(x) with erase(x)") == kInGame));
}

TEST_CASE("a strategy is proved at the real size, and with its own reason why the game ends") {
  const std::string threeHeaps = linkOfRules(
      "a = 2009\nb = 2010\nc = 2011\nmove ab: a -= 1; b -= 1\nmove ac: a -= 1; c -= 1\nmove bc: b -= 1; c -= "
      "1\nwin if min(a, b, c) = 0");
  const std::string copying = "open ac\nanswer ab with ab\nanswer ac with ac\nanswer bc with bc\n";
  CHECK(
      (ofStrategy(threeHeaps, copying + "keep even(a) and even(b) and even(c)", {.steps = 100}) == kInGame));

  // The rules alone do not end the game, but this strategy never lets the heap grow.
  const std::string turning = linkOfRules(
      "n = 6\nmove one: n -= 1\nmove two: n -= 2\nmove back if player = 2: n += 5\nrequire n >= 0");
  const std::string taking = "answer one with two\nanswer two with one\nkeep 3 | n and player = 1\n";
  CHECK(ofStrategy(turning + "&all=1", taking)["holds"].is_null());
  CHECK(ofStrategy(turning + "&all=1", taking + "falls 0 - n")["holds"].is_null());
  const std::string ending = linkOfRules(
      "n = 6\nmove one: n -= 1\nmove two: n -= 2\nmove back if player = 2: n += 5\nrequire n >= 0\nwin if n "
      "= 0");
  CHECK((ofStrategy(ending + "&all=1", taking + "falls n") ==
         Json{{"holds", true}, {"scope", "all"}, {"winner", "second"}}));

  const std::string closing =
      linkOfRules("a = 1\nb = 12\nmove up for k in 1..2: a += k\nmove both: a += 2; b += 1\nrequire a <= b");
  CHECK((checked(Link::parse(closing + "&task=claim&all=1")->set("formula", "3 | b - a")) == kForAll));
}

TEST_CASE("a strategy is checked over a range of sizes, and a game that is too large is only played") {
  const std::string completing = "play add((target - total) mod 6)\n";
  CHECK((ofStrategy(kRace + "&vary=target:1..20&when=not%206%20%7C%20target", completing) == kInSizes));
  const Json wrong = ofStrategy(kRace + "&vary=target:1..20", completing);
  CHECK((wrong["at"] == Json{{"target", 6}}));
  CHECK((ofStrategy(kRace + "&all=1&vary=target:1..9&when=not%206%20%7C%20target",
                    completing + "keep 6 | target - total") == kForAll));
  CHECK(ofStrategy(kRace + "&all=1&vary=target:1..5", completing + "keep 6 | target - total")["holds"]
            .is_null());
  const Json large = ofStrategy("game=place&board=6x6&tile=1x1&side=second",
                                "answer put(r, c) with put(7 - r, c)", {.steps = 500});
  CHECK((large["scope"] == "checked"));
  CHECK((large["games"] > 0));
  // Random play all but never meets the last of these moves.
  const std::string trap = linkOfRules(
      "n = 0\nrun = 0\nmove go for k in 1..150: n += 1; run = run + 1 if k = 150 else 0\nfirst wins if run = "
      "3\nsecond wins if n = 40");
  CHECK((ofStrategy(trap + "&side=second", "", {.steps = 50})["holds"] == false));
}

TEST_CASE("a mistake in a strategy gets its line, its column and advice") {
  const auto fault = [](const std::string& text) { return ofStrategy(kRace, text).value("error", ""); };
  CHECK(fault("open add(5)\nanswr add(k) with add(1)") ==
        "strategy: line 2, column 1: no line of a strategy begins with “answr”. The nearest is “answer”");
  CHECK(fault("open take(5)").contains("line 1, column 6: this game has no move “take”. Write add(k)"));
  CHECK(fault("open").contains("a move belongs here, written as add(k)"));
  CHECK(fault("open add").contains("this move is written as add(k)"));
  CHECK(fault("answer add(k) if k = 1 with add(5)").contains("column 15: “with” and your own move"));
  CHECK(fault("play add(6 - k)").contains("column 14: the name “k” is not known"));
  CHECK(fault("def total(x) = x").contains("already taken"));
  CHECK(fault("play add(5 div total)").contains("in the strategy, line 1, column 12"));
  CHECK(checked(*Link::parse("game=lines&task=strategy&rules=win&strategy=-")).contains("error"));
  const Json falseAtStart = ofStrategy(kRace + "&side=second", "keep 6 | target - total");
  CHECK(falseAtStart.at("counterexample").get<std::string>().empty());
}

TEST_CASE("for which n: a formula about sizes is judged as the table of the game judges it") {
  Random random(7);
  for (int round = 0; round < 40; ++round) {
    const HeapTrial trial{random.pick<std::vector<int>>({{1, 2}, {1, 3, 4}, {2, 3}})};
    std::vector<bool> wins;
    std::vector<int> claimed;
    std::optional<int> firstWrong;
    const bool isFirst = random.chance(50);
    for (int size = 0; size <= 14; ++size) {
      wins.push_back(std::ranges::any_of(trial.legal(size), [&](int move) { return !wins[size - move]; }));
      const bool errs = random.chance(5);
      if (errs && !firstWrong) firstWrong = size;
      if ((wins.back() == isFirst) != errs) claimed.push_back(size);
    }
    const Json answer =
        ofWhen(trial.link(5, random.chance(50)) + "&vary=n:0..14&side=" + (isFirst ? "first" : "second"),
               std::format("n in {}", claimed));
    CHECK((firstWrong ? answer["at"] == Json{{"n", *firstWrong}} : answer == kInSizes));
  }
  const std::string matches = "game=heaps&heaps=9&take=1,2&vary=n:0..9&side=second";
  CHECK((ofWhen(matches + "&all=1", "3 | n") == kForAll));
  CHECK((ofWhen(matches + "&all=1", "3 | n and n < 50")["scope"] == "checked"));
  CHECK(ofWhen(matches, "n = 0 mod 3").value("error", "").contains("n mod 3 = 0"));
  // A number that is computed from the varied one follows it.
  const std::string doubled =
      linkOfRules("half = 1\nsize = 2 * half\nn = size\nmove take for k in 1..2: n -= k\nrequire n >= 0");
  CHECK((ofWhen(doubled + "&vary=half:1..9&side=second", "3 | size") == kInSizes));
}

TEST_CASE("a rule for any number of parts is proved from one part, refuted, or only checked") {
  const std::string knights = "game=knight&at=6.7,5.5,3.4";
  CHECK((ofParts(knights, "all(lost(r, c) for r, c in pieces)") == kForAll));
  CHECK((ofParts(knights + "&move=one", "xor(grundy(r, c) for r, c in pieces) = 0") == kForAll));
  CHECK((ofParts("game=rook&move=one&at=3.3,2.4", "xor((r - 1) xor (c - 1) for r, c in pieces) = 0") ==
         kForAll));
  CHECK((ofParts("game=heaps&heaps=5&take=1..3", "xor(h mod 4 for h in heaps) = 0") == kForAll));
  CHECK((ofParts("game=heaps&heaps=5,2&take=1&move=any", "not any(odd(h) for h in heaps)") == kForAll));
  CHECK((ofParts("game=heaps&heaps=5,2&take=1&move=any",
                 "all(even(h) and h != 5000 for h in heaps)")["holds"] == false));
  CHECK((ofParts("game=heaps&heaps=5,2&take=1..3",
                 "xor(h mod 4 if h < 5000 else 0 for h in heaps) = 0")["holds"] != true));
  CHECK(ofParts("game=heaps&heaps=5,2", "xor(heaps) = 0 and len(heaps) < 40")["at"]["heaps"].size() >= 40);
  // The theorem of the other kind of turn, or of the other ending, is not used.
  for (const auto& [game, formula] : std::vector<std::pair<std::string, std::string>>{
           {knights + "&move=one", "all(lost(r, c) for r, c in pieces)"},
           {knights, "xor(grundy(r, c) for r, c in pieces) = 0"},
           {"game=heaps&heaps=5,2&misere=1", "xor(heaps) = 0"}}) {
    const Json answer = ofParts(game, formula);
    REQUIRE((answer["holds"] == false));
    CHECK(gameOf(answer["position"].get<std::string>())->solve({}).verdict.value != Value::Unknown);
  }
  const auto inGame = [](const char* formula) {
    return checked(Link::parse("game=knight&at=3.3,4.3&task=claim")->set("formula", formula));
  };
  CHECK((inGame("sum(not lost(r, c) for r, c in pieces) = 0") == kInGame));
  CHECK((inGame("any(lost(r, c) for r, c in pieces)")["holds"] == false));
}

// Heaps from which a turn takes in one, or in any of them.
struct ManyHeaps {
  std::vector<int> amounts;
  bool movesAny = false;
  bool misere = false;
  mutable std::map<std::vector<int>, bool> known;

  [[nodiscard]] bool isLost(std::vector<int> heaps) const {
    std::ranges::sort(heaps);
    if (const auto found = known.find(heaps); found != known.end()) return found->second;
    std::vector<std::vector<int>> turns{heaps};
    for (size_t heap = 0; heap < heaps.size(); ++heap) {
      for (size_t turn = 0, begun = movesAny ? turns.size() : 1; turn < begun; ++turn) {
        for (const int amount : amounts) {
          if (amount <= heaps[heap]) turns.emplace_back(std::vector(turns[turn]))[heap] -= amount;
        }
      }
    }
    const auto wins = [&](const std::vector<int>& next) { return isLost(next); };
    return known[heaps] = turns.size() == 1 ? !misere : std::none_of(turns.begin() + 1, turns.end(), wins);
  }
};

TEST_CASE(
    "a rule for any number of heaps is judged as brute force judges it, also when the budget runs out") {
  Random random(8);
  std::map<std::string, int> seen;
  for (int round = 0; round < 40; ++round) {
    const ManyHeaps game{random.pick<std::vector<int>>({{1}, {1, 2}, {1, 3}, {2, 3}}), random.chance(50),
                         random.chance(15)};
    const int modulus = random.chance(75) ? game.amounts.front() + game.amounts.back() : random.between(2, 4);
    const int shape = random.chance(70) ? game.movesAny : random.below(3);
    const auto isClaimed = [&](const std::vector<int>& heaps) {
      int sum = 0;
      for (const int heap : heaps) {
        sum =
            shape == 0 ? sum ^ (heap % modulus) : sum + (shape == 1 ? heap % modulus : !game.isLost({heap}));
      }
      return sum == 0;
    };
    const std::string formula = std::array{std::format("xor(h mod {} for h in heaps) = 0", modulus),
                                           std::format("all({} | h for h in heaps)", modulus),
                                           std::string("all(lost(h) for h in heaps)")}[shape];
    const std::string link = std::format(
        "game=heaps&heaps=3,2&take={}&move={}&misere={:d}&task=claim&anycount=1",
        replaceAll(std::format("{:n}", game.amounts), " ", ""), game.movesAny ? "any" : "one", game.misere);
    INFO(link, " ", formula);
    const Json answer =
        checked(Link::parse(link)->set("formula", formula), {.steps = random.pick<Steps>({3, 300, 600})});
    ++seen[answer["holds"].dump()];
    if (answer["holds"] == false) {
      const auto heaps = answer["at"]["heaps"].get<std::vector<int>>();
      CHECK(isClaimed(heaps) != game.isLost(heaps));
    }
    for (int code = 0; answer["holds"] == true && code < 216; ++code) {
      const std::vector<int> heaps{code % 6, code / 6 % 6, code / 36};
      REQUIRE(isClaimed(heaps) == game.isLost(heaps));
    }
  }
  CHECK(seen["true"] > 5);
  CHECK(seen["false"] > 5);
  CHECK(seen["null"] > 0);
}

TEST_CASE("a strategy secures a result exactly where brute force says so, and fails in a shortest game") {
  Random random(9);
  std::map<std::string, int> seen;
  for (int round = 0; round < 60; ++round) {
    std::vector<int> coins(random.between(3, 6));
    std::ranges::generate(coins, [&] { return random.between(-3, 9); });
    const bool isFirst = random.chance(50);
    const int style = random.below(3);
    // For the first player, whatever the strategy allows and the opponent does.
    const auto results = [&](this const auto& self, int low, int high, bool firstMoves,
                             bool tookLeft) -> std::set<int> {
      if (low > high) return {0};
      std::set<int> all;
      for (const bool left : {true, false}) {
        const bool hasBegun = high - low + 1 < std::ssize(coins);
        const bool isBarred = (style == 1 && hasBegun && left != tookLeft) ||
                              (style == 2 && left != (coins[low] >= coins[high]));
        if (firstMoves == isFirst && isBarred) continue;
        for (const int rest : self(low + left, high - !left, !firstMoves, left)) {
          all.insert(rest + (firstMoves ? 1 : -1) * coins[left ? low : high]);
        }
      }
      return all;
    };
    const std::set<int> all = results(0, static_cast<int>(coins.size()) - 1, true, false);
    const int worst = isFirst ? *all.begin() : *all.rbegin();
    const int goal = worst + random.between(-1, 1);
    const std::string link =
        linkOfRules(std::format(
            "coins = {}\nlow = 1\nhigh = len(coins)\nmove left if low <= high: gain coins[low]; low += 1\n"
            "move right if low <= high: gain coins[high]; high -= 1",
            coins)) +
        std::format("&goal={}&side={}", goal, isFirst ? "first" : "second");
    const std::string text = std::array{"", "answer left with left\nanswer right with right",
                                        "play left if coins[low] >= coins[high]\nplay right"}[style];
    INFO(link, "\n", text);
    const Json answer = ofStrategy(link, text);
    REQUIRE((answer["holds"] == (isFirst ? worst >= goal : worst <= goal)));
    ++seen[answer["holds"].dump()];
    if (answer["holds"] == false) {
      const Number result =
          gameOf(link.substr(0, link.find("&goal")) + "&play=" + answer["counterexample"].get<std::string>())
              ->result()
              .value();
      CHECK((isFirst ? result < goal : result > goal));
    }
    const Json cut = ofStrategy(link, text, budgetEndingAnywhere(random))["holds"];
    CHECK((cut.is_null() || cut == answer["holds"]));
  }
  CHECK(seen["true"] > 10);
  CHECK(seen["false"] > 10);
}

TEST_CASE("the goal of a scored game counts earlier gains, and is a number") {
  const std::string taking = linkOfRules("n = 5\nmove take for k in 1..min(n, 2): gain k * k; n -= k");
  CHECK((ofStrategy(taking + "&play=take.2&goal=1", "play take(min(n, 2))") == kInGame));
  CHECK((ofStrategy(taking + "&play=take.2&goal=2", "play take(min(n, 2))")["holds"] == false));
  CHECK(ofStrategy(taking, "").value("error", "").contains("a whole number"));
  CHECK(ofStrategy(taking + "&goal=win", "").value("error", "").contains("a whole number"));
  CHECK(ofStrategy(kRace + "&goal=3", "").contains("error"));
  CHECK(ofStrategy(linkOfRules("n = 0\nmove flip: n = 1 - n\nfirst maximises n") + "&goal=0", "")
            .value("error", "")
            .contains("must always end"));

  Student student(taking + "&task=strategy");
  CHECK(student.find("check")->disabled);
  student.act("goal", "−3");
  student.act("add-play");
  student.act("blank-1", "take(min(n, 2))");
  student.act("check");
  CHECK(student.hears("gets a result of at least -3"));
  student.act("goal", "2");
  student.act("check");
  CHECK(student.hears("a worse result"));
  student.checkReload();
}

TEST_CASE("a strategy's conditions are read as a student writes them") {
  const std::string matches = "game=heaps&heaps=21&take=1..3";
  for (const char* text :
       {"keep n je deliteľné 4", "keep n ≡ 0 (mod 4) # so", "keep n = 4k", "keep 4k", "keep násobok 4",
        "keep n sa dá deliť 4", "keep zvyšok 0 po delení 4", "open take 1\nanswer take k with take 4 - k",
        "open vezmem 1 zápalku\nanswer k with 4-k",
        "open 1\nanswer take(k) with vezmem(2) ak k = 2\nplay n mod 4",
        "open take(1)\nanswer take(k) with take(2) ak k je párne\nplay take(n mod 4)"}) {
    INFO(text);
    CHECK((ofStrategy(matches, text) == kInGame));
  }
  CHECK((ofStrategy(matches, "keep n je párne")["holds"] == false));
  CHECK((ofStrategy(matches + "&vary=n:1..9&when=4k%2B1", "open take(1)\nkeep 4 | n") == kInSizes));
  CHECK(ofStrategy(matches, "keep n je párne\nplay take(1) if q je párne")
            .value("error", "")
            .contains("line 2, column 17"));
  CHECK(ofStrategy(matches, "keep n = 0 mod 4").value("error", "").contains("n mod 4 = 0"));
  CHECK(ofStrategy("game=heaps&heaps=3,4", "keep 4k + 1").value("error", "").contains("as in a = 4k + 1"));
  CHECK((ofWhen("game=heaps&heaps=9&take=1..3&misere=1&vary=n:1..12&side=second", "4k+1") == kInSizes));

  Student student(matches + "&task=strategy&strategy=open%20take(1)%0Akeep%20n%20%3D%200%20mod%204");
  student.act("reading-1");
  CHECK(student.key("strategy") == "open take(1)\nkeep n mod 4 = 0");
}

TEST_CASE("a formula, a mirror and pairs go on as written strategies") {
  const auto writtenOut = [](const std::string& link) {
    Student student(link);
    student.act("write-out");
    INFO(link, " gave ", student.link());
    REQUIRE(student.key("task") == "strategy");
    student.act("check");
    CHECK(student.hears("This always works"));
    return student.key("strategy");
  };
  CHECK(writtenOut("game=heaps&heaps=20&take=1..3&task=claim&formula=4%20%7C%20n") == "keep 4 | n");
  CHECK(writtenOut("game=place&board=3x3&piece=king&task=reply&open=2.2&reply=centre") ==
        "open put(2, 2)\nanswer put(r, c) with put(rows + 1 - r, columns + 1 - c)");
  CHECK(writtenOut("game=place&board=4x4&piece=bishop&task=reply&reply=rows") ==
        "answer put(r, c) with put(rows + 1 - r, c)");
  writtenOut("game=place&board=2x4&tile=1x2&task=reply&reply=centre");
  CHECK(writtenOut("game=heaps&heaps=7,7&task=reply&reply=centre") ==
        "answer take(i, k) with take(3 - i, k)");
  CHECK(writtenOut("game=heaps&heaps=5,5,4,4&task=reply&reply=1-2,3-4")
            .starts_with("answer take(1, k) with take(2, k)\n"));
  writtenOut("game=trail&piece=king&board=3x3&task=reply&open=2.2&reply=1.1-1.2,1.3-2.3,2.1-3.1,3.2-3.3");
  writtenOut("game=lines&board=1x5&k=3&task=reply&goal=not-lose&reply=1.1-1.2,1.3-1.4");

  Student student("game=heaps&heaps=7,7&task=strategy&side=second");
  student.open(student.find("start-invariant")->target->text());
  student.giveArgument(Link().set("formula", "a = b"));
  student.act("write-out");
  CHECK(student.key("strategy") == "keep a = b");
  CHECK(student.key("side") == "second");
}

TEST_CASE("the commentary of a long game explains a bounded number of moves, the nearest first") {
  const auto explained = [](const std::string& text) {
    std::string moves = "take.1.1";
    for (int ply = 1; ply < 120; ++ply) {
      moves += ",take.1.1";
    }
    Student student(
        Link::parse("game=heaps&heaps=200&take=1&task=strategy&side=second&mode=play&from=0&play=" + moves)
            ->set("strategy", text)
            .text());
    const Widgets& lines = student.find("game")->children;
    const auto isExplained = [&](const Widget& line) {
      return student.words(line.label).contains("by line 1");
    };
    CHECK(isExplained(lines.back()));
    return std::ranges::count_if(lines, isExplained);
  };
  CHECK(explained("play take(1)") == Commentary::kMostExplained);
  CHECK(explained("play take(1) if all(i + j + n > 0 for i in 1..900 for j in 1..900)") < 10);
}

TEST_CASE(
    "a task that asks for the write-up is finished only with it, and an open task's reaches the teacher") {
  const std::string task =
      "game=heaps&heaps=21&take=1..3&task=strategy&writeup=1&strategy=keep%204%20%7C%20n";
  Student student(task);
  student.act("check");
  for (const char* part : {"how", "why", "ends"}) {
    CHECK(student.find("written-up")->disabled);
    student.act(part, "Because.");
    CHECK_FALSE(student.announcedSolved());
  }
  student.act("written-up");
  CHECK(student.announcedSolved());
  student.checkReload();
  student.act("why", "");
  student.act("why", "F");
  CHECK(student.find("written-up") != nullptr);

  Student open(task + "&answers=0");
  open.act("why", "Fours");
  open.act("share");
  open.act("share-what", "work");
  if (open.find("share-host") != nullptr) open.act("share-host", "example.org");
  CHECK(open.find("share-link")->value.contains("why=Fours"));
  CHECK(open.find("share-link")->value.contains("answers=0"));
  open.act("share-what", "exercise");
  CHECK_FALSE(open.find("share-link")->value.contains("Fours"));
}

TEST_CASE("a part of the write-up that was left out stays open, also while it is written") {
  Student student("game=heaps&heaps=21&take=1..3&task=strategy&writeup=1&strategy=keep%204%20%7C%20n");
  student.act("check");
  student.act("how", "Fours.");
  student.act("ends", "It shrinks.");
  CHECK(student.status() == "You have 2 of the 3 parts. A box further up is still empty.");
  CHECK(student.find("how-done") != nullptr);
  CHECK(student.find("why-done") == nullptr);
  student.act("why", "B");
  CHECK(student.find("why-done") == nullptr);
}

TEST_CASE("a strategy is built from sentences, fails, is mended, and is played against") {
  Student student(kRace + "&task=strategy");
  student.act("add-answer");
  student.act("add-open");
  student.act("blank-1", "add(5)");
  CHECK(student.key("strategy") == "open add(5)\nanswer add(k) with add(k)");
  student.act("reply-2", "add(5 - k)");
  student.act("check");
  student.settle(20);
  CHECK(student.words(student.find("no-answer")->label) ==
        "Line 2 says to play add(0), and the rules do not allow that here.");
  student.act("reply-2", "add(6 ");
  CHECK(student.find("reply-2")->value == "add(6 ");
  student.act("reply-2", "");
  CHECK(student.status() == "Fill in the empty box.");
  student.act("reply-2", "add(6 - q)");
  CHECK(student.hears("Sentence 2: the name “q” is not known"));
  CHECK(student.find("check")->disabled);
  student.act("way");
  student.act("strategy", "open add(5)\nanswer add(k) with add(6 - k)");
  student.act("check");
  CHECK(student.announcedSolved());
  student.checkActions();

  student.act("why", "6 − k is\nfrom 1 to 5 & so on");
  CHECK(Student(student.link()).find("why")->value == "6 − k is\nfrom 1 to 5 & so on");
  std::string paper;
  for (const Widget& part : student.app.sheet()) {
    for (const Widget& line : part.children) {
      paper += student.words(line.label) + "\n";
    }
  }
  CHECK(paper.contains("To the move add(k) I answer add(6 - k)\nWhy can that always be done?\n6 − k"));
  student.act("play");
  student.settle(5);
  student.play("add.2");
  CHECK(student.key("play") == "add.5,add.2,add.4");
  student.checkReload();
}

TEST_CASE("a student who plays a few answers is offered the rule") {
  Student student("game=heaps&heaps=61&take=1..3&task=strategy");
  student.act("teach");
  CHECK(student.find("take-lines")->disabled);
  for (int turn = 0; turn < 8; ++turn) {
    student.play("take.1." + std::to_string(student.game().state().numbers.front() % 4));
    student.settle(5);
  }
  student.act("take-lines");
  CHECK(student.key("strategy") == "open take(1)\nanswer take(k) with take(4 - k)");
}

TEST_CASE("for which n: the sizes show the formula, and the one where it is wrong can be played") {
  Student student("game=heaps&heaps=9&take=1,2&task=when&side=second&vary=n:1..12");
  student.act("when", "even(n)");
  CHECK(student.wordsAt("4").contains("wins, you say"));
  student.act("check");
  CHECK(student.status() == "Not so. The smallest counterexample is n\u00A0=\u00A02.");
  student.act("play-from-here");
  student.settle(5);
  CHECK(student.game().start()->link().get("heaps") == "2");
  student.act("edit");
  student.act("when", "3 | n");
  student.act("check");
  CHECK(student.announcedSolved());
  student.checkReload();
}

}  // namespace
}  // namespace vidlicka::written
