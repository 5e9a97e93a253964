#include <algorithm>
#include <bit>
#include <utility>

#include "language/limits.hpp"
#include "language/machine.hpp"

namespace vidlicka::formula {
namespace {

constexpr int kCostOfFunction = 3;
// No list is negative.
constexpr Word kUnedited = -1;

}  // namespace

bool Machine::make(Word length, List& list) {
  if (length > limit_ - top_) return fail(FaultKind::TooMuchMemory);
  list.length = static_cast<std::int32_t>(length);
  list.start = reserve(list.length);
  return spend(length);
}

// Each list knows its own end, so the items of an inner one that a rescue abandoned are dropped.
bool Machine::push(Word item, Address state) {
  Word& end = memory_[state + 1];
  if (end >= kMostScratchItems) return fail(FaultKind::TooMuchMemory);
  pending_.resize(end++);
  pending_.push_back(item);
  return true;
}

bool Machine::collect(size_t from, Word& result) {
  List made;
  if (!make(static_cast<Word>(pending_.size() - from), made)) return false;
  std::ranges::copy(std::span(pending_).subspan(from), items(made).begin());
  pending_.resize(from);
  result = made.word();
  return true;
}

bool Machine::join(List left, List right, Word& result) {
  List made;
  if (!make(Word{left.length} + right.length, made)) return false;
  std::ranges::copy(items(right), std::ranges::copy(items(left), items(made).begin()).out);
  result = made.word();
  return true;
}

bool Machine::repeat(List list, Word times, Word& result) {
  List made;
  if (!make(std::clamp<Word>(times, 0, kMostScratchItems + 1) * list.length, made)) return false;
  for (auto end = items(made).begin(); end != items(made).end();) {
    end = std::ranges::copy(items(list), end).out;
  }
  result = made.word();
  return true;
}

// It spends work as it goes, and says "equal" once there is none left.
int Machine::compare(Word left, Word right, int depth) {
  if (depth == 0) return (left > right) - (left < right);
  const List one = List::from(left);
  const List other = List::from(right);
  for (int index = 0; index < std::min(one.length, other.length); ++index) {
    if (--work_ < 0) return 0;
    const int order = compare(memory_[one.start + index], memory_[other.start + index], depth - 1);
    if (order != 0) return order;
  }
  return compare(one.length, other.length, 0);
}

bool Machine::sort(List list, int itemDepth, Word& result) {
  const Word comparisons = Word{list.length} * std::bit_width(static_cast<unsigned>(list.length));
  if (!spend(2 * comparisons) || !join(list, {}, result)) return false;
  const std::span<Word> sorted = items(List::from(result));
  if (itemDepth == 0) {
    std::ranges::sort(sorted);
    return true;
  }
  // A merge sort stays in bounds even if `compare` runs out of work halfway.
  std::ranges::stable_sort(sorted,
                           [&](Word left, Word right) { return compare(left, right, itemDepth) < 0; });
  return spend(0);
}

bool Machine::cells(List grid, Word& result) {
  const size_t from = pending_.size();
  if (!spend(grid.length)) return false;
  for (int row = 1; row <= grid.length; ++row) {
    const int columns = List::from(memory_[grid.start + row - 1]).length;
    for (int column = 1; column <= columns; ++column) {
      List pair;
      if (!make(2, pair)) return false;
      memory_[pair.start] = row;
      memory_[pair.start + 1] = column;
      pending_.push_back(pair.word());
    }
  }
  return collect(from, result);
}

bool Machine::clone(Word value, int depth, Word& result) {
  if (!join(List::from(value), {}, result)) return false;
  const List made = List::from(result);
  for (int index = 0; depth > 1 && index < made.length; ++index) {
    Word item = 0;
    if (!clone(memory_[made.start + index], depth - 1, item)) return false;
    memory_[made.start + index] = item;
  }
  return true;
}

bool Machine::splice(List list, List edits, Word& result) {
  const size_t from = pending_.size();
  for (int place = 1; place <= std::max(list.length, edits.length); ++place) {
    const Word edit = place <= edits.length ? memory_[edits.start + place - 1] : kUnedited;
    if (edit == kUnedited) {
      if (place <= list.length) pending_.push_back(memory_[list.start + place - 1]);
      continue;
    }
    if (!hasItem(list, place)) return false;
    const std::span<Word> added = items(List::from(edit));
    pending_.insert(pending_.end(), added.begin(), added.end());
  }
  return collect(from, result);
}

bool Machine::runListFunction(const Instruction& instruction) {
  if (!spend(kCostOfFunction)) return false;
  const Word a = memory_[instruction.a];
  const Word b = memory_[instruction.b];
  const Word c = memory_[instruction.c];
  const List list = List::from(a);
  const int depth = instruction.depth;
  Word result = 0;
  List made;
  bool succeeded = true;
  switch (instruction.op) {
    case Op::BeginList:
      memory_[instruction.b] = memory_[instruction.b + 1] = static_cast<Word>(pending_.size());
      return true;
    case Op::Push: return push(a, instruction.b);
    case Op::EndList:
      pending_.resize(memory_[instruction.b + 1]);
      succeeded = collect(b, result);
      break;
    case Op::Pair:
      if (!make(2, made)) return false;
      memory_[made.start] = a;
      memory_[made.start + 1] = b;
      result = made.word();
      break;
    case Op::Range:
      if (b < a) break;
      if (!make(std::min<std::uint64_t>(std::uint64_t(b) - a, kMostScratchItems) + 1, made)) return false;
      for (int index = 0; index < made.length; ++index) {
        memory_[made.start + index] = a + index;
      }
      result = made.word();
      break;
    case Op::Slice:
      if (c < b) break;
      if (!hasItem(list, b) || !hasItem(list, c)) return false;
      result = List{static_cast<Address>(list.start + b - 1), static_cast<std::int32_t>(c - b + 1)}.word();
      break;
    case Op::Join: succeeded = join(list, List::from(b), result); break;
    case Op::Repeat: succeeded = repeat(list, b, result); break;
    case Op::Sort: succeeded = sort(list, std::max(depth - 1, 0), result); break;
    case Op::Cells: succeeded = cells(list, result); break;
    case Op::Clone: succeeded = clone(a, depth, result); break;
    case Op::Compare:
      result = compare(a, b, depth);
      succeeded = spend(0);
      break;
    case Op::Contains:
      result = std::ranges::any_of(items(List::from(b)), [&](Word item) {
        --work_;
        return compare(a, item, depth) == 0;
      });
      succeeded = spend(0);
      break;
    case Op::WithItem:
      if (!hasItem(list, b) || !join(list, {}, result)) return false;
      items(List::from(result))[b - 1] = c;
      break;
    case Op::BeginEdits:
      if (!make(list.length, made)) return false;
      std::ranges::fill(items(made), kUnedited);
      result = made.word();
      break;
    case Op::Edit: result = std::exchange(items(list)[b - 1], c) == kUnedited; break;
    case Op::Splice: succeeded = splice(list, List::from(b), result); break;
    case Op::RequireLength: return list.length == b || fail(FaultKind::WrongLength, b, list.length);
    case Op::RequireItems: return a != 0 || fail(FaultKind::EmptyList);
    case Op::RequirePlayer: return a == 1 || a == 2 || fail(FaultKind::BadPlayer, a);
    default: std::unreachable();
  }
  memory_[instruction.out] = result;
  return succeeded;
}

bool Machine::flatten(List list, int depth, std::vector<Word>& numbers, std::int64_t& leaves) {
  if (depth == 1) leaves += list.length;
  const bool fits =
      std::max<std::int64_t>(list.length, leaves) <= kMostStoredItems && numbers.size() < kMostStoredNumbers;
  if (!fits) return fail(FaultKind::TooManyItems);
  numbers.push_back(list.length);
  const std::span<Word> all = items(list);
  if (depth == 1) {
    numbers.insert(numbers.end(), all.begin(), all.end());
    return true;
  }
  return std::ranges::all_of(
      all, [&](Word item) { return flatten(List::from(item), depth - 1, numbers, leaves); });
}

bool Machine::flatten(Word value, int depth, std::vector<Word>& numbers) {
  if (depth == 0) {
    numbers.push_back(value);
    return true;
  }
  const size_t before = numbers.size();
  std::int64_t leaves = 0;
  return flatten(List::from(value), depth, numbers, leaves) &&
         spend(kWorkPerStoredNumber * static_cast<Word>(numbers.size() - before));
}

Word Machine::unflatten(std::span<const Word>& numbers, int depth) {
  const Word first = numbers.front();
  numbers = numbers.subspan(1);
  if (depth == 0) return first;
  const auto length = static_cast<std::int32_t>(first);
  const List list{reserve(length), length};
  for (int index = 0; index < length; ++index) {
    const Word item = unflatten(numbers, depth - 1);
    memory_[list.start + index] = item;
  }
  return list.word();
}

}  // namespace vidlicka::formula
