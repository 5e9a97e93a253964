// "If he adds k, I add 6 − k", for the strategy's screen.
#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/formula/formula_editor.hpp"
#include "exercises/written/sentences.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"
#include "proof/formula/check.hpp"
#include "proof/formula/claim.hpp"
#include "proof/written/check.hpp"

namespace vidlicka::written {
namespace {

// In a scored game the student may still have to name the result.
Result<Aim> readAim(const Link& link, const Game& game) {
  if (!game.traits().isScored())
    return link.choice<Goal>(keys::kGoal).transform([](Goal goal) { return Aim(goal); });
  Aim aim;
  aim.result = readScore(link.get(keys::kGoal));
  if (link.has(keys::kGoal) && !aim.result) return faultIn(keys::kGoal, "score.goal.needed");
  return aim;
}

// What a link says besides the text.
struct StrategyTerms {
  // Empty for the claim about every position where `keep` is true.
  std::optional<Player> side;
  Aim aim;
  bool isForAll = false;
  // For a claim about a range of sizes.
  std::optional<authoring::Sweep> sweep;
  std::string when;

  static Result<StrategyTerms> read(const Setup& setup) {
    const Link& link = setup.link;
    const Result<Player> side = readSide(link, setup.game());
    if (!side) return failure(side.error());
    const Result<Aim> aim = readAim(link, setup.game());
    if (!aim) return failure(aim.error());
    const Result<bool> all = link.flag(kAll);
    if (!all) return failure(all.error());
    StrategyTerms terms{*side, *aim, *all, std::nullopt, link.get(kWhen)};
    const bool hasRange = link.has(kVary) || link.has(kWhen);
    if (*all && !hasRange && !link.has(keys::kSide)) terms.side.reset();
    if (!terms.side && setup.game().traits().isScored()) return faultIn(kAll, "written.needsSide");
    if (!terms.side || (!hasRange && !*all)) return terms;
    return sweepOf(setup).transform([&](authoring::Sweep sweep) {
      terms.sweep = std::move(sweep);
      return terms;
    });
  }
};

class WrittenStrategy final : public Strategy {
 public:
  WrittenStrategy(Setup setup, StrategyTerms terms)
      : setup_(std::move(setup)),
        terms_(std::move(terms)),
        text_(setup_.link.get(kStrategy) == kEmptyStrategy ? "" : setup_.link.get(kStrategy)),
        dialect_(dialectOf(setup_.game())),
        readings_(readAsStudent(text_, setup_.start.now(), dialect_)),
        follower_(readings_.and_then([&](const proof::Readings& read) {
          return Follower::read(setup_.start.now(), read.plain, terms_.aim);
        })) {}

  [[nodiscard]] Link link() const override {
    Link link = Link().set(kStrategy, setup_.link.get(kStrategy)).setChoice(keys::kGoal, goal());
    if (terms_.aim.result) link.set(keys::kGoal, std::to_string(*terms_.aim.result));
    if (terms_.side) link.setAll(sideLink(*terms_.side, setup_.game()));
    if (terms_.sweep) link.set(kVary, terms_.sweep->link().get(kVary));
    return link.set(kWhen, terms_.when).setFlag(kAll, terms_.isForAll);
  }

  [[nodiscard]] Player side() const override {
    if (terms_.side) return *terms_.side;
    if (!keeper_) keeper_ = (follower_ ? keeperOf(*follower_) : std::nullopt).value_or(Player::Second);
    return *keeper_;
  }

  [[nodiscard]] Goal goal() const override { return terms_.aim.goal; }

  [[nodiscard]] Message promise() const override {
    if (!isScored()) return promiseWords(goal());
    const bool wantsMore = setup_.game().traits().maximiser == side();
    if (!terms_.aim.result) return wantsMore ? "score.goal.most" : "score.goal.least";
    return Message(wantsMore ? "score.goal.atLeast" : "score.goal.atMost").with("score", *terms_.aim.result);
  }

  [[nodiscard]] bool isReady() const override { return follower_.has_value(); }

