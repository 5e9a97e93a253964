#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "families/place/mirror.hpp"
#include "families/place/solver/grundy_numbers.hpp"
#include "game/look.hpp"

namespace vidlicka::place {

class PlaceLook final : public Look {
 public:
  explicit PlaceLook(std::shared_ptr<const PlaceRules> rules) : rules_(std::move(rules)), numbers_(*rules_) {}

  Message title(const Game& game) const override;
  Message rules(const Game& game) const override;
  Message twist(const Game& game) const override;
  Message labelOf(const State& state, const Move& move) const override;
  Message prompt(const Game& game, const Draft& draft) const override;
  Message idea(const Game& game, const Solution& solution) const override;
  Message flawOf(const Game& before, const Game& after, const Solution& afterIt) const override;

  Scene draw(const Game& game, const Display& display) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const override;

  std::vector<Overlay> overlays(const Game& game) const override;

  std::string nameOf(const State& state, const Move& move) const override;
  Result<Move> parse(const Game& game, std::string_view text) const override;
  Gesture gesture(const State& state, const Move& move) const override;
  Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const override;
  Choices choices(const Game& game, const Draft& draft) const override;

 private:
  struct NumberedRegion {
    FreeRegion cells;
    // Empty if it takes too long for a picture.
    std::optional<int> number;
  };

  [[nodiscard]] Result<std::vector<Cell>> cellsIn(std::string_view move) const;
  // The moves that cover all these squares, in the order in which a ghost turns through them.
  [[nodiscard]] std::vector<Placement> movesOver(const Game& game, const std::vector<Cell>& cells) const;
  // The tile of a turn in the making, which is shown but not yet put down.
  [[nodiscard]] std::optional<Placement> ghostOf(const Game& game, const Draft& draft) const;
  // The ghost, or else a move at the pointer.
  [[nodiscard]] std::optional<Placement> pointedMove(const Game& game, const Display& display) const;
  [[nodiscard]] Draft draftOf(const Game& game, std::vector<Cell> selected, Placement ghost) const;
  [[nodiscard]] Draft turned(const Game& game, const Draft& draft) const;
  [[nodiscard]] Message whyNotFree(const Game& game, Cell cell) const;
  [[nodiscard]] Message twoTiles(const Game& game) const;

  // The squares of each move so far.
  [[nodiscard]] const std::vector<std::vector<Cell>>& historyOf(const Game& game) const;
  [[nodiscard]] const std::optional<MirrorPlan>& mirrorOf(const Game& game) const;
  [[nodiscard]] const std::vector<NumberedRegion>& regionsIn(const Game& game) const;
  // Empty unless every region has its number.
  [[nodiscard]] std::optional<Numbers> numbersIn(const Game& game) const;

  void drawGhost(Scene& scene, Placement move, Tone tone, Message words, Purpose purpose) const;
  void drawAttacks(Scene& scene, const Game& game) const;
  void drawBrush(Scene& scene, const Display& display) const;
  void drawMirror(Scene& scene, const Game& game, const Display& display) const;
  void drawRegions(Scene& scene, const Game& game) const;

  std::shared_ptr<const PlaceRules> rules_;
  mutable GrundyNumbers numbers_;
};

// "in the centre of the board"
Message mirrorWords(Mirror mirror);
Tone toneOf(Player player);

}  // namespace vidlicka::place
