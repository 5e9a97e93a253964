#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/lesson.hpp"

namespace vidlicka::teach {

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
Result<Claim> parseClaim(std::string_view text);

}  // namespace vidlicka::teach
