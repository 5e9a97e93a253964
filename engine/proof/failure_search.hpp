#pragma once

#include <optional>
#include <vector>

#include "game/record.hpp"
#include "proof/report.hpp"

// The search for a failing game, for any way to play that can be written as rules which bind its player.
namespace vidlicka::proof {

// "However both players move under these rules, this side reaches its goal."
struct Promise {
  // Their moves are those of the game.
  const Rules& rules;
  State start;
  Player side;
  Goal goal;
  // Ends in the position that was asked about.
  const Record& asked;
  // Leads from there to `start`.
  std::optional<Move> opening;
};

// What can be told about a claim without a search. The default tells nothing.
struct LocalProof {
  // Why the claim holds, if it does.
  Message proof;
  // Runs of the opponent's moves. One that defeats the answers makes a shortest failing game. The checker
  // plays them out, so they may be illegal or harmless.
  std::vector<std::vector<Move>> attacks;
  // If no game fails within so many plies, none does. `proof` then counts only once that has been searched.
  std::optional<int> enoughPlies;
  // Every game fails, and after the same number of moves.
  bool failsAlike = false;
};

// An error is a fault of the game's rules, with the moves that lead to it.
Result<Report> checkPromise(const Promise& promise, const LocalProof& shortcut, const SearchLimits& limits,
                            const ProgressListener& onProgress);

}  // namespace vidlicka::proof
