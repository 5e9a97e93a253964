#include "play/widget.hpp"

#include "core/text.hpp"

namespace vidlicka {

// Out of line, to keep the page small.
Widget::Widget(const char* kind, std::string id, Message label)
    : kind(kind), id(std::move(id)), label(std::move(label)) {}
Widget::Widget(const Widget&) = default;
Widget::Widget(Widget&&) noexcept = default;
Widget& Widget::operator=(const Widget&) = default;
Widget& Widget::operator=(Widget&&) noexcept = default;
Widget::~Widget() = default;

Widget Widget::styled(const char* name) && {
  style += style.empty() ? name : std::string(" ") + name;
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

namespace ui {

Widget heading(Message label) {
  return {"heading", "", std::move(label)};
}

Widget text(Message label) {
  return {"text", "", std::move(label)};
}

Widget feedback(std::string id, Message label, Tone tone) {
  return Widget("feedback", std::move(id), std::move(label)).toned(tone);
}

Widget code(std::string text) {
  Widget widget("code", "", {});
  widget.value = std::move(text);
  return widget;
}

Widget legend(const LegendEntry& entry) {
  return Widget("legend", "", entry.meaning).toned(entry.swatch.tone).shownAs(entry.swatch.text);
}

Widget progress(Message label, int done, int most) {
  Widget widget("progress", "", std::move(label));
  widget.value = std::to_string(done);
  widget.most = most;
  return widget;
}

Widget button(std::string id, Message label, Action action) {
  Widget widget("button", std::move(id), std::move(label));
  widget.handler = [action = std::move(action)](const std::string& /*value*/) { action(); };
  return widget;
}

Widget toggle(std::string id, Message label, bool on, Action action) {
  Widget widget = button(std::move(id), std::move(label), std::move(action));
  widget.kind = "toggle";
  widget.on = on;
  return widget;
}

Widget field(std::string id, Message label, std::string value, Widget::Handler handler) {
  Widget widget("field", std::move(id), std::move(label));
  widget.value = std::move(value);
  widget.handler = std::move(handler);
  return widget;
}

Widget choice(std::string id, Message label, const std::vector<Option>& options, std::string value,
              Widget::Handler handler) {
  Widget widget = field(std::move(id), std::move(label), std::move(value), std::move(handler));
  widget.kind = "choice";
  for (const Option& option : options) {
    widget.children.emplace_back("option", "", option.label).value = option.value;
  }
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
  widget.kind = "slider";
  widget.most = most;
  return widget;
}

Widget link(Message label, Link target) {
  Widget widget("link", "", std::move(label));
  widget.target = std::move(target);
  return widget;
}

Widget address(Message label, std::string url) {
  Widget widget("address", "", std::move(label));
  widget.value = std::move(url);
  return widget;
}

Widget card(Message title, Message detail, Scene picture, Link target) {
  Widget widget = link(std::move(title), std::move(target)).explained(std::move(detail));
  widget.kind = "card";
  widget.picture = std::move(picture);
  return widget;
}

Widget row(std::string id, Widgets children) {
  Widget widget("row", std::move(id), {});
  widget.children = std::move(children);
  return widget;
}

Widget stack(std::string id, Widgets children) {
  Widget widget = row(std::move(id), std::move(children));
  widget.kind = "stack";
  return widget;
}

Widget fold(std::string id, Message label, bool openAtFirst, Widgets children) {
  Widget widget("fold", std::move(id), std::move(label));
  widget.on = openAtFirst;
  widget.children = std::move(children);
  return widget;
}

}  // namespace ui
}  // namespace vidlicka
