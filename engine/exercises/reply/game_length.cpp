#include "exercises/reply/game_length.hpp"

#include <utility>
#include <vector>

#include "search/budget.hpp"
#include "search/state_table.hpp"

namespace vidlicka::teach::reply {
namespace {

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

}  // namespace

std::optional<GameLength> lengthByParts(const Rules& rules, const State& state, const SearchLimits& limits) {
  return PartLengths(rules, limits).of(state);
}

}  // namespace vidlicka::teach::reply
