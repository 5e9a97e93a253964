#include "programs/format.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/heaps/family.hpp"
#include "families/heaps/rules.hpp"
#include "families/pieces/family.hpp"
#include "language/formula.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"

namespace vidlicka::programs {
namespace {

using language::Datum;
using language::Exchange;
using language::Expression;
using language::ExpressionKind;

Datum listOf(const Numbers& numbers) {
  Datum list{.isList = true};
  for (const Number number : numbers) {
    list.items.push_back({number});
  }
  return list;
}

Expression nameNode(const language::Name& name) {
  return {.kind = ExpressionKind::Name, .name = name};
}

// As an Evaluator takes a list, and says how deep it is.
int appendFlat(const Datum& value, Numbers& numbers) {
  numbers.push_back(value.isList ? std::ssize(value.items) : value.number);
  int depth = 0;
  for (const Datum& item : value.items) {
    depth = appendFlat(item, numbers);
  }
  return value.isList ? depth + 1 : 0;
}

// Writes values of one position. A format may come in a stranger's link, so they share one bound on the work,
// and the start values are not computed again for each.
class ValueWriter {
 public:
  explicit ValueWriter(const Game& position)
      : values_(namedValuesOf(position)), player_(position.toMove() == Player::First ? 1 : 2) {
    const custom::CustomRules* rules = custom::rulesOf(position);
    if (rules != nullptr)
      text_ = {.helpers = rules->source().text.helpers, .words = rules->source().text.words};
    Numbers lists;
    for (const auto& [name, value] : values_) {
      language::Type type{appendFlat(value, value.isList ? lists : numbers_)};
      if (rules != nullptr) type = rules->source().names.declarations[names_.declarations.size()].type;
      names_.add({{name, name}, type, true, value.isList});
    }
    numbers_.append_range(lists);
  }

  // Its items with spaces between.
  Result<std::string> write(const Expression& item) {
    const int index = item.kind == ExpressionKind::Name ? names_.indexOf(item.name.id) : -1;
    if (index >= 0) return spell(values_[index].value, names_.declarations[index].type);
    const Result<language::Formula> formula =
        language::Formula::within(item, text_, names_, Wanted::Anything);
    if (!formula) return failure(formula.error());
    const Result<Datum> value = formula->datum(numbers_, player_);
    if (!value) return failure(value.error());
    work_ += formula->workDone() + kWorkOfFormula;
    return spell(*value, checkFormula(formula->tree(), Wanted::Anything, names_, text_).value());
  }

 private:
  using Wanted = language::Wanted;
  static constexpr std::int64_t kMostWork = 1'000'000;
  static constexpr std::int64_t kWorkOfFormula = 30'000;
  static constexpr std::int64_t kWorkOfItem = 10;

  Result<std::string> spell(const Datum& value, language::Type type) {
    const Numbers leaves = value.leaves();
    work_ += std::ssize(leaves) * kWorkOfItem;
    if (work_ > kMostWork) return failure("program.longFormat");
    std::vector<std::string> items;
    for (const Number leaf : leaves) {
      const std::string item = type.holdsWords() ? Datum{leaf}.text(text_.words) : std::to_string(leaf);
      items.push_back(item.empty() ? "_" : item);
    }
    return join(items, " ");
  }

