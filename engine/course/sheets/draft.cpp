#include "course/sheets/draft.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "course/json_field.hpp"
#include "course/reader.hpp"
#include "course/sheets/sheet.hpp"
#include "play/widget.hpp"

namespace vidlicka {
namespace {

constexpr const char* kCurrentSlotKey = "sheets.1.current";

std::string randomName(Random& random, size_t length) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  std::string name(length, ' ');
  std::ranges::generate(name, [&] { return kLetters[random.next() % kLetters.size()]; });
  return name;
}

bool isSameStep(Json one, const Json& other) {
  one.erase("id");
  return one == other;
}

}  // namespace

SheetDraft::SheetDraft(std::string_view text) : json_(readJsonFile(text).value_or(Json())) {
  const bool isDraft = json_.contains("steps") && json_["steps"].is_array() &&
                       std::ranges::all_of(json_["steps"], &Json::is_object);
  if (!isDraft) json_ = {{"format", 1}, {"steps", Json::array()}};
}

Result<SheetDraft> SheetDraft::fromFile(std::string_view text) {
  const Result<Lesson> lesson = readLesson(text);
  if (!lesson) return failure(lesson.error());
  if (lesson->answer) return failure("mySheet.isProblem");
  SheetDraft draft(text);
  // A step without an id has its number, which must stay with it when the steps are reordered.
  for (size_t index = 0; index < draft.stepCount(); ++index) {
    draft.json_["steps"][index]["id"] = lesson->stepIds[index];
  }
  return draft.check().transform([&] { return draft; });
}

std::string SheetDraft::text() const {
  return writeJson(json_);
}

bool SheetDraft::isBlank() const {
  return stepCount() == 0 && !json_.contains("title") && !json_.contains("about");
}

std::string SheetDraft::title(const Language& language) const {
  const std::string own = wordsAt("/title", language);
  return own.empty() ? say("mySheet.untitled", language) : own;
}

Json SheetDraft::file(const Language& language) const {
  Json file = json_;
  if (!file.contains("title")) file["title"] = title(language);
  // The steps come last, for whoever reads the file.
  Json steps = std::move(file["steps"]);
  file.erase("steps");
  file["steps"] = std::move(steps);
  return file;
}

Result<Lesson> SheetDraft::lesson(const Language& language) const {
  return readLesson(writeJson(file(language)));
}

Result<void> SheetDraft::check() const {
  // The saved file has a title and line breaks too, and it must open again.
  constexpr size_t kMostBytes = ui::kLargestFile / 2;
  if (text().size() > kMostBytes) return failure(Message("mySheet.tooLarge").with("most", kMostBytes / 1000));
  if (stepCount() == 0) return {};
  return lesson(english()).transform([](const Lesson& /*lesson*/) {});
}

std::string SheetDraft::wordsAt(const std::string& path, const Language& language) const {
  const Json::json_pointer place(path);
  if (!json_.contains(place)) return "";
  std::optional<Message> ignored;
  return JsonField(json_[place], ignored).wording().in(language).text();
}

void SheetDraft::setWords(const std::string& path, const std::string& words, const Language& language) {
  Json::json_pointer place(path);
  // A text in several languages keeps its others.
  if (json_.contains(place) && json_[place].is_object() && !trim(words).empty())
    place /= std::string(language.code);
  if (trim(words).empty()) {
    json_[place.parent_pointer()].erase(place.back());
  } else {
    json_[place] = words;
  }
}

bool SheetDraft::isOpenTask() const {
  return isOpenSheet(json_);
}

void SheetDraft::setOpenTask(bool isOpen) {
  json_.erase("answers");
  if (isOpen) json_["answers"] = 0;
}

size_t SheetDraft::add(Json step, Random& random) {
  constexpr size_t kNameLength = 8;
  constexpr size_t kIdLength = 3;
  // Students' progress is kept under these names.
  if (!json_.contains("name")) json_["name"] = randomName(random, kNameLength);
  Json& steps = json_["steps"];
  for (size_t index = 0; index < steps.size(); ++index) {
    if (isSameStep(steps[index], step)) return index;
  }
  const auto hasItsId = [&](const Json& other) { return other.contains("id") && other["id"] == step["id"]; };
  do {
    step["id"] = randomName(random, kIdLength);
  } while (std::ranges::any_of(steps, hasItsId));
  steps.push_back(std::move(step));
  return steps.size() - 1;
}

void SheetDraft::remove(size_t index) {
  json_["steps"].erase(index);
}

void SheetDraft::swap(size_t one, size_t other) {
  json_["steps"][one].swap(json_["steps"][other]);
}

std::vector<std::string> DraftStore::slots() const {
  std::vector<std::string> slots;
  for (const auto& [key, text] : context_->stored) {
    if (key.starts_with(kSlotPrefix) && !SheetDraft(text).isBlank())
      slots.push_back(key.substr(kSlotPrefix.size()));
  }
  if (!std::ranges::contains(slots, currentSlot())) slots.push_back(currentSlot());
  return slots;
}

std::string DraftStore::currentSlot() const {
  const std::string slot = context_->storedAt(kCurrentSlotKey);
  return slot.empty() ? "1" : slot;
}

SheetDraft DraftStore::at(const std::string& slot) const {
  return SheetDraft(context_->storedAt(std::string(kSlotPrefix) + slot));
}

void DraftStore::choose(const std::string& slot) {
  context_->store(kCurrentSlotKey, slot);
}

void DraftStore::save(const SheetDraft& draft) {
  context_->store(std::string(kSlotPrefix) + currentSlot(), draft.text());
}

void DraftStore::begin(const SheetDraft& draft) {
  for (const std::string& slot : slots()) {
    if (at(slot).text() == draft.text()) return choose(slot);
  }
  int number = 1;
  while (!at(std::to_string(number)).isBlank()) {
    ++number;
  }
  choose(std::to_string(number));
  save(draft);
}

}  // namespace vidlicka
