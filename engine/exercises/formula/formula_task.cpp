// "Lost exactly when…" and "I keep this true", for the strategy's screen. To play by a formula is to make it
// true.
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/checker.hpp"
#include "exercises/formula/board.hpp"
#include "exercises/formula/formula_editor.hpp"
#include "exercises/kinds.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka {
namespace formula {
namespace {

using proof::FormulaMeaning;
using proof::Scope;

constexpr Key kFormula{"formula", KeyType::Formula, KeyRole::Work};
constexpr Key kAll{"all", KeyType::Flag, KeyRole::Task};

// What stays on the screen from one version of a formula to the next.
struct Desk {
  FormulaBoard board;
  std::string firstText;
  bool isTyped = false;
};

class FormulaStrategy final : public Strategy {
 public:
  FormulaStrategy(Setup setup, FormulaMeaning argument, Scope scope)
      : setup_(std::move(setup)),
        argument_(argument),
        scope_(scope),
        editor_(setup_.start.now(), setup_.link.get(kFormula)),
        claim_(proof::FormulaClaim::read(setup_.game(), editor_.text())),
        readings_(proof::twoReadingsOf(editor_.text())),
        desk_(std::make_shared<Desk>(FormulaBoard(setup_.start.now(), argument), editor_.text(),
                                     !editor_.fitsMenus())) {}

  [[nodiscard]] Link link() const override {
    return Link().setFlag(kAll, scope_ == Scope::AllSizes).set(kFormula, editor_.text());
  }

  [[nodiscard]] Player side() const override { return keeper().value_or(Player::Second); }
  [[nodiscard]] Goal goal() const override { return Goal::Win; }
  [[nodiscard]] bool isReady() const override { return editor_.isReady(); }
  [[nodiscard]] bool canBePlayed() const override { return keeper().has_value(); }
  [[nodiscard]] bool isCheckedAsItChanges() const override { return true; }
  [[nodiscard]] bool isWorthOffering() const override { return editor_.hasMenus(); }

  [[nodiscard]] Advice advise(const Game& position,
                              const std::vector<std::string>& /*moves*/) const override {
    Budget budget({.steps = kMostMovesTried});
    const std::optional<Move> move =
        proof::safeMove(*claim_, position.state(), budget).value_or(std::nullopt);
    if (!move) return {.reason = "strategy.noAnswer"};
    return {.moves = {position.nameOf(*move)}, .reason = "claim.reason"};
  }

  [[nodiscard]] Result<proof::Report> check(const SearchLimits& limits,
                                            const proof::ProgressListener& /*onProgress*/) const override {
    if (trim(editor_.text()).empty()) return faultIn(kFormula, "claim.noFormula");
    if (!claim_) return faultIn(kFormula, claim_.error());
    Result<proof::Report> report =
        proof::check(setup_.start.now(), argument_, editor_.text(), scope_, limits);
    if (report && report->solvesGame()) report->shortfall = shortfallInRealGame(limits);
    return report;
  }

  [[nodiscard]] Message question() const override {
    const Message asked = argument_ == FormulaMeaning::Lost ? "claim.question" : "invariant.question";
    return scope_ == Scope::AllSizes ? Message::sentences({asked, "claim.question.all"}) : asked;
  }

  // A whole formula has a check in its place, unless the task is open.
  [[nodiscard]] Message prompt() const override {
    return isReady() ? "claim.unmarked" : editor_.prompt(desk_->isTyped);
  }

  void showBoard(View& view, const GamePtr& /*position*/, const Display& display,
                 const proof::Report* report) const override {
    desk_->board.show(view, display, isReady() ? editor_.text() : "", report);
  }

  void continueFrom(const Strategy& earlier) override {
    desk_ = static_cast<const FormulaStrategy&>(earlier).desk_;
  }

