#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "game/game.hpp"
#include "picture/stage.hpp"
#include "play/context.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// How a game has ended.
struct Finale {
  // The status begins with it.
  Message headline;
  // What the board shows plainly enough, for those who only hear it.
  Message lastMoves;
  bool isStudentsWin = false;
};

// All that a screen shows at one moment.
struct View {
  Message title;
  // Whose turn it is, and what just happened.
  Message status;
  Tone statusTone = Tone::Plain;
  std::optional<Finale> finale;
  // Something is wrong with a link or an input.
  Message alert;
  std::optional<Stage> stage;
  // What the stage's own buttons do, by their `action`.
  std::map<std::string, ui::Action> stageActions;
  // What the board shows while a button is pointed at, by the button's id.
  std::map<std::string, std::function<void(Scene&)>> previews;
  // The board, the status, the messages and the actions never leave the screen. The intro, the controls and
  // the panel share one area that scrolls, and the board leaves room for the first two where it can. The
  // question, or the rules.
  Widgets intro;
  // What the work needs at hand, such as a quiz's options, brushes or a list of rules.
  Widgets controls;
  // All the rest. An embed leaves it out.
  Widgets panel;
  // The app folds these away at the end of the panel.
  Widgets forTeachers;
  // The answer to what the student has just done, such as a hint, a verdict or a legend. The newest is first.
  Widgets messages;
  // One row of up to six buttons. At most one is primary, and the others should have icons.
  Widgets actions;
  // What paper needs of the controls, as lines of text. A Role::Question here replaces the intro's.
  Widgets handout;
  // The position on show, if there is one.
  GamePtr game;
  // A drag paints the cells that it crosses, instead of panning.
  bool dragPaints = false;
  // A finger's first tap on a cell only points at it.
  bool pointsFirst = false;

  [[nodiscard]] std::array<const Widgets*, 5> parts() const {
    return {&intro, &controls, &panel, &messages, &actions};
  }
};

// One kind of page. Its state is all in `link()`, apart from what a reload may forget.
class Screen {
 public:
  virtual ~Screen() = default;

  // Without the keys that the app carries from screen to screen, such as `lang`.
  [[nodiscard]] virtual Link link() const = 0;
  // Called before each `view`, to act on answers and on the time.
  virtual void update() {}
  // `pointer` is the cell under the mouse or the keyboard's cursor.
  [[nodiscard]] virtual View view(std::optional<Cell> pointer) = 0;

  virtual void touch(const Touch& /*touch*/) {}
  // While `View::dragPaints`: a drag that began with `touch` has reached this cell.
  virtual void paint(Cell /*cell*/) {}
  // A key that the board does not use itself, named as in the browser. True if it did something.
  virtual bool press(std::string_view /*key*/, Cell /*cursor*/) { return false; }
};

using ScreenPtr = std::unique_ptr<Screen>;

// The legend, the working and the notes of a scene.
Widget explanationOf(const Scene& scene);

// A screen from a module that the app does not link, such as one family's own editor. `registerBundle` adds
// it, and it then gets its links before the play screen and the editor do.
struct ScreenKind {
  bool (*takes)(const Link& link);
  Result<ScreenPtr> (*open)(Context& context, const Link& link);
  // The link that leads to it from a game, if that game has one.
  std::optional<Widget> (*entry)(const Context& context, const Game& game);
};

void addScreenKind(const ScreenKind& kind);
// Null if none takes the link.
const ScreenKind* screenKindFor(const Link& link);
Widgets entriesToScreens(const Context& context, const Game& game);

// What came of an action that changes nothing on the screen. It is told for as long as the screen keeps its
// link.
class Notice {
 public:
  void post(Widgets messages, const Link& link) {
    messages_ = std::move(messages);
    postedAt_ = link.text();
  }

  void addTo(View& view, const Link& link) {
    if (!messages_.empty() && postedAt_ != link.text()) messages_.clear();
    view.messages.insert_range(view.messages.begin(), messages_);
  }

 private:
  Widgets messages_;
  std::string postedAt_;
};

}  // namespace vidlicka
