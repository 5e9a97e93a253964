#include "families/place/look.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "families/place/family.hpp"
#include "families/place/solver/solver.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"
#include "link/numbers.hpp"

namespace vidlicka::place {
namespace {

// Words cannot tell an irregular tile, so a small one is sketched, top row first.
std::vector<std::string> sketchOf(const Tile& tile) {
  constexpr grid::Step kLargest{5, 12};
  const grid::Step extent = tile.extent();
  if (tile.isRectangle() || extent.rows > kLargest.rows || extent.columns > kLargest.columns) return {};
  std::vector<std::string> rows(extent.rows);
  for (int row = 0; row < extent.rows; ++row) {
    for (int column = 0; column < extent.columns; ++column) {
      rows[extent.rows - 1 - row] +=
          std::ranges::contains(tile.squares, grid::Step{row, column}) ? "■ " : "  ";
    }
  }
  return rows;
}

// "a 1×2 tile"
Message tileWords(const Tile& drawn) {
  const Tile tile = drawn.inCorner();
  if (!tile.isRectangle()) return Message("place.tile.shaped").with("n", std::ssize(tile.squares));
  return Message("place.tile.rectangle")
      .with("size", Board({tile.extent().rows, tile.extent().columns}).label());
}

// A domino that may not be turned is better told by how it lies.
Message tileWords(const Tile& drawn, bool turning) {
  const Tile tile = drawn.inCorner();
  if (tile.squares.size() != 2 || !tile.isRectangle()) return tileWords(tile);
  if (turning) return "place.tile.domino";
  return tile.extent().rows == 2 ? "place.tile.upright" : "place.tile.flat";
}

}  // namespace

Tone toneOf(Player player) {
  return player == Player::First ? Tone::Nought : Tone::Cross;
}

const std::vector<std::vector<Cell>>& PlaceLook::historyOf(const Game& game) const {
  return game.cached<std::vector<std::vector<Cell>>>([&] {
    std::vector<std::vector<Cell>> history;
    history.reserve(game.ply());
    for (const std::string& move : game.movesSinceStart()) {
      history.push_back(cellsIn(move).value_or(std::vector<Cell>{}));
    }
    return history;
  });
}

Scene PlaceLook::draw(const Game& game, const Display& display) const {
  const grid::ChessPiece* piece = rules_->setup().piece;
  Scene scene = rules_->setup().terrain.scene(piece != nullptr ? Surface::Chequered : Surface::Grid);
  Player player = Player::First;
  for (const std::vector<Cell>& cells : historyOf(game)) {
    if (piece != nullptr) {
      scene.marks.push_back(
          {cells.front(), Figure::Piece, Tone::Plain, grid::wordsOf(*piece), std::string(piece->character)});
    } else {
      scene.tiles.push_back(
          {cells, toneOf(player), Message("place.mark.tile").with("player", game.nameOf(player))});
    }
    player = opponentOf(player);
  }
  if (piece != nullptr && game.ply() > 0) {
    scene.marks.back().arrivesFrom = scene.marks.back().cell;
    drawAttacks(scene, game);
  }
  drawBrush(scene, display);
  // Later, each player's tile can be seen on the board.
  const bool isFirstOfItsKind = game.ply() < (rules_->traits().impartial ? 1 : 2);
  if (isFirstOfItsKind && display.overlays.empty() && display.draft.value_or(Draft{}).selected.empty()) {
    scene.working = sketchOf(rules_->tileOf(rules_->shapesOf(game.toMove()).front()));
  }
  return scene;
}

void PlaceLook::drawAttacks(Scene& scene, const Game& game) const {
  const grid::CellSet free = freeIn(game.state());
  grid::CellSet attacked = rules_->setup().terrain.openCells();
  for (const Cell cell : free.cells()) {
    attacked.remove(cell);
  }
  for (const std::vector<Cell>& cells : historyOf(game)) {
    attacked.remove(cells.front());
  }
  if (attacked.empty()) return;
  scene.layer = CellLayer{
      "attacked " + attacked.text(),
      [attacked](Cell cell) { return attacked.has(cell) ? Tone::Muted : Tone::Plain; },
      [attacked](Cell cell) { return attacked.has(cell) ? "×" : ""; },
      [attacked](Cell cell) { return attacked.has(cell) ? Message("place.mark.attacked") : Message(); }};
}

// The tile that an author is drawing, on the squares that its key names.
void PlaceLook::drawBrush(Scene& scene, const Display& display) const {
  const PlaceSetup& setup = rules_->setup();
  if (setup.piece != nullptr || !(display.shows(kTileBrush) || display.shows(kOtherBrush))) return;
  const bool isOther = display.shows(kOtherBrush) && setup.other;
  TileMark mark{.tone = toneOf(isOther ? Player::Second : Player::First), .words = "place.mark.drawn"};
  for (const grid::Step square : (isOther ? *setup.other : setup.tile).squares) {
    if (scene.board.contains({square.rows, square.columns}))
      mark.cells.push_back(scene.board.cellAt(square.rows, square.columns));
  }
  if (!mark.cells.empty()) scene.tiles.push_back(std::move(mark));
}

void PlaceLook::drawGhost(Scene& scene, Placement move, Tone tone, Message words, Purpose purpose) const {
  const grid::ChessPiece* piece = rules_->setup().piece;
  if (piece == nullptr) {
    scene.tiles.push_back({rules_->cellsOf(move), tone, std::move(words), true, purpose});
    return;
  }
  scene.marks.push_back({.cell = move.corner,
                         .figure = Figure::Frame,
                         .tone = tone,
                         .words = std::move(words),
                         .purpose = purpose});
  scene.marks.push_back({.cell = move.corner,
                         .figure = Figure::Piece,
                         .text = std::string(piece->character),
                         .ghost = true,
                         .purpose = purpose});
}

void PlaceLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  markLastMove(scene, game);
  if (display.shows("regions")) drawRegions(scene, game);
  if (display.shows("mirror")) drawMirror(scene, game, display);
  if (game.outcome()) return;

