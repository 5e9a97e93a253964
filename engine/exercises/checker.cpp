#include "exercises/checker.hpp"

#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"

namespace vidlicka {
namespace {

// The whole game, and then a line for each move, with the strategy's reason for its own.
void addFailingGame(std::vector<Message>& lines, const Setup& setup, const Strategy& strategy,
                    const proof::Report& report) {
  std::vector<std::string> moves = setup.start.moves();
  moves.append_range(report.counterexample);
  const char* key = report.isSmallest ? "cli.fails" : "cli.failsSomehow";
  lines.push_back(Message(report.isEndless ? "cli.endless" : key).with("game", join(moves, ",")));
  Record record = setup.start;
  for (const std::string& move : report.counterexample) {
    const GamePtr position = record.now();
    const bool isOwn = position->toMove() == strategy.side();
    Message line = Message(isOwn ? "cli.ownMove" : "cli.rivalsMove").with("player", position->moverName());
    if (isOwn) line = std::move(line).with("reason", strategy.advise(*position, record.moves()).reason);
    lines.push_back(std::move(line).with("move", move));
    if (!record.play(move)) break;
  }
  if (!report.reason.empty()) lines.push_back(report.reason);
}

std::vector<Message> reportWords(const Setup& setup, const Strategy& strategy, const proof::Report& report) {
  if (!report.verdict.empty()) return report.lines();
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

Message whyItFails(const Strategy& strategy, const Record& game) {
  const Game& end = *game.now();
  if (!end.outcome()) return strategy.advise(end, game.moves()).reason;
  if (end.outcome() == Value::Draw) return Message("strategy.why.drawn").with("move", end.lastMoveLabel());
  return Message("strategy.why.lost")
      .with("move", end.lastMoveLabel())
      .with("player", end.nameOf(opponentOf(strategy.side())));
}

}  // namespace

Result<proof::Report> checkWithReason(const Strategy& strategy, const Setup& setup,
                                      const SearchLimits& limits, const proof::ProgressListener& onProgress) {
  Result<proof::Report> report = strategy.check(limits, onProgress);
  if (!report || report->counterexample.empty() || report->isEndless) return report;
  Record game = setup.start;
  for (const std::string& move : report->counterexample) {
    if (const Result<void> played = game.play(move); !played) return failure(played.error());
  }
  report->reason = whyItFails(strategy, game);
  return report;
}

Result<CheckOutput> Checker::check(const Setup& setup, const SearchLimits& limits) const {
  const Result<StrategyPtr> strategy = setup.kind->readStrategy(setup);
  if (!strategy) return failure(strategy.error());
  return checkWithReason(**strategy, setup, limits).transform([&](const proof::Report& report) {
    CheckOutput output{proof::jsonOf(report, setup.start.moves()), reportWords(setup, **strategy, report)};
    if (amend != nullptr) amend(output.json, report);
    return output;
  });
}

}  // namespace vidlicka
