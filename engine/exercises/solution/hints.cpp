// The rungs lead from small cases, through what to look at, to a rule that the exercise's checker has tried.
#include "exercises/solution/hints.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "exercises/formula/formula_words.hpp"
#include "exercises/formula/reason.hpp"
#include "exercises/kinds.hpp"
#include "exercises/solution/small_cases.hpp"
#include "exercises/written/sentences.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"
#include "proof/finding/explanation.hpp"
#include "proof/formula/check.hpp"
#include "proof/written/script.hpp"

namespace vidlicka {
namespace {

using finding::Clue;

// In the order of `Clue::Kind`.
constexpr const char* kClueNames =
    "remainder,parity,equality,difference,sum,order,xor,power,square,prime,exceptions,mirror,pairing,length";

// For each of the most telling kinds: what to look at, and then of what.
std::vector<Message> clueWords(const std::vector<Clue>& clues) {
  constexpr size_t kMostKinds = 2;
  std::vector<Message> rungs;
  std::vector<Clue::Kind> kinds;
  for (const Clue& clue : clues) {
    const bool isTooMuch = kinds.size() >= kMostKinds && clue.kind != Clue::Kind::Exceptions;
    if (isTooMuch || std::ranges::contains(kinds, clue.kind)) continue;
    kinds.push_back(clue.kind);
    const std::string name(split(kClueNames, ',').at(std::to_underlying(clue.kind)));
    rungs.emplace_back("ladder.clue." + name);
    std::vector<Message> values;
    for (const Clue& alike : clues) {
      if (alike.kind == clue.kind && alike.number == clue.number && !alike.of.empty())
        values.push_back(formula::numberWords(alike.of));
    }
    const bool hasNumber = clue.kind == Clue::Kind::Remainder || clue.kind == Clue::Kind::Power;
    const Message watch =
        values.empty() ? Message() : Message("ladder.watch").with("x", Message::list(values));
    if (hasNumber) {
      rungs.push_back(Message::sentences({Message("ladder.number." + name).with("n", clue.number), watch}));
    } else if (clue.of.contains(' ')) {
      rungs.push_back(watch);
    }
  }
  return rungs;
}

class HintSearch {
 public:
  HintSearch(Setup setup, const SearchLimits& limits, const Reporter<FoundHints>& tell)
      : setup_(std::move(setup)),
        limits_(limits),
        tell_(tell),
        game_(Record::open(setup_.placement.realGame).value_or(setup_.start).now()),
        scope_(setup_.link.flag(kAll).value_or(false) ? proof::Scope::AllSizes : proof::Scope::Game) {}

  void run() {
    const bool isAboutParts =
        setup_.link.flag(written::kAnyCount).value_or(false) || written::hasManyPieces(*game_);
    bool hasRule = false;
    if (setup_.kind == &written::kWhenTask) {
      hasRule = forSizes();
    } else if (setup_.kind == &kClaim && isAboutParts) {
      hasRule = forParts();
    } else {
      hasRule = forGame();
    }
    if (!hasRule) add("ladder.noRule");
    found_.isLast = true;
    tell_(found_);
  }

 private:
  void add(Message rung) { found_.rungs.push_back(std::move(rung)); }

  // The first rungs need not wait for the search, which leaves some time for the checker.
  SearchLimits beginSearch() {
    constexpr double kShareOfFinder = 0.6;
    tell_(found_);
    return limits_.share(kShareOfFinder);
  }

  [[nodiscard]] proof::Report checked(const Link& work) const {
    Setup answered = setup_;
    answered.link.setAll(work);
    const Result<StrategyPtr> strategy = setup_.kind->readStrategy(answered);
    if (!strategy) return {.finding = proof::Finding::Fails};
    return (*strategy)->check(limits_, {}).value_or(proof::Report{.finding = proof::Finding::Fails});
  }

  // False if the rule is of no use in this exercise. One that is not proved says so.
  bool offer(const Link& work, const std::vector<Message>& leadingToIt, const Message& rule) {
    const proof::Report report = checked(work);
    if (report.fails() || (report.holds() && !report.solvesGame())) return false;
    found_.rungs.append_range(leadingToIt);
    add(report.holds() ? rule : Message::sentences({rule, "ladder.unproved"}));
    // A sheet fixes the side, so a strategy for the other is no answer there.
    if (report.holds() && !work.has(keys::kSide)) found_.work = work.text();
    if (report.holds() && !report.reason.empty()) found_.reason = {report.reason};
    return true;
  }

  bool offerStrategy(const std::string& text, const std::vector<Message>& leadingToIt, const Message& rule) {
    Link work = Link().set(written::kStrategy, text);
    const char* otherSide = setup_.link.get(keys::kSide) == "second" ? "first" : "second";
    return offer(work, leadingToIt, rule) || offer(work.set(keys::kSide, otherSide), leadingToIt, rule);
  }

