#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace vidlicka::automata {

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

}  // namespace vidlicka::automata
