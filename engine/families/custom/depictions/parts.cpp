// What stands on a ground: tokens, marks, edges, arrows, walls and dominoes. And beside it: numbers and
// points.
#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <set>
#include <tuple>

#include "core/language.hpp"
#include "core/text.hpp"
#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

// One token, edge, wall or the like.
struct Thing {
  std::vector<Cell> cells;
  int subject = 0;
  // What a grid has for it.
  std::optional<Number> value;
  // For its Style.
  Number nth = 1;

  [[nodiscard]] auto identity() const { return std::tie(subject, cells, value); }
};

using Things = std::vector<Thing>;

Things without(Things these, Things those) {
  std::ranges::sort(these, {}, &Thing::identity);
  std::ranges::sort(those, {}, &Thing::identity);
  Things rest;
  std::ranges::set_difference(these, those, std::back_inserter(rest), {}, &Thing::identity, &Thing::identity);
  return rest;
}

// A common English word is translated, so that one text serves every language.
Message wordFor(const Message& name) {
  if (!name.key().empty()) return name;
  const std::string key = "shown." + name.text();
  return hasTranslation(key) ? Message(key) : Message::literal(excerpt(name.text()));
}

// A part whose subjects list places, one or two for each thing. A grid has a number for each place instead.
class ThingsPart : public Part {
 public:
  using Part::Part;

  Message faultOn(const Atlas& atlas) const override {
    const bool needsBoard = kind() == PictureKind::Walls || kind() == PictureKind::Dominoes;
    if (atlas.width == 0 || (needsBoard && !atlas.isBoard))
      return needsBoard ? "show.needsBoard" : "show.needsGround";
    constexpr int kMostSquaresWithSides = 900;
    if (kind() == PictureKind::Walls && atlas.board().cellCount() > kMostSquaresWithSides)
      return "show.tooMuch";
    size_t listed = 0;
    for (const Subject& subject : subjects()) {
      if (subject.shape != Subject::Shape::Grid) {
        listed += subject.start.size();
      } else if (!takesGrid(subject, atlas)) {
        return "show.wrongGrid";
      }
    }
    const Things things = thingsIn(atlas, startOf(subjects()));
    const auto onPlaces = std::ranges::count_if(things, [](const Thing& thing) { return !thing.value; });
    // A token may wait off the board.
    const bool isWhole = ends() == 1 ? listed % atlas.width == 0 : listed == onPlaces * 2 * atlas.width;
    if (isWhole) return {};
    if (ends() == 1) return "show.wantsSquares";
    return needsBoard ? "show.wantsNeighbours" : "show.wantsEnds";
  }

 protected:
  [[nodiscard]] const Subject& subjectOf(const Thing& thing) const { return subjects()[thing.subject]; }

  [[nodiscard]] Things thingsIn(const Atlas& atlas, const Contents& contents) const {
    const size_t size = ends() * atlas.width;
    Things things;
    // A row and a column may be two subjects.
    Numbers address;
    Thing thing;
    for (int subject = 0; subject < std::ssize(contents); ++subject) {
      const Subject& shown = subjects()[subject];
      if (shown.shape == Subject::Shape::Grid) {
        addFromGrid(things, atlas, subject, contents[subject]);
        continue;
      }
      for (size_t at = 0; at < contents[subject].size(); ++at) {
        const bool isNumber = shown.shape == Subject::Shape::Number;
        if (address.empty())
          thing = {.subject = subject,
                   .nth = isNumber ? 1 + shown.order / static_cast<Number>(size) : shown.nth(at / size)};
        address.push_back(contents[subject][at]);
        if (address.size() < size) continue;
        thing.cells = cellsOf(atlas, address);
        if (!thing.cells.empty()) things.push_back(thing);
        address.clear();
      }
    }
    return things;
  }

  // What a move adds, and what it takes away.
  [[nodiscard]] std::pair<Things, Things> changeBy(const Atlas& atlas, const MoveEffect& move) const {
    const Things before = thingsIn(atlas, move.before);
    const Things after = thingsIn(atlas, move.after);
    return {without(after, before), without(before, after)};
  }

