#include <algorithm>
#include <memory>
#include <utility>

#include "families/place/family.hpp"
#include "link/keys.hpp"

namespace vidlicka::place {
namespace {

// Controls that stand for several keys of the link.
constexpr Key kThing{"piece", KeyType::Choice, KeyRole::Position, "tile,knight,king,bishop,rook,queen"};
constexpr Key kTiles{"tiles", KeyType::Choice, KeyRole::Position, "same,different"};

Link withThing(Link link, std::string_view thing) {
  if (thing != kTile.name)
    return link.set(grid::kPiece, thing).set(kTile, "").set(kOther, "").set(kTurning, "");
  return link.set(grid::kPiece, "").set(kTile, link.get(kTile, "1x2"));
}

// The second tile begins as the first one lying the other way, which for dominoes makes Domineering.
Link withSecondTile(Link link, const PlaceSetup& setup) {
  if (setup.other) return link;
  return link.set(kOther, setup.tile.imageUnder({.transposes = true}).text()).set(kTurning, "0");
}

class PlaceEditor final : public Editor {
 public:
  explicit PlaceEditor(std::shared_ptr<const PlaceRules> rules) : rules_(std::move(rules)) {}

  std::vector<Setting> settings(const Game& game) const override {
    const PlaceSetup& setup = rules_->setup();
    const Link link = grid::startOf(game);
    std::vector<Setting> all{{kThing, link.get(grid::kPiece, kTile.name), "place.setting.thing"},
                             {keys::kBoard, rules_->board().name(), "grid.setting.board"}};
    if (setup.piece == nullptr) {
      all.push_back({kTile, link.get(kTile), "place.setting.tile"});
      all.push_back({kTiles, setup.other ? "different" : "same", "place.setting.tiles"});
      if (setup.other) all.push_back({kOther, link.get(kOther), "place.setting.other"});
      all.push_back({kTurning, setup.turning ? "1" : "0", "place.setting.turning"});
    }
    all.push_back({keys::kMisere, setup.misere ? "1" : "0"});
    return all;
  }

  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override {
    Link link = grid::startOf(game);
    if (key == kThing.name) return withThing(link, value);
    if (key == kTiles.name)
      return value == "same" ? link.set(kOther, "") : withSecondTile(link, rules_->setup());
    if (key == keys::kBoard.name) return rules_->setup().terrain.withBoard(link, value);
    const bool isUsual =
        (key == kTurning.name && value == "1") || (key == keys::kMisere.name && value == "0");
    return link.set(key, isUsual ? "" : value);
  }

  std::vector<std::string> brushes(const Game& /*game*/) const override {
    std::vector<std::string> all{"block"};
    if (rules_->setup().piece == nullptr) all.emplace_back(kTileBrush);
    if (rules_->setup().other) all.emplace_back(kOtherBrush);
    return all;
  }

  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override {
    const PlaceSetup& setup = rules_->setup();
    Link link = grid::startOf(game);
    if (brush != kTileBrush && brush != kOtherBrush) return setup.terrain.withBlockToggled(link, touch.cell);
    Tile tile = brush == kOtherBrush ? setup.other.value_or(setup.tile) : setup.tile;
    const grid::Step square{rules_->board().rowOf(touch.cell), rules_->board().columnOf(touch.cell)};
    if (std::erase(tile.squares, square) == 0)
      tile.squares.insert(std::ranges::upper_bound(tile.squares, square), square);
    // The last square stays.
    if (tile.squares.empty()) return link;
    return link.set(brush == kOtherBrush ? kOther : kTile, tile.text());
  }

 private:
  std::shared_ptr<const PlaceRules> rules_;
};

}  // namespace

std::shared_ptr<const Editor> editorOf(std::shared_ptr<const PlaceRules> rules) {
  return std::make_shared<PlaceEditor>(std::move(rules));
}

}  // namespace vidlicka::place
