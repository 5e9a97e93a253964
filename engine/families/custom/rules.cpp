#include "families/custom/rules.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "families/custom/solver/keyed_text.hpp"
#include "families/custom/structure.hpp"
#include "language/lexer.hpp"

namespace vidlicka::custom {
namespace {

bool isBefore(std::span<const Number> left, std::span<const Number> right) {
  return std::ranges::lexicographical_compare(left, right);
}

size_t lastRunOf(size_t count) {
  return size_t{1} << std::countr_zero(count);
}

using language::Evaluator;

// How many numbers the value at the front of `numbers` takes.
size_t extentOf(std::span<const Number> numbers, int depth) {
  if (depth == 0) return 1;
  if (depth == 1) return 1 + numbers.front();
  size_t extent = 1;
  for (Number item = 0; item < numbers.front(); ++item) {
    extent += extentOf(numbers.subspan(extent), depth - 1);
  }
  return extent;
}

// `list` begins with a list of this depth. `visit` gets the numbers of an item, and returns false to stop.
template <typename Visitor>
void forEachItem(std::span<const Number> list, int depth, const Visitor& visit) {
  std::span<const Number> rest = list.subspan(1);
  for (Number left = list.front(); left > 0; --left) {
    const size_t extent = extentOf(rest, depth - 1);
    if (!visit(rest.first(extent))) return;
    rest = rest.subspan(extent);
  }
}

// A `require` for the number that has got furthest from 0. Empty if none has gone far beyond its start.
std::string boundAgainstGrowth(const std::vector<Variable>& atStart, const std::vector<Variable>& now) {
  constexpr double kUsualBound = 1e6;
  std::string line;
  double furthest = 0;
  for (size_t index = 0; index < now.size(); ++index) {
    if (now[index].isList) continue;
    const auto number = static_cast<double>(now[index].numbers.front());
    const double start = std::abs(static_cast<double>(atStart[index].numbers.front()));
    double bound = 10;
    while (bound <= start || (bound < kUsualBound && 10 * bound < std::abs(number))) {
      bound *= 10;
    }
    if (std::abs(number) <= std::max(bound, furthest)) continue;
    furthest = std::abs(number);
    line = "require " + now[index].name + (number < 0 ? " >= -" : " <= ") +
           std::to_string(static_cast<Number>(bound));
  }
  return line;
}

}  // namespace

void SeenMoves::clear() {
  numbers_.clear();
  entries_.clear();
  rising_ = true;
}

const SeenMoves::Entry* SeenMoves::find(const Move& move) const {
  const auto written = [&](const Entry& entry) { return moveOf(entry); };
  for (size_t end = entries_.size(); end > 0; end -= lastRunOf(end)) {
    const std::span<const Entry> run = std::span(entries_).first(end).last(lastRunOf(end));
    const auto found = std::ranges::lower_bound(run, std::span(move.numbers), isBefore, written);
    if (found != run.end() && std::ranges::equal(moveOf(*found), move.numbers)) return &*found;
  }
  return nullptr;
}

SeenMoves::Sighting SeenMoves::add(const Move& move, const State& next) {
  rising_ = rising_ && (entries_.empty() || isBefore(moveOf(entries_.back()), move.numbers));
  if (const Entry* twin = rising_ ? nullptr : find(move)) {
    const std::span<const Number> result =
        std::span(numbers_).subspan(twin->start + twin->moveSize, twin->nextSize);
    const bool agrees = twin->toMove == next.toMove && std::ranges::equal(result, next.numbers);
    return agrees ? Sighting::Repeated : Sighting::Conflicting;
  }
  const auto size = [](const Numbers& numbers) { return static_cast<std::uint32_t>(numbers.size()); };
  entries_.push_back({size(numbers_), size(move.numbers), size(next.numbers), next.toMove});
  numbers_.insert(numbers_.end(), move.numbers.begin(), move.numbers.end());
  numbers_.insert(numbers_.end(), next.numbers.begin(), next.numbers.end());
  if (!rising_) {
    const std::span<Entry> run = std::span(entries_).last(lastRunOf(entries_.size()));
    std::ranges::sort(run, isBefore, [&](const Entry& entry) { return moveOf(entry); });
  }
  return Sighting::New;
}

CustomRules::CustomRules(Source source)
    : Rules(traitsOf(source)), source_(std::move(source)), unordered_(unorderedLists(source_)) {
  usage_.moves.resize(source_.text.moves.size());
  usage_.endings.resize(source_.text.endings.size());
  mayRepeat_.reserve(source_.text.moves.size());
  for (const language::MoveRule& move : source_.text.moves) {
    mayRepeat_.push_back(
        std::ranges::contains(parametersOf(move, source_), Domain::Values, &MoveParameter::domain));
  }
}

CustomRules::Visit::Visit(const CustomRules& rules, const State& state) : rules_(rules) {
  if (rules.workspacesInUse_ == rules.workspaces_.size()) {
    rules.workspaces_.push_back(std::make_unique<Workspace>(Evaluator(rules.source_.program)));
  }
  workspace_ = rules.workspaces_[rules.workspacesInUse_++].get();
  workspace_->evaluator.load(state.numbers, state.toMove == Player::First ? 1 : 2);
}

template <typename Sink>
Result<void> CustomRules::forEachMove(const State& state, const Sink& sink) const {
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
    const Number gain = evaluator.gain();
    if (!isAllowedGain(gain)) return failure(Message("score.tooLarge").at(ruleOf(move).label.at));
    if (sighting == SeenMoves::Sighting::New && !sink(move, next, gain)) break;
  }
  if (evaluator.failed()) return failure(faultOf(evaluator, state));
  return {};
}

