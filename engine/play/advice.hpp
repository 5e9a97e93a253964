#pragma once

#include <cstdint>
#include <string_view>

#include "game/game.hpp"
#include "play/match.hpp"

namespace vidlicka {

// "With best play, O wins in 4 moves."
Message verdictWords(const Game& game, const Verdict& verdict);
// "O wins." for a finished game.
Message outcomeWords(const Game& game);

// The same message for another reader: each key in it that has an entry "KEY.VOICE" gives way to that.
Message inVoice(const Message& message, std::string_view voice);

// The idea at the first press, and the move at the second. It holds for one position.
class Hint {
 public:
  void update(const Match& match);
  [[nodiscard]] Widget button(const Match& match);
  // Adds its words to the messages, and marks the move on the stage.
  void show(View& view, Oracle& oracle) const;

 private:
  enum class Told : std::uint8_t { Nothing, Idea, Move };

  Told told_ = Told::Nothing;
  GamePtr position_;
};

// Who is winning, in a sentence.
Widget verdictOf(Oracle& oracle, const Match& match);

// Hands the moves' values to the overlays. A long search also gets a progress bar, and can be stopped.
void rateMoves(Display& display, Widgets& messages, Oracle& oracle, const GamePtr& game);

}  // namespace vidlicka
