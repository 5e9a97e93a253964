#include "language/parser.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "language/expression_parser.hpp"
#include "language/letters.hpp"
#include "language/limits.hpp"

namespace vidlicka::formula {
namespace {

constexpr auto kStatements =
    std::to_array<std::string_view>({"move", "def", "require", "win", "lose", "first", "second", "draw",
                                     "invariant", "show", "say", "title", "about", "players"});

class RulesParser : private ExpressionParser {
 public:
  using ExpressionParser::ExpressionParser;

  Result<RuleText> read() && {
    while (!finished()) {
      if (!seesEnd()) statement();
      expectEnd();
    }
    if (fault()) return fault().failure();
    return std::move(rules_);
  }

 private:
  void statement() {
    if (seesStartValue()) return startValue();
    const Token& word = take();
    if (word.id == "move") return moveRule();
    if (word.id == "def") return helper();
    if (word.id == "require") return rules_.requirements.push_back(expression());
    if (word.id == "invariant") return rules_.invariants.push_back(expression());
    if (word.id == "win") return ending(EndingKind::Win, word.at);
    if (word.id == "lose") return ending(EndingKind::Lose, word.at);
    if (word.id == "draw") return ending(EndingKind::Draw, word.at);
    if (word.id == "first" || word.id == "second") {
      expect("wins");
      return ending(word.id == "first" ? EndingKind::FirstWins : EndingKind::SecondWins, word.at);
    }
    if (word.id == "show") return show();
    if (word.id == "say") return caption();
    if (word.id == "title" || word.id == "about" || word.id == "players") return words(word);
    fail(word.at, Message("formula.statement")
                      .with("word", std::string_view(excerpt(word.spelling)))
                      .with("nearest", nearestName(word.spelling, kStatements)));
  }

  [[nodiscard]] bool seesStartValue() const {
    const bool takesCondition = sees("require") || sees("invariant");
    return peek(1).id == "=" || peek(1).id == "," || (peek(1).id == "[" && !takesCondition);
  }

  void once(const std::string& word, Location at) {
    if (!stated_.insert(word).second)
      fail(at, Message("formula.statedTwice").with("word", std::string_view(word)));
  }

  void startValue() {
    if (sees("player")) return fail(peek().at, "formula.playerStart");
    Action start{.at = peek().at};
    start.targets.push_back(target());
    if (sees(",")) fail(peek().at, "formula.oneStart");
    expect("=");
    start.values.push_back(assignedValue());
    if (start.targets.front().kind == Kind::Index) start.clauses = clauses();
    rules_.starts.push_back(std::move(start));
  }

  // `a = b = 0` would store a comparison in a.
  Expression assignedValue() {
    const bool bracketed = sees("(");
    Expression value = expression();
    const bool chained = value.kind == Kind::Comparison && value.relations.front() == Relation::Equal;
    if (chained && !bracketed) fail(value.at, "formula.chainedAssignment");
    return value;
  }

  void helper() {
    if (rules_.helpers.size() == kMostHelpers) return fail(peek().at, "formula.tooComplex");
    Helper& helper = rules_.helpers.emplace_back();
    helper.name = name();
    if (accept("(") && !accept(")")) {
      helper.parameters = names();
      expect(")");
    }
    expect("=");
    helper.body = expression();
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
      move.actions.push_back(sees("remove") || sees("replace") ? edit() : assignment());
      move.actions.back().clauses = clauses();
      if (!seesEnd()) expect(";");
    }
  }

  Action edit() {
    Action action{.kind = sees("remove") ? ActionKind::Remove : ActionKind::Replace, .at = take().at};
    for (Name& each : names()) {
      action.targets.push_back({.kind = Kind::Name, .at = each.at, .name = std::move(each)});
    }
    if (sees("[")) fail(action.at, "formula.editFor");
    if (action.kind == ActionKind::Remove) return action;
    expect("by");
    action.values = expressions();
    return action;
  }

  Action assignment() {
    Action action;
    do {
      action.targets.push_back(target());
    } while (accept(","));
    action.at = peek().at;
    const bool single = action.targets.size() == 1;
    const bool multiplies = single && accept("*=");
    if (single && (sees("+=") || sees("-="))) {
      action.kind = take().id == "+=" ? ActionKind::Add : ActionKind::Subtract;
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
    const bool namesWinner = kind != EndingKind::Win && kind != EndingKind::Lose;
    if (namesWinner && sees("endless") && peek(1).kind == TokenKind::EndOfStatement) {
      once(take().id, at);
      rules_.endless = kind;
      return;
    }
    rules_.endings.push_back({kind, at, expression()});
  }

  void show() {
    Show& show = rules_.shows.emplace_back();
    show.names = names();
    expect("as");
    const auto kind = std::ranges::find(pictureNames(), peek().id);
    if (kind == pictureNames().end()) return missing("formula.aPicture");
    take();
    show.kind = static_cast<PictureKind>(kind - pictureNames().begin());
    if (!accept("with")) return;
    do {
      Expression value = expression();
      expect(":");
      show.symbols.push_back({std::move(value), text()});
    } while (accept(","));
  }

  std::string text() {
    if (peek().kind != TokenKind::Text) missing("formula.aText");
    return take().spelling;
  }

  void words(const Token& word) {
    once(word.id, word.at);
    if (word.id == "players") {
      rules_.players.push_back(text());
      expect(",");
      rules_.players.push_back(text());
      return;
    }
    std::string& words = word.id == "title" ? rules_.title : rules_.about;
    words = text();
    // A long text goes on in new quotes on the next line.
    while (peek().kind == TokenKind::Text) {
      words += " " + text();
    }
  }

  void caption() {
    const Location quote = peek().at;
    const std::u32string whole = decodeUtf8(text());
    const auto place = [&](size_t index) {
      return Location{quote.line, quote.column + 1 + static_cast<int>(index)};
    };
    Caption& caption = rules_.captions.emplace_back();
    size_t from = 0;
    for (size_t open = whole.find('{'); open != std::u32string::npos; open = whole.find('{', from)) {
      const size_t close = whole.find('}', open);
      if (close == std::u32string::npos) return fail(place(open), "formula.openBrace");
      Result<Expression> value =
          parseExpression(encodeUtf8(whole.substr(open + 1, close - open - 1)), place(open + 1));
      if (!value) return adopt(std::move(value.error()));
      caption.texts.push_back(encodeUtf8(whole.substr(from, open - from)));
      caption.values.push_back(std::move(*value));
      from = close + 1;
    }
    caption.texts.push_back(encodeUtf8(whole.substr(from)));
  }

  RuleText rules_;
  std::set<std::string> stated_;
};

}  // namespace

Result<RuleText> parseRules(std::string_view text) {
  Result<std::vector<Token>> tokens = tokenize(text, Lines::AreStatements);
  if (!tokens) return failure(std::move(tokens.error()));
  return RulesParser(std::move(*tokens)).read();
}

Result<Expression> parseExpression(std::string_view text, Location start) {
  Result<std::vector<Token>> tokens = tokenize(text, Lines::AreOneFormula, start);
  if (!tokens) return failure(std::move(tokens.error()));
  ExpressionParser parser(std::move(*tokens));
  Expression expression = parser.expression();
  parser.expectEnd();
  if (parser.fault()) return parser.fault().failure();
  return expression;
}

}  // namespace vidlicka::formula
