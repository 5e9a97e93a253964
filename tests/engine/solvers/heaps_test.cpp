#include <algorithm>
#include <map>
#include <set>

#include "app_driver.hpp"
#include "families/heaps/solver/heap_numbers.hpp"
#include "link/numbers.hpp"
#include "positions.hpp"
#include "search/general_solver.hpp"

using namespace vidlicka;
using heaps::Amounts;
using heaps::Splitting;
using heaps::Terms;

namespace {

Amounts randomAmounts(Random& random, int largest) {
  std::vector<Interval> ranges;
  for (int left = random.between(0, 3); left > 0; --left) {
    const int first = random.between(1, largest);
    ranges.push_back({first, first + (random.chance(40) ? random.between(1, 7) : 0)});
  }
  return random.chance(15) ? Amounts::any() : Amounts(ranges);
}

Numbers bruteHeapNumbers(const Terms& terms, int last) {
  Numbers numbers;
  for (Number size = 0; size <= last; ++size) {
    std::vector<bool> reached(4 * last + 4);
    for (Number amount = 1; amount <= size; ++amount) {
      const Number rest = size - amount;
      if (terms.take.contains(amount)) reached[numbers[rest]] = true;
      const bool splits =
          terms.split == Splitting::Any || (terms.split == Splitting::Unequal && amount != rest);
      if (splits && rest > 0) reached[numbers[amount] ^ numbers[rest]] = true;
    }
    numbers.push_back(std::find(reached.begin(), reached.end(), false) - reached.begin());
  }
  return numbers;
}

std::string randomHeapGame(Random& random) {
  Numbers sizes(random.between(1, 3));
  std::ranges::generate(sizes, [&] { return random.between(0, 8); });
  const Amounts take = randomAmounts(random, 5);
  return "game=heaps&heaps=" + writeNumbers(sizes) +
         "&take=" + (take.empty() ? "none" : writeRanges(take.ranges())) +
         random.pick<std::string>({"", "", "&move=any", "&split=any", "&split=unequal"}) +
         (random.chance(50) ? "&misere=1" : "");
}

}  // namespace

TEST_CASE("the numbers of a heap agree with brute force, past any period that was proved") {
  constexpr int kLast = 300;
  Random random(21);
  int periods = 0;
  for (int round = 0; round < 60; ++round) {
    const Terms terms{randomAmounts(random, 9), static_cast<Splitting>(round % 3)};
    INFO(writeRanges(terms.take.ranges()), " split ", round % 3);
    const Numbers expected = bruteHeapNumbers(terms, kLast);
    const std::shared_ptr<heaps::HeapNumbers> numbers = heaps::HeapNumbers::of(terms, kLast);
    REQUIRE(numbers->reach(kLast, {}));
    periods += numbers->period().has_value();
    for (Number size = 0; size <= kLast; ++size) {
      REQUIRE(numbers->numberOf(size) == expected[size]);
      if (expected[size] == 0) continue;
      const Number wanted = random.below(static_cast<int>(expected[size]));
      const heaps::HeapMove move = numbers->moveTo(size, wanted).value();
      REQUIRE(terms.allows(move, size));
      const Number splitOff = move.kind == heaps::HeapMove::Kind::Split ? expected[move.amount] : 0;
      REQUIRE((expected[size - move.amount] ^ splitOff) == wanted);
    }
  }
  CHECK(periods > 15);
}

TEST_CASE("the shortcut by rare numbers gives Grundy's game its true numbers") {
  constexpr int kLast = 4300;
  const Terms terms{{}, Splitting::Unequal};
  heaps::NumberTable table(terms);
  REQUIRE(table.reach(kLast, {}));
  Numbers found;
  for (Number size = 0; size <= kLast; ++size) {
    found.push_back(table.numberOf(size));
  }
  CHECK(found == bruteHeapNumbers(terms, kLast));
  CHECK(!table.period());
}

TEST_CASE("the heap solver's formulas agree with the general solver, in misère play too") {
  Random random(22);
  for (int round = 0; round < 250; ++round) {
    const std::string link = randomHeapGame(random);
    INFO(link);
    const GamePtr game = gameOf(link);
    if (game->outcome()) continue;
    const GeneralSolver general(game->variant().rules);
    const Value value = general.solve(game->state(), {}).verdict.value;
    // Unlike `solve`, this never searches where it has a formula.
    CHECK(game->variant().solver->verdictOf(game->state(), {}).value == value);
    if (game->traits().hasGrundyNumbers()) CHECK(game->grundy({}) == general.grundy(game->state(), {}));
  }
}

