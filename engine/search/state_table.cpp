#include "search/state_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace vidlicka {
namespace {

constexpr int kGroupBits = 64;
constexpr int kPackedBits = 32;
// In the general form a number has seven bits to a byte, and the eighth says that more follow.
constexpr std::uint8_t kMore = 0x80;
constexpr size_t kLongestNumber = 10;

std::uint64_t maskCovering(std::uint64_t span) {
  return ~std::uint64_t{0} >> std::countl_zero(span);
}

constexpr size_t kFirstSlots = 256;
// A slot for every possible key is worth so many times the memory of a hash table, up to so many bits.
constexpr size_t kDirectShare = 8;
constexpr size_t kMostDirectBits = 23;

std::uint64_t hashOf(std::span<const std::uint32_t> key) {
  constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (const std::uint32_t word : key) {
    hash = (hash ^ word) * kMultiplier;
    hash ^= hash >> 32;
  }
  return hash;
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
  keyLength_ = key_.size() - (used <= kPackedBits);
}

std::span<const StatePacker::PackedWord> StatePacker::pack(const State& state) const {
  if (keyLength_ == 0) return packBytes(state);
  if (state.numbers.size() != fields_.size()) return {};
  std::uint64_t group = static_cast<std::uint64_t>(state.toMove) - player_.lowest;
  std::uint64_t outside = group & ~player_.mask;
  const Field* fields = fields_.data();
  const Number* numbers = state.numbers.data();
  PackedWord* word = key_.data();
  size_t index = 0;
  for (const size_t end : groupEnds_) {
    for (; index < end; ++index) {
      const std::uint64_t offset = numbers[index] - fields[index].lowest;
      outside |= offset & ~fields[index].mask;
      group |= offset << fields[index].shift;
    }
    *word++ = group;
    *word++ = group >> kPackedBits;
    group = 0;
  }
  return {key_.data(), outside == 0 ? keyLength_ : 0};
}

void StatePacker::unpack(std::span<const PackedWord> key, State& state) const {
  if (keyLength_ == 0) return unpackBytes(key, state);
  state.toMove = static_cast<Player>(player_.lowest + (key.front() & player_.mask));
  state.numbers.resize(fields_.size());
  size_t index = 0;
  size_t word = 0;
  for (const size_t end : groupEnds_) {
    const std::uint64_t group =
        key[word] | (word + 1 < key.size() ? std::uint64_t{key[word + 1]} << kPackedBits : 0);
    word += 2;
    for (; index < end; ++index) {
      const Field& field = fields_[index];
      state.numbers[index] = static_cast<Number>(field.lowest + (group >> field.shift & field.mask));
    }
  }
}

// The player's byte, then each number with its sign in the lowest bit. The padding is a number that never
// ends.
std::span<const StatePacker::PackedWord> StatePacker::packBytes(const State& state) const {
  key_.resize(std::max(key_.size(), 2 + kLongestNumber * state.numbers.size() / sizeof(PackedWord)));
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
  std::fill_n(end, sizeof(PackedWord) - 1, kMore);
  return {key_.data(), (end - first + sizeof(PackedWord) - 1) / sizeof(PackedWord)};
}

void StatePacker::unpackBytes(std::span<const PackedWord> key, State& state) {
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

StateTable::PackedState StateTable::pack(const State& state) const {
  canonical_ = state;
  rules_->canonicalize(canonical_);
  if (rules_->traits().impartial) canonical_.toMove = Player::First;
  return packer_.pack(canonical_);
}

size_t StateTable::startOf(Id id) const {
  if (packer_.keyLength() > 0) return id * packer_.keyLength();
  return id == 0 ? 0 : ends_[id - 1];
}

StateTable::PackedState StateTable::keyOf(Id id) const {
  const size_t start = startOf(id);
  stored_.resize(startOf(id + 1) - start);
  for (size_t index = 0; index < stored_.size(); ++index) {
    stored_[index] = keys_[start + index];
  }
  return stored_;
}

bool StateTable::holds(Id id, PackedState key) const {
  const size_t start = startOf(id);
  if (startOf(id + 1) - start != key.size()) return false;
  for (size_t index = 0; index < key.size(); ++index) {
    if (key[index] != keys_[start + index]) return false;
  }
  return true;
}

void StateTable::read(Id id, State& state) const {
  packer_.unpack(keyOf(id), state);
}

StateTable::Probe StateTable::probe(PackedState key) const {
  if (isDirect_) return {key.front(), 0};
  const std::uint64_t hash = hashOf(key);
  const std::uint32_t tag = static_cast<std::uint32_t>(hash >> 32) & ~idMask_;
  for (size_t slot = hash & idMask_;; slot = (slot + 1) & idMask_) {
    const std::uint32_t held = slots_[slot];
    if (held == 0 || ((held & ~idMask_) == tag && holds((held & idMask_) - 1, key))) return {slot, tag};
  }
}

std::optional<StateTable::Id> StateTable::find(const State& state) const {
  const PackedState key = pack(state);
  const std::uint32_t held = size_ == 0 || key.empty() ? 0 : slots_[probe(key).slot];
  return held == 0 ? std::nullopt : std::optional((held & idMask_) - 1);
}

void StateTable::append(PackedState key) {
  for (const PackedWord word : key) {
    keys_.push(word);
  }
  if (packer_.keyLength() == 0) ends_.push(keys_.size());
}

StateTable::Entry StateTable::insert(const State& state) {
  PackedState key = pack(state);
  if (size_ == 0 || key.empty()) {
    makeRoomFor(canonical_);
    key = packer_.pack(canonical_);
  }
  const auto [slot, tag] = probe(key);
  if (slots_[slot] != 0) return {(slots_[slot] & idMask_) - 1, false};
  const auto id = static_cast<Id>(size_++);
  slots_[slot] = tag | (id + 1);
  append(key);
  if (size_ > capacity_) rebuildSlots();
  return {id, true};
}

// Packs every state anew. If that has come to cost more than the search itself, it is the last time.
void StateTable::makeRoomFor(const State& canonical) {
  constexpr std::uint64_t kFreeNumbers = 1 << 20;
  constexpr std::uint64_t kMostPasses = 16;
  const std::uint64_t numbers = std::uint64_t{size_} * canonical.numbers.size();
  numbersRepacked_ += numbers;
  StatePacker wider = size_ == 0 ? StatePacker::around(canonical) : packer_.widenedFor(canonical);
  if (numbersRepacked_ > kFreeNumbers + kMostPasses * numbers) wider = {};

  std::vector<std::uint32_t>().swap(slots_);
  StateTable old(*rules_);
  old.packer_ = std::exchange(packer_, std::move(wider));
  old.keys_ = std::exchange(keys_, {});
  State state;
  for (Id id = 0; id < size_; ++id) {
    old.read(id, state);
    append(packer_.pack(state));
  }
  old.keys_ = {};
  rebuildSlots();
}

void StateTable::rebuildSlots() {
  size_t count = std::max(kFirstSlots, std::bit_ceil(size_ + size_ / 3 + 2));
  const size_t directBits =
      std::max(std::min<size_t>(std::countr_zero(kDirectShare * count), kMostDirectBits),
               static_cast<size_t>(std::countr_zero(count)));
  isDirect_ = packer_.keyLength() == 1 && packer_.bits() <= directBits;
  if (isDirect_) count = size_t{1} << packer_.bits();
  capacity_ = isDirect_ ? count : count / 4 * 3;
  idMask_ = isDirect_ ? UINT32_MAX : count - 1;
  // The keys are enough to fill the new slots, so the old ones go first.
  std::vector<std::uint32_t>().swap(slots_);
  slots_.resize(count);
  for (Id id = 0; id < size_; ++id) {
    const auto [slot, tag] = probe(keyOf(id));
    slots_[slot] = tag | (id + 1);
  }
}

size_t StateTable::bytes() const {
  const bool isNearlyFull = size_ > capacity_ - capacity_ / 64;
  return keys_.bytes() + ends_.bytes() + sizeof(Id) * slots_.size() * (isNearlyFull ? 2 : 1);
}

}  // namespace vidlicka
