#include "exercises/reply/method.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace vidlicka::teach::reply {
namespace {

constexpr std::array<std::string_view, 8> kMethodNames{"centre",       "rows", "columns", "diagonal",
                                                       "antidiagonal", "axis", "pairs",   "any"};

// The centre is that of the whole board. The other mirrors work within each layer.
Cell mirrorImage(const Board& board, Mirror mirror, Cell cell) {
  const int row = board.rowOf(cell);
  const int column = board.columnOf(cell);
  const int layer = board.layerOf(cell);
  const int top = board.rows() - 1;
  const int right = board.columns() - 1;
  switch (mirror) {
    case Mirror::Rows: return board.cellAt(top - row, column, layer);
    case Mirror::Columns: return board.cellAt(row, right - column, layer);
    case Mirror::Diagonal: return board.cellAt(column, row, layer);
    case Mirror::Antidiagonal: return board.cellAt(top - column, right - row, layer);
    case Mirror::Centre: break;
  }
  return board.cellCount() - 1 - cell;
}

}  // namespace

std::string_view nameOf(Method method) {
  return kMethodNames[std::to_underlying(method)];
}

std::optional<Method> methodNamed(std::string_view name) {
  const auto found = std::ranges::find(kMethodNames, name == "center" ? "centre" : name);
  if (found == kMethodNames.end()) return std::nullopt;
  return static_cast<Method>(found - kMethodNames.begin());
}

std::optional<Mirror> mirrorOf(Method method) {
  return method <= Method::Antidiagonal ? std::optional(static_cast<Mirror>(method)) : std::nullopt;
}

bool suits(Method method, const Places* places) {
  if (method == Method::Any || places == nullptr) return method == Method::Any;
  if (method == Method::Pairs) return true;
  switch (places->arrangement()) {
    case Arrangement::Row: return method <= Method::Columns;
    case Arrangement::Ring:
      return method == Method::Axis || (method == Method::Centre && places->count() % 2 == 0);
    case Arrangement::Grid: break;
  }
  const Board& board = places->scene().board;
  return method <= Method::Columns || (method <= Method::Antidiagonal && board.rows() == board.columns());
}

std::vector<Method> methodsToOffer(const Places* places) {
  const bool isThin =
      places != nullptr && std::min(places->scene().board.rows(), places->scene().board.columns()) == 1;
  const bool isLine = places == nullptr || places->arrangement() != Arrangement::Grid || isThin;
  std::vector<Method> methods;
  for (size_t index = 0; index < kMethodNames.size(); ++index) {
    const auto method = static_cast<Method>(index);
    const bool isIdle = isLine && mirrorOf(method) && method != Method::Centre;
    if (suits(method, places) && !isIdle) methods.push_back(method);
  }
  return methods;
}

Message wordsOf(Method method, const Places* places) {
  if (mirrorOf(method) && places->arrangement() != Arrangement::Grid)
    return places->arrangement() == Arrangement::Ring ? "reply.method.opposite" : "reply.method.ends";
  return Message("reply.method." + std::string(nameOf(method)));
}

Partners mirrorPartners(Mirror mirror, const Places& places) {
  const int count = places.count();
  const Arrangement arrangement = places.arrangement();
  Partners partners(count);
  for (Cell place = 0; place < count; ++place) {
    switch (arrangement) {
      case Arrangement::Grid: partners[place] = mirrorImage(places.scene().board, mirror, place); break;
      case Arrangement::Row: partners[place] = count - 1 - place; break;
      case Arrangement::Ring: partners[place] = (place + count / 2) % count; break;
    }
  }
  return partners;
}

RingAxis RingAxis::through(const std::vector<Cell>& places, int size) {
  if (places.empty()) return {0, size};
  // The first place has to go to one of them.
  for (auto image = places.rbegin(); image != places.rend(); ++image) {
    const RingAxis axis{(places.front() + *image) % size, size};
    if (partnersOf(places, axis.partners()) == places) return axis;
  }
  return {2 * places.front() % size, size};
}

Partners RingAxis::partners() const {
  Partners partners(size);
  for (Cell place = 0; place < size; ++place) {
    partners[place] = (sum - place + size) % size;
  }
  return partners;
}

std::optional<std::vector<Cell>> RingAxis::endAwayFrom(const std::vector<Cell>& places) const {
  for (const int halfSteps : {sum, sum + size}) {
    const Cell before = halfSteps / 2 % size;
    const Cell after = (halfSteps + 1) / 2 % size;
    if (std::ranges::contains(places, before)) continue;
    if (before == after) return std::vector{before};
    return std::vector{std::min(before, after), std::max(before, after)};
  }
  return std::nullopt;
}

}  // namespace vidlicka::teach::reply
