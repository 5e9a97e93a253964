#include "exercises/formula/marking.hpp"

#include <utility>

#include "play/job_kind.hpp"

namespace vidlicka::arguments {

JOB_FIELDS(Exhibit, link, secondMoves, isOwnGame, moves, words)

}  // namespace vidlicka::arguments

namespace vidlicka::claims {

struct MarkingRequest {
  JobPosition position;
  arguments::Argument argument = arguments::Argument::Lost;
  std::string formula;
  arguments::Reach reach = arguments::Reach::ThisGame;
};
JOB_FIELDS(MarkingRequest, position, argument, formula, reach)
JOB_FIELDS(Marking, fault, standing, settlesGame, verdict, exhibits, remarks)

namespace {

Result<void> mark(const MarkingRequest& request, const SearchLimits& limits, const Reporter<Marking>& tell) {
  Result<arguments::Report> report = request.position.open().and_then([&](const GamePtr& game) {
    return arguments::check(game, request.argument, request.formula, request.reach, limits);
  });
  if (!report) {
    tell({std::move(report.error())});
    return {};
  }
  const bool namesWinner = request.argument == arguments::Argument::Lost || report->winner;
  tell({{},
        report->standing,
        report->holds() && namesWinner,
        report->verdict,
        report->exhibits,
        report->remarks});
  return {};
}

constexpr JobKind<MarkingRequest, Marking> kMarking{"formula", mark};

}  // namespace

void addMarkingJob() {
  addJobKind(kMarking);
}

std::optional<Marking> askMarking(Oracle& oracle, const Game& game, arguments::Argument argument,
                                  const std::string& formula, arguments::Reach reach) {
  constexpr double kSeconds = 3;
  const JobProgress& progress =
      oracle.ask(kMarking.job({JobPosition::of(game), argument, formula, reach}, kSeconds), false);
  const std::optional<Marking> marking = kMarking.lastReport(progress);
  return marking || !progress.done ? marking : Marking{"claim.unchecked"};
}

}  // namespace vidlicka::claims
