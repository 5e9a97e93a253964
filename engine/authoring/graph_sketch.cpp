#include "authoring/graph_sketch.hpp"

#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "language/parser.hpp"

namespace vidlicka::authoring {
namespace {

constexpr int kShortestPaper = 6;
constexpr int kLongestPaper = 12;

// A statement goes on in the indented lines after it. Their comments are kept.
std::string withStatement(const std::string& text, int line, std::string statement) {
  std::vector<std::string> lines;
  for (const auto each : std::views::split(text, '\n')) {
    lines.emplace_back(each.begin(), each.end());
  }
  if (line > std::ssize(lines)) return text;
  const auto first = lines.begin() + (line - 1);
  auto last = first + 1;
  for (auto next = last; next != lines.end(); ++next) {
    if (trim(*next).empty() || trim(*next).starts_with('#')) continue;
    if (!next->starts_with(' ') && !next->starts_with('\t')) break;
    last = next + 1;
  }
  for (const std::string& old : std::ranges::subrange(first, last)) {
    if (old.contains('#')) statement += " " + std::string(trim(old.substr(old.find('#'))));
  }
  *first = std::move(statement);
  lines.erase(first + 1, last);
  return join(lines, "\n");
}

}  // namespace

std::optional<GraphSketch::Graph> GraphSketch::graphIn(const std::string& text) {
  using language::ExpressionKind;
  const Result<language::RuleText> rules = language::parseRules(text);
  if (!rules) return std::nullopt;
  const auto listNamed = [&](const std::vector<language::Expression>& named,
                             int largest) -> std::optional<PairList> {
    if (named.size() != 1 || named.front().kind != ExpressionKind::Name) return std::nullopt;
    const auto start = std::ranges::find(rules->starts, named.front().name.id,
                                         [](const auto& each) { return each.targets.front().name.id; });
    if (start == rules->starts.end() || start->values.front().kind != ExpressionKind::List)
      return std::nullopt;
    const language::Name& name = start->targets.front().name;
    PairList list{name.spelling, name.at.line};
    const auto isSmall = [&](const language::Expression& part) {
      return part.kind == ExpressionKind::Number && !part.isWord && part.number >= 1 &&
             part.number <= largest;
    };
    for (const language::Expression& item : start->values.front().operands) {
      if (item.kind != ExpressionKind::Pair || item.operands.size() != 2 ||
          !std::ranges::all_of(item.operands, isSmall))
        return std::nullopt;
      list.pairs.emplace_back(item.operands[0].number, item.operands[1].number);
    }
    return list;
  };

  std::optional<PairList> spots;
  for (const language::Show& show : rules->shows) {
    for (const language::Show::Option& option : show.options) {
      if (show.kind == language::PictureKind::Nodes && option.word.id == "at")
        spots = listNamed(option.values, kLongestPaper);
    }
  }
  for (const language::Show& show : rules->shows) {
    const bool hasArrows = show.kind == language::PictureKind::Arrows;
    if (!spots || (!hasArrows && show.kind != language::PictureKind::Edges)) continue;
    const std::optional<PairList> roads = listNamed(show.items, static_cast<int>(spots->pairs.size()));
    if (roads && roads->line != spots->line) return Graph{*spots, *roads, hasArrows};
  }
  return std::nullopt;
}

void GraphSketch::read(const std::string& text) {
  text_ = text;
  graph_ = graphIn(text);
  if (!graph_ || selected_ > std::ssize(graph_->spots.pairs)) selected_.reset();
}

// There is a free row above the graph and a free column beside it, so that it can grow.
Board GraphSketch::paper() const {
  int side = kShortestPaper;
  for (const auto [row, column] : graph_->spots.pairs) {
    side = std::max({side, row + 1, column + 1});
  }
  side = std::min(side, kLongestPaper);
  return Board({side, side});
}

Scene GraphSketch::scene() const {
  Scene scene{paper()};
  const auto cellOf = [&](int node) {
    const auto [row, column] = graph_->spots.pairs[node - 1];
    return scene.board.cellAt(row - 1, column - 1);
  };
  for (int node = 1; node <= std::ssize(graph_->spots.pairs); ++node) {
    const std::string label = std::to_string(node);
    scene.marks.push_back(
        {cellOf(node), Figure::Token, Tone::Draw, Message("spot.node").with("name", label), label});
  }
  for (const auto [from, to] : graph_->roads.pairs) {
    const Message words = Message::list(
        {Message(graph_->hasArrows ? "spot.arrow" : "spot.edge").with("from", from).with("to", to)});
    if (graph_->hasArrows) {
      scene.arrows.push_back({cellOf(from), cellOf(to), Tone::Plain, "", words});
    } else {
      scene.strokes.push_back({{cellOf(from), cellOf(to)}, Tone::Plain, false, words});
    }
  }
  if (selected_) scene.marks.push_back(selectedMark(cellOf(*selected_)));
  return scene;
}

void GraphSketch::touch(const Touch& touch) {
  const Board board = paper();
  std::vector<Pair>& spots = graph_->spots.pairs;
  const auto spotOf = [&](Cell cell) { return Pair(board.rowOf(cell) + 1, board.columnOf(cell) + 1); };
  const auto nodeAt = [&](Cell cell) -> std::optional<int> {
    const auto spot = std::ranges::find(spots, spotOf(cell));
    return spot == spots.end() ? std::nullopt : std::optional(static_cast<int>(spot - spots.begin()) + 1);
  };
  const std::optional<int> held = touch.draggedFrom ? nodeAt(*touch.draggedFrom) : selected_;
  const std::optional<int> node = nodeAt(touch.cell);
  selected_ = held ? std::nullopt : node;
  if (node && (!held || held == node)) return;
  if (node) {
    toggleRoad(*held, *node);
  } else if (held) {
    spots[*held - 1] = spotOf(touch.cell);
  } else {
    spots.push_back(spotOf(touch.cell));
  }
  write();
}

void GraphSketch::toggleRoad(int from, int to) {
  const auto isIt = [&](Pair road) {
    return road == Pair(from, to) || (!graph_->hasArrows && road == Pair(to, from));
  };
  if (std::erase_if(graph_->roads.pairs, isIt) == 0) graph_->roads.pairs.emplace_back(from, to);
}

// The later nodes move down by one.
void GraphSketch::removeNode(int node) {
  graph_->spots.pairs.erase(graph_->spots.pairs.begin() + (node - 1));
  std::erase_if(graph_->roads.pairs, [&](Pair road) { return road.first == node || road.second == node; });
  for (auto& [from, to] : graph_->roads.pairs) {
    from -= from > node ? 1 : 0;
    to -= to > node ? 1 : 0;
  }
  selected_.reset();
  write();
}

void GraphSketch::write() {
  std::vector<PairList> lists{graph_->spots, graph_->roads};
  // The later one first, since a statement may lose lines.
  std::ranges::sort(lists, std::greater(), &PairList::line);
  std::string text = text_;
  for (const PairList& list : lists) {
    std::vector<std::string> pairs;
    pairs.reserve(list.pairs.size());
    for (const auto [one, other] : list.pairs) {
      pairs.push_back("(" + std::to_string(one) + ", " + std::to_string(other) + ")");
    }
    text = withStatement(text, list.line, list.name + " = [" + join(pairs, ", ") + "]");
  }
  rewrite_(text);
}

void GraphSketch::show(View& view) {
  if (!graph_) return;
  Widgets controls{ui::toggle("sketch", "sketch.draw", isOpen_, [this] { isOpen_ = !isOpen_; })};
  if (isOpen_) {
    view.stage = Stage{scene()};
    view.status = selected_ ? "sketch.selected" : "sketch.prompt";
    view.statusTone = Tone::Plain;
    controls.push_back(ui::button("sketch-remove", "sketch.remove", [this] {
                         removeNode(*selected_);
                       }).enabledIf(selected_.has_value()));
  }
  view.controls.push_back(ui::row("sketch-controls", std::move(controls)));
}

}  // namespace vidlicka::authoring
