#include <string>

#include "core/text.hpp"
#include "game/game.hpp"
#include "families/trail/family.hpp"
#include "families/trail/look.hpp"
#include "families/trail/notation.hpp"

namespace vidlicka::trail {

Message TrailLook::title(const Game& /*game*/) const {
  const Setup& setup = rules_->setup();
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
  const Setup& setup = rules_->setup();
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
  parts.emplace_back(setup.misere ? "grid.rules.misere" : "grid.rules.normal");
  return Message::sentences(parts);
}

Message TrailLook::twist(const Game& game) const {
  std::vector<Message> parts;
  // An author's own words for the rules are better than the formula.
  if (!rules_->setup().terrain && game.captions().about.empty()) parts.push_back(cardRule(game));
  if (rules_->setup().misere) parts.emplace_back("grid.rules.misere");
  return parts.empty() ? Message() : Message::sentences(parts);
}

std::string TrailLook::nameOf(const State& /*state*/, const Move& move) const {
  return trail::nameOf(rules_->setup(), placeOf(move));
}

Message TrailLook::labelOf(const State& /*state*/, const Move& move) const {
  return Message::literal(trail::labelOf(rules_->setup(), placeOf(move)));
}

Message TrailLook::whyNot(const Game& game, Cell place) const {
  const Setup& setup = rules_->setup();
  const Position position = Position::of(game.state());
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
  if (rules_->setup().terrain && Position::of(game.state()).token == touch.cell) return Draft{};
  if (const Message fault = whyNot(game, touch.cell); !fault.empty()) return failure(fault);
  return Draft{.steps = {game.nameOf(moveTo(touch.cell))}, .complete = true};
}

Message TrailLook::prompt(const Game& game, const Draft& /*draft*/) const {
  const bool onBoard = rules_->setup().terrain.has_value();
  if (game.outcome()) return onBoard ? "trail.prompt.stuck" : "trail.prompt.noCard";
  if (!Position::of(game.state()).token) return onBoard ? "trail.prompt.anySquare" : "trail.prompt.anyCard";
  return onBoard ? "trail.prompt.square" : "trail.prompt.card";
}

Message TrailLook::idea(const Game& game, const Solution& solution) const {
  if (!rules_->hasPairs()) return Look::idea(game, solution);
  const std::string key = rules_->setup().terrain ? "trail.idea.squares." : "trail.idea.cards.";
  if (!pairingIn(game).winningMove) return Message(key + "lost");
  return Message(key + (Position::of(game.state()).token ? "partner" : "single"));
}

Message TrailLook::flawOf(const Game& before, const Game& after, const Solution& afterIt) const {
  const std::optional<Cell> reply = rules_->hasPairs() ? pairingIn(after).winningMove : std::nullopt;
  if (!reply) return Look::flawOf(before, after, afterIt);
  const char* key = rules_->setup().terrain ? "trail.flaw.squares" : "trail.flaw.cards";
  return Message(key).with("reply", labelOf(after.state(), moveTo(*reply)));
}

}  // namespace vidlicka::trail
