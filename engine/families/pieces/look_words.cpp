#include "core/text.hpp"
#include "families/pieces/family.hpp"
#include "families/pieces/look.hpp"
#include "families/pieces/solver.hpp"

namespace vidlicka::pieces {
namespace {

std::string stepsLabel(const std::vector<Step>& steps) {
  const auto withSign = [](int change) {
    return change < 0 ? "−" + std::to_string(-change) : (change > 0 ? "+" : "") + std::to_string(change);
  };
  std::vector<std::string> labels;
  labels.reserve(steps.size());
  for (const Step step : steps) {
    labels.push_back("(" + withSign(step.rows) + ",\u00A0" + withSign(step.columns) + ")");
  }
  return join(labels, ", ");
}

}  // namespace

Message PieceLook::title(const Game& game) const {
  const bool many = game.state().numbers.size() > 1;
  return Message("title." + std::string(movement().kind->name) + (many ? ".many" : ""));
}

Message PieceLook::howItMoves() const {
  return Message("pieces.rules." + std::string(movement().kind->name))
      .with("steps", stepsLabel(movement().steps));
}

Message PieceLook::rules(const Game& game) const {
  const Position& position = *positionOf(game);
  std::vector<Message> parts{howItMoves()};
  if (position.pieces.size() > 1)
    parts.push_back(words(position.movesOne ? "pieces.rules.one" : "pieces.rules.any"));
  if (!movement().blocked.empty())
    parts.emplace_back(movement().kind->slides ? "pieces.rules.walls" : "pieces.rules.blocked");
  parts.emplace_back(movement().misere ? "rules.stuckWins" : "rules.stuckLoses");
  return Message::sentences(parts);
}

Message PieceLook::twist(const Game& /*game*/) const {
  return movement().misere ? "rules.stuckWins" : Message();
}

std::string PieceLook::nameOf(const State& state, const Move& move) const {
  return rules_->positionOf(state).nameOf(turnOf(state, move));
}

Result<Move> PieceLook::parse(const Game& game, std::string_view text) const {
  return positionOf(game)->parseTurn(text).transform(moveOf);
}

Message PieceLook::labelOf(const State& state, const Move& move) const {
  constexpr size_t kMostShown = 4;
  std::vector<std::string> parts;
  for (const Hop& hop : turnOf(state, move)) {
    if (parts.size() == kMostShown) return Message::literal(join(parts, "; ") + "; …");
    parts.push_back(table_->labelOf(hop.from) + "\u00A0→\u00A0" + table_->labelOf(hop.to));
  }
  return Message::literal(join(parts, "; "));
}

Message PieceLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome()) return "prompt.stuck";
  if (!draft.selected.empty()) return "pieces.prompt.target";
  if (!draft.steps.empty()) return "pieces.prompt.more";
  return words(game.state().numbers.size() > 1 ? "pieces.prompt.select" : "pieces.prompt.target");
}

Message PieceLook::idea(const Game& game, const Solution& solution) const {
  if (solution.verdict.value != Value::Win) return "idea.delay";
  if (positionOf(game)->isSum()) return "pieces.idea.xor";
  return words(positionOf(game)->movesMany() ? "pieces.idea.allToZero" : "pieces.idea.zero");
}

Message PieceLook::flawOf(const Game& /*before*/, const Game& after, const Solution& afterIt) const {
  const Position& next = *positionOf(after);
  const Result<Turn> reply = next.parseTurn(afterIt.best);
  if (!reply) return "pieces.flaw.lastMove";
  if (next.isSum()) return Message("pieces.flaw.xor").with("sum", grundySum(next));
  return words(next.movesMany() ? "pieces.flaw.leftOnOne" : "pieces.flaw.toOne")
      .with("cell", table_->labelOf(reply->front().from))
      .with("reply", table_->labelOf(reply->front().to));
}

}  // namespace vidlicka::pieces
