#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

#include "core/message.hpp"
#include "programs/cases.hpp"

// What the commands need of the machine that they run on.
namespace vidlicka::cli {

// `wanted` bytes, or fewer if a limit on this process or the machine's memory leaves no room for them.
size_t searchMemoryWithin(size_t wanted);
// A line that LF or CR has ended, so CRLF gives a blank one too. It keeps only the first `most` bytes of a
// longer one.
std::optional<std::string> readLine(std::istream& input, size_t most);
// Whether a file or a pipe has given the program input, or still may. It reads none, and waits only a moment.
bool isOfferedInput();
// The first `most` bytes, so that an endless file can be refused as too long. They must be UTF-8.
Result<std::string> readFileStart(const std::string& path, size_t most);

// Runs a shell command on this input, and then ends every process that it has started. It fails if there is
// no such command.
Result<programs::ProgramRun> runProgram(const std::string& command, const std::string& input, double seconds);

}  // namespace vidlicka::cli
