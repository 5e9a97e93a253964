#include "cli/machine.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>

#include "core/text.hpp"

namespace vidlicka::cli {
namespace {

using programs::RunEnd;

// The program has a process group of its own, which a terminal's Ctrl+C does not reach.
volatile std::sig_atomic_t runningGroup = 0;

void endTogether(int signal) {
  if (runningGroup != 0) kill(-runningGroup, SIGKILL);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void passSignalsOn() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal, endTogether) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

// What a program writes to one of its outputs.
class OutputPipe {
 public:
  OutputPipe() {
    if (pipe(ends_.data()) != 0) return;
    for (const int end : ends_) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    fcntl(ends_[0], F_SETFL, O_NONBLOCK);
  }
  OutputPipe(const OutputPipe&) = delete;
  ~OutputPipe() {
    closeEnd(0);
    closeEnd(1);
  }

  // -1 once it is closed, which `poll` passes over.
  [[nodiscard]] int readEnd() const { return ends_[0]; }
  [[nodiscard]] int writeEnd() const { return ends_[1]; }

  void closeEnd(int end) {
    if (ends_[end] >= 0) close(ends_[end]);
    ends_[end] = -1;
  }

  // Whether there was anything.
  bool readSome() {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(readEnd(), buffer.data(), buffer.size());
    if (count == 0) closeEnd(0);
    if (count > 0) text.append(buffer.data(), count);
    return count > 0;
  }

  std::string text;

 private:
  std::array<int, 2> ends_{-1, -1};
};

// It is not yet waited for, so no other process can get its number.
bool hasExited(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

RunEnd watch(pid_t child, OutputPipe& output, OutputPipe& errors, double seconds) {
  constexpr size_t kKeptErrors = 4000;
  const Deadline deadline = Deadline::after(seconds);
  while (true) {
    const bool isOver = hasExited(child);
    const bool hadOutput = output.readSome();
    errors.readSome();
    if (errors.text.size() > kKeptErrors) errors.text.erase(0, errors.text.size() - kKeptErrors);
    if (output.text.size() > programs::kMostOutput) return RunEnd::Flooded;
    if (isOver && !hadOutput) return RunEnd::Finished;
    if (!isOver && deadline.passed()) return RunEnd::TimedOut;
    std::array<pollfd, 2> pipes{{{output.readEnd(), POLLIN, 0}, {errors.readEnd(), POLLIN, 0}}};
    if (!isOver) poll(pipes.data(), pipes.size(), output.readEnd() < 0 ? 1 : 20);
  }
}

// The end of a traceback names its cause.
Message causeOfCrash(int status, const std::string& errors) {
  constexpr int kSignalInShell = 128;
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : kSignalInShell + WTERMSIG(status);
  const bool isSignal = code > kSignalInShell && code < kSignalInShell + 32;
  Message ending =
      isSignal ? Message("program.signal").with("name", std::string_view(strsignal(code - kSignalInShell)))
               : Message("program.exitStatus").with("n", code);
  std::vector<std::string> lines = programs::wordsOf(errors, "\r\n");
  constexpr std::ptrdiff_t kShownLines = 5;
  if (std::ssize(lines) > kShownLines) lines.erase(lines.begin(), lines.end() - kShownLines);
  if (lines.empty()) return ending;
  const std::string last = programs::startOf(join(lines, "\n"), 200);
  return Message::sentences({ending, Message("program.errors").with("text", "\n" + last)});
}

}  // namespace

Result<programs::ProgramRun> runProgram(const std::string& command, const std::string& input,
                                        double seconds) {
  // A file, as in a contest: the program need not read it, and may read it in any way.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  OutputPipe output;
  OutputPipe errors;
  const bool isReady = file && std::fputs(input.c_str(), file.get()) >= 0 &&
                       std::fseek(file.get(), 0, SEEK_SET) == 0 && output.readEnd() >= 0 &&
                       errors.readEnd() >= 0;
  passSignalsOn();
  const pid_t child = isReady ? fork() : -1;
  if (child < 0)
    return failure(Message("program.notStarted").with("cause", std::string_view(std::strerror(errno))));
  constexpr int kNotRunnable = 126;
  constexpr int kNotFound = 127;
  // Both do this, so that it holds whichever of them runs first.
  setpgid(child, child);
  if (child == 0) {
    dup2(fileno(file.get()), STDIN_FILENO);
    dup2(output.writeEnd(), STDOUT_FILENO);
    dup2(errors.writeEnd(), STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(kNotFound);
  }
  runningGroup = child;
  output.closeEnd(1);
  errors.closeEnd(1);
  programs::ProgramRun run{.end = watch(child, output, errors, seconds)};
  kill(-child, SIGKILL);
  runningGroup = 0;
  int status = 0;
  waitpid(child, &status, 0);
  run.output = std::move(output.text);
  if (run.end != RunEnd::Finished || status == 0) return run;
  if (WIFEXITED(status) && (WEXITSTATUS(status) == kNotFound || WEXITSTATUS(status) == kNotRunnable)) {
    const char* key = WEXITSTATUS(status) == kNotFound ? "program.noCommand" : "program.notRunnable";
    return failure(Message(key).with("command", command));
  }
  run.end = RunEnd::Crashed;
  run.cause = causeOfCrash(status, errors.text);
  return run;
}

}  // namespace vidlicka::cli
