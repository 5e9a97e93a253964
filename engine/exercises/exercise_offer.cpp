#include "exercises/exercise_offer.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "exercises/exercise_list.hpp"

namespace vidlicka::teach {
namespace {

class PlayWithExercises final : public Screen {
 public:
  PlayWithExercises(Context& context, ScreenPtr play) : context_(context), play_(std::move(play)) {}

  [[nodiscard]] Link link() const override { return play_->link(); }
  void update() override { play_->update(); }
  void touch(const Touch& touch) override { play_->touch(touch); }
  void paint(Cell cell) override { play_->paint(cell); }
  bool press(std::string_view key, Cell cursor) override { return play_->press(key, cursor); }

  View view(std::optional<Cell> pointer) override {
    View view = play_->view(pointer);
    if (view.panel.empty() || !view.game) return view;
    // Which exercises suit a position tells who wins it, so the list is closed again after each move.
    if (list_ && !list_->isFor(view.game)) list_.reset();
    const auto toggle = [this, game = view.game] {
      list_ = list_ ? std::nullopt : std::make_optional<ExerciseList>(context_, game);
    };
    view.panel.push_back(ui::toggle("exercises", "task.offer", list_.has_value(), toggle));
    if (list_) view.panel.push_back(list_->links());
    return view;
  }

 private:
  Context& context_;
  ScreenPtr play_;
  std::optional<ExerciseList> list_;
};

}  // namespace

ScreenPtr withExercises(Context& context, ScreenPtr play) {
  return std::make_unique<PlayWithExercises>(context, std::move(play));
}

}  // namespace vidlicka::teach
