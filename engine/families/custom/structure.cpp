#include "families/custom/structure.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "language/list_order.hpp"

namespace vidlicka::custom {
namespace {

using namespace language;
using ExpressionTest = std::function<bool(const Expression&)>;

// It has to come first: what stands before it is computed in every position, and could fail there.
bool needsStuck(const Ending& ending) {
  return conjunctsOf(ending.condition).front()->kind == ExpressionKind::Stuck;
}

bool looksAtOneItem(const MoveRule& move, const Source& source) {
  return std::ranges::count(parametersOf(move, source), Domain::PositionList, &MoveParameter::domain) == 1;
}

// Whether the position is one list that only `remove` and `replace` change, and that the rules read only by
// a move's own `for`.
bool isOneWalkedList(const Source& source) {
  const std::vector<Declaration>& declarations = source.names.declarations;
  if (std::ranges::count(declarations, true, &Declaration::changes) != 1) return false;
  const Declaration& list = *std::ranges::find(declarations, true, &Declaration::changes);
  std::set<const Clause*> walks;
  for (const MoveRule& move : source.text.moves) {
    for (const MoveParameter& parameter : parametersOf(move, source)) {
      if (parameter.domain == Domain::PositionList) walks.insert(parameter.clause);
    }
  }
  const auto namesList = [&](const Expression& part) {
    return part.kind == ExpressionKind::Name && part.name.id == list.name.id;
  };
  return list.changesShape && !rulesReach(source.text, namesList, walks);
}

// How a move brings one start name nearer to a point where it can go no further.
struct Progress {
  enum class Way : std::uint8_t { None, Falls, Rises, Shrinks, UsesUpItems };

  Way way = Way::None;
  // The value of which the list has fewer items afterwards.
  std::int64_t item = 0;

  bool operator==(const Progress&) const = default;
};

// For each start name that the move may change.
using Effects = std::map<std::string_view, Progress>;

// What a condition says about two of its operands: that the first is at most the second, or equal to it.
struct Ordering {
  const Expression* lesser;
  const Expression* greater;
  bool isEquality;
};

void addOrderings(const Expression& condition, std::vector<Ordering>& orderings) {
  for (const Expression* part : conjunctsOf(condition)) {
    for (size_t link = 0; part->kind == ExpressionKind::Comparison && link < part->relations.size(); ++link) {
      const Relation relation = part->relations[link];
      const Expression* left = &part->operands[link];
      const Expression* right = &part->operands[link + 1];
      const bool isEquality = relation == Relation::Equal;
      if (isEquality || relation == Relation::Less || relation == Relation::LessOrEqual)
        orderings.push_back({left, right, isEquality});
      if (isEquality || relation == Relation::Greater || relation == Relation::GreaterOrEqual)
        orderings.push_back({right, left, isEquality});
    }
  }
}

bool isPositiveNumber(const Expression& expression) {
  return expression.kind == ExpressionKind::Number && expression.number > 0;
}

class ProgressFinder {
 public:
  explicit ProgressFinder(const Source& source) : source_(source) {
    for (const Expression& requirement : source.text.requirements) {
      addOrderings(requirement, required_);
    }
  }

  // Empty if a name of the move hides another, so that equal names might mean different things.
  std::optional<Effects> effectsOf(const language::MoveRule& move) {
    given_.clear();
    guards_.clear();
    for (const Clause& clause : move.clauses) {
      if (clause.kind == ClauseKind::If) addOrderings(clause.value, guards_);
      for (const language::Name& name : clause.names) {
        if (source_.names.indexOf(name.id) >= 0 || !given_.emplace(name.id, &clause).second)
          return std::nullopt;
      }
    }
    std::map<std::string_view, std::vector<const MoveAction*>> actionsOn;
    for (const MoveAction& action : move.actions) {
      for (const Expression& target : action.targets) {
        const Expression& changed = action.editsList() ? editedClause(move, action)->value : rootOf(target);
        if (changed.kind == ExpressionKind::Name) actionsOn[changed.name.id].push_back(&action);
      }
    }
    Effects effects;
    for (const auto& [name, actions] : actionsOn) {
      effects[name] = progressBy(actions);
    }
    return effects;
  }

