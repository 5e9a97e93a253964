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
  bool required = false;
};

// What `vidlicka check` prints: one or the other.
struct CheckOutput {
  Json json;
  std::vector<Message> lines;
};

// Checks the argument that an exercise asks for, on the command line.
struct Checker {
  // The first states the argument, and so selects this checker.
  std::span<const CheckOption> options;
  // For a kind whose JSON has other keys than `proof::jsonOf` gives.
  void (*amend)(Json& json, const proof::Report& report) = nullptr;

  [[nodiscard]] Result<CheckOutput> check(const Setup& setup, const SearchLimits& limits) const;
};

}  // namespace vidlicka
