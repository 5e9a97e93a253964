#include "teach/lesson.hpp"

#include "core/embedded.hpp"
#include "core/json.hpp"

namespace vidlicka::teach {
namespace {

constexpr const char* kDone = "done";

std::string stringAt(const Json& object, const std::string& key) {
  return object.contains(key) ? object[key].get<std::string>() : "";
}

// A plain string is the same in every language.
Text textAt(const Json& object, const std::string& key) {
  Text text;
  for (size_t index = 0; index < languages().size() && object.contains(key); ++index) {
    text.translations[index] = object[key].is_string()
                                   ? stringAt(object, key)
                                   : stringAt(object[key], std::string(languages()[index].code));
  }
  return text;
}

Step readStep(const Json& json) {
  Step step{.id = stringAt(json, "id"),
            .board = *Link::parse(stringAt(json, "board")),
            .text = textAt(json, "text"),
            .then = textAt(json, "then"),
            .reveal = stringAt(json, "reveal"),
            .cells = stringAt(json, "cells"),
            .why = textAt(json, "why")};
  if (!json.contains("options")) return step;
  for (const Json& option : json["options"]) {
    step.options.push_back({textAt(option, "text"), textAt(option, "why")});
  }
  return step;
}

std::vector<Lesson> readLessons() {
  std::vector<Lesson> all;
  for (const embedded::File& file : embedded::lessons()) {
    const Json json = parseJson(file.bytes);
    all.push_back({stringAt(json, "name"), textAt(json, "title"), textAt(json, "about"),
                   *Link::parse(stringAt(json, "picture")), stringAt(json, "sources")});
    for (const Json& step : json["steps"]) {
      all.back().steps.push_back(readStep(step));
    }
  }
  return all;
}

// The 1 is the format's version.
std::string progressKey(const Lesson& lesson, const Step& step) {
  return "progress.1." + lesson.name + "." + step.id;
}

}  // namespace

Message Text::in(const Language& language) const {
  return Message::literal(translations[&language - languages().data()]);
}

Link Lesson::link(int step) const {
  return Link().set("lesson", name).set("step", std::to_string(step + 1));
}

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = readLessons();
  return all;
}

bool isDone(const Context& context, const Lesson& lesson, const Step& step) {
  const auto entry = context.stored.find(progressKey(lesson, step));
  return entry != context.stored.end() && entry->second == kDone;
}

void markDone(Context& context, const Lesson& lesson, const Step& step) {
  if (!isDone(context, lesson, step)) context.store(progressKey(lesson, step), kDone);
}

}  // namespace vidlicka::teach
