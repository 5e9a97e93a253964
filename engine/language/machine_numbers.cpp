#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "language/machine.hpp"

namespace vidlicka::formula {
namespace {

// In units of work, each of which is about one simple instruction.
constexpr int kCostOfFunction = 30;
constexpr int kCostOfDivision = 3;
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
  if (!spend(kCostOfFunction)) return false;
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

}  // namespace vidlicka::formula
