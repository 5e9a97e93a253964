#include "app/worksheet.hpp"

#include "app/figure.hpp"
#include "core/text.hpp"

namespace vidlicka {

Link unworked(Link link) {
  if (link.has("lesson")) return Link().set("lesson", link.get("lesson")).set("step", link.get("step"));
  if (!link.has("task")) return link;
  if (const std::optional<int> given = parseInteger(link.get("from"))) {
    const std::string play = link.get("play");
    const std::vector<std::string_view> moves = split(play, ',');
    link.set("play", join({moves.begin(), moves.begin() + *given}, ","));
  }
  for (const char* key : {"from", "answer", "table", "found", "mode"}) {
    link.set(key, "");
  }
  return link;
}

Widgets worksheet(View view, const Link& link, const Viewport& viewport) {
  constexpr int kLinesToWriteOn = 6;
  const bool asks = link.has("task") || link.has("lesson");
  Widgets sheet;
  if (asks) sheet.push_back(ui::text("sheet.name").styled("blank"));
  sheet.push_back(ui::heading(view.title));
  if (view.game) sheet.push_back(ui::text(view.game->rules()));
  for (Widget& widget : view.intro) {
    if (widget.style == "question") sheet.push_back(std::move(widget));
  }
  Scene& scene = view.stage->scene;
  // White squares take a pencil, and nothing counts the lines found on paper.
  if (link.get("task") == "table" && scene.surface == Surface::Chequered) scene.surface = Surface::Grid;
  if (link.get("task") == "lines")
    std::erase_if(scene.marks, [](const Mark& mark) { return mark.figure == Figure::Badge; });
  sheet.push_back(Widget("figure", "", view.title));
  sheet.back().value = writeFigure(std::move(view), viewport);
  if (!asks) return sheet;
  sheet.push_back(ui::text("sheet.reasons"));
  for (int line = 0; line < kLinesToWriteOn; ++line) {
    sheet.push_back(ui::text({}).styled("ruled"));
  }
  return sheet;
}

}  // namespace vidlicka
