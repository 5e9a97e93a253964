// The formula's own tests split the positions into cases, and the moves of some positions suggest the steps.
// Those positions prove a statement if they are all that the game has. Otherwise the automata must.
#include "proof/formula/cases.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <memory>
#include <numeric>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "language/lexer.hpp"
#include "language/syntax.hpp"
#include "proof/formula/case_prover.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/partition.hpp"

namespace vidlicka::proof {
namespace {

// More would be a chore, and no longer a reason.
constexpr size_t kMostCases = 12;
constexpr size_t kMostWatched = 4;
// Sums and differences of such numbers cannot overflow.
constexpr Number kLargestNumberInCases = Number{1} << 56;

struct SampledPosition {
  State state;
  Outcome outcome;
  bool isTrue = false;
  // With each item of a list by itself.
  Numbers numbers;
  // Empty unless all its moves are known.
  std::vector<size_t> next;

  // For the player who has just moved.
  [[nodiscard]] bool isSafe() const { return isTrue || outcome == Value::Loss; }
};

// The positions nearest to the start, or for a piece those of every square.
class Sample {
 public:
  // Empty if the rules or the formula fail, or the positions differ in what numbers they have.
  static std::optional<Sample> of(const Game& game, const FormulaClaim& claim, size_t mostMoves,
                                  const Deadline& deadline) {
    Sample sample(claim);
    for (const Variable& variable : numbersOf(claim.rules(), game.state())) {
      for (size_t place = 1; place <= variable.numbers.size(); ++place) {
        sample.names.push_back(variable.name + (variable.isList ? "[" + std::to_string(place) + "]" : ""));
      }
    }
    sample.add(game.state());
    const TabulationPtr table = isOnePiece(game) ? game.tabulation() : nullptr;
    const bool seedsAll = !table || std::cmp_less(table->board().cellCount(), mostMoves / 4);
    for (Cell cell = 0; table && seedsAll && cell < table->board().cellCount(); ++cell) {
      if (table->has(cell)) sample.add(table->stateOf(cell));
    }
    sample.isWhole = sample.explore(mostMoves, deadline) && seedsAll;
    return sample.isSound_ ? std::optional(std::move(sample)) : std::nullopt;
  }

  std::vector<std::string> names;
  // The start is the first.
  std::vector<SampledPosition> positions;
  bool isWhole = false;

 private:
  explicit Sample(const FormulaClaim& claim) : claim_(claim) {}

  size_t add(State state) {
    const Rules& rules = claim_.rules();
    if (rules.traits().impartial) state.toMove = Player::First;
    const auto [entry, isNew] = indices_.try_emplace(state, positions.size());
    if (!isNew) return entry->second;
    const Result<Outcome> outcome = rules.outcome(state);
    const Result<bool> isTrue = claim_.isTrueIn(state);
    Numbers numbers;
    for (const Variable& variable : numbersOf(rules, state)) {
      numbers.append_range(variable.numbers);
    }
    const auto isModest = [](Number each) {
      return -kLargestNumberInCases < each && each < kLargestNumberInCases;
    };
    isSound_ = isSound_ && outcome && isTrue && numbers.size() == names.size() &&
               std::ranges::all_of(numbers, isModest);
    positions.push_back(
        {std::move(state), outcome.value_or(Outcome()), isTrue.value_or(false), std::move(numbers)});
    return entry->second;
  }

  bool explore(size_t movesLeft, const Deadline& deadline) {
    for (size_t index = 0; index < positions.size() && isSound_; ++index) {
      if (positions[index].outcome) continue;
      const State state = positions[index].state;
      std::vector<size_t> next;
      const Result<void> listed =
          claim_.rules().successors(state, [&](const Move& /*move*/, const State& after) {
            next.push_back(add(after));
            return next.size() < movesLeft && !deadline.passed();
          });
      isSound_ = isSound_ && listed;
      if (next.size() >= movesLeft || deadline.passed()) return false;
      movesLeft -= next.size();
      positions[index].next = std::move(next);
    }
    return true;
  }

