#include "language/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

struct LetterBlock {
  char32_t first;
  char32_t last;

  [[nodiscard]] bool has(char32_t character) const { return first <= character && character <= last; }
};

constexpr std::array<LetterBlock, 10> kLetters{{{'a', 'z'},
                                                {'A', 'Z'},
                                                {0xC0, 0xD6},
                                                {0xD8, 0xF6},
                                                {0xF8, 0x2AF},
                                                {0x300, 0x37D},
                                                {0x386, 0x1FFF},
                                                {0x2C00, 0x2DFF},
                                                {0x3040, 0xD7FF},
                                                {0x20000, 0x3FFFF}}};

// Every `stride`-th character of the block is a capital, `shift` before its small letter.
struct Capitals {
  LetterBlock block;
  int stride;
  int shift;
};

constexpr std::array<Capitals, 24> kCapitals{{
    {{'A', 'Z'}, 1, 32},     {{0xC0, 0xDE}, 1, 32},   {{0x100, 0x12E}, 2, 1},    {{0x132, 0x136}, 2, 1},
    {{0x139, 0x147}, 2, 1},  {{0x14A, 0x176}, 2, 1},  {{0x178, 0x178}, 1, -121}, {{0x179, 0x17D}, 2, 1},
    {{0x1CD, 0x1DB}, 2, 1},  {{0x1F8, 0x21E}, 2, 1},  {{0x386, 0x386}, 1, 38},   {{0x388, 0x38A}, 1, 37},
    {{0x38C, 0x38C}, 1, 64}, {{0x38E, 0x38F}, 1, 63}, {{0x391, 0x3AB}, 1, 32},   {{0x3C2, 0x3C2}, 1, 1},
    {{0x400, 0x40F}, 1, 80}, {{0x410, 0x42F}, 1, 32}, {{0x460, 0x480}, 2, 1},    {{0x48A, 0x4BE}, 2, 1},
    {{0x4D0, 0x52E}, 2, 1},  {{0x531, 0x556}, 1, 48}, {{0x1E00, 0x1E94}, 2, 1},  {{0x1EA0, 0x1EFE}, 2, 1},
}};

char32_t smallLetter(char32_t character) {
  for (const auto& [block, stride, shift] : kCapitals) {
    if (block.has(character) && (character - block.first) % stride == 0) return character + shift;
  }
  return character;
}

struct Accent {
  char32_t mark;
  std::u32string_view plain;
  std::u32string_view accented;
};

// Some systems save "č" as "c" and a mark. These are the usual European letters.
constexpr auto kAccents = std::to_array<Accent>({
    {0x300, U"aeiou", U"àèìòù"},
    {0x301, U"acegilnorsuyz", U"áćéǵíĺńóŕśúýź"},
    {0x302, U"aeiou", U"âêîôû"},
    {0x303, U"ano", U"ãñõ"},
    {0x306, U"agи", U"ăğй"},
    {0x307, U"ez", U"ėż"},
    {0x308, U"aeiouеі", U"äëïöüёї"},
    {0x30A, U"au", U"åů"},
    {0x30B, U"ou", U"őű"},
    {0x30C, U"cdelnrstz", U"čďěľňřšťž"},
    {0x327, U"cs", U"çş"},
    {0x328, U"ae", U"ąę"},
});

void appendComposed(std::u32string& letters, char32_t next) {
  const auto accent = std::ranges::find(kAccents, next, &Accent::mark);
  if (accent == kAccents.end() || letters.empty() || !accent->plain.contains(letters.back())) {
    letters += next;
    return;
  }
  letters.back() = accent->accented[accent->plain.find(letters.back())];
}

