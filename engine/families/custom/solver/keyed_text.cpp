#include "families/custom/solver/keyed_text.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "families/custom/solver/key_layout.hpp"
#include "families/custom/structure.hpp"
#include "language/limits.hpp"
#include "language/rules_compiler.hpp"
#include "language/shortcuts.hpp"

namespace vidlicka::custom {
namespace {

// A list that only loses items, which all differ. A key has a flag for each.
struct FlaggedList {
  // Among the numbers of a position that has the flags.
  size_t firstFlag = 0;
  // As a state has them.
  std::vector<Numbers> items;
};

// Takes one value from the front.
std::span<const Number> takeValue(std::span<const Number>& numbers, int depth) {
  const std::span<const Number> all = numbers;
  numbers = numbers.subspan(1);
  for (Number item = 0; depth > 0 && item < all.front(); ++item) {
    takeValue(numbers, depth - 1);
  }
  return all.first(all.size() - numbers.size());
}

// Runs the text's own code, in which each shortcut has become a Yield with a negative number. Once the game
// has proved large, it looks the moves and the endings up in tables of their cases, where those can be found.
class KeyedText final : public KeyedRules {
 public:
  KeyedText(const Source& source, const Traits& traits, std::shared_ptr<const language::Program> program,
            std::vector<FlaggedList> flagged, KeyLayout layout)
      : source_(source),
        traits_(traits),
        owner_(std::move(program)),
        program_(*owner_),
        flagged_(std::move(flagged)),
        code_(program_.code),
        machine_(program_.image),
        layout_(std::move(layout)),
        firstWord_(layout_[0].mask == 0) {
    // A shortcut knows nothing of gains.
    for (language::Shortcut& shortcut :
         source.text.hasGains ? std::vector<language::Shortcut>() : language::findShortcuts(program_)) {
      code_.instructions[shortcut.start] = {.op = language::Op::Yield,
                                            .out = ~static_cast<int>(plans_.size())};
      if (!plans_.empty()) plans_.back().leadsToNext = plans_.back().shortcut.resume == shortcut.start;
      hasRuns_ |= shortcut.isLoop();
      plans_.push_back({std::move(shortcut)});
    }
    for (int part = 0; part < kMoves; ++part) {
      const language::Instruction& first = code_.instructions[entryOf(part)];
      isEmpty_[part] = first.op == language::Op::Halt && first.out < 0;
    }
    machine_.allow(kWork);
    adoptLayout();
  }

  [[nodiscard]] int changes() const override { return changes_; }
  [[nodiscard]] int bits() const override { return layout_.bits(); }

  [[nodiscard]] std::optional<StateKey> keyOf(const State& state) const override {
    const std::optional<Numbers> numbers = numbersOf(state);
    if (!numbers || !layout_.fitsKey()) return std::nullopt;
    StateKey key{firstWord_ == 0 && state.toMove == Player::Second};
    for (int word = 1; word < layout_.words(); ++word) {
      if (!layout_[word].holds((*numbers)[word - 1])) return std::nullopt;
      layout_[word].add(key, layout_[word].offsetOf((*numbers)[word - 1]));
    }
    return key;
  }

  Reply makeRoomFor(const State& state) override {
    if (keyOf(state)) return Reply::Done;
    const std::optional<Numbers> numbers = numbersOf(state);
    if (!numbers) return Reply::GaveUp;
    for (int word = 1; word < layout_.words(); ++word) {
      if (!layout_[word].holds((*numbers)[word - 1])) layout_.widen(word, (*numbers)[word - 1]);
    }
    return adoptLayout();
  }

  Outcome plainOutcome(StateKey key) override {
    Outcome outcome;
    return tryEndings(kBeforeMoves, key, outcome) ? outcome : std::nullopt;
  }

  Reply expand(StateKey key, Outcome& outcome, std::vector<MoveRun>& runs) override {
    work_ += kWorkPerPosition;
    outcome.reset();
    if (!tryEndings(kBeforeMoves, key, outcome)) return Reply::GaveUp;
    if (outcome) return Reply::Done;
    const size_t earlier = runs.size();
    const Reply listed = !hasRuns_ && lookUpMoves(key, runs) ? Reply::Done : listRuns(key, runs);
    if (listed != Reply::Done) return listed;
    if (!tryLateEndings(key, runs.size() == earlier, outcome)) return Reply::GaveUp;
    if (outcome) runs.resize(earlier);
    return Reply::Done;
  }

