#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <format>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "language/formula.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"

namespace vidlicka::language {

namespace {

// The key of the cause, without its topic.
std::string causeOf(const Message& fault) {
  const Message& cause = fault.origin().at ? fault.arguments().back().value : fault;
  for (const Language& language : languages()) {
    CHECK(say(fault, language) != "");
  }
  return "!" + cause.key().substr(cause.key().find('.') + 1);
}

std::string shown(const Result<Datum>& value) {
  if (!value) return causeOf(value.error());
  return value->isList ? "[" + value->text() + "]" : value->text();
}

// The names are inputs, so that nothing about them is known while compiling.
std::string withInputs(const std::string& text) {
  const Result<Formula> formula = Formula::over(text, {{"a"}, {"b"}, {"xs", 1}, {"g", 2}}, Wanted::Anything);
  if (!formula) return causeOf(formula.error());
  return shown(formula->datum(std::array<Word, 13>{7, -2, 3, 4, 0, 9, 2, 2, 1, 2, 2, 3, 4}));
}

// The same names as constants, or as a position that keeps its shape, with short loops written out.
std::string inRules(const std::string& text, bool changing) {
  const std::string starts = "a = 7\nb = -2\nxs = [4, 0, 9]\ng = [[1, 2], [3, 4]]\n";
  const std::string changes = changing ? "; a = 0; b = 0; xs[1] = 0; g[1, 1] = 0" : "";
  const Result<RuleText> rules =
      parseRules(starts + "out = []\nmove m let v = (" + text + "): out = [v]" + changes);
  if (!rules) return causeOf(rules.error());
  const Result<Names> names = checkRules(*rules);
  if (!names) return causeOf(names.error());
  const auto program = std::make_shared<const Program>(compile(*rules, *names, {}).value());
  Evaluator evaluator(program);
  evaluator.load(program->start, 1);
  std::vector<Word> after;
  if (!evaluator.nextMove() || !evaluator.positionAfter(after)) return causeOf(evaluator.failure().error());
  evaluator.load(after, 2);
  return shown(evaluator.read(program->values.back()).items.front());
}

void checkAll(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, wanted] : cases) {
    INFO(text);
    CHECK(withInputs(text) == wanted);
    CHECK(inRules(text, false) == wanted);
    CHECK(inRules(text, true) == wanted);
  }
}

// In a pattern, N is a number, C a condition, L a list of numbers, and V the name of the nearest `for`.
std::string randomExpression(char kind, int depth, Random& random, bool inLoop = false) {
  static const std::vector<std::string> numbers{"a",
                                                "b",
                                                "V",
                                                "2",
                                                "0",
                                                "V",
                                                "(N + N)",
                                                "(N - N)",
                                                "(N * N)",
                                                "(N div N)",
                                                "(N mod N)",
                                                "(N xor N)",
                                                "(-N)",
                                                "(N if C else N)",
                                                "L[N]",
                                                "g[N, N]",
                                                "sum(L)",
                                                "min(L)",
                                                "max(N, N)",
                                                "len(L)",
                                                "gcd(N, N, N)",
                                                "sum(:C for k in ;L)",
                                                "sum(:N for k in ;L for j in 1..2)"};
  static const std::vector<std::string> conditions{"(a > b)",
                                                   "(V = 1)",
                                                   "even(V)",
                                                   "(V < a)",
                                                   "(b = 0)",
                                                   "odd(a)",
                                                   "(N < N)",
                                                   "(N <= N != N)",
                                                   "(C and C)",
                                                   "(C or C)",
                                                   "(not C)",
                                                   "(N in L)",
                                                   "(N not in N..N)",
                                                   "(N | N)",
                                                   "(L = L)",
                                                   "prime(N)",
                                                   "any(:C for k in ;L)",
                                                   "all(:C for k in ;L if :C)"};
  static const std::vector<std::string> lists{"xs",
                                              "(1..3)",
                                              "[V, 2]",
                                              "g[2]",
                                              "places(xs)",
                                              "[a]",
                                              "(L + L)",
                                              "(L * 2)",
                                              "(N..3)",
                                              "L[N..N]",
                                              "sorted(L)",
                                              "digits(N)",
                                              "[N, N, N]",
                                              "(L if C else L)",
                                              "[:N for k in ;L if :C]",
                                              "[:N for k, j in cells(g)]"};
  constexpr int kLeaves = 6;
  const std::vector<std::string>& patterns = kind == 'N' ? numbers : kind == 'C' ? conditions : lists;
  std::string text;
  bool inside = inLoop;
  for (const char sign : patterns[random.below(depth == 0 ? kLeaves : static_cast<int>(patterns.size()))]) {
    if (sign == ':' || sign == ';') {
      inside = sign == ':' || inLoop;
    } else if (sign == 'V') {
      text += inLoop ? "k" : "1";
    } else {
      text += std::string_view("NCL").contains(sign) ? randomExpression(sign, depth - 1, random, inside)
                                                     : std::string{sign};
    }
  }
  return text;
}

}  // namespace

