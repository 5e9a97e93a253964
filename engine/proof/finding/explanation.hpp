#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proof/formula/when.hpp"
#include "proof/report.hpp"

// Finds the solution of a game: guesses it from small cases, and has the checkers prove or refute the guess.
namespace vidlicka::finding {

// Something that a solution looks at, for a hint: "remainders", and then "by 7".
struct Clue {
  enum class Kind : std::uint8_t {
    Remainder,
    Parity,
    Equality,
    Difference,
    Sum,
    // Which number is the least, or the greatest.
    Order,
    Xor,
    Power,
    Square,
    Prime,
    // Some small positions go their own way.
    Exceptions,
    Mirror,
    Pairing,
    // The moves do not matter, only how many there are.
    Length,
  };

  Kind kind = Kind::Remainder;
  // What it is taken of, in the plain language: "n", "a - b". It may be empty.
  std::string of;
  // The divisor of a remainder, or the base of a power.
  Number number = 0;

  bool operator==(const Clue&) const = default;
};

// The formulas of a rule that looks at nothing.
constexpr std::string_view kAlways = "0 = 0";
constexpr std::string_view kNever = "0 = 1";

// Each text is in the form that `check` and a link take, and is empty if none was found.
struct Explanation {
  // What all of it is proved for. Empty for a guess, which only fits the `positions` that were tried.
  std::optional<proof::Scope> scope;

  // True exactly where the player to move has lost.
  std::string lost;
  // Settles the start, where `lost` is long or was not found.
  std::string invariant;
  // A written strategy. Its last line keeps `lost`, or without one `invariant`.
  std::string strategy;
  // For a board: a mirror, pairs or `any`, and the move before it.
  std::string reply;
  std::string open;
  // What the reply achieves.
  Goal goal = Goal::Win;
  // In a range of sizes: true exactly for those that the second player wins.
  std::string when;

  // Of the position that was asked about, where that is proved.
  std::optional<Player> winner;
  // The most telling first.
  std::vector<Clue> clues;
  // How many positions or sizes were solved, and how many guesses went to a checker.
  std::int64_t positions = 0;
  int guesses = 0;
  // Where nothing is proved: what was tried, and what stood in the way.
  Message reason;
  StopReason stop = StopReason::None;

  [[nodiscard]] bool isProved() const { return scope.has_value(); }
  [[nodiscard]] bool isEmpty() const {
    return lost.empty() && invariant.empty() && reply.empty() && when.empty();
  }
};

// Hears of `positions` and `guesses` from time to time.
using SearchListener = std::function<void(const Explanation& soFar)>;

// The scope is `Game` or `AllSizes`. An error is a fault of the rules, or says why such a game cannot be
// explained. In one game it tries a formula first, and then a reply.
Result<Explanation> explain(const GamePtr& game, proof::Scope scope, const SearchLimits& limits,
                            const SearchListener& onProgress = {});
// For all sizes if something is found for them, and else for this game. It leaves a third of the time.
Result<Explanation> explainMostGenerally(const GamePtr& game, const SearchLimits& limits,
                                         const SearchListener& onProgress = {});
Result<Explanation> explainByFormula(const GamePtr& game, proof::Scope scope, const SearchLimits& limits,
                                     const SearchListener& onProgress = {});
Result<Explanation> explainByReply(const GamePtr& game, Goal goal, const SearchLimits& limits);

// "For which n?" The scope is `Sizes` or `AllSizes`.
Result<Explanation> explainSizes(const proof::SizeRange& range, proof::Scope scope,
                                 const SearchLimits& limits, const SearchListener& onProgress = {});

// As `vidlicka explain` prints it, but for `reason`, which needs a language.
Json jsonOf(const Explanation& explanation);

}  // namespace vidlicka::finding
