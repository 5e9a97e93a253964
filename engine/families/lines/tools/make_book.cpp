// make_book qubic|five: writes that book, in the format of lines/solver/book.hpp, to standard output.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <set>
#include <string_view>

#include "families/lines/solver/book.hpp"
#include "families/lines/solver/five/player.hpp"
#include "families/lines/solver/prover.hpp"

namespace vidlicka::lines {
namespace {

// Walks the first player's proof on `grid_`.
template <int Width>
class BookMaker {
 protected:
  using Cells = Bits<Width>;
  using Keys = std::set<PositionKey<Cells>>;

  explicit BookMaker(LinePosition start) : start_(std::move(start)) { grid_.load(start_, start_.turn); }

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

  LinePosition start_;
  Grid<Width> grid_{*start_.geometry};
  Budget budget_;
  Images<Cells> images_{start_.geometry->symmetries()};
  LeafEvaluator<Width> evaluator_{grid_, budget_, *start_.geometry};
  std::optional<Prover<Width>> prover_;
  Keys written_;
};

class QubicBookMaker : BookMaker<kNarrow> {
 public:
  QubicBookMaker() : BookMaker(book::emptyQubic()) {}

  void make() {
    writeBranch();
    std::fprintf(stderr, "%zu positions\n", written_.size());
  }

 private:
  static constexpr size_t kMemory = size_t{2} << 30;
  static constexpr int kNodeLimit = 2000;

  void writeBranch() {
    written_.insert(canonicalKey());
    const Cell move = moveWithSmallestProof();
    std::putchar(move);
    grid_.play(Attacker, move);
    for (const Cell reply : grid_.free()) {
      grid_.play(Defender, reply);
      if (isMissing()) {
        std::putchar(reply);
        writeBranch();
      }
      grid_.undo(Defender, reply);
    }
    std::putchar(book::kEndOfBranch);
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

  ThreatSearch<kNarrow> threats_{grid_, budget_};
  std::map<PositionKey<Cells>, Cells> replies_;
};

// Proves that the first player wins five in a row on 15×15.
class FiveBookMaker : BookMaker<kWide> {
 public:
  FiveBookMaker() : BookMaker(book::emptyFive()) { prover_.emplace(grid_, budget_, start_, kMemory); }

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
  CellBits replies() {
    const CellBits mustBlock = grid_.completing(Attacker);
    if (mustBlock.any()) return mustBlock;
    const CellBits moves = evaluator_.evaluate(Defender).moves;
    images_.look(grid_.key());
    return images_.distinct(moves);
  }

  // A position needs the book unless a prover that knows nothing soon wins it, as it has to in play.
  bool isMissing() {
    if (written_.contains(canonicalKey())) return false;
    if (prover_->workAt(Attacker) > book::kStepsBeyondFiveBook) return true;
    Budget budget({.steps = book::kStepsBeyondFiveBook});
    return Prover<kWide>(grid_, budget, position_, kMemoryInPlay).run(Attacker).wins != true;
  }

  void report(Cell reply) const {
    std::fflush(stdout);
    std::fprintf(stderr, "%s loses. So far %zu positions in %ld s.\n", start_.board().nameOf(reply).c_str(),
                 written_.size(), std::clock() / CLOCKS_PER_SEC);
  }

  LinePosition position_ = start_;
};

}  // namespace
}  // namespace vidlicka::lines

int main(int count, char** arguments) {
  const std::string_view name = count == 2 ? arguments[1] : "";
  if (name == "qubic") {
    vidlicka::lines::QubicBookMaker().make();
  } else if (name == "five") {
    vidlicka::lines::FiveBookMaker().make();
  } else {
    std::fputs("Usage: make_book qubic|five\n", stderr);
    return EXIT_FAILURE;
  }
  return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