  Reply listMoves(StateKey key, std::optional<Number>& worth, std::vector<KeyedMove>& moves) override {
    work_ += kWorkPerPosition;
    Outcome outcome;
    if (!tryEndings(kBeforeMoves, key, outcome)) return Reply::GaveUp;
    if (!outcome) {
      const size_t earlier = moves.size();
      const Reply listed = lookUpMoves(key, moves) ? Reply::Done : makeMoves(key, moves);
      if (listed != Reply::Done) return listed;
      if (!tryLateEndings(key, moves.size() == earlier, outcome)) return Reply::GaveUp;
      if (!outcome) return Reply::Done;
      moves.resize(earlier);
    }
    worth = traits_.isScored() ? scoreOf(key) : signOf(*outcome);
    return worth ? Reply::Done : Reply::GaveUp;
  }

  // Each try may cost about as much as the search has so far.
  Reply study() override {
    constexpr std::int64_t kWorkPerEffort = 4;
    constexpr std::int64_t kMostEffort = language::kMostScratchItems;
    constexpr size_t kMostSymmetries = 48;
    if (work_ < nextStudy_) return Reply::Done;
    const std::int64_t effort = std::min(work_ / kWorkPerEffort, kMostEffort);
    std::vector<language::WordRange> ranges(layout_.words());
    for (int word = 0; word < layout_.words(); ++word) {
      ranges[word] = {layout_[word].lowest, layout_[word].mask};
    }
    bool needsMoreEffort = false;
    bool hasLearnt = false;
    for (int part = 0; part < kParts; ++part) {
      if (tables_[part]) continue;
      std::int64_t left = effort;
      std::optional<language::RuleCases> found =
          isEmpty_[part] ? language::RuleCases()
                         : casesOf(program_, entryOf(part), part == kWhenStuck, ranges, left);
      needsMoreEffort |= left < 0 && effort < kMostEffort;
      if (!found) continue;
      cases_[part] = std::move(*found);
      tables_[part].emplace(cases_[part], layout_);
      if (part == kMoves) prepareEffects();
      hasLearnt = true;
    }
    nextStudy_ = needsMoreEffort ? 4 * work_ : INT64_MAX;
    const bool knowsAll = std::ranges::all_of(tables_, [](const auto& table) { return table.has_value(); });
    if (!hasLearnt || !knowsAll || source_.text.objective) return Reply::Done;
    const std::vector<std::vector<int>> found = symmetriesOf(cases_, ranges, kMostSymmetries);
    symmetries_ = KeySymmetries(found, layout_);
    if (found.empty()) return Reply::Done;
    ++changes_;
    return Reply::KeysChanged;
  }

  void canonicalize(StateKey from, std::span<KeyedMove> moves) override {
    symmetries_.canonicalize(from, moves);
  }

 private:
  // A shortcut under the present layout. Its guards are tested all at once, and so are its constants
  // written.
  struct Plan {
    language::Shortcut shortcut;
    // Whether the next plan begins where this one ends.
    bool leadsToNext = false;
    StateKey guarded;
    StateKey wanted;
    StateKey written;
    StateKey constants;
    // Among the shortcut's writes.
    std::vector<int> computed;
    // Its inputs, but for the words whose ranges show that they are never too large.
    std::vector<language::Address> doubtful;

    [[nodiscard]] bool admits(StateKey key) const {
      return (((key.low & guarded.low) ^ wanted.low) | ((key.high & guarded.high) ^ wanted.high)) == 0;
    }
  };

  // What one case of the moves does to a key.
  struct Effect {
    StateKey written;
    StateKey constants;
    Number gain;
    bool needsMachine;
  };

  // The parts of the code: three lists of endings, and the moves.
  static constexpr int kBeforeMoves = 0;
  static constexpr int kWithMoves = 1;
  static constexpr int kWhenStuck = 2;
  static constexpr int kMoves = 3;
  static constexpr int kParts = 4;

