#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <new>

#include "commands.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "exercises/checker.hpp"
#include "exercises/task_kind.hpp"
#include "families/bundle.hpp"

using namespace vidlicka::cli;

int vidlicka::cli::refuse(const Options& options, const Message& fault) {
  if (options.json) {
    printJsonLine({{"error", options.say(fault)}});
  } else {
    std::cerr << "error: " << options.say(fault) << '\n';
  }
  return kBadInput;
}

void vidlicka::cli::warn(const Options& options, const Message& warning) {
  std::cerr << "warning: " << options.say(warning) << '\n';
}

namespace {

void quoteLargeNumbers(vidlicka::Json& json) {
  constexpr double kFirstUnsafe = 0x1p53;
  if (json.is_structured()) std::ranges::for_each(json, quoteLargeNumbers);
  if (json.is_number_integer() && std::abs(json.get<double>()) >= kFirstUnsafe) json = json.dump();
}

constexpr const char* kExamples = R"(Examples (quote a position, because of its &):
  vidlicka solve 'game=knight&at=6.7'
  vidlicka solve 'game=lines&board=3x3x3&play=2.2.2,1.1.1' --moves
  vidlicka solve --json < positions.txt
  vidlicka solve --file garden.game --set a:9
  vidlicka solve --file garden.game - < sizes.txt
  vidlicka table 'game=knight&board=9x9' --csv
  vidlicka sweep 'game=heaps&heaps=20&take=1,3,4' --vary n=1..30
  vidlicka explain 'game=heaps&heaps=20&take=1,3,4' --all
  vidlicka tree 'game=knight&at=5.5'
  vidlicka check 'game=lines' --side x --rules win,block,centre,corner --goal not-lose
  vidlicka check 'game=heaps&heaps=20&take=1..3' --side second --strategy 'answer take(k) with take(4 - k)'
  vidlicka check 'game=heaps&heaps=20&take=1..3' --side second --when '4 | n' --vary n=1..30
  vidlicka check 'game=heaps&heaps=20&take=1,3,4' --program 'python3 my.py'
  vidlicka tests 'game=heaps&heaps=20&take=1,3,4' --output tests --cases 20
  vidlicka svg 'game=knight&at=6.7&show=table' --output knight.svg

A position is the part of a Vidlička link after the #; docs/notation.md has its keys.)";

// CLI11 would read 010 as eight, 0x10 as sixteen, and the Slovak 1,5 as fifteen. So these two hand it only
// plain numbers.
CLI::Validator wholeNumberUpTo(int most) {
  const std::string range = "from 1 to " + std::to_string(most);
  const auto read = [=](std::string& text) {
    const int number = vidlicka::parseInteger(vidlicka::trim(text)).value_or(0);
    if (number < 1 || number > most) return text + " is not a whole number " + range;
    text = std::to_string(number);
    return std::string();
  };
  return {read, range};
}

std::string readSeconds(std::string& text) {
  constexpr double kMost = 1e6;
  const std::string plain = vidlicka::replaceAll(vidlicka::trim(text), ",", ".");
  char* end = nullptr;
  const double seconds = std::strtod(plain.c_str(), &end);
  const bool isDecimal = *end == '\0' && plain.find_first_of("xX") == std::string::npos;
  if (!isDecimal || !(seconds > 0 && seconds <= kMost))
    return text + " is not a number above 0 and up to 1000000";
  if (seconds >= 1 && text.contains(',') && text.size() - text.find(',') == 4)
    return text + " can be read in two ways; write " + vidlicka::replaceAll(text, ",", "") + " or " + plain;
  text = plain;
  return "";
}

class Commands {
 public:
  Commands() {
    program_.require_subcommand(1);
    program_.footer(kExamples);
    program_.get_formatter()->enable_footer_formatting(false);
    addSolve();
    addTable();
    addSweep();
    addExplain();
    addTree();
    addCheck();
    addTests();
    addLint();
    addSvg();
  }

  int run(int argc, char** argv) {
    try {
      program_.parse(argc, argv);
    } catch (const std::bad_alloc&) {
      return fail("cli.noMemory");
    } catch (const CLI::ParseError& error) {
      if (program_.exit(error) == 0) return kSuccess;
      if (program_.get_subcommands().empty()) std::cerr << '\n' << program_.help();
      return kBadInput;
    }
    if (std::cout.flush()) return status_;
    return fail("cli.notWritten");
  }

