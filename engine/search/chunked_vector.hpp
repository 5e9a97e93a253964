#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace vidlicka {

// A vector that grows by pieces. It never holds its items twice, as std::vector does while it grows, so a
// search can fill nearly all the memory that it is given.
template <typename T>
class ChunkedVector {
 public:
  T& operator[](size_t index) { return chunks_[index / kChunk][index % kChunk]; }
  const T& operator[](size_t index) const { return chunks_[index / kChunk][index % kChunk]; }
  T& back() { return (*this)[size_ - 1]; }
  [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }

  void push(const T& item) {
    if (size_ == chunks_.size() * kChunk) addChunk();
    (*this)[size_++] = item;
  }
  // These keep the memory.
  void pop() { --size_; }
  void shrinkTo(size_t size) { size_ = size; }

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] size_t bytes() const { return chunks_.size() * kChunk * sizeof(T); }

 private:
  static constexpr size_t kChunk = 2048;

  // Kept apart, so that `push` is small enough to be inlined.
  [[gnu::noinline]] void addChunk() { chunks_.push_back(std::make_unique_for_overwrite<T[]>(kChunk)); }

  std::vector<std::unique_ptr<T[]>> chunks_;
  size_t size_ = 0;
};

}  // namespace vidlicka
