// Each phrase is written out in the tokens of the plain language, whose own parser then reads the whole.
#include "proof/formula/school.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/custom/structure.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"
#include "language/parser.hpp"
#include "proof/formula/claim.hpp"
#include "proof/formula/school_words.hpp"

namespace vidlicka::proof {
namespace {

using language::Expression;
using language::ExpressionKind;
using language::Token;
using language::TokenKind;

// Looking ahead reads some tokens again, and this is the page's thread.
constexpr size_t kMostTokensTyped = 600;
// One subject may be repeated for each of many values.
constexpr size_t kMostTokensWritten = 4000;

// In a pattern, _1 and _2 stand for the subject and the value after the phrase.
struct PhraseMeaning {
  Phrase phrase;
  std::string_view pattern;
};

constexpr auto kAdjectives = std::to_array<PhraseMeaning>(
    {{Phrase::Even, "even(_1)"}, {Phrase::Odd, "odd(_1)"}, {Phrase::Prime, "prime(_1)"}});
constexpr auto kComparatives = std::to_array<PhraseMeaning>({{Phrase::Multiple, "_2 | _1"},
                                                             {Phrase::Power, "power_of(_2, _1)"},
                                                             {Phrase::Less, "_1 < _2"},
                                                             {Phrase::Greater, "_1 > _2"},
                                                             {Phrase::AtLeast, "_1 >= _2"},
                                                             {Phrase::AtMost, "_1 <= _2"}});
constexpr auto kVerbs = std::to_array<PhraseMeaning>({{Phrase::NotIn, "_1 not in _2"},
                                                      {Phrase::In, "_1 in _2"},
                                                      {Phrase::DividesNot, "not _1 | _2"},
                                                      {Phrase::Divides, "_1 | _2"}});

Result<Expression> treeOf(Tokens tokens) {
  tokens.push_back({.at = tokens.empty() ? Location() : tokens.back().at});
  language::ExpressionParser parser(std::move(tokens));
  Expression tree = parser.expression();
  parser.expectEnd();
  if (parser.fault()) return parser.fault().failure();
  return tree;
}

bool isEquality(std::string_view sign) {
  return lists("=,==,!=,≡,≢", sign);
}

class StudentParser : private SchoolCursor {
 public:
  // `gap` joins two conditions that have only a comma or a line break between them.
  StudentParser(Tokens tokens, const FormulaNames& names, std::string gap)
      : SchoolCursor(std::move(tokens), names.names), known_(names), gap_(std::move(gap)) {
    // Where there is only one number, "a multiple of 5" speaks of that.
    if (names.place.size() == 1) subjects_ = {named(names.place.front())};
  }

  Result<Tokens> read() {
    Tokens all = conditions();
    if (!seesEnd()) {
      fault.report(peek().at, Message(known_.place.empty() ? "school.unexpected.plain" : "school.unexpected")
                                  .with("found", excerpt(peek().spelling))
                                  .with("name", firstName()));
    }
    if (fault) return fault.failure();
    return all;
  }

  [[nodiscard]] bool hasGap() const { return hasGap_; }

 private:
  using Values = std::vector<Tokens>;

  [[nodiscard]] std::string firstName() const { return known_.place.empty() ? "n" : known_.place.front(); }

  Tokens fill(std::string_view pattern, std::initializer_list<Tokens> parts = {}) {
    Tokens filled;
    const Tokens tokens = language::tokenize(pattern, language::Lines::AreOneFormula).value();
    for (Token token : std::span(tokens).first(tokens.size() - 1)) {
      token.at = testAt_;
      filled.append_range(token.id.starts_with('_') ? parts.begin()[token.id[1] - '1'] : Tokens{token});
    }
    if (filled.size() <= kMostTokensWritten) return filled;
    fault.report(testAt_, "formula.tooComplex");
    return {};
  }

