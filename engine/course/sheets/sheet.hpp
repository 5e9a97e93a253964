#pragma once

#include <string>
#include <string_view>

#include "core/json.hpp"
#include "core/message.hpp"
#include "course/course.hpp"

// A sheet's file as the value of `sheet=`. docs/architecture.md describes the format.
namespace vidlicka {

// `text` is UTF-8.
std::string pack(std::string_view text);
// It refuses to unpack more than `mostBytes`.
Result<std::string> unpack(std::string_view packed, size_t mostBytes);

// A sheet is a lesson that travels whole in its link.

// The link that students get. It leaves out what only the answer key and `lint` read, and of an open sheet
// also all that tells an answer.
Link sheetLink(Json sheet);
// Whether its file has `"answers": 0`.
bool isOpenSheet(const Json& sheet);
// The text of the sheet's file, from the value of `sheet=`.
Result<std::string> sheetFileIn(std::string_view packed);
Result<LessonPtr> loadSheet(std::string_view packed);
// A step as a sheet's file has it, in one language.
Json stepJson(const LessonStep& step, const Language& language);

}  // namespace vidlicka