 private:
  // A number or a name whose value no action can change.
  [[nodiscard]] bool isFixed(const Expression& expression) const {
    if (expression.kind != ExpressionKind::Name) return expression.kind == ExpressionKind::Number;
    const int index = source_.names.indexOf(expression.name.id);
    return index < 0 || !source_.names.declarations[index].changes;
  }

  // For numbers, names, and items at fixed places.
  [[nodiscard]] bool isSame(const Expression& one, const Expression& other) const {
    if (one.kind != other.kind) return false;
    if (one.kind == ExpressionKind::Number) return one.number == other.number;
    if (one.kind == ExpressionKind::Name) return one.name.id == other.name.id;
    return one.kind == ExpressionKind::Index && isFixed(one.operands[1]) &&
           isSame(one.operands[1], other.operands[1]) && isSame(one.operands[0], other.operands[0]);
  }

  // What the move's `for` of this one name goes over.
  [[nodiscard]] const Expression* domainOf(const Expression& name) const {
    const auto found = name.kind == ExpressionKind::Name ? given_.find(name.name.id) : given_.end();
    if (found == given_.end()) return nullptr;
    const Clause& clause = *found->second;
    return clause.kind == ClauseKind::For && clause.names.size() == 1 ? &clause.value : nullptr;
  }

  [[nodiscard]] bool isPositive(const Expression& expression) const {
    const Expression* domain = domainOf(expression);
    if (!domain) return expression.kind == ExpressionKind::Player || isPositiveNumber(expression);
    if (domain->kind == ExpressionKind::Range) return isPositiveNumber(domain->operands[0]);
    return domain->kind == ExpressionKind::List && std::ranges::all_of(domain->operands, isPositiveNumber);
  }

  // Whether `part` is at most `whole` wherever it is positive.
  [[nodiscard]] bool isPartOf(const Expression& part, const Expression& whole) const {
    if (part.kind == ExpressionKind::Arithmetic) {
      const bool lessens = part.op == language::Operator::Subtract || part.op == language::Operator::Divide;
      return lessens && isPositiveNumber(part.operands[1]) && isPartOf(part.operands[0], whole);
    }
    const bool isMin = part.kind == ExpressionKind::Call && part.operands.size() > 1 &&
                       !source_.text.helper(part.name.id) &&
                       language::functionNamed(part.name.id) == language::Function::Min;
    if (!isMin) return isSame(part, whole);
    return std::ranges::any_of(part.operands, [&](const Expression& each) { return isPartOf(each, whole); });
  }

  [[nodiscard]] bool hasFloor(const Expression& target, const Expression& amount) const {
    const auto guardsIt = [&](const Ordering& guard) {
      const bool boundsAmount =
          isSame(*guard.lesser, amount) ||
          (guard.lesser->kind == ExpressionKind::Number && amount.kind == ExpressionKind::Number);
      return boundsAmount && isSame(*guard.greater, target);
    };
    const auto requiresIt = [&](const Ordering& rule) {
      return isFixed(*rule.lesser) && isSame(*rule.greater, target);
    };
    const Expression* domain = domainOf(amount);
    return (domain && domain->kind == ExpressionKind::Range && isPartOf(domain->operands[1], target)) ||
           std::ranges::any_of(guards_, guardsIt) || std::ranges::any_of(required_, requiresIt);
  }

  [[nodiscard]] bool hasCeiling(const Expression& target) const {
    const bool isNumber = target.kind == ExpressionKind::Name &&
                          !source_.names.declarations[source_.names.indexOf(target.name.id)].type.isList();
    return isNumber && std::ranges::any_of(required_, [&](const Ordering& rule) {
             return isFixed(*rule.greater) && isSame(*rule.lesser, target);
           });
  }

  [[nodiscard]] bool storesOtherThan(const MoveAction& action, std::int64_t item) const {
    if (action.kind != ActionKind::Assign || action.targets.size() > 1) return false;
    const Expression& value = action.values.front();
    if (value.kind == ExpressionKind::Number) return value.number != item;
    return item <= 0 && action.clauses.empty() && isPositive(value);
  }

