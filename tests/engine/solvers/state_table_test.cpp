#include <doctest/doctest.h>

#include <functional>
#include <limits>
#include <map>

#include "search/state_table.hpp"

using namespace vidlicka;

namespace {

struct NoMoves : Rules {
  Result<void> moves(const State& /*state*/, const MoveSink& /*sink*/) const override { return {}; }
  State after(const State& state, const Move& /*move*/) const override { return state; }
};

// Gives the bytes that the table took for each state.
size_t checkAgainstMap(int rounds, const std::function<Numbers(int round, Random&)>& numbersOf) {
  const NoMoves rules;
  StateTable table(rules);
  std::map<State, StateTable::Id> ids;
  Random random(rounds);
  bool agrees = true;
  for (int round = 0; round < rounds; ++round) {
    const State state{numbersOf(round, random), random.chance(50) ? Player::First : Player::Second};
    const auto [known, isNew] = ids.try_emplace(state, static_cast<StateTable::Id>(ids.size()));
    agrees &= table.find(state).has_value() != isNew;
    const StateTable::Entry entry = table.insert(state);
    agrees &= entry.id == known->second && entry.isNew == isNew;
  }
  State read;
  for (const auto& [state, id] : ids) {
    table.read(id, read);
    agrees &= read == state && table.find(state) == id;
  }
  CHECK(agrees);
  return table.bytes() / table.size();
}

}  // namespace

TEST_CASE("a state table keeps every state whole, however its numbers wander") {
  constexpr Number kHighest = std::numeric_limits<Number>::max();
  constexpr Number kLowest = std::numeric_limits<Number>::min();
  checkAgainstMap(10, [](int, Random&) { return Numbers{}; });
  checkAgainstMap(3000, [](int, Random& random) { return Numbers{random.below(20), -random.below(20)}; });
  checkAgainstMap(
      3000, [](int round, Random& random) { return Numbers{1000 - round, random.below(round + 1), 7}; });
  checkAgainstMap(2000, [&](int round, Random& random) {
    const Numbers extremes{
        kLowest, kHighest, 0, -1, kHighest - round, kLowest + round, Number{1} << (round % 63)};
    return Numbers{random.pick(extremes), round % 3, random.pick(extremes)};
  });
  // Lengths that differ only late, and numbers that first change one after another.
  checkAgainstMap(2000, [](int round, Random& random) {
    return Numbers(round < 900 ? 2 : random.below(6), random.below(999));
  });
  checkAgainstMap(300, [](int round, Random&) {
    Numbers numbers(300);
    numbers[round] = 1;
    return numbers;
  });
}

TEST_CASE("a state table gives a number only the bits that it needs") {
  const size_t bytes = checkAgainstMap(4000, [](int, Random& random) {
    Numbers board(60);
    for (Number& cell : board) {
      cell = 1000000 + random.below(2);
    }
    return board;
  });
  CHECK(bytes <= 20);
}
