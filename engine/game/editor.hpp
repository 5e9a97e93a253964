#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "link/link.hpp"
#include "rules/rules.hpp"
#include "scene/display.hpp"

namespace vidlicka {

class Game;

// A control of the editor. The key's type says what kind.
struct Setting {
  Key key;
  std::string value;
  // Its label is this message, its help is "WORDS.help", and a choice's label is "WORDS.CHOICE".
  std::string words = "setting." + std::string(key.name);
};

// How positions of a game are written as links, and changed. The defaults need only the family's keys.
// A link that comes back may be an impossible position; opening it says why.
class Editor {
 public:
  virtual ~Editor() = default;

  // The position as a start. Without this, it is written as the game's start and the moves made since.
  [[nodiscard]] virtual std::optional<Link> write(const State& /*state*/) const { return std::nullopt; }

  // The position as an author's rule text, whose start values have the names of `Rules::variables`. Its
  // moves hold for every value of them, so it describes the game at all sizes.
  [[nodiscard]] virtual std::optional<std::string> writeAsRules(const State& /*state*/) const {
    return std::nullopt;
  }
  // The same game with other values for the numbers that its rule text begins with, in their order.
  [[nodiscard]] virtual std::optional<Link> withNumbers(const Numbers& /*numbers*/) const {
    return std::nullopt;
  }

  // By default, one for each key of the family.
  [[nodiscard]] virtual std::vector<Setting> settings(const Game& game) const;
  [[nodiscard]] virtual Result<Link> withSetting(const Game& game, std::string_view key,
                                                 std::string_view value) const;
  // Each has the messages "brush.NAME" and "brush.prompt.NAME".
  [[nodiscard]] virtual std::vector<std::string> brushes(const Game& /*game*/) const { return {}; }
  [[nodiscard]] virtual Link painted(const Game& game, std::string_view brush, const Touch& touch) const;
  // With nothing on the board. By default, without the keys that list cells.
  [[nodiscard]] virtual Link cleared(const Game& game) const;

  // A random position of about the same size, for "another one". Later attempts may stray further. By default
  // it is reached by random moves from the start.
  [[nodiscard]] virtual Link similar(const Game& game, int attempt, Random& random) const;
};

}  // namespace vidlicka
