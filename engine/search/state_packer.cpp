#include "search/state_packer.hpp"

#include <algorithm>
#include <bit>

namespace vidlicka {
namespace {

constexpr int kGroupBits = 64;
constexpr int kWordBits = 32;
// In the general form a number has seven bits to a byte, and the eighth says that more follow.
constexpr std::uint8_t kMore = 0x80;
constexpr size_t kLongestNumber = 10;

std::uint64_t maskCovering(std::uint64_t span) {
  return ~std::uint64_t{0} >> std::countl_zero(span);
}

}  // namespace

// The range at least doubles, so a number that keeps moving one way widens it only now and then.
void StatePacker::Field::widenFor(Number number) {
  const std::uint64_t above = number - lowest;
  if (above <= mask) return;
  const std::uint64_t highest = lowest + mask;
  const std::uint64_t below = highest - number;
  mask = maskCovering(std::min(above, below));
  if (above <= below) return;
  // A number that has never been negative is unlikely to become so.
  lowest = number >= 0 && highest < mask ? 0 : highest - mask;
}

StatePacker StatePacker::around(const State& state) {
  StatePacker packer;
  packer.player_.lowest = static_cast<std::uint64_t>(state.toMove);
  packer.fields_.reserve(state.numbers.size());
  for (const Number number : state.numbers) {
    packer.fields_.push_back({static_cast<std::uint64_t>(number)});
  }
  packer.layOut();
  return packer;
}

StatePacker StatePacker::widenedFor(const State& state) const {
  if (keyLength_ == 0 || state.numbers.size() != fields_.size()) return {};
  StatePacker wider = *this;
  wider.player_.widenFor(static_cast<Number>(state.toMove));
  for (size_t index = 0; index < fields_.size(); ++index) {
    wider.fields_[index].widenFor(state.numbers[index]);
  }
  wider.layOut();
  return wider;
}

void StatePacker::layOut() {
  groupEnds_.clear();
  int used = std::popcount(player_.mask);
  for (size_t index = 0; index < fields_.size(); ++index) {
    const int width = std::popcount(fields_[index].mask);
    if (used + width > kGroupBits) {
      groupEnds_.push_back(index);
      used = 0;
    }
    fields_[index].shift = width == 0 ? 0 : used;
    used += width;
  }
  bits_ = kGroupBits * groupEnds_.size() + used;
  groupEnds_.push_back(fields_.size());
  key_.resize(2 * groupEnds_.size());
  keyLength_ = key_.size() - (used <= kWordBits);
}

std::span<const StatePacker::Word> StatePacker::pack(const State& state) const {
  if (keyLength_ == 0) return packBytes(state);
  if (state.numbers.size() != fields_.size()) return {};
  std::uint64_t group = static_cast<std::uint64_t>(state.toMove) - player_.lowest;
  std::uint64_t outside = group & ~player_.mask;
  const Field* fields = fields_.data();
  const Number* numbers = state.numbers.data();
  Word* word = key_.data();
  size_t index = 0;
  for (const size_t end : groupEnds_) {
    for (; index < end; ++index) {
      const std::uint64_t offset = numbers[index] - fields[index].lowest;
      outside |= offset & ~fields[index].mask;
      group |= offset << fields[index].shift;
    }
    *word++ = group;
    *word++ = group >> kWordBits;
    group = 0;
  }
  return {key_.data(), outside == 0 ? keyLength_ : 0};
}

void StatePacker::unpack(std::span<const Word> key, State& state) const {
  if (keyLength_ == 0) return unpackBytes(key, state);
  state.toMove = static_cast<Player>(player_.lowest + (key.front() & player_.mask));
  state.numbers.resize(fields_.size());
  size_t index = 0;
  size_t word = 0;
  for (const size_t end : groupEnds_) {
    const std::uint64_t group =
        key[word] | (word + 1 < key.size() ? std::uint64_t{key[word + 1]} << kWordBits : 0);
    word += 2;
    for (; index < end; ++index) {
      const Field& field = fields_[index];
      state.numbers[index] = static_cast<Number>(field.lowest + (group >> field.shift & field.mask));
    }
  }
}

// The player's byte, then each number with its sign in the lowest bit. The padding is a number that never
// ends.
std::span<const StatePacker::Word> StatePacker::packBytes(const State& state) const {
  key_.resize(std::max(key_.size(), 2 + kLongestNumber * state.numbers.size() / sizeof(Word)));
  auto* const first = reinterpret_cast<std::uint8_t*>(key_.data());
  std::uint8_t* end = first;
  *end++ = static_cast<std::uint8_t>(state.toMove);
  for (const Number number : state.numbers) {
    std::uint64_t rest = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
    for (; rest >= kMore; rest >>= 7) {
      *end++ = rest | kMore;
    }
    *end++ = rest;
  }
  std::fill_n(end, sizeof(Word) - 1, kMore);
  return {key_.data(), (end - first + sizeof(Word) - 1) / sizeof(Word)};
}

void StatePacker::unpackBytes(std::span<const Word> key, State& state) {
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(key.data()), key.size_bytes());
  state.toMove = static_cast<Player>(bytes.front());
  state.numbers.clear();
  std::uint64_t bits = 0;
  int shift = 0;
  for (const std::uint8_t byte : bytes.subspan(1)) {
    bits |= static_cast<std::uint64_t>(byte & ~kMore) << shift;
    shift += 7;
    if (byte >= kMore) continue;
    state.numbers.push_back(static_cast<Number>(bits >> 1 ^ -(bits & 1)));
    bits = 0;
    shift = 0;
  }
}

}  // namespace vidlicka
