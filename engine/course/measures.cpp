// What a lesson may claim of any game.
// What a lesson may claim of a game's 0/1 table.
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
#include "proof/reply/plan.hpp"

namespace vidlicka {
namespace {

// From left to right, with no precedence. A division has to come out even.
Result<std::string> sum(const ClaimSubject& subject) {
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

Result<std::string> value(const ClaimSubject& subject) {
  return provedVerdict(subject.game(), subject.limits).transform([](const Verdict& verdict) {
    return std::string(nameOf(verdict.value));
  });
}

Result<std::string> bestScore(const ClaimSubject& subject) {
  const std::optional<Number> score = subject.game().solve(subject.limits).verdict.score;
  if (!score) return failure("claim.unsettled");
  return std::to_string(*score);
}

Result<std::string> length(const ClaimSubject& subject) {
  const Game& game = subject.game();
  const std::optional<int> moves = game.forStudents(game.solve(subject.limits).verdict).winnersMoves();
  if (!moves) return failure("claim.unsettled");
  return std::to_string(*moves);
}

Result<std::string> moves(const ClaimSubject& subject) {
  return subject.game().legalMoves().transform(
      [](const std::vector<Move>& all) { return std::to_string(all.size()); });
}

Result<std::string> cells(const ClaimSubject& subject) {
  return std::to_string(subject.game().scene({}).places().size());
}

Result<std::vector<Move>> movesWorth(const ClaimSubject& subject, Value value) {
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
Result<std::string> placesOfMoves(const ClaimSubject& subject) {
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

Result<std::string> losingMoves(const ClaimSubject& subject) {
  return movesWorth(subject, Value::Loss).transform([](const std::vector<Move>& found) {
    return std::to_string(found.size());
  });
}

Result<std::string> positions(const ClaimSubject& subject) {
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
Result<std::string> lostWhen(const ClaimSubject& subject) {
  if (subject.argument != "zero-xor") return badArgument(subject);
  return decidesWhoLoses(subject, [](const Game& game) {
    const Numbers& numbers = game.state().numbers;
    return std::reduce(numbers.begin(), numbers.end(), Number{0}, std::bit_xor()) == 0;
  });
}

// Whether the argument in the keys passes the checker of the board's task.
Result<std::string> holds(const ClaimSubject& subject) {
  const TaskKind* kind = subject.setup.kind;
  if (kind == nullptr || kind->checker == nullptr)
    return failure(Message("claim.unsuitable").with("value", std::string_view("holds")));
  const Result<CheckOutput> output = kind->checker->check(subject.setup, subject.limits);
  if (!output) return failure(output.error());
  const Json verdict = output->json.value("holds", Json());
  if (!verdict.is_boolean()) return failure("claim.unsettled");
  return yesOrNo(verdict.get<bool>());
}

// The places of the last move in a mirror.
Result<std::string> image(const ClaimSubject& subject) {
  const Game& game = subject.game();
  const reply::PlacesPtr places = reply::placesIn(game.start());
  const std::optional<reply::Method> method = reply::methodNamed(subject.argument);
  const std::optional<Mirror> mirror = method.and_then(reply::mirrorOf);
  if (!mirror || !reply::suits(*method, places.get()) || !game.arrival()) return badArgument(subject);
  const std::vector<Cell> taken = places->placesOf(*game.arrival(), game.state());
  std::vector<std::string> names;
  for (const Cell place :
       reply::partnersOf(taken, reply::mirrorPartners(*mirror, *places)).value_or(std::vector<Cell>())) {
    names.push_back(places->nameOf(place));
  }
  return join(names, ",");
}

constexpr auto kGameMeasures = std::to_array<Measure>({
    {"sum", sum},
    {"value", value},
    {"score", bestScore},
    {"length", length},
    {"moves", moves},
    {"cells", cells},
    {"winning", placesOfMoves<Value::Win>},
    {"holding", placesOfMoves<Value::Draw>},
    {"losing-moves", losingMoves},
    {"positions", positions},
    {"lost-when", lostWhen},
    {"holds", holds},
    {"image", image},
});

std::vector<Cell> squaresWhere(const Tabulation& table, const std::function<bool(Cell)>& holds) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < table.board().cellCount(); ++cell) {
    if (table.has(cell) && holds(cell)) cells.push_back(cell);
  }
  return cells;
}

Result<std::string> listWhere(const ClaimSubject& subject,
                              const std::function<bool(const Tabulation&, Cell)>& holds) {
  const TabulationPtr table = subject.game().tabulation();
  return listOfPlaces(table->scene(), squaresWhere(*table, [&](Cell cell) { return holds(*table, cell); }));
}

Result<std::string> reaches(const ClaimSubject& subject) {
  const TabulationPtr table = subject.game().tabulation();
  const std::optional<Cell> cell = table->cellOf(subject.game().state());
  if (!cell) return failure(Message("claim.unsuitable").with("value", std::string_view("reaches")));
  return listOfPlaces(table->scene(), table->targets(*cell));
}

Result<std::string> stuck(const ClaimSubject& subject) {
  return listWhere(subject, [](const Tabulation& table, Cell cell) { return table.targets(cell).empty(); });
}

Result<std::string> losing(const ClaimSubject& subject) {
  return listWhere(subject, [](const Tabulation& table, Cell cell) { return !table.isWinning(cell); });
}

// The squares that break the pattern of square blocks of 0s, with as wide gaps between them.
Result<std::string> outsideBlocks(const ClaimSubject& subject) {
  const int side = parseInteger(subject.argument).value_or(0);
  if (side < 1) return badArgument(subject);
  return listWhere(subject, [side](const Tabulation& table, Cell cell) {
    const bool inBlock =
        table.board().rowOf(cell) / side % 2 == 0 && table.board().columnOf(cell) / side % 2 == 0;
    return table.isWinning(cell) == inBlock;
  });
}

// Whether filling in that order always has the answers that it needs.
Result<std::string> fills(const ClaimSubject& subject) {
  if (!lists("rows,diagonals", subject.argument)) return badArgument(subject);
  const TabulationPtr table = subject.game().tabulation();
  const auto turnOf = [&](Cell cell) {
    return subject.argument == "rows" ? cell : table->board().rowOf(cell) + table->board().columnOf(cell);
  };
  const auto needsLaterSquare = [&](Cell cell) {
    return std::ranges::any_of(table->targets(cell), [&](Cell to) { return turnOf(to) >= turnOf(cell); });
  };
  return yesOrNo(squaresWhere(*table, needsLaterSquare).empty());
}

// As far as the table goes.
Result<std::string> period(const ClaimSubject& subject) {
  const TabulationPtr table = subject.game().tabulation();
  for (int period = 1; !subject.limits.deadline.passed(); ++period) {
    const auto breaksIt = [&](Cell cell) {
      return cell >= period && table->has(cell - period) &&
             table->isWinning(cell) != table->isWinning(cell - period);
    };
    if (squaresWhere(*table, breaksIt).empty()) return std::to_string(period);
  }
  return failure("claim.unsettled");
}

constexpr auto kTableMeasures = std::to_array<Measure>({
    {"reaches", reaches},
    {"stuck", stuck},
    {"losing", losing},
    {"outside-blocks-of", outsideBlocks},
    {"fills", fills},
    {"period", period},
});

}  // namespace

void addGameMeasures() {
  addMeasures(kGameMeasures, [](const Game& /*game*/) { return true; });
}

void addTableMeasures() {
  addMeasures(kTableMeasures, [](const Game& game) { return game.tabulation() != nullptr; });
}

}  // namespace vidlicka
