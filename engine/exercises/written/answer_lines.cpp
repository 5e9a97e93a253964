// The `answer` lines behind answers that were played, or that a mirror or pairs would give.
#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/written/sentences.hpp"
#include "families/custom/family.hpp"

namespace vidlicka::written {
namespace {

// The answer to each move of one form.
using Replies = std::map<Numbers, MoveCall>;

// One of the opponent's numbers plus a constant, a constant less one of them, or just a constant.
std::optional<std::string> fitNumber(const Replies& replies, size_t place,
                                     const std::vector<std::string>& names) {
  const auto constantOf = [&](size_t name, Number factor) -> std::optional<Number> {
    std::set<Number> rests;
    for (const auto& [theirs, mine] : replies) {
      Number rest = mine.numbers[place];
      const bool overflows = factor != 0 && (factor > 0 ? __builtin_sub_overflow(rest, theirs[name], &rest)
                                                        : __builtin_add_overflow(rest, theirs[name], &rest));
      if (overflows) return std::nullopt;
      rests.insert(rest);
    }
    return rests.size() == 1 ? std::optional(*rests.begin()) : std::nullopt;
  };
  for (size_t turn = 0; turn < names.size(); ++turn) {
    if (const size_t name = (place + turn) % names.size(); constantOf(name, 1) == 0) return names[name];
  }
  if (const std::optional<Number> same = constantOf(0, 0)) return std::to_string(*same);
  for (size_t turn = 0; turn < names.size(); ++turn) {
    const size_t name = (place + turn) % names.size();
    if (const std::optional<Number> sum = constantOf(name, -1))
      return std::to_string(*sum) + " - " + names[name];
    if (const std::optional<Number> shift = constantOf(name, 1))
      return names[name] +
             (*shift < 0 ? " - " + std::to_string(*shift).substr(1) : " + " + std::to_string(*shift));
  }
  return std::nullopt;
}

// `guards` leaves the move to later lines where its square is taken.
std::string answerLine(const std::string& theirs, const MoveForm& form, const std::vector<std::string>& mine,
                       bool guards) {
  return "answer " + theirs + " with " + callText(form.label, mine) +
         (guards ? " if " + callText("free", mine) : "");
}

// One example is no rule yet.
std::optional<std::vector<std::string>> fitReply(const Replies& replies, const MoveForm& theirs) {
  const MoveCall& first = replies.begin()->second;
  const auto isAlike = [&](const auto& reply) { return reply.second.form == first.form; };
  if (replies.size() < 2 || !std::ranges::all_of(replies, isAlike)) return std::nullopt;
  std::vector<std::string> numbers;
  for (size_t place = 0; place < first.numbers.size(); ++place) {
    const std::optional<std::string> fitted = fitNumber(replies, place, theirs.parameters);
    if (!fitted) return std::nullopt;
    numbers.push_back(*fitted);
  }
  return numbers;
}

// One rule for each form if there is one. Otherwise a list, which is cut down to a rule for each first number
// where it would be long.
std::vector<std::string> answerLines(const std::map<int, Replies>& replies, const Dialect& dialect,
                                     bool guards) {
  constexpr size_t kLongList = 16;
  std::vector<std::string> lines;
  const auto addRule = [&](const MoveForm& theirs, const std::vector<std::string>& patterns,
                           const Replies& made) {
    const std::optional<std::vector<std::string>> rule = fitReply(made, theirs);
    const MoveForm& mine = dialect.forms[made.begin()->second.form];
    if (rule) lines.push_back(answerLine(callText(theirs.label, patterns), mine, *rule, guards));
    return rule.has_value();
  };
  for (const auto& [form, made] : replies) {
    const MoveForm& theirs = dialect.forms[form];
    if (addRule(theirs, theirs.parameters, made)) continue;
    std::map<Number, Replies> groups;
    for (const auto& reply : made) {
      groups[reply.first.empty() ? 0 : reply.first.front()].insert(reply);
    }
    for (const auto& [first, group] : groups) {
      std::vector<std::string> patterns = theirs.parameters;
      if (made.size() > kLongList) patterns.front() = std::to_string(first);
      if (made.size() > kLongList && addRule(theirs, patterns, group)) continue;
      for (const auto& [numbers, mine] : group) {
        std::vector<std::string> texts(mine.numbers.size());
        std::ranges::transform(mine.numbers, texts.begin(),
                               [](Number number) { return std::to_string(number); });
        lines.push_back(answerLine(dialect.textOf({form, numbers}), dialect.forms[mine.form], texts, guards));
      }
    }
  }
  return lines;
}

// On a ready board, for every size of it. A square's numbers begin with l, r and c.
std::vector<std::string> mirrorImageOf(const std::vector<std::string>& names, Mirror mirror,
                                       const Board& board) {
  std::vector<std::string> image;
  for (const std::string& name : names) {
    const bool isRow = name.starts_with('r');
    const std::string side = isRow ? "rows" : "columns";
    const std::string other = (isRow ? "c" : "r") + name.substr(1);
    if (name.starts_with('l')) {
      const std::string beyond = std::to_string(board.sides()[image.size()] + 1);
      image.push_back(mirror == Mirror::Centre ? join({beyond, name}, " - ") : name);
    } else if (mirror == Mirror::Diagonal) {
      image.push_back(other);
    } else if (mirror == (isRow ? Mirror::Columns : Mirror::Rows)) {
      image.push_back(name);
    } else {
      image.push_back(join({side, mirror == Mirror::Antidiagonal ? other : name}, " + 1 - "));
    }
  }
  return image;
}

// Its answers to the moves of some games that are played by it. Empty if they depend on more than the move.
std::optional<std::map<int, Replies>> answersOf(const reply::Plan& plan, const Dialect& dialect) {
  constexpr int kMostTried = 4000;
  constexpr size_t kMostInOnePosition = 300;
  // This is the page's thread, and the rules may be a stranger's.
  const Deadline deadline = Deadline::after(1);
  const Rules& rules = *plan.start->variant().rules;
  std::map<int, Replies> replies;
  Random random(1);
  State state = plan.opened->state();
  for (int tried = 0; tried < kMostTried && !deadline.passed(); ++tried) {
    const bool goesOn = state.toMove != plan.side() && !rules.outcome(state).value_or(Value::Unknown);
    const Result<Move> played = goesOn ? rules.randomMove(state, random) : failure({});
    const State from = std::exchange(state, plan.opened->state());
    if (!played) continue;
    std::vector<Move> moves = rules.listMoves(from, kMostInOnePosition).value_or(std::vector<Move>());
    moves.push_back(*played);
    for (const Move& move : moves) {
      ++tried;
      const State next = rules.after(from, move);
      if (next.toMove != plan.side() || rules.outcome(next).value_or(Value::Unknown) || deadline.passed())
        continue;
      const std::vector<Move> answers = plan.answersTo({from, move}, next, std::nullopt).moves;
      if (answers.empty()) continue;
      const MoveCall theirs = dialect.callOf(from, move);
      const MoveCall mine = dialect.callOf(next, answers.front());
      if (theirs.form == MoveCall::kNoForm || mine.form == MoveCall::kNoForm) return std::nullopt;
      if (replies[theirs.form].try_emplace(theirs.numbers, mine).first->second != mine) return std::nullopt;
      if (move == *played) state = rules.after(next, answers.front());
    }
  }
  return replies;
}

}  // namespace

std::string linesBehind(const Record& game, int start, Player side, const Dialect& dialect) {
  if (dialect.forms.empty()) return "";
  std::vector<std::string> lines;
  std::map<int, Replies> replies;
  MoveCall theirs;
  for (const GamePtr& position : game.positions(start, game.ply())) {
    if (position->ply() == start) continue;
    const Game::Arrival& arrival = *position->arrival();
    const MoveCall call = dialect.callOf(arrival.from, arrival.move);
    const bool isMine = arrival.from.toMove == side && call.form != MoveCall::kNoForm;
    if (isMine && position->ply() == start + 1) lines.push_back("open " + dialect.textOf(call));
    // The first answer to a move stands. Late in a game, a student may well take a short cut.
    if (isMine && theirs.form != MoveCall::kNoForm) replies[theirs.form].try_emplace(theirs.numbers, call);
    theirs = arrival.from.toMove == side ? MoveCall() : call;
  }
  lines.append_range(answerLines(replies, dialect, false));
  return join(lines, "\n");
}

Result<std::string> linesOfPlan(const reply::Plan& plan) {
  constexpr size_t kMostLines = 100;
  const Dialect dialect = dialectOf(*plan.start);
  if (dialect.forms.empty() || plan.method == reply::Method::Axis) return failure("written.cannotSay");
  std::vector<std::string> lines;
  if (plan.opens()) {
    const MoveCall opening = dialect.callOf(plan.start->state(), plan.opened->arrival()->move);
    if (opening.form == MoveCall::kNoForm) return failure("written.cannotSay");
    lines.push_back("open " + dialect.textOf(opening));
  }
  if (plan.method == reply::Method::Any) return join(lines, "\n");
  const bool isReadyBoard =
      custom::rulesOf(*plan.start) == nullptr && plan.places->arrangement() == reply::PlaceLayout::Grid;
  const MoveForm& form = dialect.forms.front();
  const language::Helper* free = dialect.scope.text.helper("free");
  const bool guards = plan.goal == Goal::NotLose && isReadyBoard && free != nullptr &&
                      free->parameters.size() == form.parameters.size();
  if (const std::optional<Mirror> mirror = reply::mirrorOf(*plan.method); mirror && isReadyBoard) {
    const std::vector<std::string> image =
        mirrorImageOf(form.parameters, *mirror, plan.places->scene().board);
    lines.push_back(answerLine(callText(form.label, form.parameters), form, image, guards));
    return join(lines, "\n");
  }
  const std::optional<std::map<int, Replies>> answers = answersOf(plan, dialect);
  if (answers) lines.append_range(answerLines(*answers, dialect, guards));
  if (!answers || lines.size() > kMostLines) return failure("written.cannotSay");
  return join(lines, "\n");
}

}  // namespace vidlicka::written
