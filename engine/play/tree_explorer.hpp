#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "play/match.hpp"

namespace vidlicka {

// The moves from a tree's root. Nodes share what their paths have in common, so a deep tree stays small.
struct MovePath {
  std::shared_ptr<const MovePath> before;
  std::string last;
};

// One step of a strategy: a move of the opponent's, and the one reply to it. Where a player moves several
// times in a row, a step has only one of the two.
struct StrategyNode {
  // After the opponent's move; at the root, the position itself.
  GamePtr position;
  // The strategy's owner moves again, so `position` is where the parent ended.
  bool movesAgain = false;
  // How many of the opponent's moves are this one, up to symmetry.
  int copies = 1;
  // After the reply. Null if the game is over, if it is the opponent's turn, or if `unanswered`.
  GamePtr reply;
  // The solver has not given a proved reply, or not yet.
  bool unanswered = false;
  // It ends in a position that came earlier on its path.
  bool repeats = false;
  // Null while no move has been made.
  std::shared_ptr<const MovePath> path;
  std::vector<StrategyNode> children;
  // Children that exist but were not asked for.
  int omitted = 0;
  // Why the children cannot be listed.
  Message obstacle;

  [[nodiscard]] const Game& end() const { return reply ? *reply : *position; }
  [[nodiscard]] bool continues() const { return !unanswered && !repeats && !end().outcome(); }
  // From the root, the reply included.
  [[nodiscard]] std::vector<std::string> moves() const;
  [[nodiscard]] int size() const;
};

struct TreeSource {
  // Nothing if the answer is not there yet.
  std::function<std::optional<Solution>(const Game&)> solve;
  // For putting the most stubborn defences first; may give none.
  std::function<std::vector<RatedMove>(const Game&)> rate;
  // How many of a node's children to grow. The root's depth is 0.
  std::function<int(const StrategyNode&, int depth)> breadth;
};

// The owner of the strategy must not be losing.
StrategyNode growStrategy(const GamePtr& root, Player owner, const TreeSource& source);

// The strategy tree of the position on the board, with the branches that the student has opened.
class TreeExplorer {
 public:
  void show(View& view, Context& context, Match& match);

 private:
  void regrow(Oracle& oracle, const GamePtr& root, Player owner);
  [[nodiscard]] Message remarkOn(const StrategyNode& node, const Match& match) const;
  void addRows(View& view, Match& match, const StrategyNode& node, const Game* parent, int depth);
  void open(const std::string& path, int children);

  GamePtr root_;
  Player owner_ = Player::First;
  // In a draw either side has a strategy, and the student chooses whose to see.
  Player ownerInADraw_ = Player::First;
  // How many children are shown, by the path of moves, where the student has chosen.
  std::map<std::string, int> chosen_;
  int openDepth_ = 1;
  // Kept while nothing changes, since pointing redraws the view.
  std::optional<StrategyNode> tree_;
  bool complete_ = false;
  std::vector<Arrow> arrows_;
};

}  // namespace vidlicka
