#include "exercises/formula/board.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/overlays.hpp"
#include "game/solved_table.hpp"

namespace vidlicka::formula {
namespace {

void markOnTable(Scene& scene, const ClaimTable& table, const Game& game, const proof::Exhibit& exhibit) {
  const std::optional<Cell> here = table.cellOf(game.state());
  if (!here) return;
  scene.marks.push_back({*here, Figure::Frame, Tone::Notice, exhibit.words});
  std::vector<Cell> targets;
  for (const std::string& name : exhibit.moves) {
    const Result<Move> move = game.parse(name);
    if (!move) continue;
    if (const auto target = table.cellOf(game.variant().rules->after(game.state(), *move)))
      targets.push_back(*target);
  }
  pointAt(scene, *here, targets, Tone::Notice);
}

}  // namespace

ClaimTable::ClaimTable(GamePtr game, TabulationPtr table, proof::FormulaMeaning argument)
    : game_(std::move(game)), table_(std::move(table)), argument_(argument) {}

std::optional<ClaimTable> ClaimTable::of(const GamePtr& game, proof::FormulaMeaning argument) {
  const TabulationPtr own = game->tabulation();
  if (!own) return std::nullopt;
  if (own->cellOf(game->state()) || game->state().numbers.size() == 1) return ClaimTable(game, own, argument);
  // The game's own table is that of one heap by itself.
  const Rules& rules = *game->variant().rules;
  std::optional<SolvedTable> whole = SolvedTable::of(rules, {game->state()});
  if (!whole) return std::nullopt;
  return ClaimTable(game, std::make_shared<SolvedTable>(std::move(*whole)), argument);
}

void ClaimTable::colourBy(std::string_view formula) {
  // This is the page's thread, and the formula may be a stranger's.
  constexpr double kMostSeconds = 0.1;
  if (formula == formula_) return;
  formula_ = formula;
  truths_.reset();
  const Result<proof::FormulaClaim> claim = proof::FormulaClaim::read(*game_, formula);
  if (!claim) return;
  const Deadline deadline = Deadline::after(kMostSeconds);
  std::vector<Truth> truths(table_->board().cellCount());
  Cell cell = 0;
  for (; cell < std::ssize(truths) && !deadline.passed(); ++cell) {
    if (!table_->has(cell)) continue;
    const Result<bool> isTrue = claim->isTrueIn(table_->stateOf(cell));
    if (isTrue) truths[cell] = *isTrue ? Truth::True : Truth::False;
  }
  isCutShort_ = cell < std::ssize(truths);
  truths_ = std::make_shared<const std::vector<Truth>>(std::move(truths));
}

Scene ClaimTable::scene() const {
  Scene scene = table_->scene();
  // A board of one row is usually shown as a heap, but a formula counts its columns from 1.
  if (!scene.isGrid() && proof::isOnePiece(*game_))
    scene = {table_->board(), Surface::Chequered, scene.blocked};
  const std::vector<Variable> axes = proof::numbersOf(*game_->variant().rules, game_->state());
  if (axes.size() == 2 && !proof::isOnePiece(*game_))
    scene.notes.emplace_back(Message("sweep.grid").with("rows", axes[0].name).with("columns", axes[1].name));
  if (!scene.blocked.empty() && !proof::isOnePiece(*game_)) scene.notes.emplace_back("claim.table.unreached");
  if (!truths_) return scene;

  // In the order of Truth.
  std::array<LegendEntry, 3> meanings{
      {{}, {{Tone::Win, "1"}, "claim.legend.false"}, {{Tone::Loss, "0"}, "claim.legend.true"}}};
  if (argument_ == proof::FormulaMeaning::Invariant)
    meanings = {{{}, {}, {{Tone::Loss, "●"}, "invariant.legend.true"}}};
  const auto meaningOf = [truths = truths_, meanings](Cell cell) {
    return meanings[std::to_underlying((*truths)[cell])];
  };
  scene.layer = CellLayer{
      "claim " + table_->key() + " " + meanings.back().swatch.text + " " + formula_,
      [meaningOf](Cell cell) { return meaningOf(cell).swatch.tone; },
      [meaningOf](Cell cell) { return meaningOf(cell).swatch.text; },
      [meaningOf](Cell cell) { return meaningOf(cell).meaning; },
  };
  for (const LegendEntry& entry : {meanings[2], meanings[1]}) {
    if (!entry.meaning.empty()) scene.legend.push_back(entry);
  }
  if (isCutShort_) scene.notes.emplace_back("claim.table.cutShort");
  return scene;
}

bool FormulaBoard::isOnOwnTable() const {
  return table_ && shown_.game && shown_.exhibit.isOwnGame && table_->cellOf(shown_.game->state());
}

void FormulaBoard::open(const proof::Exhibit& exhibit) {
  if (exhibit.link == shown_.exhibit.link && exhibit.secondMoves == shown_.exhibit.secondMoves) {
    shown_.exhibit = exhibit;
    return;
  }
  shown_ = {exhibit, exhibit.open()};
  if (shown_.game && !isOnOwnTable()) shown_.table = ClaimTable::of(shown_.game, argument_);
  if (shown_.table && !shown_.table->cellOf(shown_.game->state())) shown_.table.reset();
}

void FormulaBoard::show(View& view, const Display& display, const std::string& formula,
                        const proof::Report* report) {
  if (!std::exchange(hasLookedForTable_, true)) table_ = ClaimTable::of(game_, argument_);
  const size_t exhibits = report != nullptr ? report->exhibits.size() : 0;
  if (exhibits == 0) {
    shown_ = {};
  } else {
    open(report->exhibits[exhibitNumber_ % exhibits]);
    view.messages.push_back(ui::feedback("exhibit", shown_.exhibit.words, Tone::Plain));
  }
  draw(view, display, formula);
  if (exhibits > 1)
    view.actions.push_back(ui::button("other-half", "claim.otherHalf", [this] { ++exhibitNumber_; }));
}

void FormulaBoard::draw(View& view, const Display& display, const std::string& formula) {
  constexpr size_t kMostMovesDrawn = 6;
  const bool isElsewhere = shown_.game && !isOnOwnTable();
  if (isElsewhere && table_) {
    const auto flip = [this] { staysOnTable_ = !staysOnTable_; };
    view.actions.push_back(
        ui::button("flip-board", staysOnTable_ ? "claim.toExample" : "claim.toTable", flip));
  }
  const bool leaves = isElsewhere && !(table_ && staysOnTable_);
  std::optional<ClaimTable>& table = leaves ? shown_.table : table_;
  view.game = leaves ? shown_.game : game_;
  if (table) {
    table->colourBy(formula);
    view.stage = Stage{table->scene()};
    // An invariant has to lead on from the start, which a table does not show by itself.
    const std::optional<Cell> start = leaves ? std::nullopt : table->cellOf(game_->state());
    if (start && argument_ == proof::FormulaMeaning::Invariant) {
      view.stage->scene.marks.push_back({*start, Figure::Frame, Tone::Focus, "invariant.start"});
      view.stage->scene.legend.push_back({{Tone::Focus, "□"}, "invariant.start"});
    }
    if (shown_.game && leaves == isElsewhere)
      markOnTable(view.stage->scene, *table, *shown_.game, shown_.exhibit);
    return;
  }
  Scene& scene = showPosition(view, view.game, display);
  for (size_t index = 0; leaves && index < std::min(kMostMovesDrawn, shown_.exhibit.moves.size()); ++index) {
    shown_.game->drawMove(scene, shown_.exhibit.moves[index], Tone::Notice);
  }
}

}  // namespace vidlicka::formula
