// The screen of any strategy: edit it, check it against every opponent, play against it, or watch it.
#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/strategy/check_run.hpp"
#include "exercises/strategy/playback.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/questions.hpp"
#include "play/undo_stack.hpp"

namespace vidlicka {
namespace {

// In the order of the choices of `mode`.
enum class Mode : std::uint8_t { Edit, Check, Play, Watch };

using Version = std::shared_ptr<const Strategy>;

// The three parts of a solution in the student's own words. Nothing marks them.
class WriteUp {
 public:
  explicit WriteUp(const Link& link) : isRequired_(link.flag(kWriteUpKey).value_or(false)) {
    for (const Key& part : kParts) {
      parts_.set(part, link.get(part));
    }
    isHandedIn_ = isWhole();
    cameWritten_ = isBegun();
    for (size_t index = 0; index < kParts.size(); ++index) {
      if (isWritten(kParts[index])) passEarlier(index);
    }
  }

  [[nodiscard]] Link link() const {
    // In one order, whichever was written first.
    Link link = Link().setFlag(kWriteUpKey, isRequired_);
    for (const Key& part : kParts) {
      link.set(part, parts_.get(part));
    }
    return link;
  }

  [[nodiscard]] bool isBegun() const { return hasWriteUp(parts_); }
  [[nodiscard]] bool isRequired() const { return isRequired_; }
  [[nodiscard]] bool isDue() const { return isRequired_ && !(isHandedIn_ && isWhole()); }

  void show(View& view) {
    Widgets boxes;
    for (size_t index = 0; index < kParts.size(); ++index) {
      const Key& part = kParts[index];
      const std::string name(part.name);
      const auto write = [this, index](const std::string& text) {
        parts_.set(kParts[index], text);
        passEarlier(index);
        // A part that is emptied is being written anew, and its first letter does not hand it in.
        isHandedIn_ = isHandedIn_ && isWhole();
      };
      const Widget box = ui::textArea(name, Message("writeUp." + name), parts_.get(part), write);
      const Widget check = ui::note(Message("writeUp.check." + name));
      const bool isPassed = isDue() && isPassed_[index];
      const Widget passed = ui::fold(name + "-done", box.label, false, {Widget(box).unlabelled(), check});
      // One widget either way, so that the box which is being typed in keeps its place and the focus.
      boxes.push_back(ui::stack(name + "-part", isPassed ? Widgets{passed} : Widgets{box, check}));
      if (!parts_.has(part)) continue;
      view.handout.push_back(ui::text(Message("writeUp." + name)).as(Role::Lead));
      view.handout.push_back(ui::text(Message::literal(parts_.get(part))));
    }
    boxes.push_back(ui::note("writeUp.handIn"));
    // Whoever opens a link that has one has come to read it.
    const auto place = cameWritten_ && !isRequired_ ? view.controls.begin() : view.controls.end();
    view.controls.insert(place, isRequired_
                                    ? ui::group("write-up", "writeUp.title", std::move(boxes))
                                    : ui::fold("write-up", "writeUp.title", isBegun(), std::move(boxes)));
  }

  // The argument is proved, so its editor makes room for the boxes.
  void ask(View& view) {
    Widgets argument = std::exchange(view.controls, view.handout);
    show(view);
    if (!isDue()) {
      // It is now read as it would be on paper, beside the model text.
      argument.insert(argument.begin(), view.controls.back());
      view.controls = view.handout;
    }
    view.controls.push_back(ui::fold("change-argument", "cases.change", false, std::move(argument)));
    view.messages.clear();
    setStatus(view, progressWords(), isDue() ? Tone::Win : Tone::Plain);
    if (!isDue()) return;
    leadOn(view,
           ui::button("written-up", "writeUp.done", [this] { isHandedIn_ = true; }).enabledIf(isWhole()));
  }

 private:
  static constexpr std::array kParts{kHowKey, kWhyKey, kEndsKey};

