#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "language/machine/instruction.hpp"

namespace vidlicka::language {

enum class FaultKind : std::uint8_t {
  Overflow,
  DivisionByZero,
  NegativeExponent,
  BadArgument,
  OutOfRange,
  WrongLength,
  EmptyList,
  BadPlayer,
  // From here on they are limits, which no rescue gets round.
  TooMuchWork,
  TooMuchMemory,
  TooManyItems,
};

struct Fault {
  FaultKind kind = FaultKind::Overflow;
  Word number = 0;
  Word length = 0;

  [[nodiscard]] Message cause() const;
};

// Runs instructions over one array of words. Lists are made at its top and are freed all at once, so once
// the array has grown nothing is allocated. Types were checked before, so words carry no tags.
class Machine {
 public:
  static constexpr int kFailed = -1;

  // Gives the number of the Yield or Halt that stopped it, or kFailed.
  int run(const Code& code, int from);
  [[nodiscard]] const Fault& fault() const { return fault_; }

  Word& operator[](Address address) { return memory_[address]; }
  const Word& operator[](Address address) const { return memory_[address]; }
  // Valid until the next list is made.
  [[nodiscard]] std::span<Word> items(List list) {
    return {memory_.data() + list.start, size_t(list.length)};
  }

  // Room that counts against no limit: registers, and a position that is being loaded.
  Address reserve(std::int32_t count);
  [[nodiscard]] Address top() const { return top_; }
  void freeFrom(Address top) { top_ = top; }
  // Frees the lists that were made since BeginMove.
  void endMove() { top_ = moveTop_; }
  // Sets the work that is allowed from now, and the room for lists above the present top.
  void allow(std::int64_t work);
  [[nodiscard]] std::int64_t workLeft() const { return work_; }

  // A value as plain numbers: each list as its length, then its items. Fails if it is too big to store.
  bool flatten(Word value, int depth, std::vector<Word>& numbers);
  // Reads one value from the front of `numbers`.
  Word unflatten(std::span<const Word>& numbers, int depth);

  // Where it failed.
  int failedAt = 0;

 private:
  bool fail(FaultKind kind, Word number = 0, Word length = 0);
  bool spend(std::int64_t work);
  bool make(Word length, List& list);
  bool hasItem(List list, Word place);

  // The instructions that are too rare or too long for the main loop. They say whether they succeeded.
  bool runNumberFunction(const Instruction& instruction);
  bool runListFunction(const Instruction& instruction);

  bool power(Word base, Word exponent, Word& result);
  bool divisors(Word number, size_t most);
  bool push(Word item, Address state);
  // Turns `pending_` from this item on into a list.
  bool collect(size_t from, Word& result);
  bool join(List left, List right, Word& result);
  bool repeat(List list, Word times, Word& result);
  bool sort(List list, int itemDepth, Word& result);
  bool cells(List grid, Word& result);
  bool clone(Word value, int depth, Word& result);
  bool splice(List list, List edits, Word& result);
  bool listNodes(List edges, std::span<const Word> given, bool addsEnds, int nodeDepth);
  std::optional<int> placeOfNode(Word node, int nodeDepth);
  int rootOf(int node);
  bool runGraphFunction(const Instruction& instruction, Word& result);
  int compare(Word left, Word right, int depth);
  bool flatten(List list, int depth, std::vector<Word>& numbers, std::int64_t& leaves);

  std::vector<Word> memory_;
  // The items of the lists that are being built, the innermost last.
  std::vector<Word> pending_;
  // For a graph function: its nodes in rising order, and a forest of those that are joined.
  std::vector<Word> nodes_;
  std::vector<int> parents_;
  Address top_ = 0;
  Address moveTop_ = 0;
  Address limit_ = 0;
  std::int64_t work_ = 0;
  Fault fault_;
};

}  // namespace vidlicka::language
