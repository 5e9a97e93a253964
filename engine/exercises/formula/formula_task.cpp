// "Lost exactly when…" and "I keep this true", for the strategy's screen. To play by a formula is to make it
// true.
#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/checker.hpp"
#include "exercises/formula/board.hpp"
#include "exercises/formula/formula_editor.hpp"
#include "exercises/formula/menu_formula.hpp"
#include "exercises/formula/reason.hpp"
#include "exercises/keys.hpp"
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

// The student's step for each case of the proof, and whether the task is solved only with those.
constexpr Key kCases{"cases", KeyType::Formula, KeyRole::Work};
constexpr Key kProve{"prove", KeyType::Flag, KeyRole::Task};

// What stays on the screen from one version of a formula to the next.
struct Desk {
  FormulaBoard board;
  std::string firstText;
  bool isTyped = false;
  FormulaField field;
  // The last formula that was checked, and its cases if it was right.
  std::string checkedText;
  std::vector<proof::OpenCase> cases;
  size_t firstCaseShown = 0;
};

class FormulaStrategy final : public Strategy {
 public:
  FormulaStrategy(Setup setup, FormulaMeaning argument, Scope scope)
      : setup_(std::move(setup)),
        argument_(argument),
        scope_(scope),
        editor_(setup_.start.now(), setup_.link.get(kFormula)),
        claim_(proof::FormulaClaim::read(setup_.game(), editor_.text())),
        desk_(std::make_shared<Desk>(FormulaBoard(setup_.start.now(), argument), editor_.text(),
                                     !editor_.fitsMenus())) {}

  [[nodiscard]] Link link() const override {
    return Link()
        .setFlag(kAll, scope_ == Scope::AllSizes)
        .setFlag(kProve, asksReason())
        .set(kFormula, editor_.saved())
        .set(kCases, setup_.link.get(kCases));
  }

