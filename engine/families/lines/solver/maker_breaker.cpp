#include "families/lines/solver/maker_breaker.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "families/lines/solver/pairing.hpp"

namespace vidlicka::lines {
namespace {

Cell bestOf(Hypergraph::Cells cells, const std::array<float, kWordBits>& scores) {
  Cell best = cells.first();
  for (const Cell cell : cells) {
    if (scores[cell] > scores[best]) best = cell;
  }
  return best;
}

}  // namespace

SearchResult MakerBreakerSearch::run(const Grid<kNarrow>& grid, Side turn, Hypergraph::Cells firstMoves) {
  const Hypergraph graph(grid);
  if (turn == Defender) {
    defence_ = grid.free().first();
    const std::optional<Proof> proof = defendAfter(graph, {}, 0, {});
    if (!proof) return {};
    return {proof->winner == Attacker, defence_};
  }
  const std::array<float, kWordBits> scores = graph.cellScores();
  for (Hypergraph::Cells moves = firstMoves & graph.cells(); moves.any();) {
    const Cell move = bestOf(moves, scores);
    moves.remove(move);
    const std::optional<Proof> proof = defendAfter(graph, Hypergraph::Cells::of(move), 0, moves);
    if (!proof) return {};
    if (proof->winner == Attacker) return {true, move};
    moves &= proof->zone;
  }
  return {false};
}

std::optional<Hypergraph::Proof> MakerBreakerSearch::attack(const Hypergraph& graph, int depth) {
  if (budget_.exhausted()) return std::nullopt;
  const Steps spentBefore = budget_.spent();
  const std::array<float, kWordBits> scores = graph.cellScores();
  Proof proof{Defender};
  for (Hypergraph::Cells moves = graph.cells(); moves.any();) {
    const Cell move = bestOf(moves, scores);
    const Hypergraph::Cells strongerFailures = graph.dominating(move) - moves;
    moves.remove(move);
    if (strongerFailures.any()) {
      // The defence against the stronger move serves, with the two cells exchanged.
      if ((strongerFailures & proof.zone).none()) proof.zone.add(strongerFailures.first());
      continue;
    }
    const std::optional<Proof> next = defendAfter(graph, Hypergraph::Cells::of(move), depth, moves);
    if (!next) return std::nullopt;
    if (next->winner == Attacker) {
      proof = {Attacker, next->zone | Hypergraph::Cells::of(move)};
      break;
    }
    proof.zone |= next->zone;
    moves &= next->zone;
  }
  const auto work = static_cast<std::uint64_t>(budget_.spent() - spentBefore);
  store({graph.identity(), proof.zone, proof.winner, static_cast<std::uint8_t>(std::bit_width(work) + 1)});
  return proof;
}

std::optional<Hypergraph::Proof> MakerBreakerSearch::defendAfter(const Hypergraph& graph,
                                                                 Hypergraph::Cells attackers, int depth,
                                                                 Hypergraph::Cells spare) {
  if (depth == frames_.size()) frames_.emplace_back();
  auto& [position, replies] = frames_[depth];
  position.assign(graph, attackers, {});
  if (position.lines().empty()) return Proof{Defender};
  Hypergraph::Cells moves = position.cells();
  Hypergraph::Cells attackersZone;
  const auto refute = [&](Hypergraph::Cells zone) {
    moves &= zone;
    attackersZone |= zone;
  };
  for (const Hypergraph::Cells line : position.lines()) {
    if (!line.several()) refute(line);
  }
  const std::array<float, kWordBits> scores = position.cellScores();
  Hypergraph::Cells unseen = moves;
  int count = 0;
  while (moves.any()) {
    Reply* reply = nullptr;
    std::optional<Proof> proof;
    if (count < kRepliesCompared && (unseen & moves).any()) {
      reply = &replies[count];
      reply->move = bestOf(unseen & moves, scores);
      unseen.remove(reply->move);
      proof = evaluate(*reply, position, spare);
      if (!proof) {
        ++count;
        continue;
      }
    } else {
      reply = &*std::ranges::min_element(std::span(replies).first(count), {}, [&](const Reply& each) {
        return std::pair(!moves.has(each.move), each.difficulty);
      });
      if (!moves.has(reply->move)) {
        count = 0;
        continue;
      }
      proof = attack(reply->graph, depth + 1);
      if (!proof) return std::nullopt;
    }
    const Hypergraph::Cells zone = proof->zone | reply->graph.setAside();
    if (proof->winner == Defender) {
      defence_ = reply->move;
      return Proof{Defender, zone | Hypergraph::Cells::of(reply->move)};
    }
    refute(zone);
  }
  return Proof{Attacker, attackersZone};
}

std::optional<Hypergraph::Proof> MakerBreakerSearch::evaluate(Reply& reply, const Hypergraph& before,
                                                              Hypergraph::Cells spare) {
  budget_.spend(30);
  Hypergraph& graph = reply.graph;
  graph.assign(before, {}, Hypergraph::Cells::of(reply.move));
  if (const std::optional<Side> winner = graph.simplify()) return Proof{*winner};
  const Pairing<kNarrow> pairing(graph.lines(), kWordBits / 2, spare);
  if (pairing.shortfall() == 0) return Proof{Defender, pairing.pairedCells()};
  const Hypergraph::Identity identity = graph.identity();
  for (const Entry& entry : std::span(bucketOf(identity), kBucket)) {
    if (entry.identity == identity) return Proof{entry.winner, entry.zone};
  }
  reply.difficulty = graph.difficulty(pairing.shortfall());
  return std::nullopt;
}

MakerBreakerSearch::Entry* MakerBreakerSearch::bucketOf(const Hypergraph::Identity& identity) {
  const PositionKey<Bits<2>> key{identity.lines, {{identity.cells.words[0]}}};
  return &table_[key.hash() & (table_.size() - kBucket)];
}

void MakerBreakerSearch::store(const Entry& entry) {
  // While it doubles, the table is there one and a half times.
  if (2 * stored_ > table_.size() && 3 * table_.size() * sizeof(Entry) <= memoryBytes_) growTable();
  ++stored_;
  *std::ranges::min_element(std::span(bucketOf(entry.identity), kBucket), {}, &Entry::worth) = entry;
}

void MakerBreakerSearch::growTable() {
  stored_ = 0;
  for (const Entry& entry : std::exchange(table_, std::vector<Entry>(2 * table_.size()))) {
    if (entry.worth > 0) store(entry);
  }
}

}  // namespace vidlicka::lines
