#include "play/play_screen.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "link/keys.hpp"
#include "play/advice.hpp"
#include "play/mistakes.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka {
namespace {

using Retry = std::function<void(int)>;

constexpr int kMostListed = 12;

Message changeWords(const Mistake& mistake) {
  if (mistake.had.score)
    return Message("score.change").with("had", *mistake.had.score).with("kept", *mistake.kept.score);
  return Message("review." + std::string(nameOf(mistake.had.value)) + "." +
                 std::string(nameOf(mistake.kept.value)));
}

Widget describe(const Match& match, const Mistake& mistake, const Retry& retry) {
  const Player player = mistake.before->toMove();
  const bool isStudents = match.againstComputer() && player == match.student();
  const Message change = changeWords(mistake);
  const int move = mistake.ply + 1;
  const Message what =
      Message(isStudents ? "review.yourMove" : "review.move")
          .with("n", move)
          .with("move", mistake.after->lastMoveLabel())
          .with("player", match.againstComputer() ? "name.computer" : mistake.before->moverName())
          .with("change", change);
  // The opponent that the computer's mistake lets in is the reader.
  const Message reason =
      match.againstComputer() && !isStudents ? inVoice(mistake.reason, "you") : mistake.reason;
  const std::string number = std::to_string(move);
  return ui::stack("mistake-" + number,
                   {ui::feedback("mistake-text-" + number, Message::sentences({what, reason}), Tone::Plain),
                    ui::button("retry-" + number, "review.retry", [=] { retry(move); })})
      .as(Role::Callout);
}

// The move that led to the board, or the next mistake after it; at the end, the student's first.
size_t inFocus(const Match& match, const std::vector<Mistake>& mistakes, int ply) {
  auto found = std::ranges::find_if(mistakes, [&](const Mistake& mistake) { return mistake.ply + 1 >= ply; });
  if (found == mistakes.end() && match.againstComputer()) {
    found = std::ranges::find_if(
        mistakes, [&](const Mistake& mistake) { return mistake.before->toMove() == match.student(); });
  }
  return found == mistakes.end() ? mistakes.size() - 1 : found - mistakes.begin();
}

// One mistake stands with the status. A long game lists only those round it; the chart has them all.
void listMistakes(View& view, const Match& match, const std::vector<Mistake>& mistakes, int ply,
                  const Retry& retry) {
  const int focus = static_cast<int>(inFocus(match, mistakes, ply));
  view.messages.push_back(describe(match, mistakes[focus], retry));

  const int all = static_cast<int>(mistakes.size());
  const int listed = std::min(all, kMostListed);
  const int first = std::clamp(focus - listed / 2, 0, all - listed);
  Widgets others;
  for (int index = first; index < first + listed; ++index) {
    if (index != focus) others.push_back(describe(match, mistakes[index], retry));
  }
  if (listed < all)
    others.push_back(ui::note(Message("review.more").with("listed", listed).with("all", all)));
  if (!others.empty()) view.panel.push_back(ui::group("review", "review.others", std::move(others)));
}

Chart chartOf(View& view, Match& match, const LineAnalysis& analysis, Record::Line line, int ply) {
  const auto winning = [&](Player player) -> Message {
    if (match.againstComputer()) return player == match.student() ? "chart.you" : "chart.computer";
    return Message("chart.winning").with("player", match.game().nameOf(player));
  };
  Chart chart{winning(match.student()), winning(opponentOf(match.student()))};
  for (const LineAnalysis::Moment& moment : analysis.moments) {
    if (moment.ply == ply) chart.current = static_cast<int>(chart.points.size());
    const std::string action = "chart-" + std::to_string(moment.ply);
    view.stageActions[action] = [&match, line, target = moment.ply] { match.goTo(line, target); };
    const bool isMistake = std::ranges::contains(analysis.mistakes, moment.ply - 1, &Mistake::ply);
    const Message words = Message("chart.point")
                              .with("n", moment.ply)
                              .with("verdict", verdictWords(*moment.game, moment.verdict()));
    chart.points.push_back({moment.valueFor(match.student()), isMistake, action, words});
  }
  return chart;
}

// The bands compare each result with the first that is known, and a result is written where it changes.
void chartResults(Chart& chart, const Match& match, const LineAnalysis& analysis) {
  const auto better = [&](Player player) -> Message {
    if (match.againstComputer())
      return player == match.student() ? "score.chart.you" : "score.chart.computer";
    return Message("score.chart.better").with("player", match.game().nameOf(player));
  };
  chart.top = better(match.student());
  chart.bottom = better(opponentOf(match.student()));
  chart.middle = "score.chart.same";
  std::optional<Number> first;
  std::optional<Number> last;
  for (size_t index = 0; index < chart.points.size(); ++index) {
    const Verdict verdict = analysis.moments[index].verdict();
    if (!verdict.score) continue;
    if (!first) first = verdict.score;
    const Number lead = match.game().traits().worthTo(match.student(), *verdict.score - *first);
    ChartPoint& point = chart.points[index];
    point.value = lead > 0 ? Value::Win : Value::Loss;
    if (lead == 0) point.value = Value::Draw;
    if (std::exchange(last, verdict.score) != verdict.score) point.label = badgeOf(verdict);
  }
}

void summarize(Widgets& messages, const LineAnalysis& analysis, bool isCut) {
  const auto isUnknown = [](const LineAnalysis::Moment& moment) { return !moment.verdict().isProved(); };
  if (analysis.pending()) {
    messages.push_back(
        ui::progress("review.working", analysis.answered(), static_cast<int>(analysis.moments.size())));
  } else if (std::ranges::any_of(analysis.moments, isUnknown)) {
    messages.push_back(ui::note("review.unknown"));
  } else if (analysis.mistakes.empty()) {
    const char* clean = isCut ? "review.cleanEnd" : "review.clean";
    messages.push_back(
        ui::feedback("review-summary", analysis.moments.size() > 1 ? clean : "review.empty", Tone::Plain));
  }
  if (isCut) messages.push_back(ui::note(Message("review.cut").with("n", LineAnalysis::kMostPlies)));
}

// Nothing else is on show, so that no overlay or later move gives the answer away.
class RetryScreen final : public Screen {
 public:
  RetryScreen(Context& context, Match match, Link review, Attempt attempt)
      : context_(context),
        match_(std::move(match)),
        review_(std::move(review)),
        attempt_(std::move(attempt)) {}