  [[nodiscard]] bool isWritten(const Key& part) const { return !trim(parts_.get(part)).empty(); }
  [[nodiscard]] size_t writtenCount() const {
    return std::ranges::count_if(kParts, [&](const Key& part) { return isWritten(part); });
  }
  [[nodiscard]] bool isWhole() const { return writtenCount() == kParts.size(); }

  // A phone has room for the question and one box, so a part that is written makes way for a later one.
  void passEarlier(size_t index) {
    for (size_t earlier = 0; earlier < index; ++earlier) {
      isPassed_[earlier] = isPassed_[earlier] || isWritten(kParts[earlier]);
    }
  }

  // A phone shows one box at a time.
  [[nodiscard]] Message progressWords() const {
    if (!isDue()) return "writeUp.written";
    if (writtenCount() == 0) return "writeUp.now";
    if (isWhole()) return "writeUp.whole";
    return Message(isWritten(kParts.back()) ? "writeUp.partAbove" : "writeUp.part").with("n", writtenCount());
  }

  Link parts_;
  std::array<bool, kParts.size()> isPassed_{};
  bool isRequired_;
  bool isHandedIn_ = false;
  bool cameWritten_ = false;
};

class StrategyTask final : public Task {
 public:
  StrategyTask(Setup given, Version strategy, Mode mode)
      : Task(std::move(given)),
        versions_(std::move(strategy)),
        opened_(setup().start),
        writeUp_(setup().link) {
    placeOpening();
    enter(mode, setup().played);
    // `Setup::read` has checked the taps.
    if (match_) match_->resume(setup().link).value();
    if (this->strategy().awaitsOpening() && setup().played.ply() == setup().start.ply())
      openingInput_ = TurnInput::open(setup().link, game()).value();
  }

  [[nodiscard]] Link link() const override {
    Link moves = openingInput_.link();
    if (mode_ == Mode::Play) moves = match_->workLink();
    if (mode_ == Mode::Watch) moves = playback_->record().link();
    return setup()
        .linkWith(moves)
        .setAll(strategy().link())
        .setAll(writeUp_.link())
        .setChoice(keys::kMode, mode_);
  }

  [[nodiscard]] Message question() const override { return strategy().question(); }

  [[nodiscard]] bool solved() const override { return isSettled() && !writeUp_.isDue(); }

  [[nodiscard]] bool isWorthOffering() const override { return strategy().isWorthOffering(); }

  void update() override {
    if (check_ && check_->isRunning()) followCheck();
    if (match_) match_->update();
    if (playback_) playback_->update();
  }

  void touch(const Touch& touch) override {
    if (strategy().awaitsOpening()) return openingInput_.touch(game(), touch, takeOpening());
    if (mode_ != Mode::Play && strategy().isEditedByTaps())
      return edit(strategy().touched(*record().now(), touch));
    if (mode_ == Mode::Edit && !match_ && !strategy().isCheckedInPlace() && allows(Mode::Play))
      enter(Mode::Play, opened_);
    if (match_) match_->touch(touch);
  }

  bool press(std::string_view key, Cell /*cursor*/) override {
    const bool changed = !match_ && pressUndoKey(versions_, key);
    if (changed) forgetResults();
    return changed;
  }

