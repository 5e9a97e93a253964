#include "app/worksheet.hpp"

#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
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

}  // namespace

Widgets worksheet(View view, const Link& link, const Viewport& viewport) {
  constexpr int kLinesToWriteOn = 6;
  whitenForPencil(view);
  // A frame has room for the figure alone, which then carries the question itself.
  if (link.has(keys::kEmbed)) return {printedFigure(std::move(view), viewport)};

  const bool asks = teach::asksSomething(link);
  Widgets sheet;
  if (asks) sheet.push_back(ui::text("sheet.name").as(Role::Blank));
  sheet.push_back(ui::heading(view.title));
  if (view.game) sheet.push_back(ui::text(view.game->rules()));
  sheet.push_back(ui::stack("handout", takeHandout(view)).as(Role::Tight));
  sheet.push_back(printedFigure(std::move(view), viewport));
  if (!asks) return sheet;
  sheet.push_back(ui::text("sheet.reasons"));
  sheet.insert(sheet.end(), kLinesToWriteOn, ui::text({}).as(Role::Ruled));
  return sheet;
}

}  // namespace vidlicka