// Insertions, deletions, changes and swaps of neighbours. Only the beginnings of long names count.
int editDistance(std::u32string_view left, std::u32string_view right) {
  constexpr size_t kCompared = 24;
  left = left.substr(0, kCompared);
  right = right.substr(0, kCompared);
  std::array<std::array<int, kCompared + 1>, kCompared + 1> cost{};
  for (size_t i = 0; i <= left.size(); ++i) {
    for (size_t j = 0; j <= right.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = static_cast<int>(i + j);
        continue;
      }
      const int change = cost[i - 1][j - 1] + (left[i - 1] != right[j - 1]);
      cost[i][j] = std::min({change, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[left.size()][right.size()];
}

constexpr std::string_view kReserved =
    "player,stuck,endless,let,if,else,for,in,and,or,not,mod,div,xor,by,as,with,remove,replace";

struct Sign {
  std::u32string_view typed;
  std::string_view id;
};

// The longer before the shorter.
constexpr auto kSigns = std::to_array<Sign>({
    {U"..", ".."}, {U"==", "=="},  {U"!=", "!="}, {U"<>", "!="}, {U"<=", "<="}, {U">=", ">="}, {U"+=", "+="},
    {U"-=", "-="}, {U"−=", "-="},  {U"–=", "-="}, {U"*=", "*="}, {U"×=", "*="}, {U"**", "**"}, {U"//", "div"},
    {U"||", "or"}, {U"&&", "and"}, {U"≤", "<="},  {U"≥", ">="},  {U"≠", "!="},  {U"×", "*"},   {U"·", "*"},
    {U"⋅", "*"},   {U"−", "-"},    {U"–", "-"},   {U"⊕", "xor"}, {U"%", "mod"}, {U"∣", "|"},   {U"∈", "in"},
    {U"=", "="},   {U"<", "<"},    {U">", ">"},   {U"+", "+"},   {U"-", "-"},   {U"*", "*"},   {U"^", "^"},
    {U"|", "|"},   {U"(", "("},    {U")", ")"},   {U"[", "["},   {U"]", "]"},   {U",", ","},   {U":", ":"},
    {U";", ";"},
});

constexpr std::u32string_view kSpaces = U" \t\u00A0\u2002\u2003\u2009\u202F\u3000";
// Word processors end lines with these. Editors do not count them as lines, so neither does a Location.
constexpr std::u32string_view kSoftBreaks = U"\v\f\x85\u2028\u2029";
constexpr std::u32string_view kInvisible = U"\uFEFF\u200B";
constexpr std::u32string_view kDoubleQuotes = U"\"“”„";
constexpr std::u32string_view kSingleQuotes = U"'‘’‚";

bool isDigit(char32_t character) {
  return character >= '0' && character <= '9';
}

bool continuesName(char32_t character) {
  return isLetter(character) || isDigit(character) || character == '_';
}

Message strangeCharacter(char32_t character) {
  if (character == '/' || character == U'÷') return "formula.slash";
  if (character == '!' || character == '&') return "formula.logicSign";
  if (character == '.' || character == U'…') return "formula.dot";
  if (character < ' ' || character == 0xFFFD) return "formula.encoding";
  return Message("formula.character").with("sign", std::string_view(encodeUtf8({&character, 1})));
}

class Lexer {
 public:
  enum class Faults : std::uint8_t { Stop, AreSkipped };

  Lexer(Lines lines, Location start, Faults faults)
      : lines_(lines), faults_(faults), at_(start), end_(start) {}

  Result<std::vector<Token>> read(std::u32string_view text) && {
    whole_ = text;
    // A token has two strings, which each growth would move.
    tokens_.reserve(std::min<size_t>(text.size() / 4, 256) + 2);
    while (!fault_) {
      const auto isBreak = [](char32_t character) { return character == '\r' || character == '\n'; };
      const size_t length = std::ranges::find_if(text, isBreak) - text.begin();
      readLine(text.substr(0, length));
      if (length == text.size()) break;
      text.remove_prefix(length + 1);
      at_ = {at_.line + 1, 1};
    }
    if (fault_) return fault_.failure();
    endStatement();
    return std::move(tokens_);
  }

 private:
  void endStatement() { tokens_.push_back({.at = end_}); }

  [[nodiscard]] int offset() const { return static_cast<int>(rest_.data() - whole_.data()); }

  void fail(Location at, Message cause) {
    if (faults_ == Faults::Stop) fault_.report(at, std::move(cause));
  }

  std::u32string_view take(size_t count) {
    const std::u32string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    at_.column += static_cast<int>(taken.size());
    return taken;
  }

  std::u32string_view takeWhile(bool (*test)(char32_t)) {
    return take(std::ranges::find_if_not(rest_, test) - rest_.begin());
  }

  // Says whether more tokens come before the next line break.
  bool skipSpaces() {
    while (!rest_.empty() && (kSpaces.contains(rest_.front()) || kInvisible.contains(rest_.front()))) {
      at_.column += kSpaces.contains(rest_.front());
      rest_.remove_prefix(1);
    }
    if (rest_.starts_with('#')) {
      const int from = offset();
      take(rest_.find_first_of(kSoftBreaks));
      if (faults_ == Faults::AreSkipped)
        tokens_.push_back({.kind = TokenKind::Comment, .from = from, .to = offset()});
    }
    return !rest_.empty() && !kSoftBreaks.contains(rest_.front());
  }

  void readLine(std::u32string_view line) {
    rest_ = line;
    do {
      readUpToBreak();
    } while (!fault_ && !take(1).empty());
  }

  void readUpToBreak() {
    const int firstColumn = at_.column;
    if (!skipSpaces()) return;
    const int indent = at_.column - firstColumn;
    // A pasted text may be indented as a whole.
    margin_ = std::min(margin_.value_or(indent), indent);
    const bool continues = indent > *margin_ || rest_.front() == ']' || rest_.front() == ')';
    if (lines_ == Lines::AreStatements && !continues && !tokens_.empty()) endStatement();
    do {
      Token token{.at = at_, .touches = at_ == end_, .from = offset()};
      readToken(token);
      token.to = offset();
      tokens_.push_back(std::move(token));
      end_ = at_;
    } while (!fault_ && skipSpaces());
  }

  void readToken(Token& token) {
    const char32_t first = rest_.front();
    if (isDigit(first)) return readNumber(token);
    if (kDoubleQuotes.contains(first)) return readText(token, kDoubleQuotes);
    if (kSingleQuotes.contains(first)) return readText(token, kSingleQuotes);
    if (continuesName(first)) {
      token.spelling = encodeUtf8(takeWhile(continuesName));
      token.id = foldCase(token.spelling);
      token.kind = lists(kReserved, token.id) ? TokenKind::Reserved : TokenKind::Name;
      return;
    }
    const auto sign =
        std::ranges::find_if(kSigns, [&](const Sign& each) { return rest_.starts_with(each.typed); });
    token.kind = TokenKind::Sign;
    if (sign == kSigns.end() && rest_.size() > 1 && rest_[0] == '.' && isLetter(rest_[1])) {
      take(1);
      return fail(token.at, "formula.method");
    }
    if (sign == kSigns.end()) return fail(token.at, strangeCharacter(take(1).front()));
    token.id = sign->id;
    token.spelling = encodeUtf8(take(sign->typed.size()));
  }

  void readNumber(Token& token) {
    token.kind = TokenKind::Number;
    token.spelling = encodeUtf8(takeWhile(isDigit));
    const char* digits = token.spelling.data();
    if (std::from_chars(digits, digits + token.spelling.size(), token.number).ec != std::errc()) {
      fail(token.at, "formula.overflow");
    }
  }

  void readText(Token& token, std::u32string_view quotes) {
    const char32_t opening = take(1).front();
    // Between straight quotes, curly ones are text.
    size_t length = opening == quotes.front() ? rest_.find(opening) : std::u32string_view::npos;
    if (length == std::u32string_view::npos) length = rest_.find_first_of(quotes);
    if (length == std::u32string_view::npos) fail(token.at, "formula.openQuote");
    token.kind = TokenKind::Text;
    token.spelling = encodeUtf8(take(length));
    take(1);
  }

  Lines lines_;
  Faults faults_;
  std::u32string_view whole_;
  std::u32string_view rest_;
  Location at_;
  // Just after the last token.
  Location end_;
  std::optional<int> margin_;
  std::vector<Token> tokens_;
  FirstFault fault_;
};

Message quotation(std::string_view text) {
  return Message("formula.quoted").with("text", std::string_view(excerpt(text)));
}

}  // namespace

bool isLetter(char32_t character) {
  return std::ranges::any_of(kLetters, [&](const LetterBlock& block) { return block.has(character); });
}

std::string foldCase(std::string_view name) {
  const auto isSmallAscii = [](unsigned char byte) { return byte < 0x80 && (byte < 'A' || byte > 'Z'); };
  if (std::ranges::all_of(name, isSmallAscii)) return std::string(name);
  std::u32string folded;
  for (const char32_t character : decodeUtf8(name)) {
    appendComposed(folded, smallLetter(character));
  }
  return encodeUtf8(folded);
}

std::string_view nearestName(std::string_view name, std::span<const std::string_view> known) {
  const std::u32string wanted = decodeUtf8(foldCase(name));
  std::string_view nearest;
  int least = std::numeric_limits<int>::max();
  for (const std::string_view candidate : known) {
    const int distance = editDistance(wanted, decodeUtf8(foldCase(candidate)));
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest;
}

bool couldBeSlip(std::string_view typed, std::string_view meant) {
  const std::u32string letters = decodeUtf8(foldCase(typed));
  const auto length = static_cast<int>(letters.size());
  return editDistance(letters, decodeUtf8(foldCase(meant))) <= (length + 1) / 3;
}

Result<std::vector<Token>> tokenize(std::string_view text, Lines lines, Location start) {
  constexpr size_t kMostBytes = 4 * (kMostCharacters + 1);
  const std::u32string characters = decodeUtf8(replaceAll(text.substr(0, kMostBytes), "\r\n", "\n"));
  if (characters.size() > kMostCharacters) {
    return failure(Message("formula.tooLong").with("limit", kMostCharacters));
  }
  if (const Result<void> sound = checkEncoding(text); !sound) return failure(sound.error());
  return Lexer(lines, start, Lexer::Faults::Stop).read(characters);
}

std::vector<Token> scan(std::u32string_view text) {
  return *Lexer(Lines::AreStatements, {}, Lexer::Faults::AreSkipped).read(text);
}

const Token& TokenCursor::peek(size_t ahead) const {
  return fault_ ? tokens_.back() : tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& TokenCursor::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool TokenCursor::accept(std::string_view id) {
  if (!sees(id)) return false;
  take();
  return true;
}

void TokenCursor::expect(std::string_view id) {
  if (!accept(id)) missing(quotation(id));
}

void TokenCursor::expectEnd() {
  const Token& token = take();
  if (token.kind == TokenKind::EndOfStatement) return;
  if (token.id == "if") return fail(token.at, "formula.noElse");
  const bool beginsLine = next_ > 1 && tokens_[next_ - 2].at.line < token.at.line;
  fail(token.at, Message(beginsLine ? "formula.indented" : "formula.unexpected")
                     .with("found", quotation(token.spelling)));
}

void TokenCursor::missing(Message wanted) {
  if (seesEnd()) return fail(peek().at, Message("formula.missing").with("wanted", std::move(wanted)));
  fail(peek().at, Message("formula.expected")
                      .with("wanted", std::move(wanted))
                      .with("found", quotation(peek().spelling)));
}

Name TokenCursor::name() {
  if (peek().kind == TokenKind::Reserved) {
    fail(peek().at, Message("formula.reserved").with("name", std::string_view(peek().id)));
  }
  if (peek().kind != TokenKind::Name) missing("formula.aName");
  const Token& token = take();
  return {token.id, token.spelling, token.at};
}

std::vector<Name> TokenCursor::names() {
  const bool bracketed = accept("(");
  std::vector<Name> list;
  do {
    list.push_back(name());
  } while (accept(","));
  if (bracketed) expect(")");
  return list;
}

}  // namespace vidlicka::language
