#include "families/custom/rules.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "families/custom/keyed_text.hpp"
#include "families/custom/structure.hpp"

namespace vidlicka::custom {
namespace {

using formula::Evaluator;

// How many numbers the value at the front of `numbers` takes.
size_t extentOf(std::span<const Number> numbers, int depth) {
  if (depth == 0) return 1;
  size_t extent = 1;
  for (Number item = 0; item < numbers.front(); ++item) {
    extent += extentOf(numbers.subspan(extent), depth - 1);
  }
  return extent;
}

// For a position that is one list. `visit` gets the numbers of an item, and returns false to stop.
template <typename Visitor>
void forEachItem(const State& state, const formula::Program& program, const Visitor& visit) {
  for (auto rest = std::span(state.numbers).subspan(1); !rest.empty();) {
    const size_t extent = extentOf(rest, program.reshaped.front().depth - 1);
    if (!visit(rest.first(extent))) return;
    rest = rest.subspan(extent);
  }
}

}  // namespace

CustomRules::CustomRules(Source source)
    : Rules(traitsOf(source)), source_(std::move(source)), isUnordered_(isUnorderedList(source_)) {
  usage_.moves.resize(source_.text.moves.size());
  usage_.endings.resize(source_.text.endings.size());
  mayRepeat_.reserve(source_.text.moves.size());
  for (const formula::MoveRule& move : source_.text.moves) {
    mayRepeat_.push_back(
        std::ranges::contains(parametersOf(move, source_), Domain::Values, &Parameter::domain));
  }
}

CustomRules::Visit::Visit(const CustomRules& rules, const State& state) : rules_(rules) {
  if (rules.workspacesInUse_ == rules.workspaces_.size()) {
    rules.workspaces_.push_back(std::make_unique<Workspace>(Evaluator(rules.source_.program)));
  }
  workspace_ = rules.workspaces_[rules.workspacesInUse_++].get();
  workspace_->evaluator.load(state.numbers, state.toMove == Player::First ? 1 : 2);
}

Result<void> CustomRules::successors(const State& state, const SuccessorSink& sink) const {
  const Visit visit(*this, state);
  Evaluator& evaluator = visit->evaluator;
  Move& move = visit->move;
  State& next = visit->next;
  int lastRule = -1;
  while (evaluator.nextMove()) {
    const int rule = evaluator.site().rule;
    if (std::exchange(lastRule, rule) != rule) {
      usage_.moves[rule] = true;
      visit->seen.clear();
    }
    move.numbers.clear();
    move.numbers.push_back(rule);
    if (!evaluator.appendWritten(move.numbers) || !evaluator.positionAfter(next.numbers)) break;
    next.toMove = evaluator.playerAfter() == 1 ? Player::First : Player::Second;
    const auto sighting = mayRepeat_[rule] ? visit->seen.add(move, next) : SeenMoves::Sighting::New;
    if (sighting == SeenMoves::Sighting::Conflicting) return failure(conflictAt(move));
    if (sighting == SeenMoves::Sighting::New && !sink(move, next)) break;
  }
  if (evaluator.failed()) return evaluator.failure();
  return {};
}

std::unique_ptr<KeyedRules> CustomRules::keyed() const {
  return keyedRulesOf(source_, traits());
}

Message CustomRules::conflictAt(const Move& move) const {
  return formula::located(ruleOf(move).label.at,
                          Message("custom.sameText").with("move", excerpt(nameOf(move))));
}

Result<void> CustomRules::moves(const State& state, const MoveSink& sink) const {
  return successors(state, [&](const Move& move, const State& /*next*/) { return sink(move); });
}

Result<void> CustomRules::verify(const State& state) const {
  return successors(state, [](const Move& /*move*/, const State& /*next*/) { return true; });
}

// A fault can only come after the move that is sought, which is legal.
State CustomRules::after(const State& state, const Move& move) const {
  if (lastAsked_ != state) {
    lastAsked_ = state;
    afterLastAsked_.clear();
    State result = state;
    std::ignore = successors(state, [&](const Move& each, const State& next) {
      if (each == move) result = next;
      return each != move;
    });
    return result;
  }
  if (afterLastAsked_.empty()) {
    std::ignore = successors(state, [&](const Move& each, const State& next) {
      return afterLastAsked_.emplace(each, next).second;
    });
  }
  const auto found = afterLastAsked_.find(move);
  return found == afterLastAsked_.end() ? state : found->second;
}

Result<int> CustomRules::endingNumber(const State& state) const {
  const Visit visit(*this, state);
  const int ending = visit->evaluator.ending();
  if (visit->evaluator.failed()) return visit->evaluator.failure();
  if (ending >= 0) usage_.endings[ending] = true;
  return ending;
}

Result<Outcome> CustomRules::outcome(const State& state) const {
  return endingNumber(state).transform([&](int ending) -> Outcome {
    if (ending == Evaluator::kGoesOn) return std::nullopt;
    return ending == Evaluator::kStuck ? Value::Loss
                                       : valueOf(source_.text.endings[ending].kind, state.toMove);
  });
}

Result<const formula::Ending*> CustomRules::endingOf(const State& state) const {
  return endingNumber(state).transform(
      [&](int ending) { return ending < 0 ? nullptr : &source_.text.endings[ending]; });
}

void CustomRules::canonicalize(State& state) const {
  if (!isUnordered_ || state.numbers.front() < 2) return;
  items_.clear();
  forEachItem(state, *source_.program, [&](std::span<const Number> item) {
    items_.push_back(item);
    return true;
  });
  std::ranges::sort(items_, std::ranges::lexicographical_compare);
  sorted_.assign(1, state.numbers.front());
  for (const std::span<const Number> item : items_) {
    sorted_.insert(sorted_.end(), item.begin(), item.end());
  }
  state.numbers.swap(sorted_);
}

void CustomRules::parts(const State& state, const PartSink& sink) const {
  if (!traits().splits) return Rules::parts(state, sink);
  const Visit visit(*this, state);
  State& part = visit->next;
  part.toMove = state.toMove;
  forEachItem(state, *source_.program, [&](std::span<const Number> item) {
    part.numbers.assign(1, 1);
    part.numbers.insert(part.numbers.end(), item.begin(), item.end());
    return sink(part);
  });
}

}  // namespace vidlicka::custom
