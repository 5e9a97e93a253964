#include "language/machine/machine.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

bool isSmall(Word left, Word right) {
  return (static_cast<std::uint64_t>(left) | static_cast<std::uint64_t>(right)) >> 31 == 0;
}

// WebAssembly has no overflow flag, so the general test is a slow call there.
bool multiplyOverflows(Word left, Word right, Word& product) {
  if (!isSmall(left, right)) return __builtin_mul_overflow(left, right, &product);
  product = left * right;
  return false;
}

// It has the sign of the divisor, which is not 0.
Word floorRemainder(Word number, Word divisor) {
  if (isSmall(number, divisor))
    return static_cast<std::uint32_t>(number) % static_cast<std::uint32_t>(divisor);
  const Word remainder = divisor == -1 ? 0 : number % divisor;
  return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

bool divideOverflows(Word number, Word divisor, Word& quotient) {
  if (divisor == -1) return __builtin_sub_overflow(Word{0}, number, &quotient);
  quotient = number / divisor - (number % divisor != 0 && (number < 0) != (divisor < 0));
  return false;
}

// No list is negative.
constexpr Word kUnedited = -1;

// In units of work, each of which is about one simple instruction.
constexpr int kCostOfDivision = 3;
constexpr int kCostOfListFunction = 3;
constexpr int kCostOfNumberFunction = 30;
constexpr Word kLowest = std::numeric_limits<Word>::min();

Word floorSqrt(Word number) {
  auto root = static_cast<Word>(std::sqrt(static_cast<double>(number)));
  // A double may round up to the next square.
  while (root > 0 && root > number / root) {
    --root;
  }
  while (root + 1 <= number / (root + 1)) {
    ++root;
  }
  return root;
}

bool isPowerOf(Word base, Word number) {
  if (number == 1 || number == base) return true;
  if (base >= -1 && base <= 1) return false;
  while (number != 0 && number % base == 0) {
    number /= base;
  }
  return number == 1;
}

}  // namespace

Message Fault::cause() const {
  switch (kind) {
    case FaultKind::Overflow: return "formula.overflow";
    case FaultKind::DivisionByZero: return "formula.divisionByZero";
    case FaultKind::NegativeExponent: return Message("formula.negativeExponent").with("number", number);
    case FaultKind::BadArgument: return Message("formula.badArgument").with("number", number);
    case FaultKind::OutOfRange:
      return Message("formula.outOfRange").with("number", number).with("length", length);
    case FaultKind::WrongLength:
      return Message("formula.wrongLength").with("number", number).with("length", length);
    case FaultKind::EmptyList: return "formula.emptyList";
    case FaultKind::BadPlayer: return Message("formula.badPlayer").with("number", number);
    case FaultKind::TooMuchWork: return Message("formula.tooMuchWork").with("limit", kMostWork);
    case FaultKind::TooMuchMemory: return Message("formula.tooMuchMemory").with("limit", kMostScratchItems);
    case FaultKind::TooManyItems:
      return Message("formula.tooManyItems")
          .with("limit", kMostStoredItems)
          .with("total", kMostStoredNumbers);
  }
  std::unreachable();
}

bool Machine::fail(FaultKind kind, Word number, Word length) {
  fault_ = {kind, number, length};
  return false;
}

bool Machine::spend(std::int64_t work) {
  work_ -= work;
  return work_ >= 0 || fail(FaultKind::TooMuchWork);
}

bool Machine::hasItem(List list, Word place) {
  return (place >= 1 && place <= list.length) || fail(FaultKind::OutOfRange, place, list.length);
}

void Machine::allow(std::int64_t work) {
  work_ = work;
  limit_ = top_ + kMostScratchItems;
  pending_.clear();
}

Address Machine::reserve(std::int32_t count) {
  const Address start = top_;
  top_ += count;
  if (static_cast<size_t>(top_) > memory_.size()) memory_.resize(top_);
  return start;
}

