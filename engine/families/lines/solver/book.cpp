#include "families/lines/solver/book.hpp"

#include <algorithm>

#include "core/resource.hpp"
#include "families/lines/solver/symmetries.hpp"

namespace vidlicka::lines::book {
namespace {

template <typename Cells>
class Book {
 public:
  Book(std::string_view bytes, const LinePosition& start) : images_(start.geometry->symmetries()) {
    readBranch(bytes, PositionKey<Cells>::of(start, start.turn));
  }

  // The book's move in each image of the position that it holds.
  std::vector<Cell> lookUp(const LinePosition& position, Stone winner) {
    images_.look(PositionKey<Cells>::of(position, winner));
    std::vector<Cell> moves;
    for (int image = 0; image < images_.count(); ++image) {
      const Entry* entry = (position.turn == winner ? beforeMove_ : afterMove_).find(images_.key(image));
      if (entry == nullptr) continue;
      const Cell move = images_.fromImage(image, entry->move);
      if (!std::ranges::contains(moves, move)) moves.push_back(move);
    }
    return moves;
  }

 private:
  struct Entry {
    PositionKey<Cells> key;
    Cell move = 0;
  };

  static Cell readByte(std::string_view& bytes) {
    if (bytes.empty()) return kEndOfBranch;
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
  }

  void readBranch(std::string_view& bytes, PositionKey<Cells> key) {
    const Cell move = readByte(bytes);
    if (move == kEndOfBranch) return;
    beforeMove_.findOrAdd(key).move = move;
    key.defenders.remove(move);
    afterMove_.findOrAdd(key).move = move;
    for (Cell reply = readByte(bytes); reply != kEndOfBranch; reply = readByte(bytes)) {
      readBranch(bytes, {key.attackers - Cells::of(reply), key.defenders});
    }
  }

  Images<Cells> images_;
  TranspositionTable<Entry> beforeMove_;
  TranspositionTable<Entry> afterMove_;
};

constexpr int kQubicSide = 4;
constexpr int kFiveSide = 15;
constexpr int kFiveLength = 5;

bool hasRules(const LinePosition& position, int dimensions, int side, int k) {
  const Board& board = position.board();
  return !position.misere && position.geometry->k() == k && board.dimensions() == dimensions &&
         std::ranges::count(board.sides(), side) == dimensions;
}

std::vector<Cell> lookUp(const LinePosition& position, Stone winner) {
  if (hasRules(position, 3, kQubicSide, kQubicSide)) {
    const Result<std::string_view> bytes = askResource("books/qubic");
    if (!bytes) return {};
    static Book<Bits<1>> book(*bytes, emptyQubic());
    return book.lookUp(position, winner);
  }
  // Other games need not download it.
  if (!beganAsFiveBook(position, winner)) return {};
  const Result<std::string_view> bytes = askResource("books/five");
  if (!bytes) return {};
  static Book<CellBits> book(*bytes, emptyFive());
  return book.lookUp(position, winner);
}

}  // namespace

LinePosition emptyQubic() {
  return LinePosition::empty(Board({kQubicSide, kQubicSide, kQubicSide}), kQubicSide);
}

LinePosition emptyFive() {
  return LinePosition::empty(Board({kFiveSide, kFiveSide}), kFiveLength);
}

bool beganAsFiveBook(const LinePosition& position, Stone winner) {
  if (!hasRules(position, 2, kFiveSide, kFiveLength)) return false;
  const int cellCount = position.board().cellCount();
  const auto freeCount = std::ranges::count(position.cells, Stone::None);
  const auto winnersCount = std::ranges::count(position.cells, winner);
  const bool winnerBegan = 2 * winnersCount == cellCount - freeCount + (position.turn == winner ? 0 : 1);
  return winnerBegan && (winnersCount == 0 || position.cells[cellCount / 2] == winner);
}

std::vector<Cell> winningMoves(const LinePosition& position) {
  return lookUp(position, position.turn);
}

bool isLost(const LinePosition& position) {
  return !lookUp(position, opponentOf(position.turn)).empty();
}

}  // namespace vidlicka::lines::book
