#pragma once

#include <string>
#include <string_view>

#include "core/json.hpp"
#include "course/course.hpp"

// A sheet is a lesson that travels whole in its link.
namespace vidlicka::teach {

// The link that students get. It leaves out what only the answer key and `lint` read.
Link sheetLink(Json sheet);
// The text of the sheet's file, from the value of `sheet=`.
Result<std::string> sheetFileIn(std::string_view packed);
Result<LessonPtr> loadSheet(std::string_view packed);
// A step as a sheet's file has it, in one language.
Json stepJson(const LessonStep& step, const Language& language);

}  // namespace vidlicka::teach
