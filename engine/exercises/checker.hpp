#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/search.hpp"
#include "exercises/task.hpp"

namespace vidlicka {

// An option of `vidlicka check`. It sets a key of the link, so a link from the page needs no options.
struct CheckOption {
  std::string_view name;
  Key key;
  std::string_view help;
  // It states the argument, and so selects this checker.
  bool selects = false;
  // It has to be given with the option of this name.
  std::string_view neededWith;
  // What the key is set to where the option is empty.
  std::string_view ifEmpty;
  // Its values are joined by commas.
  bool repeats = false;
};

// What `vidlicka check` prints: one or the other.
struct CheckOutput {
  Json json;
  std::vector<Message> lines;
};

// Checks the argument that an exercise asks for, on the command line.
struct Checker {
  std::span<const CheckOption> options;
  // For a kind whose JSON has other keys than `proof::jsonOf` gives.
  void (*amend)(Json& json, const Setup& setup, const proof::Report& report) = nullptr;

  [[nodiscard]] Result<CheckOutput> check(const Setup& setup, const SearchLimits& limits) const;
};

}  // namespace vidlicka
