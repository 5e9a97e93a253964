#include "course/course.hpp"

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "core/resource.hpp"
#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka {

const Result<std::vector<IndexEntry>>& courseIndex() {
  // Every page has the index from its start.
  static const Result<std::vector<IndexEntry>> index = askResource("lessons/index").and_then(readLessonIndex);
  return index;
}

Result<LessonPtr> loadLesson(std::string_view nameOrNumber) {
  if (!courseIndex()) return failure(courseIndex().error());
  std::vector<std::string> names;
  for (const auto& [cover, resource] : *courseIndex()) {
    names.push_back(cover.name);
    if (nameOrNumber != cover.name && parseInteger(nameOrNumber) != names.size()) continue;
    Result<Lesson> lesson = askResource(resource).and_then(readLesson);
    if (!lesson) return faultIn(keys::kLesson, lesson.error());
    return std::make_shared<const Lesson>(std::move(*lesson));
  }
  return faultIn(keys::kLesson, choiceOf(nameOrNumber, join(names, ",")).error());
}

const LessonCover* lessonAfter(const LessonCover& lesson) {
  if (!courseIndex()) return nullptr;
  const std::vector<IndexEntry>& entries = *courseIndex();
  for (size_t next = 1; next < entries.size(); ++next) {
    if (entries[next - 1].cover.name == lesson.name) return &entries[next].cover;
  }
  return nullptr;
}

Result<const std::vector<IndexEntry>*> libraryIndex(const Language& language) {
  static std::map<const Language*, std::vector<IndexEntry>> indexes;
  if (!indexes.contains(&language)) {
    Result<std::vector<IndexEntry>> index =
        askResource("index/problems-" + std::string(language.code)).and_then(readLessonIndex);
    if (!index) return failure(index.error());
    for (IndexEntry& entry : *index) {
      entry.cover.placeIn(Collection::Library, Link().set(keys::kProblem, entry.cover.name));
    }
    indexes[&language] = std::move(*index);
  }
  return &indexes[&language];
}

Link libraryLink() {
  return Link().set(keys::kLibrary, "all");
}

Result<LessonPtr> loadProblem(std::string_view name) {
  const Result<std::string_view> names = askResource("index/problem-names");
  if (!names) return failure(names.error());
  if (!lists(*names, name))
    return faultIn(keys::kProblem, Message("problem.unknown").with("value", excerpt(name)));
  Result<Lesson> problem = askResource("problems/" + std::string(name)).and_then(readLesson);
  if (!problem) return faultIn(keys::kProblem, problem.error());
  problem->placeIn(Collection::Library, Link().set(keys::kProblem, name));
  return std::make_shared<const Lesson>(std::move(*problem));
}

}  // namespace vidlicka
