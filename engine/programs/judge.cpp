#include <utility>

#include "core/json.hpp"
#include "core/text.hpp"
#include "game/record.hpp"
#include "play/advice.hpp"
#include "programs/cases.hpp"

namespace vidlicka::programs {
namespace {

Message labelAfter(const Game& position, const std::string& move) {
  const Result<GamePtr> next = position.play(move);
  return next ? (*next)->lastMoveLabel() : Message::literal(move);
}

Message whyRight(const Game& position, const ProgramCase& tried) {
  const Message turn = Message("status.turnOf").with("player", position.moverName());
  if (position.outcome()) return Message::sentences({turn, position.prompt({}), outcomeWords(position)});
  Message why = "program.why.loss";
  if (tried.verdict.value != Value::Loss) {
    const char* key = tried.verdict.value == Value::Win ? "program.why.win" : "program.why.best";
    why = Message(key).with("move", labelAfter(position, tried.best));
  }
  return Message::sentences({turn, verdictWords(position, tried.verdict), why});
}

// As after `input("n: ")`, a forgotten `print`, or `print(n > 0)`. The game does not explain those.
bool hasOtherForm(const std::vector<std::string>& printed, const std::vector<std::string>& expected) {
  if (expected.size() != 1) return false;
  return printed.size() > 1 || lowerCase(printed.front()) == lowerCase(expected.front()) ||
         (lists("True,False", printed.front()) && !lists("True,False", expected.front()));
}

// In a lost position every move is as good as any other.
RunJudgement judgeMove(const Game& position, const ProgramCase& tried, std::string_view printed) {
  constexpr double kPatience = 20;
  const Result<std::string> move = readPrintedMove(position, printed);
  if (!move) return {.fault = Message("program.illegal").with("cause", move.error())};
  if (tried.verdict.value == Value::Loss || *move == tried.best) return {.move = *move};
  const Result<GamePtr> next = position.play(*move);
  const Verdict after = next ? (*next)->solve({Deadline::after(kPatience)}).verdict : Verdict();
  if (!after.isProved()) return {.isDecided = false};
  const Value kept = (*next)->toMove() == position.toMove() ? after.value : opposite(after.value);
  if (kept == tried.verdict.value && after.score == tried.verdict.score) return {.move = *move};
  const char* key = tried.verdict.value == Value::Win ? "program.missesWin" : "program.missesDraw";
  Message fault = after.score ? Message("program.missesScore").with("score", *after.score) : key;
  return {.fault = std::move(fault).with("move", (*next)->lastMoveLabel()), .move = *move};
}

}  // namespace

Message whyUnfinished(const ProgramRun& run, double seconds) {
  switch (run.end) {
    case RunEnd::Finished: return {};
    case RunEnd::Crashed: return Message("program.crashed").with("cause", run.cause);
    case RunEnd::Flooded: return Message("program.flooded").with("n", kMostOutput / 1000);
    case RunEnd::TimedOut: {
      std::string written = writeJson(seconds);
      if (written.ends_with(".0")) written.resize(written.size() - 2);
      return Message("program.timedOut").with("seconds", written);
    }
  }
  std::unreachable();
}

std::string startOf(std::string_view text, size_t mostLetters) {
  constexpr size_t kMostLines = 5;
  std::vector<std::string> lines = wordsOf(text, "\r\n");
  if (lines.size() > kMostLines) {
    lines.resize(kMostLines);
    lines.back() = "…";
  }
  for (std::string& line : lines) {
    std::u32string letters = decodeUtf8(line);
    if (letters.size() > mostLetters) letters = letters.substr(0, mostLetters) + U"…";
    // They would be commands to a terminal.
    std::ranges::replace_if(letters, [](char32_t letter) { return letter < ' ' && letter != '\t'; }, U'?');
    line = encodeUtf8(letters);
  }
  return join(lines, "\n");
}

RunJudgement judge(const Link& exercise, const ProgramCase& tried, const ProgramRun& run, double seconds) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  const std::string_view printed =
      std::string_view(run.output).substr(run.output.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  if (run.end != RunEnd::Finished)
    return {.fault = whyUnfinished(run, seconds), .reason = tried.isLarge ? "program.tooLarge" : Message()};
  if (wordsOf(printed) == wordsOf(tried.expected)) return {};

  const Result<Record> record = Record::open(tried.position(exercise));
  if (!record) return {.isDecided = false};
  const Game& position = *record->now();
  RunJudgement judgement{.fault = "program.wrong"};
  if (wordsOf(printed).empty()) {
    judgement.fault = "program.noOutput";
  } else if (exercise.choice<Asked>(kAsk) == Asked::Move) {
    judgement = judgeMove(position, tried, printed);
  } else if (hasOtherForm(wordsOf(printed), wordsOf(tried.expected))) {
    return {.fault = "program.otherForm"};
  }
  if (!judgement.fault.empty()) judgement.reason = whyRight(position, tried);
  return judgement;
}

}  // namespace vidlicka::programs
