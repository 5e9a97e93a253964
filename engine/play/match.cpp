#include "play/match.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "link/keys.hpp"
#include "play/advice.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

Opponent usualOpponent(const Context& context) {
  return context.isOpenTask() ? Opponent::Random : Opponent::Perfect;
}

enum class Seat : std::uint8_t { First, Second };
enum class Scored : std::uint8_t { Yes, No };

constexpr double kTimeToSeeAMove = 330;

// The reply may move the same piece, so the student has to see it land first.
bool glides(const Game& game) {
  const auto moves = [](const Mark& mark) { return mark.arrivesFrom && mark.arrivesFrom != mark.cell; };
  return std::ranges::any_of(game.scene({}).marks, moves);
}

bool fitsInAddress(const Link& link) {
  constexpr size_t kRoomForOtherKeys = 1024;
  return link.text().size() + kRoomForOtherKeys <= kMaxLinkBytes;
}

}  // namespace

std::string_view nameOf(Opponent opponent) {
  return choiceName(keys::kOpponent, static_cast<int>(opponent));
}

std::optional<Level> levelOf(Opponent opponent) {
  switch (opponent) {
    case Opponent::Perfect: return Level::Perfect;
    case Opponent::Medium: return Level::Medium;
    case Opponent::Easy: return Level::Easy;
    case Opponent::Random: return Level::Random;
    case Opponent::Human:
    case Opponent::None: break;
  }
  return std::nullopt;
}

Result<Opponent> readOpponent(const Context& context, const Link& link) {
  return link.has(keys::kOpponent) ? link.choice<Opponent>(keys::kOpponent) : usualOpponent(context);
}

Link linkOf(const Context& context, Opponent opponent) {
  if (opponent == usualOpponent(context)) return {};
  return Link().set(keys::kOpponent, nameOf(opponent));
}

Match::Match(Context& context, Record record, Opponent opponent, Player student, int opening)
    : context_(&context),
      record_(std::move(record)),
      opponent_(opponent),
      student_(student),
      opening_(std::min(opening, record_.ply())),
      setPosition_(record_.at(opening_)),
      paused_(record_.ply() < record_.length() || !context.computerPlays),
      seed_(context.random.next()) {}

Result<Match> Match::open(Context& context, const Link& link) {
  Result<Record> record = Record::open(link);
  if (!record) return failure(record.error());
  const Result<Opponent> opponent = readOpponent(context, link);
  if (!opponent) return failure(opponent.error());
  const Result<Seat> side = link.choice<Seat>(keys::kSide);
  if (!side) return failure(side.error());
  const Result<Scored> scored = link.choice<Scored>(keys::kScored);
  if (!scored) return failure(scored.error());
  const Result<int> from = link.number(keys::kFrom, 0, record->length());
  if (!from) return failure(from.error());

  const Player starter = record->moverAt(0);
  Match match(context, std::move(*record), *opponent, *side == Seat::First ? starter : opponentOf(starter),
              *from);
  match.scored_ = *scored == Scored::Yes;
  if (const Result<void> resumed = match.resume(link); !resumed) return failure(resumed.error());
  return match;
}

Result<void> Match::resume(const Link& link) {
  Result<TurnInput> input = TurnInput::open(link, game());
  if (!input) return failure(input.error());
  input_ = std::move(*input);
  return {};
}

Link Match::sideLink(Player student) const {
  return Link().setChoice(keys::kSide, student == record_.moverAt(0) ? Seat::First : Seat::Second);
}

Link Match::workLink() const {
  return record_.link().only({KeyRole::Work}).setAll(input_.link());
}

Link Match::link() const {
  const int opening = std::min(opening_, record_.ply());
  Link link = record_.link().set(keys::kFrom, opening > 0 ? std::to_string(opening) : "");
  link.setAll(input_.link()).setAll(linkOf(*context_, opponent_)).setAll(sideLink(student_));
  link.setChoice(keys::kScored, scored_ ? Scored::Yes : Scored::No);
  // A link past the limit would not open, so it lets the variations go, and then the moves.
  if (fitsInAddress(link) || fitsInAddress(link.set(keys::kHistory, ""))) return link;
  const bool startsAnew = !game().link().has(keys::kPlay);
  link = game().link().setAll(linkOf(*context_, opponent_));
  if (!startsAnew) return link.setAll(sideLink(student_));
  return link.setChoice(keys::kSide, game().toMove() == student_ ? Seat::First : Seat::Second);
}

