#pragma once

#include <optional>
#include <string>

#include "game/record.hpp"
#include "play/widget.hpp"
#include "proof/written/script.hpp"

// Two ways to write a strategy without knowing its language.
namespace vidlicka::written {

// Each line of the text as a sentence with blanks, and the buttons that add one. Every change is reported as
// the whole new text. `activeLine` counts from 1.
Widgets sentenceControls(const std::string& text, const Dialect& dialect, std::optional<int> activeLine,
                         const Widget::Handler& setText);
// The same sentences, for paper.
Widgets sentencesOnPaper(const std::string& text);

// Lines that would have made this side's moves of a game after `start`. Empty while there are none.
std::string linesBehind(const Record& game, int start, Player side, const Dialect& dialect);

}  // namespace vidlicka::written
