#pragma once

#include <cstdint>
#include <optional>

#include "course/course.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// In the order of the choices of `mysheet`, whose pages print them.
enum class Edition : std::uint8_t { Worksheet, AnswerKey };

// What paper says before a question: the author's words, and the rules that a screen keeps at hand.
Widgets storyAndRules(const Message& story, const Game& game, const Language& language);

// All the steps of a sheet, shared out evenly among the fewest pages.
Widgets printedSheet(Context& context, const LessonPtr& sheet, Edition edition);
// The same for the sheet that a screen's link is about. Empty if it is about none.
std::optional<Widgets> printedSheetOf(Context& context, const Link& link);

}  // namespace vidlicka
