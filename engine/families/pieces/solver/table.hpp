#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/verdict.hpp"
#include "families/pieces/movement.hpp"

namespace vidlicka::pieces {

// The exact verdict and the Grundy number of one piece on every square. Each is worked out on first use.
class Table {
 public:
  // All the games with this movement share one.
  static std::shared_ptr<const Table> of(const Movement& movement);

  explicit Table(Movement movement);

  [[nodiscard]] const Movement& movement() const { return movement_; }
  // Differs between tables, for whoever keeps a picture of one.
  [[nodiscard]] int serial() const { return serial_; }

  // These three are for squares that are not blocked.
  [[nodiscard]] Verdict verdict(Cell cell) const;
  [[nodiscard]] bool isWinning(Cell cell) const;
  // Under normal rules, whatever `misere` says.
  [[nodiscard]] int grundy(Cell cell) const;

 private:
  using Score = std::int16_t;

  [[nodiscard]] int firstRow(int diagonal) const;
  [[nodiscard]] int lastRow(int diagonal) const;
  [[nodiscard]] int indexOf(Cell cell) const;
  [[nodiscard]] std::vector<std::uint8_t> blockedFlags() const;

  template <typename T, typename Combine>
  void gatherLeaps(int diagonal, const std::vector<T>& squares, std::vector<T>& byRow, Combine combine) const;

  void fillScores() const;
  void fillLeaperGrundy() const;
  void fillSliderGrundy() const;

  Movement movement_;
  int serial_;
  // Squares are stored diagonal by diagonal, at `origin_[row + column] + row`. One step then takes a run of
  // neighbours to a run of neighbours, and the compiler can handle a run with vector instructions.
  std::vector<int> origin_;
  mutable std::vector<Score> scores_;
  mutable std::vector<std::uint16_t> grundy_;
};

}  // namespace vidlicka::pieces
