#include "play/play_screen.hpp"

#include <algorithm>
#include <memory>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "link/keys.hpp"
#include "play/advice.hpp"
#include "play/overlay_set.hpp"
#include "play/play_state.hpp"
#include "play/screen.hpp"
#include "play/tree_explorer.hpp"

namespace vidlicka {
namespace {

Message numbered(int ply, const Game& position) {
  return Message("moves.numbered").with("n", ply).with("move", position.lastMoveLabel());
}

// A variation goes by the move with which it leaves the game, or an older variation.
Message labelOf(const Record& record, const std::vector<Record::Line>& lines, Record::Line line) {
  if (line == record.mainLine()) return "moves.game";
  int shared = record.sharedMoves(line, record.mainLine());
  for (const Record::Line older : lines) {
    if (older < line) shared = std::max(shared, record.sharedMoves(line, older));
  }
  return numbered(shared + 1, *record.at(line, shared + 1));
}

class PlayScreen final : public Screen {
 public:
  PlayScreen(Context& context, PlayState state)
      : context_(context), state_(std::move(state)), linksOpponent_(match_.opponent()) {}

  [[nodiscard]] Link link() const override { return state_.link(); }

  void update() override {
    overlays_.update();
    match_.update();
    hint_.update(match_);
    const Score score = state_.scoreWithThisGame();
    if (std::exchange(scoreSeen_, score.text()) != score.text())
      state_.earlier.updateScore(context_, score, match_.againstComputer());
  }

  void touch(const Touch& touch) override { match_.touch(touch); }

  bool press(std::string_view key, Cell /*cursor*/) override {
    if (!offers(Control::Undo) || (key != "Undo" && key != "Redo")) return false;
    if (key == "Undo" && canUndoRestart()) {
      undoRestart();
    } else {
      key == "Undo" ? match_.undo() : match_.redo();
    }
    return true;
  }

  View view(std::optional<Cell> pointer) override {
    View view;
    Display display = overlays_.display(pointer);
    display.marksEnds = !context_.preferences.embedded;
    Widgets searching;
    if (overlays_.any(&Overlay::rated)) rateMoves(display, searching, context_.oracle, match_.record().now());
    overlays_.addStepper(view.controls);
    addQuietActions(view.actions);
    match_.show(view, display);
    view.pointsFirst = overlays_.any(&Overlay::pointed);
    if (game().outcome() && match_.opponent() != Opponent::None && offers(Control::Restart)) {
      const auto rematch = [this] { startAgain(opponentOf(match_.student())); };
      view.actions.push_back(ui::button("rematch", "match.rematch", rematch).as(Role::Primary));
    }

    hint_.show(view, context_.oracle);
    showVariations(view, match_);
    if (overlays_.shows(overlays::kVerdict) && !game().outcome()) {
      view.messages.push_back(verdictOf(context_.oracle, match_));
    }
    if (overlays_.shows(overlays::kReview))
      showReview(view, context_, match_, [this](int move) { retry(move); });
    if (overlays_.shows(overlays::kTree)) tree_.show(view, context_, match_);
    view.messages.append_range(searching);
    view.messages.push_back(explanationOf(view.stage->scene));
    addScoreboard(view);

    addIntro(view.intro);
    context_.preferences.embedded ? addEmbedChoices(view.controls) : addPanel(view);
    return view;
  }

 private:
  [[nodiscard]] bool offers(Control control) const { return context_.offers(control); }
  [[nodiscard]] const Game& game() const { return match_.game(); }

  // Always a new game: swapping sides in this one would hand over the student's moves, and the result.
  void startAgain(Player student) {
    Link next = match_.newGameLink(student).setAll(state_.carriedTo(*match_.record().start()));
    // An embed has no Back to return to this game.
    const EarlierGame earlier = context_.preferences.embedded ? EarlierGame(link()) : state_.earlier;
    context_.navigate(next.setAll(earlier.link()));
  }

  [[nodiscard]] bool canUndoRestart() const {
    return context_.preferences.embedded && !match_.hasBegun() && state_.earlier.game().has(keys::kGame);
  }

  void undoRestart() { context_.navigate(state_.earlier.game()); }

  void retry(int move) {
    context_.navigate(link().set(keys::kTaps, "").set(keys::kRetry, std::to_string(move)));
  }

  void setOpponent(Opponent opponent) {
    const bool wasComputer = match_.againstComputer();
    match_.setOpponent(opponent);
    if (match_.againstComputer() != wasComputer) state_.score = {};
  }

