#include <filesystem>
#include <fstream>
#include <iostream>

#include "app/app.hpp"
#include "commands.hpp"
#include "core/text.hpp"

namespace vidlicka::cli {

int svg(const Options& options) {
  const std::string ending = lowerCase(std::filesystem::path(options.output).extension().string());
  if (!ending.empty() && ending != ".svg")
    return refuse(options, Message("cli.notSvg").with("file", options.output));
  const Result<std::string> figure =
      drawLink(*options.position, options.language, options.pointed, options.seconds);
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
