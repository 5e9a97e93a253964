#include "proof/finding/explanation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "families/custom/invariants.hpp"
#include "game/record.hpp"
#include "proof/finding/guess.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/survey.hpp"
#include "proof/written/check.hpp"

namespace vidlicka::finding {
namespace {

using automata::ProverFinding;
using proof::FormulaMeaning;
using proof::Scope;

// So that no part of the search goes on for long in a game that has no formula, whatever time there is.
constexpr Steps kStepsOfGuess = 4'000'000;
constexpr Steps kStepsOfCheck = 2'000'000;

std::int64_t proofWorkWithin(const SearchLimits& limits) {
  constexpr Steps kWorkPerStep = 100;
  return std::min(automata::kMostProofWork / kWorkPerStep, limits.steps) * kWorkPerStep;
}

// A guess, with what has become of it.
struct JudgedGuess {
  Guess guess;
  // How many larger boxes it has fitted.
  int confirmations = 0;
  bool isJudged = false;
  // By the automata, which also show that the game ends; or else by going through the game.
  bool isProvedByAutomata = false;
  bool isProved = false;
  bool coversStart = false;
  double secondsOfProof = 0;
};

class FormulaFinder {
 public:
  FormulaFinder(GamePtr game, const proof::Sizes& sizes, Scope scope, const SearchLimits& limits,
                const SearchListener& onProgress)
      : game_(std::move(game)), sizes_(sizes), scope_(scope), limits_(limits), onProgress_(onProgress) {}

  Result<Explanation> run() {
    const bool isAll = scope_ == Scope::AllSizes;
    const bool hasBox = BoxSampler::suits(sizes_, isAll);
    const bool hasLists = !sizes_.hasNoLists();
    if (hasBox) searchBoxes(isAll, isAll && !hasLists ? 1 : 0.5);
    // The far edge of a large board is in no small box, but the edge of a small board is.
    if (!isAll && !isProved() && hasFreeConstants(sizes_) && BoxSampler::suits(sizes_, true))
      searchBoxes(true, 0.5);
    // A box may hold positions that no game reaches, and that make the formula long.
    if (!isProvedWithin(Guess::kShort) && (!hasBox || !isAll || hasLists)) {
      if (const Result<void> searched = searchGame(); !searched) return failure(searched.error());
    }
    // For all sizes, a formula that fits says more than an invariant of the one start.
    const bool needsInvariant = !isProvedWithin(2 * Guess::kShort) && (!isAll || !best_ || isProved());
    std::optional<JudgedGuess> invariant = needsInvariant ? findInvariant() : std::nullopt;
    // One scope speaks for all that is said.
    if (invariant && !isProved()) best_.reset();
    if (best_) found_.lost = best_->guess.text;
    if (invariant) found_.invariant = invariant->guess.text;
    if (const std::optional<JudgedGuess>& kept = best_ ? best_ : invariant) describe(*kept);
    if (!found_.isProved() || found_.lost.empty()) giveReason();
    return found_;
  }

 private:
  [[nodiscard]] bool isProved() const { return best_ && best_->isProved; }
  [[nodiscard]] bool isProvedWithin(int cost) const { return isProved() && best_->guess.cost <= cost; }

  void report() const {
    if (onProgress_) onProgress_(found_);
  }

  void offer(std::optional<JudgedGuess> candidate, const Samples& samples) {
    const auto rank = [](const JudgedGuess& each) { return std::pair(!each.isProved, each.guess.cost); };
    const bool isBetter = candidate && (!best_ || rank(*candidate) < rank(*best_));
    if (isBetter || !best_) samples_ = samples;
    if (isBetter) best_ = std::move(candidate);
  }

  automata::Proof judge(JudgedGuess& candidate, FormulaMeaning meaning, bool allSizes,
                        const SearchLimits& limits) {
    ++found_.guesses;
    report();
    candidate.isJudged = true;
    const Result<proof::FormulaClaim> claim = proof::FormulaClaim::read(*game_, candidate.guess.text);
    if (!claim) return {};
    const double secondsBefore = limits_.deadline.secondsLeft();
    automata::Proof proof = automata::prove(sizes_.modelled(allSizes), meaning, sizes_.translated(*claim),
                                            proofWorkWithin(limits), limits.deadline);
    candidate.secondsOfProof = secondsBefore - limits_.deadline.secondsLeft();
    candidate.coversStart = proof.coversStart;
    candidate.isProved =
        proof.finding == ProverFinding::Proved && (proof.coversStart || scope_ != Scope::Game);
    candidate.isProvedByAutomata = candidate.isProved;
    if (proof.finding > ProverFinding::Refuted && !limits.deadline.passed())
      obstacle_ = custom::whyUnproved(proof.finding);
    return proof;
  }

