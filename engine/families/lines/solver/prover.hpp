#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "families/lines/solver/evaluator.hpp"
#include "families/lines/solver/search.hpp"
#include "families/lines/solver/symmetries.hpp"
#include "families/lines/solver/transposition_table.hpp"

namespace vidlicka::lines {

// The positions that a proof search has seen, and the moves between them. A position stands for all its
// symmetric images, and its cells are those of the image that is its key.
template <typename Cells>
class ProofGraph {
 public:
  struct Edge;

  struct RankedMove {
    std::uint8_t move;
    // How much worse than the best move it looks.
    std::uint8_t handicap;
  };

  struct Node {
    PositionKey<Cells> key;
    Costs costs{};
    Costs costOfEachUntried{};
    Cells untried;
    // Once the attacker has won, the whole zone. Until then, what the moves refuted so far need.
    Cells zone;
    // The moves tried and not yet refuted.
    Edge* edges = nullptr;
    // The work done at and below this node, which is what forgetting it would waste.
    float work = 0;
    // The best untried moves, the best last. They are ranked several at a time, since ranking is slow.
    std::array<RankedMove, 9> upcoming{};
    std::uint8_t upcomingCount = 0;
    std::uint8_t triedCount = 0;
    // The move that wins for the side to move, once one does.
    std::uint8_t move = 0;
    bool evaluated = false;
    bool isRoot = false;
    bool inUse = false;

    [[nodiscard]] bool isSettled() const { return costs[Attacker] == 0 || costs[Defender] == 0; }
  };

  struct Edge {
    // Where the move leads after any forced moves.
    Node* node = nullptr;
    Edge* next = nullptr;
    RankedMove ranked{};
  };

  Node* find(const PositionKey<Cells>& key, Side turn) { return nodes_[turn].find(key); }
  Node& nodeFor(const PositionKey<Cells>& key, Side turn) { return nodes_[turn].findOrAdd(key); }

  Edge& addEdge(Node& node, RankedMove ranked) {
    node.untried.remove(ranked.move);
    ++node.triedCount;
    node.edges = edges_.add({.next = node.edges, .ranked = ranked});
    return *node.edges;
  }

  // `link` then points at the next edge.
  void removeEdge(Edge*& link) { edges_.remove(std::exchange(link, link->next)); }

  void removeEdges(Node& node) {
    while (node.edges != nullptr) {
      removeEdge(node.edges);
    }
  }

  void addRoot(Node* node) {
    if (!std::exchange(node->isRoot, true)) roots_.push_back(node);
  }

  [[nodiscard]] size_t bytes() const { return nodes_[0].bytes() + nodes_[1].bytes() + edges_.bytes(); }

  // Keeps the moves of the open positions that took at least `leastWork`, and the results that did. A cheaper
  // open position goes back to untried moves, less those that were refuted.
  void forgetCheaperThan(float leastWork) {
    for (Node* root : roots_) {
      markInUse(*root, leastWork);
    }
    for (TranspositionTable<Node>& table : nodes_) {
      table.eraseIf([&](Node& node) {
        if (std::exchange(node.inUse, false) || (node.isSettled() && node.work >= leastWork)) return false;
        removeEdges(node);
        return true;
      });
    }
  }

 private:
  void markInUse(Node& node, float leastWork) {
    if (std::exchange(node.inUse, true)) return;
    if (node.work < leastWork && node.edges != nullptr) {
      for (const Edge* edge = node.edges; edge != nullptr; edge = edge->next) {
        node.untried.add(edge->ranked.move);
      }
      removeEdges(node);
      node.triedCount = 0;
      node.upcomingCount = 0;
    }
    for (const Edge* edge = node.edges; edge != nullptr; edge = edge->next) {
      markInUse(*edge->node, leastWork);
    }
  }

  std::array<TranspositionTable<Node>, 2> nodes_;
  Pool<Edge> edges_;
  std::vector<Node*> roots_;
};

// Decides whether the attacker wins, by depth-first proof-number search. The side to move pays for its
// cheapest move, and the other side for all of them. Each untried move looks dearer than the last, so the
// choice widens gradually, but no move is ever dropped for its looks.
//
// A proved win has a zone: it still works after one more mark of the defender's outside those cells. So once
// one defence has failed, only the defences inside that win's zone are left to try.
template <int Width>
class Prover {
 public:
  using Cells = Bits<Width>;

