#include "language/printer.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace vidlicka::formula {
namespace {

// From the loosest to the tightest.
enum class Level : std::uint8_t {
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
constexpr std::array<Level, 7> kOperatorLevels{Level::Sum,     Level::Sum,   Level::Product, Level::Product,
                                               Level::Product, Level::Power, Level::Xor};
constexpr std::array<const char*, 6> kRelations{" = ", " != ", " < ", " <= ", " > ", " >= "};
constexpr std::array<const char*, 5> kEndings{"win", "lose", "first wins", "second wins", "draw"};

Level levelOf(const Expression& expression) {
  switch (expression.kind) {
    case Kind::Conditional: return Level::Conditional;
    case Kind::Or: return Level::Or;
    case Kind::And: return Level::And;
    case Kind::Not: return Level::Not;
    case Kind::Comparison:
    case Kind::Divides:
    case Kind::In: return Level::Comparison;
    case Kind::Range: return Level::Range;
    case Kind::Arithmetic: return kOperatorLevels[std::to_underlying(expression.op)];
    case Kind::Negate: return Level::Sign;
    case Kind::Number: return expression.number < 0 ? Level::Sign : Level::Atom;
    default: return Level::Atom;
  }
}

std::string printAt(Level least, const Expression& expression) {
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
    const std::string value = printAt(Level::Or, clause.value);
    if (clause.kind == ClauseKind::If) return " if " + value;
    if (clause.kind == ClauseKind::For) return " for " + printAll(clause.names) + " in " + value;
    return " let " + printAll(clause.names) + " = " + value;
  });
}

std::string printInfix(const Expression& expression, const char* sign) {
  const Level level = levelOf(expression);
  const auto tighter = static_cast<Level>(std::to_underlying(level) + 1);
  const bool groupsLeft = level != Level::Comparison && level != Level::Range;
  return printAt(groupsLeft ? level : tighter, expression.operands[0]) + sign +
         printAt(tighter, expression.operands[1]);
}

std::string printPower(const Expression& base, const Expression& exponent) {
  const bool betweenNames = rootOf(base).kind == Kind::Name && rootOf(exponent).kind == Kind::Name;
  return printAt(Level::Atom, base) + (betweenNames ? "**" : "^") + printAt(Level::Sign, exponent);
}

std::string printChain(const Expression& chain) {
  std::string text = printAt(Level::Range, chain.operands.front());
  for (size_t index = 0; index < chain.relations.size(); ++index) {
    text += kRelations[std::to_underlying(chain.relations[index])];
    text += printAt(Level::Range, chain.operands[index + 1]);
  }
  return text;
}

// Without the closing bracket, so that g[r][c] can become g[r, c].
std::string printOpenIndex(const Expression& index) {
  const Expression& list = index.operands[0];
  const std::string before =
      list.kind == Kind::Index ? printOpenIndex(list) + ", " : printAt(Level::Atom, list) + "[";
  return before + print(index.operands[1]);
}

std::string printInside(const Expression& comprehension) {
  return printAt(Level::Or, comprehension.operands.front()) + printAll(comprehension.clauses);
}

std::string printAction(const Action& action) {
  constexpr std::array<const char*, 3> kSigns{" = ", " += ", " -= "};
  const std::string targets = printAll(action.targets);
  const std::string clauses = printAll(action.clauses);
  if (action.kind == ActionKind::Remove) return "remove " + targets + clauses;
  if (action.kind == ActionKind::Replace)
    return "replace " + targets + " by " + printAll(action.values) + clauses;
  const std::string values = joined(action.values, ", ", [](const Expression& value) {
    return value.kind == Kind::Comparison ? printAt(Level::Range, value) : print(value);
  });
  return targets + kSigns[std::to_underlying(action.kind)] + values + clauses;
}

std::string inQuotes(const std::string& text) {
  return text.contains('"') ? "'" + text + "'" : "\"" + text + "\"";
}

std::string printShow(const Show& show) {
  const std::string symbols = joined(show.symbols, ", ", [](const Show::Symbol& symbol) {
    return print(symbol.value) + ": " + inQuotes(symbol.text);
  });
  const std::string kind(pictureNames()[std::to_underlying(show.kind)]);
  return "show " + printAll(show.names) + " as " + kind + (symbols.empty() ? "" : " with " + symbols);
}

std::string printCaption(const Caption& caption) {
  std::string text = caption.texts.front();
  for (size_t index = 0; index < caption.values.size(); ++index) {
    text += "{" + print(caption.values[index]) + "}" + caption.texts[index + 1];
  }
  return "say " + inQuotes(text);
}

}  // namespace

std::string print(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  switch (expression.kind) {
    case Kind::Number: return std::to_string(expression.number);
    case Kind::Name: return expression.name.spelling;
    case Kind::Player: return "player";
    case Kind::Stuck: return "stuck";
    case Kind::Negate: return "-" + printAt(Level::Sign, parts[0]);
    case Kind::Not:
      return parts[0].kind == Kind::In ? printInfix(parts[0], " not in ")
                                       : "not " + printAt(Level::Not, parts[0]);
    case Kind::Arithmetic:
      if (expression.op == Operator::Power) return printPower(parts[0], parts[1]);
      return printInfix(expression, kOperators[std::to_underlying(expression.op)]);
    case Kind::Comparison: return printChain(expression);
    case Kind::And: return printInfix(expression, " and ");
    case Kind::Or: return printInfix(expression, " or ");
    case Kind::Divides: return printInfix(expression, " | ");
    case Kind::In: return printInfix(expression, " in ");
    case Kind::Range: return printInfix(expression, "..");
    case Kind::Conditional:
      return printAt(Level::Or, parts[1]) + " if " + printAt(Level::Or, parts[0]) + " else " +
             print(parts[2]);
    case Kind::Index: return printOpenIndex(expression) + "]";
    case Kind::Slice:
      return printAt(Level::Atom, parts[0]) + "[" + printAt(Level::Xor, parts[1]) + ".." +
             printAt(Level::Xor, parts[2]) + "]";
    case Kind::List: return "[" + printAll(parts) + "]";
    case Kind::Pair: return "(" + printAll(parts) + ")";
    case Kind::Comprehension: return "[" + printInside(expression) + "]";
    case Kind::Call: {
      const bool comprehends = parts.size() == 1 && parts[0].kind == Kind::Comprehension;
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
  if (!rules.title.empty()) text += "title " + inQuotes(rules.title) + "\n";
  if (!rules.about.empty()) text += "about " + inQuotes(rules.about) + "\n";
  if (!rules.players.empty()) text += "players " + joined(rules.players, ", ", inQuotes) + "\n";
  addLines(rules.starts, printAction);
  addLines(rules.shows, printShow);
  addLines(rules.captions, printCaption);
  addLines(rules.helpers, [](const Helper& helper) {
    return "def " + helper.name.spelling + "(" + printAll(helper.parameters) + ") = " + print(helper.body);
  });
  addLines(rules.moves, [](const MoveRule& move) { return print(move); });
  addLines(rules.requirements, [](const Expression& condition) { return "require " + print(condition); });
  addLines(rules.endings, [&](const Ending& each) { return ending(each.kind) + print(each.condition); });
  if (rules.endless != EndingKind::Draw) text += ending(rules.endless) + "endless\n";
  addLines(rules.invariants, [](const Expression& condition) { return "invariant " + print(condition); });
  return text;
}

}  // namespace vidlicka::formula