  // By any means that `check` has, so that it refutes no formula that is given. False if it is wrong.
  bool survivesCheck(JudgedGuess& candidate, FormulaMeaning meaning) {
    // At all sizes it would try for as long as it may.
    constexpr double kSecondsForAllSizes = 0.5;
    ++found_.guesses;
    const SearchLimits limits =
        limits_.share(0.5, scope_ == Scope::Game ? kStepsOfCheck : kStepsOfCheck / 100);
    const Result<proof::Report> checked =
        proof::check(game_, meaning, candidate.guess.text, scope_,
                     scope_ == Scope::Game ? limits : limits.within(kSecondsForAllSizes));
    candidate.isProved = checked && checked->holds();
    candidate.coversStart = scope_ == Scope::Game;
    return checked && !checked->fails();
  }

  static void confirm(std::optional<JudgedGuess>& candidate, const Samples& samples) {
    if (!candidate) return;
    ++candidate->confirmations;
    if (!SampledFormula(candidate->guess.text).fits(samples)) candidate.reset();
  }

  static std::optional<JudgedGuess> candidateFrom(const Samples& samples, Repertoire repertoire, int mostCost,
                                                  const SearchLimits& limits) {
    return guessLost(samples, repertoire, mostCost, limits.share(0.6, kStepsOfGuess))
        .transform([](Guess guess) { return JudgedGuess{std::move(guess)}; });
  }

  // A long guess has to fit the next box before it is worth the prover's time.
  void searchBoxes(bool allSizes, double share) {
    constexpr int kEnoughConfirmations = 2;
    constexpr int kMostRefutations = 4;
    const SearchLimits limits = limits_.share(share);
    BoxSampler sampler(sizes_, allSizes);
    const Samples& samples = sampler.samples();
    std::optional<JudgedGuess> provable;
    std::optional<JudgedGuess> other;
    for (int round = 0, refutationsLeft = kMostRefutations; !limits.deadline.passed(); ++round) {
      const Result<bool> grown = sampler.grow(limits.share(0.6));
      if (!grown) obstacle_ = grown.error();
      found_.positions = std::max<std::int64_t>(found_.positions, std::ssize(samples.all));
      report();
      const bool isLast = !grown.value_or(false);
      if (isLast) {
        if (!sampler.reachRefutations() && (!provable || provable->isJudged)) break;
      } else {
        confirm(provable, samples);
        confirm(other, samples);
      }
      if (!provable) provable = candidateFrom(samples, Repertoire::Provable, Guess::kLongest, limits);
      if (provable && !provable->isJudged &&
          (isLast || provable->confirmations > 0 || provable->guess.cost <= Guess::kVeryShort)) {
        const automata::Proof proof = judge(*provable, FormulaMeaning::Lost, allSizes, limits);
        if (proof.finding == ProverFinding::Proved) break;
        if (proof.finding == ProverFinding::Refuted) {
          SampledFormula wrong(provable->guess.text);
          provable.reset();
          if ((!sampler.addRefutation(proof, wrong) || --refutationsLeft < 0) && isLast) break;
          if (!isLast) refutationsLeft = kMostRefutations;
        }
      }
      const auto isConfirmed = [&](const std::optional<JudgedGuess>& each) {
        return each && each->confirmations >= kEnoughConfirmations;
      };
      if ((isConfirmed(provable) || isConfirmed(other)) && sampler.reachesRules()) break;
      if (round > 0 && !isLast && !other &&
          (!provable || (provable->confirmations == 0 && provable->guess.cost > Guess::kShort))) {
        other = candidateFrom(samples, Repertoire::Any, Guess::kShort, limits);
        if (other && other->guess.isProvable) other.reset();
      }
    }
    if (other && other->confirmations > 0 && obstacle_.empty())
      obstacle_ = custom::whyUnproved(ProverFinding::BeyondArithmetic);
    for (std::optional<JudgedGuess>* each : {&provable, &other}) {
      std::optional<JudgedGuess>& candidate = *each;
      const bool isUnproved = candidate && !candidate->isProved;
      if (isUnproved && (isProved() || (candidate->confirmations == 0 && !sampler.isWhole()) ||
                         !survivesCheck(*candidate, FormulaMeaning::Lost)))
        candidate.reset();
      offer(std::move(candidate), samples);
    }
  }