  Prover(Grid<Width>& grid, Budget& budget, const LinePosition& root, size_t memoryBytes)
      : grid_(grid),
        budget_(budget),
        evaluator_(grid, budget, *root.geometry),
        images_(searchSymmetries(root)),
        memoryBytes_(memoryBytes),
        rootKeys_{PositionKey<Cells>::of(root, Stone::O), PositionKey<Cells>::of(root, Stone::X)} {
    for (const std::vector<Cell>& twins : moveClasses(root)) {
      for (size_t index = 1; index < twins.size(); ++index) {
        rootTwins_.add(twins[index]);
      }
    }
    for (size_t handicap = 0; handicap < factors_.size(); ++handicap) {
      factors_[handicap] = std::exp2(static_cast<float>(handicap) / kHandicapThatDoubles);
    }
  }

  SearchResult run(Side turn) {
    const Cells completing = grid_.completing(turn);
    if (completing.any()) return {turn == Attacker, completing.first()};
    Node* root = nullptr;
    do {
      root = descend(root, turn, {kEndless, kEndless}, {});
      graph_.addRoot(root);
    } while (!root->isSettled() && !budget_.exhausted() && makeRoom());
    if (!root->isSettled()) return {};

    const Cells mustBlock = grid_.completing(otherThan(turn));
    images_.look(grid_.key());
    const Cell move = mustBlock.any() ? mustBlock.first() : images_.fromImage(images_.least(), root->move);
    return {root->costs[Attacker] == 0, move};
  }

  // The zone of a position that the attacker has been proved to win, and in which nobody is one mark short.
  Cells zone(Side turn) {
    images_.look(grid_.key());
    const int image = images_.least();
    return grid_.keepsZones() ? images_.fromImage(image, graph_.nodeFor(images_.key(image), turn).zone)
                              : grid_.free();
  }

  // The work that the prover remembers having spent on this position.
  Steps workAt(Side turn) {
    images_.look(grid_.key());
    const Node* node = graph_.find(images_.key(images_.least()), turn);
    return node == nullptr ? 0 : static_cast<Steps>(node->work);
  }

 private:
  using Node = ProofGraph<Cells>::Node;
  using Edge = ProofGraph<Cells>::Edge;
  using RankedMove = ProofGraph<Cells>::RankedMove;

  // How the search came to a position.
  struct Arrival {
    // The last move that was not forced.
    Cell choice = 0;
    // That was a defence, which `Evaluator` lists only if it finds no win by threats against it.
    bool stoppedThreats = false;
  };

  static constexpr int kHandicapThatDoubles = 4;
  static constexpr int kMostHandicap = 63;
  static constexpr float kEmphasisOfFirstMove = 24;
  static constexpr float kEndless = 1e30F;
  static constexpr float kDearest = 1e25F;
  // A move keeps the search until it costs this many times the next best, which saves much going to and fro.
  static constexpr float kOnePlusEpsilon = 1.3F;

  static constexpr Costs wonBy(Side side) {
    return side == Attacker ? Costs{0, kEndless} : Costs{kEndless, 0};
  }

  // Plays out any forced moves, and searches the position after them. `node` is that position, if it is
  // known.
  Node* descend(Node* node, Side turn, const Costs& limits, Arrival arrival) {
    if (grid_.completing(turn).any()) return &ends_[turn];
    const Cells mustBlock = grid_.completing(otherThan(turn));
    if (mustBlock.several()) return &ends_[otherThan(turn)];
    if (mustBlock.any()) return descendBy(mustBlock.first(), node, turn, limits, {arrival.choice});

    images_.look(grid_.key());
    const int image = images_.least();
    if (node == nullptr) node = &graph_.nodeFor(images_.key(image), turn);
    assert(node->key == images_.key(image));
    const Steps spentBefore = budget_.spent();
    if (!node->evaluated) evaluate(*node, turn, image, arrival.stoppedThreats);
    if (!node->isSettled()) search(*node, turn, image, limits, arrival.choice);
    node->work += static_cast<float>(budget_.spent() - spentBefore);
    return node;
  }

  Node* descendBy(Cell move, Node* node, Side turn, const Costs& limits, Arrival arrival) {
    grid_.play(turn, move);
    node = descend(node, otherThan(turn), limits, arrival);
    grid_.undo(turn, move);
    return node;
  }

  void evaluate(Node& node, Side turn, int image, bool threatsFail) {
    const auto evaluation = evaluator_.evaluate(turn, threatsFail);
    node.evaluated = true;
    node.costs = evaluation.winner ? wonBy(*evaluation.winner) : Costs{1, 1};
    node.move = images_.toImage(image, evaluation.move);
    node.untried = images_.toImage(image, images_.distinct(evaluation.moves - twinsAtRoot()));
    node.costOfEachUntried = evaluation.costOfEachMove;
    if (!grid_.keepsZones()) return;
    const bool skipsTwins = turn == Defender && node.untried.count() < evaluation.moves.count();
    node.zone = images_.toImage(image, skipsTwins ? grid_.free() : evaluation.zone);
  }

