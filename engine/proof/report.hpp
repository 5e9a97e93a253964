#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/search.hpp"
#include "game/game.hpp"

namespace vidlicka {

// In the order of the choices of `goal`.
enum class Goal : std::uint8_t { Win, NotLose };

constexpr bool meets(Goal goal, Value result) {
  return result == Value::Win || (goal == Goal::NotLose && result == Value::Draw);
}

}  // namespace vidlicka

namespace vidlicka::proof {

// Both `Holds` and `Fails` are only ever set by a proof.
enum class Finding : std::uint8_t { Open, Holds, Fails };
// What an argument speaks of.
enum class Scope : std::uint8_t {
  Game,
  // Those of a range.
  Sizes,
  AllSizes,
  // Any number of pieces or heaps, at all sizes.
  AnyCount,
};

// A position that shows something: a counterexample, or one half of a proof.
struct Exhibit {
  // Empty if the game has no such size.
  std::string link;
  // The link's own start has the first player to move, so it cannot be played from.
  bool secondMoves = false;
  // It has the constants of the game that was asked about, so it may have a square in that game's table.
  bool isOwnGame = true;
  // Those that the words speak of.
  std::vector<std::string> moves;
  Message words;

  // Null if there is none to show.
  [[nodiscard]] GamePtr open() const;
};

// One case of a right formula's proof, for the student to choose its step. A link names each by its text.
struct OpenCase {
  struct Step {
    std::string text;
    Message words;
  };

  std::string condition;
  Message words;
  std::vector<Step> steps;
};

// What the check of any argument has found: a formula, an invariant, a mirror, pairs or a list of rules.
struct Report {
  Finding finding = Finding::Open;
  Scope scope = Scope::Game;
  // Why it ended before it had seen all. A counterexample that it had met by then still stands.
  StopReason stop = StopReason::None;

  // How far it got: no game fails within `clearedPlies`. An open formula is true of every position whose
  // numbers add up to `upTo` at most, or with `Scope::Game`, of so many positions.
  std::int64_t positions = 0;
  int clearedPlies = 0;
  // Hostile and random ones, played where there were too many to see all.
  int games = 0;
  std::optional<Number> upTo;

  // A way to play fails in a game, whose moves begin at the position that was asked about.
  std::vector<std::string> counterexample;
  // A formula fails at a position.
  std::vector<Variable> at;
  Player toMove = Player::First;
  // No game that fails is shorter, and no position has a smaller sum of numbers.
  bool isSmallest = true;
  // It fails because the game goes round and round.
  bool isEndless = false;

  // Whom an invariant gives the start to.
  std::optional<Player> winner;
  // Why an argument that holds is still no solution of the game.
  Message shortfall;

  // The finding in one sentence. Empty where the general words about a strategy will do.
  Message verdict;
  // Why it holds, where that took no search of every game; or what goes wrong at the end of the failing one.
  Message reason;
  // A formula's counterexample, or an example of each half of its proof.
  std::vector<Exhibit> exhibits;
  std::vector<Message> remarks;
  // Where a formula can be proved by cases. The paragraphs of that proof come once every step is right.
  std::vector<OpenCase> cases;
  std::vector<Message> proof;

  [[nodiscard]] bool holds() const { return finding == Finding::Holds; }
  [[nodiscard]] bool fails() const { return finding == Finding::Fails; }
  [[nodiscard]] bool solvesGame() const { return holds() && shortfall.empty(); }
  // The verdict, and all that explains it.
  [[nodiscard]] std::vector<Message> lines() const;
};

// Hears of a long check from time to time.
using ProgressListener = std::function<void(const Report& soFar)>;

// As `vidlicka check` prints it. `before` are the moves that set the position up.
Json jsonOf(const Report& report, const std::vector<std::string>& before = {});
// "first", "second" or null.
Json jsonOf(std::optional<Player> winner);

// How a game has ended that has missed this side's goal.
Message endWords(const Game& end, Player side);

}  // namespace vidlicka::proof
