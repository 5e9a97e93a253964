#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/screen.hpp"

namespace vidlicka {

// Finds words whatever their case, diacritics and endings, and by their synonyms: "sirky" finds "2009
// zápaliek".
class WordSearch {
 public:
  WordSearch(std::string_view typed, const Language& language);

  // Whether the text has every word that was typed.
  [[nodiscard]] bool finds(std::string_view text) const;
  // A word that is none of this text's may be half typed, so from now on it finds those that it begins.
  void completeFrom(std::string_view allTexts);

 private:
  struct Word {
    // As typed, in plain letters after a space.
    std::string beginning;
    // Its own and its synonyms', each between spaces.
    std::vector<std::string> stems;
    bool isHalfTyped = false;
  };

  std::vector<Word> words_;
};

// `library=`, with its filters.
Result<ScreenPtr> openLibrary(Context& context, const Link& link);

}  // namespace vidlicka
