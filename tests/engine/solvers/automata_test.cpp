#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "language/formula.hpp"
#include "proof/automata/proof.hpp"
#include "proof/automata/translator.hpp"

namespace vidlicka::automata {
namespace {

// Random expressions in x and y, with everything that automata can say.
class RandomArithmetic {
 public:
  explicit RandomArithmetic(Random& random) : random_(random) {}

  std::string condition(int depth) {
    const auto term = [&] { return number(depth - 1); };
    switch (random_.below(depth > 1 ? 10 : 6)) {
      case 0: return "even(" + term() + ")";
      case 1: return small(0, 6) + " | " + term();
      case 2: return joined({term(), " in [", small(-2, 3), ", ", term(), "]"});
      case 3: return joined({"power_of(", random_.chance(70) ? "2, " : "4, ", term(), ")"});
      case 4: return joined({term(), " not in ", small(-3, 2), "..", term()});
      case 5:
        return joined({term(), random_.pick<std::string>({" < ", " <= ", " = ", " != ", " >= "}), term()});
      case 6: return joined({"(", condition(depth - 1), ") and (", condition(depth - 1), ")"});
      case 7: return joined({"(", condition(depth - 1), ") or not (", condition(depth - 1), ")"});
      case 8: return joined({"any(2k + ", term(), " = y for k in x..9 if odd(k))"});
      default: return joined({"all(k xor x != ", term(), " for k in -3..y)"});
    }
  }

 private:
  // A braced list is evaluated in order, so every compiler draws the same formulas.
  static std::string joined(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
      text += part;
    }
    return text;
  }

  std::string small(int lowest, int highest) {
    return "(" + std::to_string(random_.between(lowest, highest)) + ")";
  }

  std::string number(int depth) {
    if (depth <= 0) return random_.chance(25) ? small(-9, 9) : random_.pick<std::string>({"x", "y"});
    const auto term = [&] { return number(depth - 1); };
    switch (random_.below(9)) {
      case 0: return joined({"(", term(), " + ", term(), ")"});
      case 1: return joined({"(", term(), " - ", small(-3, 3), " * ", term(), ")"});
      case 2: return joined({"(", term(), " mod ", small(1, 7), ")"});
      case 3: return joined({"(", term(), " div ", small(1, 5), ")"});
      case 4: return joined({"(", term(), " xor ", term(), ")"});
      case 5: return joined({random_.chance(50) ? "min(" : "max(", term(), ", ", term(), ")"});
      case 6: return "abs(" + term() + ")";
      case 7: return joined({"sum(i * ", term(), " for i in 1..2 if x > i)"});
      default: return joined({"(", term(), " if ", condition(1), " else ", term(), ")"});
    }
  }

  Random& random_;
};

struct TranslatedFormula {
  language::Formula formula;
  Automaton automaton;
  bool hasGivenUp;
};

TranslatedFormula translated(const std::string& text, std::int64_t mostWork = kMostProofWork) {
  auto read = language::Formula::over(text, {{"x"}, {"y"}}, language::Wanted::Condition);
  REQUIRE(read.has_value());
  language::Names names;
  names.add({{"x"}});
  names.add({{"y"}});
  const language::RuleText noRules;
  Arithmetic math(mostWork);
  Translator translator(math, noRules, names);
  translator.globals = {{Term::of(math.newVariable())}, {Term::of(math.newVariable())}};
  const Automaton automaton = translator.condition(read->tree());
  return {*read, automaton, math.hasGivenUp()};
}

TEST_CASE("an automaton accepts exactly the numbers for which the evaluator says true") {
  Random random(11);
  for (int round = 0; round < 150; ++round) {
    const std::string text = RandomArithmetic(random).condition(round % 3 + 1);
    INFO(text);
    const TranslatedFormula made = translated(text);
    REQUIRE_FALSE(made.hasGivenUp);
    int disagreements = 0;
    for (int sample = 0; sample < 150; ++sample) {
      const int most = sample < 130 ? 9 : 300;
      const std::array<Integer, 2> numbers{random.between(-most, most), random.between(-most, most)};
      const bool isTrue = made.formula.evaluate(numbers).value() == 1;
      if (made.automaton.contains({{0, numbers[0]}, {1, numbers[1]}}) != isTrue) ++disagreements;
    }
    CHECK(disagreements == 0);
    const std::optional<Assignment> example = made.automaton.example();
    CHECK(example.has_value() == !made.automaton.isEmpty());
    if (example) CHECK(made.automaton.contains(*example));
  }
}

TEST_CASE("what is true of all numbers gives the automaton that accepts everything") {
  CHECK(translated("x = 7 * (x div 7) + x mod 7").automaton.isEverything());
  CHECK(translated("x < 8 or any(x = 3i + 5j for i in 0..x for j in 0..x)").automaton.isEverything());
  CHECK(translated("x > 6 and not any(x = 3i + 5j for i in 0..x for j in 0..x)").automaton.example() ==
        Assignment{{0, 7}});
}

TEST_CASE("a test of a conditional's value is not taken for a part of its definition") {
  const Automaton test = translated("(1 if x > 5 else 2) = 1").automaton;
  CHECK(test.tracks == std::vector<Track>{0});
  CHECK(test.contains({{0, 6}}));
  CHECK_FALSE(test.contains({{0, 5}}));
}

TEST_CASE("it gives up on what is outside its arithmetic, or past its bounds") {
  for (const char* text : {"x * y = 6", "x mod y = 1", "x | y", "2^x = y", "prime(x)", "power_of(3, x)",
                           "x div 0 = 1", "[1, 2][x] = 1", "3000000 * x = y", "1000003 | x + y",
                           "x + 9000000000000000000 > 0", "min(k for k in 1..x) = 1"}) {
    INFO(text);
    CHECK(translated(text, 1'000'000).hasGivenUp);
  }
  CHECK_FALSE(translated("x mod 97 = y mod 5").hasGivenUp);
  CHECK(translated("x mod 97 = y mod 5", 1000).hasGivenUp);
}

}  // namespace
}  // namespace vidlicka::automata