TEST_CASE("formula: arithmetic and precedence") {
  checkAll({{"1 + 2 * 3", "7"},
            {"a - 2 - 3", "2"},
            {"2a", "14"},
            {"2a^2", "98"},
            {"-2a", "-14"},
            {"28 div 2a", "2"},
            {"3(a + 1)", "24"},
            {"10xs[1] + 1", "41"},
            {"-2^2", "-4"},
            {"2^3^2", "512"},
            {"0^0", "1"},
            {"b**a", "-128"},
            {"a div b", "-4"},
            {"-a div 2", "-4"},
            {"-a mod 3", "2"},
            {"a mod b", "-1"},
            {"1 + 2 xor 3", "0"},
            {"1..1 xor 3", "[1, 2]"},
            {"(a > 0) + (b > 0) + (a = 7)", "2"},
            {"1 if a < 0 else 2 if b < 0 else 3", "2"},
            {"(-2)^63", "-9223372036854775808"},
            {"(-2)^63 mod -1", "0"},
            {"(-1)^(10^18)", "1"}});
}

TEST_CASE("formula: conditions") {
  checkAll({{"0 < a <= 7", "1"},
            {"0 < a < 7", "0"},
            {"b < 0 != a", "1"},
            {"0 | 0", "1"},
            {"0 | a", "0"},
            {"b | 4", "1"},
            {"not a = 7 or b < 0", "1"},
            {"a in 1..7", "1"},
            {"a not in xs", "1"},
            {"(3, 4) in g", "1"},
            {"xs = [4, 0, 9]", "1"},
            {"xs = [4, 0]", "0"},
            {"(1, 2) < (1, 3)", "1"},
            {"a in 1..10^18", "1"},
            {"a > 0 or xs[9] = 1", "1"},
            {"a < 0 and 1 div 0 = 1", "0"},
            {"0 > a > xs[9]", "0"},
            {"any(xs[i] = 0 for i in 1..9)", "1"},
            {"all(xs[i] > 0 for i in 1..9)", "0"},
            {"any([])", "0"},
            {"all([])", "1"},
            {"any([a < 0, b < 0])", "1"}});
}

TEST_CASE("formula: lists and functions") {
  checkAll({{"xs + [1]", "[4, 0, 9, 1]"},
            {"2 * [a]", "[7, 7]"},
            {"xs * b", "[]"},
            {"xs[2..3]", "[0, 9]"},
            {"xs[9..8]", "[]"},
            {"g[2, 1]", "3"},
            {"g[2][1..1]", "[3]"},
            {"3..1", "[]"},
            {"[r * c for r, c in cells(g) if r != c]", "[2, 2]"},
            {"[y for x in xs let y = x + 1 if y > 1]", "[5, 10]"},
            {"[[a for a in 1..n] for n in 1..2]", "[(1), (1, 2)]"},
            {"grid(2, 1)", "[(0), (0)]"},
            {"grid(1, 2, a)", "[(7, 7)]"},
            {"places(xs)", "[1, 2, 3]"},
            {"sorted(xs)", "[0, 4, 9]"},
            {"sorted([(2, 1), (1, a), (1, 3)])", "[(1, 3), (1, 7), (2, 1)]"},
            {"min(xs) + max(a, b, 1)", "7"},
            {"xor(xs) + xor(1, 3)", "15"},
            {"sum([])", "0"},
            {"gcd(12, 4b)", "4"},
            {"abs(b)", "2"},
            {"len(g)", "2"},
            {"sqrt(a + 1)", "2"},
            {"sqrt(3037000499^2 - 1)", "3037000498"},
            {"pow(a, 2)", "49"},
            {"[n for n in -3..12 if prime(n)]", "[2, 3, 5, 7, 11]"},
            {"odd(-a) and even(b)", "1"},
            {"[n for n in -1..9 if power_of(2, n)]", "[1, 2, 4, 8]"},
            {"digits(290a)", "[2, 0, 3, 0]"},
            {"digits(0)", "[0]"},
            {"divisors(a + 29)", "[1, 2, 3, 4, 6, 9, 12, 18, 36]"}});
}

