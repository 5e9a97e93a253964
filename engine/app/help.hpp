#pragma once

#include "core/language.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The ways from the app to the manual, which web/tools/manual.ts puts into the site. The one file has no
// pages beside it, so there it says where they are.
class Help {
 public:
  Help(bool inSite, const Language& language) : inSite_(inSite), language_(language) {}

  // Adds the part that explains the screen of this link, if one does.
  void addTo(View& view, const Link& link) const;
  [[nodiscard]] Widget forSharing() const;
  // The foot of the home page.
  [[nodiscard]] Widget authorsCorner() const;

 private:
  // A heading of a page of docs/, as the English page names it.
  struct Section {
    const char* label;
    std::string_view page;
    std::string_view anchor;
  };

  [[nodiscard]] Widget linksTo(const std::string& id, std::initializer_list<Section> sections) const;

  bool inSite_;
  const Language& language_;
};

}  // namespace vidlicka
