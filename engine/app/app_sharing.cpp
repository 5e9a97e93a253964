// The header, the Share dialog and paper, round the screen on show.
#include <utility>

#include "app/app.hpp"
#include "app/header.hpp"
#include "app/home_screen.hpp"
#include "course/sheets/draft.hpp"
#include "course/sheets/paper.hpp"
#include "course/sheets/sheet.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"

namespace vidlicka {

void App::surroundView() {
  const bool embedded = context_.preferences.embedded;
  header_ = embedded ? Widgets{} : pageHeader(context_);
  dialog_.clear();
  const std::optional<Link> own = link();
  if (!own) return;
  if (embedded) {
    header_.push_back(openInFull(context_, environment_.address, *own));
  } else if (screen_->link().entries().empty()) {
    view_.controls.push_back(authorsCorner(environment_.inSite));
  } else {
    offerSharing();
    sheetOffer_.addTo(view_, screen_->link());
    downloadNotice_.addTo(view_, context_, screen_->link());
  }
  placeKeeper_.notice(context_, view_, screen_->link());
}

void App::offerSharing() {
  const auto open = [this] { share_.open(); };
  // A draft is only in this browser, so its pages share the students' link.
  if (const Link own = screen_->link(); own.has(keys::kMySheet)) {
    if (!teach::DraftStore(context_).current().lesson(*context_.language)) return;
    if (own.choice<Edition>(keys::kMySheet) == Edition::Worksheet) {
      Widget button =
          ui::button("sheet-link", "mySheet.getLink", open).withIcon(Icon::Share).as(Role::Primary);
      view_.controls.insert(view_.controls.begin(), ui::row("sheet-link-row", {std::move(button)}));
    }
  }
  header_.push_back(ui::button("share", "share.title", open).withIcon(Icon::Share));
  if (share_.isOpen()) dialog_ = share_.view(shareSubject());
}

ShareDialog::Subject App::shareSubject() {
  ShareDialog::Subject subject{screen_->link(), view_.title, view_.game};
  if (subject.link.has(keys::kMySheet)) {
    const teach::SheetDraft draft = teach::DraftStore(context_).current();
    subject.link = teach::sheetLink(draft.file(*context_.language));
    subject.title = Message::literal(draft.title(*context_.language));
  }
  // An author in the editor means the position.
  if (isEditor(subject.link) && view_.game) {
    subject.link = editedGame(subject.link);
    subject.title = view_.game->title();
    subject.differsFromScreen = true;
  }
  if (view_.stage) subject.figure = [this](const PaperRequest& request) { return figure(request); };
  return subject;
}

Result<Paper> App::paper() {
  if (!view_.stage) return failure(view_.alert.empty() ? "figure.nothing" : view_.alert);
  return Paper(context_, *screen_, stage_.sight());
}

Result<std::string> App::figure(const PaperRequest& request) {
  return paper().and_then([&](const Paper& paper) { return paper.figure(request); });
}

Widgets App::sheet() {
  // Share's figure is one step's.
  const bool meansFigure = share_.isOpen() && view_.stage;
  if (const auto whole = meansFigure ? std::nullopt : printedSheetOf(context_, screen_->link()))
    return *whole;
  // Unless Share says otherwise, an exercise prints unsolved, and a game as it stands.
  PaperRequest usual;
  if (const Link own = screen_->link(); teach::asksSomething(own)) {
    usual.link = publishedLink(own, view_.game.get(), Publication::Exercise);
  }
  const PaperRequest request = share_.paperRequest().value_or(usual);
  const Result<Widgets> sheet = paper().and_then([&](const Paper& paper) { return paper.sheet(request); });
  if (sheet || !view_.stage) return sheet.value_or(Widgets{});
  return {ui::text(sheet.error())};
}

}  // namespace vidlicka
