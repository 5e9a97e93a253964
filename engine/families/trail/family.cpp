#include "families/trail/family.hpp"

#include <array>
#include <memory>
#include <utility>

#include "game/game.hpp"
#include "link/keys.hpp"
#include "families/trail/editor.hpp"
#include "families/trail/look.hpp"
#include "families/trail/notation.hpp"
#include "families/trail/solver.hpp"

namespace vidlicka::trail {
namespace {

constexpr std::array kKeys{keys::kBoard, grid::kPiece, kSteps,         kCards,
                           kNext,        kAt,          keys::kBlocked, keys::kMisere};

Result<Variant> open(const Link& link) {
  return readSetup(link).transform([](Setup setup) {
    const auto rules = std::make_shared<const TrailRules>(std::move(setup));
    return Variant{.rules = rules,
                   .look = std::make_shared<TrailLook>(rules),
                   .start = rules->start().toState(Player::First),
                   .solver = std::make_shared<TrailSolver>(rules),
                   .editor = std::make_shared<TrailEditor>(rules),
                   .tabulate = [] { return TabulationPtr(); }};
  });
}

}  // namespace

const Family kFamily{"trail", kKeys, open, "game=trail&board=5x5&piece=knight"};

const TrailRules* rulesOf(const Game& game) {
  return &game.family() == &kFamily ? static_cast<const TrailRules*>(game.variant().rules.get()) : nullptr;
}

}  // namespace vidlicka::trail
