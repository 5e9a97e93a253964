#include "families/custom/look.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "families/custom/structure.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"
#include "language/syntax.hpp"

namespace vidlicka::custom {
namespace {

// Equal for gestures that one run of taps could mean.
std::vector<Cell> tapsOf(const Gesture& gesture) {
  std::vector<Cell> places = gesture.places;
  if (gesture.anyOrder) std::ranges::sort(places);
  return places;
}

// The picture must show what the rules speak of.
bool speaksOfMatches(const Game& game, const language::RuleText& text) {
  std::string words = game.captions().title + " " + game.captions().about;
  for (const language::LocalTexts* texts : {&text.title, &text.about}) {
    for (const language::LocalText& each : *texts) {
      words += " " + each.text;
    }
  }
  words = lowerCase(words);
  constexpr auto kStems = std::to_array<std::string_view>({"match", "zápal", "zapal", "sirk", "sirek"});
  return std::ranges::any_of(kStems, [&](std::string_view stem) { return words.contains(stem); });
}

// How the result comes about, and who wants it large.
Message scoreNote(const Game& game, const language::RuleText& text) {
  if (text.hasGains) {
    return Message("score.gains")
        .with("first", game.nameOf(Player::First))
        .with("second", game.nameOf(Player::Second));
  }
  const Player maximiser = *game.traits().maximiser;
  // The formula is code, so it is left to a text whose rules are not in words.
  return Message(text.about.empty() ? "score.objective" : "score.wants")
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
  const language::RuleText& text = rules_->source().text;
  Cast cast{rules_->symbols(game.state()).value_or(std::vector<Symbols>{}),
            {game.nameOf(Player::First), game.nameOf(Player::Second)},
            game.outcome() ? std::nullopt : std::optional(game.toMove())};
  cast.hasMatches = game.cachedForAll<bool>([&] { return speaksOfMatches(game, text); });
  if (text.hasGains && !std::ranges::contains(text.shows, PictureKind::Points, &language::Show::kind))
    cast.gains = {game.gainsOf(Player::First), game.gainsOf(Player::Second)};
  return cast;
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
                    std::move(*before), past.empty() ? shown.contents : past.back().before,
                    arrival->from.toMove});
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
  if (!after) return;
  const Cast cast = castIn(game);
  picture->showNext(
      scene, {&rules_->ruleOf(move), argumentsOf(*rules_, picture->subjects(), move), now, *after}, cast);
  if (cast.gains.empty() || scene.readouts.size() < cast.gains.size()) return;
  const size_t mover = std::to_underlying(game.toMove());
  const Number gain = game.traits().worthTo(game.toMove(), rules_->gainOf(game.state(), move));
  if (gain != 0) scene.readouts[mover].next = Subject().textOf(cast.gains[mover] + gain);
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
  if (cards != nullptr && (cards->cards.size() < own.places().size() ||
                           (!cards->piles.empty() && !cards->hasPlacesOf(std::get<CardsLayout>(own.layout)))))
    return;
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

}  // namespace vidlicka::custom
