#include "picture/painters.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "picture/grid_arrangement.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

void paintCross(Pen& pen, const Box& box, Colour colour, float width) {
  pen.line({box.x, box.y}, {box.right(), box.bottom()}, colour, width);
  pen.line({box.right(), box.y}, {box.x, box.bottom()}, colour, width);
}

Colour washOf(const Pen& pen, const Mark& mark) {
  return pen.palette().soft(mark.tone).faded(mark.ghost ? 0.36F : 0.8F);
}

void paintPiece(Pen& pen, const Mark& mark, const Box& box, Colour colour) {
  constexpr float kSmallestGlyph = 9;
  if (box.width < kSmallestGlyph || mark.text.empty()) {
    pen.disc(box.centre(), 5, pen.palette().paper);
    pen.disc(box.centre(), 3.5F, colour);
    return;
  }
  // The six black pieces follow the six white ones, which are only outlines.
  const bool isWhite = mark.text < "♚";
  std::string solid = mark.text;
  if (isWhite) solid.back() = static_cast<char>(solid.back() + 6);
  const Box ink = Typeface::forPieces().inkOf(decodeUtf8(solid).front());
  const float size = std::round(box.width * 0.78F / std::max({ink.width, ink.height, 0.5F}));
  const Point origin = box.centre() - ink.centre() * size;
  const bool isPlain = mark.tone == Tone::Plain && !mark.ghost;
  const Colour black = paletteFor(false).ink;
  const Colour halo = isWhite ? black : pen.palette().pieceHalo;
  if (isPlain && halo.alpha > 0) {
    const float reach = std::clamp(box.width * 0.028F, 0.8F, 2.F);
    for (const Point shift : {Point{1, 0}, {0.7F, 0.7F}, {0, 1}, {-0.7F, 0.7F}}) {
      pen.add(Text{origin + shift * reach, size, halo, solid});
      pen.add(Text{origin - shift * reach, size, halo, solid});
    }
  }
  if (isPlain) colour = isWhite ? paletteFor(false).cell : black;
  pen.add(Text{origin, size, colour, isPlain ? solid : mark.text});
}

void paintToken(Pen& pen, const Mark& mark, const Box& box, Colour colour) {
  const float diameter = std::max(box.width * 0.72F, 7.F);
  const Box disc = Box::around(box.centre(), diameter);
  if (isPaint(mark.tone)) {
    const Colour paint = pen.palette().soft(mark.tone).faded(mark.ghost ? 0.45F : 1);
    pen.add(Rectangle{disc, paint, diameter / 2, colour, 1.5F});
    if (mark.figure != Figure::Token) return;
    return pen.fittedText(disc.inset(diameter * 0.1F), diameter * 0.58F, pen.palette().inkOn(mark.tone),
                          mark.text);
  }
  pen.add(Rectangle{disc, colour, diameter / 2, pen.palette().paper, 1.5F});
  if (mark.text.empty() && diameter > 16) {
    pen.outline(disc.inset(diameter * 0.2F), pen.palette().paper.faded(0.55F), 1.2F, diameter * 0.3F);
  }
  pen.fittedText(disc.inset(diameter * 0.1F), diameter * 0.58F, pen.palette().paper, mark.text);
}

// How many pieces share the cell, if more than one.
void paintCount(Pen& pen, const Mark& mark, const Box& box) {
  const float height = std::clamp(box.width * 0.36F, 12.F, 24.F);
  if (mark.count < 2 || box.width < height) return;
  pen.badge({box.right() - height * 0.55F, box.bottom() - height * 0.55F}, height, Tone::Focus,
            std::to_string(mark.count));
}

// Paints what a scene puts on its places, the same way on every layout.
class BoardPainter {
 public:
  BoardPainter(Pen& pen, const Scene& scene, const Arrangement& board, const Moment& moment)
      : pen_(pen), scene_(scene), board_(board), side_(board.cellSize()), moment_(moment) {
    for (const Mark& mark : scene.marks) {
      if (!scene.hasPlace(mark.cell)) continue;
      if (const Site site = board.siteOf(mark.cell); !site.line && site.box.within(board.window()).empty())
        continue;
      marks_.push_back(&mark);
      if (isSolid(mark)) covered_.insert(mark.cell);
      if (mark.figure == Figure::Square && !mark.ghost) squares_.insert(mark.cell);
      if (mark.figure == Figure::Token) tokens_[mark.cell].push_back(&mark);
    }
  }

