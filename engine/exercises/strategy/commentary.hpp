#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "exercises/strategy/strategy.hpp"

namespace vidlicka::teach {

// A game of a strategy, with the reason behind each of its moves.
class Commentary {
 public:
  using GoTo = std::function<void(int ply)>;

  // About the record's moves after `start`, undone ones included. `rival` names the other player.
  Commentary(const Strategy& strategy, const Record& record, int start, const Message& rival);

  // The `Advice::part` behind the strategy's last move on the board.
  [[nodiscard]] std::optional<int> activePart() const;
  // Says why the last move was made, marks the others that the strategy allowed there, and lists the game.
  // With `goTo`, the student can step through it.
  void show(View& view, const GoTo& goTo) const;

 private:
  struct Entry {
    Message words;
    // Empty for the rival's move.
    std::optional<Advice> advice;
  };

  void showOtherChoices(View& view, const Advice& advice) const;
  [[nodiscard]] Widget stepper(const GoTo& goTo) const;
  [[nodiscard]] Widget list(const GoTo& goTo) const;

  const Record* record_;
  int start_;
  // How many of the entries are on the board.
  int shown_;
  std::vector<Entry> entries_;
};

}  // namespace vidlicka::teach
