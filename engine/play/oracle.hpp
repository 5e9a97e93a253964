#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/search.hpp"

namespace vidlicka {

// Work that may outlast a frame. It travels to a worker as text, and its answer comes back as lines of text.
struct Job {
  using Emit = std::function<void(const std::string& line)>;

  std::string kind;
  // A link with no `play`.
  std::string position;
  std::vector<std::string> arguments;
  double seconds = 1;

  [[nodiscard]] std::string text() const;
  static Job read(std::string_view text);
};

using JobRunner = void (*)(const Job& job, const SearchLimits& limits, const Job::Emit& emit);

struct Answer {
  std::vector<std::string> lines;
  // No more lines will come: the job ended, ran out of time or was stopped.
  bool done = false;
};

// Screens ask it what they need to know each time they are shown, and make do until the answer is there.
// A job that nobody asks for any more is cancelled, and answers are found by the job's whole text, so a stale
// one cannot be shown.
class Oracle {
 public:
  // Without workers every job runs at once, which suits tests and the command line.
  void configure(JobRunner runner, int workers);
  [[nodiscard]] int workers() const { return workers_; }

  // An `instant` job is run on the spot. The reference holds until the next `beginRound`.
  const Answer& ask(const Job& job, bool instant);
  // Ends the job, keeping what it has said.
  void stop(const Job& job);
  // Lets a job that has ended run again.
  void forget(const Job& job);

  // For the app. A round is one update and view.
  void beginRound();
  // The unfinished jobs of this round, the most urgent first.
  [[nodiscard]] const std::vector<std::string>& wanted() const { return wanted_; }
  void receive(const std::string& job, const std::vector<std::string>& lines, bool done);
  // No worker could finish the job, so it gets a moment of the page's own time.
  void runBriefly(const std::string& job);

 private:
  struct Entry {
    Answer answer;
    int lastAsked = 0;
  };

  void run(const Job& job, double seconds, Answer& answer) const;

  JobRunner runner_ = nullptr;
  int workers_ = 0;
  int round_ = 0;
  std::map<std::string, Entry> entries_;
  std::vector<std::string> wanted_;
};

}  // namespace vidlicka
