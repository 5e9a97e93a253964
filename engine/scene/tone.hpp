#pragma once

#include <cstdint>

namespace vidlicka {

// What a colour means. The theme chooses the colour.
enum class Tone : std::uint8_t {
  Plain,
  Win,
  Loss,
  Draw,
  Muted,
  // Where the student can act.
  Focus,
  // The last move, and whatever else deserves a look.
  Notice,
  Nought,
  Cross,
  // Kinds of thing, in no order.
  Kind0,
  Kind1,
  Kind2,
  Kind3,
  Kind4,
  Kind5,
  // A scale from little to much.
  Heat0,
  Heat1,
  Heat2,
  Heat3,
  Heat4,
  // The paint on a thing that the rules tell by its colour. It says nothing about who wins.
  White,
  Black,
  Red,
  Blue,
  Green,
  Yellow,
};

constexpr bool isPaint(Tone tone) {
  return tone >= Tone::White;
}

}  // namespace vidlicka
