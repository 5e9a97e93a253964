#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "proof/formula/claim.hpp"

namespace vidlicka::proof {

// Splits positions by what a formula asks of them: a remainder, a parity, or which of two values is larger.
// The formula has one truth value in each part.
class Partition {
 public:
  // An answer to each question.
  using Part = std::vector<int>;

  // Empty if the formula has any other test, or too many.
  static std::optional<Partition> of(const GamePtr& game, const language::Expression& formula);
  // False if that cannot be asked, or would be too much.
  bool addOrder(const std::string& left, const std::string& right);

  // Empty if some question cannot be answered there, as when it divides by zero.
  [[nodiscard]] Part partOf(const State& state) const;
  // In the plain language: the position is in one of these.
  [[nodiscard]] std::string conditionOf(const std::set<Part>& parts) const;

 private:
  struct Question {
    // "n mod 4", for a remainder.
    std::string remainder;
    // Exactly one is true in any position.
    std::vector<std::string> answers;
    std::vector<FormulaClaim> tests;
  };

  explicit Partition(GamePtr game) : game_(std::move(game)) {}

  bool add(Question question);
  bool addRemainder(const language::Expression& number, const language::Expression& divisor);
  bool addTests(const language::Expression& condition);

  GamePtr game_;
  std::vector<Question> questions_;
};

}  // namespace vidlicka::proof
