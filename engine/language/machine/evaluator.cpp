#include "language/machine/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "language/limits.hpp"

namespace vidlicka::language {

Datum Datum::read(std::span<const std::int64_t>& numbers, int depth) {
  const std::int64_t first = numbers.front();
  numbers = numbers.subspan(1);
  if (depth == 0) return {first};
  Datum list{.isList = true};
  list.items.reserve(first);
  for (std::int64_t index = 0; index < first; ++index) {
    list.items.push_back(read(numbers, depth - 1));
  }
  return list;
}

std::vector<std::int64_t> Datum::leaves() const {
  if (!isList) return {number};
  std::vector<std::int64_t> all;
  all.reserve(items.size());
  for (const Datum& item : items) {
    if (item.isList) {
      all.append_range(item.leaves());
    } else {
      all.push_back(item.number);
    }
  }
  return all;
}

std::string Datum::text(std::span<const std::string> words) const {
  if (!isList) return number >= 0 && number < std::ssize(words) ? words[number] : std::to_string(number);
  std::vector<std::string> parts;
  parts.reserve(items.size());
  for (const Datum& item : items) {
    parts.push_back(item.isList ? "(" + item.text(words) + ")" : item.text(words));
  }
  return join(parts, ", ");
}

Evaluator::Evaluator(std::shared_ptr<const Program> program)
    : program_(std::move(program)), machine_(program_->image) {}

void Evaluator::load(std::span<const Word> position, int player) {
  const Program& program = *program_;
  if (fault_) fault_ = {};
  overflowed_ = false;
  machine_.freeFrom(program.image.top());
  machine_[program.before] = player;
  std::copy_n(position.begin(), program.fixedNumbers, &machine_[program.before] + 1);
  position = position.subspan(program.fixedNumbers);
  for (const Slot& list : program.reshaped) {
    const Word loaded = machine_.unflatten(position, list.depth);
    machine_[program.before + list.address] = loaded;
  }
  machine_.allow(kMostWork);
  movesMade_ = 0;
}

std::int64_t Evaluator::workDone() const {
  return kMostWork - machine_.workLeft();
}

const Instruction* Evaluator::run(int from) {
  if (fault_) return nullptr;
  const int stop = machine_.run(program_->code, from);
  if (stop == Machine::kFailed) {
    overflowed_ = machine_.fault().kind == FaultKind::Overflow;
    fault_.report(program_->code.notes[machine_.failedAt].at, machine_.fault().cause());
    return nullptr;
  }
  stop_ = stop;
  return &program_->code.instructions[stop];
}

int Evaluator::ending() {
  const Instruction* early = run(program_->endingsBeforeStuck);
  if (!early || early->out != kGoesOn) return early ? early->out : kGoesOn;
  const Instruction* move = run(program_->moves);
  const bool stuck = move && move->op == Op::Halt;
  machine_[program_->stuck] = stuck;
  const Instruction* late = run(program_->endingsWithStuck);
  if (late && late->out != kGoesOn) return late->out;
  return stuck ? kStuck : kGoesOn;
}

bool Evaluator::nextMove() {
  if (movesMade_ > 0) machine_.endMove();
  const Instruction* stop = run(movesMade_ == 0 ? program_->moves : nextMoveAt_);
  if (!stop || stop->op == Op::Halt) return false;
  site_ = stop->out;
  nextMoveAt_ = stop_ + 1;
  if (++movesMade_ <= kMostMoves) return true;
  fault_.report(program_->code.notes[stop_].at, Message("formula.tooManyMoves").with("limit", kMostMoves));
  return false;
}

bool Evaluator::flatten(Slot slot, std::vector<Word>& numbers) {
  if (fault_) return false;
  if (machine_.flatten(machine_[slot.address], slot.depth, numbers)) return true;
  fault_.report(program_->code.notes[stop_].at, machine_.fault().cause());
  return false;
}

void Evaluator::appendLeaves(Word value, int depth, std::vector<Word>& numbers) {
  if (depth == 0) return numbers.push_back(value);
  for (const Word item : machine_.items(List::from(value))) {
    appendLeaves(item, depth - 1, numbers);
  }
}

bool Evaluator::appendWritten(std::vector<Word>& numbers) {
  scratch_.clear();
  for (const Slot& slot : site().written) {
    if (slot.depth == 0) {
      numbers.push_back(machine_[slot.address]);
      continue;
    }
    // Only to hold it to the limits.
    if (!flatten(slot, scratch_)) return false;
    appendLeaves(machine_[slot.address], slot.depth, numbers);
  }
  return true;
}

bool Evaluator::positionAfter(std::vector<Word>& position) {
  const Program& program = *program_;
  position.resize(program.fixedNumbers);
  std::copy_n(&machine_[program.after] + 1, program.fixedNumbers, position.begin());
  return std::ranges::all_of(program.reshaped, [&](const Slot& list) {
    return flatten({program.after + list.address, list.depth}, position);
  });
}

Word Evaluator::number(int query) {
  return run(program_->queries[query].entry) ? machine_[program_->queries[query].result.address] : 0;
}

Datum Evaluator::datum(int query) {
  run(program_->queries[query].entry);
  return read(program_->queries[query].result);
}

Datum Evaluator::read(Slot slot) {
  scratch_.clear();
  if (!flatten(slot, scratch_)) return {};
  std::span<const Word> numbers = scratch_;
  return Datum::read(numbers, slot.depth);
}

}  // namespace vidlicka::language