  Tokens joined(const Values& parts, const std::string& sign) {
    Tokens all = parts.front();
    for (const Tokens& part : std::span(parts).subspan(1)) {
      all = fill("_1 " + sign + " _2", {all, part});
    }
    return all;
  }

  Tokens neededValue() {
    Tokens read = value();
    if (read.empty()) missing("formula.aValue");
    return read;
  }

  void expect(std::string_view id) {
    if (!accept(id)) missing(Message("formula.quoted").with("text", id));
  }

  bool acceptAfterComma(Phrase phrase) {
    const size_t before = next;
    accept(",");
    // The next condition may be about a heap called a.
    const bool isSubject = isName(peek().id) && (next > before || seesNewLine()) && seesStatement();
    if (!isSubject && accept(phrase)) return true;
    next = before;
    return false;
  }

  Tokens conditions() {
    Tokens all = disjunction();
    while (!sees(")") && (accept(",") || accept(";") || seesNewLine())) {
      hasGap_ = true;
      all = fill("(_1) " + gap_ + " (_2)", {all, disjunction()});
    }
    return all;
  }

  Tokens disjunction() {
    Values parts{conjunction()};
    while (acceptAfterComma(Phrase::Or)) {
      parts.push_back(conjunction());
    }
    return joined(parts, "or");
  }

  Tokens conjunction() {
    Values parts{negation()};
    while (acceptAfterComma(Phrase::And)) {
      parts.push_back(negation());
    }
    return joined(parts, "and");
  }

  Tokens negation() {
    acceptForValue(Phrase::Lead);
    testAt_ = peek().at;
    if (++nesting_ > language::kMostNesting)
      fault.report(testAt_, Message("formula.tooDeep").with("limit", language::kMostNesting));
    Tokens read;
    if (!sees(Phrase::IsNot) && acceptForValue(Phrase::Not)) {
      read = fill("not (_1)", {negation()});
    } else if (seesGroup() && accept("(")) {
      read = fill("(_1)", {conditions()});
      expect(")");
    } else {
      read = test();
    }
    --nesting_;
    return read;
  }

  // Brackets round conditions, as against those that begin a value.
  bool seesGroup() {
    if (!sees("(")) return false;
    const size_t before = next++;
    bool hasOnlyNumbers = true;
    bool hasClause = false;
    for (int depth = 1; depth > 0 && !seesEnd(); ++next) {
      depth += peek().depthChange();
      hasOnlyNumbers = hasOnlyNumbers && (peek().kind == TokenKind::Number || sees(",") || depth == 0);
      hasClause = hasClause || (depth == 1 && (sees("if") || sees("for")));
    }
    const bool isWhole = seesEndOfTest();
    next = before;
    return isWhole && !hasOnlyNumbers && !hasClause;
  }

  [[nodiscard]] bool seesEndOfTest() const {
    return seesEnd() || seesNewLine() || sees(")") || sees(",") || sees(";") || sees(Phrase::And) ||
           sees(Phrase::Or);
  }

  [[nodiscard]] bool seesRelation() const { return isEquality(peek().id) || lists("<,<=,>,>=", peek().id); }

  [[nodiscard]] bool seesOneOf(std::span<const PhraseMeaning> meanings) const {
    return std::ranges::any_of(meanings,
                               [&](const PhraseMeaning& each) { return seesForValue(each.phrase); });
  }

  [[nodiscard]] bool seesWords() const {
    return seesForValue(Phrase::Is) || seesForValue(Phrase::IsNot) || seesOneOf(kComparatives) ||
           seesForValue(Phrase::EndsIn);
  }

  // After a value.
  [[nodiscard]] bool seesPredicate() const {
    if (seesRelation() || seesWords() || seesOneOf(kVerbs)) return true;
    return !seesNewLine() && (sees("|") || seesOneOf(kAdjectives) || sees(Phrase::Remainder));
  }

