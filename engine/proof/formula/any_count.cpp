// Two theorems carry a fact about one part over to any number. Where a turn moves in one part, a position is
// lost exactly if the XOR of its parts' Grundy numbers is 0. Where it moves in any of them, exactly if all
// are lost.
#include "proof/formula/any_count.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "game/record.hpp"
#include "language/limits.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "link/keys.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::proof {
namespace {

using language::Expression;
using language::ExpressionKind;

constexpr Number kLargestHeapTried = 120;

const char* listNameOf(PartKind kind) {
  return kind == PartKind::Heaps ? "heaps" : "pieces";
}

// Heaps by their sizes from 0, or squares in the order of the board. Both are empty where they are not known.
struct PartTables {
  Numbers lost;
  Numbers grundy;
};

PartTables tablesOf(const Game& game, PartKind kind) {
  PartTables tables;
  const bool hasGrundy = game.traits().hasGrundyNumbers();
  if (kind == PartKind::Heaps) {
    const Solver& solver = *game.variant().solver;
    for (Number size = 0; size <= kLargestHeapTried; ++size) {
      const Value value = solver.verdictOf({{size}}, {}).value;
      const std::optional<Number> grundy = hasGrundy ? solver.grundy({{size}}, {}) : 0;
      if (value == Value::Unknown || !grundy) return {};
      tables.lost.push_back(value == Value::Loss ? 1 : 0);
      if (hasGrundy) tables.grundy.push_back(*grundy);
    }
    return tables;
  }
  const TabulationPtr table = game.tabulation();
  if (table->board().cellCount() > language::kMostStoredItems) return {};
  for (Cell cell = 0; cell < table->board().cellCount(); ++cell) {
    tables.lost.push_back(table->has(cell) && !table->isWinning(cell) ? 1 : 0);
    if (hasGrundy) tables.grundy.push_back(table->has(cell) ? table->grundy(cell) : 0);
  }
  return tables;
}

language::MoveAction tableNamed(const std::string& name, const Numbers& numbers, size_t columns) {
  Expression all{.kind = ExpressionKind::List};
  for (size_t index = 0; index < numbers.size(); ++index) {
    if (index % columns == 0) all.operands.push_back({.kind = ExpressionKind::List});
    all.operands.back().operands.push_back({.number = numbers[index]});
  }
  return {.targets = {{.kind = ExpressionKind::Name, .name = {name, name}}}, .values = {std::move(all)}};
}

GamePtr gameWith(const Game& game, const Numbers& parts) {
  const std::optional<Link> link = game.variant().editor->write({parts});
  if (!link) return nullptr;
  return Record::open(*link).transform([](const Record& record) { return record.now(); }).value_or(nullptr);
}

bool isCallOf(const Expression& expression, std::string_view name) {
  return expression.kind == ExpressionKind::Call && expression.name.id == name;
}

// What is compared with 0, in `… = 0`.
const Expression* zeroTestOf(const Expression& test) {
  if (test.kind != ExpressionKind::Comparison || test.relations != std::vector{language::Relation::Equal})
    return nullptr;
  for (const size_t side : {0, 1}) {
    const Expression& other = test.operands[1 - side];
    if (other.kind == ExpressionKind::Number && other.number == 0) return &test.operands[side];
  }
  return nullptr;
}

// The same expression for each part, as in `xor(h mod 4 for h in heaps)`.
struct OfEachPart {
  Expression item;
  // "h" or "r, c"
  std::string names;

  static std::optional<OfEachPart> in(const Expression& call, std::string_view function, PartKind kind) {
    const auto isList = [&](const Expression& part) {
      return part.kind == ExpressionKind::Name && part.name.id == listNameOf(kind);
    };
    if (!isCallOf(call, function) || call.operands.size() != 1) return std::nullopt;
    const Expression& list = call.operands.front();
    if (isList(list)) return OfEachPart{{.kind = ExpressionKind::Name, .name = {"h", "h"}}, "h"};
    if (list.kind != ExpressionKind::Comprehension || list.clauses.size() != 1) return std::nullopt;
    const language::Clause& clause = list.clauses.front();
    if (clause.kind != language::ClauseKind::For || !isList(clause.value) ||
        language::contains(list.operands.front(), isList))
      return std::nullopt;
    std::vector<std::string> names;
    names.reserve(clause.names.size());
    for (const language::Name& name : clause.names) {
      names.push_back(name.spelling);
    }
    return OfEachPart{list.operands.front(), join(names, ", ")};
  }

