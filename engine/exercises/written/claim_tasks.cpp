// "For which n?" and "with any number of pieces". Each is one typed formula, on the strategy's screen.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/formula/formula_editor.hpp"
#include "exercises/formula/formula_words.hpp"
#include "exercises/written/written.hpp"
#include "families/custom/family.hpp"
#include "language/parser.hpp"
#include "link/keys.hpp"
#include "proof/formula/claim.hpp"
#include "proof/written/script.hpp"

namespace vidlicka::written {
namespace {

using authoring::Sweep;
using proof::Scope;

proof::FormulaNames namesOfParts(const Game& game, proof::PartKind kind) {
  const auto scope = std::make_shared<const proof::NameScope>(proof::scopeOfParts(game, kind));
  const auto accepts = [scope](const language::Expression& tree) {
    return language::Formula::within(tree, scope->text, scope->names, language::Wanted::Condition)
        .transform([](const auto& /*read*/) {});
  };
  return {.names = {kind == proof::PartKind::Heaps ? "heaps" : "pieces"}, .accepts = accepts};
}

// It says who wins, and not how. So only its counterexample can be played.
class TypedClaim : public Strategy {
 public:
  TypedClaim(const Setup& setup, Key key, proof::FormulaNames names)
      : setup_(setup), key_(key), saved_(setup.link.get(key)), names_(std::move(names)) {
    const Result<proof::Readings> read = proof::readAsStudent(saved_, names_);
    readings_ = read.value_or(proof::Readings{saved_});
    text_ = readings_.plain;
    if (!trim(saved_).empty()) fault_ = read.error_or(Message());
  }

  void continueFrom(const Strategy& earlier) override {
    field_ = static_cast<const TypedClaim&>(earlier).field_;
  }

  [[nodiscard]] Player side() const override { return Player::First; }
  [[nodiscard]] Goal goal() const override { return Goal::Win; }
  [[nodiscard]] bool isWayToPlay() const override { return false; }
  [[nodiscard]] bool isReady() const override { return !trim(text_).empty() && fault_.empty(); }
  [[nodiscard]] Advice advise(const Game& /*position*/,
                              const std::vector<std::string>& /*moves*/) const override {
    return {.isFreeChoice = true};
  }

  [[nodiscard]] Result<proof::Report> check(const SearchLimits& limits,
                                            const proof::ProgressListener& /*onProgress*/) const final {
    if (!isReady()) return faultIn(key_, fault_.empty() ? "claim.noFormula" : fault_);
    return checkText(limits);
  }

  [[nodiscard]] Message prompt() const override {
    if (!readings_.choices.empty()) return "claim.prompt.choose";
    if (!fault_.empty()) return "claim.prompt.mend";
    return isReady() ? "when.prompt.check" : "claim.prompt.type";
  }

  void showEditor(View& view, Editing editing) const override {
    if (const auto condition = language::parseExpression(text_); condition && isReady())
      view.handout.push_back(
          ui::text(Message("when.answer").with("words", formula::conditionWords(*condition))));
    if (editing.leaveGame)
      return view.actions.push_back(
          ui::button("edit", "claim.backToFormula", editing.leaveGame).withIcon(Icon::Edit));
    const auto setText = [keys = link(), key = key_, edit = editing.edit](const std::string& text) {
      edit(Link(keys).set(key, text));
    };
    const bool isInDoubt = !readings_.choices.empty();
    view.controls.push_back(field_->show(saved_, names_, setText)
                                .named(std::string(key_.name))
                                .withError(isInDoubt ? Message() : fault_));
    if (isInDoubt) view.messages.push_back(formula::whichReading(readings_, setText));
    showHelp(view, editing);
    if (editing.report == nullptr) return;
    for (const Message& remark : editing.report->remarks) {
      view.messages.push_back(ui::text(remark));
    }
    if (editing.report->exhibits.empty()) return;
    const proof::Exhibit& exhibit = editing.report->exhibits.front();
    const GamePtr position = exampleOf(*editing.report);
    if (editing.report->reason.empty())
      view.messages.push_back(ui::feedback("exhibit", exhibit.words, Tone::Plain));
    if (!position || position->outcome()) return;
    // The student gets the side that their formula favours, and the computer shows why it fails.
    const auto play = [position, tryOut = editing.tryOut, student = favouredIn(*position)] {
      tryOut(*position, student);
    };
    view.actions.push_back(ui::button("play-from-here", "claim.playFromHere", play).withIcon(Icon::Play));
  }

