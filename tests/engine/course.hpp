#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <functional>
#include <iterator>
#include <string>

#include "app/app.hpp"
#include "core/json.hpp"
#include "course/course.hpp"

namespace vidlicka {

inline std::string projectFile(const std::string& path) {
  std::ifstream file(PROJECT_ROOT "/" + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline Environment browserWith(const std::string& fixture) {
  Environment environment;
  const Json saved = parseJson(projectFile("tests/fixtures/" + fixture));
  for (const auto& [key, value] : saved.items()) {
    environment.stored[key] = value;
  }
  return environment;
}

// Each lesson as its file has it, with the claims that the page leaves out.
inline void forEachLesson(const std::function<void(const Lesson&)>& visit) {
  for (const IndexEntry& entry : courseIndex().value()) {
    INFO(entry.resource);
    const Result<Lesson> lesson = readLesson(projectFile("web/" + entry.resource + ".json"));
    CHECK_MESSAGE(lesson.has_value(), say(lesson.error_or(Message()), english()));
    if (lesson) visit(*lesson);
  }
}

inline void forEachStep(const std::function<void(const Lesson&, int index)>& visit) {
  forEachLesson([&](const Lesson& lesson) {
    for (int index = 0; index < lesson.steps.size(); ++index) {
      INFO(lesson.steps[index].id);
      visit(lesson, index);
    }
  });
}

}  // namespace vidlicka