Link Match::newGameLink(Player student) const {
  const int opening = std::min(opening_, record_.length());
  Link link = record_.start()->link();
  link.set(keys::kPlay, join({record_.moves().begin(), record_.moves().begin() + opening}, ","));
  link.set(keys::kFrom, opening > 0 ? std::to_string(opening) : "");
  return link.setAll(linkOf(*context_, opponent_)).setAll(sideLink(student));
}

bool Match::hasBegun() const {
  // The computer's first move would only come again.
  const int start = opening_ + (againstComputer() && setPosition()->toMove() != student_ ? 1 : 0);
  const auto goesOn = [&](Record::Line line) { return record_.lengthOf(line) > start; };
  return input_.isUnderWay() || std::ranges::any_of(record_.lines(), goesOn);
}

void Match::setOpponent(Opponent opponent) {
  const bool staysComputer = againstComputer() && levelOf(opponent);
  const bool isOver = record_.resultOf(record_.mainLine(), student_).has_value();
  if (isOver && opponent != opponent_ && !staysComputer) scored_ = false;
  opponent_ = opponent;
  if (!awaitsStudent()) input_.clear();
}

// In an open task, the solver's move from the set position would be the answer.
bool Match::leavesToStudent(const Game& position) const {
  if (!againstComputer() || position.toMove() == student_) return true;
  return context_->isOpenTask() && !computer_ && position.state() == setPosition_->state();
}

bool Match::awaitsStudent() const {
  return !game().outcome() && leavesToStudent(game());
}

bool Match::computerThinks() const {
  return !game().outcome() && !awaitsStudent() && !paused_;
}

Outcome Match::result() const {
  return game().outcome().transform(
      [&](Value value) { return game().toMove() == student_ ? value : opposite(value); });
}

bool Match::isPlayed() const {
  const bool isHandedOver = !scored_ && record_.line() == record_.mainLine();
  return record_.isPlayed() && record_.ply() > opening_ && !isHandedOver;
}

Outcome Match::resultToScore() const {
  const bool counts = scored_ && !game().traits().isScored() && opponent_ != Opponent::None &&
                      record_.lengthOf(record_.mainLine()) > opening_;
  return counts ? record_.resultOf(record_.mainLine(), student_) : std::nullopt;
}

void Match::update() {
  if (!computerThinks()) return;
  const std::optional<std::string> move =
      computer_ ? computer_(record_)
                : askMove(context_->oracle, game(), levelOf(opponent_).value_or(Level::Perfect), seed_);
  if (!move || !context_->waitUntil(replyAt_)) return;
  play(*move);
  if (!computerThinks()) return;
  // It has another move, and each is to be seen.
  replyAt_ = context_->now + kTimeToSeeAMove;
  context_->waitUntil(replyAt_);
}

void Match::touch(const Touch& touch) {
  if (awaitsStudent()) input_.touch(game(), touch, [this](const std::string& move) { play(move); });
}

void Match::play(const std::string& move) {
  const Result<void> played = record_.play(move);
  fault_ = played ? Message() : played.error();
  paused_ = !played;
  if (!played) return;
  input_.clear();
  seed_ = context_->random.next();
  replyAt_ = context_->now + (glides(game()) ? kTimeToSeeAMove : 0);
  context_->announce("move", game().lastMove());
  if (const Outcome ending = result())
    context_->announce("end", std::string(game().traits().isScored() ? "score" : nameOf(*ending)));
}

void Match::browse(const std::vector<std::string>& moves) {
  for (const std::string& move : moves) {
    // The moves are legal, but a repetition may end the game among them.
    if (!record_.play(move, Origin::Browsed)) break;
  }
  goTo(record_.ply());
}

void Match::goTo(int ply) {
  record_.goTo(std::max(ply, opening_));
  input_.clear();
  fault_ = {};
  paused_ = true;
}

void Match::goTo(Record::Line line, int ply) {
  record_.follow(line);
  goTo(ply);
}

void Match::returnTo(Record::Line line) {
  goTo(line, record_.lengthOf(line));
  paused_ = !record_.isPlayed();
}

