#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <string>
#include <vector>

namespace vidlicka {

// The lines of a file under tests/, without the blank ones and the // comments.
inline std::vector<std::string> dataLines(const std::string& path) {
  std::ifstream file(PROJECT_ROOT "/tests/" + path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    if (!line.empty() && !line.starts_with("//")) lines.push_back(line);
  }
  REQUIRE_FALSE(lines.empty());
  return lines;
}

}  // namespace vidlicka
