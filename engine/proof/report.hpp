#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "game/game.hpp"

namespace vidlicka::proof {

// What a check promises.
enum class Standing : std::uint8_t {
  Wrong,
  // No fault was found, and no proof.
  Checked,
  TrueInGame,
  TrueForAll,
};

// A position that shows something: a counterexample, or one half of a proof.
struct Exhibit {
  // Empty if the game has no such size.
  std::string link;
  // The link's own start has the first player to move, so it cannot be played from.
  bool secondMoves = false;
  // It has the constants of the game that was asked about, so it may have a square in that game's table.
  bool isOwnGame = true;
  // Those that the words speak of.
  std::vector<std::string> moves;
  Message words;

  // Null if there is none to show.
  [[nodiscard]] GamePtr open() const;
};

struct Report {
  Standing standing = Standing::Checked;
  // Where it is wrong.
  std::vector<Variable> at;
  Player toMove = Player::First;
  bool isSmallest = true;
  // Where it is only checked: on every position whose numbers add up to no more than this, or else on so many
  // positions of the game.
  Number upTo = 0;
  // Whom an invariant gives the start to.
  std::optional<Player> winner;

  // The standing in one sentence.
  Message verdict;
  // The counterexample, or an example of each half of the proof.
  std::vector<Exhibit> exhibits;
  std::vector<Message> remarks;

  [[nodiscard]] bool holds() const { return standing >= Standing::TrueInGame; }
  [[nodiscard]] Json json(bool withWinner) const;
  [[nodiscard]] std::vector<Message> lines() const;
};

}  // namespace vidlicka::proof
