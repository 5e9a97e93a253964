#include "play/figure.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "picture/painters.hpp"
#include "picture/picture.hpp"
#include "picture/words.hpp"

namespace vidlicka {
namespace {

// A text column's width, and a board that leaves room for text on the page.
constexpr float kWidth = 560;
constexpr float kHeight = 400;
constexpr float kTallestGraph = 760;
constexpr float kFlatTreeWidth = 420;
constexpr float kLargestFigureCell = 68;
constexpr float kNarrowestLegend = 380;

// Paper cannot be tapped.
void removeInvitations(Stage& stage) {
  Scene& scene = stage.scene;
  const auto invites = [](const auto& part) { return part.purpose == Purpose::Invite; };
  std::erase_if(scene.marks, invites);
  std::erase_if(scene.tiles, invites);
  std::erase_if(scene.notes, invites);
  for (TreeRow& row : stage.tree) {
    if (!row.action.empty() && !row.cards.empty() && !row.open) row.remark = Message::literal("…");
    row.action.clear();
  }
  // It would hide cells.
  if (!scene.tooltip.empty()) scene.notes.push_back(std::exchange(scene.tooltip, {}));
}

// A figure stands alone, so it takes the sentences that the page shows beside the board.
void addCaptions(View& view) {
  for (const Widget& widget : takeHandout(view)) {
    view.stage->scene.notes.push_back(widget.label);
  }
  for (const Widgets* part : view.parts()) {
    const Widget* verdict =
        findWidget(*part, [](const Widget& widget) { return widget.role == Role::Verdict; });
    if (verdict != nullptr) view.stage->scene.notes.push_back(verdict->label);
  }
}

std::vector<int> pageBreaksOf(const Drawing& drawing) {
  constexpr float kPageHeight = 760;
  constexpr float kShortestSlice = 180;
  // Half of the gap between two rows, which also clears a card's badge.
  constexpr float kClearance = 6;
  std::vector<int> breaks;
  if (drawing.height <= kPageHeight) return breaks;
  float last = 0;
  for (const Region& card : drawing.regions) {
    const float cut = card.box.y - kClearance;
    const auto isCut = [&](const Region& other) { return other.box.y < cut && cut < other.box.bottom(); };
    if (card.touch || cut < last + kShortestSlice || std::ranges::any_of(drawing.regions, isCut)) continue;
    breaks.push_back(static_cast<int>(cut));
    last = cut;
  }
  return breaks;
}

// A close-up must not pass for the whole position, nor a piece on a vast board for a speck.
void noteWhatIsHardToSee(Stage& stage, const Viewport& viewport) {
  constexpr size_t kMostNamed = 12;
  constexpr int kLongestLegibleSide = 40;
  Scene& scene = stage.scene;
  const bool isVast = scene.isGrid() && std::ranges::max(scene.board.sides()) > kLongestLegibleSide;
  const ArrangementPtr layout = viewport.lens || !scene.isGrid() ? drawStage(stage, viewport).board : nullptr;
  const bool isCut = layout && layout->zoomedIn();
  if (!isCut && !isVast) return;
  std::vector<std::string> hidden;
  for (const Mark& mark : scene.marks) {
    if (mark.figure != Figure::Piece || (isCut && layout->isVisible(mark.cell))) continue;
    hidden.insert(hidden.end(), mark.count, scene.labelOf(mark.cell));
  }
  if (isCut) {
    scene.notes.push_back(scene.isGrid() ? Message("figure.part").with("board", scene.board.label())
                                         : "figure.partOfAny");
  }
  if (hidden.empty()) return;
  const std::string pieces = hidden.size() > kMostNamed ? std::to_string(hidden.size()) : join(hidden, ", ");
  scene.notes.push_back(Message(isCut ? "figure.hidden" : "figure.pieces").with("pieces", pieces));
}

void chooseSize(const Stage& stage, Viewport& viewport) {
  const Scene& scene = stage.scene;
  const bool isFlat = scene.isGrid() && scene.board.dimensions() == 2;
  // A close-up keeps its size, so that it shows the same cells.
  if (!viewport.lens) {
    viewport.width = isFlat && !stage.tree.empty() ? kFlatTreeWidth : kWidth;
    viewport.height = scene.board.dimensions() > 3 || scene.inSpace ? kWidth : kHeight;
  }
  if (std::holds_alternative<GraphLayout>(scene.layout)) viewport.height = kTallestGraph;
  if (!scene.isGrid() || scene.inSpace || !stage.tree.empty() || stage.chart) return;
  if (isFlat && !viewport.lens) {
    // Cells keep their digits for as long as they can, and the largest board gets a pixel for each.
    constexpr float kLabels = 39;
    const auto roomFor = [](int cells) { return std::min(28.F * cells, 1000.F) + kLabels; };
    viewport.width = std::max(viewport.width, roomFor(scene.board.columns()));
    viewport.height = std::max(viewport.height, roomFor(scene.board.rows()));
  }
  const ArrangementPtr board =
      arrange(scene, {{0, 0, viewport.width, viewport.height}, Medium::Paper, viewport.lens});
  const float shrinking = viewport.lens ? 1 : std::min(1.F, kLargestFigureCell / board->cellSize());
  const bool hasWords =
      !scene.legend.empty() || !scene.notes.empty() || !scene.working.empty() || !scene.readouts.empty();
  viewport.height = std::ceil(board->bounds().height * shrinking) + 1 + heightOfReadouts(scene);
  viewport.width = std::max(std::ceil(board->bounds().width * shrinking), hasWords ? kNarrowestLegend : 0);
}

Message describeField(const Scene& scene) {
  constexpr size_t kMostCells = 400;
  if (!scene.layer || !scene.layer->text) return {};
  const std::vector<Cell> places = scene.places();
  if (places.size() > kMostCells) return {};
  std::vector<Message> cells;
  for (const Cell cell : places) {
    if (!scene.layerCovers(cell) || std::ranges::binary_search(scene.blocked, cell)) continue;
    const std::string text = scene.layer->text(cell);
    if (!text.empty()) cells.push_back(Message::literal(scene.labelOf(cell) + ": " + text));
  }
  return Message::list(cells);
}

Message describe(const Stage& stage) {
  std::vector<Message> sentences{SceneWords(stage.scene).summary(), describeField(stage.scene)};
  for (const TreeRow& row : stage.tree) {
    if (row.depth == 0 || row.cards.size() != 2) continue;
    sentences.push_back(
        Message("figure.reply").with("move", row.cards[0].caption).with("reply", row.cards[1].caption));
  }
  return Message::sentences(sentences);
}

}  // namespace

Widgets takeHandout(View& view) {
  const auto isQuestion = [](const Widget& widget) { return widget.role == Role::Question; };
  Widgets handout = std::exchange(view.handout, {});
  // A question that needs the computer has another wording for paper, in the handout.
  const Widget* question = findWidget(view.intro, isQuestion);
  if (question != nullptr && findWidget(handout, isQuestion) == nullptr)
    handout.insert(handout.begin(), *question);
  view.intro.clear();
  return handout;
}

void whitenForPencil(View& view) {
  Scene& scene = view.stage->scene;
  if (view.dragPaints && scene.surface == Surface::Chequered) scene.surface = Surface::Grid;
}

WrittenFigure writeFigure(View view, Viewport viewport) {
  Stage& stage = *view.stage;
  removeInvitations(stage);
  addCaptions(view);
  viewport.figure = true;
  viewport.arrival = 1;
  chooseSize(stage, viewport);
  noteWhatIsHardToSee(stage, viewport);
  const Language& language = *viewport.language;
  const Drawing drawing = drawStage(stage, viewport).drawing;
  return {writeSvg(drawing, say(view.title, language), say(describe(stage), language)), pageBreaksOf(drawing),
          drawing.width, drawing.height};
}

}  // namespace vidlicka
