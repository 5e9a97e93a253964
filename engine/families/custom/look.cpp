#include "families/custom/look.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/gestures.hpp"
#include "game/move_marks.hpp"

namespace vidlicka::custom {
namespace {

// Equal for gestures that one run of taps could mean.
std::vector<Cell> tapsOf(const Gesture& gesture) {
  std::vector<Cell> places = gesture.places;
  if (gesture.anyOrder) std::ranges::sort(places);
  return places;
}

}  // namespace

CustomLook::Shown CustomLook::shownIn(const State& state) const {
  if (!plain_) {
    plain_ = plainDepiction(*rules_);
    chosen_ = chooseDepiction(*rules_);
  }
  if (chosen_) {
    Contents contents = contentsOf(*rules_, chosen_->subjects(), state);
    if (chosen_->fits(contents)) return {chosen_.get(), std::move(contents)};
  }
  return {plain_.get(), contentsOf(*rules_, plain_->subjects(), state)};
}

std::vector<Faces> CustomLook::facesIn(const State& state) const {
  auto [depiction, now] = shownIn(state);
  std::vector<Faces> all;
  for (Numbers& numbers : depiction->faces(now)) {
    all.push_back({std::move(numbers), depiction->subjects()[all.size()].changesShape});
  }
  return all;
}

Symbols CustomLook::symbolsIn(const State& state) const {
  Symbols all;
  for (const Symbols& ofShow : rules_->symbols(state).value_or(std::vector<Symbols>{})) {
    all.insert(ofShow.begin(), ofShow.end());
  }
  return all;
}

Scene CustomLook::draw(const Game& game, const Display& /*display*/) const {
  const auto [depiction, now] = shownIn(game.state());
  Scene scene = depiction->draw(now, depiction == chosen_.get() ? symbolsIn(game.state()) : Symbols{});
  if (game.arrival())
    depiction->showLast(scene, contentsOf(*rules_, depiction->subjects(), game.arrival()->from), now);
  addCaptions(scene, game.state(), depiction->subjects());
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
  if (display.draft) markNextTaps(scene, game, *display.draft);
  if (display.shows("values")) markMoveValues(scene, game, display);
}

void CustomLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  const auto [depiction, now] = shownIn(game.state());
  // A tree's card shows the position after the move, which may even be another kind of picture.
  const Scene own = depiction->draw(now, {});
  const auto isPlace = [&](Cell place) { return scene.hasPlace(place); };
  if (own.layout.index() != scene.layout.index() ||
      !std::ranges::all_of(gesture(game.state(), move).places, isPlace))
    return;
  Look::drawMove(scene, game, move, tone);
  depiction->showNext(scene, now,
                      contentsOf(*rules_, depiction->subjects(), rules_->after(game.state(), move)));
}

std::map<Move, Gesture> CustomLook::gesturesIn(const State& state) const {
  // It runs on the page's thread. Moves past this are chosen by number.
  constexpr size_t kMostNumbersRead = 1500000;
  const auto [depiction, now] = shownIn(state);
  const size_t cost = 20 + state.numbers.size() + joined(now).size();
  std::map<Move, Depiction::Gestures> options;
  std::map<std::vector<Cell>, std::set<std::vector<Cell>>> fullOnesByBrief;
  const Result<void> listed = rules_->successors(state, [&](const Move& move, const State& next) {
    const Subjects& subjects = depiction->subjects();
    const MoveEffect change{&rules_->ruleOf(move), argumentsOf(*rules_, subjects, move),
                            contentsOf(*rules_, subjects, next)};
    const Depiction::Gestures& both = options[move] = depiction->gestures(now, change);
    fullOnesByBrief[tapsOf(both.brief)].insert(tapsOf(both.full));
    return options.size() * cost < kMostNumbersRead;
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
