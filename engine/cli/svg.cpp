#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "app/app.hpp"
#include "commands.hpp"
#include "core/text.hpp"
#include "exercises/keys.hpp"

namespace vidlicka::cli {
namespace {

// Does the work of the page's worker, until the app asks for no more. What is not proved in time stays
// unknown.
void settle(App& app, double seconds) {
  const Deadline end = Deadline::after(seconds);
  Oracle& oracle = app.context().oracle;
  for (app.refresh(); !oracle.wanted().empty(); app.refresh()) {
    oracle.runHere(oracle.wanted().front(), end.secondsLeft());
  }
}

}  // namespace

int svg(const Options& options) {
  const std::string ending = lowerCase(std::filesystem::path(options.output).extension().string());
  if (!ending.empty() && ending != ".svg")
    return refuse(options, Message("cli.notSvg").with("file", options.output));
  App app({.languages = {options.language}, .animates = false, .workers = 1});
  app.context().computerPlays = false;
  app.open(*options.position);
  if (std::optional<Link> link = app.link(); link && !asksSomething(*link)) {
    // A figure speaks of the player to move, not of "you".
    app.open(link->set("opponent", "none").text());
  }
  settle(app, options.seconds);
  // The page replays a strategy's failing game; a figure shows how it ends.
  while (app.context().wakeAt && app.link()->get("mode") == "check") {
    app.setTime(*app.context().wakeAt);
    app.refresh();
  }
  if (!app.link()) return refuse(options, app.view().alert);
  const Result<std::string> figure = app.figure({options.pointed});
  if (!figure) return refuse(options, figure.error());

  std::ofstream file;
  if (!options.output.empty()) file.open(options.output, std::ios::binary);
  std::ostream& out = options.output.empty() ? std::cout : file;
  if (out << *figure << std::flush) return kSuccess;
  // `main` reports a failure of the standard output.
  if (options.output.empty()) return kSuccess;
  return refuse(options, Message("figure.notWritten").with("file", options.output));
}

}  // namespace vidlicka::cli
