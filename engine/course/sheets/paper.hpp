#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"
#include "course/lesson.hpp"
#include "play/context.hpp"
#include "play/screen.hpp"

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

// In the order of the choices of `mysheet`, whose pages print them.
enum class Edition : std::uint8_t { Worksheet, AnswerKey };

// What paper says before a question: the author's words, and the rules that a screen keeps at hand.
Widgets storyAndRules(const Message& story, const Game& game, const Language& language);

// All the steps of a sheet, shared out evenly among the fewest pages.
Widgets printedSheet(Context& context, const LessonPtr& sheet, Edition edition);
// The same for the sheet that a screen's link is about. Empty if it is about none.
std::optional<Widgets> printedSheetOf(Context& context, const Link& link);

}  // namespace vidlicka