  bool seesStatement() {
    const size_t before = next;
    const bool isOne = !value().empty() && seesPredicate() && !seesOneOf(kAdjectives);
    next = before;
    return isOne;
  }

  // Whether it is meant as a number or a pair. It may still have an unknown name.
  [[nodiscard]] bool isValue(const Tokens& tokens) const {
    if (literalOf(tokens)) return true;
    const Result<Expression> tree = treeOf(tokens);
    if (!tree) return false;
    switch (tree->kind) {
      case ExpressionKind::Not:
      case ExpressionKind::Comparison:
      case ExpressionKind::And:
      case ExpressionKind::Or:
      case ExpressionKind::Divides:
      case ExpressionKind::In: return false;
      case ExpressionKind::Arithmetic: return true;
      default: return !known_.accepts(*tree);
    }
  }

  static bool isPair(const Tokens& tokens) {
    const Result<Expression> tree = treeOf(tokens);
    return tree && tree->kind == ExpressionKind::Pair;
  }

  // "keď je n párne" and "keď sa n dá deliť 5" have their subject after the verb. Empty for any other test.
  Tokens invertedTest() {
    const size_t before = next;
    const bool denied = acceptForValue(Phrase::IsNot);
    const bool hasVerb =
        denied || acceptForValue(Phrase::Is) || (!isName(peek().id) && (accept("sa") || accept("se")));
    // In "is a multiple of 4", the a is no name.
    if (hasVerb && isName(peek().id) && !seesWords() && !seesOneOf(kAdjectives) && !sees(Phrase::Remainder)) {
      const Tokens subject = value();
      if (!subject.empty() && !seesEndOfTest()) {
        subjects_ = {subject};
        return fill(denied ? "not (_1)" : "(_1)", {predicate(subject)});
      }
    }
    next = before;
    return {};
  }

  // "both heaps are even"
  bool acceptAllAsSubjects() {
    const size_t before = next;
    if (known_.place.size() < 2 || !acceptForValue(Phrase::All)) return false;
    if (!seesWords() && !seesOneOf(kAdjectives) && !sees(Phrase::Same)) {
      next = before;
      return false;
    }
    subjects_.clear();
    std::ranges::transform(known_.place, std::back_inserter(subjects_), named);
    anySubjectWillDo_ = false;
    return true;
  }

  // "a and b are equal". Empty if something else is said of the subjects.
  Tokens likeness() {
    const size_t before = next;
    const bool denied = accept(Phrase::IsNot);
    if (!denied) accept(Phrase::Is);
    const bool differ = subjects_.size() == 2 && acceptForValue(Phrase::Different);
    if (subjects_.size() > 1 && !anySubjectWillDo_ && (differ || acceptForValue(Phrase::Same)) &&
        seesEndOfTest())
      return fill(denied != differ ? "not (_1)" : "(_1)", {joined(subjects_, "=")});
    next = before;
    return {};
  }

  // "číslo", where something is said of it next.
  bool acceptNoun() {
    const size_t before = next;
    if (acceptForValue(Phrase::Noun) && (seesWords() || seesOneOf(kAdjectives))) return true;
    next = before;
    return false;
  }

  Tokens test() {
    if (known_.place.size() == 1 && acceptNoun()) subjects_ = {named(known_.place.front())};
    if (Tokens inverted = invertedTest(); !inverted.empty()) return inverted;
    const bool speaksOfAll = acceptAllAsSubjects();
    const size_t before = next;
    for (const auto& [phrase, pattern] : kAdjectives) {
      if (speaksOfAll || !acceptForValue(phrase)) continue;
      // "even row", but not "… and even".
      const bool standsAlone = seesEndOfTest() && (!isName(peek().id) || seesAndStatement());
      if (!standsAlone) return fill(pattern, {neededValue()});
      next = before;
    }
    // "n is even and less than 9"
    const bool goesOn = !subjects_.empty() && (speaksOfAll || seesRelation() || seesWords() ||
                                               seesOneOf(kAdjectives) || seesBareRemainder() || seesOffset());
    if (!goesOn) readSubjects();
    if (!goesOn && !seesPredicate() && !sees(Phrase::DividedBy)) return placeOr(subjects_.front());
    if (Tokens alike = likeness(); !alike.empty()) return alike;
    const size_t predicateAt = next;
    Values tests;
    for (const Tokens& subject : subjects_) {
      next = predicateAt;
      tests.push_back(predicate(subject));
    }
    return fill("(_1)", {joined(tests, anySubjectWillDo_ ? "or" : "and")});
  }

