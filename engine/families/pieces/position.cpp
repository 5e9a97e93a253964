#include "families/pieces/position.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"

namespace vidlicka::pieces {
namespace {

// The `choice`-th piece on a square, from 1, of those that have not moved yet.
std::optional<int> findUnmoved(const std::vector<Cell>& unmoved, Cell square, int choice) {
  for (int piece = 0; piece < unmoved.size(); ++piece) {
    if (unmoved[piece] == square && --choice == 0) return piece;
  }
  return std::nullopt;
}

constexpr Cell kMoved = -1;

Result<Hop> parseHop(const PiecePosition& position, const std::vector<Cell>& unmoved, std::string_view text) {
  const auto fault = [&](const char* key) { return Message(key).with("value", excerpt(text)); };
  const std::vector<std::string_view> hopAndChoice = split(text, '~');
  if (hopAndChoice.empty() || hopAndChoice.size() > 2) return failure(fault("error.notAHop"));
  const std::optional<int> choice = hopAndChoice.size() == 2 ? parseInteger(hopAndChoice[1]) : 1;
  const std::vector<std::string_view> ends = split(hopAndChoice[0], '-');
  if (ends.size() != 2 || choice.value_or(0) < 1) return failure(fault("error.notAHop"));

  const Result<Cell> from = position.board().parseCell(ends[0]);
  if (!from) return failure(from.error());
  const Result<Cell> to = position.board().parseCell(ends[1]);
  if (!to) return failure(to.error());
  const std::optional<int> piece = findUnmoved(unmoved, *from, *choice);
  if (!piece) return failure(fault("error.noPieceThere").with("cell", position.board().nameOf(*from)));
  if (!std::ranges::contains(position.movement().targets(*from), *to))
    return failure(fault("error.illegalMove"));
  return Hop{*piece, *from, *to};
}

}  // namespace

bool PiecePosition::isOver() const {
  return std::ranges::none_of(pieces, [&](Cell cell) { return movement().canMove(cell); });
}

PiecePosition PiecePosition::after(const PieceTurn& turn) const {
  PiecePosition next = *this;
  for (const Hop& hop : turn) {
    next.pieces[hop.piece] = hop.to;
  }
  return next;
}

std::vector<Hop> PiecePosition::hops() const {
  std::vector<Hop> found;
  std::set<Cell> seen;
  for (int piece = 0; piece < pieces.size(); ++piece) {
    if (!seen.insert(pieces[piece]).second) continue;
    for (const Cell target : movement().targets(pieces[piece])) {
      found.push_back({piece, pieces[piece], target});
    }
  }
  return found;
}

Result<PieceTurn> PiecePosition::parseTurn(std::string_view text) const {
  const std::vector<std::string_view> parts = split(text, '_');
  if (parts.empty()) return failure(Message("error.notAHop").with("value", text));
  if (movesOne && parts.size() > 1)
    return failure(Message("error.onlyOneMoves").with("value", excerpt(text)));
  std::vector<Cell> unmoved = pieces;
  PieceTurn turn;
  for (const std::string_view part : parts) {
    const Result<Hop> hop = parseHop(*this, unmoved, part);
    if (!hop) return failure(hop.error());
    unmoved[hop->piece] = kMoved;
    turn.push_back(*hop);
  }
  return turn;
}

std::string PiecePosition::nameOf(const PieceTurn& turn) const {
  std::vector<Cell> unmoved = pieces;
  std::vector<std::string> parts;
  for (const Hop& hop : turn) {
    std::string name = board().nameOf(hop.from) + "-" + board().nameOf(hop.to);
    if (board().rows() == 1) {
      const auto before = std::count(unmoved.begin(), unmoved.begin() + hop.piece, hop.from);
      if (before > 0) name += "~" + std::to_string(before + 1);
    }
    unmoved[hop.piece] = kMoved;
    parts.push_back(std::move(name));
  }
  return join(parts, "_");
}

}  // namespace vidlicka::pieces
