#pragma once

#include "app/app.hpp"
#include "core/json.hpp"

namespace vidlicka {

// The size of the picture, and the elements that lie over it for screen readers and the keyboard.
Json describeStage(App& app, bool withCells);

}  // namespace vidlicka