  // Calls back for the things that each of the last two moves has added or taken away, the last move's first.
  template <typename Show>
  void forRecent(const Atlas& atlas, const Past& past, const Show& show) const {
    for (size_t age = 0; age < std::min<size_t>(past.size(), 2); ++age) {
      const auto [added, removed] = changeBy(atlas, past[age]);
      show(added, removed, age == 0 ? Recency::Last : Recency::BeforeLast);
    }
  }

  static void tint(Scene& scene, const Things& things, Recency recency) {
    std::set<Cell> tinted;
    for (const Mark& mark : scene.marks) {
      if (mark.figure == Figure::Wash && mark.tone == Tone::Notice) tinted.insert(mark.cell);
    }
    for (const Thing& thing : things) {
      for (const Cell cell : thing.cells) {
        if (tinted.insert(cell).second) scene.marks.push_back(recentMark(cell, recency));
      }
    }
  }

  // Its owner, or else its colour.
  [[nodiscard]] Message belongingOf(const Thing& thing, const Cast& cast) const {
    const Style& style = *subjectOf(thing).style;
    const std::optional<Player> owner = style.ownerOf(thing.nth);
    return Message::list({paintName(style.toneOf(thing.nth)),
                          owner ? cast.players.at(std::to_underlying(*owner)) : Message()});
  }

  [[nodiscard]] bool isLine() const { return kind() == PictureKind::Edges || kind() == PictureKind::Arrows; }

 private:
  [[nodiscard]] size_t ends() const {
    return kind() == PictureKind::Tokens || kind() == PictureKind::Marks ? 1 : 2;
  }

  [[nodiscard]] bool takesGrid(const Subject& grid, const Atlas& atlas) const {
    if (isLine()) return atlas.width == 1;
    return kind() != PictureKind::Walls && atlas.width == 2 && grid.columns == atlas.board().columns() &&
           std::ssize(grid.start) == atlas.board().cellCount();
  }

  // None for a thing that is not on the ground.
  [[nodiscard]] std::vector<Cell> cellsOf(const Atlas& atlas, std::span<const Number> address) const {
    const std::optional<Cell> first =
        kind() == PictureKind::Walls ? atlas.sideOf(address) : atlas.cellOf(address);
    if (!first) return {};
    if (ends() == 1 || kind() == PictureKind::Walls) return {*first};
    const std::optional<Cell> second = atlas.cellOf(address.subspan(atlas.width));
    if (!second || (kind() == PictureKind::Dominoes && !atlas.sideOf(address))) return {};
    if (kind() == PictureKind::Arrows) return {*first, *second};
    return {std::min(*first, *second), std::max(*first, *second)};
  }

  // An edge from the row to the column; a tile on all the squares with one number; or a thing on each square.
  void addFromGrid(Things& things, const Atlas& atlas, int subject, const Numbers& grid) const {
    const int columns = subjects()[subject].columns;
    std::map<std::vector<Cell>, Number> lines;
    std::map<Number, std::vector<Cell>> tiles;
    for (Cell cell = 0; cell < std::ssize(grid); ++cell) {
      if (grid[cell] == 0) continue;
      if (isLine()) {
        lines[cellsOf(atlas, Numbers{cell / columns + 1, cell % columns + 1})] = grid[cell];
      } else if (kind() == PictureKind::Dominoes) {
        tiles[grid[cell]].push_back(cell);
      } else {
        things.push_back({{cell}, subject, grid[cell], grid[cell]});
      }
    }
    for (const auto& [cells, value] : lines) {
      if (!cells.empty()) things.push_back({cells, subject, value, value});
    }
    for (const auto& [value, cells] : tiles) {
      things.push_back({cells, subject, value, value});
    }
  }
};

// Tokens and marks.
class CountersPart final : public ThingsPart {
 public:
  using ThingsPart::ThingsPart;

