#include "app/app.hpp"
#include "app/figure.hpp"
#include "app/router.hpp"
#include "app/share_snippets.hpp"
#include "app/worksheet.hpp"
#include "core/text.hpp"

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
  ShareDialog::Subject subject{screen_->link(), view_.title};
  if (view_.stage) {
    subject.figure = [this](std::string_view pointed, bool withWork) { return figure(pointed, withWork); };
  }
  dialog_ = share_.view(std::move(subject));
}

Viewport App::viewportOnPaper() {
  Viewport viewport{.width = viewport_.width, .height = viewport_.height, .language = context_.language};
  camera_.aim(viewport);
  if (!picture()->board.zoomedIn()) viewport.lens.reset();
  return viewport;
}

View App::viewOnPaper(std::optional<Cell> pointer, bool withWork) {
  const Link worked = screen_->link();
  const Link asSet = unworked(worked);
  if (withWork || asSet.text() == worked.text()) return screen_->view(pointer);
  // The view outlives this screen, so nothing may use its handlers.
  const Result<ScreenPtr> fresh = openScreen(context_, asSet);
  return (fresh ? *fresh : screen_)->view(pointer);
}

Result<std::string> App::figure(std::string_view pointed, bool withWork) {
  if (!view_.stage) return failure(view_.alert.empty() ? "figure.nothing" : view_.alert);
  Viewport viewport = viewportOnPaper();
  viewport.dark = context_.preferences.theme == "dark";
  if (trim(pointed).empty()) return writeFigure(viewOnPaper(std::nullopt, withWork), viewport);

  const Result<Cell> cell = view_.stage->scene.board.parseCell(trim(pointed));
  if (!cell) return failure(cell.error());
  viewport.pointer = Touch{*cell};
  return writeFigure(viewOnPaper(*cell, withWork), viewport);
}

Widgets App::sheet() {
  if (!view_.stage) return {};
  return worksheet(viewOnPaper(std::nullopt, false), screen_->link(), viewportOnPaper());
}

}  // namespace vidlicka
