#pragma once

#include <optional>
#include <string>

#include "game/record.hpp"
#include "play/widget.hpp"
#include "proof/formula/school.hpp"
#include "proof/reply/plan.hpp"
#include "proof/written/script.hpp"

// Ways to write a strategy without knowing its language.
namespace vidlicka::written {

// sentences.cpp

// Each line of the text as a sentence with blanks, and the buttons that add one. Every change is reported as
// the whole new text. `activeLine` counts from 1.
Widgets sentenceControls(const std::string& text, const Dialect& dialect, std::optional<int> activeLine,
                         const Widget::Handler& setText);
// What to write in the first blank that is empty, if one is.
Message promptForBlank(const std::string& text);
// The same sentences, for paper.
Widgets sentencesOnPaper(const std::string& text);

// student_text.cpp

// The text with its moves and conditions in the plain language. The choices are whole texts, and settle the
// first condition that is in doubt.
Result<proof::Readings> readAsStudent(const std::string& text, const GamePtr& game, const Dialect& dialect);

// answer_lines.cpp

// Lines that would have made this side's moves of a game after `start`. Empty while there are none.
std::string linesBehind(const Record& game, int start, Player side, const Dialect& dialect);
// Lines that answer as a mirror or pairs do, or why there are none.
Result<std::string> linesOfPlan(const reply::Plan& plan);

}  // namespace vidlicka::written