  // The root may have more symmetries than the search uses.
  [[nodiscard]] Cells twinsAtRoot() const {
    return std::ranges::contains(rootKeys_, grid_.key()) ? rootTwins_ : Cells{};
  }

  // Works below the node until it is settled or one of its costs reaches its limit.
  void search(Node& node, Side turn, int image, const Costs& limits, Cell lastChoice) {
    const Side other = otherThan(turn);
    while (true) {
      if (grid_.keepsZones()) useZonesOfWins(node, turn, image);
      const auto [cheapest, runnerUp] = update(node, turn);
      if (node.costs[Attacker] == 0 && turn == Attacker)
        killers_[lastChoice] = twinsMove() = images_.fromImage(image, node.move);
      if (node.isSettled()) return graph_.removeEdges(node);
      if (node.costs[turn] >= limits[turn] || node.costs[other] >= limits[other]) return;
      if (budget_.exhausted() || graph_.bytes() > memoryBytes_) return;

      Edge* edge = cheapest;
      // Limits of 0 only evaluate a new move.
      Costs below{};
      if (edge == nullptr) {
        edge = &graph_.addEdge(node, nextUntried(node, turn, image, lastChoice));
      } else {
        // Just above the move's present cost, whatever the rounding, so that the search gets somewhere.
        constexpr float kRoundUp = 1.001F;
        below[turn] = std::min(limits[turn], runnerUp * kOnePlusEpsilon) / factorOf(edge->ranked) * kRoundUp;
        below[other] = (limits[other] - node.costs[other] + edge->node->costs[other]) * kRoundUp;
      }
      const Cell move = images_.fromImage(image, edge->ranked.move);
      edge->node = descendBy(move, edge->node, turn, below, {move, turn == Defender});
    }
  }

  void useZonesOfWins(Node& node, Side turn, int image) {
    for (const Edge* edge = node.edges; edge != nullptr; edge = edge->next) {
      if (edge->node->costs[Attacker] != 0) continue;
      const Cell move = images_.fromImage(image, edge->ranked.move);
      const Cells zone = images_.toImage(image, zoneOf(move, turn, *edge->node));
      node.zone |= zone;
      // Skipping a move uses up the one spare mark, which only a node whose zone is everything can afford.
      if (turn == Attacker || node.zone.count() < grid_.free().count() || (node.untried - zone).none())
        continue;
      node.untried &= zone;
      node.upcomingCount = 0;
    }
  }

  // The zone of the attacker's win after this move and the forced ones that lead to `won`.
  Cells zoneOf(Cell move, Side turn, const Node& won) {
    const Side next = otherThan(turn);
    grid_.play(turn, move);
    Cells zone = turn == Attacker ? Cells::of(move) | grid_.gaps(Defender, 2) : Cells{};
    const Cells mustBlock = grid_.completing(turn);
    if (mustBlock.none()) {
      images_.look(grid_.key());
      zone |= images_.fromImage(images_.least(), won.zone);
    } else {
      zone |= mustBlock.several() ? mustBlock : mustBlock | zoneOf(mustBlock.first(), next, won);
    }
    grid_.undo(turn, move);
    return zone;
  }

  std::uint8_t& twinsMove() {
    return twinsMoves_[PositionKey<Cells>{.defenders = grid_.key().defenders}.hash() % twinsMoves_.size()];
  }

  [[nodiscard]] float factorOf(RankedMove ranked) const { return factors_[ranked.handicap]; }

  RankedMove nextUntried(Node& node, Side turn, int image, Cell lastChoice) {
    if (node.upcomingCount == 0) rankUntried(node, turn, image, lastChoice);
    return node.upcoming[--node.upcomingCount];
  }

