#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/formula.hpp"
#include "proof/report.hpp"

// Claims about one game in a range of sizes.
namespace vidlicka::proof {

struct SizeRange {
  struct Size {
    // Its place in the picture of the range.
    Cell cell = 0;
    std::vector<Variable> varied;
  };

  // The game as its link has it.
  GamePtr game;
  // By the sums of their numbers, the least first.
  std::vector<Size> sizes;
  // Null where there is no such game.
  std::function<GamePtr(const Size& size)> open;
  // All the numbers of a game that could be varied.
  std::function<std::vector<Variable>(const Game& game)> parametersOf;
};

// A condition on the numbers that a game starts with.
class SizeClaim {
 public:
  static Result<SizeClaim> read(const SizeRange& range, std::string_view text);

  [[nodiscard]] const language::Expression& tree() const { return formula_.tree(); }
  // It reads a number that is not varied, and that may be computed from one that is.
  [[nodiscard]] bool needsGame() const { return needsGame_; }
  // Without `needsGame`, any game of the range will do.
  [[nodiscard]] Result<bool> isTrueAt(const SizeRange& range, const SizeRange::Size& size,
                                      const Game& game) const;

 private:
  SizeClaim(language::Formula formula, std::vector<Variable> names, bool needsGame);

  language::Formula formula_;
  std::vector<Variable> names_;
  bool needsGame_;
};

// Empty for a size that the claim says nothing about.
using SizeCheck = std::function<Result<std::optional<Report>>(
    const SizeRange::Size& size, const GamePtr& game, const SearchLimits& limits)>;

// The report of the least size that fails, with that size as `at` and as its exhibit. Otherwise `positions`
// counts the sizes that hold.
Result<Report> checkSizes(const SizeRange& range, const SearchLimits& limits, const SizeCheck& check);
// For a report that holds in a range, where all sizes were asked for.
Report withoutProofForAll(Report report);

// "This side wins from the start exactly where the formula is true."
Result<Report> checkWhen(const SizeRange& range, Player side, std::string_view formula, Scope scope,
                         const SearchLimits& limits);

}  // namespace vidlicka::proof
