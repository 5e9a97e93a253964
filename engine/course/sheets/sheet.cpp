#include "course/sheets/sheet.hpp"

#include <memory>
#include <string>
#include <utility>

#include "course/sheets/packing.hpp"
#include "link/keys.hpp"
#include "play/widget.hpp"

namespace vidlicka::teach {

Link sheetLink(Json sheet) {
  for (Json& step : sheet["steps"]) {
    step.erase("solution");
    step.erase("claims");
  }
  return Link().set(keys::kSheet, pack(writeJson(sheet))).set(keys::kStep, "1");
}

Result<std::string> sheetFileIn(std::string_view packed) {
  return unpack(packed, ui::kLargestFile);
}

Result<LessonPtr> loadSheet(std::string_view packed) {
  Result<Lesson> sheet = sheetFileIn(packed).and_then(readLesson);
  if (!sheet) return faultIn(keys::kSheet, sheet.error());
  sheet->placeIn(Collection::Sheet, Link().set(keys::kSheet, packed));
  return std::make_shared<const Lesson>(std::move(*sheet));
}

Json stepJson(const LessonStep& step, const Language& language) {
  const auto put = [](Json& object, const char* name, const std::string& text) {
    if (!text.empty()) object[name] = text;
  };
  const auto said = [&](const Wording& wording) {
    return wording.empty() ? "" : say(wording.in(language), language);
  };
  Json json = Json::object();
  put(json, "board", step.board.text());
  put(json, "about", said(step.about));
  put(json, "text", said(step.text));
  for (const QuizOption& option : step.options) {
    Json item = Json::object();
    put(item, "text", said(option.text));
    put(item, "why", said(option.why));
    json["options"].push_back(std::move(item));
  }
  put(json, "cells", step.cells);
  put(json, "why", said(step.why));
  put(json, "then", said(step.then));
  put(json, "reveal", step.reveal.text());
  put(json, "leads", step.leads.text());
  put(json, "solution", step.solution.text());
  return json;
}

}  // namespace vidlicka::teach
