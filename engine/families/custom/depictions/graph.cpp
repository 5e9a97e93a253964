// `show … as graph`. The edges are a list of pairs, or a square grid that says whose each edge is. A number
// is a counter on a node. So is each item of a list, unless the list has one item for each node.
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "families/custom/depictions/depiction.hpp"

namespace vidlicka::custom {
namespace {

using Ends = std::pair<Number, Number>;

constexpr Number kMostNodes = 120;

Tone ownersTone(Number owner) {
  if (owner == 1 || owner == 2) return owner == 1 ? Tone::Nought : Tone::Cross;
  return owner == 0 ? Tone::Muted : kindTone(static_cast<int>(owner & 0xFF));
}

class GraphDepiction final : public Depiction {
 public:
  explicit GraphDepiction(Subjects shown) : Depiction(std::move(shown)) {
    for (const Subject& subject : subjects()) {
      if (subject.shape == Subject::Shape::Grid)
        nodesAtStart_ = std::max<Number>(nodesAtStart_, subject.columns);
      if (subject.shape == Subject::Shape::Pairs && !subject.start.empty())
        nodesAtStart_ = std::max(nodesAtStart_, std::ranges::max(subject.start));
    }
  }

  bool fits(const Contents& now) const override {
    constexpr size_t kMostNumbers = 4000;
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const auto isNode = [](Number node) { return node >= 1 && node <= kMostNodes; };
      if (subjects()[subject].shape == Subject::Shape::Pairs && !std::ranges::all_of(now[subject], isNode))
        return false;
    }
    return nodeCount(now) >= 1 && nodeCount(now) <= kMostNodes && joined(now).size() <= kMostNumbers;
  }

  Scene draw(const Contents& now, const Symbols& symbols) const override {
    Scene scene;
    GraphLayout layout;
    for (int node = 1; node <= nodeCount(now); ++node) {
      layout.nodes.push_back({std::to_string(node)});
    }
    const auto counters =
        std::ranges::count_if(subjects(), [&](const Subject& subject) { return holdsCounters(subject); });
    for (int subject = 0; subject < now.size(); ++subject) {
      addEdges(layout, subject, now[subject]);
      for (Cell item = 0; item < now[subject].size(); ++item) {
        const Number number = now[subject][item];
        if (holdsCounters(subjects()[subject]) && number >= 1 && number <= layout.nodes.size()) {
          scene.marks.push_back(tokenOf(subjects(), subject, static_cast<Cell>(number - 1), counters == 1));
        } else if (labelsNodes(subjects()[subject]) && item < layout.nodes.size()) {
          const std::string text = symbols.contains(number) ? symbols.at(number)
                                   : number == 0            ? ""
                                                            : std::to_string(number);
          if (!text.empty()) scene.marks.push_back(glyphMark(item, text));
        }
      }
    }
    // Nodes must not wander as edges come and go.
    const auto isFixedMap = [](const Subject& subject) {
      return subject.shape == Subject::Shape::Pairs && !subject.changes;
    };
    if (std::ranges::any_of(subjects(), isFixedMap)) layout.placing = GraphLayout::Placing::Springs;
    scene.layout = std::move(layout);
    return scene;
  }

  Gestures gestures(const Contents& now, const MoveEffect& change) const override {
    const auto isNode = [&](Number node) { return node >= 1 && node <= nodeCount(now); };
    Gestures taps;
    for (size_t subject = 0; subject < now.size(); ++subject) {
      const Numbers& before = now[subject];
      const Numbers& after = change.after[subject];
      const std::set<Ends> edges = edgesChanged(subject, before, after);
      if (edges.size() == 1 && isNode(edges.begin()->first) && isNode(edges.begin()->second) &&
          edges.begin()->first != edges.begin()->second) {
        return {{{static_cast<Cell>(edges.begin()->first - 1), static_cast<Cell>(edges.begin()->second - 1)},
                 true}};
      }
      if (labelsNodes(subjects()[subject]) && before != after)
        return gesturesOnItems({before}, {change.rule, {}, {after}});
      for (const auto [from, to] : stepsOf(subject, before, after)) {
        if (!isNode(to + 1)) continue;
        taps.brief.places.push_back(to);
        if (isNode(from + 1)) taps.full.places.push_back(from);
        taps.full.places.push_back(to);
      }
    }
    return taps;
  }

