#include "exercises/keys.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "exercises/task_kind.hpp"
#include "families/custom/source.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

Result<void> refuseKey(const Link& link, const Key& key, const char* fault) {
  if (!link.has(key)) return {};
  return faultIn(key, Message(fault).with("value", excerpt(link.get(key))));
}

// The moves of `play` that set the position up.
std::string setUpMoves(const Link& link) {
  const std::string play = link.get(keys::kPlay);
  std::vector<std::string_view> moves = split(play, ',');
  if (const std::optional<int> from = parseInteger(link.get(keys::kFrom)))
    moves.resize(std::min<size_t>(*from, moves.size()));
  return join({moves.begin(), moves.end()}, ",");
}

}  // namespace

Result<void> refuseKeys(const Link& link, std::initializer_list<Key> refused, const char* fault) {
  for (const Key& key : refused) {
    if (const Result<void> absent = refuseKey(link, key, fault); !absent) return absent;
  }
  return {};
}

Result<void> refuseRoles(const Link& link, std::initializer_list<KeyRole> roles, const char* fault) {
  const Link refused = link.only(roles);
  return refused.entries().empty() ? Result<void>()
                                   : refuseKey(link, *findKey(refused.entries().front().key), fault);
}

Result<void> refuseAllBut(const Link& link, std::initializer_list<Key> read) {
  const Link rest = link.without({KeyRole::Preference});
  for (const auto& [key, value] : rest.entries()) {
    if (std::ranges::contains(read, key, &Key::name)) continue;
    const char* fault = findKey(key) == nullptr ? "error.unknownKey" : "error.keyNotRead";
    return faultIn(key, Message(fault).with("value", excerpt(value)));
  }
  return {};
}

Result<void> refuseTaskKeys(const Link& link, std::span<const Key> except, const char* fault) {
  for (const TaskKind* kind : taskKinds()) {
    for (const Key& key : kind->keys) {
      if (key.role == KeyRole::View || std::ranges::contains(except, key.name, &Key::name)) continue;
      if (const Result<void> absent = refuseKey(link, key, fault); !absent) return absent;
    }
  }
  return {};
}

Link withoutAuthorsNotes(Link link) {
  if (!link.has(custom::kText)) return link;
  const std::string text = link.get(custom::kText);
  Result<language::RuleText> rules = language::parseRules(text);
  if (!rules || (rules->invariants.empty() && !text.contains('#'))) return link;
  rules->invariants.clear();
  return link.set(custom::kText, language::print(*rules));
}

Link withoutWork(const Link& link) {
  if (isStep(link)) return link.without({KeyRole::Work});
  const Result<const TaskKind*> kind = taskKindOf(link);
  if (!kind) return link;
  const Link given = (*kind)->givenWork != nullptr ? (*kind)->givenWork(link) : Link();
  // Key by key, so that the order stays, and a link with no work comes back the same.
  Link asSet = link;
  const Link work = link.only({KeyRole::Work});
  for (const Link::Entry& entry : work.entries()) {
    asSet.set(entry.key, entry.key == keys::kPlay.name ? setUpMoves(link) : given.get(entry.key));
  }
  return asSet;
}

}  // namespace vidlicka
