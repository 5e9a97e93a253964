// The statements of a rule text. Their expressions are read by parser.cpp.
#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/language.hpp"
#include "core/text.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"

namespace vidlicka::language {
namespace {

bool isPairOfNames(const Expression& expression) {
  const auto isName = [](const Expression& item) { return item.kind == ExpressionKind::Name; };
  return expression.kind == ExpressionKind::Pair && std::ranges::all_of(expression.operands, isName);
}

bool isAssignmentSign(const Token& token) {
  return token.id == "+=" || token.id == "-=" || token.id == "*=";
}

// The colon before the forms of a word, or else the closing bracket. A colon in quotes is part of the value.
size_t endOfValue(std::u32string_view text, size_t open, size_t close) {
  bool inQuotes = false;
  for (size_t at = open; at < close; ++at) {
    if (text[at] == '"' || text[at] == '\'') inQuotes = !inQuotes;
    if (text[at] == ':' && !inQuotes) return at;
  }
  return close;
}

constexpr auto kStatements = std::to_array<std::string_view>(
    {"move", "def", "require", "win", "lose", "first", "second", "draw", "end", "invariant", "show", "say",
     "title", "about", "players", "tell", "button", "input", "output"});

// What decides a game. A text has only one of these.
enum class Decider : std::uint8_t { Winners, Objective, Gains };

class RulesParser : private ExpressionParser {
 public:
  using ExpressionParser::ExpressionParser;

  Result<RuleText> read() && {
    while (!finished()) {
      if (!seesEnd()) statement();
      expectEnd();
    }
    attachMoveWords();
    if (outputAt_ && rules_.isScored()) fail(*outputAt_, "program.wordsForScore");
    if (fault()) return fault().failure();
    rules_.words = std::move(words);
    return std::move(rules_);
  }

 private:
  void statement() {
    if (seesStartValue()) return startValue();
    const Token& word = take();
    if (word.id == "move") return moveRule();
    if (word.id == "def") return addHelper(rules_.helpers);
    if (word.id == "require") return rules_.requirements.push_back(expression());
    if (word.id == "invariant") return rules_.invariants.push_back(expression());
    if (word.id == "win") return ending(EndingKind::Win, word.at);
    if (word.id == "lose") return ending(EndingKind::Lose, word.at);
    if (word.id == "draw") return ending(EndingKind::Draw, word.at);
    if (word.id == "end") return ending(EndingKind::End, word.at);
    if (word.id == "first" || word.id == "second") {
      if (sees("maximises") || sees("maximizes") || sees("minimises") || sees("minimizes"))
        return objective(word);
      expect("wins");
      return ending(word.id == "first" ? EndingKind::FirstWins : EndingKind::SecondWins, word.at);
    }
    if (word.id == "input") return rules_.exchange.input.push_back(expressions());
    if (word.id == "output") return output(word.at);
    if (word.id == "show") return show(word.at);
    if (word.id == "say") return rules_.captions.push_back(saying());
    if (word.id == "tell" || word.id == "button") return moveWords(word);
    if (word.id == "title" || word.id == "about" || word.id == "players") return wording(word);
    const std::string_view nearest = nearestName(word.spelling, kStatements);
    fail(word.at, Message(couldBeSlip(word.spelling, nearest) ? "formula.statement" : "formula.noStatement")
                      .with("word", excerpt(word.spelling))
                      .with("nearest", nearest));
  }

  [[nodiscard]] bool seesStartValue() const {
    const bool takesValue = sees("require") || sees("invariant") || (sees("show") && statementHas("as")) ||
                            ((sees("input") || sees("output")) && !assignsOutsideBrackets());
    return peek(1).id == "=" || peek(1).id == "," || (peek(1).id == "[" && !takesValue);
  }

  [[nodiscard]] bool statementHas(std::string_view id) const {
    size_t ahead = 0;
    while (peek(ahead).id != id && peek(ahead).kind != TokenKind::EndOfStatement) {
      ++ahead;
    }
    return peek(ahead).id == id;
  }

