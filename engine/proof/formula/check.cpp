#include "proof/formula/check.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "families/custom/invariants.hpp"
#include "proof/formula/sizes.hpp"
#include "proof/formula/survey.hpp"

namespace vidlicka::proof {
namespace {

// In moves tried. A game with no more than this needs no automaton.
constexpr int kMovesOfSmallGame = 50'000;
constexpr Number kLargestSumTried = 2000;

bool hasNegative(const Variable& variable) {
  return std::ranges::any_of(variable.numbers, [](Number number) { return number < 0; });
}

class FormulaCheck {
 public:
  FormulaCheck(GamePtr game, FormulaMeaning argument, std::string_view text, FormulaClaim claim,
               const SearchLimits& limits)
      : game_(std::move(game)), argument_(argument), text_(text), claim_(std::move(claim)), limits_(limits) {}

  Result<Report> inThisGame() {
    Survey survey(rules(), seeds(), claim_.readsPlayer());
    Budget glance(limits_);
    glance.setQuota(kMovesOfSmallGame);
    if (const Result<void> explored = survey.explore(glance); !explored) return failure(explored.error());
    if (!survey.isComplete()) {
      if (std::optional<Report> decided = byAutomata()) return std::move(*decided);
      Budget rest(limits_.share(0.5));
      if (const Result<void> explored = survey.explore(rest); !explored) return failure(explored.error());
      stop_ = rest.reason();
    }

    const bool solverKnows = !survey.isComplete() && game_->effort() == Effort::Instant;
    const auto askSolver = [&](const State& state) {
      return solverKnows ? game_->variant().solver->verdictOf(state, limits_).value : Value::Unknown;
    };
    const Result<Inspection> found = inspect(argument_, claim_, survey, survey.size(), limits_, askSolver);
    if (!found) return failure(found.error());
    const bool isWhole = found->isWhole && survey.isComplete() && seedsAreAll_;
    if (!found->wrong && isWhole) return holding(Scope::Game);
    if (!found->wrong)
      return checked(found->positions > 0 ? "claim.checked.game" : "claim.checked.none", found->positions);
    const std::vector<Move> line = isOnePiece(*game_) ? std::vector<Move>() : survey.lineTo(*found->wrong);
    return wrongIn(*found->wrong, line, isWhole, found->isEndless);
  }

  Result<Report> atAllSizes(const Sizes& sizes) {
    const automata::Proof proof = sizes.prove(argument_, claim_, true);
    if (proof.finding == automata::ProverFinding::Proved) {
      Report report = holding(Scope::AllSizes, proof);
      if (proof.coversStart || argument_ == FormulaMeaning::Lost) return report;
      // The start has a negative number, or breaks `require`.
      report.winner = inThisGame().value_or(Report()).winner;
      return report;
    }
    const std::optional<SizedPosition> refuted = sizes.refutationIn(proof);
    if (refuted && proof.isSmallest) return wrongAt(sizes, *refuted, true, false);

    const Number refutedSum = refuted ? sumOf(sizes.named(refuted->numbers)) : kLargestSumTried;
    const Result<SmallSizes> tried =
        trySmallSizes(sizes, argument_, claim_, std::min(refutedSum, kLargestSumTried), limits_.share(0.7));
    if (!tried) return failure(tried.error());
    if (const std::optional<SizedPosition>& wrong = tried->wrong ? tried->wrong : refuted)
      return wrongAt(sizes, *wrong, sumOf(sizes.named(wrong->numbers)) <= tried->upTo + 1, tried->isEndless);

    // The game itself may be larger than those, or have lists.
    Result<Report> own = inThisGame();
    if (!own) return own;
    if (own->fails() && std::ranges::none_of(own->at, hasNegative)) {
      own->isSmallest = false;
      own->verdict = wrongWords(*own);
      return own;
    }
    Report report = checked("claim.checked.sum", tried->upTo);
    if (sizes.freeNumbers().empty() || tried->upTo < 0) report = checked("claim.checked.nothing", 0);
    report.scope = Scope::AllSizes;
    if (own->holds()) report.remarks.emplace_back("claim.checked.ownGame");
    report.remarks.push_back(custom::whyUnproved(proof.finding));
    return report;
  }

 private:
  [[nodiscard]] const Rules& rules() const { return claim_.rules(); }

  // A piece may stand on every square. Of a huge board, the squares nearest to the end are taken.
  std::vector<State> seeds() {
    constexpr size_t kMostSquares = 300'000;
    if (!isOnePiece(*game_)) return {game_->state()};
    const TabulationPtr table = game_->tabulation();
    std::vector<State> squares;
    for (int stage = 0; stage < table->stageCount() && seedsAreAll_; ++stage) {
      for (const Cell cell : table->cellsOfStage(stage)) {
        squares.push_back(table->stateOf(cell));
        if (claim_.readsPlayer()) squares.push_back({squares.back().numbers, Player::Second});
      }
      seedsAreAll_ = squares.size() <= kMostSquares;
    }
    return squares;
  }

