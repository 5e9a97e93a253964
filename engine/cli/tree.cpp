#include <iostream>

#include "commands.hpp"
#include "game/record.hpp"
#include "play/advice.hpp"
#include "play/tree_explorer.hpp"

namespace vidlicka::cli {
namespace {

constexpr int kMostNodes = 200000;

void printNode(const StrategyNode& node, int depth, const Options& options) {
  std::string line(2 * depth, ' ');
  if (!node.movesAgain) line += depth == 0 ? options.say("match.start") : node.position->lastMove();
  if (node.copies > 1) line += " (×" + std::to_string(node.copies) + ")";
  if (node.reply) line += " → " + node.reply->lastMove();
  if (node.unanswered) {
    line += "  " + options.say("tree.unproved");
  } else if (node.repeats) {
    line += "  " + options.say("tree.repeats");
  } else if (!node.continues()) {
    line += "  " + options.say(node.end().outcome() == Value::Draw ? "tree.drawn" : "tree.won");
  } else if (node.children.empty()) {
    line += "  … " + options.say(node.obstacle);
  }
  std::cout << line << '\n';
  for (const StrategyNode& child : node.children) {
    printNode(child, depth + 1, options);
  }
}

}  // namespace

int tree(const Options& options) {
  const Result<Record> record = Record::open(*options.position);
  if (!record) return refuse(options, record.error());
  const GamePtr game = record->now();
  const SearchLimits limits = options.limits();
  const Verdict verdict = game->solve(limits).verdict;
  std::cout << options.say(verdictWords(*game, verdict)) << '\n';
  if (game->outcome() || verdict.value == Value::Unknown) return kSuccess;

  int nodes = 0;
  bool cutShort = false;
  TreeSource source;
  source.solve = [&](const Game& position) {
    ++nodes;
    return position.solve(limits);
  };
  source.rate = [](const Game& /*position*/) { return std::vector<RatedMove>{}; };
  source.breadth = [&](const StrategyNode& /*node*/, int depth) {
    if (depth >= options.depth) return 0;
    cutShort = nodes > kMostNodes || limits.deadline.passed();
    return cutShort ? 0 : kMostNodes;
  };
  const bool movers =
      verdict.value == Value::Draw ? options.strategyOf == "mover" : verdict.value == Value::Win;
  const Player owner = movers ? game->toMove() : opponentOf(game->toMove());
  const StrategyNode root = growStrategy(game, owner, source);

  std::cout << options.say(Message("cli.treeKey")
                               .with("hero", game->nameOf(owner))
                               .with("rival", game->nameOf(opponentOf(owner))))
            << "\n\n";
  printNode(root, 0, options);
  if (cutShort) std::cout << '\n' << options.say(Message("cli.treeCut").with("limit", kMostNodes)) << '\n';
  return kSuccess;
}

}  // namespace vidlicka::cli
