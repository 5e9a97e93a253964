// Writes the Qubic book, in the format of lines/solver/book.hpp, to standard output.

#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>

#include "families/lines/solver/book.hpp"
#include "families/lines/solver/prover.hpp"
#include "families/lines/solver/symmetries.hpp"

namespace vidlicka::lines {
namespace {

using Cells = Bits<kNarrow>;
using Keys = std::set<PositionKey<Cells>>;

class QubicBookMaker {
 public:
  QubicBookMaker() { grid_.load(start_, start_.turn); }

  std::vector<std::uint8_t> make() {
    writeBranch();
    std::fprintf(stderr, "%zu positions, %zu bytes\n", written_.size(), bytes_.size());
    return bytes_;
  }

 private:
  static constexpr size_t kMemory = size_t{2} << 30;
  static constexpr int kNodeLimit = 2000;

  void writeBranch() {
    written_.insert(canonicalKey());
    const Cell move = moveWithSmallestProof();
    bytes_.push_back(move);
    grid_.play(Attacker, move);
    for (const Cell reply : grid_.free()) {
      grid_.play(Defender, reply);
      if (isMissing()) {
        bytes_.push_back(reply);
        writeBranch();
      }
      grid_.undo(Defender, reply);
    }
    bytes_.push_back(book::kEndOfBranch);
    grid_.undo(Attacker, move);
  }

  // The prover's first win is seldom the one with the fewest branches, so this compares it with the others
  // that are about as easy to prove.
  Cell moveWithSmallestProof() {
    const Cells mustBlock = grid_.completing(Defender);
    if (mustBlock.any()) return mustBlock.first();
    prover_.emplace(grid_, budget_, start_, kMemory);
    replies_.clear();
    const Steps spentBefore = budget_.spent();
    Cell best = provedMove();
    const Steps allowance = std::min<Steps>(2 * (budget_.spent() - spentBefore) + 10'000, 20'000'000);
    size_t smallest = proofSize(best, SIZE_MAX);

    images_.look(grid_.key());
    for (const Cell move : images_.distinct(grid_.liveCells())) {
      if (smallest == 0) break;
      grid_.play(Attacker, move);
      budget_.setQuota(allowance);
      const bool wins = prover_->run(Defender).wins == true;
      grid_.undo(Attacker, move);
      const size_t size = wins ? proofSize(move, smallest) : SIZE_MAX;
      if (size >= smallest) continue;
      smallest = size;
      best = move;
    }
    return best;
  }

  // How many positions the book gains if the prover plays on after this move. Counting stops at `enough`.
  size_t proofSize(Cell move, size_t enough) {
    Keys positions;
    collect(move, positions, enough);
    return positions.size();
  }

  void collect(Cell move, Keys& positions, size_t enough) {
    grid_.play(Attacker, move);
    for (const Cell reply : hardReplies()) {
      grid_.play(Defender, reply);
      if (positions.size() < enough && positions.insert(canonicalKey()).second)
        collect(provedMove(), positions, enough);
      grid_.undo(Defender, reply);
    }
    grid_.undo(Attacker, move);
  }

  Cells hardReplies() {
    const auto [entry, isNew] = replies_.try_emplace(grid_.key());
    if (!isNew) return entry->second;
    const Cells mustBlock = grid_.completing(Attacker);
    for (const Cell reply : mustBlock.any() ? mustBlock : evaluator_.evaluate(Defender).moves) {
      grid_.play(Defender, reply);
      if (isMissing()) entry->second.add(reply);
      grid_.undo(Defender, reply);
    }
    return entry->second;
  }

  bool isMissing() {
    return !threats_.wins<Attacker>(kMaxCells, kNodeLimit) && !written_.contains(canonicalKey());
  }

  Cell provedMove() {
    budget_.setQuota(kUnlimitedSteps);
    const SearchResult result = prover_->run(Attacker);
    if (result.wins == true) return *result.move;
    std::fputs("A position of the book could not be proved won.\n", stderr);
    std::exit(EXIT_FAILURE);
  }

  PositionKey<Cells> canonicalKey() {
    images_.look(grid_.key());
    return images_.key(images_.least());
  }

  LinePosition start_ = book::emptyQubic();
  std::vector<CellPermutation> symmetries_ = lineSymmetries(*start_.geometry);
  Grid<kNarrow> grid_{*start_.geometry};
  Budget budget_;
  Images<Cells> images_{symmetries_};
  ThreatSearch<kNarrow> threats_{grid_, budget_};
  LeafEvaluator<kNarrow> evaluator_{grid_, budget_, *start_.geometry};
  std::optional<Prover<kNarrow>> prover_;
  std::map<PositionKey<Cells>, Cells> replies_;
  Keys written_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace
}  // namespace vidlicka::lines

int main() {
  const std::vector<std::uint8_t> bytes = vidlicka::lines::BookMaker().make();
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? EXIT_SUCCESS : EXIT_FAILURE;
}
