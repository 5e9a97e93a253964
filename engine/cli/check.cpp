#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "commands.hpp"
#include "core/text.hpp"
#include "exercises/checker.hpp"
#include "exercises/task_kind.hpp"
#include "exercises/written/written.hpp"
#include "link/keys.hpp"

namespace vidlicka::cli {
namespace {

std::string optionName(const CheckOption& option) {
  return std::string(option.name);
}

// The one whose argument is among the options, or else the link's own.
Result<const TaskKind*> chooseKind(const Options& options, const Link& link) {
  const TaskKind* linked = nullptr;
  // It is an argument of its own only where the link has no strategy for it to narrow.
  if (link.has(written::kStrategy) && options.argument.contains("when")) return taskKindOf(link);
  std::vector<std::string> arguments;
  for (const TaskKind* kind : taskKinds()) {
    if (kind->checker == nullptr) continue;
    for (const CheckOption& option : kind->checker->options) {
      if (!option.selects) continue;
      if (options.argument.contains(optionName(option))) return kind;
      arguments.push_back("--" + optionName(option));
    }
    if (link.get(keys::kTask) == kind->name) linked = kind;
  }
  if (linked != nullptr) return linked;
  arguments.emplace_back("--program");
  return failure(Message("cli.needsArgument").with("options", join(arguments, ", ")));
}

// The options become keys of the link, as the page's exercise has them.
Result<Link> withOptions(Link link, const TaskKind& kind, const Options& options) {
  const auto known = kind.checker->options;
  for (const auto& [name, value] : options.argument) {
    const auto option = std::ranges::find(known, name, &CheckOption::name);
    if (option == known.end())
      return failure(Message("cli.otherArgumentsOption").with("option", name).with("task", kind.name));
    link.set(option->key, option->key.keepsText() ? value : lowerCase(trim(value)));
    if (trim(value).empty()) link.set(option->key, option->ifEmpty);
  }
  for (const CheckOption& option : known) {
    if (options.argument.contains(std::string(option.neededWith)) &&
        !options.argument.contains(optionName(option)) && link.get(keys::kTask) != kind.name)
      return failure(Message("cli.needsOption").with("option", option.name).with("task", kind.name));
  }
  return link.set(keys::kTask, kind.name);
}

Result<CheckOutput> checkArgument(const Options& options) {
  const Result<Link> link = Link::parse(options.position.value_or(""));
  if (!link) return failure(link.error());
  const Result<const TaskKind*> kind = chooseKind(options, *link);
  if (!kind) return failure(kind.error());
  Context context;
  return withOptions(*link, **kind, options)
      .and_then([&](const Link& exercise) { return Setup::read(context, exercise); })
      .and_then([&](const Setup& setup) -> Result<CheckOutput> {
        if (const Message obstacle = wrongSortOfGame(**kind, setup.game()); !obstacle.empty())
          return failure(unsuitable(**kind, obstacle));
        return (*kind)->checker->check(setup, options.limits());
      });
}

}  // namespace

int check(const Options& options) {
  if (options.program) return checkProgram(options);
  const Result<CheckOutput> output = checkArgument(options);
  if (!output) return refuse(options, output.error());
  if (options.json) {
    printJsonLine(output->json);
    return kSuccess;
  }
  for (const Message& line : output->lines) {
    std::cout << options.say(line) << '\n';
  }
  return kSuccess;
}

}  // namespace vidlicka::cli
