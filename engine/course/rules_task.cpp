// A step in which the student changes a rule text until it is the game that the step asks for.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "course/step.hpp"
#include "exercises/keys.hpp"
#include "families/custom/source.hpp"
#include "game/position_graph.hpp"
#include "link/keys.hpp"
#include "proof/formula/claim.hpp"

namespace vidlicka {
namespace {

Result<Record> gameOfText(const std::string& text) {
  return Record::open(Link().set(keys::kGame, "custom").set(custom::kText, text));
}

std::set<Numbers> targetsOf(const PositionGraph& graph, const PositionGraph::Node& node) {
  std::set<Numbers> targets;
  for (const int target : node.targets) {
    targets.insert(graph.nodes()[target].state.numbers);
  }
  return targets;
}

// The first that is met from the start on. Empty if the student's game will do.
Message differenceOf(const Game& own, const Game& model, bool asksOnlyWinners) {
  const Rules& ownRules = *own.variant().rules;
  const Rules& rules = *model.variant().rules;
  const auto wordsIn = [](const Rules& game, const Numbers& numbers) {
    return proof::wordsOf(proof::numbersOf(game, {numbers}));
  };
  if (own.state() != model.state())
    return Message("write.start").with("at", wordsIn(rules, model.state().numbers));
  const std::optional<PositionGraph> written = PositionGraph::of(ownRules, own.state());
  const std::optional<PositionGraph> wanted = PositionGraph::of(rules, model.state());
  if (!written || !wanted) return "write.tooLarge";
  Message otherWinner;
  for (const PositionGraph::Node& node : wanted->nodes()) {
    const Message at = wordsIn(rules, node.state.numbers);
    const std::optional<int> index = written->nodeOf(ownRules, node.state);
    if (!index) return otherWinner.empty() ? Message("write.unreached").with("at", at) : otherWinner;
    const PositionGraph::Node& same = written->nodes()[*index];
    // The last is nearest to the end, where the cause is easiest to see.
    if (same.value != node.value)
      otherWinner = Message("write.should." + std::string(nameOf(node.value))).with("at", at);
    if (asksOnlyWinners) continue;
    const std::set<Numbers> has = targetsOf(*written, same);
    const std::set<Numbers> needs = targetsOf(*wanted, node);
    for (const Numbers& target : has) {
      if (!needs.contains(target))
        return Message("write.extraMove").with("at", at).with("to", wordsIn(ownRules, target));
    }
    for (const Numbers& target : needs) {
      if (!has.contains(target))
        return Message("write.missingMove").with("at", at).with("to", wordsIn(rules, target));
    }
  }
  return otherWinner;
}

class RulesTask final : public Task {
 public:
  RulesTask(Setup given, const LessonStep& step, GamePtr model)
      : Task(std::move(given)),
        step_(step),
        model_(std::move(model)),
        match_(context(), setup().start, Opponent::None, game().toMove(), 0) {
    write(setup().link.get(kDraftKey, firstText()));
    if (setup().link.has(keys::kMode) && !setup().isOpen()) check();
  }

  [[nodiscard]] Link link() const override {
    return setup()
        .start.link()
        .set(kDraftKey, text_ == firstText() ? "" : text_)
        .set(keys::kMode, difference_ ? "check" : "");
  }

  [[nodiscard]] Message question() const override { return step_.text.in(*context().language); }
  [[nodiscard]] bool solved() const override { return difference_ && difference_->empty(); }
  void touch(const Touch& touch) override { match_.touch(touch); }

  void show(View& view, Display display) override {
    match_.show(view, std::move(display));
    view.controls.insert(view.controls.begin(), ui::textArea("draft", "write.text", text_,
                                                             [this](const std::string& text) { write(text); })
                                                    .withError(fault_)
                                                    .unlabelled());
    view.handout = {ui::text(Message::literal(text_))};
    if (solved()) return setStatus(view, "write.right", Tone::Win);
    view.actions.push_back(ui::button("restart", "write.putBack", [this] { write(firstText()); })
                               .withIcon(Icon::Restart)
                               .enabledIf(text_ != firstText() || match_.record().ply() > 0));
    leadOn(view, ui::button("check", "strategy.mode.check", [this] { check(); }).enabledIf(fault_.empty()));
    if (difference_) return setStatus(view, *difference_, Tone::Loss);
    if (!fault_.empty()) return setStatus(view, "write.mend", Tone::Plain);
    if (match_.record().ply() == 0 && !match_.isHandling()) setStatus(view, "write.prompt", Tone::Plain);
  }

 private:
  [[nodiscard]] std::string firstText() const { return setup().link.get(custom::kText); }

  // While the text cannot be read, the board keeps the last game that could.
  void write(std::string text) {
    text_ = std::move(text);
    difference_.reset();
    const Result<Record> start = gameOfText(text_);
    fault_ = start ? Message() : start.error().withoutLinkKey();
    if (start) match_ = Match(context(), *start, Opponent::None, start->now()->toMove(), 0);
  }

  void check() {
    if (fault_.empty()) difference_ = differenceOf(*match_.record().at(0), *model_, step_.asksOnlyWinners);
  }

  const LessonStep& step_;
  GamePtr model_;
  std::string text_;
  Message fault_;
  // Of the last check of this text.
  std::optional<Message> difference_;
  // Its moves are only scribbles.
  Match match_;
};

}  // namespace

Result<TaskPtr> openRulesTask(Context& context, const Link& link, const LessonStep& step) {
  const Result<Record> model = gameOfText(step.rules);
  if (!model) return failure(model.error());
  if (!link.has(custom::kText)) return failure("lessonFile.needsRuleText");
  return refuseTaskKeys(link, std::array{keys::kMode})
      .and_then([&] { return link.choice(keys::kMode, "edit,check"); })
      .and_then([&](const std::string& /*mode*/) { return Setup::read(context, link, {.inLesson = true}); })
      .transform([&](Setup setup) -> TaskPtr {
        return std::make_unique<RulesTask>(std::move(setup), step, model->now());
      });
}

}  // namespace vidlicka
