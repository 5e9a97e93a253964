#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "authoring/screens.hpp"
#include "authoring/sweep.hpp"
#include "core/text.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"
#include "play/overlay_set.hpp"
#include "play/play_screen.hpp"

namespace vidlicka::authoring {
namespace {

constexpr const char* kSweepOverlay = "sweep";
// No parameter can have this name.
constexpr const char* kNoParameter = "-";

class SweepScreen final : public Screen {
 public:
  SweepScreen(Context& context, Sweep sweep, Link left)
      : context_(context), run_(std::move(sweep)), left_(std::move(left)) {}

  [[nodiscard]] Link link() const override {
    return withOverlay(sweep().link(), kSweepOverlay).set(keys::kBefore, left_.text());
  }

  // An embed has no Back, so there a tap only tells the result.
  void touch(const Touch& touch) override {
    const Result<Link> game = sweep().linkAt(touch.cell);
    const bool opens = game && JobPosition{game->text()}.open() && !context_.preferences.embedded;
    tapped_ = touch.cell;
    if (opens) context_.navigate(*game);
  }

  View view(std::optional<Cell> pointer) override {
    run_.update(context_.oracle);
    const char* title = sweep().game()->traits().isScored() ? "score.sweep.title" : "sweep.title";
    View view{.title = Message(title).with("title", sweep().game()->title()), .alert = fault_};
    view.game = sweep().game();
    view.stage = Stage{run_.scene()};
    if (pointer) view.stage->scene.tooltip = run_.wordsAt(*pointer);
    if (!context_.preferences.embedded) view.status = "sweep.prompt";
    if (tapped_) view.status = run_.wordsAt(*tapped_);
    addProgress(view);
    view.messages.push_back(explanationOf(view.stage->scene));
    if (context_.preferences.embedded) return view;

    view.controls = {axisRow(0)};
    if (sweep().parameters().size() > 1) view.controls.push_back(axisRow(1));
    view.panel = {ui::text(sweep().game()->rules()).as(Role::Rules)};
    if (!sweep().game()->traits().isScored()) {
      const Link explained = withWayBack(context_, withOverlay(sweep().link(), kExplainOverlay));
      view.actions.push_back(
          ui::link("explain.entry", explained).named("explain-sizes").withIcon(Icon::Hint));
    }
    const auto save = [this] { context_.saveFile("who-wins.csv", run_.csv()); };
    view.actions.push_back(ui::button("save-csv", "sweep.save", save).withIcon(Icon::Save));
    const auto back = [this] { context_.navigate(left_.has(keys::kGame) ? left_ : sweep().position()); };
    const Message words = isEditor(left_) ? "back.toEditor" : "sweep.play";
    view.actions.push_back(ui::button("play", words, back).as(Role::Primary));
    return view;
  }

 private:
  [[nodiscard]] const Sweep& sweep() const { return run_.sweep(); }

  void addProgress(View& view) {
    const int settled = run_.settledCount();
    const int all = sweep().board().cellCount();
    if (settled == all) return;
    const Message label = Message("sweep.progress").with("done", settled).with("all", all);
    if (run_.isRunning()) {
      view.messages.push_back(ui::progress(label, settled, all).named("sweep-progress"));
      const auto stop = [this] { run_.stop(context_.oracle); };
      view.actions.push_back(ui::button("stop", "action.stop", stop).withIcon(Icon::Stop));
    } else {
      view.messages.push_back(ui::note(label));
      const auto resume = [this] { run_.resume(context_.oracle); };
      view.actions.push_back(ui::button("resume", "author.searchOn", resume).withIcon(Icon::Play));
    }
  }

  Widget axisRow(size_t index) {
    const std::vector<Sweep::Axis>& axes = sweep().axes();
    const std::string id = std::to_string(index + 1);
    std::vector<ui::Option> options;
    if (index > 0) options.push_back({kNoParameter, "sweep.nothingElse"});
    for (const Parameter& parameter : sweep().parameters()) {
      if (index == 0 || parameter.name != axes.front().parameter.name)
        options.push_back({parameter.name, Message::literal(parameter.name)});
    }
    const bool isUsed = index < axes.size();
    Widgets parts{ui::menu("vary-" + id, index == 0 ? "sweep.vary" : "sweep.varyToo", options,
                           isUsed ? axes[index].parameter.name : kNoParameter,
                           [this, index](const std::string& name) { chooseParameter(index, name); })
                      .enabledIf(options.size() > 1)};
    if (isUsed) {
      parts.push_back(ui::field("range-" + id, "sweep.range", writeRanges({axes[index].range}),
                                [this, index](const std::string& typed) { setRange(index, typed); }));
    }
    return ui::row("axis-" + id, std::move(parts));
  }

  void chooseParameter(size_t index, const std::string& name) {
    std::vector<Sweep::Axis> axes = sweep().axes();
    const auto parameter = std::ranges::find(sweep().parameters(), name, &Parameter::name);
    if (parameter == sweep().parameters().end()) {
      axes.resize(1);
    } else if (index == 0 && axes.back().parameter.name == name) {
      std::swap(axes.front(), axes.back());
    } else {
      axes.resize(std::max(axes.size(), index + 1));
      axes[index] = sweep().usualAxis(*parameter, axes.size());
    }
    vary(Sweep::textOf(axes));
  }

  void setRange(size_t index, const std::string& typed) {
    std::vector<std::string> entries;
    for (const Sweep::Axis& axis : sweep().axes()) {
      entries.push_back(entries.size() == index ? axis.parameter.name + ":" + typed : Sweep::textOf({axis}));
    }
    vary(join(entries, ","));
  }

  void vary(const std::string& axes) {
    Result<Sweep> changed = Sweep::open(sweep().link().set(kVary, axes));
    fault_ = changed ? Message() : changed.error();
    tapped_.reset();
    if (changed) run_ = SweepRun(std::move(*changed));
  }

  Context& context_;
  SweepRun run_;
  // The screen that the student came from, with its own way back. Empty after a link from outside.
  Link left_;
  std::optional<Cell> tapped_;
  Message fault_;
};

bool isSweep(const Link& link) {
  return link.has(kVary) || lists(link.get(keys::kShow), kSweepOverlay);
}

Result<ScreenPtr> openSweep(Context& context, const Link& link) {
  return openInPlaceOfGame(context, link, kSweepOverlay, [&](const Link& left) {
    return Sweep::open(link).transform([&](Sweep sweep) -> ScreenPtr {
      return std::make_unique<SweepScreen>(context, std::move(sweep), left);
    });
  });
}

std::optional<Widget> entryToSweep(const Context& context, const Game& game) {
  const auto& target = game.cached<std::optional<Link>>([&]() -> std::optional<Link> {
    if (parametersOf(game).empty()) return std::nullopt;
    return withOverlay(game.start()->link(), kSweepOverlay);
  });
  if (!target || context.isOpenTask()) return std::nullopt;
  return ui::link(game.traits().isScored() ? "score.sweep.entry" : "sweep.entry",
                  withWayBack(context, *target))
      .named("sweep");
}

}  // namespace

const ScreenKind kSweepScreen{isSweep, openSweep, entryToSweep};

}  // namespace vidlicka::authoring
