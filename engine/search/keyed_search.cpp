#include "search/keyed_search.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

namespace vidlicka {
namespace {

constexpr size_t kFirstWords = 4096;
// A byte for every key is worth so many times the memory of the present slots, up to so many bits.
constexpr size_t kDirectBytesPerWord = 64;
constexpr int kMostDirectKeyBits = 26;

// The marks, for the player to move.
constexpr KeyTable::Mark kUnseen = 0;
constexpr KeyTable::Mark kLost = 1;
constexpr KeyTable::Mark kDrawn = 2;
constexpr KeyTable::Mark kWon = 3;
constexpr KeyTable::Mark kOnPath = 4;
// It was on the path from another root.
constexpr KeyTable::Mark kAbandoned = 5;

constexpr size_t kMostKeptRuns = 1 << 17;
constexpr int kMostEndingsTried = 4096;
// Looking up so many keys is one step of the budget.
constexpr int kMovesPerStep = 32;
// A number that has outgrown its range so often may do so for ever, so the other searches get a turn.
constexpr int kSuspectWidenings = 6;

KeyTable::Mark markOf(Value value) {
  if (value == Value::Draw) return kDrawn;
  return value == Value::Win ? kWon : kLost;
}

std::int64_t movesIn(std::span<const MoveRun> runs) {
  std::int64_t moves = 0;
  for (const MoveRun& run : runs) {
    moves += run.count;
  }
  return moves;
}

// Takes them from `left`, and stops when that is negative. It leaves out a part of a very wide level.
KeyedRules::Reply countMoves(KeyedRules& keyed, StateKey root, std::int64_t& left, Budget& budget) {
  using Reply = KeyedRules::Reply;
  constexpr size_t kWidestLevel = 8000;
  KeyTable seen(keyed.bits());
  std::vector<MoveRun> level{{root}};
  std::vector<MoveRun> nextLevel;
  std::int64_t moves = 0;
  while (!level.empty() && moves <= left) {
    const StateKey key = level.back().first;
    level.back().skip(1);
    if (level.back().count == 0) level.pop_back();
    if (seen[key] == kUnseen) {
      if (!budget.step() && budget.expired()) return Reply::GaveUp;
      if (keyed.study() == Reply::KeysChanged) return Reply::KeysChanged;
      seen.set(key, kOnPath);
      const size_t earlier = nextLevel.size();
      Outcome outcome;
      if (const Reply reply = keyed.expand(key, outcome, nextLevel); reply != Reply::Done) return reply;
      moves += movesIn(std::span(nextLevel).subspan(earlier));
      nextLevel.resize(std::min(nextLevel.size(), kWidestLevel));
    }
    if (level.empty()) level.swap(nextLevel);
  }
  left -= moves;
  return Reply::Done;
}

}  // namespace

KeyTable::KeyTable(int bits) : bits_(bits), isWide_(bits > StateKey::kBitsPerWord) {
  grow();
}

bool KeyTable::becomesDirect() const {
  return bits_ <= kMostDirectKeyBits &&
         size_t{1} << bits_ <= kDirectBytesPerWord * std::max(kFirstWords, slots_.size());
}

void KeyTable::store(StateKey key, Mark mark) {
  if (isDirect()) {
    size_ += std::exchange(direct_[key.low], mark) == 0;
    return;
  }
  const size_t slot = slotOf(key);
  size_ += slots_[slot] == 0;
  slots_[slot] = std::uint64_t{mark} << StateKey::kBitsPerWord | key.low;
  if (isWide_) slots_[slot + 1] = key.high;
}

void KeyTable::set(StateKey key, Mark mark) {
  store(key, mark);
  if (size_ > capacity_) grow();
}

void KeyTable::grow() {
  if (becomesDirect()) direct_.resize(size_t{1} << bits_);
  const size_t words = isDirect() ? 0 : std::max(kFirstWords, 2 * slots_.size());
  const std::vector<std::uint64_t> old = std::exchange(slots_, std::vector<std::uint64_t>(words));
  capacity_ = isDirect() ? SIZE_MAX : (words >> isWide_) / 3 * 2;
  size_ = 0;
  for (size_t slot = 0; slot < old.size(); slot += 1 + isWide_) {
    if (old[slot] == 0) continue;
    store({old[slot] & kKeyMask, isWide_ ? old[slot + 1] : 0}, old[slot] >> StateKey::kBitsPerWord);
  }
}

size_t KeyTable::bytes() const {
  const size_t held = direct_.size() + sizeof(std::uint64_t) * slots_.size();
  if (size_ < capacity_ - 1) return held;
  return held + (becomesDirect() ? size_t{1} << bits_ : 2 * held);
}

// Breadth first, since early positions tend to have the most moves.
std::optional<Steps> movesOfGame(KeyedRules& keyed, const State& root, Steps enough, Budget& budget) {
  if (keyed.makeRoomFor(root) == KeyedRules::Reply::GaveUp) return std::nullopt;
  Steps left = enough;
  KeyedRules::Reply reply = KeyedRules::Reply::KeysChanged;
  while (reply == KeyedRules::Reply::KeysChanged) {
    reply = countMoves(keyed, *keyed.keyOf(root), left, budget);
  }
  return reply == KeyedRules::Reply::Done ? std::optional(enough - left) : std::nullopt;
}

KeyedSearch::KeyedSearch(const Rules& rules, std::shared_ptr<KeyedRules> keyed)
    : rules_(&rules), keyed_(std::move(keyed)), keyBits_(keyed_->bits()), table_(keyBits_) {}

void KeyedSearch::forget() {
  keyChanges_ = keyed_->changes();
  keyBits_ = keyed_->bits();
  table_ = KeyTable(keyBits_);
  path_ = {};
  frames_.clear();
  runs_.clear();
}

StateKey KeyedSearch::lastOnPath() const {
  if (wordsPerKey() == 1) return {path_.back()};
  const auto wordAt = [&](size_t index) { return path_[index] | std::uint64_t{path_[index + 1]} << 32; };
  return {wordAt(path_.size() - 4), wordAt(path_.size() - 2)};
}

void KeyedSearch::push(StateKey key) {
  assert(table_[key] == kUnseen || table_[key] == kAbandoned);
  table_.set(key, kOnPath);
  lastHasFrame_ = false;
  path_.push(key.low);
  if (wordsPerKey() == 1) return;
  path_.push(key.low >> 32);
  path_.push(key.high);
  path_.push(key.high >> 32);
}

void KeyedSearch::settle(Value value) {
  assert(frames_.back().key == lastOnPath());
  table_.set(frames_.back().key, markOf(value));
  path_.shrinkTo(path_.size() - wordsPerKey());
  runs_.resize(frames_.back().firstRun);
  frames_.pop_back();
  lastHasFrame_ = !frames_.empty();
}

// Notes which way the moves go, and makes each run begin with the move that goes furthest, since that leaves
// the least to search.
void KeyedSearch::turnRuns(const Frame& frame) {
  const int playerBits = !rules_->traits().impartial;
  const auto rankOf = [&](StateKey key) { return std::pair(key.high, key.low >> playerBits); };
  const auto rank = rankOf(frame.key);
  for (MoveRun& run : std::span(runs_).subspan(frame.firstRun)) {
    const auto first = rankOf(run.first);
    hasRisen_ |= first >= rank;
    hasFallen_ |= first <= rank;
    if (run.count == 1) continue;
    MoveRun rest = run;
    rest.skip(run.count - 1);
    const auto last = rankOf(rest.first);
    hasRisen_ |= last >= rank;
    hasFallen_ |= last <= rank;
    if ((first < rank) == (last < first)) run = {rest.first, {-run.step.low, -run.step.high}, run.count};
  }
}

KeyedSearch::Mark KeyedSearch::winningMark(const Frame& frame, const MoveRun& run) const {
  const bool keepsTurn = !rules_->traits().alternates && ((frame.key.low ^ run.first.low) & 1) == 0;
  return keepsTurn ? kWon : kLost;
}

// Drops the first moves of the run that are known not to win, and gives the mark of the next, if there is
// one.
KeyedSearch::Mark KeyedSearch::skipFailures(Frame& frame, MoveRun& run) const {
  const Mark losing = kWon + kLost - winningMark(frame, run);
  for (; run.count > 0; run.skip(1)) {
    if (run.count > 1) run.skip(table_.countWhile(run, [losing](Mark mark) { return mark == losing; }));
    if (run.count == 0) break;
    const Mark mark = table_[run.first];
    if (mark != losing && mark != kDrawn) return mark;
    frame.canDraw |= mark == kDrawn;
  }
  return kUnseen;
}

bool KeyedSearch::hasKnownWin(Frame& frame) {
  for (MoveRun& run : std::span(runs_).subspan(frame.firstRun)) {
    const Mark winning = winningMark(frame, run);
    if (skipFailures(frame, run) == winning) return true;
    if (run.count > 1 && table_.countWhile(run, [winning](Mark mark) { return mark != winning; }) < run.count)
      return true;
  }
  return false;
}

bool KeyedSearch::winsAtOnce(const Frame& frame, Budget& budget) {
  int tried = 0;
  for (MoveRun run : std::span(runs_).subspan(frame.firstRun)) {
    for (const Mark winning = winningMark(frame, run); run.count > 0; run.skip(1)) {
      if (++tried > kMostEndingsTried || (!budget.step() && budget.expired())) return false;
      const Outcome outcome = keyed_->plainOutcome(run.first);
      if (outcome && markOf(*outcome) == winning) return true;
    }
  }
  return false;
}

// Lists the moves of the last position of the path, and settles it if that needs no search.
KeyedSearch::Reply KeyedSearch::open(Budget& budget) {
  if (runs_.size() > kMostKeptRuns) {
    runs_.clear();
    frames_.clear();
  }
  const auto firstRun = static_cast<std::uint32_t>(runs_.size());
  frames_.push_back({lastOnPath(), firstRun, firstRun});
  lastHasFrame_ = true;
  Frame& frame = frames_.back();
  Outcome outcome;
  if (const Reply reply = keyed_->expand(frame.key, outcome, runs_); reply != Reply::Done) return reply;
  budget.spend(movesIn(std::span(runs_).subspan(firstRun)) / kMovesPerStep);

  if (takesAnyWin()) {
    turnRuns(frame);
    // The wins that were taken out of order might lead round in a circle, so the search starts again.
    if (!takesAnyWin()) {
      forget();
      return Reply::Done;
    }
  }
  const bool mayEnd = !rules_->traits().endsWhenStuck;
  if (outcome) {
    settle(*outcome);
  } else if ((takesAnyWin() && hasKnownWin(frame)) || (mayEnd && winsAtOnce(frame, budget))) {
    settle(Value::Win);
  }
  return Reply::Done;
}

// Settles the last position of the path, or goes on to its first child that is still open.
Stop KeyedSearch::advance() {
  Frame& frame = frames_.back();
  for (; frame.nextRun < runs_.size(); ++frame.nextRun) {
    MoveRun& run = runs_[frame.nextRun];
    const Mark mark = skipFailures(frame, run);
    if (run.count == 0) continue;
    if (mark == kOnPath) return Stop::Cycle;
    mark == winningMark(frame, run) ? settle(Value::Win) : push(run.first);
    return Stop::Done;
  }
  settle(frame.canDraw ? Value::Draw : Value::Loss);
  return Stop::Done;
}

Stop KeyedSearch::solve(const State& root, Budget& budget) {
  if (!keyed_ || keyed_->makeRoomFor(root) == Reply::GaveUp) return Stop::Fault;
  if (keyed_->changes() != keyChanges_) forget();
  if (valueOf(root) != Value::Unknown) return Stop::Done;
  if (keyed_->keyOf(root) != root_) abandonPath();
  do {
    if (bytes() > budget.memoryBytes()) return Stop::OutOfMemory;
    if (path_.empty()) {
      root_ = *keyed_->keyOf(root);
      push(root_);
    }
    if (lastHasFrame_) {
      if (advance() == Stop::Cycle) return Stop::Cycle;
      continue;
    }
    const Reply reply = open(budget);
    if (reply == Reply::GaveUp) return Stop::Fault;
    if (reply == Reply::KeysChanged) forget();
    const bool isSuspect = reply == Reply::KeysChanged && ++widenings_ == kSuspectWidenings;
    if (!budget.step() || isSuspect) break;
  } while (!path_.empty() || valueOf(root) == Value::Unknown);
  return valueOf(root) == Value::Unknown ? Stop::Paused : Stop::Done;
}

Analysis KeyedSearch::giveUp(const State& /*root*/, Stop /*stop*/) {
  if (keyed_) forget();
  keyed_.reset();
  return {};
}

void KeyedSearch::abandonPath() {
  for (; !path_.empty(); path_.shrinkTo(path_.size() - wordsPerKey())) {
    table_.set(lastOnPath(), kAbandoned);
  }
  frames_.clear();
  runs_.clear();
}

Value KeyedSearch::valueOf(const State& state) const {
  const std::optional<StateKey> key = keyed_->keyOf(state);
  const Mark mark = key ? table_[*key] : kUnseen;
  if (mark == kDrawn) return Value::Draw;
  if (mark == kWon) return Value::Win;
  return mark == kLost ? Value::Loss : Value::Unknown;
}

// A move that wins at once, or else the first that is known to keep the value. Where a position may come
// back, the search has tried the moves in order, so this is the very move that it followed to the end.
std::optional<Move> KeyedSearch::bestMove(const State& state) const {
  const Value wanted = valueOf(state);
  std::optional<Move> best;
  const Result<void> listed = rules_->successors(state, [&](const Move& move, const State& next) {
    const Outcome outcome = rules_->outcome(next).value_or(Outcome());
    if (verdictOfMove(state, next, {outcome.value_or(valueOf(next))}).value != wanted) return true;
    if (!best || outcome) best = move;
    return wanted == Value::Win && !outcome && !rules_->traits().endsWhenStuck;
  });
  return listed ? best : std::nullopt;
}

size_t KeyedSearch::bytes() const {
  return table_.bytes() + path_.bytes() + sizeof(MoveRun) * runs_.capacity() +
         sizeof(Frame) * frames_.capacity();
}

}  // namespace vidlicka