  void addQuietActions(Widgets& actions) {
    if (canUndoRestart())
      actions.push_back(ui::button("undo", "match.undo", [this] { undoRestart(); }).withIcon(Icon::Undo));
    if (offers(Control::Undo))
      actions.append_range(match_.undoButtons() | std::views::drop(canUndoRestart() ? 1 : 0));
    if (offers(Control::Restart)) {
      actions.push_back(ui::button("restart", "match.restart", [this] { startAgain(match_.student()); })
                            .withIcon(Icon::Restart)
                            .enabledIf(match_.hasBegun()));
    }
    // Once the game is over, the review takes the place of the hint.
    const bool isOver = game().outcome().has_value();
    const bool offersReview = isOver && !context_.isOpenTask() && !context_.preferences.embedded;
    if (offersReview || overlays_.shows(overlays::kReview)) {
      actions.push_back(overlays_.toggleFor(overlays::kReview).withIcon(Icon::Review));
    } else if (offers(Control::Hint)) {
      actions.push_back(hint_.button(match_));
    }
    if (offers(Control::Verdict)) {
      actions.push_back(overlays_.toggleFor(overlays::kVerdict).withIcon(Icon::Verdict).enabledIf(!isOver));
    }
  }

  [[nodiscard]] Widget seat(const char* id, Message who, Player player) const {
    const bool isToMove = !game().outcome() && game().toMove() == player;
    return ui::stack(id, {ui::text(std::move(who)), ui::note(game().nameOf(player))})
        .as(isToMove ? Role::Active : Role::Plain);
  }

  // Where room is short, it waits until there is a score.
  void addScoreboard(View& view) const {
    const Score score = state_.scoreWithThisGame();
    const bool isCramped = context_.preferences.embedded || overlays_.shows(overlays::kTree);
    if (match_.opponent() == Opponent::None || (isCramped && score.text().empty())) return;
    const Message words = Message(score.draws > 0 ? "seats.scoreWithDraws" : "seats.score")
                              .with("wins", score.wins)
                              .with("losses", score.losses)
                              .with("draws", score.draws);
    Widgets parts{seat("seat-own", "seats.you", match_.student()),
                  seat("seat-other", match_.againstComputer() ? "seats.computer" : "seats.friend",
                       opponentOf(match_.student()))};
    // Beside the players' points, 0 : 0 would be taken for them.
    const bool hasPoints = std::ranges::contains(view.stage->scene.readouts, Tone::Nought, &Readout::tone);
    if (!score.text().empty() || !(hasPoints || game().traits().isScored()))
      parts.insert(parts.begin() + 1, ui::text(words).named("score"));
    view.messages.push_back(ui::row("scoreboard", std::move(parts)));
  }

  // The page round an embed tells the rules, so the embed repeats only what the board would hide.
  void addIntro(Widgets& intro) const {
    const Captions& captions = game().captions();
    if (!captions.question.empty())
      intro.push_back(ui::text(Message::literal(captions.question)).as(Role::Question));
    const bool isToldByPage = context_.preferences.embedded && captions.about.empty();
    const Message rules = isToldByPage ? game().twist() : game().rules();
    if (!rules.empty()) intro.push_back(ui::text(rules).as(Role::Rules));
    if (state_.hidesAnswers) intro.push_back(ui::note("match.answersHidden"));
  }

  // In an open task, the only computer that knows the strategy is one that the link asked for.
  void addOpponentChoice(Widgets& widgets) {
    const bool isUnproved = match_.setPosition()->effort() == Effort::Hard;
    std::vector<ui::Option> options;
    for (const Opponent opponent : {Opponent::Random, Opponent::Easy, Opponent::Medium, Opponent::Perfect,
                                    Opponent::Human, Opponent::None}) {
      const bool teaches = levelOf(opponent).value_or(Level::Random) != Level::Random;
      if (teaches && context_.isOpenTask() && opponent != linksOpponent_) continue;
      const std::string name(nameOf(opponent));
      const bool overstates = opponent == Opponent::Perfect && isUnproved;
      options.push_back({name, overstates ? Message("opponent.strongest") : Message("opponent." + name)});
    }
    const auto choose = [this](const std::string& name) {
      setOpponent(
          Link().set(keys::kOpponent, name).choice<Opponent>(keys::kOpponent).value_or(match_.opponent()));
    };
    widgets.push_back(
        ui::menu("opponent", "opponent.label", options, std::string(nameOf(match_.opponent())), choose));
  }