  void showEditor(View& view, Editing editing) const override {
    const Widget::Handler setText = [keys = link(), edit = editing.edit](const std::string& text) {
      edit(Link(keys).set(kFormula, text));
    };
    if (editing.leaveGame) {
      view.actions.push_back(
          ui::button("edit", "claim.backToFormula", editing.leaveGame).withIcon(Icon::Edit));
    } else {
      view.controls.append_range(editor_.controls(desk_->isTyped, setText));
    }
    if (!isReady()) return;
    Message words = argument_ == FormulaMeaning::Lost ? "claim.reading" : "invariant.reading";
    const Widget reading = ui::text(std::move(words).with("words", editor_.words())).named("reading");
    view.handout.push_back(reading);
    const bool isInDoubt = readings_ && !editing.leaveGame;
    if (isInDoubt) view.messages.push_back(readingChoice(*readings_, setText));
    // It answers an edit. Until there is one, the question needs the room more.
    const bool isEdited = editor_.text() != desk_->firstText && !editing.leaveGame && !isInDoubt;
    (isEdited ? view.messages : view.controls).push_back(reading);
    if (editing.report == nullptr) return;
    for (const Message& remark : editing.report->remarks) {
      view.controls.push_back(ui::text(remark));
    }
    if (editing.report->fails()) offerTryOut(view, editing);
    if (editing.report->solvesGame()) offerAllSizes(view);
  }

 private:
  // Playing is done on the page's thread.
  static constexpr int kMostMovesAtStart = 300;
  static constexpr int kMostMovesTried = 20'000;

  // Empty unless making the formula true is a way to play this game, and to bring it to an end.
  [[nodiscard]] const std::optional<Player>& keeper() const {
    if (std::exchange(hasLookedForKeeper_, true)) return keeper_;
    const Game& game = setup_.game();
    if (!isReady() || !game.traits().alternates || !game.traits().finite || game.outcome()) return keeper_;
    if (!game.variant().rules->listMoves(game.state(), kMostMovesAtStart)) return keeper_;
    Budget budget({.steps = kMostMovesTried});
    return keeper_ = proof::keeperOf(*claim_, game.state(), budget);
  }

  [[nodiscard]] Message shortfallInRealGame(const SearchLimits& limits) const {
    const bool coversIt = argument_ == FormulaMeaning::Lost && scope_ == Scope::AllSizes;
    if (coversIt || setup_.placement.realGame.entries().empty()) return {};
    const Result<Record> real = Record::open(setup_.placement.realGame);
    if (!real) return real.error();
    const Result<proof::Report> report = proof::check(real->now(), argument_, editor_.text(), scope_, limits);
    if (report && report->solvesGame()) return {};
    const Game& game = *real->now();
    return Message("claim.missesRealGame")
        .with("at", proof::wordsOf(proof::numbersOf(*game.variant().rules, game.state())));
  }

  [[nodiscard]] static Widget readingChoice(const proof::TwoReadings& readings,
                                            const Widget::Handler& setText) {
    const auto takeWritten = [text = readings.asWritten, setText] { setText(text); };
    const auto takeSchool = [text = readings.atSchool, setText] { setText(text); };
    return ui::row("readings", {ui::text("claim.whichReading"),
                                ui::button("at-school", Message::literal(readings.atSchool), takeSchool),
                                ui::button("as-written", Message::literal(readings.asWritten), takeWritten)})
        .as(Role::Chips);
  }

  // The student gets the side that their formula favours, and the computer shows why it fails.
  void offerTryOut(View& view, const Editing& editing) const {
    const GamePtr position = desk_->board.example();
    if (!position || position->outcome()) return;
    const auto play = [position, text = editor_.text(), tryOut = editing.tryOut] {
      const bool callsItLost =
          proof::FormulaClaim::read(*position, text)
              .and_then([&](const proof::FormulaClaim& claim) { return claim.isTrueIn(position->state()); })
              .value_or(false);
      tryOut(*position, callsItLost ? opponentOf(position->toMove()) : position->toMove());
    };
    view.actions.push_back(ui::button("play-from-here", "claim.playFromHere", play).as(Role::Primary));
  }

