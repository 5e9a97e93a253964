#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/level.hpp"
#include "game/record.hpp"
#include "link/link.hpp"
#include "play/context.hpp"
#include "play/screen.hpp"
#include "play/turn_input.hpp"

namespace vidlicka {

// In the order of the choices of `opponent`. `Human` is a friend, and with `None` the student moves both
// sides.
enum class Opponent : std::uint8_t { Perfect, Medium, Easy, Human, None, Random };

std::string_view nameOf(Opponent opponent);
// Empty unless it is the computer.
std::optional<Level> levelOf(Opponent opponent);

// A strong opponent teaches the strategy, so in an open task the link has to ask for one.
Result<Opponent> readOpponent(const Context& context, const Link& link);
Link linkOf(const Context& context, Opponent opponent);

// A game between the student and somebody: whose turn it is, the computer's replies, undo and redo.
class Match {
 public:
  // The computer's move, or nothing while it is still thinking.
  using Computer = std::function<std::optional<std::string>(const Record& record)>;

  // The first `opening` moves of the record set the position up, and cannot be undone.
  Match(Context& context, Record record, Opponent opponent, Player student, int opening = 0);
  // Reads the record, `from`, `opponent`, `side`, `scored` and `taps`.
  static Result<Match> open(Context& context, const Link& link);
  // Takes up the half-made turn in `taps`.
  Result<void> resume(const Link& link);

  [[nodiscard]] Link link() const;
  // Only `play`, `redo`, `history` and `taps`.
  [[nodiscard]] Link workLink() const;
  // A new game from the set position.
  [[nodiscard]] Link newGameLink(Player student) const;

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Game& game() const { return *record_.now(); }
  [[nodiscard]] int opening() const { return opening_; }
  [[nodiscard]] const GamePtr& setPosition() const { return setPosition_; }
  // Whether anything has happened since the set position.
  [[nodiscard]] bool hasBegun() const;

  [[nodiscard]] Opponent opponent() const { return opponent_; }
  [[nodiscard]] bool againstComputer() const { return levelOf(opponent_).has_value(); }
  [[nodiscard]] Player student() const { return student_; }
  // Whether the move after so many plies is on the student's side.
  [[nodiscard]] bool isStudents(int ply) const { return record_.moverAt(ply) == student_; }
  [[nodiscard]] Message studentsName() const { return game().nameOf(student_); }
  [[nodiscard]] bool awaitsStudent() const;
  [[nodiscard]] bool computerThinks() const;
  // Whether the student is in the middle of a turn, or has just been refused a tap.
  [[nodiscard]] bool isHandling() const { return input_.isUnderWay() || input_.wasRefused(); }

  // Of the position on the board, for the student's side; empty while the game goes on.
  [[nodiscard]] Outcome result() const;
  // Whether these players made the moves on the board.
  [[nodiscard]] bool isPlayed() const;
  // Of the main line, if these players played it to its end.
  [[nodiscard]] Outcome resultToScore() const;

  void setOpponent(Opponent opponent);
  // Plays the computer's side in place of the solver.
  void setComputer(Computer computer) { computer_ = std::move(computer); }

  void update();
  void touch(const Touch& touch);
  // For whoever is to move. If it cannot be made, the view says why.
  void play(const std::string& move);
  // Shows the position after these moves. Nobody has made them, so they are neither announced nor scored.
  void browse(const std::vector<std::string>& moves);
  // After these three the computer waits to be told to go on.
  void goTo(int ply);
  void goTo(Record::Line line, int ply);
  // A half-made turn, or else back to the student's last turn.
  void undo();
  void redo();
  // To the end of a line, to go on from there.
  void returnTo(Record::Line line);

  // match_view.cpp

  // Fills in the status, the stage, the game, and the controls and the action that the turn needs.
  void show(View& view, Display display);
  [[nodiscard]] Widgets undoButtons();

 private:
  [[nodiscard]] bool leavesToStudent(const Game& position) const;
  [[nodiscard]] std::optional<int> nearestStudentsTurn(int direction) const;
  [[nodiscard]] Link sideLink(Player student) const;
  [[nodiscard]] Message lastMoves() const;
  [[nodiscard]] Finale finale() const;
  // Of a game that goes on.
  [[nodiscard]] Message status(const Scene& shown) const;

  Context* context_;
  Record record_;
  Opponent opponent_;
  Player student_;
  int opening_;
  GamePtr setPosition_;
  Computer computer_;
  TurnInput input_;
  bool paused_;
  // False once the finished game has been handed to other players.
  bool scored_ = true;
  // Why the last move could not be made.
  Message fault_;
  double replyAt_ = 0;
  std::uint32_t seed_;
};

}  // namespace vidlicka
