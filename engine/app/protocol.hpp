#pragma once

#include <memory>
#include <string>

#include "app/app.hpp"

namespace vidlicka {

// The JSON that passes between the app and the shell; web/src/protocol.ts has its types.

std::unique_ptr<App> startApp(std::string_view environmentJson);
// Applies an event, and returns the page after it. "print" returns the widgets of the sheet instead.
std::string handleEvent(App& app, std::string_view eventJson);
// The elements over the cells are the costly part, so pointing and dragging leave them out.
std::string describePage(App& app, bool withCells, bool keyUsed = false);

}  // namespace vidlicka
