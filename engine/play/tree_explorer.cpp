#include "play/tree_explorer.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

class Grower {
 public:
  Grower(Player owner, const TreeSource& source) : owner_(owner), source_(source) {}

  void grow(StrategyNode& node, int depth) {
    answer(node);
    const Game& end = node.end();
    node.repeats = !end.traits().finite && onPath_.contains(end.state());
    const int breadth = node.continues() ? source_.breadth(node, depth) : 0;
    if (breadth == 0) return;
    addChildren(node);
    node.omitted = std::max(0, static_cast<int>(node.children.size()) - breadth);
    node.children.resize(node.children.size() - node.omitted);
    onPath_.insert(end.state());
    for (StrategyNode& child : node.children) {
      grow(child, depth + 1);
    }
    onPath_.erase(end.state());
  }

 private:
  void answer(StrategyNode& node) const {
    if (node.position->outcome() || node.position->toMove() != owner_) return;
    const std::optional<Solution> solution = source_.solve(*node.position);
    if (solution && solution->verdict.isProved()) {
      node.reply = node.position->play(solution->best).value_or(nullptr);
    }
    node.unanswered = !node.reply;
    if (node.reply) node.path = std::make_shared<MovePath>(node.path, solution->best);
  }

  void addChildren(StrategyNode& node) const {
    if (node.end().toMove() == owner_) {
      node.children.push_back({.position = node.reply, .movesAgain = true, .path = node.path});
      return;
    }
    Result<std::vector<StrategyNode>> children = distinctMoves(node);
    if (children) {
      node.children = std::move(*children);
    } else {
      node.obstacle = children.error();
    }
  }

  [[nodiscard]] Result<std::vector<StrategyNode>> distinctMoves(const StrategyNode& parent) const {
    const Game& game = parent.end();
    const Result<std::vector<Move>>& moves = game.legalMoves();
    if (!moves) return failure(moves.error());
    // Merging the moves writes out the position after each, which must not hold the page up.
    constexpr size_t kMostBytesCompared = 200000;
    if (moves->size() * game.symmetryClass().size() > kMostBytesCompared) return failure("tree.tooLarge");

    std::vector<GamePtr> positions;
    positions.reserve(moves->size());
    for (const Move& move : *moves) {
      const Result<GamePtr> next = game.play(move);
      if (!next) return failure(next.error());
      positions.push_back(*next);
    }
    std::map<std::string, Number> ranks;
    for (const RatedMove& rated : source_.rate(game)) {
      const std::optional<Number> score = rated.verdict.score;
      ranks[rated.move] = score ? game.traits().worthTo(game.toMove(), *score) : rated.verdict.rank();
    }
    std::ranges::sort(positions, {}, [&](const GamePtr& next) {
      return std::pair(-ranks[next->lastMove()], next->lastMove());
    });

    std::vector<StrategyNode> nodes;
    std::map<std::pair<std::string, Number>, size_t> nodeOfClass;
    for (const GamePtr& next : positions) {
      const auto [entry, isNew] =
          nodeOfClass.try_emplace({next->symmetryClass(), next->gainsOf(game.toMove())}, nodes.size());
      if (isNew) {
        nodes.push_back(
            {.position = next, .path = std::make_shared<MovePath>(parent.path, next->lastMove())});
      } else {
        ++nodes[entry->second].copies;
      }
    }
    return nodes;
  }

  Player owner_;
  const TreeSource& source_;
  std::set<State> onPath_;
};

constexpr int kRowsAtATime = 6;
constexpr int kMostRowsAtOneLevel = 30;
constexpr int kMostRowsUnasked = 9;
// Deeper than this the rows would be too narrow; choosing a node starts a new tree there.
constexpr int kDeepest = 5;

std::string pathOf(const std::vector<std::string>& moves) {
  return join(moves, ",") + ",";
}

int piecesIn(const Scene& scene) {
  int pieces = 0;
  for (const Mark& mark : scene.marks) {
    if (mark.figure == Figure::Piece) pieces += mark.count;
  }
  return pieces;
}

