#include "play/play_state.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "link/keys.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka {

constexpr int kMostGames = 1000000;

Result<Score> Score::read(const Link& link) {
  const std::string text = link.get(keys::kScore, "0-0-0");
  std::vector<int> counts;
  for (const std::string_view part : split(text, '-')) {
    counts.push_back(parseInteger(part).value_or(-1));
  }
  if (counts.size() != 3 || std::ranges::min(counts) < 0 || std::ranges::max(counts) > kMostGames) {
    return faultIn(keys::kScore, Message("error.notAScore").with("value", excerpt(text)));
  }
  return Score{counts[0], counts[1], counts[2]};
}

std::string Score::text() const {
  if (wins + losses + draws == 0) return "";
  return std::to_string(wins) + "-" + std::to_string(losses) + "-" + std::to_string(draws);
}

Score Score::after(std::optional<Value> result) const {
  const auto counted = [&](int games, Value kind) {
    return std::min(kMostGames, games + (result == kind ? 1 : 0));
  };
  return {counted(wins, Value::Win), counted(losses, Value::Loss), counted(draws, Value::Draw)};
}

// Only one game is kept, and only if it leaves room in the link for the next one.
EarlierGame::EarlierGame(const Link& game)
    : game_(game.without({KeyRole::Preference}).set(keys::kBefore, "")) {
  if (link().text().size() > kMaxLinkBytes / 4) game_ = {};
}

Result<EarlierGame> EarlierGame::read(const Link& link) {
  const Result<Link> game = Link::parse(link.get(keys::kBefore));
  if (!game) return faultIn(keys::kBefore, game.error());
  return EarlierGame(*game);
}

Link EarlierGame::link() const {
  return Link().set(keys::kBefore, game_.text());
}

void EarlierGame::updateScore(Context& context, Score total, bool againstComputer) {
  if (total.text().empty() || !game_.has(keys::kGame) || game_.has(keys::kTask)) return;
  const Result<Match> match = Match::open(context, game_);
  if (!match || match->againstComputer() != againstComputer) return;
  const Score own = Score().after(match->resultToScore());
  const Score others{total.wins - own.wins, total.losses - own.losses, total.draws - own.draws};
  if (std::min({others.wins, others.losses, others.draws}) >= 0) game_.set(keys::kScore, others.text());
}

void EarlierGame::addLink(Widgets& widgets) const {
  if (game_.entries().empty()) return;
  const char* words = asksSomething(game_) ? "back.toExercise" : "back.toGame";
  widgets.push_back(ui::link(words, game_).named("earlier-game").as(Role::Entry));
}

Result<PlayState> PlayState::open(Context& context, const Link& link) {
  Result<Match> match = Match::open(context, link);
  if (!match) return failure(match.error());
  Result<OverlaySet> overlays = OverlaySet::open(context, link, playOverlays(*match->record().start()));
  if (!overlays) return failure(overlays.error());
  const Result<Score> score = Score::read(link);
  if (!score) return failure(score.error());
  Result<EarlierGame> earlier = EarlierGame::read(link);
  if (!earlier) return failure(earlier.error());
  earlier->updateScore(context, score->after(match->resultToScore()), match->againstComputer());
  const bool hidesAnswers = overlays->hideSpoilers();
  return PlayState{std::move(*match), std::move(*overlays), *score, std::move(*earlier), hidesAnswers};
}

Link PlayState::link() const {
  return match.link().setAll(overlays.link()).set(keys::kScore, score.text()).setAll(earlier.link());
}

Link PlayState::carriedTo(const Game& next) const {
  const Link shown = withoutOverlay(overlays.carriedTo(playOverlays(next)).link(), overlays::kReview);
  return Link(shown).set(keys::kScore, scoreWithThisGame().text());
}

}  // namespace vidlicka