  // In the machine's units. A game that takes less is solved before its cases would be found.
  static constexpr std::int64_t kFirstStudy = 400'000;
  static constexpr std::int64_t kWorkPerPosition = 64;

  // Far enough below the real bound that no position passes here and fails under the Rules.
  static constexpr std::int64_t kWork = language::kMostWork / 8;

  static constexpr std::uint64_t kBitOfNoKey = std::uint64_t{1} << StateKey::kBitsPerWord;

  // Moves that change the same numbers by the same amounts are of one kind.
  static std::uint32_t kindOf(StateKey from, StateKey to) {
    return StateKey{to.low - from.low, to.high - from.high}.hash() >> 40;
  }

  static bool isTooLarge(Number input) {
    return input > language::Shortcut::kLargestInput || input < -language::Shortcut::kLargestInput;
  }

  [[nodiscard]] int entryOf(int part) const {
    if (part == kMoves) return program_.moves;
    return part == kBeforeMoves ? program_.endingsBeforeStuck : program_.endingsWithStuck;
  }

  [[nodiscard]] Player moverOf(StateKey key) const {
    return firstWord_ == 0 && (key.low & 1) != 0 ? Player::Second : Player::First;
  }

  // With flags in the place of the lists that have them. Empty if such a list has other items.
  [[nodiscard]] std::optional<Numbers> numbersOf(const State& state) const {
    const int fixed = source_.program->fixedNumbers;
    Numbers numbers(state.numbers.begin(), state.numbers.begin() + fixed);
    std::span<const Number> rest = std::span(state.numbers).subspan(fixed);
    for (const FlaggedList& list : flagged_) {
      Number missing = takeValue(rest, 0).front();
      auto flag =
          numbers.insert(numbers.begin() + static_cast<std::ptrdiff_t>(list.firstFlag), list.items.size(), 0);
      for (const Numbers& item : list.items) {
        if (missing > 0 && std::ranges::equal(item, rest.first(std::min(item.size(), rest.size())))) {
          *flag = 1;
          rest = rest.subspan(item.size());
          --missing;
        }
        ++flag;
      }
      if (missing > 0) return std::nullopt;
    }
    return numbers;
  }

  // Of a finished game. Empty if it cannot be computed.
  std::optional<Number> scoreOf(StateKey key) {
    if (!source_.text.objective) return 0;
    load(key);
    const language::Program::Query& query = program_.queries.back();
    if (runFrom(query.entry) == language::Machine::kFailed) return std::nullopt;
    const Number score = machine_[query.result.address];
    if (!isAllowedGain(score)) return std::nullopt;
    return traits_.worthTo(moverOf(key), score);
  }

  Reply adoptLayout() {
    ++changes_;
    if (!layout_.fitsKey()) return Reply::GaveUp;
    loaded_ = {};
    tables_ = {};
    symmetries_ = {};
    nextStudy_ = work_ + std::max(kFirstStudy, work_ / 4);
    for (int word = 0; word < layout_.words(); ++word) {
      machine_[program_.before + word] = layout_[word].lowest;
    }
    for (Plan& plan : plans_) {
      plan = {std::move(plan.shortcut), plan.leadsToNext};
      for (const auto& [word, value] : plan.shortcut.guards) {
        const KeyLayout::Field& field = layout_[word];
        field.add(plan.guarded, field.mask);
        if (field.holds(value)) {
          field.add(plan.wanted, field.offsetOf(value));
        } else {
          plan.wanted.low |= kBitOfNoKey;
        }
      }
      for (const language::Address input : plan.shortcut.inputs) {
        const int word = input - program_.before;
        const bool isSafe = word >= 0 && word < layout_.words() && !isTooLarge(layout_[word].lowest) &&
                            !isTooLarge(layout_[word].lowest + static_cast<Number>(layout_[word].mask));
        if (!isSafe) plan.doubtful.push_back(input);
      }
      for (size_t index = 0; index < plan.shortcut.writes.size(); ++index) {
        const auto& [word, value] = plan.shortcut.writes[index];
        if (word < firstWord_) continue;
        const KeyLayout::Field& field = layout_[word];
        field.add(plan.written, field.mask);
        if (value.isConstant() && field.holds(value.constant)) {
          field.add(plan.constants, field.offsetOf(value.constant));
        } else {
          plan.computed.push_back(static_cast<int>(index));
        }
      }
    }
    return Reply::KeysChanged;
  }

