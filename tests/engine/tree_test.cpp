#include <map>

#include "play/tree_explorer.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

StrategyNode wholeTree(const GamePtr& game, bool moversStrategy) {
  constexpr int kAll = 100000;
  return growStrategy(game, moversStrategy ? game->toMove() : opponentOf(game->toMove()),
                      {[](const Game& position) { return position.solve({}); },
                       [](const Game& /*position*/) { return std::vector<RatedMove>{}; },
                       [](const StrategyNode& /*node*/, int /*depth*/) { return kAll; }});
}

// By the rules alone: each reply is legal, each of the opponent's moves is there, and each leaf has ended
// well.
void verify(const StrategyNode& node, Value worstAllowed) {
  if (node.reply) {
    REQUIRE((*node.position->play(node.reply->lastMove()))->link().text() == node.reply->link().text());
  }
  const Game& end = node.end();
  if (end.outcome()) {
    const bool heroIsToMove = !node.reply;
    REQUIRE((heroIsToMove ? *end.outcome() : opposite(*end.outcome())) >= worstAllowed);
    REQUIRE(node.children.empty());
    return;
  }
  std::map<std::string, int> missing;
  const std::vector<std::string> moves = *end.moves();
  for (const std::string& move : moves) {
    ++missing[(*end.play(move))->symmetryClass()];
  }
  for (const StrategyNode& child : node.children) {
    REQUIRE((*end.play(child.position->lastMove()))->link().text() == child.position->link().text());
    REQUIRE((child.reply || child.position->outcome()));
    REQUIRE(missing[child.position->symmetryClass()] == child.copies);
    missing.erase(child.position->symmetryClass());
    verify(child, worstAllowed);
  }
  REQUIRE(missing.empty());
}

std::string outline(const StrategyNode& node) {
  std::string text;
  for (const StrategyNode& child : node.children) {
    text += "[" + child.position->lastMove() + " x" + std::to_string(child.copies) + " " +
            child.reply->lastMove() + outline(child) + "]";
  }
  return text;
}

}  // namespace

TEST_CASE("the tree of the knight on 5.5 is the published argument") {
  CHECK(outline(wholeTree(gameOf("game=knight&at=5.5"), false)) ==
        "[5.5-3.4 x2 3.4-2.2][5.5-3.6 x2 3.6-1.5[1.5-2.3 x1 2.3-1.1]]");
}

TEST_CASE("each strategy tree is complete and sound") {
  for (const char* link : {
           "game=knight",
           "game=knight&at=6.7",
           "game=knight&at=5.5,3.4",
           "game=knight&at=4.4,3.4&move=one",
           "game=king&board=5x6&misere=1",
           "game=rook&board=5x5&blocked=3.3",
           "game=queen&board=6x6&at=4.6",
           "game=leaper&board=1x15&steps=0.-1,0.-3,0.-4",
           "game=lines",
           "game=lines&misere=1",
           "game=lines&play=2.2,1.2",
           "game=lines&board=3x4&k=3",
           "game=lines&board=3x3x3",
           "game=lines&board=3x3x3x3&play=2.2.2.2,1.1.1.1",
       }) {
    INFO(link);
    const GamePtr game = gameOf(link);
    const Value value = game->solve({}).verdict.value;
    const Value worstAllowed = value == Value::Draw ? Value::Draw : Value::Win;
    if (value != Value::Loss) verify(wholeTree(game, true), worstAllowed);
    if (value != Value::Win) verify(wholeTree(game, false), worstAllowed);
  }
}