  Widget sideChoice() {
    const Player starter = match_.setPosition()->toMove();
    const auto choose = [this, starter](const std::string& side) {
      startAgain(side == "first" ? starter : opponentOf(starter));
    };
    return ui::choice("side", "side.label", ui::optionsFrom(keys::kSide.choices, "side."),
                      match_.student() == starter ? "first" : "second", choose);
  }

  Widgets overlayToggles() { return overlays_.togglesByTopic(switchableOverlays(*match_.record().start())); }

  void addEmbedChoices(Widgets& controls) {
    if (offers(Control::Overlays)) controls.append_range(overlayToggles());
    if (offers(Control::Opponent)) addOpponentChoice(controls);
  }

  void addPanel(View& view) {
    Widgets& panel = view.panel;
    state_.earlier.addLink(panel);
    if (Widgets toggles = overlayToggles(); !toggles.empty()) {
      panel.push_back(
          ui::fold("explain", "panel.explain", !overlays_.link().entries().empty(), std::move(toggles)));
    }
    panel.push_back(ui::fold("moves", "panel.moves", false, {moveList(match_)}));
    Widgets players;
    addOpponentChoice(players);
    if (match_.opponent() != Opponent::None) players.push_back(sideChoice());
    panel.push_back(ui::row("players", std::move(players)));
    panel.push_back(
        ui::link("panel.edit", withOverlay(link(), overlays::kEditor)).named("edit").as(Role::Entry));
    view.forTeachers = entriesToScreens(context_, game());
  }

  Context& context_;
  PlayState state_;
  Match& match_ = state_.match;
  OverlaySet& overlays_ = state_.overlays;
  Opponent linksOpponent_;
  std::string scoreSeen_ = state_.scoreWithThisGame().text();
  Hint hint_;
  TreeExplorer tree_;
};

}  // namespace

Widget moveList(Match& match) {
  // A window round the current move, since a game on a large board has hundreds.
  constexpr int kEitherSide = 20;
  const Record& record = match.record();
  const auto entry = [&](int ply, Message label) {
    return ui::item("ply-" + std::to_string(ply), std::move(label), ply == record.ply(),
                    [&match, ply] { match.goTo(ply); });
  };
  const int first =
      std::clamp(record.ply() - kEitherSide, std::min(match.opening(), record.ply()), record.ply());
  const int last = std::min(record.length(), record.ply() + kEitherSide);
  const std::vector<GamePtr> positions = record.positions(first, last);
  Widgets entries{entry(match.opening(), "match.start")};
  for (int ply = first + 1; ply <= last; ++ply) {
    entries.push_back(entry(ply, numbered(ply, *positions[ply - first])));
  }
  if (last < record.length()) entries.push_back(entry(record.length(), "match.end"));
  return ui::row("move-list", std::move(entries)).as(Role::Moves);
}

void showVariations(View& view, Match& match) {
  const Record& record = match.record();
  const Record::Line main = record.mainLine();
  if (record.line() != main) {
    const Widget back =
        ui::button("back-to-game", "moves.backToGame", [&match, main] { match.returnTo(main); });
    view.messages.push_back(ui::row("variation", {ui::note("moves.inVariation"), back}));
  }

  const std::vector<Record::Line> lines = record.lines();
  if (lines.size() < 2) return;
  Widgets entries;
  for (const Record::Line line : lines) {
    entries.push_back(ui::item("line-" + std::to_string(entries.size() + 1), labelOf(record, lines, line),
                               line == record.line(), [&match, line] { match.returnTo(line); }));
  }
  view.panel.push_back(
      ui::group("variations", "moves.variations", {ui::row("lines", std::move(entries)).as(Role::Moves)}));
}

Result<ScreenPtr> openPlay(Context& context, const Link& link) {
  // In a retry, the half-made turn is the retry's. In an open task a retry would tell which moves win.
  const bool hasRetry = link.has(keys::kRetry);
  Result<PlayState> state = PlayState::open(context, hasRetry ? Link(link).set(keys::kTaps, "") : link);
  if (!state) return failure(state.error());
  if (hasRetry && !context.isOpenTask()) return openRetry(context, link, state->match, state->link());
  return std::make_unique<PlayScreen>(context, std::move(*state));
}

}  // namespace vidlicka