  const FormulaClaim& claim_;
  std::map<State, size_t> indices_;
  bool isSound_ = true;
};

Number lengthOf(const GeneralStep& step) {
  // Above any small offset, so that "a becomes b" comes after "a falls by 9".
  constexpr Number kForOtherSource = 100;
  Number length = 0;
  for (const NumberChange& change : step) {
    length += std::abs(change.offset) + (change.source == change.name ? 0 : kForOtherSource);
  }
  return length;
}

std::vector<GeneralStep> shortestFirst(const std::set<GeneralStep>& steps) {
  std::vector<GeneralStep> sorted(steps.begin(), steps.end());
  std::ranges::stable_sort(sorted, {}, lengthOf);
  return sorted;
}

// Read one after another, its changes must do what they do together.
bool putInOrder(GeneralStep& step) {
  std::ranges::stable_partition(step, [](const NumberChange& change) {
    return !change.source.empty() && change.source != change.name;
  });
  for (auto change = step.begin(); change != step.end(); ++change) {
    if (std::ranges::contains(step.begin(), change, change->source, &NumberChange::name)) return false;
  }
  return true;
}

class CaseFinder {
 public:
  CaseFinder(GamePtr game, FormulaMeaning argument, const FormulaClaim& claim, Sample sample,
             CaseProver* prover, const Deadline& deadline)
      : game_(std::move(game)),
        argument_(argument),
        sample_(std::move(sample)),
        prover_(prover),
        deadline_(deadline) {
    for (const std::string& name : sample_.names) {
      const auto isIt = [id = language::foldCase(name)](const language::Expression& part) {
        const bool isNamed =
            part.kind == language::ExpressionKind::Name || part.kind == language::ExpressionKind::Index;
        return isNamed && language::foldCase(language::print(part)) == id;
      };
      if (language::contains(claim.tree(), isIt)) watched_.push_back(name);
    }
  }

  std::optional<ProofByCases> find(Partition partition) {
    if (watched_.empty() || watched_.size() > kMostWatched) return std::nullopt;
    if (!findOpening() || !sortPositions() || !findDepartures(partition) || !findEnding())
      return std::nullopt;
    // A heap may be too small for the step that works otherwise, so which is larger can matter.
    bool isFound =
        findCases(partition) ||
        (watched_.size() == 2 && partition.addOrder(watched_[0], watched_[1]) && findCases(partition));
    while (!isFound && cutCaseWithNoStep(partition)) {
      isFound = findCases(partition);
    }
    if (!isFound || (prover_ != nullptr && prover_->hasGivenUp())) return std::nullopt;
    return std::move(proof_);
  }

 private:
  using Positions = std::vector<const SampledPosition*>;

  [[nodiscard]] const SampledPosition& at(size_t index) const { return sample_.positions[index]; }

  [[nodiscard]] Number valueIn(const SampledPosition& position, const std::string& name) const {
    if (name.empty()) return 0;
    if (const auto formula = formulas_.find(name); formula != formulas_.end()) {
      Numbers inputs;
      for (const std::string& each : watched_) {
        inputs.push_back(valueIn(position, each));
      }
      // No position has that number, so the step then fits no move.
      return formula->second.evaluate(inputs).value_or(kLargestNumberInCases);
    }
    return position.numbers[std::ranges::find(sample_.names, name) - sample_.names.begin()];
  }

  [[nodiscard]] Message wordsFor(const SampledPosition& position) const {
    return placeWords(*game_, position.state);
  }

  bool findOpening() {
    const SampledPosition& start = at(0);
    proof_.start = wordsFor(start);
    proof_.isOneHeap = custom::rulesOf(*game_) == nullptr && sample_.names.size() == 1;
    winner_ = start.isTrue ? opponentOf(start.state.toMove) : start.state.toMove;
    if (start.isTrue) return !start.outcome;
    const auto safe = std::ranges::find_if(start.next, [&](size_t index) { return at(index).isSafe(); });
    if (safe != start.next.end()) proof_.opening = wordsFor(at(*safe));
    return safe != start.next.end();
  }

  // False if some ending or move is not as the proof would say.
  bool sortPositions() {
    const bool isExact = argument_ == FormulaMeaning::Lost;
    std::set<const SampledPosition*> toAnswer;
    for (const SampledPosition& position : sample_.positions) {
      // Where the players have different moves, an invariant needs only those of its winner.
      const bool isWinners = !isExact && !game_->traits().impartial && position.state.toMove == winner_;
      if (isExact && !position.isTrue && position.outcome && position.outcome != Value::Win) return false;
      if (isExact && !position.isTrue) toAnswer.insert(&position);
      if (!position.isTrue || isWinners) continue;
      if (position.outcome && position.outcome != Value::Loss) return false;
      if (!position.next.empty()) held_.push_back(&position);
      for (const size_t index : position.next) {
        if ((at(index).outcome && at(index).outcome != Value::Win) || (isExact && at(index).isTrue))
          return false;
        toAnswer.insert(&at(index));
      }
    }
    std::erase_if(toAnswer, [](const SampledPosition* position) { return position->next.empty(); });
    toAnswer_.assign(toAnswer.begin(), toAnswer.end());
    std::ranges::stable_sort(
        toAnswer_, {}, [](const SampledPosition* position) { return sumOf({{"", position->numbers}}); });
    return !held_.empty() && !toAnswer_.empty() && (prover_ == nullptr || prover_->hasSoundEndings());
  }

