// `show … as cards`, `as row` and `as ring`: each number, or each pair, is a card.
#include <algorithm>
#include <bit>
#include <ranges>

#include "core/text.hpp"
#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

constexpr size_t kMostCards = 400;

class CardsDepiction final : public Depiction {
 public:
  using Depiction::Depiction;

  bool fits(const Contents& /*now*/) const override { return true; }

  Atlas atlas(const Contents& now) const override {
    if (subjects().empty()) return {};
    return {1, {1, static_cast<Number>(std::min(joined(faces(now)).size(), kMostCards))}};
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    Scene scene;
    CardsLayout layout{.inRing = isIn(PictureKind::Ring), .inRow = isIn(PictureKind::Row)};
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const size_t width = widthOf(subject);
      const size_t earlier = layout.cards.size();
      for (size_t item = 0; (item + 1) * width <= now[subject].size() && layout.cards.size() < kMostCards;
           ++item) {
        CardsLayout::Card card{textOf(now, subject, item, symbols), labelOf(subject, item)};
        if (width == 1)
          dress(card, scene, static_cast<Cell>(layout.cards.size()), subjects()[subject], now[subject][item],
                symbols);
        layout.cards.push_back(std::move(card));
      }
      if (hasPiles())
        layout.piles.push_back(
            {excerpt(subjects()[subject].name), static_cast<int>(layout.cards.size() - earlier)});
    }
    // An empty list still needs something to look at.
    if (layout.cards.empty() && !subjects().empty() && !hasPiles()) layout.expression = {{{{}}}};
    if (layout.cards.size() == kMostCards)
      scene.notes.emplace_back(Message("custom.cardsCut").with("n", kMostCards));
    scene.layout = std::move(layout);
    return scene;
  }

  Gestures gestures(const MoveEffect& move) const override {
    const Gestures taps = gesturesOnItems(onFaces(move));
    const bool isDrawn = std::ranges::all_of(taps.full.places, [](Cell card) { return card < kMostCards; });
    // A lone number is no thing to touch: what matters is what is done to it.
    const bool areNumbers = std::ranges::all_of(
        subjects(), [](const Subject& subject) { return subject.shape == Subject::Shape::Number; });
    return isDrawn && !areNumbers ? taps : Gestures{};
  }

  // Each list by itself, since a card that goes from one to another would shift all that lie between.
  void showPast(Scene& scene, const Past& past, const Symbols& symbols) const override {
    if (past.empty()) return;
    auto& layout = std::get<CardsLayout>(scene.layout);
    const Contents now = faces(past.front().after);
    for (int subject = 0; subject < std::ssize(now); ++subject) {
      const Cell first = offsetOf(now, subject);
      for (const auto [item, recency] :
           recentItems(past, [&](const Contents& all) { return facesOf(subject, all); })) {
        if (scene.hasPlace(first + item)) scene.marks.push_back(recentMark(first + item, recency));
      }
      std::vector<CardsLayout::Gap> gaps = gapsIn(subject, past, symbols);
      if (layout.gaps.size() + gaps.size() + layout.cards.size() > kMostCards) continue;
      if (hasPiles()) layout.piles[subject].gaps = static_cast<int>(gaps.size());
      for (CardsLayout::Gap& gap : gaps) {
        gap.before += first;
        layout.gaps.push_back(std::move(gap));
      }
    }
    if (!layout.gaps.empty()) layout.expression.clear();
  }

  void showNext(Scene& scene, const MoveEffect& move) const override {
    std::vector<CardsLayout::Card>& cards = std::get<CardsLayout>(scene.layout).cards;
    const Contents before = faces(move.before);
    if (cards.size() != joined(before).size()) return;
    for (int subject = 0; subject < std::ssize(before); ++subject) {
      for (const Cell card : itemsRemovedBy(onFacesOf(subject, move))) {
        cards[offsetOf(before, subject) + card].isGoing = true;
      }
    }
  }

  // One number for each card, which changes when the card does.
  Contents faces(const Contents& contents) const override {
    Contents all(contents.size());
    for (size_t subject = 0; subject < all.size(); ++subject) {
      all[subject] = facesOf(subject, contents);
    }
    return all;
  }

 private:
  [[nodiscard]] Numbers facesOf(size_t subject, const Contents& contents) const {
    const Numbers& numbers = contents[subject];
    if (widthOf(subject) == 1) return numbers;
    Numbers cards(numbers.size() / 2);
    for (size_t card = 0; card < cards.size(); ++card) {
      cards[card] =
          static_cast<Number>(std::rotl<std::uint64_t>(numbers[2 * card], 32) ^ numbers[2 * card + 1]);
    }
    return cards;
  }

  [[nodiscard]] bool isIn(PictureKind kind) const {
    return !subjects().empty() && subjects().front().kind == kind;
  }

  // Lists that change their lengths could not be told apart in one row.
  [[nodiscard]] bool hasPiles() const {
    return subjects().size() > 1 && !isIn(PictureKind::Ring) &&
           std::ranges::any_of(subjects(), &Subject::changesShape);
  }

  [[nodiscard]] size_t widthOf(size_t subject) const {
    return subjects()[subject].shape == Subject::Shape::Pairs ? 2 : 1;
  }

  [[nodiscard]] MoveEffect onFaces(const MoveEffect& move) const {
    return {move.rule, move.arguments, faces(move.before), faces(move.after)};
  }

  // As if the other subjects were not there.
  [[nodiscard]] MoveEffect onFacesOf(int subject, const MoveEffect& move) const {
    MoveEffect own{move.rule, {}, {facesOf(subject, move.before)}, {facesOf(subject, move.after)}};
    for (const MoveArgument& argument : move.arguments) {
      if (argument.subject == subject) own.arguments.push_back({0, argument.item});
    }
    return own;
  }

  [[nodiscard]] std::string textOf(const Contents& now, size_t subject, size_t item,
                                   const Symbols& symbols) const {
    const Subject& shown = subjects()[subject];
    const Numbers& numbers = now[subject];
    if (widthOf(subject) == 2)
      return shown.textOf(numbers[2 * item]) + ", " + shown.textOf(numbers[2 * item + 1]);
    return shown.symbolOf(numbers[item], symbols).value_or(shown.textOf(numbers[item]));
  }

  [[nodiscard]] std::string labelOf(size_t subject, size_t item) const {
    const Subject& shown = subjects()[subject];
    if (shown.shape == Subject::Shape::Number) return excerpt(shown.name);
    return subjects().size() > 1 && !shown.name.empty() ? excerpt(shown.name) + " " + std::to_string(item + 1)
                                                        : "";
  }

  // Cards with symbols on them are known by their places. Where no symbol is a number, so that the two cannot
  // be mistaken, an empty card in a row has its place on its face.
  void dress(CardsLayout::Card& card, Scene& scene, Cell cell, const Subject& subject, Number value,
             const Symbols& symbols) const {
    const std::string place = std::to_string(cell + 1);
    const auto isNumber = [](const auto& symbol) { return parseInteger(symbol.second).has_value(); };
    const bool showsPlaces = !isIn(PictureKind::Ring) && symbols.size() > 1 &&
                             std::ranges::none_of(symbols, isNumber) &&
                             std::ranges::contains(symbols, "", &Symbols::value_type::second);
    const std::optional<Mark> mark = subject.markOf(value, symbols, cell);
    const bool isFigure = mark && mark->figure != Figure::Label;
    card.isBlank = standsForBlank(card.text) && !showsPlaces;
    if (showsPlaces && (card.text.empty() || (mark && subject.style->ownerOf(value)))) {
      if (mark) scene.marks.push_back({cell, Figure::Badge, mark->tone, mark->words, card.text});
      card = {place, card.label, mark ? mark->tone : Tone::Plain};
    } else if (isFigure || card.isBlank) {
      if (isFigure) scene.marks.push_back(*mark);
      card.text.clear();
      if (card.label.empty()) card.label = place;
    } else if (mark) {
      card.tone = mark->tone;
    }
  }

  // By the places in this one list. If it changes otherwise than by losing items, or by growing at its end,
  // it closes up.
  [[nodiscard]] std::vector<CardsLayout::Gap> gapsIn(int subject, const Past& past,
                                                     const Symbols& symbols) const {
    std::vector<CardsLayout::Gap> gaps;
    for (size_t age = past.size(); age-- > 0 && subjects()[subject].shape != Subject::Shape::Number;) {
      const Recency recency = age == 0 ? Recency::Last : age == 1 ? Recency::BeforeLast : Recency::Old;
      const MoveEffect move = onFacesOf(subject, past[age]);
      const Numbers& before = move.before.front();
      const Numbers& after = move.after.front();
      const std::vector<Cell> removed =
          before.size() <= kMostCards ? itemsRemovedBy(move) : std::vector<Cell>{};
      if (removed.empty() && before.size() != after.size() && !std::ranges::starts_with(after, before))
        gaps.clear();
      for (const Cell card : removed | std::views::reverse) {
        const auto gap = gaps.insert(std::ranges::upper_bound(gaps, card, {}, &CardsLayout::Gap::before),
                                     {card, textOf(past[age].before, subject, card, symbols), recency});
        std::for_each(gap + 1, gaps.end(), [](CardsLayout::Gap& later) { --later.before; });
      }
    }
    return gaps;
  }
};

}  // namespace

DepictionPtr depictCards(Subjects subjects) {
  return std::make_unique<CardsDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
