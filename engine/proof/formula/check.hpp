#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "proof/formula/claim.hpp"
#include "proof/report.hpp"

namespace vidlicka::proof {

// Why no formula can be about this game, or about all its sizes. Empty if one can.
Message obstacleToFormulas(const Game& game);
Message obstacleToAllSizes(const GamePtr& game);

// Proves or refutes a formula, or else tries it until the limits are reached. An error is a fault of the
// formula or of the rules, or offers another spelling for a formula that is wrong only as it is read.
Result<Report> check(const GamePtr& game, FormulaMeaning argument, std::string_view formula, Scope scope,
                     const SearchLimits& limits);

// Any check of a formula, which gives that error where the formula fails but school's reading of it does not.
using FormulaTest = std::function<Result<Report>(std::string_view formula, const SearchLimits& limits)>;
Result<Report> checkBothReadings(std::string_view formula, const SearchLimits& limits,
                                 const FormulaTest& test);

// Why the game ends, a sentence for each.
std::vector<Message> endingWords(const std::vector<automata::Quantity>& quantities);

// exhibits.cpp: the positions that explain a check, with their words.

// The link of a position that these moves lead to, or of any that the family can write.
Link linkTo(const GamePtr& game, const State& state, const std::vector<Move>& line);

// Gives the exhibit of a position where the formula is wrong its moves, and the reason by the two rules.
void explainFault(Exhibit& exhibit, FormulaMeaning argument, std::string_view formula, bool isEndless);

// An example of each half of the proof, as far as the positions near the game's own have one.
std::vector<Exhibit> halvesOfProof(const GamePtr& game, FormulaMeaning argument, const FormulaClaim& claim);

// "(1, 2)", or "7"
Message placeWords(const Game& game, const State& state);

}  // namespace vidlicka::proof