  bool findDepartures(const Partition& partition) {
    std::map<Partition::Part, std::set<Partition::Part>> reached;
    std::set<Partition::Part> sources;
    for (const SampledPosition* position : held_) {
      const Partition::Part source = partition.partOf(position->state);
      sources.insert(source);
      for (const size_t index : position->next) {
        reached[source].insert(partition.partOf(at(index).state));
      }
      if (deadline_.passed() || sources.size() > kMostCases) return false;
    }
    for (const auto& [source, targets] : reached) {
      if (source.empty() || targets.contains({}) || targets.size() > kMostCases) return false;
      proof_.departures.push_back({partition.conditionOf({source}), partition.conditionOf(targets)});
      if (prover_ != nullptr && !prover_->holds(proof_.departures.back())) return false;
    }
    return prover_ == nullptr || prover_->coversHeld(partition.conditionOf(sources));
  }

  template <typename Measure>
  bool endsBy(const std::string& name, const Measure& measure) {
    std::set<int> signs;
    for (const SampledPosition& position : sample_.positions) {
      for (const size_t index : position.next) {
        signs.insert((measure(at(index)) > measure(position)) - (measure(at(index)) < measure(position)));
      }
    }
    if (signs.size() != 1 || signs.contains(0)) return false;
    proof_.ending = endingWords({{name, signs.contains(1)}});
    return true;
  }

  bool findEnding() {
    if (prover_ != nullptr) {
      const std::optional<std::vector<automata::Quantity>> quantities = prover_->whyItEnds();
      if (quantities) proof_.ending = endingWords(*quantities);
      return quantities.has_value();
    }
    const auto sum = [&](const SampledPosition& position) {
      const auto add = [&](Number total, const std::string& name) { return total + valueIn(position, name); };
      return std::accumulate(watched_.begin(), watched_.end(), Number{0}, add);
    };
    const auto gap = [&](const SampledPosition& position) {
      return valueIn(position, watched_.back()) - valueIn(position, watched_.front());
    };
    if (endsBy(join(watched_, " + "), sum) || endsBy(watched_.back() + " - " + watched_.front(), gap))
      return true;
    proof_.ending = {"cases.ends"};
    return game_->traits().finite || !hasCycle();
  }

  [[nodiscard]] bool hasCycle() const {
    std::vector<int> waysIn(sample_.positions.size());
    for (const SampledPosition& position : sample_.positions) {
      for (const size_t index : position.next) {
        ++waysIn[index];
      }
    }
    std::vector<size_t> inOrder;
    for (size_t index = 0; index < waysIn.size(); ++index) {
      if (waysIn[index] == 0) inOrder.push_back(index);
    }
    for (size_t done = 0; done < inOrder.size(); ++done) {
      for (const size_t index : at(inOrder[done]).next) {
        if (--waysIn[index] == 0) inOrder.push_back(index);
      }
    }
    return inOrder.size() < waysIn.size();
  }

  // Only a sample can tell whether such a step works.
  void addFormulaStep(std::set<GeneralStep>& steps, const std::string& name, const std::string& value) {
    if (prover_ != nullptr) return;
    if (!std::ranges::contains(watched_, value) && !formulas_.contains(value)) {
      std::vector<language::Input> inputs;
      inputs.reserve(watched_.size());
      for (const std::string& each : watched_) {
        inputs.push_back({language::foldCase(each)});
      }
      Result<language::Formula> formula = language::Formula::over(value, inputs, language::Wanted::Number);
      if (!formula) return;
      formulas_.emplace(value, std::move(*formula));
    }
    steps.insert({{name, value}});
  }

  [[nodiscard]] bool fits(const GeneralStep& step, const SampledPosition& from,
                          const SampledPosition& to) const {
    return std::ranges::all_of(watched_, [&](const std::string& name) {
      const auto change = std::ranges::find(step, name, &NumberChange::name);
      if (change == step.end()) return valueIn(to, name) == valueIn(from, name);
      return valueIn(to, name) == valueIn(from, change->source) + change->offset;
    });
  }

