#include "game/registry.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

std::vector<const Family*>& knownFamilies() {
  static std::vector<const Family*> all;
  return all;
}

bool needsGame(const Key& key) {
  return key.role == KeyRole::Position || key.role == KeyRole::Caption || key.name == keys::kPlay.name;
}

bool belongsTo(const Family& family, const Key& key) {
  if (key.role != KeyRole::Position || key.name == keys::kGame.name) return true;
  return std::ranges::contains(family.keys, key.name, &Key::name);
}

Result<void> checkKeys(const Link& link, const Family* family) {
  for (const auto& [name, value] : link.entries()) {
    const Key* key = findKey(name);
    if (key != nullptr && (family != nullptr ? belongsTo(*family, *key) : !needsGame(*key))) continue;
    const char* fault = "error.unknownKey";
    if (key != nullptr) fault = family != nullptr ? "error.otherGamesKey" : "error.keyNeedsGame";
    return faultIn(name, Message(fault).with("value", excerpt(value)).with("game", link.get(keys::kGame)));
  }
  return {};
}

// The last game is kept, since screens and jobs open one link again and again, and its solver remembers.
Result<GamePtr> openWith(const Family& family, const Link& link) {
  static std::string lastLink;
  static GamePtr last;
  const std::string text = link.only({KeyRole::Position, KeyRole::Caption}).text();
  if (last && text == lastLink) return last;
  // Until the new game has taken over the values that they share.
  const GamePtr previous = std::exchange(last, nullptr);

  Result<Captions> captions = Captions::read(link);
  if (!captions) return failure(captions.error());
  const Link position = link.only({KeyRole::Position});
  Result<Variant> variant = family.open(position);
  if (!variant) return failure(variant.error());
  Result<GamePtr> start = Game::begin(family, std::move(*variant), position, std::move(*captions));
  lastLink = text;
  last = start.value_or(nullptr);
  return start;
}

}  // namespace

std::span<const Family* const> families() {
  return knownFamilies();
}

void addFamily(const Family& family) {
  if (std::ranges::contains(knownFamilies(), &family)) return;
  knownFamilies().push_back(&family);
  declareKeys(family.keys);
}

Result<void> checkViewKeysOnly(const Link& link) {
  return checkKeys(link, nullptr);
}

Result<GamePtr> openStart(const Link& link) {
  if (!link.has(keys::kGame)) {
    const Result<void> known = checkViewKeysOnly(link);
    return known ? faultIn(keys::kGame, "error.gameMissing") : failure(known.error());
  }
  std::vector<std::string> games;
  for (const Family* family : families()) {
    games.emplace_back(family->games);
    if (!lists(family->games, link.get(keys::kGame))) continue;
    if (const Result<void> known = checkKeys(link, family); !known) return failure(known.error());
    return openWith(*family, link);
  }
  return failure(link.choice(keys::kGame, join(games, ",")).error());
}

}  // namespace vidlicka
