#pragma once

#include <optional>
#include <string>

#include "exercises/formula/menu_formula.hpp"
#include "play/widget.hpp"
#include "proof/formula/school.hpp"

namespace vidlicka::formula {

// A field that saves the plain language, and goes on showing the student's own words. It has to last from one
// version of the formula to the next.
class FormulaField {
 public:
  // What cannot be read is saved as it was typed.
  [[nodiscard]] Widget show(const std::string& saved, const proof::FormulaNames& names,
                            const Widget::Handler& save);

 private:
  std::string typed_;
  // What that was saved as.
  std::string saved_;
};

// "Which do you mean?", with a button for each of the choices.
Widget whichReading(const proof::Readings& readings, const Widget::Handler& save);

// One version of the student's formula, which is built from menus or typed.
class FormulaEditor {
 public:
  FormulaEditor(GamePtr game, const std::string& saved);

  // As the link has it.
  [[nodiscard]] const std::string& saved() const { return saved_; }
  // In the plain language, if it can be read.
  [[nodiscard]] const std::string& text() const { return readings_.plain; }
  [[nodiscard]] const proof::Readings& readings() const { return readings_; }
  // Why it cannot be read.
  [[nodiscard]] const Message& fault() const { return fault_; }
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
  [[nodiscard]] Widgets controls(bool& isTyped, FormulaField& field, const Widget::Handler& setText) const;

 private:
  [[nodiscard]] Widgets menuControls(const Widget::Handler& setText) const;
  [[nodiscard]] Widget help() const;

  GamePtr game_;
  Vocabulary vocabulary_;
  proof::FormulaNames names_;
  std::string saved_;
  // These four follow from that.
  proof::Readings readings_;
  std::optional<MenuFormula> menus_;
  Message words_;
  Message fault_;
};

}  // namespace vidlicka::formula
