#include <iostream>

#include "commands.hpp"
#include "core/json.hpp"
#include "games/record.hpp"
#include "lines/game.hpp"
#include "lines/strategy/checker.hpp"

namespace vidlicka::cli {
namespace {

using namespace lines;

Result<Claim> readClaim(const Options& options) {
  const Result<Record> record = Record::open(*options.position);
  if (!record) return failure(record.error());
  const auto* game = dynamic_cast<const LineGame*>(record->now().get());
  if (game == nullptr)
    return faultIn("game", Message("cli.needsLines").with("value", record->link().get("game")));
  const Result<Strategy> strategy = Strategy::parse(options.rules);
  if (!strategy) return failure(strategy.error());
  const Result<Goal> goal = parseGoal(options.goal);
  if (!goal) return failure(goal.error());
  const std::vector<Cell> moves = *record->link().cells("play", game->board());
  return Claim{game->position(), moves, *strategy, options.side == "o" ? Stone::O : Stone::X, *goal};
}

// The whole game from the position's start, so that it can stand as its `play`.
std::string wholeGame(const Claim& claim, const CheckReport& report) {
  std::vector<Cell> moves = claim.moves;
  moves.append_range(report.counterexample);
  return claim.position.board().namesOf(moves);
}

void printCounterexample(const Claim& claim, const CheckReport& report, const Options& options) {
  Position position = claim.position;
  std::vector<Cell> moves = claim.moves;
  for (const Cell cell : report.counterexample) {
    std::cout << "  " << (position.turn == Stone::O ? "O " : "X ") << position.board().nameOf(cell);
    if (position.turn == claim.side)
      std::cout << "  " << options.say(claim.strategy.offer(position, moves).reason);
    std::cout << '\n';
    position = position.after(cell);
    moves.push_back(cell);
  }
}

}  // namespace

int check(const Options& options) {
  const Result<Claim> claim = readClaim(options);
  if (!claim) return refuse(options, claim.error());
  const Result<CheckReport> report = checkStrategy(*claim, options.limits());
  if (!report) return refuse(options, report.error());

  const Finding finding = report->finding;
  if (options.json) {
    Json json{{"holds", nullptr}};
    if (finding == Finding::Holds) json["holds"] = true;
    if (finding == Finding::Fails) json = {{"holds", false}, {"counterexample", wholeGame(*claim, *report)}};
    std::cout << writeJson(json) << '\n';
  } else if (finding == Finding::Fails) {
    std::cout << options.say(Message("cli.fails").with("game", wholeGame(*claim, *report))) << '\n';
    printCounterexample(*claim, *report, options);
  } else {
    const char* key = finding == Finding::Holds ? "cli.holds" : "cli.unsettled";
    std::cout << options.say(Message(key).with("n", report->progress.positions)) << '\n';
  }
  return kSuccess;
}

}  // namespace vidlicka::cli
