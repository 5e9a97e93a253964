#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "language/rules_compiler.hpp"

namespace vidlicka::formula {
namespace {

bool assignsPlayer(const MoveRule& move) {
  return std::ranges::any_of(move.actions, [](const Action& action) {
    return std::ranges::contains(action.targets, Kind::Player, &Expression::kind);
  });
}

}  // namespace

Operand RulesCompiler::snapshot(Operand value) {
  if (value.isConstant()) return value;
  const bool mayShareItems = value.depth > 0 && changesListsInPlace_;
  return mayShareItems ? out_.compute(Op::Clone, value.depth, value) : out_.variable(value);
}

Operand RulesCompiler::listToWalk(int list) {
  return inEdit_ ? before_.names[list] : snapshot(globals_[list]);
}

void RulesCompiler::compileMove(int rule) {
  const MoveRule& move = rules_.moves[rule];
  out_.at = move.label.at;
  forEach(move.clauses, [&] {
    Label illegal;
    out_.at = move.label.at;
    compileActions(move, illegal);
    for (const Expression& requirement : rules_.requirements) {
      // It must not see the move's own names.
      std::vector<Local> hidden = std::exchange(locals_, {});
      jumpIf(false, requirement, illegal);
      locals_ = std::move(hidden);
    }
    use(before_);
    Program::MoveSite site{rule};
    for (const Round& round : rounds_) {
      const Operand written = round.list >= 0 ? round.place : round.item;
      site.written.push_back({written.address, written.depth});
      step(move.label.at);
    }
    out_.at = move.label.at;
    out_.emit({.op = Op::Yield, .out = static_cast<int>(program_.sites.size())});
    program_.sites.push_back(std::move(site));
    out_.bind(illegal);
  });
}

void RulesCompiler::compileActions(const MoveRule& move, Label& illegal) {
  const bool edits = std::ranges::any_of(move.actions, &Action::editsList);
  for (auto round = rounds_.begin(); edits && round != rounds_.end(); ++round) {
    for (auto earlier = rounds_.begin(); round->list >= 0 && earlier != round && step(out_.at); ++earlier) {
      if (earlier->list == round->list) out_.jumpIf(Relation::Equal, earlier->place, round->place, illegal);
    }
  }
  out_.emit({.op = Op::BeginMove, .a = program_.before, .b = program_.after, .c = blockSize_});
  const bool choosesPlayer = assignsPlayer(move);
  nextPlayer_ = choosesPlayer ? out_.fresh() : after_.player;
  const auto changePlayer = [&] { out_.emit(Op::Subtract, nextPlayer_, out_.constant(3), before_.player); };
  if (choosesPlayer) changePlayer();
  use(after_);
  for (const Action& action : move.actions) {
    if (!action.editsList()) forEachInOrder(action.clauses, [&] { assign(action); });
  }
  if (edits) compileEdits(move, illegal);
  choosesPlayer ? out_.emit(Op::Copy, after_.player, nextPlayer_) : changePlayer();
}

void RulesCompiler::compileEdits(const MoveRule& move, Label& illegal) {
  std::map<int, Operand> editsOf;
  inEdit_ = true;
  for (const Action& action : move.actions) {
    if (!action.editsList() || !step(action.at)) continue;
    const Clause* edited = editedClause(move, action);
    const int list = names_.indexOf(edited->value.name.id);
    out_.at = action.at;
    if (!editsOf.contains(list)) editsOf[list] = out_.compute(Op::BeginEdits, 1, before_.names[list]);
    forEachInOrder(action.clauses, [&] {
      const Operand added = action.values.empty() ? Assembler::kZero : out_.list([&](const auto& push) {
        for (const Expression& item : action.values) {
          push(value(item));
        }
      });
      const Operand place = std::ranges::find(rounds_, edited, &Round::clause)->place;
      const Operand isFirst = out_.compute(Op::Edit, 0, editsOf[list], place, added);
      out_.jumpIf(Relation::Equal, isFirst, Assembler::kZero, illegal);
    });
  }
  inEdit_ = false;
  for (const auto& [list, edits] : editsOf) {
    out_.emit(Op::Splice, after_.names[list], after_.names[list], edits);
  }
}

void RulesCompiler::assign(const Action& action) {
  struct Change {
    std::vector<Operand> places;
    Operand value;
  };
  const Address since = out_.nextRegister();
  const bool isSingle = action.targets.size() == 1;
  const auto kept = [&](Operand operand) {
    return isSingle && operand.depth == 0 ? operand : snapshot(operand);
  };
  std::vector<Change> changes(action.targets.size());
  out_.at = action.at;
  for (size_t index = 0; index < changes.size(); ++index) {
    const Expression& target = action.targets[index];
    Change& change = changes[index];
    for (const Expression* part = &target; part->kind == Kind::Index; part = &part->operands.front()) {
      change.places.insert(change.places.begin(), kept(value(part->operands[1])));
    }
    change.value = value(action.values[index]);
    if (action.kind != ActionKind::Assign) {
      const Operator op = action.kind == ActionKind::Add ? Operator::Add : Operator::Subtract;
      change.value = arithmetic(op, value(target), change.value);
    }
    change.value = kept(change.value);
  }
  for (size_t index = 0; index < changes.size(); ++index) {
    out_.at = action.targets[index].at;
    store(rootOf(action.targets[index]), changes[index].places, changes[index].value, since);
  }
}

void RulesCompiler::store(const Expression& target, std::span<const Operand> places, Operand value,
                          Address since) {
  if (target.kind == Kind::Player) {
    out_.emit(Op::RequirePlayer, Assembler::kZero, value);
    out_.emit(Op::Copy, nextPlayer_, value);
    return out_.emit(Op::Copy, player_, value);
  }
  Operand list = globals_[names_.indexOf(target.name.id)];
  if (list.known != Known::Shape) return out_.store(list, withItem(list, places, value), since);
  for (const Operand place : places.first(places.size() - 1)) {
    list = out_.item(list, place);
  }
  if (const std::optional<Address> address = out_.addressOf(list, places.back())) {
    return out_.store({*address}, value, since);
  }
  out_.emit(Op::SetItem, Assembler::kZero, list, places.back(), value);
}

Operand RulesCompiler::withItem(Operand list, std::span<const Operand> places, Operand value) {
  if (places.empty()) return value;
  if (places.size() > 1) value = withItem(out_.item(list, places.front()), places.subspan(1), value);
  return out_.compute(Op::WithItem, list.depth, list, places.front(), value);
}

}  // namespace vidlicka::formula