 protected:
  [[nodiscard]] virtual Result<proof::Report> checkText(const SearchLimits& limits) const = 0;
  [[nodiscard]] virtual Player favouredIn(const Game& position) const = 0;
  virtual void showHelp(View& view, const Editing& editing) const = 0;

  [[nodiscard]] GamePtr exampleOf(const proof::Report& report) const {
    if (report.exhibits.empty()) return nullptr;
    if (report.exhibits.front().link != exampleLink_) example_ = report.exhibits.front().open();
    exampleLink_ = report.exhibits.front().link;
    return example_;
  }

  Setup setup_;
  Key key_;
  // As the link has it, and in the plain language.
  std::string saved_;
  std::string text_;
  Message fault_;

 private:
  proof::FormulaNames names_;
  proof::Readings readings_;
  std::shared_ptr<formula::FormulaField> field_ = std::make_shared<formula::FormulaField>();
  mutable std::string exampleLink_;
  mutable GamePtr example_;
};

class WhenClaim final : public TypedClaim {
 public:
  WhenClaim(const Setup& setup, Sweep sweep, Player side, Scope scope)
      : TypedClaim(setup, kWhen, namesOfSizes(sweep)),
        sweep_(std::move(sweep)),
        range_(rangeOf(sweep_)),
        side_(side),
        scope_(scope),
        claim_(proof::SizeClaim::read(range_, text_)) {
    if (!trim(text_).empty() && fault_.empty()) fault_ = claim_.error_or(Message());
  }

  [[nodiscard]] Link link() const override {
    return sideLink(side_, setup_.game())
        .set(kVary, sweep_.link().get(kVary))
        .setFlag(kAll, scope_ == Scope::AllSizes)
        .set(kWhen, saved_);
  }

  [[nodiscard]] Message question() const override {
    std::vector<std::string> names;
    for (const Sweep::Axis& axis : sweep_.axes()) {
      names.push_back(axis.parameter.name);
    }
    const Message asked =
        Message("when.question").with("names", join(names, ", ")).with("player", setup_.game().nameOf(side_));
    return scope_ == Scope::AllSizes ? Message::sentences({asked, "claim.question.all"}) : asked;
  }

  // Other sizes of a board are mostly trivial or too hard, and moves that have been made rarely fit them.
  [[nodiscard]] bool isWorthOffering() const override {
    const authoring::Parameter::Kind kind = sweep_.axes().front().parameter.kind;
    return setup_.start.ply() == 0 &&
           (kind == authoring::Parameter::Kind::StartValue || kind == authoring::Parameter::Kind::Variable);
  }

  // The sizes are coloured by what the formula says, and never by the truth.
  void showBoard(View& view, const GamePtr& position, const Display& /*display*/,
                 const proof::Report* report) const override {
    view.game = position;
    Scene& scene = view.stage.emplace(sweep_.emptyScene()).scene;
    if (!isReady()) return;
    if (!meanings_) meanings_ = std::make_shared<const std::vector<LegendEntry>>(meaningsOfSizes());
    scene.layer = CellLayer{"when " + link().text(),
                            [meanings = meanings_](Cell cell) { return (*meanings)[cell].swatch.tone; },
                            [meanings = meanings_](Cell cell) { return (*meanings)[cell].swatch.text; },
                            [meanings = meanings_](Cell cell) { return (*meanings)[cell].meaning; }};
    scene.legend = {meaningOf(true), meaningOf(false)};
    const GamePtr wrong = report != nullptr ? exampleOf(*report) : nullptr;
    if (const proof::SizeRange::Size* size = wrong ? sizeOf(*wrong) : nullptr)
      scene.marks.push_back({size->cell, Figure::Frame, Tone::Notice, report->reason});
  }

