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
      for (size_t item = 0; (item + 1) * width <= now[subject].size() && layout.cards.size() < kMostCards;
           ++item) {
        CardsLayout::Card card{textOf(now, subject, item, symbols), labelOf(subject, item)};
        if (width == 1)
          dress(card, scene, static_cast<Cell>(layout.cards.size()), subjects()[subject], now[subject][item],
                symbols);
        layout.cards.push_back(std::move(card));
      }
    }
    // An empty list still needs something to look at.
    if (layout.cards.empty() && !subjects().empty()) layout.expression = {{{{}}}};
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

  void showPast(Scene& scene, const Past& past, const Symbols& symbols) const override {
    Depiction::showPast(scene, past, symbols);
    auto& layout = std::get<CardsLayout>(scene.layout);
    for (size_t age = past.size(); age-- > 0;) {
      leaveGaps(layout.gaps, past[age],
                age == 0   ? Recency::Last
                : age == 1 ? Recency::BeforeLast
                           : Recency::Old,
                symbols);
    }
    if (layout.gaps.size() + layout.cards.size() > kMostCards) layout.gaps.clear();
    if (!layout.gaps.empty()) layout.expression.clear();
  }

  void showNext(Scene& scene, const MoveEffect& move) const override {
    std::vector<CardsLayout::Card>& cards = std::get<CardsLayout>(scene.layout).cards;
    const MoveEffect onCards = onFaces(move);
    if (cards.size() != joined(onCards.before).size()) return;
    for (const Cell card : itemsRemovedBy(onCards)) {
      cards[card].isGoing = true;
    }
  }

  // One number for each card, which changes when the card does.
  Contents faces(const Contents& numbers) const override {
    Contents contents = numbers;
    for (size_t subject = 0; subject < contents.size(); ++subject) {
      if (widthOf(subject) == 1) continue;
      Numbers& numbers = contents[subject];
      for (size_t card = 0; card < numbers.size() / 2; ++card) {
        numbers[card] =
            static_cast<Number>(std::rotl<std::uint64_t>(numbers[2 * card], 32) ^ numbers[2 * card + 1]);
      }
      numbers.resize(numbers.size() / 2);
    }
    return contents;
  }

 private:
  [[nodiscard]] bool isIn(PictureKind kind) const {
    return !subjects().empty() && subjects().front().kind == kind;
  }

  [[nodiscard]] size_t widthOf(size_t subject) const {
    return subjects()[subject].shape == Subject::Shape::Pairs ? 2 : 1;
  }

  [[nodiscard]] MoveEffect onFaces(const MoveEffect& move) const {
    return {move.rule, move.arguments, faces(move.before), faces(move.after)};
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

  // Brings the gaps up to date after one move. A list that changes otherwise than by losing items, or by
  // growing at its end, closes up.
  void leaveGaps(std::vector<CardsLayout::Gap>& gaps, const MoveEffect& move, Recency recency,
                 const Symbols& symbols) const {
    const MoveEffect onCards = onFaces(move);
    const Numbers before = joined(onCards.before);
    const Numbers after = joined(onCards.after);
    const std::vector<Cell> removed =
        before.size() <= kMostCards ? itemsRemovedBy(onCards) : std::vector<Cell>{};
    if (removed.empty() && before.size() != after.size() &&
        std::ranges::mismatch(before, after).in1 != before.end())
      gaps.clear();
    for (const Cell card : removed | std::views::reverse) {
      int subject = 0;
      while (offsetOf(onCards.before, subject + 1) <= card) {
        ++subject;
      }
      const std::string text =
          textOf(move.before, subject, card - offsetOf(onCards.before, subject), symbols);
      const auto gap = gaps.insert(std::ranges::upper_bound(gaps, card, {}, &CardsLayout::Gap::before),
                                   {card, text, recency});
      std::for_each(gap + 1, gaps.end(), [](CardsLayout::Gap& later) { --later.before; });
    }
  }
};

}  // namespace

DepictionPtr depictCards(Subjects subjects) {
  return std::make_unique<CardsDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
