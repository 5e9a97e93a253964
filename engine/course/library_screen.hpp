#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/screen.hpp"

namespace vidlicka {

// Finds words whatever their case, diacritics and endings: "zapalky" finds "2009 zápaliek".
class WordSearch {
 public:
  explicit WordSearch(std::string_view typed);

  // Whether the text has every word that was typed.
  [[nodiscard]] bool finds(std::string_view text) const;

 private:
  // Each begins with a space, so that it matches only the start of a word.
  std::vector<std::string> stems_;
};

// `library=`, with its filters.
Result<ScreenPtr> openLibrary(Context& context, const Link& link);

}  // namespace vidlicka
