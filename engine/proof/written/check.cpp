#include "proof/written/check.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/custom/invariants.hpp"
#include "proof/failure_search.hpp"
#include "proof/formula/sizes.hpp"

namespace vidlicka::written {
namespace {

using automata::ProverFinding;
using proof::Finding;
using proof::Report;
using proof::Scope;

// The game with one player bound to a script. That player has lost where it gives no legal move, and where
// `keep` is broken. After the game's numbers come those of the last move, their count, its form,
// `hasMoved` and `gained`. In a scored game, the player who has reached the aim has won.
class ScriptedRules final : public Rules {
 public:
  ScriptedRules(const Follower& follower, Player side)
      : Rules({.finite = follower.game()->traits().finite,
               .endlessWinner = follower.game()->traits().endlessWinner}),
        follower_(follower),
        game_(*follower.game()->variant().rules),
        side_(side) {
    const custom::CustomRules* own = custom::rulesOf(*follower.game());
    hasGains_ = own != nullptr && own->source().text.hasGains;
  }

  struct ScriptedState {
    State game;
    Recollection past;
  };

  static State pack(ScriptedState turn) {
    Numbers& numbers = turn.game.numbers;
    numbers.append_range(turn.past.last.numbers);
    numbers.insert(numbers.end(), {std::ssize(turn.past.last.numbers), turn.past.last.form,
                                   turn.past.hasMoved ? 1 : 0, turn.past.gained});
    return std::move(turn.game);
  }

  static ScriptedState unpack(const State& state) {
    const auto end = state.numbers.end() - 4;
    const auto last = end - static_cast<std::ptrdiff_t>(end[0]);
    return {{Numbers(state.numbers.begin(), last), state.toMove},
            {end[2] == 1, {static_cast<int>(end[1]), Numbers(last, end)}, end[3]}};
  }

  Result<void> successors(const State& state, const SuccessorSink& sink) const override {
    const ScriptedState turn = unpack(state);
    const Result<Decision> decision = decide(turn);
    if (!decision) return failure(decision.error());
    const auto pass = [&](const Move& move, const State& next, Number gain) {
      return sink(move, arrive(turn, move, next, gain));
    };
    if (decision->isFree) return game_.gains(turn.game, pass);
    for (const Move& move : decision->moves) {
      if (!sink(move, after(turn, move))) break;
    }
    return {};
  }

  Result<void> moves(const State& state, const MoveSink& sink) const override {
    return successors(state, [&](const Move& move, const State& /*next*/) { return sink(move); });
  }

  [[nodiscard]] State after(const State& state, const Move& move) const override {
    return after(unpack(state), move);
  }

  [[nodiscard]] Result<Outcome> outcome(const State& state) const override {
    const ScriptedState turn = unpack(state);
    const Result<Outcome> own = game_.outcome(turn.game);
    if (std::abs(turn.past.gained) > kLargestScore) return failure("score.tooLarge");
    if (own && *own && game_.traits().isScored()) {
      return follower_.hasReachedAim(side_, turn.game, **own, turn.past.gained)
          .transform([&](bool isReached) {
            return Outcome(isReached == (state.toMove == side_) ? Value::Win : Value::Loss);
          });
    }
    if (!own || *own) return own;
    if (state.toMove != side_)
      return follower_.keeps(turn.game).transform(
          [](bool isKept) { return isKept ? Outcome() : Value::Win; });
    return decide(turn).transform(
        [](const Decision& decision) { return decision.hasMove() ? Outcome() : Value::Loss; });
  }

  [[nodiscard]] Result<void> verify(const State& state) const override {
    return game_.verify(unpack(state).game);
  }

  [[nodiscard]] Result<Move> randomMove(const State& state, Random& random) const override {
    const ScriptedState turn = unpack(state);
    return decide(turn).and_then([&](const Decision& decision) -> Result<Move> {
      return decision.isFree ? game_.randomMove(turn.game, random) : random.pick(decision.moves);
    });
  }