  void showLast(Scene& scene, const Contents& before, const Contents& now) const override {
    for (size_t subject = 0; subject < now.size(); ++subject) {
      letTokensArrive(scene, stepsOf(subject, before[subject], now[subject]));
      for (const auto& [one, other] : edgesChanged(subject, before[subject], now[subject])) {
        for (const Number node : {one, other}) {
          if (node >= 1 && node <= nodeCount(now))
            scene.marks.push_back({static_cast<Cell>(node - 1), Figure::Wash, Tone::Notice, "mark.lastMove"});
        }
      }
    }
  }

 private:
  [[nodiscard]] bool labelsNodes(const Subject& subject) const {
    return subject.shape == Subject::Shape::List && subject.start.size() == nodesAtStart_;
  }

  [[nodiscard]] bool holdsCounters(const Subject& subject) const {
    return subject.shape == Subject::Shape::Number ||
           (subject.shape == Subject::Shape::List && !labelsNodes(subject));
  }

  [[nodiscard]] Number nodeCount(const Contents& now) const {
    Number count = nodesAtStart_;
    for (size_t subject = 0; subject < now.size(); ++subject) {
      if (subjects()[subject].shape == Subject::Shape::Pairs && !now[subject].empty())
        count = std::max(count, std::ranges::max(now[subject]));
    }
    return count;
  }

  // With the lower end first. An edge of a grid has an owner, and one of a list has 1.
  [[nodiscard]] std::map<Ends, Number> edgesOf(size_t subject, const Numbers& numbers) const {
    const Subject& shown = subjects()[subject];
    std::map<Ends, Number> edges;
    for (size_t at = 0; shown.shape == Subject::Shape::Pairs && at + 1 < numbers.size(); at += 2) {
      edges[std::minmax(numbers[at], numbers[at + 1])] = 1;
    }
    for (size_t at = 0; shown.shape == Subject::Shape::Grid && at < numbers.size(); ++at) {
      const auto row = static_cast<Number>(at / shown.columns + 1);
      const auto column = static_cast<Number>(at % shown.columns + 1);
      if (numbers[at] != 0 && row <= shown.columns) edges[std::minmax(row, column)] = numbers[at];
    }
    return edges;
  }

  [[nodiscard]] std::set<Ends> edgesChanged(size_t subject, const Numbers& before,
                                            const Numbers& after) const {
    std::vector<std::pair<Ends, Number>> different;
    std::ranges::set_symmetric_difference(edgesOf(subject, before), edgesOf(subject, after),
                                          std::back_inserter(different));
    std::set<Ends> changed;
    for (const auto& [ends, owner] : different) {
      changed.insert(ends);
    }
    return changed;
  }

  [[nodiscard]] std::vector<std::pair<Cell, Cell>> stepsOf(size_t subject, const Numbers& before,
                                                           const Numbers& after) const {
    const auto cellOf = [](Number node) {
      return static_cast<Cell>(std::clamp<Number>(node, 0, kMostNodes + 1) - 1);
    };
    std::vector<std::pair<Cell, Cell>> steps;
    for (const int counter :
         holdsCounters(subjects()[subject]) ? changedPlaces(before, after) : std::vector<int>{}) {
      steps.emplace_back(cellOf(before[counter]), cellOf(after[counter]));
    }
    return steps;
  }

  void addEdges(GraphLayout& layout, int subject, const Numbers& numbers) const {
    // With more nodes, the edges that could be drawn would hide those that are.
    constexpr int kMostWithFreeEdges = 8;
    const Subject& shown = subjects()[subject];
    std::map<Ends, Number> edges = edgesOf(subject, numbers);
    for (Number one = 1; shown.shape == Subject::Shape::Grid && shown.changes &&
                         shown.columns <= kMostWithFreeEdges && one < shown.columns;
         ++one) {
      for (Number other = one + 1; other <= shown.columns; ++other) {
        edges.try_emplace({one, other}, 0);
      }
    }
    for (const auto& [ends, owner] : edges) {
      const Tone tone =
          shown.shape == Subject::Shape::Grid && shown.changes ? ownersTone(owner) : Tone::Plain;
      if (ends.first != ends.second)
        layout.edges.push_back({static_cast<int>(ends.first - 1), static_cast<int>(ends.second - 1), tone});
    }
  }

  Number nodesAtStart_ = 0;
};

}  // namespace

DepictionPtr depictGraph(Subjects subjects) {
  return std::make_unique<GraphDepiction>(std::move(subjects));
}

}  // namespace vidlicka::custom
