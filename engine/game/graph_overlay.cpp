#include "game/overlays.hpp"

#include <algorithm>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "game/position_graph.hpp"

namespace vidlicka {
namespace {

using Node = PositionGraph::Node;
using Labels = std::vector<std::string>;

constexpr std::string_view kName = "graph";
constexpr size_t kLongestLabel = 13;

struct LabelledGraph {
  PositionGraph graph;
  Labels labels;
  // The moves that first reach each node.
  std::vector<Message> ways;
  // Both players can be to move in positions that look alike, so the labels say who is.
  bool namesMover = false;
};

using GraphPtr = std::shared_ptr<const LabelledGraph>;

// The sizes of its heaps or bars, or where its pieces stand.
std::string labelFromPicture(const Game& game) {
  const Scene scene = game.variant().look->draw(game, {});
  Labels parts;
  if (const auto* heaps = std::get_if<HeapsLayout>(&scene.layout)) {
    for (const HeapsLayout::Heap& heap : heaps->heaps) {
      parts.push_back(std::to_string(heap.size));
    }
    return join(parts, ",");
  }
  if (const auto* bars = std::get_if<BarLayout>(&scene.layout)) {
    for (const BarLayout::Bar& bar : bars->bars) {
      parts.push_back(std::to_string(bar.rows) + "×" + std::to_string(bar.columns));
    }
    return join(parts, " ");
  }
  for (const Mark& mark : scene.marks) {
    if (mark.figure != Figure::Piece && mark.figure != Figure::Token) continue;
    parts.insert(parts.end(), mark.count, replaceAll(scene.nameOf(mark.cell), ".", ","));
  }
  return join(parts, " ");
}

std::string labelFromNumbers(const Game& game) {
  Labels parts;
  // A state has the length of each list too, which would be read as an item.
  const std::vector<Variable> variables = game.variant().rules->variables(game.state());
  for (const Variable& variable : variables) {
    for (const Number number : variable.numbers) {
      parts.push_back(std::to_string(number));
    }
  }
  return parts.empty() && !variables.empty() ? "-" : join(parts, ",");
}

// Empty unless they are all short, and tell the positions apart.
Labels labelsBy(const std::vector<GamePtr>& games, std::string (*labelOf)(const Game&)) {
  Labels labels;
  for (const GamePtr& game : games) {
    labels.push_back(labelOf(*game));
    if (labels.back().empty() || labels.back().size() > kLongestLabel) return {};
    for (size_t other = 0; other + 1 < labels.size(); ++other) {
      if (labels[other] == labels.back() && games[other]->state().numbers != game->state().numbers) return {};
    }
  }
  return labels;
}

GraphPtr makeGraph(const Game& game) {
  // The order of heaps means little, but a mirrored board would be taken for another position.
  constexpr int kMostHeapsApart = 16;
  const bool hasHeaps = std::holds_alternative<HeapsLayout>(game.variant().look->draw(game, {}).layout);
  std::optional<PositionGraph> graph =
      PositionGraph::of(*game.variant().rules, game.variant().start,
                        hasHeaps ? kMostHeapsApart : PositionGraph::kMostPositions);
  if (!graph || graph->nodes().size() < 2) return nullptr;
  std::vector<GamePtr> games{game.start()};
  std::vector<Message> ways(1);
  for (const Node& node : graph->nodes() | std::views::drop(1)) {
    const Result<GamePtr> next = games[node.parent]->play(node.move);
    if (!next) return nullptr;
    games.push_back(*next);
    const Message move = (*next)->lastMoveLabel();
    ways.push_back(Message::list({ways[node.parent], move}));
  }

  Labels labels = labelsBy(games, labelFromPicture);
  if (labels.empty()) labels = labelsBy(games, labelFromNumbers);
  // Where the label is the position, there is no need to say how it comes about.
  if (!labels.empty()) ways.clear();
  for (size_t node = labels.size(); node < games.size(); ++node) {
    labels.push_back(std::to_string(node + 1));
  }
  const bool namesMover = !game.traits().impartial || game.traits().endlessWinner;
  return std::make_shared<LabelledGraph>(std::move(*graph), std::move(labels), std::move(ways), namesMover);
}

GraphPtr graphOf(const Game& game) {
  return game.cachedForAll<GraphPtr>([&] { return makeGraph(game); });
}

const char* signOf(Player player) {
  return player == Player::First ? "▲" : "▽";
}

Paint swatchOf(const Node& node) {
  if (node.score) return {Tone::Focus, badgeOf({.score = node.score})};
  if (node.value == Value::Draw) return {Tone::Draw, "="};
  return {toneOf(node.value), node.value == Value::Win ? "1" : "0"};
}

Message reasonFor(const LabelledGraph& labelled, int index) {
  const Node& node = labelled.graph.nodes()[index];
  if (node.score && node.outcome) return Message("score.graph.over").with("score", *node.score);
  if (node.score)
    return Message("score.graph.best").with("score", *node.score).with("name", labelled.labels[node.best]);
  const std::string value(nameOf(node.value));
  switch (node.reason) {
    case PositionGraph::Reason::Over: return Message("graph.over." + value);
    case PositionGraph::Reason::WinningMove:
      return Message("graph.oneMove").with("name", labelled.labels[node.best]);
    case PositionGraph::Reason::AllMoves:
      return node.value == Value::Draw ? "graph.bestDraws" : "graph.allLose";
    case PositionGraph::Reason::Endless: return Message("graph.endless." + value);
  }
  return {};
}

GraphLayout layOut(const Game& game, const LabelledGraph& labelled, int step, int spotlit) {
  const std::vector<Node>& nodes = labelled.graph.nodes();
  GraphLayout layout{.placing = GraphLayout::Placing::Layers};
  for (int index = 0; index < std::ssize(nodes); ++index) {
    const Node& node = nodes[index];
    std::vector<Message> words{Message("graph.position").with("name", labelled.labels[index])};
    if (labelled.namesMover)
      words.push_back(Message("graph.mover").with("player", game.nameOf(node.state.toMove)));
    if (!labelled.ways.empty() && index > 0)
      words.push_back(Message("graph.after").with("moves", labelled.ways[index]));
    const std::string sign = labelled.namesMover ? signOf(node.state.toMove) : "";
    layout.nodes.push_back(
        {.label = sign + labelled.labels[index], .layer = node.layer, .words = Message::list(words)});
    for (const int target : node.targets) {
      const bool isReason = node.round <= step && target == node.best;
      layout.edges.push_back(
          {index, target, isReason ? Tone::Win : (index == spotlit ? Tone::Plain : Tone::Muted), true});
    }
  }
  return layout;
}

void explain(Scene& scene, const Game& game, const LabelledGraph& labelled, int step) {
  const std::vector<Node>& nodes = labelled.graph.nodes();
  scene.legend = {{{Tone::Win, "1"}, "graph.legend.win"}, {{Tone::Loss, "0"}, "graph.legend.loss"}};
  const auto isShownDrawn = [&](const Node& node) { return node.round <= step && node.value == Value::Draw; };
  if (std::ranges::any_of(nodes, isShownDrawn))
    scene.legend.push_back({{Tone::Draw, "="}, "graph.legend.draw"});
  const bool isScored = game.traits().isScored();
  if (isScored) scene.legend = {{{Tone::Focus, "±"}, "score.graph.legend"}};
  for (const Player player : {Player::First, Player::Second}) {
    if (!labelled.namesMover) break;
    scene.legend.push_back(
        {{Tone::Plain, signOf(player)}, Message("graph.mover").with("player", game.nameOf(player))});
  }
  const auto first = std::ranges::find(nodes, step, &Node::round);
  if (step == 0) {
    scene.notes.emplace_back("graph.step.none");
  } else if (isScored) {
    scene.notes.emplace_back(step == 1 ? "score.graph.step.over" : "score.graph.step.best");
  } else if (first != nodes.end() && first->reason == PositionGraph::Reason::Endless) {
    scene.notes.emplace_back("graph.step.endless");
  } else {
    scene.notes.emplace_back(step == 1 ? "graph.step.over" : "graph.step.rules");
  }
  if (labelled.graph.isMerged()) scene.notes.emplace_back("graph.merged");
}

}  // namespace

std::optional<Overlay> graphOverlay(const Game& game) {
  const GraphPtr labelled = graphOf(game);
  if (!labelled) return std::nullopt;
  return Overlay{
      .name = std::string(kName), .spoils = true, .fills = true, .lastStep = labelled->graph.rounds()};
}

std::optional<Scene> graphScene(const Game& game, const Display& display) {
  const GraphPtr labelled = display.shows(kName) ? graphOf(game) : nullptr;
  const Rules& rules = *game.variant().rules;
  const std::optional<int> here = labelled ? labelled->graph.nodeOf(rules, game.state()) : std::nullopt;
  if (!here) return std::nullopt;
  const int step = display.step;
  const auto isValued = [labelled, step](Cell cell) { return labelled->graph.nodes()[cell].round <= step; };
  const bool pointsAtNode = display.pointer && *display.pointer < std::ssize(labelled->labels);

  Scene scene{.layout = layOut(game, *labelled, step, pointsAtNode ? *display.pointer : *here)};
  scene.layer = CellLayer{
      "",
      [=](Cell cell) { return isValued(cell) ? swatchOf(labelled->graph.nodes()[cell]).tone : Tone::Plain; },
      [=](Cell cell) { return isValued(cell) ? swatchOf(labelled->graph.nodes()[cell]).text : ""; },
      [=](Cell cell) { return isValued(cell) ? reasonFor(*labelled, cell) : Message(); },
  };
  if (pointsAtNode) {
    scene.tooltip = scene.layer->words(*display.pointer);
    if (scene.tooltip.empty() || !labelled->ways.empty()) {
      scene.tooltip = Message::sentences(
          {Message("graph.sentence").with("words", scene.wordsOf(*display.pointer)), scene.tooltip});
    }
  }
  explain(scene, game, *labelled, step);

  for (Cell cell = 0; cell < std::ssize(labelled->labels) && step < labelled->graph.rounds(); ++cell) {
    if (labelled->graph.nodes()[cell].round == step)
      scene.marks.push_back({cell, Figure::Frame, Tone::Notice});
  }
  Mark now{*here, Figure::Frame, Tone::Plain, "mark.now"};
  now.arrivesFrom = game.arrival() ? labelled->graph.nodeOf(rules, game.arrival()->from) : here;
  scene.marks.push_back(std::move(now));
  scene.movesByPlace.emplace();
  for (const Move& move : game.legalMoves().value_or(std::vector<Move>{})) {
    const std::optional<int> target = labelled->graph.nodeOf(rules, rules.after(game.state(), move));
    if (!target || !scene.movesByPlace->try_emplace(*target, game.nameOf(move)).second) continue;
    if (display.draft) scene.marks.push_back(legalMark(*target));
  }
  return scene;
}

}  // namespace vidlicka
