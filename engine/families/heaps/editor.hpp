#pragma once

#include <utility>

#include "families/heaps/family.hpp"
#include "game/editor.hpp"

namespace vidlicka::heaps {

class HeapEditor final : public Editor {
 public:
  explicit HeapEditor(HeapPosition start) : start_(std::move(start)) {}

  std::optional<Link> write(const State& state) const override;
  // These two are in rule_text.cpp.
  std::optional<std::string> writeAsRules(const State& state) const override;
  std::optional<Link> withNumbers(const Numbers& numbers) const override;
  std::vector<Setting> settings(const Game& game) const override;
  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override;
  Link similar(const Game& game, int attempt, Random& random) const override;

 private:
  [[nodiscard]] Link withHeaps(Numbers heaps) const;

  HeapPosition start_;
};

}  // namespace vidlicka::heaps
