#include "proof/formula/school.hpp"

#include <doctest/doctest.h>

#include <string>
#include <utility>
#include <vector>

#include "claims.hpp"
#include "core/language.hpp"
#include "exercises/formula/formula_words.hpp"
#include "game/record.hpp"
#include "language/parser.hpp"
#include "proof/formula/claim.hpp"

namespace vidlicka::proof {
namespace {

GamePtr gameAt(const std::string& link) {
  return Record::open(Link::parse(link).value()).value().now();
}

// The plain text, the choices, or the error.
std::string studentsReading(const GamePtr& game, std::string_view typed) {
  const Result<Readings> read = readAsStudent(typed, FormulaNames::of(game));
  if (!read) return say(read.error(), english());
  std::string choices;
  for (const Readings::Choice& choice : read->choices) {
    choices += "? " + choice.plain + " ";
  }
  return choices.empty() ? read->plain : choices + "?";
}

void checkReadings(const std::string& link, const std::vector<std::pair<const char*, const char*>>& cases) {
  const GamePtr game = gameAt(link);
  for (const auto& each : cases) {
    INFO(std::string(each.first));
    CHECK(studentsReading(game, each.first) == std::string(each.second));
  }
}

TEST_CASE("school: one heap, as on paper") {
  checkReadings("game=heaps&heaps=20",
                {{"n je párne", "even(n)"},
                 {"n JE NEPARNE.", "odd(n)"},
                 {"n není sudé číslo", "not even(n)"},
                 {"n je deliteľné tromi", "3 | n"},
                 {"n je násobok 3 alebo 5", "3 | n or 5 | n"},
                 {"3 nedelí n", "not 3 | n"},
                 {"n ≡ 0 (mod 3)", "n mod 3 = 0"},
                 {"n = 1 (mod 4)", "n mod 4 = 1"},
                 {"n ≡ −1 mod 4", "n mod 4 = 3"},
                 {"n ≢ 0, 2 (mod 7)", "n mod 7 not in [0, 2]"},
                 {"n = 1 or 2 mod 4", "n mod 4 in [1, 2]"},
                 {"n mod 7 in {0, 2}", "n mod 7 in [0, 2]"},
                 {"n mod 7 ∉ {0, 2}", "n mod 7 not in [0, 2]"},
                 {"n mod 7 = 0 or 2 or n = 1", "n mod 7 in [0, 2] or n = 1"},
                 {"zvyšok n po delení 3 je 1", "n mod 3 = 1"},
                 {"n zvyšok po delení 3 je 1 alebo 2", "n mod 3 in [1, 2]"},
                 {"n po delení 3 dáva zvyšok 1", "n mod 3 = 1"},
                 {"n = 4k + 1", "n mod 4 = 1"},
                 {"n = 4k + 5", "n mod 4 = 1 and n >= 5"},
                 {"4·k − 1 = n", "n mod 4 = 3"},
                 {"n je tvaru 7k alebo 7k + 2", "n mod 7 = 0 or n mod 7 = 2"},
                 {"n ≠ 3k", "not n mod 3 = 0"},
                 {"n = 2^k - 1", "power_of(2, n + 1)"},
                 {"n = 2·4^k", "2 | n and power_of(4, n div 2)"},
                 {"n = 2^(2k+1)", "2 | n and power_of(4, n div 2)"},
                 {"n = 2^(2k - 1)", "2 | n and power_of(4, n div 2)"},
                 {"n = 2^(2k)", "power_of(4, n)"},
                 {"n ≠ 3*2^(k+1) - 1", "not (6 | n + 1 and power_of(2, (n + 1) div 6))"},
                 {"n² < 2¹⁰", "n^2 < 2^10"},
                 {"n je párne a menšie ako 9", "even(n) and n < 9"},
                 {"n > 3 a párne", "n > 3 and even(n)"},
                 {"n je od 4 do 6", "n in 4..6"},
                 {"4n+1", "n mod 4 = 1"},
                 {"17, 21, 25 alebo 29", "n in [17, 21, 25, 29]"},
                 {"n končí na 0 alebo 25", "n mod 10 = 0 or n mod 100 = 25"},
                 {"n končí nulou", "n mod 10 = 0"},
                 {"čísla, ktoré končia nulou", "n mod 10 = 0"},
                 {"čísla, ktoré sú deliteľné siedmimi", "7 | n"},
                 {"numbers that end in 5", "n mod 10 = 5"},
                 {"ak je číslo deliteľné desiatimi.", "10 | n"},
                 {"číslo nie je párne", "not even(n)"},
                 {"n mod 3 = 1 a číslo je párne", "n mod 3 = 1 and even(n)"},
                 {"čísla deliteľné ôsmimi", "8 | n"},
                 {"the number is a multiple of six", "6 | n"},
                 {"keď sa n dá deliť 5", "5 | n"},
                 {"keď nie je n párne", "not even(n)"},
                 {"o 1 viac ako násobok 4", "n mod 4 = 1"},
                 {"n is 1 less than a multiple of 4", "n mod 4 = 3"},
                 {"n  %  3 == 0 # mine", "n  %  3 == 0 # mine"}});
}

TEST_CASE("school: the Slovak “a” is a heap, and joins only conditions") {
  checkReadings("game=heaps&heaps=5,7", {{"a je párne a b je párne", "even(a) and even(b)"},
                                         {"b = a a a = 1", "b = a and a = 1"},
                                         {"a a b sú nepárne", "odd(a) and odd(b)"},
                                         {"a alebo b je párne", "even(a) or even(b)"},
                                         {"a = 0 alebo a aj b sú párne", "a = 0 or even(a) and even(b)"},
                                         {"párne a a párne b", "even(a) and even(b)"},
                                         {"b is a power of 2 and b is a", "power_of(2, b) and b = a"},
                                         {"(a-1)(b-1) je nepárne", "odd((a - 1) * (b - 1))"},
                                         {"|a − b| ≤ 1", "abs(a - b) <= 1"},
                                         {"obe kôpky sú rovnaké", "a = b"},
                                         {"a a b nie sú rovnaké", "not a = b"},
                                         {"kôpky sú rôzne", "not a = b"},
                                         {"obe sú párne", "even(a) and even(b)"},
                                         {"a je o 1 väčšie ako b", "a = b + 1"},
                                         {"b is even and is a multiple of 3", "even(b) and 3 | b"},
                                         {"3 | |a - b|", "3 | abs(a - b)"},
                                         {"a ≡ b (mod 3)", "(a - b) mod 3 = 0"},
                                         {"a ≡ b ≡ 0 (mod 2)", "(a - b) mod 2 = 0 and b mod 2 = 0"},
                                         {"a = 2k a b = 2k + 1", "a mod 2 = 0 and b mod 2 = 1"},
                                         {"a - b = 3k", "(a - b) mod 3 = 0 and a - b >= 0"},
                                         {"(1, 2) alebo (3, 5)", "a = 1 and b = 2 or a = 3 and b = 5"}});
}

TEST_CASE("school: a list that trails off is asked for its rule") {
  for (const char* typed : {"5, 10, 15, ...", "n = 1, 5, 9, …"}) {
    CHECK(studentsReading(gameAt("game=heaps&heaps=20"), typed).contains("what they have in common"));
  }
}

TEST_CASE("school: who wins is not skipped, but named as what has to go") {
  const GamePtr game = gameAt("game=heaps&heaps=20");
  CHECK(studentsReading(game, "Prehrá, ak n je párne").contains("without “Prehrá”"));
  CHECK(studentsReading(game, "the first player wins if n is odd").contains("without “wins”"));
  CHECK(studentsReading(game, "n je násobek 3, pak prohraji").contains("without “prohraji”"));
}

TEST_CASE("school: a piece's square") {
  checkReadings(
      "game=knight",
      {{"riadok = stĺpec", "row = column"},
       {"even row", "even(row)"},
       {"row mod 4 = 1,2 and column mod 4 = 1 or 2", "row mod 4 in [1, 2] and column mod 4 in [1, 2]"},
       {"stlpec mod 4 = 1, 2 alebo (8, 8)", "column mod 4 in [1, 2] or row = 8 and column = 8"},
       {"(řada + sloupec) mod 2 = 0", "(row + column) mod 2 = 0"},
       {"riadok = počet riadkov", "row = rows"},
       {"row = 1\nalebo column = 1", "row = 1 or column = 1"}});
}

TEST_CASE("school: what has two meanings is asked") {
  checkReadings("game=heaps&heaps=5,7",
                {{"a = b mod 3", "? a mod 3 = b mod 3 ? a = (b mod 3) ?"},
                 {"a - b mod 3 je 0", "? (a - b) mod 3 = 0 ? a - (b mod 3) = 0 ?"},
                 {"a = 1\nb = 2", "? a = 1 and b = 2 ? a = 1 or b = 2 ?"},
                 {"b = 1, a = 2", "? b = 1 and a = 2 ? b = 1 or a = 2 ?"},
                 {"a = 1\n(3, 4)", "? a = 1 and (a = 3 and b = 4) ? a = 1 or a = 3 and b = 4 ?"}});
}

TEST_CASE("school: an author's names hide our words, and may be negative") {
  checkReadings(
      linkOfRules("n = 9\nk = 2\nriadok = 3\ndef good(x) = x > k\nmove take: n -= 1\nrequire n >= 0"),
      {{"n = 4k + 1 alebo n je riadok", "n = 4 * k + 1 or n = riadok"},
       {"n = 4m + 1", "n mod 4 = 1 and n >= 1"},
       {"n = 1 alebo good(n)", "n = 1 or good(n)"},
       {"n = 1 alebo max(k, 3)", "n in [1, max(k, 3)]"}});
  checkReadings(linkOfRules("n = 0\nmove add for k in 1..5 if n + k <= 23: n += k"),
                {{"6k + 5", "n mod 6 = 5"}});
}

TEST_CASE("school: an author's word is a value") {
  checkReadings(linkOfRules("colour = \"red\"\nmove paint if colour = \"red\": colour = \"blue\""),
                {{"colour je „red“ alebo „blue“", R"(colour in ["red", "blue"])"}});
}

TEST_CASE("school: a fault has its place in what was typed") {
  checkReadings("game=heaps&heaps=20",
                {{"n² je párne alebo x = 1", "line 1, column 19: the name “x” is not known. You can use: n"},
                 {"n ≡ 1", "line 1, column 6: “(mod …)” with a number is missing here"},
                 {"n dáva zvyšok 1", "line 1, column 16: “on division by” with a number is missing here"},
                 {"|n - 3 < 2", "line 1, column 11: “|” is missing here"},
                 {"n je párne alebo", "line 1, column 17: a value is missing here"}});
  const GamePtr game = gameAt("game=heaps&heaps=20");
  CHECK(studentsReading(game, std::string(200, '(') + "n je 1" + std::string(200, ')'))
            .contains("nested deeper"));
  CHECK(studentsReading(game, "n mod 7 = 0 a 2").contains("not a bare number"));
}

class RandomFormulas {
 public:
  RandomFormulas(Random& random, std::vector<std::string> names)
      : random_(random), names_(std::move(names)) {}

