#include <algorithm>

#include "core/text.hpp"
#include "families/heaps/look.hpp"
#include "families/heaps/rules.hpp"

namespace vidlicka::heaps {
namespace {

// "1, 3 or 5–9"
Message amountsInWords(const Amounts& amounts) {
  constexpr size_t kMostNamed = 12;
  constexpr Number kMostSpelledOut = 3;
  std::vector<Message> parts;
  for (const auto [first, last] : amounts.ranges()) {
    if (last - first >= kMostSpelledOut) {
      parts.push_back(Message("heaps.range").with("first", first).with("last", last));
      continue;
    }
    for (Number amount = first; amount <= last; ++amount) {
      parts.push_back(Message::literal(std::to_string(amount)));
    }
  }
  if (parts.size() > kMostNamed) {
    parts.erase(parts.begin() + kMostNamed - 1, parts.end() - 1);
    parts.insert(parts.end() - 1, Message::literal("…"));
  }
  return Message::alternatives(std::move(parts));
}

}  // namespace

Message HeapLook::title(const Game& /*game*/) const {
  const bool isNim = terms().take.isAny() && terms().split == Splitting::None &&
                     terms().perTurn == HeapsPerTurn::One && start_.heaps.size() > 1;
  if (isNim) return "title.nim";
  return start_.thing.empty() && !terms().take.empty() ? "title.matches" : "title.heaps";
}

Message HeapLook::howToTake() const {
  const bool matches = start_.thing.empty();
  if (terms().take.isAny()) return matches ? "heaps.rules.takeAnyMatches" : "heaps.rules.takeAny";
  return Message(matches ? "heaps.rules.takeMatches" : "heaps.rules.take")
      .with("amounts", amountsInWords(terms().take))
      .with("n", terms().take.largest());
}

Message HeapLook::rules(const Game& /*game*/) const {
  const bool takes = !terms().take.empty();
  const bool isUnequal = terms().split == Splitting::Unequal;
  std::vector<Message> parts;
  if (!start_.thing.empty()) parts.push_back(Message("heaps.rules.thing").with("thing", start_.thing));
  if (takes) parts.push_back(howToTake());
  if (takes && (start_.heaps.size() > 1 || terms().split != Splitting::None)) {
    parts.emplace_back(terms().perTurn == HeapsPerTurn::One ? "heaps.rules.one" : "heaps.rules.any");
  }
  if (terms().split != Splitting::None) {
    const Message halves = isUnequal ? "heaps.rules.unequalParts" : "heaps.rules.twoParts";
    parts.push_back(Message(takes ? "heaps.rules.orSplit" : "heaps.rules.split").with("parts", halves));
  }
  parts.emplace_back(terms().misere ? "rules.stuckWins" : "rules.stuckLoses");
  return Message::sentences(parts);
}

Message HeapLook::twist(const Game& /*game*/) const {
  return terms().misere ? "rules.stuckWins" : Message();
}

std::string HeapLook::nameOf(const State& /*state*/, const Move& move) const {
  return writeTurn(turnOf(move));
}

Result<Move> HeapLook::parse(const Game& game, std::string_view text) const {
  return readTurn(text, game.state().numbers, terms()).transform(moveOf);
}

Message HeapLook::labelOf(const State& state, const Move& move) const {
  constexpr size_t kMostShown = 4;
  std::vector<std::string> parts;
  for (const HeapMove& part : turnOf(move)) {
    if (parts.size() == kMostShown) return Message::literal(join(parts, "; ") + "; …");
    const Number size = state.numbers[part.heap];
    const std::string splitOff =
        part.kind == HeapMove::Kind::Split ? std::to_string(part.amount) + "\u00A0+\u00A0" : "";
    parts.push_back(std::to_string(size) + "\u00A0→\u00A0" + splitOff + std::to_string(size - part.amount));
  }
  return Message::literal(join(parts, "; "));
}

Message HeapLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome()) return "prompt.stuck";
  if (!choices(game, draft).empty()) return "prompt.choice";
  if (!draft.steps.empty()) return "heaps.prompt.more";
  if (needsNumber(std::ranges::max(game.state().numbers))) return "heaps.prompt.heap";
  if (terms().take.empty()) return "heaps.prompt.gap";
  const Message take = start_.thing.empty() ? "heaps.prompt.match" : "heaps.prompt.thing";
  return terms().split == Splitting::None ? take : Message::sentences({take, "heaps.prompt.orGap"});
}

Message HeapLook::idea(const Game& game, const Solution& solution) const {
  const auto live =
      std::ranges::count_if(game.state().numbers, [&](Number size) { return terms().canMove(size); });
  const bool splits = terms().split != Splitting::None;
  const bool isAlone = live == 1 && !splits;
  if (solution.verdict.value != Value::Win) return Look::idea(game, solution);
  if (isAlone) return "heaps.idea.one";
  const bool isNim = terms().take.isAny() && !splits && terms().perTurn == HeapsPerTurn::One;
  if (terms().misere) return isNim ? "heaps.idea.misereNim" : Look::idea(game, solution);
  if (terms().perTurn == HeapsPerTurn::Any) return "heaps.idea.all";
  return isNim ? "heaps.idea.binary" : "pieces.idea.xor";
}

}  // namespace vidlicka::heaps