  [[nodiscard]] Advice advise(const Game& position, const std::vector<std::string>& moves) const override {
    if (!follower_) return {.reason = follower_.error()};
    const std::int64_t workBefore = follower_->workDone();
    const Result<Decision> decision = follower_->decide(position.state(), pastOf(position, moves));
    const std::int64_t work = follower_->workDone() - workBefore;
    if (!decision) return {.reason = decision.error(), .work = work};
    Advice advice{.reason = follower_->reasonFor(*decision),
                  .part = decision->line != nullptr ? decision->line->number : 0,
                  .isFreeChoice = decision->isFree,
                  .work = work};
    for (const Move& move : decision->moves) {
      advice.moves.push_back(position.nameOf(move));
    }
    return advice;
  }

  [[nodiscard]] Result<proof::Report> check(const SearchLimits& limits,
                                            const proof::ProgressListener& onProgress) const override {
    if (lacksResult()) return faultIn(keys::kGoal, "score.goal.needed");
    if (!follower_) return faultIn(kStrategy, follower_.error());
    Result<proof::Report> report = checkAsRead(limits, onProgress);
    if (!report || !report->fails() || readings_->choices.empty()) return report;
    // What school reads otherwise is never called wrong if it is right as school reads it.
    const std::vector<proof::Readings::Choice>& choices = readings_->choices;
    Setup atSchool = setup_;
    atSchool.link.set(kStrategy, choices.front().plain);
    const Result<proof::Report> other = WrittenStrategy(atSchool, terms_).check(limits, {});
    if (other && other->fails()) return report;
    return failure(Message("claim.otherReading")
                       .with("written", choices.back().label)
                       .with("school", choices.front().label));
  }

  [[nodiscard]] Message question() const override {
    if (!terms_.side) return "written.question.all";
    const Message asked = Message("written.question")
                              .with("player", setup_.game().nameOf(*terms_.side))
                              .with("goal", promise());
    return terms_.isForAll ? Message::sentences({asked, "claim.question.all"}) : asked;
  }

  [[nodiscard]] Message prompt() const override {
    if (lacksResult()) return "score.goal.prompt";
    if (isInDoubt()) return "claim.prompt.choose";
    if (!follower_) return *isTyped_ ? "written.prompt.mend" : faultInSentences();
    return trim(text_).empty() ? "written.prompt.begin" : "reply.prompt.check";
  }

  void continueFrom(const Strategy& earlier) override {
    isTyped_ = static_cast<const WrittenStrategy&>(earlier).isTyped_;
  }

  void showEditor(View& view, Editing editing) const override {
    const auto change = [keys = link(), edit = editing.edit](const Key& key, const std::string& value) {
      edit(Link(keys).set(key, value));
    };
    const Widget::Handler setText = [change](const std::string& text) {
      change(kStrategy, text.empty() ? std::string(kEmptyStrategy) : text);
    };
    view.handout = trim(text_).empty() ? Widgets{ui::text("written.paper")} : sentencesOnPaper(text_);
    if (editing.tried != nullptr) return showTeaching(view, editing, setText);
    if (editing.leaveGame)
      view.actions.push_back(ui::button("edit", "written.back", editing.leaveGame).withIcon(Icon::Edit));

    if (isInDoubt()) view.messages.push_back(formula::whichReading(*readings_, setText));
    if (isScored() && (lacksResult() || !setup_.placement.inLesson)) {
      view.controls.push_back(ui::field("goal", "score.goal.field", link().get(keys::kGoal),
                                        [change](const std::string& typed) { change(keys::kGoal, typed); }));
    }
    if (*isTyped_) {
      view.controls.push_back(
          ui::textArea("strategy", "written.text", text_, setText)
              .withError(lacksResult() || isInDoubt() ? Message() : follower_.error_or(Message()))
              .unlabelled());
    } else {
      view.controls.append_range(sentenceControls(text_, dialect_, editing.activePart, setText));
    }
    view.controls.push_back(toolRow(editing));
    if (trim(text_).empty() && editing.writeOut) offerOtherStarts(view);
    view.controls.push_back(ui::note(helpWords()).named("strategy-help"));
    if (!setup_.placement.inLesson) view.panel.push_back(termControls(change));
    if (editing.report != nullptr) showReport(view, *editing.report);
  }

