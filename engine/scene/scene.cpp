#include "scene/scene.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "scene/display.hpp"

namespace vidlicka {

Tone toneOf(Value value) {
  switch (value) {
    case Value::Win: return Tone::Win;
    case Value::Loss: return Tone::Loss;
    case Value::Draw: return Tone::Draw;
    case Value::Unknown: return Tone::Muted;
  }
  return Tone::Muted;
}

Tone kindTone(int kind) {
  constexpr int kKinds = 6;
  return static_cast<Tone>(static_cast<int>(Tone::Kind0) + kind % kKinds);
}

Tone heatTone(int amount, int most) {
  constexpr int kHottest = 4;
  const int heat = std::clamp(amount * kHottest / std::max(most, 1), 0, kHottest);
  return static_cast<Tone>(static_cast<int>(Tone::Heat0) + heat);
}

std::string badgeOf(const Verdict& verdict) {
  if (verdict.score) return (*verdict.score < 0 ? "−" : "") + std::to_string(std::abs(*verdict.score));
  if (verdict.value == Value::Draw) return "=";
  if (verdict.value == Value::Unknown) return "?";
  const std::string sign = verdict.value == Value::Win ? "+" : "−";
  const std::optional<int> moves = verdict.winnersMoves();
  return moves ? sign + std::to_string(*moves) : sign;
}

Message paintName(Tone tone) {
  constexpr std::array kNames{"paint.white", "paint.black", "paint.red",
                              "paint.blue",  "paint.green", "paint.yellow"};
  return isPaint(tone) ? kNames.at(static_cast<int>(tone) - static_cast<int>(Tone::White)) : Message();
}

Message moveVerdictWords(const Verdict& verdict) {
  if (verdict.score) return Message("score.move").with("score", *verdict.score);
  const std::string key = "move." + std::string(nameOf(verdict.value));
  const int moves = verdict.winnersMoves().value_or(0);
  return moves > 0 ? Message(key + "In").with("n", moves) : Message(key);
}

Mark legalMark(Cell cell) {
  return {.cell = cell, .tone = Tone::Focus, .words = "mark.legal", .purpose = Purpose::Invite};
}

Mark selectedMark(Cell cell) {
  Mark mark{cell, Figure::Frame, Tone::Focus, "mark.selected"};
  mark.purpose = Purpose::Invite;
  return mark;
}

std::string Scene::unitCoordinatesOf(const Board& board, Cell cell) {
  std::vector<std::string> names;
  for (const int coordinate : board.coordinatesOf(cell)) {
    names.emplace_back(kUnitCoordinates[coordinate]);
  }
  return "[" + join(names, ",\u00A0") + "]";
}

Mark recentMark(Cell cell, Recency recency) {
  Mark mark{cell, Figure::Wash, Tone::Notice,
            recency == Recency::Last ? "mark.lastMove" : "mark.moveBeforeLast"};
  mark.ghost = recency != Recency::Last;
  return mark;
}

Mark glyphMark(Cell cell, std::string_view text, Tone tone) {
  Mark mark{cell, Figure::Label, tone, Message::literal(text), std::string(text)};
  const std::string_view firstPiece = "♔";
  if (text.size() == firstPiece.size() && text >= firstPiece && text <= "♟") mark.figure = Figure::Piece;
  if (text == "●") mark.figure = Figure::Disc;
  if (text == "■") mark.figure = Figure::Square;
  if (text == "O" || text == "X") {
    mark.figure = text == "O" ? Figure::Nought : Figure::Cross;
    if (tone == Tone::Plain) mark.tone = text == "O" ? Tone::Nought : Tone::Cross;
  }
  return mark;
}

std::string Draft::move() const {
  return join(steps, "_");
}

bool Display::shows(std::string_view overlay) const {
  return std::ranges::contains(overlays, overlay);
}

}  // namespace vidlicka
