#include "cli/machine.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "core/text.hpp"

namespace vidlicka::cli {
namespace {

size_t memoryOfProcess() {
  size_t bytes = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<size_t>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) bytes = std::min<size_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

}  // namespace

size_t searchMemoryWithin(size_t wanted) {
  constexpr size_t kProgramBytes = size_t{24} << 20;
  static const size_t all = memoryOfProcess();
  // A third of the rest is for a table that is copied while it grows.
  return std::min(wanted, (all - std::min(kProgramBytes, all / 2)) / 3 * 2);
}

std::optional<std::string> readLine(std::istream& input, size_t most) {
  // A program that feeds one position at a time waits for its answer.
  if (input.tie() != nullptr) input.tie()->flush();
  std::streambuf& buffer = *input.rdbuf();
  std::string line;
  for (int byte = buffer.sbumpc(); byte != std::istream::traits_type::eof(); byte = buffer.sbumpc()) {
    if (byte == '\n' || byte == '\r') return line;
    if (line.size() < most) line += static_cast<char>(byte);
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

bool isOfferedInput() {
  // For a caller that has nothing to give to close its end of the pipe.
  constexpr int kMilliseconds = 100;
  if (isatty(STDIN_FILENO) != 0) return false;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  if (poll(&input, 1, kMilliseconds) == 0) return true;
  int bytes = 0;
  return ioctl(STDIN_FILENO, FIONREAD, &bytes) == 0 && bytes > 0;
}

Result<std::string> readFileStart(const std::string& path, size_t most) {
  std::string text(most, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (!file.is_open() || file.bad()) return failure(Message("lessonFile.unreadable").with("file", path));
  text.resize(file.gcount());
  // A longer file may have been cut inside a character.
  if (text.size() == most) return text;
  return checkEncoding(text).transform([&] { return text; });
}

}  // namespace vidlicka::cli