  Result<void> searchGame() {
    const Result<Samples> samples = samplesOfGame(*game_, sizes_, limits_.share(0.4));
    if (!samples) return failure(samples.error());
    found_.positions = std::max<std::int64_t>(found_.positions, std::ssize(samples->all));
    // Something fits any finite game. A rule is what also foretells the larger positions, or is very short.
    Samples smaller = *samples;
    smaller.all.resize(smaller.all.size() * 2 / 3);
    std::optional<JudgedGuess> candidate =
        candidateFrom(smaller, Repertoire::Any, 2 * Guess::kShort, limits_);
    confirm(candidate, *samples);
    if (!candidate) candidate = candidateFrom(*samples, Repertoire::Any, Guess::kVeryShort, limits_);
    if (candidate && scope_ == Scope::AllSizes &&
        judge(*candidate, FormulaMeaning::Lost, true, limits_).finding == ProverFinding::Refuted)
      candidate.reset();
    if (candidate && !candidate->isProved && !survivesCheck(*candidate, FormulaMeaning::Lost))
      candidate.reset();
    offer(std::move(candidate), *samples);
    return {};
  }

  [[nodiscard]] std::optional<Player> keeperOfStart(const std::string& formula) const {
    const Result<proof::FormulaClaim> claim = proof::FormulaClaim::read(*game_, formula);
    Budget budget(limits_.share(0.2, kStepsOfCheck));
    return claim ? proof::keeperOf(*claim, game_->state(), budget) : std::nullopt;
  }

  std::optional<JudgedGuess> findInvariant() {
    for (Guess& guess : guessInvariants(samples_, nearStart(), limits_.share(0.4, kStepsOfGuess))) {
      if (limits_.deadline.passed() || !keeperOfStart(guess.text)) continue;
      JudgedGuess candidate{std::move(guess)};
      const Message obstacle = obstacle_;
      const automata::Proof proof =
          judge(candidate, FormulaMeaning::Invariant, scope_ != Scope::Game, limits_);
      obstacle_ = obstacle;
      if (!candidate.isProved && scope_ == Scope::Game && proof.finding != ProverFinding::Refuted)
        survivesCheck(candidate, FormulaMeaning::Invariant);
      if (candidate.isProved && candidate.coversStart) return candidate;
    }
    return std::nullopt;
  }

  // The lost samples that are the start, or one move from it.
  [[nodiscard]] Picks nearStart() const {
    constexpr size_t kMostNear = 4;
    constexpr size_t kMostMoves = 2000;
    const Rules& rules = *game_->variant().rules;
    std::vector<State> near{game_->state()};
    for (const Move& move : rules.listMoves(game_->state(), kMostMoves).value_or(std::vector<Move>())) {
      near.push_back(rules.after(game_->state(), move));
    }
    std::ranges::sort(near);
    Picks picks;
    for (int index = 0; index < std::ssize(samples_.all) && picks.size() < kMostNear; ++index) {
      const SolvedPosition& sample = samples_.all[index];
      if (sample.isLost() && std::ranges::binary_search(near, sample.state)) picks.push_back(index);
    }
    return picks;
  }

  void describe(const JudgedGuess& kept) {
    found_.clues = kept.guess.clues;
    if (kept.isProved) found_.scope = scope_;
    if (kept.isProved && kept.coversStart) found_.winner = winnerBy(kept);
    const std::string keep = "keep " + kept.guess.text;
    // The checker of strategies has no clock, and takes a few times as long as that of formulas.
    const auto hasTime = [&] { return limits_.deadline.secondsLeft() > 4 * kept.secondsOfProof; };
    if (kept.isProved && hasTime()) {
      for (const std::string& moves :
           guessMoves(samples_, kept.guess, written::dialectOf(*game_), limits_.share(0.5, kStepsOfGuess))) {
        if (found_.strategy.empty() && hasTime() && isSound(moves + keep)) found_.strategy = moves + keep;
      }
    }
    // In a game that ends and has turns in order, that is what the formula's own proof says.
    const bool followsFromProof = (kept.isProvedByAutomata || !kept.isProved) && game_->traits().alternates;
    // But where that proof was hard, `check` may give up on the strategy, and then it is left out.
    constexpr double kSecondsOfHardProof = 0.15;
    const bool isHard =
        scope_ == Scope::AllSizes && kept.isProved && kept.secondsOfProof > kSecondsOfHardProof && hasTime();
    if (found_.strategy.empty() && ((followsFromProof && !isHard) || (kept.isProved && isSound(keep))))
      found_.strategy = keep;
  }

