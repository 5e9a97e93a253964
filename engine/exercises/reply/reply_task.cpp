// "I answer so": a mirror, pairs or any move at all, for the strategy checker's screen.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/another.hpp"
#include "exercises/checker.hpp"
#include "exercises/kinds.hpp"
#include "exercises/reply/editor.hpp"
#include "exercises/written/sentences.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"
#include "proof/reply/plan.hpp"

namespace vidlicka {
namespace reply {
namespace {

class ReplyStrategy final : public Strategy {
 public:
  ReplyStrategy(const Setup& setup, Plan plan)
      : start_(setup.start),
        inLesson_(setup.placement.inLesson),
        isTyped_(!setup.link.has(keys::kMode)),
        plan_(std::move(plan)) {}

  [[nodiscard]] Link link() const override { return plan_.link(); }
  [[nodiscard]] Player side() const override { return plan_.side(); }
  [[nodiscard]] Goal goal() const override { return plan_.goal; }
  [[nodiscard]] bool isReady() const override { return plan_.method && !plan_.picksOpening; }
  [[nodiscard]] bool isMidEdit() const override { return plan_.picked.has_value(); }
  [[nodiscard]] bool isWorthOffering() const override { return plan_.places != nullptr; }
  [[nodiscard]] std::string opening() const override { return plan_.opens() ? plan_.opened->lastMove() : ""; }
  [[nodiscard]] bool awaitsOpening() const override { return plan_.picksOpening; }

  [[nodiscard]] Link withOpening(const std::string& move) const override {
    return link().set(kPickKey, "").set(kOpenKey, move);
  }

  [[nodiscard]] Advice advise(const Game& position, const std::vector<std::string>& moves) const override {
    if (position.ply() == start_.ply()) return {.moves = {opening()}, .reason = "reply.reason.opening"};
    const Answers answers = plan_.answersTo(*position.arrival(), position.state(), axisIn(moves));
    Advice advice{.isFreeChoice = answers.areFree};
    advice.reason = plan_.method == Method::Pairs ? "reply.reason.pair" : "reply.reason.mirror";
    if (answers.areFree) advice.reason = "reply.reason.any";
    if (!answers.exist()) advice.reason = gapIn(position, axisIn(moves)).words;
    for (const Move& move : answers.moves) {
      advice.moves.push_back(position.nameOf(move));
    }
    return advice;
  }

  [[nodiscard]] Result<proof::Report> check(const SearchLimits& limits,
                                            const proof::ProgressListener& onProgress) const override {
    if (!isReady()) return faultIn(plan_.method ? kOpenKey : kReplyKey, "reply.error.missing");
    Result<proof::Report> report = checkPlan(plan_, start_, limits, onProgress);
    const std::optional<Plan> byFaces = isTyped_ ? plan_.readByFaces() : std::nullopt;
    if (!report || !byFaces) return report;
    const std::string pairs = byFaces->link().get(kReplyKey);
    if (report->fails() && checkPlan(*byFaces, start_, limits, {}).value_or(proof::Report()).holds())
      return faultIn(kReplyKey, Message("reply.error.faces").with("pairs", pairs));
    report->remarks.push_back(Message("reply.byPlaces").with("pairs", pairs));
    return report;
  }

  [[nodiscard]] Message question() const override {
    return plan_.goal == Goal::Win ? "reply.question.win" : "reply.question.not-lose";
  }

  [[nodiscard]] Message prompt() const override {
    if (plan_.picksOpening) return "reply.prompt.opening";
    if (!plan_.method) return "reply.prompt.method";
    if (plan_.picked) {
      const bool isPaired = plan_.partners[*plan_.picked] != kNoPartner;
      return Message(isPaired ? "reply.prompt.repair" : "reply.prompt.partner")
          .with("place", plan_.places->labelOf(*plan_.picked));
    }
    return plan_.method == Method::Pairs ? "reply.prompt.pairs" : "reply.prompt.check";
  }

  void showEditor(View& view, Editing editing) const override {
    const Game& shown = *view.game;
    const std::optional<RingAxis> axis =
        plan_.method == Method::Axis ? axisIn(shown.movesSinceStart()) : std::nullopt;
    drawPlan(view.stage->scene, plan_, shown, axis);
    const bool isToAnswer = isReady() && shown.ply() > start_.ply() && shown.toMove() == side();
    if (isToAnswer && !shown.outcome() && !plan_.answersTo(*shown.arrival(), shown.state(), axis).exist()) {
      const Gap gap = gapIn(shown, axis);
      if (!gap.places.empty()) drawMissingAnswer(view.stage->scene, plan_, shown, gap.places);
    }
    showPlanEditor(view, plan_, inLesson_, editing);
    if (isReady()) offerWritingOut(view, editing, [this] { return writtenKeys(); });
  }

  [[nodiscard]] bool isEditedByTaps() const override { return plan_.method == Method::Pairs; }

  [[nodiscard]] Link touched(const Game& shown, const Touch& touch) const override {
    return withTap(plan_, shown, touch).link();
  }

 private:
  // Why there is no answer, and the places that show it.
  struct Gap {
    Message words;
    std::vector<Cell> places;
  };

  [[nodiscard]] Result<Link> writtenKeys() const {
    return written::linesOfPlan(plan_).transform([&](const std::string& lines) {
      Link keys = sideLink(side(), *plan_.start).setChoice(keys::kGoal, goal());
      return keys.set(written::kStrategy, lines.empty() ? written::kEmptyStrategy : std::string_view(lines));
    });
  }

