#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "proof/formula/claim.hpp"

namespace vidlicka::proof {

// Splits positions by what a formula asks of them: a remainder, a parity, a range, or which of two values is
// larger. The formula has one truth value in each part.
class Partition {
 public:
  // An answer to each question.
  using Part = std::vector<int>;

  // Empty if the formula has any other test, or too many.
  static std::optional<Partition> of(const GamePtr& game, const language::Expression& formula);
  // False if that cannot be asked, or would be too much.
  bool addOrder(const std::string& left, const std::string& right);
  // In what range the number lies. Each cut is the first of a range, and earlier cuts stay.
  bool addRanges(const std::string& number, std::set<Number> cuts);
  [[nodiscard]] bool hasRanges() const;

  // A formula such as "a xor b xor c = 0" tells how to make it true: a name, and the value to give it.
  [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& remedies() const { return remedies_; }

  // Empty if some question cannot be answered there, as when it divides by zero.
  [[nodiscard]] Part partOf(const State& state) const;
  // The parts of a formula with `remedies` overlap, and `partOf` gives the first.
  [[nodiscard]] bool contains(const Part& part, const State& state) const;
  // In the plain language: the position is in one of these.
  [[nodiscard]] std::string conditionOf(const std::set<Part>& parts) const;

 private:
  struct Question {
    // "n mod 4", for a remainder.
    std::string remainder;
    // One is true in any position.
    std::vector<std::string> answers;
    std::vector<FormulaClaim> tests;
    // For ranges of a number: that number, and the first of each range but the lowest.
    std::string ranged;
    std::set<Number> cuts;
  };

  explicit Partition(GamePtr game) : game_(std::move(game)) {}

  bool add(Question question);
  bool addRemainder(const language::Expression& number, const language::Expression& divisor);
  bool addXor(const language::Expression& condition);
  bool addTests(const language::Expression& condition);

  GamePtr game_;
  std::vector<Question> questions_;
  std::vector<std::pair<std::string, std::string>> remedies_;
};

}  // namespace vidlicka::proof
