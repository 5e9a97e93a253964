#pragma once

#include <initializer_list>
#include <span>

#include "link/link.hpp"

// A key that a screen would not read must not be dropped in silence.
namespace vidlicka {

Result<void> refuseKeys(const Link& link, std::initializer_list<Key> refused,
                        const char* fault = "error.keyNeedsTask");
// Refuses every key but these and the preferences.
Result<void> refuseAllBut(const Link& link, std::initializer_list<Key> read);
// Refuses the keys that only tasks read, but for these.
Result<void> refuseTaskKeys(const Link& link, std::span<const Key> except = {},
                            const char* fault = "error.keyNeedsTask");

// Whether it is a step of a lesson, of a problem or of a sheet.
bool isStep(const Link& link);
// Whether it is an exercise or a step of a lesson.
bool asksSomething(const Link& link);

// An exercise or a step of a lesson before anybody worked on it. Any other link stays as it is.
Link withoutWork(const Link& link);

}  // namespace vidlicka
