// In a link, a half-made turn is what the student did: "v1,6.7,drag:5.5:3.4,option:2,amount:1:40".
#include "play/turn_input.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <ranges>
#include <utility>

#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

constexpr std::string_view kTapsVersion = "v1";
// Each is replayed when a link opens. A longer turn keeps its beginning.
constexpr size_t kMostStoredSteps = 200;

bool isSame(const Draft& one, const Draft& other) {
  return one.selected == other.selected && one.steps == other.steps;
}

std::string touchName(const Scene& scene, const Touch& touch) {
  const std::string place = scene.nameOf(touch.cell);
  return touch.draggedFrom ? "drag:" + scene.nameOf(*touch.draggedFrom) + ":" + place : place;
}

Result<Draft> replayChoice(const Choices& choices, const std::vector<std::string_view>& fields) {
  const auto index = static_cast<size_t>(parseInteger(fields[1]).value_or(0)) - 1;
  if (fields[0] == "option" && fields.size() == 2 && index < choices.options.size()) {
    return choices.options[index].draft;
  }
  if (fields[0] != "amount" || fields.size() != 3 || index >= choices.amounts.size()) return failure({});
  const Choices::Amount& amount = choices.amounts[index];
  Number number = 0;
  const char* end = std::to_address(fields[2].end());
  const auto [stop, error] = std::from_chars(std::to_address(fields[2].begin()), end, number);
  if (error != std::errc() || stop != end || number < amount.lowest || number > amount.highest)
    return failure({});
  return amount.pick(number);
}

// Links of earlier releases tap a board of one row as heaps: "take.2.3" moves the second piece by three.
std::optional<Touch> tapOfHeap(const Game& game, const Scene& scene, std::string_view step) {
  const std::vector<std::string_view> parts = split(step, '.');
  if (!std::holds_alternative<StripLayout>(scene.layout) || parts.size() != 3 || parts[0] != "take")
    return std::nullopt;
  const Numbers& squares = game.state().numbers;
  const int piece = parseInteger(parts[1]).value_or(0);
  const int distance = parseInteger(parts[2]).value_or(0);
  if (piece < 1 || piece > std::ssize(squares) || distance < 1 || distance > squares[piece - 1])
    return std::nullopt;
  const auto from = static_cast<Cell>(squares[piece - 1]);
  if (!scene.hasPlace(from)) return std::nullopt;
  return Touch{.cell = from - distance, .draggedFrom = from};
}

Result<Draft> replay(const Game& game, const Draft& draft, std::string_view step) {
  const std::vector<std::string_view> fields = split(step, ':');
  const bool isDrag = fields.size() == 3 && fields[0] == "drag";
  if (fields.empty()) return failure({});
  if (fields.size() > 1 && !isDrag) return replayChoice(game.choices(draft), fields);
  const Scene scene = game.scene({.draft = draft});
  if (const std::optional<Touch> tap = tapOfHeap(game, scene, step)) return game.touch(draft, *tap);
  const Result<Cell> place = scene.parsePlace(fields.back());
  const Result<Cell> from = isDrag ? scene.parsePlace(fields[1]) : place;
  if (!place || !from) return failure({});
  return game.touch(draft, {.cell = *place, .draggedFrom = isDrag ? std::optional(*from) : std::nullopt});
}

}  // namespace

Result<TurnInput> TurnInput::open(const Link& link, const Game& game) {
  const std::string text = link.get(keys::kTaps);
  const std::vector<std::string_view> steps = split(text, ',');
  TurnInput input;
  if (steps.empty()) return input;
  if (steps.front() != kTapsVersion) {
    return faultIn(keys::kTaps, Message("error.unknownVersion").with("value", excerpt(text)));
  }
  if (steps.size() > kMostStoredSteps + 1) {
    return faultIn(keys::kTaps, Message("error.tooManyTaps").with("limit", kMostStoredSteps));
  }
  for (const std::string_view step : steps | std::views::drop(1)) {
    const Result<Draft> next = game.outcome() ? failure({}) : replay(game, input.draft(), step);
    if (!next || next->complete) {
      return faultIn(keys::kTaps, Message("error.notATap").with("value", excerpt(step)));
    }
    input.take(std::string(step), next, {});
  }
  return input;
}

Link TurnInput::link() const {
  if (steps_.empty()) return {};
  std::string text(kTapsVersion);
  for (const Step& step : steps_ | std::views::take(kMostStoredSteps)) {
    text += "," + step.name;
  }
  return Link().set(keys::kTaps, text);
}

