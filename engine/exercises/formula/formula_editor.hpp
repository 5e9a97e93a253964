#pragma once

#include <optional>
#include <string>

#include "exercises/formula/menu_formula.hpp"
#include "play/widget.hpp"

namespace vidlicka::formula {

// One version of the student's formula, which is built from menus or typed.
class FormulaEditor {
 public:
  FormulaEditor(GamePtr game, std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  // Whether the game has numbers that menus can speak of.
  [[nodiscard]] bool hasMenus() const { return !vocabulary_.subjects.empty(); }
  // Whether there is a whole formula to check.
  [[nodiscard]] bool isReady() const { return !words_.empty(); }
  // The formula in words, once it is ready.
  [[nodiscard]] const Message& words() const { return words_; }
  // What to do until then.
  [[nodiscard]] Message prompt(bool isTyped) const;
  [[nodiscard]] bool fitsMenus() const { return menus_.has_value(); }

  // `isTyped` says which of the two ways is open, and their tabs change it.
  [[nodiscard]] Widgets controls(bool& isTyped, const Widget::Handler& setText) const;

 private:
  [[nodiscard]] Widgets menuControls(const Widget::Handler& setText) const;
  [[nodiscard]] Widgets typingControls(const Widget::Handler& setText) const;

  GamePtr game_;
  Vocabulary vocabulary_;
  std::string text_;
  // These three follow from the text.
  std::optional<MenuFormula> menus_;
  Message words_;
  Message fault_;
};

}  // namespace vidlicka::formula
