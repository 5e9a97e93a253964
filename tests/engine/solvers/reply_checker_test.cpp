#include <doctest/doctest.h>

#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"
#include "random_grids.hpp"

namespace vidlicka {
namespace {

using proof::Finding;

Result<proof::Report> tryReply(Link link, const SearchLimits& limits = {}) {
  Context context;
  const Result<Setup> setup = Setup::read(context, link.set("task", "reply"));
  if (!setup) return failure(setup.error());
  return setup->kind->readStrategy(*setup).and_then(
      [&](const StrategyPtr& strategy) { return strategy->check(limits, {}); });
}

proof::Report replyReport(const std::string& link) {
  INFO(link);
  const Result<proof::Report> report = tryReply(*Link::parse(link));
  REQUIRE(report.has_value());
  return *report;
}

std::string ownGameLink(const std::string& text) {
  return Link().set("game", "custom").set("text", text).text();
}

// The claim by its definition. It knows moves only by their names, and goes through every position ply by
// ply.
struct PlainReply {
  // The name of a move's answer, legal or not. Without it, the moves do not matter.
  std::function<std::string(const std::string& move)> answerTo;
  bool mayDraw = false;
  Player side = Player::Second;

  [[nodiscard]] std::vector<std::string> movesIn(const Game& game) const {
    if (game.toMove() != side || !answerTo) return *game.moves();
    const bool isAnswering = game.arrival()->from.toMove != side;
    if (isAnswering && game.parse(answerTo(game.lastMove()))) return {answerTo(game.lastMove())};
    return mayDraw ? *game.moves() : std::vector<std::string>{};
  }

  [[nodiscard]] bool failsIn(const Game& game) const {
    if (!game.outcome()) return movesIn(game).empty();
    const Value result = game.toMove() == side ? *game.outcome() : opposite(*game.outcome());
    return result == Value::Loss || (result == Value::Draw && !mayDraw);
  }

