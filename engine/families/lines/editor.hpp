#pragma once

#include <memory>
#include <utility>

#include "families/lines/position.hpp"
#include "game/editor.hpp"

namespace vidlicka::lines {

class LineEditor final : public Editor {
 public:
  explicit LineEditor(std::shared_ptr<const LineRules> rules) : rules_(std::move(rules)) {}

  std::optional<Link> write(const State& state) const override;
  std::vector<Setting> settings(const Game& game) const override;
  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override;
  std::vector<std::string> brushes(const Game& game) const override;
  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override;
  Link cleared(const Game& game) const override;
  Link similar(const Game& game, int attempt, Random& random) const override;

 private:
  std::shared_ptr<const LineRules> rules_;
};

}  // namespace vidlicka::lines
