#include "families/place/family.hpp"

#include <array>
#include <memory>
#include <utility>

#include "families/place/look.hpp"
#include "families/place/solver/solver.hpp"
#include "game/game.hpp"
#include "link/keys.hpp"

namespace vidlicka::place {
namespace {

constexpr std::array kKeys{keys::kBoard, grid::kPiece,   kTile,        kOther,
                           kTurning,     keys::kBlocked, keys::kMisere};

Result<Tile> readTile(const Link& link, const Key& key) {
  return Tile::parse(link.get(key)).or_else([&](const Message& fault) -> Result<Tile> {
    return faultIn(key, fault);
  });
}

Result<void> readTiles(const Link& link, PlaceSetup& setup) {
  if (!link.has(kTile)) return faultIn(kTile, "place.error.nothingToPlace");
  const Result<Tile> tile = readTile(link, kTile);
  if (!tile) return failure(tile.error());
  setup.tile = *tile;
  if (link.has(kOther)) {
    const Result<Tile> other = readTile(link, kOther);
    if (!other) return failure(other.error());
    setup.other = *other;
  }
  return link.choice(kTurning, kTurning.choices).transform([&](const std::string& turning) {
    setup.turning = turning == "1";
  });
}

Result<PlaceSetup> readSetup(const Link& link) {
  const Result<grid::Terrain> terrain = grid::Terrain::read(link);
  if (!terrain) return failure(terrain.error());
  const Result<const grid::ChessPiece*> piece = grid::readPiece(link);
  if (!piece) return failure(piece.error());
  const Result<bool> misere = link.flag(keys::kMisere);
  if (!misere) return failure(misere.error());
  const Result<void> apart = grid::refuseBeside(link, grid::kPiece, {kTile, kOther, kTurning});
  if (!apart) return failure(apart.error());

  PlaceSetup setup{.terrain = *terrain, .piece = *piece, .misere = *misere};
  if (setup.piece != nullptr) return setup;
  return readTiles(link, setup).transform([&] { return setup; });
}

Result<Variant> open(const Link& link) {
  return readSetup(link).transform([](PlaceSetup setup) {
    const auto rules = std::make_shared<const PlaceRules>(std::move(setup));
    return Variant{.rules = rules,
                   .look = std::make_shared<PlaceLook>(rules),
                   .start = rules->start(),
                   .solver = std::make_shared<PlaceSolver>(rules),
                   .editor = editorOf(rules),
                   .tabulate = [] { return TabulationPtr(); }};
  });
}

}  // namespace

const Family kFamily{"place", kKeys, open, "game=place&board=4x5&tile=1x2"};

const PlaceRules* rulesOf(const Game& game) {
  return &game.family() == &kFamily ? static_cast<const PlaceRules*>(game.variant().rules.get()) : nullptr;
}

}  // namespace vidlicka::place
