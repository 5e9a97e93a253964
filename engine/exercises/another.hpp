#pragma once

#include <cstdint>
#include <optional>

#include "game/game.hpp"
#include "play/oracle.hpp"

// "Another one": a fresh exercise like a given one.
namespace vidlicka {

// An exercise that is being considered.
struct Candidate {
  const Link& link;
  const Game& game;
  Random& random;
  // How many have been tried. A game strays further from the original as this grows.
  int attempt = 0;
  // Brief, since many are tried.
  SearchLimits limits;
};

struct Difficulty {
  int size = 0;
  // Where the question is who wins. A coin then says which answer the new exercise should have.
  std::optional<bool> moverWins;
};

// The exercise's own keys on another position.
Link onPosition(Link position, const Link& exercise);
// The same without the author's words, which would speak of the old game.
Link underOtherRules(Link position, const Link& exercise);
// On a position like the candidate's.
Link onSimilarPosition(const Candidate& original);
// A heap game in which other amounts may be taken. Empty for any other game.
std::optional<Link> withOtherAmounts(const Link& position, Random& random);

// How a kind of exercise is varied.
struct Variation {
  // Empty if the candidate does not suit the task.
  std::optional<Difficulty> (*difficulty)(const Candidate& candidate);
  // A random exercise like this one. It may be impossible, or not suit the task.
  Link (*vary)(const Candidate& original) = onSimilarPosition;
  // A slow last test, for a candidate that would be the best so far.
  bool (*isWorthSetting)(const Candidate& candidate) = nullptr;
};

// For a strategy that is to reach its goal from a position like the original.
extern const Variation kStrategyVariation;

// The winner's moves, or where those are not known or nobody wins, how much choice there is.
int lengthOf(const Game& game, const Verdict& verdict);

void addAnotherJob();
// Looks for a fresh exercise of the same kind and about the same difficulty.
Job anotherJob(const Link& exercise, std::uint32_t seed);
// Empty if the job found no other.
std::optional<Link> readAnother(const JobProgress& progress);

}  // namespace vidlicka
