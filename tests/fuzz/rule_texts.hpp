#pragma once

#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/language.hpp"
#include "core/text.hpp"
#include "families/custom/rules.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"

namespace vidlicka {

// Printing adds spaces and brackets and changes quotes, so a text at a limit may not read back at all.
inline bool printsAsItReads(const language::RuleText& rules) {
  const std::string printed = language::print(rules);
  const Result<language::RuleText> again = language::parseRules(printed);
  return !again || language::print(*again) == printed;
}

// Any text gives a message, or a game whose moves agree with its endings and with their own names.
// "\n" stands for a line break, so that a whole text fits on one line of inputs.txt.
inline bool playsAsRuleText(std::string_view text) {
  const auto isExplained = [](const Message& fault) { return !say(fault, english()).empty(); };
  Result<custom::Source> source = custom::Source::read(replaceAll(text, "\\n", "\n"));
  if (!source) return isExplained(source.error());
  if (!printsAsItReads(source->text)) return false;
  const custom::CustomRules rules(std::move(*source));
  State state = rules.start();
  for (int ply = 0; ply < 4; ++ply) {
    if (rules.values(state).size() < rules.variables(state).size()) return false;
    std::vector<int> said(rules.source().firstSymbolQuery);
    std::iota(said.begin(), said.end(), 0);
    if (const auto captions = rules.answers(state, said); !captions) return isExplained(captions.error());
    if (const auto symbols = rules.symbols(state); !symbols) return isExplained(symbols.error());
    const Result<Outcome> outcome = rules.outcome(state);
    if (!outcome) return isExplained(outcome.error());
    if (*outcome) break;
    std::optional<std::pair<Move, State>> last;
    const Result<void> listed = rules.successors(state, [&](const Move& move, const State& next) {
      last = {move, next};
      return true;
    });
    if (!listed) return isExplained(listed.error());
    if (!last || rules.moveNamed(rules.nameOf(last->first)) != last->first) return false;
    if (rules.after(state, last->first) != last->second) return false;
    state = last->second;
    rules.canonicalize(state);
  }
  return true;
}

}  // namespace vidlicka