TEST_CASE("with heaps too large to search, the winner always has a move to a lost position") {
  Random random(23);
  int wins = 0;
  for (int round = 0; round < 300; ++round) {
    std::string link = randomHeapGame(random);
    const bool needsSearch = link.contains("misere") && (link.contains("move=") || link.contains("split="));
    if (needsSearch) continue;
    link.insert(link.find("&take"),
                link.contains("split") ? ",600,11" : ",999999999999999" + std::to_string(100 + round));
    INFO(link);
    const GamePtr game = gameOf(link);
    const Solution solution = game->solve({});
    REQUIRE(solution.verdict.value != Value::Unknown);
    if (game->outcome()) continue;
    CHECK(game->play(solution.best).value()->solve({}).verdict.value == opposite(solution.verdict.value));
    wins += solution.verdict.value == Value::Win;
  }
  CHECK(wins > 100);
}

TEST_CASE("a period is said only where it is proved") {
  const auto reason = [](const char* link) { return say(gameOf(link)->solve({}).basis, english()); };
  CHECK(reason("game=heaps&heaps=1000000&take=1,3,4").ends_with("period of 7."));
  CHECK(reason("game=heaps&heaps=1000000&take=2,4,7").contains("from size 8 on"));
  CHECK(reason("game=heaps&heaps=3000&take=none&split=unequal") == "");
  // The huge amount would break the period of the others.
  CHECK(reason("game=heaps&heaps=1000000&take=1,3,4,100000000000") == "");
  const Solution open =
      gameOf("game=heaps&heaps=1000000000&take=1,3,400000000")->solve({.memoryBytes = 1 << 20});
  CHECK(open.verdict.value == Value::Unknown);
}

TEST_CASE("heaps and amounts are read as people type them, or refused with the cause") {
  for (const char* typed :
       {"heaps=3 4 5&take=1, 3, 4", "heaps=3; 4; 5&take=4,3,1,3", "HEAPS=3..5&take=1,3-4"}) {
    CHECK(gameOf(std::string("game=heaps&") + typed)->link().text() == "game=heaps&heaps=3,4,5&take=1,3..4");
  }
  const std::map<std::string, std::string> faults{
      {"", "heaps: missing"},
      {"heaps=1.5", "“1.5” is not a whole number"},
      {"heaps=-3", "“-3” is not a whole number"},
      {"heaps=1 000", "could be one number or several"},
      {"heaps=3,,4", "a number is missing"},
      {"heaps=1000000000000000001", "over the limit"},
      {"heaps=1..1001", "more than 1000"},
      {"heaps=5&take=0..2", "taking 0"},
      {"heaps=5&take=4..2", "not a range"},
      {"heaps=5&split=any&move=any", "move: "},
      {"heaps=5&board=3x3", "no such key"},
      {"heaps=5&take=1,2&play=take.1.3", "not a legal move"},
      {"heaps=5&play=take.2.1", "not there"},
      {"heaps=5&split=any&play=split.1.3", "larger part"},
      {"heaps=5,5&play=take.1.1_take.2.1", "move=one"},
      {"heaps=5,5&move=any&play=take.1.1_take.1.2", "twice"},
  };
  for (const auto& [keys, cause] : faults) {
    CHECK_MESSAGE(faultOf("game=heaps&" + keys).contains(cause), keys, ": ", faultOf("game=heaps&" + keys));
  }
}

TEST_CASE("the student taps what is taken, or the gap to split at, and values stand on that same spot") {
  AppDriver driver("game=heaps&heaps=3,6&take=1,2&split=unequal&opponent=human&show=values");
  for (const auto& [place, move] :
       std::map<std::string, std::string>{{"2.2", "take.2.2"}, {"2/1", "split.2.1"}}) {
    const Verdict verdict =
        verdictAt("game=heaps&heaps=3,6&take=1,2&split=unequal&play=" + move).ofMoveLeadingHere();
    CHECK(driver.wordsAt(place).contains(driver.words(moveVerdictWords(verdict))));
  }
  driver.tap("2.3");
  CHECK(driver.status().contains("cannot take that many"));
  driver.tap("2/3");
  CHECK(driver.status().contains("must differ"));
  driver.tap("2/4");
  driver.tap("1.2");
  CHECK(driver.key("play") == "split.2.2,take.1.2");
}

TEST_CASE("a large heap is a number, with a way to choose the amount") {
  const GamePtr game = gameOf("game=heaps&heaps=2009,1000000000000");
  CHECK(game->scene({}).places().size() == 2);
  CHECK(game->choices({}).empty());
  const Choices choices = game->choices(game->touch({}, {HeapsLayout::whole(1)}).value());
  REQUIRE(choices.amounts.size() == 1);
  CHECK(choices.amounts[0].highest == 1000000000000);
  CHECK(choices.amounts[0].pick(999999997991).value().move() == game->solve({}).best);
  CHECK(!choices.amounts[0].pick(0));
}
