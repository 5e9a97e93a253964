#include "families/custom/depictions/depiction.hpp"

#include <algorithm>
#include <deque>
#include <iterator>
#include <set>

#include "core/search.hpp"
#include "core/text.hpp"

namespace vidlicka::custom {
namespace {

Subject::Shape shapeOf(const language::Declaration& declaration, const language::Datum& value) {
  const language::Type type = declaration.type;
  if (type.depth < 2) return type.isList() ? Subject::Shape::List : Subject::Shape::Number;
  if (type.depth > 2) return Subject::Shape::Other;
  if (type.item().isPair()) return Subject::Shape::Pairs;
  const auto isFullRow = [&](const language::Datum& row) {
    return !row.items.empty() && row.items.size() == value.items.front().items.size();
  };
  const bool isGrid =
      !declaration.changesShape && !value.items.empty() && std::ranges::all_of(value.items, isFullRow);
  return isGrid ? Subject::Shape::Grid : Subject::Shape::Other;
}

// How many numbers a `for` is written with.
size_t widthOf(const MoveParameter& parameter) {
  return parameter.domain == Domain::Cells    ? 2
         : parameter.domain == Domain::Values ? parameter.clause->names.size()
                                              : 1;
}

using language::PictureKind;

std::vector<int> changingDeclarations(const CustomRules& rules) {
  std::vector<int> changing;
  for (int index = 0; index < rules.source().names.declarations.size(); ++index) {
    if (rules.source().names.declarations[index].changes) changing.push_back(index);
  }
  return changing;
}

DepictionPtr depict(const CustomRules& rules, PictureKind kind, const Subjects& subjects) {
  switch (kind) {
    case PictureKind::Heaps: return depictHeaps(subjects);
    case PictureKind::Track: return depictTrack(rules, subjects);
    case PictureKind::Bar: return depictBar(subjects);
    case PictureKind::Cards: return depictCards(subjects, false);
    case PictureKind::Ring: return depictCards(subjects, true);
    case PictureKind::Graph: return depictGraph(subjects);
    case PictureKind::Board: break;
    default: return nullptr;
  }
  DepictionPtr board = depictBoard(subjects);
  return board ? std::move(board) : depictPiecesOnBoard(rules, subjects);
}

// Whether every move does nothing to this subject but subtract from it.
bool onlyShrinks(const CustomRules& rules, const Subject& subject) {
  const std::string& id = rules.source().names.declarations[subject.declaration].name.id;
  for (const language::MoveRule& move : rules.source().text.moves) {
    for (const language::MoveAction& action : move.actions) {
      const auto isSubject = [&](const language::Expression& target) {
        return language::rootOf(target).name.id == id;
      };
      if (action.editsList()) return false;
      if (action.kind != language::ActionKind::Subtract && std::ranges::any_of(action.targets, isSubject))
        return false;
    }
  }
  return true;
}

// A grid or a list says more than the counters beside it do.
DepictionPtr guessDepiction(const CustomRules& rules) {
  const Subjects all = subjectsOf(rules, changingDeclarations(rules));
  const auto grid = std::ranges::find(all, Subject::Shape::Grid, &Subject::shape);
  if (grid != all.end()) return depictBoard({*grid});
  Subjects lists = all;
  std::erase_if(lists, [](const Subject& subject) { return subject.shape == Subject::Shape::Number; });
  Subjects shrinking = lists.empty() ? all : lists;
  std::erase_if(shrinking, [&](const Subject& subject) { return !onlyShrinks(rules, subject); });
  if (!shrinking.empty()) return depictHeaps(shrinking);
  return depictCards(lists.empty() ? all : lists, false);
}

}  // namespace

Subjects subjectsOf(const CustomRules& rules, const std::vector<int>& declarations) {
  const std::vector<language::Datum> values = rules.values(rules.start());
  Subjects subjects;
  for (const int index : declarations) {
    const language::Declaration& declaration = rules.source().names.declarations[index];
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

std::vector<MoveArgument> argumentsOf(const CustomRules& rules, const Subjects& subjects, const Move& move) {
  const std::vector<MoveParameter> parameters = parametersOf(rules.ruleOf(move), rules.source());
  size_t written = 1;
  for (const MoveParameter& parameter : parameters) {
    written += widthOf(parameter);
  }
  // One name may stand for a whole list, and then it is not plain which number is whose.
  if (written != move.numbers.size()) return {};

  std::vector<MoveArgument> arguments;
  const Number* numbers = move.numbers.data() + 1;
  for (const MoveParameter& parameter : parameters) {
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

DepictionPtr chooseDepiction(const CustomRules& rules) {
  const std::vector<language::Show>& shows = rules.source().text.shows;
  if (shows.empty()) return guessDepiction(rules);
  // Several lines may name things for one picture.
  std::vector<int> declarations;
  for (const language::Show& show : shows) {
    for (const language::Expression& item : show.items) {
      const int index =
          item.kind == language::ExpressionKind::Name ? rules.source().names.indexOf(item.name.id) : -1;
      if (index >= 0 && show.kind == shows.front().kind && !std::ranges::contains(declarations, index))
        declarations.push_back(index);
    }
  }
  return declarations.empty() ? nullptr : depict(rules, shows.front().kind, subjectsOf(rules, declarations));
}

DepictionPtr plainDepiction(const CustomRules& rules) {
  return depictCards(subjectsOf(rules, changingDeclarations(rules)), false);
}

// The places that a move's `for` names come first. A piece that leaves its place is followed by its target,
// and the other places that change tell such moves apart as "one petal" and "two petals".
Depiction::Gestures gesturesOnItems(const Contents& now, const MoveEffect& change) {
  constexpr size_t kMostTaps = 4;
  const Numbers before = joined(now);
  const Numbers after = joined(change.after);
  std::vector<Cell> named;
  for (const MoveArgument& argument : change.arguments) {
    const Cell place = offsetOf(now, argument.subject) + argument.item;
    if (!std::ranges::contains(named, place)) named.push_back(place);
  }
  std::vector<Cell> changed = changedPlaces(before, after);
  if (after.size() + 1 == before.size() && named.empty()) {
    changed = {static_cast<Cell>(std::ranges::mismatch(before, after).in1 - before.begin())};
  }

  const auto movesPiece = [&](Cell from, Cell to) {
    return before[from] != 0 && after[to] == before[from] && after[from] == 0;
  };
  if (changed.size() == 2 && movesPiece(changed[1], changed[0])) std::swap(changed[0], changed[1]);
  if (changed.size() == 2 && movesPiece(changed[0], changed[1])) return {{changed}};
  const bool jumps = named.size() == 2 && after.size() == before.size() && movesPiece(named[0], named[1]);
  if (jumps) return {{named}};

  std::vector<Cell> all = named;
  std::ranges::copy_if(changed, std::back_inserter(all),
                       [&](Cell place) { return !std::ranges::contains(named, place); });
  if (all.size() > kMostTaps) return {{named}};
  if (named.empty()) return {{all, true}};
  return {{named, true}, {all, named.size() == 1}};
}

void markChangedItems(Scene& scene, const Contents& before, const Contents& now) {
  for (const Cell place : changedPlaces(joined(before), joined(now))) {
    if (scene.hasPlace(place)) scene.marks.push_back({place, Figure::Wash, Tone::Notice, "mark.lastMove"});
  }
}

void letTokensArrive(Scene& scene, const std::vector<std::pair<Cell, Cell>>& steps) {
  for (const auto& [from, to] : steps) {
    if (!scene.hasPlace(from) || !scene.hasPlace(to)) continue;
    const auto token = std::ranges::find_if(
        scene.marks, [&](const Mark& mark) { return mark.figure == Figure::Token && mark.cell == to; });
    if (token != scene.marks.end()) token->arrivesFrom = from;
    scene.marks.push_back({from, Figure::Wash, Tone::Notice, "mark.lastMove"});
  }
}

Mark tokenOf(const Subjects& subjects, int subject, Cell cell, bool isAlone) {
  const std::string& name = subjects[subject].name;
  const Tone tone = isAlone ? Tone::Focus : kindTone(subject);
  return {cell, Figure::Token, tone, Message::literal(name),
          isAlone ? "" : encodeUtf8(decodeUtf8(name).substr(0, 1))};
}

}  // namespace vidlicka::custom