TEST_CASE("formula: count") {
  checkAll({{"count(x > 0 for x in xs)", "2"},
            {"count(odd(x) for x in 1..a if x > 1)", "3"},
            {"count([])", "0"},
            {"count(xs + xs, 9)", "2"},
            {"count(g + [[3]], 3)", "2"},
            {"count([(1, a), (a, 1), (1, 7)], (1, 7))", "2"},
            {"count([], (1, 2))", "0"},
            {"count(xs)", "!countWhat"},
            {"count(x for x in xs if x > 0)", "!countWhat"},
            {"count(xs, (1, 2))", "!comparesList"},
            {"count(a, 1)", "!wantsList"}});
}

TEST_CASE("formula: edges") {
  checkAll({{"reach([(9, a), (1, 2), (b, 9)], 7)", "[-2, 7, 9]"},
            {"reach([], (1, a))", "[(1, 7)]"},
            {"reach([((1, 1), (1, 2))], (1, 2))", "[(1, 1), (1, 2)]"},
            {"connected([(4, 0)], xs)", "0"},
            {"connected([(4, 0), (9, 0)], xs)", "1"},
            {"connected([(4, a), (a, 0)], [4, 0])", "0"},
            {"connected([], [])", "1"},
            {"connected([], cells(g))", "0"},
            {"bipartite([])", "1"},
            {"bipartite([(a, 7)])", "0"},
            {"bipartite((i, i mod a + 1) for i in 1..a)", "0"},
            {"bipartite([(1, 2, a)])", "!wrongLength"},
            {"bipartite(g)", "!wantsEdges"},
            {"bipartite(xs)", "!wantsEdges"},
            {"connected([(1, 2)])", "!wantsNodes"},
            {"connected([(1, 2)], cells(g))", "!otherNodes"},
            {"reach([(1, 2)], xs)", "!otherNodes"}});
  CHECK(withInputs("len(reach([(i, i + 1) for i in 1..1000a], 1))") == "7001");
  CHECK(withInputs("bipartite((i, 0) for i in 1..40000a)") == "!tooMuchWork");
}

TEST_CASE("formula: connected, reach and bipartite agree with brute force") {
  constexpr int kNodes = 6;
  using Edges = std::vector<std::pair<int, int>>;
  const auto has = [](int set, int node) { return (set >> node & 1) != 0; };
  const auto reached = [&](const Edges& edges, int from, int allowed) {
    int set = 1 << from;
    for (int round = 0; round < kNodes; ++round) {
      for (const auto& [one, other] : edges) {
        const bool isUsable = has(allowed, one) && has(allowed, other);
        if (isUsable && (has(set, one) || has(set, other))) set |= 1 << one | 1 << other;
      }
    }
    return set;
  };
  Random random(5);
  for (int round = 0; round < 120; ++round) {
    // `a` keeps the compiler from working it all out beforehand.
    const auto node = [&](int index, const char* seven) {
      return round % 2 == 0 ? std::to_string(index) : std::format("({}, {})", seven, index);
    };
    const auto nodes = [&](int set) {
      std::vector<std::string> all;
      for (int index = 0; index < kNodes; ++index) {
        if (has(set, index)) all.push_back(node(index, "7"));
      }
      return "[" + join(all, ", ") + "]";
    };
    Edges edges(random.below(9));
    std::vector<std::string> pairs;
    for (auto& [one, other] : edges) {
      one = random.below(kNodes);
      other = random.chance(5) ? one : (one + random.between(1, kNodes - 1)) % kNodes;
      pairs.push_back("(" + node(one, "a") + ", " + node(other, "7") + ")");
    }
    bool hasColouring = false;
    for (int black = 0; black < 1 << kNodes; ++black) {
      hasColouring |= std::ranges::all_of(
          edges, [&](const auto& edge) { return has(black, edge.first) != has(black, edge.second); });
    }
    const int from = random.below(kNodes);
    const int chosen = random.below(1 << kNodes) | 1 << from;
    const std::string list = "[" + join(pairs, ", ") + "]";
    checkAll({{"bipartite(" + list + ")", hasColouring ? "1" : "0"},
              {"reach(" + list + ", " + node(from, "a") + ")", nodes(reached(edges, from, -1))},
              {"connected(" + list + ", " + nodes(chosen) + ")",
               reached(edges, from, chosen) == chosen ? "1" : "0"}});
  }
}

TEST_CASE("formula: a condition that is tested early does not fail early") {
  checkAll({{"[k for k in 1..b if xs[a] > 0]", "[]"},
            {"[k for k in 1..2 if k > 5 and 1 div xs[2] > 0]", "[]"},
            {"[k for k in 1..2 if xs[a] > 0]", "!outOfRange"},
            {"[(j, k) for j in 1..2 for k in 1..2 - j if len([xs[i + j] for i in 1..2]) > 0]", "[(1, 1)]"},
            {"[k for j in 1..10^5 for k in 1..10^5 if j = 0]", "[]"}});
}

