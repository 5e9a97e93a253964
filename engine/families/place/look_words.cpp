#include <array>
#include <functional>
#include <numeric>
#include <string>

#include "core/text.hpp"
#include "game/game.hpp"
#include "link/numbers.hpp"
#include "families/place/look.hpp"
#include "families/place/solver.hpp"

namespace vidlicka::place {
namespace {

// "a 1×2 tile"
Message tileWords(const Tile& drawn) {
  const Tile tile = drawn.inCorner();
  if (!tile.isRectangle()) return Message("place.tile.shaped").with("n", std::ssize(tile.squares));
  return Message("place.tile.rectangle")
      .with("size", Board({tile.extent().rows, tile.extent().columns}).label());
}

// A domino that may not be turned is better told by how it lies.
Message tileWords(const Tile& drawn, bool turning) {
  const Tile tile = drawn.inCorner();
  if (tile.squares.size() != 2 || !tile.isRectangle()) return tileWords(tile);
  if (turning) return "place.tile.domino";
  return tile.extent().rows == 2 ? "place.tile.upright" : "place.tile.flat";
}

}  // namespace

Message mirrorWords(Mirror mirror) {
  static constexpr std::array kWords{"place.mirror.centre", "place.mirror.rows", "place.mirror.columns",
                                     "place.mirror.diagonal", "place.mirror.antidiagonal"};
  return kWords[static_cast<int>(mirror)];
}

Message PlaceLook::title(const Game& /*game*/) const {
  if (const grid::ChessPiece* piece = rules_->setup().piece)
    return Message("place.title." + std::string(piece->name));
  return rules_->largestTile() == 2 && rules_->setup().tile.inCorner().isRectangle() ? "place.title.dominoes"
                                                                                     : "place.title.tiles";
}

Message PlaceLook::rules(const Game& game) const {
  const Setup& setup = rules_->setup();
  std::vector<Message> parts;
  if (setup.piece != nullptr) {
    parts.emplace_back("place.rules." + std::string(setup.piece->name));
    if (setup.piece->slides && !setup.terrain.blocked.empty()) parts.emplace_back("place.rules.blocked");
  } else {
    parts.push_back(rules_->traits().impartial
                        ? Message("place.rules.tile").with("tile", tileWords(setup.tile, setup.turning))
                        : twoTiles(game));
    const bool hasWays = rules_->shapesOf(Player::First).size() + rules_->shapesOf(Player::Second).size() > 2;
    if (hasWays && !rules_->isCram()) parts.emplace_back("place.rules.turning");
    if (!setup.turning) parts.emplace_back("place.rules.noTurning");
  }
  parts.emplace_back(setup.misere ? "grid.rules.misere" : "grid.rules.normal");
  return Message::sentences(parts);
}

Message PlaceLook::twoTiles(const Game& game) const {
  const Setup& setup = rules_->setup();
  return Message("place.rules.twoTiles")
      .with("first", game.nameOf(Player::First))
      .with("tile", tileWords(setup.tile, setup.turning))
      .with("second", game.nameOf(Player::Second))
      .with("other", tileWords(setup.other.value_or(setup.tile), setup.turning));
}

Message PlaceLook::twist(const Game& game) const {
  std::vector<Message> parts;
  if (!rules_->traits().impartial) parts.push_back(twoTiles(game));
  if (rules_->setup().misere) parts.emplace_back("grid.rules.misere");
  return parts.empty() ? Message() : Message::sentences(parts);
}

Message PlaceLook::labelOf(const State& /*state*/, const Move& move) const {
  constexpr size_t kMostNamed = 4;
  const std::vector<Cell> cells = rules_->cellsOf(Placement::of(move));
  const Board& board = rules_->board();
  if (cells.size() > kMostNamed && rules_->tileOf(Placement::of(move).shape).isRectangle()) {
    return Message::literal(board.labelOf(cells.front()) + "…" + board.labelOf(cells.back()));
  }
  std::vector<std::string> labels;
  labels.reserve(cells.size());
  for (const Cell cell : cells) {
    labels.push_back(board.labelOf(cell));
  }
  return Message::literal(join(labels, "–"));
}

Message PlaceLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome())
    return rules_->setup().piece != nullptr ? "place.prompt.noSquare" : "place.prompt.noRoom";
  const size_t squares = rules_->offsetsOf(rules_->shapesOf(game.toMove()).front()).size();
  if (squares == 1) return "place.prompt.square";
  if (draft.selected.empty()) return "place.prompt.tile";
  return draft.selected.size() + 1 == squares ? "place.prompt.lastSquare" : "place.prompt.ghost";
}

Message PlaceLook::idea(const Game& game, const Solution& solution) const {
  if (solution.verdict.value == Value::Unknown) return Look::idea(game, solution);
  if (fixedLength(*rules_, game.state())) return "place.idea.count";
  if (const std::optional<MirrorPlan>& plan = mirrorOf(game)) {
    const Message words = mirrorWords(plan->mirror);
    if (!plan->opening) return Message("place.idea.mirrored").with("mirror", words);
    const bool answersLastMove = game.arrival() && rules_->reflect(game.arrival()->from, game.arrival()->move,
                                                                   plan->mirror) == plan->opening->toMove();
    return Message(answersLastMove ? "place.idea.answer" : "place.idea.open").with("mirror", words);
  }
  if (solution.verdict.value == Value::Loss) return Look::idea(game, solution);
  if (rules_->traits().hasGrundyNumbers()) {
    return regionsOf(*rules_, freeIn(game.state())).size() > 1 ? "place.idea.regions" : "place.idea.split";
  }
  return rules_->setup().misere ? "place.idea.misere" : "place.idea.reserve";
}

Message PlaceLook::flawOf(const Game& before, const Game& after, const Solution& afterIt) const {
  constexpr size_t kMostNamed = 8;
  if (after.outcome()) return Look::flawOf(before, after, afterIt);
  if (const std::optional<MirrorPlan>& plan = mirrorOf(after); plan && plan->opening) {
    const Message reply = labelOf(after.state(), plan->opening->toMove());
    if (after.play(plan->opening->toMove()).transform(&Game::outcome).value_or(std::nullopt)) {
      return Message("place.flaw.lastMove").with("reply", reply);
    }
    return Message("place.flaw.mirror").with("reply", reply).with("mirror", mirrorWords(plan->mirror));
  }
  const std::optional<Numbers> numbers = numbersIn(after);
  if (!numbers || numbers->size() < 2 || numbers->size() > kMostNamed)
    return Look::flawOf(before, after, afterIt);
  const Number sum = std::accumulate(numbers->begin(), numbers->end(), Number{0}, std::bit_xor<>());
  return Message("place.flaw.regions").with("numbers", writeNumbers(*numbers, ", ")).with("sum", sum);
}

}  // namespace vidlicka::place
