#include "picture/painters.hpp"

#include <algorithm>
#include <ranges>

#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

constexpr float kIndent = 16;
constexpr float kToggle = 30;
constexpr float kLink = 18;
constexpr float kCaptionSize = 13;
constexpr float kCaptionLine = 16;
// Right of a row: its toggle, or how its game ends.
constexpr float kRemark = 52;

// A turn of many pieces takes a line for each of the first few.
std::vector<std::string> captionLines(const Pen& pen, const TreeCard& card, float cardWidth) {
  constexpr size_t kMostLines = 3;
  std::vector<std::string> lines = wrapText(pen.say(card.caption), cardWidth / kCaptionSize);
  if (lines.size() > kMostLines) {
    lines.resize(kMostLines);
    lines.back() = "…";
  }
  return lines;
}

float heightOf(const Pen& pen, const TreeRow& row, Point picture) {
  if (row.cards.empty()) return kToggle;
  size_t lines = 1;
  for (const TreeCard& card : row.cards) {
    lines = std::max(lines, captionLines(pen, card, picture.x).size());
  }
  return picture.y + lines * kCaptionLine + 4;
}

void paintCard(Pen& pen, const TreeCard& card, const Box& box, float pictureHeight) {
  const Palette& palette = pen.palette();
  // The reply's frame is heavier, so that the two differ in black and white as well.
  pen.add(Rectangle{box, palette.cell, 7, palette.strong(card.tone), card.tone == Tone::Win ? 3 : 1.5F});
  paintThumbnail(pen, card.scene, {box.x + 6, box.y + 6, box.width - 12, pictureHeight - 6});
  Box line{box.x + 5, box.y + pictureHeight + 1, box.width - 10, kCaptionLine};
  for (const std::string& text : captionLines(pen, card, box.width)) {
    pen.fittedText(line, kCaptionSize, palette.strong(card.tone), text);
    line.y += kCaptionLine;
  }
  if (card.copies > 1)
    pen.badge({box.right() - 9, box.y + 6}, 19, card.tone, "×" + std::to_string(card.copies));
  pen.add(Region{box, {}, card.action, card.words});
}

void paintToggle(Pen& pen, const TreeRow& row, Point centre) {
  const Colour ink = pen.palette().ink;
  pen.add(Rectangle{Box::around(centre, 24), pen.palette().cell, 12, pen.palette().gridLine, 1.5F});
  pen.line(centre - Point{5, 0}, centre + Point{5, 0}, ink, 2);
  if (!row.open) pen.line(centre - Point{0, 5}, centre + Point{0, 5}, ink, 2);
  const Message label = Message("tree.after").with("move", row.cards.back().caption);
  pen.add(Region{Box::around(centre, kToggle), {}, row.action, label, row.open});
}

// A card without its caption.
Point pictureSize(const std::vector<TreeRow>& rows, float width) {
  int deepest = 0;
  int dimensions = 2;
  bool heaps = false;
  for (const TreeRow& row : rows) {
    deepest = std::max(deepest, row.depth);
    if (row.cards.empty()) continue;
    dimensions = row.cards.front().scene.board.dimensions();
    heaps = std::holds_alternative<HeapsLayout>(row.cards.front().scene.layout);
  }
  const float widest = dimensions == 3 ? 176 : 118;
  const float cardWidth = std::clamp((width - deepest * kIndent - kRemark - kLink) / 2, 60.F, widest);
  float boardHeight = dimensions > 3 ? cardWidth - 12 : std::min(cardWidth - 12, 88.F);
  if (dimensions == 3) boardHeight = cardWidth / 3;
  if (heaps) boardHeight = 64;
  return {std::floor(cardWidth), std::floor(boardHeight + 6)};
}

// "12 → 15 →", as much of it as ends within the width.
std::string trailOf(const Readout& readout, float widthInEms) {
  std::string trail;
  for (const std::string& value : readout.earlier | std::views::reverse) {
    const std::string step = value + " → ";
    if (widthOf(step) + widthOf(trail) > widthInEms) break;
    trail.insert(0, step);
  }
  return trail;
}

