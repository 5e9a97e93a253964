#include "play/mistakes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "play/questions.hpp"

namespace vidlicka {
namespace {

constexpr double kSecondsForAMove = 4;
constexpr double kSecondsForEachOfMany = 1;

std::optional<Solution> solutionOf(Oracle& oracle, const Game& game, double seconds) {
  if (game.outcome() && game.traits().isScored()) return game.solve({});
  if (const Outcome outcome = game.outcome()) return Solution{{*outcome}};
  return askSolution(oracle, game, seconds);
}

Value seenBy(Player player, const Game& game, Value value) {
  return game.toMove() == player ? value : opposite(value);
}

Judgement judge(const Game& before, const Verdict& had, const Game& after, const Solution& afterIt) {
  Judgement judgement{
      had, {.value = seenBy(before.toMove(), after, afterIt.verdict.value), .score = afterIt.verdict.score}};
  if (judgement.isMistake()) judgement.reason = before.flawOf(after.lastMove(), afterIt);
  return judgement;
}

}  // namespace

std::optional<Judgement> judgeMove(Oracle& oracle, const Game& before, const Game& after) {
  const std::optional<Solution> afterIt = solutionOf(oracle, after, kSecondsForAMove);
  if (!afterIt) return std::nullopt;
  // A move that wins proves that the position was won.
  if (seenBy(before.toMove(), after, afterIt->verdict.value) == Value::Win)
    return Judgement{{Value::Win}, {Value::Win}};
  const std::optional<Solution> beforeIt = solutionOf(oracle, before, kSecondsForAMove);
  if (!beforeIt) return std::nullopt;
  return judge(before, beforeIt->verdict, after, *afterIt);
}

Value LineAnalysis::Moment::valueFor(Player player) const {
  return seenBy(player, *game, verdict().value);
}

int LineAnalysis::answered() const {
  const auto isAnswered = [](const Moment& moment) { return moment.solution.has_value(); };
  return static_cast<int>(std::ranges::count_if(moments, isAnswered));
}

LineAnalysis analyse(Oracle& oracle, const Record& record, int firstPly, int lastPly) {
  LineAnalysis analysis;
  int ply = std::clamp(firstPly, lastPly - LineAnalysis::kMostPlies, lastPly);
  for (const GamePtr& game : record.positions(ply, lastPly)) {
    analysis.moments.push_back({ply++, game});
  }
  // From the end, where the answers come quickest.
  for (LineAnalysis::Moment& moment : analysis.moments | std::views::reverse) {
    moment.solution = solutionOf(oracle, *moment.game, kSecondsForEachOfMany);
  }
  for (size_t index = 1; index < analysis.moments.size(); ++index) {
    const LineAnalysis::Moment& before = analysis.moments[index - 1];
    const LineAnalysis::Moment& after = analysis.moments[index];
    if (!after.solution) continue;
    const Judgement move = judge(*before.game, before.verdict(), *after.game, *after.solution);
    if (!move.isMistake()) continue;
    analysis.mistakes.push_back({before.ply, before.game, after.game, move.had, move.kept, move.reason});
  }
  return analysis;
}

MistakeSearch firstMistake(Oracle& oracle, const Record& record, Player player, int fromPly, Value atLeast) {
  const LineAnalysis analysis = analyse(oracle, record, fromPly, record.ply());
  if (analysis.pending()) return {.pending = true};
  for (const Mistake& mistake : analysis.mistakes) {
    if (mistake.before->toMove() == player && mistake.kept.value < atLeast) return {.mistake = mistake};
  }
  return {};
}

Attempt::Attempt(Context& context, GamePtr position, Message question, Judge judge)
    : context_(&context),
      position_(std::move(position)),
      question_(std::move(question)),
      judge_(std::move(judge)) {}

Result<void> Attempt::resume(const Link& link) {
  Result<TurnInput> input = TurnInput::open(link, *position_);
  if (!input) return failure(input.error());
  input_ = std::move(*input);
  return {};
}

void Attempt::submit(const std::string& move) {
  const Result<GamePtr> next = position_->play(move);
  tried_ = next.value_or(nullptr);
  feedback_ = next ? Message() : next.error();
  refusedMove_.clear();
  input_.clear();
}

void Attempt::touch(const Touch& touch) {
  if (tried_) return;
  feedback_ = {};
  refusedMove_.clear();
  input_.touch(*position_, touch, [this](const std::string& move) { submit(move); });
}

// Nothing while the solver works; an empty message if the move is right.
std::optional<Message> Attempt::objection() const {
  const auto wrong = [&](const Message& reason) {
    return Message::sentences({Message("attempt.wrong").with("move", tried_->lastMoveLabel()), reason});
  };
  if (judge_) {
    const Message reason = judge_(*position_, *tried_);
    return reason.empty() ? reason : wrong(reason);
  }
  const std::optional<Judgement> judgement = judgeMove(context_->oracle, *position_, *tried_);
  if (!judgement) return std::nullopt;
  if (!judgement->isProved()) return Message("attempt.unproved");
  if (!judgement->isMistake()) return Message();
  return wrong(judgement->reason);
}

void Attempt::update() {
  if (!tried_ || solved_) return;
  const std::optional<Message> reason = objection();
  if (!reason) return;
  solved_ = reason->empty();
  if (solved_) return;
  feedback_ = Message::sentences({*reason, "attempt.again"});
  refusedMove_ = tried_->lastMove();
  tried_ = nullptr;
}

void Attempt::show(View& view, Display display) {
  if (tried_) {
    view.game = tried_;
    view.stage = Stage{tried_->scene(display)};
    view.status =
        solved_ ? Message("attempt.right").with("move", tried_->lastMoveLabel()) : "attempt.checking";
    view.statusTone = solved_ ? Tone::Win : Tone::Plain;
    return;
  }
  input_.show(view, position_, std::move(display), [this](const std::string& move) { submit(move); });
  if (feedback_.empty()) {
    view.status = Message::sentences({question_, input_.prompt(*position_, view.stage->scene)});
    return;
  }
  view.status = feedback_;
  view.statusTone = Tone::Loss;
  if (!refusedMove_.empty()) position_->drawMove(view.stage->scene, refusedMove_, Tone::Loss);
}

}  // namespace vidlicka
