#include "picture/palette.hpp"

namespace vidlicka {
namespace {

constexpr Palette::Shades shades(std::uint32_t strong, std::uint32_t soft) {
  return {Colour::rgb(strong), Colour::rgb(soft)};
}

// Blue and vermilion stay apart for colour-blind readers, and their soft shades differ in lightness for
// print.
constexpr Palette kLight{
    .paper = Colour::rgb(0xfaf8f3),
    .ink = Colour::rgb(0x26231e),
    .faintInk = Colour::rgb(0x6b6455),
    .cell = Colour::rgb(0xfffefa),
    .gridLine = Colour::rgb(0xb3a78c),
    .lightSquare = Colour::rgb(0xf6eedb),
    .darkSquare = Colour::rgb(0xdbc8a0),
    .blocked = Colour::rgb(0x6f695e),
    .matchStick = Colour::rgb(0xd9ab62),
    .matchHead = Colour::rgb(0x8c3b2a),
    .chocolate = Colour::rgb(0x96613c),
    .chocolateGroove = Colour::rgb(0x5e3820),
    .tones{{
        shades(0x26231e, 0xfffefa),  // Plain
        shades(0x1a62b5, 0xd3e6fa),  // Win
        shades(0xc23a22, 0xf4b19d),  // Loss
        shades(0x5f6368, 0xe2e2df),  // Draw
        shades(0x857d6c, 0xf1ede3),  // Muted
        shades(0x4f7522, 0xd3e4b4),  // Focus
        shades(0xb27a00, 0xfae28c),  // Notice
        shades(0x0b7a70, 0xc5e9e3),  // Nought
        shades(0x73398f, 0xe5d2ef),  // Cross
        shades(0x9a6a00, 0xf8dc84),  // Kind0
        shades(0x0b7a70, 0xbde6de),  // Kind1
        shades(0x7d45b0, 0xe0d0f2),  // Kind2
        shades(0xa85a00, 0xfad7ac),  // Kind3
        shades(0xb02f78, 0xf7cde3),  // Kind4
        shades(0x55702a, 0xdde8c2),  // Kind5
        shades(0x7a5c00, 0xfffbea),  // Heat0
        shades(0x7a5c00, 0xfcefbf),  // Heat1
        shades(0x7a5c00, 0xf8df8e),  // Heat2
        shades(0x7a5c00, 0xf1c95a),  // Heat3
        shades(0x7a5c00, 0xe4ac2a),  // Heat4
        shades(0x6b6455, 0xffffff),  // White
        shades(0x26231e, 0x36322b),  // Black
        shades(0x8f1029, 0xd62246),  // Red
        shades(0x1b2f8a, 0x3553d1),  // Blue
        shades(0x17602a, 0x24853d),  // Green
        shades(0x9a6a00, 0xffd633),  // Yellow
    }},
};

constexpr Palette kDark{
    .paper = Colour::rgb(0x1c1b19),
    .ink = Colour::rgb(0xf3efe6),
    .faintInk = Colour::rgb(0xaca595),
    .cell = Colour::rgb(0x2b2926),
    .gridLine = Colour::rgb(0x6b6455),
    .lightSquare = Colour::rgb(0x575044),
    .darkSquare = Colour::rgb(0x3e392f),
    .blocked = Colour::rgb(0x0e0d0c),
    .matchStick = Colour::rgb(0xd9ab62),
    .matchHead = Colour::rgb(0xd4654c),
    .chocolate = Colour::rgb(0x96613c),
    .chocolateGroove = Colour::rgb(0x55331d),
    .pieceHalo = Colour::rgb(0xf3efe6),
    .tones{{
        shades(0xf3efe6, 0x2b2926),  // Plain
        shades(0x7db8f7, 0x1f3c60),  // Win
        shades(0xff9079, 0x853423),  // Loss
        shades(0xb9bcc0, 0x454648),  // Draw
        shades(0x9d9584, 0x35322d),  // Muted
        shades(0xaed371, 0x465c26),  // Focus
        shades(0xf2c84b, 0x6e5a17),  // Notice
        shades(0x55d3c3, 0x17504a),  // Nought
        shades(0xd3a2ee, 0x4d3060),  // Cross
        shades(0xf2c84b, 0x6e5a17),  // Kind0
        shades(0x55d3c3, 0x17504a),  // Kind1
        shades(0xc5a0f2, 0x47346a),  // Kind2
        shades(0xf7ab58, 0x684015),  // Kind3
        shades(0xf58fc4, 0x652646),  // Kind4
        shades(0xb4d27a, 0x3e4e22),  // Kind5
        shades(0xf2c84b, 0x2e2b22),  // Heat0
        shades(0xf2c84b, 0x433a1f),  // Heat1
        shades(0xf2c84b, 0x5a4a19),  // Heat2
        shades(0xf2c84b, 0x725b12),  // Heat3
        shades(0xf2c84b, 0x886a08),  // Heat4
        shades(0xd8d2c4, 0xffffff),  // White
        shades(0xaca595, 0x080807),  // Black
        shades(0xff9aad, 0xd62246),  // Red
        shades(0xa9b8ff, 0x3553d1),  // Blue
        shades(0x8fdca2, 0x24853d),  // Green
        shades(0xffe98f, 0xffd633),  // Yellow
    }},
};

}  // namespace

Colour Palette::inkOn(Tone tone) const {
  if (!isPaint(tone)) return ink;
  return tone == Tone::White || tone == Tone::Yellow ? kLight.ink : kLight.cell;
}

const Palette& paletteFor(bool dark) {
  return dark ? kDark : kLight;
}

std::string hexOf(Colour colour) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex = "#";
  for (const std::uint8_t part : {colour.red, colour.green, colour.blue}) {
    hex += kDigits[part / 16];
    hex += kDigits[part % 16];
  }
  return hex;
}

}  // namespace vidlicka