  // "remainder 1 on division by 4", with nothing after it.
  bool seesBareRemainder() {
    const size_t before = next;
    const bool isOne = acceptForValue(Phrase::Remainder) && literalOf(value()) && accept(Phrase::DividedBy) &&
                       !value().empty() && seesEndOfTest();
    next = before;
    return isOne;
  }

  // "1 more than", or "o 1 viac ako".
  bool seesOffset() {
    const size_t before = next;
    if (!isName("o")) accept("o");
    const bool isNumber = peek().kind == TokenKind::Number;
    next += isNumber ? 1 : 0;
    const bool isOne = isNumber && (sees(Phrase::Greater) || sees(Phrase::Less));
    next = before;
    return isOne;
  }

  bool seesAndStatement() {
    const size_t before = next;
    const bool isOne = accept(Phrase::And) && seesStatement();
    next = before;
    return isOne;
  }

  static Tokens named(const std::string& name) {
    return {{.kind = TokenKind::Name, .id = language::foldCase(name), .spelling = name}};
  }

  // "(8, 8)". Where there is only one number, also "4k + 1", "4n + 1" and "17, 21, 25".
  Tokens placeOr(const Tokens& bare) {
    if (known_.place.size() == 1) {
      const Tokens subject = named(known_.place.front());
      const std::optional<NumberForm> form = formOf(bare, subject.front().id);
      if (form && (form->rest.empty() || literalOf(form->rest)))
        return fill("(_1)", {hasForm(subject, *form)});
      const Values listed = literalOf(bare) ? withAlternatives(bare) : Values();
      if (listed.size() > 1) return oneOf(subject, listed, false);
    }
    if (const std::optional<NumberForm> form = formIn(bare)) {
      if (known_.place.size() == 1) return fill("(_1)", {hasForm(named(known_.place.front()), *form)});
      fault.report(bare.front().at,
                   Message("school.bareForm").with("name", firstName()).with("form", excerpt(textOf(bare))));
    }
    const auto isNumber = [](const Token& token) { return token.kind == TokenKind::Number; };
    Tokens numbers;
    std::ranges::copy_if(bare, std::back_inserter(numbers), isNumber);
    if (numbers.size() != known_.place.size() || bare.size() != 2 * numbers.size() + 1 || !isPair(bare))
      return bare;
    Values tests;
    for (const std::string& name : known_.place) {
      tests.push_back(fill("_1 = _2", {named(name), {numbers[tests.size()]}}));
    }
    return fill("(_1)", {joined(tests, "and")});
  }

  void readSubjects() {
    const bool isRemainder = acceptForValue(Phrase::Remainder);
    subjects_ = {neededValue()};
    if (isRemainder && !accept(Phrase::DividedBy)) missing("school.aDivisor");
    if (const Tokens divisor = isRemainder ? neededValue() : bracketedModulus(); !divisor.empty())
      subjects_ = {fill("(_1) mod (_2)", {subjects_.front(), divisor})};
    anySubjectWillDo_ = false;
    if (!acceptSubjects(subjects_, Phrase::And)) anySubjectWillDo_ = acceptSubjects(subjects_, Phrase::Or);
  }

