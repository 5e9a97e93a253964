#pragma once

#include <memory>
#include <utility>

#include "families/heaps/family.hpp"
#include "families/heaps/solver/heap_numbers.hpp"
#include "game/game.hpp"

namespace vidlicka::heaps {

// A heap may allow 10¹⁸ moves, so the input and the marks go by the terms, and not by a list of moves.
class HeapLook final : public Look {
 public:
  HeapLook(HeapPosition start, std::shared_ptr<HeapNumbers> numbers)
      : start_(std::move(start)), numbers_(std::move(numbers)) {}

  Message title(const Game& game) const override;
  Message rules(const Game& game) const override;
  Message twist(const Game& game) const override;
  std::string nameOf(const State& state, const Move& move) const override;
  Result<Move> parse(const Game& game, std::string_view text) const override;
  Message labelOf(const State& state, const Move& move) const override;
  Message prompt(const Game& game, const Draft& draft) const override;
  Message idea(const Game& game, const Solution& solution) const override;

  std::vector<Overlay> overlays(const Game& game) const override;
  Scene draw(const Game& game, const Display& display) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const override;
  bool drawsTable() const override { return true; }

  Gesture gesture(const State& state, const Move& move) const override;
  bool hasLongTurns(const Game& game) const override;
  Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const override;
  Choices choices(const Game& game, const Draft& draft) const override;

  // The table of one heap, and the strip that shows it, go up to this size.
  [[nodiscard]] Number lastTabulated() const;

 private:
  [[nodiscard]] const Terms& terms() const { return start_.terms; }
  [[nodiscard]] HeapsLayout layoutOf(const Numbers& heaps) const;
  // The thing or the gap to tap for it, or the whole heap where that is not drawn.
  [[nodiscard]] Cell placeOf(const HeapMove& move, Number size) const;
  [[nodiscard]] std::optional<HeapMove> moveAt(const Game& game, Cell place) const;
  // Whether some move in a heap of this size has no place of its own.
  [[nodiscard]] bool needsNumber(Number size) const;
  [[nodiscard]] HeapTurn draftedTurn(const Game& game, const std::optional<Draft>& draft) const;
  [[nodiscard]] Result<Draft> withPart(const Game& game, const Draft& draft, const HeapMove& part) const;
  [[nodiscard]] Message howToTake() const;
  void markAmounts(Scene& scene, const Game& game, const HeapTurn& drafted) const;
  void explainTable(Scene& scene, const Game& game, const Display& display) const;

  HeapPosition start_;
  std::shared_ptr<HeapNumbers> numbers_;
};

}  // namespace vidlicka::heaps
