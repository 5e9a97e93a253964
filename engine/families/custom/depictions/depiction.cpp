#include "families/custom/depictions/depiction.hpp"

#include <algorithm>
#include <iterator>

namespace vidlicka::custom {
namespace {

using formula::PictureKind;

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
  }
  DepictionPtr board = depictBoard(subjects);
  return board ? std::move(board) : depictPiecesOnBoard(rules, subjects);
}

// Whether every move does nothing to this subject but subtract from it.
bool onlyShrinks(const CustomRules& rules, const Subject& subject) {
  const std::string& id = rules.source().names.declarations[subject.declaration].name.id;
  for (const formula::MoveRule& move : rules.source().text.moves) {
    for (const formula::Action& action : move.actions) {
      const auto isSubject = [&](const formula::Expression& target) {
        return formula::rootOf(target).name.id == id;
      };
      if (action.editsList()) return false;
      if (action.kind != formula::ActionKind::Subtract && std::ranges::any_of(action.targets, isSubject))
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

DepictionPtr chooseDepiction(const CustomRules& rules) {
  const std::vector<formula::Show>& shows = rules.source().text.shows;
  if (shows.empty()) return guessDepiction(rules);
  // Several lines may name things for one picture.
  std::vector<int> declarations;
  for (const formula::Show& show : shows) {
    for (const formula::Name& name : show.names) {
      const int index = rules.source().names.indexOf(name.id);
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
Depiction::Gestures gesturesOnItems(const Contents& now, const Change& change) {
  constexpr size_t kMostTaps = 4;
  const Numbers before = joined(now);
  const Numbers after = joined(change.after);
  std::vector<Cell> named;
  for (const Argument& argument : change.arguments) {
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
  size_t firstLetter = 1;
  while (firstLetter < name.size() && (name[firstLetter] & 0xC0) == 0x80) {
    ++firstLetter;
  }
  const Tone tone = isAlone ? Tone::Focus : kindTone(subject);
  return {cell, Figure::Token, tone, Message::literal(name), isAlone ? "" : name.substr(0, firstLetter)};
}

}  // namespace vidlicka::custom
