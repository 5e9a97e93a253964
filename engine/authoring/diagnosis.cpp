#include "authoring/diagnosis.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "authoring/findings.hpp"
#include "authoring/oversights.hpp"
#include "families/custom/depictions/composition.hpp"
#include "families/custom/family.hpp"
#include "search/game_graph.hpp"

namespace vidlicka::authoring {
namespace {

// In moves tried. Counting is only for information, so it ends long before the search for the winner does.
constexpr std::int64_t kFirstCount = 200'000;
constexpr std::int64_t kLastCount = 16 * kFirstCount;
constexpr double kFirstSeconds = 0.25;
constexpr int kGrowth = 4;
constexpr size_t kMostWarnings = 6;

// Counting, solving and checking the invariants take turns that grow, so that none holds up the others.
class Examination {
 public:
  Examination(GamePtr game, const SearchLimits& limits)
      : game_(std::move(game)),
        limits_(limits),
        rules_(custom::rulesOf(*game_)->source()),
        graph_(std::in_place, rules_, rules_.start()),
        invariants_(game_) {}

  void run(const Reporter<Diagnosis>& report) {
    // Only the author is told of it. A link opens with the rest of the picture.
    if (const Message fault = custom::Composition::chosenFor(rules_).fault(); !fault.empty())
      return report({.fault = fault, .isFinal = true});
    std::int64_t quota = kFirstCount;
    for (double seconds = kFirstSeconds; !limits_.deadline.passed(); seconds *= kGrowth) {
      if (graph_) count(std::exchange(quota, quota * kGrowth), seconds);
      if (found_.fault.empty() && !isSolved()) solve(seconds);
      if (!found_.fault.empty()) return report({.fault = found_.fault, .isFinal = true});
      report(diagnosis());
      if (needsMoves()) rateMoves(seconds);
      invariants_.run([&] { return turnOf(seconds); });
      const Diagnosis now = diagnosis();
      report(now);
      if (now.isFinal) return;
    }
  }

 private:
  [[nodiscard]] SearchLimits turnOf(double seconds) const {
    SearchLimits turn = limits_.within(seconds);
    if (graph_) turn.memoryBytes -= limits_.memoryBytes / 4;
    return turn;
  }

  [[nodiscard]] bool isSolved() const { return found_.verdict.isProved() || isBeyondReach_; }

  [[nodiscard]] bool needsMoves() const {
    return found_.verdict.value == Value::Win && !found_.ratedAll && !game_->outcome() && game_->ratesMoves();
  }

  void count(std::int64_t quota, double seconds) {
    Budget budget(turnOf(seconds));
    budget.setQuota(quota);
    budget.setMemory(limits_.memoryBytes / 4);
    const Stop stop = graph_->grow(budget);
    if (stop == Stop::Fault) {
      found_.fault = faultWords(graph_->fault());
      return;
    }
    found_.positions = static_cast<std::int64_t>(graph_->states().size());
    found_.countedAll = graph_->isComplete();
    goesRound_ = graph_->hasCycle();
    ends_ = graph_->hasEnd();
    lookForOversights();
    if (stop != Stop::Paused || quota >= kLastCount) graph_.reset();
  }

  void lookForOversights() {
    const custom::CustomRules& rules = *custom::rulesOf(*game_);
    noOtherwise_ = missingOtherwise(rules, found_.countedAll ? &graph_->states() : nullptr);
    runaway_ = found_.countedAll ? Message() : runawayNumber(rules, graph_->states());
    if (!goesRound_ || !cycle_.empty() || rules.traits().endlessWinner) return;
    const std::optional<EndlessPlay> play = findEndlessPlay(rules, *graph_, limits_.deadline);
    if (!play) return;
    State state = rules.start();
    const Message opening = playAndName(play->opening, state);
    cycle_ = Message(opening.empty() ? "author.cycleAtStart" : "author.cycle")
                 .with("opening", opening)
                 .with("cycle", playAndName(play->cycle, state));
  }

  [[nodiscard]] Message playAndName(const std::vector<Move>& line, State& state) const {
    std::vector<Message> labels;
    for (const Move& move : line) {
      if (labels.size() < Diagnosis::kMostMovesNamed)
        labels.push_back(game_->variant().look->labelOf(state, move));
      state = game_->variant().rules->after(state, move);
    }
    return moveList(std::move(labels), line.size());
  }

  // Playing the line fails at its last move, with the moves in the message.
  [[nodiscard]] Message faultWords(const RulesFault& fault) const {
    Result<GamePtr> reached = game_;
    for (const Move& move : fault.line) {
      reached = reached.and_then([&](const GamePtr& before) { return before->play(move); });
    }
    return reached ? fault.cause : reached.error();
  }

