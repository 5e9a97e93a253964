#include "play/oracle.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "core/json.hpp"

namespace vidlicka {
namespace {

std::map<std::string, Job::Runner, std::less<>>& runners() {
  static std::map<std::string, Job::Runner, std::less<>> byKind;
  return byKind;
}

}  // namespace

std::string Job::text() const {
  return writeJson({{"kind", kind}, {"request", request}, {"seconds", seconds}});
}

Result<Job> Job::read(std::string_view text) {
  Json json = parseJson(text);
  const bool isJob = json.is_object() && json["kind"].is_string() && json["request"].is_string() &&
                     json["seconds"].is_number();
  if (!isJob) return failure("trouble.job");
  return Job{json["kind"], json["request"], json["seconds"]};
}

void addJobRunner(std::string_view kind, Job::Runner runner) {
  runners()[std::string(kind)] = std::move(runner);
}

Result<void> runJob(const Job& job, const SearchLimits& limits, const Job::Emit& emit) {
  const auto runner = runners().find(job.kind);
  if (runner == runners().end()) return failure("trouble.job");
  return runner->second(job.request, limits, emit);
}

const JobProgress& Oracle::ask(const Job& job, bool instant) {
  static const JobProgress kUnanswered;
  if (refuses(job)) return kUnanswered;
  Entry& entry = entries_[job];
  entry.lastAsked = round_;
  if (entry.progress.done) return entry.progress;
  if (instant || workers_ == 0) {
    runHere(job, job.seconds);
  } else if (!std::ranges::contains(wanted_, job)) {
    // Short jobs go first, so that a hint does not wait for a search that may take minutes.
    const auto longer = [&](const Job& other) { return other.seconds > job.seconds; };
    wanted_.insert(std::ranges::find_if(wanted_, longer), job);
  }
  return entry.progress;
}

std::vector<const JobProgress*> Oracle::recall(const Job& job) const {
  std::vector<const JobProgress*> found;
  if (refuses(job)) return found;
  for (auto entry = entries_.lower_bound({job.kind, job.request, 0}); entry != entries_.end(); ++entry) {
    if (entry->first.kind != job.kind || entry->first.request != job.request) break;
    found.push_back(&entry->second.progress);
  }
  return found;
}

void Oracle::remember(const Job& job, std::string report) {
  entries_[job] = {{.reports = {std::move(report)}, .done = true}, round_};
}

void Oracle::stop(const Job& job) {
  entries_[job].progress.done = true;
}

void Oracle::forget(const Job& job) {
  entries_[job].progress = {};
}

void Oracle::beginRound() {
  constexpr size_t kMostKept = 600;
  const bool crowded = entries_.size() > kMostKept;
  std::erase_if(entries_, [&](const auto& entry) {
    return entry.second.lastAsked < round_ && (crowded || !entry.second.progress.done);
  });
  wanted_.clear();
  ++round_;
}

void Oracle::receive(const Job& job, const std::vector<std::string>& reports, bool done) {
  const auto entry = entries_.find(job);
  if (entry == entries_.end() || entry->second.progress.done) return;
  entry->second.progress.reports.append_range(reports);
  entry->second.progress.done = done;
}

void Oracle::runHere(const Job& job, double seconds) {
  const auto entry = entries_.find(job);
  if (entry == entries_.end() || entry->second.progress.done) return;
  JobProgress& progress = entry->second.progress;
  const SearchLimits limits{Deadline::after(std::clamp(seconds, 0.0, job.seconds))};
  [[maybe_unused]] const Result<void> ran =
      runJob(job, limits, [&](const std::string& report) { progress.reports.push_back(report); });
  // In a release it ends like a job that found nothing in its time.
  assert(ran && "a job's kind is not registered, or its request does not open");
  progress.done = true;
}

}  // namespace vidlicka
