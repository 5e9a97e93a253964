#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "game/editor.hpp"
#include "game/look.hpp"
#include "game/solved_table.hpp"
#include "link/link.hpp"
#include "rules/rules.hpp"
#include "search/solver.hpp"

namespace vidlicka {

// One game of a family, as a link sets it up. All its positions share it.
struct Variant {
  std::shared_ptr<const Rules> rules;
  std::shared_ptr<const Look> look;
  State start;

  // The rest may be left out.

  // By default, a GeneralSolver.
  std::shared_ptr<const Solver> solver;
  std::shared_ptr<const Editor> editor;
  // Called once, when the table is first needed; null means that there is none. By default it is a
  // SolvedTable of what can follow the start.
  std::function<TabulationPtr()> tabulate;
};

// Games that share their keys and their code.
struct Family {
  // Comma-separated values of `game`.
  std::string_view games;
  // Those of the position, besides `game`.
  std::span<const Key> keys;
  // The link has only those keys.
  Result<Variant> (*open)(const Link& link);
  // A link for the editor to start from.
  std::string_view example;
};

}  // namespace vidlicka
