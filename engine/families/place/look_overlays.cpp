#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <string>

#include "families/place/look.hpp"
#include "game/game.hpp"
#include "game/overlays.hpp"

namespace vidlicka::place {
namespace {

// In the order of `Mirror`.
constexpr std::array kAxes{MirrorMark::Centre, MirrorMark::Rows, MirrorMark::Columns, MirrorMark::Diagonal,
                           MirrorMark::Antidiagonal};

// The first two kinds are too like the last move and the first player's tiles.
Tone regionTone(int region) {
  return kindTone(region + 2);
}

}  // namespace

std::vector<Overlay> PlaceLook::overlays(const Game& /*game*/) const {
  std::vector<Overlay> all;
  if (!rules_->setup().misere) {
    // A tile's first tap shows its ghost anyway.
    all.push_back(
        {.name = "mirror", .spoils = true, .pointed = rules_->largestTile() == 1, .topic = Topic::Strategy});
  }
  if (rules_->traits().hasGrundyNumbers()) all.push_back({.name = "regions", .spoils = true, .fills = true});
  return all;
}

const std::optional<MirrorPlan>& PlaceLook::mirrorOf(const Game& game) const {
  return game.cached<std::optional<MirrorPlan>>([&] { return findMirror(*rules_, game.state()); });
}

void PlaceLook::drawMirror(Scene& scene, const Game& game, const Display& display) const {
  if (game.outcome()) return;
  const auto& arrival = game.arrival();
  std::optional<MirrorPlan> plan;
  if (arrival) plan = mirrorAfter(*rules_, arrival->from, Placement::of(arrival->move));
  if (!plan) plan = mirrorOf(game);
  const Mirror mirror = plan ? plan->mirror : Mirror::Centre;
  scene.mirror = kAxes[static_cast<int>(mirror)];
  const char* note = !plan           ? "place.mirror.none"
                     : plan->opening ? "place.mirror.opens"
                                     : "place.mirror.answers";
  scene.notes.emplace_back(Message(note).with("mirror", mirrorWords(mirror)));
  if (plan && plan->opening) {
    drawGhost(scene, *plan->opening, Tone::Win, "place.mirror.opening", Purpose::Inform);
    return;
  }

  const std::optional<Placement> pointed = pointedMove(game, display);
  if (!pointed) {
    scene.notes.emplace_back("place.mirror.point", Purpose::Invite);
    return;
  }
  const Placement image = Placement::of(*rules_->reflect(pointed->toMove(), mirror));
  const bool isLegal =
      rules_->fits(image, rules_->without(freeIn(game.state()), *pointed), opponentOf(game.toMove()));
  const Message words = isLegal ? "place.mirror.answer" : "place.mirror.noAnswer";
  const Tone tone = isLegal ? Tone::Notice : Tone::Loss;
  drawGhost(scene, image, tone, words, Purpose::Invite);
  scene.notes.emplace_back(Message(isLegal ? "place.mirror.answerIs" : "place.mirror.answerFails")
                               .with("move", labelOf(game.state(), image.toMove())),
                           Purpose::Invite);
}

const std::vector<PlaceLook::NumberedRegion>& PlaceLook::regionsIn(const Game& game) const {
  return game.cached<std::vector<NumberedRegion>>([&] {
    // This runs on the page's thread. The steps make a picture the same everywhere; the clock is only a
    // guard.
    constexpr double kMostSeconds = 0.15;
    constexpr size_t kMemoryBytes = size_t{24} << 20;
    const SearchLimits limits{.deadline = Deadline::after(kMostSeconds),
                              .memoryBytes = kMemoryBytes,
                              .steps = rules_->isCram() ? 60000 : 8000};
    std::vector<NumberedRegion> regions;
    for (FreeRegion& cells : regionsOf(*rules_, freeIn(game.state()))) {
      regions.push_back({std::move(cells)});
    }
    if (regions.size() == 1 && mirrorOf(game) && !mirrorOf(game)->opening) {
      regions.front().number = 0;
      return regions;
    }
    std::vector<size_t> order(regions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t index) { return regions[index].cells.size(); });
    for (const size_t index : order) {
      Budget budget(limits);
      if (!budget.expired()) regions[index].number = numbers_.ofRegion(regions[index].cells, budget);
    }
    return regions;
  });
}

std::optional<Numbers> PlaceLook::numbersIn(const Game& game) const {
  if (!rules_->traits().hasGrundyNumbers()) return std::nullopt;
  Numbers numbers;
  for (const NumberedRegion& region : regionsIn(game)) {
    if (!region.number) return std::nullopt;
    numbers.push_back(*region.number);
  }
  return numbers;
}

void PlaceLook::drawRegions(Scene& scene, const Game& game) const {
  if (game.outcome()) return;
  constexpr int kNoRegion = -1;
  const std::vector<NumberedRegion>& regions = regionsIn(game);
  const auto regionAt = std::make_shared<std::vector<int>>(scene.board.cellCount(), kNoRegion);
  const auto numbers = std::make_shared<std::vector<std::string>>();
  for (const NumberedRegion& region : regions) {
    for (const Cell cell : region.cells) {
      (*regionAt)[cell] = static_cast<int>(numbers->size());
    }
    numbers->push_back(region.number ? std::to_string(*region.number) : "?");
  }
  // Outside the regions, the attacked squares stay marked.
  const std::optional<CellLayer> under = scene.layer;
  const auto isOutside = [regionAt](Cell cell) { return (*regionAt)[cell] == kNoRegion; };
  CellLayer layer{"regions " + grid::startOf(game).text() + freeIn(game.state()).text() +
                  (under ? under->key : "")};
  layer.tone = [=](Cell cell) {
    if (isOutside(cell)) return under ? under->tone(cell) : Tone::Plain;
    return regionTone((*regionAt)[cell]);
  };
  layer.text = [=](Cell cell) {
    if (isOutside(cell)) return under ? under->text(cell) : "";
    return (*numbers)[(*regionAt)[cell]];
  };
  layer.words = [=](Cell cell) {
    if (isOutside(cell)) return under ? under->words(cell) : Message();
    return Message("place.regions.cell")
        .with("region", (*regionAt)[cell] + 1)
        .with("number", (*numbers)[(*regionAt)[cell]]);
  };
  scene.layer = std::move(layer);
  scene.legend.push_back({{regionTone(0), numbers->front()}, "place.regions.legend"});
  const std::optional<Numbers> known = numbersIn(game);
  if (!known) {
    scene.notes.emplace_back("place.regions.tooLarge");
  } else if (known->size() == 1) {
    scene.notes.emplace_back(known->front() == 0 ? "place.regions.oneLost" : "place.regions.oneWon");
  } else {
    workOutXor(scene, *known);
  }
}

}  // namespace vidlicka::place
