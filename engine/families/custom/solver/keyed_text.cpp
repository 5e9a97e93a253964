#include "families/custom/solver/keyed_text.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "families/custom/structure.hpp"
#include "language/limits.hpp"
#include "language/shortcuts.hpp"

namespace vidlicka::custom {
namespace {

// Where the first number of a list of the position lies. Negative if it has none.
language::Address firstLeafOf(const language::Machine& image, language::Address address, int depth) {
  if (depth == 0) return address;
  const language::List list = language::List::from(image[address]);
  for (int index = 0; index < list.length; ++index) {
    const language::Address leaf = firstLeafOf(image, list.start + index, depth - 1);
    if (leaf >= 0) return leaf;
  }
  return -1;
}

// Runs the text's own code, in which each shortcut has become a Yield with a negative number.
class KeyedText final : public KeyedRules {
 public:
  KeyedText(const Source& source, const Traits& traits, KeyLayout layout)
      : source_(source),
        traits_(traits),
        program_(*source.program),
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
      plans_.push_back({std::move(shortcut)});
    }
    adoptLayout();
  }

  [[nodiscard]] bool mayEndInDraw() const override {
    return std::ranges::contains(source_.text.endings, language::EndingKind::Draw, &language::Ending::kind);
  }
  [[nodiscard]] int bits() const override { return layout_.bits(); }

  [[nodiscard]] std::optional<StateKey> keyOf(const State& state) const override {
    if (!layout_.fitsKey()) return std::nullopt;
    StateKey key{firstWord_ == 0 && state.toMove == Player::Second};
    for (int word = 1; word < layout_.words(); ++word) {
      if (!layout_[word].holds(state.numbers[word - 1])) return std::nullopt;
      layout_[word].add(key, layout_[word].offsetOf(state.numbers[word - 1]));
    }
    return key;
  }

  Reply makeRoomFor(const State& state) override {
    if (keyOf(state)) return Reply::Done;
    for (int word = 1; word < layout_.words(); ++word) {
      if (!layout_[word].holds(state.numbers[word - 1])) layout_.widen(word, state.numbers[word - 1]);
    }
    return adoptLayout();
  }

  Outcome plainOutcome(StateKey key) override {
    load(key);
    Outcome outcome;
    return tryEndings(program_.endingsBeforeStuck, outcome) ? outcome : std::nullopt;
  }

  Reply expand(StateKey key, Outcome& outcome, std::vector<MoveRun>& runs) override {
    load(key);
    outcome.reset();
    if (!tryEndings(program_.endingsBeforeStuck, outcome)) return Reply::GaveUp;
    if (outcome) return Reply::Done;
    const size_t earlier = runs.size();
    if (const Reply listed = listRuns(runs); listed != Reply::Done) return listed;
    const bool isStuck = runs.size() == earlier;
    machine_[program_.stuck] = isStuck;
    if (!tryEndings(program_.endingsWithStuck, outcome)) return Reply::GaveUp;
    if (!outcome && isStuck) outcome = Value::Loss;
    if (outcome) runs.resize(earlier);
    return Reply::Done;
  }

  Reply listMoves(StateKey key, std::optional<Number>& worth, std::vector<KeyedMove>& moves) override {
    runs_.clear();
    Outcome outcome;
    if (const Reply reply = expand(key, outcome, runs_); reply != Reply::Done) return reply;
    if (outcome) {
      worth = worthOf(*outcome);
      return worth ? Reply::Done : Reply::GaveUp;
    }
    for (size_t index = 0; index < runs_.size(); ++index) {
      for (MoveRun run = runs_[index]; run.count > 0; run.skip(1)) {
        moves.push_back({run.first, gains_.empty() ? 0 : gains_[index], kindOf(key, run.first)});
      }
    }
    return Reply::Done;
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

    [[nodiscard]] bool admits(StateKey key) const {
      return (((key.low & guarded.low) ^ wanted.low) | ((key.high & guarded.high) ^ wanted.high)) == 0;
    }
  };

  // Far enough below the real bound that no position passes here and fails under the Rules.
  static constexpr std::int64_t kWork = language::kMostWork / 8;

  static constexpr std::uint64_t kBitOfNoKey = std::uint64_t{1} << StateKey::kBitsPerWord;

  // Moves that change the same numbers by the same amounts are of one kind.
  static std::uint32_t kindOf(StateKey from, StateKey to) {
    constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
    const std::uint64_t mixed = (to.low - from.low + (to.high - from.high) * kMultiplier) * kMultiplier;
    return (mixed ^ mixed >> 32) * kMultiplier >> 40;
  }

  // Of the finished game that is in the machine. Empty if its score cannot be computed.
  std::optional<Number> worthOf(Value outcome) {
    if (!traits_.isScored()) return (outcome == Value::Win ? 1 : 0) - (outcome == Value::Loss ? 1 : 0);
    if (!source_.text.objective) return 0;
    const language::Program::Query& query = program_.queries.back();
    if (runFrom(query.entry) == language::Machine::kFailed) return std::nullopt;
    const Number score = machine_[query.result.address];
    if (!isAllowedGain(score)) return std::nullopt;
    return traits_.worthTo(machine_[program_.before] == 1 ? Player::First : Player::Second, score);
  }

  Reply adoptLayout() {
    if (!layout_.fitsKey()) return Reply::GaveUp;
    loaded_ = {};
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
    machine_.allow(kWork);
  }

