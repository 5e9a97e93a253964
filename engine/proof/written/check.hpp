#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/record.hpp"
#include "proof/automata/proof.hpp"
#include "proof/formula/when.hpp"
#include "proof/written/follower.hpp"

// An error of any of these is a fault of the strategy's text or of the game's rules.
namespace vidlicka::written {

// "This side reaches the goal against every opponent." `start` ends in the follower's position.
Result<proof::Report> checkInGame(const Follower& follower, const Record& start, Player side,
                                  const SearchLimits& limits, const proof::ProgressListener& onProgress = {});

// The same in each size of a range where `when` is true, or with `Scope::AllSizes` for all values of its
// names. `when` may be empty.
Result<proof::Report> checkInSizes(std::string_view text, const Aim& aim, Player side,
                                   const proof::SizeRange& range, std::string_view when, proof::Scope scope,
                                   const SearchLimits& limits);

// "Wherever `keep` is true, at any size, the player who is not to move reaches the goal."
Result<proof::Report> checkEverywhere(const GamePtr& game, std::string_view text, Goal goal,
                                      const SearchLimits& limits);

// Whom `keep` gives the follower's position to.
std::optional<Player> keeperOf(const Follower& follower);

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
