// The nodes of a graph: those of `show … as nodes`, or else the ends of its edges. A list with an item for
// each node is written on them.
#include <algorithm>
#include <numeric>
#include <set>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

constexpr Number kMostNodes = 120;

// Numbered ones run from 1 without a gap. Empty if there are too many, or if one is below 1.
Numbers nodesOf(const Subjects& subjects, const Contents& contents) {
  Numbers own;
  std::set<Number> words;
  Number count = 0;
  for (size_t index = 0; index < subjects.size(); ++index) {
    const Subject& subject = subjects[index];
    if (subject.kind == PictureKind::Nodes) own.append_range(subject.start);
    if (subject.shape == Subject::Shape::Grid) count = std::max<Number>(count, subject.columns);
    if (subject.shape != Subject::Shape::Pairs) continue;
    for (const Numbers* ends : {&subject.start, &contents[index]}) {
      if (!subject.words.empty()) {
        words.insert_range(*ends);
      } else if (!ends->empty()) {
        count = std::max(count, std::ranges::min(*ends) < 1 ? kMostNodes + 1 : std::ranges::max(*ends));
      }
    }
  }
  if (own.empty()) own.assign_range(words);
  if (!own.empty())
    return own.size() <= kMostNodes && std::set(own.begin(), own.end()).size() == own.size() ? own
                                                                                             : Numbers{};
  own.resize(count <= kMostNodes ? count : 0);
  std::iota(own.begin(), own.end(), 1);
  return own;
}

class GraphDepiction final : public Depiction {
 public:
  using Depiction::Depiction;

  bool fits(const Contents& now) const override {
    const size_t count = nodesOf(subjects(), now).size();
    return count > 0 && (places().empty() || places().size() == 2 * count);
  }

  Atlas atlas(const Contents& now) const override { return {.width = 1, .nodes = nodesOf(subjects(), now)}; }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    const Numbers nodes = nodesOf(subjects(), now);
    const Numbers at = places();
    const Numbers left = nodesLeft(now);
    const Subject& naming = namingSubject();
    const bool areOwn = naming.kind == PictureKind::Nodes;
    Scene scene;
    GraphLayout layout;
    for (Cell cell = 0; cell < std::ssize(nodes); ++cell) {
      GraphLayout::Node node{.label = naming.textOf(nodes[cell]), .name = std::to_string(nodes[cell])};
      if (areOwn) {
        node.label = naming.style->spellingOf(cell + 1).value_or(node.label);
        node.tone = left[cell] == 0 ? Tone::Muted : naming.style->toneOf(cell + 1);
        if (left[cell] == 0) scene.marks.push_back({cell, Figure::Forbidden, Tone::Muted, "mark.gone"});
      }
      if (!at.empty()) {
        node.row = static_cast<float>(at[2UZ * cell]);
        node.column = static_cast<float>(at[2UZ * cell + 1]);
      }
      layout.nodes.push_back(std::move(node));
    }
    for (size_t subject = 0; subject < now.size(); ++subject) {
      if (subjects()[subject].kind != PictureKind::Graph) continue;
      for (Cell cell = 0; cell < std::min(std::ssize(now[subject]), std::ssize(nodes)); ++cell) {
        if (std::optional<Mark> mark = subjects()[subject].markOf(now[subject][cell], symbols, cell))
          scene.marks.push_back(std::move(*mark));
      }
    }
    // Nodes must not wander as edges come and go.
    const auto hasEdges = [](const Subject& subject) {
      return subject.kind == PictureKind::Edges || subject.kind == PictureKind::Arrows;
    };
    const auto isFixed = [&](const Subject& subject) {
      return !hasEdges(subject) || (subject.shape == Subject::Shape::Pairs && !subject.changes);
    };
    if (std::ranges::any_of(subjects(), hasEdges) && std::ranges::all_of(subjects(), isFixed))
      layout.placing = GraphLayout::Placing::Springs;
    if (!at.empty()) layout.placing = GraphLayout::Placing::Given;
    scene.layout = std::move(layout);
    return scene;
  }

  Gestures gestures(const MoveEffect& move) const override {
    return gesturesOnItems({move.rule, {}, {stateOfNodes(move.before)}, {stateOfNodes(move.after)}});
  }

  void showPast(Scene& scene, const Past& past, const Symbols& /*symbols*/) const override {
    for (const auto [node, recency] :
         recentItems(past, [this](const Contents& contents) { return stateOfNodes(contents); })) {
      if (scene.hasPlace(node)) scene.marks.push_back(recentMark(node, recency));
    }
  }

 private:
  [[nodiscard]] Numbers places() const {
    const auto given =
        std::ranges::find_if(subjects(), [](const Subject& subject) { return !subject.style->at.empty(); });
    return given == subjects().end() ? Numbers{} : given->style->at;
  }

  [[nodiscard]] const Subject& namingSubject() const {
    return *std::ranges::max_element(subjects(), {}, [](const Subject& subject) {
      return subject.kind == PictureKind::Nodes ? 2 : static_cast<int>(subject.kind != PictureKind::Graph);
    });
  }

  // For each of the author's own nodes, whether it is still in its list.
  [[nodiscard]] Numbers nodesLeft(const Contents& now) const {
    Numbers left;
    for (size_t subject = 0; subject < now.size(); ++subject) {
      if (subjects()[subject].kind != PictureKind::Nodes) continue;
      for (const Number node : subjects()[subject].start) {
        left.push_back(std::ranges::contains(now[subject], node) ? 1 : 0);
      }
    }
    return left;
  }

  // What a move can change of each node.
  [[nodiscard]] Numbers stateOfNodes(const Contents& now) const {
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const Subject& shown = subjects()[subject];
      if (shown.kind == PictureKind::Graph && shown.changes && now[subject].size() == shown.start.size())
        return now[subject];
    }
    return nodesLeft(now);
  }
};

}  // namespace

PictureKind roleInGraph(const Subject& subject, const Subjects& all) {
  if (subject.shape == Subject::Shape::Number) return PictureKind::Tokens;
  if (subject.shape != Subject::Shape::List) return PictureKind::Edges;
  return subject.start.size() == nodesOf(all, startOf(all)).size() ? PictureKind::Graph : PictureKind::Tokens;
}

DepictionPtr depictGraph(Subjects subjects) {
  const auto isWrong = [](const Subject& subject) {
    return subject.kind == PictureKind::Nodes && subject.shape > Subject::Shape::List;
  };
  if (subjects.empty() || std::ranges::any_of(subjects, isWrong)) return nullptr;
  return std::make_unique<GraphDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
