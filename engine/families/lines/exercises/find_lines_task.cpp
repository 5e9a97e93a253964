// "Find the lines" through a cell.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/another.hpp"
#include "families/lines/exercises/kinds.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines::exercises {
namespace {

// Cells in the order of their numbers run along their line, if they form one.
Message whyNoLine(const Board& board, const Line& cells) {
  for (int axis = board.dimensions() - 1; axis >= 0; --axis) {
    const auto at = [&](int index) { return board.coordinatesOf(cells[index])[axis] + 1; };
    const int step = at(1) - at(0);
    bool steady = std::abs(step) <= 1;
    std::vector<std::string> values;
    for (int index = 0; index < cells.size(); ++index) {
      steady = steady && at(index) == at(0) + index * step;
      values.push_back(std::to_string(at(index)));
    }
    if (steady) continue;
    const int fromEnd = std::min(board.dimensions() - 1 - axis, board.dimensions() == 3 ? 2 : 3);
    const bool isOuter = board.dimensions() > 3 && fromEnd >= 2;
    return Message("lines.notStraight")
        .with("axis", Message("lines.axis." + std::to_string(isOuter ? 3 : fromEnd)).with("n", axis + 1))
        .with("values", join(values, ", "));
  }
  return {};
}

// In a cube's words while those last, since the lessons bring coordinates only with the tesseract.
Message kindOfLine(const Board& board, int changingCoordinates) {
  if (changingCoordinates == 1) return "lines.missing.straight";
  if (board.dimensions() > 3) return Message("lines.missing").with("n", changingCoordinates);
  if (board.dimensions() == 2) return "lines.missing.diagonal";
  return changingCoordinates == 2 ? "lines.missing.flatDiagonal" : "lines.missing.spaceDiagonal";
}

class FindLinesTask final : public Task {
 public:
  FindLinesTask(Setup given, Cell cell)
      : Task(std::move(given)), geometry_(positionIn(game()).geometry), cell_(cell) {}

  // False if the cells are not, k − 1 at a time, new lines through the cell.
  bool restore(const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
      touch({cell});
    }
    words_ = {};
    return cells.size() == found_.size() * (geometry().k() - 1);
  }

  [[nodiscard]] Link link() const override {
    std::vector<Cell> cells;
    for (const Line& line : found_) {
      cells.append_range(line);
    }
    std::erase(cells, cell_);
    return setup()
        .start.link()
        .set(keys::kCell, board().nameOf(cell_))
        .set(keys::kFound, board().namesOf(cells));
  }

  [[nodiscard]] Message question() const override {
    return Message("lines.question").with("cell", board().labelOf(cell_));
  }

  // That no line is left would tell an open task's answer.
  [[nodiscard]] bool solved() const override {
    return !setup().isOpen() && found_.size() == geometry().strength(cell_);
  }

  [[nodiscard]] std::optional<ModelAnswer> modelAnswer() const override {
    FindLinesTask done(setup(), cell_);
    for (const int index : geometry().linesThrough(cell_)) {
      done.found_.push_back(geometry().lines()[index]);
    }
    return ModelAnswer{done.link(), Message("answerKey.lines").with("n", done.found_.size())};
  }

  void touch(const Touch& touch) override {
    if (solved() || touch.cell == cell_) return;
    words_ = {};
    refused_.clear();
    if (std::erase(chosen_, touch.cell) == 0) chosen_.push_back(touch.cell);
    if (chosen_.size() + 1 < geometry().k()) return;
    Line line = std::move(chosen_);
    chosen_.clear();
    line.push_back(cell_);
    std::ranges::sort(line);
    words_ = std::ranges::contains(found_, line) ? "lines.known" : whyNoLine(board(), line);
    tone_ = words_.empty() ? Tone::Win : Tone::Loss;
    if (words_.empty()) {
      found_.push_back(line);
      words_ = "lines.right";
    } else {
      refused_ = line;
    }
  }

