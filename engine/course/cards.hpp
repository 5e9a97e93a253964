#pragma once

#include <map>
#include <string>

#include "core/search.hpp"
#include "course/lesson.hpp"
#include "play/context.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// A card for each lesson, with the student's progress. It leads to the first step that is not done.
Widget lessonCards(Context& context);
// What a card shows for a lesson's `picture`.
Result<Scene> cardPicture(const Link& picture);
Widget progressBar(Context& context, const LessonCover& lesson);

// The pictures of a long list of cards. Each is made once, and those that a view has no time for come with
// the next views.
class CardPictures {
 public:
  explicit CardPictures(Context& context) : context_(context) {}

  void beginView();
  [[nodiscard]] Scene of(const Link& position) { return at(position).scene; }
  // The game's, or why it does not open.
  [[nodiscard]] Message titleOf(const Link& position) { return at(position).title; }

 private:
  struct Pictured {
    Scene scene;
    Message title;
  };

  const Pictured& at(const Link& position);

  Context& context_;
  Deadline deadline_;
  std::map<std::string, Pictured> known_;
};

}  // namespace vidlicka