  std::string condition(int depth) {
    if (depth > 0 && random_.chance(60))
      return filled(pick({"(C) and (C)", "(C) or (C)", "not (C)", "(C) if (C) else (C)"}), depth - 1);
    return filled(pick({"V = V",
                        "V != V",
                        "V < V",
                        "V <= V < V",
                        "V > V",
                        "V >= V",
                        "V in [V, V, V]",
                        "V not in [V, V]",
                        "V in [V]",
                        "V in V..V",
                        "V not in V..V",
                        "V mod 3 = V",
                        "V mod 4 != 1",
                        "V mod (N + 1) in [0, 2]",
                        "V mod 5 not in [V, 1]",
                        "3 | V",
                        "not (N + 1) | V",
                        "even(V)",
                        "not odd(V)",
                        "prime(V)",
                        "not prime(V)",
                        "power_of(2, V)",
                        "not power_of(3, V)",
                        "(N, N) = (1, 2)",
                        "(N, N) in [(1, 2), (N, 3)]",
                        "any(x = V for x in 1..3)"}),
                  depth);
  }

 private:
  std::string pick(const std::vector<std::string>& patterns) { return random_.pick(patterns); }

  // C is a condition, V a value, and N a name.
  std::string filled(const std::string& pattern, int depth) {
    std::string text;
    for (const char sign : pattern) {
      if (sign == 'C') text += condition(depth);
      if (sign == 'N') text += random_.pick(names_);
      if (sign == 'V') text += "(" + value(depth) + ")";
      if (sign != 'C' && sign != 'N' && sign != 'V') text += sign;
    }
    return text;
  }