  [[nodiscard]] bool is(const std::string& function, const char* after = "") const {
    return language::print(item) == function + "(" + names + ")" + after;
  }

  // A condition on the game of one part.
  [[nodiscard]] std::string forOnePart(PartKind kind, const char* comparison) const {
    return "all((" + language::print(item) + ")" + comparison + " for " + names + " in [" +
           (kind == PartKind::Heaps ? "n" : "(row, column)") + "])";
  }
};

class PartsCheck {
 public:
  PartsCheck(GamePtr game, PartKind kind, language::Formula formula, const SearchLimits& limits)
      : game_(std::move(game)), kind_(kind), formula_(std::move(formula)), limits_(limits), budget_(limits) {}

  Result<Report> inThisGame() {
    if (byTheorems().value_or(Report()).holds())
      return Report{.finding = Finding::Holds, .verdict = "claim.true.game"};
    if (const Result<void> tried = tryPosition(*game_, game_->state()); !tried) return failure(tried.error());
    Survey survey(*game_->variant().rules, {game_->state()}, false);
    Budget exploring(limits_.share(0.5));
    // The rules refuse to list very many turns, and the survey then stays incomplete.
    const bool isWhole = !wrong_ && survey.explore(exploring) && survey.isComplete();
    for (Survey::Id index = 1; index < survey.size() && goesOn(); ++index) {
      if (const Result<void> tried = tryPosition(*game_, survey.stateAt(index)); !tried)
        return failure(tried.error());
    }
    if (wrong_) return *wrong_;
    if (isWhole && tried_ == survey.size())
      return Report{.finding = Finding::Holds, .verdict = "claim.true.game"};
    return open(Scope::Game, "claim.checked.game");
  }

  Result<Report> withAnyCount() {
    if (const Result<void> tried = tryManyPositions(); !tried) return failure(tried.error());
    if (wrong_) return *wrong_;
    return byTheorems().value_or(open(Scope::AnyCount, "parts.checked"));
  }

 private:
  [[nodiscard]] bool goesOn() { return !wrong_ && budget_.step(); }

  [[nodiscard]] Report open(Scope scope, const char* words) const {
    return {.scope = scope,
            .stop = budget_.reason(),
            .positions = tried_,
            .upTo = tried_,
            .verdict = Message(words).with("n", tried_)};
  }

  static Report proved(const char* theorem) {
    return {
        .finding = Finding::Holds, .scope = Scope::AnyCount, .verdict = "parts.true", .remarks = {theorem}};
  }

  // Only a proof or a refutation is wanted of it, and no long trial.
  [[nodiscard]] Report checkAtAllSizes(const GamePtr& game, const std::string& formula) const {
    constexpr Steps kStepsBesideProof = 5000;
    SearchLimits brief = limits_.within(1);
    brief.steps = std::min(brief.steps, kStepsBesideProof);
    return check(game, FormulaMeaning::Lost, formula, Scope::AllSizes, brief).value_or(Report());
  }

  [[nodiscard]] std::optional<Report> byTheorems() const {
    const Number part = smallParts().front();
    const GamePtr one = gameWith(*game_, {part});
    const GamePtr two = gameWith(*game_, {part, part});
    if (!one || !two || !two->traits().hasGrundyNumbers()) return std::nullopt;
    return two->traits().splits ? byGrundyNumbers(one) : byLostParts(one);
  }

  [[nodiscard]] std::optional<Report> byLostParts(const GamePtr& one) const {
    const Expression& claim = formula_.tree();
    std::optional<OfEachPart> each = OfEachPart::in(claim, "all", kind_);
    if (claim.kind == ExpressionKind::Not) {
      each = OfEachPart::in(claim.operands.front(), "any", kind_);
      if (each && each->item.kind == ExpressionKind::Not) {
        each->item = Expression(each->item.operands.front());
      } else if (each) {
        each->item = {.kind = ExpressionKind::Not, .operands = {each->item}};
      }
    }
    if (!each) return std::nullopt;
    if (each->is("lost") || each->is("grundy", " = 0")) return proved("parts.theorem.any");
    Report alone = checkAtAllSizes(one, each->forOnePart(kind_, ""));
    if (alone.fails()) return alone;
    return alone.holds() ? std::optional(proved("parts.theorem.any")) : std::nullopt;
  }

