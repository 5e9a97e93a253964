#include "authoring/shelf.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <tuple>
#include <utility>

#include "core/json.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "families/custom/source.hpp"
#include "families/custom/words.hpp"
#include "language/syntax.hpp"
#include "link/keys.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka::authoring {
namespace {

// As when all is selected, and deleted or pasted over.
bool losesMuch(std::string_view before, std::string_view after) {
  constexpr std::ptrdiff_t kWorthKeeping = 30;
  const std::ptrdiff_t sameStart = std::ranges::mismatch(before, after).in1 - before.begin();
  const std::ptrdiff_t sameEnd =
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
  const std::ptrdiff_t lost = std::ssize(before) - sameStart - sameEnd;
  return lost >= kWorthKeeping && 2 * lost > std::ssize(before);
}

std::string unusedDraftKey(Context& context) {
  for (;;) {
    std::string key = std::string(kDraftPrefix) + std::to_string(context.random.next());
    if (!context.stored.contains(key)) return key;
  }
}

// What comes off the shelf is another problem than the one on show.
Link linkToOther(std::string_view text, bool isOpenTask = false) {
  return linkToEdit(text).set(keys::kAnswers, isOpenTask ? "0" : "1");
}

constexpr std::string_view kReference = "library/reference";

// An entry of the library's own files has its words in each language, under the language's code.
Message wordsIn(const Json& entry, const Language& language) {
  return Message::literal(entry[language.code].get<std::string>());
}

}  // namespace

std::string StoredDraft::label() const {
  constexpr std::string_view kTitleStatement = "title ";
  std::string_view first;
  for (const std::string_view line : split(text, '\n')) {
    // Of a title in several languages, the first.
    if (const auto parts = split(line, '"'); line.starts_with(kTitleStatement) && parts.size() > 1)
      return excerpt(parts[1]);
    if (first.empty()) first = line;
  }
  return excerpt(first);
}

std::vector<StoredDraft> storedDrafts(const Context& context) {
  std::vector<StoredDraft> drafts;
  for (const auto& [key, value] : context.stored) {
    if (!key.starts_with(kDraftPrefix)) continue;
    Json json = parseJson(value);
    if (!json.is_object() || !json["text"].is_string()) continue;
    const std::int32_t order = json["order"].is_number_integer() ? json["order"].get<std::int32_t>() : 0;
    drafts.push_back({key, order, json["text"].get<std::string>(), json["open"] == true});
  }
  std::ranges::sort(drafts, std::greater(), &StoredDraft::order);
  return drafts;
}

void storeDraft(Context& context, const StoredDraft& draft) {
  Json json{{"order", draft.order}, {"text", draft.text}};
  if (draft.isOpenTask) json["open"] = true;
  context.store(draft.key, writeJson(json));
}

void deleteDraft(Context& context, const StoredDraft& draft) {
  context.store(draft.key, "");
}

void keepDraft(Context& context, const std::string& before, const std::string& after) {
  if (trim(after).empty()) return;
  const std::vector<StoredDraft> drafts = storedDrafts(context);
  auto replaced = std::ranges::find(drafts, after, &StoredDraft::text);
  if (!losesMuch(before, after) && std::ranges::contains(drafts, before, &StoredDraft::text))
    replaced = std::ranges::find(drafts, before, &StoredDraft::text);
  const std::string key = replaced == drafts.end() ? unusedDraftKey(context) : replaced->key;
  storeDraft(context, {key, drafts.empty() ? 1 : drafts.front().order + 1, after, context.isOpenTask()});
}

std::string textToGoOnWith(const Context& context) {
  const std::vector<StoredDraft> drafts = storedDrafts(context);
  const auto own = std::ranges::find(drafts, false, &StoredDraft::isOpenTask);
  return own == drafts.end() ? std::string(kStarterText) : own->text;
}