  void paint() {
    // A piece on a board of tiny cells is larger than its cell, and must not be cut off at the edge.
    const Box loose = board_.zoomedIn() ? board_.window() : board_.bounds().inset(-2);
    pen_.add(Clip{scene_.isGrid() ? board_.window() : loose});
    board_.paintGround(pen_, scene_, moment_.pointer);
    paintWashes();
    board_.paintDetail(pen_, scene_);
    paintLayerText();
    pen_.add(Clip{});
    board_.paintMargins(pen_, scene_);

    pen_.add(Clip{loose});
    paintPointedLine();
    paintStrokes();
    paintMarks(false);
    paintArrows();
    paintMarks(true);
    pen_.add(Clip{});
    if (carried_ != nullptr)
      paintMark(pen_, *carried_, Box::around(moment_.carried->at, std::max(side_ * 1.3F, 52.F)));
  }

 private:
  [[nodiscard]] Point centreOf(Cell cell) const { return board_.boxOf(cell).centre(); }

  void paintWashes() {
    for (const Mark* mark : marks_) {
      if (mark->figure != Figure::Wash) continue;
      // A tint would falsify the colour that a layer gives the cell.
      const auto* cards = std::get_if<CardsLayout>(&scene_.layout);
      const Tone own = cards != nullptr ? cards->cards[mark->cell].tone : Tone::Plain;
      const bool isColoured = layerToneOf(scene_, mark->cell) != Tone::Plain || own == Tone::Nought ||
                              own == Tone::Cross || isPaint(own);
      Mark frame{mark->cell, Figure::Frame, mark->tone};
      frame.ghost = mark->ghost;
      paintMark(pen_, isColoured ? frame : *mark, board_.siteOf(mark->cell));
    }
  }

  void paintLayerText() {
    if (!scene_.layer || !scene_.layer->text || side_ < kSmallestDrawnCell) return;
    for (const Cell cell : board_.placesInView()) {
      if (!scene_.layerCovers(cell) || std::ranges::binary_search(scene_.blocked, cell)) continue;
      const Site site = board_.siteOf(cell);
      const Box box = site.face();
      const std::string text = scene_.layer->text(cell);
      if (site.pin) {
        if (!text.empty())
          pen_.badge(*site.pin, std::clamp(box.width * 0.42F, 12.F, 18.F), layerToneOf(scene_, cell), text);
      } else if (covered_.contains(cell)) {
        const Box corner{box.x + 1, box.y + 1, box.width * 0.32F, box.width * 0.3F};
        pen_.fittedText(corner, box.width * 0.27F, pen_.palette().ink, text);
      } else {
        const float size = std::min(box.width * 0.7F, 7 + box.width * 0.3F);
        pen_.fittedText(box.inset(box.width * 0.07F), size, pen_.palette().ink, text);
      }
    }
  }

  // Lines cross, so the one that a click would take shows itself.
  void paintPointedLine() {
    if (!moment_.pointer) return;
    const Site site = board_.siteOf(*moment_.pointer);
    if (!site.line) return;
    const auto invites = [](const Mark& mark) { return mark.purpose == Purpose::Invite; };
    const auto invitesHere = [&](const Mark& mark) { return invites(mark) && mark.cell == moment_.pointer; };
    // A game in which every line is legal need not mark them all.
    const bool isLegal =
        std::ranges::any_of(scene_.marks, invitesHere) || std::ranges::none_of(scene_.marks, invites);
    paintMark(pen_, {*moment_.pointer, Figure::Wash, isLegal ? Tone::Focus : Tone::Muted}, site);
  }

