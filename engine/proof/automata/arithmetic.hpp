#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "proof/automata/automaton.hpp"

namespace vidlicka::automata {

// A constant plus multiples of variables.
struct Term {
  Integer constant = 0;
  // None is 0.
  std::map<Track, Integer> factors;

  static Term of(Track track) { return {0, {{track, 1}}}; }
  [[nodiscard]] bool isConstant() const { return factors.empty(); }

  auto operator<=>(const Term&) const = default;
};

// Sets of whole numbers of any size, from what is said about terms. A value that is no term, such as a
// remainder, gets a variable of its own, which is defined by an automaton and never shows in a result.
class Arithmetic : public Logic {
 public:
  using Logic::Logic;

  Track newVariable() { return tracksUsed_++; }

  // left + factor * right
  Term sum(Term left, const Term& right, Integer factor = 1);
  Term difference(const Term& left, const Term& right) { return sum(left, right, -1); }
  Term choice(const Automaton& condition, const Term& ifTrue, const Term& ifFalse);
  // These two round down, and need a positive divisor.
  Term quotient(const Term& term, Integer divisor);
  Term remainder(const Term& term, Integer divisor);
  Term exclusiveOr(const Term& left, const Term& right);

  Automaton atMost(const Term& left, const Term& right);
  Automaton less(const Term& left, const Term& right) { return !atMost(right, left); }
  Automaton equal(const Term& left, const Term& right);
  Automaton divides(Integer divisor, const Term& term);
  // The base has to be a power of two itself.
  Automaton isPowerOf(Integer base, const Term& term);

  // Where the set's condition holds with these terms in place of these variables, all at once.
  Automaton substituted(Automaton set, const std::map<Track, Term>& terms);
  // The members for which a term of plain variables is least. It gives up if there is no least value.
  Automaton lowest(const Automaton& set, const Term& term);

 private:
  enum class Atom : std::uint8_t { NotPositive, Zero, Multiple };

  Automaton atom(Atom kind, const Term& term, Integer modulus = 0);
  Term define(Track track, Automaton definition);
  // A new variable that always equals the term.
  Track copyOf(const Term& term);
  Track trackOf(const Term& term);
  Automaton withoutDefined(Automaton set);

  Track tracksUsed_ = 0;
  // Each reads its own track, and otherwise only plain variables.
  std::map<Track, Automaton> definitions_;
  std::map<std::tuple<Atom, Term, Integer>, Automaton> atoms_;
  std::map<std::tuple<Term, Integer>, Term> remainders_;
};

}  // namespace vidlicka::automata
