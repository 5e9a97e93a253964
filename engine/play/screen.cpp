#include "play/screen.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace vidlicka {
namespace {

std::vector<const ScreenKind*>& screenKinds() {
  static std::vector<const ScreenKind*> all;
  return all;
}

}  // namespace

Widget explanationOf(const Scene& scene) {
  Widgets parts;
  for (const LegendEntry& entry : scene.legend) {
    parts.push_back(ui::legend(entry));
  }
  if (!scene.working.empty()) parts.push_back(ui::code(join(scene.working, "\n")));
  for (const Message& note : scene.notes) {
    parts.push_back(ui::text(note).as(Role::Note));
  }
  return ui::stack("explanation", std::move(parts)).as(Role::Tight);
}

void addScreenKind(const ScreenKind& kind) {
  if (!std::ranges::contains(screenKinds(), &kind)) screenKinds().push_back(&kind);
}

const ScreenKind* screenKindFor(const Link& link) {
  const auto found = std::ranges::find_if(screenKinds(), [&](const auto* kind) { return kind->takes(link); });
  return found == screenKinds().end() ? nullptr : *found;
}

Widgets entriesToScreens(const Context& context, const Game& game) {
  Widgets links;
  for (const ScreenKind* kind : screenKinds()) {
    if (std::optional<Widget> link = kind->entry(context, game))
      links.push_back(std::move(*link).as(Role::Entry));
  }
  return links;
}

}  // namespace vidlicka
