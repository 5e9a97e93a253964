#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/lesson.hpp"

namespace vidlicka {

constexpr const char* kPlayStepId = "play";
constexpr const char* kWhoStepId = "who";

// The steps with which every problem begins: play it, and say who wins. `small` has the keys that shrink a
// game which is too long to play out.
std::vector<LessonStep> openingSteps(const Link& game, const std::optional<Link>& small,
                                     PublishedWinner winner);

// A lesson from the text of its file, or the place and cause of the first fault in it. It opens no game, so
// it is quick on any input; `lintLesson` does the rest.
Result<Lesson> readLesson(std::string_view text);

struct IndexEntry {
  LessonCover cover;
  // Where the whole lesson is.
  std::string resource;
};

// A list of lessons whose steps have only their ids.
Result<std::vector<IndexEntry>> readLessonIndex(std::string_view text);

// "MEASURE [ARGUMENT] [KEYS] is VALUE"
Result<LessonClaim> parseClaim(std::string_view text);

}  // namespace vidlicka
