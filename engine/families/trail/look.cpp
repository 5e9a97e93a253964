#include "families/trail/look.hpp"

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/text.hpp"
#include "families/trail/family.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"

namespace vidlicka::trail {
namespace {

// In a ring, a line between two cards crosses no other card. More than these would be too small to tap.
constexpr size_t kMostCardsInRing = 16;

bool showsLines(const TrailSetup& setup) {
  return setup.terrain || setup.cards.size() <= kMostCardsInRing;
}

Message visitWords(size_t index) {
  return Message("trail.mark.visited").with("n", index + 1);
}

GraphLayout ringOf(const Numbers& cards, const std::vector<Tone>& tones, const std::vector<Cell>& path) {
  GraphLayout ring;
  for (size_t card = 0; card < cards.size(); ++card) {
    ring.nodes.push_back({std::to_string(cards[card]), tones[card], std::to_string(cards[card])});
  }
  for (size_t index = 1; index < path.size(); ++index) {
    ring.edges.push_back({.from = path[index - 1], .to = path[index], .tone = Tone::Muted, .directed = true});
  }
  return ring;
}

CardsLayout rowsOf(const Numbers& cards, const std::vector<Tone>& tones, const std::vector<Cell>& path) {
  CardsLayout rows;
  for (size_t card = 0; card < cards.size(); ++card) {
    rows.cards.push_back(
        {.text = std::to_string(cards[card]), .tone = tones[card], .name = std::to_string(cards[card])});
  }
  for (size_t index = 0; index < path.size(); ++index) {
    rows.cards[path[index]].label = std::to_string(index + 1) + ".";
  }
  return rows;
}

}  // namespace

const std::vector<Cell>& TrailLook::pathOf(const Game& game) const {
  return game.cached<std::vector<Cell>>([&] {
    std::vector<Cell> path;
    if (rules_->setup().start) path.push_back(*rules_->setup().start);
    for (const std::string& move : game.movesSinceStart()) {
      if (const Result<Cell> place = parsePlace(rules_->setup(), move)) path.push_back(*place);
    }
    return path;
  });
}

const TrailPairing& TrailLook::pairingIn(const Game& game) const {
  return game.cached<TrailPairing>([&] { return pairingOf(*rules_, TrailPosition::of(game.state())); });
}

Scene TrailLook::drawBoard(const std::vector<Cell>& path) const {
  const TrailSetup& setup = rules_->setup();
  Scene scene = setup.terrain->scene(setup.piece != nullptr ? Surface::Chequered : Surface::Grid);
  if (path.empty()) return scene;

  const std::vector<Cell> behind(path.begin(), path.end() - 1);
  const grid::CellSet visited = grid::CellSet::of(scene.board.cellCount(), behind);
  scene.layer = CellLayer{"visited " + visited.text(),
                          [visited](Cell cell) { return visited.has(cell) ? Tone::Muted : Tone::Plain; }};
  for (size_t index = 0; index < behind.size(); ++index) {
    scene.marks.push_back({behind[index], Figure::Wash, Tone::Muted, visitWords(index)});
  }
  if (!behind.empty()) scene.strokes.push_back({path, Tone::Muted});
  Mark token{path.back(), Figure::Token, Tone::Kind3, "trail.mark.token"};
  if (setup.piece != nullptr)
    token = {path.back(), Figure::Piece, Tone::Plain, grid::wordsOf(*setup.piece),
             std::string(setup.piece->character)};
  if (!behind.empty() || !setup.start) token.arrivesFrom = behind.empty() ? path.back() : behind.back();
  scene.marks.push_back(std::move(token));
  return scene;
}

Scene TrailLook::drawCards(const std::vector<Cell>& path) const {
  Scene scene;
  std::vector<Tone> tones(rules_->setup().cards.size(), Tone::Plain);
  for (size_t index = 0; index < path.size(); ++index) {
    const bool isLast = index + 1 == path.size();
    tones[path[index]] = isLast ? Tone::Notice : Tone::Muted;
    scene.marks.push_back({path[index], isLast ? Figure::Frame : Figure::Wash, tones[path[index]],
                           isLast ? "trail.mark.lastCard" : visitWords(index)});
  }
  const Numbers& cards = rules_->setup().cards;
  scene.layout =
      showsLines(rules_->setup()) ? Layout(ringOf(cards, tones, path)) : Layout(rowsOf(cards, tones, path));
  return scene;
}

Scene TrailLook::draw(const Game& game, const Display& /*display*/) const {
  return rules_->setup().terrain ? drawBoard(pathOf(game)) : drawCards(pathOf(game));
}

std::vector<Overlay> TrailLook::overlays(const Game& /*game*/) const {
  if (!rules_->hasPairs()) return {};
  return {{.name = "pairs", .spoils = true, .topic = Topic::Strategy}};
}

void TrailLook::drawPairs(Scene& scene, const Game& game) const {
  if (game.outcome()) return;
  const TrailSetup& setup = rules_->setup();
  const TrailPosition position = TrailPosition::of(game.state());
  const TrailPairing& pairing = pairingIn(game);
  std::vector<Cell> places = position.free.cells();
  if (position.token && pairing.winningMove) places.push_back(*position.token);

  bool hasSingles = false;
  for (const Cell place : places) {
    const Cell partner = pairing.pairs.partnerOf(place);
    if (partner == Matching::kNone) {
      scene.marks.push_back({place, Figure::Frame, Tone::Kind1, "trail.pairs.single"});
      hasSingles = true;
    } else if (!showsLines(setup)) {
      std::get<CardsLayout>(scene.layout).cards[place].label = "→ " + trail::nameOf(setup, partner);
    } else if (place < partner) {
      const bool holdsToken = position.token == place || position.token == partner;
      const Message words = Message("trail.pairs.pair")
                                .with("one", trail::labelOf(setup, place))
                                .with("other", trail::labelOf(setup, partner));
      const Tone tone = holdsToken ? Tone::Win : Tone::Kind0;
      if (auto* ring = std::get_if<GraphLayout>(&scene.layout)) {
        ring->edges.push_back({place, partner, tone});
        ring->nodes[place].words = ring->nodes[partner].words = words;
      } else {
        scene.strokes.push_back({{place, partner}, tone, holdsToken, words});
      }
    }
  }
  scene.legend.push_back(
      {{showsLines(setup) ? Tone::Kind0 : Tone::Plain, showsLines(setup) ? "" : "→"}, "trail.pairs.legend"});
  if (hasSingles) scene.legend.push_back({{Tone::Kind1}, "trail.pairs.single"});
  if (!pairing.winningMove) {
    scene.notes.emplace_back("trail.pairs.lost");
  } else {
    const Message target = labelOf(game.state(), moveTo(*pairing.winningMove));
    scene.notes.emplace_back(
        Message(position.token ? "trail.pairs.partner" : "trail.pairs.opening").with("move", target));
  }
}

void TrailLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  if (scene.isGrid()) markLastMove(scene, game);
  if (display.shows("pairs")) drawPairs(scene, game);
  // A first move may go anywhere, and a dot on every place would say nothing.
  const TrailPosition position = TrailPosition::of(game.state());
  if (display.draft && position.token) {
    for (const Cell target : rules_->targets(position)) {
      scene.marks.push_back(legalMark(target));
    }
  }
  if (display.shows("values")) markMoveValues(scene, game, display);
}

void TrailLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  const std::optional<Cell> token = TrailPosition::of(game.state()).token;
  if (!token || !showsLines(rules_->setup())) return Look::drawMove(scene, game, move, tone);
  scene.arrows.push_back({*token, placeOf(move), tone, "", "mark.shownMove"});
}

Message TrailLook::title(const Game& /*game*/) const {
  const TrailSetup& setup = rules_->setup();
  if (setup.piece != nullptr) return Message("trail.title." + std::string(setup.piece->name));
  return setup.terrain ? "trail.title.steps" : "trail.title.cards";
}

Message TrailLook::cardRule(const Game& game) const {
  const std::string formula = grid::startOf(game).get(kNext);
  const Message rule = Message("trail.rules.next").with("formula", formula);
  // A pupil may not know this sign.
  return replaceAll(formula, "||", "").contains('|') ? Message::sentences({rule, "trail.rules.divides"})
                                                     : rule;
}

Message TrailLook::rules(const Game& game) const {
  const TrailSetup& setup = rules_->setup();
  std::vector<Message> parts;
  if (setup.piece != nullptr) {
    parts.push_back(Message("trail.rules.piece").with("piece", grid::wordsOf(*setup.piece)));
    if (setup.piece->slides) parts.emplace_back("trail.rules.slides");
  } else if (setup.terrain) {
    std::vector<Message> steps;
    steps.reserve(setup.steps.size());
    for (const grid::Step step : setup.steps) {
      steps.push_back(Message::literal(
          replaceAll("(" + std::to_string(step.rows) + ", " + std::to_string(step.columns) + ")", "-", "−")));
    }
    parts.push_back(Message("trail.rules.steps").with("steps", Message::list(steps)));
  } else {
    parts = {"trail.rules.cards", cardRule(game)};
  }
  if (!setup.start) parts.emplace_back(setup.terrain ? "trail.rules.anySquare" : "trail.rules.anyCard");
  parts.emplace_back(setup.misere ? "rules.stuckWins" : "rules.stuckLoses");
  return Message::sentences(parts);
}

