#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proof/automata/proof.hpp"
#include "proof/written/follower.hpp"

namespace vidlicka::written {

// The starts that a proof is about.
struct Beginnings {
  Player side = Player::First;
  // These names take every value from 0 up for which `when` is true. With none, it is the game's own
  // position.
  std::vector<std::string> varied;
  const language::Expression* when = nullptr;
};

struct ScriptProof {
  automata::Proof proof;
  // Why the game ends, or need not.
  std::vector<Message> ending;
};

// By induction over rounds, with `keep` as the hypothesis, for a game of numbers. Without `beginnings` it is
// about every position of any size where `keep` is true, and only then can it be refuted.
ScriptProof prove(const Follower& follower, const std::optional<Beginnings>& beginnings);

}  // namespace vidlicka::written
