#pragma once

#include <string_view>
#include <vector>

#include "course/course.hpp"

// The problems that Vidlička comes with. They are resources, which a page may still be downloading.
namespace vidlicka::teach {

// From the easiest, with their words in this language only.
Result<const std::vector<IndexEntry>*> libraryIndex(const Language& language);
// The library with no filter.
Link libraryLink();
Result<LessonPtr> loadProblem(std::string_view name);

}  // namespace vidlicka::teach
