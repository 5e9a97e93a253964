#include "search/growth.hpp"

#include <algorithm>
#include <cmath>

namespace vidlicka {
namespace {

// Of one variable, over some states. A list grows by its length too.
struct Extent {
  double lowest = INFINITY;
  double highest = -INFINITY;
};

std::vector<Extent> extentsIn(const Rules& rules, const StateTable& states, size_t end) {
  constexpr size_t kSamples = 2000;
  std::vector<Extent> extents;
  State state;
  for (size_t id = 0; id < end; id += 1 + end / kSamples) {
    states.read(id, state);
    const std::vector<Variable> variables = rules.variables(state);
    extents.resize(std::max(extents.size(), variables.size()));
    for (size_t index = 0; index < variables.size(); ++index) {
      Numbers numbers = variables[index].numbers;
      if (variables[index].isList) numbers.push_back(static_cast<Number>(numbers.size()));
      for (const Number number : numbers) {
        extents[index].lowest = std::min<double>(extents[index].lowest, number);
        extents[index].highest = std::max<double>(extents[index].highest, number);
      }
    }
  }
  return extents;
}

}  // namespace

// A variable is to blame if it went further in the second half of the search than in the first.
Message growthIn(const Rules& rules, const StateTable& states) {
  State root;
  states.read(0, root);
  const std::vector<Variable> variables = rules.variables(root);
  const std::vector<Extent> early = extentsIn(rules, states, states.size() / 2);
  const std::vector<Extent> all = extentsIn(rules, states, states.size());
  Message blame = "solver.outOfRoom";
  double furthest = 1;
  for (size_t index = 0; index < std::min(variables.size(), early.size()); ++index) {
    const double rise = all[index].highest - early[index].highest;
    const double fall = early[index].lowest - all[index].lowest;
    if (std::max(rise, fall) <= furthest) continue;
    furthest = std::max(rise, fall);
    blame = Message(rise >= fall ? "solver.keepsGrowing" : "solver.keepsFalling")
                .with("name", variables[index].name);
  }
  return blame;
}

}  // namespace vidlicka
