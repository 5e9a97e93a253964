#include "play/oracle.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace vidlicka {

std::string Job::text() const {
  std::vector<std::string> fields{kind, position, std::to_string(static_cast<int>(seconds * 1000))};
  fields.append_range(arguments);
  return join(fields, ";");
}

Job Job::read(std::string_view text) {
  const std::vector<std::string_view> fields = split(text, ';');
  return {std::string(fields[0]),
          std::string(fields[1]),
          {fields.begin() + 3, fields.end()},
          *parseInteger(fields[2]) / 1000.0};
}

void Oracle::configure(JobRunner runner, int workers) {
  runner_ = runner;
  workers_ = workers;
}

const Answer& Oracle::ask(const Job& job, bool instant) {
  const std::string text = job.text();
  Entry& entry = entries_[text];
  entry.lastAsked = round_;
  if (entry.answer.done) return entry.answer;
  if (instant || workers_ == 0) {
    run(job, job.seconds, entry.answer);
  } else if (!std::ranges::contains(wanted_, text)) {
    // Short jobs go first, so that a hint does not wait for a search that may take minutes.
    const auto longer = [&](const std::string& other) { return Job::read(other).seconds > job.seconds; };
    wanted_.insert(std::ranges::find_if(wanted_, longer), text);
  }
  return entry.answer;
}

void Oracle::stop(const Job& job) {
  entries_[job.text()].answer.done = true;
}

void Oracle::forget(const Job& job) {
  entries_[job.text()].answer = {};
}

void Oracle::beginRound() {
  constexpr size_t kMostKept = 600;
  const bool crowded = entries_.size() > kMostKept;
  std::erase_if(entries_, [&](const auto& entry) {
    return entry.second.lastAsked < round_ && (crowded || !entry.second.answer.done);
  });
  wanted_.clear();
  ++round_;
}

void Oracle::receive(const std::string& job, const std::vector<std::string>& lines, bool done) {
  const auto entry = entries_.find(job);
  if (entry == entries_.end() || entry->second.answer.done) return;
  entry->second.answer.lines.append_range(lines);
  entry->second.answer.done = done;
}

void Oracle::runBriefly(const std::string& job) {
  constexpr double kMoment = 0.25;
  const auto entry = entries_.find(job);
  if (entry != entries_.end() && !entry->second.answer.done)
    run(Job::read(job), kMoment, entry->second.answer);
}

void Oracle::run(const Job& job, double seconds, Answer& answer) const {
  runner_(job, {Deadline::after(seconds)}, [&](const std::string& line) { answer.lines.push_back(line); });
  answer.done = true;
}

}  // namespace vidlicka
