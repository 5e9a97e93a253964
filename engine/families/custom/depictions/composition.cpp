#include "families/custom/depictions/composition.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace vidlicka::custom {
namespace {

// Those of the second list that the first lacks.
template <typename T, typename Key>
std::vector<T> newAmong(const std::vector<T>& known, const std::vector<T>& others, const Key& keyOf) {
  std::set<decltype(keyOf(others.front()))> keys;
  for (const T& each : known) {
    keys.insert(keyOf(each));
  }
  std::vector<T> fresh = others;
  std::erase_if(fresh, [&](const T& each) { return keys.contains(keyOf(each)); });
  return fresh;
}

auto keyOfMark(const Mark& mark) {
  // A wall's colour may come from the game's past.
  return std::tuple(mark.cell, mark.figure, mark.figure == Figure::Wall ? Tone::Plain : mark.tone, mark.text);
}

// What would come is a ghost, and so is what would go, but for a piece that may be in the student's hand.
void previewMarks(Scene& scene, const Scene& before, const Scene& after) {
  std::set<decltype(keyOfMark(Mark{}))> going;
  for (const Mark& mark : newAmong(after.marks, before.marks, keyOfMark)) {
    going.insert(keyOfMark(mark));
  }
  const std::vector<Mark> coming = newAmong(scene.marks, after.marks, keyOfMark);
  std::set<Cell> replaced;
  for (const Mark& mark : coming) {
    replaced.insert(mark.cell);
  }
  std::erase_if(scene.marks, [&](const Mark& mark) {
    return replaced.contains(mark.cell) && going.contains(keyOfMark(mark));
  });
  for (Mark& mark : scene.marks) {
    const bool canBeHeld = mark.figure == Figure::Piece || mark.figure == Figure::Token;
    mark.ghost |= !canBeHeld && going.contains(keyOfMark(mark));
  }
  for (const Mark& mark : coming) {
    scene.marks.push_back({.cell = mark.cell,
                           .figure = mark.figure,
                           .tone = mark.tone,
                           .text = mark.text,
                           .ghost = true,
                           .purpose = Purpose::Invite});
  }
}

void previewJoins(Scene& scene, const Scene& after) {
  for (const TileMark& tile :
       newAmong(scene.tiles, after.tiles, [](const TileMark& each) { return each.cells; })) {
    scene.tiles.push_back({tile.cells, tile.tone, {}, true, Purpose::Invite});
  }
  for (const Stroke& stroke :
       newAmong(scene.strokes, after.strokes, [](const Stroke& each) { return each.cells; })) {
    scene.strokes.push_back({stroke.cells, Tone::Focus});
  }
  const auto endsOf = [](const auto& line) { return std::tuple(line.from, line.to, line.tone); };
  for (const Arrow& arrow : newAmong(scene.arrows, after.arrows, endsOf)) {
    scene.arrows.push_back({arrow.from, arrow.to, Tone::Focus});
  }
  auto* graph = std::get_if<GraphLayout>(&scene.layout);
  if (graph == nullptr) return;
  for (const GraphLayout::Edge& edge :
       newAmong(graph->edges, std::get<GraphLayout>(after.layout).edges, endsOf)) {
    if (edge.tone != Tone::Muted) graph->edges.push_back({edge.from, edge.to, Tone::Focus, edge.directed});
  }
}

bool shiftsCards(const Scene& scene, const Scene& after) {
  const auto* cards = std::get_if<CardsLayout>(&scene.layout);
  return cards != nullptr && !cards->hasPlacesOf(std::get<CardsLayout>(after.layout));
}

void previewTexts(Scene& scene, const Scene& after) {
  for (size_t index = 0; scene.readouts.size() == after.readouts.size() && index < after.readouts.size();
       ++index) {
    if (scene.readouts[index].value != after.readouts[index].value)
      scene.readouts[index].next = after.readouts[index].value;
  }
  auto* layout = std::get_if<CardsLayout>(&scene.layout);
  if (layout == nullptr || shiftsCards(scene, after)) return;
  const std::vector<CardsLayout::Card>& next = std::get<CardsLayout>(after.layout).cards;
  for (size_t index = 0; index < next.size(); ++index) {
    CardsLayout::Card& card = layout->cards[index];
    if (card.text == next[index].text) continue;
    card.next = next[index].text;
    card.isGoing = card.next.empty();
  }
}

}  // namespace

Contents Composition::Share::of(const Contents& all) const {
  return {all.begin() + first, all.begin() + first + count};
}

MoveEffect Composition::Share::of(const MoveEffect& move) const {
  MoveEffect own{move.rule, {}, of(move.before), of(move.after), move.mover};
  for (const auto [subject, item] : move.arguments) {
    if (subject >= first && subject < first + count) own.arguments.push_back({subject - first, item});
  }
  return own;
}

Past Composition::Share::of(const Past& past) const {
  Past own;
  own.reserve(past.size());
  for (const MoveEffect& move : past) {
    own.push_back(of(move));
  }
  return own;
}