// Every instruction costs one unit of work, but only a loop has to look at what is left.
int Machine::run(const Code& code, int from) {
  const Instruction* const first = code.instructions.data();
  const Instruction* next = first + from;
  Word* m = memory_.data();
  std::int64_t work = work_;
  while (true) {
    const Instruction& now = *next++;
    --work;
    // A case that succeeds continues the loop, and one that fails breaks out of the switch.
    switch (now.op) {
      case Op::Copy: m[now.out] = m[now.a]; continue;
      case Op::Xor: m[now.out] = m[now.a] ^ m[now.b]; continue;
      case Op::And: m[now.out] = m[now.a] & m[now.b]; continue;
      case Op::Min: m[now.out] = std::min(m[now.a], m[now.b]); continue;
      case Op::Max: m[now.out] = std::max(m[now.a], m[now.b]); continue;
      case Op::Length: m[now.out] = List::from(m[now.a]).length; continue;
      case Op::Jump: next = first + now.out; continue;
      case Op::JumpIfEqual:
        if (m[now.a] == m[now.b]) next = first + now.out;
        continue;
      case Op::JumpIfNotEqual:
        if (m[now.a] != m[now.b]) next = first + now.out;
        continue;
      case Op::JumpIfLess:
        if (m[now.a] < m[now.b]) next = first + now.out;
        continue;
      case Op::JumpIfLessOrEqual:
        if (m[now.a] <= m[now.b]) next = first + now.out;
        continue;
      case Op::Step:
        if (m[now.a] >= m[now.b]) continue;
        ++m[now.a];
        next = first + now.out;
        if (work >= 0) continue;
        fail(FaultKind::TooMuchWork);
        break;
      case Op::Add:
        if (!__builtin_add_overflow(m[now.a], m[now.b], &m[now.out])) continue;
        fail(FaultKind::Overflow);
        break;
      case Op::Subtract:
        if (!__builtin_sub_overflow(m[now.a], m[now.b], &m[now.out])) continue;
        fail(FaultKind::Overflow);
        break;
      case Op::Multiply:
        if (!multiplyOverflows(m[now.a], m[now.b], m[now.out])) continue;
        fail(FaultKind::Overflow);
        break;
      case Op::Divide:
        if (m[now.b] != 0 && !divideOverflows(m[now.a], m[now.b], m[now.out])) continue;
        fail(m[now.b] == 0 ? FaultKind::DivisionByZero : FaultKind::Overflow);
        break;
      case Op::Modulo:
        if (m[now.b] == 0) {
          fail(FaultKind::DivisionByZero);
          break;
        }
        m[now.out] = floorRemainder(m[now.a], m[now.b]);
        continue;
      case Op::Divides:
        m[now.out] = (m[now.a] == 0 ? m[now.b] : floorRemainder(m[now.b], m[now.a])) == 0;
        continue;
      case Op::Item:
        if (!hasItem(List::from(m[now.a]), m[now.b])) break;
        m[now.out] = m[List::from(m[now.a]).start + m[now.b] - 1];
        continue;
      case Op::SetItem:
        if (!hasItem(List::from(m[now.a]), m[now.b])) break;
        m[List::from(m[now.a]).start + m[now.b] - 1] = m[now.c];
        continue;
      case Op::BeginMove:
        std::copy_n(m + now.a, now.c, m + now.b);
        moveTop_ = top_;
        work -= kWorkPerStoredNumber * now.c;
        if (work >= 0) continue;
        fail(FaultKind::TooMuchWork);
        break;
      case Op::Yield:
      case Op::Halt: work_ = work; return static_cast<int>(&now - first);
      default: {
        work_ = work;
        const bool succeeded = now.op < Op::BeginList ? runNumberFunction(now) : runListFunction(now);
        work = work_;
        m = memory_.data();
        if (succeeded) continue;
      }
    }
    failedAt = static_cast<int>(&now - first);
    const int rescue = code.notes[failedAt].rescue;
    if (rescue == 0 || fault_.kind >= FaultKind::TooMuchWork) break;
    next = first + rescue;
  }
  work_ = work;
  return kFailed;
}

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

bool Machine::listNodes(List edges, std::span<const Word> given, bool addsEnds, int nodeDepth) {
  const Word count = std::ssize(given) + Word{2} * edges.length;
  if (!spend(2 * count * std::bit_width(static_cast<std::uint64_t>(count)))) return false;
  nodes_.assign(given.begin(), given.end());
  for (const Word edge : items(edges)) {
    const List ends = List::from(edge);
    if (ends.length != 2) return fail(FaultKind::WrongLength, 2, ends.length);
    if (addsEnds) nodes_.append_range(items(ends));
  }
  std::ranges::stable_sort(nodes_,
                           [&](Word left, Word right) { return compare(left, right, nodeDepth) < 0; });
  const auto isSame = [&](Word left, Word right) { return compare(left, right, nodeDepth) == 0; };
  nodes_.erase(std::ranges::unique(nodes_, isSame).begin(), nodes_.end());
  return spend(0);
}

std::optional<int> Machine::placeOfNode(Word node, int nodeDepth) {
  const auto found =
      std::ranges::partition_point(nodes_, [&](Word each) { return compare(each, node, nodeDepth) < 0; });
  if (found == nodes_.end() || compare(*found, node, nodeDepth) != 0) return std::nullopt;
  return static_cast<int>(found - nodes_.begin());
}

int Machine::rootOf(int node) {
  while (parents_[node] != node) {
    node = parents_[node] = parents_[parents_[node]];
  }
  return node;
}

