#include "app/paper.hpp"

#include <algorithm>
#include <utility>

#include "app/router.hpp"
#include "app/worksheet.hpp"
#include "core/text.hpp"
#include "link/keys.hpp"
#include "play/figure.hpp"

namespace vidlicka {

Paper::Paper(Context& context, Screen& screen, Sight sight)
    : context_(context), screen_(screen), sight_(std::move(sight)) {}

Viewport Paper::viewportFor(std::optional<Cell> pointer) const {
  const Stage& stage = sight_.stage;
  const bool boardIsAlone = stage.tree.empty() && !stage.chart;
  const int longestSideShownWhole = boardIsAlone ? 40 : 18;
  Viewport viewport{
      .width = sight_.viewport.width, .height = sight_.viewport.height, .language = context_.language};
  Camera camera = sight_.camera;
  if (pointer) {
    viewport.pointer = Touch{*pointer};
    camera.keepInView(*sight_.board, *pointer, Camera::kRoomForAJump);
  }
  camera.aim(viewport);
  // A screen is zoomed in for the fingers' sake, which paper does not need.
  const bool fitsPaper = std::ranges::max(stage.scene.board.sides()) <= longestSideShownWhole;
  const bool showsPart =
      stage.scene.isGrid() && sight_.board->zoomedIn() && (!fitsPaper || camera.wasSteered());
  if (!showsPart) viewport.lens.reset();
  return viewport;
}

// The view outlives its screen, so nothing may use its handlers.
Result<View> Paper::freshView(const Link& link, std::optional<Cell> pointer) const {
  // The author may see the answer where the link's readers may not.
  const bool readersMay = context_.preferences.answers && link.get(keys::kAnswers) != "0";
  const bool authorMay = std::exchange(context_.preferences.answers, readersMay);
  Result<View> view =
      openScreen(context_, link).transform([&](const ScreenPtr& screen) { return screen->view(pointer); });
  context_.preferences.answers = authorMay;
  return view;
}

Result<Paper::Motif> Paper::motifOf(const PaperRequest& request) const {
  std::optional<Cell> pointer;
  if (!trim(request.pointed).empty()) {
    const Result<Cell> cell = sight_.stage.scene.parsePlace(request.pointed);
    if (!cell) return failure(cell.error());
    pointer = *cell;
  }
  Result<View> view = request.link ? freshView(*request.link, pointer) : screen_.view(pointer);
  if (!view) return failure(view.error());
  if (!view->stage) return failure("figure.nothing");
  return Motif{std::move(*view), viewportFor(pointer)};
}

Result<std::string> Paper::figure(const PaperRequest& request) const {
  return motifOf(request).transform([&](Motif motif) {
    motif.viewport.dark = context_.preferences.theme == Theme::Dark;
    return writeFigure(std::move(motif.view), motif.viewport).svg;
  });
}

Result<Widgets> Paper::sheet(const PaperRequest& request) const {
  const Link link = screen_.link().setAll(context_.preferences.link());
  return motifOf(request).transform(
      [&](Motif motif) { return worksheet(std::move(motif.view), link, motif.viewport); });
}

}  // namespace vidlicka