  void show(View& view, Display display) override {
    if (!strategy().awaitsOpening() && !isTryingOut()) addModeButtons(view);
    if (strategy().awaitsOpening()) {
      openingInput_.show(view, setup().start.now(), std::move(display), takeOpening());
      view.status =
          Message::sentences({strategy().prompt(), openingInput_.prompt(game(), view.stage->scene)});
    } else if (match_) {
      match_->show(view, std::move(display));
      if (mode_ == Mode::Play && hasNoAnswer(match_->record()))
        setStatus(view, "strategy.noAnswer", Tone::Loss);
    } else if (mode_ == Mode::Watch) {
      showPosition(view, record().now(), display);
      view.status = watchingWords();
    } else {
      strategy().showBoard(view, record().now(), display, report());
      view.status = strategy().prompt();
      if (check_) showCheck(view);
    }
    if (showsItsGame() && hasNoAnswer(record()))
      view.messages.insert(view.messages.begin(),
                           ui::feedback("no-answer", adviceIn(record()).reason, Tone::Loss));
    if (!fault_.empty()) view.alert = fault_;
    const Commentary commentary(strategy(), showsItsGame() ? record() : setup().start, setup().start.ply(),
                                match_ ? "strategy.you" : "strategy.rival");
    commentary.show(view, check_ ? [this](int ply) { playback_->goTo(ply); } : Commentary::GoTo());
    // Not among the actions, which would shift under the finger each time that it came and went.
    if (mode_ != Mode::Edit && strategy().isEditedByTaps())
      view.messages.push_back(ui::row("edit-row", {buttonFor(Mode::Edit).withIcon(Icon::Edit)}));
    Strategy::Editing editing{
        .edit = [this](const Link& keys) { edit(keys); },
        .buttons = undoButtons(versions_, [this] { forgetResults(); }),
        .activePart = commentary.activePart(),
        .report = report(),
        .tryOut = [this](const Game& position, Player student) { tryOut(position, student); }};
    if (match_ || mode_ == Mode::Watch) editing.leaveGame = [this] { enter(Mode::Edit, setup().start); };
    editing.playOwnSide = [this] { playOwnSide(); };
    if (playsOwnSide_) editing.tried = &match_->record();
    if (!setup().placement.inLesson && !match_)
      editing.writeOut = [this](const Result<Link>& keys) { writeOut(keys); };
    strategy().showEditor(view, std::move(editing));
    // An open task is never solved, and is handed in all the same.
    const bool hasSolution = (isSettled() && !strategy().isGiven()) || setup().isOpen();
    if (isSettled() && writeUp_.isRequired() && !showsItsGame()) return writeUp_.ask(view);
    if (!match_ && (hasSolution || writeUp_.isBegun())) writeUp_.show(view);
  }

 private:
  [[nodiscard]] const Strategy& strategy() const { return *versions_.now(); }

  // The point of a given strategy is to see what the check says, whichever that is.
  [[nodiscard]] bool isSettled() const { return holds_ && (*holds_ || strategy().isGiven()); }
  [[nodiscard]] bool showsItsGame() const { return mode_ == Mode::Play || playback_; }
  [[nodiscard]] bool isTryingOut() const { return match_ && mode_ != Mode::Play; }
  [[nodiscard]] const proof::Report* report() const { return check_ ? check_->report() : nullptr; }

  [[nodiscard]] const Record& record() const {
    if (match_) return match_->record();
    return playback_ ? playback_->record() : opened_;
  }

  [[nodiscard]] Advice adviceIn(const Record& record) const {
    return strategy().advise(*record.now(), {record.moves().begin(), record.moves().begin() + record.ply()});
  }

  [[nodiscard]] bool hasNoAnswer(const Record& record) const {
    return !record.now()->outcome() && record.now()->toMove() == strategy().side() &&
           !adviceIn(record).hasMove();
  }

  [[nodiscard]] std::optional<std::string> moveOfEither(const Record& record) const {
    if (record.now()->toMove() != strategy().side())
      return askMove(context().oracle, *record.now(), Level::Perfect, seed_);
    const Advice advice = adviceIn(record);
    if (!advice.moves.empty()) return context().random.pick(advice.moves);
    return advice.isFreeChoice ? askMove(context().oracle, *record.now(), Level::Random, seed_)
                               : std::nullopt;
  }

  [[nodiscard]] TurnInput::Submit takeOpening() {
    return [this](const std::string& move) { edit(strategy().withOpening(move)); };
  }

  [[nodiscard]] bool allows(Mode mode) const {
    if (mode == Mode::Check) return strategy().isReady() && !strategy().isCheckedInPlace();
    // The opponent in a watched game is perfect, and may have the first move.
    if (mode == Mode::Watch && setup().isOpen()) return false;
    return mode == Mode::Edit || strategy().canBePlayed();
  }

