#include "language/cases.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <set>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

bool isJump(Op op) {
  return op >= Op::Jump && op <= Op::Step;
}

bool isTaken(Op jump, Word left, Word right) {
  if (jump == Op::JumpIfEqual) return left == right;
  if (jump == Op::JumpIfNotEqual) return left != right;
  return jump == Op::JumpIfLessOrEqual ? left <= right : left < right;
}

// Where the ways that part at an instruction meet again, with nothing left to tell them apart.
class Joins {
 public:
  explicit Joins(const Program& program)
      : program_(program),
        code_(program.code.instructions),
        lastRead_(program.image.top(), -1),
        joins_(code_.size()) {
    std::vector<int> firstWrite(lastRead_.size(), INT_MAX);
    for (int at = 0; at < std::ssize(code_); ++at) {
      const Instruction& now = code_[at];
      if (now.op == Op::BeginMove) continue;
      lastRead_[now.a] = lastRead_[now.b] = lastRead_[now.c] = at;
      firstWrite[writtenBy(now)] = std::min(firstWrite[writtenBy(now)], at);
      // What a loop takes over from outside is read again in its next round.
      for (int inside = now.out; now.op == Op::Step && inside < at; ++inside) {
        if (code_[inside].op == Op::BeginMove) continue;
        for (const Address read : {code_[inside].a, code_[inside].b, code_[inside].c}) {
          if (firstWrite[read] < now.out) lastRead_[read] = at;
        }
      }
    }
  }

  // The first instruction that no jump from here on passes, and after which nothing that was written on the
  // way is read. A jump straight to an ending does not count, since nothing follows it.
  int after(int fork, std::int64_t& effort) {
    int& join = joins_[fork];
    if (join != 0) return join;
    join = fork + 1;
    for (int at = fork, first = fork; at < join; ++at, --effort) {
      join = std::max(join, reachOf(at));
      for (; code_[at].op == Op::Step && first > code_[at].out; --effort) {
        join = std::max(join, reachOf(--first));
      }
    }
    return join;
  }

  // `address` is that of a register.
  [[nodiscard]] bool isReadFrom(int at, Address address) const { return lastRead_[address] >= at; }

 private:
  // 0 if it writes no register.
  static Address writtenBy(const Instruction& now) {
    if (now.op == Op::Step) return now.a;
    if (now.op == Op::BeginList || now.op == Op::Push) return now.b;
    return isJump(now.op) || now.op == Op::Yield || now.op == Op::Halt ? 0 : now.out;
  }

  [[nodiscard]] bool leadsToEnding(int at) const {
    while (code_[at].op == Op::Jump) {
      at = code_[at].out;
    }
    return at < program_.moves && code_[at].op == Op::Halt && code_[at].out >= 0;
  }

  [[nodiscard]] int reachOf(int at) const {
    const Instruction& now = code_[at];
    const Address written = writtenBy(now);
    int reach = program_.code.notes[at].rescue;
    if (isJump(now.op) && !leadsToEnding(now.out)) reach = std::max(reach, now.out);
    const bool isOfMove = written == program_.gain ||
                          (written >= program_.after && written <= program_.after + program_.fixedNumbers);
    if (now.op == Op::BeginMove || now.op == Op::SetItem || (written != 0 && isOfMove)) {
      while (code_[at].op != Op::Yield && code_[at].op != Op::Halt) {
        ++at;
      }
      return std::max(reach, at + (code_[at].op == Op::Yield));
    }
    return written == 0 ? reach : std::max(reach, lastRead_[written] + 1);
  }

  const Program& program_;
  const std::vector<Instruction>& code_;
  std::vector<int> lastRead_;
  // 0 until it is asked for.
  std::vector<int> joins_;
};

// Runs the code with the position left open. Where an instruction needs to know more about a word, it tries
// each answer in turn up to the join, and goes on from there once, with the word open again.
class CaseFinder {
 public:
  CaseFinder(const Program& program, bool isStuck, std::span<const WordRange> ranges, std::int64_t& effort)
      : program_(program),
        ranges_(ranges),
        effort_(effort),
        joins_(program),
        machine_(program.image),
        standsFor_(program.image.top(), kNoWord),
        words_(ranges.size()) {
    effort_ -= std::ssize(program.code.instructions) + program.image.top();
    machine_[program.stuck] = isStuck;
    machine_.allow(kMostWork);
    for (int word = 0; word < std::ssize(ranges); ++word) {
      standsFor_[program.before + word] = word;
    }
  }

