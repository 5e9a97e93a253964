#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/board.hpp"
#include "core/message.hpp"
#include "scene/tone.hpp"

// What a scene is made of. Each layout numbers its own places, and such a number is a `Cell`. Heaps and bars
// leave gaps in the numbering, so that a place's number depends on nothing else in the position.
namespace vidlicka {

// Which move made something as it is.
enum class Recency : std::uint8_t { Old, BeforeLast, Last };

// The scene's `board`. Its places are the board's cells.
struct GridLayout {
  // The numbers of the bottom row and the left column, in labels and in names. Only for a flat board.
  std::int64_t firstRow = 1;
  std::int64_t firstColumn = 1;
  // The sides of a flat board's squares are places too, after the cells. One is named "1.1-1.2".
  bool hasSides = false;

  // From 0. Row −1, say, lies just outside the board.
  struct Square {
    int row = 0;
    int column = 0;
  };

  static int sideCount(const Board& board);
  // Empty unless the two are neighbours, and at least one is on the board.
  static std::optional<Cell> sideBetween(const Board& board, Square one, Square other);
  // The square below or left of a side, and the one across it.
  static std::pair<Square, Square> squaresBeside(const Board& board, Cell side);

  bool operator==(const GridLayout&) const = default;
};

// Numbered squares that wrap at any width. Place i has the number `first + i`, which is also its name.
struct StripLayout {
  static constexpr int kMostSquares = 1 << 20;

  std::int64_t first = 0;
  int count = 0;
  // If positive, a line holds whole periods where it can, so that the period shows as columns.
  int period = 0;
};

// Heaps of things. The places of the second heap are named "2" (all of it), "2.3" (the thing that takes
// three) and "2/4" (the gap after four things, or "2.4" if no thing is a place). A square of the strip is
// "=7".
struct HeapsLayout {
  // A larger heap is drawn as a number.
  static constexpr int kMostThings = 60;
  static constexpr int kLongestTail = 20;

  enum class Thing : std::uint8_t { Match, Counter };

  struct Heap {
    std::int64_t size = 0;
    // Optional, such as "white".
    Message label;
    // So many of its last things are about to go, and are faded.
    std::int64_t going = 0;
    // So many have just been taken, and leave a trace after it.
    std::int64_t gone = 0;
    Tone tone = Tone::Plain;
    // So many went a move earlier, and leave a fainter trace.
    std::int64_t goneEarlier = 0;
    // So many are about to be added.
    std::int64_t coming = 0;
    // Counted from 0, if it does not stand in its turn. A tray that no heap has stays empty.
    std::optional<int> tray;
  };

  struct Spot {
    enum class Kind : std::uint8_t { Whole, Thing, Gap };

    Kind kind = Kind::Whole;
    // From 0.
    int heap = 0;
    // How many a thing takes, or how many lie before a gap.
    int amount = 0;
  };

  std::vector<Heap> heaps;
  // Which parts are places. A heap as a whole always is one.
  bool takes = true;
  bool splits = false;
  Thing thing = Thing::Match;
  // Room is kept for a heap of this size, so that nothing jumps as the heaps shrink.
  std::int64_t largest = 0;
  // So many last things of a large heap are drawn after its number, up to `kLongestTail`.
  int tail = 0;
  // Under the heaps. Its squares are the places from 0.
  std::optional<StripLayout> strip;
  // Each heap lies on a stair, the first on the lowest.
  bool onStairs = false;
  // At least so many, so that the heaps stay where they are when one goes.
  int trays = 0;
  // The match that goes last is one that nobody wants.
  bool lastIsBurnt = false;

  static Cell whole(int heap);
  // The thing that goes with all after it, `amount` in all. From 1 to `kMostThings`.
  static Cell taking(int heap, int amount);
  // From 1 to `kMostThings` - 1.
  static Cell gapAfter(int heap, int things);
  // Empty for a square of the strip.
  static std::optional<Spot> spotOf(Cell cell);

  [[nodiscard]] int thingsDrawn(int heap) const;
  // Where to tap to take so many, or to split there: the whole heap if that part is not a place.
  [[nodiscard]] Cell placeToTake(int heap, std::int64_t amount) const;
  [[nodiscard]] Cell placeToSplit(int heap, std::int64_t things) const;
};

// Chocolate bars. The places of the second bar are named "2" (all of it), "2.r3" (the line above its third
// row from the bottom) and "2.c3" (the line after its third column).
struct BarLayout {
  // A bar with a longer side is drawn as a block with its size on it, and has no lines.
  static constexpr int kLongestSide = 40;

