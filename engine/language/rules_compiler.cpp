#include "language/rules_compiler.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

int countLeaves(Machine& machine, Word value, int depth) {
  if (depth == 0) return 1;
  int count = 0;
  for (const Word item : machine.items(List::from(value))) {
    count += countLeaves(machine, item, depth - 1);
  }
  return count;
}

bool assignsPlayer(const MoveRule& move) {
  return std::ranges::any_of(move.actions, [](const MoveAction& action) {
    return std::ranges::contains(action.targets, ExpressionKind::Player, &Expression::kind);
  });
}

Result<Program> compileRules(const RuleText& rules, const Names& names,
                             std::span<const Expression* const> queries, bool usesFlags) {
  // Writing loops out may make a text too big that would otherwise fit.
  for (bool unrolls = true;; unrolls = false) {
    Program program;
    RulesCompiler compiler(rules, names, program, usesFlags);
    const Result<void> compiled = compiler.run(queries, unrolls);
    if (compiled) return program;
    if (!unrolls || !compiler.hasStartValues()) return failure(compiled.error());
  }
}

}  // namespace

void RulesCompiler::use(const Block& block) {
  globals_ = block.names;
  player_ = block.player;
}

void RulesCompiler::computeStartValues() {
  Machine& machine = program_.image;
  start_.player = Assembler::kOne;
  start_.names.reserve(names_.declarations.size());
  for (const Declaration& declaration : names_.declarations) {
    start_.names.push_back(out_.constant(0, declaration.type.depth));
  }
  use(start_);
  std::int64_t work = kMostWork;
  for (const MoveAction& start : rules_.starts) {
    Operand& name = start_.names[names_.indexOf(rootOf(start.targets.front()).name.id)];
    const int entry = out_.entry();
    name = out_.variable(name);
    forEachInOrder(start.clauses, [&] { assign(start); });
    if (fault_) return;
    const Address top = machine.top();
    if (!out_.runNow(entry, work))
      return fault_.report(program_.code.notes[machine.failedAt].at, machine.fault().cause());
    if (name.depth == 0) machine.freeFrom(top);
    if (machine.top() > kMostScratchItems)
      return fault_.report(start.at, Fault{FaultKind::TooMuchMemory}.cause());
    name = out_.constant(out_.valueOf(name), name.depth);
  }
  std::vector<Word> all;
  machine.allow(kMostWork);
  for (size_t index = 0; index < start_.names.size(); ++index) {
    if (machine.flatten(out_.valueOf(start_.names[index]), start_.names[index].depth, all)) continue;
    return fault_.report(names_.declarations[index].name.at, machine.fault().cause());
  }
  hasStartValues_ = true;
}

void RulesCompiler::turnListsIntoFlags() {
  Machine& machine = program_.image;
  for (int index = 0; index < std::ssize(start_.names); ++index) {
    if (!names_.declarations[index].changesShape) continue;
    const std::int32_t length = List::from(out_.valueOf(start_.names[index])).length;
    const List flags{machine.reserve(length), length};
    std::ranges::fill(machine.items(flags), 1);
    flaggedItems_[index] = std::exchange(start_.names[index], out_.constant(flags.word(), 1));
  }
}

// Copies the list's numbers to `next` and onwards, and gives a list of the same shape that is made of them.
Word RulesCompiler::placeList(Word list, int depth, Address& next) {
  Machine& machine = program_.image;
  const List from = List::from(list);
  const List placed{depth == 1 ? std::exchange(next, next + from.length) : machine.reserve(from.length),
                    from.length};
  for (int index = 0; index < from.length; ++index) {
    const Word item = machine[from.start + index];
    const Word copy = depth == 1 ? item : placeList(item, depth - 1, next);
    machine[placed.start + index] = copy;
  }
  return placed.word();
}

RulesCompiler::Block RulesCompiler::layOutBlock(Address base) {
  Block block{start_.names, {base}};
  Address next = base + 1;
  Address nextReshaped = next + program_.fixedNumbers;
  for (size_t index = 0; index < block.names.size(); ++index) {
    const Declaration& declaration = names_.declarations[index];
    if (!declaration.changes) continue;
    Operand& name = block.names[index];
    const Word initial = out_.valueOf(name);
    if (name.depth > 0 && !changesShape(index)) {
      name = out_.constant(placeList(initial, name.depth, next), name.depth, Known::Shape);
      changesListsInPlace_ = true;
      continue;
    }
    name = {name.depth == 0 ? next++ : nextReshaped++, name.depth};
    program_.image[name.address] = initial;
  }
  return block;
}

void RulesCompiler::layOut() {
  Machine& machine = program_.image;
  blockSize_ = 1;
  for (size_t index = 0; index < start_.names.size(); ++index) {
    const Declaration& declaration = names_.declarations[index];
    const Operand name = start_.names[index];
    if (changesShape(index)) {
      ++blockSize_;
    } else if (declaration.changes) {
      program_.fixedNumbers += countLeaves(machine, out_.valueOf(name), name.depth);
    }
  }
  blockSize_ += program_.fixedNumbers;
  program_.before = machine.reserve(blockSize_);
  program_.after = machine.reserve(blockSize_);
  before_ = layOutBlock(program_.before);
  after_ = layOutBlock(program_.after);
  stuck_ = out_.fresh();
  program_.stuck = stuck_.address;
  if (rules_.hasGains) program_.gain = out_.fresh().address;

  const std::span<Word> fixed = machine.items({program_.before + 1, program_.fixedNumbers});
  program_.start.assign(fixed.begin(), fixed.end());
  for (size_t index = 0; index < before_.names.size(); ++index) {
    const Operand name = before_.names[index];
    program_.values.push_back({name.address, name.depth});
    if (!changesShape(index)) continue;
    program_.reshaped.push_back({name.address - program_.before, name.depth});
    if (!machine.flatten(machine[name.address], name.depth, program_.start)) {
      fault_.report(names_.declarations[index].name.at, machine.fault().cause());
    }
  }
}

