#include "authoring/shelf.hpp"

#include <tuple>
#include <utility>

#include "core/json.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "families/custom/source.hpp"
#include "link/keys.hpp"
#include "play/play_overlays.hpp"

namespace vidlicka::authoring {
namespace {

constexpr std::string_view kReference = "library/reference";

// An entry of the library's own files has its words in each language, under the language's code.
Message wordsIn(const Json& entry, const Language& language) {
  return Message::literal(entry[language.code].get<std::string>());
}

}  // namespace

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
  if (awaitedExample_.empty()) return;
  const Result<std::string_view> text = askResource("library/" + awaitedExample_);
  if (!text) return;
  awaitedExample_.clear();
  context_.navigate(linkToEdit(*text));
}

Widget Shelf::view() {
  const auto open = [this](std::string_view text) { context_.navigate(linkToEdit(text)); };
  Widgets sources{
      ui::fileOpener("open-file", "author.openFile", ".game,.txt", open).withIcon(Icon::Open),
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
    const auto open = [this, text = draft.text] { context_.navigate(linkToEdit(text)); };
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
  return ui::group("drafts", "author.drafts", std::move(rows));
}

Widget Shelf::examples() {
  const Result<std::string_view> file = askResource("library/examples");
  if (!file) return ui::note("resource.loading");
  Widgets groups;
  for (const Json& topic : parseJson(*file)) {
    Widgets buttons;
    for (const Json& example : topic["games"]) {
      const std::string name = example["file"];
      buttons.push_back(ui::button("example-" + name, wordsIn(example, *context_.language),
                                   [this, name] { awaitedExample_ = name; }));
    }
    const std::string id = "examples-" + std::to_string(groups.size() + 1);
    groups.push_back(ui::group(id, wordsIn(topic, *context_.language),
                               {ui::row(id + "-list", std::move(buttons)).as(Role::Chips)}));
  }
  return ui::stack("examples", std::move(groups));
}

}  // namespace vidlicka::authoring
