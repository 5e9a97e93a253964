// Proves that the first player wins five in a row on 15×15, and writes the book, in the format of
// lines/solver/book.hpp, to standard output.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <set>

#include "families/lines/solver/book.hpp"
#include "families/lines/solver/five/player.hpp"
#include "families/lines/solver/prover.hpp"

namespace vidlicka::lines {
namespace {

class FiveBookMaker {
 public:
  FiveBookMaker() { grid_.load(position_, position_.turn); }

  void make() {
    Budget budget;
    writeBranch(five::FivePlayer(position_, budget, kMemoryInPlay).choose(book::kStepsBeyondFiveBook));
  }

 private:
  static constexpr size_t kMemory = size_t{4} << 30;
  static constexpr size_t kMemoryInPlay = size_t{64} << 20;

  void writeBranch(Cell move) {
    written_.insert(canonicalKey());
    std::putchar(move);
    const LinePosition before = position_;
    play(Attacker, move);
    const LinePosition after = position_;
    for (const Cell reply : replies()) {
      play(Defender, reply);
      if (isMissing()) {
        std::putchar(reply);
        writeBranch(provedMove());
      }
      grid_.undo(Defender, reply);
      position_ = after;
      if (before.cells == start_.cells) report(reply);
    }
    std::putchar(book::kEndOfBranch);
    grid_.undo(Attacker, move);
    position_ = before;
  }

  void play(Side side, Cell move) {
    grid_.play(side, move);
    position_ = position_.after(move);
  }

  // One of each class, but for those that lose to threats alone.
  CellSet replies() {
    const CellSet mustBlock = grid_.completing(Attacker);
    if (mustBlock.any()) return mustBlock;
    const CellSet moves = evaluator_.evaluate(Defender).moves;
    images_.look(grid_.key());
    return images_.distinct(moves);
  }

  // A position needs the book unless a prover that knows nothing soon wins it, as it has to in play.
  bool isMissing() {
    if (written_.contains(canonicalKey())) return false;
    if (prover_.workAt(Attacker) > book::kStepsBeyondFiveBook) return true;
    Budget budget({.steps = book::kStepsBeyondFiveBook});
    return Prover<kWide>(grid_, budget, position_, kMemoryInPlay).run(Attacker).wins != true;
  }

  Cell provedMove() {
    const std::clock_t start = std::clock();
    const SearchResult result = prover_.run(Attacker);
    proving_ += std::clock() - start;
    if (result.wins == true) return *result.move;
    std::fputs("A position of the book could not be proved won.\n", stderr);
    std::exit(EXIT_FAILURE);
  }

  PositionKey<CellSet> canonicalKey() {
    images_.look(grid_.key());
    return images_.key(images_.least());
  }

  void report(Cell reply) const {
    std::fflush(stdout);
    std::fprintf(stderr, "%s loses. So far %zu positions in %ld s, of which the proof took %ld s.\n",
                 start_.board().nameOf(reply).c_str(), written_.size(), std::clock() / CLOCKS_PER_SEC,
                 proving_ / CLOCKS_PER_SEC);
  }

  LinePosition start_ = book::emptyFive();
  LinePosition position_ = start_;
  Grid<kWide> grid_{*start_.geometry};
  Budget budget_;
  Images<CellSet> images_{lineSymmetries(*start_.geometry)};
  LeafEvaluator<kWide> evaluator_{grid_, budget_, *start_.geometry};
  Prover<kWide> prover_{grid_, budget_, start_, kMemory};
  std::set<PositionKey<CellSet>> written_;
  std::clock_t proving_ = 0;
};

}  // namespace
}  // namespace vidlicka::lines

int main() {
  vidlicka::lines::BookMaker().make();
  return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