  void show(View& view, Display display) override {
    Scene& scene = showPosition(view, setup().start.now(), display);
    for (const Line& line : found_) {
      const Tone tone = kindTone(geometry().changingCoordinates(line));
      scene.strokes.push_back({line, tone, &line == &found_.back() && !solved(), "lines.onFound"});
      for (const Cell cell : line) {
        if (cell != cell_) scene.marks.push_back({cell, Figure::Wash, tone});
      }
    }
    for (const Cell cell : refused_) {
      scene.marks.push_back({cell, Figure::Frame, Tone::Loss});
    }
    scene.marks.push_back({cell_, Figure::Frame, Tone::Plain});
    scene.marks.push_back(
        {cell_, Figure::Badge, Tone::Focus, "lines.theCell", std::to_string(found_.size())});
    scene.marks.back().purpose = Purpose::Invite;
    for (const Cell cell : chosen_) {
      scene.marks.push_back(selectedMark(cell));
      scene.marks.push_back({cell, Figure::Dot, Tone::Focus});
    }

    if (solved()) return setStatus(view, Message("lines.solved").with("n", found_.size()), Tone::Win);
    const Message prompt =
        Message("lines.prompt").with("found", found_.size()).with("n", geometry().k() - 1 - chosen_.size());
    setStatus(view, Message::sentences({words_, prompt}), words_.empty() ? Tone::Plain : tone_);
    view.actions.push_back(
        ui::button("check", "lines.whichMissing", [this] { describeMissing(); }).withIcon(Icon::Hint));
  }

 private:
  [[nodiscard]] const Board& board() const { return geometry_->board(); }
  [[nodiscard]] const lines::Geometry& geometry() const { return *geometry_; }

  void describeMissing() {
    chosen_.clear();
    refused_.clear();
    int simplest = board().dimensions();
    for (const int index : geometry().linesThrough(cell_)) {
      Line line = geometry().lines()[index];
      std::ranges::sort(line);
      if (!std::ranges::contains(found_, line))
        simplest = std::min(simplest, geometry().changingCoordinates(line));
    }
    words_ = kindOfLine(board(), simplest);
    tone_ = Tone::Focus;
  }

  std::shared_ptr<const lines::Geometry> geometry_;
  Cell cell_;
  // Each in rising order.
  std::vector<Line> found_;
  std::vector<Cell> chosen_;
  std::vector<Cell> refused_;
  Message words_;
  Tone tone_ = Tone::Plain;
};

Message needsLines(const Game& game) {
  if (Message obstacle = needsLineGame(game); !obstacle.empty()) return obstacle;
  const lines::LinePosition& position = positionIn(game);
  if (position.geometry->k() < 2 || position.geometry->lines().empty()) return "unsuitable.noLines";
  return position.cellsWith(lines::Stone::Blocked).empty() ? Message() : "unsuitable.blocked";
}

// A cell that lies on some line.
Result<Cell> readCell(const Link& link, const lines::Geometry& geometry) {
  const Board& board = geometry.board();
  const Result<Cell> cell = board.parseCell(link.get(keys::kCell, board.nameOf(0)));
  if (!cell) return faultIn(keys::kCell, cell.error());
  if (geometry.strength(*cell) > 0) return cell;
  return faultIn(keys::kCell, Message("error.onNoLine").with("value", board.nameOf(*cell)));
}

Result<TaskPtr> openFindLinesTask(Setup setup) {
  const auto geometry = positionIn(setup.game()).geometry;
  const Link link = setup.link;
  const Result<Cell> cell = readCell(link, *geometry);
  if (!cell) return failure(cell.error());
  const Result<std::vector<Cell>> found = link.cells(keys::kFound, geometry->board());
  if (!found) return failure(found.error());
  auto task = std::make_unique<FindLinesTask>(std::move(setup), *cell);
  if (task->restore(*found)) return task;
  return faultIn(keys::kFound, Message("error.notLines").with("value", excerpt(link.get(keys::kFound))));
}

std::optional<Difficulty> findLinesDifficulty(const Candidate& candidate) {
  const auto geometry = positionIn(candidate.game).geometry;
  const Result<Cell> cell = readCell(candidate.link, *geometry);
  return cell ? std::optional(Difficulty{geometry->strength(*cell)}) : std::nullopt;
}

Link throughAnotherCell(const Candidate& original) {
  const Board& board = positionIn(original.game).board();
  return Link(original.link).set(keys::kCell, board.nameOf(original.random.below(board.cellCount())));
}

constexpr std::array kFindLinesKeys{keys::kCell, keys::kFound};
constexpr Variation kFindLinesVariation{findLinesDifficulty, throughAnotherCell};

}  // namespace

const TaskKind kFindLines{.name = "lines",
                          .keys = kFindLinesKeys,
                          .obstacle = needsLines,
                          .open = openFindLinesTask,
                          .keepsSecret = true,
                          .tellingOverlays = "through,strength",
                          .variation = &kFindLinesVariation};

}  // namespace vidlicka::lines::exercises
