#include <algorithm>
#include <memory>
#include <utility>

#include "families/trail/family.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"

namespace vidlicka::trail {
namespace {

// One control for the keys that say what moves.
constexpr Key kMover{"piece", KeyType::Choice, KeyRole::Position,
                     "knight,king,bishop,rook,queen,steps,cards"};

Link withMover(Link link, std::string_view mover) {
  const bool onCards = mover == kCards.name;
  if (onCards != link.has(kCards)) link.set(kAt, "");
  const bool hasSteps = mover == kSteps.name;
  link.set(grid::kPiece, onCards || hasSteps ? "" : mover);
  link.set(kSteps, hasSteps ? link.get(kSteps, "0.1,1.0,0.-1,-1.0") : "");
  link.set(kCards, onCards ? link.get(kCards, "1..12") : "");
  link.set(kNext, onCards ? link.get(kNext, "a | b or b | a") : "");
  if (onCards) link.set(keys::kBoard, "").set(keys::kBlocked, "");
  return link;
}

bool hasCard(std::string_view cards, Number card) {
  const auto holds = [&](const Interval& range) { return range.first <= card && card <= range.last; };
  return std::ranges::any_of(parseRanges(cards, INT64_MAX, kMostCards).value_or(std::vector<Interval>{}),
                             holds);
}

class TrailEditor final : public Editor {
 public:
  explicit TrailEditor(std::shared_ptr<const TrailRules> rules) : rules_(std::move(rules)) {}

  std::vector<Setting> settings(const Game& game) const override {
    const TrailSetup& setup = rules_->setup();
    const Link link = grid::startOf(game);
    std::vector<Setting> all{
        {kMover, link.get(grid::kPiece, setup.terrain ? kSteps.name : kCards.name), "trail.setting.mover"}};
    if (setup.terrain) {
      all.push_back({keys::kBoard, setup.terrain->board.name(), "grid.setting.board"});
      if (setup.piece == nullptr) all.push_back({kSteps, link.get(kSteps), "trail.setting.steps"});
    } else {
      all.push_back({kCards, link.get(kCards), "trail.setting.cards"});
      all.push_back({kNext, link.get(kNext), "trail.setting.next"});
    }
    all.push_back({keys::kMisere, setup.misere ? "1" : "0"});
    return all;
  }

  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override {
    const TrailSetup& setup = rules_->setup();
    Link link = grid::startOf(game);
    if (key == kMover.name) return withMover(link, value);
    if (key == keys::kMisere.name) return link.set(key, value == "0" ? "" : value);
    // A start that is no longer among the places goes.
    if (key == keys::kBoard.name && setup.terrain) {
      link = setup.terrain->withBoard(link, value);
      const Result<grid::Terrain> resized = grid::Terrain::read(link);
      return resized && !resized->board.parseCell(link.get(kAt)) ? link.set(kAt, "") : link;
    }
    if (key == kCards.name && !setup.terrain && setup.start && !hasCard(value, setup.cards[*setup.start]))
      link.set(kAt, "");
    return link.set(key, value);
  }

  std::vector<std::string> brushes(const Game& /*game*/) const override {
    if (!rules_->setup().terrain) return {"start"};
    return {"start", "block"};
  }

  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override {
    const TrailSetup& setup = rules_->setup();
    Link link = grid::startOf(game);
    const bool isStart = setup.start == touch.cell;
    if (setup.terrain && brush == "block" && !touch.draggedFrom) {
      return setup.terrain->withBlockToggled(isStart ? link.set(kAt, "") : link, touch.cell);
    }
    if (setup.terrain && setup.terrain->isBlocked(touch.cell))
      link = setup.terrain->withBlockToggled(link, touch.cell);
    return link.set(kAt, isStart ? "" : nameOf(setup, touch.cell));
  }

 private:
  std::shared_ptr<const TrailRules> rules_;
};

}  // namespace

std::shared_ptr<const Editor> editorOf(std::shared_ptr<const TrailRules> rules) {
  return std::make_shared<TrailEditor>(std::move(rules));
}

}  // namespace vidlicka::trail
