#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "proof/failure_search.hpp"

// What "I answer so" needs to know of a family: where its moves are made, and what it can prove at a glance.
namespace vidlicka::reply {

using proof::LocalProof;

// For each place, the one that answers it. A place on a mirror's axis is its own partner.
using Partners = std::vector<Cell>;
constexpr Cell kNoPartner = -1;
using Pairs = std::vector<std::pair<Cell, Cell>>;

// In rising order. Empty if one of them has no partner.
std::optional<std::vector<Cell>> partnersOf(std::vector<Cell> places, const Partners& partners);

// "From this position, the player who is not to move reaches the goal by answering so."
struct ReplyClaim {
  const Game& position;
  // Null where the moves are said not to matter.
  const Partners* partners;
  // Set where the partners are those of a mirror.
  std::optional<Mirror> mirror;
  Goal goal;
};

enum class PlaceLayout : std::uint8_t { Grid, Row, Ring };

// The places of one game, numbered from 0 as they are in the position that the exercise starts from. The
// defaults suit a game whose picture keeps its places, and in which a move is known by its gesture.
class Places {
 public:
  explicit Places(GamePtr start);
  virtual ~Places() = default;

  [[nodiscard]] const Game& start() const { return *start_; }
  [[nodiscard]] const Rules& rules() const { return *start_->variant().rules; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] PlaceLayout arrangement() const;
  // As in a link, and as in a sentence.
  [[nodiscard]] std::string nameOf(Cell place) const;
  [[nodiscard]] std::string labelOf(Cell place) const;
  // Whether they are cards that a reader knows by the numbers on them, which are not their names.
  [[nodiscard]] bool areKnownByFaces() const { return !faces_.empty(); }

  [[nodiscard]] virtual int count() const { return static_cast<int>(scene_.places().size()); }
  // Between these numbers and the cells of the picture of `state`, from which a place may have gone.
  [[nodiscard]] virtual std::optional<Cell> cellOf(const State& /*state*/, Cell place) const { return place; }
  [[nodiscard]] virtual std::optional<Cell> placeAt(const State& /*state*/, Cell cell) const { return cell; }

  // Those of a legal move, in rising order.
  [[nodiscard]] virtual std::vector<Cell> placesOf(const Game::Arrival& arrival, const State& after) const;
  // The legal moves that have just these places.
  [[nodiscard]] virtual std::vector<Move> movesOn(const State& state, const std::vector<Cell>& places) const;
  // The legal moves that do the same on the partners of its places.
  [[nodiscard]] virtual std::vector<Move> answersTo(const Game::Arrival& arrival, const State& after,
                                                    const Partners& partners) const;

  [[nodiscard]] virtual LocalProof shortcut(const ReplyClaim& /*claim*/) const { return {}; }
  // Those that may serve the player who is not to move. By default, neighbours in rows and in columns.
  [[nodiscard]] virtual std::vector<Pairs> pairingsToTry(const Game& position) const;

 protected:
  // In the cells of that state's picture, in rising order.
  [[nodiscard]] std::vector<Cell> tapsOf(const State& state, const Move& move) const;

 private:
  GamePtr start_;
  Scene scene_;
  std::vector<std::string> faces_;
};

using PlacesPtr = std::shared_ptr<const Places>;
// Gives null for a game that it does not know.
using PlacesFinder = PlacesPtr (*)(const GamePtr& start);

void addPlacesFinder(PlacesFinder finder);
// Null for a game that has nothing to mirror or to pair. Its moves may still be said not to matter.
PlacesPtr placesIn(const GamePtr& start);

}  // namespace vidlicka::reply
