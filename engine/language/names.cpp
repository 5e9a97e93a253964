#include "language/names.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "language/type_checker.hpp"

namespace vidlicka::language {
namespace {

class RulesChecker : private TypeChecker {
 public:
  RulesChecker(const RuleText& rules, Names& names) : TypeChecker(rules, names), found_(names) {}

  Result<void> run() {
    declare();
    // `xs = []` learns its type from the moves, and that may tell the type of another name.
    do {
      widened_ = false;
      helperTypes_.clear();
      checkStarts();
      for (const MoveRule& move : rules_.moves) {
        checkMove(move);
      }
    } while (widened_ && !fault_);
    checkConditions();
    checkPresentation();
    checkExchange();
    for (const Helper& helper : rules_.helpers) {
      checkDistinct(helper.parameters);
      helperType(helper, std::vector(helper.parameters.size(), kUnknown), helper.name.at);
    }
    checkComparedWords();
    if (fault_) return fault_.failure();
    for (const Declaration& declaration : found_.declarations) {
      noteWords(declaration.name.at, declaration.type);
    }
    found_.words = rules_.words;
    found_.placesOfWords = std::move(placesOfWords_);
    found_.hiddenByCapitals = hiddenByCapitals_;
    return {};
  }

 private:
  void declare() {
    std::set<std::string_view> taken;
    for (const MoveAction& start : rules_.starts) {
      const Expression& target = start.targets.front();
      if (target.kind != ExpressionKind::Name) continue;
      if (!taken.insert(target.name.id).second) fail(target.name, "formula.definedTwice");
      found_.add({target.name, kUnknown});
    }
    for (const Helper& helper : rules_.helpers) {
      if (!taken.insert(helper.name.id).second) fail(helper.name, "formula.definedTwice");
    }
    taken.clear();
    for (const MoveRule& move : rules_.moves) {
      if (!taken.insert(move.label.id).second) fail(move.label, "formula.labelTwice");
    }
  }

  // Makes room in a start value's type for `value`, which is stored at `target`.
  void widen(const Expression& target, Type value, Location at) {
    if (target.kind == ExpressionKind::Index) return widen(target.operands.front(), value.list(), at);
    if (fault_) return;
    Type& type = found_.declarations[found_.indexOf(target.name.id)].type;
    const Type wider = common(type, value, at, "formula.changesType");
    widened_ |= wider != type;
    type = wider;
  }

  void checkStarts() {
    defined_ = 0;
    for (const MoveAction& start : rules_.starts) {
      const Expression& target = start.targets.front();
      if (target.kind == ExpressionKind::Name) {
        widen(target, typeOf(start.values.front()), start.at);
        ++defined_;
        continue;
      }
      bind(start.clauses);
      checkAssignment(start);
      locals_.clear();
    }
  }

  void checkMove(const MoveRule& move) {
    bind(move.clauses);
    const size_t outer = locals_.size();
    for (const MoveAction& action : move.actions) {
      bind(action.clauses);
      if (action.editsList()) {
        checkEdit(move, action);
      } else if (action.kind == ActionKind::Gain) {
        check(action.values.front(), Wanted::Number);
      } else {
        checkAssignment(action);
        noteChanges(action);
      }
      locals_.resize(outer);
    }
    locals_.clear();
  }

  void checkAssignment(const MoveAction& action) {
    for (size_t index = 0; index < action.targets.size(); ++index) {
      const Expression& target = action.targets[index];
      const Expression& root = rootOf(target);
      if (root.kind == ExpressionKind::Name && local(root.name.id)) fail(root.name, "formula.assignsLocal");
      const Type old = typeOf(target);
      const bool subtracts = action.kind == ActionKind::Subtract;
      if (subtracts && old.isList()) fail(action.at, "formula.subtractsFromList");
      if (subtracts && old.holdsWords()) fail(action.at, "formula.wordAsNumber");
      const bool wantsNumber = subtracts || root.kind == ExpressionKind::Player;
      Type value = check(action.values[index], wantsNumber ? Wanted::Number : Wanted::Anything);
      if (action.kind == ActionKind::Add) value = joined(old, value, action.at);
      if (root.kind == ExpressionKind::Name) widen(target, value, action.at);
    }
  }

  void noteChanges(const MoveAction& action) {
    for (const Expression& target : action.targets) {
      if (target.kind == ExpressionKind::Player) {
        found_.assignsPlayer = true;
        continue;
      }
      const Type type = typeOf(target);
      if (fault_) return;
      Declaration& declaration = found_.declarations[found_.indexOf(rootOf(target).name.id)];
      declaration.changes = true;
      declaration.changesShape |= type.isList();
    }
  }

  // Whether `edited` is a `for` directly over a start value, which no earlier clause hides.
  [[nodiscard]] bool rangesOverStartValue(const Clause& edited) const {
    if (edited.kind != ClauseKind::For || edited.value.kind != ExpressionKind::Name) return false;
    for (const Local& each : locals_) {
      if (each.name == &edited.names.front()) break;
      if (each.name->id == edited.value.name.id) return false;
    }
    return true;
  }

