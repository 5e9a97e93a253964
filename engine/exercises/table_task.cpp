// "Fill in the table".
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exercises/another.hpp"
#include "exercises/kinds.hpp"
#include "exercises/student_table.hpp"
#include "link/keys.hpp"
#include "play/undo_stack.hpp"

namespace vidlicka {
namespace {

std::string signOf(TableMark mark) {
  return {std::to_underlying(mark)};
}

CellLayer layerOf(const std::shared_ptr<const StudentTable>& table) {
  const auto tone = [table](Cell cell) {
    if (table->at(cell) == TableMark::Blank) return table->asks(cell) ? Tone::Plain : Tone::Muted;
    return table->at(cell) == TableMark::One ? Tone::Win : Tone::Loss;
  };
  const auto text = [table](Cell cell) {
    return table->at(cell) == TableMark::Blank ? std::string() : signOf(table->at(cell));
  };
  const auto words = [table, text](Cell cell) -> Message {
    if (table->at(cell) == TableMark::Blank) return table->asks(cell) ? "table.blank" : "table.leftOut";
    return Message::literal(text(cell));
  };
  return {"", tone, text, words};
}

// Arrows while they are few, so that only the square in question has a strong frame.
void pointAt(Scene& scene, Cell from, const std::vector<Cell>& targets, Tone tone, Purpose purpose) {
  constexpr size_t kMostArrows = 4;
  for (const Cell to : targets) {
    if (targets.size() <= kMostArrows) {
      scene.arrows.push_back({from, to, tone, "", "table.reached"});
    } else {
      scene.marks.push_back({.cell = to,
                             .figure = Figure::Wash,
                             .tone = Tone::Muted,
                             .words = "table.reached",
                             .purpose = purpose});
    }
  }
}

class TableTask final : public Task {
 public:
  TableTask(Setup given, StudentTable table) : Task(std::move(given)), versions_(std::move(table)) {
    solved_ = isRight();
  }

  [[nodiscard]] Link link() const override { return setup().start.link().setAll(table().link()); }
  [[nodiscard]] bool solved() const override { return solved_; }

  [[nodiscard]] Message question() const override {
    const bool isInTable = table().truth().cellOf(game().state()).has_value();
    return Message::sentences({"table.question", isInTable ? Message() : "table.alone"});
  }

  [[nodiscard]] std::optional<ModelAnswer> modelAnswer() const override {
    StudentTable full = table();
    for (const Cell cell : table().asked()) {
      full = full.with(cell, full.truth().isWinning(cell) ? TableMark::One : TableMark::Zero);
    }
    return ModelAnswer{full.link(), "answerKey.table"};
  }

  void update() override {
    if (trial_) trial_->update();
  }

  // A second tap flips the mark, so that a table can be filled without changing the brush.
  void touch(const Touch& touch) override {
    const TableMark flipped = brush_ == TableMark::One ? TableMark::Zero : TableMark::One;
    const bool flips =
        brush_ != TableMark::Blank && table().asks(touch.cell) && table().at(touch.cell) == brush_;
    strokeStart_ = touch.cell;
    strokeHasMarked_ = false;
    extendStroke(table().with(touch.cell, flips ? flipped : brush_));
  }

  void paint(Cell cell) override { extendStroke(table().with(strokeStart_, brush_).with(cell, brush_)); }

  bool press(std::string_view key, Cell cursor) override {
    if (!solved_ && pressUndoKey(versions_, key)) {
      forgetCheck();
      return true;
    }
    const bool erases = key == "Delete" || key == "Backspace";
    if (!erases && key != "0" && key != "1") return false;
    strokeHasMarked_ = false;
    extendStroke(table().with(cursor, erases ? TableMark::Blank : static_cast<TableMark>(key.front())));
    return true;
  }

  void show(View& view, Display display) override {
    view.game = setup().start.now();
    view.stage = Stage{table().truth().scene()};
    Scene& scene = view.stage->scene;
    scene.layer = layerOf(std::make_shared<StudentTable>(table()));
    scene.legend = {{{Tone::Win, "1"}, "legend.table.win"}, {{Tone::Loss, "0"}, "legend.table.loss"}};
    view.dragPaints = !solved_;
    if (trial_) {
      trial_->show(view);
    } else {
      showMarking(view, scene, display.pointer);
    }
    addActions(view);
  }

 private:
  [[nodiscard]] const StudentTable& table() const { return versions_.now(); }
  [[nodiscard]] bool isRight() const {
    return !setup().isOpen() && table().blanks() == 0 && !table().firstContradiction();
  }

  // A whole stroke is undone at once.
  void extendStroke(StudentTable changed) {
    if (solved_ || changed == table()) return;
    if (std::exchange(strokeHasMarked_, true)) {
      versions_.amend(std::move(changed));
    } else {
      versions_.change(std::move(changed));
    }
    forgetCheck();
  }

  void forgetCheck() {
    checked_ = false;
    trial_.reset();
  }

  void check() {
    checked_ = true;
    trial_.reset();
    solved_ = isRight();
  }

