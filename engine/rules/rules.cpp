#include "rules/rules.hpp"

#include <tuple>

#include "rules/keyed_rules.hpp"

namespace vidlicka {

Result<Outcome> Rules::outcome(const State& state) const {
  return canMove(state).transform([](bool can) { return can ? Outcome() : Value::Loss; });
}

Result<void> Rules::successors(const State& state, const SuccessorSink& sink) const {
  return moves(state, [&](const Move& move) { return sink(move, after(state, move)); });
}

Result<void> Rules::gains(const State& state, const GainSink& sink) const {
  return successors(state, [&](const Move& move, const State& next) { return sink(move, next, 0); });
}

Number Rules::gainOf(const State& state, const Move& move) const {
  Number found = 0;
  // A fault can only come after the move that is sought, which is legal.
  std::ignore = gains(state, [&](const Move& each, const State& /*next*/, Number gain) {
    if (each == move) found = gain;
    return each != move;
  });
  return found;
}

Result<Move> Rules::randomMove(const State& state, Random& random) const {
  Move chosen;
  int seen = 0;
  const Result<void> listed = moves(state, [&](const Move& move) {
    if (random.below(++seen) == 0) chosen = move;
    return seen < kMostListedMoves;
  });
  return listed.transform([&] { return chosen; });
}

Result<bool> Rules::canMove(const State& state) const {
  bool found = false;
  const Result<void> listed = moves(state, [&](const Move& /*move*/) {
    found = true;
    return false;
  });
  return listed.transform([&] { return found; });
}

Result<std::vector<Move>> Rules::listMoves(const State& state, size_t limit) const {
  // Many long moves are as bad as more short ones.
  constexpr size_t kMostNumbers = 2000000;
  std::vector<Move> all;
  size_t numbers = 0;
  const auto fits = [&] { return all.size() <= limit && numbers <= kMostNumbers; };
  const Result<void> listed = moves(state, [&](const Move& move) {
    all.push_back(move);
    numbers += move.numbers.size();
    return fits();
  });
  if (!listed) return failure(listed.error());
  if (!fits()) return failure(Message("error.tooManyTurns").with("limit", all.size() - 1));
  return all;
}

Verdict verdictOfMove(const State& from, const State& to, const Verdict& verdictThere) {
  Verdict verdict = verdictThere.ofMoveLeadingHere();
  if (from.toMove == to.toMove) verdict.value = verdictThere.value;
  return verdict;
}

std::unique_ptr<KeyedRules> Rules::keyed() const {
  return nullptr;
}

}  // namespace vidlicka
