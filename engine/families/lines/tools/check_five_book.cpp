// Verifies every entry of the book of five in a row, which it reads from standard input.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>

#include "five_checker.hpp"
#include "five_hints.hpp"

int main() {
  using namespace vidlicka::five_checker;
  constexpr size_t kBetweenReports = 100;

  const std::string book(std::istreambuf_iterator<char>(std::cin), {});
  vidlicka::lines::ProversHints hints;
  BookChecker checker(book, hints);
  if (!checker.isWellFormed()) {
    std::fputs("This is not a book.\n", stderr);
    return EXIT_FAILURE;
  }
  size_t checked = 0;
  for (const Moves& entry : checker.entries()) {
    if (!checker.holds(entry)) {
      std::fputs("The last of these moves could not be shown to win:", stderr);
      for (const int cell : entry) {
        std::fprintf(stderr, " %d.%d", cell / kSide + 1, cell % kSide + 1);
      }
      std::fputs("\n", stderr);
      return EXIT_FAILURE;
    }
    if (++checked % kBetweenReports == 0)
      std::fprintf(stderr, "%zu of %zu entries hold\n", checked, checker.entries().size());
  }
  std::printf("All %zu entries hold, by %lld further positions.\n", checked, checker.positionsChecked());
}
