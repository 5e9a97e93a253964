#pragma once

#include <memory>
#include <utility>

#include "families/place/rules.hpp"
#include "game/editor.hpp"

namespace vidlicka::place {

// Besides "block". They draw a tile on the board, square by square.
constexpr std::string_view kTileBrush = "tile";
constexpr std::string_view kOtherBrush = "other";

class PlaceEditor final : public Editor {
 public:
  explicit PlaceEditor(std::shared_ptr<const PlaceRules> rules) : rules_(std::move(rules)) {}

  std::vector<Setting> settings(const Game& game) const override;
  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override;
  std::vector<std::string> brushes(const Game& game) const override;
  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override;

 private:
  std::shared_ptr<const PlaceRules> rules_;
};

}  // namespace vidlicka::place
