#include <fstream>
#include <iostream>

#include "app/app.hpp"
#include "commands.hpp"

namespace vidlicka::cli {

int svg(const Options& options) {
  App app({.languages = {options.language}, .animates = false});
  app.open(*options.position);
  if (std::optional<Link> link = app.link(); link && !link->has("task") && !link->has("lesson")) {
    // The figure is of the position in the link, so the computer must not reply.
    app.open(link->set("opponent", "none").text());
  }
  app.refresh();
  if (!app.link()) return refuse(options, app.view().alert);
  const Result<std::string> figure = app.figure(options.pointed);
  if (!figure) return refuse(options, figure.error());

  std::ofstream file;
  if (!options.output.empty()) file.open(options.output, std::ios::binary);
  std::ostream& out = options.output.empty() ? std::cout : file;
  if (out << *figure << std::flush) return kSuccess;
  return refuse(options,
                Message("figure.notWritten").with("file", options.output.empty() ? "-" : options.output));
}

}  // namespace vidlicka::cli
