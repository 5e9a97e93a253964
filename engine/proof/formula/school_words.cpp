#include "proof/formula/school_words.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "language/lexer.hpp"

namespace vidlicka::proof {
namespace {

using language::Token;
using language::TokenKind;

// In the order of Phrase: English, Slovak and Czech, without accents, since students often type none.
constexpr auto kWordings = std::to_array<std::string_view>({
    "and|and also|a|a zaroven|zaroven|a sucasne|a soucasne|a tiez|a take|a aj|aj|i",
    "or|alebo|nebo|anebo",
    "nor|ani",
    "not|it is not so that|neplati , ze|neplati ze|neplati|nie|ne",
    "is|are|equals|leaves|leave|has|have|gives|je|su|jsou|sa rovna|sa rovnaju|rovna sa|se rovna|se rovnaji|"
    "rovna se|dava|davaju|davaji|ma|maju|maji",
    "is not|are not|does not leave|do not leave|does not have|does not equal|nie je|nie su|neni|nejsou|"
    "sa nerovna|nerovna sa|se nerovna|nerovna se|nedava|nedavaju|nedavaji|nema|nemaju|nemaji",
    "are|leave|have|do not|su|jsou|nie su|nejsou|sa rovnaju|se rovnaji|davaju|davaji|maju|maji|nedavaju|"
    "nedavaji|nemaju|nemaji",
    "even|an even|both even|all even|parne|parny|parna|sude|sudy|suda",
    "odd|an odd|both odd|all odd|neparne|neparny|neparna|liche|lichy|licha",
    "prime|a prime|primes|prvocislo|prvocislom|prvocislem|prvocisla",
    "number|numbers|the number|cislo|cisla",
    "divisible by|a multiple of|multiple of|multiples of|delitelne|delitelny|delitelna|nasobok|nasobkom|"
    "nasobek|nasobkem|nasobky|sa da delit|sa da vydelit|se da delit|se da vydelit|da delit|da vydelit|can be "
    "divided by",
    "a power of|power of|powers of|mocnina|mocninou|mocniny",
    "less than|smaller than|menej ako|menej nez|mensie ako|mensie nez|mensi ako|mensia ako|mene nez|mensi "
    "nez",
    "more than|greater than|larger than|viac ako|viac nez|vacsie ako|vacsie nez|vacsi ako|vacsia ako|"
    "vice nez|vic nez|vetsi nez",
    "at least|aspon|najmenej|alespon|nejmene",
    "at most|najviac|nanajvys|nejvyse|nejvic|nejvice",
    "from|od",
    "to|do|po",
    "equal to|of the form|rovne|rovny|rovna|rovno|tvaru|v tvare|ve tvaru",
    "remainder|a remainder of|the remainder|the remainder of|remainder of|zvysok|zbytek",
    "on division by|when divided by|divided by|by|po deleni|pri deleni",
    "divides|deli",
    "does not divide|nedeli|∤",
    "in|is in|patri do",
    "not in|is not in|nepatri do",
    "ends in|ends with|konci na|sa konci na|konci sa na|konci cifrou|konci cislici|konci|sa konci|"
    "end in|end with|koncia na|sa koncia na|koncia cifrou|koncia|sa koncia",
    "equal|the same|rovnake|rovnaki|rovnako velke|stejne|stejna|stejne velke",
    "different|unequal|rozne|rozlicne|ruzne|ruzna",
    "both|both heaps|both numbers|all heaps|all numbers|the "
    "heaps|obe|obidve|oba|obidva|vsetky|vsechny|kopky|hromadky|"
    "obe kopky|obidve kopky|vsetky kopky|obe hromadky|vsechny hromadky|obe cisla|obidve cisla|vsetky "
    "cisla|vsechna cisla",
    "when|whenever|exactly when|ked|prave ked|vtedy , ked|prave vtedy , ked|vzdy , ked|ak|kdyz|prave "
    "kdyz|pokud|numbers that|numbers which|cisla , ktore|cisla ktore|cisla , ktera|cisla ktera",
    "loses|lose|losing|lost|wins|win|winning|won|prehra|prehram|prehras|prehrava|prehravam|prehravaju|"
    "prehravajuce|prehravajuca|vyhra|vyhram|vyhras|vyhrava|vyhravam|vyhravaju|vyhravajuce|vyhravajuca|"
    "prohraje|prohraji|prohraju|prohrajes|prohrava|prohravaji|prohravajici|vyhraje|vyhraji|vyhraju|vyhrajes|"
    "vyhravaji|vyhravajici",
});
static_assert(kWordings.size() == std::to_underlying(Phrase::Result) + 1);

struct Translation {
  std::string_view wordings;
  std::string_view plain;
};

// A longer wording comes before one that it begins with.
constexpr auto kOperandWords = std::to_array<Translation>({
    {"the number of rows|number of rows|pocet riadkov|poctu riadkov|pocet rad|poctu rad|pocet radku", "rows"},
    {"the number of columns|number of columns|pocet stlpcov|poctu stlpcov|pocet sloupcu|poctu sloupcu",
     "columns"},
    {"the row|cislo riadka|cislo riadku|riadok|riadka|riadku|cislo rady|cislo radku|rada|rady|radek|radku",
     "row"},
    {"the column|cislo stlpca|stlpec|stlpca|stlpcu|cislo sloupce|sloupec|sloupce|sloupci", "column"},
    {"kopky|hromadky", "heaps"},
    {"hrac", "player"},
    {"zero|nula|nulu|nulou", "0"},
    {"two|dvoma|dvomi|dvoch|dvojky|dvema|dvou", "2"},
    {"three|troma|tromi|troch|trojky|tremi|tri", "3"},
    {"four|styrmi|styroch|ctyrmi|ctyr", "4"},
    {"five|piatimi|piatich|patku|patkou|peti|petku|petkou", "5"},
    {"six|siestimi|siestich|sestky|sesti", "6"},
    {"seven|siedmimi|siedmich|sedmicky|sedmi", "7"},
    {"eight|osmimi|osmich|osmicky|osmi", "8"},
    {"nine|deviatimi|deviatich|deviatky|deviti|devitky", "9"},
    {"ten|desiatimi|desiatich|desiatky|deseti|desiti|desitky", "10"},
});
// As in "násobok čísla 3".
constexpr std::string_view kBeforeOperand = "the number|cislo|cisla|cislom|cislem|cislu";

constexpr auto kOperatorWords =
    std::to_array<Translation>({{"plus", "+"}, {"minus", "-"}, {"times|krat", "*"}, {"modulo", "mod"}});

constexpr std::u32string_view kSchoolSigns = U"{}∧∨¬∉≡≢∤";
// For the first of those. The language has nothing for the rest.
constexpr auto kPlainSigns = std::to_array<std::string_view>({"[", "]", "and", "or", "not", "not in"});
constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹ᵏⁿ";
constexpr std::string_view kLowered = "0123456789kn";

std::string withoutAccents(std::string_view folded) {
  constexpr std::u32string_view kAccented = U"áäčďéěíĺľňóôŕřšťúůýž";
  constexpr std::u32string_view kBare = U"aacdeeillnoorrstuuyz";
  std::u32string letters = decodeUtf8(folded);
  for (char32_t& letter : letters) {
    if (const size_t place = kAccented.find(letter); place != std::u32string_view::npos)
      letter = kBare[place];
  }
  return encodeUtf8(letters);
}

Result<void> appendTokens(Tokens& tokens, std::string_view plain, Location at) {
  return language::tokenize(plain, language::Lines::AreOneFormula, at).transform([&](const Tokens& read) {
    tokens.insert(tokens.end(), read.begin(), read.end() - 1);
  });
}

// The first sign of the text, or its first run of raised ones. Gives their number.
size_t appendSchoolSign(Tokens& tokens, std::u32string_view text, Location at) {
  const size_t sign = kSchoolSigns.find(text.front());
  if (sign < kPlainSigns.size()) {
    appendTokens(tokens, kPlainSigns[sign], at).value();
    return 1;
  }
  if (sign != std::u32string_view::npos) {
    const std::string typed = encodeUtf8(text.substr(0, 1));
    tokens.push_back({.kind = TokenKind::Sign, .id = typed, .spelling = typed, .at = at});
    return 1;
  }
  // More digits might not fit a number.
  constexpr size_t kMostRaised = 9;
  const std::u32string_view raised = text.substr(0, std::min(kMostRaised, text.find_first_not_of(kRaised)));
  std::string power = "^";
  for (const char32_t each : raised) {
    power += kLowered[kRaised.find(each)];
  }
  appendTokens(tokens, power, at).value();
  return raised.size();
}

Token retyped(const Token& typed, std::string_view plain) {
  Token token = language::tokenize(plain, language::Lines::AreOneFormula, typed.at).value().front();
  token.touches = typed.touches;
  return token;
}

}  // namespace

Result<Tokens> tokenizeSchool(std::string_view text) {
  // A sentence may end in a full stop.
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  if (text.ends_with('.') && !text.ends_with("..")) text.remove_suffix(1);
  const std::u32string characters = decodeUtf8(replaceAll(text, "\r\n", "\n"));
  const std::u32string stops = std::u32string(kSchoolSigns).append(kRaised).append(U"\n#");
  Tokens tokens;
  Location at;
  for (std::u32string_view rest = characters; !rest.empty();) {
    size_t length = std::min(rest.find_first_of(stops), rest.size());
    if (length > 0) {
      const Result<void> read = appendTokens(tokens, encodeUtf8(rest.substr(0, length)), at);
      if (!read) return failure(read.error());
    } else if (rest.front() == '#') {
      length = std::min(rest.find('\n'), rest.size());
    } else if (rest.front() == '\n') {
      length = 1;
      at = {at.line + 1, 0};
    } else {
      length = appendSchoolSign(tokens, rest, at);
    }
    at.column += static_cast<int>(length);
    rest.remove_prefix(length);
  }
  for (size_t index = 1; index < tokens.size(); ++index) {
    if (tokens[index].at.line > tokens[index - 1].at.line) tokens[index].touches = false;
  }
  tokens.push_back({.at = at});
  return tokens;
}

std::string textOf(const Tokens& tokens) {
  std::string text;
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool isFactor = index > 0 && token.touches && tokens[index - 1].kind == TokenKind::Number;
    const bool isTight = index == 0 || isFactor || tokens[index - 1].id == "(" || token.id == ")";
    text += isTight && token.kind != TokenKind::Reserved ? "" : " ";
    const std::string quote = token.kind != TokenKind::Text ? "" : token.spelling.contains('"') ? "'" : "\"";
    text.append(quote).append(token.kind == TokenKind::Sign ? token.id : token.spelling).append(quote);
  }
  return std::string(trim(text));
}