  const std::optional<Placement> pointed =
      display.draft || display.shows("mirror") ? pointedMove(game, display) : std::nullopt;
  const bool isChosen = display.draft && !display.draft->selected.empty();
  if (pointed) {
    const Tone tone = rules_->setup().piece != nullptr ? Tone::Focus : toneOf(game.toMove());
    drawGhost(scene, *pointed, tone, isChosen ? "place.mark.ghost" : Message(), Purpose::Invite);
  }
  if (isChosen) {
    const std::vector<Cell>& selected = display.draft->selected;
    std::set<Cell> within;
    for (const Placement move : movesOver(game, selected)) {
      within.insert_range(rules_->cellsOf(move));
    }
    for (const Cell cell : within) {
      scene.marks.push_back(std::ranges::contains(selected, cell) ? selectedMark(cell) : legalMark(cell));
    }
  }
  if (display.shows("values") && game.ratesMoves()) markMoveValues(scene, game, display);
}

void PlaceLook::drawMove(Scene& scene, const Game& /*game*/, const Move& move, Tone tone) const {
  drawGhost(scene, Placement::of(move), tone, "mark.shownMove", Purpose::Inform);
}

std::string PlaceLook::nameOf(const State& /*state*/, const Move& move) const {
  return replaceAll(rules_->board().namesOf(rules_->cellsOf(Placement::of(move))), ",", "_");
}

Result<std::vector<Cell>> PlaceLook::cellsIn(std::string_view move) const {
  return rules_->board().parseCells(replaceAll(move, "_", ","));
}

Result<Move> PlaceLook::parse(const Game& game, std::string_view text) const {
  Result<std::vector<Cell>> cells = cellsIn(text);
  if (!cells) return failure(cells.error());
  const auto fault = [&](const char* key) { return failure(Message(key).with("value", excerpt(text))); };
  if (cells->empty()) return fault("error.illegalMove");
  std::ranges::sort(*cells);
  const grid::CellSet free = freeIn(game.state());
  if (!std::ranges::all_of(*cells, [&](Cell cell) { return free.has(cell); }))
    return fault("place.error.notFree");
  for (const int shape : rules_->shapesOf(game.toMove())) {
    const Placement move{cells->front() - rules_->offsetsOf(shape).front(), shape};
    if (move.corner >= 0 && rules_->cellsOf(move) == *cells && rules_->fits(move, free, game.toMove()))
      return move.toMove();
  }
  return fault("place.error.wrongShape");
}

Gesture PlaceLook::gesture(const State& /*state*/, const Move& move) const {
  return {rules_->cellsOf(Placement::of(move)), true};
}

std::vector<Placement> PlaceLook::movesOver(const Game& game, const std::vector<Cell>& cells) const {
  const Board& board = rules_->board();
  std::vector<Placement> moves = rules_->placementsOver(cells.front(), freeIn(game.state()), game.toMove());
  std::erase_if(moves, [&](Placement move) {
    const auto isCovered = [&](Cell cell) {
      return std::ranges::binary_search(rules_->offsetsOf(move.shape), cell - move.corner);
    };
    return !std::ranges::all_of(cells, isCovered);
  });
  const auto offCentre = [&](Placement move) {
    const grid::Step extent = rules_->tileOf(move.shape).extent();
    const Cell held = cells.front() - move.corner;
    return std::abs(2 * board.rowOf(held) + 1 - extent.rows) +
           std::abs(2 * board.columnOf(held) + 1 - extent.columns);
  };
  // Every way to turn it comes once, as well centred on the first square as it can be, before any comes
  // again.
  std::ranges::stable_sort(moves, {}, offCentre);
  std::map<int, int> earlierOfShape;
  std::map<Placement, std::pair<int, int>> ranks;
  for (const Placement move : moves) {
    ranks[move] = {earlierOfShape[move.shape]++, move.shape};
  }
  std::ranges::sort(moves, {}, [&](Placement move) { return ranks[move]; });
  return moves;
}

