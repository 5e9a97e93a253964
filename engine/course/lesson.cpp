#include "course/lesson.hpp"

#include <utility>

#include "link/keys.hpp"

namespace vidlicka {

Message Wording::in(const Language& language) const {
  for (const std::string_view code : {language.code, english().code}) {
    if (const auto found = translations.find(code); found != translations.end())
      return Message::literal(found->second);
  }
  return translations.empty() ? builtIn : Message::literal(translations.begin()->second);
}

void LessonCover::placeIn(Collection owner, Link link) {
  collection = owner;
  address = std::move(link);
}

std::string Lesson::placeOfStep(size_t index) const {
  const size_t openingSteps = answer ? 2 : 0;
  return index < openingSteps ? "game" : placeOfItem("steps", index - openingSteps);
}

Link LessonCover::link(int step) const {
  return Link(address).set(keys::kStep, std::to_string(step + 1));
}

Message lessonFault(const std::string& place, Message cause) {
  if (place.empty()) return cause;
  return Message("lessonFile.fault").with("place", place).with("cause", std::move(cause));
}

std::string placeOfItem(const std::string& list, size_t index) {
  return list + "[" + std::to_string(index + 1) + "]";
}

}  // namespace vidlicka
