#include "families/custom/structure.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "families/custom/termination.hpp"

namespace vidlicka::custom {
namespace {

using namespace formula;
using Test = std::function<bool(const Expression&)>;

// Whether anything that decides the game passes the test, but for the clauses that are excused.
bool rulesReach(const RuleText& text, const Test& test, const std::set<const Clause*>& excused = {}) {
  const auto reached = [&](const Expression& expression) { return reaches(expression, text, test); };
  const auto inClause = [&](const Clause& clause) {
    return !excused.contains(&clause) && reached(clause.value);
  };
  const auto inAction = [&](const Action& action) {
    return std::ranges::any_of(action.targets, reached) || std::ranges::any_of(action.values, reached) ||
           std::ranges::any_of(action.clauses, inClause);
  };
  const auto inMove = [&](const MoveRule& move) {
    return std::ranges::any_of(move.clauses, inClause) || std::ranges::any_of(move.actions, inAction);
  };
  return std::ranges::any_of(text.moves, inMove) || std::ranges::any_of(text.requirements, reached) ||
         std::ranges::any_of(text.endings, reached, &Ending::condition);
}

// It has to come first: what stands before it is computed in every position, and could fail there.
bool needsStuck(const Ending& ending) {
  return conjunctsOf(ending.condition).front()->kind == Kind::Stuck;
}

bool looksAtOneItem(const MoveRule& move, const Source& source) {
  return std::ranges::count(parametersOf(move, source), Domain::PositionList, &Parameter::domain) == 1;
}

}  // namespace

std::vector<Parameter> parametersOf(const MoveRule& move, const Source& source) {
  std::set<std::string_view> hidden;
  const auto startValue = [&](const Expression& list) {
    return list.kind == Kind::Name && !hidden.contains(list.name.id) ? source.names.indexOf(list.name.id)
                                                                     : -1;
  };
  const auto parameterOf = [&](const Clause& clause) -> Parameter {
    const Expression& list = clause.value;
    const bool isBuiltIn = list.kind == Kind::Call && !source.text.helper(list.name.id);
    const std::optional<Function> function = isBuiltIn ? functionNamed(list.name.id) : std::nullopt;
    if (list.kind == Kind::Range) return {&clause, Domain::Range};
    if (function == Function::Places) return {&clause, Domain::Places, startValue(list.operands.front())};
    if (function == Function::Cells) return {&clause, Domain::Cells, startValue(list.operands.front())};
    const int index = startValue(list);
    return {&clause, index >= 0 && source.names.isPositionList(list) ? Domain::PositionList : Domain::Values,
            index};
  };
  std::vector<Parameter> parameters;
  for (const Clause& clause : move.clauses) {
    if (clause.kind == ClauseKind::For) parameters.push_back(parameterOf(clause));
    for (const Name& name : clause.names) {
      hidden.insert(name.id);
    }
  }
  return parameters;
}

bool isUnorderedList(const Source& source) {
  const std::vector<Declaration>& declarations = source.names.declarations;
  if (std::ranges::count(declarations, true, &Declaration::changes) != 1) return false;
  const Declaration& list = *std::ranges::find(declarations, true, &Declaration::changes);
  std::set<const Clause*> walks;
  for (const MoveRule& move : source.text.moves) {
    for (const Parameter& parameter : parametersOf(move, source)) {
      if (parameter.domain == Domain::PositionList) walks.insert(parameter.clause);
    }
  }
  const auto namesList = [&](const Expression& part) {
    return part.kind == Kind::Name && part.name.id == list.name.id;
  };
  return list.changesShape && !rulesReach(source.text, namesList, walks);
}

Value valueOf(EndingKind kind, Player toMove) {
  switch (kind) {
    case EndingKind::Win: return Value::Loss;
    case EndingKind::Lose: return Value::Win;
    case EndingKind::FirstWins: return toMove == Player::First ? Value::Win : Value::Loss;
    case EndingKind::SecondWins: return toMove == Player::Second ? Value::Win : Value::Loss;
    case EndingKind::Draw: return Value::Draw;
  }
  std::unreachable();
}

Traits traitsOf(const Source& source) {
  const RuleText& text = source.text;
  const auto namesWinner = [](const Ending& ending) {
    return ending.kind == EndingKind::FirstWins || ending.kind == EndingKind::SecondWins;
  };
  const auto isWin = [](const Ending& ending) { return ending.kind == EndingKind::Win; };
  const auto isPlayer = [](const Expression& part) { return part.kind == Kind::Player; };

  Traits traits;
  if (text.endless != EndingKind::Draw) {
    traits.endlessWinner = text.endless == EndingKind::FirstWins ? Player::First : Player::Second;
  }
  traits.alternates = !source.names.assignsPlayer;
  traits.impartial = traits.alternates && !traits.endlessWinner &&
                     std::ranges::none_of(text.endings, namesWinner) && !rulesReach(text, isPlayer);
  traits.endsWhenStuck = std::ranges::all_of(text.endings, needsStuck);
  traits.normalPlay = traits.endsWhenStuck && std::ranges::all_of(text.endings, isWin);
  // A text never promises `finite`, because that also lifts the time limit on replaying a link's moves.
  traits.decisive = !std::ranges::contains(text.endings, EndingKind::Draw, &Ending::kind) &&
                    (traits.endlessWinner || alwaysEnds(source));
  traits.splits =
      traits.hasGrundyNumbers() && isUnorderedList(source) &&
      std::ranges::all_of(text.moves, [&](const MoveRule& move) { return looksAtOneItem(move, source); });
  return traits;
}

}  // namespace vidlicka::custom
