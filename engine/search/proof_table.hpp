#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "rules/bits.hpp"

namespace vidlicka::grid {

inline std::uint64_t mixBits(std::uint64_t bits) {
  bits *= 0x9E3779B97F4A7C15;
  return bits ^ bits >> 32;
}

// For memory that has not been written yet. A large table is read all over, and with small pages the
// processor spends most of its time finding them.
void preferLargePages(void* memory, size_t bytes);

// Facts about positions. Each is kept with its whole key, so one position is never taken for another. The
// table grows as it fills, and where it has no room it forgets the fact that is cheapest to prove again.
template <int kWords>
class ProofTable {
 public:
  using Key = Bits<kWords>;
  // Up to `kFactBits` bits. 0 says nothing.
  using Fact = std::uint32_t;

  static constexpr int kFactBits = 24;

  void limitTo(size_t bytes) { mostBytes_ = bytes; }
  [[nodiscard]] size_t bytes() const { return buckets_.size() * sizeof(Bucket); }

  void prefetch(const Key& key) const { __builtin_prefetch(&buckets_[indexOf(key)]); }

  [[nodiscard]] Fact find(const Key& key) const {
    const Bucket& bucket = buckets_[indexOf(key)];
    std::uint32_t found = 0;
    for (int slot = 0; slot < kSlots; ++slot) {
      found |= bucket.entries[slot] & -static_cast<std::uint32_t>(bucket.keys[slot] == key);
    }
    return found & kFactMask;
  }

  // A higher `worth` keeps it for longer.
  void store(const Key& key, Fact fact, int worth) {
    put(key, fact | static_cast<std::uint32_t>(std::min(worth, kMostWorth)) << kFactBits);
    if (used_ > buckets_.size() && 2 * bytes() <= mostBytes_) grow();
  }

 private:
  static constexpr int kSlots = 3;
  static constexpr int kMostWorth = 255;
  static constexpr std::uint32_t kFactMask = (1U << kFactBits) - 1;
  static constexpr size_t kFirstBuckets = 64;

  // With keys of two words, this is one line of the processor's cache.
  struct alignas(64) Bucket {
    std::array<Key, kSlots> keys;
    // The worth, then the fact. 0 is free.
    std::array<std::uint32_t, kSlots> entries{};
  };

  [[nodiscard]] size_t indexOf(const Key& key) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key.words) {
      hash = mixBits(hash + word);
    }
    return static_cast<size_t>(mixBits(hash)) & (buckets_.size() - 1);
  }

  void put(const Key& key, std::uint32_t entry) {
    Bucket& bucket = buckets_[indexOf(key)];
    auto slot = std::ranges::find(bucket.keys, key) - bucket.keys.begin();
    if (slot == kSlots) slot = std::ranges::min_element(bucket.entries) - bucket.entries.begin();
    if (bucket.entries[slot] == 0) ++used_;
    bucket.keys[slot] = key;
    bucket.entries[slot] = entry;
  }

  void grow() {
    const std::vector<Bucket> old = std::exchange(buckets_, {});
    buckets_.reserve(2 * old.size());
    preferLargePages(buckets_.data(), buckets_.capacity() * sizeof(Bucket));
    buckets_.resize(2 * old.size());
    used_ = 0;
    for (const Bucket& bucket : old) {
      for (int slot = 0; slot < kSlots; ++slot) {
        if (bucket.entries[slot] != 0) put(bucket.keys[slot], bucket.entries[slot]);
      }
    }
  }

  std::vector<Bucket> buckets_ = std::vector<Bucket>(kFirstBuckets);
  size_t used_ = 0;
  size_t mostBytes_ = 0;
};

}  // namespace vidlicka::grid