  // For all that a move does to one name.
  [[nodiscard]] Progress progressBy(const std::vector<const MoveAction*>& actions) const {
    const MoveAction& first = *actions.front();
    if (!first.clauses.empty()) return {};
    const auto removes = [](const MoveAction* action) { return action->kind == ActionKind::Remove; };
    if (std::ranges::all_of(actions, removes)) return {Progress::Way::Shrinks};
    if (first.editsList() || first.targets.size() > 1) return {};

    const Expression& target = first.targets.front();
    const Expression& amount = first.values.front();
    if (first.kind != ActionKind::Assign) {
      if (actions.size() > 1 || !isPositive(amount)) return {};
      if (first.kind == ActionKind::Subtract && hasFloor(target, amount)) return {Progress::Way::Falls};
      return {first.kind == ActionKind::Add && hasCeiling(target) ? Progress::Way::Rises
                                                                  : Progress::Way::None};
    }
    const auto guard = std::ranges::find_if(guards_, [&](const Ordering& each) {
      return each.isEquality && each.greater->kind == ExpressionKind::Number && isSame(*each.lesser, target);
    });
    if (guard == guards_.end()) return {};
    const std::int64_t item = guard->greater->number;
    const auto storesOther = [&](const MoveAction* action) { return storesOtherThan(*action, item); };
    return std::ranges::all_of(actions, storesOther) ? Progress{Progress::Way::UsesUpItems, item}
                                                     : Progress{};
  }

