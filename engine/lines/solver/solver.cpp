#include "lines/solver/solver.hpp"

#include <algorithm>

#include "lines/solver/inquiry.hpp"
#include "lines/solver/promise.hpp"
#include "lines/solver/symmetries.hpp"

namespace vidlicka::lines {
namespace {

constexpr Work kFirstRound = 4000;
constexpr Work kCheapLength = 100'000;

// The square, the cube and the tesseract always get exact lengths.
bool needsLength(const Position& position) {
  const Board& board = position.board();
  return !position.misere && position.geometry->k() == 3 && board.dimensions() <= 4 &&
         std::ranges::count(board.sides(), 3) == board.dimensions();
}

void advance(Inquiry& inquiry, Work work) {
  inquiry.deepen(kFirstRound + work / 32);
  inquiry.prove(work);
}

void findLength(Inquiry& inquiry, Work proofWork) {
  inquiry.deepen(needsLength(inquiry.position()) ? Budget::kUnlimited : kCheapLength + proofWork / 16);
}

}  // namespace

Solution solve(const Position& position, const SearchLimits& limits) {
  Budget budget(limits.deadline);
  const std::unique_ptr<Search> search = Search::create(position, budget, limits.memoryBytes);
  Inquiry inquiry(position, *search, budget);
  if (inquiry.hasValue()) return inquiry.solution();
  for (Work work = kFirstRound; !inquiry.hasValue() && !budget.expired(); work += work / 2) {
    advance(inquiry, work);
  }
  findLength(inquiry, budget.spent());
  Solution solution = inquiry.solution();
  if (!solution.best) {
    Random random(0);
    solution.best = movesByPromise(position, random, 0).front();
  }
  return solution;
}

void solveMoves(const Position& position, const SearchLimits& limits, Share share,
                const std::function<void(Cell, Verdict)>& report) {
  if (position.outcome()) return;
  Budget budget(limits.deadline);
  const std::unique_ptr<Search> search = Search::create(position, budget, limits.memoryBytes);
  const std::vector<std::vector<Cell>> classes = moveClasses(position);
  std::vector<std::pair<const std::vector<Cell>*, Inquiry>> open;
  for (size_t index = share.index; index < classes.size(); index += share.count) {
    open.emplace_back(&classes[index], Inquiry(position.after(classes[index].front()), *search, budget));
  }
  for (Work work = kFirstRound; !open.empty() && !budget.expired(); work += work / 2) {
    for (auto& [moves, inquiry] : open) {
      advance(inquiry, work);
      if (!inquiry.hasValue()) continue;
      findLength(inquiry, work);
      for (const Cell move : *moves) {
        report(move, inquiry.solution().verdict.ofMoveLeadingHere());
      }
    }
    std::erase_if(open, [](const auto& entry) { return entry.second.hasValue(); });
  }
}

}  // namespace vidlicka::lines
