#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language.hpp"
#include "core/text.hpp"
#include "families/custom/look.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"

namespace vidlicka::custom {
namespace {

// The label, and then `rest`. A common English label is translated, so that one text serves every language.
Message labelled(const formula::MoveRule& rule, std::string_view rest) {
  const std::string key = "label." + rule.label.spelling;
  Message verb =
      hasTranslation(key) ? Message(key) : Message::literal(replaceAll(rule.label.spelling, "_", " "));
  return Message("custom.labelled").with("label", std::move(verb)).with("rest", rest);
}

// Any of the moves by its number in a list, where there are too many for buttons.
Choices::Amount byNumber(const Game& game, const Draft& draft) {
  std::vector<std::string> names;
  for (const Candidate& candidate : candidatesAfter(game, draft.selected)) {
    if (candidate.next.empty()) names.push_back(game.nameOf(*candidate.move));
  }
  Choices::Amount amount{"custom.moveNumber", 1, static_cast<Number>(names.size())};
  amount.pick = [names = std::move(names)](Number number) -> Result<Draft> {
    if (number < 1 || number > names.size())
      return failure(Message("choice.notAllowed").with("value", number));
    return Draft{.steps = {names[number - 1]}, .complete = true};
  };
  return amount;
}

}  // namespace

Message CustomLook::title(const Game& /*game*/) const {
  const std::string& title = rules_->source().text.title;
  return title.empty() ? Message("custom.title") : Message::literal(title);
}

Message CustomLook::rules(const Game& /*game*/) const {
  const std::string& about = rules_->source().text.about;
  if (!about.empty()) return Message::literal(about);
  return rules_->traits().normalPlay ? "rules.stuckLoses" : "custom.rules";
}

Message CustomLook::playerName(Player player) const {
  const std::vector<std::string>& names = rules_->source().text.players;
  const std::string_view name = names.empty() ? "" : trim(names[std::to_underlying(player)]);
  return name.empty() ? Look::playerName(player) : Message::literal(name);
}

std::string CustomLook::nameOf(const State& /*state*/, const Move& move) const {
  return rules_->nameOf(move);
}

// An item's place means little in a sentence, so a `for` over a list is read as the item.
Message CustomLook::labelOf(const State& state, const Move& move) const {
  const std::vector<Parameter> parameters = parametersOf(rules_->ruleOf(move), rules_->source());
  const bool isOneEach = parameters.size() + 1 == move.numbers.size();
  std::vector<std::string> values;
  for (size_t index = 1; index < move.numbers.size(); ++index) {
    values.push_back(std::to_string(move.numbers[index]));
    if (!isOneEach || parameters[index - 1].domain != Domain::PositionList) continue;
    const formula::Datum list = rules_->values(state)[parameters[index - 1].list];
    const formula::Datum& item = list.items[move.numbers[index] - 1];
    values.back() = item.isList ? "(" + excerpt(item.text()) + ")" : item.text();
  }
  return labelled(rules_->ruleOf(move), (values.empty() ? "" : "\u00A0") + join(values, ", "));
}

Result<Move> CustomLook::parse(const Game& game, std::string_view text) const {
  const std::optional<Move> named = rules_->moveNamed(text);
  bool isLegal = false;
  const Result<void> listed = rules_->moves(game.state(), [&](const Move& move) {
    isLegal = move == named;
    return named && !isLegal;
  });
  if (!listed) return failure(listed.error());
  if (!isLegal) return failure(Message("error.illegalMove").with("value", excerpt(text)));
  return *named;
}

Message CustomLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome())
    return game.variant().rules->canMove(game.state()) == false ? "prompt.stuck" : Message();
  const std::vector<Candidate> candidates = candidatesAfter(game, draft.selected);
  const auto tapping =
      std::ranges::count_if(candidates, [](const Candidate& one) { return !one.next.empty(); });
  if (tapping == 0) return "prompt.choice";
  if (tapping < candidates.size()) return "custom.prompt.placeOrButton";
  if (!draft.selected.empty()) return "custom.prompt.next";
  const Scene scene = draw(game, {});
  const auto* heaps = std::get_if<HeapsLayout>(&scene.layout);
  if (heaps != nullptr && heaps->takes != heaps->splits) {
    if (heaps->splits) return "heaps.prompt.gap";
    return heaps->thing == HeapsLayout::Thing::Match ? "heaps.prompt.match" : "heaps.prompt.thing";
  }
  if (std::holds_alternative<BarLayout>(scene.layout)) return "custom.prompt.line";
  return "prompt.place";
}

Choices CustomLook::choices(const Game& game, const Draft& draft) const {
  constexpr size_t kMostControls = 24;
  Choices choices = Look::choices(game, draft);
  if (choices.options.size() + 4 * choices.amounts.size() > kMostControls)
    return {.amounts = {byNumber(game, draft)}};
  const auto moveOf = [&](const Draft& turn) { return *rules_->moveNamed(turn.move()); };
  for (Choices::Amount& amount : choices.amounts) {
    // "take", or "write 3," before the number that is left to choose.
    const Move lowest = moveOf(*amount.pick(amount.lowest));
    const Numbers fixed(lowest.numbers.begin() + 1, lowest.numbers.end() - 1);
    const bool saysFixed = !fixed.empty() && choices.amounts.size() > 1;
    amount.label = labelled(rules_->ruleOf(lowest), saysFixed ? " " + writeNumbers(fixed, ", ") + "," : "");
  }
  // Where the taps have said all but the last number, the buttons need show only that.
  const auto prefixOf = [&](const Choices::Option& option) {
    Numbers numbers = moveOf(option.draft).numbers;
    numbers.resize(std::max<size_t>(1, numbers.size() - 1));
    return numbers;
  };
  const auto sharesPrefix = [&](const Choices::Option& option) {
    return prefixOf(option) == prefixOf(choices.options.front());
  };
  if (choices.options.size() > 1 && prefixOf(choices.options.front()).size() > 1 &&
      std::ranges::all_of(choices.options, sharesPrefix)) {
    for (Choices::Option& option : choices.options) {
      option.label = Message::literal(std::to_string(moveOf(option.draft).numbers.back()));
    }
  }
  return choices;
}

}  // namespace vidlicka::custom