  void addSmallCases() {
    constexpr size_t kMostByHand = 16;
    const std::optional<SmallCases> small =
        setup_.kind == &kReply ? std::nullopt : SmallCases::of(setup_.start.now());
    if (!small) return add("ladder.smaller");
    const auto wordsFor = [&](const State& state) { return proof::placeWords(*small->game, state); };
    // The positions of a copy with other constants have other values.
    const Message setting =
        small->otherConstants.empty()
            ? Message()
            : Message("ladder.setting").with("values", proof::wordsOf(small->otherConstants));
    const size_t last = std::min(kMostByHand, small->positions.size()) - 1;
    add(Message::sentences({setting, Message("ladder.small")
                                         .with("first", wordsFor(small->positions.front().state))
                                         .with("last", wordsFor(small->positions[last].state))}));
    std::vector<Message> lost;
    for (const State& state : small->firstLost()) {
      lost.push_back(wordsFor(state));
    }
    if (!lost.empty())
      add(Message::sentences({setting, Message("ladder.lost").with("positions", Message::list(lost))}));
  }

  // Of the game on the screen.
  Solution addWinner() {
    const Solution solution = setup_.game().solve(limits_.within(1));
    if (solution.verdict.isProved())
      add(Message("ladder.start." + std::string(nameOf(solution.verdict.value))));
    return solution;
  }

  bool forGame() {
    addSmallCases();
    const Solution solution = setup_.kind == &kClaim ? Solution() : addWinner();
    const Goal goal = setup_.link.choice<Goal>(keys::kGoal).value_or(Goal::Win);
    const SearchLimits limits = beginSearch();
    const bool hasNumbers = !game_->variant().rules->variables(game_->state()).empty();
    const bool wantsFormula = setup_.kind != &kReply && hasNumbers;
    const finding::Explanation found =
        (wantsFormula ? finding::explainByFormula(game_, scope_, limits)
                      : finding::explainByReply(setup_.start.now(), goal, limits))
            .value_or(finding::Explanation());
    if (wantsFormula ? offerFormula(found) : offerReply(found)) return true;
    if (solution.verdict.value != Value::Win) return false;
    if (const Result<GamePtr> after = setup_.game().play(solution.best))
      add(Message("ladder.opening").with("move", (*after)->lastMoveLabel()));
    return false;
  }

  bool offerFormula(const finding::Explanation& found) {
    const std::vector<Message> clues = clueWords(found.clues);
    const auto ruleWords = [](const char* key, const std::string& condition) {
      return Message(key).with("words", formula::conditionWords(condition));
    };
    if (setup_.kind != &kClaim && setup_.kind != &kInvariant) {
      if (found.strategy.empty()) return false;
      const Message rule = ruleWords("ladder.rule.keep", found.lost.empty() ? found.invariant : found.lost);
      return offerStrategy(found.strategy, clues, rule);
    }
    const bool isExact = setup_.kind == &kClaim;
    const std::string& condition = isExact || found.invariant.empty() ? found.lost : found.invariant;
    if (condition.empty() || !offer(Link().set("formula", condition), clues,
                                    ruleWords(isExact ? "ladder.rule.lost" : "ladder.rule.keep", condition)))
      return false;
    const auto meaning = isExact ? proof::FormulaMeaning::Lost : proof::FormulaMeaning::Invariant;
    const std::optional<proof::ProofByCases> proof =
        proof::proveByCases(game_, meaning, condition, scope_, limits_);
    if (!proof) return true;
    std::vector<Message> answers;
    std::vector<std::string> chosen;
    for (const proof::ProofByCases::Case& each : proof->cases) {
      const proof::GeneralStep& step = proof->stepFor(each);
      chosen.push_back(each.condition + ": " + proof::textOf(step));
      answers.push_back(Message("cases.answer")
                            .with("case", formula::conditionWords(each.condition))
                            .with("step", formula::stepWords(step, proof->isOneHeap)));
    }
    proof::Report proved;
    formula::addReason(proved, *proof, meaning, condition, join(chosen, "; "), false);
    found_.reason = proved.proof;
    if (setup_.link.get("prove", "0") == "0") return true;
    add("ladder.cases");
    add(Message::sentences(answers));
    return true;
  }