  [[nodiscard]] bool assignsOutsideBrackets() const {
    int depth = 0;
    for (size_t ahead = 0; peek(ahead).kind != TokenKind::EndOfStatement; ++ahead) {
      if (peek(ahead).id == "=" && depth == 0) return true;
      depth += peek(ahead).depthChange();
    }
    return false;
  }

  void once(const std::string& word, Location at) {
    if (!stated_.insert(word).second)
      fail(at, Message("formula.statedTwice").with("word", std::string_view(word)));
  }

  void startValue() {
    if (sees("player")) return fail(peek().at, "formula.playerStart");
    MoveAction start{.at = peek().at};
    start.targets.push_back(target());
    if (sees(",")) fail(peek().at, "formula.oneStart");
    expect("=");
    start.values.push_back(assignedValue());
    if (start.targets.front().kind == ExpressionKind::Index) start.clauses = clauses();
    rules_.starts.push_back(std::move(start));
  }

  // `a = b = 0` would store a comparison in a.
  Expression assignedValue() {
    const bool bracketed = sees("(");
    Expression value = expression();
    const bool chained =
        value.kind == ExpressionKind::Comparison && value.relations.front() == Relation::Equal;
    if (chained && !bracketed) fail(value.at, "formula.chainedAssignment");
    return value;
  }

  void moveRule() {
    MoveRule& move = rules_.moves.emplace_back();
    const bool isWord = peek().kind == TokenKind::Name || peek().kind == TokenKind::Reserved;
    if (!isWord || sees("for") || sees("if") || sees("let")) return missing("formula.aLabel");
    const Token& label = take();
    move.label = {label.id, label.spelling, label.at};
    move.clauses = clauses();
    expect(":");
    // A move with no action is a pass.
    while (!seesEnd()) {
      move.actions.push_back(action());
      move.actions.back().clauses = clauses();
      if (isAssignmentSign(peek())) fail(peek().at, "formula.joinsActions");
      if (!seesEnd()) expect(";");
    }
  }

  MoveAction action() {
    constexpr auto kAfterTarget = std::to_array<std::string_view>({"=", "+=", "-=", "*=", ",", "["});
    if (sees("if") || sees("for"))
      fail(peek().at, Message("formula.clauseAfterColon").with("word", excerpt(peek().id)));
    if (sees("remove") || sees("replace")) return edit();
    if (!sees("gain") || std::ranges::contains(kAfterTarget, peek(1).id)) return assignment();
    MoveAction gain{.kind = ActionKind::Gain, .at = take().at};
    decideBy(Decider::Gains, gain.at);
    rules_.hasGains = true;
    gain.values.push_back(expression());
    return gain;
  }

  void decideBy(Decider decider, Location at) {
    if (decider_.value_or(decider) != decider) fail(at, "formula.twoWaysToScore");
    decider_ = decider;
  }

  void objective(const Token& player) {
    decideBy(Decider::Objective, player.at);
    once("maximises", player.at);
    const bool maximises = take().id.starts_with("max");
    rules_.objective = {player.at, player.id == "first", maximises, expression()};
  }

  MoveAction edit() {
    MoveAction action{.kind = sees("remove") ? ActionKind::Remove : ActionKind::Replace, .at = take().at};
    for (Name& each : names()) {
      action.targets.push_back({.kind = ExpressionKind::Name, .at = each.at, .name = std::move(each)});
    }
    if (sees("[")) fail(action.at, "formula.editFor");
    if (action.kind == ActionKind::Remove) return action;
    expect("by");
    action.values = expressions();
    return action;
  }

  MoveAction assignment() {
    MoveAction action;
    do {
      action.targets.push_back(target());
    } while (accept(","));
    action.at = peek().at;
    const bool single = action.targets.size() == 1;
    const bool multiplies = single && accept("*=");
    if (single && (sees("+=") || sees("-="))) {
      action.kind = take().id == "+=" ? ActionKind::Add : ActionKind::Subtract;
    } else if (single && (sees("+") || sees("-"))) {
      missing(Message("formula.quoted").with("text", std::string_view(peek().id + "=")));
    } else if (!multiplies) {
      expect("=");
    }
    do {
      action.values.push_back(assignedValue());
    } while (accept(","));
    if (action.values.size() != action.targets.size()) fail(action.at, "formula.valueCount");
    Expression& value = action.values.front();
    if (multiplies)
      value = arithmetic(Operator::Multiply, action.at, action.targets.front(), std::move(value));
    return action;
  }

