// What `vidlicka check` says of a strategy.
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/checker.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"

namespace vidlicka {
namespace {

// From the position's start, so that it can stand as its `play`.
std::string wholeGame(const Setup& setup, const StrategyReport& report) {
  std::vector<std::string> moves = setup.start.moves();
  moves.append_range(report.counterexample);
  return join(moves, ",");
}

Json jsonOf(const Setup& setup, const StrategyReport& report) {
  if (report.finding == Finding::Holds) return {{"holds", true}};
  if (!report.fails()) return {{"holds", nullptr}};
  Json json{{"holds", false}, {"counterexample", wholeGame(setup, report)}};
  if (report.finding != Finding::Fails) json["shortest"] = false;
  if (report.finding == Finding::Endless) json["endless"] = true;
  return json;
}

// A line for each move, with the strategy's reason for its own.
Result<void> addCounterexample(std::vector<Message>& lines, const Setup& setup, const Strategy& strategy,
                               const StrategyReport& report) {
  Record record = setup.start;
  for (const std::string& move : report.counterexample) {
    const GamePtr position = record.now();
    const bool isOwn = position->toMove() == strategy.side();
    Message line = Message(isOwn ? "cli.ownMove" : "cli.rivalsMove").with("player", position->moverName());
    if (isOwn) line = std::move(line).with("reason", strategy.advise(*position, record.moves()).reason);
    lines.push_back(std::move(line).with("move", move));
    if (const Result<void> played = record.play(move); !played) return played;
  }
  if (!record.now()->outcome() && report.finding != Finding::Endless)
    lines.push_back(strategy.advise(*record.now(), record.moves()).reason);
  return {};
}

Result<std::vector<Message>> reportWords(const Setup& setup, const Strategy& strategy,
                                         const StrategyReport& report) {
  std::vector<Message> lines;
  if (report.finding == Finding::OutOfTime || report.finding == Finding::OutOfMemory) {
    const Message cause = report.finding == Finding::OutOfTime ? "cli.outOfTime" : "cli.outOfMemory";
    lines.push_back(Message::sentences({cause, Message("cli.cleared").with("n", report.clearedPlies)}));
  }
  if (!report.remark.empty()) return std::vector{Message("cli.proved").with("proof", report.remark)};
  if (!report.fails()) {
    const char* key = report.finding == Finding::Holds ? "cli.holds" : "cli.unsettled";
    lines.push_back(Message(key).with("n", report.positions));
    return lines;
  }
  const char* key = report.finding == Finding::Fails ? "cli.fails" : "cli.failsSomehow";
  if (report.finding == Finding::Endless) key = "cli.endless";
  lines.push_back(Message(key).with("game", wholeGame(setup, report)));
  return addCounterexample(lines, setup, strategy, report).transform([&] { return lines; });
}

}  // namespace

Result<CheckOutput> checkStrategyInFull(const Setup& setup, const SearchLimits& limits) {
  const Result<StrategyPtr> strategy = setup.kind->readStrategy(setup);
  if (!strategy) return failure(strategy.error());
  const Result<StrategyReport> report = (*strategy)->check(limits, [](const StrategyReport& /*soFar*/) {});
  if (!report) return failure(report.error());
  if (report->finding == Finding::RulesFail) return failure(report->remark);
  return reportWords(setup, **strategy, *report).transform([&](std::vector<Message> lines) {
    return CheckOutput{jsonOf(setup, *report), std::move(lines)};
  });
}

}  // namespace vidlicka
