#include "search/grundy_search.hpp"

#include <algorithm>
#include <cassert>

namespace vidlicka {

GrundySearch::Sum GrundySearch::sumOf(const State& state) {
  Sum sum;
  rules_->parts(state, [&](const State& part) {
    const auto [id, isNew] = states_.insert(part);
    if (isNew) numbers_.push_back(kUnknown);
    if (numbers_[id] < 0) sum.missing = id;
    sum.number ^= numbers_[id];
    return !sum.missing;
  });
  return sum;
}

// Numbers the part on top of the stack, or puts a part that it needs there. Only a pass over all its moves
// sees every number, so one that began in the middle is followed by another.
Stop GrundySearch::advance(Budget& budget) {
  Frame& frame = stack_.back();
  states_.read(frame.id, current_);
  const std::uint32_t skipped = frame.ready;
  std::uint32_t seen = 0;
  std::optional<Id> missing;
  bool paused = false;
  reached_.clear();
  const Result<void> listed = rules_->successors(current_, [&](const Move& /*move*/, const State& next) {
    if (seen++ < skipped) return true;
    const Sum sum = sumOf(next);
    missing = sum.missing;
    paused = !budget.step();
    if (missing || paused) return false;
    if (sum.number >= reached_.size()) reached_.resize(sum.number + 1);
    reached_[sum.number] = true;
    return true;
  });
  if (!listed) return Stop::Fault;
  if (paused) return Stop::Paused;
  if (missing) {
    if (numbers_[*missing] == kOnStack) return Stop::Cycle;
    // The move that needs it may have other parts too.
    frame.ready = seen - 1;
    numbers_[*missing] = kOnStack;
    stack_.push_back({*missing});
  } else if (skipped > 0) {
    frame.ready = 0;
  } else {
    numbers_[frame.id] =
        static_cast<std::int32_t>(std::find(reached_.begin(), reached_.end(), false) - reached_.begin());
    stack_.pop_back();
  }
  return Stop::Done;
}

Stop GrundySearch::numberPart(Id part, Budget& budget) {
  assert(stack_.empty() && numbers_[part] == kUnknown);
  numbers_[part] = kOnStack;
  stack_.push_back({part});
  Stop stop = Stop::Done;
  while (stop == Stop::Done && !stack_.empty()) {
    stop = bytes() > budget.memoryBytes() ? Stop::OutOfMemory : advance(budget);
  }
  for (const Frame& frame : stack_) {
    numbers_[frame.id] = kUnknown;
  }
  stack_.clear();
  return stop;
}

std::optional<Number> GrundySearch::numberOf(const State& state, Budget& budget) {
  stop_ = Stop::Done;
  while (stop_ == Stop::Done) {
    const Sum sum = sumOf(state);
    if (!sum.missing) return sum.number;
    stop_ = numberPart(*sum.missing, budget);
  }
  return std::nullopt;
}

Stop GrundySearch::solve(const State& root, Budget& budget) {
  budget.setQuota(kUnlimitedSteps);
  winningMove_.reset();
  if (numberOf(root, budget).value_or(0) == 0) return stop_;
  const Result<void> listed = rules_->successors(root, [&](const Move& move, const State& next) {
    const std::optional<Number> number = numberOf(next, budget);
    if (number == 0) winningMove_ = move;
    return number && !winningMove_;
  });
  assert(!listed || stop_ != Stop::Done || winningMove_);
  return listed ? stop_ : Stop::Fault;
}

Analysis GrundySearch::solution(const State& /*root*/) const {
  return {{winningMove_ ? Value::Win : Value::Loss}, winningMove_};
}

Analysis GrundySearch::giveUp(const State& /*root*/, Stop /*stop*/) {
  *this = GrundySearch(*rules_);
  return {};
}

size_t GrundySearch::bytes() const {
  return states_.bytes() + 2 * (sizeof(std::int32_t) * numbers_.size() + sizeof(Frame) * stack_.size());
}

}  // namespace vidlicka
