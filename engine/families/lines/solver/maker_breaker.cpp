#include "families/lines/solver/maker_breaker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

#include "families/lines/solver/pairing.hpp"

namespace vidlicka::lines {
namespace {

// The cells that lie on at least one, two and three lines.
std::array<Hypergraph::Cells, 3> cellsByDegree(std::span<const Hypergraph::Cells> lines) {
  std::array<Hypergraph::Cells, 3> cells;
  for (const Hypergraph::Cells line : lines) {
    cells[2] |= cells[1] & line;
    cells[1] |= cells[0] & line;
    cells[0] |= line;
  }
  return cells;
}

// By the number of a line's free cells.
using LineWeights = std::array<float, 6>;
constexpr LineWeights kPotential{1, 0.5F, 0.25F, 0.125F, 0.0625F, 0.03125F};

Cell bestOf(Hypergraph::Cells cells, const std::array<float, kWordBits>& scores) {
  Cell best = cells.first();
  for (const Cell cell : cells) {
    if (scores[cell] > scores[best]) best = cell;
  }
  return best;
}

}  // namespace

Hypergraph::Hypergraph(const Grid<kNarrow>& grid) {
  const Hypergraph::Cells open = grid.key().attackers;
  for (int line = 0; line < grid.lineCount(); ++line) {
    if ((grid.cellsOf(line) - open).any()) continue;
    lines_[size_] = grid.gapsOf(line);
    numbers_[size_++] = line;
  }
}

void Hypergraph::assign(const Hypergraph& from, Hypergraph::Cells attackers, Hypergraph::Cells defenders) {
  const int count = from.size_;
  int size = 0;
  for (int line = 0; line < count; ++line) {
    const Hypergraph::Cells cells = from.lines_[line];
    lines_[size] = cells - attackers;
    numbers_[size] = from.numbers_[line];
    size += (cells & defenders).none() ? 1 : 0;
  }
  size_ = size;
}

std::optional<Side> Hypergraph::simplify() {
  setAside_ = {};
  do {
    dropSupersets();
    if (findFork()) return Attacker;
  } while (pairPrivateCells() || pairTwins());
  return size_ == 0 ? std::optional(Defender) : std::nullopt;
}

// Only lines of one row can hold one another, and those are neighbours.
void Hypergraph::dropSupersets() {
  int size = 0;
  for (int line = 0; line < size_; ++line) {
    const Hypergraph::Cells cells = lines_[line];
    if (size > 0 && (lines_[size - 1] - cells).none()) continue;
    while (size > 0 && (cells - lines_[size - 1]).none()) {
      --size;
    }
    lines_[size] = cells;
    numbers_[size++] = numbers_[line];
  }
  size_ = size;
}

// Whether the attacker completes a line, or makes two threats, with the next move.
bool Hypergraph::findFork() {
  Hypergraph::Cells threats;
  for (const Hypergraph::Cells line : lines()) {
    if (line.count() > 2) continue;
    if (!line.several()) {
      setAside_ |= line;
      return true;
    }
    if ((threats & line).any()) {
      for (const Hypergraph::Cells other : lines()) {
        if (other.count() != 2 || (other & line).count() != 1) continue;
        setAside_ |= line | other;
        return true;
      }
    }
    threats |= line;
  }
  return false;
}

// A private cell lies on one line only. Two of them are a pair that costs the defender nothing. A line of one
// private cell and one other is a threat that costs the attacker nothing, so it is played at once.
bool Hypergraph::pairPrivateCells() {
  const std::array<Hypergraph::Cells, 3> byDegree = cellsByDegree(lines());
  Hypergraph::Cells attackers;
  Hypergraph::Cells defenders;
  for (const Hypergraph::Cells line : lines()) {
    Hypergraph::Cells own = line - byDegree[1];
    if (own.several()) {
      defenders.add(own.first());
      own.removeFirst();
      defenders.add(own.first());
    } else if (own.any() && line.count() == 2) {
      defenders |= own;
      attackers |= line - own;
    }
  }
  if (defenders.none()) return false;
  setAside_ |= attackers | defenders;
  assign(*this, attackers, defenders);
  return true;
}

// Twins lie on exactly the same lines.
bool Hypergraph::pairTwins() {
  const Hypergraph::Cells all = cells();
  for (const Cell cell : all) {
    dominating_[cell] = all - Hypergraph::Cells::of(cell);
  }
  for (const Hypergraph::Cells line : lines()) {
    for (const Cell cell : line) {
      dominating_[cell] &= line;
    }
  }
  for (const Cell cell : all) {
    for (const Cell other : dominating_[cell]) {
      if (!dominating_[other].has(cell)) continue;
      setAside_ |= Hypergraph::Cells::of(cell) | Hypergraph::Cells::of(other);
      assign(*this, {}, Hypergraph::Cells::of(cell));
      return true;
    }
  }
  return false;
}

Hypergraph::Cells Hypergraph::cells() const {
  return cellsByDegree(lines())[0];
}

Hypergraph::Identity Hypergraph::identity() const {
  Identity identity{.cells = cells()};
  for (int line = 0; line < size_; ++line) {
    identity.lines.add(numbers_[line]);
  }
  return identity;
}

std::array<float, kWordBits> Hypergraph::cellScores() const {
  constexpr LineWeights kWeights{1, 1, 0.35F, 0.2F, 0.125F, 0.09F};
  // One block can stop several lines of a row, so each of them counts for less.
  constexpr float kShareOfOverlapping = 0.6F;
  std::array<float, kWordBits> scores{};
  for (int line = 0; line < size_; ++line) {
    const Hypergraph::Cells cells = lines_[line];
    const bool overlaps = (line > 0 && (cells & lines_[line - 1]).several()) ||
                          (line + 1 < size_ && (cells & lines_[line + 1]).several());
    const float weight = kWeights[cells.count()] * (overlaps ? kShareOfOverlapping : 1);
    for (const Cell cell : cells) {
      scores[cell] += weight;
    }
  }
  return scores;
}

// The weights are a least-squares fit to the sizes of proofs with k = 5.
float Hypergraph::difficulty(int pairingShortfall) const {
  constexpr LineWeights kFirstOfGroup{0, 0, 0.59F, 0.46F, 0.35F, 0.35F};
  constexpr LineWeights kRestOfGroup{0, 0, 0, 0.57F, 0.19F, 0.16F};
  constexpr std::array<float, 3> kPerCellOfDegree{-0.114F, 0.085F, -0.141F};
  constexpr float kPerShortfall = 0.63F;
  constexpr float kPerRootOfShortfall = -1.4F;
  constexpr float kPerGreatestPotential = -1.7F;
  constexpr float kPerSquaredPotential = 1.68F;

  const auto shortfall = static_cast<float>(pairingShortfall);
  float sum = kPerShortfall * shortfall + kPerRootOfShortfall * std::sqrt(shortfall);
  std::array<float, kWordBits> potentials{};
  Hypergraph::Cells common;
  for (const Hypergraph::Cells line : lines()) {
    const bool joins = (common & line).several();
    common = joins ? common & line : line;
    sum += (joins ? kRestOfGroup : kFirstOfGroup)[line.count()];
    const float potential = kPotential[line.count()] / (joins ? 2 : 1);
    for (const Cell cell : line) {
      potentials[cell] += potential;
    }
  }
  const std::array<Hypergraph::Cells, 3> byDegree = cellsByDegree(lines());
  for (size_t degree = 0; degree < byDegree.size(); ++degree) {
    sum += kPerCellOfDegree[degree] * static_cast<float>(byDegree[degree].count());
  }
  float greatest = 0;
  for (const Cell cell : byDegree[0]) {
    greatest = std::max(greatest, potentials[cell]);
    sum += kPerSquaredPotential * potentials[cell] * potentials[cell];
  }
  return sum + kPerGreatestPotential * greatest;
}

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
