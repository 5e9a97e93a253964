#include "exercises/written/sentences.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"
#include "language/type_checker.hpp"

namespace vidlicka::written {
namespace {

// In the order in which they are best written.
constexpr auto kSentenceWords = std::to_array<std::string_view>({"open", "answer", "play", "keep", "falls"});
constexpr std::string_view kWith = " with ";

// A line, cut where the student fills it in. One that no sentence fits has no word, and is a single blank.
struct Sentence {
  std::string word;
  std::vector<std::string> blanks;

  static Sentence of(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    // Spaces stay, since a blank is read again at each key.
    const std::string rest(line.substr(std::min(word.size() + 1, line.size())));
    const size_t with = (rest + " ").find(kWith);
    if (!std::ranges::contains(kSentenceWords, word) || (word == "answer" && with == std::string::npos))
      return {"", {std::string(line)}};
    if (word != "answer") return {std::string(word), {rest}};
    return {"answer", {rest.substr(0, with), rest.substr(std::min(with + kWith.size(), rest.size()))}};
  }

  [[nodiscard]] bool hasEmptyBlank() const {
    return !word.empty() &&
           std::ranges::any_of(blanks, [](const std::string& blank) { return trim(blank).empty(); });
  }

  [[nodiscard]] std::string text() const {
    return word.empty() ? blanks.front() : word + " " + join(blanks, kWith);
  }

