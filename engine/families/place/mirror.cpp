#include "families/place/mirror.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace vidlicka::place {
namespace {

constexpr std::array kMirrors{Mirror::Centre, Mirror::Rows, Mirror::Columns, Mirror::Diagonal,
                              Mirror::Antidiagonal};

// Tests the moves of one player against one mirror, and counts the work.
class MirrorTest {
 public:
  MirrorTest(const PlaceRules& rules, grid::Symmetry symmetry, Player leader)
      : rules_(rules), symmetry_(symmetry), leader_(leader) {}

  [[nodiscard]] std::optional<Placement> unanswered(const grid::CellSet& free) {
    std::optional<Placement> found;
    for (const int shape : rules_.shapesOf(leader_)) {
      const grid::CellSet corners = rules_.cornersFor(shape, free);
      if (corners.empty()) continue;
      const int imageShape = rules_.imageOf({0, shape}, symmetry_).shape;
      const bool isAllowed = std::ranges::contains(rules_.shapesOf(opponentOf(leader_)), imageShape);
      const grid::CellSet answers = rules_.cornersFor(imageShape, free);
      corners.forEach([&](Cell corner) {
        ++work_;
        const Placement image = rules_.imageOf({corner, shape}, symmetry_);
        if (!isAllowed || !answers.has(image.corner) || clash({corner, shape}, image))
          found = {corner, shape};
        return !found;
      });
      if (found) break;
    }
    return found;
  }

  // Blocked squares may cut a line of attack and leave its image whole. An answer would then attack a square
  // whose image is still free.
  [[nodiscard]] bool keepsLines(const grid::CellSet& free) const {
    const grid::Routes& attacks = rules_.attacks();
    for (const std::vector<Cell>& line : attacks.lines()) {
      std::optional<Cell> firstImage;
      for (const Cell cell : line) {
        if (!free.has(cell)) continue;
        const Cell image = symmetry_.imageOf(rules_.board(), cell);
        if (firstImage && !attacks.leads(*firstImage, image)) return false;
        firstImage = firstImage.value_or(image);
      }
    }
    return true;
  }

  // An opening must take away every unanswered move. So only the moves that clash with one of them are tried,
  // and each that fails shows another, which rules out more of the rest.
  std::optional<Placement> opening(const grid::CellSet& free) {
    const std::optional<Placement> flaw = unanswered(free);
    std::vector<Placement> candidates =
        flaw ? movesClashingWith(*flaw, free) : rules_.placements(free, opponentOf(leader_));
    std::ranges::reverse(candidates);
    while (!candidates.empty() && work_ < kMostWork) {
      const Placement candidate = candidates.back();
      candidates.pop_back();
      work_ += rules_.board().cellCount();
      const grid::CellSet rest = rules_.without(free, candidate);
      const std::optional<Placement> left = unanswered(rest);
      if (!left && keepsLines(rest)) return candidate;
      if (left && isFlawIn(free, *left))
        std::erase_if(candidates, [&](Placement other) { return !clash(other, *left); });
    }
    return std::nullopt;
  }

 private:
  static constexpr std::int64_t kMostWork = 400000;

  [[nodiscard]] bool isFlawIn(const grid::CellSet& free, Placement move) const {
    const Placement image = rules_.imageOf(move, symmetry_);
    return !rules_.fits(image, free, opponentOf(leader_)) || clash(move, image);
  }

  // In squares.
  [[nodiscard]] int overlap(Placement one, Placement other) const {
    const std::vector<int>& ones = rules_.offsetsOf(one.shape);
    const std::vector<int>& others = rules_.offsetsOf(other.shape);
    const int gap = other.corner - one.corner;
    if (gap > ones.back() || -gap > others.back()) return 0;
    int shared = 0;
    for (size_t left = 0, right = 0; left < ones.size() && right < others.size();) {
      if (ones[left] == others[right] + gap) ++shared;
      ++(ones[left] < others[right] + gap ? left : right);
    }
    return shared;
  }

  [[nodiscard]] bool clash(Placement one, Placement other) const {
    return overlap(one, other) > 0 || rules_.attacks().leads(one.corner, other.corner);
  }

  // The opener's. The right one mostly leaves the board the same on both sides, as its own image or as that
  // of the last move, so those with the fewest squares whose images stay free come first.
  [[nodiscard]] std::vector<Placement> movesClashingWith(Placement flaw, const grid::CellSet& free) const {
    const grid::CellSet rest = rules_.without(free, flaw);
    const grid::CellSet image = symmetry_.imageOf(rules_.board(), free);
    std::vector<std::pair<int, Placement>> ranked;
    for (const int shape : rules_.shapesOf(opponentOf(leader_))) {
      const grid::CellSet spared = rules_.cornersFor(shape, rest);
      for (const Cell corner : rules_.cornersFor(shape, free).cells()) {
        if (spared.has(corner)) continue;
        const Placement move{corner, shape};
        const auto hasFreeImage = [&](int offset) { return image.has(corner + offset); };
        const auto freeImages = std::ranges::count_if(rules_.offsetsOf(shape), hasFreeImage);
        ranked.emplace_back(freeImages - overlap(move, rules_.imageOf(move, symmetry_)), move);
      }
    }
    std::ranges::sort(ranked);
    std::vector<Placement> moves;
    moves.reserve(ranked.size());
    for (const auto& [rank, move] : ranked) {
      moves.push_back(move);
    }
    return moves;
  }

  const PlaceRules& rules_;
  grid::Symmetry symmetry_;
  // The player whose moves are mirrored.
  Player leader_;
  std::int64_t work_ = 0;
};

}  // namespace

std::optional<Placement> unansweredMove(const PlaceRules& rules, const State& state, Mirror mirror) {
  const std::optional<grid::Symmetry> symmetry = grid::Symmetry::of(mirror, rules.board());
  return symmetry ? MirrorTest(rules, *symmetry, state.toMove).unanswered(freeIn(state)) : std::nullopt;
}

bool mirrorAnswers(const PlaceRules& rules, const State& state, Mirror mirror) {
  const std::optional<grid::Symmetry> symmetry = grid::Symmetry::of(mirror, rules.board());
  if (!symmetry) return false;
  MirrorTest test(rules, *symmetry, state.toMove);
  const grid::CellSet free = freeIn(state);
  return !test.unanswered(free) && test.keepsLines(free);
}

std::optional<MirrorPlan> findMirror(const PlaceRules& rules, const State& state) {
  if (rules.setup().misere) return std::nullopt;
  // One mirror at a time, so that a player who has begun with one keeps to it.
  for (const Mirror mirror : kMirrors) {
    const std::optional<grid::Symmetry> symmetry = grid::Symmetry::of(mirror, rules.board());
    if (!symmetry) continue;
    if (mirrorAnswers(rules, state, mirror)) return MirrorPlan{mirror};
    const std::optional<Placement> opening =
        MirrorTest(rules, *symmetry, opponentOf(state.toMove)).opening(freeIn(state));
    if (opening) return MirrorPlan{mirror, opening};
  }
  return std::nullopt;
}

std::optional<MirrorPlan> mirrorAfter(const PlaceRules& rules, const State& before, Placement move) {
  for (const Mirror mirror : kMirrors) {
    const std::optional<grid::Symmetry> symmetry = grid::Symmetry::of(mirror, rules.board());
    if (symmetry && mirrorAnswers(rules, before, mirror))
      return MirrorPlan{mirror, rules.imageOf(move, *symmetry)};
  }
  return std::nullopt;
}

}  // namespace vidlicka::place
