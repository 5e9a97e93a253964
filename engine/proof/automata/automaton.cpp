#include "proof/automata/automaton.hpp"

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

}  // namespace

bool Automaton::contains(const Assignment& numbers) const {
  constexpr int kDigits = 64;
  Edge last = edgeTo(0, false);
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
      const Edge next = edge(visits[index].state, letter);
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
  for (Edge& each : rest.edges) {
    each = edgeTo(targetOf(each), !accepts(each));
  }
  return rest;
}

}  // namespace vidlicka::automata
