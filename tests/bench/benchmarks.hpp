#pragma once

#include <ctime>
#include <span>
#include <string>

#include "link/link.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

// What follows the benchmark's name on the command line.
using BenchWords = std::span<char* const>;

// Each prints its table, and gives false if an answer was wrong.
bool benchArguments(BenchWords words);
bool benchFinding(BenchWords words);
bool benchHeaps(BenchWords words);
bool benchLines(BenchWords words);
bool benchPlacing(BenchWords words);
bool benchReplies(BenchWords words);
bool benchRuleTexts(BenchWords words);
bool benchStrategies(BenchWords words);
bool benchTables(BenchWords words);

inline std::string ownGame(const char* text) {
  return vidlicka::Link().set("game", "custom").set("text", text).text();
}

inline double cpuMilliseconds() {
#ifdef __EMSCRIPTEN__
  return EM_ASM_DOUBLE({
    const used = process.cpuUsage();
    return (used.user + used.system) / 1000;
  });
#else
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}
