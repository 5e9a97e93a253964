#include "families/pieces/family.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "families/pieces/look.hpp"
#include "families/pieces/solver/solver.hpp"
#include "game/terrain.hpp"
#include "link/keys.hpp"

namespace vidlicka::pieces {
namespace {

// One piece by itself, on each square of its board.
class BoardTabulation final : public Tabulation {
 public:
  explicit BoardTabulation(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  const Board& board() const override { return movement().board; }
  std::string key() const override { return "piece " + std::to_string(table_->serial()); }
  bool has(Cell cell) const override { return !movement().isBlocked(cell); }
  State stateOf(Cell cell) const override { return {{cell}}; }
  std::string labelOf(Cell cell) const override {
    return isStrip() ? std::to_string(cell) : board().labelOf(cell);
  }
  std::vector<Cell> targets(Cell cell) const override { return movement().targets(cell); }
  Verdict verdict(Cell cell) const override { return table_->verdict(cell); }
  bool isWinning(Cell cell) const override { return table_->isWinning(cell); }
  bool hasGrundyNumbers() const override { return !movement().misere; }
  Number grundy(Cell cell) const override { return table_->grundy(cell); }
  int stageOf(Cell cell) const override { return movement().diagonalOf(cell); }
  int stageCount() const override { return movement().diagonalCount(); }
  int firstStageNumber() const override { return 2; }

  Scene scene() const override {
    if (!isStrip()) return {board(), Surface::Chequered, movement().blocked};
    Scene scene{board(), Surface::Grid, movement().blocked, StripLayout{0, board().columns()}};
    // The squares keep the names that moves give them.
    scene.naming = [board = board()](Cell cell) { return board.nameOf(cell); };
    return scene;
  }

  std::optional<Cell> cellOf(const State& state) const override {
    if (state.numbers.size() != 1) return std::nullopt;
    return static_cast<Cell>(state.numbers.front());
  }

  bool hasFewMoves() const override {
    constexpr int kMostDiagonals = 100;
    return !movement().kind->slides || stageCount() <= kMostDiagonals;
  }

  std::vector<Cell> cellsOfStage(int stage) const override {
    std::vector<Cell> cells;
    const int lastRow = std::min(stage, board().rows() - 1);
    for (int row = std::max(0, stage + 1 - board().columns()); row <= lastRow; ++row) {
      const Cell cell = board().cellAt(row, stage - row);
      if (has(cell)) cells.push_back(cell);
    }
    return cells;
  }

  Message stageWords(int stage) const override {
    return isStrip() ? Message("note.fill.one").with("cell", stage)
                     : Message("note.fill").with("sum", stage + 2);
  }

 private:
  [[nodiscard]] const Movement& movement() const { return table_->movement(); }
  // One row wraps to fit a screen, and its squares are numbered by how far they are from its end.
  [[nodiscard]] bool isStrip() const { return board().rows() == 1; }

  std::shared_ptr<const Table> table_;
};

Result<std::vector<grid::Step>> readSteps(const Link& link, const PieceKind& kind) {
  const std::string text = link.get(kSteps);
  if (!kind.steps.empty()) {
    if (!link.has(kSteps)) return kind.steps;
    return faultIn(kSteps,
                   Message("error.otherGamesKey").with("value", excerpt(text)).with("game", kind.name));
  }
  Result<std::vector<grid::Step>> steps = grid::parseSteps(text, kMaxSide);
  if (!steps) return faultIn(kSteps, steps.error());
  if (steps->empty()) return faultIn(kSteps, "error.stepsMissing");
  for (const grid::Step step : *steps) {
    if (step.rows + step.columns >= 0)
      return faultIn(kSteps, Message("error.stepGoesBack").with("value", grid::writeSteps({step})));
  }
  return steps;
}

Result<Movement> readMovement(const Link& link) {
  const PieceKind& kind = kindNamed(link.get(keys::kGame));
  const Result<grid::Terrain> terrain = grid::Terrain::read(link, kMaxSide);
  if (!terrain) return failure(terrain.error());
  const Result<std::vector<grid::Step>> steps = readSteps(link, kind);
  if (!steps) return failure(steps.error());
  const Result<bool> misere = link.flag(keys::kMisere);
  if (!misere) return failure(misere.error());
  return Movement{&kind, terrain->board, *steps, terrain->blocked, *misere};
}

Result<std::vector<Cell>> readPieces(const Link& link, const Movement& movement) {
  Result<std::vector<Cell>> pieces = link.cells(kAt, movement.board);
  if (!pieces) return pieces;
  if (pieces->empty()) {
    if (link.has(kAt)) return faultIn(kAt, "error.noPieces");
    pieces->push_back(movement.board.cellCount() - 1);
  }
  if (pieces->size() > kMaxPieces) {
    return faultIn(kAt, Message("error.pieceLimit").with("n", pieces->size()).with("limit", kMaxPieces));
  }
  if (movement.misere && pieces->size() > 1) return faultIn(keys::kMisere, "error.misereNeedsOne");
  for (const Cell cell : *pieces) {
    if (!movement.isBlocked(cell)) continue;
    return faultIn(link.has(kAt) ? kAt : keys::kBlocked,
                   Message("error.pieceOnBlocked").with("value", movement.board.nameOf(cell)));
  }
  return pieces;
}

constexpr std::array kKeys{keys::kBoard, kSteps, kAt, keys::kBlocked, kMove, keys::kMisere};

Result<Variant> open(const Link& link) {
  const Result<PiecePosition> position = readPosition(link);
  if (!position) return failure(position.error());
  const auto rules = std::make_shared<const PieceRules>(*position);
  const auto table = std::make_shared<const BoardTabulation>(position->table);
  return Variant{.rules = rules,
                 .look = std::make_shared<PieceLook>(rules, table),
                 .start = State{{position->pieces.begin(), position->pieces.end()}},
                 .solver = std::make_shared<PieceSolver>(rules),
                 .editor = editorOf(rules),
                 .tabulate = [table] { return TabulationPtr(table); }};
}

}  // namespace

Result<PiecePosition> readPosition(const Link& link) {
  const Result<Movement> movement = readMovement(link);
  if (!movement) return failure(movement.error());
  const Result<std::vector<Cell>> pieces = readPieces(link, *movement);
  if (!pieces) return failure(pieces.error());
  const Result<std::string> move = link.choice(kMove, kMove.choices);
  if (!move) return failure(move.error());
  return PiecePosition{Table::of(*movement), *pieces, *move == "one"};
}

Link writePosition(const PiecePosition& position) {
  const Movement& movement = position.movement();
  Link link;
  link.set(keys::kGame, movement.kind->name).set(keys::kBoard, movement.board.name());
  if (movement.kind->steps.empty()) link.set(kSteps, grid::writeSteps(movement.steps));
  link.set(kAt, movement.board.namesOf(position.pieces))
      .set(keys::kBlocked, movement.board.namesOf(movement.blocked));
  link.set(kMove, position.movesOne ? "one" : "").setFlag(keys::kMisere, movement.misere);
  return link;
}

const Family kFamily{kGames, kKeys, open, "game=knight"};

const PiecePosition* positionOf(const Game& game) {
  if (&game.family() != &kFamily) return nullptr;
  const auto& rules = static_cast<const PieceRules&>(*game.variant().rules);
  return &game.cached<PiecePosition>([&] { return rules.positionOf(game.state()); });
}

}  // namespace vidlicka::pieces
