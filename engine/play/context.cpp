#include "play/context.hpp"

#include <algorithm>
#include <vector>

#include "core/language.hpp"
#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// In the order of `Control`.
constexpr std::string_view kControlNames = "undo,restart,hint,verdict,overlays,opponent,none";

Result<void> checkLanguage(const Link& link) {
  std::vector<std::string> codes;
  codes.reserve(languages().size());
  for (const Language& language : languages()) {
    codes.emplace_back(language.code);
  }
  const Result<std::string> code = link.choice(keys::kLang, join(codes, ","));
  if (!code) return failure(code.error());
  return {};
}

Result<std::set<Control>> readControls(const Link& link) {
  const std::vector<std::string_view> names = split(kControlNames, ',');
  const std::string typed = link.get(keys::kControls);
  std::set<Control> controls;
  for (const std::string_view name : split(typed, ',')) {
    const Result<std::string> known = choiceOf(name, kControlNames);
    if (!known) return faultIn(keys::kControls, known.error());
    controls.insert(static_cast<Control>(std::ranges::find(names, name) - names.begin()));
  }
  return controls;
}

}  // namespace

std::string_view nameOf(Control control) {
  return split(kControlNames, ',').at(static_cast<size_t>(control));
}

bool isOpenLink(const Link& link) {
  return link.get(keys::kAnswers) == "0";
}

Result<Preferences> Preferences::read(const Link& link) {
  if (const Result<void> language = checkLanguage(link); !language) return failure(language.error());
  const Result<Theme> theme = link.choice<Theme>(keys::kTheme);
  if (!theme) return failure(theme.error());
  const Result<bool> embedded = link.flag(keys::kEmbed);
  if (!embedded) return failure(embedded.error());
  const Result<std::set<Control>> controls = readControls(link);
  if (!controls) return failure(controls.error());
  return Preferences{link.get(keys::kLang), *theme, *embedded, *controls};
}

Link Preferences::link() const {
  std::vector<std::string> names;
  names.reserve(controls.size());
  for (const Control control : controls) {
    names.emplace_back(nameOf(control));
  }
  Link link;
  link.set(keys::kLang, language).setChoice(keys::kTheme, theme).setFlag(keys::kEmbed, embedded);
  return link.set(keys::kControls, join(names, ","));
}

bool Context::offers(Control control) const {
  if (isOpenTask() && tellsAnswer(control)) return false;
  if (!preferences.embedded) return true;
  const std::set<Control>& chosen = preferences.controls;
  return chosen.empty() ? std::ranges::contains(kUsualControls, control) : chosen.contains(control);
}

Link Context::leadingTo(Link target) const {
  const auto staysIn = [&](const Key& key) { return target.has(key) && target.get(key) == here.get(key); };
  const bool isSameProblem = target.has(keys::kGame) || staysIn(keys::kProblem) || staysIn(keys::kSheet);
  const bool isOpen = target.has(keys::kAnswers) ? isOpenLink(target) : isOpenTask() && isSameProblem;
  return target.set(keys::kAnswers, isOpen ? "0" : "").setAll(preferences.link());
}

std::string Context::storedAt(const std::string& key) const {
  const auto entry = stored.find(key);
  return entry == stored.end() ? "" : entry->second;
}

bool Context::waitUntil(double time) {
  if (now >= time) return true;
  wakeAt = std::min(wakeAt.value_or(time), time);
  return false;
}

void Context::store(const std::string& key, const std::string& value) {
  stored[key] = value;
  effects.push_back({EffectKind::Store, key, value});
}

}  // namespace vidlicka
