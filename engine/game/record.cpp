// A record in a link. `play` and `redo` hold the current line. Where there is more to keep, `history` holds
// every line: "v1/g0:2.2,1.1/p1:1.2" is the game 2.2,1.1, and a played line that shares 1 move with the line
// before it. "b" marks a browsed line.
#include "game/record.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "game/registry.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

size_t hashOf(const State& state) {
  const std::string_view bytes(reinterpret_cast<const char*>(state.numbers.data()),
                               state.numbers.size() * sizeof(Number));
  return std::hash<std::string_view>()(bytes) + static_cast<size_t>(state.toMove);
}

constexpr std::string_view kHistoryVersion = "v1";
constexpr int kSecondsToReplay = 3;
constexpr char kMain = 'g';
constexpr char kPlayed = 'p';
constexpr char kBrowsed = 'b';

struct StoredLine {
  char kind = kPlayed;
  int shared = 0;
  std::string_view moves;
};

Result<StoredLine> readLine(std::string_view text, int mostShared) {
  const size_t colon = text.find(':');
  const bool hasKind = text.starts_with(kMain) || text.starts_with(kPlayed) || text.starts_with(kBrowsed);
  if (hasKind && colon != std::string_view::npos) {
    const int shared = parseInteger(text.substr(1, colon - 1)).value_or(-1);
    if (shared >= 0 && shared <= mostShared) return StoredLine{text.front(), shared, text.substr(colon + 1)};
  }
  return failure(Message("error.notALine").with("value", excerpt(text)));
}

}  // namespace

Record::Record(GamePtr start) : now_(std::move(start)) {
  nodes_.push_back(
      {.toMove = now_->toMove(), .outcome = now_->outcome(), .played = true, .checkpoint = now_});
  comesThirdTime(*now_, 0);
}

// Every move in the tree has been played once, so it cannot fail.
GamePtr Record::after(const Game& position, int child) const {
  const GamePtr next = position.play(nodes_[child].move).value();
  return nodes_[child].endsByRepetition ? next->endedByRepetition() : next;
}

GamePtr Record::positionOf(int node) const {
  std::vector<int> toReplay;
  for (; !nodes_[node].checkpoint; node = nodes_[node].parent) {
    toReplay.push_back(node);
  }
  GamePtr position = nodes_[node].checkpoint;
  for (const int child : toReplay | std::views::reverse) {
    position = after(*position, child);
  }
  return position;
}

GamePtr Record::at(int ply) const {
  return ply == ply_ ? now_ : positionOf(path_[ply]);
}

GamePtr Record::at(Line line, int ply) const {
  int node = static_cast<int>(line);
  while (nodes_[node].ply > ply) {
    node = nodes_[node].parent;
  }
  return positionOf(node);
}

std::vector<GamePtr> Record::positions(int first, int last) const {
  std::vector<GamePtr> all{at(first)};
  for (int ply = first + 1; ply <= last; ++ply) {
    all.push_back(ply == ply_ ? now_ : after(*all.back(), path_[ply]));
  }
  return all;
}

Record Record::firstMoves(int plies) const {
  Record first(start());
  for (int ply = 1; ply <= std::min(plies, length()); ++ply) {
    first.play(moves_[ply - 1], nodes_[path_[ply]].played ? Origin::Played : Origin::Browsed).value();
  }
  return first;
}

int Record::childBy(int node, std::string_view move) const {
  int child = nodes_[node].newestChild;
  while (child != kNone && nodes_[child].move != move) {
    child = nodes_[child].olderSibling;
  }
  return child;
}

// A played line ends with its last played move, whatever was browsed from there.
int Record::continuationOf(int node) const {
  int child = nodes_[node].newestChild;
  while (child != kNone && nodes_[child].played != nodes_[node].played) {
    child = nodes_[child].olderSibling;
  }
  return child;
}

int Record::endAfter(int node) const {
  for (int next = continuationOf(node); next != kNone; next = continuationOf(node)) {
    node = next;
  }
  return node;
}

