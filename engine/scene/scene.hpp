#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/board.hpp"
#include "core/message.hpp"
#include "core/verdict.hpp"
#include "scene/layouts.hpp"
#include "scene/tone.hpp"

namespace vidlicka {

Tone toneOf(Value value);
Tone kindTone(int kind);
Tone heatTone(int amount, int most);
// "+3" wins in three moves, "−2" loses in two, "=" draws, "?" is not known.
std::string badgeOf(const Verdict& verdict);
// "white", for a paint; else nothing.
Message paintName(Tone tone);
// "this move wins in 3 moves"
Message moveVerdictWords(const Verdict& verdict);

struct Paint {
  Tone tone = Tone::Plain;
  std::string text;
};

// Something about every cell; any of the three may be missing. Functions rather than arrays, so that a frame
// costs only what is visible.
struct CellLayer {
  // Equal keys promise equal tones, which lets the picture of a large board be reused.
  std::string key;
  std::function<Tone(Cell)> tone;
  std::function<std::string(Cell)> text;
  std::function<Message(Cell)> words;
};

enum class Figure : std::uint8_t {
  // A tint over the whole cell, with any `text` in its corner.
  Wash,
  Frame,
  Dot,
  // A disc with `text` on it.
  Badge,
  Forbidden,
  Nought,
  Cross,
  // A chess piece, white or black; `text` is its character. It can be dragged.
  Piece,
  // A counter with any `text` on it. It can be dragged. Several on one place stand side by side.
  Token,
  Disc,
  Square,
  // An author's short `text`.
  Label,
  // On the side of a square.
  Wall,
};

// Why something is in a scene.
enum class Purpose : std::uint8_t {
  Inform,
  // It asks for a tap or follows one, as a legal move, a selection or a preview does. Paper leaves it out.
  Invite,
};

struct Mark {
  Cell cell = 0;
  Figure figure = Figure::Dot;
  Tone tone = Tone::Plain;
  // For a screen reader.
  Message words;
  std::string text;
  // How many pieces share the cell.
  int count = 1;
  // Not there yet, or not any more.
  bool ghost = false;
  // Just played: it glides in from this cell, or grows if this is its own.
  std::optional<Cell> arrivesFrom;
  Purpose purpose = Purpose::Inform;
};

// The dot on a place that can be tapped now, and the frame round one that has been.
Mark legalMark(Cell cell);
Mark selectedMark(Cell cell);
// The tint on a place that one of the last two moves has changed.
Mark recentMark(Cell cell, Recency recency);
// An author's text on a place. "O", "X", "●", "■" and chess pieces are drawn as those figures.
Mark glyphMark(Cell cell, std::string_view text, Tone tone = Tone::Plain);

// On a grid: one thing that covers several cells, such as a domino.
struct TileMark {
  std::vector<Cell> cells;
  Tone tone = Tone::Plain;
  Message words;
  // Not there yet.
  bool ghost = false;
  Purpose purpose = Purpose::Inform;
};

// On a flat grid: a mirror's centre or axis. `Rows` swaps top and bottom, and `Diagonal` takes r.c to c.r.
enum class MirrorMark : std::uint8_t { Centre, Rows, Columns, Diagonal, Antidiagonal };

struct Arrow {
  Cell from = 0;
  Cell to = 0;
  Tone tone = Tone::Plain;
  std::string badge;
  // Read out with the cell that it points at.
  Message words;
};

// A line or a path through places, across layers if need be.
struct Stroke {
  std::vector<Cell> cells;
  Tone tone = Tone::Plain;
  bool bold = false;
  Message words;
};

struct LegendEntry {
  Paint swatch;
  Message meaning;
};

// A remark under the legend. A bare message stands for one that informs.
struct Note {
  Note(Message message, Purpose why = Purpose::Inform) : words(std::move(message)), purpose(why) {}
  Note(const char* key) : words(key) {}
  operator const Message&() const { return words; }

  Message words;
  Purpose purpose = Purpose::Inform;
};

// A large number above the board, such as a total or a player's points.
struct Readout {
  Message label;
  // Empty for one that has yet to be chosen.
  std::string value;
  // The oldest first.
  std::vector<std::string> earlier;
  // What a move would make of it.
  std::string next;
  std::string goal;
  Tone tone = Tone::Plain;
  // It belongs to the player who is to move.
  bool isActive = false;
};

enum class Surface : std::uint8_t { Chequered, Grid };

// A position and its overlays, as meaning. The canvas, the SVG and the screen reader all start from it.
struct Scene {
  static constexpr std::array<const char*, 3> kUnitCoordinates{"0", "½", "1"};
  // "[0, ½, 1]"
  static std::string unitCoordinatesOf(const Board& board, Cell cell);

  // These two are for a grid.
  Board board;
  Surface surface = Surface::Grid;
  // Sorted.
  std::vector<Cell> blocked;
  Layout layout;
  // Names a place as this game's moves write it. Without it, or where it gives "", the layout's name holds.
  std::function<std::string(Cell)> naming;
  // In a picture that stands in for the game's own: the move that a tap on each place plays.
  std::optional<std::map<Cell, std::string>> movesByPlace;
  // Label the sides 0, ½, 1 instead of 1, 2, 3.
  bool unitCoordinates = false;
  // Show the board in space as well as in layers.
  bool inSpace = false;
  // Beside heaps, it is asked only about the squares of their strip; on a graph, about the nodes.
  std::optional<CellLayer> layer;
  std::vector<Mark> marks;
  std::vector<Arrow> arrows;
  std::vector<Stroke> strokes;
  std::vector<TileMark> tiles;
  std::optional<MirrorMark> mirror;
  std::vector<LegendEntry> legend;
  std::vector<Note> notes;
  // Rows of a sum to print in a fixed-width font.
  std::vector<std::string> working;
  // About the cell that is pointed at.
  Message tooltip;
  std::vector<Readout> readouts;

  [[nodiscard]] bool isGrid() const { return std::holds_alternative<GridLayout>(layout); }
  // Whether the readouts are all that there is to see.
  [[nodiscard]] bool isOnlyReadouts() const;
  // In rising order. A large grid has a million.
  [[nodiscard]] std::vector<Cell> places() const;
  [[nodiscard]] bool hasPlace(Cell cell) const;
  // "5.5", as in a link and in `data-cell`.
  [[nodiscard]] std::string nameOf(Cell cell) const;
  // "(5, 5)", as in a sentence.
  [[nodiscard]] std::string labelOf(Cell cell) const;
  // "row 5, column 5", for a screen reader.
  [[nodiscard]] Message wordsOf(Cell cell) const;
  // Reads a name or a label.
  [[nodiscard]] Result<Cell> parsePlace(std::string_view text) const;
  // Whether the layer has something to say about this place.
  [[nodiscard]] bool layerCovers(Cell cell) const;
};

}  // namespace vidlicka
