#include "proof/automata/game_model.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace vidlicka::automata {
namespace {

using language::ActionKind;
using language::EndingKind;
using language::Expression;
using language::ExpressionKind;
using language::MoveAction;

// Whether a start value, or an item that is set up in it, reads a start value that passes the test.
bool startReads(const language::RuleText& text, const language::Names& names, int index,
                const std::function<bool(int)>& test) {
  const auto isSought = [&](const Expression& part) {
    const int read = part.kind == ExpressionKind::Name ? names.indexOf(part.name.id) : -1;
    return read >= 0 && read < index && test(read);
  };
  const auto reads = [&](const Expression& part) { return language::reaches(part, text, isSought); };
  return std::ranges::any_of(text.starts, [&](const MoveAction& start) {
    return language::rootOf(start.targets.front()).name.id == names.declarations[index].name.id &&
           (reads(start.targets.front()) || reads(start.values.front()) ||
            std::ranges::any_of(start.clauses, reads, &language::Clause::value));
  });
}

// Pairs each variable of `before` with what stands in its place in `after`.
void matchLeaves(const Symbolic& before, const Symbolic& after, std::map<Track, Term>& terms) {
  if (!before.isList) terms[before.term.factors.begin()->first] = after.term;
  for (size_t index = 0; index < before.items.size(); ++index) {
    matchLeaves(before.items[index], after.items[index], terms);
  }
}

}  // namespace

std::vector<int> freeNumbers(const language::RuleText& text, const language::Names& names) {
  std::vector<int> free;
  for (int index = 0; index < std::ssize(names.declarations); ++index) {
    const language::Declaration& declaration = names.declarations[index];
    if (declaration.type != language::kNumber) continue;
    if (declaration.changes || !startReads(text, names, index, [](int /*read*/) { return true; }))
      free.push_back(index);
  }
  return free;
}

bool constantsReadPosition(const language::RuleText& text, const language::Names& names) {
  const auto changes = [&](int index) { return names.declarations[index].changes; };
  for (int index = 0; index < std::ssize(names.declarations); ++index) {
    if (!changes(index) && startReads(text, names, index, changes)) return true;
  }
  return false;
}

GameModel::GameModel(Arithmetic& arithmetic, const ModelledGame& subject)
    : math_(arithmetic),
      subject_(subject),
      translator_(arithmetic, subject.text, subject.names),
      player_(arithmetic.newVariable()) {
  translator_.player = Term::of(player_);
  readStartValues();
  allowed_ = natural_;
  for (const Expression& requirement : subject.text.requirements) {
    allowed_ = math_.both(allowed_, where(requirement));
  }
  for (const language::MoveRule& move : subject.text.moves) {
    translator_.forEach(move.clauses, Translator::Ranges::MayStayOpen, {},
                        [&](const Translator::Round& round) { readMove(move, round); });
  }
  readEndings();
}

Symbolic GameModel::variablesFor(const language::Datum& start, const std::string& name, bool changes) {
  Symbolic made{.isList = start.isList};
  for (size_t index = 0; index < start.items.size() && !math_.hasGivenUp(); ++index) {
    made.items.push_back(
        variablesFor(start.items[index], name + "[" + std::to_string(index + 1) + "]", changes));
  }
  if (start.isList) return made;
  numbers_.push_back({name, math_.newVariable(), start.number, changes});
  made.term = Term::of(numbers_.back().track);
  natural_ = math_.both(natural_, math_.atMost({}, made.term));
  return made;
}

void GameModel::readStartValues() {
  const language::RuleText& text = subject_.text;
  const std::vector<language::Declaration>& declarations = subject_.names.declarations;
  const std::vector<int> free = subject_.allSizes ? freeNumbers(text, subject_.names) : std::vector<int>();
  // The value that such a name had at the start has no track.
  if (subject_.allSizes && constantsReadPosition(text, subject_.names)) return math_.giveUp();
  std::vector<bool> varies(declarations.size());
  translator_.globals.resize(declarations.size());
  for (int index = 0; index < std::ssize(declarations) && !math_.hasGivenUp(); ++index) {
    const language::Declaration& declaration = declarations[index];
    const bool isFree = std::ranges::contains(free, index);
    const bool follows = subject_.allSizes && !isFree &&
                         startReads(text, subject_.names, index, [&](int read) { return varies[read]; });
    varies[index] = isFree || follows;
    // The length of a list has no track either.
    if (declaration.changesShape || (follows && declaration.type.isList() && declaration.changes))
      return math_.giveUp();
    Symbolic& global = translator_.globals[index];
    if (isFree || declaration.changes) {
      global = variablesFor(subject_.start[index], declaration.name.spelling, declaration.changes);
    } else if (!follows) {
      global = Symbolic::of(subject_.start[index]);
    } else {
      for (const MoveAction& start : text.starts) {
        const Expression& target = start.targets.front();
        if (language::rootOf(target).name.id != declaration.name.id) continue;
        if (target.kind != ExpressionKind::Name || !start.clauses.empty()) return math_.giveUp();
        global = translator_.value(start.values.front());
      }
    }
  }
}

Symbolic* GameModel::placeOf(const Expression& target) {
  if (target.kind == ExpressionKind::Name)
    return &translator_.globals[subject_.names.indexOf(target.name.id)];
  Symbolic* list = placeOf(target.operands[0]);
  return list != nullptr ? translator_.itemOf(*list, translator_.value(target.operands[1]).term) : nullptr;
}

