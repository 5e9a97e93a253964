#pragma once

#include <memory>
#include <string>

#include "app/app.hpp"
#include "app/stage_json.hpp"

namespace vidlicka {

// The JSON that passes between the app and the shell; web/src/protocol.ts has its types.

std::unique_ptr<App> startApp(std::string_view environmentJson);
// Applies an event, and returns the page after it. "print" returns the widgets of the sheet instead.
std::string handleEvent(App& app, std::string_view eventJson);
std::string describePage(App& app, Elements elements, bool keyUsed = false);

}  // namespace vidlicka
