#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/oracle.hpp"
#include "proof/check.hpp"

namespace vidlicka::claims {

// What a screen needs of a check.
struct Marking {
  // An error of the formula or of the rules. The rest is then empty.
  Message fault;
  arguments::Standing standing = arguments::Standing::Checked;
  // It holds, and tells who wins.
  bool settlesGame = false;
  Message verdict;
  std::vector<arguments::Exhibit> exhibits;
  std::vector<Message> remarks;
};

void addMarkingJob();
// Empty while a worker is at it.
std::optional<Marking> askMarking(Oracle& oracle, const Game& game, arguments::Argument argument,
                                  const std::string& formula, arguments::Reach reach);

}  // namespace vidlicka::claims