  [[nodiscard]] std::optional<RingAxis> axisIn(const std::vector<std::string>& moves) const {
    if (plan_.method != Method::Axis || std::ssize(moves) <= start_.ply()) return std::nullopt;
    const Result<GamePtr> first = plan_.start->play(moves[start_.ply()]);
    if (!first) return std::nullopt;
    return plan_.axisAfter(*(*first)->arrival(), (*first)->state());
  }

  [[nodiscard]] Gap gapIn(const Game& position, const std::optional<RingAxis>& axis) const {
    if (position.arrival()->from.toMove == side()) return {"reply.gap.movesAgain"};
    const std::vector<Cell> taken = plan_.places->placesOf(*position.arrival(), position.state());
    const std::optional<std::vector<Cell>> image =
        partnersOf(taken, axis ? axis->partners() : plan_.partners);
    const auto about = [&](const char* key) { return Message(key).with("move", position.lastMoveLabel()); };
    if (!image) return {about("reply.gap.noPartner"), taken};
    if (*image == taken) return {about("reply.gap.itself"), taken};
    std::vector<Message> labels;
    labels.reserve(image->size());
    for (const Cell place : *image) {
      labels.push_back(Message::literal(plan_.places->labelOf(place)));
    }
    constexpr size_t kMostNamed = 4;
    if (labels.size() > kMostNamed) labels.assign({labels.front(), Message::literal("…"), labels.back()});
    return {about("reply.gap.illegal").with("places", Message::list(labels)), *image};
  }

  Record start_;
  bool inLesson_;
  // Pairs that are checked on the screen can be seen there. Others may have been meant by the cards' faces.
  bool isTyped_;
  Plan plan_;
};

Result<StrategyPtr> readReply(const Setup& setup) {
  if (Message obstacle = needsMoves(setup.game()); !obstacle.empty())
    return failure(unsuitable(*setup.kind, std::move(obstacle)));
  return Plan::read(setup.start.now(), setup.link).transform([&](Plan plan) -> StrategyPtr {
    return std::make_unique<ReplyStrategy>(setup, std::move(plan));
  });
}

// A mirror or any move at all has to work, so that there is an answer to find.
std::optional<Difficulty> replyDifficulty(const Candidate& candidate) {
  const Result<Record> start = Record::open(candidate.link);
  const Link terms = candidate.link.only({KeyRole::Task});
  const Result<Plan> blank =
      start.and_then([&](const Record& read) { return Plan::read(read.now(), terms); });
  if (!blank) return std::nullopt;
  std::vector<std::string> openings{""};
  openings.append_range(candidate.game.moves().value_or(std::vector<std::string>()));
  for (const std::string& opening : openings) {
    for (const Method method : methodsToOffer(blank->places.get())) {
      if (candidate.limits.deadline.passed()) return std::nullopt;
      if (method == Method::Pairs) continue;
      const Result<proof::Report> report =
          Plan::read(start->now(), Link(terms).set(kReplyKey, nameOf(method)).set(kOpenKey, opening))
              .and_then([&](const Plan& plan) { return checkPlan(plan, *start, candidate.limits, {}); });
      if (report && report->holds()) return Difficulty{};
    }
  }
  return std::nullopt;
}

// A mirror needs a whole board, so it is the size that changes.
Link onOtherBoard(const Candidate& original) {
  const std::vector<Setting> settings = original.game.settings();
  const auto isBoard = [](const Setting& setting) { return setting.key.name == keys::kBoard.name; };
  const auto board = std::ranges::find_if(settings, isBoard);
  if (board == settings.end()) return onSimilarPosition(original);
  std::vector<std::string> sides;
  for (const std::string_view side : split(board->value, 'x')) {
    sides.push_back(
        std::to_string(std::max(1, parseInteger(side).value_or(1) + original.random.between(-2, 2))));
  }
  const Result<Link> resized = original.game.start()->withSetting(keys::kBoard.name, join(sides, "x"));
  return resized ? underOtherRules(resized->only({KeyRole::Position}), original.link) : original.link;
}

constexpr Variation kReplyVariation{replyDifficulty, onOtherBoard};
constexpr std::array kReplyKeys{keys::kFrom, keys::kGoal, keys::kMode, kReplyKey, kOpenKey,
                                kPickKey,    kHowKey,     kWhyKey,     kEndsKey,  kWriteUpKey};
constexpr std::array<CheckOption, 3> kReplyOptions{{
    {"reply", kReplyKey,
     "How each move is answered: centre, rows, columns, diagonal, antidiagonal, axis, pairs such as "
     "1.1-2.3,1.2-3.1, or any",
     true},
    {"open", kOpenKey, "With --reply: the first move, after which the first player answers so"},
    {"goal", keys::kGoal, "win or not-lose; with --strategy in a scored game, the result to secure"},
}};
constexpr Checker kReplyChecker{kReplyOptions};

}  // namespace
}  // namespace reply

const TaskKind kReply{.name = "reply",
                      .keys = reply::kReplyKeys,
                      .obstacle = needsMoves,
                      .open = openStrategyTask,
                      .variation = &reply::kReplyVariation,
                      .checker = &reply::kReplyChecker,
                      .readStrategy = reply::readReply};

}  // namespace vidlicka
