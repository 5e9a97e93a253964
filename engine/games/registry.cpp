#include "games/registry.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "lines/game.hpp"
#include "pieces/game.hpp"

namespace vidlicka {
namespace {

constexpr std::array kFamilies{&pieces::kFamily, &lines::kFamily};

constexpr std::string_view kCommonKeys = "game,board,blocked,misere,play";
constexpr std::string_view kViewKeys =
    "lang,theme,show,opponent,side,task,lesson,embed,redo,score,step,controls,answers,cell,rules,goal,"
    "from,answer,table,given,upto,found,mode";

Result<void> checkKeys(const Link& link, const Family* family) {
  for (const auto& [key, value] : link.entries()) {
    if (lists(kViewKeys, key)) continue;
    if (family != nullptr && (lists(kCommonKeys, key) || lists(family->keys, key))) continue;
    const char* fault = "error.unknownKey";
    if (std::ranges::contains(knownKeys(), key))
      fault = family != nullptr ? "error.otherGamesKey" : "error.keyNeedsGame";
    return faultIn(key, Message(fault).with("value", excerpt(value)).with("game", link.get("game")));
  }
  return {};
}

}  // namespace

std::vector<std::string_view> knownKeys() {
  std::vector<std::string_view> keys = split(kCommonKeys, ',');
  keys.append_range(split(kViewKeys, ','));
  for (const Family* family : kFamilies) {
    keys.append_range(split(family->keys, ','));
  }
  return keys;
}

Result<void> checkViewKeysOnly(const Link& link) {
  return checkKeys(link, nullptr);
}

Result<GamePtr> openStart(const Link& link) {
  if (!link.has("game")) {
    const Result<void> keys = checkViewKeysOnly(link);
    return keys ? faultIn("game", "error.gameMissing") : failure(keys.error());
  }
  std::vector<std::string> games;
  for (const Family* family : kFamilies) {
    games.emplace_back(family->games);
    if (!lists(family->games, link.get("game"))) continue;
    if (const Result<void> keys = checkKeys(link, family); !keys) return failure(keys.error());
    return family->open(link);
  }
  return failure(link.choice("game", join(games, ",")).error());
}

}  // namespace vidlicka
