#include "app/paper.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/router.hpp"
#include "core/text.hpp"
#include "course/lesson_screen.hpp"
#include "course/sheets/paper.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"
#include "play/figure.hpp"

namespace vidlicka {
namespace {

// web/src/print.ts cuts the SVG at the heights in its `data-breaks`.
Widget printedFigure(View view, const Viewport& viewport) {
  Widget widget(WidgetKind::Figure, "", view.title);
  WrittenFigure figure = writeFigure(std::move(view), viewport);
  widget.value = std::move(figure.svg);
  std::vector<std::string> heights;
  heights.reserve(figure.pageBreaks.size());
  for (const int height : figure.pageBreaks) {
    heights.push_back(std::to_string(height));
  }
  if (!heights.empty())
    widget.value.insert(widget.value.find(' '), " data-breaks=\"" + join(heights, " ") + "\"");
  return widget;
}

// A problem's story has its rules.
Widgets introduction(const Link& link, const Game& game, const Language& language) {
  const Result<LessonPtr> lesson = isStep(link) ? lessonOf(link) : failure({});
  if (!lesson) return {ui::text(game.rules())};
  const Message about = (*lesson)->steps[(*lesson)->stepIn(link).value_or(0)].about.in(language);
  if ((*lesson)->answer) return {ui::text(Message::sentences({(*lesson)->about.in(language), about}))};
  return storyAndRules(about, game, language);
}

}  // namespace

Widgets worksheet(View view, const Link& link, const Viewport& viewport) {
  constexpr int kLinesToWriteOn = 6;
  whitenForPencil(view);
  // A frame has room for the figure alone, which then carries the question itself.
  if (link.has(keys::kEmbed)) return {printedFigure(std::move(view), viewport)};

  const bool asks = asksSomething(link);
  Widgets sheet;
  if (asks) sheet.push_back(ui::text("sheet.name").as(Role::Blank));
  sheet.push_back(ui::heading(view.title));
  if (view.game) sheet.append_range(introduction(link, *view.game, *viewport.language));
  const bool isWrittenUp = std::ranges::contains(view.handout, Role::Lead, &Widget::role);
  sheet.push_back(ui::stack("handout", takeHandout(view)).as(Role::Tight));
  sheet.push_back(printedFigure(std::move(view), viewport));
  if (!asks || isWrittenUp) return sheet;
  sheet.push_back(ui::text("sheet.reasons"));
  sheet.insert(sheet.end(), kLinesToWriteOn, ui::text({}).as(Role::Ruled));
  return sheet;
}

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
  const bool wasOpen = context_.isOpenTask();
  Result<View> view =
      openScreen(context_, link).transform([&](const ScreenPtr& screen) { return screen->view(pointer); });
  context_.setOpenTask(wasOpen);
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