bool Record::isOnBoard(int node) const {
  return nodes_[node].ply <= ply_ && path_[nodes_[node].ply] == node;
}

bool Record::comesThirdTime(const Game& position, int node) {
  if (position.traits().finite || position.outcome()) return false;
  const size_t hash = hashOf(position.state());
  std::vector<int> earlier;
  const auto [first, last] = nodesByState_.equal_range(hash);
  for (auto entry = first; entry != last; ++entry) {
    if (isOnBoard(entry->second)) earlier.push_back(entry->second);
  }
  nodesByState_.emplace(hash, node);
  const auto isSame = [&](int other) { return positionOf(other)->state() == position.state(); };
  return earlier.size() >= 2 && std::ranges::count_if(earlier, isSame) >= 2;
}

int Record::addChild(GamePtr& position) {
  const int parent = path_[ply_];
  const int child = static_cast<int>(nodes_.size());
  const bool repeats = comesThirdTime(*position, child);
  if (repeats) position = position->endedByRepetition();
  nodes_.push_back({.move = position->lastMove(),
                    .parent = parent,
                    .olderSibling = nodes_[parent].newestChild,
                    .ply = ply_ + 1,
                    .toMove = position->toMove(),
                    .outcome = position->outcome(),
                    .endsByRepetition = repeats,
                    .checkpoint = (ply_ + 1) % kCheckpointGap == 0 ? position : nullptr});
  nodes_[parent].newestChild = child;
  return child;
}

void Record::setLine(int end) {
  std::vector<int> tail;
  int node = end;
  for (; nodes_[node].ply > length() || path_[nodes_[node].ply] != node; node = nodes_[node].parent) {
    tail.push_back(node);
  }
  path_.resize(nodes_[node].ply + 1);
  moves_.resize(nodes_[node].ply);
  for (const int next : tail | std::views::reverse) {
    path_.push_back(next);
    moves_.push_back(nodes_[next].move);
  }
}

Result<void> Record::play(std::string_view move, Origin origin) {
  Result<GamePtr> next = now_->play(move);
  if (!next) return failure(next.error());
  int child = childBy(path_[ply_], (*next)->lastMove());
  if (child == kNone) {
    child = addChild(*next);
  } else if (nodes_[child].endsByRepetition) {
    next = (*next)->endedByRepetition();
  }
  const bool played = origin == Origin::Played && isPlayed();
  const bool staysOnLine = ply_ < length() && path_[ply_ + 1] == child && (!played || isPlayed(line()));
  nodes_[child].played = nodes_[child].played || played;
  if (!staysOnLine) setLine(endAfter(child));
  now_ = *next;
  ++ply_;
  if (played && !nodes_[main_].outcome) main_ = path_.back();
  return {};
}

void Record::goTo(int ply) {
  ply = std::clamp(ply, 0, length());
  now_ = at(ply);
  ply_ = ply;
}

void Record::follow(Line line) {
  const int end = static_cast<int>(line);
  if (end != path_[ply_]) now_ = positionOf(end);
  setLine(end);
  ply_ = length();
}

std::vector<Record::Line> Record::lines() const {
  std::vector<Line> all;
  for (int node = 1; node < nodes_.size(); ++node) {
    if (continuationOf(node) == kNone) all.push_back(Line{node});
  }
  if (all.size() <= kMostLines) return all;
  const auto worth = [&](Line each) {
    return std::tuple(each == mainLine() || each == line(), isPlayed(each), each);
  };
  std::ranges::sort(all, std::greater(), worth);
  all.resize(kMostLines);
  std::ranges::sort(all);
  return all;
}

int Record::sharedMoves(Line one, Line other) const {
  int deeper = static_cast<int>(one);
  int shallower = static_cast<int>(other);
  while (deeper != shallower) {
    if (nodes_[deeper].ply < nodes_[shallower].ply) std::swap(deeper, shallower);
    deeper = nodes_[deeper].parent;
  }
  return nodes_[deeper].ply;
}