  // A part's Grundy number is the size of the one Nim heap beside which it is lost.
  [[nodiscard]] std::optional<Report> byGrundyNumbers(const GamePtr& one) const {
    const Expression* sum = zeroTestOf(formula_.tree());
    const std::optional<OfEachPart> each = sum != nullptr ? OfEachPart::in(*sum, "xor", kind_) : std::nullopt;
    if (!each) return std::nullopt;
    if (each->is("grundy")) return proved("parts.theorem.one");
    const std::optional<std::string> rules = one->variant().editor->writeAsRules(one->state());
    if (!rules || language::print(each->item).contains("_nim") || each->names.contains("_nim"))
      return std::nullopt;
    const std::string withNim = *rules + "_nim = 0\nmove _nim for _taken in 1.._nim: _nim -= _taken\n";
    const Result<Record> both = Record::open(Link().set(keys::kGame, "custom").set(custom::kText, withNim));
    if (!both || !checkAtAllSizes(both->now(), each->forOnePart(kind_, " = _nim")).holds())
      return std::nullopt;
    return proved("parts.theorem.one");
  }

  // Those nearest to the end of the game first.
  [[nodiscard]] Numbers smallParts() const {
    Numbers parts;
    for (Number size = 0; kind_ == PartKind::Heaps && size <= kLargestHeapTried; ++size) {
      parts.push_back(size);
    }
    const TabulationPtr table = kind_ == PartKind::Pieces ? game_->tabulation() : nullptr;
    for (int stage = 0; table && stage < table->stageCount() && std::ssize(parts) < kLargestHeapTried;
         ++stage) {
      for (const Cell cell : table->cellsOfStage(stage)) {
        parts.push_back(table->stateOf(cell).numbers.front());
      }
    }
    return parts;
  }

  // With a few parts it tries all that are small. Then come random ones, which are often doubled, since lost
  // positions are rare otherwise.
  Result<void> tryManyPositions() {
    constexpr int kMostParts = 48;
    constexpr int kMostInOrder = 500;
    constexpr int kRandomTries = 12;
    const Numbers parts = smallParts();
    Random random(1);
    for (int count = 1; count <= kMostParts && goesOn(); ++count) {
      const GamePtr game = gameWith(*game_, Numbers(count, parts.front()));
      if (!game) break;
      // Indices into `parts` that never rise.
      std::vector<size_t> indices(count);
      for (int trial = 0;
           trial < (count <= 4 ? kMostInOrder : 1) && indices.front() < parts.size() && goesOn(); ++trial) {
        State state{Numbers(count)};
        std::ranges::transform(indices, state.numbers.begin(), [&](size_t index) { return parts[index]; });
        if (const Result<void> tried = tryPosition(*game, state); !tried) return tried;
        size_t last = indices.size() - 1;
        for (; last > 0 && indices[last] == indices[last - 1]; --last) {
          indices[last] = 0;
        }
        ++indices[last];
      }
      for (int trial = 0; trial < kRandomTries && goesOn(); ++trial) {
        State state;
        for (int part = 0; part < count; ++part) {
          state.numbers.push_back(part % 2 == 1 && trial % 2 == 1 ? state.numbers.back()
                                                                  : random.pick(parts));
        }
        if (const Result<void> tried = tryPosition(*game, state); !tried) return tried;
      }
    }
    return {};
  }