 private:
  [[nodiscard]] Result<Decision> decide(const ScriptedState& turn) const {
    return turn.game.toMove == side_ ? follower_.decide(turn.game, turn.past) : Decision{.isFree = true};
  }

  [[nodiscard]] State after(const ScriptedState& from, const Move& move) const {
    const Number gain = hasGains_ ? game_.gainOf(from.game, move) : 0;
    return arrive(from, move, game_.after(from.game, move), gain);
  }

  [[nodiscard]] State arrive(const ScriptedState& from, const Move& move, const State& next,
                             Number gain) const {
    Recollection now = follower_.after(from.past, side_, from.game, move);
    now.gained += gain;
    return pack({next, std::move(now)});
  }

  const Follower& follower_;
  const Rules& game_;
  Player side_;
  bool hasGains_ = false;
};

// Why a failing game fails where it stops.
Message whyItStops(const Follower& follower, Record game, Player side, Recollection past,
                   const std::vector<std::string>& moves) {
  for (const std::string& move : moves) {
    if (!game.play(move)) return {};
    past = follower.after(past, side, game.now()->arrival()->from, game.now()->arrival()->move);
  }
  const Game& end = *game.now();
  past.gained = gainedIn(end);
  if (end.outcome()) return proof::endWords(end, side);
  if (end.toMove() == side)
    return follower.reasonFor(follower.decide(end.state(), past).value_or(Decision()));
  if (moves.empty()) return "written.why.falseAtStart";
  return Message("written.why.broken").with("move", end.lastMoveLabel());
}

Result<Report> searchGame(const Follower& follower, const Record& start, Player side,
                          const Recollection& past, const SearchLimits& limits,
                          const proof::ProgressListener& onProgress) {
  const ScriptedRules rules(follower, side);
  const proof::Promise promise{rules, ScriptedRules::pack({follower.game()->state(), past}), side,
                               follower.goal(), start};
  Result<Report> report = proof::checkPromise(promise, {}, limits, onProgress);
  if (report && report->isEndless && follower.game()->traits().isScored()) return failure("score.comesBack");
  if (report && report->fails())
    report->reason = report->isEndless ? "written.why.endless"
                                       : whyItStops(follower, start, side, past, report->counterexample);
  if (report && report->finding == Finding::Open && report->games > 0)
    report->verdict = Message("written.checked").with("n", report->games);
  return report;
}

Report provedBy(const ScriptProof& found, Scope scope) {
  Report report{.finding = Finding::Holds,
                .scope = scope,
                .verdict = scope == Scope::Game ? "written.true.game" : "written.true.all",
                .remarks = {"written.proof"}};
  report.remarks.append_range(found.ending);
  return report;
}

// The claim of `checkEverywhere` about the start of one size. Empty if there is no such start, or `keep` is
// false.
Result<std::optional<Report>> checkFromSize(const proof::Sizes& sizes, const Numbers& numbers,
                                            std::string_view text, Goal goal, const SearchLimits& limits) {
  const std::optional<Link> link = sizes.linkWith(numbers);
  const Result<Record> start = link ? Record::open(*link) : failure({});
  if (!start) return std::nullopt;
  const GamePtr& game = start->now();
  if (const custom::CustomRules* own = custom::rulesOf(*game)) {
    for (const language::Expression& requirement : own->source().text.requirements) {
      const auto isMet = [&](const proof::FormulaClaim& claim) { return claim.isTrueIn(game->state()); };
      if (!proof::FormulaClaim::about(*own, requirement).and_then(isMet).value_or(false)) return std::nullopt;
    }
  }
  const Result<Follower> follower = Follower::read(game, text, goal);
  const Result<bool> isKept =
      follower.and_then([&](const Follower& read) { return read.keeps(game->state()); });
  if (!isKept) return failure(isKept.error());
  if (!*isKept) return std::nullopt;
  Result<Report> report =
      searchGame(*follower, *start, opponentOf(game->toMove()), {.hasMoved = true}, limits, {});
  if (report && report->fails()) report->exhibits = {{.link = link->text(), .words = report->reason}};
  return report;
}

Report failingFrom(Report report, std::vector<Variable> at, bool isSmallest) {
  report.finding = Finding::Fails;
  report.scope = Scope::AllSizes;
  report.isSmallest = isSmallest;
  report.verdict = Message("written.failsFrom").with("at", proof::wordsOf(at));
  report.at = std::move(at);
  if (report.exhibits.empty()) report.exhibits = {{.words = "written.why.someRound"}};
  return report;
}

Result<Report> refutedAt(const automata::Proof& refutation, const proof::Sizes& sizes, std::string_view text,
                         Goal goal, const SearchLimits& limits) {
  const std::optional<proof::SizedPosition> position = sizes.refutationIn(refutation);
  Report report;
  if (position && position->toMove == Player::First) {
    const std::optional<Report> played =
        checkFromSize(sizes, position->numbers, text, goal, limits.within(1)).value_or(std::nullopt);
    if (played && played->fails()) report = *played;
  }
  report.toMove = refutation.player == 1 ? Player::First : Player::Second;
  std::vector<Variable> at;
  at.reserve(refutation.at.size());
  for (const automata::Proof::Named& number : refutation.at) {
    at.push_back({number.name, {number.value}});
  }
  // A smaller position may lead to it, and fail in a later round.
  return failingFrom(std::move(report), std::move(at), false);
}

// The next way to share the same sum among the numbers.
bool shareAnew(Numbers& numbers) {
  const auto giver = std::ranges::find_if(numbers, [](Number number) { return number > 0; });
  if (numbers.end() - giver < 2) return false;
  const Number rest = std::exchange(*giver, 0) - 1;
  ++giver[1];
  numbers.front() = rest;
  return true;
}

Result<Report> trySmallStarts(const proof::Sizes& sizes, std::string_view text, Goal goal,
                              const SearchLimits& limits) {
  constexpr Number kLargestSum = 24;
  constexpr Steps kStepsForOne = 100'000;
  Report all{.scope = Scope::AllSizes, .stop = StopReason::TooLarge};
  SearchLimits each = limits;
  each.steps = std::min(each.steps, kStepsForOne);
  for (Number sum = 0; sum <= kLargestSum && !sizes.freeNumbers().empty(); ++sum) {
    Numbers numbers(sizes.freeNumbers().size());
    numbers.front() = sum;
    do {
      if (limits.deadline.passed()) return all;
      const Result<std::optional<Report>> found = checkFromSize(sizes, numbers, text, goal, each);
      if (!found) return proof::faultAt(sizes.named(numbers), found.error());
      if (!*found) continue;
      if ((*found)->fails()) return failingFrom(**found, sizes.named(numbers), false);
      if (!(*found)->holds()) return all;
      ++all.positions;
    } while (shareAnew(numbers));
  }
  return all;
}

}  // namespace

Result<Report> checkInGame(const Follower& follower, const Record& start, Player side,
                           const SearchLimits& limits, const proof::ProgressListener& onProgress) {
  const ScriptProof found = prove(follower, Beginnings{side});
  if (found.proof.finding == ProverFinding::Proved) return provedBy(found, Scope::Game);
  return searchGame(follower, start, side, follower.atStart(side), limits, onProgress);
}

Result<Report> checkInSizes(std::string_view text, const Aim& aim, Player side, const proof::SizeRange& range,
                            std::string_view when, Scope scope, const SearchLimits& limits) {
  const Result<proof::SizeClaim> where = proof::SizeClaim::read(range, trim(when).empty() ? "0 = 0" : when);
  if (!where) return failure(where.error());
  const Result<Follower> own = Follower::read(range.game, text, aim);
  if (!own) return failure(own.error());
  if (scope == Scope::AllSizes) {
    Beginnings beginnings{side, {}, &where->tree()};
    std::ranges::transform(range.sizes.front().varied, std::back_inserter(beginnings.varied),
                           &Variable::name);
    const ScriptProof found = prove(*own, beginnings);
    if (found.proof.finding == ProverFinding::Proved) return provedBy(found, Scope::AllSizes);
  }
  const auto checkSize = [&](const proof::SizeRange::Size& size, const GamePtr& game,
                             const SearchLimits& turn) -> Result<std::optional<Report>> {
    const Result<bool> isMeant = where->isTrueAt(range, size, *game);
    if (!isMeant || !*isMeant)
      return isMeant.transform([](bool /*isTrue*/) { return std::optional<Report>(); });
    return Record::open(game->link()).and_then([&](const Record& start) {
      // A link may write the position as a start, which gives the players other numbers.
      const Player mover = start.now()->toMove();
      return Follower::read(start.now(), text, aim).and_then([&](const Follower& follower) {
        return checkInGame(follower, start, side == game->toMove() ? mover : opponentOf(mover), turn);
      });
    });
  };
  const Result<Report> report = proof::checkSizes(range, limits, checkSize);
  return report && report->holds() && scope == Scope::AllSizes ? proof::withoutProofForAll(*report) : report;
}

Result<Report> checkEverywhere(const GamePtr& game, std::string_view text, Goal goal,
                               const SearchLimits& limits) {
  constexpr double kSecondsForSmallStarts = 10;
  const Result<Follower> follower = Follower::read(game, text, goal);
  if (!follower) return failure(follower.error());
  if (!follower->script().keep) return failure("written.needsKeep");
  const std::optional<proof::Sizes> sizes = proof::Sizes::of(game);
  if (!sizes) return failure("written.needsSide");
  const ScriptProof found = prove(*follower, std::nullopt);
  if (found.proof.finding == ProverFinding::Refuted)
    return refutedAt(found.proof, *sizes, text, goal, limits);
  if (found.proof.finding != ProverFinding::Proved) {
    Result<Report> report = trySmallStarts(*sizes, text, goal, limits.within(kSecondsForSmallStarts));
    if (!report || report->fails()) return report;
    report->verdict = report->positions > 0 ? Message("when.unproved").with("n", report->positions)
                                            : "claim.checked.nothing";
    report->remarks.push_back(custom::whyUnproved(found.proof.finding));
    if (found.proof.finding == ProverFinding::MayNotEnd) report->remarks.emplace_back("written.tryFalls");
    return report;
  }
  Report report = provedBy(found, Scope::AllSizes);
  if (found.proof.coversStart) report.winner = keeperOf(*follower);
  if (report.winner && goal == Goal::Win)
    report.remarks.push_back(Message("invariant.winner").with("player", game->nameOf(*report.winner)));
  if (!report.winner) report.shortfall = "written.missesStart";
  return report;
}

std::optional<Player> keeperOf(const Follower& follower) {
  const State& start = follower.game()->state();
  const Rules& rules = *follower.game()->variant().rules;
  for (const Player player : {opponentOf(start.toMove), start.toMove}) {
    if (follower.isSafeFor(player, start).value_or(false)) return player;
  }
  if (follower.game()->outcome()) return std::nullopt;
  // The script may name the move where there are too many to list.
  std::vector<Move> moves = follower.decide(start, {}).value_or(Decision()).moves;
  moves.append_range(rules.listMoves(start).value_or(std::vector<Move>()));
  const auto isSafe = [&](const Move& move) {
    return follower.isSafeFor(start.toMove, rules.after(start, move)).value_or(false);
  };
  return std::ranges::any_of(moves, isSafe) ? std::optional(start.toMove) : std::nullopt;
}

}  // namespace vidlicka::written
