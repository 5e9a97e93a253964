#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "play/screen.hpp"

namespace vidlicka {

// Turns the student's taps and choices into a whole turn. Every call is about the same position, until
// `clear`.
class TurnInput {
 public:
  using Submit = std::function<void(const std::string& move)>;

  // Replays the half-made turn in `taps`.
  static Result<TurnInput> open(const Link& link, const Game& game);
  [[nodiscard]] Link link() const;

  [[nodiscard]] Draft draft() const { return steps_.empty() ? Draft{} : steps_.back().draft; }
  [[nodiscard]] bool isUnderWay() const { return !steps_.empty(); }
  [[nodiscard]] bool wasRefused() const { return !refusal_.empty(); }
  // Why the last tap did nothing, or else what to tap.
  [[nodiscard]] Message prompt(const Game& game, const Scene& shown) const;

  void touch(const Game& game, const Touch& touch, const Submit& submit);
  void clear() { *this = {}; }

  // Fills in the stage, and adds what the turn needs besides taps: its choices, "End turn" and "Step back".
  void show(View& view, const GamePtr& game, Display display, const Submit& submit);

 private:
  struct Step {
    // As `taps` writes it.
    std::string name;
    Draft draft;
  };

  void take(std::string name, const Result<Draft>& next, const Submit& submit);
  void finish(const std::string& move, const Submit& submit);
  void stepBack();
  void addChoices(View& view, const GamePtr& game, const Choices& choices, const Submit& submit);
  Widget amountRow(const Game& game, const Choices::Amount& amount, size_t index, const Submit& submit);

  std::vector<Step> steps_;
  Message refusal_;
  // What stands in each number field, and the one that was changed last, whose move the board previews.
  std::map<size_t, Number> amounts_;
  std::optional<size_t> previewed_;
};

}  // namespace vidlicka