std::optional<Placement> PlaceLook::ghostOf(const Game& game, const Draft& draft) const {
  if (draft.steps.empty()) return std::nullopt;
  const Result<Move> move = game.parse(draft.steps.front());
  return move ? std::optional(Placement::of(*move)) : std::nullopt;
}

std::optional<Placement> PlaceLook::pointedMove(const Game& game, const Display& display) const {
  if (const std::optional<Placement> ghost = ghostOf(game, display.draft.value_or(Draft{}))) return ghost;
  const std::vector<Placement> moves =
      display.pointer ? movesOver(game, {*display.pointer}) : std::vector<Placement>{};
  return moves.empty() ? std::nullopt : std::optional(moves.front());
}

Draft PlaceLook::draftOf(const Game& game, std::vector<Cell> selected, Placement ghost) const {
  const bool isWhole = selected.size() == rules_->offsetsOf(ghost.shape).size();
  return {std::move(selected), {game.nameOf(ghost.toMove())}, isWhole};
}

// With the next ghost that covers the selected squares. If there is only one, it is put down.
Draft PlaceLook::turned(const Game& game, const Draft& draft) const {
  const std::vector<Placement> moves = movesOver(game, draft.selected);
  if (moves.size() <= 1) return {draft.selected, draft.steps, true};
  const auto next = std::ranges::find(moves, ghostOf(game, draft)) - moves.begin() + 1;
  return draftOf(game, draft.selected, moves[next % moves.size()]);
}

Message PlaceLook::whyNotFree(const Game& game, Cell cell) const {
  if (rules_->setup().terrain.isBlocked(cell)) return "grid.touch.blocked";
  if (freeIn(game.state()).has(cell)) return "place.touch.noRoom";
  const auto covers = [&](const std::vector<Cell>& move) { return std::ranges::contains(move, cell); };
  return std::ranges::any_of(historyOf(game), covers) ? "place.touch.taken" : "place.touch.attacked";
}

Result<Draft> PlaceLook::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  const bool isDrag = touch.draggedFrom && touch.draggedFrom != touch.cell;
  std::vector<Cell> selected = isDrag ? std::vector{*touch.draggedFrom} : draft.selected;
  if (std::ranges::contains(selected, touch.cell)) return turned(game, draft);
  selected.push_back(touch.cell);
  std::vector<Placement> moves = movesOver(game, selected);
  if (moves.empty()) {
    selected = {touch.cell};
    moves = movesOver(game, selected);
  }
  if (moves.empty()) return failure(whyNotFree(game, touch.cell));
  // A ghost that already covers the new square stays where it is.
  const auto shown = std::ranges::find(moves, ghostOf(game, draft));
  return draftOf(game, std::move(selected), shown == moves.end() ? moves.front() : *shown);
}

Choices PlaceLook::choices(const Game& game, const Draft& draft) const {
  Choices choices;
  if (draft.selected.empty() || !ghostOf(game, draft)) return choices;
  if (const Draft next = turned(game, draft); !next.complete) {
    const bool canTurn = rules_->shapesOf(game.toMove()).size() > 1;
    choices.options.push_back({canTurn ? "place.choice.turn" : "place.choice.shift", next});
  }
  choices.options.push_back({"place.choice.put", {draft.selected, draft.steps, true}});
  return choices;
}

Message mirrorWords(Mirror mirror) {
  static constexpr std::array kWords{"place.mirror.centre", "place.mirror.rows", "place.mirror.columns",
                                     "place.mirror.diagonal", "place.mirror.antidiagonal"};
  return kWords[static_cast<int>(mirror)];
}

Message PlaceLook::title(const Game& /*game*/) const {
  if (const grid::ChessPiece* piece = rules_->setup().piece)
    return Message("place.title." + std::string(piece->name));
  return rules_->largestTile() == 2 && rules_->setup().tile.inCorner().isRectangle() ? "place.title.dominoes"
                                                                                     : "place.title.tiles";
}

