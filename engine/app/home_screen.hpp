#pragma once

#include "play/screen.hpp"

namespace vidlicka {

ScreenPtr homeScreen(Context& context);

}  // namespace vidlicka
