#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "core/search.hpp"

namespace vidlicka {

// Work that may outlast a frame, in the form that travels to a worker. Code that defines or asks for a job
// uses the typed `JobKind` of job_kind.hpp instead.
struct Job {
  // Takes one report, as JSON.
  using Emit = std::function<void(const std::string& report)>;
  using Runner = std::function<Result<void>(std::string_view request, const SearchLimits&, const Emit&)>;

  std::string kind;
  // JSON.
  std::string request;
  double seconds = 1;

  [[nodiscard]] std::string text() const;
  static Result<Job> read(std::string_view text);

  auto operator<=>(const Job&) const = default;
};

// The kind of job that chooses the computer's move.
constexpr std::string_view kMoveJob = "move";

void addJobRunner(std::string_view kind, Job::Runner runner);
// Runs a job of any registered kind: in a worker, or on the spot.
Result<void> runJob(const Job& job, const SearchLimits& limits, const Job::Emit& emit);

// What a job has said so far. Its `JobKind` reads the reports.
struct JobProgress {
  std::vector<std::string> reports;
  // No more reports will come: the job ended, ran out of time or was stopped.
  bool done = false;
};

// Holds the jobs' results. A screen asks for a job each time that it is drawn, and shows what has come so
// far. A job that nobody asks for any more is cancelled. Results are found by the whole job, so a stale one
// cannot be shown.
class Oracle {
 public:
  // Without workers every job runs at once, which suits tests and the command line.
  void setWorkers(int workers) { workers_ = workers; }
  [[nodiscard]] int workers() const { return workers_; }

  // Then it only moves for the computer, and every other job stays unanswered. So a screen that forgets that
  // its task is open still has nothing to give away.
  void keepSecrets(bool keeps) { keepsSecrets_ = keeps; }
  [[nodiscard]] bool keepsSecrets() const { return keepsSecrets_; }

  // An `instant` job is run on the spot. The reference holds until the next `beginRound`.
  const JobProgress& ask(const Job& job, bool instant);
  // What earlier jobs with this kind and request have said, however long they were given. It starts nothing.
  [[nodiscard]] std::vector<const JobProgress*> recall(const Job& job) const;
  // Holds `report` as the job's whole result, for something that is known without a search.
  void remember(const Job& job, std::string report);
  // Ends the job, keeping what it has said.
  void stop(const Job& job);
  // Lets a job that has ended run again.
  void forget(const Job& job);

  // For the app. A round is one update and view.
  void beginRound();
  // The unfinished jobs of this round, the most urgent first.
  [[nodiscard]] const std::vector<Job>& wanted() const { return wanted_; }
  void receive(const Job& job, const std::vector<std::string>& reports, bool done);
  // Does a worker's part: runs a job that was asked for, on the spot, for at most `seconds`.
  void runHere(const Job& job, double seconds);

 private:
  struct Entry {
    JobProgress progress;
    int lastAsked = 0;
  };

  [[nodiscard]] bool refuses(const Job& job) const { return keepsSecrets_ && job.kind != kMoveJob; }

  bool keepsSecrets_ = false;
  int workers_ = 0;
  int round_ = 0;
  std::map<Job, Entry> entries_;
  std::vector<Job> wanted_;
};

}  // namespace vidlicka