std::optional<size_t> lastOutside(const Tokens& tokens, std::string_view ids) {
  std::optional<size_t> found;
  int depth = 0;
  for (size_t index = 0; index < tokens.size(); ++index) {
    if (depth == 0 && lists(ids, tokens[index].id)) found = index;
    depth += tokens[index].depthChange();
  }
  return found;
}

Tokens sliceOf(const Tokens& tokens, size_t first, size_t end) {
  return {tokens.begin() + static_cast<std::ptrdiff_t>(first),
          tokens.begin() + static_cast<std::ptrdiff_t>(end)};
}

std::optional<Number> literalOf(const Tokens& tokens) {
  const bool isSigned = tokens.size() == 2 && lists("+,-", tokens.front().id);
  if ((tokens.size() != 1 && !isSigned) || tokens.back().kind != TokenKind::Number) return std::nullopt;
  return tokens.front().id == "-" ? -tokens.back().number : tokens.back().number;
}

SchoolCursor::SchoolCursor(Tokens tokens, const std::vector<std::string>& names)
    : tokens_(std::move(tokens)), words_(tokens_.size()), names_(names.size()) {
  std::ranges::transform(tokens_, words_.begin(), withoutAccents, &Token::id);
  std::ranges::transform(names, names_.begin(), language::foldCase);
}