// The value stays in the middle, with its past at the left and what may come at the right.
void paintReadout(Pen& pen, const Readout& readout, const Box& box) {
  constexpr float kCaption = 20;
  const Palette& palette = pen.palette();
  const bool isPlain = readout.tone == Tone::Plain;
  pen.add(Rectangle{box.inset(1), palette.soft(isPlain ? Tone::Muted : readout.tone), 9,
                    palette.strong(readout.tone), readout.isActive ? 2.F : 0});
  const Message goal = readout.goal.empty() ? Message() : Message("readout.goal").with("goal", readout.goal);
  const std::string caption = pen.say(Message::list({readout.label, goal}));
  pen.fittedText({box.x + 6, box.y + box.height * 0.06F, box.width - 12, kCaption}, box.height > 70 ? 17 : 14,
                 isPlain ? palette.faintInk : palette.ink, caption);

  const float top = caption.empty() ? 0 : kCaption - 2;
  const Point centre{box.centre().x, box.y + (top + box.height) / 2};
  const float size =
      std::min((box.height - kCaption) * 0.72F, (box.width - 12) / std::max(widthOf(readout.value), 1.F));
  const float half = std::max(widthOf(readout.value), 0.8F) * size / 2;
  if (readout.value.empty()) pen.dashedOutline(Box::around(centre, size), palette.faintInk);
  pen.fittedText({box.x + 6, centre.y, box.width - 12, 0}, size, palette.ink, readout.value);
  const float small = std::clamp(size * 0.4F, 13.F, 18.F);
  const float beside = box.width / 2 - half - 10;
  pen.text(centre - Point{half + 3, 0}, small, palette.faintInk, trailOf(readout, beside / small),
           Align::Right);
  if (readout.next.empty()) return;
  const std::string next = "→ " + readout.next;
  const Box room{centre.x + half + 6, centre.y, std::min(beside, widthOf(next) * small * 1.2F), 0};
  pen.fittedText(room, small * 1.2F, palette.strong(Tone::Focus), next);
}

}  // namespace

float heightOfReadouts(const Scene& scene) {
  if (scene.readouts.empty()) return 0;
  return scene.isOnlyReadouts() ? 116 : 64;
}

void paintReadouts(Pen& pen, const Scene& scene, float width) {
  constexpr float kBetween = 6;
  constexpr float kWidest = 420;
  const auto count = static_cast<float>(scene.readouts.size());
  const float pitch = (std::min(width, std::max(kWidest, count * 150)) + kBetween) / std::max(count, 1.F);
  Box box{(width + kBetween - count * pitch) / 2, 0, pitch - kBetween, heightOfReadouts(scene) - 8};
  for (const Readout& readout : scene.readouts) {
    paintReadout(pen, readout, box);
    box.x += pitch;
  }
}

float paintTree(Pen& pen, const std::vector<TreeRow>& rows, const Box& room, bool isUnderBoard) {
  const Point card = pictureSize(rows, room.width);
  const Colour branch = pen.palette().gridLine;
  // For each depth, where the line down to its next row starts.
  std::vector<float> stems;
  float top = room.y + 6;
  // Under the board, a root that only repeats it would push the branches out of sight.
  const bool skipsRoot = isUnderBoard && rows.size() > 1 && rows.front().cards.size() == 1 &&
                         rows.front().cards.front().tone == Tone::Muted;
  if (skipsRoot) stems.push_back(room.y);
  for (const TreeRow& row : rows | std::views::drop(skipsRoot ? 1 : 0)) {
    const float left = room.x + 2 + row.depth * kIndent;
    const float height = heightOf(pen, row, card);
    const float middle = top + height / 2;
    if (row.depth > 0) {
      const float stemX = left - kIndent + 6;
      pen.add(Polyline{{{stemX, stems[row.depth - 1]}, {stemX, middle}, {left, middle}}, branch, 1.5F});
      stems[row.depth - 1] = middle;
    }
    stems.resize(row.depth + 1);
    stems.back() = top + height;

    float x = left;
    for (const TreeCard& each : row.cards) {
      if (x > left)
        pen.arrow({x - kLink + 3, middle}, {x - 3, middle}, pen.palette().faintInk, 1.5F, 0, false);
      paintCard(pen, each, {x, top, card.x, height}, card.y);
      x += card.x + kLink;
    }
    if (row.cards.empty()) {
      const Colour ink = row.action.empty() ? pen.palette().faintInk : pen.palette().strong(Tone::Focus);
      pen.text({left + 6, middle}, 15, ink, pen.say(row.remark), Align::Left);
      if (!row.action.empty()) pen.add(Region{{left, top, 2 * card.x, height}, {}, row.action, row.remark});
    } else if (!row.action.empty()) {
      paintToggle(pen, row, {x - kLink + kToggle / 2 + 4, middle});
    } else {
      const float textLeft = x - kLink + 8;
      pen.paragraph({textLeft, middle - 9}, room.right() - textLeft, 13, pen.palette().faintInk, row.remark);
    }
    top += height + 10;
  }
  return top - room.y;
}

