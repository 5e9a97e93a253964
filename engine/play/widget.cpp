#include "play/widget.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/text.hpp"

namespace vidlicka {
namespace {

// As people write it: "1 000 000", "+5", or with a typographic minus.
std::optional<std::int64_t> readNumber(std::string_view typed) {
  std::string digits = replaceAll(typed, "−", "-");
  for (const char* space : {" ", "\u00a0", "\u202f"}) {
    digits = replaceAll(digits, space, "");
  }
  if (digits.starts_with('+')) digits.erase(0, 1);
  std::int64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return number;
}

}  // namespace

// Out of line, so that each file that copies a widget need not compile the copying.
Widget::Widget(WidgetKind kind, std::string id, Message label)
    : kind(kind), id(std::move(id)), label(std::move(label)) {}
Widget::Widget(const Widget&) = default;
Widget::Widget(Widget&&) noexcept = default;
Widget& Widget::operator=(const Widget&) = default;
Widget& Widget::operator=(Widget&&) noexcept = default;
Widget::~Widget() = default;

Widget Widget::as(Role purpose) && {
  role = purpose;
  return std::move(*this);
}

Widget Widget::primaryIf(bool condition) && {
  return std::move(*this).as(condition ? Role::Primary : role);
}

Widget Widget::named(std::string name) && {
  id = std::move(name);
  return std::move(*this);
}

Widget Widget::withIcon(Icon shown) && {
  icon = shown;
  return std::move(*this);
}

Widget Widget::shownAs(Icon shown) && {
  return std::move(*this).withIcon(shown).unlabelled();
}

Widget Widget::unlabelled() && {
  labelHidden = true;
  return std::move(*this);
}

Widget Widget::shownAs(std::string text) && {
  symbol = std::move(text);
  return std::move(*this);
}

Widget Widget::enabledIf(bool condition) && {
  disabled = !condition;
  return std::move(*this);
}

Widget Widget::toned(Tone colour) && {
  tone = colour;
  return std::move(*this);
}

Widget Widget::explained(Message more) && {
  detail = std::move(more);
  return std::move(*this);
}

Widget Widget::live() && {
  reportsTyping = true;
  return std::move(*this);
}

Widget Widget::withError(Message message) && {
  error = std::move(message);
  return std::move(*this);
}

const Widget* findWidget(const Widgets& widgets, const std::function<bool(const Widget&)>& test) {
  for (const Widget& widget : widgets) {
    if (test(widget)) return &widget;
    if (const Widget* inner = findWidget(widget.children, test)) return inner;
  }
  return nullptr;
}

Result<void> checkValue(const Widget& widget, std::string_view value) {
  const bool hasOptions = widget.kind == WidgetKind::Choice || widget.kind == WidgetKind::Menu;
  if (hasOptions && !std::ranges::contains(widget.children, value, &Widget::value)) {
    return failure("input.noSuchOption");
  }
  if (widget.kind == WidgetKind::Number) {
    const auto [least, most] = widget.range;
    const std::optional<std::int64_t> number = readNumber(value);
    if (!number || *number < least || *number > most) {
      return failure(
          Message("input.number").with("value", excerpt(value)).with("least", least).with("most", most));
    }
  }
  if (widget.kind == WidgetKind::FileOpener) {
    if (std::ssize(value) > widget.range.most) {
      return failure(Message("input.largeFile").with("most", widget.range.most / 1000));
    }
    if (value.contains('\0')) return failure("input.notText");
  }
  return {};
}

namespace ui {
namespace {

Widget withValue(Widget widget, std::string value) {
  widget.value = std::move(value);
  return widget;
}

}  // namespace

Widget heading(Message label) {
  return {WidgetKind::Heading, "", std::move(label)};
}

Widget text(Message label) {
  return {WidgetKind::Text, "", std::move(label)};
}

Widget note(Message label) {
  return text(std::move(label)).as(Role::Note);
}

Widget feedback(std::string id, Message label, Tone tone) {
  return Widget(WidgetKind::Feedback, std::move(id), std::move(label)).toned(tone);
}

Widget code(std::string text) {
  return withValue({WidgetKind::Code, "", {}}, std::move(text));
}

Widget snippet(std::string id, std::string text) {
  return withValue({WidgetKind::Snippet, std::move(id), "share.copy"}, std::move(text))
      .explained("share.copied");
}

Widget figure(std::string id, Message description, std::string svg) {
  return withValue({WidgetKind::Figure, std::move(id), std::move(description)}, std::move(svg));
}

Widget preview(std::string id, Message label, const Link& link) {
  return withValue({WidgetKind::Preview, std::move(id), std::move(label)}, link.text());
}

Widget legend(const LegendEntry& entry) {
  return Widget(WidgetKind::Legend, "", entry.meaning).toned(entry.swatch.tone).shownAs(entry.swatch.text);
}

Widget progress(Message label, int done, int most) {
  Widget widget(WidgetKind::Progress, "", std::move(label));
  widget.value = std::to_string(done);
  widget.range.most = most;
  return widget;
}

Widget button(std::string id, Message label, Action action) {
  Widget widget(WidgetKind::Button, std::move(id), std::move(label));
  widget.handler = [action = std::move(action)](const std::string& /*value*/) { action(); };
  return widget;
}

Widget toggle(std::string id, Message label, bool on, Action action) {
  Widget widget = button(std::move(id), std::move(label), std::move(action));
  widget.kind = WidgetKind::Toggle;
  widget.on = on;
  return widget;
}

Widget item(std::string id, Message label, bool chosen, Action action) {
  Widget widget = toggle(std::move(id), std::move(label), chosen, std::move(action));
  widget.kind = WidgetKind::Item;
  return widget;
}

Widget field(std::string id, Message label, std::string value, Widget::Handler handler) {
  Widget widget(WidgetKind::Field, std::move(id), std::move(label));
  widget.value = std::move(value);
  widget.handler = std::move(handler);
  return widget;
}

Widget textArea(std::string id, Message label, std::string value, Widget::Handler handler) {
  Widget widget = field(std::move(id), std::move(label), std::move(value), std::move(handler)).live();
  widget.kind = WidgetKind::TextArea;
  return widget;
}

Widget number(std::string id, Message label, std::int64_t value, NumberRange range,
              const std::function<void(std::int64_t)>& handler) {
  const Widgets steppers{
      button(id + "-less", "input.less", [=] { handler(value - 1); })
          .shownAs(Icon::Minus)
          .enabledIf(value > range.least),
      button(id + "-more", "input.more", [=] { handler(value + 1); })
          .shownAs(Icon::Plus)
          .enabledIf(value < range.most),
  };
  Widget widget = field(std::move(id), std::move(label), std::to_string(value),
                        [=](const std::string& typed) { handler(readNumber(typed).value_or(value)); });
  widget.kind = WidgetKind::Number;
  widget.range = range;
  widget.children = steppers;
  return widget;
}

Widget fileOpener(std::string id, Message label, std::string extensions, Widget::Handler handler) {
  Widget widget = field(std::move(id), std::move(label), std::move(extensions), std::move(handler));
  widget.kind = WidgetKind::FileOpener;
  widget.range.most = kLargestFile;
  return std::move(widget).withIcon(Icon::Open);
}

Widget choice(std::string id, Message label, const std::vector<Option>& options, std::string value,
              Widget::Handler handler) {
  Widget widget = field(std::move(id), std::move(label), std::move(value), std::move(handler));
  widget.kind = WidgetKind::Choice;
  for (const Option& option : options) {
    widget.children.emplace_back(WidgetKind::Option, "", option.label).value = option.value;
  }
  return widget;
}

Widget menu(std::string id, Message label, const std::vector<Option>& options, std::string value,
            Widget::Handler handler) {
  Widget widget = choice(std::move(id), std::move(label), options, std::move(value), std::move(handler));
  widget.kind = WidgetKind::Menu;
  return widget;
}

std::vector<Option> optionsFrom(std::string_view commaSeparated, const std::string& prefix) {
  std::vector<Option> options;
  for (const std::string_view value : split(commaSeparated, ',')) {
    options.push_back({std::string(value), Message(prefix + std::string(value))});
  }
  return options;
}

Widget slider(std::string id, Message label, int value, int most, const std::function<void(int)>& handler) {
  Widget widget = field(std::move(id), std::move(label), std::to_string(value),
                        [handler](const std::string& text) { handler(parseInteger(text).value_or(0)); });
  widget.kind = WidgetKind::Slider;
  widget.range.most = most;
  return widget;
}

Widget link(Message label, Link target) {
  Widget widget(WidgetKind::Link, "", std::move(label));
  widget.target = std::move(target);
  return widget;
}

Widget address(Message label, std::string url) {
  Widget widget(WidgetKind::Address, "", std::move(label));
  widget.value = std::move(url);
  return widget;
}

Widget card(Message title, Message detail, Scene picture, Link target) {
  Widget widget = link(std::move(title), std::move(target)).explained(std::move(detail));
  widget.kind = WidgetKind::Card;
  widget.picture = std::move(picture);
  return widget;
}

Widget row(std::string id, Widgets children) {
  Widget widget(WidgetKind::Row, std::move(id), {});
  widget.children = std::move(children);
  return widget;
}

Widget stack(std::string id, Widgets children) {
  Widget widget = row(std::move(id), std::move(children));
  widget.kind = WidgetKind::Stack;
  return widget;
}

Widget group(std::string id, Message title, Widgets children) {
  Widget widget(WidgetKind::Group, std::move(id), std::move(title));
  widget.children = std::move(children);
  return widget;
}

Widget table(std::string id, Message caption, std::vector<Widgets> rows) {
  Widget widget(WidgetKind::Table, std::move(id), std::move(caption));
  widget.children.reserve(rows.size());
  for (Widgets& cells : rows) {
    widget.children.push_back(row("", std::move(cells)));
  }
  return widget;
}

Widget fold(std::string id, Message label, bool openAtFirst, Widgets children) {
  Widget widget(WidgetKind::Fold, std::move(id), std::move(label));
  widget.on = openAtFirst;
  widget.children = std::move(children);
  return widget;
}

}  // namespace ui
}  // namespace vidlicka