  void ending(EndingKind kind, Location at) {
    expect("if");
    if (kind != EndingKind::End) decideBy(Decider::Winners, at);
    const bool namesWinner = kind != EndingKind::Win && kind != EndingKind::Lose && kind != EndingKind::End;
    if (namesWinner && sees("endless") && peek(1).kind == TokenKind::EndOfStatement) {
      once(take().id, at);
      rules_.endless = kind;
      return;
    }
    rules_.endings.push_back({kind, at, expression()});
    if (sees("else")) fail(peek().at, "formula.endingElse");
    if (accept("because")) rules_.endings.back().reason = saying();
  }

  void output(Location at) {
    once("output", at);
    const bool listsWords =
        peek().kind == TokenKind::Text && (peek(1).id == "," || peek(1).kind == TokenKind::EndOfStatement);
    if (!listsWords) {
      rules_.exchange.output = expression();
      return;
    }
    std::vector<std::string>& listed = rules_.exchange.outputWords;
    do {
      listed.push_back(text());
    } while (accept(","));
    const bool hasBlank =
        std::ranges::any_of(listed, [](const std::string& each) { return trim(each).empty(); });
    if (listed.size() < 2 || listed.size() > 3 || hasBlank) fail(at, "program.outputWords");
    outputAt_ = at;
  }

  void show(Location at) {
    Show& show = rules_.shows.emplace_back(at);
    if (peek().kind == TokenKind::Text) {
      show.text = caption();
      const auto isPlain = [](const std::vector<std::string>& words) { return words.empty(); };
      if (!std::ranges::all_of(show.text->forms, isPlain)) fail(at, "custom.formsInShow");
      show.clauses = clauses();
    } else {
      show.items = expressions();
    }
    expect("as");
    const auto kind = std::ranges::find(pictureNames(), peek().id);
    if (kind == pictureNames().end()) return missing("formula.aPicture");
    take();
    show.kind = static_cast<PictureKind>(kind - pictureNames().begin());
    // These kinds take names, which may stand in brackets as they may after `for`.
    if (show.kind <= PictureKind::Graph && show.items.size() == 1 && isPairOfNames(show.items.front()))
      show.items = std::exchange(show.items.front().operands, {});
    while (peek().kind == TokenKind::Name) {
      show.options.push_back(option());
    }
    if (!accept("with")) return;
    do {
      Expression value = expression();
      expect(":");
      show.symbols.push_back({std::move(value), text()});
    } while (accept(","));
  }

  Show::Option option() {
    Show::Option option{name()};
    if (peek().kind != TokenKind::Text) {
      option.values = expressions();
      return option;
    }
    do {
      option.texts.push_back(text());
    } while (accept(","));
    return option;
  }

  std::string text() {
    if (peek().kind != TokenKind::Text) missing("formula.aText");
    return take().spelling;
  }

  // Reads once for each language: `"Two frogs" sk "Dve žaby"`.
  void inLanguages(const std::function<void(const std::string& language)>& read) {
    std::set<std::string> seen;
    do {
      const Token& first = peek();
      std::string code;
      if (first.kind == TokenKind::Name && peek(1).kind == TokenKind::Text) code = take().id;
      if (!code.empty() && !std::ranges::contains(languages(), code, &Language::code)) {
        std::vector<Message> codes;
        for (const Language& language : languages()) {
          codes.push_back(Message::literal(language.code));
        }
        fail(first.at, Message("custom.unknownLanguage")
                           .with("word", excerpt(code))
                           .with("codes", Message::alternatives(codes)));
      }
      if (!seen.insert(code).second)
        fail(first.at, Message("custom.languageTwice").with("word", excerpt(code)));
      read(code);
    } while (!fault() && peek().kind == TokenKind::Name && peek(1).kind == TokenKind::Text);
  }

