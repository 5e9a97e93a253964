#pragma once

#include <memory>
#include <utility>

#include "families/trail/rules.hpp"
#include "game/editor.hpp"

namespace vidlicka::trail {

class TrailEditor final : public Editor {
 public:
  explicit TrailEditor(std::shared_ptr<const TrailRules> rules) : rules_(std::move(rules)) {}

  std::vector<Setting> settings(const Game& game) const override;
  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override;
  std::vector<std::string> brushes(const Game& game) const override;
  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override;

 private:
  std::shared_ptr<const TrailRules> rules_;
};

}  // namespace vidlicka::trail