  [[nodiscard]] Player side() const override { return keeper().value_or(Player::Second); }
  [[nodiscard]] Goal goal() const override { return Goal::Win; }
  [[nodiscard]] bool isReady() const override { return editor_.isReady(); }
  [[nodiscard]] bool canBePlayed() const override { return keeper().has_value(); }
  [[nodiscard]] bool isCheckedInPlace() const override { return true; }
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
    if (!claim_) return faultIn(kFormula, editor_.fault().empty() ? claim_.error() : editor_.fault());
    if (setup_.placement.coversSmaller) {
      Result<proof::Report> smaller =
          proof::check(setup_.start.now(), argument_, editor_.text(), Scope::AllSizes, limits.share(0.5));
      if (smaller && smaller->fails()) return smaller;
    }
    Result<proof::Report> report =
        proof::check(setup_.start.now(), argument_, editor_.text(), scope_, limits);
    if (report && report->solvesGame()) report->shortfall = shortfallInRealGame(limits);
    // Only the page can ask for steps.
    if (report && report->solvesGame() && setup_.link.has(keys::kMode)) checkReason(*report, limits);
    return report;
  }

  [[nodiscard]] Message question() const override {
    const Message asked = argument_ == FormulaMeaning::Lost ? "claim.question" : "invariant.question";
    const Message whole =
        scope_ == Scope::AllSizes ? Message::sentences({asked, "claim.question.all"}) : asked;
    return asksReason() ? Message::sentences({whole, "cases.question"}) : whole;
  }

  [[nodiscard]] Message prompt() const override {
    if (!isReady() || !editor_.readings().choices.empty()) return editor_.prompt(desk_->isTyped);
    if (hasCases()) return "cases.prompt";
    return setup_.isOpen() ? "claim.unmarked" : "claim.prompt.check";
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
    if (editing.report != nullptr) {
      desk_->checkedText = editor_.text();
      desk_->cases = editing.report->cases;
    }
    if (hasCases() && !editing.leaveGame) return showReason(view, editing, setText);
    if (editing.leaveGame) {
      view.actions.push_back(
          ui::button("edit", "claim.backToFormula", editing.leaveGame).withIcon(Icon::Edit));
    } else {
      view.controls.append_range(editor_.controls(desk_->isTyped, desk_->field, setText));
    }
    const bool isInDoubt = !editor_.readings().choices.empty() && !editing.leaveGame;
    if (isInDoubt) view.messages.push_back(whichReading(editor_.readings(), setText));
    if (!isReady()) return;
    const Widget reading = readBack();
    view.handout.push_back(reading);
    // It answers an edit. Before one the question needs the room more, and after a check the reason does.
    const bool isEdited = editor_.text() != desk_->firstText && editing.report == nullptr;
    (isEdited && !editing.leaveGame && !isInDoubt ? view.messages : view.controls).push_back(reading);
    if (setup_.isOpen() || (editing.report != nullptr && editing.report->holds()))
      offerWritingOut(view, editing, [this] { return writtenKeys(); });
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

  [[nodiscard]] bool asksReason() const { return setup_.link.flag(kProve).value_or(false); }
  [[nodiscard]] bool hasCases() const {
    return desk_->checkedText == editor_.text() && !desk_->cases.empty();
  }

  [[nodiscard]] Widget readBack() const {
    Message words = argument_ == FormulaMeaning::Lost ? "claim.reading" : "invariant.reading";
    return ui::text(std::move(words).with("words", editor_.words())).named("reading");
  }

  // To play by it is to keep it.
  [[nodiscard]] Link writtenKeys() const {
    const Link keys =
        Link().set(written::kStrategy, "keep " + replaceAll(trim(editor_.text()), "\n", "\n  "));
    if (scope_ == Scope::AllSizes) return Link(keys).setFlag(kAll, true);
    const Game& game = setup_.game();
    const bool isTrue = claim_ && claim_->isTrueIn(game.state()).value_or(false);
    return sideLink(isTrue ? opponentOf(game.toMove()) : game.toMove(), game).setAll(keys);
  }

  // The proof is about the problem's own game, where the task is set on a small copy.
  void checkReason(proof::Report& report, const SearchLimits& limits) const {
    const Result<Record> real =
        setup_.placement.realGame.entries().empty() ? setup_.start : Record::open(setup_.placement.realGame);
    if (!real) return;
    if (const auto found = proof::proveByCases(real->now(), argument_, editor_.text(), scope_, limits))
      addReason(report, *found, argument_, editor_.text(), setup_.link.get(kCases), asksReason());
  }

  // The formula is right, so its editor makes room for the cases, and those for the proof.
  void showReason(View& view, const Editing& editing, const Widget::Handler& setText) const {
    const auto save = [keys = link(), edit = editing.edit](const std::string& cases) {
      edit(Link(keys).set(kCases, cases));
    };
    const Widget menus = caseMenus(desk_->cases, setup_.link.get(kCases), desk_->firstCaseShown, save);
    Widgets folded = editor_.controls(desk_->isTyped, desk_->field, setText);
    folded.push_back(readBack());
    if (editing.report == nullptr || editing.report->proof.empty()) {
      view.controls.push_back(menus);
    } else {
      Widgets paragraphs;
      std::ranges::transform(editing.report->proof, std::back_inserter(paragraphs), ui::text);
      view.controls.push_back(ui::group("proof", "cases.proof", std::move(paragraphs)));
      folded.push_back(menus);
    }
    view.controls.push_back(ui::fold("change", "cases.change", false, std::move(folded)));
    view.handout.push_back(readBack());
    offerWritingOut(view, editing, [this] { return writtenKeys(); });
    if (editing.report != nullptr && editing.report->solvesGame()) offerAllSizes(view);
  }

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
  if (const Result<bool> prove = setup.link.flag(kProve); !prove) return failure(prove.error());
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

constexpr std::array kClaimKeys{kFormula,    kCases,  kAll,    kProve,   written::kAnyCount, keys::kFrom,
                                keys::kMode, kHowKey, kWhyKey, kEndsKey, kWriteUpKey};
constexpr std::array kInvariantKeys{kFormula,    kCases,  kAll,    kProve,   keys::kFrom,
                                    keys::kMode, kHowKey, kWhyKey, kEndsKey, kWriteUpKey};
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
                      .variation = &formula::kFormulaVariation,
                      .checker = &formula::kLostChecker,
                      .readStrategy = formula::readClaim};
const TaskKind kInvariant{.name = "invariant",
                          .keys = formula::kInvariantKeys,
                          .obstacle = proof::obstacleToFormulas,
                          .open = openStrategyTask,
                          .variation = &formula::kFormulaVariation,
                          .checker = &formula::kInvariantChecker,
                          .readStrategy = formula::readFormula<proof::FormulaMeaning::Invariant>};

}  // namespace vidlicka