  std::vector<NamedValue> values_;
  int player_;
  language::RuleText text_;
  language::Names names_;
  Numbers numbers_;
  std::int64_t work_ = 0;
};

Expression withScore(const Expression& output, Number score) {
  const language::Clause naming{
      language::ClauseKind::Let, {{Exchange::kScore, Exchange::kScore}}, {.number = score}};
  return {.kind = ExpressionKind::Comprehension, .at = output.at, .operands = {output}, .clauses = {naming}};
}

Result<Exchange> readStatements(std::string_view typed) {
  std::vector<std::string> lines;
  for (const std::string& line : wordsOf(typed, ";\r\n")) {
    const std::vector<std::string> words = wordsOf(lowerCase(line), " \t\"[(");
    if (words.empty()) continue;
    if (!lists("input,output", words.front()) || words.size() == 1 || words[1].starts_with('='))
      return failure(Message("program.formatForm").with("value", excerpt(trim(line))));
    lines.emplace_back(trim(line));
  }
  return language::parseRules(join(lines, "\n")).transform([](const language::RuleText& text) {
    return text.exchange;
  });
}

std::vector<Expression> usualLine(const Game& game) {
  const custom::CustomRules* rules = custom::rulesOf(game);
  if (rules == nullptr) {
    const std::string list = namedValuesOf(game).back().name;
    return {nameNode({list, list})};
  }
  std::vector<Expression> line;
  for (const language::Declaration& declaration : rules->source().names.declarations) {
    if (declaration.changes) line.push_back(nameNode(declaration.name));
  }
  return line;
}

bool namesList(const Expression& item, const std::vector<NamedValue>& values) {
  const auto found = std::ranges::find(values, item.name.id, &NamedValue::name);
  return item.kind == ExpressionKind::Name && found != values.end() && found->value.isList;
}

// The list in `len(list)`, or null.
const Expression* measuredList(const Expression& item) {
  const bool measures =
      item.kind == ExpressionKind::Call && item.name.id == "len" && item.operands.size() == 1;
  return measures && item.operands.front().kind == ExpressionKind::Name ? &item.operands.front() : nullptr;
}

Message itemWords(const Expression& item, const Game& game, const std::vector<NamedValue>& values) {
  const Expression* measured = measuredList(item);
  const language::Name& name = measured != nullptr ? measured->name : item.name;
  if (measured == nullptr && item.kind != ExpressionKind::Name)
    return Message::literal(language::print(item));
  if (custom::rulesOf(game) == nullptr && name.id.size() > 1)
    return measured != nullptr ? Message("program.count." + name.id) : nameInWords(game, name.id);
  if (measured != nullptr) return Message("program.length").with("name", name.spelling);
  if (!namesList(item, values)) return Message::literal(name.spelling);
  const std::vector<Datum>& items = std::ranges::find(values, name.id, &NamedValue::name)->value.items;
  const size_t width = items.empty() ? 0 : items.front().items.size();
  const bool isTable =
      width > 0 && std::ranges::all_of(items, [&](const Datum& row) { return row.items.size() == width; });
  return Message(isTable ? "program.rows" : "program.list").with("name", name.spelling).with("n", width);
}

// The usual line of a ready family is one list, but its reader may count on the number of its items.
std::vector<Expression> itemByItem(const std::vector<Expression>& line,
                                   const std::vector<NamedValue>& values) {
  std::vector<Expression> items;
  for (const NamedValue& named : values) {
    if (!named.value.isList && !lists("rows,columns", named.name))
      items.push_back(nameNode({named.name, named.name}));
  }
  return items.empty() ? line : items;
}

// Empty unless the items are numbers with names that Python allows.
std::vector<std::string> pythonNames(const std::vector<Expression>& line,
                                     const std::vector<NamedValue>& values) {
  constexpr std::string_view kTaken =
      "assert,async,await,break,class,continue,def,del,elif,except,finally,from,global,import,input,int,is,"
      "lambda,list,map,nonlocal,pass,print,raise,return,try,while,yield";
  std::vector<std::string> names;
  for (const Expression& item : line) {
    const bool isNamed = item.kind == ExpressionKind::Name && (line.size() == 1 || !namesList(item, values));
    const std::string name = measuredList(item) != nullptr ? "count" : isNamed ? item.name.id : "";
    if (name.empty() || lists(kTaken, name) || std::ranges::contains(names, name)) return {};
    names.push_back(name);
  }
  return names;
}

// With one piece, or one heap that stays one.
bool hasShortMoves(const Game& game) {
  return custom::rulesOf(game) == nullptr && game.state().numbers.size() == 1 &&
         !game.link().has(heaps::kSplit);
}

// The end of a message's key.
std::string sortOfMove(const Game& game) {
  if (custom::rulesOf(game) != nullptr) return "text";
  if (pieces::positionOf(game) != nullptr) return hasShortMoves(game) ? "piece" : "pieces";
  if (game.link().has(heaps::kSplit)) return "split";
  return hasShortMoves(game) ? "heap" : "heaps";
}

bool startsWithDigit(const std::string& word) {
  return std::isdigit(static_cast<unsigned char>(word.front())) != 0;
}

std::string heapTurnOf(std::vector<std::string> words, const Game& position) {
  const heaps::Terms& terms = static_cast<const heaps::HeapRules&>(*position.variant().rules).terms();
  if (startsWithDigit(words.front())) words.insert(words.begin(), terms.take.empty() ? "split" : "take");
  if (words.size() == 2 && position.state().numbers.size() == 1) words.insert(words.begin() + 1, "1");
  std::string turn;
  for (const std::string& word : words) {
    turn += (startsWithDigit(word) ? "." : "_") + word;
  }
  return turn.substr(1);
}

std::string pieceTurnOf(const std::vector<std::string>& words, const pieces::PiecePosition& position) {
  if (words.size() == 2 && position.pieces.size() == 1)
    return position.board().nameOf(position.pieces.front()) + "-" + join(words, ".");
  constexpr std::string_view kJoints = "_.-.";
  std::string turn;
  for (size_t index = 0; index < words.size(); ++index) {
    turn += kJoints[index % kJoints.size()] + words[index];
  }
  return turn.substr(1);
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view text, std::string_view marks) {
  std::vector<std::string> words;
  for (size_t start = text.find_first_not_of(marks); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(marks, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(marks, end);
  }
  return words;
}

// In a ready family the numbers come first, as `Formula::over` wants them, and then the one list.
std::vector<NamedValue> namedValuesOf(const Game& game) {
  constexpr size_t kLetters = 26;
  std::vector<NamedValue> all;
  const Numbers& numbers = game.state().numbers;
  if (const custom::CustomRules* rules = custom::rulesOf(game)) {
    for (Datum& value : rules->values(game.state())) {
      all.push_back({rules->source().names.declarations[all.size()].name.id, std::move(value)});
    }
  } else if (&game.family() == &heaps::kFamily) {
    for (size_t heap = 0; heap < numbers.size() && numbers.size() <= kLetters; ++heap) {
      all.push_back(
          {std::string(1, numbers.size() == 1 ? 'n' : static_cast<char>('a' + heap)), {numbers[heap]}});
    }
    all.push_back({"heaps", listOf(numbers)});
  } else if (const pieces::PiecePosition* position = pieces::positionOf(game)) {
    const Board& board = position->board();
    Datum squares{.isList = true};
    for (const Cell cell : position->pieces) {
      squares.items.push_back(listOf({board.rowOf(cell) + 1, board.columnOf(cell) + 1}));
    }
    if (numbers.size() == 1)
      all = {{"row", squares.items[0].items[0]}, {"column", squares.items[0].items[1]}};
    all.push_back({"rows", {board.rows()}});
    all.push_back({"columns", {board.columns()}});
    all.push_back({"pieces", std::move(squares)});
  }
  return all;
}

Message nameInWords(const Game& game, const std::string& name) {
  const bool isWord = custom::rulesOf(game) == nullptr && name.size() > 1;
  return isWord ? Message("program.item." + name) : Message::literal(name);
}

Result<ProgramFormat> ProgramFormat::read(const Link& exercise, const Game& game) {
  if (namedValuesOf(game).empty()) return failure("program.noNumbers");
  const Result<Asked> asked = exercise.choice<Asked>(kAsk);
  if (!asked) return failure(asked.error());
  Result<Exchange> given = readStatements(exercise.get(kFormat));
  if (!given) return faultIn(kFormat, given.error());
  if (game.traits().isScored() && !given->outputWords.empty())
    return faultIn(kFormat, "program.wordsForScore");

  ProgramFormat format;
  format.asked_ = *asked;
  Exchange& exchange = format.exchange_;
  if (const custom::CustomRules* rules = custom::rulesOf(game)) exchange = rules->source().text.exchange;
  if (!given->input.empty()) exchange.input = given->input;
  if (given->output || !given->outputWords.empty()) {
    exchange.output = given->output;
    exchange.outputWords = given->outputWords;
  }
  format.isUsual_ = exchange.input.empty();
  if (format.isUsual_) exchange.input = {usualLine(game)};
  if (exchange.outputWords.empty()) exchange.outputWords = {"1", "0"};

  Result<std::string> tried = format.inputOf(game);
  if (tried && exchange.output) {
    // Only its names and types are tried, since no score is known yet.
    Expression skipped = withScore(*exchange.output, 0);
    const Expression never{
        .kind = ExpressionKind::Comparison, .operands = {{}, {}}, .relations = {language::Relation::Less}};
    skipped.clauses.push_back({language::ClauseKind::If, {}, never});
    tried = ValueWriter(game).write(skipped);
  }
  if (!tried) return faultIn(exercise.has(kFormat) ? kFormat : custom::kText, tried.error());
  return format;
}

Result<std::string> ProgramFormat::inputOf(const Game& position) const {
  ValueWriter writer(position);
  std::string text;
  for (const std::vector<Expression>& line : exchange_.input) {
    std::vector<std::string> items;
    for (const Expression& item : line) {
      const Result<std::string> written = writer.write(item);
      if (!written) return written;
      if (!written->empty()) items.push_back(*written);
    }
    text += join(items, " ") + "\n";
  }
  return text;
}

Result<std::string> ProgramFormat::answerOf(const Game& position, const Solution& solution) const {
  if (asked_ == Asked::Move)
    return join(wordsOf(solution.best, custom::rulesOf(position) != nullptr ? "." : ".-_"), " ");
  const Value value = solution.verdict.value;
  Number score = static_cast<Number>(value == Value::Win) - static_cast<Number>(value == Value::Loss);
  // The input does not tell what was gained on the way here.
  if (solution.verdict.score)
    score = *solution.verdict.score - position.gainsOf(Player::First) + position.gainsOf(Player::Second);
  if (exchange_.output) return ValueWriter(position).write(withScore(*exchange_.output, score));
  if (solution.verdict.score) return std::to_string(score);
  const std::vector<std::string>& words = exchange_.outputWords;
  if (value == Value::Draw) return words.back();
  return words[value == Value::Win ? 0 : 1];
}

std::string ProgramFormat::shortened(const Game& position, const std::string& answer) const {
  const std::vector<std::string> words = wordsOf(answer);
  if (asked_ == Asked::Value || !hasShortMoves(position) || words.size() < 3) return answer;
  return join({words.begin() + 2, words.end()}, " ");
}

std::vector<Message> ProgramFormat::inputWords(const Game& game) const {
  const bool isFamilysOwn = isUsual_ && custom::rulesOf(game) == nullptr;
  const std::vector<NamedValue> values = namedValuesOf(game);
  std::vector<Message> lines;
  for (const std::vector<Expression>& line : exchange_.input) {
    std::vector<Message> items;
    items.reserve(line.size());
    for (const Expression& item : line) {
      items.push_back(itemWords(item, game, values));
    }
    if (isFamilysOwn) {
      const auto count = std::ssize(game.state().numbers);
      const std::string key = (count == 1 ? "program.one." : "program.several.") + line.front().name.id;
      items = {Message(key).with("n", count)};
    }
    const char* key = exchange_.input.size() == 1 ? "program.onlyLine" : "program.line";
    lines.push_back(Message(key).with("n", std::ssize(lines) + 1).with("items", Message::list(items)));
  }
  return lines;
}

Message ProgramFormat::outputWords(const Game& game) const {
  const bool isScored = game.traits().isScored();
  if (asked_ == Asked::Move) {
    return Message::sentences(
        {Message("program.move." + sortOfMove(game)), isScored ? Message() : "program.anyMove"});
  }
  if (exchange_.output) {
    return Message(isScored ? "program.print.ofScore" : "program.print.ofValue")
        .with("value", language::print(*exchange_.output));
  }
  if (isScored) return "program.print.score";
  const std::vector<std::string>& words = exchange_.outputWords;
  return Message(words.size() == 2 ? "program.print.two" : "program.print.three")
      .with("win", words[0])
      .with("loss", words[1])
      .with("draw", words.back());
}

std::string ProgramFormat::starter(const Game& game) const {
  const std::vector<NamedValue> values = namedValuesOf(game);
  const custom::CustomRules* rules = custom::rulesOf(game);
  const bool mayHaveWords = rules != nullptr && !rules->source().text.words.empty();
  const bool splits = &game.family() == &heaps::kFamily && game.link().has(heaps::kSplit);
  const bool keepsCount = isUsual_ && rules == nullptr && !(splits && asked_ == Asked::Move);
  std::string code;
  int number = 0;
  for (const std::vector<Expression>& written : exchange_.input) {
    const std::vector<Expression> line = keepsCount ? itemByItem(written, values) : written;
    const std::vector<std::string> names = pythonNames(line, values);
    const std::string whole = "line" + std::to_string(++number);
    if (mayHaveWords) {
      code += whole + " = input().split()\n";
    } else if (names.empty() || namesList(line.front(), values)) {
      code += (names.empty() ? whole : names.front()) + " = list(map(int, input().split()))\n";
    } else {
      code +=
          join(names, ", ") + (names.size() == 1 ? " = int(input())\n" : " = map(int, input().split())\n");
    }
  }
  return code;
}

Result<std::string> readPrintedMove(const Game& position, std::string_view printed) {
  const custom::CustomRules* rules = custom::rulesOf(position);
  // In a rule text a minus is a sign, and an underscore may be part of a label.
  std::vector<std::string> words =
      wordsOf(lowerCase(printed), rules != nullptr ? " \t\r\n.," : " \t\r\n.,_-");
  if (words.empty()) return failure("program.printedNothing");
  std::string move;
  if (rules != nullptr) {
    const std::vector<language::MoveRule>& kinds = rules->source().text.moves;
    if (kinds.size() == 1 && (startsWithDigit(words.front()) || words.front().starts_with('-')))
      words.insert(words.begin(), kinds.front().label.id);
    move = join(words, ".");
  } else if (const pieces::PiecePosition* board = pieces::positionOf(position)) {
    move = pieceTurnOf(words, *board);
  } else {
    move = heapTurnOf(std::move(words), position);
  }
  return position.parse(move).transform([&](const Move& legal) { return position.nameOf(legal); });
}

}  // namespace vidlicka::programs
