#include <string>

#include "commands.hpp"
#include "families/custom/source.hpp"
#include "language/parser.hpp"
#include "link/keys.hpp"
#include "link/link.hpp"

namespace vidlicka::cli {

Result<std::string> positionWithRules(const Options& options) {
  Result<Link> typed = Link::parse(options.position.value_or(""));
  if (!typed) return failure(typed.error());
  Link added;
  if (options.file) {
    const Result<std::string> text = readFileStart(*options.file, kMaxLinkBytes / 4);
    if (!text) return failure(text.error());
    // Read here, so that a file in another encoding is refused with the line of its first bad letter.
    if (const Result<language::RuleText> rules = language::parseRules(*text); !rules)
      return faultIn(custom::kText, rules.error());
    if (!typed->has(keys::kGame)) added.set(keys::kGame, "custom");
    added.set(custom::kText, *text);
  }
  added.set(custom::kSet, options.set.value_or(""));
  // Joined as text, so that a key that both give is refused as repeated.
  return added.text() + (typed->entries().empty() ? "" : "&" + typed->text());
}

}  // namespace vidlicka::cli
