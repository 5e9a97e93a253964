#include "game/look.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"

namespace vidlicka {
namespace {

constexpr size_t kMostButtons = 10;

Draft wholeTurn(const Game& game, const Move& move) {
  return {.steps = {game.nameOf(move)}, .complete = true};
}

// Moves that differ only in their last number.
Choices::Amount amountAmong(const Game& game, const std::vector<const Move*>& moves) {
  std::map<Number, Draft> drafts;
  for (const Move* move : moves) {
    drafts[move->numbers.back()] = wholeTurn(game, *move);
  }
  Choices::Amount amount{"choice.number", drafts.begin()->first, drafts.rbegin()->first};
  amount.pick = [drafts = std::move(drafts)](Number number) -> Result<Draft> {
    const auto draft = drafts.find(number);
    if (draft == drafts.end()) return failure(Message("choice.notAllowed").with("value", number));
    return draft->second;
  };
  return amount;
}

}  // namespace

Result<Move> Look::parse(const Game& game, std::string_view text) const {
  std::optional<Move> found;
  size_t tried = 0;
  const Result<void> listed = game.variant().rules->moves(game.state(), [&](const Move& move) {
    if (nameOf(game.state(), move) == text) found = move;
    return !found && ++tried < Rules::kMostListedMoves;
  });
  if (!listed) return failure(listed.error());
  if (!found) return failure(Message("error.illegalMove").with("value", excerpt(text)));
  return *found;
}

Message Look::labelOf(const State& state, const Move& move) const {
  return Message::literal(nameOf(state, move));
}

Message Look::playerName(Player player) const {
  return player == Player::First ? "player.first" : "player.second";
}

Message Look::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome()) return game.traits().endsWhenStuck ? "prompt.stuck" : Message();
  return choices(game, draft).empty() ? "prompt.place" : "prompt.choice";
}

Message Look::idea(const Game& game, const Solution& solution) const {
  if (solution.verdict.score) return Message("score.idea").with("score", *solution.verdict.score);
  switch (solution.verdict.value) {
    case Value::Win:
      return solution.verdict.plies == 1 && game.traits().alternates ? "idea.atOnce" : "idea.win";
    case Value::Draw: return "idea.draw";
    case Value::Loss: return "idea.delay";
    case Value::Unknown: break;
  }
  return "idea.unknown";
}

Message Look::flawOf(const Game& before, const Game& after, const Solution& afterIt) const {
  if (const std::optional<Number> score = afterIt.verdict.score) {
    const Result<Move> reply = after.parse(afterIt.best);
    if (!reply || after.toMove() == before.toMove()) return Message("score.flaw").with("score", *score);
    return Message("score.flaw.reply").with("reply", labelOf(after.state(), *reply)).with("score", *score);
  }
  const Value kept = verdictOfMove(before.state(), after.state(), afterIt.verdict).value;
  if (after.outcome()) return kept == Value::Draw ? "flaw.endsInDraw" : "flaw.endsInLoss";
  const Result<Move> reply = after.parse(afterIt.best);
  if (!reply || after.toMove() == before.toMove())
    return kept == Value::Draw ? "flaw.onlyDraws" : "flaw.loses";
  return Message(kept == Value::Draw ? "flaw.replyHolds" : "flaw.replyWins")
      .with("reply", labelOf(after.state(), *reply));
}

Result<Draft> Look::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  std::vector<Cell> taps = touch.draggedFrom ? std::vector{*touch.draggedFrom} : draft.selected;
  taps.push_back(touch.cell);
  std::vector<MatchingMove> candidates = candidatesAfter(game, taps);
  if (candidates.empty() && !touch.draggedFrom) {
    // A second tap takes a place back, with all that came after it.
    const auto earlier = std::ranges::find(draft.selected, touch.cell);
    if (earlier != draft.selected.end()) return Draft{{draft.selected.begin(), earlier}};
  }
  if (candidates.empty()) {
    taps = {touch.cell};
    candidates = candidatesAfter(game, taps);
  }
  if (candidates.empty()) return failure("touch.noMove");
  if (candidates.size() == 1 && candidates.front().next.empty())
    return wholeTurn(game, *candidates.front().move);
  return Draft{std::move(taps)};
}

Choices Look::choices(const Game& game, const Draft& draft) const {
  std::map<Numbers, std::vector<const Move*>> groups;
  for (const MatchingMove& candidate : candidatesAfter(game, draft.selected)) {
    const Numbers& numbers = candidate.move->numbers;
    if (candidate.next.empty())
      groups[{numbers.begin(), numbers.end() - !numbers.empty()}].push_back(candidate.move);
  }
  Choices choices;
  for (const auto& [prefix, moves] : groups) {
    if (moves.size() > kMostButtons) {
      choices.amounts.push_back(amountAmong(game, moves));
      continue;
    }
    for (const Move* move : moves) {
      choices.options.push_back({labelOf(game.state(), *move), wholeTurn(game, *move)});
    }
  }
  return choices;
}

}  // namespace vidlicka
