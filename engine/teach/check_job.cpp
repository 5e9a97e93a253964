#include "teach/check_job.hpp"

#include "core/text.hpp"
#include "teach/task.hpp"

namespace vidlicka::teach {

using namespace lines;

Job checkJob(const Record& start, const Plan& plan) {
  constexpr double kSeconds = 600;
  return {"check",
          start.start()->link().text(),
          {start.link().get("play"), plan.strategy.text(), plan.side == Stone::O ? "o" : "x",
           std::string(nameOf(plan.goal))},
          kSeconds};
}

// A line is "POSITIONS;CLEARED", and the last one goes on with ";FINDING;GAME".
CheckState readCheck(const Answer& answer) {
  CheckState state{.running = !answer.done};
  if (answer.lines.empty()) return state;
  const std::vector<std::string_view> fields = split(answer.lines.back(), ';');
  state.positions = fields[0];
  state.clearedPlies = *parseInteger(fields[1]);
  if (fields.size() == 2) return state;
  state.running = false;
  state.finding = static_cast<Finding>(*parseInteger(fields[2]));
  for (const std::string_view move : split(fields[3], ',')) {
    state.counterexample.emplace_back(move);
  }
  return state;
}

void runCheckJob(const Job& job, const SearchLimits& limits, const Job::Emit& emit) {
  const Record record = *Record::open(Link::parse(job.position)->set("play", job.arguments[0]));
  const std::vector<Cell> moves = *record.now()->board().parseCells(job.arguments[0]);
  const Claim claim{*linePosition(*record.now()), moves, *Strategy::parse(job.arguments[1]),
                    job.arguments[2] == "o" ? Stone::O : Stone::X, *parseGoal(job.arguments[3])};
  const auto write = [](const CheckProgress& progress) {
    return std::to_string(progress.positions) + ";" + std::to_string(progress.clearedPlies);
  };
  const CheckReport report =
      *checkStrategy(claim, limits, [&](const CheckProgress& progress) { emit(write(progress)); });
  emit(write(report.progress) + ";" + std::to_string(static_cast<int>(report.finding)) + ";" +
       claim.position.board().namesOf(report.counterexample));
}

}  // namespace vidlicka::teach