  bool offerReply(const finding::Explanation& found) {
    const Link work = Link().set(reply::kReplyKey, found.reply).set(reply::kOpenKey, found.open);
    const Result<reply::Plan> plan =
        reply::Plan::read(setup_.start.now(), Link(work).setChoice(keys::kGoal, found.goal));
    if (!plan || !plan->method || !found.isProved()) return false;
    std::vector<Message> rungs = clueWords(found.clues);
    if (plan->opens()) rungs.push_back(Message("ladder.opening").with("move", plan->opened->lastMoveLabel()));
    Message rule =
        plan->method == reply::Method::Pairs
            ? Message("ladder.rule.pairs").with("pairs", pairWords(*plan))
            : Message("ladder.rule.reply").with("method", reply::wordsOf(*plan->method, plan->places.get()));
    if (plan->opens()) rule = Message::sentences({rungs.back(), rule});
    if (setup_.kind == &kReply) return offer(work, rungs, rule);
    const Result<std::string> lines = written::linesOfPlan(*plan);
    if (lines && offerStrategy(*lines, rungs, rule)) return true;
    // The student has to put it into the terms of this exercise.
    found_.rungs.append_range(rungs);
    add(rule);
    return true;
  }

  bool forSizes() {
    constexpr size_t kMostByHand = 16;
    constexpr Steps kStepsForEach = 20'000;
    const Result<authoring::Sweep> sweep = written::sweepOf(setup_);
    const Result<Player> side = readSide(setup_.link, setup_.game());
    if (!sweep || !side) return false;
    const bool isSecond = setup_.link.get(keys::kSide) == "second";
    const proof::SizeRange range = written::rangeOf(*sweep);
    std::vector<Message> tried;
    std::vector<Message> won;
    for (const proof::SizeRange::Size& size : range.sizes) {
      const authoring::Winner winner =
          sweep->solve(size.cell, {.deadline = limits_.deadline, .steps = kStepsForEach}).winner;
      if (winner == authoring::Winner::Unknown || tried.size() == kMostByHand) break;
      if (winner == authoring::Winner::NoGame) continue;
      tried.push_back(proof::wordsOf(size.varied));
      if (winner == (isSecond ? authoring::Winner::Second : authoring::Winner::First))
        won.push_back(proof::shortWordsOf(size.varied));
    }
    add(tried.size() < 2 ? "ladder.smaller"
                         : Message("ladder.sizes").with("first", tried.front()).with("last", tried.back()));
    if (!won.empty())
      add(Message("ladder.sizesWon")
              .with("player", setup_.game().nameOf(*side))
              .with("sizes", Message::list(won)));
    const proof::Scope scope = scope_ == proof::Scope::Game ? proof::Scope::Sizes : scope_;
    const finding::Explanation found =
        finding::explainSizes(range, scope, beginSearch()).value_or(finding::Explanation());
    if (found.when.empty()) return false;
    const std::string when = isSecond ? found.when : "not (" + found.when + ")";
    const Message rule = Message("ladder.rule.when")
                             .with("player", setup_.game().nameOf(*side))
                             .with("words", formula::conditionWords(when));
    return offer(Link().set(written::kWhen, when), clueWords(found.clues), rule);
  }

  // The two theorems on sums.
  bool forParts() {
    const bool arePieces = written::dialectOf(*game_).parts == proof::PartKind::Pieces;
    const std::string ofEach = arePieces ? "(r, c) for r, c in pieces)" : "(h) for h in heaps)";
    add("ladder.parts.one");
    beginSearch();
    const auto tryRule = [&](const std::string& condition, const char* clue, const char* rule) {
      return offer(Link().set("formula", condition), {clue}, Message(rule).with("formula", condition));
    };
    return tryRule("all(lost" + ofEach, "ladder.parts.each", "ladder.rule.each") ||
           tryRule("xor(grundy" + ofEach + " = 0", "ladder.parts.grundy", "ladder.rule.grundy");
  }

  Setup setup_;
  SearchLimits limits_;
  const Reporter<FoundHints>& tell_;
  // The problem's own game, where the exercise is set on a small copy.
  GamePtr game_;
  proof::Scope scope_;
  FoundHints found_;
};

Result<void> findHints(const HintRequest& request, const SearchLimits& limits,
                       const Reporter<FoundHints>& tell) {
  Context context;
  Result<Setup> setup = Link::parse(request.exercise).and_then([&](const Link& link) {
    return Setup::read(context, link, {.realGame = Link::parse(request.realGame).value_or(Link())});
  });
  if (!setup) return failure(setup.error());
  HintSearch(std::move(*setup), limits, tell).run();
  return {};
}

}  // namespace

const JobKind<HintRequest, FoundHints> kHintJob{"hints", findHints};

Message pairWords(const reply::Plan& plan) {
  constexpr size_t kMostNamed = 40;
  std::vector<Message> pairs;
  for (Cell place = 0; place < std::ssize(plan.partners); ++place) {
    if (place < plan.partners[place])
      pairs.push_back(
          Message::literal(plan.places->labelOf(place) + "–" + plan.places->labelOf(plan.partners[place])));
  }
  if (pairs.size() > kMostNamed) {
    pairs.resize(kMostNamed);
    pairs.push_back(Message::literal("…"));
  }
  return Message::list(pairs);
}

}  // namespace vidlicka
