#include "play/attempt.hpp"

#include "play/questions.hpp"

namespace vidlicka {

Attempt::Attempt(Context& context, GamePtr position, Message question, Judge judge)
    : context_(&context),
      position_(std::move(position)),
      question_(std::move(question)),
      judge_(std::move(judge)) {}

void Attempt::submit(const std::string& move) {
  tried_ = *position_->play(move);
}

void Attempt::touch(const Touch& touch) {
  if (tried_) return;
  feedback_ = {};
  refusedMove_.clear();
  input_.touch(*position_, touch, [this](const std::string& move) { submit(move); });
}

// Nothing while the solver works; an empty message if the move is right.
std::optional<Message> Attempt::objection() const {
  if (judge_) return judge_(*position_, *tried_);
  const std::optional<Solution> after = askSolution(context_->oracle, *tried_);
  if (!after) return std::nullopt;
  const Value kept = opposite(after->verdict.value);
  if (kept == Value::Win) return Message();
  const std::optional<Solution> before = askSolution(context_->oracle, *position_);
  if (!before) return std::nullopt;
  if (kept == Value::Unknown || before->verdict.value == Value::Unknown) return Message("attempt.unproved");
  if (kept == before->verdict.value) return Message();
  return position_->flawOf(tried_->lastMove(), *after);
}

void Attempt::update() {
  if (!tried_ || solved_) return;
  const std::optional<Message> reason = objection();
  if (!reason) return;
  solved_ = reason->empty();
  if (solved_) return;
  feedback_ = Message::sentences(
      {Message("attempt.wrong").with("move", tried_->lastMoveLabel()), *reason, "attempt.again"});
  refusedMove_ = tried_->lastMove();
  tried_ = nullptr;
}

void Attempt::show(View& view, Display display) {
  view.game = tried_ ? tried_ : position_;
  if (!tried_) display.draft = input_.draft();
  view.stage = Stage{view.game->scene(display)};
  if (tried_) {
    view.status =
        solved_ ? Message("attempt.right").with("move", tried_->lastMoveLabel()) : "attempt.checking";
    view.statusTone = solved_ ? Tone::Win : Tone::Plain;
    return;
  }
  if (feedback_.empty()) {
    view.status = Message::sentences({question_, input_.prompt(*position_)});
  } else {
    view.status = feedback_;
    view.statusTone = Tone::Loss;
    position_->drawMove(view.stage->scene, refusedMove_, Tone::Loss);
  }
  input_.addControls(view.controls, *position_, [this](const std::string& move) { submit(move); });
}

}  // namespace vidlicka
