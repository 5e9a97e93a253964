#pragma once

#include <string>

#include "programs/cases.hpp"

namespace vidlicka::cli {

// Runs a shell command on this input, and then ends every process that it has started. It fails if there is
// no such command.
Result<programs::ProgramRun> runProgram(const std::string& command, const std::string& input, double seconds);

}  // namespace vidlicka::cli
