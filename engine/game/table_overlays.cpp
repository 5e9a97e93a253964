#include "game/overlays.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

namespace vidlicka {
namespace {

constexpr std::array<std::string_view, 4> kNames{"table", "fill", "left", "grundy"};

Tone squareTone(const Tabulation& table, Cell cell) {
  return table.isWinning(cell) ? Tone::Win : Tone::Loss;
}

Message reasonFor(const Tabulation& table, Cell cell) {
  constexpr size_t kMostSpelledOut = 4;
  const size_t moves = table.targets(cell).size();
  if (moves == 0) return table.isWinning(cell) ? "reason.stuckWins" : "reason.stuck";
  if (table.isWinning(cell)) return Message("reason.win").with("cell", table.labelOf(table.bestTarget(cell)));
  return moves <= kMostSpelledOut ? Message("reason.loss." + std::to_string(moves))
                                  : Message("reason.loss.many").with("n", moves);
}

void explainSquare(Scene& scene, const Tabulation& table, Cell cell) {
  scene.tooltip = reasonFor(table, cell);
  const std::vector<Cell> targets = table.targets(cell);
  if (targets.empty()) return;
  if (table.isWinning(cell)) {
    pointAt(scene, cell, {table.bestTarget(cell)}, Tone::Win);
  } else {
    pointAt(scene, cell, targets, Tone::Loss);
  }
}

// The 0/1 table, on its first stages.
void drawTable(Scene& scene, const TabulationPtr& table, int stages, std::optional<Cell> pointer) {
  const auto isFilled = [table, stages, all = stages == table->stageCount()](Cell cell) {
    return all || table->stageOf(cell) < stages;
  };
  const auto text = [=](Cell cell) -> std::string {
    if (!isFilled(cell)) return "";
    return table->isWinning(cell) ? "1" : "0";
  };
  // A reason looks at every move. With hundreds from each square, only the one pointed at gets its own.
  const auto words = [=](Cell cell) -> Message {
    if (!isFilled(cell)) return {};
    return table->hasFewMoves() || cell == pointer ? reasonFor(*table, cell) : Message::literal(text(cell));
  };
  scene.layer = CellLayer{
      "table " + table->key() + " " + std::to_string(stages),
      [=](Cell cell) { return isFilled(cell) ? squareTone(*table, cell) : Tone::Plain; },
      text,
      words,
  };
  scene.legend.push_back({{Tone::Win, "1"}, "legend.table.win"});
  scene.legend.push_back({{Tone::Loss, "0"}, "legend.table.loss"});
  if (pointer && isFilled(*pointer)) explainSquare(scene, *table, *pointer);
}

void drawFilling(Scene& scene, const TabulationPtr& table, int step, std::optional<Cell> pointer) {
  drawTable(scene, table, step, pointer);
  if (step == 0) {
    scene.notes.emplace_back("note.fill.start");
    return;
  }
  for (const Cell cell : table->cellsOfStage(step - 1)) {
    scene.marks.push_back({cell, Figure::Frame, Tone::Notice});
  }
  scene.notes.emplace_back(table->stageWords(step - 1));
}

void drawMovesLeft(Scene& scene, const TabulationPtr& table, std::optional<Cell> pointer) {
  const auto words = [table](Cell cell) -> Message {
    const Verdict verdict = table->verdict(cell);
    if (verdict.plies == 0) return "left.over";
    return Message(verdict.value == Value::Win ? "left.win" : "left.loss").with("n", *verdict.winnersMoves());
  };
  scene.layer = CellLayer{
      "left " + table->key(),
      [table](Cell cell) { return squareTone(*table, cell); },
      [table](Cell cell) { return badgeOf(table->verdict(cell)); },
      words,
  };
  scene.legend.push_back({{Tone::Win, "+2"}, "legend.left.win"});
  scene.legend.push_back({{Tone::Loss, "−2"}, "legend.left.loss"});
  if (!pointer) return;
  explainSquare(scene, *table, *pointer);
  scene.tooltip = words(*pointer);
}

void drawGrundy(Scene& scene, const TabulationPtr& table, std::optional<Cell> pointer) {
  drawGrundyNumbers(scene, "grundy " + table->key(), [table](Cell cell) { return table->grundy(cell); });
  // The zeros are the losing squares, and those are found several times faster.
  scene.layer->tone = [table](Cell cell) { return squareTone(*table, cell); };
  if (!pointer) return;
  scene.tooltip = scene.layer->words(*pointer);
  pointAt(scene, *pointer, table->targets(*pointer), Tone::Plain);
}

std::string inBinary(Number number, int digits) {
  std::string text;
  for (int bit = digits - 1; bit >= 0; --bit) {
    text += (number >> bit & 1) != 0 ? '1' : '0';
  }
  return text;
}

}  // namespace

std::vector<Overlay> tableOverlays(const Tabulation& table) {
  std::vector<Overlay> overlays{
      {.name = "table", .spoils = true, .fills = true},
      {.name = "fill", .spoils = true, .fills = true, .lastStep = table.stageCount()},
      {.name = "left", .spoils = true, .fills = true},
  };
  if (table.hasGrundyNumbers()) overlays.push_back({.name = "grundy", .spoils = true, .fills = true});
  return overlays;
}

bool showsTable(const Display& display) {
  return std::ranges::any_of(kNames, [&](std::string_view name) { return display.shows(name); });
}

void drawTableOverlays(Scene& scene, const TabulationPtr& table, const Display& display) {
  std::optional<Cell> pointer = display.pointer;
  if (pointer && (*pointer >= table->board().cellCount() || !table->has(*pointer))) pointer.reset();
  if (display.shows("table")) drawTable(scene, table, table->stageCount(), pointer);
  if (display.shows("fill")) drawFilling(scene, table, std::min(display.step, table->stageCount()), pointer);
  if (display.shows("left")) drawMovesLeft(scene, table, pointer);
  if (display.shows("grundy") && table->hasGrundyNumbers()) drawGrundy(scene, table, pointer);
}

void drawGrundyNumbers(Scene& scene, std::string key, const std::function<Number(Cell)>& numberOf) {
  scene.layer = CellLayer{
      std::move(key),
      [numberOf](Cell cell) { return numberOf(cell) == 0 ? Tone::Loss : Tone::Win; },
      [numberOf](Cell cell) { return std::to_string(numberOf(cell)); },
      [numberOf](Cell cell) { return Message("reason.grundy").with("n", numberOf(cell)); },
  };
  scene.legend.push_back({{Tone::Loss, "0"}, "legend.grundy.zero"});
  scene.legend.push_back({{Tone::Win, "2"}, "legend.grundy.other"});
}

void explainTableOfPart(Scene& scene, const Display& display, const Message& qualifier, bool isSum) {
  if (display.shows("grundy")) {
    if (!isSum) scene.notes.emplace_back("note.xor.notHere");
    return;
  }
  for (LegendEntry& entry : scene.legend) {
    entry.meaning = Message(qualifier).with("meaning", entry.meaning);
  }
  if (isSum) scene.notes.emplace_back("note.table.notHere");
}

void pointAt(Scene& scene, Cell from, const std::vector<Cell>& targets, Tone tone) {
  constexpr size_t kMostArrows = 12;
  for (const Cell to : targets) {
    if (targets.size() <= kMostArrows) {
      scene.arrows.push_back({from, to, tone});
    } else {
      scene.marks.push_back({to, Figure::Frame, tone});
    }
  }
}

void workOutXor(Scene& scene, const Numbers& numbers) {
  constexpr size_t kMostRows = 12;
  // Longer rows would not fit a phone.
  constexpr int kMostDigits = 16;
  Number sum = 0;
  std::uint64_t allBits = 1;
  for (const Number number : numbers) {
    sum ^= number;
    allBits |= number;
  }
  scene.notes.emplace_back(Message(sum == 0 ? "note.xor.zero" : "note.xor.other").with("sum", sum));
  const int digits = std::bit_width(allBits);
  if (digits > kMostDigits) return;
  for (const Number number : numbers) {
    if (scene.working.size() == kMostRows) {
      scene.working.emplace_back("    …");
      break;
    }
    scene.working.push_back((scene.working.empty() ? "    " : "XOR ") + inBinary(number, digits) + " = " +
                            std::to_string(number));
  }
  scene.working.push_back("    " + std::string(digits, '-'));
  scene.working.push_back("    " + inBinary(sum, digits) + " = " + std::to_string(sum));
}

}  // namespace vidlicka
