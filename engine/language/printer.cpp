#include "language/syntax.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace vidlicka::language {
namespace {

// From the loosest to the tightest.
enum class Precedence : std::uint8_t {
  Conditional,
  Or,
  And,
  Not,
  Comparison,
  Range,
  Xor,
  Sum,
  Product,
  Sign,
  Power,
  Atom
};

constexpr std::array<const char*, 7> kOperators{" + ", " - ", " * ", " div ", " mod ", "^", " xor "};
constexpr std::array<Precedence, 7> kOperatorLevels{
    Precedence::Sum,     Precedence::Sum,   Precedence::Product, Precedence::Product,
    Precedence::Product, Precedence::Power, Precedence::Xor};
constexpr std::array<const char*, 6> kRelations{" = ", " != ", " < ", " <= ", " > ", " >= "};
constexpr std::array<const char*, 6> kEndings{"win", "lose", "first wins", "second wins", "draw", "end"};

Precedence levelOf(const Expression& expression) {
  switch (expression.kind) {
    case ExpressionKind::Conditional: return Precedence::Conditional;
    case ExpressionKind::Or: return Precedence::Or;
    case ExpressionKind::And: return Precedence::And;
    case ExpressionKind::Not: return Precedence::Not;
    case ExpressionKind::Comparison:
    case ExpressionKind::Divides:
    case ExpressionKind::In: return Precedence::Comparison;
    case ExpressionKind::Range: return Precedence::Range;
    case ExpressionKind::Arithmetic: return kOperatorLevels[std::to_underlying(expression.op)];
    case ExpressionKind::Negate: return Precedence::Sign;
    case ExpressionKind::Number: return expression.number < 0 ? Precedence::Sign : Precedence::Atom;
    default: return Precedence::Atom;
  }
}

std::string printAt(Precedence least, const Expression& expression) {
  return levelOf(expression) < least ? "(" + print(expression) + ")" : print(expression);
}

template <typename Item, typename Print>
std::string joined(const std::vector<Item>& items, std::string_view separator, Print printItem) {
  std::vector<std::string> parts;
  parts.reserve(items.size());
  for (const Item& item : items) {
    parts.push_back(printItem(item));
  }
  return join(parts, separator);
}

std::string printAll(const std::vector<Expression>& items) {
  return joined(items, ", ", [](const Expression& item) { return print(item); });
}

std::string printAll(const std::vector<Name>& names) {
  return joined(names, ", ", [](const Name& name) { return name.spelling; });
}

std::string printAll(const std::vector<Clause>& clauses) {
  return joined(clauses, "", [](const Clause& clause) {
    const std::string value = printAt(Precedence::Or, clause.value);
    if (clause.kind == ClauseKind::If) return " if " + value;
    if (clause.kind == ClauseKind::For) return " for " + printAll(clause.names) + " in " + value;
    return " let " + printAll(clause.names) + " = " + value;
  });
}

std::string printInfix(const Expression& expression, const char* sign) {
  const Precedence level = levelOf(expression);
  const auto tighter = static_cast<Precedence>(std::to_underlying(level) + 1);
  const bool groupsLeft = level != Precedence::Comparison && level != Precedence::Range;
  return printAt(groupsLeft ? level : tighter, expression.operands[0]) + sign +
         printAt(tighter, expression.operands[1]);
}

std::string printPower(const Expression& base, const Expression& exponent) {
  const bool betweenNames =
      rootOf(base).kind == ExpressionKind::Name && rootOf(exponent).kind == ExpressionKind::Name;
  return printAt(Precedence::Atom, base) + (betweenNames ? "**" : "^") + printAt(Precedence::Sign, exponent);
}

std::string printChain(const Expression& chain) {
  std::string text = printAt(Precedence::Range, chain.operands.front());
  for (size_t index = 0; index < chain.relations.size(); ++index) {
    text += kRelations[std::to_underlying(chain.relations[index])];
    text += printAt(Precedence::Range, chain.operands[index + 1]);
  }
  return text;
}

// Without the closing bracket, so that g[r][c] can become g[r, c].
std::string printOpenIndex(const Expression& index) {
  const Expression& list = index.operands[0];
  const std::string before = list.kind == ExpressionKind::Index ? printOpenIndex(list) + ", "
                                                                : printAt(Precedence::Atom, list) + "[";
  return before + print(index.operands[1]);
}

std::string printInside(const Expression& comprehension) {
  return printAt(Precedence::Or, comprehension.operands.front()) + printAll(comprehension.clauses);
}

// `gain [` would begin an assignment.
std::string printGain(const Expression& value) {
  const std::string text = print(value);
  return text.starts_with('[') ? "(" + text + ")" : text;
}

std::string printAction(const MoveAction& action) {
  constexpr std::array<const char*, 3> kSigns{" = ", " += ", " -= "};
  const std::string targets = printAll(action.targets);
  const std::string clauses = printAll(action.clauses);
  if (action.kind == ActionKind::Gain) return "gain " + printGain(action.values.front()) + clauses;
  if (action.kind == ActionKind::Remove) return "remove " + targets + clauses;
  if (action.kind == ActionKind::Replace)
    return "replace " + targets + " by " + printAll(action.values) + clauses;
  const std::string values = joined(action.values, ", ", [](const Expression& value) {
    return value.kind == ExpressionKind::Comparison ? printAt(Precedence::Range, value) : print(value);
  });
  return targets + kSigns[std::to_underlying(action.kind)] + values + clauses;
}

std::string inQuotes(const std::string& text) {
  return text.contains('"') ? "'" + text + "'" : "\"" + text + "\"";
}

std::string printCaption(const Caption& caption) {
  std::string text = caption.texts.front();
  for (size_t index = 0; index < caption.values.size(); ++index) {
    const std::string forms = caption.forms[index].empty() ? "" : ": " + join(caption.forms[index], ", ");
    text += "{" + print(caption.values[index]) + forms + "}" + caption.texts[index + 1];
  }
  return inQuotes(text);
}

std::string inLanguage(const std::string& language, const std::string& printed) {
  return language.empty() ? printed : language + " " + printed;
}

std::string printSaying(const Saying& saying) {
  return joined(saying, " ",
                [](const Caption& each) { return inLanguage(each.language, printCaption(each)); });
}

std::string printTranslations(const LocalTexts& translations) {
  return joined(translations, " ",
                [](const LocalText& each) { return inLanguage(each.language, inQuotes(each.text)); });
}

std::string printPlayers(const std::array<LocalTexts, 2>& players) {
  std::string text = "players";
  for (size_t index = 0; index < players[0].size(); ++index) {
    const std::string names = inQuotes(players[0][index].text) + ", " + inQuotes(players[1][index].text);
    text += " " + inLanguage(players[0][index].language, names);
  }
  return text;
}

std::string printShow(const Show& show) {
  std::string text =
      "show " + (show.text ? printCaption(*show.text) : printAll(show.items)) + printAll(show.clauses);
  text += " as " + std::string(pictureNames()[std::to_underlying(show.kind)]);
  for (const Show::Option& option : show.options) {
    text += " " + option.word.spelling + " " + printAll(option.values) + joined(option.texts, ", ", inQuotes);
  }
  const std::string symbols = joined(show.symbols, ", ", [](const Show::Symbol& symbol) {
    return print(symbol.value) + ": " + inQuotes(symbol.text);
  });
  return symbols.empty() ? text : text + " with " + symbols;
}

}  // namespace

