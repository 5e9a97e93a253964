#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/search.hpp"
#include "course/lesson.hpp"
#include "exercises/task.hpp"

namespace vidlicka {

// What a claim is about.
struct ClaimSubject {
  const Setup& setup;
  const std::string& argument;
  const SearchLimits& limits;

  [[nodiscard]] const Game& game() const { return setup.game(); }
};

// The first word of a claim, and how to find the value that should be its last.
struct Measure {
  std::string_view name;
  Result<std::string> (*take)(const ClaimSubject& subject);
};

// Each list is for the games that pass `suits`, and must outlive every check. Of two measures with one name,
// the first that was added and suits the game is taken.
void addMeasures(std::span<const Measure> measures, bool (*suits)(const Game& game));
// Those for any game.
void addGameMeasures();
// Those for any game that has a table.
void addTableMeasures();

// The true value of what a claim about this board measures.
Result<std::string> measure(const LessonClaim& claim, const Link& board, const SearchLimits& limits);

// For the player to move, or a message if it is not proved in time.
Result<Verdict> provedVerdict(const Game& game, const SearchLimits& limits);
// Whether `saysLost` is right about the subject and about some hundreds of positions like it.
Result<std::string> decidesWhoLoses(const ClaimSubject& subject,
                                    const std::function<bool(const Game&)>& saysLost);

// How measures write their values.
std::string yesOrNo(bool answer);
// In rising order, or "none".
std::string listOfPlaces(const Scene& scene, std::vector<Cell> places);
std::unexpected<Message> badArgument(const ClaimSubject& subject);

}  // namespace vidlicka