  void enter(Mode mode, const Record& record) {
    mode_ = allows(mode) ? mode : Mode::Edit;
    openingInput_.clear();
    fault_ = {};
    check_.reset();
    match_.reset();
    playsOwnSide_ = false;
    playback_.reset();
    seed_ = context().random.next();
    const auto nextMove = [this](const Record& soFar) { return moveOfEither(soFar); };
    // Any marking would tell who wins, so an open task has none.
    const bool isMarked = strategy().isCheckedInPlace() && strategy().isReady() && !setup().isOpen();
    if (mode_ == Mode::Check || (mode_ == Mode::Edit && isMarked && !awaitsCheck_))
      check_.emplace(setup(), strategy());
    if (mode_ == Mode::Watch) playback_.emplace(context(), record, nextMove);
    if (mode_ != Mode::Play) return;
    match_.emplace(context(), record, Opponent::Perfect, opponentOf(strategy().side()), setup().start.ply());
    match_->setComputer(nextMove);
  }

  // The position may be of another size, so the link stays that of the strategy.
  void tryOut(const Game& position, Player student) {
    const Result<Record> start = Record::open(position.link());
    if (!start) return;
    enter(Mode::Edit, setup().start);
    check_.reset();
    match_.emplace(context(), *start, Opponent::Perfect, student, start->ply());
  }

  // Against random moves, which call for many different answers.
  void playOwnSide() {
    enter(Mode::Edit, setup().start);
    match_.emplace(context(), setup().start, Opponent::Random, strategy().side(), setup().start.ply());
    playsOwnSide_ = true;
  }

  void edit(const Link& keys) {
    Setup edited = setup();
    edited.link = setup().start.link().setAll(keys);
    Result<StrategyPtr> next = setup().kind->readStrategy(edited);
    if (!next) fault_ = next.error();
    const auto changes = [&] { return (*next)->link().text() != strategy().link().text(); };
    // An edit that changes nothing still leads back to the editor, from a game that shows a fault.
    const bool showsFault = isTryingOut() || (check_ && playback_ && !solved());
    if (next && !changes() && showsFault) enter(Mode::Edit, setup().start);
    if (!next || !changes()) return;
    (*next)->continueFrom(strategy());
    if (strategy().isMidEdit()) versions_.undo();
    if (changes()) versions_.change(std::move(*next));
    forgetResults();
  }

  void writeOut(const Result<Link>& keys) {
    fault_ = keys.error_or(Message());
    if (!keys) return;
    Link written = setup().start.link().set(keys::kQuestion, "").set(keys::kTask, "strategy");
    context().navigate(written.setAll(*keys).setAll(writeUp_.link()));
  }

  void placeOpening() {
    opened_ = setup().start;
    // Reading the strategy has tried it.
    if (const std::string opening = strategy().opening(); !opening.empty()) opened_.play(opening).value();
  }

  void forgetResults() {
    holds_.reset();
    awaitsCheck_ = true;
    placeOpening();
    enter(Mode::Edit, setup().start);
  }

  void followCheck() {
    check_->update();
    if (report() == nullptr) return;
    if (report()->finding != proof::Finding::Open) holds_ = report()->solvesGame();
    if (check_->showsFailingGame()) playback_.emplace(context(), check_->failingGame());
  }

  void showCheck(View& view) const {
    check_->show(view);
    const bool hasReason = report() != nullptr && report()->fails() && !report()->reason.empty();
    // At the end of the replay a missing answer has its own message.
    if (!hasReason || (playback_ && hasNoAnswer(record()))) return;
    const bool isAhead = playback_ && record().ply() < record().length();
    const Message reason = Message::sentences({isAhead ? "strategy.atItsEnd" : Message(), report()->reason});
    view.messages.push_back(ui::feedback("failure", reason, Tone::Loss));
  }

