#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "search/chunked_vector.hpp"

namespace vidlicka {

// Positions that are found one after another have near numbers, so an edge is kept as a difference, in a
// byte or two: seven bits to a byte, and the eighth says that more follow.
namespace edge_code {

constexpr std::uint32_t kMore = 0x80;

// The sign goes into the lowest bit. No difference has the code 0.
inline std::uint32_t between(std::uint32_t from, std::uint32_t to) {
  return to >= from ? 2 * (to - from) + 1 : 2 * (from - to);
}

inline std::uint32_t applied(std::uint32_t from, std::uint32_t code) {
  return code % 2 == 1 ? from + code / 2 : from - code / 2;
}

inline std::uint32_t lengthOf(std::uint32_t code) {
  return 1 + (code >> 7 != 0) + (code >> 14 != 0) + (code >> 21 != 0) + (code >> 28 != 0);
}

template <typename Put>
void write(std::uint32_t code, const Put& put) {
  for (; code >= kMore; code >>= 7) {
    put(static_cast<std::uint8_t>(code | kMore));
  }
  put(static_cast<std::uint8_t>(code));
}

template <typename Bytes>
std::uint32_t read(const Bytes& bytes, size_t& at) {
  std::uint32_t code = 0;
  for (int shift = 0;; shift += 7) {
    const std::uint32_t byte = bytes[at++];
    code |= (byte & ~kMore) << shift;
    if (byte < kMore) return code;
  }
}

}  // namespace edge_code

// The children of node 0, then those of node 1, and so on. They can only be read in that order.
class ChildLists {
 public:
  using Id = std::uint32_t;

  // To the list that is open.
  void add(Id child) {
    edge_code::write(edge_code::between(lastChild_, child), [&](std::uint8_t byte) { bytes_.push(byte); });
    lastChild_ = child;
    parentBytes_ += edge_code::lengthOf(edge_code::between(child, lists_));
  }
  void closeList() {
    bytes_.push(0);
    ++lists_;
    lastClosedChild_ = lastChild_;
    closedBytes_ = bytes_.size();
  }
  void dropOpenList() {
    bytes_.shrinkTo(closedBytes_);
    lastChild_ = lastClosedChild_;
  }

  [[nodiscard]] size_t lists() const { return lists_; }
  // With the room that the ParentLists will take for their edges.
  [[nodiscard]] size_t bytes() const { return bytes_.bytes() + parentBytes_; }

  // `visit` gets a parent and a child.
  template <typename Visitor>
  void forEachEdge(const Visitor& visit) const {
    size_t at = 0;
    Id child = 0;
    for (Id parent = 0; parent < lists_; ++parent) {
      while (const std::uint32_t code = edge_code::read(bytes_, at)) {
        child = edge_code::applied(child, code);
        visit(parent, child);
      }
    }
  }

 private:
  ChunkedVector<std::uint8_t> bytes_;
  Id lists_ = 0;
  size_t closedBytes_ = 0;
  Id lastChild_ = 0;
  Id lastClosedChild_ = 0;
  // A dropped list still counts.
  size_t parentBytes_ = 0;
};

// The same edges, found by the child.
class ParentLists {
 public:
  using Id = ChildLists::Id;

  // `count` gets the parent of each edge, which saves its caller a pass.
  template <typename Counter>
  ParentLists(const ChildLists& children, size_t nodes, const Counter& count) : starts_(nodes + 1) {
    children.forEachEdge([&](Id parent, Id child) {
      count(parent);
      starts_[child] += edge_code::lengthOf(edge_code::between(child, parent));
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    bytes_.resize(starts_.back());
    children.forEachEdge([&](Id parent, Id child) {
      const std::uint32_t code = edge_code::between(child, parent);
      size_t at = starts_[child] -= edge_code::lengthOf(code);
      edge_code::write(code, [&](std::uint8_t byte) { bytes_[at++] = byte; });
    });
  }

  template <typename Visitor>
  void forEachParent(Id child, const Visitor& visit) const {
    for (size_t at = starts_[child]; at < starts_[child + 1];) {
      visit(edge_code::applied(child, edge_code::read(bytes_, at)));
    }
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace vidlicka
