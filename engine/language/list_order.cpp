#include "language/list_order.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace vidlicka::language {
namespace {

// Whether whatever takes a value would notice another order of its items.
enum class Order : std::uint8_t { Matters, Ignored };

Order orderOfArgument(Function function, size_t place, size_t arguments) {
  switch (function) {
    case Function::Connected: return Order::Ignored;
    case Function::Count:
    case Function::Reach: return place == 0 ? Order::Ignored : Order::Matters;
    case Function::Min:
    case Function::Max:
    case Function::Sum:
    case Function::Xor:
    case Function::Gcd:
    case Function::Len:
    case Function::Places:
    case Function::Any:
    case Function::All:
    case Function::Sorted:
    case Function::Bipartite: return arguments == 1 ? Order::Ignored : Order::Matters;
    default: return Order::Matters;
  }
}

// A `for`, a `let` or a parameter that hides a start name only makes it count as read in order.
class OrderReader {
 public:
  OrderReader(const RuleText& text, NameSet& ofText) : text_(text), ofText_(ofText) {}

  void read(const Expression& expression, Order order, NameSet& inOrder) {
    if (expression.kind == ExpressionKind::Name && order == Order::Matters)
      inOrder.insert(expression.name.id);
    read(expression.clauses, order, inOrder);
    const Helper* helper =
        expression.kind == ExpressionKind::Call ? text_.helper(expression.name.id) : nullptr;
    if (helper != nullptr) return readCall(*helper, expression, inOrder);
    for (size_t place = 0; place < expression.operands.size(); ++place) {
      read(expression.operands[place], orderOfOperand(expression, place, order), inOrder);
    }
  }

  // `order` is that of the combinations which they give.
  void read(const std::vector<Clause>& clauses, Order order, NameSet& inOrder) {
    for (const Clause& clause : clauses) {
      read(clause.value, clause.kind == ClauseKind::For ? order : Order::Matters, inOrder);
    }
  }

  void read(const MoveAction& action, NameSet& inOrder) {
    read(action.clauses, Order::Matters, inOrder);
    const bool storesWholeName = (action.kind == ActionKind::Assign || action.kind == ActionKind::Add) &&
                                 action.targets.size() == 1 &&
                                 action.targets.front().kind == ExpressionKind::Name;
    if (storesWholeName) return readStored(action.values.front(), action.targets.front().name.id, inOrder);
    for (const std::vector<Expression>* parts : {&action.targets, &action.values}) {
      for (const Expression& part : *parts) {
        read(part, Order::Matters, inOrder);
      }
    }
  }

 private:
  static Order orderOfOperand(const Expression& expression, size_t place, Order whole) {
    switch (expression.kind) {
      case ExpressionKind::In: return place == 1 ? Order::Ignored : Order::Matters;
      case ExpressionKind::Conditional: return place > 0 ? whole : Order::Matters;
      case ExpressionKind::Arithmetic: return expression.op == Operator::Add ? whole : Order::Matters;
      case ExpressionKind::Call: {
        const std::optional<Function> function = functionNamed(expression.name.id);
        return function ? orderOfArgument(*function, place, expression.operands.size()) : Order::Matters;
      }
      default: return Order::Matters;
    }
  }

  // A list may hand its own order on to itself, as in `hand = hand + [card]`.
  void readStored(const Expression& value, const std::string& target, NameSet& inOrder) {
    read(value, Order::Ignored, inOrder);
    NameSet handedOn;
    read(value, Order::Matters, handedOn);
    handedOn.erase(target);
    inOrder.merge(handedOn);
  }

  void readCall(const Helper& helper, const Expression& call, NameSet& inOrder) {
    const auto [known, isNew] = ofHelpers_.try_emplace(&helper);
    NameSet& ofBody = known->second;
    if (isNew) {
      read(helper.body, Order::Matters, ofBody);
      ofText_.insert(ofBody.begin(), ofBody.end());
    }
    for (size_t place = 0; place < call.operands.size(); ++place) {
      const bool matters = ofBody.contains(helper.parameters[place].id);
      read(call.operands[place], matters ? Order::Matters : Order::Ignored, inOrder);
    }
  }

  const RuleText& text_;
  NameSet& ofText_;
  // What each body reads in order, with its parameters. No helper calls itself.
  std::map<const Helper*, NameSet> ofHelpers_;
};

}  // namespace

NameSet namesReadInOrder(const RuleText& text) {
  NameSet inOrder;
  OrderReader reader(text, inOrder);
  for (const MoveRule& move : text.moves) {
    reader.read(move.clauses, Order::Ignored, inOrder);
    for (const MoveAction& action : move.actions) {
      reader.read(action, inOrder);
    }
  }
  for (const Expression& requirement : text.requirements) {
    reader.read(requirement, Order::Matters, inOrder);
  }
  for (const Ending& ending : text.endings) {
    reader.read(ending.condition, Order::Matters, inOrder);
  }
  if (text.objective) reader.read(text.objective->value, Order::Matters, inOrder);
  return inOrder;
}

}  // namespace vidlicka::language
