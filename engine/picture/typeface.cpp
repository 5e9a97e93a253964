#include "picture/typeface.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace vidlicka {
namespace {

char32_t decode(std::string_view letter) {
  return takeCharacter(letter);
}

struct Glyph {
  const Typeface& typeface;
  // Empty for a character that only asks for an emoji's style.
  std::string_view letter;
};

Glyph glyphOf(std::string_view letter) {
  const char32_t character = decode(letter);
  if (character == 0xFE0E || character == 0xFE0F) return {Typeface::forWords(), ""};
  if (character < ' ') return {Typeface::forWords(), " "};
  for (const Typeface* typeface : {&Typeface::forWords(), &Typeface::forPieces()}) {
    if (typeface->has(character)) return {*typeface, letter};
  }
  return {Typeface::forWords(), "□"};
}

}  // namespace

struct Typeface::Font {
  std::string_view file;
  stbtt_fontinfo info{};
  float emsPerUnit = 0;
  int ascent = 0;
  int descent = 0;
};

Typeface::Typeface(std::span<const unsigned char> file) : font_(std::make_shared<Font>()) {
  font_->file = {reinterpret_cast<const char*>(file.data()), file.size()};
  stbtt_InitFont(&font_->info, file.data(), 0);
  font_->emsPerUnit = stbtt_ScaleForMappingEmToPixels(&font_->info, 1);
  stbtt_GetFontVMetrics(&font_->info, &font_->ascent, &font_->descent, nullptr);
}

const Typeface& Typeface::forWords() {
  static constexpr unsigned char kFile[] = {
#embed "words.ttf"
  };
  static const Typeface typeface(kFile);
  return typeface;
}

const Typeface& Typeface::forPieces() {
  static constexpr unsigned char kFile[] = {
#embed "pieces.ttf"
  };
  static const Typeface typeface(kFile);
  return typeface;
}

const Typeface& Typeface::forText(std::string_view text) {
  return text.empty() ? forWords() : glyphOf(lettersOf(text).front()).typeface;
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

std::vector<std::string> runsOf(std::string_view text) {
  std::vector<std::string> runs;
  const Typeface* current = nullptr;
  for (const std::string_view letter : lettersOf(text)) {
    const Glyph glyph = glyphOf(letter);
    if (glyph.letter.empty()) continue;
    if (std::exchange(current, &glyph.typeface) != &glyph.typeface) runs.emplace_back();
    runs.back() += glyph.letter;
  }
  return runs;
}

float widthOf(std::string_view text) {
  float total = 0;
  for (const std::string_view letter : lettersOf(text)) {
    const Glyph glyph = glyphOf(letter);
    if (!glyph.letter.empty()) total += glyph.typeface.advance(decode(glyph.letter));
  }
  return total;
}

std::string cutToWidth(std::string_view text, float widthInEms) {
  std::string start;
  float width = widthOf("…");
  for (const std::string_view letter : lettersOf(text)) {
    width += widthOf(letter);
    if (width > widthInEms) break;
    start += letter;
  }
  return start + "…";
}

std::vector<std::string> wrapText(std::string_view text, float widthInEms) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || widthOf(lines.back() + " " + std::string(word)) > widthInEms) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

}  // namespace vidlicka
