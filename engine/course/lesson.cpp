#include "course/lesson.hpp"

#include <algorithm>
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
  const bool hasMoved =
      !numbered.empty() && (step >= std::ssize(numbered) || numbered[step] != stepIds[step]);
  return Link(address).set(keys::kStep, hasMoved ? stepIds[step] : std::to_string(step + 1));
}

Result<int> LessonCover::stepIn(const Link& link) const {
  const auto indexOf = [&](const std::string& id) {
    return static_cast<int>(std::ranges::find(stepIds, id) - stepIds.begin());
  };
  const std::string name = link.get(keys::kStep);
  if (!parseInteger(name) && std::ranges::contains(stepIds, name)) return indexOf(name);
  return link.number(keys::kStep, 1, static_cast<int>(stepIds.size())).transform([&](int number) {
    return number <= std::ssize(numbered) ? indexOf(numbered[number - 1]) : number - 1;
  });
}

Message lessonFault(const std::string& place, Message cause) {
  if (place.empty()) return cause;
  return Message("lessonFile.fault").with("place", place).with("cause", std::move(cause));
}

std::string placeOfItem(const std::string& list, size_t index) {
  return list + "[" + std::to_string(index + 1) + "]";
}

}  // namespace vidlicka
