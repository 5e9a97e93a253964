#include <string>

#include "authoring/oversights.hpp"
#include "commands.hpp"
#include "link/keys.hpp"
#include "link/link.hpp"

namespace vidlicka::cli {

void warnAboutRuleFile(const Options& options) {
  Result<custom::Source> source = custom::Source::read(options.ruleText.value_or(""));
  if (!source) return;
  const custom::CustomRules rules(std::move(*source));
  std::vector<Message> warnings = authoring::likelySlips(rules);
  warnings.push_back(authoring::missingOtherwise(rules));
  for (const Message& warning : warnings) {
    if (!warning.empty()) warn(options, warning);
  }
}

Result<std::string> readRuleFile(const std::string& path) {
  return readFileStart(path, kMaxLinkBytes / 4);
}

Result<std::string> positionWithRules(const Options& options, const std::string& position) {
  if (!options.ruleText && !options.set) return position;
  Result<Link> typed = Link::parse(position);
  if (!typed) return failure(typed.error());
  Link added;
  if (options.ruleText) {
    if (!typed->has(keys::kGame)) added.set(keys::kGame, "custom");
    added.set(custom::kText, *options.ruleText);
  }
  added.set(custom::kSet, options.set.value_or(""));
  // Joined as text, so that a key that both give is refused as repeated.
  return added.text() + (typed->entries().empty() ? "" : "&" + typed->text());
}

}  // namespace vidlicka::cli
