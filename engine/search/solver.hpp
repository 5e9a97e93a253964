#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/level.hpp"
#include "rules/rules.hpp"
#include "search/budget.hpp"

namespace vidlicka {

// An error of the rules that a search met.
struct RulesFault {
  Message cause;
  // From the position that was asked about.
  std::vector<Move> line;
};

struct Analysis {
  Verdict verdict;
  // Keeps the value, and the length where that is known. Where the value is unknown it is a guess. Empty in a
  // finished game, and where the rules fail at once.
  std::optional<Move> best;
  // None exactly if the verdict is proved.
  StopReason stopped = StopReason::None;
  // What stood in the way, where there is more to say than `stopped` does.
  Message obstacle;
  // With StopReason::Fault.
  std::optional<RulesFault> fault;
  // What the value rests on, where that is worth telling, such as a period.
  Message basis;
};

// How long solving a position takes.
enum class Effort : std::uint8_t {
  // Within a frame.
  Instant,
  // Always ends soon, but belongs in a worker.
  Quick,
  // May never end.
  Hard,
};

// Finds who wins. A family writes one only to be faster than GeneralSolver, and is tested against that.
// Every question is about an unfinished game. A solver may remember what it has proved.
class Solver {
 public:
  using Report = std::function<void(const Move& move, const Verdict& verdict)>;

  explicit Solver(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}
  virtual ~Solver() = default;

  // It is asked on the page's thread, once for each position.
  [[nodiscard]] virtual Effort effort(const State& state) const = 0;
  [[nodiscard]] virtual Analysis solve(const State& state, const SearchLimits& limits) const = 0;

  // False where the moves are too many to rate one by one.
  [[nodiscard]] virtual bool ratesMoves(const State& state) const;
  // Reports the moves as they are proved; one that is never reported is unknown.
  virtual void rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                         const Report& report) const;
  // The computer's move, by the deadline. Level::Random never comes here.
  [[nodiscard]] virtual Result<Move> chooseMove(const State& state, Level level, Random& random,
                                                const SearchLimits& limits) const;
  // For rules that have Grundy numbers. Empty if it was not found within the limits.
  [[nodiscard]] virtual std::optional<Number> grundy(const State& state, const SearchLimits& limits) const;

  // Like `solve`, for a game that may be finished.
  [[nodiscard]] Verdict verdictOf(const State& state, const SearchLimits& limits) const;

 protected:
  [[nodiscard]] const Rules& rules() const { return *rules_; }
  // The verdict alone, where that is cheaper than `solve`.
  [[nodiscard]] virtual Verdict evaluate(const State& state, const SearchLimits& limits) const {
    return solve(state, limits).verdict;
  }
  // For a search that has proved nothing: it may still have missed a win in one move.
  [[nodiscard]] Analysis unlessWonAtOnce(const State& state, Analysis unsolved) const;

 private:
  std::shared_ptr<const Rules> rules_;
};

// Finds values and no lengths, in turns. What it has proved is kept for every root.
class ValueSearch {
 public:
  virtual ~ValueSearch() = default;

  // Goes on where it paused, if the root is the same.
  virtual Stop solve(const State& root, Budget& budget) = 0;
  // For the root that it has just solved, in an unfinished game. A lost one may have no best move.
  [[nodiscard]] virtual Analysis solution(const State& root) const = 0;
  // After anything but Done and Paused. It frees its memory, and tells what it knows of the cause.
  virtual Analysis giveUp(const State& root, Stop stop) = 0;
};

// The verdict of a game that is over.
Verdict finalVerdict(Value outcome);

// A move that ends the game with the mover's win, if the budget lasts until it is found.
std::optional<Move> winningAtOnce(const Rules& rules, const State& state, Budget& budget);

// The move of a player who sees only `horizon` plies ahead, and picks at random among moves that look alike.
// It does a bounded amount of work, and sees less far where there are many moves.
Result<Move> moveByLookahead(const Rules& rules, const State& state, int horizon, Random& random);

}  // namespace vidlicka