  // The rest of "a, b and c are even", up to its verb.
  bool acceptSubjects(Values& subjects, Phrase joiner) {
    constexpr size_t kMostSubjects = 8;
    const size_t before = next;
    Values all = subjects;
    while (all.size() < kMostSubjects && !all.back().empty() && (accept(joiner) || accept(","))) {
      all.push_back(value());
    }
    const auto isSubject = [&](const Tokens& each) {
      return !literalOf(each) && isValue(each) && !isPair(each);
    };
    const bool areSeveral = all.size() > 1 && seesWords() && std::ranges::all_of(all, isSubject);
    if (areSeveral) subjects = std::move(all);
    if (!areSeveral) next = before;
    return areSeveral;
  }

  Tokens predicate(const Tokens& subject) {
    if (seesRelation()) return comparison(subject);
    if (accept("|")) return fill("_1 | _2", {subject, neededValue()});
    for (const auto& [phrase, pattern] : kVerbs) {
      if (acceptForValue(phrase)) return fill(pattern, {subject, neededValue()});
    }
    Tokens divisor = accept(Phrase::DividedBy) ? neededValue() : Tokens();
    const bool denied = accept(Phrase::IsNot);
    if (!denied) accept(Phrase::Is);
    acceptNoun();
    if (divisor.empty() && acceptForValue(Phrase::DividedBy)) divisor = neededValue();
    if (acceptForValue(Phrase::Remainder) || !divisor.empty()) return remainders(subject, divisor, denied);
    if (const Tokens said = property(subject); !said.empty()) return denied ? fill("not _1", {said}) : said;
    acceptForValue(Phrase::Equal);
    Values values = withAlternatives(neededValue());
    const Tokens modulus = modulusAfter(subject, values, false);
    return equality(subject, values, denied, modulus);
  }

  // Empty if none stands here.
  Tokens property(const Tokens& subject) {
    for (const auto& [phrase, pattern] : kAdjectives) {
      if (!acceptForValue(phrase)) continue;
      if (!seesNewLine()) accept(Phrase::Noun);
      return fill(pattern, {subject});
    }
    for (const auto& [phrase, pattern] : kComparatives) {
      if (!acceptForValue(phrase)) continue;
      Values tests = withAlternatives(neededValue());
      for (Tokens& each : tests) {
        each = fill(pattern, {subject, each});
      }
      return fill("(_1)", {joined(tests, "or")});
    }
    if (acceptForValue(Phrase::EndsIn)) return lastDigits(subject);
    if (seesOffset()) return offsetFrom(subject);
    if (!acceptForValue(Phrase::From)) return {};
    const Tokens first = neededValue();
    if (!accept(Phrase::To)) missing("school.aLast");
    return fill("_1 in (_2)..(_3)", {subject, first, neededValue()});
  }

  // "ends in 0 or 25"
  Tokens lastDigits(const Tokens& subject) {
    constexpr size_t kMostDigits = 9;
    Values tests = withAlternatives(neededValue());
    for (Tokens& each : tests) {
      const bool isDigits =
          each.size() == 1 && literalOf(each) && each.front().spelling.size() <= kMostDigits;
      if (!isDigits) fault.report(testAt_, "school.digits");
      const std::string power = "1" + std::string(isDigits ? each.front().spelling.size() : 1, '0');
      each = fill("(_1) mod " + power + " = _2", {subject, each});
    }
    return anyOf(tests, false);
  }

  // "1 more than b", or "1 less than a multiple of 4"
  Tokens offsetFrom(const Tokens& subject) {
    accept("o");
    const Tokens amount{peek()};
    ++next;
    const bool isMore = accept(Phrase::Greater);
    if (!isMore) accept(Phrase::Less);
    if (acceptForValue(Phrase::Multiple))
      return congruence(subject, {isMore ? amount : fill("-_1", {amount})}, false, neededValue());
    return fill(isMore ? "_1 = (_2) + _3" : "_1 = (_2) - _3", {subject, neededValue(), amount});
  }