  [[nodiscard]] Message flawAmong(const Positions& positions, const GeneralStep& step) const {
    for (const SampledPosition* position : positions) {
      bool isPossible = false;
      for (const size_t index : position->next) {
        if (!fits(step, *position, at(index))) continue;
        if (!at(index).isSafe())
          return Message("cases.misses").with("from", wordsFor(*position)).with("to", wordsFor(at(index)));
        isPossible = true;
      }
      if (!isPossible) return Message("cases.impossible").with("from", wordsFor(*position));
    }
    return {};
  }

  [[nodiscard]] Message flawOf(const std::string& condition, const Positions& positions,
                               const GeneralStep& step) const {
    const Message flaw = flawAmong(positions, step);
    return flaw.empty() && prover_ != nullptr ? prover_->flawOf(condition, step, watched_) : flaw;
  }

  // The ways to say what one move does: each change by its size, or with `anySource` from any number or none.
  [[nodiscard]] std::vector<GeneralStep> stepsFor(const SampledPosition& from, const SampledPosition& to,
                                                  bool anySource) const {
    std::vector<GeneralStep> steps(1);
    for (const std::string& name : watched_) {
      if (valueIn(from, name) == valueIn(to, name)) continue;
      std::vector<std::string> sources = anySource ? watched_ : std::vector{name};
      if (anySource) sources.emplace_back();
      for (const GeneralStep& begun : std::exchange(steps, {})) {
        for (const std::string& source : sources) {
          steps.push_back(begun);
          steps.back().push_back({name, source, valueIn(to, name) - valueIn(from, source)});
        }
      }
    }
    std::vector<GeneralStep> usable;
    for (GeneralStep& step : steps) {
      if (!step.empty() && putInOrder(step)) usable.push_back(std::move(step));
    }
    return usable;
  }

  // What a student would think of first, whether or not it works.
  [[nodiscard]] std::set<GeneralStep> obviousSteps() const {
    constexpr size_t kMostLookedAt = 100;
    constexpr size_t kMostBySize = 8;
    std::set<GeneralStep> bySize;
    std::set<GeneralStep> steps;
    for (size_t place = 0; place < toAnswer_.size(); place += 1 + toAnswer_.size() / kMostLookedAt) {
      const SampledPosition& position = *toAnswer_[place];
      for (const size_t index : position.next) {
        bySize.insert_range(stepsFor(position, at(index), false));
      }
    }
    for (const GeneralStep& step : shortestFirst(bySize)) {
      if (steps.size() < kMostBySize) steps.insert(step);
    }
    return steps;
  }

  [[nodiscard]] std::optional<GeneralStep> workingStep(const Partition& partition,
                                                       const std::string& condition,
                                                       const Positions& positions) {
    constexpr size_t kMostMovesTried = 20;
    // The largest is the least likely to be special.
    const SampledPosition& example = *positions.back();
    std::set<GeneralStep> steps;
    size_t tried = 0;
    for (const size_t index : example.next) {
      if (!at(index).isSafe() || ++tried > kMostMovesTried) continue;
      steps.insert_range(stepsFor(example, at(index), true));
      const Number from = valueIn(example, watched_.front());
      const Number to = valueIn(at(index), watched_.front());
      if (watched_.size() == 1 && from > 0 && to > from && to % from == 0)
        addFormulaStep(steps, watched_.front(), std::to_string(to / from) + " * " + watched_.front());
    }
    for (const auto& [name, value] : partition.remedies()) {
      addFormulaStep(steps, name, value);
    }
    for (const GeneralStep& step : shortestFirst(steps)) {
      if (deadline_.passed()) break;
      if (flawOf(condition, positions, step).empty()) return step;
    }
    return std::nullopt;
  }

  // A range that no one step serves is cut where its first step stops working.
  bool cutCaseWithNoStep(Partition& partition) {
    Positions positions = std::exchange(withNoStep_, {});
    if (watched_.size() != 1 || prover_ != nullptr || positions.empty()) return false;
    const std::string& name = watched_.front();
    std::ranges::stable_sort(positions, {},
                             [&](const SampledPosition* each) { return valueIn(*each, name); });
    const auto isServed = [&](const SampledPosition* last) {
      const auto isBefore = [&](const SampledPosition* each) {
        return valueIn(*each, name) <= valueIn(*last, name);
      };
      Positions first;
      std::ranges::copy_if(positions, std::back_inserter(first), isBefore);
      return workingStep(partition, "", first).has_value();
    };
    const auto cut = std::ranges::partition_point(positions, isServed);
    if (cut == positions.end() || valueIn(**cut, name) == valueIn(*positions.front(), name)) return false;
    return partition.addRanges(name, {valueIn(**cut, name)});
  }

