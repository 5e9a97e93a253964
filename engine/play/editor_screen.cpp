#include "play/editor_screen.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/language.hpp"
#include "core/text.hpp"
#include "game/record.hpp"
#include "game/registry.hpp"
#include "link/keys.hpp"
#include "play/overlay_set.hpp"
#include "play/play_state.hpp"
#include "play/screen.hpp"
#include "play/undo_stack.hpp"

namespace vidlicka {
namespace {

constexpr size_t kMostOptionsSideBySide = 5;

// The page writes cells as (5, 5) (6, 7).
std::string cellsInNotation(std::string_view typed) {
  std::string text;
  bool inBrackets = false;
  for (const char character : typed) {
    if (character == '(' || character == ')') {
      inBrackets = character == '(';
      if (inBrackets && !trim(text).empty() && !trim(text).ends_with(',')) text += ',';
    } else if (character == ',' || character == ';') {
      text += inBrackets ? '.' : ',';
    } else if (character != ' ' || !inBrackets || !text.ends_with('.')) {
      text += character;
    }
  }
  return text;
}

// The numbers of "5,5" or "5 5; 6 7". Empty if the text has any other sign.
std::vector<std::string> bareNumbersIn(std::string_view typed) {
  if (typed.find_first_not_of("0123456789,; ") != std::string_view::npos) return {};
  const std::string spaced = replaceAll(replaceAll(typed, ",", " "), ";", " ");
  std::vector<std::string> numbers;
  for (const std::string_view number : split(spaced, ' ')) {
    if (!number.empty()) numbers.emplace_back(number);
  }
  return numbers;
}

std::string inNotation(KeyType type, std::string_view typed) {
  const std::vector<std::string> numbers = bareNumbersIn(typed);
  if (type == KeyType::Sides) return numbers.empty() ? replaceAll(typed, "*", "x") : join(numbers, "x");
  if (type == KeyType::Numbers) return replaceAll(typed, ";", ",");
  if (type == KeyType::Cells && !numbers.empty() && numbers.size() % 2 == 0) {
    std::vector<std::string> cells;
    for (size_t index = 0; index < numbers.size(); index += 2) {
      cells.push_back(numbers[index] + "." + numbers[index + 1]);
    }
    return join(cells, ",");
  }
  return cellsInNotation(typed);
}

// With this brush, one tap picks a piece up and the next puts it down.
constexpr std::string_view kMoveBrush = "place";

// Nobody means to edit a finished game. Where a family cannot write a position, only its start can be edited.
GamePtr positionMeant(const Match& match) {
  const GamePtr& meant = match.game().outcome() ? match.setPosition() : match.record().now();
  return openStart(meant->link().has(keys::kPlay) ? match.record().start()->link() : meant->link())
      .value_or(match.record().start());
}

std::vector<Cell> movablePlaces(const Scene& scene) {
  std::vector<Cell> places;
  for (const Mark& mark : scene.marks) {
    const bool movable = mark.figure == Figure::Piece || mark.figure == Figure::Token;
    if (movable && !mark.ghost) places.push_back(mark.cell);
  }
  return places;
}

std::string firstGameOf(const Family& family) {
  return std::string(split(family.games, ',').front());
}

// Its example's title is that of one game, so it is only for a family that has no name.
Message familyName(const Game& example) {
  const std::string key = "editor.family." + firstGameOf(example.family());
  return hasTranslation(key) ? Message(key) : example.title();
}

// The position is always a possible one: a change that would spoil it is refused with the reason.
class EditorScreen final : public Screen {
 public:
  EditorScreen(Context& context, PlayState played)
      : context_(context),
        played_(std::move(played)),
        earlier_(played_.match.record().lines().empty() ? played_.earlier : EarlierGame(played_.link())),
        versions_(positionMeant(played_.match)) {
    for (const Family* family : families()) {
      const Result<GamePtr> example = Link::parse(family->example).and_then(openStart);
      if (example) examples_.push_back(*example);
    }
  }

  [[nodiscard]] Link link() const override { return withOverlay(playLink(), overlays::kEditor); }

  void touch(const Touch& touch) override {
    if (game().brushes().empty()) return;
    const std::optional<Cell> held = std::exchange(held_, std::nullopt);
    const std::vector<Cell> pieces = movablePlaces(game().scene({}));
    if (brush() != kMoveBrush || touch.draggedFrom || pieces.size() < 2)
      return apply(game().painted(brush(), touch));
    fault_ = {};
    if (held && held != touch.cell)
      return apply(game().painted(brush(), {.cell = touch.cell, .draggedFrom = held}));
    if (!held && std::ranges::contains(pieces, touch.cell)) held_ = touch.cell;
  }