  // The divisor may come before the remainders, or after them.
  Tokens remainders(const Tokens& subject, Tokens divisor, bool denied) {
    if (divisor.empty() && acceptForValue(Phrase::DividedBy)) divisor = neededValue();
    if (!denied && accept(Phrase::IsNot)) denied = true;
    if (!accept("=")) acceptForValue(Phrase::Is);
    const Values values = withAlternatives(neededValue(), divisor.empty());
    if (divisor.empty() && !accept(Phrase::DividedBy)) missing("school.aDivisor");
    if (divisor.empty()) divisor = neededValue();
    return oneOf(fill("(_1) mod (_2)", {subject, divisor}), values, denied);
  }

  // "1, 2 or 4". What follows a comma or an "or" may also be the next condition.
  Values withAlternatives(Tokens first, bool divisorFollows = false) {
    const bool arePairs = isPair(first);
    Values values{std::move(first)};
    while (true) {
      const size_t before = next;
      accept(",");
      if (!accept(Phrase::Or)) accept(Phrase::Nor);
      const bool beginsTest = seesForValue(Phrase::Not) || seesForValue(Phrase::Remainder) || seesWords() ||
                              seesOneOf(kAdjectives);
      Values other{next > before && !beginsTest ? value() : Tokens()};
      const size_t after = next;
      const bool isSubject = seesPredicate() || (!divisorFollows && sees(Phrase::DividedBy)) ||
                             (acceptSubjects(other, Phrase::And) && sees(Phrase::Plural));
      const bool isAlternative = !isSubject && isValue(other.front()) && isPair(other.front()) == arePairs;
      next = isAlternative ? after : before;
      if (!isAlternative) return values;
      values.push_back(std::move(other.front()));
    }
  }

  Tokens comparison(const Tokens& subject) {
    Values sides{subject};
    std::vector<std::string> signs;
    Tokens asTyped = subject;
    while (seesRelation()) {
      asTyped.push_back(peek());
      signs.push_back(peek().id);
      ++next;
      sides.push_back(neededValue());
      asTyped.append_range(sides.back());
    }
    if (!std::ranges::all_of(signs, isEquality)) return asTyped;
    Values last = withAlternatives(sides.back());
    const Tokens modulus = modulusAfter(subject, last, lastOutside(asTyped, "≡,≢").has_value());
    if (signs.size() > 1 && last.size() == 1 && modulus.empty()) return asTyped;
    Values links;
    for (size_t index = 0; index < signs.size(); ++index) {
      const Values values = index + 1 == signs.size() ? last : Values{sides[index + 1]};
      links.push_back(equality(sides[index], values, lists("!=,≢", signs[index]), modulus));
    }
    return fill("(_1)", {joined(links, "and")});
  }

  Tokens bracketedModulus() {
    if (!sees("(") || !lists("mod,modulo", peek(1).id)) return {};
    next += 2;
    Tokens modulus = neededValue();
    expect(")");
    return modulus;
  }

  // It needs no brackets where the language has no reading of its own: "n ≡ 1 mod 4", "n = 1 or 2 mod 4".
  Tokens modulusAfter(const Tokens& subject, Values& values, bool isCongruence) {
    Tokens modulus = bracketedModulus();
    const std::optional<size_t> sign = lastOutside(values.back(), "mod");
    const bool isForAll = isCongruence || (values.size() > 1 && !lastOutside(subject, "mod"));
    if (modulus.empty() && sign && isForAll) {
      modulus = sliceOf(values.back(), *sign + 1, values.back().size());
      values.back().resize(*sign);
    }
    if (modulus.empty() && isCongruence) missing("school.aModulus");
    return modulus;
  }

  Tokens oneOf(const Tokens& subject, const Values& values, bool denied) {
    if (values.size() == 1) return fill(denied ? "_1 != _2" : "_1 = _2", {subject, values.front()});
    return fill(denied ? "_1 not in [_2]" : "_1 in [_2]", {subject, joined(values, ",")});
  }

