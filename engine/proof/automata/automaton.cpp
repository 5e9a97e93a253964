#include "proof/automata/automaton.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <utility>

namespace vidlicka::automata {
namespace {

// The letters come from the signs down to the lowest digits.
Assignment numbersOfWord(const std::vector<Track>& tracks, const std::vector<size_t>& letters) {
  Assignment numbers;
  for (size_t bit = 0; bit < tracks.size(); ++bit) {
    Integer number = -static_cast<Integer>(letters.front() >> bit & 1);
    for (size_t place = 1; place < letters.size(); ++place) {
      number = 2 * number + static_cast<Integer>(letters[place] >> bit & 1);
    }
    numbers[tracks[bit]] = number;
  }
  return numbers;
}

constexpr size_t kMostTracks = 14;
constexpr size_t kMostEdges = size_t{1} << 21;
// What an operation costs in allocations, however small its automata are.
constexpr int kWorkPerOperation = 200;

// The letter with a 0 put in at this bit.
size_t widenedLetter(size_t letter, size_t bit) {
  const size_t low = letter & ((size_t{1} << bit) - 1);
  return (letter - low) * 2 + low;
}

// For each letter over `all`, the letter that an automaton with `own` tracks sees in it.
std::vector<size_t> lettersSeen(const std::vector<Track>& all, const std::vector<Track>& own) {
  std::vector<size_t> seen(size_t{1} << all.size());
  for (size_t bit = 0; bit < all.size(); ++bit) {
    const auto found = std::ranges::find(own, all[bit]);
    const size_t digit = found == own.end() ? 0 : size_t{1} << (found - own.begin());
    const size_t half = size_t{1} << bit;
    for (size_t letter = 0; letter < half; ++letter) {
      seen[half + letter] = seen[letter] | digit;
    }
  }
  return seen;
}

// The same automaton on other tracks. `own` names its present ones, and one that is left out reads 0.
Automaton onTracks(const Automaton& set, const std::vector<Track>& own, std::vector<Track> tracks) {
  const std::vector<size_t> seen = lettersSeen(tracks, own);
  Automaton moved{std::move(tracks), {}};
  moved.edges.reserve(set.states() * seen.size());
  for (size_t state = 0; state < set.states(); ++state) {
    for (const size_t letter : seen) {
      moved.edges.push_back(set.edge(state, letter));
    }
  }
  return moved;
}

// The state from which every word has this answer. `states()` if there is none.
std::uint32_t sinkOf(const Automaton& set, bool accepts) {
  std::uint32_t state = 0;
  for (; state < set.states(); ++state) {
    const auto row = std::span(set.edges).subspan(state * set.letters(), set.letters());
    if (std::ranges::all_of(row,
                            [&](Automaton::Edge edge) { return edge == Automaton::edgeTo(state, accepts); }))
      break;
  }
  return state;
}

// Gathers states, and lists each once in rising order. One level of bits says which words of the other are
// used.
class SubsetBuilder {
 public:
  explicit SubsetBuilder(size_t states) : members_(states / kBits + 1), used_(members_.size() / kBits + 1) {}

  void add(std::uint32_t state) {
    members_[state / kBits] |= std::uint64_t{1} << state % kBits;
    used_[state / kBits / kBits] |= std::uint64_t{1} << state / kBits % kBits;
  }

  // It is empty afterwards.
  void moveInto(std::vector<Numbering::Item>& list) {
    list.clear();
    for (size_t block = 0; block < used_.size(); ++block) {
      for (std::uint64_t& words = used_[block]; words != 0; words &= words - 1) {
        const size_t word = block * kBits + std::countr_zero(words);
        for (std::uint64_t& bits = members_[word]; bits != 0; bits &= bits - 1) {
          list.push_back(static_cast<Numbering::Item>(word * kBits + std::countr_zero(bits)));
        }
      }
    }
  }

 private:
  static constexpr size_t kBits = 64;