 private:
  [[nodiscard]] Result<proof::Report> checkText(const SearchLimits& limits) const override {
    return proof::checkWhen(range_, side_, text_, scope_, limits);
  }

  [[nodiscard]] const proof::SizeRange::Size* sizeOf(const Game& game) const {
    const std::vector<Variable> numbers = range_.parametersOf(game);
    const auto isHad = [&](const Variable& varied) {
      const auto same = std::ranges::find(numbers, varied.name, &Variable::name);
      return same != numbers.end() && same->numbers == varied.numbers;
    };
    const auto found = std::ranges::find_if(range_.sizes, [&](const proof::SizeRange::Size& size) {
      return std::ranges::all_of(size.varied, isHad);
    });
    return found == range_.sizes.end() ? nullptr : &*found;
  }

  [[nodiscard]] Player favouredIn(const Game& position) const override {
    const proof::SizeRange::Size* size = sizeOf(position);
    const bool isClaimed = size != nullptr && claim_->isTrueAt(range_, *size, position).value_or(false);
    return (side_ == setup_.game().toMove()) == isClaimed ? position.toMove() : opponentOf(position.toMove());
  }

  // As everywhere, the colour is the value for the player to move.
  [[nodiscard]] LegendEntry meaningOf(bool isClaimed) const {
    const Tone tone = (side_ == setup_.game().toMove()) == isClaimed ? Tone::Win : Tone::Loss;
    const Player winner = isClaimed ? side_ : opponentOf(side_);
    return {{tone, winner == Player::First ? "1" : "2"},
            Message(isClaimed ? "when.legend.true" : "when.legend.false")
                .with("player", setup_.game().nameOf(side_))};
  }

  [[nodiscard]] std::vector<LegendEntry> meaningsOfSizes() const {
    // This is the page's thread, and the formula may be a stranger's.
    const Deadline deadline = Deadline::after(0.2);
    std::vector<LegendEntry> meanings(range_.sizes.size());
    for (const proof::SizeRange::Size& size : range_.sizes) {
      if (deadline.passed()) break;
      const GamePtr game = claim_->needsGame() ? range_.open(size) : range_.game;
      if (!game) continue;
      if (const Result<bool> isClaimed = claim_->isTrueAt(range_, size, *game))
        meanings[size.cell] = meaningOf(*isClaimed);
    }
    return meanings;
  }

  void showHelp(View& view, const Editing& editing) const override {
    view.controls.push_back(ui::note(Message("when.help").with("name", sweep_.axes().back().parameter.name)));
    if (custom::rulesOf(setup_.game()) == nullptr && sweep_.axes().back().parameter.name == "n")
      view.controls.push_back(ui::note("claim.names.n"));
    if (setup_.placement.inLesson) return;
    const auto setter = [&](const Key& key) {
      return [keys = link(), key, edit = editing.edit](const std::string& value) {
        edit(Link(keys).set(key, value));
      };
    };
    view.panel.push_back(ui::choice("side", "when.side",
                                    ui::optionsFrom(keys::kSide.choices, "written.side."),
                                    link().get(keys::kSide, "first"), setter(keys::kSide)));
    view.panel.push_back(ui::field("vary", "written.vary", link().get(kVary), setter(kVary)));
  }

  Sweep sweep_;
  proof::SizeRange range_;
  Player side_;
  Scope scope_;
  Result<proof::SizeClaim> claim_;
  // By cell. Made when it is first shown.
  mutable std::shared_ptr<const std::vector<LegendEntry>> meanings_;
};

class PartsClaim final : public TypedClaim {
 public:
  PartsClaim(const Setup& setup, proof::PartKind kind, Scope scope)
      : TypedClaim(setup, kFormula, namesOfParts(setup.game(), kind)),
        kind_(kind),
        scope_(scope),
        claim_(proof::readAboutParts(setup_.game(), kind, text_)) {
    if (!trim(text_).empty() && fault_.empty()) fault_ = claim_.error_or(Message());
  }

