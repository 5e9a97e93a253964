#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"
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
Widget anotherProblemLink();

// The value of `step` that opens a problem's model solution.
constexpr const char* kModelStep = "solution";

// Empty if there is none to show.
std::optional<Link> modelSolutionLink(const Context& context, const Lesson& problem);
Result<ScreenPtr> openModelSolution(Context& context, LessonPtr problem, const Link& link);
// For which sizes the step's check is a proof. Empty if the step does not say.
Message reachWords(const LessonStep& step);

}  // namespace vidlicka
