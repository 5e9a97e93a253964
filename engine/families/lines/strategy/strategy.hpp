#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/search.hpp"
#include "families/lines/strategy/recipe.hpp"

namespace vidlicka::lines {

constexpr int kMaxRules = 32;

struct Offer {
  // In rising order.
  std::vector<Cell> cells;
  // An index into `Strategy::rules()`; empty if no rule applies, so that every free cell is on offer.
  std::optional<int> step;
  // The name of that rule, or "any free cell".
  Message reason;
};

// A student's list of rules, or a recipe. The first rule that offers a free cell applies.
class LineStrategy {
 public:
  LineStrategy() = default;
  explicit LineStrategy(std::vector<Rule> rules) : rules_(std::move(rules)) {}
  // Of one of `recipes()`.
  explicit LineStrategy(const Recipe& recipe) : rules_(recipe.steps), recipe_(&recipe) {}

  // "win, Block, center", "cube-mended", or nothing at all.
  static Result<LineStrategy> parse(std::string_view text);
  // "win,block,centre", as in a link.
  [[nodiscard]] std::string text() const;

  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }
  // Null for a list.
  [[nodiscard]] const Recipe* recipe() const { return recipe_; }

  // A list suits every game, and a recipe only its own. Leave out the goal when only playing.
  [[nodiscard]] Result<void> suits(const LinePosition& position, Stone side,
                                   std::optional<Goal> goal = {}) const;

  // For the player to move in an unfinished game that the strategy suits. `moves` led to `position`, from
  // any start.
  [[nodiscard]] Offer offer(const LinePosition& position, const std::vector<Cell>& moves) const;

 private:
  std::vector<Rule> rules_;
  const Recipe* recipe_ = nullptr;
};

// "Playing `side` from here by this strategy always reaches this goal."
struct RuleListClaim {
  LinePosition position;
  // The moves that led to `position`, if any are known. `mirror` answers the last.
  std::vector<Cell> moves;
  LineStrategy strategy;
  Stone side = Stone::O;
  Goal goal = Goal::NotLose;
};

// Plays every cell on offer against every reply. The only error is a recipe that does not suit the claim.
// A position counts each time that the search comes to it. `onProgress` is called whenever `clearedPlies`
// grows, and ten times a second in between.
Result<proof::Report> checkStrategy(const RuleListClaim& claim, const SearchLimits& limits,
                                    const proof::ProgressListener& onProgress = {});

}  // namespace vidlicka::lines
