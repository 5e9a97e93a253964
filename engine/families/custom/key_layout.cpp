#include "families/custom/key_layout.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace vidlicka::custom {
namespace {

// Where the first number of a list of the position lies. Negative if it has none.
formula::Address firstLeafOf(const formula::Machine& image, formula::Address address, int depth) {
  if (depth == 0) return address;
  const formula::List list = formula::List::from(image[address]);
  for (int index = 0; index < list.length; ++index) {
    const formula::Address leaf = firstLeafOf(image, list.start + index, depth - 1);
    if (leaf >= 0) return leaf;
  }
  return -1;
}

}  // namespace

KeyLayout::KeyLayout(const Source& source, bool holdsPlayer)
    : fields_(source.program->fixedNumbers + 1, {.mask = 1}), owners_(fields_.size(), -1) {
  const formula::Program& program = *source.program;
  fields_.front() = {.lowest = 1, .mask = holdsPlayer};
  placeFields();
  for (size_t name = 0; fitsKey() && name < program.values.size(); ++name) {
    if (!source.names.declarations[name].changes) continue;
    const formula::Slot slot = program.values[name];
    const formula::Address leaf = firstLeafOf(program.image, slot.address, slot.depth);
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

}  // namespace vidlicka::custom