  std::optional<RuleCases> run(int entry) {
    follow(entry, -1);
    return hasFailed() ? std::nullopt : std::optional(std::move(cases_));
  }

 private:
  static constexpr int kNoWord = -1;
  static constexpr size_t kMostCases = 4096;
  static constexpr int kMostForks = 256;
  static constexpr std::uint64_t kMostValues = 64;

  struct OpenWord {
    std::uint64_t allowed = RuleCase::Part::kAny;
    // How many forks deep that was decided.
    int depth = INT_MAX;
  };

  struct Overwritten {
    Address address;
    int word;
    Word value;
  };

  // Of a list that is being built. Its register holds the place of its last item here.
  struct PendingItem {
    Word value;
    Word previous;
  };

  [[nodiscard]] bool hasFailed() const { return isBeyond_ || effort_ < 0; }

  [[nodiscard]] int wordAt(Address address) const {
    return address < std::ssize(standsFor_) ? standsFor_[address] : kNoWord;
  }

  std::uint64_t offsetsOf(int word) {
    const std::uint64_t last = ranges_[word].lastOffset;
    isBeyond_ |= last >= kMostValues;
    oldestUsed_ = std::min(oldestUsed_, words_[word].depth);
    return words_[word].allowed & RuleCase::Part::kAny >> (kMostValues - 1 - std::min(last, kMostValues - 1));
  }

  // The word that has to be decided before the machine can read this address, if any.
  int openAt(Address address) {
    const int word = wordAt(address);
    if (word == kNoWord) return kNoWord;
    const std::uint64_t offsets = offsetsOf(word);
    if (!std::has_single_bit(offsets)) return word;
    machine_[address] = ranges_[word].lowest + std::countr_zero(offsets);
    return kNoWord;
  }

  int openWithin(Address address, int depth) {
    if (depth == 0) return openAt(address);
    const List list = List::from(machine_[address]);
    int open = kNoWord;
    for (int index = 0; index < list.length && open == kNoWord && --effort_ >= 0; ++index) {
      open = openWithin(list.start + index, depth - 1);
    }
    return open;
  }

  int openOperandOf(const Instruction& now) {
    const bool looksInside =
        now.op == Op::Compare || now.op == Op::Contains || now.op == Op::Sort || now.op == Op::Clone;
    const int depth = looksInside ? now.depth : 0;
    const int depthOfSecond =
        now.op == Op::Compare || now.op == Op::Contains ? depth + (now.op == Op::Contains) : 0;
    int open = openWithin(now.a, depth);
    if (open == kNoWord) open = openWithin(now.b, depthOfSecond);
    return open == kNoWord && now.op != Op::SetItem ? openAt(now.c) : open;
  }

  void put(Address address, Word value, int word = kNoWord) {
    trail_.push_back({address, standsFor_[address], machine_[address]});
    machine_[address] = value;
    standsFor_[address] = word;
  }

  void copy(Address to, Address from) { put(to, machine_[from], wordAt(from)); }

  void undoTo(size_t size) {
    for (; trail_.size() > size; trail_.pop_back()) {
      machine_[trail_.back().address] = trail_.back().value;
      standsFor_[trail_.back().address] = trail_.back().word;
    }
  }

  // Of the moves so far, this gives the same as the machine.
  void addCase(Word result, bool isMove, bool needsMachine) {
    RuleCase& made = cases_.emplace_back(RuleCase{{}, result, needsMachine});
    isBeyond_ |= cases_.size() > kMostCases;
    effort_ -= std::ssize(words_);
    for (int word = 0; word < std::ssize(words_); ++word) {
      RuleCase::Part part{word, words_[word].allowed};
      // A key that does not hold the player has one value for them.
      if (isMove && wordAt(program_.after + word) != word && ranges_[word].lastOffset > 0) {
        const std::uint64_t offset =
            static_cast<std::uint64_t>(machine_[program_.after + word]) - ranges_[word].lowest;
        made.needsMachine |= offset > ranges_[word].lastOffset;
        const bool isSame = offset < kMostValues && part.allowed == std::uint64_t{1} << offset;
        if (!isSame && offset <= ranges_[word].lastOffset) part.written = static_cast<Word>(offset);
      }
      if (part != RuleCase::Part{word}) made.parts.push_back(part);
    }
  }

