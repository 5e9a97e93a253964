#include <cstdlib>

#include "parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  if (!vidlicka::parsersCope({bytes, size})) std::abort();
  return 0;
}
