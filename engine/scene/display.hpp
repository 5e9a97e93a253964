#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/verdict.hpp"

namespace vidlicka {

struct RatedMove {
  std::string move;
  Verdict verdict;
};

// A tap on a place, or a piece let go there.
struct Touch {
  Cell cell = 0;
  std::optional<Cell> draggedFrom;
  // Set where the scene has `movesByPlace`: this place's move, or empty if it has none.
  std::optional<std::string> move;

  bool operator==(const Touch&) const = default;
};

// A turn in the making.
struct Draft {
  // The places that have been tapped for the next step.
  std::vector<Cell> selected;
  std::vector<std::string> steps;
  // Nothing can be added, so it is played at once.
  bool complete = false;

  [[nodiscard]] std::string move() const;
};

// The question that an overlay answers: who wins, how to win, or how the board works.
enum class Topic : std::uint8_t { Winner, Strategy, Board };

// Something that `show=` can name. Its title is the message "overlay.NAME".
struct Overlay {
  std::string name;
  // It gives away who wins, or how.
  bool spoils = false;
  // It writes on most cells, so it replaces another that does.
  bool fills = false;
  // It needs `Display::ratings`.
  bool rated = false;
  // It is all about the cell pointed at, so a finger's first tap only points.
  bool pointed = false;
  // It can be stepped through, from 0 to this.
  int lastStep = 0;
  Topic topic = Topic::Winner;
};

// What to draw besides the position.
struct Display {
  std::vector<std::string> overlays;
  std::optional<Cell> pointer;
  // Set while the student may move, which shows where they can.
  std::optional<Draft> draft;
  // The moves proved so far.
  std::vector<RatedMove> ratings;
  // The rest will come in a moment, so it would only flicker to call them unknown.
  bool ratingsDue = false;
  int step = 0;
  // Mark the places where a game ends. An exercise may ask for them, so only plain play does.
  bool marksEnds = false;

  [[nodiscard]] bool shows(std::string_view overlay) const;
};

}  // namespace vidlicka
