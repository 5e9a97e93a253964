#include "proof/reply/plan.hpp"

#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "search/budget.hpp"
#include "search/state_table.hpp"

namespace vidlicka::reply {
namespace {

constexpr Number kFreeChoice = -1;
constexpr Number kNoAxis = -1;

Number takeLast(Numbers& numbers) {
  const Number last = numbers.back();
  numbers.pop_back();
  return last;
}

// The game after a plan's opening, with the plan's player bound to its answers. A player who has no answer
// has lost. A state is the game's own, followed by all that the plan remembers, so equal states have equal
// futures. That is each answer's numbers and their count, and then the number of answers and the axis, so a
// state is read from its end.
class BoundRules final : public Rules {
 public:
  // The plan must outlive them.
  explicit BoundRules(const Plan& plan);

  [[nodiscard]] State start() const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  Result<void> successors(const State& state, const SuccessorSink& sink) const override;
  [[nodiscard]] State after(const State& state, const Move& move) const override;
  [[nodiscard]] Result<Outcome> outcome(const State& state) const override;
  [[nodiscard]] Result<void> verify(const State& state) const override;
  [[nodiscard]] Result<Move> randomMove(const State& state, Random& random) const override;
  void canonicalize(State& state) const override;

 private:
  struct Turn {
    State game;
    std::optional<RingAxis> axis;
    // Free on the opponent's turn.
    Answers answers{.areFree = true};
  };

  [[nodiscard]] Turn unpack(const State& state) const;
  [[nodiscard]] static State pack(Turn turn);
  [[nodiscard]] State arrive(const Turn& from, const Move& move, const State& next) const;

  const Plan& plan_;
  const Rules& game_;
};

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

// What all the games from one position have in common.
struct GameLength {
  bool isOdd = false;
  // Set if they are all equally long.
  std::optional<Number> plies;
};

// For rules with Grundy numbers, it looks at one part of the position at a time. It finds no length if some
// games are odd and some even, if one can go on for ever, or if the limits do not suffice.
class PartLengths {
 public:
  PartLengths(const Rules& rules, const SearchLimits& limits)
      : rules_(rules), table_(rules), budget_(limits) {}

  std::optional<GameLength> of(const State& state) {
    sumOver(state);
    while (!waiting_.empty()) {
      const StateTable::Id id = waiting_.back();
      if (parts_[id].length) {
        waiting_.pop_back();
      } else if (!measure(id)) {
        return std::nullopt;
      }
    }
    return sumOver(state);
  }

 private:
  struct Part {
    std::optional<GameLength> length;
    bool isBegun = false;
  };

  // Empty while a part is not measured; that part then waits for its turn.
  std::optional<GameLength> sumOver(const State& state) {
    GameLength sum{.plies = 0};
    bool isKnown = true;
    rules_.parts(state, [&](const State& part) {
      const StateTable::Id id = table_.insert(part).id;
      parts_.resize(table_.size());
      const std::optional<GameLength>& length = parts_[id].length;
      if (length) {
        sum.isOdd = sum.isOdd != length->isOdd;
        sum.plies = sum.plies && length->plies ? std::optional(*sum.plies + *length->plies) : std::nullopt;
      } else {
        isKnown = false;
        hasCycle_ = hasCycle_ || parts_[id].isBegun;
        waiting_.push_back(id);
      }
      return true;
    });
    return isKnown ? std::optional(sum) : std::nullopt;
  }

  // Measures a part, or else puts those that it needs before it. False ends the attempt.
  bool measure(StateTable::Id id) {
    parts_[id].isBegun = true;
    State state;
    table_.read(id, state);
    const size_t waitingBefore = waiting_.size();
    std::optional<GameLength> rest;
    bool goesOn = true;
    const Result<void> listed = rules_.successors(state, [&](const Move& /*move*/, const State& next) {
      const std::optional<GameLength> there = sumOver(next);
      if (there && !rest) rest = there;
      if (there && there->plies != rest->plies) rest->plies.reset();
      goesOn = (!there || there->isOdd == rest->isOdd) && !hasCycle_ && budget_.step() && fits();
      return goesOn;
    });
    if (!listed || !goesOn) return false;
    if (waiting_.size() > waitingBefore) return true;
    parts_[id].length =
        rest ? GameLength{!rest->isOdd, rest->plies.and_then(oneMore)} : GameLength{.plies = 0};
    return true;
  }

  // Parts that split again and again can make a game too long to count.
  static std::optional<Number> oneMore(Number plies) {
    constexpr Number kMostCounted = Number{1} << 40;
    return plies < kMostCounted ? std::optional(plies + 1) : std::nullopt;
  }

  [[nodiscard]] bool fits() const {
    const size_t lists = parts_.size() * sizeof(Part) + waiting_.size() * sizeof(StateTable::Id);
    return table_.bytes() + 3 * lists <= budget_.memoryBytes();
  }

  const Rules& rules_;
  StateTable table_;
  Budget budget_;
  std::vector<Part> parts_;
  std::vector<StateTable::Id> waiting_;
  bool hasCycle_ = false;
};

LocalProof shortcutFor(const Plan& plan, const SearchLimits& limits) {
  constexpr double kSecondsForParts = 2;
  const Game& opened = *plan.opened;
  if (opened.outcome() || opened.toMove() == plan.side() || plan.method == Method::Axis) return {};
  const bool isAny = plan.method == Method::Any;
  if (isAny && opened.traits().splits && opened.traits().hasGrundyNumbers()) {
    const std::optional<GameLength> length =
        PartLengths(*opened.variant().rules, limits.within(kSecondsForParts)).of(opened.state());
    if (length && !length->isOdd && length->plies)
      return {.proof = Message("reply.proof.moves").with("n", *length->plies + (plan.opens() ? 1 : 0))};
    if (length && !length->isOdd) return {.proof = "reply.proof.parity"};
    return {.failsAlike = length && length->plies};
  }
  if (!plan.places) return {};
  return plan.places->shortcut(
      {opened, isAny ? nullptr : &plan.partners, plan.method.and_then(mirrorOf), plan.goal});
}

}  // namespace

Result<proof::Report> checkPlan(const Plan& plan, const Record& start, const SearchLimits& limits,
                                const proof::ProgressListener& onProgress) {
  const BoundRules rules(plan);
  proof::Promise promise{rules, rules.start(), plan.side(), plan.goal, start};
  if (plan.opens()) promise.opening = plan.opened->arrival()->move;
  return proof::checkPromise(promise, shortcutFor(plan, limits), limits, onProgress);
}

}  // namespace vidlicka::reply
