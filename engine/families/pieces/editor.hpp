#pragma once

#include <memory>
#include <utility>

#include "families/pieces/rules.hpp"
#include "game/editor.hpp"

namespace vidlicka::pieces {

class PieceEditor : public Editor {
 public:
  explicit PieceEditor(std::shared_ptr<const PieceRules> rules) : rules_(std::move(rules)) {}

  std::optional<Link> write(const State& state) const override;
  // These two are in rule_text.cpp.
  std::optional<std::string> writeAsRules(const State& state) const override;
  std::optional<Link> withNumbers(const Numbers& numbers) const override;
  std::vector<Setting> settings(const Game& game) const override;
  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override;
  std::vector<std::string> brushes(const Game& game) const override;
  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override;
  Link similar(const Game& game, int attempt, Random& random) const override;

 private:
  std::shared_ptr<const PieceRules> rules_;
};

// On a board of one row, the pieces are set as the sizes of heaps.
class RowEditor final : public PieceEditor {
 public:
  using PieceEditor::PieceEditor;

  std::vector<Setting> settings(const Game& game) const override;
  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override;
  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override;
};

}  // namespace vidlicka::pieces
