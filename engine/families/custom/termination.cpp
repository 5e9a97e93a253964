#include "families/custom/termination.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace vidlicka::custom {
namespace {

using formula::Action;
using formula::ActionKind;
using formula::Clause;
using formula::ClauseKind;
using formula::Expression;
using formula::Kind;
using formula::Relation;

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
    for (size_t link = 0; part->kind == Kind::Comparison && link < part->relations.size(); ++link) {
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
  return expression.kind == Kind::Number && expression.number > 0;
}

class ProgressFinder {
 public:
  explicit ProgressFinder(const Source& source) : source_(source) {
    for (const Expression& requirement : source.text.requirements) {
      addOrderings(requirement, required_);
    }
  }

  // Empty if a name of the move hides another, so that equal names might mean different things.
  std::optional<Effects> effectsOf(const formula::MoveRule& move) {
    given_.clear();
    guards_.clear();
    for (const Clause& clause : move.clauses) {
      if (clause.kind == ClauseKind::If) addOrderings(clause.value, guards_);
      for (const formula::Name& name : clause.names) {
        if (source_.names.indexOf(name.id) >= 0 || !given_.emplace(name.id, &clause).second)
          return std::nullopt;
      }
    }
    std::map<std::string_view, std::vector<const Action*>> actionsOn;
    for (const Action& action : move.actions) {
      for (const Expression& target : action.targets) {
        const Expression& changed = action.editsList() ? editedClause(move, action)->value : rootOf(target);
        if (changed.kind == Kind::Name) actionsOn[changed.name.id].push_back(&action);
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
    if (expression.kind != Kind::Name) return expression.kind == Kind::Number;
    const int index = source_.names.indexOf(expression.name.id);
    return index < 0 || !source_.names.declarations[index].changes;
  }

  // For numbers, names, and items at fixed places.
  [[nodiscard]] bool isSame(const Expression& one, const Expression& other) const {
    if (one.kind != other.kind) return false;
    if (one.kind == Kind::Number) return one.number == other.number;
    if (one.kind == Kind::Name) return one.name.id == other.name.id;
    return one.kind == Kind::Index && isFixed(one.operands[1]) &&
           isSame(one.operands[1], other.operands[1]) && isSame(one.operands[0], other.operands[0]);
  }

  // What the move's `for` of this one name goes over.
  [[nodiscard]] const Expression* domainOf(const Expression& name) const {
    const auto found = name.kind == Kind::Name ? given_.find(name.name.id) : given_.end();
    if (found == given_.end()) return nullptr;
    const Clause& clause = *found->second;
    return clause.kind == ClauseKind::For && clause.names.size() == 1 ? &clause.value : nullptr;
  }

  [[nodiscard]] bool isPositive(const Expression& expression) const {
    const Expression* domain = domainOf(expression);
    if (!domain) return expression.kind == Kind::Player || isPositiveNumber(expression);
    if (domain->kind == Kind::Range) return isPositiveNumber(domain->operands[0]);
    return domain->kind == Kind::List && std::ranges::all_of(domain->operands, isPositiveNumber);
  }

  // Whether `part` is at most `whole` wherever it is positive.
  [[nodiscard]] bool isPartOf(const Expression& part, const Expression& whole) const {
    if (part.kind == Kind::Arithmetic) {
      const bool lessens = part.op == formula::Operator::Subtract || part.op == formula::Operator::Divide;
      return lessens && isPositiveNumber(part.operands[1]) && isPartOf(part.operands[0], whole);
    }
    const bool isMin = part.kind == Kind::Call && part.operands.size() > 1 &&
                       !source_.text.helper(part.name.id) &&
                       formula::functionNamed(part.name.id) == formula::Function::Min;
    if (!isMin) return isSame(part, whole);
    return std::ranges::any_of(part.operands, [&](const Expression& each) { return isPartOf(each, whole); });
  }

  [[nodiscard]] bool hasFloor(const Expression& target, const Expression& amount) const {
    const auto guardsIt = [&](const Ordering& guard) {
      const bool boundsAmount = isSame(*guard.lesser, amount) ||
                                (guard.lesser->kind == Kind::Number && amount.kind == Kind::Number);
      return boundsAmount && isSame(*guard.greater, target);
    };
    const auto requiresIt = [&](const Ordering& rule) {
      return isFixed(*rule.lesser) && isSame(*rule.greater, target);
    };
    const Expression* domain = domainOf(amount);
    return (domain && domain->kind == Kind::Range && isPartOf(domain->operands[1], target)) ||
           std::ranges::any_of(guards_, guardsIt) || std::ranges::any_of(required_, requiresIt);
  }

  [[nodiscard]] bool hasCeiling(const Expression& target) const {
    const bool isNumber = target.kind == Kind::Name &&
                          !source_.names.declarations[source_.names.indexOf(target.name.id)].type.isList();
    return isNumber && std::ranges::any_of(required_, [&](const Ordering& rule) {
             return isFixed(*rule.greater) && isSame(*rule.lesser, target);
           });
  }

  [[nodiscard]] bool storesOtherThan(const Action& action, std::int64_t item) const {
    if (action.kind != ActionKind::Assign || action.targets.size() > 1) return false;
    const Expression& value = action.values.front();
    if (value.kind == Kind::Number) return value.number != item;
    return item <= 0 && action.clauses.empty() && isPositive(value);
  }

  // For all that a move does to one name.
  [[nodiscard]] Progress progressBy(const std::vector<const Action*>& actions) const {
    const Action& first = *actions.front();
    if (!first.clauses.empty()) return {};
    const auto removes = [](const Action* action) { return action->kind == ActionKind::Remove; };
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
      return each.isEquality && each.greater->kind == Kind::Number && isSame(*each.lesser, target);
    });
    if (guard == guards_.end()) return {};
    const std::int64_t item = guard->greater->number;
    const auto storesOther = [&](const Action* action) { return storesOtherThan(*action, item); };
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

// A move that uses a name up can be made only so many times, so an endless game would go on without it. Then
// the same holds for the moves that are left.
bool alwaysEnds(const Source& source) {
  constexpr int kMostRounds = 16;
  ProgressFinder finder(source);
  std::vector<Effects> moves;
  moves.reserve(source.text.moves.size());
  for (const formula::MoveRule& move : source.text.moves) {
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
