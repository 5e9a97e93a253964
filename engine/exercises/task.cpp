#include "exercises/task.hpp"

#include <charconv>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/questions.hpp"

namespace vidlicka {

Result<Setup> Setup::read(Context& context, const Link& link, TaskPlacement placement) {
  const Result<const TaskKind*> kind = link.has(keys::kTask) ? taskKindOf(link) : nullptr;
  if (!kind) return failure(kind.error());
  const Result<Record> played = Record::open(link);
  if (!played) return failure(played.error());
  const Result<int> from = link.has(keys::kFrom) ? link.number(keys::kFrom, 0, played->ply()) : played->ply();
  if (!from) return failure(from.error());
  const Record start = played->firstMoves(*from);
  if (const Result<TurnInput> turn = TurnInput::open(link, *played->now()); !turn)
    return failure(turn.error());
  if (link.has(keys::kFrom)) return Setup{&context, *kind, link, start, *played, std::move(placement)};
  // It is the address of a game, whose other lines and half-made turn are no part of the task.
  return Setup{&context, *kind, Link(link).set(keys::kTaps, ""), start, start, std::move(placement)};
}

Link Setup::linkWith(const Link& moves) const {
  const Link asSet = start.link();
  Link link = Link(asSet).setAll(moves.only({KeyRole::Work}));
  return link.set(keys::kFrom, link.text() == asSet.text() ? "" : std::to_string(start.ply()));
}

Match Setup::resumeMatch(Opponent opponent, Player student) const {
  Match match(*context, played, opponent, student, start.ply());
  // `read` has checked the taps.
  match.resume(link).value();
  return match;
}

Task::Task(Setup setup) : setup_(std::move(setup)) {}
Task::~Task() = default;

std::optional<Value> Task::valueOf(const Game& position) const {
  if (position.outcome()) return position.outcome();
  const std::optional<Solution> solution = askSolution(context().oracle, position);
  if (!solution) return std::nullopt;
  return solution->verdict.value;
}

Message Task::unlessValueIs(Value one, Value other, const char* otherwise) const {
  const std::optional<Value> value = valueOf(game());
  if (!value || value == one || value == other) return {};
  return value == Value::Unknown ? "unsuitable.unsolved" : otherwise;
}

Result<Player> readSide(const Link& link, const Game& position) {
  const Player starter = position.start()->toMove();
  return link.choice(keys::kSide, keys::kSide.choices).transform([&](const std::string& side) {
    return side == "first" ? starter : opponentOf(starter);
  });
}

Link sideLink(Player student, const Game& position) {
  return Link().set(keys::kSide, student == position.start()->toMove() ? "" : "second");
}

std::optional<Number> readScore(std::string_view typed) {
  std::string clean(trim(typed));
  for (const auto& [written, meant] : {std::pair{"−", "-"}, {"–", "-"}, {" ", ""}, {"\u00A0", ""}}) {
    clean = replaceAll(clean, written, meant);
  }
  if (clean.starts_with('+') && !clean.starts_with("+-")) clean.erase(0, 1);
  Number score = 0;
  const char* last = clean.data() + clean.size();
  const auto [end, error] = std::from_chars(clean.data(), last, score);
  const bool isPossible = -Rules::kLargestScore <= score && score <= Rules::kLargestScore;
  return error == std::errc() && end == last && isPossible ? std::optional(score) : std::nullopt;
}

Scene& showPosition(View& view, const GamePtr& game, const Display& display) {
  view.game = game;
  view.stage = Stage{game->scene(display)};
  return view.stage->scene;
}

void setStatus(View& view, Message words, Tone tone) {
  view.status = std::move(words);
  view.statusTone = tone;
}

void leadOn(View& view, Widget action) {
  for (Widget& other : view.actions) {
    if (other.role == Role::Primary) other.role = Role::Plain;
  }
  view.actions.push_back(std::move(action).as(Role::Primary));
}

}  // namespace vidlicka
