#pragma once

#include <initializer_list>
#include <span>

#include "link/keys.hpp"
#include "link/link.hpp"

namespace vidlicka {

// The keys that exercises of several kinds have.
constexpr Key kFormula{"formula", KeyType::Formula, KeyRole::Work};
constexpr Key kAll{"all", KeyType::Flag, KeyRole::Task};
constexpr Key kProgram{"code", KeyType::Text, KeyRole::Work};

// A key that a screen would not read must not be dropped in silence.
Result<void> refuseKeys(const Link& link, std::initializer_list<Key> refused,
                        const char* fault = "error.keyNeedsTask");
Result<void> refuseRoles(const Link& link, std::initializer_list<KeyRole> roles, const char* fault);
// Refuses every key but these and the preferences.
Result<void> refuseAllBut(const Link& link, std::initializer_list<Key> read);
// Refuses the keys that only tasks read, but for these.
Result<void> refuseTaskKeys(const Link& link, std::span<const Key> except = {},
                            const char* fault = "error.keyNeedsTask");

// An exercise or a step of a lesson before anybody worked on it. Any other link stays as it is.
Link withoutWork(const Link& link);
// Without the `invariant` statements and the comments of its rule text, which tell how the game is won.
Link withoutAuthorsNotes(Link link);

}  // namespace vidlicka
