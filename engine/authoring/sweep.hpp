#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/parameters.hpp"
#include "link/numbers.hpp"
#include "play/job_kind.hpp"

namespace vidlicka::authoring {

// "n:1..30,k:1..10"
constexpr Key kVary{"vary", KeyType::Notation, KeyRole::View};

// Who wins one game of a sweep. `First` is the player who begins it. A scored game has a result instead.
enum class Winner : std::uint8_t { Pending, Unknown, First, Second, Draw, NoGame, Fault, Score };

// One game in many sizes. They are the cells of a board: the first of two numbers gives the row, and the last
// number the column.
class Sweep {
 public:
  static constexpr int kMostGames = 10'000;

  struct Axis {
    Parameter parameter;
    Interval range;
  };

  struct Answer {
    Cell cell = 0;
    Winner winner = Winner::Unknown;
    // Why there is no such game, or how its rules fail.
    Message cause;
    // With Winner::Score.
    Number score = 0;
  };

  // Reads the position, `play` and `vary`. Without `vary`, it chooses numbers and ranges itself.
  static Result<Sweep> open(const Link& link);
  [[nodiscard]] Link link() const { return Link(position_).set(kVary, textOf(axes_)); }
  static std::string textOf(const std::vector<Axis>& axes);
  // A range that is worth seeing, and small enough for a sweep of so many numbers.
  [[nodiscard]] Axis usualAxis(const Parameter& parameter, size_t axisCount) const;

  // As the link has it, with nothing varied.
  [[nodiscard]] const GamePtr& game() const { return game_; }
  [[nodiscard]] const Link& position() const { return position_; }
  [[nodiscard]] const std::vector<Parameter>& parameters() const { return parameters_; }
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  [[nodiscard]] const Board& board() const { return board_; }
  // That board, with its axes named.
  [[nodiscard]] Scene emptyScene() const;
  [[nodiscard]] std::vector<Parameter> valuesAt(Cell cell) const;
  [[nodiscard]] Result<Link> linkAt(Cell cell) const;
  [[nodiscard]] Answer solve(Cell cell, const SearchLimits& limits) const;

  // "n = 5, k = 2"
  [[nodiscard]] std::string labelOf(Cell cell) const;
  [[nodiscard]] Message wordsOf(const Answer& answer) const;
  [[nodiscard]] std::string csvHeader() const;
  [[nodiscard]] std::string csvLine(Cell cell, const Answer& answer) const;

 private:
  [[nodiscard]] Result<void> readAxes(std::string_view text);

  Link position_;
  GamePtr game_;
  std::vector<Parameter> parameters_;
  std::vector<Axis> axes_;
  Board board_;
};

// "1", "2", "=", a score, and so on.
std::string symbolOf(const Sweep::Answer& answer);
// The shortest period that the later two thirds of a row of proved results repeat at least three times.
std::optional<int> apparentPeriod(const std::vector<Winner>& row);

struct SweepRequest {
  std::string link;
  // The cells that an earlier run has settled.
  std::vector<Cell> settled;
};
JOB_FIELDS(SweepRequest, link, settled)
JOB_FIELDS(Sweep::Answer, cell, winner, cause, score)

// Reports each game once it is settled, the easy ones first.
extern const JobKind<SweepRequest, Sweep::Answer> kSweepJob;

// A sweep on a screen: its job, the results so far, and their picture.
class SweepRun {
 public:
  explicit SweepRun(Sweep sweep);

  [[nodiscard]] const Sweep& sweep() const { return results_->sweep; }
  // Asks for the job, and takes in what it has reported since.
  void update(Oracle& oracle);
  void stop(Oracle& oracle) const { oracle.stop(job_); }
  // With the games that are not settled yet.
  void resume(Oracle& oracle);

  [[nodiscard]] bool isRunning() const { return results_->isRunning; }
  [[nodiscard]] int settledCount() const;
  [[nodiscard]] Winner winnerAt(Cell cell) const { return results_->answerAt(cell).winner; }
  // "n = 5: player 1 wins"
  [[nodiscard]] Message wordsAt(Cell cell) const { return results_->wordsAt(cell); }
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] std::string csv() const;

 private:
  // A scene's layer shares these, since a figure's scene outlives its screen.
  struct Results {
    Sweep sweep;
    std::vector<Sweep::Answer> answers;
    bool isRunning = true;

    [[nodiscard]] Sweep::Answer answerAt(Cell cell) const;
    [[nodiscard]] Message wordsAt(Cell cell) const;
  };

  [[nodiscard]] std::vector<Winner> winners() const;

  std::shared_ptr<Results> results_;
  Job job_;
  size_t reportsRead_ = 0;
};

}  // namespace vidlicka::authoring
