#pragma once

#include "core/verdict.hpp"
#include "link/link.hpp"
#include "play/match.hpp"
#include "play/overlay_set.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// The games before this one, for the student's side.
struct Score {
  int wins = 0;
  int losses = 0;
  int draws = 0;

  // Reads `score`: "2-1-0".
  static Result<Score> read(const Link& link);
  // Empty before the first game ends.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Score after(std::optional<Value> result) const;
};

// The game or exercise that the editor, or an embed's Restart, has taken off the board. A link keeps it
// whole, in `before`.
class EarlierGame {
 public:
  EarlierGame() = default;
  explicit EarlierGame(const Link& game);
  static Result<EarlierGame> read(const Link& link);
  [[nodiscard]] Link link() const;

  // Empty if there is none.
  [[nodiscard]] const Link& game() const { return game_; }
  // Takes over the games that have been played since. `total` includes this one, if it was finished.
  void updateScore(Context& context, Score total, bool againstComputer);
  // The way back to it, if there is one.
  void addLink(Widgets& widgets) const;

 private:
  Link game_;
};

// All that a link to a game holds. The play screen, a retry and the editor each start from it.
struct PlayState {
  Match match;
  OverlaySet overlays;
  // Of the games before this one.
  Score score;
  EarlierGame earlier;
  // The link asked for overlays that an open task does not show.
  bool hidesAnswers = false;

  static Result<PlayState> open(Context& context, const Link& link);
  [[nodiscard]] Link link() const;

  [[nodiscard]] Score scoreWithThisGame() const { return score.after(match.resultToScore()); }
  // What the next game takes over: the score, and those overlays that it has, but for the review.
  [[nodiscard]] Link carriedTo(const Game& next) const;
};

}  // namespace vidlicka