  Reply widen(int word, Number number) {
    layout_.widen(word, number);
    return adoptLayout();
  }

  // A search goes from a position to one that is much like it, so only the difference is unpacked.
  void load(StateKey key) {
    for (const bool isHigh : {false, true}) {
      for (std::uint64_t changed = isHigh ? key.high ^ loaded_.high : key.low ^ loaded_.low; changed != 0;) {
        const int word = layout_.wordAtBit(isHigh, std::countr_zero(changed));
        machine_[program_.before + word] = layout_[word].numberIn(key);
        changed &= ~(layout_[word].mask << layout_[word].shift);
      }
    }
    loaded_ = key;
    machine_.freeFrom(program_.image.top());
    work_ += kWork - machine_.workLeft();
    machine_.allow(kWork);
  }

  int runFrom(int entry) {
    const language::Op op = code_.instructions[entry].op;
    return op == language::Op::Halt || op == language::Op::Yield ? entry : machine_.run(code_, entry);
  }

  // False if the code fails.
  bool tryEndings(int part, StateKey key, Outcome& outcome) {
    return isEmpty_[part] || findEnding(part, key, outcome);
  }

  bool findEnding(int part, StateKey key, Outcome& outcome) {
    Number ending = -1;
    if (tables_[part]) {
      tables_[part]->forEachCase(key, [&](size_t number) {
        ending = cases_[part][number].result;
        return false;
      });
    } else {
      load(key);
      machine_[program_.stuck] = part == kWhenStuck;
      const int stop = machine_.run(code_, entryOf(part));
      if (stop == language::Machine::kFailed) return false;
      ending = code_.instructions[stop].out;
    }
    if (ending >= 0) outcome = valueOf(source_.text.endings[ending].kind, moverOf(key));
    return true;
  }

  bool tryLateEndings(StateKey key, bool isStuck, Outcome& outcome) {
    if (!tryEndings(isStuck ? kWhenStuck : kWithMoves, key, outcome)) return false;
    if (!outcome && isStuck) outcome = Value::Loss;
    return true;
  }

  void prepareEffects() {
    effects_.clear();
    for (const language::RuleCase& each : cases_[kMoves]) {
      Effect effect{{}, {}, each.result, each.needsMachine || !isAllowedGain(each.result)};
      for (const language::RuleCase::Part& part : each.parts) {
        if (part.written == language::RuleCase::Part::kKept) continue;
        layout_[part.word].add(effect.written, layout_[part.word].mask);
        layout_[part.word].add(effect.constants, part.written);
      }
      effects_.push_back(effect);
    }
  }

  // False if the machine has to make them.
  template <typename Item>
  bool lookUpMoves(StateKey key, std::vector<Item>& moves) {
    if (!tables_[kMoves]) return false;
    const size_t earlier = moves.size();
    bool needsMachine = false;
    tables_[kMoves]->forEachCase(key, [&](size_t number) {
      const Effect& effect = effects_[number];
      const StateKey next{(key.low & ~effect.written.low) | effect.constants.low,
                          (key.high & ~effect.written.high) | effect.constants.high};
      if constexpr (std::is_same_v<Item, MoveRun>) {
        moves.emplace_back(next);
      } else {
        moves.emplace_back(next, effect.gain, kindOf(key, next));
      }
      needsMachine = effect.needsMachine;
      return !needsMachine;
    });
    if (needsMachine) moves.resize(earlier);
    return !needsMachine;
  }

  Reply makeMoves(StateKey key, std::vector<KeyedMove>& moves) {
    runs_.clear();
    const Reply reply = listRuns(key, runs_);
    for (size_t index = 0; reply == Reply::Done && index < runs_.size(); ++index) {
      for (MoveRun& run = runs_[index]; run.count > 0; run.skip(1)) {
        moves.emplace_back(run.first, gains_.empty() ? 0 : gains_[index], kindOf(key, run.first));
      }
    }
    return reply;
  }

