#include "families/place/solver/solver.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "families/place/mirror.hpp"
#include "families/place/solver/clash_graph.hpp"
#include "families/place/solver/form_table.hpp"
#include "rules/last_move_games.hpp"
#include "search/budget.hpp"

namespace vidlicka::place {
namespace {

template <int kWords>
class BitTurnSearch final : public TurnSearch {
 public:
  // The first player's moves come first. In an impartial game they are all.
  BitTurnSearch(const PlaceRules& rules, const grid::CellSet& free, const std::vector<Placement>& moves,
                int firstPlayers)
      : rules_(rules), squares_(free.cells()), graph_(rules, moves) {
    for (int move = 0; move < std::ssize(moves); ++move) {
      owned_[move < firstPlayers ? 0 : 1].add(move);
    }
    if (rules.traits().impartial) owned_[1] = owned_[0];
  }

  bool covers(const grid::CellSet& free) const override {
    return std::ranges::includes(squares_, free.cells());
  }

  Analysis solve(const State& state, const SearchLimits& limits) override {
    forms_.limitTo(limits.memoryBytes / 3);
    for (grid::ProofTable<kWords>& table : tables_) {
      table.limitTo(limits.memoryBytes / 5);
    }
    Budget budget(limits);
    const auto [value, move] =
        tryMoves(graph_.movesIn(freeIn(state)), static_cast<int>(state.toMove), budget);
    if (value == Value::Unknown) return {.stopped = budget.reason()};
    return {{value}, value == Value::Win ? std::optional(graph_.move(move).toMove()) : std::nullopt};
  }

 private:
  using Set = Bits<kWords>;

  static std::uint32_t factOf(Value value) { return static_cast<std::uint32_t>(value) + 1; }

  grid::ProofTable<kWords>& tableOf(int mover) { return tables_[rules_.traits().impartial ? 0 : mover]; }

  Value valueOf(const Set& legal, int mover, Budget& budget) {
    const Set own = legal & owned_[mover];
    if (own.none()) return rules_.setup().misere ? Value::Win : Value::Loss;
    if (const auto fact = tableOf(mover).find(legal); fact != 0) return static_cast<Value>(fact - 1);
    if (!rules_.setup().misere) {
      const Set others = legal & owned_[1 - mover];
      if (outlasts(own, others, 1)) return Value::Win;
      if (outlasts(others, own, 0)) return Value::Loss;
    }
    if (!budget.step()) return Value::Unknown;

    const std::string form = graph_.formOf(legal, own);
    const FormTable::Fact known = forms_.find(form);
    const Value value = known != 0 ? static_cast<Value>(known - 1) : tryMoves(legal, mover, budget).first;
    if (value == Value::Unknown) return value;
    if (known == 0) forms_.store(form, factOf(value));
    tableOf(mover).store(legal, factOf(value), legal.count());
    return value;
  }

  // With the winning move, if there is one.
  std::pair<Value, int> tryMoves(const Set& legal, int mover, Budget& budget) {
    const size_t first = order_.size();
    (legal & owned_[mover]).forEach([&](int move) {
      order_.emplace_back(costOf(legal - graph_.clashesOf(move), mover), move);
    });
    std::sort(order_.begin() + static_cast<std::ptrdiff_t>(first), order_.end());
    std::pair result{Value::Loss, 0};
    for (size_t index = first; index < order_.size() && result.first == Value::Loss; ++index) {
      const int move = order_[index].second;
      result = {opposite(valueOf(legal - graph_.clashesOf(move), 1 - mover, budget)), move};
    }
    order_.resize(first);
    return result;
  }

  // Of the move that leaves these. The cheapest is tried first.
  int costOf(const Set& rest, int mover) {
    constexpr int kKnownToWin = -1000000;
    if (tableOf(1 - mover).find(rest) == factOf(Value::Loss)) return kKnownToWin;
    if (rules_.traits().impartial) return rest.count();
    const Set own = rest & owned_[mover];
    const Set others = rest & owned_[1 - mover];
    const int lead = own.count() - others.count() + countSafe(own, others) - countSafe(others, own);
    return rules_.setup().misere ? lead : -lead;
  }

  // Whether a player is sure of at least `margin` more moves than the opponent can possibly make.
  [[nodiscard]] bool outlasts(const Set& own, Set others, int margin) const {
    int spare = countSafe(own, others) - margin;
    // Of moves that all clash with one another, only one can be made.
    while (spare >= 0 && others.any()) {
      for (Set group = others; group.any();) {
        const int move = group.first();
        others.remove(move);
        group = group & graph_.clashesOf(move) & others;
      }
      --spare;
    }
    return spare >= 0;
  }

