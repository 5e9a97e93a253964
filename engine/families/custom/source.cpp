#include "families/custom/source.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "language/lexer.hpp"
#include "language/parser.hpp"
#include "link/link.hpp"

namespace vidlicka::custom {
namespace {

using language::Declaration;
using language::Expression;
using language::MoveAction;

// Whether it is a whole number or a list of such values. It is moved to `at`, where a fault in it is
// reported.
bool makeLiteral(Expression& value, Location at) {
  using enum language::ExpressionKind;
  value.at = at;
  if (value.kind == Negate && value.operands.front().kind == Number && !value.operands.front().isWord)
    value = {.kind = Number, .at = at, .number = -value.operands.front().number};
  if (value.kind != List && value.kind != Pair) return value.kind == Number && !value.isWord;
  return std::ranges::all_of(value.operands, [&](Expression& item) { return makeLiteral(item, at); });
}

Message unknownStartValue(std::string_view name, const language::Names& names) {
  std::vector<std::string_view> known;
  known.reserve(names.declarations.size());
  for (const Declaration& declaration : names.declarations) {
    known.emplace_back(declaration.name.spelling);
  }
  return Message(known.empty() ? "custom.nothingToSet" : "formula.unknownName")
      .with("name", excerpt(name))
      .with("nearest", excerpt(language::nearestName(name, known)));
}

Result<void> replaceStartValues(Source& source, std::string_view set) {
  std::set<std::string> replaced;
  for (const std::string_view entry : entriesOfSet(set)) {
    const size_t colon = std::min(entry.find_first_of(":="), entry.size());
    Result<Expression> given = language::parseExpression(entry.substr(std::min(colon + 1, entry.size())));
    if (!given || !makeLiteral(*given, {}))
      return failure(Message("custom.setForm").with("value", excerpt(entry)));
    const std::string id = language::foldCase(trim(entry.substr(0, colon)));
    const int index = source.names.indexOf(id);
    if (index < 0) return failure(unknownStartValue(id, source.names));
    const bool isList = source.names.declarations[index].type.isList();
    if (isList == (given->kind == language::ExpressionKind::Number))
      return failure(Message(isList ? "custom.setList" : "custom.setNumber").with("name", excerpt(id)));
    if (!replaced.insert(id).second) return failure(Message("custom.setTwice").with("name", excerpt(id)));
    const auto defines = [&](const MoveAction& start) { return start.targets.front().name.id == id; };
    Expression& value = std::ranges::find_if(source.text.starts, defines)->values.front();
    makeLiteral(*given, value.at);
    value = std::move(*given);
    // The list is given whole, so the text no longer sets up its items.
    std::erase_if(source.text.starts, [&](const MoveAction& start) {
      return !defines(start) && language::rootOf(start.targets.front()).name.id == id;
    });
  }
  return {};
}

Result<void> checkNames(Source& source) {
  return language::checkRules(source.text).transform([&](language::Names names) {
    source.names = std::move(names);
  });
}

Result<void> compile(Source& source) {
  std::vector<const Expression*> queries;
  for (const language::Caption& caption : source.text.captions | std::views::join) {
    for (const Expression& value : caption.values) {
      queries.push_back(&value);
    }
  }
  source.firstSymbolQuery = static_cast<int>(queries.size());
  for (const language::Show& show : source.text.shows) {
    for (const language::Show::Symbol& symbol : show.symbols) {
      queries.push_back(&symbol.value);
    }
  }
  source.firstInvariantQuery = static_cast<int>(queries.size());
  for (const Expression& invariant : source.text.invariants) {
    queries.push_back(&invariant);
  }
  std::deque<Expression> shown;
  for (const language::Show& show : source.text.shows) {
    source.firstShowQueries.push_back(static_cast<int>(queries.size()));
    for (Expression& value : valuesShownBy(show)) {
      queries.push_back(&shown.emplace_back(std::move(value)));
    }
    for (const language::Show::Option& option : show.options) {
      for (const Expression& value : option.values) {
        queries.push_back(&value);
      }
    }
  }
  for (const language::Ending& ending : source.text.endings) {
    source.firstReasonQueries.push_back(static_cast<int>(queries.size()));
    for (const language::Caption& caption : ending.reason) {
      for (const Expression& value : caption.values) {
        queries.push_back(&value);
      }
    }
  }
  if (source.text.objective) queries.push_back(&source.text.objective->value);
  return language::compile(source.text, source.names, queries).transform([&](language::Program program) {
    source.program = std::make_shared<const language::Program>(std::move(program));
  });
}

}  // namespace

std::vector<std::string_view> entriesOfSet(std::string_view set) {
  std::vector<std::string_view> entries;
  int depth = 0;
  size_t start = 0;
  for (size_t at = 0; at < set.size(); ++at) {
    depth += static_cast<int>(set[at] == '[' || set[at] == '(') -
             static_cast<int>(set[at] == ']' || set[at] == ')');
    if (set[at] != ',' || depth > 0) continue;
    entries.push_back(trim(set.substr(start, at - start)));
    start = at + 1;
  }
  if (!trim(set).empty()) entries.push_back(trim(set.substr(start)));
  return entries;
}

std::vector<Expression> valuesShownBy(const language::Show& show) {
  if (!show.text) return show.items;
  std::vector<Expression> values = show.text->values;
  if (show.clauses.empty()) return values;
  for (Expression& value : values) {
    value = {.kind = language::ExpressionKind::Comprehension,
             .at = value.at,
             .operands = {value},
             .clauses = show.clauses};
  }
  return values;
}

Result<Source> Source::read(std::string_view text, std::string_view set) {
  Result<language::RuleText> parsed = language::parseRules(text);
  if (!parsed) return faultIn(kText, std::move(parsed.error()));
  Source source{std::move(*parsed)};
  if (const Result<void> checked = checkNames(source); !checked) return faultIn(kText, checked.error());
  if (source.text.moves.empty()) return faultIn(kText, "custom.noMove");
  if (!trim(set).empty()) {
    // A number may have taken the place of a condition.
    const Result<void> replaced =
        replaceStartValues(source, set).and_then([&] { return checkNames(source); });
    if (!replaced) return faultIn(kSet, replaced.error());
  }
  if (const Result<void> compiled = compile(source); !compiled) return faultIn(kText, compiled.error());
  return source;
}

}  // namespace vidlicka::custom