 private:
  [[nodiscard]] bool isScored() const { return setup_.game().traits().isScored(); }
  [[nodiscard]] bool lacksResult() const { return isScored() && !terms_.aim.result; }
  [[nodiscard]] bool isInDoubt() const { return readings_ && !readings_->choices.empty(); }

  // The sentences have numbers, but no columns to count.
  [[nodiscard]] Message faultInSentences() const {
    if (Message blank = promptForBlank(text_); !blank.empty()) return blank;
    const Message& fault = follower_.error();
    const auto cause = std::ranges::find(fault.arguments(), "cause", &Message::Argument::name);
    if (!fault.origin().at || cause == fault.arguments().end()) return fault;
    return Message("written.inSentence").with("n", fault.origin().at->line).with("cause", cause->value);
  }

  [[nodiscard]] Result<proof::Report> checkAsRead(const SearchLimits& limits,
                                                  const proof::ProgressListener& onProgress) const {
    if (terms_.sweep) return checkInRange(limits);
    Result<proof::Report> report = checkIn(setup_.start, limits, onProgress);
    if (report && report->solvesGame()) report->shortfall = shortfallInRealGame(limits);
    // Only the page has a student to spur on.
    if (report && report->holds() && isScored() && setup_.link.has(keys::kMode)) {
      constexpr double kSeconds = 0.5;
      if (const std::optional<Number> best = setup_.game().solve(limits.within(kSeconds)).verdict.score)
        report->remarks.emplace_back(best == terms_.aim.result ? "score.goal.best" : "score.goal.notBest");
    }
    return report;
  }

  [[nodiscard]] Result<proof::Report> checkInRange(const SearchLimits& limits) const {
    const Result<proof::Readings> when = trim(terms_.when).empty()
                                             ? proof::Readings()
                                             : proof::readAsStudent(terms_.when, namesOfSizes(*terms_.sweep));
    if (!when) return faultIn(kWhen, when.error());
    const proof::SizeRange range = rangeOf(*terms_.sweep);
    if (const auto claim = proof::SizeClaim::read(range, when->plain); !claim && !when->plain.empty())
      return faultIn(kWhen, claim.error());
    const proof::Scope scope = terms_.isForAll ? proof::Scope::AllSizes : proof::Scope::Sizes;
    return proof::checkBothReadings(
        when->plain, limits, [&](std::string_view sizes, const SearchLimits& part) {
          return checkInSizes(readings_->plain, terms_.aim, *terms_.side, range, sizes, scope, part);
        });
  }

  // Their editors lead back here, with what was made in them as sentences.
  void offerOtherStarts(View& view) const {
    if (isScored()) return;
    Widgets links;
    const auto offer = [&](const std::string& task, const Link& terms) {
      const Link exercise = setup_.start.link().set(keys::kQuestion, "").set(keys::kTask, task).setAll(terms);
      links.push_back(
          ui::link(Message("written.start." + task), exercise).named("start-" + task).as(Role::Entry));
    };
    if (proof::obstacleToFormulas(setup_.game()).empty() && goal() == Goal::Win) offer("invariant", {});
    if (setup_.game().cached<bool>([&] { return reply::placesIn(setup_.start.now()) != nullptr; })) {
      const bool begins = terms_.side == setup_.game().toMove();
      offer("reply", Link().setChoice(keys::kGoal, goal()).set(reply::kPickKey, begins ? "opening" : ""));
    }
    if (!links.empty()) view.controls.push_back(ui::row("other-starts", std::move(links)).as(Role::Chips));
  }

