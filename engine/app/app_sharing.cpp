#include "app/app.hpp"
#include "app/figure.hpp"
#include "app/router.hpp"
#include "app/share_snippets.hpp"
#include "app/worksheet.hpp"
#include "core/text.hpp"
#include "teach/keys.hpp"

namespace vidlicka {
namespace {

Widget authorsCorner(bool inSite) {
  Widgets parts;
  parts.push_back(ui::heading("authors.title"));
  parts.push_back(ui::text("authors.lead").styled("note"));
  if (inSite) {
    parts.push_back(ui::address("authors.knight", "examples/kon.html"));
    parts.push_back(ui::address("authors.square", "examples/piskvorky.html"));
    parts.push_back(ui::address("authors.oneFile", "vidlicka.html"));
    parts.push_back(ui::address("authors.notices", "notices.txt"));
  }
  return ui::stack("authors", std::move(parts)).styled("authors");
}

}  // namespace

void App::addSharing() {
  dialog_.clear();
  if (linkIsBad_) return;
  if (context_.preferences.embedded) {
    Link full = *link();
    full.set("embed", "").set("controls", "").set("lang", context_.language->code);
    header_.push_back(ui::address("embed.openInFull", addressOf(environment_.address, full)).styled("full"));
    return;
  }
  if (screen_->link().entries().empty()) {
    view_.controls.push_back(authorsCorner(environment_.inSite));
    return;
  }
  header_.push_back(ui::button("share", "share.title", [this] { share_.open(); }));
  if (!share_.isOpen()) return;
  ShareDialog::Subject subject{screen_->link(), view_.title, view_.game};
  // An author in the editor means the position.
  if (subject.link.get("show") == "editor") {
    subject.link.set("show", "");
    subject.title = view_.game->title();
  }
  if (view_.stage) {
    subject.figure = [this](std::string_view pointed, const Link& shown) { return figure(pointed, shown); };
  }
  dialog_ = share_.view(std::move(subject));
}

Viewport App::viewportOnPaper() {
  Viewport viewport{.width = viewport_.width, .height = viewport_.height, .language = context_.language};
  camera_.aim(viewport);
  if (!picture()->board.zoomedIn()) viewport.lens.reset();
  return viewport;
}

View App::viewOnPaper(std::optional<Cell> pointer, const Link& shown) {
  if (shown.text() == screen_->link().text()) return screen_->view(pointer);
  // The view outlives this screen, so nothing may use its handlers.
  const Result<ScreenPtr> fresh = openScreen(context_, shown);
  return (fresh ? *fresh : screen_)->view(pointer);
}

Result<std::string> App::figure(std::string_view pointed, const Link& shown) {
  if (!view_.stage) return failure(view_.alert.empty() ? "figure.nothing" : view_.alert);
  Viewport viewport = viewportOnPaper();
  viewport.dark = context_.preferences.theme == "dark";
  if (trim(pointed).empty()) return writeFigure(viewOnPaper(std::nullopt, shown), viewport);

  const Result<Cell> cell = view_.stage->scene.board.parseCell(trim(pointed));
  if (!cell) return failure(cell.error());
  viewport.pointer = Touch{*cell};
  return writeFigure(viewOnPaper(*cell, shown), viewport);
}

Widgets App::sheet() {
  if (!view_.stage) return {};
  const Link shown = share_.showsWork() ? screen_->link() : teach::unworked(screen_->link());
  return worksheet(viewOnPaper(std::nullopt, shown), *link(), viewportOnPaper());
}

}  // namespace vidlicka
