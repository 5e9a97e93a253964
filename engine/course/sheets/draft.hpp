#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "course/lesson.hpp"
#include "play/context.hpp"

namespace vidlicka {

// The keys of the storage begin with it. The 1 is the format's version.
constexpr std::string_view kSlotPrefix = "sheets.1.draft.";

// A sheet that its teacher is writing. It is the JSON of its file, so that a field which the editor does not
// show is kept. Unlike a file, it may still have no title and no steps.
class SheetDraft {
 public:
  // Text that is not a draft gives an empty one.
  explicit SheetDraft(std::string_view text = "");
  // Fails with the first fault of the file.
  static Result<SheetDraft> fromFile(std::string_view text);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool isBlank() const;
  [[nodiscard]] size_t stepCount() const { return json_["steps"].size(); }
  [[nodiscard]] std::string title(const Language& language) const;
  // With a title in this language, if it has none.
  [[nodiscard]] Json file(const Language& language) const;
  // It fails while there are no steps.
  [[nodiscard]] Result<Lesson> lesson(const Language& language) const;
  // Whether it is sound, or lacks only steps.
  [[nodiscard]] Result<void> check() const;

  // `path` is a JSON pointer to a text, such as "/title" or "/steps/0/then".
  [[nodiscard]] std::string wordsAt(const std::string& path, const Language& language) const;
  void setWords(const std::string& path, const std::string& words, const Language& language);

  [[nodiscard]] bool isOpenTask() const;
  void setOpenTask(bool isOpen);

  // Gives the step's index. One that is there already is not added again.
  size_t add(Json step, Random& random);
  void remove(size_t index);
  void swap(size_t one, size_t other);

 private:
  Json json_;
};

// The drafts in the browser's storage, each in a slot of its own. "Add to my sheet" adds to the current one.
class DraftStore {
 public:
  explicit DraftStore(Context& context) : context_(&context) {}

  // Those that are not blank, and the current one.
  [[nodiscard]] std::vector<std::string> slots() const;
  [[nodiscard]] std::string currentSlot() const;
  [[nodiscard]] SheetDraft at(const std::string& slot) const;
  [[nodiscard]] SheetDraft current() const { return at(currentSlot()); }

  void choose(const std::string& slot);
  void save(const SheetDraft& draft);
  // Makes it the current one, and replaces no other.
  void begin(const SheetDraft& draft);

 private:
  Context* context_;
};

}  // namespace vidlicka
