#include <algorithm>
#include <iostream>
#include <map>

#include "cli/machine.hpp"
#include "commands.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "game/record.hpp"
#include "picture/words.hpp"
#include "play/advice.hpp"

namespace vidlicka::cli {
namespace {

struct SolveAnswer {
  Solution solution;
  std::optional<std::vector<RatedMove>> moves;
  std::optional<Number> grundy;
};

std::vector<RatedMove> rateAll(const Game& game, const SearchLimits& limits) {
  std::map<std::string, Verdict> proved;
  game.rateMoves(limits, {}, [&](const RatedMove& rated) { proved[rated.move] = rated.verdict; });
  std::vector<RatedMove> moves;
  for (const std::string& move : game.moves().value_or(std::vector<std::string>{})) {
    moves.push_back({move, proved[move]});
  }
  return moves;
}

SolveAnswer analyse(const Game& game, const Options& options) {
  const SearchLimits limits = options.limits();
  // First, since what it proves makes the rest easy.
  const std::optional<Number> grundy = options.grundy ? game.grundy(limits) : std::nullopt;
  SolveAnswer findings{.solution = game.solve(limits), .grundy = grundy};
  if (options.moves && game.ratesMoves()) findings.moves = rateAll(game, limits);
  return findings;
}

Json jsonOf(const Verdict& verdict) {
  if (verdict.score) return {{"value", "score"}, {"score", *verdict.score}};
  return {{"value", nameOf(verdict.value)}, {"plies", verdict.plies ? Json(*verdict.plies) : Json()}};
}

std::string_view limitReached(StopReason reason) {
  if (wasInterrupted(reason)) return "time";
  return reason == StopReason::TooLarge ? "size" : "memory";
}

// Which option might help.
Message adviceAfter(StopReason reason) {
  if (wasInterrupted(reason)) return "cli.needsTime";
  return reason == StopReason::Memory || reason == StopReason::Growth ? "cli.needsMemory" : Message();
}

void printJson(const Game& game, const SolveAnswer& findings, const Options& options) {
  Json json = jsonOf(findings.solution.verdict);
  json["best"] = findings.solution.best.empty() ? Json() : Json(findings.solution.best);
  if (findings.solution.stopped != StopReason::None)
    json["stopped"] = limitReached(findings.solution.stopped);
  for (const Message& reason : {findings.solution.obstacle, findings.solution.basis}) {
    if (!reason.empty()) json["reason"] = options.say(reason);
  }
  if (options.grundy && game.traits().hasGrundyNumbers())
    json["grundy"] = findings.grundy ? Json(*findings.grundy) : Json();
  if (options.moves && !findings.moves) json["note"] = options.say("cli.tooManyMoves");
  if (findings.moves) {
    // Appended, because looking each key up would be quadratic in a queen's three thousand moves.
    Json::object_t moves;
    for (const RatedMove& rated : *findings.moves) {
      moves.emplace_back(rated.move, jsonOf(rated.verdict));
    }
    json["moves"] = std::move(moves);
  }
  printJsonLine(std::move(json));
}

// Heaps are drawn from 0, and a piece game writes them from 1. So a move that is not on a grid gets its words
// too.
std::string bestInWords(const Game& game, const std::string& move, const Options& options) {
  const Result<GamePtr> next = game.play(move);
  const std::string label = next ? options.say((*next)->lastMoveLabel()) : move;
  return game.scene({}).isGrid() || label == move ? move : move + " (" + label + ")";
}

std::string inOneLine(const Game& game, const SolveAnswer& findings, const Options& options) {
  const Solution& solution = findings.solution;
  std::vector<Message> sentences;
  if (!game.outcome()) sentences.push_back(Message("status.turnOf").with("player", game.moverName()));
  sentences.push_back(verdictWords(game, game.forStudents(solution.verdict)));
  sentences.push_back(solution.obstacle);
  sentences.push_back(solution.basis);
  if (!game.outcome()) {
    const bool proved = solution.verdict.isProved();
    sentences.push_back(adviceAfter(solution.stopped));
    const std::string move = bestInWords(game, solution.best, options);
    sentences.push_back(Message(proved ? "cli.best" : "cli.guess").with("move", move));
  }
  if (findings.grundy) sentences.push_back(Message("cli.grundy").with("n", *findings.grundy));
  if (options.grundy && !findings.grundy) {
    sentences.emplace_back(game.traits().hasGrundyNumbers() ? "cli.grundyUnknown" : "cli.noGrundy");
  }
  return options.say(Message::sentences(sentences));
}

void printWords(const Game& game, const SolveAnswer& findings, const Options& options) {
  // From standard input there is one answer a line.
  const bool alone = options.position.has_value();
  if (alone) std::cout << options.say(game.title()) << "\n\n" << drawInText(game.scene({})) << '\n';
  std::cout << inOneLine(game, findings, options);
  if (options.moves && !findings.moves) std::cout << ' ' << options.say("cli.tooManyMoves");
  for (const RatedMove& rated : findings.moves.value_or(std::vector<RatedMove>{})) {
    std::cout << (alone ? "\n  " : " | ") << rated.move << ": "
              << options.say(moveVerdictWords(game.forStudents(rated.verdict)));
  }
  std::cout << '\n';
}

int answer(const Result<Record>& record, const Options& options) {
  if (!record) {
    if (options.json || options.position) return refuse(options, record.error());
    std::cout << "error: " << options.say(record.error()) << '\n';
    return kBadInput;
  }
  const Game& game = *record->now();
  const SolveAnswer findings = analyse(game, options);
  if (findings.solution.rulesFail()) return answer(failure(findings.solution.obstacle), options);
  options.json ? printJson(game, findings, options) : printWords(game, findings, options);
  return kSuccess;
}

bool isBlank(std::string_view line) {
  const Result<Link> link = Link::parse(line);
  return link && link->entries().empty() && !line.contains('#');
}

}  // namespace

int solve(const Options& options) {
  if (options.position) return answer(Record::open(*options.position), options);
  int status = kSuccess;
  // A full disk ends the run; `main` reports it.
  for (std::optional<std::string> line; std::cout && (line = readLine(std::cin, kMaxLinkBytes + 1));) {
    if (!checkEncoding(*line)) {
      status = answer(failure("error.notUtf8"), options);
    } else if (line->contains('=') || !isBlank(*line)) {
      const auto open = [](const std::string& position) { return Record::open(position); };
      status = std::max(status, answer(positionWithRules(options, *line).and_then(open), options));
    }
  }
  return status;
}

}  // namespace vidlicka::cli
