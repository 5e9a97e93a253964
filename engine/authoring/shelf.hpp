#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/context.hpp"
#include "play/widget.hpp"

namespace vidlicka::authoring {

constexpr std::string_view kDraftPrefix = "draft.1.";

// A rule text that was typed in this browser, right or wrong. Each has a key of its own in the storage, so
// that two tabs never write over each other: "draft.1.ID" holds {"order": 7, "text": "…"}.
struct StoredDraft {
  std::string key;
  // The draft that was changed last has the highest.
  std::int64_t order = 0;
  std::string text;
  // It began as the text of an open task, and opens as one.
  bool isOpenTask = false;

  // Its title, or else its first line.
  [[nodiscard]] std::string label() const;
};

// The newest first.
std::vector<StoredDraft> storedDrafts(const Context& context);
void storeDraft(Context& context, const StoredDraft& draft);
void deleteDraft(Context& context, const StoredDraft& draft);

// Stores one change of a text. It replaces the draft that holds `before`, if there is one, unless most of
// that text has gone at once.
void keepDraft(Context& context, const std::string& before, const std::string& after);

// What an author who has written nothing yet begins with.
constexpr std::string_view kStarterText =
    "n = 10\nshow n as heaps\nmove take for k in 1..3: n -= k\nrequire n >= 0\n";

// The text of the newest draft that is the author's own, or else the starter.
std::string textToGoOnWith(const Context& context);

// The author's screen with this text.
Link linkToEdit(std::string_view text);
// The language in a few lines, from the resource library/reference.
Widget shortReference(const Language& language);
// Starts its download, so that it is there, and is scrolled to, when it is asked for.
void orderShortReference();

// The texts that can be opened: a new one, a file, the drafts and the examples. Each opens as a new screen,
// so that Back returns to the text that was there.
class Shelf {
 public:
  explicit Shelf(Context& context) : context_(context) {}

  // Opens the chosen example once it has been downloaded.
  void update();
  [[nodiscard]] Widget view();

 private:
  struct Example {
    std::string file;
    // Start values that suit a first game, as in `set`.
    std::string values;
    // Where the problem comes from, in no language.
    std::string source;
  };

  [[nodiscard]] Widget drafts();
  [[nodiscard]] Widget examples();

  Context& context_;
  std::optional<Example> awaited_;
  std::optional<StoredDraft> deleted_;
};

}  // namespace vidlicka::authoring