Composition::Composition(const CustomRules& rules, DepictionPtr ground, std::vector<PartPtr> parts,
                         Message fault)
    : ground_(std::move(ground)), fault_(std::move(fault)) {
  const auto share = [this](const Subjects& more) {
    subjects_.append_range(more);
    return Share{static_cast<int>(subjects_.size() - more.size()), static_cast<int>(more.size())};
  };
  groundShare_ = share(ground_->subjects());
  for (PartPtr& part : parts) {
    const Share own = share(part->subjects());
    parts_.emplace_back(std::move(part), own);
  }
  std::vector<int> read;
  for (int index = 0; index < std::ssize(rules.source().names.declarations); ++index) {
    if (rules.source().names.declarations[index].changes && isReadBy(subjects_, index)) read.push_back(index);
  }
  covered_ = subjectsOf(rules, read);
}

size_t Composition::memory() const {
  constexpr size_t kWholeGame = 400;
  constexpr size_t kFewMoves = 10;
  // What has gone leaves a gap, and what was built has its builder's colour.
  const auto needsWholeGame = [](const Subject& subject) {
    constexpr std::array kLeaveGaps{PictureKind::Cards, PictureKind::Row, PictureKind::Ring,
                                    PictureKind::Heaps, PictureKind::Bar};
    return (subject.changesShape && std::ranges::contains(kLeaveGaps, subject.kind)) ||
           subject.kind == PictureKind::Walls || subject.kind == PictureKind::Dominoes;
  };
  if (std::ranges::any_of(subjects_, needsWholeGame)) return kWholeGame;
  return std::ranges::contains(subjects_, PictureKind::Number, &Subject::kind) ? kFewMoves : 2;
}

bool Composition::fits(const Contents& now) const {
  constexpr size_t kMostOnGround = 15000;
  size_t numbers = 0;
  for (size_t subject = groundShare_.count; subject < now.size(); ++subject) {
    numbers += now[subject].size();
  }
  return numbers <= kMostOnGround && ground_->fits(groundShare_.of(now));
}

Scene Composition::draw(const Contents& now, const Cast& cast) const {
  Scene scene = ground_->draw(groundShare_.of(now), cast.symbolsOf(ground_->subjects()));
  const Atlas atlas = ground_->atlas(groundShare_.of(now));
  for (const auto& [part, share] : parts_) {
    part->draw(scene, atlas, share.of(now), cast);
  }
  drawPoints(scene, cast.gains, Subject(), cast);
  if (auto* heaps = std::get_if<HeapsLayout>(&scene.layout); heaps != nullptr && !cast.hasMatches)
    heaps->thing = HeapsLayout::Thing::Counter;
  addOwners(scene, cast);
  return scene;
}

// Which things are whose.
void Composition::addOwners(Scene& scene, const Cast& cast) const {
  std::map<Player, Paint> swatches;
  for (const Subject& subject : subjects_) {
    const Style& style = *subject.style;
    const bool isToken = subject.kind == PictureKind::Tokens || subject.kind == PictureKind::Track;
    for (Number nth = 1; nth <= std::ssize(style.owners); ++nth) {
      const Player owner = style.owners[nth - 1];
      const std::optional<std::string> sign =
          isToken ? style.signOf(nth) : subject.symbolOf(nth, cast.symbolsOf({&subject, 1}));
      const std::string line = owner == Player::First ? "—" : "- -";
      const std::string plain = isToken                              ? signOfPlayer(owner)
                                : subject.kind == PictureKind::Edges ? line
                                                                     : "";
      swatches.try_emplace(owner, Paint{style.toneOf(nth), sign.value_or(plain)});
    }
  }
  for (const auto& [owner, swatch] : swatches) {
    scene.legend.push_back({swatch, cast.players.at(std::to_underlying(owner))});
  }
}

// A wall or an edge says best what a move is, and a token that only follows the ground says least.
Gestures Composition::gestures(const MoveEffect& move) const {
  const MoveEffect onGround = groundShare_.of(move);
  const Atlas atlas = ground_->atlas(onGround.before);
  Gestures ofCounters;
  for (const auto& [part, share] : parts_) {
    Gestures taps = part->gestures(atlas, share.of(move));
    if (taps.brief.places.empty()) continue;
    if (part->kind() != PictureKind::Tokens && part->kind() != PictureKind::Marks) return taps;
    ofCounters = std::move(taps);
  }
  const Gestures taps = ground_->gestures(onGround);
  return taps.brief.places.empty() ? ofCounters : taps;
}

Contents Composition::faces(const Contents& now) const {
  // The sides of squares are places too, and have no faces.
  if (std::ranges::contains(subjects_, PictureKind::Walls, &Subject::kind)) return {};
  return ground_->faces(groundShare_.of(now));
}

void Composition::showPast(Scene& scene, const Past& past, const Cast& cast) const {
  if (past.empty()) return;
  ground_->showPast(scene, groundShare_.of(past), cast.symbolsOf(ground_->subjects()));
  const Atlas atlas = ground_->atlas(groundShare_.of(past.front().after));
  for (const auto& [part, share] : parts_) {
    part->showPast(scene, atlas, share.of(past));
  }
}

void Composition::showNext(Scene& scene, const MoveEffect& move, const Cast& cast) const {
  if (!fits(move.after)) return;
  const MoveEffect onGround = groundShare_.of(move);
  const Scene after = draw(move.after, cast);
  ground_->showNext(scene, onGround);
  previewTexts(scene, after);
  if (ground_->atlas(onGround.before) != ground_->atlas(onGround.after) || shiftsCards(scene, after)) return;
  previewMarks(scene, draw(move.before, cast), after);
  previewJoins(scene, after);
}

}  // namespace vidlicka::custom
