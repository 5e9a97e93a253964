#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proof/formula/claim.hpp"

namespace vidlicka::proof {

// A position of a game at any size.
struct SizedPosition {
  // One for each of Sizes::freeNumbers.
  Numbers numbers;
  Player toMove = Player::First;
};

// A game at all its sizes: its rule text, with any values for the numbers that the text begins with.
class Sizes {
 public:
  // Empty for a game that has no rule text.
  static std::optional<Sizes> of(const GamePtr& game);

  [[nodiscard]] const custom::Source& source() const { return rules_->source(); }
  // One for each of Names::declarations.
  [[nodiscard]] const std::vector<language::Datum>& startValues() const { return start_; }
  // Of the numbers that vary, among Names::declarations.
  [[nodiscard]] const std::vector<int>& freeNumbers() const { return free_; }
  // Whether those are all that a position has.
  [[nodiscard]] bool hasNoLists() const;
  [[nodiscard]] std::vector<Variable> named(const Numbers& numbers) const;
  // Whether the constants among them are those of the game itself.
  [[nodiscard]] bool isOwnGame(const Numbers& numbers) const;

  // A claim about the game, in the names of the text.
  [[nodiscard]] language::Expression translated(const FormulaClaim& claim) const;
  [[nodiscard]] automata::ModelledGame modelled(bool allSizes) const;
  [[nodiscard]] automata::Proof prove(FormulaMeaning argument, const FormulaClaim& claim,
                                      bool allSizes) const;
  // Where it is refuted, if the numbers that vary can say so.
  [[nodiscard]] std::optional<SizedPosition> refutationIn(const automata::Proof& proof) const;

  [[nodiscard]] Result<custom::Source> sourceWith(const Numbers& numbers) const;
  // The game of its own family that starts so. Empty if that has no such size.
  [[nodiscard]] std::optional<Link> linkWith(const Numbers& numbers) const;

 private:
  Sizes(GamePtr game, std::string text, std::shared_ptr<const custom::CustomRules> rules);

  [[nodiscard]] std::string setText(const Numbers& numbers) const;

  GamePtr game_;
  std::string text_;
  std::shared_ptr<const custom::CustomRules> rules_;
  std::vector<int> free_;
  std::vector<language::Datum> start_;
};

struct SmallSizes {
  std::optional<SizedPosition> wrong;
  bool isEndless = false;
  // Every position whose numbers add up to this, or less, has been tried.
  Number upTo = -1;
};

// Tries a claim on every position by the sum of its numbers, until one is wrong, the sum is past `mostSum`,
// or the limits are reached.
Result<SmallSizes> trySmallSizes(const Sizes& sizes, FormulaMeaning argument, const FormulaClaim& claim,
                                 Number mostSum, const SearchLimits& limits);

}  // namespace vidlicka::proof
