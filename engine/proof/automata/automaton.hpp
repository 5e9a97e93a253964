#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/search.hpp"

namespace vidlicka::automata {

// Numbers distinct lists from 0, in the order in which they first come: the states of an automaton in the
// making. Unlike a standard map, it allocates nothing for a list.
class Numbering {
 public:
  using Item = std::uint32_t;
  using List = std::span<const Item>;

  std::uint32_t numberOf(List list) {
    if (2 * size() >= slots_.size()) grow();
    const std::uint32_t hash = hashOf(list);
    for (size_t place = hash;; ++place) {
      Slot& slot = slots_[place & (slots_.size() - 1)];
      if (slot.number == kFree) {
        slot = {hash, static_cast<std::uint32_t>(size())};
        items_.insert(items_.end(), list.begin(), list.end());
        ends_.push_back(items_.size());
        return slot.number;
      }
      if (slot.hash == hash && std::ranges::equal((*this)[slot.number], list, std::equal_to<>()))
        return slot.number;
    }
  }

  [[nodiscard]] size_t size() const { return ends_.size() - 1; }
  // It lasts until the next new list.
  [[nodiscard]] List operator[](size_t number) const {
    return List(items_).subspan(ends_[number], ends_[number + 1] - ends_[number]);
  }

 private:
  static constexpr std::uint32_t kFree = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = kFree;
  };

  static std::uint32_t hashOf(List list) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 1;
    for (const Item item : list) {
      hash = (hash + item) * kGoldenRatio;
    }
    return static_cast<std::uint32_t>(hash >> 36);
  }

  void grow() {
    std::vector<Slot> larger(std::max<size_t>(32, 4 * slots_.size()));
    for (const Slot& slot : slots_) {
      if (slot.number == kFree) continue;
      size_t place = slot.hash;
      while (larger[place & (larger.size() - 1)].number != kFree)
        ++place;
      larger[place & (larger.size() - 1)] = slot;
    }
    slots_ = std::move(larger);
  }

  std::vector<Item> items_;
  std::vector<size_t> ends_{0};
  std::vector<Slot> slots_;
};

using Integer = std::int64_t;
// A variable. An automaton reads the binary digits of several side by side, each on its own track.
using Track = int;
using Assignment = std::map<Track, Integer>;

// A set of tuples of whole numbers, as a minimal deterministic automaton. It reads two's complement from the
// lowest digit, a letter being one digit of each track. The last letter holds the signs, and stands for
// itself repeated for ever; so it is an edge, and not a state, that accepts.
struct Automaton {
  // Twice the next state, and 1 more if the word may end with this letter.
  using Edge = std::uint32_t;

  static constexpr Edge edgeTo(std::uint32_t state, bool accepts) { return 2 * state + (accepts ? 1 : 0); }
  static constexpr std::uint32_t targetOf(Edge edge) { return edge / 2; }
  static constexpr bool accepts(Edge edge) { return edge % 2 == 1; }
  static Automaton constant(bool truth) { return {{}, {edgeTo(0, truth)}}; }

  // In rising order, and only those that matter. Bit i of a letter is the digit of track i.
  std::vector<Track> tracks;
  // State after state, with one for each letter. State 0 is the start.
  std::vector<Edge> edges{edgeTo(0, false)};

  [[nodiscard]] size_t letters() const { return size_t{1} << tracks.size(); }
  [[nodiscard]] size_t states() const { return edges.size() >> tracks.size(); }
  [[nodiscard]] Edge edge(size_t state, size_t letter) const {
    return edges[(state << tracks.size()) + letter];
  }
  [[nodiscard]] bool reads(Track track) const { return std::ranges::binary_search(tracks, track); }
  [[nodiscard]] bool isEmpty() const { return tracks.empty() && !accepts(edges.front()); }
  [[nodiscard]] bool isEverything() const { return tracks.empty() && accepts(edges.front()); }

  // A track that is not given is 0.
  [[nodiscard]] bool contains(const Assignment& numbers) const;
  // A member with the fewest digits. Empty if there is none of at most 61.
  [[nodiscard]] std::optional<Assignment> example() const;
  [[nodiscard]] Automaton operator!() const;
};

// "And", "or" and "there is" on automata, within a bound on the work. Once it has given up, every result is
// meaningless, and quick; so a caller asks `hasGivenUp` before it concludes anything.
class Logic {
 public:
  // A unit of work is about one edge that is built or compared.
  explicit Logic(std::int64_t mostWork, Deadline deadline = {})
      : workLeft_(mostWork), nextLook_(mostWork), deadline_(deadline) {}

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
  // It reads the clock when less work than this is left.
  std::int64_t nextLook_;
  Deadline deadline_;
};

}  // namespace vidlicka::automata