  void paintStrokes() {
    for (const Stroke& stroke : scene_.strokes) {
      if (stroke.cells.empty() ||
          !std::ranges::all_of(stroke.cells, [this](Cell cell) { return scene_.hasPlace(cell); }))
        continue;
      const float width = stroke.bold ? std::max(2.F, side_ * 0.09F) : std::clamp(side_ * 0.04F, 1.5F, 3.F);
      Polyline line{
          {}, pen_.palette().strong(stroke.tone).faded(0.75F * (stroke.bold ? moment_.arrival : 1)), width};
      for (const Cell cell : stroke.cells) {
        line.points.push_back(centreOf(cell));
        // Across layers a line passes over cells that are not on it, so its own get a bead.
        if (!covered_.contains(cell) && board_.isVisible(cell) && side_ >= kSmallestDrawnCell)
          pen_.disc(centreOf(cell), width * 1.1F + 2, pen_.palette().strong(stroke.tone));
      }
      const Point step =
          (line.points.back() - line.points.front()) * (1.F / std::max<int>(1, line.points.size() - 1));
      const auto bends = [&](Point one, Point next) { return (next - one - step).length() > 1; };
      if (std::ranges::adjacent_find(line.points, bends) == line.points.end()) {
        line.points = {line.points.front(), line.points.back()};
      }
      pen_.add(std::move(line));
    }
  }

  void paintArrows() {
    const float width = std::clamp(side_ * 0.075F, 1.5F, 5.F);
    std::vector<std::pair<Point, const Arrow*>> badges;
    for (const Arrow& arrow : scene_.arrows) {
      if (!scene_.hasPlace(arrow.from) || !scene_.hasPlace(arrow.to) || arrow.from == arrow.to) continue;
      const Box start = board_.boxOf(arrow.from);
      const Box end = board_.boxOf(arrow.to);
      if (start.joinedWith(end).inset(-side_).within(board_.window()).empty()) continue;
      Point from = start.centre();
      Point to = end.centre();
      const float length = std::max((to - from).length(), 1.F);
      // Arrows along one row would hide each other unless they bowed.
      const bool bows = !scene_.isGrid() && from.y == to.y;
      const Point inwards = bows ? Point{0, -start.height * 0.2F} : (to - from) * (side_ * 0.24F / length);
      const bool stopsShort = scene_.layer || !scene_.isGrid() || covered_.contains(arrow.to);
      from = from + inwards;
      to = bows ? to + inwards : to - inwards * (stopsShort ? 1 : 0);
      const float bend = bows ? std::min(length * 0.2F, start.height * 0.28F) * (to.x < from.x ? 1 : -1) : 0;
      const Point middle =
          pen_.arrow(from, to, pen_.palette().strong(arrow.tone), width, bend, arrow.tone == Tone::Loss);
      if (!arrow.badge.empty()) badges.emplace_back(bows ? middle : from + (to - from) * 0.62F, &arrow);
    }
    if (side_ < kSmallestDrawnCell) return;
    for (const auto& [at, arrow] : badges) {
      pen_.badge(at, std::clamp(side_ * 0.4F, 16.F, 26.F), arrow->tone, arrow->badge);
    }
  }

  // Tokens share their place, and what has just been played is still on its way.
  [[nodiscard]] Site siteOf(const Mark& mark) const {
    Site site = board_.siteOf(mark.cell);
    if (mark.figure == Figure::Token && tokens_.at(mark.cell).size() > 1) {
      const std::vector<const Mark*>& sharing = tokens_.at(mark.cell);
      const float share = (std::ranges::find(sharing, &mark) - sharing.begin()) / (sharing.size() - 1.F);
      const float side = site.face().width;
      site.box = Box::around(site.box.centre() + Point{side * 0.5F * (share - 0.5F), 0}, side * 0.75F);
    }
    if (!mark.arrivesFrom || moment_.arrival >= 1 || !scene_.hasPlace(*mark.arrivesFrom)) return site;
    const float toGo = 1 - moment_.arrival;
    const Point back = (centreOf(*mark.arrivesFrom) - centreOf(mark.cell)) * toGo;
    site.box = {site.box.x + back.x, site.box.y + back.y, site.box.width, site.box.height};
    if (mark.arrivesFrom == mark.cell) site.box = site.box.inset(site.face().width * 0.25F * toGo);
    return site;
  }