  // A comparison with a known number needs only two answers.
  std::uint64_t offsetsThatJump(const Instruction& jump, int word) {
    const bool isLeft = wordAt(jump.a) == word;
    std::uint64_t jumping = 0;
    for (std::uint64_t rest = offsetsOf(word); rest != 0; rest &= rest - 1) {
      const Word value = ranges_[word].lowest + std::countr_zero(rest);
      if (isLeft ? isTaken(jump.op, value, machine_[jump.b]) : isTaken(jump.op, machine_[jump.a], value))
        jumping |= rest & -rest;
    }
    return jumping;
  }

  // The place in the code, and what has been written since the outermost fork and can still be read.
  std::vector<Word> situationAt(int at) {
    std::vector<Word> situation{at};
    for (const Overwritten& each : std::span(trail_).subspan(trailAtFirstFork_)) {
      const bool isOfMove =
          each.address >= program_.after && each.address <= program_.after + program_.fixedNumbers;
      if (!isOfMove && !joins_.isReadFrom(at, each.address)) continue;
      const int word = standsFor_[each.address];
      if (situation.size() > 1 && situation[situation.size() - 3] == each.address) continue;
      situation.insert(situation.end(), {each.address, word, word == kNoWord ? machine_[each.address] : 0});
    }
    effort_ -= std::ssize(trail_) - static_cast<Word>(trailAtFirstFork_);
    return situation;
  }

  // With the offsets in `first` and then with the others, or else with each by itself. Says whether any way
  // reaches the join.
  bool fork(int at, int word, std::uint64_t first) {
    if (depth_ == 0) {
      trailAtFirstFork_ = trail_.size();
      deadEnds_.clear();
    }
    // Of the many ways to count the empty squares, few end the game, and the rest need not all be tried.
    const bool mayBeDeadEnd = depth_ >= kFewForks;
    std::vector<Word> situation = mayBeDeadEnd ? situationAt(at) : std::vector<Word>();
    if (mayBeDeadEnd && deadEnds_.contains(situation)) return true;

    const int join = joins_.after(at, effort_);
    const size_t earlierCases = cases_.size();
    const size_t trailSize = trail_.size();
    const OpenWord before = words_[word];
    const int usedBefore = std::exchange(oldestUsed_, before.depth);
    isBeyond_ |= ++depth_ > kMostForks;
    bool arrives = false;
    for (std::uint64_t rest = offsetsOf(word); rest != 0 && !hasFailed();) {
      const std::uint64_t some = first == 0 ? rest & -rest : ((rest & first) != 0 ? first : rest);
      rest &= ~some;
      words_[word] = {some, depth_};
      arrives |= follow(at, join);
      undoTo(trailSize);
    }
    words_[word] = before;
    --depth_;
    if (mayBeDeadEnd && cases_.size() == earlierCases && oldestUsed_ > depth_)
      deadEnds_.insert(std::move(situation));
    oldestUsed_ = std::min(oldestUsed_, usedBefore);
    return arrives;
  }

  // False if it fails.
  bool execute(const Instruction& now) {
    const bool reachesItem = now.op == Op::Item || now.op == Op::SetItem;
    const List list = List::from(machine_[now.a]);
    if (reachesItem && (machine_[now.b] < 1 || machine_[now.b] > list.length)) return false;
    switch (now.op) {
      case Op::Item: copy(now.out, static_cast<Address>(list.start + machine_[now.b] - 1)); return true;
      case Op::SetItem: copy(static_cast<Address>(list.start + machine_[now.b] - 1), now.c); return true;
      case Op::BeginList: put(now.b, -1); return true;
      case Op::Push:
        pending_.push_back({machine_[now.a], machine_[now.b]});
        put(now.b, std::ssize(pending_) - 1);
        return true;
      case Op::EndList: put(now.out, collect(machine_[now.b]).word()); return true;
      // They would copy words that are still open.
      case Op::Join:
      case Op::Repeat:
        isBeyond_ |= isOfPosition(machine_[now.a]) || (now.op == Op::Join && isOfPosition(machine_[now.b]));
        break;
      default: isBeyond_ |= now.op >= Op::WithItem && now.op < Op::RequireLength;
    }
    if (isBeyond_) return false;
    if (now.out != 0) put(now.out, machine_[now.out]);
    single_.instructions.front() = now;
    const std::int64_t work = machine_.workLeft();
    const bool succeeded = machine_.run(single_, 0) != Machine::kFailed;
    effort_ -= work - machine_.workLeft();
    isBeyond_ |= !succeeded && machine_.fault().kind >= FaultKind::TooMuchWork;
    return succeeded;
  }

