#include "families/custom/solver/key_layout.hpp"

#include <algorithm>
#include <climits>

namespace vidlicka::custom {
namespace {

// Where the first number of a list of the position lies. Negative if it has none.
language::Address firstLeafOf(const language::Machine& image, language::Address address, int depth) {
  if (depth == 0) return address;
  const language::List list = language::List::from(image[address]);
  for (int index = 0; index < list.length; ++index) {
    const language::Address leaf = firstLeafOf(image, list.start + index, depth - 1);
    if (leaf >= 0) return leaf;
  }
  return -1;
}

}  // namespace

KeyLayout::KeyLayout(const language::Program& program, const language::Names& names, bool holdsPlayer)
    : fields_(program.fixedNumbers + 1, {.mask = 1}), owners_(fields_.size(), -1) {
  fields_.front() = {.lowest = 1, .mask = holdsPlayer};
  placeFields();
  for (size_t name = 0; fitsKey() && name < program.values.size(); ++name) {
    if (!names.declarations[name].changes) continue;
    const language::Slot slot = program.values[name];
    const language::Address leaf = firstLeafOf(program.image, slot.address, slot.depth);
    if (leaf >= 0)
      std::fill(owners_.begin() + (leaf - program.before), owners_.end(), static_cast<int>(name));
  }
}

void KeyLayout::widen(int word, Number number) {
  constexpr Number kFurthest = Number{1} << (StateKey::kBitsPerWord - 2);
  if (!fitsKey()) return;
  if (number > kFurthest || number < -kFurthest) {
    bits_ = INT_MAX;
    return;
  }
  Field wider = fields_[word];
  const Number highest = std::max(number, wider.lowest + static_cast<Number>(wider.mask));
  const auto span = static_cast<std::uint64_t>(highest - std::min(number, wider.lowest));
  wider.mask = ~std::uint64_t{0} >> std::countl_zero(span);
  if (number < wider.lowest) wider.lowest = highest - static_cast<Number>(wider.mask);
  for (int each = 0; each < words(); ++each) {
    if (owners_[each] == owners_[word]) fields_[each] = wider;
  }
  placeFields();
}

// No field crosses from one half of the key to the other.
void KeyLayout::placeFields() {
  constexpr int kHalf = StateKey::kBitsPerWord;
  bits_ = 0;
  for (int word = 0; word < words(); ++word) {
    Field& field = fields_[word];
    const int width = std::popcount(field.mask);
    if (bits_ < kHalf && bits_ + width > kHalf) bits_ = kHalf;
    field.isHigh = bits_ >= kHalf;
    field.shift = bits_ % kHalf;
    bits_ += width;
    if (!fitsKey()) return;
    std::fill_n(wordAtBit_[field.isHigh].begin() + field.shift, width, word);
  }
}

CaseTable::CaseTable(const language::RuleCases& cases, const KeyLayout& layout) : cases_(cases.size()) {
  constexpr int kMostBits = 8;
  constexpr size_t kMostValues = 64;
  const size_t setWords = (cases_ + 63) / 64;
  // For each 64 cases, each word and each of its offsets: the cases that forbid it.
  std::vector<std::uint64_t> forbidding(setWords * layout.words() * kMostValues);
  const auto forbiddenBy = [&](size_t setWord, int word) {
    return &forbidding[(setWord * layout.words() + word) * kMostValues];
  };
  std::vector<int> isTested(layout.words());
  for (size_t number = 0; number < cases_; ++number) {
    for (const language::RuleCase::Part& part : cases[number].parts) {
      if (part.allowed == language::RuleCase::Part::kAny) continue;
      isTested[part.word] = 1;
      for (std::uint64_t offset = 0; offset <= layout[part.word].mask; ++offset) {
        forbiddenBy(number / 64, part.word)[offset] |= (~part.allowed >> offset & 1) << number % 64;
      }
    }
  }
  for (int word = 0; word < layout.words(); ++word) {
    if (!isTested[word]) continue;
    const KeyLayout::Field& field = layout[word];
    const int end = field.shift + std::popcount(field.mask);
    if (pieces_.empty() || pieces_.back().isHigh != field.isHigh || end > pieces_.back().shift + kMostBits)
      pieces_.push_back({field.isHigh, field.shift});
    pieces_.back().mask = (1U << (end - pieces_.back().shift)) - 1;
    pieces_.back().words.push_back(word);
  }
  for (Piece& piece : pieces_) {
    piece.firstSet = setsPerWord_;
    setsPerWord_ += piece.mask + 1;
  }
  for (size_t setWord = 0; setWord < setWords; ++setWord) {
    sets_.push_back(~std::uint64_t{0} >> (64 - std::min<size_t>(64, cases_ - 64 * setWord)));
    for (const Piece& piece : pieces_) {
      for (std::uint64_t value = 0; value <= piece.mask; ++value) {
        std::uint64_t forbidden = 0;
        for (const int word : piece.words) {
          forbidden |=
              forbiddenBy(setWord, word)[value << piece.shift >> layout[word].shift & layout[word].mask];
        }
        sets_.push_back(~forbidden);
      }
    }
  }
}

KeySymmetries::KeySymmetries(const std::vector<std::vector<int>>& symmetries, const KeyLayout& layout)
    : count_(symmetries.size()),
      ofBits_(count_ * 2 * StateKey::kBitsPerWord),
      ofLast_(count_),
      ofNext_(count_) {
  for (int word = 0; word < layout.words(); ++word) {
    const KeyLayout::Field& field = layout[word];
    for (int bit = 0; bit < std::popcount(field.mask); ++bit) {
      const size_t first = count_ * ((field.isHigh ? StateKey::kBitsPerWord : 0) + field.shift + bit);
      for (size_t index = 0; index < count_; ++index) {
        layout[symmetries[index][word]].add(ofBits_[first + index], std::uint64_t{1} << bit);
      }
    }
  }
}

inline void KeySymmetries::follow(StateKey from, StateKey to, std::vector<StateKey>& images) const {
  const size_t count = count_;
  StateKey* const changed = images.data();
  for (const int half : {0, StateKey::kBitsPerWord}) {
    for (std::uint64_t bits = half == 0 ? from.low ^ to.low : from.high ^ to.high; bits != 0;
         bits &= bits - 1) {
      const StateKey* const ofBit = &ofBits_[count * (half + std::countr_zero(bits))];
      for (size_t index = 0; index < count; ++index) {
        changed[index] = {changed[index].low ^ ofBit[index].low, changed[index].high ^ ofBit[index].high};
      }
    }
  }
}

void KeySymmetries::canonicalize(StateKey from, std::span<KeyedMove> moves) {
  if (count_ == 0) return;
  follow(last_, from, ofLast_);
  last_ = from;
  for (KeyedMove& move : moves) {
    std::ranges::copy(ofLast_, ofNext_.begin());
    follow(from, move.next, ofNext_);
    StateKey least = move.next;
    for (const StateKey image : ofNext_) {
      if (image.high < least.high || (image.high == least.high && image.low < least.low)) least = image;
    }
    move.next = least;
  }
}

}  // namespace vidlicka::custom
