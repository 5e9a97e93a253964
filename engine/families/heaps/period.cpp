#include "families/heaps/period.hpp"

#include <algorithm>
#include <vector>

namespace vidlicka::heaps {
namespace {

// The least distance at which the last `window` numbers have come before. It is Knuth, Morris and Pratt's
// search, run from the end.
std::optional<size_t> lastRepeat(std::span<const std::uint32_t> numbers, size_t window) {
  const auto fromEnd = [&](size_t index) { return numbers[numbers.size() - 1 - index]; };
  std::vector<std::uint32_t> border(window);
  size_t matched = 0;
  for (size_t index = 1; index < numbers.size(); ++index) {
    while (matched > 0 && fromEnd(index) != fromEnd(matched)) {
      matched = border[matched - 1];
    }
    if (fromEnd(index) == fromEnd(matched)) ++matched;
    if (index < window) border[index] = matched;
    if (matched == window) return index + 1 - window;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Period> provenPeriod(std::span<const std::uint32_t> numbers, const Terms& terms) {
  const auto count = static_cast<Number>(numbers.size());
  const Number reach = std::max<Number>(terms.take.largest(), 1);
  if (terms.split == Splitting::Unequal || reach >= count / 2) return std::nullopt;
  // Without splits, a number depends only on the `reach` before it, so a window that repeats once repeats for
  // ever.
  const bool splits = terms.split == Splitting::Any;
  const std::optional<size_t> length = lastRepeat(numbers, splits ? count / 2 : reach);
  if (!length) return std::nullopt;
  Period period{count - static_cast<Number>(*length), static_cast<Number>(*length)};
  while (period.start > 0 && numbers[period.start - 1] == numbers[period.start - 1 + period.length]) {
    --period.start;
  }
  // Guy and Smith: past this size, the larger part of any split lies a whole period beyond the start.
  if (splits && count <= 2 * (period.start + 1 + period.length) + reach) return std::nullopt;
  return period;
}

}  // namespace vidlicka::heaps