  // The plies of a shortest failing game, -1 if there is none, or -2 if there is none but play may not end.
  [[nodiscard]] int shortestFailure(const GamePtr& start, int longestGame) const {
    std::vector<GamePtr> level{start};
    for (int plies = 0; plies <= longestGame; ++plies) {
      std::map<std::pair<State, std::vector<std::string>>, GamePtr> next;
      for (const GamePtr& game : level) {
        if (failsIn(*game)) return plies;
        if (game->outcome()) continue;
        for (const std::string& move : movesIn(*game)) {
          const GamePtr after = *game->play(move);
          next[{after->state(), after->outcome() ? std::vector<std::string>{} : movesIn(*after)}] = after;
        }
      }
      if (next.empty()) return -1;
      level.clear();
      for (const auto& [key, game] : next) {
        level.push_back(game);
      }
    }
    return -2;
  }
};

struct Tally {
  int held = 0;
  int failed = 0;
  int endless = 0;
  int cutShort = 0;
};

void compareWithPlainReply(const std::string& position, const std::string& how, PlainReply plain,
                           Random& random, Tally& tally) {
  constexpr int kLongestGame = 70;
  const Result<Record> record = Record::open(position);
  if (!record || record->now()->outcome()) return;
  const GamePtr start = record->now();
  const GamePtr opened = random.chance(50) ? afterRandomMove(*start, random) : start;
  const size_t openings = opened == start ? 0 : 1;
  plain.side = opened == start ? opponentOf(start->toMove()) : start->toMove();
  plain.mayDraw = start->mayDraw() && random.chance(50);
  const std::string link = position + "&reply=" + how + (plain.mayDraw ? "&goal=not-lose" : "") +
                           (opened == start ? "" : "&open=" + opened->lastMove());
  INFO(link);
  const proof::Report report = replyReport(link);
  const int truth = plain.shortestFailure(opened, kLongestGame);
  const std::optional<Player> endlessWinner = start->traits().endlessWinner;
  const bool endlessFails = endlessWinner ? endlessWinner != plain.side : !plain.mayDraw;
  const proof::Report cut = tryReply(*Link::parse(link), budgetEndingAnywhere(random)).value();
  tally.cutShort += cut.stop != StopReason::None;
  CHECK((cut.finding == report.finding || (cut.finding == Finding::Open && cut.stop != StopReason::None)));
  if (truth >= 0 && cut.finding == Finding::Open)
    CHECK(cut.clearedPlies < std::max<int>(truth + openings, 1));
  if (truth == -1 || (truth == -2 && !endlessFails)) {
    ++tally.held;
    CHECK(report.finding == Finding::Holds);
    return;
  }
  ++(truth == -2 ? tally.endless : tally.failed);
  REQUIRE(report.fails());
  CHECK(report.isEndless == (truth == -2));
  CHECK(report.isSmallest == (truth >= 0));
  for (const proof::Report& each : {report, cut}) {
    if (!each.fails()) continue;
    Record game = *record;
    for (size_t ply = 0; ply < each.counterexample.size(); ++ply) {
      if (ply >= openings) CHECK(std::ranges::contains(plain.movesIn(*game.now()), each.counterexample[ply]));
      REQUIRE(game.play(each.counterexample[ply]).has_value());
    }
    CHECK(plain.failsIn(*game.now()));
    if (each.isSmallest) CHECK(each.counterexample.size() == truth + openings);
  }
}

using NameMap = std::map<std::string, std::string>;

std::string mirrorNames(const Board& board, Random& random, NameMap& partners) {
  const std::vector<std::string> names{"centre", "rows", "columns", "diagonal", "antidiagonal"};
  const int mirror = random.below(board.rows() == board.columns() ? 5 : 3);
  const auto name = [](int row, int column) { return std::to_string(row) + "." + std::to_string(column); };
  for (int row = 1; row <= board.rows(); ++row) {
    for (int column = 1; column <= board.columns(); ++column) {
      const int up = board.rows() + 1 - row;
      const int left = board.columns() + 1 - column;
      const std::vector images{name(up, left), name(up, column), name(row, left), name(column, row),
                               name(left, up)};
      partners[name(row, column)] = images[mirror];
    }
  }
  return names[mirror];
}

// Mostly neighbours in the list, so that some pairings work.
std::string pairNames(std::vector<std::string> names, Random& random, NameMap& partners) {
  for (int swaps = random.below(3); swaps > 0; --swaps) {
    std::swap(names[random.below(static_cast<int>(names.size()))],
              names[random.below(static_cast<int>(names.size()))]);
  }
  std::vector<std::string> pairs;
  for (size_t index = random.chance(25) ? 1 : 0; index + 1 < names.size(); index += 2) {
    partners[names[index]] = names[index + 1];
    partners[names[index + 1]] = names[index];
    pairs.push_back(names[index] + "-" + names[index + 1]);
  }
  return pairs.empty() ? "pairs" : join(pairs, ",");
}

void compareOnBoard(const std::string& position, Random& random, Tally& tally) {
  const Result<Record> record = Record::open(position);
  if (!record) return;
  const Board board = record->now()->scene({}).board;
  if (board.cellCount() < 2) return;
  if (random.chance(30)) return compareWithPlainReply(position, "any", {}, random, tally);
  std::vector<std::string> names(board.cellCount());
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    names[cell] = board.nameOf(cell);
  }
  NameMap partners;
  const std::string how =
      random.chance(50) ? mirrorNames(board, random, partners) : pairNames(names, random, partners);
  const auto answerTo = [&](const std::string& move) {
    std::set<std::string> cells;
    for (const std::string_view cell : split(move, '_')) {
      cells.insert(partners.contains(std::string(cell)) ? partners[std::string(cell)] : "none");
    }
    return join({cells.begin(), cells.end()}, "_");
  };
  compareWithPlainReply(position, how, {answerTo}, random, tally);
}

void compareOnBoards(const std::vector<std::string>& games, int mostCells, int trials) {
  Random random(7);
  Tally tally;
  for (int trial = 0; trial < trials; ++trial) {
    const std::string ending = random.chance(25) ? "&misere=1" : "";
    const std::string game = random.pick(games);
    compareOnBoard(std::format("{}{}{}", game, randomBoard(random, mostCells), ending), random, tally);
  }
  CHECK(tally.held > trials / 40);
  CHECK(tally.failed > trials / 4);
  CHECK(tally.cutShort > 0);
}

TEST_CASE("replies in placing games agree with brute force") {
  std::vector<std::string> games;
  for (const char* thing : {"piece=knight", "piece=bishop", "piece=rook", "piece=king", "tile=1x2",
                            "tile=1x1", "tile=1.1,1.2,2.1", "tile=1x2&other=2x1&turning=0"}) {
    games.push_back(std::string("game=place&") + thing);
  }
  compareOnBoards(games, 10, 400);
}

TEST_CASE("replies on trails agree with brute force") {
  compareOnBoards({"game=trail&piece=king", "game=trail&piece=rook&at=1.1", "game=trail&piece=knight",
                   "game=trail&steps=0.1,1.0,0.-1,-1.-1&at=1.1", "game=trail&piece=king&at=1.1"},
                  9, 400);
}

TEST_CASE("replies in line games agree with brute force") {
  compareOnBoards({"game=lines&k=2", "game=lines&k=3"}, 8, 300);
}

TEST_CASE("replies on heaps agree with brute force") {
  Random random(3);
  Tally tally;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::string> sizes(random.between(2, 4));
    std::vector<std::string> names;
    for (std::string& size : sizes) {
      size = std::to_string(random.between(2, 3));
      names.push_back(std::to_string(names.size() + 1));
    }
    std::string position = "game=heaps&heaps=" + join(sizes, ",");
    position += random.pick<std::string>({"", "&take=1", "&take=1,3", "&take=2", "&misere=1"});
    if (random.chance(30)) {
      if (sizes.size() == 2) position += random.pick<std::string>({"&split=any", "&split=unequal"});
      compareWithPlainReply(position, "any", {}, random, tally);
      continue;
    }
    NameMap partners;
    const std::string how = pairNames(names, random, partners);
    const auto answerTo = [&](const std::string& move) {
      return "take." + partners[move.substr(5, 1)] + move.substr(6);
    };
    compareWithPlainReply(position, how, {answerTo}, random, tally);
  }
  CHECK(tally.held > 10);
  CHECK(tally.failed > 50);
}