  // A proof with this game's constants covers all that it can reach. A refutation counts if it is reached.
  std::optional<Report> byAutomata() {
    const std::optional<Sizes> sizes = Sizes::of(game_);
    if (!sizes) return std::nullopt;
    const automata::Proof proof = sizes->prove(argument_, claim_, false);
    if (proof.finding == automata::ProverFinding::Proved && proof.coversStart)
      return holding(Scope::Game, proof);
    const std::optional<SizedPosition> refuted = sizes->refutationIn(proof);
    if (!refuted) return std::nullopt;
    if (isOnePiece(*game_)) return wrongAt(*sizes, *refuted, proof.isSmallest, false);
    State target{{}, refuted->toMove};
    for (const automata::Proof::Named& number : proof.at) {
      target.numbers.push_back(number.value);
    }
    const std::optional<std::vector<Move>> line =
        lineTowards(rules(), game_->state(), target, playerMatters());
    if (!line) return std::nullopt;
    return wrongIn(target, *line, proof.isSmallest && proof.coversStart, false);
  }

  [[nodiscard]] bool playerMatters() const { return claim_.readsPlayer() || !rules().traits().impartial; }

  [[nodiscard]] Message wrongWords(const Report& report) const {
    Message at = wordsOf(report.at);
    if (isOnePiece(*game_)) {
      at = Message("claim.onBoard")
               .with("square", shortWordsOf({report.at[0], report.at[1]}))
               .with("rows", report.at[2].numbers.front())
               .with("columns", report.at[3].numbers.front());
    }
    if (playerMatters())
      at = Message("claim.withMover").with("at", std::move(at)).with("player", game_->nameOf(report.toMove));
    return Message(report.isSmallest ? "claim.wrong" : "claim.wrong.somewhere").with("at", std::move(at));
  }

  Report wrong(Report report, Exhibit exhibit, bool isEndless) const {
    report.finding = Finding::Fails;
    report.isEndless = isEndless;
    report.verdict = wrongWords(report);
    explainFault(exhibit, argument_, text_, isEndless);
    report.exhibits = {std::move(exhibit)};
    return report;
  }

  Report wrongIn(const State& state, const std::vector<Move>& line, bool isSmallest, bool isEndless) const {
    const bool isWritten = game_->variant().editor->write(state).has_value();
    const bool secondMoves = isWritten && claim_.readsPlayer() && state.toMove == Player::Second;
    return wrong({.at = numbersOf(rules(), state), .toMove = state.toMove, .isSmallest = isSmallest},
                 {linkTo(game_, state, line).text(), secondMoves}, isEndless);
  }

  Report wrongAt(const Sizes& sizes, const SizedPosition& position, bool isSmallest, bool isEndless) const {
    const std::optional<Link> link = sizes.linkWith(position.numbers);
    return wrong(
        {.at = sizes.named(position.numbers), .toMove = position.toMove, .isSmallest = isSmallest},
        {link ? link->text() : "", position.toMove == Player::Second, sizes.isOwnGame(position.numbers)},
        isEndless);
  }

  [[nodiscard]] Report checked(const char* words, Number upTo) const {
    return {.stop = limits_.deadline.passed() ? StopReason::Time : stop_,
            .upTo = upTo,
            .verdict = Message(words).with("n", upTo)};
  }

  [[nodiscard]] Report holding(Scope scope, const automata::Proof& proof = {}) const {
    Report report{.finding = Finding::Holds,
                  .scope = scope,
                  .verdict = scope == Scope::AllSizes ? "claim.true.all" : "claim.true.game",
                  .exhibits = halvesOfProof(game_, argument_, claim_)};
    if (!rules().traits().alternates) report.remarks.emplace_back("claim.movesAgain");
    report.remarks.append_range(endingWords(proof.quantities));
    if (argument_ == FormulaMeaning::Invariant) {
      Budget budget(limits_);
      report.winner = keeperOf(claim_, game_->state(), budget);
      if (!report.winner && budget.expired()) report.stop = budget.reason();
    }
    return report;
  }

