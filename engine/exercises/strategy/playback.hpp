#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "exercises/strategy/strategy.hpp"
#include "game/record.hpp"
#include "play/context.hpp"

namespace vidlicka {

// A game that the student only watches. It goes on by itself, slowly enough to follow: first through the
// record's undone moves, and then by those that `NextMove` gives.
class Playback {
 public:
  // Empty while it is still being thought about, and if there is none.
  using NextMove = std::function<std::optional<std::string>(const Record& record)>;

  Playback(Context& context, Record record, NextMove next = {});

  [[nodiscard]] const Record& record() const { return record_; }

  void update();
  // It then stands still.
  void goTo(int ply);

 private:
  void waitBeforeNextMove();

  Context* context_;
  Record record_;
  NextMove next_;
  // Empty once it stands still.
  std::optional<double> nextMoveAt_;
};

// A game of a strategy, with the reason behind each of its moves.
class Commentary {
 public:
  using GoTo = std::function<void(int ply)>;

  // Of the strategy's moves. Fewer are where its formulas are costly.
  static constexpr int kMostExplained = 50;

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

}  // namespace vidlicka
