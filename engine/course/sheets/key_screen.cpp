#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "course/sheets/answers.hpp"
#include "course/sheets/draft.hpp"
#include "course/sheets/screens.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

class AnswerKeyScreen final : public Screen {
 public:
  explicit AnswerKeyScreen(Context& context)
      : context_(context), sheet_(teach::DraftStore(context).current().lesson(*context.language)) {}

  [[nodiscard]] Link link() const override { return Link().set(keys::kMySheet, "key"); }

  // One step at a time, so that a long sheet neither holds the page up nor floods the solver.
  void update() override {
    constexpr double kMoment = 0.1;
    const Deadline deadline = Deadline::after(kMoment);
    if (std::exchange(language_, context_.language) != context_.language) answers_.clear();
    while (isWorking()) {
      teach::StepAnswer answer = teach::answerTo(context_, sheet_->steps[answers_.size()]);
      if (answer.pending) return;
      answers_.push_back(Message::sentences(answer.sentences));
      if (deadline.passed() && !context_.waitUntil(context_.now + 1)) return;
    }
  }

  View view(std::optional<Cell> /*pointer*/) override {
    Widget back =
        ui::link("mySheet.back", Link().set(keys::kMySheet, "edit")).named("my-sheet").as(Role::Entry);
    if (!sheet_)
      return {.title = "answerKey.open", .controls = {ui::text("answerKey.empty"), std::move(back)}};
    // The language is chosen after `update`.
    if (language_ != context_.language) update();
    const auto print = [this] { context_.effects.push_back({EffectKind::Print}); };
    View view{.title = Message("answerKey.title").with("title", sheet_->title.in(*context_.language))};
    Widget printer = ui::button("print", "answerKey.print", print).withIcon(Icon::Print).as(Role::Primary);
    view.controls.push_back(
        ui::row("key-buttons", {std::move(printer).enabledIf(!isWorking()), std::move(back)}));
    for (size_t index = 0; index < answers_.size(); ++index) {
      const Message line = Message("lesson.card").with("n", index + 1).with("title", answers_[index]);
      view.controls.push_back(ui::text(line).named("key-" + std::to_string(index + 1)));
    }
    if (isWorking()) {
      view.controls.push_back(ui::progress("answerKey.working", static_cast<int>(answers_.size()),
                                           static_cast<int>(sheet_->steps.size())));
    }
    return view;
  }

 private:
  [[nodiscard]] bool isWorking() const { return sheet_ && answers_.size() < sheet_->steps.size(); }

  Context& context_;
  Result<teach::Lesson> sheet_;
  // The language of `answers_`.
  const Language* language_ = nullptr;
  std::vector<Message> answers_;
};

}  // namespace

ScreenPtr answerKeyScreen(Context& context) {
  return std::make_unique<AnswerKeyScreen>(context);
}

}  // namespace vidlicka