  Tokens anyOf(const Values& tests, bool denied) {
    return fill(denied ? "not (_1)" : "(_1)", {joined(tests, "or")});
  }

  Tokens equality(const Tokens& subject, const Values& values, bool denied, const Tokens& modulus) {
    if (!modulus.empty()) return congruence(subject, values, denied, modulus);
    if (values.size() == 1 && formIn(subject) && !formIn(values.front()))
      return equality(values.front(), {subject}, denied, {});
    if (std::ranges::none_of(values, [&](const Tokens& each) { return formIn(each).has_value(); }))
      return oneOf(subject, values, denied);
    Values tests;
    for (const Tokens& each : values) {
      const std::optional<NumberForm> form = formIn(each);
      tests.push_back(form ? hasForm(subject, *form) : oneOf(subject, {each}, false));
    }
    return anyOf(tests, denied);
  }

  Tokens congruence(const Tokens& subject, const Values& values, bool denied, const Tokens& modulus) {
    const Number divisor = literalOf(modulus).value_or(0);
    Values reduced;
    Values tests;
    for (const Tokens& each : values) {
      tests.push_back(fill("((_1) - (_2)) mod (_3) = 0", {subject, each, modulus}));
      const std::optional<Number> number = literalOf(each);
      if (!number || divisor < 1) continue;
      const Number remainder = *number % divisor;
      reduced.push_back(fill(std::to_string(remainder < 0 ? remainder + divisor : remainder)));
    }
    if (reduced.size() < values.size()) return anyOf(tests, denied);
    return oneOf(fill("(_1) mod _2", {subject, modulus}), reduced, denied);
  }

  [[nodiscard]] std::optional<NumberForm> formIn(const Tokens& side) const {
    for (const char* letter : {"k", "l", "m"}) {
      if (isName(letter)) continue;
      if (std::optional<NumberForm> form = formOf(side, letter)) return form;
    }
    return std::nullopt;
  }

  // For some whole k from 0 up.
  Tokens hasForm(const Tokens& subject, const NumberForm& form) {
    const Tokens rest = form.rest.empty() ? fill("0") : form.rest;
    const std::optional<Number> number = literalOf(rest);
    const Tokens factor = fill(std::to_string(form.factor));
    if (form.isPower) {
      Tokens power = number == 0 ? subject : fill("(_1) - (_2)", {subject, rest});
      if (number && *number < 0) power = fill("(_1) + " + std::to_string(-*number), {subject});
      if (form.scale == 1) return fill("power_of(_1, _2)", {factor, power});
      const Tokens scale = fill(std::to_string(form.scale));
      return fill("_3 | (_2) and power_of(_1, (_2) div _3)", {factor, power, scale});
    }
    Tokens leaves = congruence(subject, {rest}, false, factor);
    const bool isNatural = !known_.mayBeNegative && !std::ranges::contains(subject, "-", &Token::id);
    if (isNatural && number && *number < form.factor) return leaves;
    return fill("_1 and _2 >= (_3)", {leaves, subject, rest});
  }

