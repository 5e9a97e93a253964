#include "course/library.hpp"

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "core/resource.hpp"
#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka::teach {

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

}  // namespace vidlicka::teach