  // From a bar's bottom left corner.
  struct Size {
    int rows = 0;
    int columns = 0;
  };

  struct Bar {
    std::int64_t rows = 1;
    std::int64_t columns = 1;
    // Room is kept for this much, so that the bar stays where it is as it shrinks.
    Size room;
    // What it was one and two moves ago, and what a move would leave of it.
    Size last;
    Size beforeLast;
    std::optional<Size> next;
    // With `unbroken`: the rows below it and the columns left of it in there.
    Size corner;
  };

  struct Spot {
    enum class Kind : std::uint8_t { Whole, AboveRow, AfterColumn };

    Kind kind = Kind::Whole;
    // From 0.
    int bar = 0;
    // The rows below the line, or the columns left of it.
    int squares = 0;
  };

  std::vector<Bar> bars;
  // If the bars are pieces of this, they stay in their places, and are only drawn apart at the breaks.
  std::optional<Size> unbroken;
  // The corner of each piece that there has been.
  std::vector<Size> breaks;

  static Cell whole(int bar);
  // From 1 to `kLongestSide` - 1.
  static Cell aboveRow(int bar, int rows);
  static Cell afterColumn(int bar, int columns);
  static Spot spotOf(Cell cell);

  [[nodiscard]] bool hasLines(int bar) const;
};

// Cards in wrapping rows, in one row, in a ring, or in an expression. Place i is card i.
struct CardsLayout {
  struct Card {
    // On its face. For an author's "O", "●" or "♟", leave it empty and add a `glyphMark`.
    std::string text;
    // In small print beside it.
    std::string label;
    Tone tone = Tone::Plain;
    // As the moves write it; its number from 1 if empty.
    std::string name;
    // It has yet to be filled in.
    bool isBlank = false;
    // What a move would do to it.
    std::string next;
    bool isGoing = false;
  };

  // Where a card was, so that the others need not close up.
  struct Gap {
    // The card that follows it.
    int before = 0;
    std::string text;
    Recency recency = Recency::Old;
  };

  // A card, or else a text, or else a blank that is no place.
  struct Glyph {
    std::optional<int> card;
    std::string text;
  };

  // A line may break between terms. One that has something `under` it is a fraction.
  struct Term {
    std::vector<Glyph> over;
    std::vector<Glyph> under;
  };

  // Cards that lie together under a title, such as one player's hand. It has the next so many cards and gaps.
  struct Pile {
    std::string title;
    int cards = 0;
    int gaps = 0;
  };

  std::vector<Card> cards;
  // None, or else they have all the cards. Their titles are drawn in place of the cards' labels.
  std::vector<Pile> piles;
  bool inRing = false;
  // The row never wraps, since its ends matter.
  bool inRow = false;
  // In order.
  std::vector<Gap> gaps;
  // If there is one, it has each card once.
  std::vector<Term> expression;

  // Whether a card's number means the same place in both.
  [[nodiscard]] bool hasPlacesOf(const CardsLayout& other) const {
    return cards.size() == other.cards.size() &&
           std::ranges::equal(piles, other.piles, {}, &Pile::cards, &Pile::cards);
  }
};

// Place i is node i. The edges follow the nodes, and are named "2.5" after their ends.
struct GraphLayout {
  enum class Placing : std::uint8_t {
    Circle,
    // By forces, the same every time. A graph too large for that gets a circle.
    Springs,
    // Each node in the row given by its `layer`, from the top.
    Layers,
    // Each node at its `row`, from the bottom, and its `column`.
    Given,
  };

  struct Node {
    std::string label;
    Tone tone = Tone::Plain;
    // As the moves write it; its number from 1 if empty.
    std::string name;
    int layer = 0;
    // For a screen reader, if the label is not enough.
    Message words;
    float row = 0;
    float column = 0;
  };

  struct Edge {
    int from = 0;
    int to = 0;
    // Muted is drawn thin, as an edge that could be there.
    Tone tone = Tone::Plain;
    bool directed = false;
    bool isPlace = false;
    std::string label;
    Recency recency = Recency::Old;
    // Read out with both its ends.
    Message words;
  };

  std::vector<Node> nodes;
  std::vector<Edge> edges;
  Placing placing = Placing::Circle;

  [[nodiscard]] Cell placeOfEdge(int edge) const { return static_cast<int>(nodes.size()) + edge; }
  // Null for a node.
  [[nodiscard]] const Edge* edgeAt(Cell cell) const;
};

using Layout = std::variant<GridLayout, HeapsLayout, StripLayout, BarLayout, CardsLayout, GraphLayout>;

}  // namespace vidlicka