  void wording(const Token& word) {
    once(word.id, word.at);
    inLanguages([&](const std::string& language) {
      if (word.id == "players") {
        rules_.players[0].push_back({language, text()});
        expect(",");
        rules_.players[1].push_back({language, text()});
        return;
      }
      std::string whole = text();
      // A long text goes on in new quotes on the next line.
      while (peek().kind == TokenKind::Text) {
        whole += " " + text();
      }
      (word.id == "title" ? rules_.title : rules_.about).push_back({language, std::move(whole)});
    });
  }

  Saying saying() {
    Saying captions;
    inLanguages([&](const std::string& language) { captions.emplace_back(caption()).language = language; });
    return captions;
  }

  void moveWords(const Token& word) {
    if (peek().kind != TokenKind::Name && peek().kind != TokenKind::Reserved)
      return missing("formula.aLabel");
    const Token& label = take();
    once(word.id + " " + label.id, word.at);
    moveWords_.push_back({word.id == "tell" ? &MoveRule::tell : &MoveRule::button,
                          {label.id, label.spelling, label.at},
                          saying()});
  }

  void attachMoveWords() {
    std::vector<std::string_view> labels;
    labels.reserve(rules_.moves.size());
    for (const MoveRule& move : rules_.moves) {
      labels.emplace_back(move.label.id);
    }
    for (auto& [part, label, saying] : moveWords_) {
      // That there is no move at all is said later, with advice.
      if (fault() || labels.empty()) return;
      const auto found = std::ranges::find(labels, label.id);
      if (found == labels.end()) {
        return fail(label.at, Message("custom.unknownMove")
                                  .with("name", excerpt(label.spelling))
                                  .with("nearest", excerpt(nearestName(label.id, labels))));
      }
      rules_.moves[found - labels.begin()].*part = std::move(saying);
    }
  }

  // What follows the colon in `{k: match, matches}`.
  std::vector<std::string> forms(std::string_view listed, Location at) {
    const std::vector<std::string_view> words = split(listed, ',');
    if (words.size() != 2 && words.size() != 3) fail(at, "custom.formCount");
    return {words.begin(), words.end()};
  }

  Caption caption() {
    const Location quote = peek().at;
    const std::u32string whole = decodeUtf8(text());
    const auto place = [&](size_t index) {
      return Location{quote.line, quote.column + 1 + static_cast<int>(index)};
    };
    Caption caption;
    size_t from = 0;
    for (size_t open = whole.find('{'); open != std::u32string::npos; open = whole.find('{', from)) {
      const size_t close = whole.find('}', open);
      if (close == std::u32string::npos) fail(place(open), "formula.openBrace");
      if (fault()) break;
      const size_t end = endOfValue(whole, open, close);
      Result<Expression> value =
          parseExpression(encodeUtf8(whole.substr(open + 1, end - open - 1)), place(open + 1));
      if (!value) {
        adopt(std::move(value.error()));
        break;
      }
      numberWords(*value, words);
      caption.texts.push_back(encodeUtf8(whole.substr(from, open - from)));
      caption.values.push_back(std::move(*value));
      caption.forms.emplace_back();
      if (end < close)
        caption.forms.back() = forms(encodeUtf8(whole.substr(end + 1, close - end - 1)), place(end));
      from = close + 1;
    }
    caption.texts.push_back(encodeUtf8(whole.substr(from)));
    return caption;
  }

  // A `tell` or a `button`, which may stand before its move.
  struct MoveWords {
    Saying MoveRule::* part;
    Name label;
    Saying saying;
  };

  RuleText rules_;
  std::vector<MoveWords> moveWords_;
  std::set<std::string> stated_;
  std::optional<Decider> decider_;
  // Of an `output` that lists words.
  std::optional<Location> outputAt_;
};

}  // namespace

std::span<const std::string_view> statementWords() {
  return kStatements;
}

Result<RuleText> parseRules(std::string_view text) {
  Result<std::vector<Token>> tokens = tokenize(text, Lines::AreStatements);
  if (!tokens) return failure(std::move(tokens.error()));
  return RulesParser(std::move(*tokens)).read();
}

}  // namespace vidlicka::language
