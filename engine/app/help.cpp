#include "app/help.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "link/keys.hpp"

namespace vidlicka {

Widget Help::linksTo(const std::string& id, std::initializer_list<Section> sections) const {
  if (!inSite_) return ui::fold(id, "help.title", false, {ui::note("help.notInFile")});
  // Czech readers get the Slovak.
  const std::string folder = language_.code == "en" ? "manual/" : "manual/sk/";
  Widgets links;
  for (const Section& section : sections) {
    std::string address = folder + std::string(section.page) + ".html";
    if (!section.anchor.empty()) address.append("#").append(section.anchor);
    links.push_back(ui::address(section.label, std::move(address)).named(section.label));
  }
  return ui::stack(id, std::move(links)).as(Role::Tight);
}

void Help::addTo(View& view, const Link& link) const {
  const auto add = [&](const Section& section) {
    (view.panel.empty() ? view.controls : view.panel).push_back(linksTo("manual", {section}));
  };
  if (link.has(keys::kMySheet)) return add({"help.sheets", "teachers", "sheets"});
  if (link.has(keys::kTask)) return add({"help.exercises", "teachers", "exercises"});
  if (link.get(keys::kShow) == "sweep") return add({"help.sweeps", "authors", "sweeps"});

  // The author's screen has a Help of its own, which opens the language in a few lines.
  const auto reference = std::ranges::find(view.controls, "reference", &Widget::id);
  if (reference == view.controls.end()) return;
  reference->children.insert(reference->children.begin(),
                             linksTo("manual", {{"help.authors", "authors"}, {"help.language", "language"}}));
}

Widget Help::forSharing() const {
  return linksTo("share-manual",
                 {{"help.sharing", "teachers", "sharing"}, {"help.publishing", "authors", "publishing"}});
}

Widget Help::authorsCorner() const {
  Widgets parts{
      ui::heading("authors.title"), ui::note("authors.lead"),
      linksTo("manual",
              {{"help.teachers", "teachers"}, {"help.authors", "authors"}, {"help.language", "language"}})};
  if (inSite_) {
    parts.push_back(ui::address("authors.knight", "examples/kon.html"));
    parts.push_back(ui::address("authors.square", "examples/piskvorky.html"));
    parts.push_back(ui::address("authors.heaps", "examples/kopky.html"));
    parts.push_back(ui::address("authors.oneFile", "vidlicka.html").as(Role::Download));
    parts.push_back(ui::address("authors.notices", "notices.txt"));
  }
  return ui::stack("authors", std::move(parts)).as(Role::Tight);
}

}  // namespace vidlicka