  [[nodiscard]] Result<proof::Report> checkIn(const Record& start, const SearchLimits& limits,
                                              const proof::ProgressListener& onProgress) const {
    if (!terms_.side) return checkEverywhere(start.now(), readings_->plain, goal(), limits);
    return Follower::read(start.now(), readings_->plain, terms_.aim).and_then([&](const Follower& follower) {
      return checkInGame(follower, start, *terms_.side, limits, onProgress);
    });
  }

  [[nodiscard]] Message shortfallInRealGame(const SearchLimits& limits) const {
    constexpr double kSeconds = 10;
    if (setup_.placement.realGame.entries().empty()) return {};
    const Result<Record> real = Record::open(setup_.placement.realGame);
    if (!real) return real.error();
    const proof::Report report = checkIn(*real, limits.within(kSeconds), {}).value_or(proof::Report());
    if (report.solvesGame()) return {};
    const Game& game = *real->now();
    const char* key =
        report.finding == proof::Finding::Open ? "written.realGameOpen" : "claim.missesRealGame";
    return Message(key).with("at", proof::wordsOf(proof::numbersOf(*game.variant().rules, game.state())));
  }

  [[nodiscard]] Recollection pastOf(const Game& position, const std::vector<std::string>& moves) const {
    Recollection past = follower_->atStart(side());
    if (position.ply() == setup_.start.ply()) return past;
    GamePtr game = setup_.start.now();
    for (auto ply = static_cast<size_t>(game->ply()); game && ply < moves.size() && !past.hasMoved; ++ply) {
      past.hasMoved = game->toMove() == side();
      if (!past.hasMoved) game = game->play(moves[ply]).value_or(nullptr);
    }
    past.gained = gainedIn(position);
    return follower_->after(past, side(), position.arrival()->from, position.arrival()->move);
  }

  [[nodiscard]] Message helpWords() const {
    std::vector<std::string> names;
    for (const language::Declaration& declaration : dialect_.scope.names.declarations) {
      if (!declaration.name.id.starts_with('_')) names.push_back(declaration.name.spelling);
    }
    for (const language::Helper& helper : dialect_.scope.text.helpers) {
      std::vector<std::string> parameters;
      std::ranges::transform(helper.parameters, std::back_inserter(parameters), &language::Name::spelling);
      names.push_back(callText(helper.name.spelling, parameters));
    }
    std::vector<std::string> forms;
    forms.reserve(dialect_.forms.size());
    for (const MoveForm& form : dialect_.forms) {
      forms.push_back(callText(form.label, form.parameters));
    }
    return Message::sentences(
        {forms.empty() ? Message() : Message("written.help.moves").with("forms", join(forms, ", ")),
         Message("written.help.names").with("names", join(names, ", ")),
         *isTyped_ ? "written.help.lines" : "written.help.order"});
  }

  [[nodiscard]] Widget toolRow(const Editing& editing) const {
    const auto flip = [isTyped = isTyped_, keys = link(), edit = editing.edit] {
      *isTyped = !*isTyped;
      edit(keys);
    };
    Widgets tools;
    if (!dialect_.forms.empty()) tools.push_back(ui::button("teach", "written.teach", editing.playOwnSide));
    tools.push_back(ui::button("way", *isTyped_ ? "written.asSentences" : "written.asText", flip));
    tools.append_range(editing.buttons);
    return ui::row("strategy-tools", std::move(tools));
  }

  // The student plays their own side, and is offered the lines that would play the same.
  void showTeaching(View& view, const Editing& editing, const Widget::Handler& setText) const {
    const std::string lines = linesBehind(*editing.tried, setup_.start.ply(), side(), dialect_);
    view.controls.push_back(ui::text(lines.empty() ? "written.teach.prompt" : "written.teach.offer"));
    if (!lines.empty())
      view.controls.push_back(ui::stack("offered", sentencesOnPaper(lines)).as(Role::Callout));
    view.actions.push_back(ui::button("edit", "written.back", editing.leaveGame).withIcon(Icon::Edit));
    const std::string text = trim(text_).empty() ? lines : lines + "\n" + text_;
    leadOn(view, ui::button("take-lines", "written.teach.take", [text, setText] {
                   setText(text);
                 }).enabledIf(!lines.empty()));
  }