  bool press(std::string_view key, Cell /*cursor*/) override {
    if (key != "Undo" && key != "Redo") return false;
    key == "Undo" ? undo() : redo();
    return true;
  }

  View view(std::optional<Cell> /*pointer*/) override {
    View view{.title = Message("editor.title").with("title", game().title())};
    if (!fault_.empty()) view.alert = Message("error.inKey").with("key", faultyField_).with("fault", fault_);
    view.game = versions_.now();
    view.stage = Stage{game().scene(display())};
    if (held_) view.stage->scene.marks.push_back(selectedMark(*held_));
    view.status = prompt(view.stage->scene);
    view.actions = actions();
    if (const std::vector<std::string> brushes = game().brushes(); !brushes.empty()) {
      const auto choose = [this](const std::string& brush) {
        brush_ = brush;
        held_.reset();
      };
      view.controls.push_back(
          ui::choice("brush", "editor.brush", ui::optionsFrom(join(brushes, ","), "brush."), brush(), choose)
              .as(Role::Brushes));
    }
    view.controls.push_back(familyChoice());
    view.controls.append_range(fieldsFor(game().settings()));
    view.controls.push_back(ui::text(game().rules()).as(Role::Rules));
    view.controls.push_back(captionFields());
    view.controls.append_range(entriesToScreens(context_, game()));
    earlier_.addLink(view.controls);
    return view;
  }

 private:
  [[nodiscard]] bool isClearable() const {
    const Result<Record> cleared = Record::open(game().cleared());
    return !cleared || cleared->now()->link().text() != game().link().text();
  }

  struct Refused {
    std::string key;
    std::string typed;
  };

  [[nodiscard]] const Game& game() const { return *versions_.now(); }

  [[nodiscard]] Link playLink() const {
    Link link = game().link().setAll(linkOf(context_, played_.match.opponent()));
    return link.setAll(played_.carriedTo(game())).setAll(earlier_.link());
  }

  // The overlays that only help to see the board, such as the view in space, stay on.
  [[nodiscard]] Display display() const {
    Display display;
    for (const Overlay& overlay : game().overlays()) {
      if (!overlay.spoils && played_.overlays.shows(overlay.name)) display.overlays.push_back(overlay.name);
    }
    // A brush may paint something that play does not show, such as the shape of a tile.
    display.overlays.push_back(brush());
    return display;
  }

  // The chosen one, as long as the game has it.
  [[nodiscard]] std::string brush() const {
    const std::vector<std::string> brushes = game().brushes();
    return brushes.empty() || std::ranges::contains(brushes, brush_) ? brush_ : brushes.front();
  }

  [[nodiscard]] Message prompt(const Scene& scene) const {
    if (game().brushes().empty()) return "editor.useFields";
    if (brush() == kMoveBrush && !held_ && movablePlaces(scene).size() > 1) return "editor.pickUp";
    return Message("brush.prompt." + brush());
  }

  Widgets actions() {
    return {
        ui::button("undo", "match.undo", [this] { undo(); })
            .withIcon(Icon::Undo)
            .enabledIf(versions_.canUndo() || refused_),
        ui::button("redo", "match.redo", [this] { redo(); })
            .withIcon(Icon::Redo)
            .enabledIf(versions_.canRedo()),
        ui::button("clear", "editor.clear", [this] { apply(game().cleared()); })
            .withIcon(Icon::Erase)
            .enabledIf(isClearable()),
        // A value that was refused must not be taken for one that holds.
        ui::button("done", "editor.done", [this] { context_.navigate(playLink()); })
            .as(Role::Primary)
            .enabledIf(!refused_),
    };
  }

  Widget familyChoice() {
    std::vector<ui::Option> options;
    options.reserve(examples_.size());
    for (const GamePtr& example : examples_) {
      options.push_back({firstGameOf(example->family()), familyName(*example)});
    }
    const auto choose = [this](const std::string& name) {
      for (const GamePtr& example : examples_) {
        const bool isOther = &example->family() != &game().family();
        if (isOther && firstGameOf(example->family()) == name)
          apply(example->link().setAll(game().captions().link()));
      }
    };
    return ui::menu("family", "editor.family", options, firstGameOf(game().family()), choose);
  }