Outcome Record::resultOf(Line line, Player player) const {
  const Node& end = endOf(line);
  return end.outcome.transform([&](Value value) { return end.toMove == player ? value : opposite(value); });
}

Result<Record> Record::open(const Link& link) {
  const Result<GamePtr> start = openStart(link);
  if (!start) return failure(start.error());
  Record record(*start);
  // An author's rules can make each move slow. Only the built-in ones promise an end.
  const Deadline deadline = (*start)->traits().quick ? Deadline() : Deadline::after(kSecondsToReplay);
  const std::string history = link.get(keys::kHistory);
  if (const Result<void> read = record.readHistory(history, deadline); !read)
    return faultIn(keys::kHistory, read.error());

  // A history has already said which moves were played.
  const Origin origin = history.empty() ? Origin::Played : Origin::Browsed;
  if (const Result<void> played = record.playAll(link.get(keys::kPlay), origin, deadline); !played) {
    return faultIn(keys::kPlay, played.error());
  }
  const int shown = record.ply();
  if (const Result<void> undone = record.playAll(link.get(keys::kRedo), origin, deadline); !undone) {
    return faultIn(keys::kRedo, undone.error());
  }
  record.setLine(record.endAfter(record.path_[record.ply()]));
  record.goTo(shown);
  return record;
}

Result<Record> Record::open(std::string_view typedLink) {
  const Result<Link> link = Link::parse(typedLink);
  if (!link) return failure(link.error());
  return open(*link);
}

Result<void> Record::playAll(std::string_view moves, Origin origin, const Deadline& deadline) {
  for (const std::string_view move : split(moves, ',')) {
    if (deadline.passed()) return failure(Message("error.slowReplay").with("limit", kSecondsToReplay));
    if (Result<void> played = play(move, origin); !played) return played;
  }
  return {};
}

Result<void> Record::readHistory(std::string_view text, const Deadline& deadline) {
  const std::vector<std::string_view> parts = split(text, '/');
  if (parts.empty()) return {};
  if (parts.front() != kHistoryVersion)
    return failure(Message("error.unknownVersion").with("value", excerpt(text)));
  if (parts.size() > kMostLines + 1) return failure(Message("error.tooManyLines").with("limit", kMostLines));

  std::optional<int> main;
  for (size_t index = 1; index < parts.size(); ++index) {
    const Result<StoredLine> stored = readLine(parts[index], ply_);
    if (!stored) return failure(stored.error());
    goTo(stored->shared);
    const bool played = stored->kind != kBrowsed;
    // The moves that it shares may have come with a browsed line.
    for (int ply = 1; played && ply <= ply_; ++ply) {
      nodes_[path_[ply]].played = true;
    }
    if (Result<void> read = playAll(stored->moves, played ? Origin::Played : Origin::Browsed, deadline);
        !read)
      return read;
    if (stored->kind == kMain) main = path_[ply_];
  }
  main_ = endAfter(main.value_or(0));
  goTo(0);
  return {};
}

std::string Record::history() const {
  const std::vector<Line> all = lines();
  if (all.empty() || (all.size() == 1 && all.front() == mainLine())) return "";
  std::string text(kHistoryVersion);
  Line previous{0};
  for (const Line each : all) {
    const int shared = sharedMoves(previous, each);
    std::vector<std::string> moves;
    for (int node = static_cast<int>(each); nodes_[node].ply > shared; node = nodes_[node].parent) {
      moves.push_back(nodes_[node].move);
    }
    std::ranges::reverse(moves);
    const char variation = isPlayed(each) ? kPlayed : kBrowsed;
    text += {'/', each == mainLine() ? kMain : variation};
    text += std::to_string(shared) + ":" + join(moves, ",");
    previous = each;
  }
  return text;
}

Link Record::link() const {
  const auto undone = moves_.begin() + ply_;
  Link link = start()->link();
  link.set(keys::kPlay, join({moves_.begin(), undone}, ","));
  link.set(keys::kRedo, join({undone, moves_.end()}, ","));
  return link.set(keys::kHistory, history());
}

}  // namespace vidlicka