Result<void> CustomRules::successors(const State& state, const SuccessorSink& sink) const {
  return forEachMove(state,
                     [&](const Move& move, const State& next, Number /*gain*/) { return sink(move, next); });
}

Result<void> CustomRules::gains(const State& state, const GainSink& sink) const {
  return forEachMove(state, [&](const Move& move, const State& next, Number gain) {
    return sink(move, next, traits().worthTo(state.toMove, gain));
  });
}

Result<Number> CustomRules::finalScore(const State& finished) const {
  if (!source_.text.objective) return 0;
  const Visit visit(*this, finished);
  const Number score = visit->evaluator.number(static_cast<int>(source_.program->queries.size()) - 1);
  if (visit->evaluator.failed()) return visit->evaluator.failure();
  if (!isAllowedGain(score)) return failure(Message("score.tooLarge").at(source_.text.objective->at));
  return score;
}

std::unique_ptr<KeyedRules> CustomRules::keyed() const {
  return keyedRulesOf(source_, traits());
}

Message CustomRules::faultOf(const Evaluator& evaluator, const State& state) const {
  Message fault = evaluator.failure().error();
  const std::string bound =
      evaluator.overflowed() ? boundAgainstGrowth(variables(start()), variables(state)) : "";
  if (bound.empty()) return fault;
  return Message("custom.suggestsBound").with("fault", std::move(fault)).with("line", bound);
}

Message CustomRules::conflictAt(const Move& move) const {
  return Message("custom.sameText").with("move", excerpt(nameOf(move))).at(ruleOf(move).label.at);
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
  if (visit->evaluator.failed()) return failure(faultOf(visit->evaluator, state));
  if (ending >= 0) usage_.endings[ending] = true;
  return ending;
}

Result<Outcome> CustomRules::outcome(const State& state) const {
  return endingNumber(state).and_then([&](int ending) -> Result<Outcome> {
    if (ending == Evaluator::kGoesOn) return Outcome();
    if (traits().isScored()) return finalScore(state).transform([](Number) { return Outcome(Value::Draw); });
    return ending == Evaluator::kStuck ? Value::Loss
                                       : valueOf(source_.text.endings[ending].kind, state.toMove);
  });
}

Result<const language::Ending*> CustomRules::endingOf(const State& state) const {
  return endingNumber(state).transform(
      [&](int ending) { return ending < 0 ? nullptr : &source_.text.endings[ending]; });
}

void CustomRules::canonicalize(State& state) const {
  std::span<Number> rest = std::span(state.numbers).subspan(source_.program->fixedNumbers);
  for (size_t index = 0; index < unordered_.size(); ++index) {
    const int depth = source_.program->reshaped[index].depth;
    const size_t extent = extentOf(rest, depth);
    if (unordered_[index]) sortItems(rest.first(extent), depth);
    rest = rest.subspan(extent);
  }
}

