#include "families/place/solver/turn_search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "families/place/solver/clash_graph.hpp"
#include "families/place/solver/form_table.hpp"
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

}  // namespace vidlicka::place
