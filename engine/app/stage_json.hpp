#pragma once

#include "app/app.hpp"
#include "core/json.hpp"

namespace vidlicka {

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

}  // namespace vidlicka
