// After the game's numbers come each answer's numbers and their count, and then the number of answers and the
// axis. So a state is read from its end.
#include "exercises/reply/bound_rules.hpp"

#include <iterator>
#include <utility>

namespace vidlicka::reply {
namespace {

constexpr Number kFreeChoice = -1;
constexpr Number kNoAxis = -1;

Number takeLast(Numbers& numbers) {
  const Number last = numbers.back();
  numbers.pop_back();
  return last;
}

}  // namespace

BoundRules::BoundRules(const Plan& plan)
    : Rules({.finite = plan.start->traits().finite, .endlessWinner = plan.start->traits().endlessWinner}),
      plan_(plan),
      game_(*plan.start->variant().rules) {}

State BoundRules::pack(Turn turn) {
  Numbers& numbers = turn.game.numbers;
  for (const Move& answer : turn.answers.moves) {
    numbers.append_range(answer.numbers);
    numbers.push_back(std::ssize(answer.numbers));
  }
  numbers.push_back(turn.answers.areFree ? kFreeChoice : std::ssize(turn.answers.moves));
  numbers.push_back(turn.axis ? turn.axis->sum : kNoAxis);
  return std::move(turn.game);
}

BoundRules::Turn BoundRules::unpack(const State& state) const {
  Turn turn{state};
  Numbers& numbers = turn.game.numbers;
  if (const Number sum = takeLast(numbers); sum != kNoAxis)
    turn.axis = RingAxis{static_cast<int>(sum), plan_.places->count()};
  const Number count = takeLast(numbers);
  turn.answers.areFree = count == kFreeChoice;
  for (Number index = 0; index < count; ++index) {
    const auto length = static_cast<std::ptrdiff_t>(takeLast(numbers));
    turn.answers.moves.push_back({Numbers(numbers.end() - length, numbers.end())});
    numbers.erase(numbers.end() - length, numbers.end());
  }
  return turn;
}

State BoundRules::arrive(const Turn& from, const Move& move, const State& next) const {
  Turn turn{next, from.axis};
  if (plan_.method == Method::Axis && !turn.axis) turn.axis = plan_.axisAfter({from.game, move}, next);
  // Where the rules fail, `outcome` says so.
  if (next.toMove == plan_.side() && !game_.outcome(next).value_or(Value::Unknown))
    turn.answers = plan_.answersTo({from.game, move}, next, turn.axis);
  return pack(std::move(turn));
}

State BoundRules::start() const {
  const Turn first{plan_.start->state()};
  return plan_.opens() ? arrive(first, plan_.opened->arrival()->move, plan_.opened->state()) : pack(first);
}

Result<void> BoundRules::moves(const State& state, const MoveSink& sink) const {
  const Turn turn = unpack(state);
  if (turn.answers.areFree) return game_.moves(turn.game, sink);
  for (const Move& answer : turn.answers.moves) {
    if (!sink(answer)) break;
  }
  return {};
}

Result<void> BoundRules::successors(const State& state, const SuccessorSink& sink) const {
  const Turn turn = unpack(state);
  const auto pass = [&](const Move& move, const State& next) { return sink(move, arrive(turn, move, next)); };
  if (turn.answers.areFree) return game_.successors(turn.game, pass);
  return moves(state, [&](const Move& answer) { return pass(answer, game_.after(turn.game, answer)); });
}

State BoundRules::after(const State& state, const Move& move) const {
  const Turn turn = unpack(state);
  return arrive(turn, move, game_.after(turn.game, move));
}

Result<Outcome> BoundRules::outcome(const State& state) const {
  const Turn turn = unpack(state);
  const Result<Outcome> own = game_.outcome(turn.game);
  if (!own || *own || turn.answers.exist()) return own;
  // An error of the rules may be what hid the answer, and it must not become a verdict.
  return game_.verify(turn.game).transform([] { return Outcome(Value::Loss); });
}

Result<void> BoundRules::verify(const State& state) const {
  return game_.verify(unpack(state).game);
}

Result<Move> BoundRules::randomMove(const State& state, Random& random) const {
  const Turn turn = unpack(state);
  return turn.answers.areFree ? game_.randomMove(turn.game, random) : random.pick(turn.answers.moves);
}

// Mirror images have the same future only where the plan names no place.
void BoundRules::canonicalize(State& state) const {
  if (plan_.method != Method::Any) return;
  Turn turn = unpack(state);
  game_.canonicalize(turn.game);
  state = pack(std::move(turn));
}

}  // namespace vidlicka::reply