Message TrailLook::twist(const Game& game) const {
  std::vector<Message> parts;
  // An author's own words for the rules are better than the formula.
  if (!rules_->setup().terrain && game.captions().about.empty()) parts.push_back(cardRule(game));
  if (rules_->setup().misere) parts.emplace_back("rules.stuckWins");
  return parts.empty() ? Message() : Message::sentences(parts);
}

std::string TrailLook::nameOf(const State& /*state*/, const Move& move) const {
  return trail::nameOf(rules_->setup(), placeOf(move));
}

Message TrailLook::labelOf(const State& /*state*/, const Move& move) const {
  return Message::literal(trail::labelOf(rules_->setup(), placeOf(move)));
}

Message TrailLook::whyNot(const Game& game, Cell place) const {
  const TrailSetup& setup = rules_->setup();
  const TrailPosition position = TrailPosition::of(game.state());
  if (setup.terrain && setup.terrain->isBlocked(place)) return "grid.touch.blocked";
  if (!position.free.has(place)) return setup.terrain ? "trail.touch.visited" : "trail.touch.used";
  if (!position.token || rules_->routes().leads(*position.token, place)) return {};
  if (setup.terrain) return "trail.touch.outOfReach";
  return Message("trail.touch.doesNotFollow")
      .with("a", setup.cards[*position.token])
      .with("b", setup.cards[place]);
}

Result<Move> TrailLook::parse(const Game& game, std::string_view text) const {
  const Result<Cell> place = parsePlace(rules_->setup(), text);
  if (!place) return failure(place.error());
  if (whyNot(game, *place).empty()) return moveTo(*place);
  return failure(Message("error.illegalMove").with("value", excerpt(text)));
}

Result<Draft> TrailLook::touch(const Game& game, const Draft& /*draft*/, const Touch& touch) const {
  // Those who know chess pick the piece up first.
  if (rules_->setup().terrain && TrailPosition::of(game.state()).token == touch.cell) return Draft{};
  if (const Message fault = whyNot(game, touch.cell); !fault.empty()) return failure(fault);
  return Draft{.steps = {game.nameOf(moveTo(touch.cell))}, .complete = true};
}

Message TrailLook::prompt(const Game& game, const Draft& /*draft*/) const {
  const bool onBoard = rules_->setup().terrain.has_value();
  if (game.outcome()) return onBoard ? "trail.prompt.stuck" : "trail.prompt.noCard";
  if (!TrailPosition::of(game.state()).token)
    return onBoard ? "trail.prompt.anySquare" : "trail.prompt.anyCard";
  return onBoard ? "trail.prompt.square" : "trail.prompt.card";
}

Message TrailLook::idea(const Game& game, const Solution& solution) const {
  if (!rules_->hasPairs()) return Look::idea(game, solution);
  const std::string key = rules_->setup().terrain ? "trail.idea.squares." : "trail.idea.cards.";
  if (!pairingIn(game).winningMove) return Message(key + "lost");
  return Message(key + (TrailPosition::of(game.state()).token ? "partner" : "single"));
}

Message TrailLook::flawOf(const Game& before, const Game& after, const Solution& afterIt) const {
  const std::optional<Cell> reply = rules_->hasPairs() ? pairingIn(after).winningMove : std::nullopt;
  if (!reply) return Look::flawOf(before, after, afterIt);
  const char* key = rules_->setup().terrain ? "trail.flaw.squares" : "trail.flaw.cards";
  return Message(key).with("reply", labelOf(after.state(), moveTo(*reply)));
}

}  // namespace vidlicka::trail