// All the places and values are found before any is stored.
void GameModel::perform(const MoveAction& action, const Automaton& guard, Term& nextPlayer) {
  std::vector<std::pair<Symbolic*, Symbolic>> changes;
  for (size_t index = 0; index < action.targets.size(); ++index) {
    const Expression& target = action.targets[index];
    Symbolic value = translator_.value(action.values[index]);
    if (action.kind != ActionKind::Assign) {
      const auto op = action.kind == ActionKind::Add ? language::Operator::Add : language::Operator::Subtract;
      value = translator_.arithmetic(op, translator_.value(target), value);
    }
    if (value.isList) math_.giveUp();
    changes.emplace_back(target.kind == ExpressionKind::Player ? nullptr : placeOf(target), std::move(value));
  }
  if (math_.hasGivenUp()) return;
  for (const auto& [place, value] : changes) {
    Term& stored = place != nullptr ? place->term : translator_.player;
    stored = math_.choice(guard, value.term, stored);
    if (place == nullptr) nextPlayer = math_.choice(guard, value.term, nextPlayer);
  }
}

std::vector<Term> GameModel::numbersOf(const language::MoveRule& move) {
  std::vector<Term> numbers;
  for (const language::Clause& clause : move.clauses) {
    if (clause.kind != language::ClauseKind::For) continue;
    for (const language::Name& name : clause.names) {
      if (language::clauseGiving(move.clauses, name.id) != &clause || name.id == "_") return {};
      const Symbolic value = translator_.value({.kind = ExpressionKind::Name, .name = name});
      if (!value.isList) numbers.push_back(value.term);
      std::ranges::transform(value.items, std::back_inserter(numbers), &Symbolic::term);
    }
  }
  return numbers;
}

void GameModel::readMove(const language::MoveRule& move, const Translator::Round& round) {
  const auto rule = static_cast<int>(&move - subject_.text.moves.data());
  const std::vector<Term> numbers = numbersOf(move);
  const std::vector<Symbolic> before = translator_.globals;
  Term nextPlayer = math_.difference({3}, Term::of(player_));
  for (const MoveAction& action : move.actions) {
    translator_.forEach(action.clauses, Translator::Ranges::WrittenOut, {},
                        [&](const Translator::Round& own) { perform(action, own.guard, nextPlayer); });
  }
  translator_.player = nextPlayer;
  Step step{round.guard, round.chosen, {{player_, nextPlayer}}};
  for (const Expression& requirement : subject_.text.requirements) {
    step.guard = math_.both(step.guard, translator_.outerCondition(requirement));
  }
  for (size_t index = 0; index < before.size(); ++index) {
    if (subject_.names.declarations[index].changes)
      matchLeaves(before[index], translator_.globals[index], step.after);
  }
  translator_.globals = before;
  translator_.player = Term::of(player_);

  const Automaton stays = math_.equal(nextPlayer, Term::of(player_));
  for (const bool keepsTurn : {false, true}) {
    Automaton guard = math_.both(step.guard, keepsTurn ? stays : !stays);
    if (!guard.isEmpty())
      steps_.push_back({std::move(guard), step.chosen, step.after, keepsTurn, rule, numbers});
  }
}

void GameModel::readEndings() {
  Automaton canMove;
  for (const Step& step : steps_) {
    canMove = math_.either(canMove, math_.exists(step.chosen, step.guard));
  }
  translator_.stuck = !canMove;
  const Automaton firstMoves = math_.equal(Term::of(player_), {1});
  playing = Automaton::constant(true);
  const auto end = [&](EndingKind kind, const Automaton& condition) {
    const Automaton ends = math_.both(playing, condition);
    playing = math_.both(playing, !condition);
    if (kind == EndingKind::Draw) return;
    Automaton moverWins = Automaton::constant(kind == EndingKind::Lose);
    if (kind == EndingKind::FirstWins) moverWins = firstMoves;
    if (kind == EndingKind::SecondWins) moverWins = !firstMoves;
    won = math_.either(won, math_.both(ends, moverWins));
    lost = math_.either(lost, math_.both(ends, !moverWins));
  };
  for (const language::Ending& ending : subject_.text.endings) {
    end(ending.kind, where(ending.condition));
  }
  end(EndingKind::Win, translator_.stuck);
}

bool GameModel::alternates() const {
  return std::ranges::none_of(steps_, &Step::keepsTurn);
}

// Most games never read `player`, and one track less halves the work.
Automaton GameModel::positionsIn(const Automaton& set) {
  Automaton members = math_.both(set, allowed_);
  if (!members.reads(player_)) return members;
  const Automaton isFirst = math_.equal(Term::of(player_), {1});
  return math_.both(members, math_.either(isFirst, math_.equal(Term::of(player_), {2})));
}

Automaton GameModel::leadsInto(const Automaton& ifTurnPasses, const Automaton& ifTurnStays) {
  Automaton sources;
  for (const Step& step : steps_) {
    const Automaton arrives = math_.substituted(step.keepsTurn ? ifTurnStays : ifTurnPasses, step.after);
    sources = math_.either(sources, math_.exists(step.chosen, math_.both(step.guard, arrives)));
  }
  return math_.both(sources, playing);
}

bool GameModel::isClosed() {
  Automaton outside = !natural_;
  if (subject_.names.assignsPlayer) {
    const Automaton tooLow = math_.less(Term::of(player_), {1});
    outside = math_.either(outside, math_.either(tooLow, math_.less({2}, Term::of(player_))));
  }
  return positionsIn(leadsInto(outside, outside)).isEmpty();
}

bool GameModel::includesStart() const {
  Assignment start{{player_, 1}};
  for (const Number& number : numbers_) {
    start[number.track] = number.start;
  }
  return allowed_.contains(start);
}

}  // namespace vidlicka::automata