Message TurnInput::prompt(const Game& game, const Scene& shown) const {
  if (!refusal_.empty()) return refusal_;
  // The game's own words are about its own picture.
  return shown.movesByPlace ? "stage.tapMarked" : game.prompt(draft());
}

void TurnInput::touch(const Game& game, const Touch& touch, const Submit& submit) {
  const Result<Draft> next = game.touch(draft(), touch);
  const bool isKept = next && !next->complete;
  take(isKept ? touchName(game.scene({.draft = draft()}), touch) : "", next, submit);
}

void TurnInput::take(std::string name, const Result<Draft>& next, const Submit& submit) {
  refusal_ = next ? Message() : next.error();
  if (!next) return;
  if (next->complete) return finish(next->move(), submit);
  amounts_.clear();
  previewed_.reset();
  if (isSame(*next, {})) return steps_.clear();
  // Steps that cancel out, such as choosing a piece and letting it go, leave no trace.
  const auto earlier =
      std::ranges::find_if(steps_, [&](const Step& step) { return isSame(step.draft, *next); });
  if (earlier == steps_.end()) return steps_.push_back({std::move(name), *next});
  steps_.erase(earlier + 1, steps_.end());
}

void TurnInput::finish(const std::string& move, const Submit& submit) {
  clear();
  submit(move);
}

// Back to the last moment when nothing was selected.
void TurnInput::stepBack() {
  std::vector<Step> kept = std::move(steps_);
  do {
    kept.pop_back();
  } while (!kept.empty() && !kept.back().draft.selected.empty());
  clear();
  steps_ = std::move(kept);
}

Widget TurnInput::amountRow(const Game& game, const Choices::Amount& amount, size_t index,
                            const Submit& submit) {
  const std::string number = std::to_string(index + 1);
  const Number value = amounts_.try_emplace(index, amount.lowest).first->second;
  const Result<Draft> picked = amount.pick(value);
  Message label = "turn.choose";
  if (picked && picked->complete) {
    if (const Result<GamePtr> next = game.play(picked->move())) label = (*next)->lastMoveLabel();
  }
  const auto change = [this, index](std::int64_t entered) {
    amounts_[index] = entered;
    previewed_ = index;
    refusal_ = {};
  };
  const std::string name = "amount:" + number + ":" + std::to_string(value);
  return ui::row("amount-row-" + number,
                 {ui::number("amount-" + number, amount.label, value, {amount.lowest, amount.highest}, change)
                      .live()
                      .withError(picked ? Message() : picked.error()),
                  ui::button("pick-" + number, label, [=, this] { take(name, picked, submit); })
                      .withIcon(Icon::Check)
                      .enabledIf(picked.has_value())});
}

// They go with the messages, which are always in view.
void TurnInput::addChoices(View& view, const GamePtr& game, const Choices& choices, const Submit& submit) {
  Widgets buttons;
  for (const Choices::Option& option : choices.options) {
    const std::string number = std::to_string(buttons.size() + 1);
    const auto choose = [=, this, draft = option.draft] { take("option:" + number, draft, submit); };
    buttons.push_back(ui::button("option-" + number, option.label, choose));
    view.previews[buttons.back().id] = [game, move = option.draft.move()](Scene& scene) {
      game->drawMove(scene, move, Tone::Focus);
    };
  }
  Widgets rows;
  if (!buttons.empty()) rows.push_back(ui::row("options", std::move(buttons)).as(Role::Chips));
  for (size_t index = 0; index < choices.amounts.size(); ++index) {
    rows.push_back(amountRow(*game, choices.amounts[index], index, submit));
  }
  if (!rows.empty()) view.messages.push_back(ui::stack("choices", std::move(rows)).as(Role::Tight));
}

void TurnInput::show(View& view, const GamePtr& game, Display display, const Submit& submit) {
  const Choices choices = game->choices(draft());
  addChoices(view, game, choices, submit);
  display.draft = draft();
  view.game = game;
  view.stage = Stage{game->scene(display)};
  if (previewed_) {
    const Result<Draft> preview = choices.amounts[*previewed_].pick(amounts_[*previewed_]);
    if (preview && !preview->steps.empty()) game->drawMove(view.stage->scene, preview->move(), Tone::Focus);
  }

  if (!game->hasLongTurns()) return;
  view.actions.push_back(
      ui::button("end-turn", "turn.end", [this, submit] { finish(draft().move(), submit); })
          .as(Role::Primary)
          .enabledIf(!draft().steps.empty()));
  view.controls.push_back(ui::row(
      "turn", {ui::button("step-back", "turn.stepBack", [this] { stepBack(); }).enabledIf(isUnderWay())}));
}

}  // namespace vidlicka