void CustomRules::sortItems(std::span<Number> list, int depth) const {
  if (depth == 1) {
    std::ranges::sort(list.subspan(1));
    return;
  }
  unsorted_.assign(list.begin(), list.end());
  items_.clear();
  forEachItem(unsorted_, depth, [&](std::span<const Number> item) {
    items_.push_back(item);
    return true;
  });
  std::ranges::sort(items_, std::ranges::lexicographical_compare);
  auto next = list.begin() + 1;
  for (const std::span<const Number> item : items_) {
    next = std::ranges::copy(item, next).out;
  }
}

void CustomRules::parts(const State& state, const PartSink& sink) const {
  if (!traits().splits) return Rules::parts(state, sink);
  const Visit visit(*this, state);
  State& part = visit->next;
  part.toMove = state.toMove;
  forEachItem(state.numbers, source_.program->reshaped.front().depth, [&](std::span<const Number> item) {
    part.numbers.assign(1, 1);
    part.numbers.insert(part.numbers.end(), item.begin(), item.end());
    return sink(part);
  });
}

std::string CustomRules::nameOf(const Move& move) const {
  std::string name = ruleOf(move).label.id;
  for (const Number number : std::span(move.numbers).subspan(1)) {
    name += "." + std::to_string(number);
  }
  return name;
}

std::optional<Move> CustomRules::moveNamed(std::string_view name) const {
  const std::string clean = replaceAll(language::foldCase(name), "−", "-");
  const std::vector<std::string_view> parts = split(clean, '.');
  if (parts.empty()) return std::nullopt;
  const std::vector<language::MoveRule>& rules = source_.text.moves;
  const auto rule =
      std::ranges::find_if(rules, [&](const language::MoveRule& each) { return each.label.id == parts[0]; });
  if (rule == rules.end()) return std::nullopt;
  Move move{{rule - rules.begin()}};
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const char* last = std::to_address(part.end());
    const auto [end, error] =
        std::from_chars(std::to_address(part.begin()), last, move.numbers.emplace_back());
    if (error != std::errc() || end != last) return std::nullopt;
  }
  return move;
}

std::vector<language::Datum> CustomRules::values(const State& state) const {
  const Visit visit(*this, state);
  std::vector<language::Datum> all;
  all.reserve(source_.program->values.size());
  for (const language::Slot& slot : source_.program->values) {
    all.push_back(visit->evaluator.read(slot));
  }
  return all;
}

std::vector<Variable> CustomRules::variables(const State& state) const {
  const Visit visit(*this, state);
  std::vector<Variable> all;
  for (size_t index = 0; index < source_.names.declarations.size(); ++index) {
    const language::Declaration& declaration = source_.names.declarations[index];
    if (!declaration.changes) continue;
    const language::Datum value = visit->evaluator.read(source_.program->values[index]);
    all.push_back({declaration.name.spelling, value.leaves(), value.isList});
  }
  return all;
}

Result<std::vector<language::Datum>> CustomRules::answers(const State& state,
                                                          const std::vector<int>& queries) const {
  const Visit visit(*this, state);
  std::vector<language::Datum> all;
  all.reserve(queries.size());
  for (const int query : queries) {
    all.push_back(visit->evaluator.datum(query));
  }
  if (visit->evaluator.failed()) return visit->evaluator.failure();
  return all;
}

Result<std::vector<std::map<Number, std::string>>> CustomRules::symbols(const State& state) const {
  const Visit visit(*this, state);
  std::vector<std::map<Number, std::string>> all;
  int query = source_.firstSymbolQuery;
  for (const language::Show& show : source_.text.shows) {
    std::map<Number, std::string>& texts = all.emplace_back();
    for (const language::Show::Symbol& symbol : show.symbols) {
      texts.emplace(visit->evaluator.number(query++), symbol.text);
    }
  }
  if (visit->evaluator.failed()) return visit->evaluator.failure();
  return all;
}

}  // namespace vidlicka::custom