const Token& SchoolCursor::peek(size_t ahead) const {
  return fault ? tokens_.back() : tokens_[std::min(next + ahead, tokens_.size() - 1)];
}

bool SchoolCursor::seesNewLine() const {
  return !seesEnd() && next > 0 && tokens_[next - 1].at.line < peek().at.line;
}

size_t SchoolCursor::lengthOf(std::string_view wordings) const {
  if (seesEnd() || words_[next].empty() || !wordings.contains(words_[next])) return 0;
  size_t longest = 0;
  for (const std::string_view wording : split(wordings, '|')) {
    if (!wording.starts_with(words_[next])) continue;
    const std::vector<std::string_view> words = split(wording, ' ');
    if (std::ranges::starts_with(std::span(words_).subspan(next), words))
      longest = std::max(longest, words.size());
  }
  return longest;
}

size_t SchoolCursor::lengthOf(Phrase phrase) const {
  return lengthOf(kWordings[std::to_underlying(phrase)]);
}

bool SchoolCursor::seesForValue(Phrase phrase) const {
  const bool isCall = language::functionNamed(peek().id) && peek(1).id == "(" && peek(1).touches;
  return lengthOf(phrase) > (isCall || isName(peek().id) ? 1 : 0);
}

bool SchoolCursor::accept(std::string_view id) {
  if (!sees(id)) return false;
  ++next;
  return true;
}

