#pragma once

#include <span>
#include <vector>

#include "language/expression_compiler.hpp"
#include "language/machine/program.hpp"

namespace vidlicka::language {

// Computes the start values, lays the position out, and compiles the moves, the endings and the queries.
class RulesCompiler : private ExpressionCompiler {
 public:
  RulesCompiler(const RuleText& rules, const Names& names, Program& program)
      : ExpressionCompiler(rules, names, program.code, program.image), program_(program) {}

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
  void layOut();
  Block layOutBlock(Address base);
  Word placeList(Word list, int depth, Address& next);
  void compileEndings();

  void compileMove(int rule);
  void compileActions(const MoveRule& move, Label& illegal);
  void compileEdits(const MoveRule& move, Label& illegal);
  void assign(const MoveAction& action);
  void store(const Expression& target, std::span<const Operand> places, Operand value, Address since);
  Operand withItem(Operand list, std::span<const Operand> places, Operand value);

  Operand snapshot(Operand value) override;
  Operand listToWalk(int list) override;

  Program& program_;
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

}  // namespace vidlicka::language
