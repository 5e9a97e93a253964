#include "families/custom/look.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/language.hpp"
#include "core/text.hpp"
#include "families/custom/structure.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"
#include "game/move_marks.hpp"
#include "language/printer.hpp"

namespace vidlicka::custom {
namespace {

// Equal for gestures that one run of taps could mean.
std::vector<Cell> tapsOf(const Gesture& gesture) {
  std::vector<Cell> places = gesture.places;
  if (gesture.anyOrder) std::ranges::sort(places);
  return places;
}

// The label, and then `rest`. A common English label is translated, so that one text serves every language.
Message labelled(const language::MoveRule& rule, std::string_view rest) {
  const std::string key = "label." + rule.label.spelling;
  Message verb =
      hasTranslation(key) ? Message(key) : Message::literal(replaceAll(rule.label.spelling, "_", " "));
  return Message("custom.labelled").with("label", std::move(verb)).with("rest", rest);
}

// Any of the moves by its number in a list, where there are too many for buttons.
Choices::Amount byNumber(const Game& game, const Draft& draft) {
  std::vector<std::string> names;
  for (const MatchingMove& candidate : candidatesAfter(game, draft.selected)) {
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

// How the result comes about, and who wants it large.
Message scoreNote(const Game& game, const language::RuleText& text) {
  if (text.hasGains) {
    return Message("score.gains")
        .with("first", game.nameOf(Player::First))
        .with("second", game.nameOf(Player::Second))
        .with("a", game.gainsOf(Player::First))
        .with("b", game.gainsOf(Player::Second));
  }
  const Player maximiser = *game.traits().maximiser;
  return Message("score.objective")
      .with("value", std::string_view(excerpt(language::print(text.objective->value))))
      .with("more", game.nameOf(maximiser))
      .with("less", game.nameOf(opponentOf(maximiser)));
}

}  // namespace

CustomLook::Shown CustomLook::shownIn(const State& state) const {
  if (!chosen_) chosen_ = Composition::chosenFor(*rules_);
  Result<Contents> contents = contentsOf(*rules_, chosen_->subjects(), state);
  if (contents && chosen_->fits(*contents)) return {&*chosen_, std::move(*contents)};
  if (!plain_) plain_ = Composition::plainFor(*rules_);
  return {&*plain_, contentsOf(*rules_, plain_->subjects(), state).value()};
}

std::vector<Faces> CustomLook::facesIn(const State& state) const {
  const auto [picture, now] = shownIn(state);
  std::vector<Faces> all;
  for (Numbers& numbers : picture->faces(now)) {
    const Subjects& subjects = picture->subjects();
    const bool shift = all.size() < subjects.size() && subjects[all.size()].changesShape &&
                       subjects[all.size()].kind != PictureKind::Expression;
    all.push_back({std::move(numbers), shift});
  }
  return all;
}

Cast CustomLook::castIn(const Game& game) const {
  return {rules_->symbols(game.state()).value_or(std::vector<Symbols>{}),
          {game.nameOf(Player::First), game.nameOf(Player::Second)},
          game.outcome() ? std::nullopt : std::optional(game.toMove())};
}

// As far back as the picture could show the positions.
Past CustomLook::pastOf(const Game& game, const Shown& shown) const {
  constexpr size_t kMostNumbersKept = 200000;
  const Subjects& subjects = shown.picture->subjects();
  const std::int64_t stepLimit = rules_->usage().steps + kMostPictureSteps;
  Past past;
  size_t kept = 0;
  for (const Game::Arrival* arrival : game.arrivals(shown.picture->memory())) {
    if (past.size() >= 2 && (kept > kMostNumbersKept || rules_->usage().steps > stepLimit)) break;
    Result<Contents> before = contentsOf(*rules_, subjects, arrival->from);
    if (!before || !shown.picture->fits(*before)) break;
    kept += arrival->from.numbers.size() + joined(*before).size();
    past.push_back({&rules_->ruleOf(arrival->move), argumentsOf(*rules_, subjects, arrival->move),
                    std::move(*before), past.empty() ? shown.contents : past.back().before});
  }
  return past;
}

Symbols CustomLook::symbolsIn(const State& state) const {
  Symbols all;
  for (const Symbols& ofShow : rules_->symbols(state).value_or(std::vector<Symbols>{})) {
    all.insert(ofShow.begin(), ofShow.end());
  }
  return all;
}

// What the picture leaves out of the position is written under it.
void CustomLook::addCaptions(Scene& scene, const State& state, const Subjects& drawn) const {
  constexpr size_t kMostNamed = 8;
  const Result<std::vector<std::string>> captions = rules_->captions(state);
  if (!captions) scene.notes.emplace_back(captions.error());
  for (const std::string& caption : captions.value_or(std::vector<std::string>{})) {
    scene.notes.emplace_back(Message::literal(caption));
  }
  // An author who writes captions has chosen what to say.
  if (!rules_->source().text.captions.empty()) return;
  std::vector<Message> others;
  for (const Variable& variable : rules_->variables(state)) {
    if (std::ranges::contains(drawn, variable.name, &Subject::name) || others.size() == kMostNamed) continue;
    const std::string value = excerpt(writeNumbers(variable.numbers, ", "));
    others.push_back(Message::literal(excerpt(variable.name) + "\u00A0=\u00A0" +
                                      (variable.isList ? "[" + value + "]" : value)));
  }
  if (!others.empty()) scene.notes.emplace_back(Message::list(others));
}

Scene CustomLook::draw(const Game& game, const Display& /*display*/) const {
  const Shown shown = shownIn(game.state());
  const Cast cast = castIn(game);
  Scene scene = shown.picture->draw(shown.contents, cast);
  shown.picture->showPast(scene, game.cached<Past>([&] { return pastOf(game, shown); }), cast);
  addCaptions(scene, game.state(), shown.picture->covered());
  if (game.traits().isScored()) scene.notes.emplace_back(scoreNote(game, rules_->source().text));
  // Only what some move taps is a place.
  if (auto* heaps = std::get_if<HeapsLayout>(&scene.layout)) {
    const auto anyTaps = [&](HeapsLayout::Spot::Kind kind) {
      const auto tapsIt = [&](const Move& move) {
        return std::ranges::any_of(gesture(game.state(), move).places,
                                   [&](Cell place) { return HeapsLayout::spotOf(place)->kind == kind; });
      };
      return game.legalMoves() && std::ranges::any_of(*game.legalMoves(), tapsIt);
    };
    std::tie(heaps->takes, heaps->splits) = game.cached<std::pair<bool, bool>>([&] {
      return std::pair(anyTaps(HeapsLayout::Spot::Kind::Thing), anyTaps(HeapsLayout::Spot::Kind::Gap));
    });
  }
  return scene;
}

void CustomLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  if (display.draft) previewTap(scene, game, display);
  if (display.draft) markNextTaps(scene, game, *display.draft);
  if (display.shows("values")) markMoveValues(scene, game, display);
}

// The one move that the taps so far would make, with one more where the student points.
void CustomLook::previewTap(Scene& scene, const Game& game, const Display& display) const {
  const auto moveAfter = [&](const std::vector<Cell>& taps) -> const Move* {
    std::vector<MatchingMove> whole =
        taps.empty() ? std::vector<MatchingMove>{} : candidatesAfter(game, taps);
    std::erase_if(whole, [](const MatchingMove& candidate) { return !candidate.next.empty(); });
    return whole.size() == 1 ? whole.front().move : nullptr;
  };
  std::vector<Cell> taps = display.draft->selected;
  const Move* move = moveAfter(taps);
  if (display.pointer) taps.push_back(*display.pointer);
  if (const Move* pointed = display.pointer ? moveAfter(taps) : nullptr) {
    move = pointed;
    scene.marks.push_back({.cell = taps.back(),
                           .figure = Figure::Frame,
                           .tone = Tone::Focus,
                           .words = labelOf(game.state(), *move),
                           .ghost = true,
                           .purpose = Purpose::Invite});
  }
  if (move != nullptr) showNext(scene, game, *move);
}

void CustomLook::showNext(Scene& scene, const Game& game, const Move& move) const {
  const auto [picture, now] = shownIn(game.state());
  const Result<Contents> after = contentsOf(*rules_, picture->subjects(), rules_->after(game.state(), move));
  if (after)
    picture->showNext(scene,
                      {&rules_->ruleOf(move), argumentsOf(*rules_, picture->subjects(), move), now, *after},
                      castIn(game));
}

void CustomLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  const auto [picture, now] = shownIn(game.state());
  // A tree's card shows the position after the move, which may even be another kind of picture.
  const Scene own = picture->draw(now, {});
  const std::vector<Cell> taps = gesture(game.state(), move).places;
  const auto* cards = std::get_if<CardsLayout>(&scene.layout);
  const auto isPlace = [&](Cell place) { return scene.hasPlace(place); };
  if (own.layout.index() != scene.layout.index() || !std::ranges::all_of(taps, isPlace)) return;
  // The card that was taken has left a gap, and its number is now another's.
  if (cards != nullptr && cards->cards.size() < own.places().size()) return;
  Look::drawMove(scene, game, move, tone);
  if (own.places() == scene.places() || std::holds_alternative<HeapsLayout>(scene.layout))
    showNext(scene, game, move);
}

std::map<Move, Gesture> CustomLook::gesturesIn(const State& state) const {
  // It runs on the page's thread. Moves past this are chosen by number.
  constexpr size_t kMostNumbersRead = 1500000;
  const auto [picture, now] = shownIn(state);
  const size_t cost = 20 + state.numbers.size() + joined(now).size();
  const std::int64_t stepLimit = rules_->usage().steps + kMostPictureSteps;
  std::map<Move, Gestures> options;
  std::map<std::vector<Cell>, std::set<std::vector<Cell>>> fullOnesByBrief;
  const Result<void> listed = rules_->successors(state, [&](const Move& move, const State& next) {
    Gestures& both = options[move];
    if (const Result<Contents> after = contentsOf(*rules_, picture->subjects(), next))
      both = picture->gestures(
          {&rules_->ruleOf(move), argumentsOf(*rules_, picture->subjects(), move), now, *after});
    fullOnesByBrief[tapsOf(both.brief)].insert(tapsOf(both.full));
    return options.size() * cost < kMostNumbersRead && rules_->usage().steps < stepLimit;
  });

  std::map<Move, Gesture> gestures;
  std::set<std::vector<Cell>> distinct;
  for (const auto& [move, both] : options) {
    const Gesture& gesture = gestures[move] =
        fullOnesByBrief[tapsOf(both.brief)].size() > 1 ? both.full : both.brief;
    distinct.insert(tapsOf(gesture));
  }
  // A tap that every move begins with chooses nothing.
  if (!listed || (distinct.size() == 1 && gestures.size() > 1)) gestures.clear();
  return gestures;
}

Gesture CustomLook::gesture(const State& state, const Move& move) const {
  if (gesturesOf_ != state) {
    gestures_ = gesturesIn(state);
    gesturesOf_ = state;
  }
  const auto found = gestures_.find(move);
  return found == gestures_.end() ? Gesture{} : found->second;
}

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
  const std::vector<MoveParameter> parameters = parametersOf(rules_->ruleOf(move), rules_->source());
  const bool isOneEach = parameters.size() + 1 == move.numbers.size();
  std::vector<std::string> values;
  for (size_t index = 1; index < move.numbers.size(); ++index) {
    values.push_back(std::to_string(move.numbers[index]));
    if (!isOneEach || parameters[index - 1].domain != Domain::PositionList) continue;
    const language::Datum list = rules_->values(state)[parameters[index - 1].list];
    const language::Datum& item = list.items[move.numbers[index] - 1];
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
  const std::vector<MatchingMove> candidates = candidatesAfter(game, draft.selected);
  const auto tapping =
      std::ranges::count_if(candidates, [](const MatchingMove& one) { return !one.next.empty(); });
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
  if (const auto* grid = std::get_if<GridLayout>(&scene.layout);
      grid != nullptr && grid->hasSides &&
      gesture(game.state(), *candidates.front().move).places.front() >= scene.board.cellCount())
    return "custom.prompt.side";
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
