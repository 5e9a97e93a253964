#pragma once

namespace vidlicka {

// Registers the families and exercises that Vidlička comes with. A program calls it before it reads a link.
void registerBundle();
// Registers what a lesson may claim. It stands apart so that the page, which checks no claims, leaves it out.
void registerMeasures();

}  // namespace vidlicka
