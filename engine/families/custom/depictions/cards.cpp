// `show … as cards` and `as ring`: each number, or each pair, is a card.
#include <algorithm>
#include <bit>

#include "core/text.hpp"
#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

constexpr size_t kMostCards = 400;

class CardsDepiction final : public Depiction {
 public:
  CardsDepiction(Subjects subjects, bool inRing) : Depiction(std::move(subjects)), inRing_(inRing) {}

  bool fits(const Contents& /*now*/) const override { return true; }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    Scene scene;
    CardsLayout layout{.inRing = inRing_};
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const size_t width = widthOf(subject);
      for (size_t at = 0; at + width <= now[subject].size() && layout.cards.size() < kMostCards;
           at += width) {
        const Number number = now[subject][at];
        CardsLayout::Card card{std::to_string(number), labelOf(subject, at / width)};
        if (width == 2) card.text += ", " + std::to_string(now[subject][at + 1]);
        if (const auto symbol = symbols.find(number); symbol != symbols.end() && width == 1) {
          dress(card, scene, static_cast<Cell>(layout.cards.size()), symbol->second);
        }
        layout.cards.push_back(std::move(card));
      }
    }
    // An empty list still needs something to look at.
    if (layout.cards.empty() && !subjects().empty())
      layout.cards.push_back({"", excerpt(subjects().front().name), Tone::Muted});
    scene.layout = std::move(layout);
    if (scene.places().size() == kMostCards)
      scene.notes.emplace_back(Message("custom.cardsCut").with("n", kMostCards));
    return scene;
  }

  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
    const Gestures taps = gesturesOnItems(faces(now), {change.rule, change.arguments, faces(change.after)});
    const bool isDrawn = std::ranges::all_of(taps.full.places, [](Cell card) { return card < kMostCards; });
    // A lone number is no thing to touch: what matters is what is done to it.
    const bool areNumbers = std::ranges::all_of(
        subjects(), [](const Subject& subject) { return subject.shape == Subject::Shape::Number; });
    return isDrawn && !areNumbers ? taps : Gestures{};
  }

  void showLast(Scene& scene, const Contents& before, const Contents& now) const override {
    markChangedItems(scene, faces(before), faces(now));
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
  [[nodiscard]] size_t widthOf(size_t subject) const {
    return subjects()[subject].shape == Subject::Shape::Pairs ? 2 : 1;
  }

  [[nodiscard]] std::string labelOf(size_t subject, size_t item) const {
    const Subject& shown = subjects()[subject];
    if (shown.shape == Subject::Shape::Number) return excerpt(shown.name);
    return subjects().size() > 1 ? excerpt(shown.name) + " " + std::to_string(item + 1) : "";
  }

  // With symbols on them, cards are known by their places. A blank one in a row shows its place on its face.
  void dress(CardsLayout::Card& card, Scene& scene, Cell cell, const std::string& symbol) const {
    const Mark glyph = glyphMark(cell, symbol);
    const std::string place = std::to_string(cell + 1);
    card.text = symbol.empty() && !inRing_ ? place : glyph.figure == Figure::Label ? symbol : "";
    if (glyph.figure == Figure::Label) return;
    scene.marks.push_back(glyph);
    if (card.label.empty()) card.label = place;
  }

  bool inRing_;
};

}  // namespace

DepictionPtr depictCards(Subjects subjects, bool inRing) {
  return std::make_unique<CardsDepiction>(std::move(subjects), inRing);
}

}  // namespace vidlicka::custom
