#include "proof/written/script.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/custom/structure.hpp"
#include "language/lexer.hpp"
#include "language/parser.hpp"
#include "language/type_checker.hpp"

namespace vidlicka::written {
namespace {

using language::Clause;
using language::ClauseKind;
using language::Expression;
using language::ExpressionKind;
using language::TokenKind;

DialectFinder& readyFinder() {
  static DialectFinder finder = nullptr;
  return finder;
}

// What one `for` of an author's move adds to its call.
struct ForPart {
  size_t width = 0;
  // The list of the position that it goes over, if it does. The move then holds the item's place.
  int list = -1;
};

struct RuleCall {
  int form = MoveCall::kNoForm;
  std::vector<ForPart> parts;
};

// A move whose `for` gives words, or lists of any length, has no form.
RuleCall addForm(std::vector<MoveForm>& forms, const language::MoveRule& move, const custom::Source& source) {
  language::TypeChecker types(source.text, source.names);
  MoveForm form{move.label.id};
  RuleCall call{static_cast<int>(forms.size())};
  const std::vector<custom::MoveParameter> parameters = custom::parametersOf(move, source);
  // One at a time, since a later name may hide an earlier one. The checker points into them.
  std::deque<std::vector<Clause>> bound;
  for (const Clause& clause : move.clauses) {
    types.bind(bound.emplace_back(1, clause));
    if (clause.kind != ClauseKind::For) continue;
    const custom::MoveParameter& parameter = parameters[call.parts.size()];
    const size_t before = form.parameters.size();
    for (const language::Name& name : clause.names) {
      const language::Type type = types.typeOf({.kind = ExpressionKind::Name, .name = name});
      if (type.holdsWords()) return {};
      if (type.isList() && (!type.isPair() || type.depth > 1)) return {};
      form.parameters.push_back(type.isList() ? name.spelling + "1" : name.spelling);
      if (type.isList()) form.parameters.push_back(name.spelling + "2");
    }
    call.parts.push_back({form.parameters.size() - before,
                          parameter.domain == custom::Domain::PositionList ? parameter.list : -1});
  }
  forms.push_back(std::move(form));
  return call;
}

Dialect dialectOfText(const custom::CustomRules& rules) {
  const custom::Source& source = rules.source();
  Dialect dialect{
      .scope = {{.starts = source.text.starts, .helpers = source.text.helpers, .words = source.text.words},
                source.names},
      .inputsOf = [](const State& state) { return state.numbers; },
      .shape = CallShape::Clauses};
  std::vector<RuleCall> calls;
  calls.reserve(source.text.moves.size());
  for (const language::MoveRule& move : source.text.moves) {
    calls.push_back(addForm(dialect.forms, move, source));
  }
  // All the moves of one position are asked about in a row.
  const auto last = std::make_shared<std::pair<std::optional<Numbers>, std::vector<language::Datum>>>();
  dialect.callOf = [&rules, calls, last](const State& state, const Move& move) {
    const RuleCall& rule = calls[move.numbers.front()];
    MoveCall call{rule.form};
    auto next = move.numbers.begin() + 1;
    for (const ForPart& part : rule.parts) {
      if (part.list >= 0) {
        if (last->first != state.numbers) *last = {state.numbers, rules.values(state)};
        call.numbers.append_range(last->second[part.list].items[*next++ - 1].leaves());
      } else {
        call.numbers.insert(call.numbers.end(), next, next + static_cast<std::ptrdiff_t>(part.width));
        next += static_cast<std::ptrdiff_t>(part.width);
      }
    }
    return call;
  };
  return dialect;
}

constexpr auto kScriptWords =
    std::to_array<std::string_view>({"open", "answer", "play", "keep", "falls", "def"});

class ScriptParser : private language::ExpressionParser {
 public:
  ScriptParser(std::vector<language::Token> tokens, const std::vector<MoveForm>& forms)
      : ExpressionParser(std::move(tokens)), forms_(forms) {}

  Result<Script> read() && {
    while (!finished()) {
      if (!seesEnd()) statement();
      expectEnd();
    }
    if (fault()) return fault().failure();
    return std::move(script_);
  }

 private:
  void statement() {
    const language::Token& word = take();
    if (word.id == "open") return line({ScriptLine::Kind::Open, word.at.line}, {});
    if (word.id == "play") return line({ScriptLine::Kind::Play, word.at.line}, {});
    if (word.id == "answer") return answer(word.at);
    if (word.id == "falls") return script_.falls.push_back(expression());
    if (word.id == "def") return addHelper(script_.helpers);
    if (word.id != "keep") {
      return fail(word.at, Message("written.statement")
                               .with("word", excerpt(word.spelling))
                               .with("nearest", language::nearestName(word.spelling, kScriptWords)));
    }
    Expression kept = expression();
    script_.keep =
        script_.keep ? node(ExpressionKind::And, word.at, {*script_.keep, std::move(kept)}) : std::move(kept);
  }

