#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "families/trail/solver/matching.hpp"
#include "game/look.hpp"

namespace vidlicka::trail {

class TrailLook final : public Look {
 public:
  explicit TrailLook(std::shared_ptr<const TrailRules> rules) : rules_(std::move(rules)) {}

  Message title(const Game& game) const override;
  Message rules(const Game& game) const override;
  Message twist(const Game& game) const override;
  Message labelOf(const State& state, const Move& move) const override;
  Message prompt(const Game& game, const Draft& draft) const override;
  Message idea(const Game& game, const Solution& solution) const override;
  Message flawOf(const Game& before, const Game& after, const Solution& afterIt) const override;
  std::string nameOf(const State& state, const Move& move) const override;
  Result<Move> parse(const Game& game, std::string_view text) const override;
  Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const override;

  Scene draw(const Game& game, const Display& display) const override;
  std::vector<Overlay> overlays(const Game& game) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const override;

  Gesture gesture(const State& /*state*/, const Move& move) const override { return {{placeOf(move)}}; }
  Choices choices(const Game& /*game*/, const Draft& /*draft*/) const override { return {}; }

 private:
  // Empty if the token can go there.
  [[nodiscard]] Message whyNot(const Game& game, Cell place) const;
  [[nodiscard]] Message cardRule(const Game& game) const;
  // The places visited, in order.
  [[nodiscard]] const std::vector<Cell>& pathOf(const Game& game) const;
  [[nodiscard]] const TrailPairing& pairingIn(const Game& game) const;
  [[nodiscard]] Scene drawBoard(const std::vector<Cell>& path) const;
  [[nodiscard]] Scene drawCards(const std::vector<Cell>& path) const;
  void drawPairs(Scene& scene, const Game& game) const;

  std::shared_ptr<const TrailRules> rules_;
};

}  // namespace vidlicka::trail
