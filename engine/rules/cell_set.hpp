#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/board.hpp"
#include "rules/rules.hpp"

namespace vidlicka::grid {

// A set of places, one bit each, in the form that a State can hold.
class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(std::span<const Number> words) : words_(words.begin(), words.end()) {}

  static CellSet none(int places);
  static CellSet of(int places, const std::vector<Cell>& cells);
  static CellSet allBut(int places, const std::vector<Cell>& cells);

  [[nodiscard]] const Numbers& words() const { return words_; }
  [[nodiscard]] bool has(Cell cell) const { return (word(cell / kWordBits) & bitOf(cell)) != 0; }
  [[nodiscard]] bool empty() const;
  [[nodiscard]] int size() const;
  // In rising order.
  [[nodiscard]] std::vector<Cell> cells() const;

  // Equal only for equal sets.
  [[nodiscard]] std::string text() const;

  void add(Cell cell) { words_[cell / kWordBits] |= static_cast<Number>(bitOf(cell)); }
  void remove(Cell cell) { words_[cell / kWordBits] &= static_cast<Number>(~bitOf(cell)); }
  // Keeps the cells c for which `other` has c + offset.
  void keepBefore(const CellSet& other, int offset);
  // Adds c + offset for each cell c of `other`.
  void addAfter(const CellSet& other, int offset);

  // In rising order, until `visit` returns false. It says whether it got to the end.
  template <typename Visit>
  bool forEach(const Visit& visit) const {
    for (size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t rest = word(index); rest != 0; rest &= rest - 1) {
        if (!visit(static_cast<Cell>(index * kWordBits) + std::countr_zero(rest))) return false;
      }
    }
    return true;
  }

 private:
  static constexpr int kWordBits = 64;

  static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << (cell % kWordBits); }
  [[nodiscard]] std::uint64_t word(size_t index) const { return static_cast<std::uint64_t>(words_[index]); }
  // The 64 bits from this cell on. Places outside the set count as missing.
  [[nodiscard]] Number bitsFrom(Cell first) const;

  Numbers words_;
};

}  // namespace vidlicka::grid