  const FormulaNames& known_;
  std::string gap_;
  bool hasGap_ = false;
  // Those of the last test.
  Values subjects_;
  bool anySubjectWillDo_ = false;
  Location testAt_;
  int nesting_ = 0;
};

// To skip "wins when" could turn an answer into its opposite.
Result<void> refuseResults(const Tokens& tokens, const FormulaNames& names) {
  for (SchoolCursor cursor(tokens, names.names); !cursor.seesEnd(); ++cursor.next) {
    if (!cursor.seesForValue(Phrase::Result)) continue;
    const Token& word = cursor.peek();
    return failure(Message("school.result").with("found", excerpt(word.spelling)).at(word.at));
  }
  return {};
}

Readings readingsOf(std::string plain) {
  Readings readings{std::move(plain)};
  if (const std::optional<TwoReadings> two = twoReadingsOf(readings.plain)) {
    readings.choices = {{Message::literal(two->atSchool), two->atSchool},
                        {Message::literal(two->asWritten), two->asWritten}};
  }
  return readings;
}

// A remainder that is in doubt keeps the brackets that the student gave it, and gets no others.
Result<std::string> plainTextOf(StudentParser& parser, const FormulaNames& names) {
  const Result<Tokens> tokens = parser.read();
  const Result<Expression> tree = tokens.and_then(treeOf);
  return tree.and_then(names.accepts).transform([&] {
    std::string text = textOf(*tokens);
    return twoReadingsOf(text) ? text : printGrouped(*tree);
  });
}

// A game that only counts up from 0 or more has no negative numbers.
bool mayGoNegative(const custom::CustomRules& rules) {
  const auto subtracts = [](const language::MoveRule& move) {
    return std::ranges::contains(move.actions, language::ActionKind::Subtract, &language::MoveAction::kind);
  };
  const auto hasMinus = [](const Expression& part) {
    return part.kind == ExpressionKind::Negate ||
           (part.kind == ExpressionKind::Arithmetic && part.op == language::Operator::Subtract);
  };
  const auto startsNegative = [](const language::Datum& value) {
    return std::ranges::any_of(value.leaves(), [](Number number) { return number < 0; });
  };
  const language::RuleText& text = rules.source().text;
  return std::ranges::any_of(text.moves, subtracts) || custom::rulesReach(text, hasMinus) ||
         std::ranges::any_of(rules.values(rules.start()), startsNegative);
}

}  // namespace

FormulaNames FormulaNames::of(const GamePtr& game) {
  FormulaNames made{.accepts = [game](const Expression& tree) {
    return FormulaClaim::read(*game, tree).transform([](const FormulaClaim& /*claim*/) {});
  }};
  for (const Variable& variable : game->variant().rules->variables(game->state())) {
    made.names.push_back(variable.name);
    if (!variable.isList) made.place.push_back(variable.name);
  }
  const custom::CustomRules* own = custom::rulesOf(*game);
  made.mayBeNegative = own != nullptr && mayGoNegative(*own);
  if (own == nullptr) {
    std::erase_if(made.place, [](const std::string& name) { return lists("rows,columns", name); });
    return made;
  }
  for (const language::Declaration& declaration : own->source().names.declarations) {
    if (!declaration.changes) made.names.push_back(declaration.name.id);
  }
  for (const language::Helper& helper : own->source().text.helpers) {
    made.names.push_back(helper.name.id);
  }
  return made;
}

Result<Readings> readAsStudent(std::string_view typed, const FormulaNames& names) {
  const Result<void> isPlain = language::parseExpression(typed).and_then(names.accepts);
  if (isPlain) return readingsOf(std::string(typed));
  if (typed.size() > language::kMostCharacters) return failure(isPlain.error());
  if (typed.contains("...") || typed.contains("…")) return failure("school.dots");
  const Result<Tokens> tokens = tokenizeSchool(typed);
  if (!tokens) return failure(tokens.error());
  if (tokens->size() > kMostTokensTyped) return failure(isPlain.error());
  if (const Result<void> bare = refuseResults(*tokens, names); !bare) return failure(bare.error());
  if (lastOutside(*tokens, "if")) return failure(isPlain.error());

  StudentParser withAnd(*tokens, names, "and");
  const Result<std::string> plain = plainTextOf(withAnd, names);
  if (!plain || !withAnd.hasGap()) return plain.transform(readingsOf);
  StudentParser withOr(*tokens, names, "or");
  return plainTextOf(withOr, names).transform([&](std::string other) {
    return Readings{std::string(typed), {{"school.all", *plain}, {"school.any", std::move(other)}}};
  });
}

}  // namespace vidlicka::proof