  void paintMarks(bool pieces) {
    for (const Mark* mark : marks_) {
      if (isDraggable(*mark) != pieces || mark->figure == Figure::Wash) continue;
      if (side_ < 4 && !pieces && mark->figure != Figure::Piece) continue;
      const Site site = siteOf(*mark);
      const bool isPinned = site.pin && (mark->figure == Figure::Dot || mark->figure == Figure::Badge);
      if (isPinned && (board_.isThumbnail() || side_ < kSmallestDrawnCell)) continue;
      const bool hidesSomething = scene_.layerCovers(mark->cell) || covered_.contains(mark->cell);
      if (pieces && carried_ == nullptr && moment_.carried && moment_.carried->from == mark->cell) {
        carried_ = mark;
        Mark trace = *mark;
        trace.ghost = true;
        paintMark(pen_, trace, site);
      } else if (mark->figure == Figure::Label && squares_.contains(mark->cell)) {
        // Ink would be lost on chocolate.
        pen_.fittedText(site.face().inset(side_ * 0.1F), side_ * 0.6F, paletteFor(false).cell, mark->text);
      } else if (mark->figure == Figure::Dot && !site.pin && hidesSomething) {
        // A dot would cover the cell's number or its piece, so it becomes a ring round them.
        const Box ring = site.face().inset(site.face().width * 0.1F);
        pen_.outline(ring, pen_.palette().strong(mark->tone).faded(0.8F), std::max(1.F, side_ * 0.045F),
                     ring.width / 2);
      } else {
        paintMark(pen_, *mark, site);
      }
    }
  }

  Pen& pen_;
  const Scene& scene_;
  const Arrangement& board_;
  float side_;
  Moment moment_;
  // Those in view.
  std::vector<const Mark*> marks_;
  std::map<Cell, std::vector<const Mark*>> tokens_;
  std::set<Cell> covered_;
  std::set<Cell> squares_;
  const Mark* carried_ = nullptr;
};

}  // namespace

bool isSolid(const Mark& mark) {
  return !mark.ghost && mark.figure != Figure::Wash && mark.figure != Figure::Frame &&
         mark.figure != Figure::Dot;
}

bool isDraggable(const Mark& mark) {
  return !mark.ghost && (mark.figure == Figure::Piece || mark.figure == Figure::Token);
}

Tone layerToneOf(const Scene& scene, Cell cell) {
  return scene.layerCovers(cell) && scene.layer->tone ? scene.layer->tone(cell) : Tone::Plain;
}

void paintMark(Pen& pen, const Mark& mark, const Box& box) {
  const float side = box.width;
  const Colour colour = pen.palette().strong(mark.tone).faded(mark.ghost ? 0.45F : 1);
  const float thickness = std::max(1.2F, side * 0.095F);
  switch (mark.figure) {
    case Figure::Wash: {
      pen.fill(box, washOf(pen, mark));
      const float corner = std::min(side * 0.36F, 22.F);
      pen.fittedText({box.right() - corner, box.bottom() - corner, corner, corner}, corner * 0.85F, colour,
                     mark.text);
      break;
    }
    case Figure::Frame: {
      const float width = std::clamp(side * 0.06F, 1.F, 3.5F);
      pen.outline(box.inset(width / 2 + (side > 16 ? 1 : 0)), colour, width, side * 0.07F);
      break;
    }
    case Figure::Dot: pen.disc(box.centre(), side * 0.15F, colour.faded(0.75F)); break;
    case Figure::Badge: {
      const float diameter = std::min(side * 0.82F, 22 + side * 0.36F);
      const Box disc = Box::around(box.centre(), diameter);
      pen.add(Rectangle{disc, pen.palette().soft(mark.tone), diameter / 2, colour, side > 20 ? 1.5F : 1});
      pen.fittedText(disc.inset(diameter * 0.08F), diameter * 0.54F, pen.palette().ink, mark.text);
      break;
    }
    case Figure::Forbidden: paintCross(pen, box.inset(side * 0.36F), colour, thickness * 0.6F); break;
    case Figure::Nought: pen.outline(box.inset(side * 0.22F), colour, thickness, side * 0.28F); break;
    case Figure::Cross: paintCross(pen, box.inset(side * 0.26F), colour, thickness); break;
    case Figure::Piece: paintPiece(pen, mark, box, colour); break;
    case Figure::Token: paintToken(pen, mark, box, colour); break;
    case Figure::Disc:
      if (isPaint(mark.tone)) {
        paintToken(pen, mark, box, colour);
      } else {
        pen.disc(box.centre(), side * 0.33F, colour);
      }
      break;
    case Figure::Square: {
      Colour filling = mark.tone == Tone::Plain ? pen.palette().chocolate : pen.palette().strong(mark.tone);
      if (isPaint(mark.tone)) filling = pen.palette().soft(mark.tone);
      pen.add(Rectangle{box.inset(side * 0.09F), filling.faded(mark.ghost ? 0.3F : 1), side * 0.08F, colour,
                        isPaint(mark.tone) ? 1.F : 0});
      break;
    }
    case Figure::Label: pen.fittedText(box.inset(side * 0.08F), side * 0.55F, colour, mark.text); break;
    case Figure::Wall: break;
  }
  paintCount(pen, mark, box);
}

