#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "exercises/formula/formula_editor.hpp"
#include "exercises/formula/marking.hpp"
#include "exercises/task.hpp"

namespace vidlicka::claims {

// "Lost exactly when…" and "I keep this true": a formula that is checked as it changes.
class ClaimTask final : public Task {
 public:
  ClaimTask(Setup given, proof::FormulaMeaning argument, proof::Reach reach);

  [[nodiscard]] Link link() const override;
  [[nodiscard]] Message question() const override;
  [[nodiscard]] bool solved() const override { return marking_ && marking_->settlesGame; }
  [[nodiscard]] bool isWorthOffering() const override { return editor_.hasMenus(); }

  void update() override;
  void show(View& view, Display display) override;
  void touch(const Touch& /*touch*/) override {}

 private:
  // An exhibit's position, with its own table if the exercise's has no square for it.
  struct Shown {
    std::string link;
    bool secondMoves = false;
    GamePtr game;
    std::optional<ClaimTable> table;
  };

  [[nodiscard]] const proof::Exhibit* exhibit() const;
  [[nodiscard]] bool isOnOwnTable() const;
  void openExhibit();
  void showBoard(View& view, const Display& display);
  void showMarking(View& view);
  void offerPlay(View& view) const;

  proof::FormulaMeaning argument_;
  proof::Reach reach_;
  FormulaEditor editor_;
  // Made when it is first shown.
  std::optional<std::optional<ClaimTable>> table_;

  std::optional<Marking> marking_;
  size_t exhibitNumber_ = 0;
  Shown shown_;
  // The student would rather see their table than a counterexample on another board.
  bool staysOnTable_ = false;
};

}  // namespace vidlicka::claims