TEST_CASE("formula: as people type it") {
  checkAll({{"A == 7 && B ≠ 1 || a ≤ 0", "1"},
            {"a % 4 + a // 2 + 2 ** 3", "14"},
            {"a × 2 · 3 − 1", "41"},
            {"a ⊕ 1 ≥ 6", "1"},
            {"[S\u030Ci\u0301rka for šírka in [a]]", "[7]"},
            {"SUM(Č\tFOR č IN xs)", "13"},
            {"[Ж + Σ for ж in [1] for σ in [2]]", "[3]"}});
}

TEST_CASE("formula: faults") {
  checkAll({{"a / 2", "!slash"},
            {"a ^ b", "!caret"},
            {"xs[1] ^ xs[2]", "!caret"},
            {"1.5", "!dot"},
            {"!a", "!logicSign"},
            {"a and b > 0", "!wantsCondition"},
            {"1 if a mod 2 else 0", "!wantsCondition"},
            {"any(xs)", "!wantsCondition"},
            {"not xs", "!listAsCondition"},
            {"a in [1..3]", "!inLists"},
            {"0 in g", "!inLists"},
            {"xs = 0", "!comparesList"},
            {"[k for k in [1..3]]", "!bracketedRange"},
            {"(1, 2) + (3, 4)", "!pairArithmetic"},
            {"2 * cells(g)[1]", "!pairArithmetic"},
            {"xs + 1", "!joinsNumber"},
            {"[1..3, 7]", "!mixedList"},
            {"sum(g)", "!wantsFlatList"},
            {"a[1]", "!noItems"},
            {"a(1)", "!notFunction"},
            {"abs(1, 2)", "!arguments"},
            {"1 < a | 7", "!noChain"},
            {"stuck", "!stuck"},
            {"xz", "!unknownName"},
            {"cells(xs)", "!wantsGrid"},
            {"xs[0]", "!outOfRange"},
            {"xs[b]", "!outOfRange"},
            {"xs[2..4]", "!outOfRange"},
            {"a div xs[2]", "!divisionByZero"},
            {"a mod 0", "!divisionByZero"},
            {"2^b", "!negativeExponent"},
            {"min([])", "!emptyList"},
            {"sqrt(b)", "!badArgument"},
            {"2^63", "!overflow"},
            {"9223372036854775808", "!overflow"},
            {"9223372036854775807 + a", "!overflow"},
            {"a * 2^61", "!overflow"},
            {"(-2)^63 div -1", "!overflow"},
            {"abs((-2)^63)", "!overflow"},
            {"[x for x, y in [xs]]", "!wrongLength"},
            {"[0] * 10^18", "!tooMuchMemory"},
            {"len((-2)^63..2^62)", "!tooMuchMemory"},
            {"[0] * 10001", "!tooManyItems"}});
}

TEST_CASE("formula: a fault names its place in characters, and the nearest name") {
  const Result<Formula> formula =
      Formula::over("čísla +\n  ťah × totla", {{"Čísla"}, {"ťah"}, {"total"}}, Wanted::Number);
  REQUIRE(!formula);
  CHECK(formula.error().origin().at == Location{2, 9});
  CHECK(say(formula.error(), english()) ==
        "line 2, column 9: the name “totla” is not known. The nearest is “total”");
}

TEST_CASE("formula: size is bounded") {
  const auto repeated = [](const std::string& part, int times) { return join(std::vector(times, part), ""); };
  CHECK(withInputs(repeated("(", 50) + "a" + repeated(")", 50)) == "7");
  CHECK(withInputs(repeated("(", 51) + "a" + repeated(")", 51)) == "!tooDeep");
  CHECK(withInputs(repeated("-", 5000) + "a") == "!tooDeep");
  CHECK(withInputs(repeated("a+", 200) + "a") == "1407");
  CHECK(withInputs(repeated("a+", 9000) + "a") == "!tooComplex");
  CHECK(withInputs(repeated("a+", 10000) + "a") == "!tooLong");
  CHECK(withInputs(repeated("[", 9) + "a" + repeated("]", 9)) == "!listTooDeep");
  CHECK(withInputs("sum(0 for k in a..10^18)") == "!tooMuchWork");
}

TEST_CASE("formula: folding, unrolling and printing change no value") {
  Random random(12);
  int values = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string text = randomExpression("NCL"[round % 3], 3, random);
    INFO(text);
    const std::string wanted = withInputs(text);
    values += !wanted.starts_with('!');
    CHECK(inRules(text, false) == wanted);
    CHECK(inRules(text, true) == wanted);
    const std::string printed = print(parseExpression(text).value());
    CHECK(withInputs(printed) == wanted);
    CHECK(print(parseExpression(printed).value()) == printed);
  }
  CHECK(values > 150);
}

}  // namespace vidlicka::language