TEST_CASE("replies agree with brute force where play can go round, and where a player moves twice") {
  Random random(5);
  Tally tally;
  for (int trial = 0; trial < 150; ++trial) {
    const auto roll = [&](int lowest, int highest) {
      return std::to_string(random.between(lowest, highest));
    };
    std::string text = "d = [0, 0, 0, 0]\nshow d as cards\n";
    text +=
        "move flip for i in places(d) if d[i] = 0 or d[i mod 4 + 1] = " + roll(0, 3) + ": d[i] = 1 - d[i]";
    if (random.chance(40)) text += "; player = player if sum(d) = " + roll(1, 3);
    text += random.pick<std::string>({"", "\nfirst wins if endless", "\nsecond wins if endless"});
    if (random.chance(40)) text += "\nsecond wins if d[1] + d[2] + d[3] = " + roll(2, 3);
    if (random.chance(30)) {
      compareWithPlainReply(ownGameLink(text), "any", {}, random, tally);
      continue;
    }
    NameMap partners;
    const std::string how = pairNames({"1", "2", "3", "4"}, random, partners);
    const auto answerTo = [&](const std::string& move) { return "flip." + partners[move.substr(5)]; };
    compareWithPlainReply(ownGameLink(text), how, {answerTo}, random, tally);
  }
  CHECK(tally.held > 10);
  CHECK(tally.failed > 10);
  CHECK(tally.endless > 3);
}

TEST_CASE("a blocked square keeps a board of kings from being its own mirror image") {
  CHECK(replyReport("game=place&board=1x3&piece=king&blocked=1.1&reply=any").finding == Finding::Fails);
  CHECK(replyReport("game=place&board=1x4&piece=king&blocked=1.2&reply=any").finding == Finding::Holds);
}

std::set<State> canonicalSuccessors(const Rules& rules, const State& state) {
  std::set<State> all;
  if (rules.outcome(state).value()) return all;
  for (const Move& move : rules.listMoves(state).value()) {
    State next = rules.after(state, move);
    rules.canonicalize(next);
    all.insert(std::move(next));
  }
  return all;
}

