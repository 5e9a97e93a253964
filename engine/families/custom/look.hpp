#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "families/custom/depictions/composition.hpp"
#include "families/custom/rules.hpp"
#include "families/custom/words.hpp"
#include "game/game.hpp"

namespace vidlicka::custom {

// The squares or the cards that one start value is shown as, with a number for each.
struct Faces {
  Numbers numbers;
  // The list grows or shrinks, so its items do not keep their places.
  bool shift = false;
};

// The picture that a text's `show` asks for. What to tap for a move is worked out from what its `for` names
// range over, and from what it changes.
class CustomLook : public Look {
 public:
  CustomLook(std::shared_ptr<const CustomRules> rules, ToldValues told)
      : rules_(std::move(rules)), told_(std::move(told)) {}

  // look_words.cpp
  [[nodiscard]] Message title(const Game& game) const override;
  [[nodiscard]] Message rules(const Game& game) const override;
  [[nodiscard]] Message playerName(Player player) const override;
  [[nodiscard]] std::string nameOf(const State& state, const Move& move) const override;
  [[nodiscard]] Message labelOf(const State& state, const Move& move) const override;
  [[nodiscard]] Message tellingOf(const State& state, const Move& move, const Message& mover) const override;
  [[nodiscard]] Result<Move> parse(const Game& game, std::string_view text) const override;
  [[nodiscard]] Message prompt(const Game& game, const Draft& draft) const override;
  [[nodiscard]] Choices choices(const Game& game, const Draft& draft) const override;
  // What to ask the author for, so that students have more to read than bare names.
  [[nodiscard]] std::vector<Message> wordsWanted(const Game& game) const;

  // look.cpp
  [[nodiscard]] Scene draw(const Game& game, const Display& display) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const override;
  [[nodiscard]] Gesture gesture(const State& state, const Move& move) const override;
  // In the order of the picture's places. Empty unless it is a board, cards or a ring.
  [[nodiscard]] std::vector<Faces> facesIn(const State& state) const;

 private:
  struct Shown {
    const Composition* picture;
    Contents contents;
  };

  // The author's picture where it can show this position, and else plain cards.
  [[nodiscard]] Shown shownIn(const State& state) const;
  [[nodiscard]] Cast castIn(const Game& game) const;
  [[nodiscard]] Past pastOf(const Game& game, const Shown& shown) const;
  void showNext(Scene& scene, const Game& game, const Move& move) const;
  void previewTap(Scene& scene, const Game& game, const Display& display) const;
  [[nodiscard]] std::map<Move, Gesture> gesturesIn(const State& state) const;
  [[nodiscard]] Symbols symbolsIn(const State& state) const;
  // What stands in a move's label after its word.
  [[nodiscard]] std::string valuesSeen(const State& state, const Move& move) const;
  // The `because` of the ending that holds, or else that no move is left, if that is so.
  [[nodiscard]] Message endingWords(const Game& game) const;
  void addCaptions(Scene& scene, const State& state, const Subjects& drawn) const;
  // A move's `tell` or `button`, for a mover as in `tellingOf`. Empty if it has none, or a value fails.
  [[nodiscard]] Message spokenOf(const language::Saying& saying, const State& state, const Move& move,
                                 const Message& mover) const;

  std::shared_ptr<const CustomRules> rules_;
  ToldValues told_;
  // Made when first drawn, since a solver needs neither.
  mutable std::optional<Composition> chosen_;
  mutable std::optional<Composition> plain_;
  // Gestures are told apart from one another, so those of a position are worked out together.
  mutable std::optional<State> gesturesOf_;
  mutable std::map<Move, Gesture> gestures_;
};

}  // namespace vidlicka::custom
