#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "families/lines/solver/grid.hpp"

namespace vidlicka::lines {

// A position of the maker-breaker game, in which the defender's own lines do not count: just the free cells
// of each line that the attacker can still complete.
class Hypergraph {
 public:
  using Cells = Bits<kNarrow>;
  static constexpr int kMostLines = 2 * kWordBits;

  // Which lines are left, and which of their cells. That is the whole position.
  struct Identity {
    Bits<2> lines;
    Cells cells;

    bool operator==(const Identity&) const = default;
  };

  // The zone is the cells that the winner needs: it wins even if the loser is given all the others.
  struct Proof {
    Side winner;
    Cells zone;
  };

  Hypergraph() = default;
  explicit Hypergraph(const Grid<kNarrow>& grid);

  // Becomes `from` with these cells given to the attacker and to the defender.
  void assign(const Hypergraph& from, Cells attackers, Cells defenders);

  // With the attacker to move, takes out what does not change the winner. Returns the winner if that is
  // plain.
  std::optional<Side> simplify();
  // What a proof about the simplified position needs besides its own zone.
  [[nodiscard]] Cells setAside() const { return setAside_; }
  // After `simplify`: the other cells that lie on every line through this one.
  [[nodiscard]] Cells dominating(Cell cell) const { return dominating_[cell]; }

  [[nodiscard]] std::span<const Cells> lines() const { return {lines_.data(), static_cast<size_t>(size_)}; }
  [[nodiscard]] Cells cells() const;
  [[nodiscard]] Identity identity() const;

  // How much each cell matters to either side.
  [[nodiscard]] std::array<float, kWordBits> cellScores() const;
  // A guess at the logarithm of the size of the defender's proof.
  [[nodiscard]] float difficulty(int pairingShortfall) const;

 private:
  void dropSupersets();
  bool findFork();
  bool pairPrivateCells();
  bool pairTwins();

  int size_ = 0;
  std::array<Cells, kMostLines> lines_;
  std::array<std::uint8_t, kMostLines> numbers_;
  Cells setAside_;
  std::array<Cells, kWordBits> dominating_;
};

}  // namespace vidlicka::lines