TEST_CASE("in every family, a canonical form has the same moves and the same outcome") {
  Random random(11);
  std::vector<std::string> links = kSampleGames;
  std::erase(links, "game=lines&board=3x3x3x3");
  for (const char* game :
       {"place&piece=king", "place&piece=knight", "place&piece=rook", "place&piece=bishop", "place&tile=1x2",
        "place&tile=1.1,1.2,2.1&turning=0", "place&tile=1x2&other=2x1&turning=0", "trail&piece=king",
        "trail&piece=knight", "trail&piece=queen", "trail&steps=0.1,1.0,-1.-1", "lines&k=2", "lines&k=3",
        "king", "queen", "knight", "leaper&steps=0.-1,-2.0"}) {
    for (int trial = 0; trial < 12; ++trial) {
      links.push_back(std::format("game={}{}", game, randomBoard(random, random.chance(50) ? 9 : 16)));
    }
  }
  int changed = 0;
  for (const std::string& link : links) {
    const Result<Record> record = Record::open(link);
    if (!record) continue;
    const Rules& rules = *record->now()->variant().rules;
    State state = record->now()->state();
    for (int ply = 0; ply < 8; ++ply) {
      INFO(link, " after ", ply);
      State canonical = state;
      rules.canonicalize(canonical);
      changed += canonical != state;
      REQUIRE(rules.outcome(canonical).value() == rules.outcome(state).value());
      REQUIRE(canonicalSuccessors(rules, canonical) == canonicalSuccessors(rules, state));
      if (rules.outcome(state).value()) break;
      state = rules.after(state, rules.randomMove(state, random).value());
    }
  }
  CHECK(changed > 100);
}

// Each two neighbours in a row.
std::string dominoPairs(int side) {
  std::vector<std::string> pairs;
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column < side; column += 2) {
      pairs.push_back(std::format("{0}.{1}-{0}.{2}", row, column, column + 1));
    }
  }
  return join(pairs, ",");
}

// The pairing of Hales and Jewett, which leaves out the centre.
constexpr const char* kFiveByFive =
    "game=lines&board=5x5&k=5&goal=not-lose&reply=1.3-1.4,5.2-5.3,2.1-3.1,3.5-4.5,1.1-5.5,1.5-5.1,"
    "2.2-2.5,4.1-4.4,3.2-3.4,2.3-4.3,1.2-4.2,2.4-5.4";

TEST_CASE("large games are proved without a search") {
  for (const std::string& link : std::vector<std::string>{
           "game=place&board=100x100&tile=1x2&reply=centre", "game=place&board=8x8&piece=bishop&reply=rows",
           "game=place&board=99x99&piece=king&open=50.50&reply=centre",
           "game=place&board=30x40&piece=rook&reply=any",
           "game=trail&board=30x30&piece=king&reply=" + dominoPairs(30), kFiveByFive,
           "game=lines&board=3x3x3&misere=1&open=2.2.2&reply=centre",
           "game=heaps&heaps=999999999999,5,999999999999&open=take.2.5&reply=centre",
           "game=heaps&heaps=20,31,40&take=none&split=any&reply=any"}) {
    INFO(link);
    const proof::Report report = replyReport(link);
    CHECK(report.finding == Finding::Holds);
    CHECK(report.positions == 0);
  }
  CHECK(replyReport("game=place&board=10x10&piece=knight&reply=" + dominoPairs(10)).counterexample.size() ==
        3);
}

TEST_CASE("large games fail in a shortest game") {
  const std::string pairs = dominoPairs(30);
  const std::string withHole = pairs.substr(0, pairs.rfind(','));
  const std::vector<std::pair<std::string, size_t>> cases{
      {"game=place&board=100x100&piece=bishop&reply=centre", 1},
      {"game=place&board=21x21&piece=rook&reply=any", 21},
      {"game=trail&board=30x30&piece=king&at=1.1&open=1.2&reply=" + withHole, 58},
      {"game=lines&board=10x10&k=5&goal=not-lose&reply=" + dominoPairs(10), 9},
      {"game=lines&board=3x3&misere=1&open=2.2&reply=centre", 9},
      {"game=heaps&heaps=999999999999,999999999998&reply=centre", 1},
      {"game=heaps&heaps=20,30,40&take=none&split=any&reply=any", 87}};
  for (const auto& entry : cases) {
    INFO(entry.first);
    const proof::Report report = replyReport(entry.first);
    CHECK(report.finding == Finding::Fails);
    CHECK(report.counterexample.size() == entry.second);
  }
}