std::string print(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  switch (expression.kind) {
    case ExpressionKind::Number:
      return expression.isWord ? inQuotes(expression.name.spelling) : std::to_string(expression.number);
    case ExpressionKind::Name: return expression.name.spelling;
    case ExpressionKind::Player: return "player";
    case ExpressionKind::Stuck: return "stuck";
    case ExpressionKind::Negate: return "-" + printAt(Precedence::Sign, parts[0]);
    case ExpressionKind::Not:
      return parts[0].kind == ExpressionKind::In ? printInfix(parts[0], " not in ")
                                                 : "not " + printAt(Precedence::Not, parts[0]);
    case ExpressionKind::Arithmetic:
      if (expression.op == Operator::Power) return printPower(parts[0], parts[1]);
      return printInfix(expression, kOperators[std::to_underlying(expression.op)]);
    case ExpressionKind::Comparison: return printChain(expression);
    case ExpressionKind::And: return printInfix(expression, " and ");
    case ExpressionKind::Or: return printInfix(expression, " or ");
    case ExpressionKind::Divides: return printInfix(expression, " | ");
    case ExpressionKind::In: return printInfix(expression, " in ");
    case ExpressionKind::Range: return printInfix(expression, "..");
    case ExpressionKind::Conditional:
      return printAt(Precedence::Or, parts[1]) + " if " + printAt(Precedence::Or, parts[0]) + " else " +
             print(parts[2]);
    case ExpressionKind::Index: return printOpenIndex(expression) + "]";
    case ExpressionKind::Slice:
      return printAt(Precedence::Atom, parts[0]) + "[" + printAt(Precedence::Xor, parts[1]) + ".." +
             printAt(Precedence::Xor, parts[2]) + "]";
    case ExpressionKind::List: return "[" + printAll(parts) + "]";
    case ExpressionKind::Pair: return "(" + printAll(parts) + ")";
    case ExpressionKind::Comprehension: return "[" + printInside(expression) + "]";
    case ExpressionKind::Call: {
      const bool comprehends = parts.size() == 1 && parts[0].kind == ExpressionKind::Comprehension;
      return expression.name.spelling + "(" + (comprehends ? printInside(parts[0]) : printAll(parts)) + ")";
    }
  }
  std::unreachable();
}

