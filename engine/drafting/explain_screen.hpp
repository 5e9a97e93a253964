#pragma once

namespace vidlicka::drafting {

// Registers `show=explain`, with its job: a game's solution, found and written out.
void addExplainScreen();

}  // namespace vidlicka::drafting
