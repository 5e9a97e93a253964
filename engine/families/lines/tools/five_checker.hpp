#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <set>
#include <span>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

// Verifies the book of five in a row on 15×15, with rules of its own. It includes nothing of the engine.
namespace vidlicka::five_checker {

constexpr int kSide = 15;
constexpr int kCells = kSide * kSide;
constexpr int kInRow = 5;

enum StoneColour : unsigned char { Winner, Loser };
using Moves = std::vector<int>;

// Suggests the winner's moves where the book is silent. Nothing that it says is trusted.
class Hints {
 public:
  virtual ~Hints() = default;

  // These three tell it the position. `game` has both players' moves in turn.
  virtual void start(const Moves& game) = 0;
  virtual void place(StoneColour colour, int cell) = 0;
  virtual void lift(StoneColour colour, int cell) = 0;

  virtual int winningMove() = 0;
  // Only the winner's moves of a win by fours, or none.
  virtual Moves fours() = 0;
};

// The marks, and how many of each colour are in each row of five cells.
class Rows {
 public:
  using Cells = std::bitset<kCells>;

  Rows() {
    for (int cell = 0; cell < kCells; ++cell) {
      for (const auto [down, right] : {std::pair(0, 1), std::pair(1, 0), std::pair(1, 1), std::pair(1, -1)}) {
        const int lastRow = cell / kSide + (kInRow - 1) * down;
        const int lastColumn = cell % kSide + (kInRow - 1) * right;
        if (lastRow < kSide && lastColumn >= 0 && lastColumn < kSide) addRow(cell, down * kSide + right);
      }
    }
  }

  // Returns the cells on which this mark threatens five.
  Cells place(StoneColour colour, int cell) {
    marks_[colour].set(cell);
    Cells threats;
    for (const int row : through_[cell]) {
      ++counts_[row][colour];
      if (holdsOnly(row, colour, kInRow - 1)) threats |= cells_[row] & ~marks_[colour];
    }
    return threats;
  }

  void lift(StoneColour colour, int cell) {
    marks_[colour].reset(cell);
    for (const int row : through_[cell]) {
      --counts_[row][colour];
    }
  }

  [[nodiscard]] const std::array<Cells, 2>& marks() const { return marks_; }
  [[nodiscard]] Cells free() const { return ~(marks_[Winner] | marks_[Loser]); }
  [[nodiscard]] bool isFree(int cell) const {
    return cell >= 0 && cell < kCells && !marks_[Winner][cell] && !marks_[Loser][cell];
  }

  // The cells of the rows in which one more mark of the loser's would make a four.
  [[nodiscard]] Cells losersThrees() const {
    Cells cells;
    for (int row = 0; row < static_cast<int>(cells_.size()); ++row) {
      if (holdsOnly(row, Loser, kInRow - 2)) cells |= cells_[row];
    }
    return cells;
  }

  [[nodiscard]] Cells losersThreesThrough(int cell) const {
    Cells cells;
    for (const int row : through_[cell]) {
      if (holdsOnly(row, Loser, kInRow - 2)) cells |= cells_[row];
    }
    return cells;
  }

 private:
  void addRow(int first, int step) {
    Cells row;
    for (int index = 0; index < kInRow; ++index) {
      row.set(first + index * step);
      through_[first + index * step].push_back(static_cast<int>(cells_.size()));
    }
    cells_.push_back(row);
    counts_.emplace_back();
  }

  [[nodiscard]] bool holdsOnly(int row, StoneColour colour, int count) const {
    return counts_[row][colour] == count && counts_[row][1 - colour] == 0;
  }

  std::vector<Cells> cells_;
  std::vector<std::array<unsigned char, 2>> counts_;
  std::array<std::vector<int>, kCells> through_;
  std::array<Cells, 2> marks_;
};

// An entry of the book holds if every reply to its move leads to another entry, or loses to the hints. Each
// entry relies only on entries with more marks, so if all of them hold, all their moves win.
class BookChecker {
 public:
  BookChecker(std::string_view book, Hints& hints) : hints_(hints) {
    Moves game;
    isWellFormed_ = readBranch(book, game) && book.empty();
  }

  [[nodiscard]] bool isWellFormed() const { return isWellFormed_; }
  // Each is a game that ends with a move of the book. The first starts on the empty board.
  [[nodiscard]] const std::vector<Moves>& entries() const { return entries_; }
  [[nodiscard]] long long positionsChecked() const { return positionsChecked_; }

  bool holds(const Moves& entry) { return holdsAgainst(entry, Cells().set()); }
  bool holdsAgainst(const Moves& entry, int reply) { return holdsAgainst(entry, Cells().set(reply)); }

 private:
  using Cells = Rows::Cells;
  using Marks = std::array<Cells, 2>;

  struct MarksHash {
    size_t operator()(const Marks& marks) const {
      return 3 * std::hash<Cells>()(marks[Winner]) + std::hash<Cells>()(marks[Loser]);
    }
  };

  static constexpr int kEndOfBranch = 255;

  bool readBranch(std::string_view& bytes, Moves& game) {
    const auto readCell = [&] {
      const int cell = bytes.empty() ? kCells : static_cast<unsigned char>(bytes.front());
      if (cell >= kCells || std::ranges::contains(game, cell)) return false;
      game.push_back(cell);
      bytes.remove_prefix(1);
      return true;
    };
    const Moves before = leastImage(game);
    if (!readCell()) return false;
    inBook_.insert(before);
    entries_.push_back(game);
    while (!bytes.starts_with(static_cast<char>(kEndOfBranch))) {
      if (!readCell() || !readBranch(bytes, game)) return false;
      game.pop_back();
    }
    bytes.remove_prefix(1);
    game.pop_back();
    return true;
  }

