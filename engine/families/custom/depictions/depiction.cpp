#include "families/custom/depictions/depiction.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace vidlicka::custom {
namespace {

// From 0, and up to one step off the board.
std::optional<GridLayout::Square> squareOf(const Atlas& atlas, std::span<const Number> address) {
  const Number row = atlas.width == 2 ? address.front() : atlas.rows.first;
  const Number column = address[atlas.width - 1];
  const auto isNear = [](Interval side, Number number) {
    return number >= side.first - 1 && number <= side.last + 1;
  };
  if (!isNear(atlas.rows, row) || !isNear(atlas.columns, column)) return std::nullopt;
  return GridLayout::Square{static_cast<int>(row - atlas.rows.first),
                            static_cast<int>(column - atlas.columns.first)};
}

// How many items at the start and at the end of a row have stayed as they were.
std::pair<int, int> endsKept(const Numbers& before, const Numbers& after) {
  const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
  const auto tail =
      std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
      before.rbegin();
  return {static_cast<int>(head), static_cast<int>(tail)};
}

// The items that are left out, if `after` is `before` without some.
std::optional<std::vector<Cell>> leftOut(const Numbers& before, const Numbers& after,
                                         const std::vector<Cell>& known) {
  std::vector<Cell> items;
  size_t kept = 0;
  for (Cell item = 0; item < std::ssize(before); ++item) {
    if (kept < after.size() && before[item] == after[kept] && !std::ranges::contains(known, item)) {
      ++kept;
    } else {
      items.push_back(item);
    }
  }
  return kept == after.size() ? std::optional(items) : std::nullopt;
}

std::vector<int> freshItems(const Numbers& before, const Numbers& after) {
  if (before.size() == after.size()) return changedPlaces(before, after);
  if (leftOut(before, after, {})) return {};
  const auto [head, tail] = endsKept(before, after);
  return std::ranges::to<std::vector>(std::views::iota(head, static_cast<int>(after.size()) - tail));
}

}  // namespace

Board Atlas::board() const {
  return Board(
      {static_cast<int>(rows.last - rows.first + 1), static_cast<int>(columns.last - columns.first + 1)});
}

std::optional<Cell> Atlas::cellOf(std::span<const Number> address) const {
  if (!nodes.empty()) {
    const auto node = std::ranges::find(nodes, address.front());
    return node == nodes.end() ? std::nullopt : std::optional(static_cast<Cell>(node - nodes.begin()));
  }
  const std::optional<GridLayout::Square> square = squareOf(*this, address);
  const auto across = static_cast<int>(columns.last - columns.first + 1);
  if (!square || square->row < 0 || square->row > rows.last - rows.first || square->column < 0 ||
      square->column >= across)
    return std::nullopt;
  return square->row * across + square->column;
}

std::optional<Cell> Atlas::sideOf(std::span<const Number> addresses) const {
  const std::optional<GridLayout::Square> one = squareOf(*this, addresses);
  const std::optional<GridLayout::Square> other = squareOf(*this, addresses.subspan(width));
  return one && other ? GridLayout::sideBetween(board(), *one, *other) : std::nullopt;
}

Symbols Cast::symbolsOf(std::span<const Subject> subjects) const {
  Symbols all;
  for (const Subject& subject : subjects) {
    if (subject.show >= 0 && subject.show < std::ssize(symbols)) all.insert_range(symbols[subject.show]);
  }
  return all;
}

void Depiction::showPast(Scene& scene, const Past& past, const Symbols& /*symbols*/) const {
  for (const auto [item, recency] :
       recentItems(past, [this](const Contents& contents) { return joined(faces(contents)); })) {
    if (scene.hasPlace(item)) scene.marks.push_back(recentMark(item, recency));
  }
}

std::vector<int> changedPlaces(const Numbers& before, const Numbers& after) {
  std::vector<int> places;
  for (int place = 0; before.size() == after.size() && place < before.size(); ++place) {
    if (before[place] != after[place]) places.push_back(place);
  }
  return places;
}

std::vector<Cell> itemsNamedBy(const MoveEffect& move) {
  std::vector<Cell> named;
  for (const MoveArgument& argument : move.arguments) {
    const Cell item = offsetOf(move.before, argument.subject) + argument.item;
    if (!std::ranges::contains(named, item)) named.push_back(item);
  }
  return named;
}

