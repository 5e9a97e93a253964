// What a lesson may claim of any game.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "course/claims.hpp"
#include "exercises/checker.hpp"
#include "exercises/task_kind.hpp"

namespace vidlicka::teach {
namespace {

using Measured = Result<std::string>;

// From left to right, with no precedence. A division has to come out even.
Measured sum(const Subject& subject) {
  std::int64_t total = 0;
  char operation = '+';
  for (std::string_view rest = subject.argument;;) {
    const size_t end = rest.find_first_of("+-*/");
    const std::optional<int> number = parseInteger(rest.substr(0, end));
    if (!number || (operation == '/' && (number == 0 || total % *number != 0))) return badArgument(subject);
    if (operation == '+') total += *number;
    if (operation == '-') total -= *number;
    if (operation == '*') total *= *number;
    if (operation == '/') total /= *number;
    if (std::abs(total) > std::numeric_limits<int>::max()) return badArgument(subject);
    if (end == std::string_view::npos) return std::to_string(total);
    operation = rest[end];
    rest.remove_prefix(end + 1);
  }
}

Measured value(const Subject& subject) {
  return provedVerdict(subject.game(), subject.limits).transform([](const Verdict& verdict) {
    return std::string(nameOf(verdict.value));
  });
}

Measured length(const Subject& subject) {
  const Game& game = subject.game();
  const std::optional<int> moves = game.forStudents(game.solve(subject.limits).verdict).winnersMoves();
  if (!moves) return failure("claim.unsettled");
  return std::to_string(*moves);
}

Measured moves(const Subject& subject) {
  return subject.game().legalMoves().transform(
      [](const std::vector<Move>& all) { return std::to_string(all.size()); });
}

Measured cells(const Subject& subject) {
  return std::to_string(subject.game().scene({}).places().size());
}

Result<std::vector<Move>> movesWorth(const Subject& subject, Value value) {
  const Game& game = subject.game();
  const Result<std::vector<Move>>& all = game.legalMoves();
  if (!all) return failure(all.error());
  std::set<std::string> proved;
  std::set<std::string> worthIt;
  game.rateMoves(subject.limits, {}, [&](const RatedMove& rated) {
    if (rated.verdict.value != Value::Unknown) proved.insert(rated.move);
    if (rated.verdict.value == value) worthIt.insert(rated.move);
  });
  if (proved.size() < all->size()) return failure("claim.unsettled");
  std::vector<Move> found = *all;
  std::erase_if(found, [&](const Move& move) { return !worthIt.contains(game.nameOf(move)); });
  return found;
}

// The place that is tapped last for each.
template <Value kValue>
Measured placesOfMoves(const Subject& subject) {
  const Game& game = subject.game();
  return movesWorth(subject, kValue).transform([&](const std::vector<Move>& found) {
    std::set<Cell> places;
    for (const Move& move : found) {
      const Gesture gesture = game.variant().look->gesture(game.state(), move);
      if (!gesture.places.empty()) places.insert(gesture.places.back());
    }
    return listOfPlaces(game.scene({}), {places.begin(), places.end()});
  });
}

Measured losingMoves(const Subject& subject) {
  return movesWorth(subject, Value::Loss).transform([](const std::vector<Move>& found) {
    return std::to_string(found.size());
  });
}

Measured positions(const Subject& subject) {
  constexpr size_t kMost = 200'000;
  std::set<State> seen{subject.game().state()};
  for (std::vector<GamePtr> toVisit{subject.setup.start.now()}; !toVisit.empty();) {
    const GamePtr position = toVisit.back();
    toVisit.pop_back();
    if (!position->legalMoves()) return failure(position->legalMoves().error());
    for (const Move& move : *position->legalMoves()) {
      const Result<GamePtr> next = position->play(move);
      if (!next) return failure(next.error());
      if (seen.insert((*next)->state()).second) toVisit.push_back(*next);
    }
    if (seen.size() > kMost || subject.limits.deadline.passed()) return failure("claim.unsettled");
  }
  return std::to_string(seen.size());
}

// The XOR is that of the position's numbers, such as its heaps.
Measured lostWhen(const Subject& subject) {
  if (subject.argument != "zero-xor") return badArgument(subject);
  return decidesWhoLoses(subject, [](const Game& game) {
    const Numbers& numbers = game.state().numbers;
    return std::reduce(numbers.begin(), numbers.end(), Number{0}, std::bit_xor()) == 0;
  });
}

// Whether the argument in the keys passes the checker of the board's task.
Measured holds(const Subject& subject) {
  const TaskKind* kind = subject.setup.kind;
  if (kind == nullptr || kind->checker == nullptr)
    return failure(Message("claim.unsuitable").with("value", std::string_view("holds")));
  const Result<CheckOutput> output = kind->checker->check(subject.setup, subject.limits);
  if (!output) return failure(output.error());
  const Json verdict = output->json.value("holds", Json());
  if (!verdict.is_boolean()) return failure("claim.unsettled");
  return yesOrNo(verdict.get<bool>());
}

constexpr auto kMeasures = std::to_array<Measure>({
    {"sum", sum},
    {"value", value},
    {"length", length},
    {"moves", moves},
    {"cells", cells},
    {"winning", placesOfMoves<Value::Win>},
    {"holding", placesOfMoves<Value::Draw>},
    {"losing-moves", losingMoves},
    {"positions", positions},
    {"lost-when", lostWhen},
    {"holds", holds},
});

}  // namespace

void addGameMeasures() {
  addMeasures(kMeasures, [](const Game& /*game*/) { return true; });
}

}  // namespace vidlicka::teach
