#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exercises/another.hpp"
#include "game/game.hpp"

namespace vidlicka::formula {

// What the menus of one game offer to speak of, each as the printer writes it. It follows from the game's
// names alone, so it tells nothing of the answer.
struct Vocabulary {
  // "n", "a + b", "target - total"
  std::vector<std::string> subjects;
  // What a subject may be compared with, besides a number.
  std::vector<std::string> names;

  static Vocabulary of(const Game& game);
};

// A formula of the few shapes that menus can build: tests that are joined all by `and`, or all by `or`.
struct MenuFormula {
  static constexpr Number kLargestDivisor = 24;
  static constexpr Number kLargestNumber = 1'000'000;
  static constexpr size_t kMostTests = 4;

  // In the order of kShapes. `Cancel` is for a xor, and says that it is 0 for the remainders of its parts.
  enum class Shape : std::uint8_t { Remainder, Even, Odd, Equal, Less, Greater, Between, PowerOfTwo, Cancel };
  static constexpr std::string_view kShapes = "remainder,even,odd,equal,less,greater,between,power,cancel";

  struct Test {
    std::string subject;
    Shape shape = Shape::Remainder;
    Number divisor = 3;
    // Rising, and each below the divisor.
    Numbers remainders;
    // What it is compared with: a name, or else the number.
    std::string name;
    Number number = 0;
    // With `Between`, whose least is `number`.
    Number most = 0;

    [[nodiscard]] bool divides() const { return shape == Shape::Remainder || shape == Shape::Cancel; }
    [[nodiscard]] bool isOfXor() const { return subject.contains(" xor "); }
    [[nodiscard]] bool compares() const { return shape >= Shape::Equal && shape <= Shape::Greater; }
  };

  std::vector<Test> tests;
  bool anyWillDo = false;

  // Empty if the menus cannot build it. Blank text gives a test that is still to be filled in.
  static std::optional<MenuFormula> read(std::string_view text, const Vocabulary& vocabulary);
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool lacksRemainders() const;
};

// Another position would have the same formula, so it changes the rules: to ones whose answer the menus can
// build, and that is proved.
extern const Variation kFormulaVariation;

}  // namespace vidlicka::formula
