#include "families/custom/depictions/subject.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "core/search.hpp"
#include "core/text.hpp"
#include "families/custom/structure.hpp"
#include "families/custom/words.hpp"

namespace vidlicka::custom {
namespace {

using language::Expression;
using language::Show;

Subject subjectWith(language::Type type, bool changesShape, const language::Datum& value) {
  Subject subject{.shape = Subject::Shape::Other, .changesShape = changesShape, .start = value.leaves()};
  const auto isFullRow = [&](const language::Datum& row) {
    return !row.items.empty() && row.items.size() == value.items.front().items.size();
  };
  if (type.depth < 2) {
    subject.shape = type.isList() ? Subject::Shape::List : Subject::Shape::Number;
  } else if (type.depth == 2 && type.item().isPair()) {
    subject.shape = Subject::Shape::Pairs;
  } else if (type.depth == 2 && !changesShape && !value.items.empty() &&
             std::ranges::all_of(value.items, isFullRow)) {
    subject.shape = Subject::Shape::Grid;
    subject.columns = static_cast<int>(value.items.front().items.size());
  }
  return subject;
}

Result<Subject> subjectOfFormula(const CustomRules& rules, const Expression& formula, int query) {
  const Source& source = rules.source();
  const Result<language::Type> type =
      language::checkFormula(formula, language::Wanted::Anything, source.names, source.text);
  if (!type) return failure(type.error());
  const Result<std::vector<language::Datum>> values = rules.answers(rules.start(), {query});
  if (!values) return failure(values.error());
  Subject subject = subjectWith(*type, false, values->front());
  subject.query = query;
  language::reaches(formula, source.text, [&](const Expression& part) {
    const int index = part.kind == language::ExpressionKind::Name ? source.names.indexOf(part.name.id) : -1;
    if (index >= 0) subject.reads.insert(index);
    subject.changes |= part.kind == language::ExpressionKind::Player ||
                       (index >= 0 && source.names.declarations[index].changes);
    return false;
  });
  subject.changesShape = subject.changes && type->isList() && subject.shape != Subject::Shape::Grid;
  if (type->holdsWords()) subject.words = source.names.words;
  return subject;
}

// As a message lists them.
std::string_view optionsOf(PictureKind kind) {
  switch (kind) {
    case PictureKind::Heaps: return "called, colour";
    case PictureKind::Stairs: return "colour";
    case PictureKind::Track: return "called, colour, sign, of, over, goal";
    case PictureKind::Cards:
    case PictureKind::Ring:
    case PictureKind::Row:
    case PictureKind::Edges:
    case PictureKind::Arrows:
    case PictureKind::Walls:
    case PictureKind::Dominoes: return "colour, of";
    case PictureKind::Board:
    case PictureKind::Tokens:
    case PictureKind::Marks: return "called, colour, sign, of";
    case PictureKind::Graph: return "colour, sign, of, at";
    case PictureKind::Nodes: return "called, colour, at";
    case PictureKind::Number: return "called, goal";
    case PictureKind::Bar:
    case PictureKind::Expression:
    case PictureKind::Points: break;
  }
  return "";
}

// Whether the option has what it wants: these texts, or else these numbers.
bool readOption(Style& style, std::string_view word, const std::vector<std::string>& texts,
                const Numbers& numbers) {
  constexpr Number kFurthest = 1000;
  if (word == "called") {
    for (const std::string& text : texts) {
      style.names.push_back({language::LocalText{"", text}});
    }
    return !texts.empty();
  }
  if (word == "sign") {
    style.signs = texts;
    return !texts.empty();
  }
  if (word == "colour") {
    for (const std::string& text : texts) {
      style.colours.push_back(paintNamed(text).value_or(Tone::Plain));
    }
    return !texts.empty() && std::ranges::all_of(style.colours, isPaint);
  }
  if (word == "goal") {
    if (texts.size() + numbers.size() != 1) return false;
    if (texts.empty()) style.goalNumber = numbers.front();
    style.goal = texts.empty() ? std::to_string(numbers.front()) : texts.front();
    return true;
  }
  if (numbers.empty()) return false;
  if (word == "over") {
    style.over = {std::ranges::min(numbers), std::ranges::max(numbers)};
    return true;
  }
  if (word == "at") {
    style.at = numbers;
    return numbers.size() % 2 == 0 && std::ranges::min(numbers) >= -kFurthest &&
           std::ranges::max(numbers) <= kFurthest;
  }
  for (const Number number : numbers) {
    style.owners.push_back(number == 1 ? Player::First : Player::Second);
  }
  return std::ranges::min(numbers) >= 1 && std::ranges::max(numbers) <= 2;
}

// The options' values are the queries from this one on.
Result<Style> styleOf(const CustomRules& rules, const Show& show, int query) {
  Style style;
  std::set<std::string> given;
  bool followsNames = false;
  for (const Show::Option& option : show.options) {
    const std::string word = option.word.id == "color" ? "colour" : option.word.id;
    const auto refuse = [&](Message why) {
      return failure(std::move(why).with("name", excerpt(word)).at(option.word.at));
    };
    if (followsNames && std::ranges::contains(languages(), word, &Language::code)) {
      if (!given.insert(word).second) return refuse("show.optionTwice");
      if (option.texts.size() != style.names.size()) return refuse("show.wantsSameNames");
      for (size_t index = 0; index < option.texts.size(); ++index) {
        style.names[index].push_back({word, option.texts[index]});
      }
      continue;
    }
    // A node's size depends on its name, and a picture has one layout for all readers.
    followsNames = word == "called" && show.kind != PictureKind::Nodes;
    const std::string_view known = optionsOf(show.kind);
    if (!lists(known, word))
      return refuse(Message(known.empty() ? "show.noOptions" : "show.unknownOption").with("known", known));
    if (!given.insert(word).second) return refuse("show.optionTwice");
    std::vector<int> queries(option.values.size());
    std::ranges::generate(queries, [&] { return query++; });
    const Result<std::vector<language::Datum>> values = rules.answers(rules.start(), queries);
    if (!values) return failure(values.error());
    const Numbers numbers = language::Datum{.isList = true, .items = *values}.leaves();
    if (!readOption(style, word, option.texts, numbers)) return refuse(Message("show.wants." + word));
  }
  return style;
}

template <typename T>
std::optional<T> nthOf(const std::vector<T>& list, Number nth) {
  if (nth < 1 || (list.size() != 1 && nth > std::ssize(list))) return std::nullopt;
  return list[list.size() == 1 ? 0 : nth - 1];
}

// How many numbers a `for` is written with.
size_t widthOf(const MoveParameter& parameter) {
  return parameter.domain == Domain::Cells    ? 2
         : parameter.domain == Domain::Values ? parameter.clause->names.size()
                                              : 1;
}

}  // namespace

std::optional<Message> Style::nameOf(Number nth) const {
  return nthOf(names, nth).transform([](const language::LocalTexts& texts) { return spoken(texts); });
}

std::optional<std::string> Style::spellingOf(Number nth) const {
  return nthOf(names, nth).transform([](const language::LocalTexts& texts) { return texts.front().text; });
}

std::optional<std::string> Style::signOf(Number nth) const {
  return nthOf(signs, nth);
}

std::optional<Player> Style::ownerOf(Number nth) const {
  return nthOf(owners, nth);
}

Tone Style::toneOf(Number nth) const {
  return nthOf(colours, nth).value_or(ownerOf(nth).transform(toneOfPlayer).value_or(Tone::Plain));
}

std::string Subject::textOf(Number value) const {
  return value >= 0 && value < std::ssize(words) ? words[value] : replaceAll(std::to_string(value), "-", "−");
}

std::optional<std::string> Subject::symbolOf(Number value, const Symbols& symbols) const {
  if (const auto symbol = symbols.find(value); symbol != symbols.end()) return symbol->second;
  if (!words.empty()) return textOf(value);
  // Where the other values are things, 0 is an empty place.
  if (value == 0 && (style->toneOf(1) != Tone::Plain || style->signOf(1))) return "";
  return style->signOf(value);
}

std::optional<Mark> Subject::markOf(Number value, const Symbols& symbols, Cell cell) const {
  Tone tone = style->toneOf(value);
  std::string text = symbolOf(value, symbols)
                         .value_or(value == 0            ? ""
                                   : tone == Tone::Plain ? textOf(value)
                                                         : "●");
  if (const std::optional<Tone> paint = words.empty() ? std::nullopt : paintNamed(text)) {
    tone = *paint;
    text = "●";
  }
  if (text.empty()) return std::nullopt;
  Mark mark = glyphMark(cell, text, tone);
  if (mark.figure == Figure::Piece) mark.tone = Tone::Plain;
  mark.words = Message::list({style->nameOf(value).value_or(Message::literal(text)), paintName(mark.tone)});
  return mark;
}

Subjects subjectsOf(const CustomRules& rules, const std::vector<int>& declarations) {
  const language::Names& names = rules.source().names;
  const std::vector<language::Datum> values = rules.values(rules.start());
  Subjects subjects;
  for (const int index : declarations) {
    const language::Declaration& declaration = names.declarations[index];
    Subject& subject =
        subjects.emplace_back(subjectWith(declaration.type, declaration.changesShape, values[index]));
    subject.name = declaration.name.spelling;
    subject.declaration = index;
    subject.changes = declaration.changes;
    if (declaration.type.holdsWords()) subject.words = names.words;
  }
  return subjects;
}

Result<Subjects> subjectsOfShow(const CustomRules& rules, int show) {
  const Source& source = rules.source();
  const Show& line = source.text.shows[show];
  const std::vector<Expression> formulas = valuesShownBy(line);
  int query = source.firstShowQueries[show];
  Result<Style> style = styleOf(rules, line, query + static_cast<int>(formulas.size()));
  if (!style) return failure(std::move(style.error()));
  const auto shared = std::make_shared<const Style>(std::move(*style));
  constexpr size_t kMostValues = 100;
  const std::int64_t stepLimit = rules.usage().steps + kMostPictureSteps;
  Subjects subjects;
  for (const Expression& formula : formulas) {
    if (subjects.size() == kMostValues || rules.usage().steps > stepLimit)
      return failure(Message("show.tooMuch").at(line.at));
    const bool isName = formula.kind == language::ExpressionKind::Name;
    Result<Subject> subject = isName ? subjectsOf(rules, {source.names.indexOf(formula.name.id)}).front()
                                     : subjectOfFormula(rules, formula, query);
    ++query;
    if (!subject) return failure(std::move(subject.error()));
    subject->kind = line.kind;
    subject->show = show;
    subject->order = static_cast<int>(subjects.size());
    subject->isAlone = formulas.size() == 1;
    subject->hasSymbols = !line.symbols.empty();
    subject->style = shared;
    subjects.push_back(std::move(*subject));
  }
  return subjects;
}

bool isReadBy(const Subjects& subjects, int declaration) {
  return std::ranges::any_of(subjects, [&](const Subject& subject) {
    return subject.declaration == declaration || subject.reads.contains(declaration);
  });
}

Result<Contents> contentsOf(const CustomRules& rules, const Subjects& subjects, const State& state) {
  std::vector<int> queries;
  for (const Subject& subject : subjects) {
    if (subject.changes && subject.query >= 0) queries.push_back(subject.query);
  }
  const Result<std::vector<language::Datum>> answers =
      queries.empty() ? std::vector<language::Datum>{} : rules.answers(state, queries);
  if (!answers) return failure(answers.error());
  auto answer = answers->begin();
  const std::vector<Variable> variables = rules.variables(state);
  Contents contents;
  contents.reserve(subjects.size());
  for (const Subject& subject : subjects) {
    if (!subject.changes) {
      contents.push_back(subject.start);
    } else if (subject.query >= 0) {
      contents.push_back((answer++)->leaves());
    } else {
      contents.push_back(std::ranges::find(variables, subject.name, &Variable::name)->numbers);
    }
    if (subject.shape == Subject::Shape::Grid && contents.back().size() != subject.start.size())
      return failure("show.doesNotFit");
  }
  return contents;
}

std::vector<MoveArgument> argumentsOf(const CustomRules& rules, const Subjects& subjects, const Move& move) {
  const std::vector<MoveParameter> parameters = parametersOf(rules.ruleOf(move), rules.source());
  size_t written = 1;
  for (const MoveParameter& parameter : parameters) {
    written += widthOf(parameter);
  }
  // One name may stand for a whole list, and then it is not plain which number is whose.
  if (written != move.numbers.size()) return {};

  std::vector<MoveArgument> arguments;
  const Number* numbers = move.numbers.data() + 1;
  for (const MoveParameter& parameter : parameters) {
    const auto subject = parameter.list < 0
                             ? subjects.end()
                             : std::ranges::find(subjects, parameter.list, &Subject::declaration);
    const bool overGrid = subject != subjects.end() && subject->shape == Subject::Shape::Grid;
    if (subject != subjects.end() && parameter.domain != Domain::Values &&
        overGrid == (parameter.domain == Domain::Cells)) {
      const Number item = overGrid ? (numbers[0] - 1) * subject->columns + numbers[1] - 1 : numbers[0] - 1;
      arguments.push_back({static_cast<int>(subject - subjects.begin()), static_cast<int>(item)});
    }
    numbers += widthOf(parameter);
  }
  return arguments;
}

std::array<Interval, 2> extentsOf(const CustomRules& rules, const Subjects& subjects) {
  // It runs on the page's thread. The clock is only for rules whose every move is slow.
  constexpr int kMostMoves = 8000;
  const Deadline deadline = Deadline::after(0.5);
  std::array<Interval, 2> extents{{{INT64_MAX, INT64_MIN}, {INT64_MAX, INT64_MIN}}};
  std::set<State> seen;
  std::deque<State> open;
  const auto add = [&](const State& state) {
    if (!seen.insert(state).second) return;
    open.push_back(state);
    const Numbers numbers = joined(contentsOf(rules, subjects, state).value_or(Contents{}));
    for (size_t place = 0; place < numbers.size(); ++place) {
      Interval& extent = extents[place % 2];
      extent = {std::min(extent.first, numbers[place]), std::max(extent.last, numbers[place])};
    }
  };
  add(rules.start());
  for (int moves = 0; !open.empty() && moves < kMostMoves && (moves == 0 || !deadline.passed());
       open.pop_front()) {
    const Result<Outcome> outcome = rules.outcome(open.front());
    if (!outcome || *outcome) continue;
    const Result<void> listed = rules.successors(open.front(), [&](const Move& /*move*/, const State& next) {
      add(next);
      return ++moves < kMostMoves && !deadline.passed();
    });
    if (!listed) break;
  }
  return extents;
}

Numbers joined(const Contents& contents) {
  Numbers row;
  for (const Numbers& numbers : contents) {
    row.append_range(numbers);
  }
  return row;
}

Contents startOf(const Subjects& subjects) {
  Contents contents;
  contents.reserve(subjects.size());
  for (const Subject& subject : subjects) {
    contents.push_back(subject.start);
  }
  return contents;
}

int offsetOf(const Contents& contents, int subject) {
  size_t offset = 0;
  for (int earlier = 0; earlier < subject; ++earlier) {
    offset += contents[earlier].size();
  }
  return static_cast<int>(offset);
}

std::optional<Tone> paintNamed(std::string_view name) {
  // In the order of Tone.
  constexpr std::array<std::string_view, 6> kNames{"white", "black", "red", "blue", "green", "yellow"};
  const auto found = std::ranges::find(kNames, lowerCase(name));
  if (found == kNames.end()) return std::nullopt;
  return static_cast<Tone>(std::to_underlying(Tone::White) + (found - kNames.begin()));
}

Tone toneOfPlayer(Player player) {
  return player == Player::First ? Tone::Nought : Tone::Cross;
}

std::string signOfPlayer(Player player) {
  return player == Player::First ? "▲" : "■";
}

bool standsForBlank(std::string_view text) {
  return text.empty() || text == "?" || text == "_" || text == "□";
}

}  // namespace vidlicka::custom
