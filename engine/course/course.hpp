#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "course/reader.hpp"

// The lessons that Vidlička comes with. Their texts are resources, which a page may still be downloading.
namespace vidlicka {

using LessonPtr = std::shared_ptr<const Lesson>;

// In the order in which to take them.
const Result<std::vector<IndexEntry>>& courseIndex();
// By its name, or by its number in the course.
Result<LessonPtr> loadLesson(std::string_view nameOrNumber);
// Null after the last, and for a lesson that is not in the course.
const LessonCover* lessonAfter(const LessonCover& lesson);

// The problems that Vidlička comes with. They are resources, which a page may still be downloading.

// From the easiest, with their words in this language only.
Result<const std::vector<IndexEntry>*> libraryIndex(const Language& language);
// The library with no filter.
Link libraryLink();
Result<LessonPtr> loadProblem(std::string_view name);

}  // namespace vidlicka