  // What stands before a blank.
  [[nodiscard]] Message wordsBefore(size_t blank) const {
    if (word.empty()) return "written.say.line";
    return blank == 0 ? Message("written.say." + word) : "written.say.with";
  }
};

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  for (size_t from = 0; from < text.size();) {
    const size_t end = std::min(text.find('\n', from), text.size());
    lines.push_back(text.substr(from, end - from));
    from = end + 1;
  }
  return lines;
}

Widget sentenceRow(const std::vector<std::string>& lines, size_t index, const Widget::Handler& setText) {
  const Sentence sentence = Sentence::of(lines[index]);
  const std::string id = std::to_string(index + 1);
  Widgets row;
  for (size_t blank = 0; blank < sentence.blanks.size(); ++blank) {
    const auto fill = [changed = lines, index, filled = sentence, blank,
                       setText](const std::string& typed) mutable {
      filled.blanks[blank] = typed;
      changed[index] = filled.text();
      setText(join(changed, "\n"));
    };
    row.push_back(ui::field((blank == 0 ? "blank-" : "reply-") + id, sentence.wordsBefore(blank),
                            sentence.blanks[blank], fill)
                      .live());
  }
  const auto remove = [rest = lines, index, setText] {
    std::vector<std::string> kept = rest;
    kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
    setText(join(kept, "\n"));
  };
  row.push_back(ui::button("remove-" + id, "written.remove", remove).shownAs(Icon::Close));
  return ui::row("sentence-" + id, std::move(row));
}

// An answer starts as a copy of a move that has none yet. The other blanks only show how a move is written.
Sentence blankSentence(std::string_view word, const std::vector<std::string>& lines, const Dialect& dialect) {
  if (word == "keep") return {"keep", {""}};
  const auto isUnanswered = [&](const MoveForm& form) {
    return std::ranges::none_of(lines, [&](const std::string& line) {
      return line.starts_with("answer " + form.label + "(") || line.starts_with("answer " + form.label + " ");
    });
  };
  const auto unanswered = std::ranges::find_if(dialect.forms, isUnanswered);
  const MoveForm& form =
      word == "answer" && unanswered != dialect.forms.end() ? *unanswered : dialect.forms.front();
  const std::string named = callText(form.label, form.parameters);
  if (word == "answer") return {"answer", {named, named}};
  return {std::string(word), {callText(form.label, std::vector<std::string>(form.parameters.size(), "1"))}};
}

Widget addButtons(const std::vector<std::string>& lines, const Dialect& dialect,
                  const Widget::Handler& setText) {
  const auto rankOf = [](std::string_view word) {
    return std::ranges::find(kSentenceWords, word) - kSentenceWords.begin();
  };
  const bool isUnfinished = !promptForBlank(join(lines, "\n")).empty();
  Widgets buttons;
  for (const std::string_view word : std::span(kSentenceWords).first(4)) {
    if (dialect.forms.empty() && word != "keep") continue;
    const auto comesLater = [&](const std::string& line) {
      const std::string other = Sentence::of(line).word;
      return !other.empty() && rankOf(other) > rankOf(word);
    };
    std::vector<std::string> longer = lines;
    longer.insert(std::ranges::find_if(longer, comesLater), blankSentence(word, lines, dialect).text());
    const auto add = [text = join(longer, "\n"), setText] { setText(text); };
    buttons.push_back(ui::button("add-" + std::string(word), Message("written.add." + std::string(word)), add)
                          .enabledIf(!isUnfinished));
  }
  return ui::row("add-sentence", std::move(buttons)).as(Role::Chips);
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
  int depth = 0;
  for (size_t index = 1; index < statement.size(); ++index) {
    const std::string& id = statement[index].id;
    depth += (id == "(" || id == "[") - (id == ")" || id == "]");
    const bool isIf =
        id == "if" || (statement[index - 1].id == ")" && lists("ak,keď,ked,když,kdyz,pokud", id));
    if (depth > 0 || (!isIf && !lists("for,let,else", id))) continue;
    if (open && id != "else") add(*open, index);
    open = isIf ? std::optional(index) : std::nullopt;
  }
  if (open) add(*open, statement.size());
}

std::vector<TypedCondition> conditionsIn(std::u32string_view text) {
  // Each is read by itself on the page's thread. Any further ones have to be plain.
  constexpr size_t kMostConditions = 100;
  std::vector<TypedCondition> all;
  std::vector<language::Token> statement;
  for (language::Token& token : language::scan(text)) {
    if (token.kind == language::TokenKind::Comment) continue;
    // A sign that only school has is of no kind either, but it has a width.
    if (token.kind != language::TokenKind::EndOfStatement || token.to > token.from) {
      statement.push_back(std::move(token));
    } else if (!statement.empty()) {
      addConditions(all, std::exchange(statement, {}));
    }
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

Widgets sentenceControls(const std::string& text, const Dialect& dialect, std::optional<int> activeLine,
                         const Widget::Handler& setText) {
  const std::vector<std::string> lines = linesOf(text);
  Widgets rows;
  for (size_t index = 0; index < lines.size(); ++index) {
    rows.push_back(sentenceRow(lines, index, setText)
                       .as(activeLine == static_cast<int>(index) + 1 ? Role::Active : Role::Plain));
  }
  const bool keeps =
      std::ranges::any_of(lines, [](const std::string& line) { return Sentence::of(line).word == "keep"; });
  rows.push_back(ui::row("", {ui::text(keeps ? "written.say.otherwiseKeep" : "written.say.otherwise")}));
  return {ui::stack("sentences", std::move(rows)).as(Role::RuleList), addButtons(lines, dialect, setText)};
}

Message promptForBlank(const std::string& text) {
  for (const std::string& line : linesOf(text)) {
    const Sentence sentence = Sentence::of(line);
    if (sentence.hasEmptyBlank())
      return sentence.word == "keep" ? "written.prompt.keep" : "written.prompt.blank";
  }
  return {};
}

Widgets sentencesOnPaper(const std::string& text) {
  Widgets all;
  for (const std::string& line : linesOf(text)) {
    if (trim(line).empty()) continue;
    const Sentence sentence = Sentence::of(line);
    std::vector<Message> parts;
    for (size_t blank = 0; blank < sentence.blanks.size(); ++blank) {
      if (!sentence.word.empty()) parts.push_back(sentence.wordsBefore(blank));
      parts.push_back(Message::literal(sentence.blanks[blank]));
    }
    all.push_back(ui::text(Message::sentences(parts)));
  }
  return all;
}

Result<proof::Readings> readAsStudent(const std::string& text, const GamePtr& game, const Dialect& dialect) {
  if (text.size() > language::kMostCharacters) return proof::Readings{text};
  const std::u32string typed = decodeUtf8(text);
  const std::vector<TypedCondition> conditions = conditionsIn(typed);
  if (conditions.empty()) return proof::Readings{text};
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