  void solve(double seconds) {
    const Solution solution = game_->solve(turnOf(seconds));
    found_.verdict = solution.verdict;
    isBeyondReach_ = !wasInterrupted(solution.stopped);
    (solution.rulesFail() ? found_.fault : found_.obstacle) = solution.obstacle;
    if (solution.verdict.value == Value::Win && !solution.best.empty()) addWinningMove(solution.best);
  }

  void rateMoves(double seconds) {
    game_->rateMoves(turnOf(seconds), {}, [&](const RatedMove& move) {
      rated_.insert(move.move);
      if (move.verdict.value == Value::Win) addWinningMove(move.move);
    });
    found_.ratedAll = rated_.size() == game_->legalMoves()->size();
  }

  void addWinningMove(const std::string& name) {
    if (const Result<Move> move = game_->parse(name)) winning_.insert(*move);
  }

  [[nodiscard]] Diagnosis diagnosis() const {
    Diagnosis all = found_;
    all.winningMoveCount = static_cast<int>(winning_.size());
    for (const Move& move : winning_) {
      if (all.winningMoves.size() == Diagnosis::kMostMovesNamed) break;
      all.winningMoves.push_back(game_->variant().look->labelOf(game_->state(), move));
    }
    all.warnings = likelySlips(rules_);
    for (const Message& oversight : {runaway_, noOtherwise_}) {
      if (!oversight.empty()) all.warnings.push_back(oversight);
    }
    invariants_.addTo(all);
    addEndlessPlay(all);
    if (!graph_) addUnused(all);
    all.warnings.resize(std::min(all.warnings.size(), kMostWarnings));
    all.remarks.resize(std::min(all.remarks.size(), kMostWarnings));
    all.isFinal = !graph_ && isSolved() && !needsMoves() && invariants_.areSettled();
    return all;
  }

  void addEndlessPlay(Diagnosis& all) const {
    const bool namesWinner = rules_.traits().endlessWinner.has_value();
    const char* endless = rules_.traits().isScored() ? "score.comesBack" : "author.endless";
    if (goesRound_ && !namesWinner) all.warnings.push_back(Message::sentences({endless, cycle_}));
    if (!goesRound_ && namesWinner && all.countedAll) all.warnings.emplace_back("author.neverEndless");
    if (!ends_ && !all.countedAll && !all.verdict.isProved() && runaway_.empty())
      all.remarks.push_back(Message("author.noEndYet").with("n", all.positions));
  }

  void addUnused(Diagnosis& all) const {
    const language::RuleText& text = rules_.source().text;
    const bool isCertain = all.countedAll;
    std::vector<Message>& list = isCertain ? all.warnings : all.remarks;
    if (game_->outcome()) {
      all.warnings.emplace_back("author.overAtStart");
      return;
    }
    for (size_t index = 0; index < text.moves.size(); ++index) {
      if (rules_.usage().moves[index]) continue;
      const language::Name& label = text.moves[index].label;
      Message words =
          isCertain ? "author.neverLegal" : Message("author.notLegalYet").with("n", all.positions);
      list.push_back(atLine(label.at, std::move(words).with("move", label.spelling)));
    }
    for (size_t index = 0; index < text.endings.size(); ++index) {
      if (rules_.usage().endings[index]) continue;
      list.push_back(
          atLine(text.endings[index].at,
                 isCertain ? "author.neverEnds" : Message("author.notEndedYet").with("n", all.positions)));
    }
  }

  GamePtr game_;
  SearchLimits limits_;
  // Apart from the game's own, so that only the counted positions add to its usage.
  custom::CustomRules rules_;
  // Until the counting is over.
  std::optional<GameGraph> graph_;
  bool goesRound_ = false;
  bool ends_ = false;
  // More time would not tell who wins.
  bool isBeyondReach_ = false;
  Message noOtherwise_;
  Message runaway_;
  Message cycle_;
  std::set<std::string> rated_;
  std::set<Move> winning_;
  InvariantChecks invariants_;
  Diagnosis found_;
};

Result<void> diagnose(const JobPosition& position, const SearchLimits& limits,
                      const Reporter<Diagnosis>& report) {
  return position.open().transform([&](const GamePtr& game) { Examination(game, limits).run(report); });
}

}  // namespace

Message atLine(Location at, Message words) {
  return Message("author.atLine").with("line", at.line).with("words", std::move(words));
}

Message moveList(std::vector<Message> labels, size_t count) {
  if (count > labels.size()) labels.push_back(Message::literal("…"));
  for (size_t index = 0; index + 1 < labels.size(); ++index) {
    labels[index] = Message("author.moveInList").with("move", labels[index]);
  }
  return Message::sentences(labels);
}

const JobKind<JobPosition, Diagnosis> kDiagnosisJob{"diagnosis", diagnose};

}  // namespace vidlicka::authoring