  [[nodiscard]] Link link() const override {
    return Link().setFlag(kAnyCount, scope_ == Scope::AnyCount).set(kFormula, saved_);
  }

  [[nodiscard]] Message question() const override {
    const char* count = kind_ == proof::PartKind::Heaps ? "parts.question.heaps" : "parts.question.pieces";
    return Message::sentences({"claim.question", scope_ == Scope::AnyCount ? count : Message()});
  }

  void showBoard(View& view, const GamePtr& position, const Display& display,
                 const proof::Report* report) const override {
    const GamePtr example = report != nullptr ? exampleOf(*report) : nullptr;
    showPosition(view, example ? example : position, display);
  }

 private:
  [[nodiscard]] Result<proof::Report> checkText(const SearchLimits& limits) const override {
    constexpr double kSecondsOnPage = 20;
    return proof::checkParts(setup_.start.now(), kind_, text_, scope_,
                             setup_.link.has(keys::kMode) ? limits.within(kSecondsOnPage) : limits);
  }

  [[nodiscard]] Player favouredIn(const Game& position) const override {
    const bool isLost =
        claim_->evaluate(proof::listOfParts(position, kind_, position.state())).value_or(0) != 0;
    return isLost ? opponentOf(position.toMove()) : position.toMove();
  }

  // The usual shapes of such a rule, since a student cannot guess how they are written.
  void showHelp(View& view, const Editing& editing) const override {
    const bool ofHeaps = kind_ == proof::PartKind::Heaps;
    const std::string part = ofHeaps ? "(h)" : "(r, c)";
    const std::string each = ofHeaps ? " for h in heaps)" : " for r, c in pieces)";
    const std::array<std::pair<std::string, std::string>, 5> shapes{{
        {"some", "any(lost" + part + each},
        {"even", "even(sum(not lost" + part + each + ")"},
        {"all", "all(lost" + part + each},
        {"none", "all(not lost" + part + each},
        {"xor", "xor(grundy" + part + each + " = 0"},
    }};
    std::vector<ui::Option> options{{"own", "parts.shape.own"}};
    std::string chosen = "own";
    for (const auto& [name, formula] : shapes) {
      if (name == "xor" && !setup_.game().traits().hasGrundyNumbers()) continue;
      options.push_back({name, Message("parts.shape." + name)});
      if (formula == text_) chosen = name;
    }
    const auto choose = [keys = link(), shapes, edit = editing.edit](const std::string& name) {
      const auto shape = std::ranges::find(shapes, name, &std::pair<std::string, std::string>::first);
      if (shape != shapes.end()) edit(Link(keys).set(kFormula, shape->second));
    };
    view.controls.insert(view.controls.end() - 1, ui::menu("shape", "parts.shape", options, chosen, choose));
    view.controls.push_back(ui::note(ofHeaps ? "parts.help.heaps" : "parts.help.pieces"));
    if (setup_.placement.inLesson || scope_ == Scope::AnyCount) return;
    view.panel.push_back(ui::button("any-count", "parts.tryAny", [keys = link(), edit = editing.edit] {
      edit(Link(keys).setFlag(kAnyCount, true));
    }));
  }

