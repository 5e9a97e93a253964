#include "proof/written/check.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "families/custom/family.hpp"
#include "language/lexer.hpp"
#include "language/syntax.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/sizes.hpp"

namespace vidlicka::written {
namespace {

using automata::Automaton;
using automata::GameModel;
using automata::ProverFinding;
using automata::Term;
using automata::Track;
using automata::Translator;
using language::Expression;

// A game that is too large to go through is often beyond the prover too, and then this is all that is lost.
constexpr std::int64_t kMostWorkInOneGame = 10'000'000;

Term numberOf(Player player) {
  return {player == Player::First ? 1 : 2};
}

// Its sets are of positions, and some also of the numbers of the move that has led there.
class ScriptProver {
 public:
  ScriptProver(const Follower& follower, const automata::ModelledGame& subject, const proof::NameScope& scope)
      : follower_(follower),
        script_(follower.script()),
        subject_(subject),
        math_(subject.allSizes ? automata::kMostProofWork : kMostWorkInOneGame),
        model_(math_, subject),
        translator_(math_, scope.text, scope.names) {}

  ScriptProof prove(const std::optional<Beginnings>& beginnings) {
    if (math_.hasGivenUp() || !model_.alternates()) return {};
    readMoves();
    if (math_.hasGivenUp()) return {};
    kept_ = translator_.condition(*script_.keep);
    covered_ = model_.positionsIn(kept_);
    const Automaton drawn = !math_.either(model_.playing, math_.either(model_.lost, model_.won));
    const Automaton drawWillDo = follower_.goal() == Goal::NotLose ? drawn : Automaton();
    reachedByMe_ = math_.either(model_.lost, drawWillDo);
    reachedByThem_ = math_.either(model_.won, drawWillDo);
    const ScriptProof found = beginnings ? fromBeginnings(*beginnings) : fromEverywhere();
    return math_.hasGivenUp() ? ScriptProof() : found;
  }

 private:
  struct SaidStep {
    const GameModel::Step* step;
    int form = MoveCall::kNoForm;
    std::vector<Term> numbers;
  };

  void readMoves() {
    for (size_t index = 0; index < script_.answeredNumbers; ++index) {
      translator_.globals.push_back({Term::of(answered_.emplace_back(math_.newVariable()))});
    }
    translator_.globals.append_range(model_.globals());
    translator_.player = Term::of(model_.player());
    for (const GameModel::Number& number : model_.numbers()) {
      if (number.changes) changing_.push_back(number.track);
    }
    for (const GameModel::Step& step : model_.steps()) {
      const SaidStep& said = steps_.emplace_back(say(step));
      const bool isSaid = said.form != MoveCall::kNoForm;
      if (isSaid && said.numbers.size() != follower_.dialect().forms[said.form].parameters.size())
        math_.giveUp();
    }
  }

  SaidStep say(const GameModel::Step& step) {
    const Dialect& dialect = follower_.dialect();
    SaidStep said{&step, dialect.shape == CallShape::None ? MoveCall::kNoForm : 0};
    if (dialect.shape == CallShape::Clauses) {
      const auto form =
          std::ranges::find(dialect.forms, subject_.text.moves[step.rule].label.id, &MoveForm::label);
      if (form == dialect.forms.end()) return {&step};
      return {&step, static_cast<int>(form - dialect.forms.begin()), step.numbers};
    }
    if (dialect.shape == CallShape::Taken) {
      const Track heap = changing_[step.rule];
      if (changing_.size() > 1) said.numbers.push_back({step.rule + 1});
      said.numbers.push_back(math_.difference(Term::of(heap), step.after.at(heap)));
    }
    for (size_t index = 0; dialect.shape == CallShape::Target && index < changing_.size(); ++index) {
      said.numbers.push_back(step.after.at(changing_[index]));
    }
    return said;
  }

  // Where a move of mine may lead, if `goesOn` is asked of an unfinished game.
  Automaton goodWith(const Automaton& goesOn) {
    return math_.either(reachedByMe_, math_.both(model_.playing, goesOn));
  }

  // Where the move with these numbers is illegal, or does not lead into `good`.
  Automaton failuresOfCall(int form, const std::vector<Term>& numbers, const std::vector<Automaton>& spoils) {
    Automaton legal;
    Automaton failing;
    for (size_t index = 0; index < steps_.size(); ++index) {
      const SaidStep& said = steps_[index];
      if (said.form != form) continue;
      Automaton isIt = said.step->guard;
      for (size_t place = 0; place < numbers.size(); ++place) {
        isIt = math_.both(isIt, math_.equal(numbers[place], said.numbers[place]));
      }
      legal = math_.either(legal, math_.exists(said.step->chosen, isIt));
      failing = math_.either(failing, math_.exists(said.step->chosen, math_.both(isIt, spoils[index])));
    }
    return math_.either(!legal, failing);
  }

