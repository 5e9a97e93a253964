#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "picture/shapes.hpp"

namespace vidlicka {

// The two fonts of the pictures: one for words and one for chess pieces. All measures are in ems.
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
  [[nodiscard]] float width(std::string_view text) const;
  // From the origin, with y downwards.
  [[nodiscard]] Box inkOf(char32_t character) const;
  // SVG path data, in thousandths of an em.
  [[nodiscard]] std::string outline(char32_t character) const;

 private:
  struct Font;

  explicit Typeface(std::string_view name);

  std::shared_ptr<Font> font_;
};

// For the program's own text, which is always valid UTF-8.
std::u32string charactersOf(std::string_view text);
std::vector<std::string> wrapText(std::string_view text, float widthInEms);

}  // namespace vidlicka