std::string print(const MoveRule& move) {
  return "move " + move.label.spelling + printAll(move.clauses) + ": " +
         joined(move.actions, "; ", printAction);
}

std::string print(const RuleText& rules) {
  std::string text;
  const auto addLines = [&](const auto& statements, auto printStatement) {
    text += joined(statements, "", [&](const auto& statement) { return printStatement(statement) + "\n"; });
  };
  const auto ending = [](EndingKind kind) {
    return std::string(kEndings[std::to_underlying(kind)]) + " if ";
  };
  if (!rules.title.empty()) text += "title " + printTranslations(rules.title) + "\n";
  if (!rules.about.empty()) text += "about " + printTranslations(rules.about) + "\n";
  if (!rules.players[0].empty()) text += printPlayers(rules.players) + "\n";
  addLines(rules.starts, printAction);
  addLines(rules.shows, printShow);
  addLines(rules.captions, [](const Saying& saying) { return "say " + printSaying(saying); });
  addLines(rules.helpers, [](const Helper& helper) {
    return "def " + helper.name.spelling + "(" + printAll(helper.parameters) + ") = " + print(helper.body);
  });
  addLines(rules.moves, [](const MoveRule& move) {
    std::string lines = print(move);
    if (!move.tell.empty()) lines += "\ntell " + move.label.spelling + " " + printSaying(move.tell);
    if (!move.button.empty()) lines += "\nbutton " + move.label.spelling + " " + printSaying(move.button);
    return lines;
  });
  addLines(rules.requirements, [](const Expression& condition) { return "require " + print(condition); });
  addLines(rules.endings, [&](const Ending& each) {
    const std::string reason = each.reason.empty() ? "" : "\n  because " + printSaying(each.reason);
    return ending(each.kind) + print(each.condition) + reason;
  });
  if (rules.endless != EndingKind::Draw) text += ending(rules.endless) + "endless\n";
  if (rules.objective) {
    text += rules.objective->isFirsts ? "first " : "second ";
    text += (rules.objective->maximises ? "maximises " : "minimises ") + print(rules.objective->value) + "\n";
  }
  const Exchange& exchange = rules.exchange;
  addLines(exchange.input, [](const std::vector<Expression>& line) { return "input " + printAll(line); });
  if (!exchange.outputWords.empty()) text += "output " + joined(exchange.outputWords, ", ", inQuotes) + "\n";
  if (exchange.output) text += "output " + print(*exchange.output) + "\n";
  addLines(rules.invariants, [](const Expression& condition) { return "invariant " + print(condition); });
  return text;
}

}  // namespace vidlicka::language