// A link without a text opens the newest draft, so an empty text is written as an empty line.
Link linkToEdit(std::string_view text) {
  Link link = Link().set(keys::kGame, "custom").set(custom::kText, text.empty() ? "\n" : text);
  return withOverlay(std::move(link), overlays::kEditor);
}

void orderShortReference() {
  std::ignore = askResource(kReference);
}

Widget shortReference(const Language& language) {
  const Result<std::string_view> file = askResource(kReference);
  if (!file) return ui::note("resource.loading");
  Widgets parts;
  for (const Json& entry : parseJson(*file)) {
    if (entry.contains("code")) {
      parts.push_back(ui::code(entry["code"].get<std::string>()));
      parts.push_back(ui::note(wordsIn(entry, language)));
    } else {
      parts.push_back(ui::heading(wordsIn(entry, language)));
    }
  }
  return ui::stack("reference", std::move(parts)).as(Role::Tight);
}

void Shelf::update() {
  if (!awaited_) return;
  const Result<std::string_view> file = askResource("library/" + awaited_->file);
  if (!file) return;
  const Example example = *std::exchange(awaited_, std::nullopt);
  // The file has English comments, and its words in every language.
  const language::RuleText text = custom::Source::read(*file, example.values).value().text;
  const std::string credit = example.source.empty() ? "" : "# " + example.source + "\n";
  context_.navigate(linkToOther(language::print(custom::inOneLanguage(text, *context_.language)) + credit));
}

Widget Shelf::view() {
  const auto open = [this](std::string_view text) { context_.navigate(linkToOther(text)); };
  Widgets sources{
      // iOS does not know .game, and would grey such files out.
      ui::fileOpener("open-file", "author.openFile", "", open).withIcon(Icon::Open),
      ui::button("new-text", "author.new", [open] { open(kStarterText); }).withIcon(Icon::Plus),
  };
  return ui::stack("shelf", {ui::row("sources", std::move(sources)), drafts(), examples()});
}

Widget Shelf::drafts() {
  Widgets rows;
  if (deleted_) {
    const auto restore = [this] { storeDraft(context_, *std::exchange(deleted_, std::nullopt)); };
    rows.push_back(
        ui::button("restore-draft", Message("author.restore").with("name", deleted_->label()), restore)
            .withIcon(Icon::Undo));
  }
  for (const StoredDraft& draft : storedDrafts(context_)) {
    const auto open = [this, draft] { context_.navigate(linkToOther(draft.text, draft.isOpenTask)); };
    const auto remove = [this, draft] {
      deleteDraft(context_, draft);
      deleted_ = draft;
    };
    const Message label = Message("author.draft")
                              .with("name", draft.label())
                              .with("n", std::ssize(split(trim(draft.text), '\n')));
    Widgets parts{
        ui::button("open-" + draft.key, label, open),
        ui::button("delete-" + draft.key, Message("author.delete").with("name", draft.label()), remove)
            .shownAs(Icon::Close),
    };
    rows.push_back(ui::row(draft.key, std::move(parts)));
  }
  return ui::group("drafts", context_.keepsWork() ? "author.drafts" : "work.draftsNotKept", std::move(rows));
}

Widget Shelf::examples() {
  const Result<std::string_view> file = askResource("library/examples");
  if (!file) return ui::note("resource.loading");
  Widgets groups;
  for (const Json& topic : parseJson(*file)) {
    Widgets buttons;
    for (const Json& example : topic["games"]) {
      const std::string name = example["file"];
      const Example chosen{name, example.value("set", ""), example.value("source", "")};
      const auto open = [this, chosen] { awaited_ = chosen; };
      buttons.push_back(ui::button("example-" + name, wordsIn(example, *context_.language), open));
    }
    const std::string id = "examples-" + std::to_string(groups.size() + 1);
    groups.push_back(ui::group(id, wordsIn(topic, *context_.language),
                               {ui::row(id + "-list", std::move(buttons)).as(Role::Chips)}));
  }
  return ui::stack("examples", std::move(groups));
}

}  // namespace vidlicka::authoring
