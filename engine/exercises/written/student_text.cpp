// Reads a strategy as a student types it, with moves and conditions as they are written on paper.
#include <algorithm>
#include <ranges>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/written/sentences.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"
#include "language/type_checker.hpp"

namespace vidlicka::written {
namespace {

using Statement = std::vector<language::Token>;

constexpr std::string_view kWordsForIf = "ak,keď,ked,když,kdyz,pokud";
constexpr std::string_view kWordsForTake =
    "vezmem,vezmi,vezme,vziať,vziat,beriem,berie,zoberiem,vezmu,beru,vzít,vzit";

constexpr std::string_view kWordsForThings =
    "match,matches,zápalku,zápalky,zápaliek,zapalku,zapalky,zapaliek,sirku,sirky,sirek";

std::vector<Statement> statementsIn(std::u32string_view text) {
  std::vector<Statement> all;
  Statement statement;
  for (language::Token& token : language::scan(text)) {
    if (token.kind == language::TokenKind::Comment) continue;
    // A sign that only school has is of no kind either, but it has a width.
    if (token.kind != language::TokenKind::EndOfStatement || token.to > token.from) {
      statement.push_back(std::move(token));
    } else if (!statement.empty()) {
      all.push_back(std::exchange(statement, {}));
    }
  }
  return all;
}

// The places of the tokens that stand outside all brackets, after the statement's first word.
std::vector<size_t> outermostIn(std::span<const language::Token> statement) {
  std::vector<size_t> places;
  int depth = 0;
  for (size_t index = 1; index < statement.size(); ++index) {
    depth += statement[index].depthChange();
    if (depth <= 0) places.push_back(index);
  }
  return places;
}

// One after `open` or `play`, and two after `answer`.
std::vector<std::span<const language::Token>> movesIn(std::span<const language::Token> statement) {
  if (!lists("open,answer,play", statement.front().id)) return {};
  std::vector<std::span<const language::Token>> moves;
  size_t first = 1;
  const std::vector<size_t> outermost = outermostIn(statement);
  for (const size_t index : outermost) {
    const std::string& id = statement[index].id;
    if (!lists("with,if,for,let", id) && !lists(kWordsForIf, id)) continue;
    if (index > first) moves.push_back(statement.subspan(first, index - first));
    if (id != "with") return moves;
    first = index + 1;
  }
  const bool closesBrackets = std::ranges::contains(outermost, statement.size() - 1);
  if (first < statement.size() && closesBrackets) moves.push_back(statement.subspan(first));
  return moves;
}

// "take 2" and "vezmem 2" become "take(2)", and so does "2" in a game with one kind of move.
void bracketMove(std::u32string& text, std::span<const language::Token> move,
                 const std::vector<MoveForm>& forms) {
  if (move.size() > 2 && lists(kWordsForThings, move.back().id) &&
      move.rbegin()[1].kind != language::TokenKind::Sign) {
    const size_t length = move.back().to - move.back().from;
    text.replace(move.back().from, length, length, U' ');
    move = move.first(move.size() - 1);
  }
  const language::Token& first = move.front();
  const bool isVerb =
      lists(kWordsForTake, first.id) && !std::ranges::contains(forms, first.id, &MoveForm::label);
  const auto named = std::ranges::find(forms, isVerb ? "take" : first.id, &MoveForm::label);
  const bool isNamed = named != forms.end();
  // Any other word before a number or a bracket is an unknown move.
  const bool beginsCall =
      move.size() > 1 && (move[1].kind == language::TokenKind::Name ||
                          move[1].kind == language::TokenKind::Number || move[1].id == "(");
  const bool isBare = first.kind != language::TokenKind::Name || !beginsCall;
  if (!isNamed && (forms.size() != 1 || !isBare)) return;
  const MoveForm& form = isNamed ? *named : forms.front();
  const std::span<const language::Token> numbers = move.subspan(isNamed ? 1 : 0);
  if (numbers.empty() || form.parameters.empty()) return;
  const bool hasBrackets =
      isNamed && numbers.front().id == "(" && (numbers.front().touches || numbers.back().id == ")");
  if (hasBrackets && !isVerb) return;
  if (!hasBrackets) text.insert(numbers.back().to, U")");
  text.replace(first.from, numbers.front().from - first.from,
               decodeUtf8(form.label + (hasBrackets ? "" : "(")));
}

std::u32string withMovesInBrackets(std::u32string text, const std::vector<MoveForm>& forms) {
  // From the end, so that the earlier tokens keep their places.
  for (const Statement& statement : statementsIn(text) | std::views::reverse) {
    for (const std::span<const language::Token> move : movesIn(statement) | std::views::reverse) {
      bracketMove(text, move, forms);
    }
  }
  return text;
}

// What follows a `keep`, or the `if` of a move, by its place among the text's characters.
struct TypedCondition {
  size_t from = 0;
  size_t to = 0;
  // That word, and where the condition begins.
  language::Token word;
  Location at;
  // Where its statement begins.
  int line = 1;
};

void addConditions(std::vector<TypedCondition>& all, std::span<const language::Token> statement) {
  const language::Token& first = statement.front();
  const auto add = [&](size_t word, size_t end) {
    if (word + 1 == end) return;
    const language::Token& begin = statement[word + 1];
    all.push_back({static_cast<size_t>(begin.from), static_cast<size_t>(statement[end - 1].to),
                   statement[word], begin.at, first.at.line});
  };
  if (first.id == "keep") return add(0, statement.size());
  if (!lists("open,answer,play", first.id)) return;
  std::optional<size_t> open;
  for (const size_t index : outermostIn(statement)) {
    const std::string& id = statement[index].id;
    const bool isIf = id == "if" || (statement[index - 1].id == ")" && lists(kWordsForIf, id));
    if (!isIf && !lists("for,let,else", id)) continue;
    if (open && id != "else") add(*open, index);
    open = isIf ? std::optional(index) : std::nullopt;
  }
  if (open) add(*open, statement.size());
}

std::vector<TypedCondition> conditionsIn(std::u32string_view text) {
  // Each is read by itself on the page's thread. Any further ones have to be plain.
  constexpr size_t kMostConditions = 100;
  std::vector<TypedCondition> all;
  for (const Statement& statement : statementsIn(text)) {
    addConditions(all, statement);
  }
  all.resize(std::min(all.size(), kMostConditions));
  return all;
}

// Every line keeps its number. A condition with no replacement stays as it is.
std::string withConditions(std::u32string text, const std::vector<TypedCondition>& conditions,
                           const std::vector<std::string>& replacements) {
  for (size_t index = conditions.size(); index-- > 0;) {
    const TypedCondition& condition = conditions[index];
    const size_t length = condition.to - condition.from;
    if (!replacements[index].empty()) {
      std::u32string made = decodeUtf8(replacements[index]);
      for (auto breaks = std::ranges::count(text.substr(condition.from, length), U'\n'); breaks > 0;
           --breaks) {
        made.append(U"\n").append(condition.at.column, U' ');
      }
      text.replace(condition.from, length, made);
    }
    const size_t width = condition.word.to - condition.word.from;
    if (condition.word.id != "keep")
      text.replace(condition.word.from, width, std::u32string(U"if").append(width - 2, U' '));
  }
  return encodeUtf8(text);
}

// The scope and the clauses must outlive them.
proof::FormulaNames namesWithin(const GamePtr& game, const proof::NameScope& scope,
                                const std::vector<language::Clause>& clauses) {
  proof::FormulaNames names = proof::FormulaNames::of(game);
  for (const language::Declaration& declaration : scope.names.declarations) {
    names.names.push_back(declaration.name.id);
  }
  for (const language::Helper& helper : scope.text.helpers) {
    names.names.push_back(helper.name.id);
  }
  for (const language::Clause& clause : clauses) {
    for (const language::Name& name : clause.names) {
      names.names.push_back(name.id);
    }
  }
  names.mayBeNegative = names.mayBeNegative || !clauses.empty();
  names.accepts = [&scope, &clauses](language::Expression tree) -> Result<void> {
    std::vector<std::string> words = scope.text.words;
    language::numberWords(tree, words);
    language::TypeChecker types(scope.text, scope.names);
    types.bind(clauses);
    types.check(tree, language::Wanted::Condition);
    if (types.fault()) return types.fault().failure();
    return {};
  };
  return names;
}

}  // namespace

Result<proof::Readings> readAsStudent(const std::string& text, const GamePtr& game, const Dialect& dialect) {
  if (text.size() > language::kMostCharacters) return proof::Readings{text};
  const std::u32string typed = withMovesInBrackets(decodeUtf8(text), dialect.forms);
  const std::vector<TypedCondition> conditions = conditionsIn(typed);
  if (conditions.empty()) return proof::Readings{encodeUtf8(typed)};
  // The rest of the text gives the names that a condition may use.
  Result<Script> rest = Script::parse(
      withConditions(typed, conditions, std::vector<std::string>(conditions.size(), "0=0")), dialect.forms);
  if (!rest) return failure(rest.error());
  rest->numberWords(dialect.scope.text.words);
  const proof::NameScope scope = rest->within(dialect.scope);
  const std::vector<language::Clause> none;
  proof::Readings whole;
  std::vector<std::string> plain(conditions.size());
  for (size_t index = 0; index < conditions.size(); ++index) {
    const TypedCondition& condition = conditions[index];
    const auto line = std::ranges::find(rest->lines, condition.line, &ScriptLine::number);
    // In its place, so that a fault has its line and its column.
    const std::string placed = std::string(condition.at.line - 1, '\n') +
                               std::string(condition.at.column - 1, ' ') +
                               encodeUtf8(typed.substr(condition.from, condition.to - condition.from));
    const Result<proof::Readings> read = proof::readAsStudent(
        placed, namesWithin(game, scope, line != rest->lines.end() ? line->moves.clauses : none));
    if (!read) return failure(read.error());
    if (read->plain != placed) plain[index] = read->plain;
    if (!whole.choices.empty()) continue;
    for (const auto& [label, meant] : read->choices) {
      whole.choices.push_back({label, withConditions(typed, {condition}, {meant})});
    }
  }
  whole.plain = withConditions(typed, conditions, plain);
  return whole;
}

}  // namespace vidlicka::written
