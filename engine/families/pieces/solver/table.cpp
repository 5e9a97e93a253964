#include "families/pieces/solver/table.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "game/shared_values.hpp"
#include "game/terrain.hpp"

namespace vidlicka::pieces {
namespace {

// A win in p plies scores kAtOnce − p, and a loss the negative of that. The best move is then always the one
// to the lowest score: the opponent's quickest loss or, failing that, their slowest win.
constexpr std::int16_t kAtOnce = 30000;
// The score of a blocked square, and of having no move; above every real score.
constexpr std::int16_t kNoMove = 32000;

// The rays along which a sliding piece moves in one direction. Squares on one ray share a number.
struct Rays {
  grid::Step step;

  [[nodiscard]] int through(int row, int column) const {
    return kMaxSide + row * step.columns - column * step.rows;
  }
  static constexpr int kCount = 2 * kMaxSide;
};

// A Grundy number is at most the count of moves, which is under three sides.
using NumberSet = std::array<std::uint64_t, 48>;
static_assert(64 * std::tuple_size_v<NumberSet> > 3 * kMaxSide);

int leastInNone(const NumberSet& first, const NumberSet& second, const NumberSet& third) {
  const auto inAny = [&](int word) { return first[word] | second[word] | third[word]; };
  constexpr std::uint64_t kFull = ~std::uint64_t{0};
  int word = 0;
  while ((inAny(word) & inAny(word + 1) & inAny(word + 2) & inAny(word + 3)) == kFull) {
    word += 4;
  }
  // Without a branch, which would be mispredicted at nearly every square.
  const int firstFull = inAny(word) == kFull ? 1 : 0;
  const int secondFull = firstFull & (inAny(word + 1) == kFull ? 1 : 0);
  word += firstFull + secondFull + (secondFull & (inAny(word + 2) == kFull ? 1 : 0));
  return word * 64 + std::countr_one(inAny(word));
}

// The Grundy numbers met so far on each ray of a sliding piece, since its last blocked square.
class NumbersOnRays {
 public:
  explicit NumbersOnRays(std::vector<grid::Step> steps)
      : steps_(std::move(steps)), sets_(steps_.size() * Rays::kCount) {}

  // Returns the square's number. Not inlined, since a browser optimises a function only between its calls.
  [[gnu::noinline]] int pass(int row, int column, bool blocked) {
    // A rook's third ray repeats its first, so that the inner loop has a fixed shape.
    std::array<NumberSet*, 3> behind{};
    for (size_t ray = 0; ray < behind.size(); ++ray) {
      const size_t direction = ray < steps_.size() ? ray : 0;
      behind[ray] = &sets_[direction * Rays::kCount + Rays{steps_[direction]}.through(row, column)];
    }
    const unsigned number = blocked ? 0 : leastInNone(*behind[0], *behind[1], *behind[2]);
    for (NumberSet* numbers : behind) {
      if (blocked) {
        numbers->fill(0);
      } else {
        (*numbers)[number / 64] |= std::uint64_t{1} << number % 64;
      }
    }
    return static_cast<int>(number);
  }