bool SchoolCursor::accept(Phrase phrase) {
  const size_t length = lengthOf(phrase);
  next += length;
  return length > 0;
}

bool SchoolCursor::isName(std::string_view id) const {
  return std::ranges::contains(names_, id);
}

bool SchoolCursor::seesCoefficient() const {
  return peek().kind == TokenKind::Name && peek().touches && tokens_[next - 1].kind == TokenKind::Number;
}

// Or the place of an item.
bool SchoolCursor::seesArguments() const {
  const bool follows = peek().touches || (tokens_[next - 1].kind == TokenKind::Name && !seesNewLine());
  return (sees("(") || sees("[")) && follows && !lists("mod,modulo", peek(1).id);
}

Token SchoolCursor::takeOperand() {
  const size_t hidden = isName(peek().id) ? 1 : 0;
  for (const auto& [wordings, plain] : kOperandWords) {
    const size_t length = lengthOf(wordings);
    if (length <= hidden) continue;
    Token token = retyped(peek(), plain);
    if (token.kind == TokenKind::Name && !isName(plain)) continue;
    next += length;
    return token;
  }
  return tokens_[next++];
}

Token SchoolCursor::takeOperator(bool isInBrackets) {
  const Token& typed = peek();
  for (const auto& [wordings, plain] : kOperatorWords) {
    if (lengthOf(wordings) > 0) return retyped(tokens_[next++], plain);
  }
  if (isInBrackets && accept(Phrase::And)) return retyped(typed, "and");
  if (isInBrackets && accept(Phrase::Or)) return retyped(typed, "or");
  return tokens_[next++];
}

Tokens SchoolCursor::value() {
  const auto isTranslated = [&](const Translation& each) { return lengthOf(each.wordings) > 0; };
  if (!isName(peek().id) && std::ranges::none_of(kOperandWords, isTranslated))
    next += lengthOf(kBeforeOperand);
  Tokens run;
  // The brackets and bars that are still to be closed.
  std::string open;
  bool wantsOperand = true;
  while (!seesEnd()) {
    const Token& token = peek();
    const bool isOperand = token.kind == TokenKind::Number || token.kind == TokenKind::Name ||
                           token.kind == TokenKind::Text || sees("player") ||
                           (sees("xor") && peek(1).id == "(");
    if (wantsOperand ? isOperand : seesCoefficient()) {
      run.push_back(takeOperand());
      wantsOperand = false;
    } else if (wantsOperand ? sees("(") || sees("[") : seesArguments()) {
      // (m - 1)(n - 1)
      if (!wantsOperand && sees("(") && run.back().id == ")") run.push_back(retyped(token, "*"));
      open += token.id;
      run.push_back(tokens_[next++]);
      wantsOperand = true;
    } else if (wantsOperand && accept("|")) {
      open += '|';
      run.append_range(std::array{retyped(token, "abs"), retyped(token, "(")});
    } else if (open.ends_with('|') && accept("|")) {
      open.pop_back();
      run.push_back(retyped(token, ")"));
    } else if (!open.empty() && (sees(")") || sees("]"))) {
      open.pop_back();
      run.push_back(tokens_[next++]);
      wantsOperand = false;
    } else {
      const bool isInfix =
          lists("*,div,mod,xor,^,**,..", token.id) || std::ranges::any_of(kOperatorWords, isTranslated);
      if (open.empty() && !sees("+") && !sees("-") && (wantsOperand || !isInfix)) break;
      run.push_back(takeOperator(!open.empty()));
      wantsOperand = true;
    }
  }
  if (!open.empty() && !wantsOperand) {
    const std::string_view closing = open.back() == '(' ? ")" : open.back() == '[' ? "]" : "|";
    missing(Message("formula.quoted").with("text", closing));
  }
  return wantsOperand ? Tokens() : run;
}

void SchoolCursor::missing(Message wanted) {
  Message cause =
      Message(seesEnd() ? "formula.missing" : "formula.expected").with("wanted", std::move(wanted));
  fault.report(peek().at, std::move(cause).with(
                              "found", Message("formula.quoted").with("text", excerpt(peek().spelling))));
}

}  // namespace vidlicka::proof