// Union-find. For Bipartite every node has a copy of the other colour, and an edge joins unlike colours.
bool Machine::runGraphFunction(const Instruction& instruction, Word& result) {
  const Op op = instruction.op;
  const List edges = List::from(memory_[instruction.a]);
  const int nodeDepth = instruction.depth - 2;
  const Word second = memory_[instruction.b];
  std::span<const Word> given;
  if (op == Op::Connected) given = items(List::from(second));
  if (op == Op::Reach) given = {&second, 1};
  if (!listNodes(edges, given, op != Op::Connected, nodeDepth)) return false;

  const auto count = static_cast<int>(nodes_.size());
  const int otherColour = op == Op::Bipartite ? count : 0;
  parents_.resize(count + otherColour);
  std::iota(parents_.begin(), parents_.end(), 0);
  for (const Word edge : items(edges)) {
    const std::optional<int> from = placeOfNode(items(List::from(edge))[0], nodeDepth);
    const std::optional<int> to = placeOfNode(items(List::from(edge))[1], nodeDepth);
    if (!from || !to) continue;
    parents_[rootOf(*from)] = rootOf(*to + otherColour);
    parents_[rootOf(*to)] = rootOf(*from + otherColour);
  }
  const int start = op == Op::Reach ? placeOfNode(second, nodeDepth).value_or(0) : 0;
  const size_t first = pending_.size();
  result = 1;
  for (int node = 0; node < count; ++node) {
    if (op == Op::Connected) result &= rootOf(node) == rootOf(start);
    if (op == Op::Bipartite) result &= rootOf(node) != rootOf(node + otherColour);
    if (op == Op::Reach && rootOf(node) == rootOf(start)) pending_.push_back(nodes_[node]);
  }
  return spend(0) && (op != Op::Reach || collect(first, result));
}

bool Machine::runListFunction(const Instruction& instruction) {
  if (!spend(kCostOfListFunction)) return false;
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
    case Op::Connected:
    case Op::Reach:
    case Op::Bipartite: succeeded = runGraphFunction(instruction, result); break;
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

bool Machine::power(Word base, Word exponent, Word& result) {
  if (exponent < 0) return fail(FaultKind::NegativeExponent, exponent);
  for (result = 1; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1 && __builtin_mul_overflow(result, base, &result)) return fail(FaultKind::Overflow);
    if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return fail(FaultKind::Overflow);
  }
  return true;
}

// Appends to `pending_` the divisors up to the square root, but no more than `most` of them.
bool Machine::divisors(Word number, size_t most) {
  const Word root = floorSqrt(number);
  const size_t full = pending_.size() + most;
  for (Word divisor = 1; divisor <= root && pending_.size() < full; ++divisor) {
    if (!spend(kCostOfDivision)) return false;
    if (number % divisor == 0) pending_.push_back(divisor);
  }
  return true;
}

bool Machine::runNumberFunction(const Instruction& instruction) {
  if (!spend(kCostOfNumberFunction)) return false;
  const Word a = memory_[instruction.a];
  const Word b = memory_[instruction.b];
  const size_t from = pending_.size();
  Word result = 0;
  switch (instruction.op) {
    case Op::Abs:
      if (a == kLowest) return fail(FaultKind::Overflow);
      result = a < 0 ? -a : a;
      break;
    case Op::Power:
      if (!power(a, b, result)) return false;
      break;
    case Op::Gcd:
      if (a == kLowest || b == kLowest) return fail(FaultKind::Overflow);
      result = std::gcd(a, b);
      break;
    case Op::Sqrt:
      if (a < 0) return fail(FaultKind::BadArgument, a);
      result = floorSqrt(a);
      break;
    case Op::PowerOf: result = isPowerOf(a, b); break;
    case Op::Prime:
      if (a > 1 && !divisors(a, 2)) return false;
      result = pending_.size() == from + 1;
      pending_.resize(from);
      break;
    case Op::Digits:
      for (Word rest = a; rest != 0 || pending_.size() == from; rest /= 10) {
        pending_.push_back(std::max(rest % 10, -(rest % 10)));
      }
      std::reverse(pending_.begin() + static_cast<std::ptrdiff_t>(from), pending_.end());
      if (!collect(from, result)) return false;
      break;
    case Op::Divisors:
      // 0 has none to list, so that a heap that is taken by its divisors can run out.
      if (a < 0) return fail(FaultKind::BadArgument, a);
      if (!divisors(a, std::numeric_limits<std::int32_t>::max())) return false;
      for (size_t index = pending_.size(); index-- > from;) {
        const Word partner = a / pending_[index];
        if (partner != pending_[index]) pending_.push_back(partner);
      }
      if (!collect(from, result)) return false;
      break;
    default: std::unreachable();
  }
  memory_[instruction.out] = result;
  return true;
}

}  // namespace vidlicka::language
