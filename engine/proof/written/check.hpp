#pragma once

#include <string_view>

#include "game/record.hpp"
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

}  // namespace vidlicka::written