  // Moves that the opponent cannot spoil, and that do not clash with each other.
  [[nodiscard]] int countSafe(Set own, const Set& others) const {
    int count = 0;
    while (own.any()) {
      const int move = own.first();
      own.remove(move);
      if ((graph_.clashesOf(move) & others).any()) continue;
      own = own - graph_.clashesOf(move);
      ++count;
    }
    return count;
  }

  const PlaceRules& rules_;
  std::vector<Cell> squares_;
  ClashGraph<kWords> graph_;
  std::array<Set, 2> owned_;
  // By the player to move.
  std::array<grid::ProofTable<kWords>, 2> tables_;
  FormTable forms_;
  // The moves of each position on the way down, with their costs.
  std::vector<std::pair<int, int>> order_;
};

// Some legal moves, the most promising first. With two tiles that is the one which most widens the mover's
// lead in room. With one, it is the one that leaves the opponent the most ways to go wrong.
std::vector<Placement> promisingMoves(const PlaceRules& rules, const State& state) {
  constexpr size_t kMostWork = 1000000;
  constexpr size_t kFewestMoves = 16;
  const grid::CellSet free = freeIn(state);
  const std::vector<Placement> all = rules.placements(free, state.toMove);
  const size_t workForEach = free.words().size() * rules.largestTile() * 2 * grid::kSymmetries.size();
  const size_t count = std::min(all.size(), std::max(kFewestMoves, kMostWork / workForEach));

  std::vector<std::pair<int, Placement>> ranked;
  ranked.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    const Placement move = all[index * all.size() / count];
    const grid::CellSet rest = rules.without(free, move);
    const int others = rules.countMoves(rest, opponentOf(state.toMove));
    const int lead = rules.countMoves(rest, state.toMove) - others;
    const int worth = rules.setup().misere ? -lead : lead;
    ranked.emplace_back(rules.traits().impartial ? -others : -worth, move);
  }
  std::ranges::sort(ranked);
  std::vector<Placement> moves(count);
  std::ranges::transform(ranked, moves.begin(), &std::pair<int, Placement>::second);
  return moves;
}

}  // namespace

std::unique_ptr<TurnSearch> TurnSearch::of(const PlaceRules& rules, const grid::CellSet& free) {
  std::vector<Placement> moves = rules.placements(free, Player::First);
  const int firstPlayers = static_cast<int>(moves.size());
  if (!rules.traits().impartial) {
    const std::vector<Placement> seconds = rules.placements(free, Player::Second);
    moves.insert(moves.end(), seconds.begin(), seconds.end());
  }
  if (moves.size() > Bits<kWideWords>::kCapacity) return nullptr;
  if (moves.size() > Bits<kNarrowWords>::kCapacity) {
    return std::make_unique<BitTurnSearch<kWideWords>>(rules, free, moves, firstPlayers);
  }
  return std::make_unique<BitTurnSearch<kNarrowWords>>(rules, free, moves, firstPlayers);
}

std::optional<int> fixedLength(const PlaceRules& rules, const State& state) {
  if (rules.setup().piece != &grid::chessPiece("rook") || !rules.setup().terrain.blocked.empty())
    return std::nullopt;
  const int shorter = std::min(rules.board().rows(), rules.board().columns());
  const int surplus = std::max(rules.board().rows(), rules.board().columns()) - shorter;
  const int free = freeIn(state).size();
  int length = 0;
  while (length * (length + surplus) < free) {
    ++length;
  }
  return length;
}

Effort PlaceSolver::effort(const State& state) const {
  constexpr int kMostInstantMoves = 16;
  constexpr int kMostQuickMoves = 40;
  const grid::CellSet free = freeIn(state);
  const int moves = std::max(rules_.countMoves(free, Player::First), rules_.countMoves(free, Player::Second));
  if (moves <= kMostInstantMoves) return Effort::Instant;
  return moves <= kMostQuickMoves || fixedLength(rules_, state) ? Effort::Quick : Effort::Hard;
}

std::optional<Analysis> PlaceSolver::withoutSearch(const State& state) const {
  const std::optional<MirrorPlan> plan = findMirror(rules_, state);
  std::optional<Analysis> analysis = plan.transform([](const MirrorPlan& found) {
    return found.opening ? Analysis{{Value::Win}, found.opening->toMove()} : Analysis{{Value::Loss}};
  });
  if (const std::optional<int> length = fixedLength(rules_, state)) {
    const bool movesLast = *length % 2 == 1;
    const Move move =
        plan && plan->opening ? plan->opening->toMove() : Placement{freeIn(state).cells().front()}.toMove();
    analysis = {{movesLast != rules_.setup().misere ? Value::Win : Value::Loss, length}, move};
  }
  return analysis;
}