  const Source& source_;
  std::vector<Ordering> required_;
  // Of the present move.
  std::map<std::string_view, const Clause*> given_;
  std::vector<Ordering> guards_;
};

// The names that all the moves which change them bring on in one way.
std::set<std::string_view> namesUsedUp(const std::vector<Effects>& moves) {
  Effects common;
  for (const Effects& effects : moves) {
    for (const auto& [name, progress] : effects) {
      Progress& shared = common.emplace(name, progress).first->second;
      if (shared != progress) shared = {};
    }
  }
  std::set<std::string_view> names;
  for (const auto& [name, progress] : common) {
    if (progress.way != Progress::Way::None) names.insert(name);
  }
  return names;
}

}  // namespace

bool rulesReach(const RuleText& text, const ExpressionTest& test, const std::set<const Clause*>& excused) {
  const auto reached = [&](const Expression& expression) { return reaches(expression, text, test); };
  const auto inClause = [&](const Clause& clause) {
    return !excused.contains(&clause) && reached(clause.value);
  };
  const auto inAction = [&](const MoveAction& action) {
    return std::ranges::any_of(action.targets, reached) || std::ranges::any_of(action.values, reached) ||
           std::ranges::any_of(action.clauses, inClause);
  };
  const auto inMove = [&](const MoveRule& move) {
    return std::ranges::any_of(move.clauses, inClause) || std::ranges::any_of(move.actions, inAction);
  };
  return std::ranges::any_of(text.moves, inMove) || std::ranges::any_of(text.requirements, reached) ||
         std::ranges::any_of(text.endings, reached, &Ending::condition) ||
         (text.objective && reached(text.objective->value));
}

std::vector<MoveParameter> parametersOf(const MoveRule& move, const Source& source) {
  std::set<std::string_view> hidden;
  const auto startValue = [&](const Expression& list) {
    return list.kind == ExpressionKind::Name && !hidden.contains(list.name.id)
               ? source.names.indexOf(list.name.id)
               : -1;
  };
  const auto parameterOf = [&](const Clause& clause) -> MoveParameter {
    const Expression& list = clause.value;
    const bool isBuiltIn = list.kind == ExpressionKind::Call && !source.text.helper(list.name.id);
    const std::optional<Function> function = isBuiltIn ? functionNamed(list.name.id) : std::nullopt;
    if (list.kind == ExpressionKind::Range) return {&clause, Domain::Range};
    if (function == Function::Places) return {&clause, Domain::Places, startValue(list.operands.front())};
    if (function == Function::Cells) return {&clause, Domain::Cells, startValue(list.operands.front())};
    const int index = startValue(list);
    return {&clause, index >= 0 && source.names.isPositionList(list) ? Domain::PositionList : Domain::Values,
            index};
  };
  std::vector<MoveParameter> parameters;
  for (const Clause& clause : move.clauses) {
    if (clause.kind == ClauseKind::For) parameters.push_back(parameterOf(clause));
    for (const Name& name : clause.names) {
      hidden.insert(name.id);
    }
  }
  return parameters;
}

std::vector<bool> unorderedLists(const Source& source) {
  const NameSet inOrder = namesReadInOrder(source.text);
  std::vector<bool> unordered;
  for (const Declaration& declaration : source.names.declarations) {
    if (declaration.changesShape) unordered.push_back(!inOrder.contains(declaration.name.id));
  }
  return unordered;
}

Value valueOf(EndingKind kind, Player toMove) {
  switch (kind) {
    case EndingKind::Win: return Value::Loss;
    case EndingKind::Lose: return Value::Win;
    case EndingKind::FirstWins: return toMove == Player::First ? Value::Win : Value::Loss;
    case EndingKind::SecondWins: return toMove == Player::Second ? Value::Win : Value::Loss;
    case EndingKind::Draw:
    case EndingKind::End: return Value::Draw;
  }
  std::unreachable();
}

Traits traitsOf(const Source& source) {
  const RuleText& text = source.text;
  const auto namesWinner = [](const Ending& ending) {
    return ending.kind == EndingKind::FirstWins || ending.kind == EndingKind::SecondWins;
  };
  const auto isWin = [](const Ending& ending) { return ending.kind == EndingKind::Win; };
  const auto isPlayer = [](const Expression& part) { return part.kind == ExpressionKind::Player; };

  Traits traits;
  if (text.endless != EndingKind::Draw) {
    traits.endlessWinner = text.endless == EndingKind::FirstWins ? Player::First : Player::Second;
  }
  if (text.isScored()) {
    const bool isFirst = !text.objective || text.objective->isFirsts == text.objective->maximises;
    traits.maximiser = isFirst ? Player::First : Player::Second;
  }
  traits.alternates = !source.names.assignsPlayer;
  traits.impartial = traits.alternates && !traits.endlessWinner && !text.isScored() &&
                     std::ranges::none_of(text.endings, namesWinner) && !rulesReach(text, isPlayer);
  traits.endsWhenStuck = std::ranges::all_of(text.endings, needsStuck);
  traits.normalPlay = traits.endsWhenStuck && !text.isScored() && std::ranges::all_of(text.endings, isWin);
  traits.finite = alwaysEnds(source);
  traits.decisive = !text.isScored() &&
                    !std::ranges::contains(text.endings, EndingKind::Draw, &Ending::kind) &&
                    (traits.endlessWinner || traits.finite);
  traits.splits =
      traits.hasGrundyNumbers() && isOneWalkedList(source) &&
      std::ranges::all_of(text.moves, [&](const MoveRule& move) { return looksAtOneItem(move, source); });
  return traits;
}

// A move that uses a name up can be made only so many times, so an endless game would go on without it. Then
// the same holds for the moves that are left.
bool alwaysEnds(const Source& source) {
  constexpr int kMostRounds = 16;
  ProgressFinder finder(source);
  std::vector<Effects> moves;
  moves.reserve(source.text.moves.size());
  for (const language::MoveRule& move : source.text.moves) {
    std::optional<Effects> effects = finder.effectsOf(move);
    if (!effects) return false;
    moves.push_back(std::move(*effects));
  }
  for (int round = 0; round < kMostRounds && !moves.empty(); ++round) {
    const std::set<std::string_view> names = namesUsedUp(moves);
    if (names.empty()) return false;
    std::erase_if(moves, [&](const Effects& effects) {
      return std::ranges::any_of(effects, [&](const auto& effect) { return names.contains(effect.first); });
    });
  }
  return moves.empty();
}

}  // namespace vidlicka::custom