// The whole strategy of a lone piece on its own board, for as many full rounds as stay readable.
std::vector<Arrow> strategyArrows(const GamePtr& root, Player owner) {
  constexpr size_t kMostArrows = 48;
  Scene scene = root->scene({});
  if (piecesIn(scene) != 1 || root->effort() != Effort::Instant) return {};
  scene.arrows.clear();

  std::vector<GamePtr> round{root};
  std::set<State> seen;
  while (!round.empty()) {
    std::vector<Arrow> drawn = scene.arrows;
    std::vector<GamePtr> next;
    for (const GamePtr& game : round) {
      if (game->outcome() || !seen.insert(game->state()).second) continue;
      const bool replying = game->toMove() == owner;
      const Result<std::vector<std::string>> moves =
          replying ? std::vector{game->solve({}).best} : game->moves();
      if (!moves) return drawn;
      for (const std::string& move : *moves) {
        const size_t arrows = scene.arrows.size();
        game->drawMove(scene, move, replying ? Tone::Win : Tone::Loss);
        const Result<GamePtr> after = game->play(move);
        if (!after || scene.arrows.size() == arrows || scene.arrows.size() > kMostArrows) return drawn;
        next.push_back(*after);
      }
    }
    round = std::move(next);
  }
  return scene.arrows;
}

TreeCard cardOf(const Game* before, const Game& after, Tone tone) {
  TreeCard card{after.scene({}), tone, before != nullptr ? after.lastMoveLabel() : Message()};
  if (before != nullptr) before->drawMove(card.scene, after.lastMove(), tone);
  return card;
}

}  // namespace

std::vector<std::string> StrategyNode::moves() const {
  std::vector<std::string> all;
  for (const MovePath* step = path.get(); step != nullptr; step = step->before.get()) {
    all.push_back(step->last);
  }
  std::ranges::reverse(all);
  return all;
}

int StrategyNode::size() const {
  int nodes = 1;
  for (const StrategyNode& child : children) {
    nodes += child.size();
  }
  return nodes;
}

StrategyNode growStrategy(const GamePtr& root, Player owner, const TreeSource& source) {
  StrategyNode node{.position = root};
  Grower(owner, source).grow(node, 0);
  return node;
}

void TreeExplorer::regrow(Oracle& oracle, const GamePtr& root, Player owner) {
  complete_ = true;
  TreeSource source;
  source.solve = [&](const Game& game) {
    const std::optional<Solution> solution = askSolution(oracle, game);
    complete_ = complete_ && solution.has_value();
    return solution;
  };
  source.rate = [&](const Game& game) {
    if (!game.ratesMoves() || game.effort() == Effort::Hard) return std::vector<RatedMove>{};
    const Ratings ratings = askRatings(oracle, game);
    complete_ = complete_ && ratings.done;
    return ratings.moves;
  };
  source.breadth = [&](const StrategyNode& node, int depth) {
    const auto chosen = chosen_.find(pathOf(node.moves()));
    if (chosen != chosen_.end()) return chosen->second;
    return depth < openDepth_ ? kRowsAtATime : 0;
  };

  if (root != root_ || owner != owner_) {
    root_ = root;
    owner_ = owner;
    chosen_.clear();
    arrows_ = strategyArrows(root, owner);
    // A small tree opens whole.
    for (openDepth_ = 2; root->effort() == Effort::Instant && openDepth_ <= kDeepest; ++openDepth_) {
      if (growStrategy(root, owner, source).size() > kMostRowsUnasked) break;
    }
    --openDepth_;
  }
  tree_ = growStrategy(root, owner, source);
}

void TreeExplorer::open(const std::string& path, int children) {
  chosen_[path] = children;
  complete_ = false;
}

// Why a branch ends; empty if it goes on.
Message TreeExplorer::remarkOn(const StrategyNode& node, const Match& match) const {
  if (node.unanswered) return complete_ ? "tree.unproved" : "tree.working";
  if (node.repeats) return "tree.repeats";
  if (node.continues()) return {};
  if (const std::optional<Number> result = node.end().result())
    return Message("score.tree.end").with("score", *result);
  if (node.end().outcome() == Value::Draw) return "tree.drawn";
  if (match.againstComputer()) return owner_ == match.student() ? "tree.youWin" : "tree.computerWins";
  return Message("tree.wins").with("player", root_->nameOf(owner_));
}

