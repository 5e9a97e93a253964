#include "exercises/formula/claim_task.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "exercises/formula/exercises.hpp"
#include "exercises/task_kind.hpp"
#include "game/table_overlays.hpp"
#include "link/keys.hpp"

namespace vidlicka::claims {
namespace {

using proof::FormulaMeaning;
using proof::Reach;
using proof::Standing;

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

Tone toneOfMarking(const Marking& marking) {
  if (marking.settlesGame) return Tone::Win;
  return marking.standing == Standing::Wrong ? Tone::Loss : Tone::Notice;
}

}  // namespace

ClaimTask::ClaimTask(Setup given, FormulaMeaning argument, Reach reach)
    : Task(std::move(given)),
      argument_(argument),
      reach_(reach),
      editor_(setup().start.now(), setup().link.get(kFormula)) {}

Link ClaimTask::link() const {
  return setup().linkWith({}).setFlag(kAll, reach_ == Reach::AllSizes).set(kFormula, editor_.text());
}

Message ClaimTask::question() const {
  const Message asked = argument_ == FormulaMeaning::Lost ? "claim.question" : "invariant.question";
  return reach_ == Reach::AllSizes ? Message::sentences({asked, "claim.question.all"}) : asked;
}

// Any marking would tell who wins, so an open task has none.
void ClaimTask::update() {
  marking_.reset();
  if (editor_.isReady() && !setup().isOpen())
    marking_ = askMarking(context().oracle, game(), argument_, editor_.text(), reach_);
}

const proof::Exhibit* ClaimTask::exhibit() const {
  if (!marking_ || marking_->exhibits.empty()) return nullptr;
  return &marking_->exhibits[exhibitNumber_ % marking_->exhibits.size()];
}

bool ClaimTask::isOnOwnTable() const {
  return *table_ && shown_.game && exhibit()->isOwnGame && (*table_)->cellOf(shown_.game->state());
}

void ClaimTask::openExhibit() {
  const proof::Exhibit* wanted = exhibit();
  if (wanted == nullptr) {
    shown_ = {};
  } else if (wanted->link != shown_.link || wanted->secondMoves != shown_.secondMoves) {
    shown_ = {wanted->link, wanted->secondMoves, wanted->open()};
    if (shown_.game && !isOnOwnTable()) shown_.table = ClaimTable::of(shown_.game, argument_);
    if (shown_.table && !shown_.table->cellOf(shown_.game->state())) shown_.table.reset();
  }
}

void ClaimTask::show(View& view, Display display) {
  if (!table_) table_ = ClaimTable::of(setup().start.now(), argument_);
  openExhibit();
  showBoard(view, display);

  view.controls.append_range(editor_.controls());
  if (editor_.isReady()) {
    Message words = argument_ == FormulaMeaning::Lost ? "claim.reading" : "invariant.reading";
    const Widget reading = ui::text(std::move(words).with("words", editor_.words())).named("reading");
    // It answers an edit. Until there is one, the question needs the room more.
    const bool isEdited = editor_.text() != setup().link.get(kFormula);
    (isEdited ? view.messages : view.controls).push_back(reading);
    view.handout.push_back(reading);
  }

  view.status = editor_.prompt();
  if (editor_.isReady()) view.status = setup().isOpen() ? "claim.unmarked" : "claim.checking";
  if (marking_) showMarking(view);
}

void ClaimTask::showBoard(View& view, const Display& display) {
  constexpr size_t kMostMovesDrawn = 6;
  const bool isElsewhere = shown_.game && !isOnOwnTable();
  if (isElsewhere && *table_) {
    const auto flip = [this] { staysOnTable_ = !staysOnTable_; };
    view.actions.push_back(
        ui::button("flip-board", staysOnTable_ ? "claim.toExample" : "claim.toTable", flip));
  }
  const bool leaves = isElsewhere && !(*table_ && staysOnTable_);
  std::optional<ClaimTable>& table = leaves ? shown_.table : *table_;
  view.game = leaves ? shown_.game : setup().start.now();
  if (table) {
    table->colourBy(editor_.isReady() ? editor_.text() : "");
    view.stage = Stage{table->scene()};
    if (shown_.game && leaves == isElsewhere)
      markOnTable(view.stage->scene, *table, *shown_.game, *exhibit());
    return;
  }
  Scene& scene = showPosition(view, view.game, display);
  for (size_t index = 0; leaves && index < std::min(kMostMovesDrawn, exhibit()->moves.size()); ++index) {
    shown_.game->drawMove(scene, exhibit()->moves[index], Tone::Notice);
  }
}

void ClaimTask::showMarking(View& view) {
  if (!marking_->fault.empty()) return setStatus(view, marking_->fault, Tone::Loss);
  const bool isIdle = marking_->standing >= Standing::TrueInGame && !marking_->settlesGame;
  setStatus(view, isIdle ? "invariant.idle" : marking_->verdict, toneOfMarking(*marking_));
  if (const proof::Exhibit* shown = exhibit())
    view.messages.push_back(ui::feedback("exhibit", shown->words, Tone::Plain));
  for (const Message& remark : marking_->remarks) {
    view.controls.push_back(ui::text(remark));
  }
  if (marking_->standing == Standing::Wrong) return offerPlay(view);
  if (marking_->exhibits.size() > 1)
    view.actions.push_back(ui::button("other-half", "claim.otherHalf", [this] { ++exhibitNumber_; }));
  const bool mayGrow = marking_->settlesGame && reach_ == Reach::ThisGame && !setup().placement.inLesson;
  if (!mayGrow ||
      !game().cached<bool>([&] { return proof::obstacleToAllSizes(setup().start.now()).empty(); }))
    return;
  const Link larger =
      link().set(keys::kQuestion, "").set(keys::kTask, setup().kind->name).setFlag(kAll, true);
  leadOn(view, ui::link("claim.tryAll", larger).named("try-all"));
}

// The student gets the side that their formula favours, and the computer shows why it fails.
void ClaimTask::offerPlay(View& view) const {
  if (!shown_.game || shown_.secondMoves || shown_.game->outcome()) return;
  const Game& position = *shown_.game;
  const bool callsItLost =
      proof::FormulaClaim::read(position, editor_.text())
          .and_then([&](const proof::FormulaClaim& claim) { return claim.isTrueIn(position.state()); })
          .value_or(false);
  const Player student = callsItLost ? opponentOf(position.toMove()) : position.toMove();
  const Link play = position.link().setAll(sideLink(student, position));
  view.actions.push_back(ui::link("claim.playFromHere", play).named("play-from-here").as(Role::Entry));
}

}  // namespace vidlicka::claims
