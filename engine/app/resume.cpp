#include "app/resume.hpp"

#include <utility>

#include "core/json.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// The 1 is the format's version.
constexpr const char* kLastPlaceKey = "resume.1";

}  // namespace

std::optional<LastPlace> LastPlace::stored(const Context& context) {
  const Json json = parseJson(context.storedAt(kLastPlaceKey));
  const auto text = [&](const char* name) {
    return json.contains(name) && json[name].is_string() ? json[name].get<std::string>() : "";
  };
  const Result<Link> link = Link::parse(text("link"));
  if (!link || link->entries().empty()) return std::nullopt;
  return LastPlace{*link, text("title"), Link::parse(text("picture")).value_or(Link())};
}

void PlaceKeeper::notice(Context& context, const View& view, const Link& link) {
  const bool isNews = std::exchange(noticed_, link.text()) != link.text();
  if (!isNews || !context.screenUsed || context.preferences.embedded || !view.game) return;
  // A step finds the student's work by itself, and the work on show may be a friend's.
  const Link own = isStep(link) ? link.without({KeyRole::Work}) : link;
  const Json place{{"link", own.text()},
                   {"title", say(view.title, *context.language)},
                   {"picture", view.game->link().text()}};
  context.store(kLastPlaceKey, writeJson(place));
}

}  // namespace vidlicka