  std::vector<std::uint64_t> members_;
  std::vector<std::uint64_t> used_;
};

Automaton withoutIdleTracks(Automaton set) {
  std::vector<Track> needed;
  for (size_t bit = 0; bit < set.tracks.size(); ++bit) {
    for (size_t edge = 0; edge < set.edges.size(); ++edge) {
      if (set.edges[edge] == set.edges[edge ^ (size_t{1} << bit)]) continue;
      needed.push_back(set.tracks[bit]);
      break;
    }
  }
  if (needed == set.tracks) return set;
  return onTracks(set, set.tracks, std::move(needed));
}

}  // namespace

bool Automaton::contains(const Assignment& numbers) const {
  constexpr int kDigits = 64;
  Automaton::Edge last = edgeTo(0, false);
  for (int place = 0; place < kDigits; ++place) {
    size_t letter = 0;
    for (size_t bit = 0; bit < tracks.size(); ++bit) {
      const auto given = numbers.find(tracks[bit]);
      if (given != numbers.end()) letter |= static_cast<size_t>(given->second >> place & 1) << bit;
    }
    last = edge(targetOf(last), letter);
  }
  return accepts(last);
}

std::optional<Assignment> Automaton::example() const {
  constexpr size_t kMostLetters = 62;
  struct Visit {
    size_t state;
    size_t earlier;
    size_t letter;
  };
  std::vector<Visit> visits{{0, 0, 0}};
  std::vector<bool> seen(states());
  seen.front() = true;
  for (size_t index = 0; index < visits.size(); ++index) {
    for (size_t letter = 0; letter < letters(); ++letter) {
      const Automaton::Edge next = edge(visits[index].state, letter);
      if (!seen[targetOf(next)]) visits.push_back({targetOf(next), index, letter});
      seen[targetOf(next)] = true;
      if (!accepts(next)) continue;
      std::vector<size_t> word{letter};
      for (size_t back = index; back != 0; back = visits[back].earlier) {
        word.push_back(visits[back].letter);
      }
      return word.size() <= kMostLetters ? std::optional(numbersOfWord(tracks, word)) : std::nullopt;
    }
  }
  return std::nullopt;
}

Automaton Automaton::operator!() const {
  Automaton rest = *this;
  for (Automaton::Edge& each : rest.edges) {
    each = edgeTo(targetOf(each), !accepts(each));
  }
  return rest;
}

bool Logic::spend(std::int64_t work) {
  constexpr std::int64_t kWorkBetweenLooks = 500'000;
  if (!hasGivenUp()) workLeft_ -= work;
  if (workLeft_ < nextLook_) {
    nextLook_ = workLeft_ - kWorkBetweenLooks;
    if (deadline_.passed()) giveUp();
  }
  return !hasGivenUp();
}

bool Logic::allowsTracks(size_t count) {
  if (count > kMostTracks) giveUp();
  return spend(kWorkPerOperation);
}

// By one more state.
bool Logic::mayGrow(const Automaton& made) {
  if (made.edges.size() > kMostEdges) giveUp();
  return spend(2 * static_cast<std::int64_t>(made.letters()));
}

// Moore's method: states stay together for as long as their edges lead to the same classes.
Automaton Logic::minimal(const Automaton& set) {
  std::vector<std::uint32_t> classes(set.states());
  std::vector<std::uint32_t> refined(set.states());
  std::vector<Automaton::Edge> row(set.letters());
  for (size_t count = 1; spend(static_cast<std::int64_t>(set.edges.size() / 4 + set.states()));) {
    Numbering rows;
    for (size_t state = 0; state < set.states(); ++state) {
      for (size_t letter = 0; letter < row.size(); ++letter) {
        const Automaton::Edge edge = set.edge(state, letter);
        row[letter] = Automaton::edgeTo(classes[Automaton::targetOf(edge)], Automaton::accepts(edge));
      }
      refined[state] = rows.numberOf(row);
    }
    classes.swap(refined);
    if (std::exchange(count, rows.size()) < rows.size()) continue;
    Automaton small{set.tracks, {}};
    for (size_t state = 0; state < count; ++state) {
      small.edges.insert(small.edges.end(), rows[state].begin(), rows[state].end());
    }
    return withoutIdleTracks(std::move(small));
  }
  return {};
}

Automaton Logic::recognise(std::vector<Track> tracks, Carry start, const Reader& read) {
  using Packed = std::array<Numbering::Item, sizeof(Carry) / sizeof(Numbering::Item)>;
  if (!allowsTracks(tracks.size())) return {};
  Automaton made{std::move(tracks), {}};
  Numbering carries;
  const auto stateOf = [&](const std::optional<Carry>& carry) {
    return carry ? carries.numberOf(std::bit_cast<Packed>(*carry)) : carries.numberOf({});
  };
  stateOf(start);
  for (size_t state = 0; state < carries.size(); ++state) {
    if (!mayGrow(made)) return {};
    const bool isDead = carries[state].empty();
    Packed packed{};
    std::ranges::copy(carries[state], packed.begin());
    for (size_t letter = 0; letter < made.letters(); ++letter) {
      const Reading reading = isDead ? Reading() : read(std::bit_cast<Carry>(packed), letter);
      made.edges.push_back(Automaton::edgeTo(stateOf(reading.next), reading.accepts));
    }
  }
  return minimal(made);
}

Automaton Logic::product(const Automaton& left, const Automaton& right, TruthTable table) {
  const auto result = [table](bool a, bool b) { return (table >> ((a ? 2 : 0) + (b ? 1 : 0)) & 1) != 0; };
  if (right.tracks.empty() && !left.tracks.empty()) return product(right, left, table);
  if (left.tracks.empty()) {
    const bool ifMember = result(left.isEverything(), true);
    if (ifMember == result(left.isEverything(), false)) return Automaton::constant(ifMember);
    if (!spend(static_cast<std::int64_t>(right.edges.size() / 8))) return {};
    return ifMember ? right : !right;
  }

  Automaton made{{}, {}};
  std::ranges::set_union(left.tracks, right.tracks, std::back_inserter(made.tracks));
  if (!allowsTracks(made.tracks.size())) return {};
  const std::vector<size_t> leftSees = lettersSeen(made.tracks, left.tracks);
  const std::vector<size_t> rightSees = lettersSeen(made.tracks, right.tracks);
  Numbering pairs;
  pairs.numberOf(std::array<Numbering::Item, 2>{});
  for (size_t state = 0; state < pairs.size(); ++state) {
    if (!mayGrow(made)) return {};
    const size_t leftState = pairs[state].front();
    const size_t rightState = pairs[state].back();
    for (size_t letter = 0; letter < made.letters(); ++letter) {
      const Automaton::Edge a = left.edge(leftState, leftSees[letter]);
      const Automaton::Edge b = right.edge(rightState, rightSees[letter]);
      const std::uint32_t next = pairs.numberOf(std::array{Automaton::targetOf(a), Automaton::targetOf(b)});
      made.edges.push_back(Automaton::edgeTo(next, result(Automaton::accepts(a), Automaton::accepts(b))));
    }
  }
  return minimal(made);
}

// All three tables are symmetric, which `product` relies on.
Automaton Logic::both(const Automaton& left, const Automaton& right) {
  return product(left, right, 0b1000);
}

Automaton Logic::either(const Automaton& left, const Automaton& right) {
  return product(left, right, 0b1110);
}

Automaton Logic::differ(const Automaton& left, const Automaton& right) {
  return product(left, right, 0b0110);
}

// The number on the track that goes may have more digits than all the others, which then repeat their signs.
// The result has an entry for each state and each letter of the other tracks.
std::vector<bool> Logic::acceptsWithLongerTrack(const Automaton& set, size_t bit) {
  const size_t letters = set.letters() / 2;
  std::vector<bool> accepts(set.states() * letters);
  for (bool changed = true; changed && spend(static_cast<std::int64_t>(set.edges.size() / 2));) {
    changed = false;
    for (size_t entry = accepts.size(); entry-- > 0;) {
      const size_t letter = entry & (letters - 1);
      for (size_t digit = 0; digit < 2 && !accepts[entry]; ++digit) {
        const Automaton::Edge edge = set.edges[widenedLetter(entry, bit) | digit << bit];
        if (!Automaton::accepts(edge) && !accepts[Automaton::targetOf(edge) * letters + letter]) continue;
        accepts[entry] = true;
        changed = true;
      }
    }
  }
  return accepts;
}

// The subset construction. A state that accepts nothing adds nothing to a subset, and one that accepts
// everything stands for all of it.
Automaton Logic::exists(Track track, const Automaton& set) {
  if (!set.reads(track)) return set;
  if (!spend(kWorkPerOperation)) return {};
  const size_t bit = std::ranges::find(set.tracks, track) - set.tracks.begin();
  const std::vector<bool> accepts = acceptsWithLongerTrack(set, bit);
  Automaton made{set.tracks, {}};
  std::erase(made.tracks, track);
  Numbering subsets;
  std::vector<Numbering::Item> members{0};
  std::vector<Numbering::Item> next;
  SubsetBuilder targets(set.states());
  const std::uint32_t dead = sinkOf(set, false);
  const std::uint32_t full = sinkOf(set, true);
  subsets.numberOf(members);
  for (size_t state = 0; state < subsets.size(); ++state) {
    members.assign(subsets[state].begin(), subsets[state].end());
    if (!mayGrow(made) || !spend(static_cast<std::int64_t>(members.size() * set.letters()))) return {};
    for (size_t letter = 0; letter < made.letters(); ++letter) {
      const size_t wide = widenedLetter(letter, bit);
      bool anyAccepts = false;
      bool isFull = false;
      for (const size_t member : members) {
        anyAccepts = anyAccepts || accepts[member * made.letters() + letter];
        for (const size_t read : {wide, wide | size_t{1} << bit}) {
          const std::uint32_t target = Automaton::targetOf(set.edge(member, read));
          if (target != dead) targets.add(target);
          isFull = isFull || target == full;
        }
      }
      targets.moveInto(next);
      if (isFull) next.assign(1, full);
      made.edges.push_back(Automaton::edgeTo(subsets.numberOf(next), anyAccepts));
    }
  }
  return minimal(made);
}

Automaton Logic::exists(std::span<const Track> tracks, Automaton set) {
  for (size_t index = tracks.size(); index-- > 0;) {
    if (set.reads(tracks[index])) set = exists(tracks[index], set);
  }
  return set;
}

Automaton Logic::renamed(const Automaton& set, Track from, Track to) {
  if (!spend(static_cast<std::int64_t>(set.edges.size() / 4))) return {};
  std::vector<Track> own = set.tracks;
  std::ranges::replace(own, from, to);
  std::vector<Track> sorted = own;
  std::ranges::sort(sorted);
  return onTracks(set, own, std::move(sorted));
}

}  // namespace vidlicka::automata
