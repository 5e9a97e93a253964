#include "app/backup.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <utility>

#include "authoring/shelf.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "course/progress.hpp"
#include "course/sheets/draft.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"

namespace vidlicka {
namespace {

// {"kind": "vidlicka-work", "format": 1, "entries": [[KEY, VALUE], …]}, with the entries as they are stored.
constexpr std::string_view kBackupKind = "vidlicka-work";
constexpr int kBackupFormat = 1;
// More than any browser's storage holds.
constexpr int kLargestBackup = 12'000'000;

enum class KeptAs : std::uint8_t { Done, Work, Document };

struct KeptKind {
  std::string_view prefix;
  KeptAs kind;
};

constexpr std::array<KeptKind, 4> kKeptKinds{{{kDonePrefix, KeptAs::Done},
                                              {kWorkPrefix, KeptAs::Work},
                                              {kSlotPrefix, KeptAs::Document},
                                              {authoring::kDraftPrefix, KeptAs::Document}}};

// Null for an entry that is no work, such as the language.
const KeptKind* keptKindOf(std::string_view key) {
  const auto found =
      std::ranges::find_if(kKeptKinds, [&](const KeptKind& kind) { return key.starts_with(kind.prefix); });
  return found == kKeptKinds.end() ? nullptr : &*found;
}

bool isEntry(const Json& entry) {
  return entry.is_array() && entry.size() == 2 && entry[0].is_string() && entry[1].is_string() &&
         keptKindOf(entry[0].get_ref<const std::string&>()) != nullptr;
}

Result<Json> entriesIn(std::string_view file) {
  if (trim(file).empty()) return failure("work.file.empty");
  if (!file.contains(kBackupKind))
    return failure(file.contains("\"steps\"") ? "work.file.sheet" : "work.file.foreign");
  Json json = parseJson(file);
  if (json.is_discarded())
    return failure(trim(file).ends_with('}') ? "work.file.damaged" : "work.file.cutShort");
  if (!json.is_object() || json["kind"] != kBackupKind) return failure("work.file.foreign");
  if (json["format"].is_number() && json["format"] > kBackupFormat) return failure("work.file.newer");
  if (json["format"] != kBackupFormat || !json["entries"].is_array() ||
      !std::ranges::all_of(json["entries"], isEntry))
    return failure("work.file.damaged");
  return std::move(json["entries"]);
}

std::string unusedKey(Context& context, std::string_view prefix, std::string key) {
  while (!context.storedAt(key).empty()) {
    key = std::string(prefix) + std::to_string(context.random.next());
  }
  return key;
}

std::string backupName(const Context& context) {
  return say("work.fileName", *context.language) + ".json";
}

Widget saveButton(Context& context, const char* id, const ui::Action& after) {
  const auto save = [&context, after] {
    context.saveFile(backupName(context), writeBackup(context));
    after();
  };
  return ui::button(id, "work.save", save).withIcon(Icon::Save);
}

}  // namespace

std::string writeBackup(const Context& context) {
  Json entries = Json::array();
  for (const auto& [key, value] : context.stored) {
    if (!value.empty() && keptKindOf(key) != nullptr) entries.push_back(Json::array({key, value}));
  }
  return writeJson({{"kind", kBackupKind}, {"format", kBackupFormat}, {"entries", std::move(entries)}}) +
         "\n";
}

Result<Message> openBackup(Context& context, std::string_view file) {
  const Result<Json> entries = entriesIn(file);
  if (!entries) return failure(entries.error());
  std::set<std::string> documents;
  for (const auto& [key, value] : context.stored) {
    if (const KeptKind* kept = keptKindOf(key); kept != nullptr && kept->kind == KeptAs::Document)
      documents.insert(value);
  }
  std::set<std::string> steps;
  int addedDocuments = 0;
  int clashes = 0;
  for (const Json& entry : *entries) {
    const std::string key = entry[0];
    const std::string value = entry[1];
    const std::string own = context.storedAt(key);
    const auto [prefix, kind] = *keptKindOf(key);
    if (value.empty() || value == own) continue;
    if (kind == KeptAs::Document) {
      if (!documents.insert(value).second) continue;
      context.store(unusedKey(context, prefix, key), value);
      ++addedDocuments;
    } else if (kind == KeptAs::Done ? value == kDone : SavedWork::read(own).keys.entries().empty()) {
      context.store(key, value);
      if (!isEditionKey(key)) steps.insert(key.substr(prefix.size()));
    } else if (kind == KeptAs::Work) {
      ++clashes;
    }
  }
  const Message added = Message("work.opened").with("steps", steps.size()).with("documents", addedDocuments);
  return Message::sentences({steps.empty() && addedDocuments == 0 ? "work.nothingNew" : added,
                             clashes > 0 ? Message("work.clashes").with("n", clashes) : Message()});
}

Widget BackupCorner::view() {
  const auto saved = [this] { outcome_ = Message("file.saved").with("name", backupName(context_)); };
  Widget opener = ui::fileOpener("open-work", "work.open", ".json,.txt",
                                 [this](const std::string& file) { outcome_ = openBackup(context_, file); });
  opener.range.most = kLargestBackup;
  Widgets parts{ui::text(context_.keepsWork() ? "work.kept" : "work.notKept"),
                ui::row("work-file", {saveButton(context_, "save-work", saved), std::move(opener)})};
  const Message words = outcome_ ? *outcome_ : outcome_.error();
  if (!words.empty())
    parts.push_back(ui::feedback("work-outcome", words, outcome_ ? Tone::Focus : Tone::Notice));
  return ui::fold("home-work", "work.title", !words.empty(), std::move(parts));
}

void warnOfUnsavedWork(Context& context, View& view) {
  const Link& here = context.here;
  const bool showsStoredWork =
      isStep(here) || isEditor(here) || here.has(keys::kMySheet) || context.screenUsed;
  const auto isWork = [](const std::string& key) { return keptKindOf(key) != nullptr; };
  // An embed's work is its page's to keep.
  if (context.preferences.embedded || !showsStoredWork || std::ranges::none_of(context.unsaved, isWork))
    return;
  Widget warning = ui::row("unsaved", {ui::feedback("unsaved-words", "work.unsaved", Tone::Notice),
                                       saveButton(context, "save-unsaved", [] {})});
  if (view.stage) return view.messages.push_back(std::move(warning));
  view.intro.insert(view.intro.begin(), std::move(warning));
}

}  // namespace vidlicka