  GamePtr game_;
  FormulaMeaning argument_;
  std::string_view text_;
  FormulaClaim claim_;
  SearchLimits limits_;
  bool seedsAreAll_ = true;
  StopReason stop_ = StopReason::TooLarge;
};

// Such an invariant is true where the moves do not matter, but it gives no reason.
bool saysOnlyWhoMoves(const GamePtr& played, const FormulaClaim& invariant, const SearchLimits& limits) {
  const Game& game = *played;
  if (!invariant.readsPlayer()) return false;
  const auto isName = [](const language::Expression& part) {
    return part.kind == language::ExpressionKind::Name || part.kind == language::ExpressionKind::Call;
  };
  if (!language::contains(invariant.tree(), isName)) return true;
  // What holds for all numbers owes nothing to this start.
  const std::optional<Sizes> sizes = Sizes::of(played);
  if (sizes &&
      sizes->prove(FormulaMeaning::Invariant, invariant, false).finding == automata::ProverFinding::Proved)
    return false;
  Survey survey(invariant.rules(), {game.state()}, true);
  Budget budget(limits);
  budget.setQuota(kMovesOfSmallGame);
  if (!survey.explore(budget) || !survey.isComplete()) return false;
  const auto truthsOf = [&](const Numbers& numbers) {
    return std::pair(invariant.isTrueIn({numbers, Player::First}).value_or(false),
                     invariant.isTrueIn({numbers, Player::Second}).value_or(false));
  };
  const auto atStart = truthsOf(game.state().numbers);
  bool ignoresNumbers = true;
  // By the player to move: it is true, or false, somewhere.
  std::set<std::pair<Player, bool>> met;
  for (Survey::Id index = 0; index < survey.size(); ++index) {
    if (limits.deadline.passed()) return false;
    const State state = survey.stateAt(index);
    ignoresNumbers = ignoresNumbers && truthsOf(state.numbers) == atStart;
    met.emplace(state.toMove, invariant.isTrueIn(state).value_or(false));
  }
  if (ignoresNumbers) return true;
  // What it says of the numbers is a reason only if that still works where the other player has begun. Such a
  // game may make no sense, so it is asked only of like players, or where the turn alone tells the truth.
  if (!game.traits().impartial && met.size() > 2) return false;
  Survey swapped(invariant.rules(), {{game.state().numbers, opponentOf(game.toMove())}}, true);
  budget.setQuota(kMovesOfSmallGame);
  if (!swapped.explore(budget) || !swapped.isComplete()) return false;
  const Result<Inspection> found =
      inspect(FormulaMeaning::Invariant, invariant, swapped, swapped.size(), limits);
  return found && found->wrong;
}

Result<Report> checkAsRead(const GamePtr& game, FormulaMeaning argument, std::string_view formula,
                           Scope scope, const SearchLimits& limits) {
  const Result<FormulaClaim> claim = FormulaClaim::read(*game, formula);
  if (!claim) return failure(claim.error());
  FormulaCheck run(game, argument, formula, *claim, limits);
  const std::optional<Sizes> sizes = scope == Scope::AllSizes ? Sizes::of(game) : std::nullopt;
  if (scope == Scope::AllSizes && !sizes) return failure("unsuitable.oneSize");
  Result<Report> report = sizes ? run.atAllSizes(*sizes) : run.inThisGame();
  if (!report || !report->holds() || argument == FormulaMeaning::Lost) return report;
  if (!report->winner) {
    const Message start = wordsOf(numbersOf(*game->variant().rules, game->state()));
    report->shortfall = report->stop == StopReason::None ? Message("invariant.idle").with("at", start)
                                                         : "invariant.startUnknown";
    // Examples of its proof would only lead away from the start.
    report->exhibits.clear();
    return report;
  }
  report->remarks.push_back(Message("invariant.winner").with("player", game->nameOf(*report->winner)));
  if (saysOnlyWhoMoves(game, *claim, limits)) report->shortfall = "invariant.onlyTurn";
  return report;
}

}  // namespace

Message obstacleToFormulas(const Game& game) {
  return game.variant().rules->variables(game.state()).empty() ? "unsuitable.needsNumbers" : Message();
}

Message obstacleToAllSizes(const GamePtr& game) {
  return Sizes::of(game) ? Message() : "unsuitable.oneSize";
}

Result<Report> check(const GamePtr& game, FormulaMeaning argument, std::string_view formula, Scope scope,
                     const SearchLimits& limits) {
  if (Message obstacle = obstacleToFormulas(*game); !obstacle.empty()) return failure(std::move(obstacle));
  return checkBothReadings(formula, limits, [&](std::string_view text, const SearchLimits& part) {
    return checkAsRead(game, argument, text, scope, part);
  });
}

std::vector<Message> endingWords(const std::vector<automata::Quantity>& quantities) {
  std::vector<Message> words;
  for (const automata::Quantity& quantity : quantities) {
    std::string key = words.empty() ? "claim.ends.first." : "claim.ends.later.";
    if (quantities.size() == 1) key = "claim.ends.";
    words.push_back(
        Message(key + (quantity.rises ? "rises" : "falls")).with("sum", signsInWords(quantity.name)));
  }
  return words;
}

Result<Report> checkBothReadings(std::string_view formula, const SearchLimits& limits,
                                 const FormulaTest& test) {
  const std::optional<TwoReadings> readings = twoReadingsOf(formula);
  Result<Report> report = test(formula, readings ? limits.share(0.6) : limits);
  const auto isRefused = [](const Report& each) { return each.fails() || !each.shortfall.empty(); };
  if (!readings || !report || !isRefused(*report)) return report;
  const Result<Report> atSchool = test(readings->atSchool, limits);
  if (!atSchool || isRefused(*atSchool)) return report;
  return failure(
      Message("claim.otherReading").with("written", readings->asWritten).with("school", readings->atSchool));
}

}  // namespace vidlicka::proof