  Result<void> tryPosition(const Game& game, const State& state) {
    constexpr Steps kStepsForOne = 2000;
    const Numbers list = listOfParts(*game_, kind_, state);
    const auto at = [&] {
      std::span<const Number> rest(list);
      return language::Datum::read(rest, kind_ == PartKind::Heaps ? 1 : 2);
    };
    const Result<Number> isClaimed = formula_.evaluate(list);
    if (!isClaimed) return faultAt({{listNameOf(kind_), at().leaves(), true}}, isClaimed.error());
    const Value value =
        game.variant().solver->verdictOf(state, {.deadline = limits_.deadline, .steps = kStepsForOne}).value;
    if (value == Value::Unknown) return {};
    ++tried_;
    if ((*isClaimed != 0) == (value == Value::Loss)) return {};
    const Message why = Message::sentences({*isClaimed != 0 ? "claim.says.lost" : "claim.says.notLost",
                                            *isClaimed != 0 ? "parts.why.won" : "parts.why.lost"});
    wrong_ = Report{
        .finding = Finding::Fails,
        .at = {{listNameOf(kind_), at().leaves(), true}},
        .isSmallest = false,
        .verdict = Message("claim.wrong.somewhere").with("at", Message::literal(excerpt(at().text()))),
        .exhibits = {{.link = game.variant().editor->write(state).value_or(Link()).text(), .words = why}}};
    return {};
  }

  GamePtr game_;
  PartKind kind_;
  language::Formula formula_;
  SearchLimits limits_;
  Budget budget_;
  std::int64_t tried_ = 0;
  std::optional<Report> wrong_;
};

}  // namespace

NameScope NameScope::of(language::RuleText text, size_t inputs) {
  language::Names names = language::checkRules(text).value();
  for (size_t index = 0; index < inputs; ++index) {
    language::Declaration& input = names.declarations[index];
    input.changes = true;
    input.changesShape = input.type.isList();
  }
  return {std::move(text), std::move(names)};
}

NameScope scopeOfParts(const Game& game, PartKind kind) {
  const bool ofHeaps = kind == PartKind::Heaps;
  const PartTables& tables = game.cachedForAll<PartTables>([&] { return tablesOf(game, kind); });
  const std::string head = ofHeaps ? "(h) = " : "(r, c) = ";
  const std::string place = ofHeaps ? "[1, h + 1]" : "[r, c]";
  std::string text = ofHeaps ? "heaps = [0]\n" : "pieces = [(1, 1)]\n";
  if (!tables.lost.empty()) text += "def lost" + head + "_lost" + place + " = 1\n";
  if (!tables.grundy.empty()) text += "def grundy" + head + "_grundy" + place + "\n";
  language::RuleText rules = language::parseRules(text).value();
  const size_t columns = ofHeaps ? tables.lost.size() : game.tabulation()->board().columns();
  if (!tables.lost.empty()) rules.starts.push_back(tableNamed("_lost", tables.lost, columns));
  if (!tables.grundy.empty()) rules.starts.push_back(tableNamed("_grundy", tables.grundy, columns));
  return NameScope::of(std::move(rules), 1);
}

Numbers listOfParts(const Game& game, PartKind kind, const State& state) {
  Numbers list{std::ssize(state.numbers)};
  if (kind == PartKind::Heaps) {
    list.append_range(state.numbers);
    return list;
  }
  const TabulationPtr table = game.tabulation();
  for (const Number cell : state.numbers) {
    const Board& board = table->board();
    list.insert(list.end(),
                {2, board.rowOf(static_cast<Cell>(cell)) + 1, board.columnOf(static_cast<Cell>(cell)) + 1});
  }
  return list;
}

Result<language::Formula> readAboutParts(const Game& game, PartKind kind, std::string_view formula) {
  const NameScope scope = scopeOfParts(game, kind);
  return language::parseExpression(formula).and_then([&](Expression tree) {
    return language::Formula::within(std::move(tree), scope.text, scope.names, language::Wanted::Condition);
  });
}

Result<Report> checkParts(const GamePtr& game, PartKind kind, std::string_view formula, Scope scope,
                          const SearchLimits& limits) {
  return checkBothReadings(formula, limits, [&](std::string_view text, const SearchLimits& part) {
    return readAboutParts(*game, kind, text).and_then([&](language::Formula read) {
      PartsCheck run(game, kind, std::move(read), part);
      return scope == Scope::AnyCount ? run.withAnyCount() : run.inThisGame();
    });
  });
}

}  // namespace vidlicka::proof