 private:
  [[nodiscard]] int fail(const vidlicka::Message& cause) const {
    std::cerr << "error: " << options_.say(cause) << '\n';
    return kFailure;
  }

  int runCommand(int (*command)(const Options&), bool needsPosition) {
    if (options_.file) {
      const vidlicka::Result<std::string> text = readRuleFile(*options_.file);
      if (!text) return refuse(options_, text.error());
      options_.ruleText = *text;
      warnAboutRuleFile(options_);
    }
    if (command == solve && options_.position == "-") {
      options_.position.reset();
      return solve(options_);
    }
    if (options_.file || options_.set) {
      const vidlicka::Result<std::string> position =
          positionWithRules(options_, options_.position.value_or(""));
      if (!position) return refuse(options_, position.error());
      options_.position = *position;
    }
    if (needsPosition && !options_.position) throw CLI::RequiredError("position");
    const int status = command(options_);
    // The input may be meant for a loop round this command, so it is neither read nor an error.
    if (command == solve && options_.file && std::cout.flush() && isOfferedInput())
      warn(options_, "cli.inputNotRead");
    return status;
  }

  CLI::App& add(const char* name, const char* description, int (*command)(const Options&),
                bool needsPosition) {
    CLI::App& added = *program_.add_subcommand(name, description);
    added.callback([this, command, needsPosition] { status_ = runCommand(command, needsPosition); });
    added.add_option("position", options_.position, "A position, or a whole link");
    added.add_option("--file", options_.file, "A rule text, in place of game=custom&text=...");
    added.add_option("--set", options_.set, "Start values for a rule text, such as n:30,piles:[3,4]")
        ->join(',');
    std::vector<std::string> codes;
    codes.reserve(vidlicka::languages().size());
    for (const vidlicka::Language& language : vidlicka::languages()) {
      codes.emplace_back(language.code);
    }
    added.add_option("--lang", options_.language, "The language of the words")
        ->transform(CLI::IsMember(codes, CLI::ignore_case));
    return added;
  }

  void addSearchOptions(CLI::App& command) {
    command.add_option("--seconds", options_.seconds, "The time limit for each position")
        ->transform(CLI::Validator(readSeconds, ""))
        ->each([this](const std::string& /*given*/) { options_.hasSeconds = true; })
        ->capture_default_str();
    command
        .add_option("--memory", options_.megabytes, "The most memory that a search may take, in megabytes")
        ->transform(wholeNumberUpTo(1000000))
        ->capture_default_str();
  }

  void addSolve() {
    CLI::App& command =
        add("solve", "Who wins, how soon, and a best move; with no position or with -, one a line of input",
            solve, false);
    command.add_flag("--json", options_.json, "One line of JSON for each position");
    command.add_flag("--moves", options_.moves, "The value of every legal move too");
    command.add_flag("--grundy", options_.grundy, "The Grundy number too, where the game has one");
    command.add_flag("--no-book", options_.noBook, "Use no stored answer");
    addSearchOptions(command);
  }

  void addTable() {
    CLI::App& command =
        add("table", "The 0/1 table of a game of one or two numbers; by default the knight's on 8x8", table,
            false);
    command.add_flag("--csv", options_.csv, "As CSV, with a header row and column");
    command.add_option("--values", options_.values, "0/1, the moves left, or Grundy numbers")
        ->transform(CLI::IsMember({"table", "left", "grundy"}, CLI::ignore_case));
  }

  void addSweep() {
    CLI::App& command = add("sweep", "Who wins as one or two numbers of a game vary", sweep, true);
    command.add_option("--vary", options_.vary, "A number and its range, such as n=1..30; once or twice")
        ->join(',');
    command.add_flag("--csv", options_.csv, "As CSV, with one line for each game");
    addSearchOptions(command);
  }

  void addExplain() {
    CLI::App& command = add("explain", "Finds the rule and the strategy, and proves them", explain, true);
    command.add_flag("--all", options_.all, "For all sizes of the game");
    CLI::Option* markdown =
        command.add_option("--markdown", options_.markdownFolder,
                           "A folder to write a draft of the solution to, with its figures");
    command.add_option("--host", options_.host, "The app's address on the web, for the draft's boards")
        ->needs(markdown);
    command.add_option("--vary", options_.vary, "For which sizes of a range, such as n=1..30; once or twice")
        ->join(',');
    command.add_flag("--json", options_.json, "One line of JSON");
    addSearchOptions(command);
  }

