#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "language/machine/evaluator.hpp"
#include "language/names.hpp"
#include "proof/automata/arithmetic.hpp"

namespace vidlicka::automata {

// What an expression stands for: a term, or a list whose length is known.
struct Symbolic {
  Term term;
  bool isList = false;
  std::vector<Symbolic> items;

  static Symbolic of(const language::Datum& datum);
};

// Turns checked expressions into automata. It gives up on whatever is outside their arithmetic, and on
// whatever could fail in play, such as a place in a list that is not known.
class Translator {
 public:
  // The combinations of some clauses that are taken together.
  struct Round {
    Automaton guard = Automaton::constant(true);
    // The variables of the `for`s that were not written out.
    std::vector<Track> chosen;
  };
  using Body = std::function<void(const Round& round)>;
  // Only "there is" and "for all" can leave the value of a `for` open.
  enum class Ranges : std::uint8_t { MayStayOpen, WrittenOut };

  Translator(Arithmetic& arithmetic, const language::RuleText& rules, const language::Names& names)
      : math_(arithmetic), rules_(rules), names_(names) {}

  Automaton condition(const language::Expression& expression);
  // One that does not see the names of the `for`s round it.
  Automaton outerCondition(const language::Expression& expression);
  Symbolic value(const language::Expression& expression);
  void forEach(std::span<const language::Clause> clauses, Ranges ranges, const Round& round,
               const Body& body);
  Symbolic arithmetic(language::Operator op, const Symbolic& left, const Symbolic& right);
  Symbolic choice(const Automaton& test, const Symbolic& ifTrue, const Symbolic& ifFalse);
  // Null, and it gives up, unless the place is known and in the list.
  Symbolic* itemOf(Symbolic& list, const Term& place);

  // What the start names, `player` and `stuck` stand for.
  std::vector<Symbolic> globals;
  Term player;
  Automaton stuck;

 private:
  struct Local {
    std::string_view id;
    Symbolic value;
  };

  // translator.cpp
  Symbolic unsupported();
  Symbolic named(std::string_view id);
  Symbolic slice(const language::Expression& expression);
  Symbolic range(const Term& first, const Term& last);
  Automaton equal(const Symbolic& left, const Symbolic& right);
  Automaton comparison(const language::Expression& chain);
  Automaton related(language::Relation relation, const Symbolic& left, const Symbolic& right);
  Automaton membership(const language::Expression& in);
  Automaton between(const Term& first, const Term& middle, const Term& last);
  void give(const std::vector<language::Name>& names, const Symbolic& given);

  // translator_calls.cpp
  void inHelper(const language::Helper& helper, const language::Expression& call,
                const std::function<void()>& body);
  std::optional<Automaton> test(const language::Expression& call);
  Automaton someItem(const language::Expression& list, bool sought);
  Symbolic call(const language::Expression& call);
  Symbolic total(const language::Expression& list);
  Symbolic folded(language::Function function, const std::vector<Symbolic>& arguments);
  Symbolic computed(language::Expression operation, const std::vector<Symbolic>& operands);
  std::vector<Symbolic> operandsOf(const language::Expression& expression);

  Arithmetic& math_;
  const language::RuleText& rules_;
  const language::Names& names_;
  std::vector<Local> locals_;
};

}  // namespace vidlicka::automata