Message PlaceLook::rules(const Game& game) const {
  const PlaceSetup& setup = rules_->setup();
  std::vector<Message> parts;
  if (setup.piece != nullptr) {
    parts.emplace_back("place.rules." + std::string(setup.piece->name));
    if (setup.piece->slides && !setup.terrain.blocked.empty()) parts.emplace_back("place.rules.blocked");
  } else {
    parts.push_back(rules_->traits().impartial
                        ? Message("place.rules.tile").with("tile", tileWords(setup.tile, setup.turning))
                        : twoTiles(game));
    const bool hasWays = rules_->shapesOf(Player::First).size() + rules_->shapesOf(Player::Second).size() > 2;
    if (hasWays && !rules_->isCram()) parts.emplace_back("place.rules.turning");
    if (!setup.turning) parts.emplace_back("place.rules.noTurning");
  }
  parts.emplace_back(setup.misere ? "rules.stuckWins" : "rules.stuckLoses");
  return Message::sentences(parts);
}

Message PlaceLook::twoTiles(const Game& game) const {
  const PlaceSetup& setup = rules_->setup();
  return Message("place.rules.twoTiles")
      .with("first", game.nameOf(Player::First))
      .with("tile", tileWords(setup.tile, setup.turning))
      .with("second", game.nameOf(Player::Second))
      .with("other", tileWords(setup.other.value_or(setup.tile), setup.turning));
}

Message PlaceLook::twist(const Game& game) const {
  std::vector<Message> parts;
  if (!rules_->traits().impartial) parts.push_back(twoTiles(game));
  if (rules_->setup().misere) parts.emplace_back("rules.stuckWins");
  return parts.empty() ? Message() : Message::sentences(parts);
}

Message PlaceLook::labelOf(const State& /*state*/, const Move& move) const {
  constexpr size_t kMostNamed = 4;
  const std::vector<Cell> cells = rules_->cellsOf(Placement::of(move));
  const Board& board = rules_->board();
  if (cells.size() > kMostNamed && rules_->tileOf(Placement::of(move).shape).isRectangle()) {
    return Message::literal(board.labelOf(cells.front()) + "…" + board.labelOf(cells.back()));
  }
  std::vector<std::string> labels;
  labels.reserve(cells.size());
  for (const Cell cell : cells) {
    labels.push_back(board.labelOf(cell));
  }
  return Message::literal(join(labels, "–"));
}

Message PlaceLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome())
    return rules_->setup().piece != nullptr ? "place.prompt.noSquare" : "place.prompt.noRoom";
  const size_t squares = rules_->offsetsOf(rules_->shapesOf(game.toMove()).front()).size();
  if (squares == 1) return "place.prompt.square";
  if (draft.selected.empty()) return "place.prompt.tile";
  return draft.selected.size() + 1 == squares ? "place.prompt.lastSquare" : "place.prompt.ghost";
}

Message PlaceLook::idea(const Game& game, const Solution& solution) const {
  if (solution.verdict.value == Value::Unknown) return Look::idea(game, solution);
  if (fixedLength(*rules_, game.state())) return "place.idea.count";
  if (const std::optional<MirrorPlan>& plan = mirrorOf(game)) {
    const Message words = mirrorWords(plan->mirror);
    if (!plan->opening) return Message("place.idea.mirrored").with("mirror", words);
    const bool answersLastMove =
        game.arrival() && rules_->reflect(game.arrival()->move, plan->mirror) == plan->opening->toMove();
    return Message(answersLastMove ? "place.idea.answer" : "place.idea.open").with("mirror", words);
  }
  if (solution.verdict.value == Value::Loss) return Look::idea(game, solution);
  if (rules_->traits().hasGrundyNumbers()) {
    return regionsOf(*rules_, freeIn(game.state())).size() > 1 ? "place.idea.regions" : "place.idea.split";
  }
  return rules_->setup().misere ? "place.idea.misere" : "place.idea.reserve";
}

Message PlaceLook::flawOf(const Game& before, const Game& after, const Solution& afterIt) const {
  constexpr size_t kMostNamed = 8;
  if (after.outcome()) return Look::flawOf(before, after, afterIt);
  if (const std::optional<MirrorPlan>& plan = mirrorOf(after); plan && plan->opening) {
    const Message reply = labelOf(after.state(), plan->opening->toMove());
    if (after.play(plan->opening->toMove()).transform(&Game::outcome).value_or(std::nullopt)) {
      return Message("place.flaw.lastMove").with("reply", reply);
    }
    return Message("place.flaw.mirror").with("reply", reply).with("mirror", mirrorWords(plan->mirror));
  }
  const std::optional<Numbers> numbers = numbersIn(after);
  if (!numbers || numbers->size() < 2 || numbers->size() > kMostNamed)
    return Look::flawOf(before, after, afterIt);
  const Number sum = std::accumulate(numbers->begin(), numbers->end(), Number{0}, std::bit_xor<>());
  return Message("place.flaw.regions").with("numbers", writeNumbers(*numbers, ", ")).with("sum", sum);
}

}  // namespace vidlicka::place