std::optional<int> Match::nearestStudentsTurn(int direction) const {
  for (int ply = record_.ply() + direction; ply >= opening_ && ply <= record_.length(); ply += direction) {
    const bool isStudentsTurn = isStudents(ply) || (ply == opening_ && leavesToStudent(*setPosition_));
    if (!againstComputer() || isStudentsTurn || ply == record_.length()) return ply;
  }
  return std::nullopt;
}

void Match::undo() {
  if (input_.isUnderWay()) return input_.clear();
  if (const std::optional<int> ply = nearestStudentsTurn(-1)) goTo(*ply);
}

void Match::redo() {
  const std::optional<int> ply = nearestStudentsTurn(+1);
  if (!ply) return;
  goTo(*ply);
  paused_ = record_.ply() < record_.length() || !record_.isPlayed();
}

// A quick reply would replace the student's own move before it could be read or spoken, so both are told.
Message Match::lastMoves() const {
  constexpr int kMostTold = 3;
  const int ply = record_.ply();
  if (ply == 0) return {};
  const auto tell = [](const Game& after, const char* usual, const Message& unnamed) {
    const Message own = after.lastMoveTold(unnamed);
    return own.empty() ? Message(usual).with("move", after.lastMoveLabel()) : own;
  };
  if (!againstComputer() || !isPlayed())
    return tell(game(), "status.played", game().nameOf(game().arrival()->from.toMove));

  int first = ply - 1;
  while (first > std::max(opening_, ply - kMostTold) && !isStudents(first)) {
    --first;
  }
  const std::vector<GamePtr> positions = record_.positions(first, ply);
  std::vector<Message> sentences;
  for (size_t index = 1; index < positions.size(); ++index) {
    const Game& after = *positions[index];
    sentences.push_back(leavesToStudent(*positions[index - 1])
                            ? tell(after, "status.youPlayed", {})
                            : tell(after, "status.computerPlayed", "name.computer"));
  }
  return Message::sentences(sentences);
}

Finale Match::finale() const {
  const bool isDecided = againstComputer() && isPlayed() && game().outcome() != Value::Draw;
  if (!isDecided) return {outcomeWords(game()), lastMoves()};
  const bool isWon = result() == Value::Win;
  return {isWon ? "status.youWin" : "status.computerWins", lastMoves(), isWon};
}

Message Match::status(const Scene& shown) const {
  const Game& now = game();
  if (!awaitsStudent()) {
    return Message::sentences({lastMoves(), paused_ ? "status.computerWaits" : "status.thinking"});
  }
  Message turn = Message("status.turnOf").with("player", now.moverName());
  if (againstComputer()) turn = now.toMove() == student_ ? "status.yourTurn" : "status.moveForComputer";
  // The moves have been read by now, and a refusal needs their room.
  return Message::sentences({isHandling() ? Message() : lastMoves(), turn, input_.prompt(now, shown)});
}

void Match::show(View& view, Display display) {
  if (awaitsStudent()) {
    input_.show(view, record_.now(), std::move(display), [this](const std::string& move) { play(move); });
  } else {
    view.game = record_.now();
    view.stage = Stage{game().scene(display)};
  }
  view.title = game().title();
  if (game().outcome()) {
    view.finale = finale();
    // A sentence tells a move better than the board does, but coordinates do not.
    const bool isTold = !game().lastMoveTold(game().waiterName()).empty() && !view.finale->isStudentsWin;
    const Message moves = isTold ? std::exchange(view.finale->lastMoves, {}) : Message();
    view.status = Message::sentences({view.finale->headline, moves, game().prompt({})});
  } else {
    view.status = status(view.stage->scene);
  }
  if (!fault_.empty()) view.alert = fault_;
  if (const Outcome ending = result()) {
    view.statusTone =
        againstComputer() && isPlayed() && !game().traits().isScored() ? toneOf(*ending) : Tone::Notice;
  } else if (!awaitsStudent() && paused_) {
    view.actions.push_back(ui::button("go-on", "match.goOn", [this] { paused_ = false; }).as(Role::Primary));
  }
}

Widgets Match::undoButtons() {
  const bool canUndo = input_.isUnderWay() || nearestStudentsTurn(-1).has_value();
  const bool canRedo = nearestStudentsTurn(+1).has_value();
  return {
      ui::button("undo", "match.undo", [this] { undo(); }).withIcon(Icon::Undo).enabledIf(canUndo),
      ui::button("redo", "match.redo", [this] { redo(); }).withIcon(Icon::Redo).enabledIf(canRedo),
  };
}

}  // namespace vidlicka
