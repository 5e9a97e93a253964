#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "proof/formula/school_words.hpp"

namespace vidlicka::proof {
namespace {

// A place before the first token wraps round to one past the last.
std::string_view idAt(const Tokens& tokens, size_t index) {
  return index < tokens.size() ? std::string_view(tokens[index].id) : "";
}

bool isFactorAt(const Tokens& tokens, size_t index) {
  return index < tokens.size() && tokens[index].number > 1;
}

// The term with k is from `first` to `end`, and all else has to be added to it.
std::optional<NumberForm> withRest(NumberForm form, const Tokens& side, size_t first, size_t end) {
  if (lastOutside(side, "xor,..")) return std::nullopt;
  if ((first > 0 && idAt(side, first - 1) != "+") || (end < side.size() && !lists("+,-", idAt(side, end))))
    return std::nullopt;
  form.rest = sliceOf(side, 0, first > 0 ? first - 1 : 0);
  form.rest.append_range(sliceOf(side, end, side.size()));
  return form;
}

std::optional<NumberForm> multipleFormOf(const Tokens& side, std::string_view letterId) {
  const std::optional<size_t> letter = lastOutside(side, letterId);
  if (!letter) return std::nullopt;
  size_t factor = *letter - (idAt(side, *letter - 1) == "*" ? 2 : 1);
  if (!isFactorAt(side, factor) && idAt(side, *letter + 1) == "*") factor = *letter + 2;
  if (!isFactorAt(side, factor)) return std::nullopt;
  return withRest({side[factor].number}, side, std::min(factor, *letter), std::max(factor, *letter) + 1);
}

// `number` times a power, unless that is larger than anyone would write.
std::optional<Number> timesPower(Number number, Number base, Number exponent) {
  constexpr Number kLargest = 1000000000;
  for (; exponent > 0; --exponent) {
    if (number > kLargest / base) return std::nullopt;
    number *= base;
  }
  return number;
}

// "2^(2k + 1)" is 2 * 4^k.
std::optional<NumberForm> powerFormOf(const Tokens& side, std::string_view letterId) {
  const std::optional<size_t> sign = lastOutside(side, "^,**");
  if (!sign || !isFactorAt(side, *sign - 1) || *sign + 1 == side.size()) return std::nullopt;
  size_t end = *sign + 1;
  for (int depth = 0; end < side.size() && (end == *sign + 1 || depth > 0); ++end) {
    depth += side[end].depthChange();
  }
  const size_t brackets = end > *sign + 2 ? 1 : 0;
  const Tokens exponent = sliceOf(side, *sign + 1 + brackets, end - brackets);
  const std::optional<NumberForm> linear =
      idAt(exponent, 0) == letterId ? withRest({}, exponent, 0, 1) : multipleFormOf(exponent, letterId);
  std::optional<Number> shift = linear && linear->rest.empty() ? 0 : std::optional<Number>();
  if (linear && !shift) shift = literalOf(linear->rest);
  if (!shift) return std::nullopt;
  // A negative exponent gives no whole number, so k begins later.
  if (*shift < 0) shift = (*shift % linear->factor + linear->factor) % linear->factor;

  const bool isScaled = idAt(side, *sign - 2) == "*" && isFactorAt(side, *sign - 3);
  const Number base = side[*sign - 1].number;
  const std::optional<Number> factor = timesPower(1, base, linear->factor);
  const std::optional<Number> scale = timesPower(isScaled ? side[*sign - 3].number : 1, base, *shift);
  if (!factor || !scale) return std::nullopt;
  return withRest({*factor, true, *scale}, side, *sign - (isScaled ? 3 : 1), end);
}

}  // namespace

std::optional<NumberForm> formOf(const Tokens& side, std::string_view letterId) {
  return powerFormOf(side, letterId).or_else([&] { return multipleFormOf(side, letterId); });
}

}  // namespace vidlicka::proof
