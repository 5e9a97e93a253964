#include "families/custom/depictions/subject.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "core/deadline.hpp"

namespace vidlicka::custom {
namespace {

Subject::Shape shapeOf(const formula::Declaration& declaration, const formula::Datum& value) {
  const formula::Type type = declaration.type;
  if (type.depth < 2) return type.isList() ? Subject::Shape::List : Subject::Shape::Number;
  if (type.depth > 2) return Subject::Shape::Other;
  if (type.item().isPair()) return Subject::Shape::Pairs;
  const auto isFullRow = [&](const formula::Datum& row) {
    return !row.items.empty() && row.items.size() == value.items.front().items.size();
  };
  const bool isGrid =
      !declaration.changesShape && !value.items.empty() && std::ranges::all_of(value.items, isFullRow);
  return isGrid ? Subject::Shape::Grid : Subject::Shape::Other;
}

// How many numbers a `for` is written with.
size_t widthOf(const Parameter& parameter) {
  return parameter.domain == Domain::Cells    ? 2
         : parameter.domain == Domain::Values ? parameter.clause->names.size()
                                              : 1;
}

}  // namespace

Subjects subjectsOf(const CustomRules& rules, const std::vector<int>& declarations) {
  const std::vector<formula::Datum> values = rules.values(rules.start());
  Subjects subjects;
  for (const int index : declarations) {
    const formula::Declaration& declaration = rules.source().names.declarations[index];
    const Subject::Shape shape = shapeOf(declaration, values[index]);
    const size_t columns = shape == Subject::Shape::Grid ? values[index].items.front().items.size() : 0;
    subjects.push_back({declaration.name.spelling, index, shape, static_cast<int>(columns),
                        declaration.changes, declaration.changesShape, values[index].leaves()});
  }
  return subjects;
}

Contents contentsOf(const CustomRules& rules, const Subjects& subjects, const State& state) {
  const std::vector<Variable> variables = rules.variables(state);
  Contents contents;
  contents.reserve(subjects.size());
  for (const Subject& subject : subjects) {
    contents.push_back(subject.changes ? std::ranges::find(variables, subject.name, &Variable::name)->numbers
                                       : subject.start);
  }
  return contents;
}

std::vector<Argument> argumentsOf(const CustomRules& rules, const Subjects& subjects, const Move& move) {
  const std::vector<Parameter> parameters = parametersOf(rules.ruleOf(move), rules.source());
  size_t written = 1;
  for (const Parameter& parameter : parameters) {
    written += widthOf(parameter);
  }
  // One name may stand for a whole list, and then it is not plain which number is whose.
  if (written != move.numbers.size()) return {};

  std::vector<Argument> arguments;
  const Number* numbers = move.numbers.data() + 1;
  for (const Parameter& parameter : parameters) {
    const auto subject = std::ranges::find(subjects, parameter.list, &Subject::declaration);
    const bool overGrid = subject != subjects.end() && subject->shape == Subject::Shape::Grid;
    if (subject != subjects.end() && parameter.domain != Domain::Values &&
        overGrid == (parameter.domain == Domain::Cells)) {
      const Number item = overGrid ? (numbers[0] - 1) * subject->columns + numbers[1] - 1 : numbers[0] - 1;
      arguments.push_back({static_cast<int>(subject - subjects.begin()), static_cast<int>(item)});
    }
    numbers += widthOf(parameter);
  }
  return arguments;
}

std::array<Interval, 2> extentsOf(const CustomRules& rules, const Subjects& subjects) {
  // It runs on the page's thread. The clock is only for rules whose every move is slow.
  constexpr int kMostMoves = 8000;
  const Deadline deadline = Deadline::after(0.5);
  std::array<Interval, 2> extents{{{INT64_MAX, INT64_MIN}, {INT64_MAX, INT64_MIN}}};
  std::set<State> seen;
  std::deque<State> open;
  const auto add = [&](const State& state) {
    if (!seen.insert(state).second) return;
    open.push_back(state);
    const Numbers numbers = joined(contentsOf(rules, subjects, state));
    for (size_t place = 0; place < numbers.size(); ++place) {
      Interval& extent = extents[place % 2];
      extent = {std::min(extent.first, numbers[place]), std::max(extent.last, numbers[place])};
    }
  };
  add(rules.start());
  for (int moves = 0; !open.empty() && moves < kMostMoves && (moves == 0 || !deadline.passed());
       open.pop_front()) {
    const Result<Outcome> outcome = rules.outcome(open.front());
    if (!outcome || *outcome) continue;
    const Result<void> listed = rules.successors(open.front(), [&](const Move& /*move*/, const State& next) {
      add(next);
      return ++moves < kMostMoves;
    });
    if (!listed) break;
  }
  return extents;
}

Numbers joined(const Contents& contents) {
  Numbers row;
  for (const Numbers& numbers : contents) {
    row.append_range(numbers);
  }
  return row;
}

int offsetOf(const Contents& contents, int subject) {
  size_t offset = 0;
  for (int earlier = 0; earlier < subject; ++earlier) {
    offset += contents[earlier].size();
  }
  return static_cast<int>(offset);
}

std::vector<int> changedPlaces(const Numbers& before, const Numbers& after) {
  std::vector<int> places;
  for (int place = 0; before.size() == after.size() && place < before.size(); ++place) {
    if (before[place] != after[place]) places.push_back(place);
  }
  return places;
}

}  // namespace vidlicka::custom