Analysis PlaceSolver::searchTurns(const State& state, const SearchLimits& limits) const {
  if (!turns_ || !turns_->covers(freeIn(state))) turns_ = TurnSearch::of(rules_, freeIn(state));
  return turns_ ? turns_->solve(state, limits) : Analysis{.stopped = StopReason::TooLarge};
}

Verdict PlaceSolver::evaluate(const State& state, const SearchLimits& limits) const {
  if (const std::optional<Analysis> analysis = withoutSearch(state)) return analysis->verdict;
  if (!rules_.traits().hasGrundyNumbers()) return searchTurns(state, limits).verdict;
  Budget budget(limits);
  return {numbers_.valueOf(freeIn(state), budget)};
}

Analysis PlaceSolver::prove(const State& state, const SearchLimits& limits) const {
  if (const std::optional<Analysis> analysis = withoutSearch(state)) return *analysis;
  if (!rules_.traits().hasGrundyNumbers()) return searchTurns(state, limits);
  Budget budget(limits);
  const Value value = numbers_.valueOf(freeIn(state), budget);
  if (value == Value::Loss) return {{value}};
  const std::optional<Placement> move =
      value == Value::Win ? numbers_.winningMove(freeIn(state), budget) : std::nullopt;
  return move ? Analysis{{value}, move->toMove()} : Analysis{.stopped = budget.reason()};
}

// The most promising move that a short look does not refute. Now and then that look proves a win.
Analysis PlaceSolver::guess(const State& state, const SearchLimits& limits) const {
  constexpr size_t kMostTried = 24;
  constexpr Steps kStepsForEach = 500;
  const std::vector<Placement> moves = promisingMoves(rules_, state);
  SearchLimits brief = limits;
  brief.steps = std::min(limits.steps, kStepsForEach);
  std::optional<Placement> unrefuted;
  for (size_t index = 0; index < moves.size() && !unrefuted; ++index) {
    const bool mayLook = index < kMostTried && !limits.deadline.passed();
    const Value there =
        mayLook ? verdictOf(rules_.after(state, moves[index].toMove()), brief).value : Value::Unknown;
    if (there == Value::Loss) return {{Value::Win}, moves[index].toMove()};
    if (there == Value::Unknown) unrefuted = moves[index];
  }
  return {.best = unrefuted.value_or(moves.front()).toMove()};
}

Analysis PlaceSolver::solve(const State& state, const SearchLimits& limits) const {
  Analysis analysis = prove(state, grid::leavingTimeToGuess(limits));
  if (analysis.verdict.value == Value::Unknown) {
    const StopReason stopped = analysis.stopped;
    analysis = guess(state, limits);
    if (analysis.verdict.value == Value::Unknown) return unlessWonAtOnce(state, {{}, analysis.best, stopped});
  }
  if (!analysis.best) analysis.best = promisingMoves(rules_, state).front().toMove();
  return analysis;
}

bool PlaceSolver::ratesMoves(const State& state) const {
  // The ratings name each move by all its squares.
  constexpr size_t kMostSquaresNamed = 40000;
  return rules_.countMoves(freeIn(state), state.toMove) * rules_.largestTile() <= kMostSquaresNamed;
}

void PlaceSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                            const Report& report) const {
  const std::optional<Analysis> analysis = withoutSearch(state);
  const bool allAlike = analysis && (analysis->verdict.value == Value::Loss || analysis->verdict.plies);
  if (!allAlike) return Solver::rateMoves(state, limits, shard, report);
  const std::vector<Placement> moves = rules_.placements(freeIn(state), state.toMove);
  for (size_t index = shard.index; index < moves.size(); index += shard.count) {
    report(moves[index].toMove(), analysis->verdict);
  }
}

std::optional<Number> PlaceSolver::grundy(const State& state, const SearchLimits& limits) const {
  if (const std::optional<int> length = fixedLength(rules_, state)) return *length % 2;
  const std::optional<MirrorPlan> plan = findMirror(rules_, state);
  if (plan && !plan->opening) return 0;
  Budget budget(limits);
  return numbers_.ofPosition(freeIn(state), budget);
}

}  // namespace vidlicka::place