TEST_CASE("own games are answered on a ring, a board and cards") {
  const std::string daisy = ownGameLink(R"(n = 13
petals = [1] * n
show petals as ring
move one for i in places(petals) if petals[i] = 1: petals[i] = 0
move two for i in places(petals) if petals[i] = petals[i mod n + 1] = 1: petals[i] = 0; petals[i mod n + 1] = 0)");
  CHECK(replyReport(daisy + "&reply=axis").finding == Finding::Holds);
  CHECK(replyReport(daisy + "&set=n:8&reply=axis").finding == Finding::Holds);
  CHECK(replyReport(daisy + "&set=n:8&reply=centre").finding == Finding::Holds);
  CHECK(replyReport(daisy + "&open=one.1&reply=axis").counterexample.size() == 2);
  CHECK(!tryReply(*Link::parse(daisy + "&reply=centre")).has_value());

  const std::string chomp = ownGameLink(R"(bar = grid(4, 4, 1)
show bar as board
move bite for r, c in cells(bar) if bar[r, c] = 1 and r + c > 2: bar[i, j] = 0 for i in r..4 for j in c..4)");
  CHECK(replyReport(chomp + "&open=bite.2.2&reply=diagonal").finding == Finding::Holds);
  CHECK(replyReport(chomp + "&open=bite.3.3&reply=diagonal").finding == Finding::Fails);

  const std::string digits = ownGameLink(R"(d = [0, 0, 0, 0]
show d as cards
move write for i in places(d) if d[i] = 0 for x in 1..3: d[i] = x
second wins if stuck and 10d[1] + d[2] = 10d[3] + d[4]
first wins if stuck)");
  CHECK(replyReport(digits + "&reply=1-3,2-4").finding == Finding::Holds);
  CHECK(replyReport(digits + "&reply=centre").counterexample.size() == 4);

  const std::string erasing = ownGameLink(R"(numbers = 1..7
show numbers as cards
move erase for x in numbers: remove x
first wins if len(numbers) = 2 and sum(numbers) = 7
second wins if len(numbers) = 2)");
  CHECK(replyReport(erasing + "&open=erase.7&reply=1-6,2-5,3-4").finding == Finding::Holds);
  CHECK(replyReport(erasing + "&open=erase.1&reply=2-7,3-6,4-5").finding == Finding::Fails);
}

TEST_CASE("pairs of cards are never taken for places in silence") {
  const std::string rules =
      "\nshow numbers as cards\nmove erase for x in numbers: remove x\n"
      "second wins if len(numbers) = 2 and sum(numbers) = total\nfirst wins if len(numbers) = 2";
  // No card is in the seventh place, so these can only be faces.
  CHECK(replyReport(ownGameLink("total = 9\nnumbers = [2, 7, 3, 4, 6, 5]" + rules) + "&reply=2-7,3-6,4-5")
            .holds());
  const std::string shuffled = ownGameLink("total = 7\nnumbers = [1, 6, 2, 5, 3, 4]" + rules);
  CHECK(say(tryReply(*Link::parse(shuffled + "&reply=1-6,2-5,3-4")).error(), english())
            .ends_with("write “1-2,3-4,5-6”."));
  const proof::Report byPlaces = replyReport(shuffled + "&reply=1-2,3-4,5-6");
  CHECK(byPlaces.holds());
  CHECK(say(byPlaces.remarks.at(0), english()).contains("places"));
}

TEST_CASE("neither a fault of the rules nor a search that is cut short gives a verdict on a reply") {
  const Result<proof::Report> faulty =
      tryReply(*Link::parse(ownGameLink("n = 5\nmove down if 6 div (n - 1) > 0: n -= 1") + "&reply=any"));
  CHECK(say(faulty.error(), english()).contains("line 2"));
  const Result<proof::Report> endless =
      tryReply(*Link::parse(ownGameLink("n = 0\nmove up: n += 1") + "&reply=any"), {Deadline::after(0.02)});
  CHECK(endless->stop == StopReason::Time);
  CHECK(!endless->holds());
  CHECK(!endless->fails());
}

}  // namespace
}  // namespace vidlicka