  void draw(Scene& scene, const Atlas& atlas, const Contents& now, const Cast& cast) const override {
    const bool isAlone = subjects().size() == 1 || joined(now).size() == atlas.width;
    std::map<int, Symbols> symbols;
    for (const Thing& thing : thingsIn(atlas, now)) {
      const Subject& subject = subjectOf(thing);
      if (!symbols.contains(thing.subject)) symbols[thing.subject] = cast.symbolsOf({&subject, 1});
      const std::optional<std::string> sign = thing.value
                                                  ? subject.symbolOf(*thing.value, symbols[thing.subject])
                                                  : subject.style->signOf(thing.nth);
      Mark mark = kind() == PictureKind::Tokens ? tokenOf(thing, sign, isAlone) : markOf(thing, sign);
      if (mark.figure == Figure::Piece && scene.isGrid()) scene.surface = Surface::Chequered;
      const std::optional<Message> name = subject.style->nameOf(thing.nth);
      const Message own = Message::list(
          {name ? wordFor(*name) : Message::literal(sign.value_or("")), belongingOf(thing, cast)});
      if (!own.empty()) mark.words = own;
      scene.marks.push_back(std::move(mark));
    }
  }

  // Where a counter goes, or else the counter that is taken.
  Gestures gestures(const Atlas& atlas, const MoveEffect& move) const override {
    const auto [added, removed] = changeBy(atlas, move);
    const size_t numbers = joined(move.before).size();
    const bool takes =
        added.empty() &&
        (joined(move.after).size() < numbers ||
         std::ranges::all_of(removed, [](const Thing& thing) { return thing.value.has_value(); }));
    Gestures taps{{.anyOrder = added.size() != removed.size()}};
    for (size_t index = 0; index < (takes ? removed : added).size(); ++index) {
      const Cell cell = (takes ? removed : added)[index].cells.front();
      taps.brief.places.push_back(cell);
      if (added.size() == removed.size() && numbers > atlas.width)
        taps.full.places.push_back(removed[index].cells.front());
      taps.full.places.push_back(cell);
    }
    return taps;
  }

  void showPast(Scene& scene, const Atlas& atlas, const Past& past) const override {
    forRecent(atlas, past, [&](const Things& added, const Things& removed, Recency recency) {
      const bool moves = kind() == PictureKind::Tokens && added.size() == removed.size();
      tint(scene, removed, recency);
      if (!moves) return tint(scene, added, recency);
      for (size_t index = 0; index < added.size() && recency == Recency::Last; ++index) {
        const auto isIt = [&](const Mark& mark) {
          return mark.cell == added[index].cells.front() && mark.figure != Figure::Wash;
        };
        auto marks = scene.marks | std::views::reverse;
        if (const auto token = std::ranges::find_if(marks, isIt); token != marks.end())
          token->arrivesFrom = removed[index].cells.front();
      }
    });
  }

 private:
  // It has a letter only where there are others to tell it from.
  [[nodiscard]] Mark tokenOf(const Thing& thing, const std::optional<std::string>& sign, bool isAlone) const {
    const Subject& subject = subjectOf(thing);
    const Cell cell = thing.cells.front();
    if (Mark piece = glyphMark(cell, sign.value_or("")); piece.figure == Figure::Piece) return piece;
    Mark token{cell, Figure::Token, subject.style->toneOf(thing.nth),
               subject.name.empty() ? "mark.token" : Message::literal(subject.name)};
    if (const std::optional<Player> owner = subject.style->ownerOf(thing.nth)) {
      token.text = signOfPlayer(*owner);
    } else if (!isAlone && token.tone == Tone::Plain) {
      token.text =
          encodeUtf8(decodeUtf8(subject.style->spellingOf(thing.nth).value_or(subject.name)).substr(0, 1));
    }
    if (token.tone == Tone::Plain) token.tone = isAlone ? Tone::Kind3 : kindTone(thing.subject);
    token.text = sign.value_or(token.text);
    return token;
  }

  [[nodiscard]] Mark markOf(const Thing& thing, const std::optional<std::string>& sign) const {
    const Tone tone = subjectOf(thing).style->toneOf(thing.nth);
    if (sign) return glyphMark(thing.cells.front(), *sign, tone);
    return {thing.cells.front(), Figure::Frame, tone == Tone::Plain ? Tone::Kind4 : tone, "mark.marked"};
  }
};

// Edges, arrows, walls and dominoes.
class JoinsPart final : public ThingsPart {
 public:
  using ThingsPart::ThingsPart;

