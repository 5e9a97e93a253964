#include "exercises/strategy/playback.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka {

Playback::Playback(Context& context, Record record, NextMove next)
    : context_(&context), record_(std::move(record)), next_(std::move(next)) {
  waitBeforeNextMove();
}

void Playback::waitBeforeNextMove() {
  constexpr double kPause = 1000;
  nextMoveAt_ = context_->now + kPause;
}

void Playback::update() {
  while (nextMoveAt_) {
    const bool isRecorded = record_.ply() < record_.length();
    if (!isRecorded && (!next_ || record_.now()->outcome())) return;
    // Asked before the pause is over, so that a search can use it.
    const std::optional<std::string> move = isRecorded ? record_.moves()[record_.ply()] : next_(record_);
    if (!move || !context_->waitUntil(*nextMoveAt_)) return;
    waitBeforeNextMove();
    if (isRecorded) {
      record_.goTo(record_.ply() + 1);
    } else if (!record_.play(*move)) {
      nextMoveAt_.reset();
    }
  }
}

void Playback::goTo(int ply) {
  record_.goTo(ply);
  nextMoveAt_.reset();
}

Commentary::Commentary(const Strategy& strategy, const Record& record, int start, const Message& rival)
    : record_(&record), start_(start), shown_(record.ply() - start) {
  const std::vector<GamePtr> positions = record.positions(start, record.length());
  const int count = record.length() - start;
  entries_.resize(count);
  // A stranger's link may have a long game and a costly strategy, so the nearest moves are explained first.
  constexpr std::int64_t kLeastWork = language::kMostWork / kMostExplained;
  std::vector<int> nearestFirst(count);
  std::iota(nearestFirst.begin(), nearestFirst.end(), 0);
  std::ranges::stable_sort(nearestFirst, {}, [&](int index) { return std::abs(index - (shown_ - 1)); });
  std::int64_t work = 0;
  for (const int index : nearestFirst) {
    Entry& entry = entries_[index];
    const bool isOwn = positions[index]->toMove() == strategy.side();
    if (isOwn && work < language::kMostWork) {
      const auto moves = record.moves().begin();
      entry.advice = strategy.advise(*positions[index], {moves, moves + start + index});
      work += std::max(kLeastWork, entry.advice->work);
    }
    const Message otherwise = isOwn ? Message::literal("…") : rival;
    entry.words = Message("strategy.move")
                      .with("n", index + 1)
                      .with("move", positions[index + 1]->lastMoveLabel())
                      .with("rule", entry.advice ? entry.advice->reason : otherwise);
  }
}

std::optional<int> Commentary::activePart() const {
  for (int index = shown_ - 1; index >= 0; --index) {
    if (entries_[index].advice) return entries_[index].advice->part;
  }
  return std::nullopt;
}

void Commentary::show(View& view, const GoTo& goTo) const {
  if (entries_.empty()) return;
  const Entry* last = shown_ > 0 ? &entries_[shown_ - 1] : nullptr;
  if (goTo) {
    view.messages.push_back(stepper(goTo));
  } else if (last != nullptr && last->advice) {
    view.messages.push_back(ui::text(last->words));
  }
  if (last != nullptr && last->advice && !record_->now()->outcome()) showOtherChoices(view, *last->advice);
  view.panel.push_back(list(goTo));
}

void Commentary::showOtherChoices(View& view, const Advice& advice) const {
  if (advice.moves.size() < 2 || advice.isFreeChoice) return;
  const GamePtr before = record_->at(record_->ply() - 1);
  Scene& scene = view.stage->scene;
  for (const std::string& move : advice.moves) {
    if (move == record_->now()->lastMove()) continue;
    const Result<Cell> place = scene.parsePlace(move);
    if (place) {
      scene.marks.push_back({*place, Figure::Dot, Tone::Muted, "strategy.alsoAllowed"});
    } else {
      before->drawMove(scene, move, Tone::Muted);
    }
  }
  scene.legend.push_back({{Tone::Muted, "●"}, "strategy.alsoAllowed"});
}

Widget Commentary::stepper(const GoTo& goTo) const {
  const int ply = record_->ply();
  return ui::row("replay",
                 {ui::button("replay-back", "stepper.previous", [goTo, ply] { goTo(ply - 1); })
                      .shownAs(Icon::Previous)
                      .enabledIf(shown_ > 0),
                  ui::text(shown_ > 0 ? entries_[shown_ - 1].words : "match.start"),
                  ui::button("replay-on", "stepper.next", [goTo, ply] { goTo(ply + 1); })
                      .shownAs(Icon::Next)
                      .enabledIf(shown_ < entries_.size()),
                  ui::button("replay-end", "strategy.toEnd", [goTo, end = record_->length()] { goTo(end); })
                      .shownAs(Icon::Last)
                      .enabledIf(shown_ < entries_.size())})
      .as(Role::TitleBar);
}

Widget Commentary::list(const GoTo& goTo) const {
  Widgets lines;
  for (int made = 1; made <= entries_.size(); ++made) {
    const Message& words = entries_[made - 1].words;
    const int ply = start_ + made;
    lines.push_back(
        goTo ? ui::item("ply-" + std::to_string(ply), words, made == shown_, [goTo, ply] { goTo(ply); })
             : ui::text(words));
  }
  return ui::stack("game", std::move(lines)).as(Role::GameList);
}

}  // namespace vidlicka
