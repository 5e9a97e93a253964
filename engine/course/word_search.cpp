#include "course/word_search.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "picture/typeface.hpp"

namespace vidlicka::teach {
namespace {

// Small letters and digits of ASCII, with a space for everything else.
std::string plainLetters(std::string_view text) {
  constexpr std::u32string_view kMarked = U"áäčďéěíĺľňóôöŕřšťúůüýžÁÄČĎÉĚÍĹĽŇÓÔÖŔŘŠŤÚŮÜÝŽ×";
  constexpr std::string_view kPlain = "aacdeeillnooorrstuuuyzaacdeeillnooorrstuuuyzx";
  static_assert(kMarked.size() == kPlain.size());
  std::string plain = " ";
  for (const char32_t character : charactersOf(text)) {
    const bool isCombiningMark = character >= 0x300 && character < 0x370;
    const int ascii = character < 0x80 ? static_cast<int>(character) : ' ';
    if (const size_t marked = kMarked.find(character); marked != std::u32string_view::npos) {
      plain += kPlain[marked];
    } else if (!isCombiningMark) {
      plain += std::isalnum(ascii) != 0 ? static_cast<char>(std::tolower(ascii)) : ' ';
    }
  }
  return plain;
}

std::string_view stemOf(std::string_view word) {
  constexpr size_t kShortestStem = 3;
  constexpr size_t kLongStem = 6;
  constexpr std::string_view kEndings = "aeiouys";
  while (word.size() > kShortestStem && kEndings.contains(word.back())) {
    word.remove_suffix(1);
  }
  // A vowel may come before the last consonant: zápalk-y, zápal-ie-k.
  const bool isLong = word.size() >= kLongStem && std::isalpha(word.back()) != 0;
  return isLong ? word.substr(0, word.size() - 1) : word;
}

}  // namespace

WordSearch::WordSearch(std::string_view typed) {
  const std::string plain = plainLetters(typed);
  for (const std::string_view word : split(plain, ' ')) {
    if (!word.empty()) stems_.push_back(" " + std::string(stemOf(word)));
  }
}

bool WordSearch::finds(std::string_view text) const {
  if (stems_.empty()) return true;
  const std::string plain = plainLetters(text);
  return std::ranges::all_of(stems_, [&](const std::string& stem) { return plain.contains(stem); });
}

}  // namespace vidlicka::teach