  [[nodiscard]] Widget termControls(const std::function<void(const Key&, const std::string&)>& change) const {
    const auto setter = [&](const Key& key) {
      return [key, change](const std::string& value) { change(key, value); };
    };
    Widgets all;
    if (terms_.side)
      all.push_back(ui::choice("side", "plan.side", ui::optionsFrom(keys::kSide.choices, "written.side."),
                               link().get(keys::kSide, "first"), setter(keys::kSide)));
    if (setup_.game().mayDraw() && !isScored())
      all.push_back(ui::choice("goal", "plan.goal", ui::optionsFrom(keys::kGoal.choices, "plan.goal."),
                               link().get(keys::kGoal, "win"), setter(keys::kGoal)));
    const auto& usual = setup_.game().cached<std::string>([&] {
      return authoring::Sweep::open(setup_.start.link())
          .transform([](const authoring::Sweep& sweep) { return sweep.link().get(kVary); })
          .value_or("");
    });
    if (usual.empty()) return ui::stack("terms", std::move(all));
    const auto flipRange = [change, vary = terms_.sweep ? "" : usual] { change(kVary, vary); };
    if (!terms_.isForAll && terms_.when.empty())
      all.push_back(ui::toggle("sizes", "written.sizes", terms_.sweep.has_value(), flipRange));
    if (terms_.sweep) {
      all.push_back(ui::field("vary", "written.vary", link().get(kVary), setter(kVary)));
      all.push_back(ui::field("when", "written.when", terms_.when, setter(kWhen)));
    }
    if (terms_.sweep || terms_.isForAll)
      all.push_back(ui::toggle("all", "written.all", terms_.isForAll,
                               [change, on = terms_.isForAll] { change(kAll, on ? "" : "1"); }));
    return ui::stack("terms", std::move(all));
  }

  void showReport(View& view, const proof::Report& report) const {
    for (const Message& remark : report.remarks) {
      view.messages.push_back(ui::text(remark));
    }
    if (report.exhibits.empty()) return;
    const Result<Link> size = Link::parse(report.exhibits.front().link);
    if (!size || size->entries().empty() || setup_.placement.inLesson) return;
    Link there = Link(*size).setAll(link().set(kVary, "").set(kWhen, "").set(kAll, ""));
    if (!terms_.side) there.set(keys::kSide, "second");
    there.set(keys::kTask, setup_.kind->name).set(keys::kMode, "check");
    view.messages.push_back(ui::link("written.openSize", there).named("open-size").as(Role::Entry));
  }

  Setup setup_;
  StrategyTerms terms_;
  std::string text_;
  Dialect dialect_;
  // The text in the plain language.
  Result<proof::Readings> readings_;
  Result<Follower> follower_;
  mutable std::optional<Player> keeper_;
  // It stays from one version to the next.
  std::shared_ptr<bool> isTyped_ = std::make_shared<bool>(false);
};

}  // namespace

Result<StrategyPtr> readStrategy(const Setup& setup) {
  return StrategyTerms::read(setup).transform([&](StrategyTerms terms) -> StrategyPtr {
    return std::make_unique<WrittenStrategy>(setup, std::move(terms));
  });
}

void amendJson(Json& json, const Setup& setup, const proof::Report& report) {
  const Link& link = setup.link;
  if (report.finding == proof::Finding::Open) {
    json["scope"] = "checked";
    json[report.scope == proof::Scope::Game ? "positions" : "sizes"] = report.positions;
    json["games"] = report.games;
  }
  // It begins at the `position` of that size.
  if (json.contains("position") && !report.counterexample.empty())
    json["counterexample"] = join(report.counterexample, ",");
  if (!link.flag(kAll).value_or(false) || link.has(keys::kSide) || link.has(kVary) || link.has(kWhen)) return;
  json["winner"] = proof::jsonOf(report.winner);
}

}  // namespace vidlicka::written
