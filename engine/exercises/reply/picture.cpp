#include <optional>
#include <string>
#include <variant>

#include "exercises/reply/editor.hpp"

namespace vidlicka::teach::reply {
namespace {

// A line between two cards of a row, or two heaps, would run over those between them.
void labelPartner(Scene& scene, Cell cell, const std::string& partner, Tone tone) {
  if (auto* cards = std::get_if<CardsLayout>(&scene.layout); cards != nullptr && scene.hasPlace(cell)) {
    CardsLayout::Card& card = cards->cards[cell];
    card.label += (card.label.empty() ? "→" : " →") + partner;
    if (card.tone == Tone::Plain) card.tone = tone;
  }
  if (auto* heaps = std::get_if<HeapsLayout>(&scene.layout)) {
    const int index = HeapsLayout::spotOf(cell)->heap;
    heaps->heaps[index].label = std::to_string(index + 1) + "→" + partner;
    heaps->heaps[index].tone = tone;
  }
}

void drawPairs(Scene& scene, const Places& places, const State& state, const Partners& partners) {
  const bool isInLayers = scene.isGrid() && scene.board.layers() > 1;
  int drawn = 0;
  for (Cell place = 0; place < std::ssize(partners); ++place) {
    const Cell partner = partners[place];
    if (partner <= place) continue;
    // By the place, so that a pair keeps its colour as others come and go.
    const Tone tone = kindTone(place);
    const std::string number = std::to_string(++drawn);
    const std::optional<Cell> one = places.cellOf(state, place);
    const std::optional<Cell> other = places.cellOf(state, partner);
    const Message words =
        Message("reply.pair").with("one", places.labelOf(place)).with("other", places.labelOf(partner));
    if (places.arrangement() == Arrangement::Row) {
      if (one) labelPartner(scene, *one, places.nameOf(partner), tone);
      if (other) labelPartner(scene, *other, places.nameOf(place), tone);
    } else if (one && other && isInLayers) {
      scene.marks.push_back({*one, Figure::Wash, tone, words, number});
      scene.marks.push_back({*other, Figure::Wash, tone, words, number});
    } else if (one && other) {
      scene.strokes.push_back({{*one, *other}, tone, false, words});
    }
  }
}

}  // namespace

void drawPlan(Scene& scene, const Plan& plan, const Game& shown, const std::optional<RingAxis>& axis) {
  // An overlay may have put another picture in the game's place.
  if (!plan.places || !plan.method || scene.movesByPlace) return;
  const std::optional<Mirror> mirror = mirrorOf(*plan.method);
  if (mirror && scene.isGrid() && scene.board.layers() == 1) {
    scene.mirror = static_cast<MirrorMark>(*mirror);
    return;
  }
  drawPairs(scene, *plan.places, shown.state(), axis ? axis->partners() : plan.partners);
  if (!plan.picked) return;
  if (const std::optional<Cell> cell = plan.places->cellOf(shown.state(), *plan.picked))
    scene.marks.push_back(selectedMark(*cell));
}

void drawMissingAnswer(Scene& scene, const Plan& plan, const Game& shown, const std::vector<Cell>& places) {
  for (const Cell place : places) {
    const std::optional<Cell> cell = plan.places->cellOf(shown.state(), place);
    if (cell && scene.hasPlace(*cell))
      scene.marks.push_back({*cell, Figure::Frame, Tone::Loss, "reply.mark.missing"});
  }
}

}  // namespace vidlicka::teach::reply