  void draw(Scene& scene, const Atlas& atlas, const Contents& now, const Cast& cast) const override {
    if (kind() == PictureKind::Walls) std::get<GridLayout>(scene.layout).hasSides = true;
    const Things things = thingsIn(atlas, now);
    if (auto* graph = std::get_if<GraphLayout>(&scene.layout)) addFreeEdges(*graph, things);
    for (const Thing& thing : things) {
      Tone tone = subjectOf(thing).style->toneOf(thing.nth);
      if (tone == Tone::Plain && isLine() && thing.value && subjectOf(thing).changes)
        tone = kindTone(static_cast<int>(*thing.value & 0xFF));
      const Message belonging = belongingOf(thing, cast);
      if (kind() == PictureKind::Walls) {
        scene.marks.push_back(
            {thing.cells.front(), Figure::Wall, tone, Message::list({"mark.wall", belonging})});
      } else if (kind() == PictureKind::Dominoes) {
        const Message words = Message("mark.tileOn")
                                  .with("one", scene.labelOf(thing.cells.front()))
                                  .with("other", scene.labelOf(thing.cells.back()));
        scene.tiles.push_back({thing.cells, tone, Message::list({words, belonging})});
      } else {
        drawLine(scene, thing.cells.front(), thing.cells.back(), tone, belonging);
      }
    }
  }

  // The one thing that a move adds, or else takes away.
  Gestures gestures(const Atlas& atlas, const MoveEffect& move) const override {
    const auto [added, removed] = changeBy(atlas, move);
    const Things& changed = added.empty() ? removed : added;
    if (changed.size() != 1) return {};
    const std::vector<Cell>& cells = changed.front().cells;
    if (cells.size() == 2 && cells.front() == cells.back()) return {{{cells.front()}}};
    return {{cells, kind() != PictureKind::Arrows}};
  }

  void showPast(Scene& scene, const Atlas& atlas, const Past& past) const override {
    if (!isLine()) colourByBuilder(scene, atlas, past);
    auto* graph = std::get_if<GraphLayout>(&scene.layout);
    forRecent(atlas, past, [&](const Things& added, const Things& removed, Recency recency) {
      tint(scene, removed, recency);
      if (graph == nullptr) return tint(scene, added, recency);
      std::set<std::vector<Cell>> fresh;
      for (const Thing& thing : added) {
        fresh.insert(thing.cells);
      }
      for (GraphLayout::Edge& edge : graph->edges) {
        if (edge.recency != Recency::Old || edge.tone == Tone::Muted || !fresh.contains({edge.from, edge.to}))
          continue;
        edge.recency = recency;
        edge.words = Message::list({edge.words, recentMark(edge.from, recency).words});
      }
    });
  }

 private:
  // A wall or a domino that has no colour of its own takes that of the player who put it there.
  void colourByBuilder(Scene& scene, const Atlas& atlas, const Past& past) const {
    std::map<std::vector<Cell>, Tone> tones;
    for (const MoveEffect& move : past) {
      for (const Thing& thing : changeBy(atlas, move).first) {
        tones.try_emplace(thing.cells, toneOfPlayer(move.mover));
      }
    }
    const auto colour = [&](const std::vector<Cell>& cells, Tone& tone) {
      if (tone == Tone::Plain && tones.contains(cells)) tone = tones.at(cells);
    };
    for (Mark& mark : scene.marks) {
      if (mark.figure == Figure::Wall) colour({mark.cell}, mark.tone);
    }
    for (TileMark& tile : scene.tiles) {
      colour(tile.cells, tile.tone);
    }
  }

  void drawLine(Scene& scene, Cell from, Cell to, Tone tone, const Message& belonging) const {
    const bool isArrow = kind() == PictureKind::Arrows;
    auto* graph = std::get_if<GraphLayout>(&scene.layout);
    const auto labelOf = [&](Cell cell) {
      return graph != nullptr ? graph->nodes[cell].label : scene.labelOf(cell);
    };
    const Message words = Message::list(
        {Message(isArrow ? "spot.arrow" : "spot.edge").with("from", labelOf(from)).with("to", labelOf(to)),
         belonging});
    if (graph != nullptr) {
      graph->edges.push_back({.from = from, .to = to, .tone = tone, .directed = isArrow, .words = words});
    } else if (isArrow) {
      scene.arrows.push_back({from, to, tone, "", words});
    } else {
      scene.strokes.push_back({{from, to}, tone, true, words});
    }
  }

