#include "language/letters.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/text.hpp"

namespace vidlicka::language {
namespace {

struct LetterBlock {
  char32_t first;
  char32_t last;

  [[nodiscard]] bool has(char32_t character) const { return first <= character && character <= last; }
};

constexpr std::array<LetterBlock, 10> kLetters{{{'a', 'z'},
                                                {'A', 'Z'},
                                                {0xC0, 0xD6},
                                                {0xD8, 0xF6},
                                                {0xF8, 0x2AF},
                                                {0x300, 0x37D},
                                                {0x386, 0x1FFF},
                                                {0x2C00, 0x2DFF},
                                                {0x3040, 0xD7FF},
                                                {0x20000, 0x3FFFF}}};

// Every `stride`-th character of the block is a capital, `shift` before its small letter.
struct Capitals {
  LetterBlock block;
  int stride;
  int shift;
};

constexpr std::array<Capitals, 24> kCapitals{{
    {{'A', 'Z'}, 1, 32},     {{0xC0, 0xDE}, 1, 32},   {{0x100, 0x12E}, 2, 1},    {{0x132, 0x136}, 2, 1},
    {{0x139, 0x147}, 2, 1},  {{0x14A, 0x176}, 2, 1},  {{0x178, 0x178}, 1, -121}, {{0x179, 0x17D}, 2, 1},
    {{0x1CD, 0x1DB}, 2, 1},  {{0x1F8, 0x21E}, 2, 1},  {{0x386, 0x386}, 1, 38},   {{0x388, 0x38A}, 1, 37},
    {{0x38C, 0x38C}, 1, 64}, {{0x38E, 0x38F}, 1, 63}, {{0x391, 0x3AB}, 1, 32},   {{0x3C2, 0x3C2}, 1, 1},
    {{0x400, 0x40F}, 1, 80}, {{0x410, 0x42F}, 1, 32}, {{0x460, 0x480}, 2, 1},    {{0x48A, 0x4BE}, 2, 1},
    {{0x4D0, 0x52E}, 2, 1},  {{0x531, 0x556}, 1, 48}, {{0x1E00, 0x1E94}, 2, 1},  {{0x1EA0, 0x1EFE}, 2, 1},
}};

char32_t smallLetter(char32_t character) {
  for (const auto& [block, stride, shift] : kCapitals) {
    if (block.has(character) && (character - block.first) % stride == 0) return character + shift;
  }
  return character;
}

struct Accent {
  char32_t mark;
  std::u32string_view plain;
  std::u32string_view accented;
};

// Some systems save "č" as "c" and a mark. These are the usual European letters.
constexpr auto kAccents = std::to_array<Accent>({
    {0x300, U"aeiou", U"àèìòù"},
    {0x301, U"acegilnorsuyz", U"áćéǵíĺńóŕśúýź"},
    {0x302, U"aeiou", U"âêîôû"},
    {0x303, U"ano", U"ãñõ"},
    {0x306, U"agи", U"ăğй"},
    {0x307, U"ez", U"ėż"},
    {0x308, U"aeiouеі", U"äëïöüёї"},
    {0x30A, U"au", U"åů"},
    {0x30B, U"ou", U"őű"},
    {0x30C, U"cdelnrstz", U"čďěľňřšťž"},
    {0x327, U"cs", U"çş"},
    {0x328, U"ae", U"ąę"},
});

void appendComposed(std::u32string& letters, char32_t next) {
  const auto accent = std::ranges::find(kAccents, next, &Accent::mark);
  if (accent == kAccents.end() || letters.empty() || !accent->plain.contains(letters.back())) {
    letters += next;
    return;
  }
  letters.back() = accent->accented[accent->plain.find(letters.back())];
}

// Insertions, deletions, changes and swaps of neighbours. Only the beginnings of long names count.
int editDistance(std::u32string_view left, std::u32string_view right) {
  constexpr size_t kCompared = 24;
  left = left.substr(0, kCompared);
  right = right.substr(0, kCompared);
  std::array<std::array<int, kCompared + 1>, kCompared + 1> cost{};
  for (size_t i = 0; i <= left.size(); ++i) {
    for (size_t j = 0; j <= right.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = static_cast<int>(i + j);
        continue;
      }
      const int change = cost[i - 1][j - 1] + (left[i - 1] != right[j - 1]);
      cost[i][j] = std::min({change, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1];
      if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[left.size()][right.size()];
}

}  // namespace

bool isLetter(char32_t character) {
  return std::ranges::any_of(kLetters, [&](const LetterBlock& block) { return block.has(character); });
}

std::string foldCase(std::string_view name) {
  std::u32string folded;
  for (const char32_t character : decodeUtf8(name)) {
    appendComposed(folded, smallLetter(character));
  }
  return encodeUtf8(folded);
}

std::string_view nearestName(std::string_view name, std::span<const std::string_view> known) {
  const std::u32string wanted = decodeUtf8(foldCase(name));
  std::string_view nearest;
  int least = std::numeric_limits<int>::max();
  for (const std::string_view candidate : known) {
    const int distance = editDistance(wanted, decodeUtf8(foldCase(candidate)));
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest;
}

}  // namespace vidlicka::language
