#include "proof/automata/arithmetic.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace vidlicka::automata {
namespace {

// Within these no carry overflows. An automaton has about as many states as its largest factor or modulus.
constexpr Integer kLargestConstant = Integer{1} << 62;
constexpr Integer kLargestFactor = Integer{1} << 20;

// Says whether the result is within the limit.
bool addMultiple(Integer& total, Integer number, Integer factor, Integer limit) {
  Integer multiple = 0;
  return !__builtin_mul_overflow(number, factor, &multiple) &&
         !__builtin_add_overflow(total, multiple, &total) && -limit <= total && total <= limit;
}

Integer residue(Integer number, Integer modulus) {
  const Integer rest = number % modulus;
  return rest < 0 ? rest + modulus : rest;
}

// For each letter, what its digits add to the term.
std::vector<Integer> weightsOf(const Term& term) {
  std::vector<Integer> weights{0};
  weights.reserve(size_t{1} << term.factors.size());
  for (const auto& [track, factor] : term.factors) {
    for (size_t letter = 0, half = weights.size(); letter < half; ++letter) {
      weights.push_back(weights[letter] + factor);
    }
  }
  return weights;
}

}  // namespace

Term Arithmetic::sum(Term left, const Term& right, Integer factor) {
  bool fits = addMultiple(left.constant, right.constant, factor, kLargestConstant);
  for (const auto& [track, multiple] : right.factors) {
    fits = addMultiple(left.factors[track], multiple, factor, kLargestFactor) && fits;
    if (left.factors[track] == 0) left.factors.erase(track);
  }
  if (!fits) giveUp();
  return spend(1 + std::ssize(left.factors)) ? left : Term();
}

// The carry is the constant of what is left to say about the digits that are still to come. A sign digit
// counts negatively.
Automaton Arithmetic::atom(Atom kind, const Term& term, Integer modulus) {
  const std::tuple key{kind, term, modulus};
  if (const auto known = atoms_.find(key); known != atoms_.end()) {
    // It may have been made for the definition of one of its variables.
    known->second = withoutDefined(std::move(known->second));
    return spend(std::ssize(known->second.edges) / 8) ? known->second : Automaton();
  }
  if (!allowsTracks(term.factors.size())) return {};
  const std::vector<Integer> weights = weightsOf(term);
  const auto read = [&](Carry carry, size_t letter) -> Reading {
    const Integer total = carry.amount + weights[letter];
    const Integer value = carry.amount - weights[letter];
    if (kind == Atom::NotPositive) return {Carry{(total + 1) >> 1}, value <= 0};
    const bool isOdd = total % 2 != 0;
    if (isOdd && carry.modulus % 2 == 0) return {};
    if (kind == Atom::Zero) return {Carry{total / 2}, value == 0};
    const Integer rest = carry.modulus % 2 == 0 ? carry.modulus / 2 : carry.modulus;
    const Integer half = (isOdd ? total + carry.modulus : total) / 2;
    return {Carry{residue(half, rest), rest}, value % carry.modulus == 0};
  };
  std::vector<Track> tracks;
  tracks.reserve(term.factors.size());
  for (const auto& [track, factor] : term.factors) {
    tracks.push_back(track);
  }
  return atoms_[key] = withoutDefined(recognise(std::move(tracks), {term.constant, modulus}, read));
}

Automaton Arithmetic::atMost(const Term& left, const Term& right) {
  const Term excess = difference(left, right);
  return excess.isConstant() ? Automaton::constant(excess.constant <= 0) : atom(Atom::NotPositive, excess);
}

Automaton Arithmetic::equal(const Term& left, const Term& right) {
  const Term excess = difference(left, right);
  return excess.isConstant() ? Automaton::constant(excess.constant == 0) : atom(Atom::Zero, excess);
}

Automaton Arithmetic::divides(Integer divisor, const Term& term) {
  if (divisor == 0) return equal(term, {});
  const Term bounded = sum({}, term);
  const Integer modulus = std::abs(sum({}, {divisor}).constant);
  if (modulus > kLargestConstant / 2) giveUp();
  if (hasGivenUp()) return {};
  return atom(Atom::Multiple, {residue(bounded.constant, modulus), bounded.factors}, modulus);
}

