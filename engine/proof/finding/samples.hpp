#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "proof/formula/sizes.hpp"
#include "search/budget.hpp"

namespace vidlicka::finding {

// A number that a formula may speak of.
struct Coordinate {
  enum class Role : std::uint8_t { Changes, Constant, Player };

  // "n", "stairs[2]" or "len(heaps)".
  std::string text;
  Role role = Role::Changes;
};

using RulesPtr = std::shared_ptr<const custom::CustomRules>;

struct SolvedPosition {
  // One for each coordinate.
  Numbers point;
  // For the player to move.
  Value value = Value::Unknown;
  // Null for a size of a range.
  RulesPtr rules;
  State state;

  [[nodiscard]] bool isLost() const { return value == Value::Loss; }
  [[nodiscard]] bool isOver() const { return rules && rules->outcome(state).value_or(Outcome()); }
};

// Solved positions to guess from.
struct Samples {
  static constexpr Number kLargestNumber = 1'000'000;
  static constexpr Number kLongestReach = 4000;

  std::vector<Coordinate> coordinates;
  // The smallest first.
  std::vector<SolvedPosition> all;
  // A guess may name numbers up to this. The samples beyond it then show that it is more than a list.
  Number reach = kLongestReach;

  // It leaves out one whose value is unknown, or whose numbers are too large.
  void add(SolvedPosition sample);
  void sort();
};

// A formula, compiled for each of the games that some samples belong to.
class SampledFormula {
 public:
  explicit SampledFormula(const std::string& text);

  [[nodiscard]] Result<const proof::FormulaClaim*> in(const RulesPtr& rules);
  // Whether it is true in just the lost ones.
  [[nodiscard]] bool fits(const Samples& samples);

 private:
  Result<language::Expression> tree_;
  std::map<RulesPtr, Result<proof::FormulaClaim>> claims_;
};

// Whether "all sizes" varies more than the position.
bool hasFreeConstants(const proof::Sizes& sizes);

// Solves every position whose numbers are at most some bound, and raises that bound step by step.
class BoxSampler {
 public:
  // Whether a position is a few numbers that can be set one by one.
  static bool suits(const proof::Sizes& sizes, bool allSizes);

  // Unless `allSizes`, the constants are the game's own. The sizes must outlive it.
  BoxSampler(const proof::Sizes& sizes, bool allSizes);

  [[nodiscard]] const Samples& samples() const { return samples_; }
  // False once the box cannot grow, or has nothing to grow into. An error is a fault of the rules.
  Result<bool> grow(const SearchLimits& limits);
  // Adds the position at which a formula is refuted. False if it cannot be a sample.
  bool addRefutation(const automata::Proof& proof, SampledFormula& wrong);
  // Lets a guess name the numbers of those positions too. False if none has been added since the last call.
  bool reachRefutations();
  // Whether a guess may name the numbers in `require` and in the endings, where any box could allow that.
  [[nodiscard]] bool reachesRules() const;
  // The last box had no new position, so there may be none.
  [[nodiscard]] bool isWhole() const { return isWhole_; }

 private:
  struct Seeds {
    RulesPtr rules;
    std::vector<SolvedPosition> samples;
  };

  // Those that seem to have no bound.
  [[nodiscard]] std::ptrdiff_t openCoordinates() const;
  [[nodiscard]] Number nextSide() const;
  [[nodiscard]] RulesPtr rulesAt(const Numbers& point);
  [[nodiscard]] State stateAt(const Numbers& point) const;
  [[nodiscard]] std::vector<Seeds> seedsUpTo(Number side, Budget& budget);

  const proof::Sizes& sizes_;
  Samples samples_;
  Number side_ = -1;
  // Of each coordinate, in the box so far.
  Numbers highest_;
  Number farthestRefutation_ = 0;
  bool hasNewRefutation_ = false;
  bool isExhausted_ = false;
  bool isWhole_ = false;
  // By their constants. Null where there is no such game.
  std::map<Numbers, RulesPtr> games_;
};

// The positions that this one game can reach, as far as they can be solved.
Result<Samples> samplesOfGame(const Game& game, const proof::Sizes& sizes, const SearchLimits& limits);

}  // namespace vidlicka::finding