  [[nodiscard]] Link link() const override {
    const GamePtr solved = attempt_.solved();
    const std::string retry =
        std::to_string(match_.record().ply() + 1) + (solved ? ":" + solved->lastMove() : "");
    return Link(review_).set(keys::kRetry, retry).setAll(attempt_.workLink());
  }

  void update() override { attempt_.update(); }
  void touch(const Touch& touch) override { attempt_.touch(touch); }

  View view(std::optional<Cell> pointer) override {
    View view{.title = match_.game().title()};
    view.actions.push_back(
        ui::button("back-to-review", "retry.back", [this] { context_.navigate(review_); }));
    attempt_.show(view, {.pointer = pointer});
    if (attempt_.solved()) {
      view.actions.push_back(ui::button("play-on", "retry.playOn", [this] { playOn(); }).as(Role::Primary));
    }
    return view;
  }

 private:
  // The better move begins a variation of the same game.
  void playOn() {
    const std::string move = attempt_.solved()->lastMove();
    Match mended = match_;
    mended.awaitsStudent() ? mended.play(move) : mended.browse({move});
    Link next = Link(review_).set(keys::kRedo, "").setAll(mended.workLink());
    context_.navigate(withoutOverlay(std::move(next), overlays::kReview));
  }

  Context& context_;
  // At the position before the move.
  Match match_;
  Link review_;
  Attempt attempt_;
};

}  // namespace

Record reviewedRecord(const Match& match) {
  Record record = match.record();
  const Record::Line line = record.line();
  const bool isWholeGame = record.isPlayed(line) && record.resultOf(line, match.student());
  const bool isAllThereIs = record.lengthOf(record.mainLine()) <= match.opening();
  record.follow(isWholeGame || isAllThereIs ? line : record.mainLine());
  return record;
}

void showReview(View& view, Context& context, Match& match, const Retry& retry) {
  const Record reviewed = reviewedRecord(match);
  const LineAnalysis analysis = analyse(context.oracle, reviewed, match.opening(), reviewed.length());
  // In a variation, the review stays where that left the reviewed line.
  const int ply =
      std::min(match.record().ply(), reviewed.sharedMoves(reviewed.line(), match.record().line()));
  view.stage->chart = chartOf(view, match, analysis, reviewed.line(), ply);
  if (match.game().traits().isScored()) chartResults(*view.stage->chart, match, analysis);
  if (!analysis.mistakes.empty()) listMistakes(view, match, analysis.mistakes, ply, retry);
  summarize(view.messages, analysis, analysis.moments.front().ply > match.opening());
}

Result<ScreenPtr> openRetry(Context& context, const Link& link, const Match& match, Link review) {
  const Record reviewed = reviewedRecord(match);
  const std::string text = link.get(keys::kRetry);
  const std::vector<std::string_view> fields = split(text, ':');
  const int move = fields.empty() ? 0 : parseInteger(fields.front()).value_or(0);
  if (move <= match.opening() || move > reviewed.length() || fields.size() > 2) {
    return faultIn(keys::kRetry, Message("error.notAMoveNumber").with("value", excerpt(text)));
  }
  Match before = match;
  before.goTo(reviewed.line(), move - 1);
  const GamePtr position = before.record().now();
  Attempt attempt(context, position, Message("retry.question").with("player", position->moverName()));
  if (const Result<void> resumed = attempt.resume(link); !resumed) return failure(resumed.error());
  if (fields.size() == 2) {
    if (const Result<GamePtr> next = position->play(fields[1]); !next)
      return faultIn(keys::kRetry, next.error());
    attempt.submit(std::string(fields[1]));
  }
  return std::make_unique<RetryScreen>(context, std::move(before), std::move(review), std::move(attempt));
}

}  // namespace vidlicka
