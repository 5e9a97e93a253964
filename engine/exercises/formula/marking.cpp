#include "exercises/formula/marking.hpp"

#include <array>
#include <utility>

#include "game/solved_table.hpp"
#include "play/job_kind.hpp"

namespace vidlicka::proof {

JOB_FIELDS(Exhibit, link, secondMoves, isOwnGame, moves, words)

}  // namespace vidlicka::proof

namespace vidlicka::claims {

struct MarkingRequest {
  JobPosition position;
  proof::FormulaMeaning argument = proof::FormulaMeaning::Lost;
  std::string formula;
  proof::Reach reach = proof::Reach::ThisGame;
};
JOB_FIELDS(MarkingRequest, position, argument, formula, reach)
JOB_FIELDS(Marking, fault, standing, settlesGame, verdict, exhibits, remarks)

namespace {

Result<void> mark(const MarkingRequest& request, const SearchLimits& limits, const Reporter<Marking>& tell) {
  Result<proof::Report> report = request.position.open().and_then([&](const GamePtr& game) {
    return proof::check(game, request.argument, request.formula, request.reach, limits);
  });
  if (!report) {
    tell({std::move(report.error())});
    return {};
  }
  const bool namesWinner = request.argument == proof::FormulaMeaning::Lost || report->winner;
  tell({{},
        report->standing,
        report->holds() && namesWinner,
        report->verdict,
        report->exhibits,
        report->remarks});
  return {};
}

constexpr JobKind<MarkingRequest, Marking> kMarking{"formula", mark};

}  // namespace

void addMarkingJob() {
  addJobKind(kMarking);
}

std::optional<Marking> askMarking(Oracle& oracle, const Game& game, proof::FormulaMeaning argument,
                                  const std::string& formula, proof::Reach reach) {
  constexpr double kSeconds = 3;
  const JobProgress& progress =
      oracle.ask(kMarking.job({JobPosition::of(game), argument, formula, reach}, kSeconds), false);
  const std::optional<Marking> marking = kMarking.lastReport(progress);
  return marking || !progress.done ? marking : Marking{"claim.unchecked"};
}

}  // namespace vidlicka::claims

namespace vidlicka::claims {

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

}  // namespace vidlicka::claims