  void showMarking(View& view, Scene& scene, std::optional<Cell> pointer) const {
    if (solved_) return setStatus(view, "table.solved", Tone::Win);
    const int blanks = table().blanks();
    view.status = blanks > 0 ? Message("table.prompt").with("n", blanks) : "table.full";
    if (blanks == 0 && setup().isOpen()) view.status = "task.filledIn";
    if (const std::optional<Contradiction> found = checked_ ? table().firstContradiction() : std::nullopt) {
      setStatus(view, found->words, Tone::Loss);
      scene.marks.push_back({found->cell, Figure::Frame, Tone::Plain, "table.contradiction"});
      scene.marks.push_back(
          {found->cell, Figure::Badge, Tone::Notice, {}, signOf(table().at(found->cell)) + "?"});
      return pointAt(scene, found->cell, found->witnesses, Tone::Plain, Purpose::Inform);
    }
    if (checked_) setStatus(view, Message("table.soFar").with("n", blanks), Tone::Focus);
    if (pointer && table().asks(*pointer))
      pointAt(scene, *pointer, table().truth().targets(*pointer), Tone::Focus, Purpose::Invite);
  }

  void addActions(View& view) {
    // It starts from a square that is wrong, and its opponent is perfect, so it would tell an open task's
    // answer.
    if (table().blanks() == 0 && !setup().isOpen()) {
      const auto beginTrial = [this] { trial_.emplace(context(), table()); };
      view.actions.push_back(ui::button("trial", "trial.begin", beginTrial).withIcon(Icon::Play));
    }
    if (solved_) return;
    const std::vector<ui::Option> brushes{{signOf(TableMark::Zero), Message::literal("0")},
                                          {signOf(TableMark::One), Message::literal("1")},
                                          {signOf(TableMark::Blank), "table.erase"}};
    const auto pickBrush = [this](const std::string& sign) { brush_ = static_cast<TableMark>(sign.front()); };
    Widgets tools{ui::choice("brush", "table.brush", brushes, signOf(brush_), pickBrush)
                      .as(Role::Brushes)
                      .unlabelled()};
    tools.append_range(undoButtons(versions_, [this] { forgetCheck(); }));
    // With the messages, since those never leave a phone's screen.
    view.messages.push_back(ui::row("tools", std::move(tools)).as(Role::TitleBar));
    leadOn(view, ui::button("check", "task.check", [this] { check(); }));
  }

  UndoStack<StudentTable> versions_;
  TableMark brush_ = TableMark::Zero;
  Cell strokeStart_ = 0;
  bool strokeHasMarked_ = false;
  bool checked_ = false;
  bool solved_ = false;
  std::optional<TableTrial> trial_;
};

// Every square has to be large enough to tap. A strip wraps, so only its length counts.
Message needsSmallTable(const Game& game) {
  constexpr int kMostSquares = 400;
  constexpr int kLongestSide = 40;
  const TabulationPtr table = game.tabulation();
  if (!table) return "unsuitable.needsTable";
  const Board& board = table->board();
  const bool sidesFit = !table->scene().isGrid() || std::max(board.rows(), board.columns()) <= kLongestSide;
  if (board.cellCount() <= kMostSquares && sidesFit) return {};
  return Message("unsuitable.tableTooLarge").with("limit", kMostSquares).with("side", kLongestSide);
}

Result<TaskPtr> openTableTask(Setup setup) {
  return StudentTable::read(setup.link, setup.game().tabulation())
      .transform([&](StudentTable table) -> TaskPtr {
        return std::make_unique<TableTask>(std::move(setup), std::move(table));
      });
}

std::optional<Difficulty> tableDifficulty(const Candidate& candidate) {
  const Result<StudentTable> table = StudentTable::read(candidate.link, candidate.game.tabulation());
  return table ? std::optional(Difficulty{table->truth().board().cellCount()}) : std::nullopt;
}

// On a board the table does not depend on where the piece stands, so other blocked squares make a new one.
// They go where they change the part to fill in. A heap's table changes only with what may be taken.
Link anotherTable(const Candidate& original) {
  constexpr size_t kFewestBlocked = 2;
  if (const std::optional<Link> other = withOtherAmounts(original.game.link(), original.random))
    return underOtherRules(*other, original.link);
  const Result<StudentTable> table = StudentTable::read(original.link, original.game.tabulation());
  if (!table || !std::ranges::contains(original.game.family().keys, keys::kBlocked.name, &Key::name))
    return onSimilarPosition(original);
  const Board& board = table->truth().board();
  const size_t before = original.link.cells(keys::kBlocked, board).value_or(std::vector<Cell>()).size();
  std::vector<Cell> blocked(std::max(kFewestBlocked, before));
  std::ranges::generate(blocked, [&] { return original.random.pick(table->asked()); });
  return onPosition(original.game.link().set(keys::kBlocked, board.namesOf(blocked)), original.link);
}

constexpr std::array kTableKeys{keys::kTable, keys::kGiven, keys::kUpTo};
constexpr Variation kTableVariation{tableDifficulty, anotherTable};

}  // namespace

const TaskKind kTable{.name = "table",
                      .keys = kTableKeys,
                      .obstacle = needsSmallTable,
                      .open = openTableTask,
                      .keepsSecret = true,
                      .variation = &kTableVariation};

}  // namespace vidlicka
