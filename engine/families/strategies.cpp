// `task=strategy`, and the words in which a written strategy speaks of each ready family.
#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/another.hpp"
#include "exercises/checker.hpp"
#include "exercises/written/written.hpp"
#include "families/exercises.hpp"
#include "families/heaps/family.hpp"
#include "families/heaps/rules.hpp"
#include "families/lines/exercises/rule_list.hpp"
#include "families/lines/family.hpp"
#include "families/pieces/family.hpp"
#include "families/place/family.hpp"
#include "families/trail/family.hpp"
#include "language/parser.hpp"
#include "link/keys.hpp"
#include "proof/written/script.hpp"

namespace vidlicka {
namespace {

using written::CallShape;
using written::Dialect;
using written::MoveCall;

proof::NameScope scopeOfText(const std::string& text, size_t inputs) {
  return proof::NameScope::of(language::parseRules(text).value(), inputs);
}

// The names of formulas, and then these lines.
Dialect withVariables(const Game& game, const std::string& more = "") {
  const Rules& rules = *game.variant().rules;
  const std::vector<Variable> variables = rules.variables(game.state());
  std::string text;
  for (const Variable& variable : variables) {
    text += variable.name + (variable.isList ? " = [0]\n" : " = 0\n");
  }
  const auto inputsOf = [&rules](const State& state) {
    Numbers inputs;
    for (const Variable& variable : rules.variables(state)) {
      if (variable.isList) inputs.push_back(std::ssize(variable.numbers));
      inputs.append_range(variable.numbers);
    }
    return inputs;
  };
  return {.scope = scopeOfText(text + more, variables.size()), .inputsOf = inputsOf};
}

std::vector<std::string> axisNames(const Board& board, const std::string& suffix = "") {
  std::vector<std::string> names;
  for (int axis = 0; axis + 2 < board.dimensions(); ++axis) {
    names.push_back(board.dimensions() == 3 ? "l" : "l" + std::to_string(axis + 1));
  }
  names.insert(names.end(), {"r" + suffix, "c" + suffix});
  return names;
}

void addCoordinates(Numbers& numbers, const Board& board, Cell cell) {
  for (const int coordinate : board.coordinatesOf(cell)) {
    numbers.push_back(coordinate + 1);
  }
}

MoveCall callOn(const Board& board, Cell cell) {
  MoveCall call{0};
  addCoordinates(call.numbers, board, cell);
  return call;
}

// `rows`, `columns` and `free`, after the numbers that `text` begins with. Off the board nothing is free.
Dialect withFreeSquares(const Board& board, const std::string& text,
                        const std::function<Numbers(const State&)>& numbersOf,
                        const std::function<std::vector<Cell>(const State&)>& freeIn) {
  const std::vector<std::string> axes = axisNames(board);
  std::string inside;
  std::string index = "0";
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    const std::string side = std::to_string(board.sides()[axis]);
    inside += "1 <= " + axes[axis] + " <= " + side + " and ";
    index = join({"(", index, ") * ", side, " + ", axes[axis], " - 1"}, "");
  }
  const std::string all = text + "_free = [0]\nrows = " + std::to_string(board.rows()) +
                          "\ncolumns = " + std::to_string(board.columns()) + "\ndef " +
                          written::callText("free", axes) + " = " + inside + "_free[" + index + " + 1] = 1\n";
  const auto inputsOf = [count = board.cellCount(), numbersOf, freeIn](const State& state) {
    Numbers inputs = numbersOf ? numbersOf(state) : Numbers();
    inputs.push_back(count);
    const size_t first = inputs.size();
    inputs.resize(first + count);
    for (const Cell cell : freeIn(state)) {
      inputs[first + cell] = 1;
    }
    return inputs;
  };
  return {.scope = scopeOfText(all, std::ranges::count(text, '\n') + 1), .inputsOf = inputsOf};
}

Dialect dialectOfHeaps(const Game& game) {
  using heaps::HeapMove;
  const heaps::Terms& terms = static_cast<const heaps::HeapRules&>(*game.variant().rules).terms();
  Dialect dialect = withVariables(game);
  dialect.parts = proof::PartKind::Heaps;
  const bool splits = terms.split != heaps::Splitting::None;
  const bool isOne = game.state().numbers.size() == 1 && !splits;
  if (!isOne && terms.perTurn == heaps::HeapsPerTurn::Any) return dialect;
  dialect.shape = CallShape::Taken;
  dialect.forms = {isOne ? written::MoveForm{"take", {"k"}} : written::MoveForm{"take", {"i", "k"}}};
  if (splits) dialect.forms.push_back({"split", {"i", "k"}});
  dialect.callOf = [isOne](const State& /*state*/, const Move& move) {
    const HeapMove part = heaps::turnOf(move).front();
    return MoveCall{part.kind == HeapMove::Kind::Take ? 0 : 1,
                    isOne ? Numbers{part.amount} : Numbers{part.heap + 1, part.amount}};
  };
  dialect.movesOf = [isOne, &terms](const State& state, const MoveCall& call) -> std::vector<Move> {
    const Number heap = isOne ? 1 : call.numbers.front();
    if (heap < 1 || heap > std::ssize(state.numbers)) return {};
    const Number size = state.numbers[heap - 1];
    HeapMove part{call.form == 0 ? HeapMove::Kind::Take : HeapMove::Kind::Split, call.numbers.back(),
                  static_cast<int>(heap - 1)};
    if (part.amount < 1 || part.amount > size) return {};
    // Either part names a split.
    if (call.form == 1) part.amount = std::min(part.amount, size - part.amount);
    return terms.allows(part, size) ? std::vector{heaps::moveOf({part})} : std::vector<Move>();
  };
  return dialect;
}

Dialect dialectOfPieces(const Game& game, const pieces::PiecePosition& position) {
  constexpr proof::PartKind kKind = proof::PartKind::Pieces;
  if (position.pieces.size() > 1) {
    return {.scope = proof::scopeOfParts(game, kKind),
            .inputsOf = [&game](const State& state) { return proof::listOfParts(game, kKind, state); },
            .parts = kKind};
  }
  const Board& board = position.board();
  std::vector<std::string> blocked;
  for (const Cell cell : position.movement().blocked) {
    blocked.push_back(std::to_string(cell + 1));
  }
  // A list of thousands would be too long for a text, and then there is no `free`.
  constexpr size_t kMostBlocked = 1000;
  const std::string free =
      "def free(r, c) = 1 <= r <= rows and 1 <= c <= columns and (r - 1) * columns + c not in [" +
      join(blocked, ", ") + "]\n";
  Dialect dialect = withVariables(game, blocked.size() <= kMostBlocked ? free : "");
  dialect.forms = {{"go", {"r", "c"}}};
  dialect.callOf = [board](const State& /*state*/, const Move& move) {
    return callOn(board, static_cast<Cell>(move.numbers.back()));
  };
  dialect.shape = CallShape::Target;
  dialect.parts = kKind;
  return dialect;
}

Dialect dialectOfPlacing(const place::PlaceRules& rules) {
  const Board& board = rules.board();
  Dialect dialect =
      withFreeSquares(board, "", {}, [](const State& state) { return place::freeIn(state).cells(); });
  const size_t squares = rules.setup().tile.squares.size();
  // One label cannot take both players' tiles if their sizes differ.
  if (rules.setup().other && rules.setup().other->squares.size() != squares) return dialect;
  dialect.forms = {{"put"}};
  for (size_t square = 1; square <= squares; ++square) {
    dialect.forms.front().parameters.append_range(
        axisNames(board, squares == 1 ? "" : std::to_string(square)));
  }
  dialect.callOf = [&rules](const State& /*state*/, const Move& move) {
    MoveCall call{0};
    for (const Cell cell : rules.cellsOf(place::Placement::of(move))) {
      addCoordinates(call.numbers, rules.board(), cell);
    }
    return call;
  };
  // A tile's squares may come in any order, as they do in a mirror.
  dialect.movesOf = [&rules](const State& state, const MoveCall& call) {
    std::vector<Cell> cells;
    for (size_t index = 0; index < call.numbers.size(); index += 2) {
      const Number row = call.numbers[index];
      const Number column = call.numbers[index + 1];
      if (row < 1 || row > rules.board().rows() || column < 1 || column > rules.board().columns())
        return std::vector<Move>();
      cells.push_back(rules.board().cellAt(static_cast<int>(row - 1), static_cast<int>(column - 1)));
    }
    std::ranges::sort(cells);
    return rules.movesOn(state, cells);
  };
  return dialect;
}

Dialect dialectOfTrail(const trail::TrailRules& rules) {
  const auto freeIn = [](const State& state) { return trail::TrailPosition::of(state).free.cells(); };
  if (const std::optional<grid::Terrain>& terrain = rules.setup().terrain) {
    const Board& board = terrain->board;
    const auto token = [&board](const State& state) {
      const std::optional<Cell> cell = trail::TrailPosition::of(state).token;
      return cell ? callOn(board, *cell).numbers : Numbers{0, 0};
    };
    Dialect dialect = withFreeSquares(board, "row = 0\ncolumn = 0\n", token, freeIn);
    dialect.forms = {{"go", {"r", "c"}}};
    dialect.callOf = [&board](const State& /*state*/, const Move& move) {
      return callOn(board, trail::placeOf(move));
    };
    return dialect;
  }
  const Numbers& cards = rules.setup().cards;
  const auto inputsOf = [&cards, freeIn](const State& state) {
    Numbers inputs{0};
    for (const Cell card : freeIn(state)) {
      inputs.push_back(cards[card]);
    }
    inputs.front() = std::ssize(inputs) - 1;
    return inputs;
  };
  return {.forms = {{"go", {"x"}}},
          .callOf = [&cards](const State& /*state*/,
                             const Move& move) { return MoveCall{0, {cards[trail::placeOf(move)]}}; },
          .scope = scopeOfText("cards = [0]\ndef free(x) = x in cards\n", 1),
          .inputsOf = inputsOf};
}

Dialect dialectOfLines(const lines::LineRules& rules) {
  const Board& board = rules.start().board();
  Dialect dialect = withFreeSquares(
      board, "", {}, [&rules](const State& state) { return rules.positionOf(state).freeCells(); });
  dialect.forms = {{"put", axisNames(board)}};
  dialect.callOf = [&board](const State& /*state*/, const Move& move) {
    return callOn(board, lines::LineRules::cellOf(move));
  };
  return dialect;
}

Dialect dialectOfReadyGame(const Game& game) {
  if (&game.family() == &heaps::kFamily) return dialectOfHeaps(game);
  if (const pieces::PiecePosition* position = pieces::positionOf(game))
    return dialectOfPieces(game, *position);
  if (const place::PlaceRules* rules = place::rulesOf(game)) return dialectOfPlacing(*rules);
  if (const trail::TrailRules* rules = trail::rulesOf(game)) return dialectOfTrail(*rules);
  if (lines::positionOf(game) != nullptr)
    return dialectOfLines(static_cast<const lines::LineRules&>(*game.variant().rules));
  return withVariables(game);
}

// A line game has lists of rules too, and a link without `strategy` means one of those.
Result<StrategyPtr> readAnyStrategy(const Setup& setup) {
  const Link& link = setup.link;
  if (link.has(written::kStrategy) && link.has(keys::kRules))
    return faultIn(keys::kRules, "written.besideRules");
  if (link.has(written::kStrategy) || (!link.has(keys::kRules) && lines::positionOf(setup.game()) == nullptr))
    return written::readStrategy(setup);
  for (const Key& key : {written::kWhen, written::kVary, kAll}) {
    if (link.has(key)) return faultIn(key, "written.needsStrategy");
  }
  return lines::exercises::readRuleList(setup);
}

Link givenPartOf(const Link& link) {
  const bool isWrittenOnLines = link.has(written::kStrategy) && link.get(keys::kGame) == lines::kFamily.games;
  return isWrittenOnLines ? Link().set(written::kStrategy, written::kEmptyStrategy)
                          : lines::exercises::recipeIn(link);
}

void amendJson(Json& json, const Setup& setup, const proof::Report& report) {
  const bool isList = lines::positionOf(setup.game()) != nullptr && !setup.link.has(written::kStrategy);
  // A list of rules is always about one game.
  if (isList) json.erase("scope");
  if (!isList) written::amendJson(json, setup, report);
}

constexpr std::array kStrategyKeys{
    keys::kFrom,    keys::kSide, keys::kGoal, keys::kRules, keys::kMode, written::kStrategy, written::kWhen,
    written::kVary, kAll,        kHowKey,     kWhyKey,      kEndsKey,    kWriteUpKey};
constexpr std::array<CheckOption, 7> kStrategyOptions{{
    {.name = "rules",
     .key = keys::kRules,
     .help = "For a line game: rules in order, such as win,block,centre, or a recipe's name",
     .selects = true},
    {.name = "strategy",
     .key = written::kStrategy,
     .help = "A written strategy: lines with open, answer, play, keep and falls",
     .selects = true,
     .ifEmpty = written::kEmptyStrategy},
    {.name = "side",
     .key = keys::kSide,
     .help = "Who plays so, or who wins: first or second; with --rules also o or x",
     .neededWith = "rules"},
    {.name = "goal",
     .key = keys::kGoal,
     .help = "win or not-lose; in a scored game, the result to secure",
     .neededWith = "rules"},
    {.name = "when",
     .key = written::kWhen,
     .help = "A formula that is true exactly for the sizes that the side wins; with --strategy, the sizes to "
             "check"},
    written::kVaryOption,
    {.name = "all", .key = kAll, .help = "For all sizes of the game"},
}};
constexpr Checker kStrategyChecker{kStrategyOptions, amendJson};

const TaskKind kAnyStrategy{.name = "strategy",
                            .keys = kStrategyKeys,
                            .obstacle = needsMoves,
                            .open = openStrategyTask,
                            .isAlsoForScores = true,
                            .givenWork = givenPartOf,
                            .variation = &kStrategyVariation,
                            .checker = &kStrategyChecker,
                            .readStrategy = readAnyStrategy};

}  // namespace

void addStrategyTask() {
  written::setDialectFinder(dialectOfReadyGame);
  addTaskKind(kAnyStrategy);
}

}  // namespace vidlicka
