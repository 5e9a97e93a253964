#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "app/paper.hpp"
#include "app/publication.hpp"
#include "play/context.hpp"
#include "play/match.hpp"
#include "play/screen.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// Finds the address that readers will open. A copy on a disk or on localhost has to ask its author.
class HostQuestion {
 public:
  explicit HostQuestion(Context& context) : context_(context) {}

  // Adds the question, if there is one. The address is empty until it has been answered.
  std::optional<std::string> ask(Widgets& widgets);

 private:
  Context& context_;
  // As typed.
  std::optional<std::string> refused_;
};

// Turns what is on the screen into a link, an embed or a figure. It keeps the author's choices while closed.
// share_dialog.cpp asks what is to be shared, and share_forms.cpp gives it in each form.
class ShareDialog {
 public:
  struct Subject {
    // The screen's own link.
    Link link;
    Message title;
    GamePtr game;
    // The screen shows something else than its link does, as the editor does.
    bool differsFromScreen = false;
    // As `App::figure`. Empty on a screen with no stage.
    std::function<Result<std::string>(const PaperRequest&)> figure;
  };

  // `address` is the page's own.
  explicit ShareDialog(Context& context) : context_(context), host_(context) {}

  void open();
  void close() { open_ = false; }
  [[nodiscard]] bool isOpen() const { return open_; }
  [[nodiscard]] Widgets view(Subject subject);
  // Empty while the dialog is closed, or still asks what to share.
  [[nodiscard]] std::optional<PaperRequest> paperRequest() const;

 private:
  enum class Form : std::uint8_t { Link, Markdown, Iframe, Figure };

  [[nodiscard]] std::optional<Publication> publication() const;
  [[nodiscard]] Link publishedLink() const;
  [[nodiscard]] Link embeddedLink() const;
  [[nodiscard]] Opponent openTasksOpponent() const;

  [[nodiscard]] Widget workQuestion();
  [[nodiscard]] Widget formTabs();
  void addOpenTaskChoices(Widgets& widgets);

  void addLink(Widgets& widgets, const std::string& host);
  void addEmbed(Widgets& widgets, const std::string& host);
  void addFigure(Widgets& widgets);
  [[nodiscard]] Widget controlChoices();
  [[nodiscard]] Widget saveButton(EffectKind kind);
  [[nodiscard]] std::string figureFile(std::string_view extension) const;

  Context& context_;
  HostQuestion host_;
  Subject subject_;
  bool open_ = false;
  Form form_ = Form::Link;
  // It has no default: a student means their work, an author does not, and neither would notice a wrong
  // guess.
  std::optional<bool> withWork_;
  bool answers_ = true;
  // For an open task; empty until the author has chosen.
  std::optional<Opponent> opponent_;
  std::set<Control> controls_{kUsualControls.begin(), kUsualControls.end()};
  std::string pointed_;
  // Measured by the preview.
  int height_ = 520;
};

}  // namespace vidlicka