  Reply listRuns(StateKey key, std::vector<MoveRun>& runs) {
    load(key);
    gains_.clear();
    moves_ = 0;
    workSkipped_ = 0;
    for (int next = program_.moves;;) {
      const int stop = runFrom(next);
      if (stop == language::Machine::kFailed || workSkipped_ > kWork || moves_ > language::kMostMoves)
        return Reply::GaveUp;
      const language::Instruction& instruction = code_.instructions[stop];
      if (instruction.op == language::Op::Halt) return Reply::Done;
      if (instruction.out >= 0) {
        if (const Reply added = addMade(runs); added != Reply::Done) return added;
        next = stop + 1;
        continue;
      }
      const Plan* plan = &plans_[~instruction.out];
      for (;; ++plan) {
        if (plan->admits(loaded_)) {
          const Reply added =
              plan->shortcut.isLoop() ? addPlanned<true>(*plan, runs) : addPlanned<false>(*plan, runs);
          if (added != Reply::Done) return added;
        }
        if (!plan->leadsToNext) break;
      }
      next = plan->shortcut.resume;
    }
  }

  // The move that the machine has just made.
  Reply addMade(std::vector<MoveRun>& runs) {
    StateKey key = loaded_;
    const Number* before = &machine_[program_.before];
    const Number* after = &machine_[program_.after];
    for (int word = firstWord_; word < layout_.words(); ++word) {
      if (after[word] == before[word]) continue;
      if (!layout_[word].holds(after[word])) return widen(word, after[word]);
      layout_[word].add(key, after[word] - before[word]);
    }
    if (source_.text.hasGains) {
      if (!isAllowedGain(machine_[program_.gain])) return Reply::GaveUp;
      gains_.push_back(machine_[program_.gain]);
    }
    machine_.endMove();
    runs.push_back({key});
    ++moves_;
    return Reply::Done;
  }

  // Leaves only the rounds that meet the condition.
  void narrow(const language::Linear& condition, Number& first, Number& last) const {
    const Number atFirst = condition.valueIn(machine_, first);
    const Number atLast = atFirst + condition.slope * (last - first);
    if (atFirst < 0 && atLast < 0) {
      last = first - 1;
    } else if (atFirst < 0) {
      first = last - atLast / condition.slope;
    } else if (atLast < 0) {
      last = first - atFirst / condition.slope;
    }
  }

  // For a single move the compiler drops all that is about rounds.
  template <bool kIsLoop>
  Reply addPlanned(const Plan& plan, std::vector<MoveRun>& runs) {
    const language::Shortcut& shortcut = plan.shortcut;
    for (const language::Address input : plan.doubtful) {
      if (isTooLarge(machine_[input])) return Reply::GaveUp;
    }
    Number first = 0;
    Number last = 0;
    if constexpr (kIsLoop) {
      if (isTooLarge(machine_[shortcut.counter]) || isTooLarge(machine_[shortcut.last])) return Reply::GaveUp;
      first = machine_[shortcut.counter];
      last = machine_[shortcut.last];
    }
    workSkipped_ += (last - first + 1) * shortcut.work;
    if (workSkipped_ > kWork) return Reply::GaveUp;
    for (const language::Linear& condition : shortcut.conditions) {
      if constexpr (kIsLoop) narrow(condition, first, last);
      if (kIsLoop ? first > last : condition.valueIn(machine_, 0) < 0) return Reply::Done;
    }

    StateKey key{(loaded_.low & ~plan.written.low) | plan.constants.low,
                 (loaded_.high & ~plan.written.high) | plan.constants.high};
    StateKey step;
    for (const int index : plan.computed) {
      const auto& [word, value] = shortcut.writes[index];
      const KeyLayout::Field& field = layout_[word];
      const Number atFirst = value.valueIn(machine_, first);
      const Number atLast = atFirst + value.slope * (last - first);
      if (!field.holds(atFirst)) return widen(word, atFirst);
      if (!field.holds(atLast)) return widen(word, atLast);
      field.add(key, field.offsetOf(atFirst));
      if constexpr (kIsLoop) field.add(step, value.slope);
    }
    runs.push_back({key, step, static_cast<std::uint32_t>(last - first + 1)});
    moves_ += last - first + 1;
    return Reply::Done;
  }

