#include "proof/written/follower.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "language/limits.hpp"
#include "language/type_checker.hpp"
#include "proof/formula/claim.hpp"

namespace vidlicka::written {
namespace {

using language::Expression;
using language::ExpressionKind;
using language::Wanted;

// A helper of the strategy must not change what the game's own text means.
Result<void> checkHelperNames(const Script& script, const proof::NameScope& game) {
  std::set<std::string_view> seen;
  for (const language::Helper& helper : script.helpers) {
    const std::string& id = helper.name.id;
    const auto isCall = [&](const Expression& part) {
      return part.kind == ExpressionKind::Call && part.name.id == id;
    };
    const auto calls = [&](const Expression& expression) { return language::contains(expression, isCall); };
    const auto startCalls = [&](const language::MoveAction& start) {
      return calls(start.targets.front()) || calls(start.values.front()) ||
             std::ranges::any_of(start.clauses, calls, &language::Clause::value);
    };
    const bool isUsed = std::ranges::any_of(game.text.helpers, calls, &language::Helper::body) ||
                        std::ranges::any_of(game.text.starts, startCalls);
    if (!seen.insert(id).second || isUsed || game.text.helper(id) != nullptr || game.names.indexOf(id) >= 0)
      return failure(
          Message("formula.definedTwice").with("name", excerpt(helper.name.spelling)).at(helper.name.at));
  }
  return {};
}

// Before the line is checked as a whole, where a list among its numbers would get puzzling advice.
Result<void> checkNumbers(const ScriptLine& line, const proof::NameScope& scope) {
  language::TypeChecker types(scope.text, scope.names);
  types.bind(line.moves.clauses);
  for (const Expression& number : line.moves.operands.front().operands) {
    types.check(number, Wanted::Number);
  }
  if (types.fault()) return types.fault().failure();
  return {};
}

}  // namespace

Number gainedIn(const Game& position) {
  const auto added = [&](Player player) {
    return position.traits().worthTo(player, position.gainsOf(player));
  };
  return added(Player::First) + added(Player::Second);
}

Follower::Follower(GamePtr game, Dialect dialect, Script script, const Aim& aim)
    : game_(std::move(game)), dialect_(std::move(dialect)), script_(std::move(script)), aim_(aim) {}

Result<Follower> Follower::read(GamePtr game, std::string_view text, const Aim& aim) {
  if (game->traits().isScored() != aim.result.has_value())
    return failure(aim.result ? "unsuitable.notScored" : "score.goal.needed");
  Dialect dialect = dialectOf(*game);
  Result<Script> script = Script::parse(text, dialect.forms);
  if (!script) return failure(script.error());
  script->numberWords(dialect.scope.text.words);
  Follower follower(std::move(game), std::move(dialect), std::move(*script), aim);
  return follower.compile().transform([&] { return std::move(follower); });
}

Result<void> Follower::compile() {
  if (const Result<void> named = checkHelperNames(script_, dialect_.scope); !named) return named;
  const proof::NameScope scope = script_.within(dialect_.scope);
  language::TypeChecker types(scope.text, scope.names);
  std::vector<const Expression*> queries;
  for (const ScriptLine& line : script_.lines) {
    if (const Result<void> checked = checkNumbers(line, scope); !checked) return checked;
    types.check(*queries.emplace_back(&line.moves), Wanted::Anything);
  }
  if (script_.keep) types.check(*queries.emplace_back(&*script_.keep), Wanted::Condition);
  for (const Expression& falling : script_.falls) {
    types.check(falling, Wanted::Number);
  }
  if (types.fault()) return types.fault().failure();
  return language::compile(scope.text, scope.names, queries).transform([&](language::Program program) {
    evaluator_.emplace(std::make_shared<const language::Program>(std::move(program)));
  });
}

Recollection Follower::atStart(Player side) const {
  const std::optional<Game::Arrival>& arrival = game_->arrival();
  Recollection start{.gained = gainedIn(*game_)};
  if (!arrival || arrival->from.toMove == side) return start;
  return after(start, side, arrival->from, arrival->move);
}

Recollection Follower::after(const Recollection& before, Player side, const State& from,
                             const Move& move) const {
  Recollection now{script_.opens() && (before.hasMoved || from.toMove == side), {}, before.gained};
  const auto isAnswer = [](const ScriptLine& line) { return line.kind == ScriptLine::Kind::Answer; };
  if (from.toMove == side || std::ranges::none_of(script_.lines, isAnswer)) return now;
  if (MoveCall call = dialect_.callOf(from, move); script_.answers(call.form)) now.last = std::move(call);
  return now;
}

void Follower::load(const State& state, const MoveCall& last) const {
  Numbers inputs = last.numbers;
  inputs.resize(script_.answeredNumbers);
  inputs.append_range(dialect_.inputsOf(state));
  earlierWork_ = workDone();
  isLoaded_ = true;
  evaluator_->load(inputs, state.toMove == Player::First ? 1 : 2);
}

std::unexpected<Message> Follower::faultIn(const State& state, Message fault) const {
  const std::vector<Variable> numbers = proof::numbersOf(rules(), state);
  Message own = Message("written.fault").with("fault", std::move(fault));
  return numbers.empty() ? failure(std::move(own)) : proof::faultAt(numbers, std::move(own));
}

Result<bool> Follower::keeps(const State& state) const {
  if (!script_.keep) return true;
  load(state, {});
  const Number value = evaluator_->number(static_cast<int>(script_.lines.size()));
  if (evaluator_->failed()) return faultIn(state, evaluator_->failure().error());
  return value != 0;
}

Result<bool> Follower::hasReachedAim(Player side, const State& end, Value outcome, Number gained) const {
  if (!aim_.result) return meets(aim_.goal, end.toMove == side ? outcome : opposite(outcome));
  const Traits& traits = rules().traits();
  return rules().finalScore(end).transform(
      [&](Number last) { return traits.worthTo(side, gained + last) >= traits.worthTo(side, *aim_.result); });
}

Result<bool> Follower::isSafeFor(Player side, const State& state, Number gained) const {
  const Result<Outcome> outcome = rules().outcome(state);
  if (!outcome) return failure(outcome.error());
  if (*outcome && hasReachedAim(side, state, **outcome, gained).value_or(false)) return true;
  if (state.toMove == side) return false;
  // `keep` is about unfinished games, and need not make sense at the end.
  return *outcome ? keeps(state).value_or(false) : keeps(state);
}

Result<Decision> Follower::decide(const State& state, const Recollection& past) const {
  if (!script_.lines.empty()) load(state, past.last);
  for (int index = 0; index < std::ssize(script_.lines); ++index) {
    const ScriptLine& line = script_.lines[index];
    if (line.kind == ScriptLine::Kind::Open && past.hasMoved) continue;
    if (line.kind == ScriptLine::Kind::Answer && line.theirForm != past.last.form) continue;
    const language::Datum given = evaluator_->datum(index);
    if (evaluator_->failed()) return faultIn(state, evaluator_->failure().error());
    if (!given.items.empty()) return decideBy(line, given, state);
  }
  return script_.keep ? keepingMoves(state, past.gained) : Decision{.isFree = true};
}

Result<Decision> Follower::decideBy(const ScriptLine& line, const language::Datum& given,
                                    const State& state) const {
  std::map<MoveCall, std::vector<Move>> wanted;
  for (const language::Datum& item : given.items) {
    MoveCall call{line.form, item.leaves()};
    call.numbers.erase(call.numbers.begin());
    std::vector<Move> moves = dialect_.movesOf ? dialect_.movesOf(state, call) : std::vector<Move>();
    wanted.emplace(std::move(call), std::move(moves));
  }
  if (!dialect_.movesOf) {
    const Result<void> listed = rules().moves(state, [&](const Move& move) {
      if (const auto found = wanted.find(dialect_.callOf(state, move)); found != wanted.end())
        found->second.push_back(move);
      return true;
    });
    if (!listed) return failure(listed.error());
  }
  Decision decision{.line = &line};
  for (const auto& [call, moves] : wanted) {
    if (moves.empty()) return Decision{.line = &line, .illegal = call};
    decision.moves.append_range(moves);
  }
  return decision;
}

// A move that gives the player another is not tested, so it is made only for want of one that passes.
Result<Decision> Follower::keepingMoves(const State& state, Number gained) const {
  // The page asks too, and `keep` may be a stranger's.
  constexpr std::int64_t kMostWorkForAll = 2 * language::kMostWork;
  const std::int64_t workBefore = workDone();
  const Result<std::vector<Move>> moves = rules().listMoves(state);
  if (!moves) return failure(moves.error());
  Decision keeping;
  Decision movingAgain;
  for (const Move& move : *moves) {
    const State next = rules().after(state, move);
    const Number gain = aim_.result ? rules().gainOf(state, move) : 0;
    const Result<bool> isSafe = isSafeFor(state.toMove, next, gained + gain);
    if (!isSafe) return failure(isSafe.error());
    if (workDone() - workBefore > kMostWorkForAll)
      return faultIn(state, Message("formula.tooMuchWork").with("limit", kMostWorkForAll));
    if (*isSafe) keeping.moves.push_back(move);
    if (next.toMove == state.toMove && !rules().outcome(next).value_or(Value::Unknown))
      movingAgain.moves.push_back(move);
  }
  return keeping.hasMove() ? keeping : movingAgain;
}

Message Follower::reasonFor(const Decision& decision) const {
  if (decision.illegal)
    return Message("written.why.illegal")
        .with("n", decision.line->number)
        .with("move", dialect_.textOf(*decision.illegal));
  if (!decision.hasMove()) return "written.why.noKeepingMove";
  if (decision.line != nullptr) return Message("written.byLine").with("n", decision.line->number);
  return decision.isFree ? "reply.reason.any" : "written.byKeep";
}

}  // namespace vidlicka::written
