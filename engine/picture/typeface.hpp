#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "picture/shapes.hpp"

namespace vidlicka {

// The two fonts of the pictures: one for words, and one for chess pieces and other symbols. All measures are
// in ems.
class Typeface {
 public:
  static const Typeface& forWords();
  static const Typeface& forPieces();
  // The one that has the first character of this text.
  static const Typeface& forText(std::string_view text);

  [[nodiscard]] std::string_view file() const;
  [[nodiscard]] float ascent() const;
  [[nodiscard]] float lineHeight() const;
  [[nodiscard]] bool has(char32_t character) const;
  [[nodiscard]] float advance(char32_t character) const;
  // From the origin, with y downwards.
  [[nodiscard]] Box inkOf(char32_t character) const;
  // SVG path data, in thousandths of an em.
  [[nodiscard]] std::string outline(char32_t character) const;

 private:
  struct Font;

  explicit Typeface(std::span<const unsigned char> file);

  std::shared_ptr<Font> font_;
};

// Any text, as runs that each need one font. A character that neither font has becomes an empty box.
std::vector<std::string> runsOf(std::string_view text);
// In ems.
float widthOf(std::string_view text);
// Its start, and an ellipsis.
std::string cutToWidth(std::string_view text, float widthInEms);
std::vector<std::string> wrapText(std::string_view text, float widthInEms);

}  // namespace vidlicka