  Widget captionFields() {
    const Link captions = game().captions().link();
    std::vector<Setting> settings;
    for (const Key& key : declaredKeys()) {
      if (key.role == KeyRole::Caption) settings.push_back({key, captions.get(key)});
    }
    return ui::fold("captions", "editor.captions", !captions.entries().empty(), fieldsFor(settings));
  }

  Widgets fieldsFor(const std::vector<Setting>& settings) {
    Widgets fields;
    fields.reserve(settings.size());
    for (Setting setting : settings) {
      // A value that was refused stays in its field, to be mended.
      if (refused_ && refused_->key == setting.key.name) setting.value = refused_->typed;
      fields.push_back(fieldFor(setting, [this, setting](const std::string& typed) { set(setting, typed); }));
    }
    return fields;
  }

  void set(const Setting& setting, const std::string& typed) {
    const Key& key = setting.key;
    apply(readField(key, typed).and_then([&](const std::string& value) {
      return game().withSetting(key.name, value);
    }));
    if (fault_.empty()) return;
    // A link's words for a missing value say which key to add.
    if (trim(typed).empty()) fault_ = "editor.empty";
    faultyField_ = Message(setting.words);
    if (key.type != KeyType::Flag && key.type != KeyType::Choice) refused_ = {std::string(key.name), typed};
  }

  void apply(const Result<Link>& changed) {
    forgetInput();
    const Result<GamePtr> next = changed.and_then(openStart);
    if (!next) {
      fault_ = next.error().withoutLinkKey();
    } else if (const Link own = withOverlay((*next)->link(), overlays::kEditor);
               screenKindFor(own) != nullptr) {
      context_.navigate(own);
    } else if ((*next)->link().text() != game().link().text()) {
      versions_.change(*next);
    }
  }

  void undo() {
    if (!refused_) versions_.undo();
    forgetInput();
  }

  void redo() {
    versions_.redo();
    forgetInput();
  }

  void forgetInput() {
    fault_ = {};
    faultyField_ = "editor.refused";
    refused_.reset();
    held_.reset();
  }

  Context& context_;
  PlayState played_;
  EarlierGame earlier_;
  UndoStack<GamePtr> versions_;
  // A game of each family.
  std::vector<GamePtr> examples_;
  std::string brush_;
  std::optional<Cell> held_;
  Message fault_;
  // Its label, which means more here than a key of the link.
  Message faultyField_;
  std::optional<Refused> refused_;
};

}  // namespace

Widget fieldFor(const Setting& setting, Widget::Handler change) {
  const Key& key = setting.key;
  const std::string id = "set-" + std::string(key.name);
  const Message label(setting.words);
  if (key.type == KeyType::Flag || key.type == KeyType::Choice) {
    const std::vector<ui::Option> options =
        ui::optionsFrom(key.type == KeyType::Flag ? "0,1" : key.choices, setting.words + ".");
    const auto control = options.size() > kMostOptionsSideBySide ? ui::menu : ui::choice;
    return control(id, label, options, setting.value, std::move(change));
  }
  const auto control = setting.value.contains('\n') ? ui::textArea : ui::field;
  return control(id, label, setting.value, std::move(change)).explained(Message(setting.words + ".help"));
}

Result<std::string> readField(const Key& key, std::string_view typed) {
  if (key.keepsText()) return std::string(typed.contains('\n') ? typed : trim(typed));
  if (trim(typed).empty()) {
    if (key.type == KeyType::Cells || key.type == KeyType::Notation) return "";
    return failure("editor.empty");
  }
  // Read as part of a link, so that a field accepts all that a link does. Another pair follows it, since
  // words after a link's last value are taken for the sentence round the link, and dropped.
  const Result<Link> entry =
      Link::parse(std::string(key.name) + "=" + inNotation(key.type, typed) + "&embed=0");
  if (entry && entry->entries().size() == 2 && !entry->get(key).empty()) return entry->get(key);
  return failure(Message("error.notAValue").with("value", excerpt(typed)));
}

bool isEditor(const Link& link) {
  return lists(link.get(keys::kShow), overlays::kEditor);
}

Link editedGame(const Link& link) {
  return withoutOverlay(link, overlays::kEditor).without({KeyRole::Work});
}

Result<ScreenPtr> openEditor(Context& context, const Link& link) {
  Result<PlayState> played = PlayState::open(context, withoutOverlay(link, overlays::kEditor));
  if (!played) return failure(played.error());
  return std::make_unique<EditorScreen>(context, std::move(*played));
}

}  // namespace vidlicka