// The moves of a position are not looked at until an ending asks whether there are any.
void RulesCompiler::compileEndings() {
  const auto usesStuck = [](const Ending& ending) {
    return contains(ending.condition,
                    [](const Expression& part) { return part.kind == ExpressionKind::Stuck; });
  };
  const auto compileRun = [&](auto first, auto last) {
    const int entry = out_.entry();
    for (auto ending = first; ending != last; ++ending) {
      Label next;
      jumpIf(false, ending->condition, next);
      out_.emit({.op = Op::Halt, .out = static_cast<int>(ending - rules_.endings.begin())});
      out_.bind(next);
    }
    out_.emit({.op = Op::Halt, .out = -1});
    return entry;
  };
  const auto firstWithStuck = std::ranges::find_if(rules_.endings, usesStuck);
  program_.endingsBeforeStuck = compileRun(rules_.endings.begin(), firstWithStuck);
  program_.endingsWithStuck = compileRun(firstWithStuck, rules_.endings.end());
}

Result<void> RulesCompiler::run(std::span<const Expression* const> queries, bool unrolls) {
  computeStartValues();
  if (fault_) return fault_.failure();
  if (usesFlags_) turnListsIntoFlags();
  layOut();
  out_.unrolls = unrolls;
  use(before_);
  compileEndings();
  program_.moves = out_.entry();
  for (size_t rule = 0; rule < rules_.moves.size(); ++rule) {
    compileMove(static_cast<int>(rule));
  }
  out_.emit({.op = Op::Halt});
  out_.unrolls = false;
  for (const Expression* query : queries) {
    const int entry = out_.entry();
    const Operand result = value(*query);
    out_.emit({.op = Op::Halt});
    program_.queries.push_back({entry, {result.address, result.depth}});
  }
  if (fault_) return fault_.failure();
  return {};
}

Result<Program> compile(const RuleText& rules, const Names& names,
                        std::span<const Expression* const> queries) {
  return compileRules(rules, names, queries, false);
}

Result<Program> compileWithFlags(const RuleText& rules, const Names& names) {
  std::vector<const Expression*> queries;
  if (rules.objective) queries.push_back(&rules.objective->value);
  return compileRules(rules, names, queries, true);
}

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
  const bool edits = std::ranges::any_of(move.actions, &MoveAction::editsList);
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
  if (rules_.hasGains) out_.emit(Op::Copy, {program_.gain}, Assembler::kZero);
  use(after_);
  for (const MoveAction& action : move.actions) {
    if (!action.editsList()) forEachInOrder(action.clauses, [&] { assign(action); });
  }
  if (edits) usesFlags_ ? clearFlags(move, illegal) : compileEdits(move, illegal);
  choosesPlayer ? out_.emit(Op::Copy, after_.player, nextPlayer_) : changePlayer();
}

void RulesCompiler::compileEdits(const MoveRule& move, Label& illegal) {
  std::map<int, Operand> editsOf;
  inEdit_ = true;
  for (const MoveAction& action : move.actions) {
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

// The clauses of a `remove` see the lists as they were, and an item cannot be removed twice.
void RulesCompiler::clearFlags(const MoveRule& move, Label& illegal) {
  Block seen = after_;
  for (const auto& [list, items] : flaggedItems_) {
    seen.names[list] = before_.names[list];
  }
  use(seen);
  inEdit_ = true;
  for (const MoveAction& action : move.actions) {
    if (!action.editsList() || !step(action.at)) continue;
    const Clause* edited = editedClause(move, action);
    const Operand flags = after_.names[names_.indexOf(edited->value.name.id)];
    forEachInOrder(action.clauses, [&] {
      const Operand place = std::ranges::find(rounds_, edited, &Round::clause)->place;
      out_.jumpIf(Relation::NotEqual, out_.item(flags, place), Assembler::kOne, illegal);
      const std::optional<Address> flag = out_.addressOf(flags, place);
      flag ? out_.emit(Op::Copy, {*flag}, Assembler::kZero)
           : out_.emit(Op::SetItem, Assembler::kZero, flags, place, Assembler::kZero);
    });
  }
  inEdit_ = false;
  use(after_);
}

void RulesCompiler::assign(const MoveAction& action) {
  if (action.kind == ActionKind::Gain) {
    const Operand amount = value(action.values.front());
    out_.at = action.at;
    return out_.emit(Op::Add, {program_.gain}, {program_.gain}, amount);
  }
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
    for (const Expression* part = &target; part->kind == ExpressionKind::Index;
         part = &part->operands.front()) {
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
  if (target.kind == ExpressionKind::Player) {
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

}  // namespace vidlicka::language