  // A name takes that number of the move, and anything else has to equal it.
  void answer(Location at) {
    ScriptLine answering{ScriptLine::Kind::Answer, at.line};
    std::vector<Clause> clauses;
    std::vector<Expression> patterns = call(answering.theirForm);
    script_.answeredNumbers = std::max(script_.answeredNumbers, patterns.size());
    for (size_t index = 0; index < patterns.size(); ++index) {
      Expression& pattern = patterns[index];
      const Expression said{.kind = ExpressionKind::Name,
                            .at = pattern.at,
                            .name = {nameOfAnswered(index), nameOfAnswered(index), pattern.at}};
      if (pattern.kind == ExpressionKind::Name &&
          language::clauseGiving(clauses, pattern.name.id) == nullptr) {
        clauses.push_back({ClauseKind::For, {pattern.name}, node(ExpressionKind::List, pattern.at, {said})});
      } else if (pattern.kind != ExpressionKind::Name || pattern.name.id != "_") {
        Expression same = node(ExpressionKind::Comparison, pattern.at, {said, pattern});
        same.relations = {language::Relation::Equal};
        clauses.push_back({ClauseKind::If, {}, std::move(same)});
      }
    }
    if (!accept("with")) return fail(peek().at, "written.noWith");
    line(std::move(answering), std::move(clauses));
  }

  void line(ScriptLine made, std::vector<Clause> before) {
    const Location at = peek().at;
    std::vector<Expression> numbers{{.at = at}};
    numbers.append_range(call(made.form));
    before.append_range(clauses());
    made.moves = node(ExpressionKind::List, at, std::move(numbers));
    made.moves = before.empty() ? node(ExpressionKind::List, at, {made.moves})
                                : node(ExpressionKind::Comprehension, at, {made.moves}, std::move(before));
    script_.lines.push_back(std::move(made));
  }

  std::vector<Expression> call(int& form) {
    const language::Token& label = peek();
    const auto found = std::ranges::find(forms_, label.id, &MoveForm::label);
    if (found == forms_.end()) {
      fail(label.at, unknownMove(label));
      return {};
    }
    take();
    form = static_cast<int>(found - forms_.begin());
    std::vector<Expression> numbers;
    if (accept("(") && !accept(")")) {
      numbers = expressions();
      expect(")");
    }
    if (numbers.size() != found->parameters.size())
      fail(label.at, Message("written.arity").with("form", callText(found->label, found->parameters)));
    return numbers;
  }

  [[nodiscard]] Message unknownMove(const language::Token& label) const {
    constexpr size_t kMostNamed = 6;
    if (forms_.empty()) return "written.onlyKeep";
    std::vector<Message> known;
    for (const MoveForm& form : std::span(forms_).first(std::min(forms_.size(), kMostNamed))) {
      known.push_back(Message::literal(callText(form.label, form.parameters)));
    }
    const bool isWord = label.kind == TokenKind::Name;
    return Message(isWord ? "written.unknownMove" : "written.noMove")
        .with("word", excerpt(label.spelling))
        .with("forms", Message::alternatives(std::move(known)));
  }

  const std::vector<MoveForm>& forms_;
  Script script_;
};

}  // namespace

std::string callText(std::string_view label, const std::vector<std::string>& arguments) {
  return std::string(label) + (arguments.empty() ? "" : "(" + join(arguments, ", ") + ")");
}

std::string Dialect::textOf(const MoveCall& call) const {
  std::vector<std::string> numbers;
  numbers.reserve(call.numbers.size());
  for (const Number number : call.numbers) {
    numbers.push_back(std::to_string(number));
  }
  return callText(forms[call.form].label, numbers);
}

void setDialectFinder(DialectFinder finder) {
  readyFinder() = finder;
}

Dialect dialectOf(const Game& game) {
  const custom::CustomRules* own = custom::rulesOf(game);
  return own != nullptr ? dialectOfText(*own) : readyFinder()(game);
}

std::string nameOfAnswered(size_t index) {
  return "#" + std::to_string(index + 1);
}

Result<Script> Script::parse(std::string_view text, const std::vector<MoveForm>& forms) {
  Result<std::vector<language::Token>> tokens = language::tokenize(text, language::Lines::AreStatements);
  if (!tokens) return failure(std::move(tokens.error()));
  return ScriptParser(std::move(*tokens), forms).read();
}

void Script::numberWords(std::vector<std::string> words) {
  for (ScriptLine& line : lines) {
    language::numberWords(line.moves, words);
  }
  for (language::Helper& helper : helpers) {
    language::numberWords(helper.body, words);
  }
  for (Expression& falling : falls) {
    language::numberWords(falling, words);
  }
  if (keep) language::numberWords(*keep, words);
}

bool Script::opens() const {
  return std::ranges::contains(lines, ScriptLine::Kind::Open, &ScriptLine::kind);
}

bool Script::answers(int form) const {
  return form != MoveCall::kNoForm && std::ranges::contains(lines, form, &ScriptLine::theirForm);
}

proof::NameScope Script::within(const proof::NameScope& game) const {
  proof::NameScope scope{{.helpers = game.text.helpers, .words = game.text.words}};
  for (size_t index = 0; index < answeredNumbers; ++index) {
    const language::Name name{nameOfAnswered(index), nameOfAnswered(index)};
    scope.text.starts.push_back(
        {.targets = {{.kind = ExpressionKind::Name, .name = name}}, .values = {Expression()}});
    scope.names.add({name, language::kNumber, true});
  }
  scope.text.starts.append_range(game.text.starts);
  scope.text.helpers.append_range(helpers);
  for (const language::Declaration& declaration : game.names.declarations) {
    scope.names.add(declaration);
  }
  return scope;
}

}  // namespace vidlicka::written
