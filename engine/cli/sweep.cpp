#include "authoring/sweep.hpp"

#include <algorithm>
#include <iostream>
#include <map>
#include <string>

#include "commands.hpp"
#include "core/text.hpp"

namespace vidlicka::cli {
namespace {

using authoring::Sweep;
using authoring::Winner;

// Prints each game as it is solved, and remembers the first one of each result.
class SweepPrinter {
 public:
  SweepPrinter(const Options& options, const Sweep& sweep) : options_(options), sweep_(sweep) {}

  void printCsv() {
    std::cout << sweep_.csvHeader();
    for (Cell cell = 0; cell < sweep_.board().cellCount() && std::cout; ++cell) {
      std::cout << sweep_.csvLine(cell, solve(cell)) << std::flush;
    }
  }

  void printList() {
    for (Cell cell = 0; cell < sweep_.board().cellCount() && std::cout; ++cell) {
      std::cout << labelOf(cell) << ": " << options_.say(sweep_.wordsOf(solve(cell))) << '\n' << std::flush;
    }
  }

  // With the first row on top, so that the small games come at once.
  void printGrid() {
    const Sweep::Axis& rows = sweep_.axes().front();
    const Sweep::Axis& columns = sweep_.axes().back();
    const std::string corner = rows.parameter.name + "\\" + columns.parameter.name;
    const size_t labelWidth = std::max(corner.size(), std::to_string(rows.range.last).size());
    constexpr size_t kScoreWidth = 6;
    const size_t width = 1 + std::max(std::to_string(columns.range.last).size(),
                                      sweep_.game()->traits().isScored() ? kScoreWidth : 1);
    printPadded(corner, labelWidth);
    for (Number value = columns.range.first; value <= columns.range.last; ++value) {
      printPadded(std::to_string(value), width);
    }
    for (int row = 0; row < sweep_.board().rows() && std::cout; ++row) {
      std::cout << '\n';
      printPadded(std::to_string(rows.range.first + row), labelWidth);
      for (int column = 0; column < sweep_.board().columns(); ++column) {
        const Sweep::Answer answer = solve(sweep_.board().cellAt(row, column));
        const std::string symbol = symbolOf(answer);
        const size_t letters = answer.winner == Winner::Score ? std::min(symbol.size(), width - 1) : 1;
        std::cout << std::string(width - letters, ' ') << symbol << std::flush;
      }
    }
    std::cout << "\n\n";
    for (const auto& [winner, answer] : firstOfEach_) {
      if (winner != Winner::Score)
        std::cout << symbolOf(answer) << ": " << options_.say(sweep_.wordsOf(answer)) << '\n';
    }
  }

  void printCauses() const {
    for (const auto& [winner, answer] : firstOfEach_) {
      if (!answer.cause.empty())
        std::cerr << labelOf(answer.cell) << ": " << options_.say(answer.cause) << '\n';
    }
  }

  [[nodiscard]] bool rulesFailed() const { return firstOfEach_.contains(Winner::Fault); }

 private:
  static void printPadded(const std::string& text, size_t width) {
    std::cout << std::string(width - text.size(), ' ') << text;
  }

  [[nodiscard]] std::string labelOf(Cell cell) const {
    return replaceAll(sweep_.labelOf(cell), "\u00A0", " ");
  }

  Sweep::Answer solve(Cell cell) {
    Sweep::Answer answer = sweep_.solve(cell, options_.limits());
    firstOfEach_.try_emplace(answer.winner, answer);
    return answer;
  }

  const Options& options_;
  const Sweep& sweep_;
  std::map<Winner, Sweep::Answer> firstOfEach_;
};

}  // namespace

int sweep(const Options& options) {
  const Result<Sweep> opened = Link::parse(options.position.value_or("")).and_then([&](Link link) {
    if (!options.vary.empty()) link.set(authoring::kVary, options.vary);
    return Sweep::open(link);
  });
  if (!opened) return refuse(options, opened.error());
  SweepPrinter printer(options, *opened);
  if (options.csv) {
    printer.printCsv();
  } else if (opened->axes().size() == 1) {
    printer.printList();
  } else {
    printer.printGrid();
  }
  printer.printCauses();
  return printer.rulesFailed() ? kBadInput : kSuccess;
}

}  // namespace vidlicka::cli