  // The positions with me to move in which the game has ended badly, or the script does not get into `good`.
  Automaton failingTurns(int theirForm, bool isFirstMove, const Automaton& good) {
    std::vector<Automaton> spoils;
    spoils.reserve(steps_.size());
    for (const SaidStep& said : steps_) {
      spoils.push_back(math_.substituted(!good, said.step->after));
    }
    Automaton undecided = model_.playing;
    Automaton failing = !math_.either(model_.playing, reachedByThem_);
    for (const ScriptLine& line : script_.lines) {
      if (line.kind == ScriptLine::Kind::Open && !isFirstMove) continue;
      if (line.kind == ScriptLine::Kind::Answer && line.theirForm != theirForm) continue;
      Automaton gives;
      translator_.forEach(
          line.moves.clauses, Translator::Ranges::MayStayOpen, {}, [&](const Translator::Round& round) {
            std::vector<Term> numbers;
            for (const Expression& number : std::span(line.moves.operands.front().operands).subspan(1)) {
              numbers.push_back(translator_.value(number).term);
            }
            const Automaton fails = math_.both(round.guard, failuresOfCall(line.form, numbers, spoils));
            failing = math_.either(failing, math_.both(undecided, math_.exists(round.chosen, fails)));
            gives = math_.either(gives, math_.exists(round.chosen, round.guard));
          });
      undecided = math_.both(undecided, !gives);
    }
    if (undecided.isEmpty()) return failing;
    const Automaton allowed = math_.either(reachedByMe_, kept_);
    const Automaton freeFails =
        math_.either(!model_.leadsInto(allowed, {}), model_.leadsInto(math_.both(allowed, !good), {}));
    return math_.either(failing, math_.both(undecided, freeFails));
  }

  // The covered positions from which some round does not get into `good`. That may read the tracks of
  // `atFirst`, which stand for those terms at the beginning of the round.
  Automaton failingRounds(const Automaton& good, const std::map<Track, Term>& atFirst = {}) {
    std::map<int, Automaton> turns;
    Automaton failing;
    for (const SaidStep& said : steps_) {
      const int form = script_.answers(said.form) ? said.form : MoveCall::kNoForm;
      if (!turns.contains(form)) turns[form] = failingTurns(form, false, good);
      std::map<Track, Term> terms = said.step->after;
      terms.insert(atFirst.begin(), atFirst.end());
      for (size_t index = 0; form != MoveCall::kNoForm && index < said.numbers.size(); ++index) {
        terms[answered_[index]] = said.numbers[index];
      }
      const Automaton fails = math_.both(said.step->guard, math_.substituted(turns[form], terms));
      failing = math_.either(failing, math_.exists(said.step->chosen, fails));
    }
    return math_.both(failing, math_.both(covered_, model_.playing));
  }

  ScriptProof fromEverywhere() {
    const Automaton badEnds = math_.both(covered_, !math_.either(model_.playing, reachedByMe_));
    if (badEnds.isEmpty() && failingRounds(goodWith(covered_)).isEmpty()) return withEnding();
    const Automaton failing = model_.positionsIn(math_.either(badEnds, failingRounds(goodWith(kept_))));
    if (failing.isEmpty()) return {{ProverFinding::LeavesNaturals}};
    return {automata::refutedAtLeast(math_, model_, failing)};
  }

  ScriptProof fromBeginnings(const Beginnings& beginnings) {
    const Game& game = *follower_.game();
    const bool begins = game.toMove() == beginnings.side;
    if (begins ? follower_.atStart(beginnings.side).last.form != MoveCall::kNoForm : script_.opens())
      return {};
    const Automaton starts = startsOf(beginnings);
    if (starts.isEmpty()) return {};
    // Only the games with such constants matter, and only with the opponent to move.
    const Automaton theirTurn = math_.equal(translator_.player, numberOf(opponentOf(beginnings.side)));
    covered_ = math_.both(math_.both(covered_, theirTurn), math_.exists(changing_, starts));
    const Automaton good = goodWith(covered_);
    const Automaton failsAtOnce = begins ? failingTurns(MoveCall::kNoForm, true, good) : !good;
    const Automaton withMover = math_.both(starts, math_.equal(translator_.player, numberOf(game.toMove())));
    return math_.both(withMover, failsAtOnce).isEmpty() && failingRounds(good).isEmpty() ? withEnding()
                                                                                         : ScriptProof();
  }

