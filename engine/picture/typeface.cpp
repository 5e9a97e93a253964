#include "picture/typeface.hpp"

#include <algorithm>
#include <bit>

#include "core/embedded.hpp"
#include "core/text.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace vidlicka {

struct Typeface::Font {
  std::string_view file;
  stbtt_fontinfo info{};
  float emsPerUnit = 0;
  int ascent = 0;
  int descent = 0;
};

Typeface::Typeface(std::string_view name) : font_(std::make_shared<Font>()) {
  const std::vector<embedded::File> files = embedded::fonts();
  font_->file = std::ranges::find(files, name, &embedded::File::name)->bytes;
  stbtt_InitFont(&font_->info, reinterpret_cast<const unsigned char*>(&font_->file.front()), 0);
  font_->emsPerUnit = stbtt_ScaleForMappingEmToPixels(&font_->info, 1);
  stbtt_GetFontVMetrics(&font_->info, &font_->ascent, &font_->descent, nullptr);
}

const Typeface& Typeface::forWords() {
  static const Typeface typeface("words");
  return typeface;
}

const Typeface& Typeface::forPieces() {
  static const Typeface typeface("pieces");
  return typeface;
}

const Typeface& Typeface::forText(std::string_view text) {
  return text >= "♚" && text <= "♟" ? forPieces() : forWords();
}

std::string_view Typeface::file() const {
  return font_->file;
}

float Typeface::ascent() const {
  return font_->ascent * font_->emsPerUnit;
}

float Typeface::lineHeight() const {
  return (font_->ascent - font_->descent) * font_->emsPerUnit;
}

bool Typeface::has(char32_t character) const {
  return stbtt_FindGlyphIndex(&font_->info, static_cast<int>(character)) != 0;
}

float Typeface::advance(char32_t character) const {
  int units = 0;
  stbtt_GetCodepointHMetrics(&font_->info, static_cast<int>(character), &units, nullptr);
  return units * font_->emsPerUnit;
}

float Typeface::width(std::string_view text) const {
  float total = 0;
  for (const char32_t character : charactersOf(text)) {
    total += advance(character);
  }
  return total;
}

Box Typeface::inkOf(char32_t character) const {
  int left = 0;
  int bottom = 0;
  int right = 0;
  int top = 0;
  stbtt_GetCodepointBox(&font_->info, static_cast<int>(character), &left, &bottom, &right, &top);
  const float scale = font_->emsPerUnit;
  return {left * scale, -top * scale, (right - left) * scale, (top - bottom) * scale};
}

std::string Typeface::outline(char32_t character) const {
  const auto point = [&](int x, int y) {
    const float scale = 1000 * font_->emsPerUnit;
    return std::to_string(std::lround(x * scale)) + " " + std::to_string(std::lround(-y * scale));
  };
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetCodepointShape(&font_->info, static_cast<int>(character), &vertices);
  std::string path;
  for (int index = 0; index < count; ++index) {
    const stbtt_vertex& vertex = vertices[index];
    // Both fonts are TrueType, whose curves are all quadratic.
    if (vertex.type == STBTT_vcurve) {
      path += "Q" + point(vertex.cx, vertex.cy) + " ";
    } else {
      path += vertex.type == STBTT_vmove ? "M" : "L";
    }
    path += point(vertex.x, vertex.y);
  }
  stbtt_FreeShape(&font_->info, vertices);
  return path;
}

std::u32string charactersOf(std::string_view text) {
  std::u32string characters;
  for (const unsigned char byte : text) {
    const int leadingOnes = std::countl_one(byte);
    const char32_t bits = byte & (0x7FU >> leadingOnes);
    if (leadingOnes == 1) {
      characters.back() = characters.back() << 6 | bits;
    } else {
      characters.push_back(bits);
    }
  }
  return characters;
}

std::vector<std::string> wrapText(std::string_view text, float widthInEms) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || Typeface::forWords().width(lines.back() + " " + std::string(word)) > widthInEms) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

}  // namespace vidlicka