  void rankUntried(Node& node, Side turn, int image, Cell lastChoice) {
    const bool attacks = turn == Attacker;
    MoveList list =
        evaluator_.orderMoves(turn, images_.fromImage(image, node.untried),
                              attacks ? killers_[lastChoice] : kNoCell, attacks ? twinsMove() : kNoCell);
    const float doubling = attacks ? evaluator_.tuning().scoreThatDoubles : 0;
    // On a nearly empty board all attacks are long, and their costs look alike. There the scores count for
    // more.
    const auto ply = static_cast<float>(grid_.markCount() + 1);
    const float emphasis = 1 + kEmphasisOfFirstMove / (ply * ply);
    const float handicapPerScore = doubling > 0 ? emphasis * kHandicapThatDoubles / doubling : 0;
    const int handicapOfBest = node.triedCount == 0 ? 0 : node.upcoming.front().handicap;
    node.upcomingCount = std::min<int>(node.upcoming.size(), list.size());
    int bestScore = INT_MIN;
    for (int place = node.upcomingCount - 1; place >= 0; --place) {
      const Cell move = images_.toImage(image, list.takeBest());
      bestScore = std::max(bestScore, list.lastScore());
      const auto handicap =
          static_cast<int>(handicapPerScore * static_cast<float>(bestScore - list.lastScore()));
      node.upcoming[place] = {static_cast<std::uint8_t>(move),
                              static_cast<std::uint8_t>(std::min(handicapOfBest + handicap, kMostHandicap))};
    }
  }

  [[nodiscard]] float costOfNextUntried(const Node& node, Side turn) const {
    if (node.untried.none()) return kEndless;
    if (node.triedCount == 0) return node.costOfEachUntried[turn];
    const float surcharge = 1 + evaluator_.tuning().surchargePerTriedMove[turn] * node.triedCount;
    return node.costOfEachUntried[turn] * surcharge *
           factorOf(node.upcoming[std::max(node.upcomingCount - 1, 0)]);
  }

  [[nodiscard]] float costOfAllUntried(const Node& node, Side side) const {
    const Tuning& tuning = evaluator_.tuning();
    const auto count = static_cast<float>(node.untried.count());
    const float serious = std::min(count, tuning.seriousMoves);
    return node.costOfEachUntried[side] * (serious + (count - serious) * tuning.shareOfOthers);
  }

  struct Choice {
    // Null if the next untried move is the cheapest.
    Edge* cheapest = nullptr;
    float runnerUp = kEndless;
  };

  // Sets the node's costs from those of its moves.
  Choice update(Node& node, Side turn) {
    budget_.spend(5);
    const Side other = otherThan(turn);
    float least = costOfNextUntried(node, turn);
    float sum = costOfAllUntried(node, other);
    Choice choice;
    for (Edge** link = &node.edges; *link != nullptr;) {
      const Costs& costs = (*link)->node->costs;
      if (costs[other] == 0) {
        graph_.removeEdge(*link);
        continue;
      }
      sum += costs[other];
      const float cost = std::min(costs[turn] * factorOf((*link)->ranked), kDearest);
      choice.runnerUp = std::min(choice.runnerUp, std::max(least, cost));
      if (cost <= least) {
        least = cost;
        choice.cheapest = *link;
      }
      link = &(*link)->next;
    }
    if (least == 0) node.move = choice.cheapest->ranked.move;
    node.costs[turn] = least;
    node.costs[other] = std::min(sum, kDearest);
    return choice;
  }

  // Forgets the cheapest work until half of the memory is free. That fails only if the roots alone fill it.
  bool makeRoom() {
    constexpr float kFirstTry = 100;
    leastWorkKept_ = std::max(kFirstTry, leastWorkKept_ / 2);
    graph_.forgetCheaperThan(leastWorkKept_);
    while (graph_.bytes() > memoryBytes_ / 2) {
      if (leastWorkKept_ > static_cast<float>(budget_.spent())) {
        budget_.expire(StopReason::Memory);
        return false;
      }
      leastWorkKept_ *= 2;
      graph_.forgetCheaperThan(leastWorkKept_);
    }
    return true;
  }

  Grid<Width>& grid_;
  Budget& budget_;
  LeafEvaluator<Width> evaluator_;
  Images<Cells> images_;
  size_t memoryBytes_;
  std::array<PositionKey<Cells>, 2> rootKeys_;
  Cells rootTwins_;
  ProofGraph<Cells> graph_;
  // Stand for every position that the side wins within two plies.
  std::array<Node, 2> ends_{Node{.costs = wonBy(Attacker)}, Node{.costs = wonBy(Defender)}};
  // For each move of the defender's, the attacker's move that last beat it.
  std::array<Cell, kMaxCells> killers_{};
  // The same for each set of the attacker's marks, by its hash.
  std::vector<std::uint8_t> twinsMoves_ = std::vector<std::uint8_t>(size_t{1} << 16);
  // By handicap.
  std::array<float, kMostHandicap + 1> factors_{};
  float leastWorkKept_ = 0;
};

}  // namespace vidlicka::lines
