#include <iostream>

#include "commands.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "lines/strategy/checker.hpp"
#include "teach/plan_editor.hpp"

namespace vidlicka::cli {
namespace {

using namespace lines;

// The options become keys of the link, as the page's checker has them. A link from there needs none.
Result<Link> linkOf(const Options& options) {
  Result<Link> link = Link::parse(*options.position);
  if (!link) return link;
  for (const auto& [key, option] :
       {std::pair{"side", options.side}, {"rules", options.rules}, {"goal", options.goal}}) {
    if (option) {
      link->set(key, lowerCase(trim(*option)));
    } else if (link->get("task") != "strategy") {
      return failure(Message("cli.needsOption").with("option", std::string_view(key)));
    }
  }
  return link;
}

Result<Claim> readClaim(const Options& options) {
  const Result<Link> link = linkOf(options);
  if (!link) return failure(link.error());
  Context context;
  const Result<teach::Setup> setup = teach::Setup::read(context, *link, false);
  if (!setup) return failure(setup.error());
  const Position* position = teach::linePosition(setup->game());
  if (position == nullptr) return faultIn("game", Message("cli.needsLines").with("value", link->get("game")));
  const Result<teach::Plan> plan = teach::readPlan(*setup);
  if (!plan) return failure(plan.error());
  const std::vector<Cell> moves = *setup->start.link().cells("play", position->board());
  return Claim{*position, moves, plan->strategy, plan->side, plan->goal};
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

// A failing game is a proof, even if the search was cut short after it.
bool fails(const CheckReport& report) {
  return report.finding == Finding::Fails || !report.counterexample.empty();
}

void printJson(const Claim& claim, const CheckReport& report) {
  Json json{{"holds", nullptr}};
  if (report.finding == Finding::Holds) json["holds"] = true;
  if (fails(report)) json = {{"holds", false}, {"counterexample", wholeGame(claim, report)}};
  if (fails(report) && report.finding != Finding::Fails) json["shortest"] = false;
  std::cout << writeJson(json) << '\n';
}

void printWords(const Claim& claim, const CheckReport& report, const Options& options) {
  const Finding finding = report.finding;
  if (finding == Finding::OutOfTime || finding == Finding::OutOfMemory) {
    const Message cause = finding == Finding::OutOfTime ? "cli.outOfTime" : "cli.outOfMemory";
    const Message cleared = Message("cli.cleared").with("n", report.progress.clearedPlies);
    std::cout << options.say(Message::sentences({cause, cleared})) << '\n';
  }
  if (fails(report)) {
    const char* key = finding == Finding::Fails ? "cli.fails" : "cli.failsSomehow";
    std::cout << options.say(Message(key).with("game", wholeGame(claim, report))) << '\n';
    printCounterexample(claim, report, options);
  } else {
    const char* key = finding == Finding::Holds ? "cli.holds" : "cli.unsettled";
    std::cout << options.say(Message(key).with("n", report.progress.positions)) << '\n';
  }
}

}  // namespace

int check(const Options& options) {
  const Result<Claim> claim = readClaim(options);
  if (!claim) return refuse(options, claim.error());
  const Result<CheckReport> report = checkStrategy(*claim, options.limits());
  if (!report) return refuse(options, report.error());

  options.json ? printJson(*claim, *report) : printWords(*claim, *report, options);
  return kSuccess;
}

}  // namespace vidlicka::cli