  void offerAllSizes(View& view) const {
    if (scope_ == Scope::AllSizes || setup_.placement.inLesson) return;
    if (!setup_.game().cached<bool>([&] { return proof::obstacleToAllSizes(setup_.start.now()).empty(); }))
      return;
    Link larger = setup_.linkWith({}).setAll(link()).set(keys::kQuestion, "");
    leadOn(view, ui::link("claim.tryAll", larger.set(keys::kTask, setup_.kind->name).setFlag(kAll, true))
                     .named("try-all"));
  }

  Setup setup_;
  FormulaMeaning argument_;
  Scope scope_;
  FormulaEditor editor_;
  Result<proof::FormulaClaim> claim_;
  std::optional<proof::TwoReadings> readings_;
  std::shared_ptr<Desk> desk_;
  mutable bool hasLookedForKeeper_ = false;
  mutable std::optional<Player> keeper_;
};

template <FormulaMeaning Kind>
Result<StrategyPtr> readFormula(const Setup& setup) {
  if (Message obstacle = proof::obstacleToFormulas(setup.game()); !obstacle.empty())
    return failure(unsuitable(*setup.kind, std::move(obstacle)));
  const Result<bool> all = setup.link.flag(kAll);
  if (!all) return failure(all.error());
  if (Message obstacle = *all ? proof::obstacleToAllSizes(setup.start.now()) : Message(); !obstacle.empty())
    return faultIn(kAll, std::move(obstacle));
  return std::make_unique<FormulaStrategy>(setup, Kind, *all ? Scope::AllSizes : Scope::Game);
}

void addWinner(Json& json, const Setup& /*setup*/, const proof::Report& report) {
  json["winner"] = proof::jsonOf(report.winner);
}

Message obstacleToClaims(const Game& game) {
  return written::hasManyPieces(game) ? Message() : proof::obstacleToFormulas(game);
}

Result<StrategyPtr> readClaim(const Setup& setup) {
  const bool isAboutParts =
      setup.link.get(written::kAnyCount, "0") != "0" || written::hasManyPieces(setup.game());
  return isAboutParts ? written::readClaimAboutParts(setup) : readFormula<FormulaMeaning::Lost>(setup);
}

constexpr std::array kClaimKeys{kFormula, kAll,    written::kAnyCount, keys::kFrom, keys::kMode, kHowKey,
                                kWhyKey,  kEndsKey};
constexpr std::array kInvariantKeys{kFormula, kAll, keys::kFrom, keys::kMode, kHowKey, kWhyKey, kEndsKey};
constexpr CheckOption kAllOption{"all", kAll, "With a formula: for all sizes of the game"};
constexpr std::array<CheckOption, 3> kLostOptions{{
    {"lost", kFormula, "A formula that is true exactly where the player to move loses", true},
    kAllOption,
    {"any-count", written::kAnyCount, "With --lost and --all: for any number of pieces or heaps"},
}};
constexpr std::array<CheckOption, 2> kInvariantOptions{{
    {"invariant", kFormula, "A formula that the winner makes true again after each move", true},
    kAllOption,
}};
constexpr Checker kLostChecker{kLostOptions};
constexpr Checker kInvariantChecker{kInvariantOptions, addWinner};

}  // namespace
}  // namespace formula

const TaskKind kClaim{.name = "claim",
                      .keys = formula::kClaimKeys,
                      .obstacle = formula::obstacleToClaims,
                      .open = openStrategyTask,
                      .checker = &formula::kLostChecker,
                      .readStrategy = formula::readClaim};
const TaskKind kInvariant{.name = "invariant",
                          .keys = formula::kInvariantKeys,
                          .obstacle = proof::obstacleToFormulas,
                          .open = openStrategyTask,
                          .checker = &formula::kInvariantChecker,
                          .readStrategy = formula::readFormula<proof::FormulaMeaning::Invariant>};

}  // namespace vidlicka
