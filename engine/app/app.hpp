#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/home_screen.hpp"
#include "app/router.hpp"
#include "app/share_dialog.hpp"
#include "app/stage_controller.hpp"
#include "course/sheets/screens.hpp"
#include "play/context.hpp"
#include "play/screen.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// The way home, and the choice of language.
Widgets pageHeader(Context& context);
// All that an embed's header has. `address` is the app's own, and `link` the embed's.
Widget openInFull(const Context& context, const std::string& address, Link link);

// What the app knows of the browser that it runs in.
struct Environment {
  // The reader's, the most wanted first.
  std::vector<std::string> languages;
  bool dark = false;
  bool animates = true;
  // The page's own address, up to the #.
  std::string address;
  int workers = 0;
  std::uint32_t seed = 0;
  std::map<std::string, std::string> stored;
  // embed.js made this frame, so it is an embed whatever its link says.
  bool framed = false;
  // The manual, the example pages and the notices lie beside this page, as they do not beside the one file.
  bool inSite = false;
};

// The whole app but for the browser. It opens each link's screen, passes events to it, and keeps its view.
class App {
 public:
  explicit App(Environment environment);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  // Events. After any of them, `refresh` brings the view up to date.
  void setTime(double now) { context_.now = now; }
  // `returning` says that Back or a reload has brought it.
  void open(std::string_view typedLink, bool returning = false);
  // Uses a widget, or a button of the stage.
  void act(const std::string& id, const std::string& value);
  void setSystemDark(bool dark) { environment_.dark = dark; }
  void setAnimates(bool animates) { environment_.animates = animates; }
  void reportTrouble(Message trouble) { trouble_ = std::move(trouble); }

  // Whatever happens on the picture: keys, the pointer, and a change of its room.
  [[nodiscard]] StageController& stage() { return stage_; }

  void refresh();

  [[nodiscard]] Result<std::string> figure(const PaperRequest& request = {});
  // What goes on paper; empty if the page is to be printed as it is.
  [[nodiscard]] Widgets sheet();
  // Empty while it is closed.
  [[nodiscard]] const Widgets& dialog() const { return dialog_; }

  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const Widgets& header() const { return header_; }
  [[nodiscard]] bool isDark() const;
  // Empty after a bad link, which has to stay in the address to be mended.
  [[nodiscard]] std::optional<Link> link() const;
  // True once after the student has gone to another screen.
  bool takeNavigation() { return std::exchange(navigated_, false); }

 private:
  void show(const Link& link);
  [[nodiscard]] Link ownLink() const;
  void chooseLanguage();
  void surroundView();
  void offerSharing();
  [[nodiscard]] ShareDialog::Subject shareSubject();
  [[nodiscard]] Result<Paper> paper();

  Environment environment_;
  Context context_;
  ScreenPtr screen_;
  bool linkIsBad_ = false;
  // A link that will open once its resources have come.
  std::optional<Link> awaited_;
  bool navigated_ = false;
  Message trouble_;
  // Why the last value given to a widget was not taken.
  Message refusal_;

  View view_;
  Widgets header_;
  ShareDialog share_{context_};
  Widgets dialog_;
  Notice notice_;
  PlaceKeeper placeKeeper_;
  StageController stage_{context_, screen_, view_, [this](const std::string& id) { act(id, ""); }};
};

// The SVG of a link's own position, with no page round it. `pointed` is a typed cell, or blank. What is not
// proved in time is drawn as unknown.
Result<std::string> drawLink(std::string_view typedLink, const std::string& language,
                             const std::string& pointed, double seconds);

}  // namespace vidlicka