  void addTree() {
    CLI::App& command =
        add("tree", "The winner's strategy: each move of the loser, and the reply", tree, true);
    command.add_option("--depth", options_.depth, "How many of the loser's moves deep")
        ->transform(wholeNumberUpTo(1000))
        ->capture_default_str();
    command.add_option("--for", options_.strategyOf, "In a draw, whose non-losing strategy")
        ->transform(CLI::IsMember({"mover", "other"}, CLI::ignore_case));
    addSearchOptions(command);
  }

  void addCheck() {
    CLI::App& command =
        add("check", "Checks an argument, such as a strategy against every opponent", check, true);
    for (const vidlicka::TaskKind* kind : vidlicka::taskKinds()) {
      if (kind->checker == nullptr) continue;
      for (const vidlicka::CheckOption& option : kind->checker->options) {
        addCheckOption(command, option);
      }
    }
    command.add_option(
        "--program", options_.program,
        "A command that reads a position and prints the answer; each run has 2 s, or --seconds");
    addCaseOptions(command);
    command.add_flag("--json", options_.json, "One line of JSON");
    addSearchOptions(command);
  }

  void addTests() {
    CLI::App& command = add("tests", "Writes inputs and right outputs for a contest program", tests, true);
    command.add_option("-o,--output", options_.output, "The folder for 01.in, 01.out and so on")->required();
    addCaseOptions(command);
    command.add_flag("--json", options_.json, "One line of JSON");
  }

  void addCaseOptions(CLI::App& command) {
    addCheckOption(command,
                   {.name = "vary", .help = "A number and its range, such as n=1..30", .repeats = true});
    addCheckOption(command, {.name = "ask", .help = "What the program prints: value, or move"});
    addCheckOption(
        command, {.name = "format", .help = "Its input and output, such as 'input len(heaps); input heaps'"});
    addCheckOption(command, {.name = "cases", .help = "How many positions it gets at most; 200 by default"});
    command.get_option("--cases")->transform(wholeNumberUpTo(10000));
  }

  void addCheckOption(CLI::App& command, const vidlicka::CheckOption& option) {
    const std::string name(option.name);
    // Checkers may share one.
    if (command.get_option_no_throw("--" + name) != nullptr) return;
    const auto take = [this, name](const std::string& value) { options_.argument[name] = value; };
    if (option.key.type == vidlicka::KeyType::Flag) {
      command.add_flag_callback("--" + name, [take] { take("1"); }, std::string(option.help));
    } else {
      CLI::Option* added =
          command.add_option_function<std::string>("--" + name, take, std::string(option.help));
      if (option.repeats) added->join(',');
    }
  }

  void addLint() {
    CLI::App& command =
        add("lint", "Finds the faults in a lesson or a rule text, and checks its claims", lint, false);
    for (const char* name : {"position", "--file", "--set"}) {
      command.remove_option(command.get_option(name));
    }
    command
        .add_option("file", options_.lintedFile, "A lesson as JSON, or a rule text whose name ends in .game")
        ->required();
    addSearchOptions(command);
  }

  void addSvg() {
    CLI::App& command = add("svg", "A figure of a board, an overlay, a tree or an exercise", svg, true);
    command.add_option("-o,--output", options_.output, "The file to write, in place of standard output");
    command.add_option("--point", options_.pointed, "A cell to point at, for an overlay that explains one");
    addSearchOptions(command);
  }

  CLI::App program_{"Solves two-player games, and checks arguments about them.", "vidlicka"};
  Options options_;
  int status_ = kSuccess;
};

}  // namespace

vidlicka::Result<void> vidlicka::cli::writeFile(const std::filesystem::path& path, std::string_view text) {
  if (std::ofstream(path, std::ios::binary) << text << std::flush) return {};
  return failure(Message("cli.fileNotWritten").with("file", path.string()));
}

void vidlicka::cli::printJsonLine(Json json) {
  quoteLargeNumbers(json);
  std::cout << writeJson(json) << '\n';
}

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  vidlicka::registerBundle();
  return Commands().run(argc, argv);
}
