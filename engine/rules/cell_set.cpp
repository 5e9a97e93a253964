#include "rules/cell_set.hpp"

#include <algorithm>

#include "link/numbers.hpp"

namespace vidlicka::grid {

CellSet CellSet::none(int places) {
  CellSet set;
  set.words_.resize((places + kWordBits - 1) / kWordBits);
  return set;
}

CellSet CellSet::of(int places, const std::vector<Cell>& cells) {
  CellSet set = none(places);
  for (const Cell cell : cells) {
    set.add(cell);
  }
  return set;
}

CellSet CellSet::allBut(int places, const std::vector<Cell>& cells) {
  CellSet set = none(places);
  for (Cell cell = 0; cell < places; ++cell) {
    set.add(cell);
  }
  for (const Cell cell : cells) {
    set.remove(cell);
  }
  return set;
}

bool CellSet::empty() const {
  return std::ranges::all_of(words_, [](Number bits) { return bits == 0; });
}

int CellSet::size() const {
  int count = 0;
  for (size_t index = 0; index < words_.size(); ++index) {
    count += std::popcount(word(index));
  }
  return count;
}

std::vector<Cell> CellSet::cells() const {
  std::vector<Cell> all;
  forEach([&](Cell cell) {
    all.push_back(cell);
    return true;
  });
  return all;
}

std::string CellSet::text() const {
  return writeNumbers(words_);
}

Number CellSet::bitsFrom(Cell first) const {
  const int shift = first & (kWordBits - 1);
  const int index = (first - shift) / kWordBits;
  const auto wordOrNone = [&](int at) { return at >= 0 && at < std::ssize(words_) ? word(at) : 0; };
  const std::uint64_t upper = shift == 0 ? 0 : wordOrNone(index + 1) << (kWordBits - shift);
  return static_cast<Number>(wordOrNone(index) >> shift | upper);
}

void CellSet::keepBefore(const CellSet& other, int offset) {
  for (int index = 0; index < std::ssize(words_); ++index) {
    if (words_[index] != 0) words_[index] &= other.bitsFrom(index * kWordBits + offset);
  }
}

void CellSet::addAfter(const CellSet& other, int offset) {
  for (int index = 0; index < std::ssize(words_); ++index) {
    words_[index] |= other.bitsFrom(index * kWordBits - offset);
  }
}

}  // namespace vidlicka::grid
