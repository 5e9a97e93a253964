#include "teach/keys.hpp"

#include "core/text.hpp"
#include "lines/strategy/strategy.hpp"

namespace vidlicka::teach {

Result<void> refuseKeys(const Link& link, std::string_view keys, std::string_view except, const char* fault) {
  for (const std::string_view key : split(keys, ',')) {
    if (!link.has(key) || lists(except, key)) continue;
    return faultIn(key, Message(fault).with("value", excerpt(link.get(key))));
  }
  return {};
}

bool asksSomething(const Link& link) {
  return link.has("task") || link.has("lesson");
}

Link unworked(Link link) {
  if (link.has("lesson")) return Link().set("lesson", link.get("lesson")).set("step", link.get("step"));
  if (!link.has("task")) return link;
  if (const std::optional<int> given = parseInteger(link.get("from"))) {
    const std::string play = link.get("play");
    const std::vector<std::string_view> moves = split(play, ',');
    link.set("play", join({moves.begin(), moves.begin() + *given}, ","));
  }
  for (const char* key : {"from", "answer", "table", "found", "mode"}) {
    link.set(key, "");
  }
  // A recipe is the question, but a list of rules is an answer.
  const Result<lines::Strategy> strategy = lines::Strategy::parse(link.get("rules"));
  if (strategy && strategy->recipe() == nullptr) link.set("rules", "");
  return link;
}

}  // namespace vidlicka::teach