// The carry counts the zeros since the last place where the one could have stood, or is -1 after the one.
Automaton Arithmetic::isPowerOf(Integer base, const Term& term) {
  if (base < 2 || !std::has_single_bit(static_cast<std::uint64_t>(base))) {
    giveUp();
    return {};
  }
  const int period = std::countr_zero(static_cast<std::uint64_t>(base));
  const auto read = [period](Carry carry, size_t digit) -> Reading {
    if (digit == 1) return carry.amount == 0 ? Reading{Carry{-1}} : Reading();
    return carry.amount < 0 ? Reading{carry, true} : Reading{Carry{(carry.amount + 1) % period}};
  };
  return withoutDefined(recognise({trackOf(term)}, {}, read));
}

Term Arithmetic::define(Track track, Automaton definition) {
  definitions_[track] = std::move(definition);
  return Term::of(track);
}

Track Arithmetic::copyOf(const Term& term) {
  const Track copy = newVariable();
  define(copy, equal(Term::of(copy), term));
  return copy;
}

Track Arithmetic::trackOf(const Term& term) {
  const bool isVariable = !term.isConstant() && term == Term::of(term.factors.begin()->first);
  return isVariable ? term.factors.begin()->first : copyOf(term);
}

Automaton Arithmetic::withoutDefined(Automaton set) {
  for (const Track track : std::vector(set.tracks)) {
    const auto definition = definitions_.find(track);
    if (definition != definitions_.end() && set.reads(track))
      set = exists(track, both(set, definition->second));
  }
  return set;
}

Term Arithmetic::choice(const Automaton& condition, const Term& ifTrue, const Term& ifFalse) {
  if (condition.isEverything() || ifTrue == ifFalse) return ifTrue;
  if (condition.isEmpty()) return ifFalse;
  const Track track = newVariable();
  const Automaton first = both(condition, equal(Term::of(track), ifTrue));
  return define(track, either(first, both(!condition, equal(Term::of(track), ifFalse))));
}

Term Arithmetic::quotient(const Term& term, Integer divisor) {
  const Track track = newVariable();
  const Term rest = sum(term, Term::of(track), -divisor);
  const Automaton isNatural = atMost({}, rest);
  return define(track, both(isNatural, less(rest, {divisor})));
}

Term Arithmetic::remainder(const Term& term, Integer divisor) {
  const auto [entry, isNew] = remainders_.try_emplace({term, divisor});
  if (!isNew) return entry->second;
  const Track track = newVariable();
  const Term rest = Term::of(track);
  const Automaton isNatural = atMost({}, rest);
  const Automaton isSmall = both(isNatural, less(rest, {divisor}));
  return entry->second = define(track, both(isSmall, divides(divisor, difference(term, rest))));
}

Term Arithmetic::exclusiveOr(const Term& left, const Term& right) {
  if (left == right) return {};
  if (left == Term() || right == Term()) return sum(left, right);
  std::vector<Track> tracks{trackOf(left), trackOf(right), newVariable()};
  const Track result = tracks.back();
  std::ranges::sort(tracks);
  const auto read = [](Carry carry, size_t letter) {
    return std::popcount(letter) % 2 == 0 ? Reading{carry, true} : Reading();
  };
  return define(result, withoutDefined(recognise(std::move(tracks), {}, read)));
}

Automaton Arithmetic::substituted(Automaton set, const std::map<Track, Term>& terms) {
  for (const auto& [track, term] : terms) {
    if (set.reads(track) && term != Term::of(track)) set = renamed(set, track, copyOf(term));
  }
  return withoutDefined(std::move(set));
}

// From any member's value, it goes down by steps that double while they find members, and halve otherwise.
Automaton Arithmetic::lowest(const Automaton& set, const Term& term) {
  const auto someValue = [&](const Automaton& members) {
    std::optional<Assignment> member = members.example();
    if (!member) giveUp();
    Term value{term.constant};
    for (const auto& [track, factor] : term.factors) {
      if (member) value = sum(value, {(*member)[track]}, factor);
    }
    return value;
  };
  Term least = someValue(set);
  for (Term step{1}; step.constant > 0 && !hasGivenUp();) {
    const Automaton lower = both(set, atMost(term, difference(least, step)));
    if (!lower.isEmpty()) least = someValue(lower);
    step = lower.isEmpty() ? Term{step.constant / 2} : sum(step, step);
  }
  return both(set, equal(term, least));
}

}  // namespace vidlicka::automata