  proof::PartKind kind_;
  Scope scope_;
  Result<language::Formula> claim_;
};

Message needsSizes(const Game& game) {
  return authoring::parametersOf(game).empty() ? "unsuitable.needsSizes" : Message();
}

Result<StrategyPtr> readWhen(const Setup& setup) {
  const Result<Player> side = readSide(setup.link, setup.game());
  if (!side) return failure(side.error());
  const Result<bool> all = setup.link.flag(kAll);
  if (!all) return failure(all.error());
  return sweepOf(setup).transform([&](Sweep sweep) -> StrategyPtr {
    return std::make_unique<WhenClaim>(setup, std::move(sweep), *side, *all ? Scope::AllSizes : Scope::Sizes);
  });
}

void addSizesTried(Json& json, const Setup& /*setup*/, const proof::Report& report) {
  if (report.finding != proof::Finding::Open) return;
  json["scope"] = "checked";
  json["sizes"] = report.positions;
}

constexpr std::array kWhenKeys{keys::kSide, keys::kMode, kWhen,    kVary,      kAll,
                               kHowKey,     kWhyKey,     kEndsKey, kWriteUpKey};
constexpr std::array<CheckOption, 4> kWhenOptions{{
    {.name = "when", .key = kWhen, .selects = true},
    {.name = "side", .key = keys::kSide, .neededWith = "when"},
    kVaryOption,
    {.name = "all", .key = kAll},
}};
constexpr Checker kWhenChecker{kWhenOptions, addSizesTried};

}  // namespace

const TaskKind kWhenTask{.name = "when",
                         .keys = kWhenKeys,
                         .obstacle = needsSizes,
                         .open = openStrategyTask,
                         .checker = &kWhenChecker,
                         .readStrategy = readWhen};

Result<Sweep> sweepOf(const Setup& setup) {
  return Sweep::open(setup.start.link().set(kVary, setup.link.get(kVary)));
}

proof::SizeRange rangeOf(const Sweep& sweep) {
  const auto variablesOf = [](const std::vector<authoring::Parameter>& parameters) {
    std::vector<Variable> all;
    all.reserve(parameters.size());
    for (const authoring::Parameter& parameter : parameters) {
      all.push_back({parameter.name, {parameter.value}});
    }
    return all;
  };
  proof::SizeRange range{sweep.game()};
  for (Cell cell = 0; cell < sweep.board().cellCount(); ++cell) {
    range.sizes.push_back({cell, variablesOf(sweep.valuesAt(cell))});
  }
  std::ranges::stable_sort(range.sizes, {},
                           [](const proof::SizeRange::Size& size) { return proof::sumOf(size.varied); });
  range.open = [sweep](const proof::SizeRange::Size& size) {
    const Result<Record> record =
        sweep.linkAt(size.cell).and_then([](const Link& link) { return Record::open(link); });
    return record ? record->now() : nullptr;
  };
  range.parametersOf = [variablesOf](const Game& game) { return variablesOf(authoring::parametersOf(game)); };
  return range;
}

proof::FormulaNames namesOfSizes(const Sweep& sweep) {
  const Game& game = *sweep.game();
  proof::FormulaNames made{.mayBeNegative = custom::rulesOf(game) != nullptr};
  std::vector<language::Input> inputs;
  for (const authoring::Parameter& parameter : authoring::parametersOf(game)) {
    made.names.push_back(parameter.name);
    inputs.push_back({parameter.name});
  }
  for (const Sweep::Axis& axis : sweep.axes()) {
    made.place.push_back(axis.parameter.name);
  }
  made.accepts = [inputs](const language::Expression& tree) {
    return language::Formula::over(tree, inputs, language::Wanted::Condition)
        .transform([](const auto& /*read*/) {});
  };
  return made;
}

bool hasManyPieces(const Game& game) {
  return game.variant().rules->variables(game.state()).empty() &&
         game.cached<bool>([&] { return dialectOf(game).parts == proof::PartKind::Pieces; });
}

Result<StrategyPtr> readClaimAboutParts(const Setup& setup) {
  const Result<bool> anyCount = setup.link.flag(kAnyCount);
  if (!anyCount) return failure(anyCount.error());
  const proof::PartKind kind = dialectOf(setup.game()).parts;
  if (kind == proof::PartKind::None) return faultIn(kAnyCount, "parts.unsuitable");
  if (!*anyCount && setup.link.flag(kAll).value_or(true)) return faultIn(kAll, "parts.needsAnyCount");
  return std::make_unique<PartsClaim>(setup, kind, *anyCount ? Scope::AnyCount : Scope::Game);
}

}  // namespace vidlicka::written
