#pragma once

#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "language/assembler.hpp"
#include "language/names.hpp"
#include "language/schedule.hpp"

namespace vidlicka::language {

// Turns checked expressions into instructions. Helpers are written out where they are called, and a condition
// becomes jumps, so that it stops as soon as its answer is known.
class ExpressionCompiler {
 public:
  ExpressionCompiler(const RuleText& rules, const Names& names, Code& code, Machine& machine)
      : rules_(rules), names_(names), out_(code, machine) {}
  virtual ~ExpressionCompiler() = default;

 protected:
  using Body = std::function<void()>;
  using ItemBody = std::function<void(Operand item, Operand place)>;

  struct Local {
    std::string_view id;
    Operand value;
  };

  // The present round of a `for`.
  struct Round {
    const Clause* clause;
    Operand item;
    Operand place;
    // The start value that it goes directly over, if that is one of the position's lists; or else -1.
    int list;
  };

  Operand value(const Expression& expression);
  void jumpIf(bool wanted, const Expression& condition, Label& label);
  // Writes the body so that it runs once for each combination.
  void forEach(const std::vector<Clause>& clauses, const Body& body);
  // The same for the clauses of an action, whose body changes what they read.
  void forEachInOrder(const std::vector<Clause>& clauses, const Body& body);
  Operand arithmetic(Operator op, Operand left, Operand right);
  // Bounds the work of compiling. Says whether to go on.
  bool step(Location at);

  // A value that later actions will not change.
  virtual Operand snapshot(Operand value) = 0;
  // What a `for` in an action goes over, when it names one of the position's lists.
  virtual Operand listToWalk(int list) = 0;

  const RuleText& rules_;
  const Names& names_;
  Assembler out_;
  // What the start names, `player` and `stuck` stand for in the code that is being written.
  std::span<const Operand> globals_;
  Operand player_;
  Operand stuck_;
  std::vector<Local> locals_;
  std::vector<Round> rounds_;
  FirstFault fault_;
  // For each list that is held as a flag for each item that it starts with: those items. Its global is then
  // the list of flags.
  std::map<int, Operand> flaggedItems_;

 private:
  struct Walk {
    const std::vector<ClauseStep>& steps;
    const Body& body;
    bool bodyChangesPosition;
    // The tests that an early one has settled.
    std::vector<bool> settled = std::vector<bool>(steps.size());
  };

  [[nodiscard]] const Local* local(std::string_view id) const;
  Operand compute(const Expression& expression);
  Operand truthValue(const Expression& condition);
  Operand choice(const Expression& conditional);
  Operand listOf(const Expression& literal);
  Operand membership(const Expression& in);
  void jumpOnChain(bool wanted, const Expression& chain, Label& label);
  void jumpOnSearch(bool wanted, const Expression& call, Label& label);
  void jumpOnRange(bool wanted, const Expression& in, Label& label);
  void jumpOnRelation(Relation relation, Operand left, Operand right, Label& label);

  void walk(Walk& walk, size_t from);
  void walkFor(Walk& walk, size_t index);
  void give(const std::vector<Name>& names, Operand value);
  void forEachItem(const Expression& list, bool stable, const ItemBody& body);
  void forEachItemOf(Operand list, const ItemBody& body);
  // For the argument of `sum` and its like, which need no list to be built.
  void forEachArgument(const Expression& call, const std::function<void(Operand)>& body);

  // The list that this names, if it is held as flags; or else -1.
  [[nodiscard]] int flaggedListOf(const Expression& expression) const;
  void forEachFlagged(int list, const ItemBody& body);

  [[nodiscard]] bool readsPosition(const Expression& expression);
  [[nodiscard]] bool calls(const Expression& expression, Function function) const;
  void inHelper(const Helper& helper, const Expression& call, const Body& body);
  Operand call(const Expression& call);
  Operand accumulate(Op op, Word initial, const Expression& call);
  void countInto(Operand total, Operand list, Operand sought);

  // The locals before this one belong to the callers of the helper that is being written out.
  size_t firstLocal_ = 0;
  std::map<const std::vector<Clause>*, std::vector<ClauseStep>> schedules_;
  std::map<const Expression*, bool> readsPosition_;
  int steps_ = 0;
  int height_ = 0;
};

}  // namespace vidlicka::language
