#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "families/exercises.hpp"
#include "families/lines/family.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines::exercises {
namespace {

using reply::kNoPartner;
using reply::LocalProof;
using reply::Partners;
using reply::partnersOf;
using reply::Places;
using reply::ReplyClaim;

using Gaps = std::vector<Cell>;

std::vector<Move> movesAt(const std::vector<Cell>& cells) {
  std::vector<Move> moves;
  moves.reserve(cells.size());
  for (const Cell cell : cells) {
    moves.push_back({{cell}});
  }
  return moves;
}

// A position with the attacker to move, and the defender's pairs on it.
class PairedPosition {
 public:
  PairedPosition(lines::LinePosition position, const Partners& partners)
      : position_(std::move(position)), partners_(partners) {}

  // Normal play. The attacker never gets both cells of a pair, and no spare mark of the defender changes
  // that.
  [[nodiscard]] LocalProof blocking(Goal goal) const {
    if (goal == Goal::Win && !pairsEveryCell()) return {};
    const std::vector<Gaps> open = unpairedLines(position_.turn);
    if (open.empty()) return goal == Goal::NotLose ? LocalProof{.proof = "reply.proof.lines"} : LocalProof{};
    const size_t fewest = std::ranges::min(open, {}, &Gaps::size).size();
    LocalProof shortcut;
    for (const Gaps& gaps : open) {
      if (gaps.size() == fewest) shortcut.attacks.push_back(movesAt(gaps));
    }
    return shortcut;
  }

  // Misère. The defender completes no line unless the attacker has just completed its image.
  [[nodiscard]] LocalProof avoiding(Goal goal) const {
    if (!pairsEveryCell()) return {};
    const std::vector<Gaps> attackers = unpairedLines(position_.turn);
    const std::set<Gaps> images(attackers.begin(), attackers.end());
    for (const Gaps& gaps : unpairedLines(lines::opponentOf(position_.turn))) {
      if (!images.contains(partnersOf(gaps, partners_).value_or(Gaps{}))) return {};
    }
    if (goal == Goal::NotLose) return {.proof = "reply.proof.misereLines"};
    std::int64_t steps = kMostSteps;
    std::vector<Cell> taken;
    if (findDraw(position_, taken, steps)) return {.attacks = {movesAt(taken)}};
    if (steps <= 0) return {};
    return {.proof = Message::sentences({"reply.proof.misereLines", "reply.proof.noDraw"})};
  }

 private:
  static constexpr std::int64_t kMostSteps = 50000;

  [[nodiscard]] bool hasFreePartner(Cell cell) const {
    const Cell partner = partners_[cell];
    return partner != kNoPartner && partner != cell && position_.cells[partner] == Stone::None;
  }

  [[nodiscard]] bool pairsEveryCell() const {
    return std::ranges::all_of(position_.freeCells(), [&](Cell cell) { return hasFreePartner(cell); });
  }

  // The free cells of each line that this player could still complete, unless two of them are a pair.
  [[nodiscard]] std::vector<Gaps> unpairedLines(Stone player) const {
    std::vector<Gaps> found;
    for (Gaps gaps : position_.geometry->lines()) {
      std::erase_if(gaps, [&](Cell cell) { return position_.cells[cell] == player; });
      const auto stopsLine = [&](Cell cell) {
        return position_.cells[cell] != Stone::None ||
               (hasFreePartner(cell) && std::ranges::contains(gaps, partners_[cell]));
      };
      if (std::ranges::any_of(gaps, stopsLine)) continue;
      std::ranges::sort(gaps);
      found.push_back(std::move(gaps));
    }
    return found;
  }

  // One cell of each pair for the attacker, with no line among them. Their order makes no difference.
  bool findDraw(const lines::LinePosition& position, std::vector<Cell>& taken, std::int64_t& steps) const {
    const auto free = std::ranges::find(position.cells, Stone::None);
    if (free == position.cells.end()) return true;
    const auto first = static_cast<Cell>(free - position.cells.begin());
    for (const Cell cell : {first, partners_[first]}) {
      const lines::LinePosition next = position.after(cell);
      if (--steps <= 0 || !next.completedLines(position.turn).empty()) continue;
      taken.push_back(cell);
      if (findDraw(next.after(partners_[cell]), taken, steps)) return true;
      taken.pop_back();
    }
    return false;
  }

  lines::LinePosition position_;
  const Partners& partners_;
};

class LinePlaces final : public Places {
 public:
  using Places::Places;

  [[nodiscard]] LocalProof shortcut(const ReplyClaim& claim) const override {
    if (claim.partners == nullptr) return {};
    const lines::LinePosition& position = *lines::positionOf(claim.position);
    const PairedPosition paired(position, *claim.partners);
    return position.misere ? paired.avoiding(claim.goal) : paired.blocking(claim.goal);
  }

  [[nodiscard]] std::vector<reply::Pairs> pairingsToTry(const Game& game) const override {
    const lines::LinePosition& position = *lines::positionOf(game);
    if (position.misere) return Places::pairingsToTry(game);
    return {findPairing(position, position.turn).value_or(reply::Pairs())};
  }
};

}  // namespace

reply::PlacesPtr findPlaces(const GamePtr& start) {
  return lines::positionOf(*start) != nullptr ? std::make_shared<LinePlaces>(start) : nullptr;
}

}  // namespace vidlicka::lines::exercises
