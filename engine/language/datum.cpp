#include "language/datum.hpp"

#include "core/text.hpp"

namespace vidlicka::formula {

Datum Datum::read(std::span<const std::int64_t>& numbers, int depth) {
  const std::int64_t first = numbers.front();
  numbers = numbers.subspan(1);
  if (depth == 0) return {first};
  Datum list{.isList = true};
  list.items.reserve(first);
  for (std::int64_t index = 0; index < first; ++index) {
    list.items.push_back(read(numbers, depth - 1));
  }
  return list;
}

std::vector<std::int64_t> Datum::leaves() const {
  if (!isList) return {number};
  std::vector<std::int64_t> all;
  for (const Datum& item : items) {
    const std::vector<std::int64_t> inner = item.leaves();
    all.insert(all.end(), inner.begin(), inner.end());
  }
  return all;
}

std::string Datum::text() const {
  if (!isList) return std::to_string(number);
  std::vector<std::string> parts;
  parts.reserve(items.size());
  for (const Datum& item : items) {
    parts.push_back(item.isList ? "(" + item.text() + ")" : item.text());
  }
  return join(parts, ", ");
}

}  // namespace vidlicka::formula