void paintMark(Pen& pen, const Mark& mark, const Site& site) {
  const Colour colour = pen.palette().strong(mark.tone).faded(mark.ghost ? 0.45F : 1);
  const bool isWash = mark.figure == Figure::Wash;
  const bool isSquare = !site.pin && site.rounding == 0;
  if (isSquare) return paintMark(pen, mark, site.face());
  const Point pin = site.pin.value_or(site.box.centre());
  if (site.line && mark.figure == Figure::Wall) {
    pen.line(site.line->from, site.line->to, colour, std::clamp(site.box.width * 0.2F, 2.F, 7.F));
  } else if (site.line && isWash && mark.tone == Tone::Notice) {
    pen.line(site.line->from, site.line->to, pen.palette().soft(mark.tone).faded(mark.ghost ? 0.5F : 1),
             std::min(site.box.width * 0.6F, 20.F));
  } else if (site.line && (isWash || mark.figure == Figure::Frame)) {
    pen.line(site.line->from, site.line->to, colour.faded(isWash ? 0.5F : 1), isWash ? 8 : 4.5F);
  } else if (isWash) {
    pen.fill(site.box, washOf(pen, mark), site.rounding);
  } else if (mark.figure == Figure::Frame) {
    pen.outline(site.box.inset(0.5F), colour, 3, std::max(site.rounding - 0.5F, 0.F));
  } else if (mark.figure == Figure::Dot) {
    const float diameter = std::clamp(site.face().width * 0.32F, 11.F, 15.F);
    pen.add(Rectangle{Box::around(pin, diameter), colour, diameter / 2, pen.palette().paper, 1.5F});
  } else if (mark.figure == Figure::Badge) {
    pen.badge(pin, std::clamp(site.face().width * 0.55F, 17.F, 22.F), mark.tone, mark.text);
  } else {
    paintMark(pen, mark, site.face());
  }
}

void paintBoard(Pen& pen, const Scene& scene, const Arrangement& board, const Moment& moment) {
  BoardPainter(pen, scene, board, moment).paint();
}

void paintThumbnail(Pen& pen, const Scene& scene, const Box& room) {
  if (scene.isOnlyReadouts()) {
    std::vector<std::string> values;
    values.reserve(scene.readouts.size());
    for (const Readout& readout : scene.readouts) {
      values.push_back(readout.value.empty() ? "?" : readout.value);
    }
    return pen.fittedText(room.inset(4), room.height * 0.5F, pen.palette().ink, join(values, ", "));
  }
  paintBoard(pen, scene, *arrange(scene, {.room = room, .medium = Medium::Thumbnail, .cache = &pen.cache()}));
}

}  // namespace vidlicka
