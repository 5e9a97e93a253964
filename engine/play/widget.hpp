#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "link/link.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

// The functions of play/widget.hpp say what each is.
enum class WidgetKind : std::uint8_t {
  Heading,
  Text,
  Feedback,
  Code,
  Legend,
  Progress,
  Button,
  Toggle,
  Item,
  Choice,
  Menu,
  Option,
  Slider,
  Field,
  TextArea,
  Number,
  FileOpener,
  Link,
  Address,
  Card,
  Row,
  Stack,
  Group,
  Fold,
  Table,
  // These three are for sharing and paper: text to copy, a live embed, and an SVG.
  Snippet,
  Preview,
  Figure,
};

// What a widget is for. Its look follows from this, and so does whether it goes on paper.
enum class Role : std::uint8_t {
  Plain,

  // Buttons and links.
  // The one thing to do next.
  Primary,
  // A link that looks like a button.
  Entry,
  // A step of a lesson that is finished.
  Done,
  Brand,
  // An address that is saved instead of opened.
  Download,

  // Text.
  Note,
  Lead,
  // What the student is asked. Worksheets and figures repeat it.
  Question,
  // Who wins. Figures repeat it.
  Verdict,
  Rules,
  // A text area for Python.
  Program,
  // On paper: a label before a line to fill in, and an empty line to write on.
  Blank,
  Ruled,

  // Choices.
  Tabs,
  Brushes,

  // Rows and stacks.
  Tight,
  Chips,
  Cards,
  Columns,
  TitleBar,
  Moves,
  Answers,
  Steps,
  GameList,
  RuleList,
  // The row of a list that is in use.
  Active,
  // A box round a message and its buttons.
  Callout,
};

// web/src/icons.ts draws them.
enum class Icon : std::uint8_t {
  Undo,
  Redo,
  Restart,
  Hint,
  Verdict,
  Review,
  Tree,
  First,
  Previous,
  Next,
  Last,
  Play,
  Pause,
  Stop,
  Up,
  Down,
  Plus,
  Minus,
  Close,
  Check,
  Erase,
  Edit,
  Rotate,
  Shuffle,
  Open,
  Save,
  Print,
  Share,
  Help,
  Language,
  Fork,
};

// Both ends belong to it.
struct NumberRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

// A control or a piece of text beside the board, as data. web/src/widgets.ts shows each kind as HTML.
struct Widget {
  using Handler = std::function<void(const std::string& value)>;

  WidgetKind kind;
  // Unique in a view. It keeps the focus in place, and names the widget when it is used.
  std::string id;
  Message label;
  Message detail;
  std::string value;
  Role role = Role::Plain;
  std::optional<Icon> icon;
  // Shown in place of the label.
  std::string symbol;
  // The label is only read out.
  bool labelHidden = false;
  bool on = false;
  bool disabled = false;
  // It reports each change while the student types, and not only when they have finished.
  bool reportsTyping = false;
  NumberRange range;
  // What is wrong with the typed value, and where.
  Message error;
  std::optional<Tone> tone;
  std::optional<Link> target;
  std::optional<Scene> picture;
  std::vector<Widget> children;
  Handler handler;

  Widget(WidgetKind kind, std::string id, Message label);
  Widget(const Widget&);
  Widget(Widget&&) noexcept;
  Widget& operator=(const Widget&);
  Widget& operator=(Widget&&) noexcept;
  ~Widget();

  [[nodiscard]] Widget as(Role purpose) &&;
  [[nodiscard]] Widget primaryIf(bool condition) &&;
  [[nodiscard]] Widget named(std::string name) &&;
  // An icon beside the label. Where the row of actions is too narrow, the icon stands alone.
  [[nodiscard]] Widget withIcon(Icon shown) &&;
  // An icon or a symbol in place of the label.
  [[nodiscard]] Widget shownAs(Icon shown) &&;
  [[nodiscard]] Widget shownAs(std::string text) &&;
  [[nodiscard]] Widget unlabelled() &&;
  [[nodiscard]] Widget enabledIf(bool condition) &&;
  [[nodiscard]] Widget toned(Tone colour) &&;
  [[nodiscard]] Widget explained(Message more) &&;
  [[nodiscard]] Widget live() &&;
  // For a field or a text area. An empty message means that nothing is wrong.
  [[nodiscard]] Widget withError(Message message) &&;
};

using Widgets = std::vector<Widget>;

// The first widget at any depth that passes the test, or null.
const Widget* findWidget(const Widgets& widgets, const std::function<bool(const Widget&)>& test);

namespace ui {

using Action = std::function<void()>;

struct Option {
  std::string value;
  Message label;
};

// A longer file is refused before a handler sees it.
constexpr int kLargestFile = 200'000;

Widget heading(Message label);
Widget text(Message label);
// Small and faint.
Widget note(Message label);
// Text that is read out when it appears or changes.
Widget feedback(std::string id, Message label, Tone tone);
Widget code(std::string text);
// Text with a button that copies it.
Widget snippet(std::string id, std::string text);
Widget figure(std::string id, Message description, std::string svg);
// The link's screen, live in a frame.
Widget preview(std::string id, Message label, const Link& link);
Widget legend(const LegendEntry& entry);
// `most` 0 means that the end is not known.
Widget progress(Message label, int done, int most);

Widget button(std::string id, Message label, Action action);
// A switch. Among the actions it is a button that stays pressed.
Widget toggle(std::string id, Message label, bool on, Action action);
// An entry of a list that may be the chosen one, such as a move or an answer.
Widget item(std::string id, Message label, bool chosen, Action action);
// A few options side by side.
Widget choice(std::string id, Message label, const std::vector<Option>& options, std::string value,
              Widget::Handler handler);
// A drop-down list.
Widget menu(std::string id, Message label, const std::vector<Option>& options, std::string value,
            Widget::Handler handler);
// Each option's label is the message `prefix + value`.
std::vector<Option> optionsFrom(std::string_view commaSeparated, const std::string& prefix);
Widget slider(std::string id, Message label, int value, int most, const std::function<void(int)>& handler);

// One line. It reports on Enter or when it is left, unless it is made `live()`.
Widget field(std::string id, Message label, std::string value, Widget::Handler handler);
// Numbered lines of code. It reports as the student types.
Widget textArea(std::string id, Message label, std::string value, Widget::Handler handler);
// A field between the buttons ID-less and ID-more. The app refuses whatever is not a number in the range.
Widget number(std::string id, Message label, std::int64_t value, NumberRange range,
              const std::function<void(std::int64_t)>& handler);
// A button that asks for a file, such as ".game,.txt", and reports its text. Context::saveFile saves one.
Widget fileOpener(std::string id, Message label, std::string extensions, Widget::Handler handler);

// To another screen of the app.
Widget link(Message label, Link target);
// To an address, in a new tab.
Widget address(Message label, std::string url);
Widget card(Message title, Message detail, Scene picture, Link target);

// Side by side, wrapping; with a role, whatever that role lays out.
Widget row(std::string id, Widgets children);
Widget stack(std::string id, Widgets children);
// A stack under a title, such as the question that its switches answer.
Widget group(std::string id, Message title, Widgets children);
Widget fold(std::string id, Message label, bool openAtFirst, Widgets children);
// The first row holds the columns' headings. A cell is any widget, usually a toned text or an item.
Widget table(std::string id, Message caption, std::vector<Widgets> rows);

}  // namespace ui

// Whether a widget's handler may be given this value. If not, the message tells the student why.
Result<void> checkValue(const Widget& widget, std::string_view value);

}  // namespace vidlicka
