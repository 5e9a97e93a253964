#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/lesson.hpp"
#include "play/context.hpp"

namespace vidlicka {

// For `inVoice`: what a screen says to a student about their work, as the answer key says it.
constexpr std::string_view kKeyVoice = "key";

// What the answer key says of one step.
struct StepAnswer {
  // The solver is still working on it.
  bool pending = false;
  std::vector<Message> sentences;
  // Work that puts the answer on the board, and a move to draw there. Either may be empty.
  Link work;
  std::string move;
};

StepAnswer answerTo(Context& context, const LessonStep& step);

}  // namespace vidlicka
