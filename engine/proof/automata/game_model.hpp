#pragma once

#include <map>
#include <string>
#include <vector>

#include "proof/automata/translator.hpp"

namespace vidlicka::automata {

// A rule text that has been checked, and the positions of it that a proof is about: those in which every
// number that varies is natural, and `require` holds.
struct ModelledGame {
  const language::RuleText& text;
  const language::Names& names;
  // One for each of Names::declarations.
  std::vector<language::Datum> start;
  // The constants vary too, but for those that are computed from others.
  bool allSizes = false;
};

// The start values that "all sizes" varies, among Names::declarations. None is a list.
std::vector<int> freeNumbers(const language::RuleText& text, const language::Names& names);
// Whether a constant is computed from the start value of a name that moves change.
bool constantsReadPosition(const language::RuleText& text, const language::Names& names);

// The rules of a game as automata, with a track for each number that varies.
class GameModel {
 public:
  struct Number {
    // "n", or "stairs[2]".
    std::string name;
    Track track;
    Integer start;
    // Moves change it.
    bool changes;
  };

  // Some of the moves, whether or not the game is over.
  struct Step {
    // Where one is legal, and which values of `chosen` give it.
    Automaton guard;
    std::vector<Track> chosen;
    // For `player` and each number that changes.
    std::map<Track, Term> after;
    bool keepsTurn = false;
    // Among the text's moves.
    int rule = 0;
    // The values of its `for` names. Empty also if one of them hides another.
    std::vector<Term> numbers;
  };

  GameModel(Arithmetic& arithmetic, const ModelledGame& subject);

  [[nodiscard]] const std::vector<Number>& numbers() const { return numbers_; }
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] Track player() const { return player_; }
  // What each start name stands for.
  [[nodiscard]] const std::vector<Symbolic>& globals() const { return translator_.globals; }
  [[nodiscard]] bool alternates() const;

  Automaton where(const language::Expression& condition) { return translator_.condition(condition); }
  // Those of its members that are positions.
  Automaton positionsIn(const Automaton& set);
  // The unfinished positions with a move into `ifTurnPasses`, or into `ifTurnStays` for the same player.
  Automaton leadsInto(const Automaton& ifTurnPasses, const Automaton& ifTurnStays);
  // Whether every move from a position leads to one.
  bool isClosed();
  [[nodiscard]] bool includesStart() const;

  // The game is over, and the player to move has lost or won; or it goes on.
  Automaton lost;
  Automaton won;
  Automaton playing;

 private:
  void readStartValues();
  Symbolic variablesFor(const language::Datum& start, const std::string& name, bool changes);
  std::vector<Term> numbersOf(const language::MoveRule& move);
  void readMove(const language::MoveRule& move, const Translator::Round& round);
  void perform(const language::MoveAction& action, const Automaton& guard, Term& nextPlayer);
  Symbolic* placeOf(const language::Expression& target);
  void readEndings();

  Arithmetic& math_;
  const ModelledGame& subject_;
  Translator translator_;
  Track player_;
  std::vector<Number> numbers_;
  std::vector<Step> steps_;
  Automaton natural_ = Automaton::constant(true);
  // Natural, and with `require`. It says nothing of which numbers `player` may be.
  Automaton allowed_;
};

}  // namespace vidlicka::automata