 private:
  std::vector<grid::Step> steps_;
  std::vector<NumberSet> sets_;
};

}  // namespace

std::shared_ptr<const Table> Table::of(const Movement& movement) {
  return sharedValue<const Table>(movement,
                                  [](const Movement& key) { return std::make_shared<const Table>(key); });
}

Table::Table(Movement movement) : movement_(std::move(movement)) {
  static int tablesMade = 0;
  serial_ = ++tablesMade;
  int stored = 0;
  for (int diagonal = 0; diagonal < movement_.diagonalCount(); ++diagonal) {
    origin_.push_back(stored - firstRow(diagonal));
    stored += lastRow(diagonal) - firstRow(diagonal) + 1;
  }
}

int Table::firstRow(int diagonal) const {
  return std::max(0, diagonal - movement_.board.columns() + 1);
}

int Table::lastRow(int diagonal) const {
  return std::min(diagonal, movement_.board.rows() - 1);
}

int Table::indexOf(Cell cell) const {
  const int row = cell / movement_.board.columns();
  const int column = cell - row * movement_.board.columns();
  return origin_[row + column] + row;
}

std::vector<std::uint8_t> Table::blockedFlags() const {
  std::vector<std::uint8_t> flags(movement_.board.cellCount());
  for (const Cell cell : movement_.blocked) {
    flags[indexOf(cell)] = 1;
  }
  return flags;
}

bool Table::isWinning(Cell cell) const {
  if (scores_.empty()) fillScores();
  return scores_[indexOf(cell)] > 0;
}

Verdict Table::verdict(Cell cell) const {
  const Value value = isWinning(cell) ? Value::Win : Value::Loss;
  return {value, kAtOnce - std::abs(scores_[indexOf(cell)])};
}

int Table::grundy(Cell cell) const {
  if (grundy_.empty()) {
    grundy_.resize(movement_.board.cellCount());
    movement_.kind->slides ? fillSliderGrundy() : fillLeaperGrundy();
  }
  return grundy_[indexOf(cell)];
}

// Folds into `byRow[row]` every square that the square of this diagonal in that row can leap to.
template <typename T, typename Combine>
void Table::gatherLeaps(int diagonal, const std::vector<T>& squares, std::vector<T>& byRow,
                        Combine combine) const {
  for (const grid::Step step : movement_.steps) {
    const int landing = diagonal + step.rows + step.columns;
    if (landing < 0) continue;
    const int first = std::max(firstRow(diagonal), firstRow(landing) - step.rows);
    const int last = std::min(lastRow(diagonal), lastRow(landing) - step.rows);
    if (first > last) continue;
    const T* targets = &squares[origin_[landing] + first + step.rows];
    T* gathered = &byRow[first];
    for (int offset = 0; offset <= last - first; ++offset) {
      gathered[offset] = combine(gathered[offset], targets[offset]);
    }
  }
}

void Table::fillScores() const {
  scores_.resize(movement_.board.cellCount());
  const std::vector<std::uint8_t> blocked = blockedFlags();
  const Score stuck = movement_.misere ? kAtOnce : -kAtOnce;
  const auto lower = [](Score one, Score other) { return std::min(one, other); };

  // For a sliding piece: the lowest score on the ray behind each square, up to a blocked one.
  std::vector<std::vector<Score>> lowestOnRay(movement_.kind->slides ? movement_.steps.size() : 0,
                                              std::vector<Score>(Rays::kCount, kNoMove));
  std::vector<Score> lowest(movement_.board.rows());

  for (int diagonal = 0; diagonal < movement_.diagonalCount(); ++diagonal) {
    const int first = firstRow(diagonal);
    const int count = lastRow(diagonal) - first + 1;
    Score* best = &lowest[first];
    Score* scores = &scores_[origin_[diagonal] + first];
    const std::uint8_t* isBlocked = &blocked[origin_[diagonal] + first];

    std::fill_n(best, count, kNoMove);
    if (!movement_.kind->slides) gatherLeaps(diagonal, scores_, lowest, lower);
    for (size_t direction = 0; direction < lowestOnRay.size(); ++direction) {
      const Rays rays{movement_.steps[direction]};
      for (int at = 0; at < count; ++at) {
        best[at] = lower(best[at], lowestOnRay[direction][rays.through(first + at, diagonal - first - at)]);
      }
    }

    for (int at = 0; at < count; ++at) {
      const auto onePlyLonger = static_cast<Score>(best[at] < 0 ? -best[at] - 1 : -best[at] + 1);
      const Score score = best[at] == kNoMove ? stuck : onePlyLonger;
      scores[at] = isBlocked[at] != 0 ? kNoMove : score;
    }

    for (size_t direction = 0; direction < lowestOnRay.size(); ++direction) {
      const Rays rays{movement_.steps[direction]};
      for (int at = 0; at < count; ++at) {
        Score& onRay = lowestOnRay[direction][rays.through(first + at, diagonal - first - at)];
        onRay = isBlocked[at] != 0 ? kNoMove : lower(onRay, scores[at]);
      }
    }
  }
}

void Table::fillLeaperGrundy() const {
  // With at most 64 steps the answer is at most 64, so only the numbers below 64 need a bit.
  static_assert(grid::kMostSteps <= 64);
  const std::vector<std::uint8_t> blocked = blockedFlags();
  std::vector<std::uint64_t> numberBits(movement_.board.cellCount());
  std::vector<std::uint64_t> reached(movement_.board.rows());
  for (int diagonal = 0; diagonal < movement_.diagonalCount(); ++diagonal) {
    std::ranges::fill(reached, 0);
    gatherLeaps(diagonal, numberBits, reached, std::bit_or<>());
    for (int row = firstRow(diagonal); row <= lastRow(diagonal); ++row) {
      const int index = origin_[diagonal] + row;
      if (blocked[index] != 0) continue;
      grundy_[index] = std::countr_one(reached[row]);
      numberBits[index] = ~reached[row] & (reached[row] + 1);
    }
  }
}

void Table::fillSliderGrundy() const {
  const std::vector<std::uint8_t> blocked = blockedFlags();
  NumbersOnRays numbers(movement_.steps);
  for (int row = 0; row < movement_.board.rows(); ++row) {
    for (int column = 0; column < movement_.board.columns(); ++column) {
      const int index = origin_[row + column] + row;
      grundy_[index] = numbers.pass(row, column, blocked[index] != 0);
    }
  }
}

}  // namespace vidlicka::pieces