  int runFrom(int entry) {
    const language::Op op = code_.instructions[entry].op;
    return op == language::Op::Halt || op == language::Op::Yield ? entry : machine_.run(code_, entry);
  }

  // False if the code fails.
  bool tryEndings(int entry, Outcome& outcome) {
    const int stop = runFrom(entry);
    if (stop == language::Machine::kFailed) return false;
    const int ending = code_.instructions[stop].out;
    const Player toMove = machine_[program_.before] == 1 ? Player::First : Player::Second;
    if (ending >= 0) outcome = valueOf(source_.text.endings[ending].kind, toMove);
    return true;
  }

  Reply listRuns(std::vector<MoveRun>& runs) {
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
        const Reply added = plan->admits(loaded_) ? addPlanned(*plan, runs) : Reply::Done;
        if (added != Reply::Done) return added;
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

  Reply addPlanned(const Plan& plan, std::vector<MoveRun>& runs) {
    const language::Shortcut& shortcut = plan.shortcut;
    const auto isTooLarge = [&](language::Address input) {
      return machine_[input] > language::Shortcut::kLargestInput ||
             machine_[input] < -language::Shortcut::kLargestInput;
    };
    if (std::ranges::any_of(shortcut.inputs, isTooLarge)) return Reply::GaveUp;
    Number first = 0;
    Number last = 0;
    if (shortcut.isLoop()) {
      if (isTooLarge(shortcut.counter) || isTooLarge(shortcut.last)) return Reply::GaveUp;
      first = machine_[shortcut.counter];
      last = machine_[shortcut.last];
    }
    workSkipped_ += (last - first + 1) * shortcut.work;
    if (workSkipped_ > kWork) return Reply::GaveUp;
    for (const language::Linear& condition : shortcut.conditions) {
      narrow(condition, first, last);
      if (first > last) return Reply::Done;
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
      field.add(step, value.slope);
    }
    runs.push_back({key, step, static_cast<std::uint32_t>(last - first + 1)});
    moves_ += last - first + 1;
    return Reply::Done;
  }

  const Source& source_;
  Traits traits_;
  const language::Program& program_;
  language::Code code_;
  language::Machine machine_;
  KeyLayout layout_;
  // 1 if the key does not hold the player.
  int firstWord_;
  std::vector<Plan> plans_;
  // The position that is in the machine.
  StateKey loaded_;
  // For `listMoves`. In a text with gains each run is one move, and has its gain here.
  std::vector<MoveRun> runs_;
  Numbers gains_;
  std::int64_t moves_ = 0;
  std::int64_t workSkipped_ = 0;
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

}  // namespace

KeyLayout::KeyLayout(const Source& source, bool holdsPlayer)
    : fields_(source.program->fixedNumbers + 1, {.mask = 1}), owners_(fields_.size(), -1) {
  const language::Program& program = *source.program;
  fields_.front() = {.lowest = 1, .mask = holdsPlayer};
  placeFields();
  for (size_t name = 0; fitsKey() && name < program.values.size(); ++name) {
    if (!source.names.declarations[name].changes) continue;
    const language::Slot slot = program.values[name];
    const language::Address leaf = firstLeafOf(program.image, slot.address, slot.depth);
    if (leaf >= 0)
      std::fill(owners_.begin() + (leaf - program.before), owners_.end(), static_cast<int>(name));
  }
}

void KeyLayout::widen(int word, Number number) {
  constexpr Number kFurthest = Number{1} << (StateKey::kBitsPerWord - 2);
  if (!fitsKey()) return;
  if (number > kFurthest || number < -kFurthest) {
    bits_ = INT_MAX;
    return;
  }
  Field wider = fields_[word];
  const Number highest = std::max(number, wider.lowest + static_cast<Number>(wider.mask));
  const auto span = static_cast<std::uint64_t>(highest - std::min(number, wider.lowest));
  wider.mask = ~std::uint64_t{0} >> std::countl_zero(span);
  if (number < wider.lowest) wider.lowest = highest - static_cast<Number>(wider.mask);
  for (int each = 0; each < words(); ++each) {
    if (owners_[each] == owners_[word]) fields_[each] = wider;
  }
  placeFields();
}

// No field crosses from one half of the key to the other.
void KeyLayout::placeFields() {
  constexpr int kHalf = StateKey::kBitsPerWord;
  bits_ = 0;
  for (int word = 0; word < words(); ++word) {
    Field& field = fields_[word];
    const int width = std::popcount(field.mask);
    if (bits_ < kHalf && bits_ + width > kHalf) bits_ = kHalf;
    field.isHigh = bits_ >= kHalf;
    field.shift = bits_ % kHalf;
    bits_ += width;
    if (!fitsKey()) return;
    std::fill_n(wordAtBit_[field.isHigh].begin() + field.shift, width, word);
  }
}

std::unique_ptr<KeyedRules> keyedRulesOf(const Source& source, const Traits& traits) {
  const language::Program& program = *source.program;
  const auto isAmbiguous = [&](const auto& site) { return mayBeWrittenAlike(site, source); };
  if (!program.reshaped.empty() || std::ranges::any_of(program.sites, isAmbiguous)) return nullptr;
  KeyLayout layout(source, !traits.impartial);
  return layout.fitsKey() ? std::make_unique<KeyedText>(source, traits, std::move(layout)) : nullptr;
}

}  // namespace vidlicka::custom
