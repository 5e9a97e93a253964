#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "course/reader.hpp"

// The lessons that Vidlička comes with. Their texts are resources, which a page may still be downloading.
namespace vidlicka::teach {

using LessonPtr = std::shared_ptr<const Lesson>;

// In the order in which to take them.
const Result<std::vector<IndexEntry>>& courseIndex();
// By its name, or by its number in the course.
Result<LessonPtr> loadLesson(std::string_view nameOrNumber);
// Null after the last, and for a lesson that is not in the course.
const LessonCover* lessonAfter(const LessonCover& lesson);

}  // namespace vidlicka::teach
