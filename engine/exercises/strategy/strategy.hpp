#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exercises/task.hpp"

namespace vidlicka {

// The three parts of a solution, in the student's own words. Every kind of strategy lists these among its
// keys.
constexpr Key kHowKey{"how", KeyType::Text, KeyRole::Work};
constexpr Key kWhyKey{"why", KeyType::Text, KeyRole::Work};
constexpr Key kEndsKey{"ends", KeyType::Text, KeyRole::Work};
// The task is finished only once all three are written.
constexpr Key kWriteUpKey{"writeup", KeyType::Flag, KeyRole::Task};

inline bool hasWriteUp(const Link& link) {
  return link.has(kHowKey) || link.has(kWhyKey) || link.has(kEndsKey);
}

// What a strategy tells its player to do in one position.
struct Advice {
  // It may make any of these. A free choice need not list them.
  std::vector<std::string> moves;
  // For its move, or why it has none.
  Message reason;
  // Which part of the strategy said so, for its editor to pick out.
  int part = 0;
  // No part had anything to say, so every move is allowed.
  bool isFreeChoice = false;
  // What its formulas took to find it, in the units of `language::kMostWork`.
  std::int64_t work = 0;

  // Without one, the strategy fails.
  [[nodiscard]] bool hasMove() const { return isFreeChoice || !moves.empty(); }
};

// A way to play one side with a promise, as the keys of a link state it: a formula, an invariant, a mirror,
// pairs or a list of rules. It never changes: an edit gives new keys, and those are read again. The screen
// that checks it, plays it and watches it is the same for every kind.
class Strategy {
 public:
  using Edit = std::function<void(const Link& keys)>;

  // What its editor needs to know of the screen.
  struct Editing {
    Edit edit;
    // For its undo and redo.
    Widgets buttons;
    // The `Advice::part` behind its last move on the board.
    std::optional<int> activePart;
    // Of a check that has ended, or else null.
    const proof::Report* report = nullptr;
    // Starts a game against the computer in a position that shows a fault, with the student on this side.
    std::function<void(const Game& position, Player student)> tryOut;
    // Set while a game is being played or watched. It leads back to editing.
    ui::Action leaveGame;
    // Starts a game in which the student makes the strategy's moves. `tried` is that game while it lasts.
    ui::Action playOwnSide;
    const Record* tried = nullptr;
    // Goes on with the written strategy that has these keys. Unset where the task fixes the kind of argument.
    std::function<void(const Result<Link>& keys)> writeOut;
  };

  virtual ~Strategy() = default;

  // Its own keys.
  [[nodiscard]] virtual Link link() const = 0;
  [[nodiscard]] virtual Player side() const = 0;
  [[nodiscard]] virtual Goal goal() const = 0;
  // "wins" or "never loses"
  [[nodiscard]] virtual Message promise() const;
  // It is somebody else's, and the exercise is to find out whether it holds.
  [[nodiscard]] virtual bool isGiven() const { return false; }
  // Enough of it has been chosen to check it.
  [[nodiscard]] virtual bool isReady() const { return true; }
  [[nodiscard]] virtual bool canBePlayed() const { return isReady() && isWayToPlay(); }
  // A claim that only says who wins is none.
  [[nodiscard]] virtual bool isWayToPlay() const { return true; }
  // Its check is short, and what that finds stands beside its editor. A link that brings it is checked at
  // once.
  [[nodiscard]] virtual bool isCheckedInPlace() const { return false; }
  // An edit has been begun. It and the next are undone together.
  [[nodiscard]] virtual bool isMidEdit() const { return false; }
  [[nodiscard]] virtual bool isWorthOffering() const { return true; }
  // Its check is sure to end within a frame.
  [[nodiscard]] virtual bool isCheckedAtOnce() const { return false; }

  // A first move that is part of it, and that stands on the board while it is edited. Empty if there is none.
  [[nodiscard]] virtual std::string opening() const { return {}; }
  // The student is to choose that move by playing it, and `withOpening` gives the keys after that.
  [[nodiscard]] virtual bool awaitsOpening() const { return false; }
  [[nodiscard]] virtual Link withOpening(const std::string& /*move*/) const { return link(); }

  // On its turn in `position`, to which these moves have led from the link's start.
  [[nodiscard]] virtual Advice advise(const Game& position, const std::vector<std::string>& moves) const = 0;
  // From the position that it was read with. An error is a fault of its own text or of the game's rules.
  [[nodiscard]] virtual Result<proof::Report> check(const SearchLimits& limits,
                                                    const proof::ProgressListener& onProgress) const = 0;

  [[nodiscard]] virtual Message question() const = 0;
  // What to do before a check.
  [[nodiscard]] virtual Message prompt() const = 0;
  // Sets the stage while it is edited or checked. `report` is as in `Editing`.
  virtual void showBoard(View& view, const GamePtr& position, const Display& display,
                         const proof::Report* /*report*/) const {
    showPosition(view, position, display);
  }
  // Takes over what the editor of the version before it had open.
  virtual void continueFrom(const Strategy& /*earlier*/) {}
  // Adds itself and the ways to change it to the view, whose stage is already set.
  virtual void showEditor(View& view, Editing editing) const = 0;
  // If it is, `touched` gives its keys after a tap. Otherwise a tap starts a game against it.
  [[nodiscard]] virtual bool isEditedByTaps() const { return false; }
  [[nodiscard]] virtual Link touched(const Game& /*shown*/, const Touch& /*touch*/) const { return link(); }
};

using StrategyPtr = std::unique_ptr<Strategy>;

// "wins" or "never loses"
Message promiseWords(Goal goal);

// The button that turns a formula, a mirror or pairs into a written strategy.
void offerWritingOut(View& view, const Strategy::Editing& editing, const std::function<Result<Link>()>& keys);

// Its own check, and for a failing game the reason why that fails.
Result<proof::Report> checkWithReason(const Strategy& strategy, const Setup& setup,
                                      const SearchLimits& limits,
                                      const proof::ProgressListener& onProgress = {});

// The `open` of any kind of task that has `readStrategy`.
Result<TaskPtr> openStrategyTask(Setup setup);

}  // namespace vidlicka
