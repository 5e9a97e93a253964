#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proof/formula/cases.hpp"
#include "proof/formula/sizes.hpp"

namespace vidlicka::proof {

// Decides the statements of a proof by cases for endlessly many positions. Its answers mean nothing once it
// `hasGivenUp`. The game and the sizes must outlive it.
class CaseProver {
 public:
  CaseProver(const Game& game, const Sizes& sizes, FormulaMeaning argument, const FormulaClaim& claim,
             Scope scope);

  [[nodiscard]] bool hasGivenUp() const { return math_.hasGivenUp(); }
  // The start is among its positions, no move leaves them, and every ending is as the formula says.
  bool hasSoundEndings();
  std::optional<std::vector<automata::Quantity>> whyItEnds() { return automata::whyItEnds(math_, model_); }
  // Whether these conditions cover the positions where the formula is true, and where the winner is to move.
  bool coversHeld(const std::string& condition);
  bool coversAnswers(const std::string& condition);
  bool holds(const ProofByCases::Departure& departure);
  // Empty if the step always works. `watched` are the numbers that it speaks of.
  Message flawOf(const std::string& condition, const GeneralStep& step,
                 const std::vector<std::string>& watched);

 private:
  automata::Automaton where(const std::string& condition);
  automata::Term termOf(const std::string& name);
  // The positions of the set where the winner is to move. For an invariant: those that lead to them.
  automata::Automaton reaching(const automata::Automaton& set);

  const Game& game_;
  const Sizes& sizes_;
  FormulaMeaning argument_;
  automata::ModelledGame subject_;
  automata::Arithmetic math_{automata::kMostProofWork};
  automata::GameModel model_;
  automata::Automaton claimed_;
};

}  // namespace vidlicka::proof