  std::string value(int depth) {
    if (depth > 0 && random_.chance(30))
      return filled(pick({"V + V", "V - V", "V xor 1", "V mod 3", "1 if (C) else 2", "C", "abs(V)"}),
                    depth - 1);
    return filled(pick({"N", "N", "N", "0", "1", "2", "-1", "2N", "N + N", "N - N", "N mod 2", "N^2"}), 0);
  }

  Random& random_;
  std::vector<std::string> names_;
};

TEST_CASE("school: every read-back, in every language, reads back as the same formula") {
  Random random(22);
  int read = 0;
  for (const bool isPiece : {false, true}) {
    const GamePtr game = gameAt(isPiece ? "game=king&board=5x6" : "game=heaps&heaps=5,6");
    const FormulaNames names = FormulaNames::of(game);
    RandomFormulas formulas(random, isPiece ? names.names : names.place);
    for (int round = 0; round < 120; ++round) {
      const std::string text = formulas.condition(2);
      const FormulaClaim meant = FormulaClaim::read(*game, text).value();
      for (const Language& language : languages()) {
        const std::string words = say(formula::conditionWords(meant.tree()), language);
        const Result<Readings> readings = readAsStudent(words, names);
        INFO(text, " is read back as ", words, ", and that as ", studentsReading(game, words));
        REQUIRE(readings.has_value());
        REQUIRE(readings->choices.empty());
        const FormulaClaim again = FormulaClaim::read(*game, readings->plain).value();
        for (Number index = 0; index < 30; ++index) {
          const State state{isPiece ? Numbers{index} : Numbers{index / 6, index % 6}};
          REQUIRE(again.isTrueIn(state).value() == meant.isTrueIn(state).value());
        }
        ++read;
      }
    }
  }
  CHECK(read == 720);
}

TEST_CASE("school: the read-back names a row and a column in the reader's language inside a sum too") {
  const language::Expression sum = language::parseExpression("even(row + 2 * column - rows)").value();
  CHECK(say(formula::conditionWords(sum), *findLanguage("sk"))
            .starts_with("riadok + 2 * stĺpec - počet riadkov"));
}

TEST_CASE("school: any jumble of its words is refused, or read as a formula of the game") {
  const GamePtr game = gameAt("game=heaps&heaps=5,6");
  const std::vector<std::string> words{"a",
                                       "a",
                                       "b",
                                       "1",
                                       "4k",
                                       "je",
                                       "párne",
                                       "=",
                                       "≡",
                                       "|",
                                       "(",
                                       ")",
                                       ",",
                                       "alebo",
                                       "mod",
                                       "²",
                                       "{",
                                       "}",
                                       "-",
                                       "\n",
                                       "nie",
                                       "zvyšok",
                                       "po delení",
                                       "od",
                                       "do",
                                       "sú",
                                       "^",
                                       "k",
                                       "*",
                                       "_9",
                                       "(1, 2)",
                                       "číslo",
                                       "a = b",
                                       "b je 1",
                                       "obe",
                                       "rovnaké",
                                       "o 1 viac ako",
                                       "násobok",
                                       "končí na",
                                       "keď",
                                       "sa"};
  Random random(3);
  int accepted = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string typed = random.chance(50) ? "a je " : "";
    for (int count = random.between(1, 6); count > 0; --count) {
      typed += random.pick(words) + " ";
    }
    INFO(typed);
    const Result<Readings> read = readAsStudent(typed, FormulaNames::of(game));
    if (!read) continue;
    ++accepted;
    REQUIRE(FormulaClaim::read(*game, read->choices.empty() ? read->plain : read->choices.back().plain)
                .has_value());
  }
  CHECK(accepted > 20);
}

}  // namespace
}  // namespace vidlicka::proof
