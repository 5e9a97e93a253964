#include "search/proof_table.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace vidlicka::grid {

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] size_t bytes) {
#ifdef __linux__
  constexpr size_t kLargePage = size_t{2} << 20;
  // It is only advice, so a refusal changes nothing.
  if (std::align(kLargePage, kLargePage, memory, bytes) != nullptr) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace vidlicka::grid
