#include "drafting/draft.hpp"

#include <algorithm>
#include <utility>

#include "app/publication.hpp"
#include "app/router.hpp"
#include "core/text.hpp"
#include "drafting/writer.hpp"
#include "exercises/solution/hints.hpp"
#include "exercises/written/written.hpp"
#include "families/custom/family.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"
#include "play/advice.hpp"
#include "play/figure.hpp"
#include "play/overlay_set.hpp"
#include "proof/formula/claim.hpp"
#include "proof/reply/plan.hpp"

namespace vidlicka::drafting {
namespace {

using authoring::Sweep;
using authoring::Winner;
using Kind = Passage::Kind;

// Empty if the link does not open as a board.
std::optional<std::string> figureOfLink(Link link, const Language& language) {
  Context context{.language = &language, .computerPlays = false};
  // A figure speaks of the player to move, not of "you".
  if (!link.has(keys::kTask) && !link.has(authoring::kVary)) link.set(keys::kOpponent, "none");
  const Result<ScreenPtr> screen = openScreen(context, link);
  if (!screen) return std::nullopt;
  (*screen)->update();
  View view = (*screen)->view(std::nullopt);
  if (!view.stage) return std::nullopt;
  // The draft says that in its own words.
  view.handout.clear();
  return writeFigure(std::move(view), {.language = &language}).svg;
}

// Of the game in which each player always makes the first move that the rules list. Empty if it is too long.
std::optional<int> lengthOfOneGame(const Game& game) {
  constexpr int kMostPlies = 2000;
  const Rules& rules = *game.variant().rules;
  State state = game.state();
  for (int plies = 0; plies < kMostPlies; ++plies) {
    if (rules.outcome(state).value_or(Outcome())) return plies;
    std::optional<State> next;
    const Result<void> listed = rules.successors(state, [&](const Move& /*move*/, const State& after) {
      next = after;
      return false;
    });
    if (!listed || !next) break;
    state = std::move(*next);
  }
  return std::nullopt;
}

// Empty where the opponent's first few moves have no answer to name.
Message exampleOfReply(const reply::Plan& plan) {
  constexpr size_t kMostTried = 10;
  const Game& opened = *plan.opened;
  if (opened.outcome() || !opened.legalMoves()) return {};
  for (const Move& move : *opened.legalMoves() | std::views::take(kMostTried)) {
    const GamePtr moved = opened.play(move).value_or(nullptr);
    if (!moved || moved->outcome() || moved->toMove() != plan.side()) continue;
    std::optional<reply::RingAxis> axis;
    if (plan.method == reply::Method::Axis) {
      const Game& first = plan.opens() ? opened : *moved;
      axis = plan.axisAfter(*first.arrival(), first.state());
    }
    const reply::Answers answers = plan.answersTo(*moved->arrival(), moved->state(), axis);
    const GamePtr answered =
        answers.moves.empty() ? nullptr : moved->play(answers.moves.front()).value_or(nullptr);
    if (answered)
      return Message("draft.reply.example")
          .with("move", moved->lastMoveLabel())
          .with("answer", answered->lastMoveLabel());
  }
  return {};
}

}  // namespace

DraftWriter::DraftWriter(GamePtr game, finding::Explanation found, const Language& language,
                         const SearchLimits& limits)
    : game_(std::move(game)),
      found_(std::move(found)),
      language_(language),
      limits_(limits),
      notation_(language, custom::rulesOf(*game_) == nullptr),
      solution_(game_->solve(limits.within(found_.winner ? 0.3 : 3))),
      small_(SmallCases::of(game_)) {
  if (found_.winner && !solution_.verdict.isProved())
    solution_ = {{found_.winner == game_->toMove() ? Value::Win : Value::Loss}};
  if (!found_.reply.empty()) readReply();
}

Manuscript DraftWriter::write(const std::optional<SizesAnswer>& sizes) && {
  writeOpening();
  add(Kind::Heading, "draft.answer.title");
  if (sizes) writeSizesRule(*sizes);
  writeAnswer(sizes.has_value());
  const bool hasFormula = !found_.lost.empty() || !found_.invariant.empty();
  if (small_ && (sizes ? hasFormula : found_.reply.empty())) {
    writeSmallCases(*small_);
  } else if (const Result<Sweep> usual = Sweep::open(game_->link()); usual && !sizes) {
    // Other sizes of a board with blocked squares, or with moves on it, are other games.
    if (game_->ply() == 0 && !game_->link().has(keys::kBlocked)) writeSmallSizes(smallSizesOf(*usual, 12, 4));
  }
  if (plan_) writeReply();
  if (hasFormula) writeFormulas();
  if (found_.isEmpty() && !sizes) {
    add(Kind::Heading, "draft.none.title");
    Message basis = isTabulated() ? "draft.real.table" : "draft.none.solved";
    paragraph({"draft.none", solution_.verdict.isProved() ? std::move(basis) : Message()});
    showTree();
  }
  writeExercise();
  return std::move(manuscript_);
}

void DraftWriter::add(Kind kind, Message words) {
  if (!words.empty()) manuscript_.push_back({kind, std::move(words)});
}

void DraftWriter::paragraph(const std::vector<Message>& sentences) {
  add(Kind::Paragraph, Message::sentences(sentences));
}

void DraftWriter::board(const Link& link, const char* shows) {
  std::optional<std::string> svg = figureOfLink(link, language_);
  if (!svg) return;
  const std::string file = figureName(Link(link).set(keys::kLang, language_.code)) + ".svg";
  manuscript_.push_back({Kind::Board, shows, link.text(), file, std::move(*svg)});
}

void DraftWriter::writeOpening() {
  const bool hasTitle = game_->title().key() != "custom.title";
  add(Kind::Title, hasTitle ? Message("draft.title").with("title", game_->title()) : "draft.untitled");
  paragraph({game_->rules()});
  const std::vector<Variable> numbers = proof::numbersOf(*game_->variant().rules, game_->state());
  Message start;
  if (proof::isOnePiece(*game_)) {
    start = Message("draft.start.square")
                .with("board", game_->tabulation()->board().label())
                .with("square", place(*game_, game_->state()));
  } else if (game_->family().games == "heaps") {
    start = Message("draft.start.heaps")
                .with("n", game_->state().numbers.size())
                .with("sizes", writeNumbers(game_->state().numbers, ", "));
  } else if (!numbers.empty() && std::ranges::none_of(numbers, &Variable::isList)) {
    start = Message("draft.start.own").with("values", notation_.mathIn(proof::wordsOf(numbers)));
  }
  paragraph({start,
             Message("draft.begins").with("player", game_->moverName()).with("other", game_->waiterName()),
             "draft.playFirst"});
  board(game_->link(), "draft.figure.start");
}

void DraftWriter::writeAnswer(bool followsRule) {
  const Value value = solution_.verdict.value;
  Message winner = value == Value::Unknown ? "draft.answer.unknown" : verdictWords(*game_, {value});
  Message idea;
  if (plan_) {
    const reply::Method method = *plan_->method;
    idea = method == reply::Method::Pairs ? "draft.answer.pairs" : "draft.answer.mirror";
    if (method == reply::Method::Any) idea = "draft.answer.any";
    if (plan_->opens()) {
      const Message first = plan_->opened->lastMoveLabel();
      idea = method == reply::Method::Any
                 ? Message("draft.answer.thenAny").with("move", first)
                 : Message::sentences({idea, Message("draft.answer.opening").with("move", first)});
    }
    if (plan_->goal == Goal::NotLose)
      idea = Message("draft.reply.holds").with("player", game_->nameOf(plan_->side()));
  } else if (found_.isProved() && (value == Value::Win || value == Value::Loss)) {
    constexpr size_t kLongestInSentence = 70;
    const std::string& kept = found_.invariant.empty() ? found_.lost : found_.invariant;
    idea = kept.size() > kLongestInSentence
               ? "draft.answer.below"
               : Message("draft.answer.keep").with("words", wordsOfCondition(kept));
    // The reader has to know the letters first.
    if (kept.size() <= kLongestInSentence && !std::exchange(hasNamedNumbers_, true))
      idea = Message::sentences({namesOfNumbers(), idea});
  }
  paragraph({followsRule ? "draft.answer.ours" : Message(), winner, idea});
}

std::optional<Link> DraftWriter::smallSizesOf(const Sweep& sizes, Number ofOne, Number ofTwo) const {
  constexpr int kFewestGames = 4;
  constexpr Steps kStepsForEach = 200'000;
  std::vector<Sweep::Axis> axes = sizes.axes();
  for (Sweep::Axis& axis : axes) {
    axis.range.last = std::min(axis.range.last, axis.range.first + (axes.size() == 1 ? ofOne : ofTwo) - 1);
  }
  const Result<Sweep> small = Sweep::open(sizes.link().set(authoring::kVary, Sweep::textOf(axes)));
  SearchLimits limits = limits_.within(2);
  limits.steps = kStepsForEach;
  int games = 0;
  for (Cell cell = 0; small && cell < small->board().cellCount(); ++cell) {
    const Winner winner = small->solve(cell, limits).winner;
    if (winner == Winner::Unknown || winner == Winner::Fault) return std::nullopt;
    if (winner != Winner::NoGame) ++games;
  }
  if (games < kFewestGames) return std::nullopt;
  return withOverlay(small->link(), "sweep");
}

void DraftWriter::writeSmallSizes(const std::optional<Link>& sweep) {
  if (!sweep) return;
  add(Kind::Heading, "draft.small.title");
  paragraph({"draft.small.sizes"});
  board(*sweep, "draft.figure.sizes");
}

// A short game can be followed move by move.
void DraftWriter::showTree() {
  constexpr int kMostPlies = 7;
  constexpr size_t kMostMoves = 8;
  const Verdict& verdict = solution_.verdict;
  const bool isShort = verdict.value != Value::Draw && verdict.plies > 1 && verdict.plies <= kMostPlies;
  if (!isShort || !game_->variant().rules->listMoves(game_->state(), kMostMoves)) return;
  paragraph({"draft.real.tree"});
  board(game_->link().set(keys::kShow, "tree").set(keys::kOpponent, "none"), "draft.figure.strategy");
}

proof::Finding DraftWriter::checkRule(const SizesAnswer& sizes, const std::vector<Sweep::Axis>& axes) const {
  const auto check = [&](const Sweep& sweep) {
    return proof::checkWhen(written::rangeOf(sweep), Player::Second, sizes.when, proof::Scope::Sizes,
                            limits_.within(3));
  };
  return Sweep::open(sizes.sweep.link().set(authoring::kVary, Sweep::textOf(axes)))
      .and_then(check)
      .value_or(proof::Report())
      .finding;
}

void DraftWriter::writeSizesRule(const SizesAnswer& sizes) {
  sizesRule_ = sizes.when;
  std::vector<Message> ranges;
  std::vector<Sweep::Axis> ownSize;
  for (const auto& [parameter, range] : sizes.sweep.axes()) {
    ranges.push_back(notation_.math(std::to_string(range.first) + " <= " + parameter.name +
                                    " <= " + std::to_string(range.last)));
    ownSize.push_back({parameter, {parameter.value, parameter.value}});
  }
  // An author's own numbers have their names in the rules.
  if (custom::rulesOf(*game_) == nullptr && !std::exchange(hasNamedNumbers_, true))
    paragraph({namesOfNumbers()});
  const bool isForAll = sizes.scope == proof::Scope::AllSizes;
  // A guess about all sizes may still be proved of these.
  const bool holdsInRange = sizes.scope || checkRule(sizes, sizes.sweep.axes()) == proof::Finding::Holds;
  const bool failsBeyond = !isForAll && checkRule(sizes, ownSize) == proof::Finding::Fails;

  std::string lead = "draft.sizes.guess";
  if (isForAll) lead = "draft.sizes.claim";
  if (failsBeyond) lead = "draft.sizes.small";
  if (sizes.when == finding::kNever || sizes.when == finding::kAlways) {
    const Player winner = sizes.when == finding::kNever ? Player::First : Player::Second;
    paragraph({Message(lead + ".always").with("player", game_->nameOf(winner))});
  } else {
    stateCondition(lead.c_str(), sizes.when);
  }
  Message basis = Message("draft.sizes.range").with("range", Message::list(ranges));
  if (!holdsInRange) basis = "draft.unproved";
  Message beyond = holdsInRange ? "draft.sizes.beyond" : Message();
  if (failsBeyond) beyond = "draft.sizes.notOurs";
  paragraph({isForAll ? "draft.sizes.all" : Message::sentences({basis, beyond})});
  if (const std::optional<Link> small = smallSizesOf(sizes.sweep, 40, 12))
    board(*small, "draft.figure.sizes");
}

Message DraftWriter::endingOfAnyGame() const {
  if (lists("place,lines", game_->family().games)) return "draft.ends.places";
  if (game_->family().games == "trail") return "draft.ends.trail";
  return game_->traits().finite ? "cases.ends" : Message();
}

// The check gives the reason. A plan that it refutes is dropped.
void DraftWriter::readReply() {
  const Link work = Link()
                        .set(reply::kReplyKey, found_.reply)
                        .set(reply::kOpenKey, found_.open)
                        .setChoice(keys::kGoal, found_.goal);
  const Result<Record> start = Record::open(game_->link());
  const Result<reply::Plan> plan =
      start.and_then([&](const Record& read) { return reply::Plan::read(read.now(), work); });
  if (plan) planReport_ = reply::checkPlan(*plan, *start, limits_.within(2), {}).value_or(proof::Report());
  if (plan && (planReport_.holds() || (found_.isProved() && !planReport_.fails()))) plan_ = *plan;
  if (!plan_) found_ = {};
}

void DraftWriter::writeReply() {
  const reply::Plan& plan = *plan_;
  const bool isAny = plan.method == reply::Method::Any;
  const bool isToWin = plan.goal == Goal::Win;
  add(Kind::Heading, "draft.strategy.title");
  Message method =
      Message("draft.reply.mirror").with("method", reply::wordsOf(*plan.method, plan.places.get()));
  if (plan.method == reply::Method::Axis) method = "draft.reply.axis";
  if (plan.method == reply::Method::Pairs)
    method = Message("draft.reply.pairs").with("pairs", pairWords(plan));
  if (isAny) method = plan.opens() ? "draft.reply.thenAny" : "draft.reply.any";
  paragraph(
      {Message("draft.reply.side").with("player", game_->nameOf(plan.side())),
       plan.opens() ? Message("draft.reply.opening").with("move", plan.opened->lastMoveLabel()) : Message(),
       method, isAny ? Message() : exampleOfReply(plan), isToWin || isAny ? Message() : "draft.reply.spare"});
  if (!isAny) {
    Link shown = game_->link().set(keys::kTask, "reply").setAll(plan.link());
    board(shown.set(keys::kQuestion, say("draft.figure.strategy", language_)), "draft.figure.strategy");
  }

  add(Kind::Heading, "draft.reply.why");
  const bool endsWhenStuck = game_->traits().normalPlay && isToWin;
  if (planReport_.reason.key() == "reply.proof.moves") {
    paragraph({inVoice(planReport_.reason, kDraftVoice)});
  } else if (isAny && endsWhenStuck && !plan.opens()) {
    const std::optional<int> plies = lengthOfOneGame(*game_);
    paragraph({"draft.reply.even", plies ? Message("draft.reply.length").with("n", *plies) : Message()});
  } else if (isAny && endsWhenStuck) {
    const std::optional<int> plies = lengthOfOneGame(*plan.opened);
    paragraph({"draft.reply.odd", plies ? Message("draft.reply.length").with("n", *plies + 1) : Message()});
  } else {
    const char* machine = isToWin ? "draft.reply.machine" : "draft.reply.machineHolds";
    paragraph({planReport_.holds() && !planReport_.reason.empty() ? inVoice(planReport_.reason, kDraftVoice)
                                                                  : machine,
               planReport_.reason.key() == "reply.proof.mirror" && plan.opens() ? "draft.reply.prepared"
                                                                                : Message()});
  }
  paragraph(
      {endingOfAnyGame(), endsWhenStuck && !isAny ? "draft.wins.stuck" : Message(),
       Message(isToWin ? "draft.winner" : "draft.reply.holds").with("player", game_->nameOf(plan.side())),
       !isToWin && solution_.verdict.value == Value::Draw ? "draft.reply.onlyDraw" : Message()});
}

// Another position, so that the reader has to use the solution.
void DraftWriter::writeExercise() {
  constexpr int kMostAttempts = 30;
  constexpr int kFewestPlies = 5;
  const SearchLimits limits = limits_.within(1);
  Random random(1);
  std::optional<Link> chosen;
  for (int attempt = 0; attempt < kMostAttempts && !limits.deadline.passed(); ++attempt) {
    const Link link = game_->similar(attempt, random);
    const GamePtr other = JobPosition{link.text()}.open().value_or(nullptr);
    if (!other || other->outcome() || other->symmetryClass() == game_->symmetryClass()) continue;
    const Verdict verdict = other->solve(limits.within(0.1)).verdict;
    if (verdict.value != Value::Win) continue;
    const bool isDeep = verdict.plies.value_or(kFewestPlies) >= kFewestPlies;
    if (isDeep || !chosen) chosen = link;
    if (isDeep) break;
  }
  add(Kind::Heading, "draft.exercise.title");
  // A mirror says nothing about other positions.
  if (chosen && found_.reply.empty()) {
    paragraph({"draft.exercise.move"});
    return board(chosen->set(keys::kTask, "move"), "draft.figure.exercise");
  }
  const char* task = found_.reply.empty() ? "who" : "reply";
  paragraph({Message(std::string("draft.exercise.") + task)});
  board(game_->link().set(keys::kTask, task), "draft.figure.exercise");
}

Manuscript writeDraft(const GamePtr& game, const finding::Explanation& found,
                      const std::optional<Sweep>& sizes, const Language& language,
                      const SearchLimits& limits) {
  // An author's question belongs to another exercise than the draft's.
  const Link link = game->link().set(keys::kQuestion, "");
  const GamePtr plain = JobPosition{link.text()}.open().value_or(game);
  if (!sizes || found.when.empty()) return DraftWriter(plain, found, askLanguage(language), limits).write({});
  // A rule for the sizes says who wins. How to win is a question of its own.
  constexpr double kSecondsForStrategy = 4;
  const Result<finding::Explanation> own =
      finding::explainMostGenerally(plain, limits.within(kSecondsForStrategy));
  return DraftWriter(plain, own && own->isProved() ? *own : finding::Explanation(), askLanguage(language),
                     limits)
      .write(SizesAnswer{*sizes, found.when, found.scope});
}

}  // namespace vidlicka::drafting
