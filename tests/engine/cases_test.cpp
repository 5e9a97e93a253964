#include "proof/formula/cases.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <format>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "claims.hpp"
#include "link/numbers.hpp"
#include "student.hpp"

namespace vidlicka::proof {
namespace {

// Two heaps, from one of which one of some amounts is taken. It shares nothing with the engine's rules.
struct TwoHeaps {
  Numbers amounts;
  bool isMisere = false;
  Numbers start;

  [[nodiscard]] std::vector<Numbers> after(const Numbers& heaps) const {
    std::vector<Numbers> all;
    for (size_t heap = 0; heap < heaps.size(); ++heap) {
      for (const Number amount : amounts) {
        if (amount > heaps[heap]) continue;
        all.push_back(heaps);
        all.back()[heap] -= amount;
      }
    }
    return all;
  }

  // What the start can reach, or all of up to twice its size.
  [[nodiscard]] std::set<Numbers> positions(Scope scope) const {
    std::set<Numbers> all{start};
    for (Number index = 0; scope == Scope::AllSizes && index < 400; ++index) {
      all.insert(start.size() == 1 ? Numbers{index % 40} : Numbers{index / 20, index % 20});
    }
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
      const Numbers heaps = *each;
      all.insert_range(after(heaps));
      each = std::make_reverse_iterator(std::next(all.find(heaps)));
    }
    return all;
  }
};

void checkByBruteForce(const ProofByCases& proof, const TwoHeaps& heaps, const Game& game,
                       FormulaMeaning argument, const std::string& formula, Scope scope) {
  std::map<std::string, FormulaClaim> claims;
  const auto isTrue = [&](const std::string& text, const Numbers& numbers) {
    if (!claims.contains(text)) claims.emplace(text, FormulaClaim::read(game, text).value());
    return claims.at(text).isTrueIn({numbers}).value();
  };
  std::set<Numbers> toAnswer;
  for (const Numbers& position : heaps.positions(scope)) {
    if (!isTrue(formula, position)) {
      if (argument == FormulaMeaning::Lost) toAnswer.insert(position);
      continue;
    }
    const std::vector<Numbers> next = heaps.after(position);
    REQUIRE_FALSE((next.empty() && heaps.isMisere));
    const auto departure = std::ranges::find_if(
        proof.departures, [&](const ProofByCases::Departure& each) { return isTrue(each.from, position); });
    for (const Numbers& reached : next) {
      REQUIRE(departure != proof.departures.end());
      REQUIRE(isTrue(departure->to, reached));
      toAnswer.insert(reached);
    }
  }
  std::set<std::pair<size_t, size_t>> failing;
  for (const Numbers& position : toAnswer) {
    const std::vector<Numbers> next = heaps.after(position);
    REQUIRE((!next.empty() || heaps.isMisere));
    if (next.empty()) continue;
    const auto own = std::ranges::find_if(
        proof.cases, [&](const ProofByCases::Case& each) { return isTrue(each.condition, position); });
    REQUIRE(own != proof.cases.end());
    for (size_t step = 0; step < proof.steps.size(); ++step) {
      Numbers reached = position;
      for (const NumberChange& change : proof.steps[step]) {
        reached[change.name == "b"] =
            (change.source.empty() ? 0 : reached[change.source == "b"]) + change.offset;
      }
      const bool works = std::ranges::contains(next, reached) &&
                         (isTrue(formula, reached) || (heaps.after(reached).empty() && !heaps.isMisere));
      if (!works) failing.emplace(own - proof.cases.begin(), step);
    }
  }
  for (size_t index = 0; index < proof.cases.size(); ++index) {
    REQUIRE(std::ranges::any_of(proof.cases[index].flaws, &Message::empty));
    for (size_t step = 0; step < proof.steps.size(); ++step) {
      INFO(proof.cases[index].condition, ": ", textOf(proof.steps[step]));
      REQUIRE(proof.cases[index].flaws[step].empty() == !failing.contains({index, step}));
    }
  }
}

TEST_CASE("cases: every statement of a proof, and every verdict on a step, agrees with brute force") {
  Random random(7);
  int proved = 0;
  for (int round = 0; round < 250; ++round) {
    const TwoHeaps heaps{
        random.pick(std::vector<Numbers>{{1}, {1, 2}, {1, 2, 3}, {1, 3}, {1, 4}, {2, 3}, {1, 2, 4}}),
        random.chance(25),
        random.chance(50) ? Numbers{random.between(9, 20)}
                          : Numbers{random.between(4, 9), random.between(4, 9)}};
    const Number period =
        random.chance(70) ? heaps.amounts.front() + heaps.amounts.back() : random.between(2, 3);
    const std::string formula = heaps.start.size() == 1
                                    ? std::format("n mod {} in [{}]", period,
                                                  random.pick<std::string>({"0", "0", "1", "0, 1", "0, 2"}))
                                    : random.pick<std::string>({"a = b", "even(a) and even(b)", "even(a + b)",
                                                                std::format("{} | a - b", period)});
    const std::string link = std::format("game=heaps&heaps={}&take={}&misere={:d}", writeNumbers(heaps.start),
                                         writeNumbers(heaps.amounts), heaps.isMisere);
    const GamePtr game = Record::open(Link::parse(link).value()).value().now();
    const auto argument = random.chance(50) ? FormulaMeaning::Lost : FormulaMeaning::Invariant;
    const Scope scope = random.chance(40) ? Scope::AllSizes : Scope::Game;
    INFO(link, " ", formula, " round ", round);
    const std::optional<ProofByCases> proof = proveByCases(game, argument, formula, scope, {});
    if (!proof) continue;
    ++proved;
    checkByBruteForce(*proof, heaps, *game, argument, formula, scope);
    CHECK((game->solve({}).verdict.value == Value::Loss) == proof->opening.empty());
  }
  CHECK(proved > 30);
}

std::string proofOn(Student& student) {
  std::string text;
  for (const Widget& paragraph : student.find("proof")->children) {
    text += student.words(paragraph.label) + "\n";
  }
  return text;
}

TEST_CASE("cases: a student gives the reason, and only then has solved a task that asks for it") {
  Student student("game=heaps&heaps=20&take=1,2&task=claim&all=1&prove=1");
  student.giveArgument(Link().set("formula", "n is divisible by 3"));
  CHECK(student.hears("Now say why"));
  CHECK_FALSE(student.announcedSolved());
  student.act("case-1", "n = n - 1");
  CHECK(student.hears("press Check"));
  student.act("check");
  CHECK(student.hears("still has no move"));
  student.act("case-2", "n = n - 1");
  student.act("check");
  CHECK(student.status().ends_with(
      "remainder 2 on division by 3. From 2 it leads to 1, where the formula is not true."));
  CHECK(student.find("proof") == nullptr);
  student.act("case-2", "n = n - 2");
  student.act("check");
  CHECK(student.announcedSolved());
  CHECK(student.key("cases") == "n mod 3 = 1: n = n - 1; n mod 3 = 2: n = n - 2");
  const std::string proof = proofOn(student);
  CHECK(proof.contains("so I begin, and move to 18."));
  CHECK(proof.contains("any move of the opponent’s, n leaves remainder 1 or 2 on division by 3."));
  CHECK(proof.contains("If n leaves remainder 2 on division by 3, I take 2."));
  CHECK(proof.contains("every move lowers n."));
  Student reloaded(student.link());
  CHECK(proofOn(reloaded) == proof);
}

TEST_CASE("cases: a step that works only in the small game is refused for all sizes") {
  const std::string task = "game=rook&board=2x2&task=claim&formula=row%20%3D%20column";
  for (const bool isForAll : {false, true}) {
    Student student(task + (isForAll ? "&all=1" : ""));
    student.act("case-1", "column = column - 1");
    student.act("check");
    CHECK(student.hears(isForAll ? "does not always work" : "Right so far"));
  }
}

TEST_CASE("cases: an XOR, ranges, a list and the knight have proofs, and each has one right step") {
  const auto stepsOf = [](const std::string& link, FormulaMeaning argument, const char* formula) {
    const std::optional<ProofByCases> proof = proveByCases(gameOf(link), argument, formula, Scope::Game, {});
    std::vector<std::string> all;
    for (const ProofByCases::Case& each : proof.value_or(ProofByCases()).cases) {
      const auto step = std::ranges::find_if(each.flaws, &Message::empty) - each.flaws.begin();
      all.push_back(each.condition + ": " + textOf(proof->steps.at(step)));
    }
    return join(all, "; ");
  };
  constexpr FormulaMeaning kLost = FormulaMeaning::Lost;
  CHECK(stepsOf("game=heaps&heaps=3,5,7", kLost, "a xor b xor c = 0") ==
        "a > b xor c: a = b xor c; b > a xor c: b = a xor c; c > a xor b: c = a xor b");
  CHECK(stepsOf("game=heaps&heaps=5,6&take=1..3", kLost, "(a mod 4) xor (b mod 4) = 0")
            .starts_with("(a mod 4) > (b mod 4): a = a - (a mod 4) + ((b mod 4));"));
  CHECK(stepsOf("game=heaps&heaps=3,5,7&misere=1", kLost, "a xor b xor c = 0") == "");
  const std::string times = linkOfRules("n = 1\nmove times for k in 2..9: n *= k\nwin if n >= 1000");
  CHECK(stepsOf(times, FormulaMeaning::Invariant, "n in 4..6 or n in 56..111") ==
        "n in 7..13: n = 8 * n; n in 14..27: n = 4 * n; n in 28..55: n = 2 * n; n > 111: n = 9 * n");
  const std::string stairs = linkOfRules(
      "s = [0, 2, 1, 3, 2]\nmove down for i in places(s) if i > 1 for k in 1..s[i]: s[i] -= k; s[i - 1] += "
      "k");
  CHECK(stepsOf(stairs, kLost, "s[2] = s[4]") == "s[2] < s[4]: s[4] = s[2]; s[2] > s[4]: s[2] = s[4]");
  const std::string knight =
      stepsOf("game=knight&board=6x6", kLost, "row mod 4 in [1, 2] and column mod 4 in [1, 2]");
  CHECK(split(knight, ';').size() == 12);
  CHECK(knight.contains("row mod 4 = 3 and column mod 4 = 1: row = row - 2, column = column + 1"));
}

TEST_CASE("cases: a right formula that has no short proof solves the task by itself") {
  Student student("game=heaps&heaps=3,5,7&task=claim&prove=1");
  student.giveArgument(Link().set("formula", "a xor b = c"));
  CHECK(student.announcedSolved());
  CHECK(student.words(student.find("exhibit")->label).starts_with("Half 1"));
  student.act("other-half");
  CHECK(student.words(student.find("exhibit")->label).starts_with("Half 2"));
}

}  // namespace
}  // namespace vidlicka::proof
