#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proof/claim.hpp"

namespace vidlicka::claims {

// The table of a game of one or two numbers, coloured by what a formula says and never by the truth.
class ClaimTable {
 public:
  // Empty for any other game.
  static std::optional<ClaimTable> of(const GamePtr& game, arguments::Argument argument);

  // A text that is no formula leaves it blank.
  void colourBy(std::string_view formula);
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] std::optional<Cell> cellOf(const State& state) const { return table_->cellOf(state); }

 private:
  enum class Truth : std::uint8_t { Open, False, True };

  ClaimTable(GamePtr game, TabulationPtr table, arguments::Argument argument);

  GamePtr game_;
  TabulationPtr table_;
  arguments::Argument argument_;
  std::string formula_;
  // Null while it is blank.
  std::shared_ptr<const std::vector<Truth>> truths_;
  bool isCutShort_ = false;
};

}  // namespace vidlicka::claims