  [[nodiscard]] Message watchingWords() const {
    const Outcome outcome = record().now()->outcome();
    if (!outcome) return hasNoAnswer(record()) ? "strategy.noAnswer" : "strategy.watching";
    if (const std::optional<Number> score = record().now()->result())
      return Message("score.final").with("score", *score);
    const Value result = record().now()->toMove() == strategy().side() ? *outcome : opposite(*outcome);
    return Message("strategy.watched." + std::string(nameOf(result)));
  }

  [[nodiscard]] Widget buttonFor(Mode mode) {
    const std::string name(choiceName(keys::kMode, static_cast<int>(mode)));
    return ui::button(name, Message("strategy.mode." + name), [this, mode] { enter(mode, setup().start); })
        .enabledIf(allows(mode));
  }

  void addButtonsInPlace(View& view) {
    if (mode_ != Mode::Edit || match_) return;
    if (isSettled() && allows(Mode::Play)) view.actions.push_back(buttonFor(Mode::Play).withIcon(Icon::Play));
    if (check_) return;
    const auto check = [this] {
      awaitsCheck_ = false;
      enter(Mode::Edit, setup().start);
    };
    view.actions.push_back(
        ui::button("check", "strategy.mode.check", check).enabledIf(strategy().isReady()).as(Role::Primary));
  }

  void addModeButtons(View& view) {
    if (strategy().isCheckedInPlace()) return addButtonsInPlace(view);
    if (strategy().isWayToPlay()) view.actions.push_back(buttonFor(Mode::Play).withIcon(Icon::Play));
    if (strategy().isWayToPlay() && !setup().isOpen())
      view.actions.push_back(buttonFor(Mode::Watch).withIcon(Icon::Review));
    if (check_ && check_->isRunning()) return;
    Widget check = buttonFor(Mode::Check);
    view.actions.push_back(isSettled() ? std::move(check).withIcon(Icon::Check)
                                       : std::move(check).as(Role::Primary));
  }

  UndoStack<Version> versions_;
  // The start with the strategy's opening, if it has one.
  Record opened_;
  WriteUp writeUp_;
  TurnInput openingInput_;
  // Why the last edit could not be made.
  Message fault_;
  Mode mode_ = Mode::Edit;
  // Of the last check of this version that settled it.
  std::optional<bool> holds_;
  // This version was made on this screen, and Check has not been pressed since.
  bool awaitsCheck_ = false;
  // Each is there only in its own mode, and a playback also once a check has failed. A match without
  // `Mode::Play` tries out a counterexample.
  std::optional<CheckRun> check_;
  std::optional<Match> match_;
  std::optional<Playback> playback_;
  bool playsOwnSide_ = false;
  std::uint32_t seed_ = 0;
};

}  // namespace

void offerWritingOut(View& view, const Strategy::Editing& editing,
                     const std::function<Result<Link>()>& keys) {
  if (!editing.writeOut) return;
  const auto go = [writeOut = editing.writeOut, keys] { writeOut(keys()); };
  view.panel.push_back(ui::row("write-out-row", {ui::button("write-out", "written.writeOut", go)}));
}

Result<TaskPtr> openStrategyTask(Setup setup) {
  if (const Result<bool> asks = setup.link.flag(kWriteUpKey); !asks) return failure(asks.error());
  Result<StrategyPtr> strategy = setup.kind->readStrategy(setup);
  if (!strategy) return failure(strategy.error());
  Link link = setup.link;
  if (setup.played.ply() > setup.start.ply()) {
    const Result<std::string> withMoves = link.choice(keys::kMode, "play,watch");
    if (!withMoves) return failure(withMoves.error());
    link.set(keys::kMode, *withMoves);
  }
  return link.choice<Mode>(keys::kMode).transform([&](Mode mode) -> TaskPtr {
    return std::make_unique<StrategyTask>(std::move(setup), std::move(*strategy), mode);
  });
}

}  // namespace vidlicka
