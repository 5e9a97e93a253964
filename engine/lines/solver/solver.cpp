#include "lines/solver/solver.hpp"

#include "lines/solver/inquiry.hpp"
#include "lines/solver/promise.hpp"
#include "lines/solver/symmetries.hpp"

namespace vidlicka::lines {

Solution solve(const Position& position, const SearchLimits& limits) {
  Workshop workshop(position, limits);
  Inquiry inquiry(position, workshop);
  if (position.outcome()) return inquiry.solution();
  for (Work work = kFirstRound; !inquiry.hasValue() && !workshop.budget.expired(); work = nextRound(work)) {
    inquiry.prove(work);
  }
  inquiry.findLength();
  Solution solution = inquiry.solution();
  if (!inquiry.hasValue() || !solution.best) {
    constexpr int kHorizon = 6;
    Random random(0);
    solution.best = chooseWithinHorizon(position, movesByPromise(position, random, 0), kHorizon);
  }
  return solution;
}

void solveMoves(const Position& position, const SearchLimits& limits, Share share,
                const std::function<void(Cell, Verdict)>& report) {
  struct Job {
    std::vector<Cell> moves;
    Inquiry inquiry;
    Verdict reported;
    bool finished = false;
  };
  if (position.outcome()) return;
  Workshop workshop(position, limits);
  const std::vector<std::vector<Cell>> classes = moveClasses(position);
  std::vector<Job> jobs;
  for (size_t index = share.index; index < classes.size(); index += share.count) {
    jobs.push_back({classes[index], Inquiry(position.after(classes[index].front()), workshop)});
  }
  const auto reportNews = [&](Job& job) {
    if (job.inquiry.verdict() == job.reported) return;
    job.reported = job.inquiry.verdict();
    for (const Cell move : job.moves) {
      report(move, job.reported.ofMoveLeadingHere());
    }
  };
  for (Work work = kFirstRound; !jobs.empty() && !workshop.budget.expired(); work = nextRound(work)) {
    for (Job& job : jobs) {
      job.inquiry.prove(work);
      reportNews(job);
    }
    for (Job& job : jobs) {
      job.finished = job.inquiry.hasValue();
      if (job.finished) job.inquiry.findLength();
      reportNews(job);
    }
    std::erase_if(jobs, [](const Job& job) { return job.finished; });
  }
}

}  // namespace vidlicka::lines