  // Without draws, what is not lost is won, however many moves there are to choose from.
  [[nodiscard]] std::optional<Player> winnerBy(const JudgedGuess& kept) const {
    const bool isDecisive = kept.isProvedByAutomata &&
                            !std::ranges::contains(sizes_.source().text.endings, language::EndingKind::Draw,
                                                   &language::Ending::kind);
    if (!isDecisive || found_.lost.empty()) return keeperOfStart(kept.guess.text);
    const Result<bool> isLost =
        proof::FormulaClaim::read(*game_, found_.lost).and_then([&](const auto& claim) {
          return claim.isTrueIn(game_->state());
        });
    if (!isLost) return std::nullopt;
    return *isLost ? opponentOf(game_->toMove()) : game_->toMove();
  }

  [[nodiscard]] bool isSound(const std::string& strategy) const {
    const Result<written::Follower> follower = written::Follower::read(game_, strategy, Goal::Win);
    if (!follower || limits_.deadline.passed()) return false;
    if (scope_ == Scope::Game) {
      if (!found_.winner) return false;
      const Result<proof::Report> report =
          written::checkInGame(*follower, Record(game_), *found_.winner, limits_.share(1, kStepsOfCheck));
      return report && report->holds();
    }
    // The proof is about answers to the opponent's moves, which the first move is not.
    if (found_.winner == game_->toMove() && !game_->outcome()) {
      const Result<written::Decision> first = follower->decide(game_->state(), {});
      const auto isSafe = [&](const Move& move) {
        const State next = game_->variant().rules->after(game_->state(), move);
        return follower->isSafeFor(game_->toMove(), next).value_or(false);
      };
      if (!first || !first->hasMove() || !std::ranges::all_of(first->moves, isSafe)) return false;
    }
    return written::prove(*follower, std::nullopt).proof.finding == ProverFinding::Proved;
  }

  void giveReason() {
    const bool isLate = limits_.deadline.secondsLeft() < 0.2 * secondsAtFirst_;
    if (!found_.isProved()) found_.stop = isLate ? StopReason::Time : StopReason::TooLarge;
    std::vector<Message> parts{
        Message(best_ ? "finding.checked" : "finding.noFormula").with("n", found_.positions)};
    if (!obstacle_.empty()) parts.push_back(obstacle_);
    if (isLate) parts.emplace_back("finding.late");
    found_.reason = Message::sentences(parts);
  }