  Automaton startsOf(const Beginnings& beginnings) {
    Automaton starts =
        beginnings.when != nullptr ? translator_.condition(*beginnings.when) : Automaton::constant(true);
    size_t varied = 0;
    for (const GameModel::Number& number : model_.numbers()) {
      const std::string id = language::foldCase(number.name);
      const Term own = Term::of(number.track);
      if (std::ranges::contains(beginnings.varied, id)) {
        ++varied;
        starts = math_.both(starts, math_.atMost({}, own));
        continue;
      }
      const auto defines = [&](const language::MoveAction& start) {
        return start.targets.front().name.id == id;
      };
      const auto start = std::ranges::find_if(subject_.text.starts, defines);
      const bool mayFollow = subject_.allSizes && start != subject_.text.starts.end();
      starts = math_.both(starts, math_.equal(own, mayFollow ? translator_.value(start->values.front()).term
                                                             : Term{number.start}));
    }
    // One that is computed from others has no track.
    return varied == beginnings.varied.size() ? starts : Automaton();
  }

  [[nodiscard]] bool endlessPlayWillDo() {
    const language::EndingKind endless = subject_.text.endless;
    if (endless == language::EndingKind::Draw) return follower_.goal() == Goal::NotLose;
    const Player winner = endless == language::EndingKind::FirstWins ? Player::First : Player::Second;
    return math_.both(math_.both(covered_, model_.playing), math_.equal(translator_.player, numberOf(winner)))
        .isEmpty();
  }

  bool fallsEachRound(const Expression& hint) {
    const Term value = translator_.value(hint).term;
    if (!math_.both(math_.both(covered_, model_.playing), math_.less(value, {})).isEmpty()) return false;
    const Track before = math_.newVariable();
    return failingRounds(goodWith(math_.both(covered_, math_.less(value, Term::of(before)))),
                         {{before, value}})
        .isEmpty();
  }

  ScriptProof withEnding() {
    ScriptProof found{{ProverFinding::Proved, model_.includesStart()}};
    for (const Expression& hint : script_.falls) {
      if (!fallsEachRound(hint)) continue;
      found.ending.push_back(Message("written.ends.falls").with("sum", language::print(hint)));
      return found;
    }
    if (endlessPlayWillDo()) {
      found.ending.emplace_back("written.ends.endless");
      return found;
    }
    const auto quantities = model_.isClosed() ? automata::whyItEnds(math_, model_) : std::nullopt;
    if (!quantities) return {{ProverFinding::MayNotEnd}};
    found.ending = proof::endingWords(*quantities);
    return found;
  }

  const Follower& follower_;
  const Script& script_;
  const automata::ModelledGame& subject_;
  automata::Arithmetic math_;
  GameModel model_;
  Translator translator_;
  std::vector<Track> answered_;
  std::vector<Track> changing_;
  std::vector<SaidStep> steps_;
  Automaton kept_;
  // Those of `kept_` that the induction is over.
  Automaton covered_;
  // The game is over and my goal is met, after my move or after the opponent's.
  Automaton reachedByMe_;
  Automaton reachedByThem_;
};

// A ready family offers names that its rule text does not have.
bool speaksOnlyOf(const proof::NameScope& scope, const Script& script, const Expression* when) {
  const auto isKnown = [&](const Expression& expression) {
    return language::checkFormula(expression, language::Wanted::Anything, scope.names, scope.text)
        .has_value();
  };
  return isKnown(*script.keep) && (when == nullptr || isKnown(*when)) &&
         std::ranges::all_of(script.falls, isKnown) &&
         std::ranges::all_of(script.lines, isKnown, &ScriptLine::moves);
}

}  // namespace

ScriptProof prove(const Follower& follower, const std::optional<Beginnings>& beginnings) {
  const GamePtr& game = follower.game();
  // Its automata know who has won, and nothing of results.
  if (game->traits().isScored()) return {};
  const std::optional<proof::Sizes> sizes = follower.script().keep ? proof::Sizes::of(game) : std::nullopt;
  if (!sizes) return {};
  const bool varies = beginnings && !beginnings->varied.empty();
  // A piece stays in the corner as its board grows, which its rule text does not say.
  if (varies && (game->ply() > 0 || follower.dialect().shape == CallShape::Target)) return {};
  const custom::Source& source = sizes->source();
  const proof::NameScope scope = follower.script().within({source.text, source.names});
  if (!speaksOnlyOf(scope, follower.script(), beginnings ? beginnings->when : nullptr)) return {};
  const custom::CustomRules* own = custom::rulesOf(*game);
  const automata::ModelledGame subject{source.text, source.names,
                                       own != nullptr ? own->values(game->state()) : sizes->startValues(),
                                       varies || !beginnings};
  return ScriptProver(follower, subject, scope).prove(beginnings);
}

}  // namespace vidlicka::written