void TreeExplorer::addRows(View& view, Match& match, const StrategyNode& node, const Game* parent,
                           int depth) {
  const std::vector<std::string> moves = node.moves();
  const std::string path = pathOf(moves);
  TreeRow row{depth};
  const auto addCard = [&](TreeCard card, const char* words, std::vector<std::string> line) {
    card.action = "go-" + pathOf(line);
    card.words = Message(words).with("move", card.caption).with("n", card.copies);
    view.stageActions[card.action] = [&match, line = std::move(line)] { match.browse(line); };
    row.cards.push_back(std::move(card));
  };
  if (!node.movesAgain) {
    TreeCard first = cardOf(parent, *node.position, parent != nullptr ? Tone::Loss : Tone::Muted);
    first.copies = node.copies;
    addCard(std::move(first), parent != nullptr ? "tree.move" : "tree.root",
            {moves.begin(), moves.end() - (node.reply ? 1 : 0)});
  }
  if (node.reply) addCard(cardOf(node.position.get(), *node.reply, Tone::Win), "tree.reply", moves);

  row.open = !node.children.empty();
  row.remark = remarkOn(node, match);
  if (node.continues() && depth >= kDeepest) {
    row.remark = Message::literal("…");
  } else if (node.continues() && depth > 0) {
    row.action = "open-" + path;
    view.stageActions[row.action] = [this, path, wasOpen = row.open] {
      open(path, wasOpen ? 0 : kRowsAtATime);
    };
  }
  view.stage->tree.push_back(std::move(row));
  if (!node.obstacle.empty()) {
    view.stage->scene.notes.emplace_back(Message("tree.obstacle").with("why", node.obstacle));
  }

  const int shown = static_cast<int>(node.children.size());
  const int skipped = std::max(0, shown - kMostRowsAtOneLevel);
  if (skipped > 0) {
    view.stage->tree.push_back({depth + 1, {}, Message("tree.earlier").with("n", skipped), "back-" + path});
    view.stageActions["back-" + path] = [this, path] { open(path, kMostRowsAtOneLevel); };
  }
  for (int index = skipped; index < shown; ++index) {
    addRows(view, match, node.children[index], &node.end(), depth + 1);
  }
  if (node.omitted > 0) {
    view.stage->tree.push_back({depth + 1, {}, Message("tree.more").with("n", node.omitted), "more-" + path});
    view.stageActions["more-" + path] = [this, path, shown] { open(path, shown + kRowsAtATime); };
  }
}

void TreeExplorer::show(View& view, Context& context, Match& match) {
  const GamePtr& game = match.record().now();
  Scene& scene = view.stage->scene;
  if (game->outcome()) {
    scene.notes.emplace_back("tree.over");
    return;
  }
  const std::optional<Solution> solution = askSolution(context.oracle, *game);
  const Verdict verdict = solution ? solution->verdict : Verdict();
  // Each player has a strategy that makes sure of the result, as of a draw.
  const Value value = verdict.score ? Value::Draw : verdict.value;
  if (value == Value::Unknown) {
    scene.notes.emplace_back(solution ? "tree.unknown" : "verdict.working");
    return;
  }

  const Player winner = value == Value::Win ? game->toMove() : opponentOf(game->toMove());
  const Player owner = value == Value::Draw ? ownerInADraw_ : winner;
  if (!complete_ || game != root_ || owner != owner_) regrow(context.oracle, game, owner);

  // On a table that stands in for the game's picture, the places are other ones.
  if (!scene.movesByPlace) scene.arrows.append_range(arrows_);
  const Message rival = game->nameOf(opponentOf(owner));
  scene.legend.push_back({{Tone::Loss, "→"}, Message("legend.tree.moves").with("player", rival)});
  scene.legend.push_back(
      {{Tone::Win, "→"}, Message("legend.tree.reply").with("player", game->nameOf(owner))});
  scene.legend.push_back({{Tone::Muted, "×2"}, "legend.tree.copies"});
  if (value == Value::Draw) {
    const auto choose = [this](const std::string& side) {
      ownerInADraw_ = side == "first" ? Player::First : Player::Second;
    };
    view.controls.push_back(ui::choice(
        "tree-side", verdict.score ? Message("score.tree.side").with("score", *verdict.score) : "tree.side",
        {{"first", game->nameOf(Player::First)}, {"second", game->nameOf(Player::Second)}},
        owner == Player::First ? "first" : "second", choose));
  }
  addRows(view, match, *tree_, nullptr, 0);
}

}  // namespace vidlicka
