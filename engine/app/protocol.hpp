#pragma once

#include <memory>
#include <string>

#include "app/app.hpp"
#include "core/json.hpp"
#include "play/context.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// What web/src calls each. A kind and a role are also classes of the style sheets.
const char* shellName(WidgetKind kind);
const char* shellName(Role role);
const char* shellName(Icon icon);
const char* shellName(EffectKind kind);

class WidgetWriter {
 public:
  WidgetWriter(const Context& context, bool dark) : context_(context), dark_(dark) {}

  [[nodiscard]] Json write(const Widget& widget) const;
  [[nodiscard]] Json write(const Widgets& widgets) const;

 private:
  const Context& context_;
  bool dark_;
};

Json describeEffect(const Effect& effect);

// The elements over the cells are the costly part of a page.
enum class Elements : std::uint8_t {
  // After pointing or dragging.
  Unchanged,
  // If there are many, the shell is told to ask for them once the picture is drawn.
  IfFew,
  All,
};

// The size of the picture, and the elements that lie over it for screen readers and the keyboard.
Json describeStage(App& app, Elements elements);

// The JSON that passes between the app and the shell; web/src/protocol.ts has its types.

std::unique_ptr<App> startApp(std::string_view environmentJson);
// Applies an event, and returns the page after it. "print" returns the widgets of the sheet instead.
std::string handleEvent(App& app, std::string_view eventJson);
std::string describePage(App& app, Elements elements, bool keyUsed = false);

}  // namespace vidlicka
