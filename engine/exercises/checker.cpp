#include "exercises/checker.hpp"

#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"
#include "families/custom/family.hpp"

namespace vidlicka {
namespace {

// The whole game, and then a line for each move, with the strategy's reason for its own.
void addFailingGame(std::vector<Message>& lines, const Setup& setup, const Strategy& strategy,
                    const proof::Report& report) {
  std::vector<std::string> moves = setup.start.moves();
  moves.append_range(report.counterexample);
  const char* key = report.isSmallest ? "cli.fails" : "cli.failsSomehow";
  if (!moves.empty())
    lines.push_back(Message(report.isEndless ? "cli.endless" : key).with("game", join(moves, ",")));
  Record record = setup.start;
  for (const std::string& move : report.counterexample) {
    const GamePtr position = record.now();
    const bool isOwn = position->toMove() == strategy.side();
    Message line = Message(isOwn ? "cli.ownMove" : "cli.rivalsMove").with("player", position->moverName());
    if (isOwn) line = std::move(line).with("reason", strategy.advise(*position, record.moves()).reason);
    const bool isLegal = record.play(move).has_value();
    // An own game's move may be written by places in a list, which say nothing.
    const bool needsWords = isLegal && custom::rulesOf(*position) != nullptr;
    lines.push_back(
        std::move(line).with("move", needsWords ? record.now()->lastMoveLabel() : Message::literal(move)));
    if (!isLegal) break;
  }
  if (!report.reason.empty()) lines.push_back(report.reason);
}

std::vector<Message> reportWords(const Setup& setup, const Strategy& strategy, const proof::Report& report) {
  if (!report.verdict.empty()) {
    std::vector<Message> lines = report.lines();
    if (!report.counterexample.empty())
      lines.push_back(Message("cli.failsIn").with("game", join(report.counterexample, ",")));
    return lines;
  }
  std::vector<Message> lines;
  if (report.stop != StopReason::None) {
    const Message cause = report.stop == StopReason::Memory ? "cli.outOfMemory" : "cli.outOfTime";
    lines.push_back(Message::sentences({cause, Message("cli.cleared").with("n", report.clearedPlies)}));
  }
  if (report.fails()) {
    addFailingGame(lines, setup, strategy, report);
  } else if (!report.reason.empty()) {
    lines.push_back(Message("cli.proved").with("proof", report.reason));
  } else {
    lines.push_back(Message(report.holds() ? "cli.holds" : "cli.unsettled").with("n", report.positions));
  }
  lines.append_range(report.remarks);
  return lines;
}

}  // namespace

Result<proof::Report> checkWithReason(const Strategy& strategy, const Setup& setup,
                                      const SearchLimits& limits, const proof::ProgressListener& onProgress) {
  Result<proof::Report> report = strategy.check(limits, onProgress);
  if (!report || report->counterexample.empty() || report->isEndless || !report->reason.empty())
    return report;
  Record game = setup.start;
  for (const std::string& move : report->counterexample) {
    if (const Result<void> played = game.play(move); !played) return failure(played.error());
  }
  const Game& end = *game.now();
  report->reason =
      end.outcome() ? proof::endWords(end, strategy.side()) : strategy.advise(end, game.moves()).reason;
  return report;
}

Result<CheckOutput> Checker::check(const Setup& setup, const SearchLimits& limits) const {
  const Result<StrategyPtr> strategy = setup.kind->readStrategy(setup);
  if (!strategy) return failure(strategy.error());
  return checkWithReason(**strategy, setup, limits).transform([&](const proof::Report& report) {
    CheckOutput output{proof::jsonOf(report, setup.start.moves()), reportWords(setup, **strategy, report)};
    if (amend != nullptr) amend(output.json, setup, report);
    return output;
  });
}

}  // namespace vidlicka
