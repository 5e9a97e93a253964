#pragma once

#include <span>
#include <vector>

#include "language/expression_compiler.hpp"
#include "language/machine/program.hpp"

namespace vidlicka::language {

// Computes the start values, lays the position out, and compiles the moves, the endings and the queries.
class RulesCompiler : private ExpressionCompiler {
 public:
  RulesCompiler(const RuleText& rules, const Names& names, Program& program, bool usesFlags)
      : ExpressionCompiler(rules, names, program.code, program.image),
        program_(program),
        usesFlags_(usesFlags) {}

  Result<void> run(std::span<const Expression* const> queries, bool unrolls);
  // Whether the fault, if any, came after the start values.
  [[nodiscard]] bool hasStartValues() const { return hasStartValues_; }

 private:
  // The start names and the player, as one position holds them.
  struct Block {
    std::vector<Operand> names;
    Operand player;
  };

  void use(const Block& block);
  void computeStartValues();
  void turnListsIntoFlags();
  [[nodiscard]] bool changesShape(size_t name) const {
    return !usesFlags_ && names_.declarations[name].changesShape;
  }
  void layOut();
  Block layOutBlock(Address base);
  Word placeList(Word list, int depth, Address& next);
  void compileEndings();

  void compileMove(int rule);
  void compileActions(const MoveRule& move, Label& illegal);
  void compileEdits(const MoveRule& move, Label& illegal);
  void clearFlags(const MoveRule& move, Label& illegal);
  void assign(const MoveAction& action);
  void store(const Expression& target, std::span<const Operand> places, Operand value, Address since);
  Operand withItem(Operand list, std::span<const Operand> places, Operand value);

  Operand snapshot(Operand value) override;
  Operand listToWalk(int list) override;

  Program& program_;
  bool usesFlags_;
  Block start_;
  Block before_;
  Block after_;
  int blockSize_ = 0;
  Operand nextPlayer_;
  bool hasStartValues_ = false;
  bool changesListsInPlace_ = false;
  // A `remove` or `replace` speaks of the places before the move.
  bool inEdit_ = false;
};

// For a text that has compiled, and in which only `remove` changes the lists that change their shape. The
// position holds each of those as a flag for each item that it starts with, which is 1 while that is there.
// So every list keeps its shape. The only query is the objective, if there is one.
Result<Program> compileWithFlags(const RuleText& rules, const Names& names);

}  // namespace vidlicka::language
