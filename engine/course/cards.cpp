#include "course/cards.hpp"

#include <string>
#include <utility>

#include "course/course.hpp"
#include "course/progress.hpp"
#include "game/record.hpp"
#include "link/keys.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka {
namespace {

Widget cardFor(Context& context, const LessonCover& lesson, int number) {
  const Language& language = *context.language;
  const Message title = Message("lesson.card").with("n", number).with("title", lesson.title.in(language));
  Widget card = ui::card(title, lesson.about.in(language),
                         cardPicture(lesson.picture.value_or(Link())).value_or(Scene()),
                         lesson.link(firstStepToDo(context, lesson)));
  card.children.push_back(progressBar(context, lesson));
  return card;
}

}  // namespace

Widget progressBar(Context& context, const LessonCover& lesson) {
  // An extra counts only once it is done.
  int count = 0;
  for (int step = 0; step < lesson.stepIds.size(); ++step) {
    if (!lesson.extras[step] || StepProgress(context, lesson, step).isDone()) ++count;
  }
  // A lesson stays finished when steps are added to it.
  const bool isFinished = !lesson.shelf && isSolved(context, lesson);
  const int done = isFinished ? count : countStepsDone(context, lesson);
  const Message words =
      Message(done == count ? "lesson.done" : "lesson.progress").with("done", done).with("n", count);
  return ui::progress(words, done, count);
}

void CardPictures::beginView() {
  constexpr double kMoment = 0.03;
  deadline_ = Deadline::after(kMoment);
}

const CardPictures::Pictured& CardPictures::at(const Link& position) {
  static const Pictured kNotYet;
  const std::string name = position.text();
  if (const auto known = known_.find(name); known != known_.end()) return known->second;
  if (deadline_.passed() && !context_.waitUntil(context_.now + 1)) return kNotYet;
  const Result<Record> record = Record::open(position);
  return known_[name] = {cardPicture(position).value_or(Scene()),
                         record ? record->now()->title() : record.error()};
}

Result<Scene> cardPicture(const Link& picture) {
  const Result<Record> record = Record::open(picture);
  if (!record) return failure(record.error());
  const Game& game = *record->now();
  // To list the overlays, a game explores its positions, which takes far longer than drawing it.
  if (!picture.has(keys::kShow)) return game.scene({});
  Context context;
  return OverlaySet::open(context, picture, game.overlays()).transform([&](const OverlaySet& overlays) {
    return game.scene(overlays.display(std::nullopt));
  });
}

Widget lessonCards(Context& context) {
  if (!courseIndex()) return ui::text(courseIndex().error());
  Widgets cards;
  for (const IndexEntry& entry : *courseIndex()) {
    cards.push_back(cardFor(context, entry.cover, static_cast<int>(cards.size()) + 1));
  }
  return ui::row("lessons", std::move(cards)).as(Role::Cards);
}

}  // namespace vidlicka
