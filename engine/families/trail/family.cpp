#include "families/trail/family.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/text.hpp"
#include "families/trail/look.hpp"
#include "families/trail/solver/solver.hpp"
#include "game/game.hpp"
#include "language/formula.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"

namespace vidlicka::trail {
namespace {

constexpr Number kHighestCard = 999'999'999;

Result<TrailSetup> readBoardGame(const Link& link) {
  if (link.has(kNext)) return faultIn(kCards, "trail.error.noCards");
  const Result<grid::Terrain> terrain = grid::Terrain::read(link);
  if (!terrain) return failure(terrain.error());
  const Result<const grid::ChessPiece*> piece = grid::readPiece(link);
  if (!piece) return failure(piece.error());
  const auto& [board, blocked] = *terrain;
  if (*piece != nullptr) {
    return grid::refuseBeside(link, grid::kPiece, {kSteps}).transform([&] {
      return TrailSetup{
          .terrain = *terrain, .piece = *piece, .routes = grid::Routes::ofPiece(board, blocked, **piece)};
    });
  }
  const Result<std::vector<grid::Step>> steps = grid::parseSteps(link.get(kSteps), grid::kLongestSide);
  if (!steps) return faultIn(kSteps, steps.error());
  if (steps->empty()) return faultIn(link.has(kSteps) ? kSteps : grid::kPiece, "trail.error.noMoves");
  if (std::ranges::contains(*steps, grid::Step{}))
    return faultIn(kSteps, Message("trail.error.stepStays").with("value", grid::writeSteps({grid::Step{}})));
  return TrailSetup{
      .terrain = *terrain, .steps = *steps, .routes = grid::Routes::ofSteps(board, blocked, *steps)};
}

Result<Numbers> parseCards(std::string_view text) {
  const Result<std::vector<Interval>> ranges = parseRanges(text, kHighestCard, kMostCards);
  if (!ranges) return failure(ranges.error());
  Numbers cards;
  for (const auto [first, last] : *ranges) {
    if (std::ssize(cards) + last - first >= kMostCards) {
      return failure(Message("trail.error.cardLimit").with("value", excerpt(text)).with("limit", kMostCards));
    }
    for (Number card = first; card <= last; ++card) {
      if (std::ranges::contains(cards, card)) return failure(Message("grid.error.twice").with("value", card));
      cards.push_back(card);
    }
  }
  return cards;
}

// The formula is asked about every two cards here, so that it cannot fail in play.
Result<grid::Routes> routesBy(std::string_view next, const Numbers& cards) {
  constexpr std::int64_t kMostWork = 30'000'000;
  const Result<language::Formula> follows =
      language::Formula::over(next, {{"a"}, {"b"}}, language::Wanted::Condition);
  if (!follows) return failure(follows.error());
  std::vector<std::vector<Cell>> hops(cards.size());
  std::int64_t work = 0;
  for (Cell from = 0; from < std::ssize(cards); ++from) {
    for (Cell to = 0; to < std::ssize(cards); ++to) {
      if (from == to) continue;
      const Result<std::int64_t> allowed = follows->evaluate(std::array{cards[from], cards[to]});
      if (!allowed) {
        return failure(Message("trail.error.forCards")
                           .with("a", cards[from])
                           .with("b", cards[to])
                           .with("fault", allowed.error()));
      }
      work += follows->workDone();
      if (work > kMostWork) return failure("trail.error.tooMuchWork");
      if (*allowed != 0) hops[from].push_back(to);
    }
  }
  return grid::Routes(std::move(hops));
}

Result<TrailSetup> readCardGame(const Link& link) {
  const Result<void> apart =
      grid::refuseBeside(link, kCards, {keys::kBoard, keys::kBlocked, grid::kPiece, kSteps});
  if (!apart) return failure(apart.error());
  const Result<Numbers> cards = parseCards(link.get(kCards));
  if (!cards) return faultIn(kCards, cards.error());
  if (!link.has(kNext)) return faultIn(kNext, "trail.error.noFormula");
  Result<grid::Routes> routes = routesBy(link.get(kNext), *cards);
  if (!routes) return faultIn(kNext, routes.error());
  return TrailSetup{.cards = *cards, .routes = std::move(*routes)};
}

constexpr std::array kKeys{keys::kBoard, grid::kPiece, kSteps,         kCards,
                           kNext,        kAt,          keys::kBlocked, keys::kMisere};

Result<Variant> open(const Link& link) {
  return readSetup(link).transform([](TrailSetup setup) {
    const auto rules = std::make_shared<const TrailRules>(std::move(setup));
    return Variant{.rules = rules,
                   .look = std::make_shared<TrailLook>(rules),
                   .start = rules->start().toState(Player::First),
                   .solver = std::make_shared<TrailSolver>(rules),
                   .editor = editorOf(rules),
                   .tabulate = [] { return TabulationPtr(); }};
  });
}

}  // namespace

Result<TrailSetup> readSetup(const Link& link) {
  const Result<bool> misere = link.flag(keys::kMisere);
  if (!misere) return failure(misere.error());
  Result<TrailSetup> setup = link.has(kCards) ? readCardGame(link) : readBoardGame(link);
  if (!setup) return setup;
  setup->misere = *misere;
  if (!link.has(kAt)) return setup;
  const Result<Cell> start = parsePlace(*setup, link.get(kAt));
  if (!start) return faultIn(kAt, start.error());
  if (setup->terrain && setup->terrain->isBlocked(*start)) {
    return faultIn(kAt, Message("error.pieceOnBlocked").with("value", nameOf(*setup, *start)));
  }
  setup->start = *start;
  return setup;
}

Result<Cell> parsePlace(const TrailSetup& setup, std::string_view text) {
  if (setup.terrain) return setup.terrain->board.parseCell(text);
  const auto card = std::ranges::find(setup.cards, parseInteger(trim(text)).value_or(-1));
  if (card == setup.cards.end()) return failure(Message("trail.error.notACard").with("value", excerpt(text)));
  return static_cast<Cell>(card - setup.cards.begin());
}

std::string nameOf(const TrailSetup& setup, Cell place) {
  return setup.terrain ? setup.terrain->board.nameOf(place) : std::to_string(setup.cards[place]);
}

std::string labelOf(const TrailSetup& setup, Cell place) {
  return setup.terrain ? setup.terrain->board.labelOf(place) : nameOf(setup, place);
}

const Family kFamily{"trail", kKeys, open, "game=trail&board=5x5&piece=knight"};

const TrailRules* rulesOf(const Game& game) {
  return &game.family() == &kFamily ? static_cast<const TrailRules*>(game.variant().rules.get()) : nullptr;
}

}  // namespace vidlicka::trail
