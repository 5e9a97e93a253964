#include "search/state_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace vidlicka {
namespace {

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
  for (const Word word : key) {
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
