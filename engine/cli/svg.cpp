#include <filesystem>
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

  if (options.output.empty()) {
    std::cout << *figure;
    return kSuccess;
  }
  const Result<void> written = writeFile(options.output, *figure);
  return written ? kSuccess : refuse(options, written.error());
}

}  // namespace vidlicka::cli