// Among equal items it is the one that the move names, or else one at an end of the row.
std::vector<Cell> itemsRemovedBy(const MoveEffect& move) {
  const Numbers before = joined(move.before);
  const Numbers after = joined(move.after);
  if (after.size() >= before.size()) return {};
  std::vector<Cell> known = itemsNamedBy(move);
  const auto count = static_cast<Cell>(before.size() - after.size());
  if (known.empty() && std::ranges::equal(before | std::views::drop(count), after))
    return std::ranges::to<std::vector>(std::views::iota(0, count));
  return leftOut(before, after, known).value_or(leftOut(before, after, {}).value_or(std::vector<Cell>{}));
}

std::vector<int> originsOfItems(const MoveEffect& move) {
  const Numbers before = joined(move.before);
  const Numbers after = joined(move.after);
  const std::vector<Cell> named = itemsNamedBy(move);
  const auto surplus = static_cast<int>(std::ssize(after) - std::ssize(before));
  const auto [head, tail] = endsKept(before, after);
  auto origins = std::ranges::to<std::vector>(std::views::iota(0, static_cast<int>(before.size())));
  if (surplus > 0) {
    // Among equal items, only the move can say which was split.
    const bool splitsNamed = named.size() == 1 && named.front() <= head &&
                             named.front() < std::ssize(before) &&
                             std::equal(before.begin() + named.front() + 1, before.end(),
                                        after.begin() + named.front() + 1 + surplus);
    const bool splits = splitsNamed || head + tail < std::ssize(before);
    const int split = splitsNamed ? named.front() : head;
    origins.insert(origins.begin() + split, surplus, splits ? split : -1);
  } else if (surplus < 0) {
    std::vector<Cell> removed = itemsRemovedBy(move);
    // Of two that are joined, the first goes to the second.
    if (removed.empty() && surplus == -1 && !named.empty() && named.front() < std::ssize(before))
      removed = {named.front()};
    if (removed.empty()) removed.assign_range(std::views::iota(head, head - surplus));
    std::erase_if(origins, [&](int item) { return std::ranges::contains(removed, item); });
  }
  return origins;
}

// The places that a move's `for` names come first. A piece that leaves its place is followed by its target,
// and the other places that change tell such moves apart as "one petal" and "two petals".
Gestures gesturesOnItems(const MoveEffect& move) {
  constexpr size_t kMostTaps = 4;
  const Numbers before = joined(move.before);
  const Numbers after = joined(move.after);
  const std::vector<Cell> named = itemsNamedBy(move);
  const bool keepsLength = after.size() == before.size();
  std::vector<Cell> changed =
      keepsLength || !named.empty() ? changedPlaces(before, after) : itemsRemovedBy(move);

  const auto movesPiece = [&](Cell from, Cell to) {
    return keepsLength && before[from] != 0 && after[to] == before[from] && after[from] == 0;
  };
  if (changed.size() == 2 && movesPiece(changed[1], changed[0])) std::swap(changed[0], changed[1]);
  if (changed.size() == 2 && movesPiece(changed[0], changed[1])) return {{changed}};
  if (named.size() == 2 && movesPiece(named[0], named[1])) return {{named}};

  std::vector<Cell> all = named;
  std::ranges::copy_if(changed, std::back_inserter(all),
                       [&](Cell place) { return !std::ranges::contains(named, place); });
  if (all.size() > kMostTaps) return {{named}};
  if (named.empty()) return {{all, true}};
  return {{named, true}, {all, named.size() == 1}};
}

std::map<int, Recency> recentItems(const Past& past, const std::function<Numbers(const Contents&)>& rowOf) {
  std::map<int, Recency> items;
  if (past.empty()) return items;
  const Numbers before = rowOf(past.front().before);
  const Numbers now = rowOf(past.front().after);
  for (const int item : freshItems(before, now)) {
    items[item] = Recency::Last;
  }
  if (past.size() < 2) return items;
  // The last move may have shifted what the one before it changed.
  const auto [head, tail] = endsKept(before, now);
  const auto shift = static_cast<int>(std::ssize(now) - std::ssize(before));
  for (const int item : freshItems(rowOf(past[1].before), before)) {
    if (shift == 0 || item < head) {
      items.emplace(item, Recency::BeforeLast);
    } else if (item >= std::ssize(before) - tail) {
      items.emplace(item + shift, Recency::BeforeLast);
    }
  }
  return items;
}

}  // namespace vidlicka::custom
