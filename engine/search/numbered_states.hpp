#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "rules/keyed_rules.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

// Any game as one on keys, which are the numbers of its states.
class NumberedStates final : public KeyedGame {
 public:
  explicit NumberedStates(const Rules& rules) : rules_(rules), states_(rules) {}

  [[nodiscard]] const StateTable& states() const { return states_; }
  [[nodiscard]] int bits() const override { return 0; }
  [[nodiscard]] size_t bytes() const override { return states_.bytes(); }

  [[nodiscard]] std::optional<StateKey> keyOf(const State& state) const override {
    return states_.find(state).transform([&](StateTable::Id id) { return keyFor(id, state); });
  }

  Reply makeRoomFor(const State& state) override {
    states_.insert(state);
    return Reply::Done;
  }

  Outcome plainOutcome(StateKey key) override {
    read(key);
    return rules_.outcome(current_).value_or(Outcome());
  }

  Reply listMoves(StateKey key, std::optional<Number>& worth, std::vector<KeyedMove>& moves) override {
    // As many as a rule text may have. Other rules may have more than could ever be listed.
    constexpr size_t kMostMoves = 100'000;
    constexpr size_t kMostNumbers = 5'000'000;
    const Traits& traits = rules_.traits();
    read(key);
    const Result<Outcome> outcome = rules_.outcome(current_);
    if (!outcome) return Reply::GaveUp;
    if (*outcome) {
      const Result<Number> score = traits.isScored() ? rules_.finalScore(current_) : 0;
      worth = traits.isScored() ? traits.worthTo(current_.toMove, score.value_or(0)) : signOf(**outcome);
      return score ? Reply::Done : Reply::GaveUp;
    }
    const size_t earlier = moves.size();
    size_t numbers = 0;
    const auto fits = [&] { return moves.size() - earlier <= kMostMoves && numbers <= kMostNumbers; };
    const auto add = [&](const Move& move, const State& next, Number gain) {
      moves.push_back(
          {keyFor(states_.insert(next).id, next), traits.worthTo(current_.toMove, gain), kindOf(move)});
      numbers += next.numbers.size();
      return fits();
    };
    // By reference, so that std::function does not allocate.
    return rules_.gains(current_, std::ref(add)) && fits() ? Reply::Done : Reply::GaveUp;
  }

 private:
  [[nodiscard]] StateKey keyFor(StateTable::Id id, const State& state) const {
    return {rules_.traits().alternates ? id : 2 * std::uint64_t{id} + std::to_underlying(state.toMove)};
  }

  void read(StateKey key) { states_.read(rules_.traits().alternates ? key.low : key.low / 2, current_); }

  // A move names an item by its place, which means the same only in lists of one length.
  [[nodiscard]] std::uint32_t kindOf(const Move& move) const {
    constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
    std::uint64_t mixed = 2 * current_.numbers.size() + std::to_underlying(current_.toMove);
    for (const Number number : move.numbers) {
      mixed = (mixed * kMultiplier >> 8) + number;
    }
    return mixed * kMultiplier >> 40;
  }

  const Rules& rules_;
  StateTable states_;
  State current_;
};

}  // namespace vidlicka
