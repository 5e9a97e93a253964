#include "families/lines/solver/threats.hpp"

namespace vidlicka::lines {

ThreatFinder::ThreatFinder(const Geometry& geometry, Thoroughness thoroughness)
    : geometry_(geometry),
      quick_(thoroughness == Thoroughness::Quick),
      counts_(geometry.lines().size()),
      pairs_(geometry.lines().size()) {}

void ThreatFinder::change(Side side, Cell cell, int sign) {
  closures_[cell] += sign;
  const std::uint32_t step = sign * unitOf(side);
  for (const int line : geometry_.linesThrough(cell)) {
    counts_[line] += step;
  }
}

ThreatFinder::Pair ThreatFinder::gapsOf(int line, Cell taken) const {
  unsigned gaps = 0;
  for (const Cell cell : geometry_.lines()[line]) {
    gaps = (closures_[cell] | (cell == taken)) == 0 ? gaps << 8 | cell : gaps;
  }
  return {static_cast<std::uint8_t>(gaps), static_cast<std::uint8_t>(gaps >> 8)};
}

// Wins with few jumps come first. They hold no idle threats, so their zones are small. A small board has so
// few threats that one search through all of them is quicker.
bool ThreatFinder::find(Side mover, Cell mustBlock, int moves, int& nodes) {
  mover_ = mover;
  nodesLeft_ = nodes;
  bool found = false;
  wantedJump_ = true;
  const bool widens = quick_ && geometry_.board().cellCount() > kWordBits;
  for (int jumps = widens ? 0 : kMaxCells; wantedJump_ && !found && nodesLeft_ > 0; jumps = 2 * jumps + 1) {
    wantedJump_ = false;
    found = search({.moves = moves, .mustBlock = mustBlock, .jumps = jumps});
  }
  nodes = nodesLeft_;
  return found;
}

bool ThreatFinder::search(const Stage& stage) {
  if (stage.mustBlock != kNoCell) return blocksWithThreat(stage);
  if (hasFork(stage.firstUnchecked)) return true;
  if (stage.moves == 2) return false;
  const size_t failedBefore = failed_.size();
  const int count = pairCount_;
  bool found = false;
  for (int index = count - 1; index >= 0 && !found && nodesLeft_ > 0; --index) {
    const int jumps = stage.jumps - (index < stage.firstNew ? 1 : 0);
    if (jumps < 0) {
      wantedJump_ = true;
      break;
    }
    const Pair pair = pairs_[index];
    if (!isLive(pair)) continue;
    for (int end = 0; end < 2 && !found; ++end) {
      if (hasFailed_[pair[end]]) continue;
      found = threatens(pair[end], pair[1 - end], {stage.moves - 1, kNoCell, jumps, count, count});
    }
  }
  for (; failed_.size() > failedBefore; failed_.pop_back()) {
    hasFailed_[failed_.back()] = false;
  }
  return found;
}

bool ThreatFinder::blocksWithThreat(const Stage& stage) {
  Cell partner = kNoCell;
  for (int index = 0; index < pairCount_; ++index) {
    const Pair pair = pairs_[index];
    if ((pair[0] != stage.mustBlock && pair[1] != stage.mustBlock) || !isLive(pair)) continue;
    const Cell other = pair[0] + pair[1] - stage.mustBlock;
    if (partner != kNoCell && partner != other) {
      backwards_ = {stage.mustBlock};
      return true;
    }
    partner = other;
  }
  if (partner == kNoCell || stage.moves == 2) return false;
  Stage next = stage;
  --next.moves;
  return threatens(stage.mustBlock, partner, next);
}

bool ThreatFinder::hasFork(int firstUnchecked) {
  for (int index = firstUnchecked; index < pairCount_; ++index) {
    const Pair pair = pairs_[index];
    if (!isLive(pair)) continue;
    for (int earlier = 0; earlier < index; ++earlier) {
      const Pair other = pairs_[earlier];
      const bool sharesFirst = pair[0] == other[0] || pair[0] == other[1];
      const bool sharesSecond = pair[1] == other[0] || pair[1] == other[1];
      if (sharesFirst == sharesSecond || !isLive(other)) continue;
      backwards_ = {pair[sharesFirst ? 0 : 1]};
      return true;
    }
  }
  return false;
}

// `next.mustBlock` says on entry whether this threat is forced.
bool ThreatFinder::threatens(Cell cell, Cell block, Stage next) {
  const Side opponent = otherThan(mover_);
  const int pairsBefore = pairCount_;
  const std::uint32_t lacksThree = (geometry_.k() - 3) * unitOf(opponent);
  for (const int line : geometry_.linesThrough(cell)) {
    if (counts_[line] != lacksThree) continue;
    const Pair pair = gapsOf(line, cell);
    if (pair[0] != block && pair[1] != block) pairs_[pairCount_++] = pair;
  }
  const bool maySkip = quick_ && next.mustBlock == kNoCell;
  // A threat that prepares no new one hardly ever helps.
  if (maySkip && pairCount_ == pairsBefore) return false;

  --nodesLeft_;
  close(opponent, cell);
  ++closures_[block];
  const std::uint32_t mark = unitOf(mover_);
  const std::uint32_t lacksOne = (geometry_.k() - 1) * mark;
  next.mustBlock = kNoCell;
  bool isForked = false;
  for (const int line : geometry_.linesThrough(block)) {
    counts_[line] += mark;
    if (counts_[line] != lacksOne) continue;
    const Cell gap = gapsOf(line, kNoCell)[0];
    isForked = isForked || (next.mustBlock != kNoCell && next.mustBlock != gap);
    next.mustBlock = gap;
  }
  const bool found = !isForked && search(next);
  open(mover_, block);
  open(opponent, cell);
  pairCount_ = pairsBefore;
  if (found) {
    backwards_.push_back(cell);
  } else if (maySkip) {
    // Threats mostly commute, so playing this one later would reach the same positions again.
    hasFailed_[cell] = true;
    failed_.push_back(cell);
  }
  return found;
}

}  // namespace vidlicka::lines
