#include <cstdlib>

#include "families/bundle.hpp"
#include "parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  vidlicka::registerBundle();
  if (!vidlicka::parsersCope({bytes, size})) std::abort();
  return 0;
}
