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

constexpr bool tellsAnswer(Control control) {
  return control == Control::Hint || control == Control::Verdict;
}

// Whether it has `answers=0`.
bool isOpenLink(const Link& link);

// The keys that stay as the student goes from screen to screen.
struct Preferences {
  // "", or a language's code.
  std::string language;
  Theme theme = Theme::Auto;
  bool embedded = false;
  // Empty for the usual ones.
  std::set<Control> controls;

  static Result<Preferences> read(const Link& link);
  [[nodiscard]] Link link() const;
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
  // False in the one file, which has no Python.
  bool inSite = false;
  // Whether the student has done anything since the screen was opened.
  bool screenUsed = false;
  // Whether Back or a reload opened it, and not a link.
  bool returning = false;
  // The page's own address, up to the #.
  std::string address;
  // The link of the screen on show, without the preferences.
  Link here;
  // The browser's storage as last seen, with what this page has asked it to keep. It may hold anything.
  std::map<std::string, std::string> stored;
  // The keys that the browser has refused. They last only while the page does.
  std::set<std::string> unsaved;

  // The app collects these after each event.
  std::optional<Link> destination;
  std::optional<double> wakeAt;
  std::vector<Effect> effects;

  // Whether the problem on show must keep its answer secret. `openScreen` reads that from each link.
  [[nodiscard]] bool isOpenTask() const { return oracle.keepsSecrets(); }
  void setOpenTask(bool isOpen) { oracle.keepSecrets(isOpen); }
  // Outside an embed and an open task there are all of them.
  [[nodiscard]] bool offers(Control control) const;

  // The whole link for a way out of this screen. It has the preferences, and stays an open task if it leads
  // to the same problem. A target that has its own `answers` is another problem.
  [[nodiscard]] Link leadingTo(Link target) const;
  // Opens another screen; Back returns to this one.
  void navigate(Link link) { destination = std::move(link); }
  // True once `time` has come. Until then it asks for an update at that time.
  bool waitUntil(double time);
  // An empty value removes the entry.
  void store(const std::string& key, const std::string& value);
  // Empty if there is none.
  [[nodiscard]] std::string storedAt(const std::string& key) const;
  // Nothing may be called "kept" unless this is true.
  [[nodiscard]] bool keepsWork() const { return unsaved.empty(); }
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