  // The same for two games exactly when a rotation or a reflection takes one position to the other.
  static Moves leastImage(const Moves& game) {
    constexpr int kImages = 8;
    Moves least;
    for (int image = 0; image < kImages; ++image) {
      Moves marks;
      for (const int cell : game) {
        int row = (image & 1) != 0 ? kSide - 1 - cell / kSide : cell / kSide;
        int column = (image & 2) != 0 ? kSide - 1 - cell % kSide : cell % kSide;
        if ((image & 4) != 0) std::swap(row, column);
        marks.push_back(colourOfPly(marks.size()) * kCells + row * kSide + column);
      }
      std::ranges::sort(marks);
      if (image == 0 || marks < least) least = marks;
    }
    return least;
  }

  static StoneColour colourOfPly(size_t ply) { return ply % 2 == 0 ? Winner : Loser; }

  static int firstOf(const Cells& cells) {
    int cell = 0;
    while (!cells[cell]) {
      ++cell;
    }
    return cell;
  }

  // Whether a move leaves none of these threats standing.
  static bool answers(int move, Cells threats) { return threats.reset(move).none(); }

  bool holdsAgainst(const Moves& entry, Cells replies) {
    rows_ = emptyRows_;
    won_.clear();
    // Every four on the way must be blocked at once, so only the last move's threats ever stand.
    Cells threats;
    for (size_t ply = 0; ply < entry.size(); ++ply) {
      if (!answers(entry[ply], threats)) return false;
      threats = rows_.place(colourOfPly(ply), entry[ply]);
    }
    if (threats.count() > 1) return true;
    if (rows_.free().none()) return false;
    replies &= threats.any() ? threats : rows_.free();
    hints_.start(entry);
    Moves game = entry;
    for (int reply = 0; reply < kCells; ++reply) {
      if (!replies[reply]) continue;
      game.push_back(reply);
      if (!inBook_.contains(leastImage(game)) && !replyLoses(reply)) return false;
      game.pop_back();
    }
    return true;
  }

  // The winner has no four that the reply leaves standing.
  bool replyLoses(int reply) {
    const Cells threats = rows_.place(Loser, reply);
    hints_.place(Loser, reply);
    const int move = threats.any() ? firstOf(threats) : hints_.winningMove();
    const bool wins = rows_.isFree(move) && answers(move, threats) && moveWins(move);
    hints_.lift(Loser, reply);
    rows_.lift(Loser, reply);
    return wins;
  }

  // The loser has no four that the move leaves standing.
  bool moveWins(int move) {
    ++positionsChecked_;
    const Cells threats = rows_.place(Winner, move);
    hints_.place(Winner, move);
    const bool wins = threats.any() ? threats.count() > 1 || replyLoses(firstOf(threats)) : allRepliesLose();
    hints_.lift(Winner, move);
    rows_.lift(Winner, move);
    return wins;
  }

  bool allRepliesLose() {
    if (won_.contains(rows_.marks())) return true;
    if (rows_.free().none()) return false;
    const Cells replies = repliesThatMayStopFours();
    for (int reply = 0; reply < kCells; ++reply) {
      if (replies[reply] && !replyLoses(reply)) return false;
    }
    won_.insert(rows_.marks());
    return true;
  }

  // The checker's one short cut. If fours win after a pass, they win just so after any reply that takes none
  // of their cells, and lies in no row in which the loser ever has three marks.
  Cells repliesThatMayStopFours() {
    Cells replies = rows_.free();
    const Moves afterPass = hints_.fours();
    if (afterPass.empty()) return replies;
    const Cells threes = rows_.losersThrees();
    const auto keepRepliesAgainst = [&](const Moves& fours) {
      Cells touched = threes;
      if (foursWin(fours, {}, touched)) replies &= touched;
    };
    keepRepliesAgainst(afterPass);
    for (int reply = 0; reply < kCells; ++reply) {
      if (!replies[reply] || threes[reply]) continue;
      hints_.place(Loser, reply);
      const Moves fours = hints_.fours();
      hints_.lift(Loser, reply);
      keepRepliesAgainst(fours);
    }
    return replies;
  }

  // Plays the fours and their blocks, and adds to `touched` the cells on which a reply could matter.
  bool foursWin(std::span<const int> fours, const Cells& losersThreats, Cells& touched) {
    if (fours.empty() || !rows_.isFree(fours.front()) || !answers(fours.front(), losersThreats)) return false;
    const Cells threats = rows_.place(Winner, fours.front());
    touched.set(fours.front());
    touched |= threats;
    bool wins = threats.count() > 1;
    if (threats.count() == 1) {
      const int block = firstOf(threats);
      const Cells counterThreats = rows_.place(Loser, block);
      touched |= rows_.losersThreesThrough(block);
      wins = foursWin(fours.subspan(1), counterThreats, touched);
      rows_.lift(Loser, block);
    }
    rows_.lift(Winner, fours.front());
    return wins;
  }

  Hints& hints_;
  std::vector<Moves> entries_;
  std::set<Moves> inBook_;
  bool isWellFormed_ = false;
  Rows emptyRows_;
  Rows rows_;
  // With the loser to move.
  std::unordered_set<Marks, MarksHash> won_;
  long long positionsChecked_ = 0;
};

}  // namespace vidlicka::five_checker
