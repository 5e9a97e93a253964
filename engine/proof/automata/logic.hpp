#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "proof/automata/automaton.hpp"

namespace vidlicka::automata {

// "And", "or" and "there is" on automata, within a bound on the work. Once it has given up, every result is
// meaningless, and quick; so a caller asks `hasGivenUp` before it concludes anything.
class Logic {
 public:
  // A unit of work is about one edge that is built or compared.
  explicit Logic(std::int64_t mostWork) : workLeft_(mostWork) {}

  Automaton both(const Automaton& left, const Automaton& right);
  Automaton either(const Automaton& left, const Automaton& right);
  Automaton differ(const Automaton& left, const Automaton& right);
  Automaton exists(Track track, const Automaton& set);
  Automaton exists(std::span<const Track> tracks, Automaton set);
  // The set must not read `to`.
  Automaton renamed(const Automaton& set, Track from, Track to);

  // False once it has given up.
  bool spend(std::int64_t work);
  void giveUp() { workLeft_ = -1; }
  [[nodiscard]] bool hasGivenUp() const { return workLeft_ < 0; }
  [[nodiscard]] std::int64_t workLeft() const { return workLeft_; }

 protected:
  // What a recogniser of arithmetic remembers between digits.
  struct Carry {
    Integer amount = 0;
    Integer modulus = 0;
  };
  struct Reading {
    // Empty if no word can go on so.
    std::optional<Carry> next;
    bool accepts = false;
  };
  using Reader = std::function<Reading(Carry carry, size_t letter)>;

  Automaton recognise(std::vector<Track> tracks, Carry start, const Reader& read);
  // Whether an automaton may have so many. If not, it gives up.
  bool allowsTracks(size_t count);

 private:
  // Bit 2a + b is the result for the truth values a and b.
  using TruthTable = unsigned;

  Automaton product(const Automaton& left, const Automaton& right, TruthTable table);
  [[nodiscard]] std::vector<bool> acceptsWithLongerTrack(const Automaton& set, size_t bit);
  bool mayGrow(const Automaton& made);
  Automaton minimal(const Automaton& set);

  std::int64_t workLeft_;
};

}  // namespace vidlicka::automata
