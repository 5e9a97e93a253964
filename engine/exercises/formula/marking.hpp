#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/oracle.hpp"
#include "proof/check.hpp"
#include "proof/claim.hpp"

namespace vidlicka::claims {

// What a screen needs of a check.
struct Marking {
  // An error of the formula or of the rules. The rest is then empty.
  Message fault;
  proof::Standing standing = proof::Standing::Checked;
  // It holds, and tells who wins.
  bool settlesGame = false;
  Message verdict;
  std::vector<proof::Exhibit> exhibits;
  std::vector<Message> remarks;
};

void addMarkingJob();
// Empty while a worker is at it.
std::optional<Marking> askMarking(Oracle& oracle, const Game& game, proof::FormulaMeaning argument,
                                  const std::string& formula, proof::Reach reach);

// The table of a game of one or two numbers, coloured by what a formula says and never by the truth.
class ClaimTable {
 public:
  // Empty for any other game.
  static std::optional<ClaimTable> of(const GamePtr& game, proof::FormulaMeaning argument);

  // A text that is no formula leaves it blank.
  void colourBy(std::string_view formula);
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] std::optional<Cell> cellOf(const State& state) const { return table_->cellOf(state); }

 private:
  enum class Truth : std::uint8_t { Open, False, True };

  ClaimTable(GamePtr game, TabulationPtr table, proof::FormulaMeaning argument);

  GamePtr game_;
  TabulationPtr table_;
  proof::FormulaMeaning argument_;
  std::string formula_;
  // Null while it is blank.
  std::shared_ptr<const std::vector<Truth>> truths_;
  bool isCutShort_ = false;
};

}  // namespace vidlicka::claims