  bool findCases(const Partition& partition) {
    std::map<Partition::Part, Positions> members;
    std::set<Partition::Part> parts;
    for (const SampledPosition* position : toAnswer_) {
      members[*parts.insert(partition.partOf(position->state)).first].push_back(position);
      if (parts.contains({}) || parts.size() > kMostCases) return false;
    }
    // A step has to serve all of its case, where cases overlap or a range has more than can arise.
    for (auto& [part, positions] : members) {
      if (partition.remedies().empty() && !partition.hasRanges()) break;
      for (const SampledPosition& each : sample_.positions) {
        const bool isOpen =
            !each.next.empty() && !each.isTrue &&
            (game_->traits().impartial || each.state.toMove == winner_ || argument_ == FormulaMeaning::Lost);
        if (isOpen && partition.contains(part, each.state)) positions.push_back(&each);
      }
    }
    if (prover_ != nullptr && !prover_->coversAnswers(partition.conditionOf(parts))) return false;
    std::set<GeneralStep> steps = obviousSteps();
    for (const auto& [part, positions] : members) {
      const std::optional<GeneralStep> step =
          workingStep(partition, partition.conditionOf({part}), positions);
      if (!step && partition.hasRanges()) withNoStep_ = positions;
      if (!step) return false;
      steps.insert(*step);
    }
    proof_.steps = shortestFirst(steps);
    for (const auto& [part, positions] : members) {
      ProofByCases::Case& added = proof_.cases.emplace_back(partition.conditionOf({part}));
      for (const GeneralStep& step : proof_.steps) {
        added.flaws.push_back(flawOf(added.condition, positions, step));
      }
    }
    return true;
  }

  GamePtr game_;
  FormulaMeaning argument_;
  Sample sample_;
  // Null if the sample is all that the proof is about.
  CaseProver* prover_;
  Deadline deadline_;
  // The numbers that the formula speaks of.
  std::vector<std::string> watched_;
  Player winner_ = Player::First;
  // With all their moves known: those where the formula is true, and those where the winner is to move.
  Positions held_;
  Positions toAnswer_;
  // Of the case for which the last search found no step.
  Positions withNoStep_;
  // The sources of steps that are no names.
  std::map<std::string, language::Formula> formulas_;
  ProofByCases proof_;
};

}  // namespace

std::string NumberChange::value() const {
  if (source.empty()) return std::to_string(offset);
  if (offset == 0) return source;
  return source + (offset < 0 ? " - " : " + ") + std::to_string(std::abs(offset));
}

std::string textOf(const GeneralStep& step) {
  std::vector<std::string> changes;
  changes.reserve(step.size());
  for (const NumberChange& change : step) {
    changes.push_back(change.name + " = " + change.value());
  }
  return join(changes, ", ");
}

const GeneralStep& ProofByCases::stepFor(const Case& one) const {
  return steps[std::ranges::find_if(one.flaws, &Message::empty) - one.flaws.begin()];
}

std::optional<ProofByCases> proveByCases(const GamePtr& game, FormulaMeaning argument,
                                         std::string_view formula, Scope scope, const SearchLimits& limits) {
  constexpr size_t kMovesOfWholeGame = 50'000;
  constexpr size_t kMovesToSuggest = 5000;
  const Result<FormulaClaim> claim = FormulaClaim::read(*game, formula);
  if (!claim || claim->readsPlayer() || !game->traits().alternates) return std::nullopt;
  std::optional<Partition> partition = Partition::of(game, claim->tree());
  if (!partition) return std::nullopt;
  std::optional<Sample> sample =
      Sample::of(*game, *claim, scope == Scope::Game ? kMovesOfWholeGame : kMovesToSuggest, limits.deadline);
  if (!sample) return std::nullopt;
  const bool needsProver = scope == Scope::AllSizes || !sample->isWhole;
  const std::optional<Sizes> sizes = needsProver ? Sizes::of(game) : std::nullopt;
  if (needsProver && !sizes) return std::nullopt;
  const auto prover = sizes ? std::make_unique<CaseProver>(*game, *sizes, argument, *claim, scope) : nullptr;
  if (prover && prover->hasGivenUp()) return std::nullopt;
  std::optional<ProofByCases> proof =
      CaseFinder(game, argument, *claim, std::move(*sample), prover.get(), limits.deadline)
          .find(std::move(*partition));
  if (!proof) return std::nullopt;
  proof->isGeneral = scope == Scope::AllSizes;
  return proof;
}

}  // namespace vidlicka::proof