  void checkEdit(const MoveRule& move, const MoveAction& edit) {
    if (fault_) return;
    const Clause* edited = editedClause(move, edit);
    if (!edited || !rangesOverStartValue(*edited)) {
      fail(edit.targets.front().at, "formula.editFor");
      return;
    }
    const auto sameName = [](const Expression& target, const Name& name) {
      return target.name.id == name.id;
    };
    if (!std::ranges::equal(edit.targets, edited->names, sameName)) fail(edit.at, "formula.editOneFor");
    for (const Expression& value : edit.values) {
      widen(edited->value, typeOf(value).list(), value.at);
    }
    Declaration& list = found_.declarations[found_.indexOf(edited->value.name.id)];
    list.changes = true;
    list.changesShape = true;
  }

  void checkConditions() {
    for (const auto* conditions : {&rules_.requirements, &rules_.invariants}) {
      for (const Expression& condition : *conditions) {
        check(condition, Wanted::Condition);
      }
    }
    if (rules_.objective) check(rules_.objective->value, Wanted::Number);
    if (rules_.isScored() && !rules_.invariants.empty())
      fail(rules_.invariants.front().at, "formula.twoWaysToScore");
    allowsStuck_ = true;
    for (const Ending& ending : rules_.endings) {
      if (ending.kind == EndingKind::End && !rules_.isScored()) fail(ending.at, "formula.endWithoutScore");
      check(ending.condition, Wanted::Condition);
      const bool relative = ending.kind == EndingKind::Win || ending.kind == EndingKind::Lose;
      if (relative && found_.assignsPlayer && ending.condition.kind != ExpressionKind::Stuck)
        fail(ending.at, "formula.whoWins");
    }
    allowsStuck_ = false;
  }

  void checkShown(const std::vector<Expression>& values) {
    for (const Expression& value : values) {
      noteWords(value.at, typeOf(value));
    }
  }

  void checkPresentation() {
    for (const Show& show : rules_.shows) {
      checkShown(show.items);
      bind(show.clauses);
      if (show.text) checkShown(show.text->values);
      locals_.clear();
      for (const Show::Option& option : show.options) {
        checkShown(option.values);
      }
      for (const Show::Symbol& symbol : show.symbols) {
        if (comparedType(symbol.value).isList()) fail(symbol.value.at, "formula.wantsNumber");
      }
    }
    for (const Caption& caption : rules_.captions | std::views::join) {
      checkShown(caption.values);
    }
    for (const Ending& ending : rules_.endings) {
      for (const Caption& caption : ending.reason) {
        checkShown(caption.values);
      }
    }
  }

  void checkExchange() {
    for (const std::vector<Expression>& line : rules_.exchange.input) {
      checkShown(line);
    }
    const Name score{Exchange::kScore, Exchange::kScore};
    locals_.push_back({&score, kNumber});
    if (rules_.exchange.output) typeOf(*rules_.exchange.output);
    locals_.clear();
  }

  Names& found_;
  bool widened_ = false;
};

}  // namespace

void Names::add(Declaration declaration) {
  indices_.emplace(declaration.name.id, static_cast<int>(declarations.size()));
  declarations.push_back(std::move(declaration));
}

int Names::indexOf(std::string_view id) const {
  const auto found = indices_.find(id);
  return found == indices_.end() ? -1 : found->second;
}

bool Names::isPositionList(const Expression& expression) const {
  const int index = expression.kind == ExpressionKind::Name ? indexOf(expression.name.id) : -1;
  return index >= 0 && declarations[index].changes && declarations[index].type.isList();
}

std::span<const std::string> Names::wordsAt(Location at) const {
  return placesOfWords.contains(at) ? std::span(words) : std::span<const std::string>();
}

Result<Names> checkRules(const RuleText& rules) {
  Names names;
  return RulesChecker(rules, names).run().transform([&] { return std::move(names); });
}

Result<Type> checkFormula(const Expression& formula, Wanted wanted, const Names& names,
                          const RuleText& rules) {
  TypeChecker checker(rules, names);
  const Type type = checker.check(formula, wanted);
  if (checker.fault()) return checker.fault().failure();
  return type;
}

bool reaches(const Expression& expression, const RuleText& rules,
             const std::function<bool(const Expression&)>& test) {
  std::set<const Helper*> called;
  std::vector<const Expression*> waiting{&expression};
  const auto visit = [&](const Expression& part) {
    const Helper* helper = part.kind == ExpressionKind::Call ? rules.helper(part.name.id) : nullptr;
    if (helper && called.insert(helper).second) waiting.push_back(&helper->body);
    return test(part);
  };
  while (!waiting.empty()) {
    const Expression* next = waiting.back();
    waiting.pop_back();
    if (contains(*next, visit)) return true;
  }
  return false;
}

}  // namespace vidlicka::language
