#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/solved_table.hpp"
#include "scene/display.hpp"

namespace vidlicka {

// `table`, `fill`, `left` and `grundy`, for any game that has a Tabulation.
std::vector<Overlay> tableOverlays(const Tabulation& table);
bool showsTable(const Display& display);
void drawTableOverlays(Scene& scene, const TabulationPtr& table, const Display& display);

void drawGrundyNumbers(Scene& scene, std::string key, const std::function<Number(Cell)>& numberOf);
// For a position with several pieces or heaps: says that the table on show is about one of them by itself.
// `qualifier` goes round each `meaning` of the legend.
void explainTableOfPart(Scene& scene, const Display& display, const Message& qualifier, bool isSum);

// Arrows, or frames where so many arrows would hide the board.
void pointAt(Scene& scene, Cell from, const std::vector<Cell>& targets, Tone tone);
// The Grundy numbers of a position's parts in binary, their XOR, and what it means.
void workOutXor(Scene& scene, const Numbers& numbers);

// `show=graph`: positions as nodes and moves as arrows. Empty for a game with too many positions.
std::optional<Overlay> graphOverlay(const Game& game);
// It stands in for the game's own picture. Empty unless `display` shows it.
std::optional<Scene> graphScene(const Game& game, const Display& display);

}  // namespace vidlicka