  GamePtr game_;
  const proof::Sizes& sizes_;
  Scope scope_;
  SearchLimits limits_;
  double secondsAtFirst_ = limits_.deadline.secondsLeft();
  const SearchListener& onProgress_;
  Explanation found_;
  std::optional<JudgedGuess> best_;
  // Those that `best_` came from, or else the last.
  Samples samples_;
  Message obstacle_;
};

// A size is a lost sample if the second player wins it.
Result<Samples> samplesOfRange(const proof::SizeRange& range, const SearchLimits& limits,
                               const std::function<void(const Samples&)>& onSolved) {
  Samples samples;
  for (const Variable& varied : range.sizes.front().varied) {
    samples.coordinates.push_back({varied.name});
  }
  for (const proof::SizeRange::Size& size : range.sizes) {
    if (limits.deadline.passed()) break;
    const GamePtr game = range.open(size);
    if (!game) continue;
    const Solution solution = game->solve(limits.share(0.5));
    if (solution.rulesFail()) return proof::faultAt(size.varied, solution.obstacle);
    const Value value = solution.verdict.value;
    SolvedPosition sample{.value = game->toMove() == Player::First ? value : opposite(value)};
    for (const Variable& varied : size.varied) {
      sample.point.push_back(varied.numbers.front());
    }
    samples.add(std::move(sample));
    onSolved(samples);
  }
  samples.sort();
  return samples;
}

}  // namespace

Result<Explanation> explainByFormula(const GamePtr& game, Scope scope, const SearchLimits& limits,
                                     const SearchListener& onProgress) {
  if (game->traits().isScored()) return failure("finding.scored");
  const std::optional<proof::Sizes> sizes = proof::Sizes::of(game);
  if (!sizes || !proof::obstacleToFormulas(*game).empty()) return failure("finding.noNumbers");
  return FormulaFinder(game, *sizes, scope, limits, onProgress).run();
}

Result<Explanation> explain(const GamePtr& game, Scope scope, const SearchLimits& limits,
                            const SearchListener& onProgress) {
  if (scope != Scope::Game || game->traits().isScored())
    return explainByFormula(game, scope, limits, onProgress);
  Explanation byFormula;
  if (proof::obstacleToAllSizes(game).empty() && proof::obstacleToFormulas(*game).empty()) {
    Result<Explanation> found = explainByFormula(game, scope, limits.share(0.7), onProgress);
    // A formula that says only whose turn it is gives no reason.
    if (!found || (found->isProved() && found->lost != "player = 1" && found->lost != "player = 2"))
      return found;
    byFormula = *found;
  }
  Result<Explanation> byReply = explainByReply(game, Goal::Win, limits.share(game->mayDraw() ? 0.5 : 1));
  if (byReply && !byReply->isProved() && game->mayDraw() && !byFormula.isProved())
    byReply = explainByReply(game, Goal::NotLose, limits);
  if (!byReply || byReply->isProved() || (byFormula.reason.empty() && byFormula.isEmpty())) return byReply;
  if (!byFormula.isProved()) byFormula.reason = Message::sentences({byFormula.reason, byReply->reason});
  return byFormula;
}

Result<Explanation> explainMostGenerally(const GamePtr& game, const SearchLimits& limits,
                                         const SearchListener& onProgress) {
  if (proof::obstacleToAllSizes(game).empty()) {
    Result<Explanation> general = explain(game, Scope::AllSizes, limits.share(0.35), onProgress);
    if (general && !general->isEmpty()) return general;
  }
  return explain(game, Scope::Game, limits.share(0.45), onProgress);
}

Result<Explanation> explainSizes(const proof::SizeRange& range, Scope scope, const SearchLimits& limits,
                                 const SearchListener& onProgress) {
  if (range.game->traits().isScored()) return failure("finding.scored");
  Explanation found;
  Result<Samples> samples = samplesOfRange(range, limits.share(0.4), [&](const Samples& solved) {
    found.positions = std::ssize(solved.all);
    if (onProgress) onProgress(found);
  });
  if (!samples) return failure(samples.error());
  std::vector<Guess> guesses;
  if (!samples->all.empty()) {
    // A rule that names only the smaller sizes is likelier to hold beyond the range.
    const Number largest = std::min(std::ranges::max(samples->all.back().point), Samples::kLongestReach);
    for (const Number reach : {largest * 3 / 5, largest}) {
      samples->reach = std::max<Number>(reach, 1);
      if (!guesses.empty() && guesses.front().cost <= Guess::kShort) break;
      if (std::optional<Guess> guess =
              guessLost(*samples, Repertoire::Any, 3 * Guess::kShort, limits.share(0.2, kStepsOfGuess)))
        guesses.push_back(std::move(*guess));
    }
    std::ranges::stable_sort(guesses, {}, &Guess::cost);
    guesses.resize(std::min<size_t>(guesses.size(), 1));
  }
  const auto holds = [&](const std::string& formula) {
    ++found.guesses;
    const Result<proof::Report> report =
        proof::checkWhen(range, Player::Second, formula, scope, limits.share(0.7));
    return report && report->holds();
  };
  if (!guesses.empty()) {
    found.when = guesses.front().text;
    found.clues = guesses.front().clues;
    if (holds(found.when)) found.scope = scope;
  }
  // The range may be too short to show the rule.
  if (!found.isProved() && scope == Scope::AllSizes) {
    const Result<Explanation> everywhere = explainByFormula(range.game, scope, limits.share(0.5));
    if (everywhere && everywhere->isProved() && !everywhere->lost.empty() && holds(everywhere->lost)) {
      found.when = everywhere->lost;
      found.clues = everywhere->clues;
      found.scope = scope;
    }
  }
  if (found.isProved()) return found;
  found.stop = limits.deadline.passed() ? StopReason::Time : StopReason::TooLarge;
  found.reason =
      Message(found.when.empty() ? "finding.noRule" : "finding.checkedSizes").with("n", found.positions);
  return found;
}

Json jsonOf(const Explanation& explanation) {
  // In the order of Scope.
  constexpr std::array kScopeNames{"game", "sizes", "all", "all"};
  Json json{{"lost", explanation.lost.empty() ? Json() : Json(explanation.lost)}};
  if (explanation.scope) json["scope"] = kScopeNames[std::to_underlying(*explanation.scope)];
  if (!explanation.scope && !explanation.isEmpty()) json["scope"] = "checked";
  for (const auto& [name, text] :
       {std::pair("invariant", &explanation.invariant), std::pair("strategy", &explanation.strategy),
        std::pair("reply", &explanation.reply), std::pair("open", &explanation.open),
        std::pair("when", &explanation.when)}) {
    if (!text->empty()) json[name] = *text;
  }
  if (!explanation.when.empty()) json["side"] = "second";
  if (explanation.goal == Goal::NotLose) json["goal"] = "not-lose";
  if (explanation.winner) json["winner"] = proof::jsonOf(explanation.winner);
  return json;
}

}  // namespace vidlicka::finding
