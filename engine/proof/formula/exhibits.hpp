#pragma once

#include <string_view>
#include <vector>

#include "proof/formula/claim.hpp"
#include "proof/report.hpp"

// The positions that explain a check, with their words.
namespace vidlicka::proof {

// The link of a position that these moves lead to, or of any that the family can write.
Link linkTo(const GamePtr& game, const State& state, const std::vector<Move>& line);

// Gives the exhibit of a position where the formula is wrong its moves, and the reason by the two rules.
void explainFault(Exhibit& exhibit, FormulaMeaning argument, std::string_view formula, bool isEndless);

// An example of each half of the proof, as far as the positions near the game's own have one.
std::vector<Exhibit> halvesOfProof(const GamePtr& game, FormulaMeaning argument, const FormulaClaim& claim);

// "(1, 2)", or "7"
Message placeWords(const Game& game, const State& state);

}  // namespace vidlicka::proof
