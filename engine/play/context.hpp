#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/language.hpp"
#include "core/random.hpp"
#include "link/link.hpp"
#include "play/oracle.hpp"

namespace vidlicka {

enum class Theme : std::uint8_t { Auto, Light, Dark };

// What an embed may offer. `None` alone asks for a bare board.
enum class Control : std::uint8_t { Undo, Restart, Hint, Verdict, Overlays, Opponent, None };

constexpr std::array kControls{Control::Undo,    Control::Restart,  Control::Hint,
                               Control::Verdict, Control::Overlays, Control::Opponent};
constexpr std::array kUsualControls{Control::Undo, Control::Restart, Control::Verdict};

std::string_view nameOf(Control control);

// The keys that stay as the student goes from screen to screen.
struct Preferences {
  // "", or a language's code.
  std::string language;
  Theme theme = Theme::Auto;
  bool embedded = false;
  // Empty for the usual ones.
  std::set<Control> controls;
  // Whether the reader may ask for the answer.
  bool answers = true;

  static Result<Preferences> read(const Link& link);
  [[nodiscard]] Link link() const;
  // Outside an embed there are all of them.
  [[nodiscard]] bool offers(Control control) const;
};

enum class EffectKind : std::uint8_t {
  Store,
  Announce,
  SaveFile,
  // The value is an SVG, to be saved as a PNG.
  SavePng,
  // Saves embed.js, which the shell carries.
  SaveScript,
  Print,
};

// Something for the shell to do once: web/src/effects.ts.
struct Effect {
  EffectKind kind;
  std::string name;
  std::string value;
};

// What a screen may ask of the app around it.
struct Context {
  Oracle oracle;
  Random random{0};
  Preferences preferences;
  const Language* language = &english();
  // Milliseconds, from any start.
  double now = 0;
  // False where only a figure of the link's own position is wanted.
  bool computerPlays = true;
  // Whether the student has done anything since the screen was opened.
  bool screenUsed = false;
  // The browser's storage as last seen. It may be empty, or hold anything.
  std::map<std::string, std::string> stored;

  // The app collects these after each event.
  std::optional<Link> destination;
  std::optional<double> wakeAt;
  std::vector<Effect> effects;

  // Opens another screen; Back returns to this one.
  void navigate(Link link) { destination = std::move(link); }
  // True once `time` has come. Until then it asks for an update at that time.
  bool waitUntil(double time);
  void store(const std::string& key, const std::string& value);
  // Offers the text as a download.
  void saveFile(std::string name, std::string text) {
    effects.push_back({EffectKind::SaveFile, std::move(name), std::move(text)});
  }
  // Tells the page that embeds us: "move", "end" or "solved".
  void announce(const char* event, std::string detail) {
    effects.push_back({EffectKind::Announce, event, std::move(detail)});
  }
};

}  // namespace vidlicka