  const Source& source_;
  Traits traits_;
  // The source's own, or one with flags.
  std::shared_ptr<const language::Program> owner_;
  const language::Program& program_;
  std::vector<FlaggedList> flagged_;
  language::Code code_;
  language::Machine machine_;
  KeyLayout layout_;
  // 1 if the key does not hold the player.
  int firstWord_;
  std::vector<Plan> plans_;
  bool hasRuns_ = false;
  // Whether a part is a list of no endings.
  std::array<bool, kParts> isEmpty_{};
  // The position that is in the machine.
  StateKey loaded_;
  // For `listMoves`. In a text with gains each run is one move, and has its gain here.
  std::vector<MoveRun> runs_;
  Numbers gains_;
  std::int64_t moves_ = 0;
  std::int64_t workSkipped_ = 0;

  // For each part of the code, under the present layout.
  std::array<language::RuleCases, kParts> cases_;
  std::array<std::optional<CaseTable>, kParts> tables_;
  std::vector<Effect> effects_;
  KeySymmetries symmetries_;
  int changes_ = 0;
  std::int64_t work_ = 0;
  std::int64_t nextStudy_ = 0;
};

// Numbers, and pairs that a `for` takes apart, are written in one way only, so equal texts mean equal moves.
// Other lists need not.
bool mayBeWrittenAlike(const language::Program::MoveSite& site, const Source& source) {
  size_t index = 0;
  for (const language::Clause& clause : source.text.moves[site.rule].clauses) {
    if (clause.kind != language::ClauseKind::For) continue;
    if (site.written[index++].depth > (clause.names.size() > 1 ? 1 : 0)) return true;
  }
  return false;
}

bool onlyRemovesItems(const Source& source) {
  for (const language::MoveRule& move : source.text.moves) {
    for (const language::MoveAction& action : move.actions) {
      if (action.kind == language::ActionKind::Replace) return false;
      for (const language::Expression& target : action.targets) {
        const language::Expression& root = rootOf(target);
        if (action.editsList() || root.kind != language::ExpressionKind::Name) continue;
        if (source.names.declarations[source.names.indexOf(root.name.id)].changesShape) return false;
      }
    }
  }
  return true;
}

// For each list that changes its shape. Empty unless flags can stand for them all.
std::vector<FlaggedList> listsToFlag(const Source& source) {
  const language::Program& program = *source.program;
  std::vector<FlaggedList> lists;
  std::span<const Number> rest = std::span(program.start).subspan(program.fixedNumbers);
  for (const language::Slot& slot : program.reshaped) {
    std::vector<Numbers>& items = lists.emplace_back().items;
    const Number length = takeValue(rest, 0).front();
    if (length > Number{2} * StateKey::kBitsPerWord) return {};
    while (std::ssize(items) < length) {
      const std::span<const Number> numbers = takeValue(rest, slot.depth - 1);
      Numbers item(numbers.begin(), numbers.end());
      if (std::ranges::contains(items, item)) return {};
      items.push_back(std::move(item));
    }
  }
  return onlyRemovesItems(source) ? lists : std::vector<FlaggedList>();
}

}  // namespace

std::unique_ptr<KeyedRules> keyedRulesOf(const Source& source, const Traits& traits) {
  std::shared_ptr<const language::Program> program = source.program;
  const auto isAmbiguous = [&](const auto& site) { return mayBeWrittenAlike(site, source); };
  if (std::ranges::any_of(program->sites, isAmbiguous)) return nullptr;
  std::vector<FlaggedList> flagged = listsToFlag(source);
  if (!program->reshaped.empty()) {
    if (flagged.empty()) return nullptr;
    Result<language::Program> compiled = language::compileWithFlags(source.text, source.names);
    if (!compiled) return nullptr;
    program = std::make_shared<const language::Program>(std::move(*compiled));
    auto list = flagged.begin();
    for (size_t name = 0; name < program->values.size(); ++name) {
      if (!source.names.declarations[name].changesShape) continue;
      (list++)->firstFlag =
          language::List::from(program->image[program->values[name].address]).start - program->before - 1;
    }
  }
  KeyLayout layout(*program, source.names, !traits.impartial);
  if (!layout.fitsKey()) return nullptr;
  return std::make_unique<KeyedText>(source, traits, std::move(program), std::move(flagged),
                                     std::move(layout));
}

}  // namespace vidlicka::custom