void paintChart(Pen& pen, const Chart& chart, const Box& room) {
  const float bandHeight = room.height / 3;
  const Palette& palette = pen.palette();
  const auto bandOf = [&](Value value) {
    const int band = value == Value::Win ? 0 : (value == Value::Loss ? 2 : 1);
    return Box{room.x, room.y + band * bandHeight, room.width, bandHeight};
  };
  const bool anyUnknown = std::ranges::contains(chart.points, Value::Unknown, &ChartPoint::value);
  const Message drawn = anyUnknown ? "chart.drawOrUnknown" : "chart.draw";
  for (const auto& [value, label] : {std::pair{Value::Win, chart.top},
                                     {Value::Draw, chart.middle.empty() ? drawn : chart.middle},
                                     {Value::Loss, chart.bottom}}) {
    const Box band = bandOf(value).inset(1);
    pen.fill(band, palette.soft(toneOf(value)).faded(0.6F), 5);
    // On the side of its band that the line never crosses.
    pen.text({band.x + 7, value == Value::Loss ? band.bottom() - 9 : band.y + 9}, 12, palette.ink,
             pen.say(label), Align::Left);
  }

  // A label is too large to pass under the words of a band.
  const float left = chart.middle.empty() ? 8 : std::min(130.F, room.width * 0.4F);
  const float pitch = std::min(64.F, (room.width - left - 8) / chart.points.size());
  const auto placeOf = [&](int index) {
    const Value value = chart.points[index].value;
    return Point{room.x + left + (index + 0.5F) * pitch,
                 bandOf(value).y + bandHeight * (value == Value::Loss ? 0.27F : 0.73F)};
  };
  for (int index = 1; index < chart.points.size(); ++index) {
    const bool known =
        chart.points[index - 1].value != Value::Unknown && chart.points[index].value != Value::Unknown;
    if (known) pen.line(placeOf(index - 1), placeOf(index), palette.ink, 2);
  }
  for (int index = 0; index < chart.points.size(); ++index) {
    const ChartPoint& point = chart.points[index];
    const Point at = placeOf(index);
    if (chart.current == index) pen.outline(Box::around(at, 24), palette.strong(Tone::Focus), 2.5F, 12);
    if (!point.label.empty()) {
      pen.badge(at, std::min(18.F, pitch * 1.6F), point.mistake ? Tone::Notice : Tone::Focus, point.label);
    } else if (point.mistake || point.value == Value::Unknown) {
      pen.badge(at, std::min(18.F, pitch * 1.6F), point.mistake ? Tone::Notice : Tone::Muted,
                point.mistake ? "!" : "?");
    } else {
      pen.disc(at, std::min(4.5F, pitch * 0.4F), palette.ink);
    }
    pen.add(Region{{at.x - pitch / 2, room.y, pitch, room.height}, {}, point.action, point.words});
  }
}

float paintLegend(Pen& pen, const Scene& scene, const Box& room) {
  constexpr float kSize = 14;
  const Palette& palette = pen.palette();
  float top = room.y;
  for (const LegendEntry& entry : scene.legend) {
    const Box swatch{room.x + 2, top, 28, 20};
    pen.add(Rectangle{swatch, palette.soft(entry.swatch.tone), 4, palette.strong(entry.swatch.tone), 1});
    pen.fittedText(swatch.inset(2), 13, palette.ink, entry.swatch.text);
    const float height =
        pen.paragraph({room.x + 38, top + 1}, room.width - 40, kSize, palette.ink, entry.meaning);
    top += std::max(swatch.height, height) + 5;
  }
  for (const std::string& row : scene.working) {
    // Right-aligned at the equals sign, since the font is not fixed-width but its digits are.
    const size_t equals = std::min(row.find(" ="), row.size());
    pen.text({room.x + 130, top + 9}, kSize, palette.ink, row.substr(0, equals), Align::Right);
    pen.text({room.x + 130, top + 9}, kSize, palette.ink, row.substr(equals), Align::Left);
    top += 18;
  }
  for (const Note& note : scene.notes) {
    top += pen.paragraph({room.x + 2, top}, room.width - 4, kSize, palette.faintInk, note.words) + 4;
  }
  return top - room.y;
}

}  // namespace vidlicka