  [[nodiscard]] bool isOfPosition(Word list) const {
    return List::from(list).length > 0 && wordAt(List::from(list).start) != kNoWord;
  }

  List collect(Word last) {
    List made{machine_.top()};
    for (; last >= 0; last = pending_[last].previous, ++made.length, --effort_) {
      const Address item = machine_.reserve(1);
      machine_[item] = pending_[last].value;
    }
    std::ranges::reverse(machine_.items(made));
    return made;
  }

  // Says whether any way gets to `until`.
  bool follow(int at, int until) {
    while (at != until && --effort_ >= 0 && !isBeyond_) {
      const Instruction& now = program_.code.instructions[at];
      if (now.op == Op::Halt) {
        if (at < program_.moves && now.out >= 0) addCase(now.out, false, false);
        return false;
      }
      int open = kNoWord;
      std::uint64_t first = 0;
      int next = at + 1;
      if (now.op == Op::Jump) {
        next = now.out;
      } else if (now.op == Op::Copy) {
        copy(now.out, now.a);
      } else if (now.op == Op::BeginMove) {
        effort_ -= std::int64_t{kWorkPerStoredNumber} * now.c;
        for (int word = 0; word < now.c; ++word) {
          copy(now.b + word, now.a + word);
        }
      } else if (now.op == Op::Yield) {
        open = openAt(program_.gain);
        for (int word = 0; word < std::ssize(words_) && open == kNoWord; ++word) {
          if (wordAt(program_.after + word) != word) open = openAt(program_.after + word);
        }
        if (open == kNoWord) addCase(machine_[program_.gain], true, false);
      } else if (isJump(now.op)) {
        const int left = openAt(now.a);
        const int right = openAt(now.b);
        open = left == kNoWord ? right : left;
        bool jumps = isTaken(now.op, machine_[now.a], machine_[now.b]);
        if (now.op != Op::Step && (left == kNoWord) != (right == kNoWord)) {
          first = offsetsThatJump(now, open);
          jumps = first != 0;
          if (first == 0 || first == offsetsOf(open)) open = kNoWord;
        }
        if (open == kNoWord && jumps) next = now.out;
        if (open == kNoWord && jumps && now.op == Op::Step) put(now.a, machine_[now.a] + 1);
      } else if (open = openOperandOf(now); open == kNoWord && !execute(now)) {
        next = program_.code.notes[at].rescue;
        if (next == 0) {
          // A later ending's case may overlap an earlier one's, so its fault need not be real.
          isBeyond_ |= at < program_.moves;
          addCase(0, false, true);
          return false;
        }
      }
      if (open != kNoWord && !fork(at, open, first)) return false;
      at = open == kNoWord ? next : joins_.after(at, effort_);
    }
    return at == until;
  }

  static constexpr int kFewForks = 5;

  const Program& program_;
  std::span<const WordRange> ranges_;
  std::int64_t& effort_;
  Joins joins_;
  Machine machine_;
  Code single_{{{}, {}}, {{}, {}}};
  // For each address: the word of the position that it is a copy of.
  std::vector<int> standsFor_;
  std::vector<OpenWord> words_;
  std::vector<Overwritten> trail_;
  std::vector<PendingItem> pending_;
  int depth_ = 0;
  // The least depth among the decisions that have been looked at since the last fork.
  int oldestUsed_ = INT_MAX;
  size_t trailAtFirstFork_ = 0;
  // Situations that give no case, whatever was decided before.
  std::set<std::vector<Word>> deadEnds_;
  RuleCases cases_;
  bool isBeyond_ = false;
};

}  // namespace

std::optional<RuleCases> casesOf(const Program& program, int entry, bool isStuck,
                                 std::span<const WordRange> ranges, std::int64_t& effort) {
  return CaseFinder(program, isStuck, ranges, effort).run(entry);
}

}  // namespace vidlicka::language
