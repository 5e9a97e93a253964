#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "families/lines/solver/evaluator.hpp"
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

}  // namespace vidlicka::lines
