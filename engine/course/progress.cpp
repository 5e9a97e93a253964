#include "course/progress.hpp"

#include <array>
#include <utility>

#include "core/json.hpp"

namespace vidlicka {
namespace {

// A stranger's sheet may have any name, so each collection has names of its own.
std::string storedName(const LessonCover& lesson, const std::string& part) {
  constexpr std::array kPrefixes{"", "problem:", "sheet:"};
  return kPrefixes[std::to_underlying(lesson.collection)] + lesson.name + "." + part;
}

// No step's id has a colon.
constexpr std::string_view kEditionMark = "edition:";

// It is stored once the student works on a lesson that has this edition's steps.
std::string editionKey(const LessonCover& lesson, int edition) {
  return std::string(kDonePrefix) + storedName(lesson, std::string(kEditionMark) + std::to_string(edition));
}

// A student who had finished before it was added is not asked for it.
bool isInEdition(Context& context, const LessonCover& lesson, int step) {
  const int edition = lesson.stepEditions[step];
  return edition <= 1 || context.storedAt(editionKey(lesson, edition)) == kDone;
}

}  // namespace

bool isEditionKey(std::string_view key) {
  return key.contains("." + std::string(kEditionMark));
}

SavedWork SavedWork::read(std::string_view entry) {
  const Json json = parseJson(entry);
  if (!json.contains("keys") || !json["keys"].is_string()) return {};
  const Link keys = Link::parse(json["keys"].get<std::string>()).value_or(Link());
  return {keys.only({KeyRole::Work}), json.contains("again") && json["again"] == true};
}

StepProgress::StepProgress(Context& context, const LessonCover& lesson, int step)
    : context_(&context), lesson_(&lesson), name_(storedName(lesson, lesson.stepIds[step])) {}

bool StepProgress::isDone() const {
  return context_->storedAt(std::string(kDonePrefix) + name_) == kDone;
}

void StepProgress::markDone() {
  if (isDone()) return;
  if (!isSolved(*context_, *lesson_)) {
    for (int step = 0; step < lesson_->stepIds.size(); ++step) {
      if (!isInEdition(*context_, *lesson_, step))
        context_->store(editionKey(*lesson_, lesson_->stepEditions[step]), kDone);
    }
  }
  context_->store(std::string(kDonePrefix) + name_, kDone);
}

SavedWork StepProgress::saved() const {
  return SavedWork::read(context_->storedAt(std::string(kWorkPrefix) + name_));
}

bool StepProgress::isBegun() const {
  return !context_->storedAt(std::string(kWorkPrefix) + name_).empty();
}

void StepProgress::save(const SavedWork& work) {
  context_->store(std::string(kWorkPrefix) + name_,
                  writeJson({{"keys", work.keys.text()}, {"again", work.again}}));
}

int countStepsDone(Context& context, const LessonCover& lesson) {
  int done = 0;
  for (int step = 0; step < lesson.stepIds.size(); ++step) {
    if (StepProgress(context, lesson, step).isDone()) ++done;
  }
  return done;
}

bool isSolved(Context& context, const LessonCover& lesson) {
  for (int step = lesson.shelf ? 1 : 0; step < lesson.stepIds.size(); ++step) {
    if (!lesson.extras[step] && isInEdition(context, lesson, step) &&
        !StepProgress(context, lesson, step).isDone())
      return false;
  }
  return true;
}

int firstStepToDo(Context& context, const LessonCover& lesson) {
  for (const bool isExtra : {false, true}) {
    for (int step = 0; step < lesson.stepIds.size(); ++step) {
      if (lesson.extras[step] == isExtra && !StepProgress(context, lesson, step).isDone()) return step;
    }
  }
  return 0;
}

}  // namespace vidlicka
