#pragma once

#include <optional>
#include <string>

#include "exercises/formula/menu_formula.hpp"
#include "play/widget.hpp"

namespace vidlicka::claims {

// The controls that build a formula. Each change is reported as the whole new text.
Widgets menusFor(const MenuFormula& formula, const Vocabulary& vocabulary, const Widget::Handler& setText);

// The student's formula, which is built from menus or typed.
class FormulaEditor {
 public:
  FormulaEditor(GamePtr game, std::string text);
  FormulaEditor(const FormulaEditor&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }
  // Whether the game has numbers that menus can speak of.
  [[nodiscard]] bool hasMenus() const { return !vocabulary_.subjects.empty(); }
  // Whether there is a whole formula to check.
  [[nodiscard]] bool isReady() const { return !words_.empty(); }
  // The formula in words, once it is ready.
  [[nodiscard]] const Message& words() const { return words_; }
  // What to do until then.
  [[nodiscard]] Message prompt() const;

  [[nodiscard]] Widgets controls();

 private:
  void setText(std::string text);
  [[nodiscard]] Widget tabs();
  [[nodiscard]] Widgets menuControls();
  [[nodiscard]] Widgets typingControls();

  GamePtr game_;
  Vocabulary vocabulary_;
  std::string text_;
  bool isTyped_ = false;
  // These three follow from the text.
  std::optional<MenuFormula> menus_;
  Message words_;
  Message fault_;
};

}  // namespace vidlicka::claims