  // Those that a grid has yet to give to somebody.
  void addFreeEdges(GraphLayout& graph, const Things& drawn) const {
    // With more nodes, the edges that could be drawn would hide those that are.
    constexpr int kMostNodesWithFreeEdges = 8;
    const auto isFilledIn = [](const Subject& subject) {
      return subject.shape == Subject::Shape::Grid && subject.changes;
    };
    const int count = static_cast<int>(graph.nodes.size());
    if (kind() != PictureKind::Edges || count > kMostNodesWithFreeEdges ||
        std::ranges::none_of(subjects(), isFilledIn))
      return;
    for (Cell one = 0; one < count; ++one) {
      for (Cell other = one + 1; other < count; ++other) {
        if (!std::ranges::contains(drawn, std::vector{one, other}, &Thing::cells))
          graph.edges.push_back({one, other, Tone::Muted});
      }
    }
  }
};

// Points have the first readouts of a scene, and numbers the last.
class NumbersPart final : public Part {
 public:
  using Part::Part;

  Message faultOn(const Atlas& /*atlas*/) const override {
    const auto isNumber = [](const Subject& subject) { return subject.shape == Subject::Shape::Number; };
    if (kind() == PictureKind::Number)
      return subjects().size() <= kMostReadouts && std::ranges::all_of(subjects(), isNumber)
                 ? Message()
                 : Message("show.wantsNumbers").with("most", kMostReadouts);
    return joined(startOf(subjects())).size() == 2 ? Message() : "show.wantsPoints";
  }

  void draw(Scene& scene, const Atlas& /*atlas*/, const Contents& now, const Cast& cast) const override {
    if (kind() == PictureKind::Points) return drawPoints(scene, joined(now), subjects().front(), cast);
    for (size_t index = 0; index < now.size(); ++index) {
      const Subject& subject = subjects()[index];
      const std::string text = subject.symbolOf(now[index].front(), cast.symbolsOf({&subject, 1}))
                                   .value_or(subject.textOf(now[index].front()));
      scene.readouts.push_back(
          {.label =
               wordFor(subject.style->nameOf(subject.order + 1).value_or(Message::literal(subject.name))),
           .value = standsForBlank(text) ? "" : text,
           .goal = subject.style->goal});
    }
  }

  // A number with the author's texts, or a formula with no goal, is a note rather than a count. It has no
  // trail.
  void showPast(Scene& scene, const Atlas& /*atlas*/, const Past& past) const override {
    constexpr size_t kMostEarlier = 5;
    const size_t count = kind() == PictureKind::Points ? 2 : subjects().size();
    if (scene.readouts.size() < count) return;
    for (size_t index = 0; index < count; ++index) {
      Readout& readout =
          scene.readouts[kind() == PictureKind::Points ? index : scene.readouts.size() - count + index];
      const Subject& subject = subjects()[std::min(index, subjects().size() - 1)];
      const bool isNote = subject.hasSymbols || (subject.name.empty() && subject.style->goal.empty());
      if (isNote && kind() == PictureKind::Number) continue;
      const size_t most = kind() == PictureKind::Points ? 2 : past.size();
      for (const MoveEffect& move : past | std::views::take(most)) {
        const Numbers before = joined(move.before);
        if (before.size() != count || readout.earlier.size() == kMostEarlier) break;
        if (before[index] != joined(move.after)[index])
          readout.earlier.insert(readout.earlier.begin(), subject.textOf(before[index]));
      }
    }
  }
};

}  // namespace

void drawPoints(Scene& scene, const Numbers& points, const Subject& writer, const Cast& cast) {
  for (int index = points.size() == 2 ? 1 : -1; index >= 0; --index) {
    const auto player = static_cast<Player>(index);
    scene.readouts.insert(scene.readouts.begin(), {.label = cast.players.at(index),
                                                   .value = writer.textOf(points[index]),
                                                   .tone = toneOfPlayer(player),
                                                   .isActive = cast.toMove == player});
  }
}

PartPtr depictPart(Subjects subjects) {
  switch (subjects.front().kind) {
    case PictureKind::Number:
    case PictureKind::Points: return std::make_unique<NumbersPart>(std::move(subjects));
    case PictureKind::Tokens:
    case PictureKind::Marks: return std::make_unique<CountersPart>(std::move(subjects));
    default: return std::make_unique<JoinsPart>(std::move(subjects));
  }
}

}  // namespace vidlicka::custom
