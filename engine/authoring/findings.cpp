#include "authoring/findings.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "families/custom/family.hpp"
#include "families/custom/look.hpp"
#include "language/syntax.hpp"
#include "play/advice.hpp"
#include "proof/formula/check.hpp"

namespace vidlicka::authoring {
namespace {

constexpr double kSecondsAtFirst = 20;
constexpr double kSecondsOnRequest = 600;

Message winningMoveWords(const Diagnosis& diagnosis) {
  if (diagnosis.winningMoves.empty()) return {};
  const Message moves = moveList(diagnosis.winningMoves, diagnosis.winningMoveCount);
  if (!diagnosis.ratedAll) return Message("author.someWinningMoves").with("moves", moves);
  return Message("author.winningMoves").with("n", diagnosis.winningMoveCount).with("moves", moves);
}

}  // namespace

Findings::Findings(Context& context, GamePtr start, double startAt)
    : context_(&context),
      start_(std::move(start)),
      position_(JobPosition::of(*start_)),
      startAt_(startAt),
      seconds_(kSecondsAtFirst) {}

void Findings::update() {
  if (!isRunning_ || !context_->waitUntil(startAt_)) return;
  const JobProgress& progress = context_->oracle.ask(job(), false);
  if (std::optional<Diagnosis> latest = kDiagnosisJob.lastReport(progress)) diagnosis_ = std::move(latest);
  isRunning_ = !progress.done;
}

Widget Findings::summary(bool hasBoardMoved) const {
  const Diagnosis found = diagnosis_.value_or(Diagnosis{});
  const bool isOpen = !found.verdict.isProved() && found.obstacle.empty() && isRunning_;
  const Message verdict = isOpen ? "verdict.working" : verdictWords(*start_, found.verdict);
  // It must not be taken for the result of the game that is being tried out.
  if (hasBoardMoved)
    return ui::feedback("verdict", Message::sentences({"author.fromStart", verdict}), Tone::Muted)
        .as(Role::Verdict);
  std::vector<Message> sentences{verdict, found.obstacle, winningMoveWords(found)};
  if (diagnosis_) {
    sentences.push_back(
        Message(found.countedAll ? "author.positions" : "author.manyPositions").with("n", found.positions));
  }
  // The colour of a loss would look like an error in the text.
  const Tone tone = found.verdict.isProved() ? Tone::Focus : Tone::Muted;
  return ui::feedback("verdict", Message::sentences(sentences), tone).as(Role::Verdict);
}

Widget Findings::progress() {
  if (isRunning_) {
    const auto stop = [this] { context_->oracle.stop(job()); };
    return ui::row("searching",
                   {ui::progress("author.searching", 0, 0), ui::button("stop", "action.stop", stop)});
  }
  const auto resume = [this] {
    seconds_ = kSecondsOnRequest;
    context_->oracle.forget(job());
    isRunning_ = true;
  };
  return ui::row("searching", {ui::button("resume", "author.searchOn", resume)});
}

Widgets Findings::widgets(bool hasBoardMoved) {
  if (!fault().empty()) return {};
  // Warnings come first, since they say that the verdict may be about another game than was meant.
  Widgets all;
  const Diagnosis found = diagnosis_.value_or(Diagnosis{});
  for (const Message& warning : found.warnings) {
    all.push_back(ui::feedback("warning-" + std::to_string(all.size() + 1), warning, Tone::Notice));
  }
  all.push_back(summary(hasBoardMoved));
  // Most searches end with their first report, and a bar would only flash.
  if (diagnosis_ ? !diagnosis_->isFinal : !isRunning_) all.push_back(progress());
  for (const Message& remark : found.remarks) {
    all.push_back(ui::note(remark));
  }
  return all;
}

Widgets Findings::wishes() const {
  if (!fault().empty()) return {};
  Widgets all;
  const auto& look = static_cast<const custom::CustomLook&>(*start_->variant().look);
  for (const Message& wish :
       start_->cached<std::vector<Message>>([&] { return look.wordsWanted(*start_); })) {
    all.push_back(ui::note(wish));
  }
  return all;
}

InvariantChecks::InvariantChecks(GamePtr game)
    : game_(std::move(game)), checks_(custom::rulesOf(*game_)->source().text.invariants.size()) {}

void InvariantChecks::run(const std::function<SearchLimits()>& nextTurn) {
  for (size_t index = 0; index < checks_.size(); ++index) {
    if (checks_[index].isSettled) continue;
    const language::Expression& invariant = custom::rulesOf(*game_)->source().text.invariants[index];
    const Result<proof::Report> report = proof::check(
        game_, proof::FormulaMeaning::Invariant, language::print(invariant), proof::Scope::Game, nextTurn());
    Check check{.isSettled = !report || report->finding != proof::Finding::Open,
                .fails = !report || report->fails()};
    if (!report) {
      check.words = report.error();
    } else {
      check.words = check.fails ? Message::sentences(report->lines()) : report->verdict;
    }
    check.words = atLine(invariant.at, check.words);
    checks_[index] = std::move(check);
  }
}

bool InvariantChecks::areSettled() const {
  return std::ranges::all_of(checks_, &Check::isSettled);
}

void InvariantChecks::addTo(Diagnosis& diagnosis) const {
  for (const Check& check : checks_) {
    if (!check.words.empty()) (check.fails ? diagnosis.warnings : diagnosis.remarks).push_back(check.words);
  }
}

}  // namespace vidlicka::authoring
