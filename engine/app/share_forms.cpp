#include <algorithm>
#include <utility>

#include "app/share_dialog.hpp"
#include "app/share_snippets.hpp"
#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

Widget carrying(WidgetKind kind, const char* id, Message label, std::string value) {
  Widget widget(kind, id, std::move(label));
  widget.value = std::move(value);
  return widget;
}

Widget snippet(const char* id, std::string text) {
  return carrying(WidgetKind::Snippet, id, "share.copy", std::move(text)).explained("share.copied");
}

// An exercise brings the buttons that it needs. Its `restart` is "Another one".
bool hasControl(const Link& link, Control control) {
  if (teach::isStep(link) || link.get(keys::kTask) == "strategy") return false;
  return !link.has(keys::kTask) || control == Control::Restart;
}

}  // namespace

void ShareDialog::addLink(Widgets& widgets, const std::string& host) {
  widgets.push_back(snippet("share-link", addressOf(host, publishedLink())));
}

Link ShareDialog::embeddedLink() const {
  Link link = publishedLink();
  // The moves of a game in progress set up the position that the embed's Restart returns to.
  const bool isInProgress = !teach::asksSomething(link) && subject_.game && !subject_.game->outcome();
  if (const std::string play = link.get(keys::kPlay); isInProgress && !play.empty()) {
    link = vidlicka::publishedLink(link.set(keys::kFrom, std::to_string(split(play, ',').size())), nullptr,
                                   Publication::Exercise);
  }
  if (std::ranges::is_permutation(controls_, kUsualControls)) return link;
  const Preferences readers{.controls = controls_.empty() ? std::set{Control::None} : controls_,
                            .answers = !link.has(keys::kAnswers)};
  return link.set(keys::kAnswers, "").setAll(readers.link());
}

Widget ShareDialog::controlChoices() {
  const Preferences readers{.answers = publication() != Publication::OpenTask};
  Widgets switches;
  for (const Control control : kControls) {
    if (!hasControl(subject_.link, control)) continue;
    const auto flip = [this, control] {
      if (controls_.erase(control) == 0) controls_.insert(control);
    };
    const std::string name(nameOf(control));
    const bool possible = readers.offers(control);
    const Message label(subject_.link.has(keys::kTask) ? "task.another" : "share.control." + name);
    switches.push_back(ui::toggle("share-" + name, label, possible && controls_.contains(control), flip)
                           .enabledIf(possible));
  }
  if (switches.empty()) return ui::stack("share-readers", {});
  return ui::group("share-readers", "share.readers", {ui::row("share-controls", std::move(switches))});
}

void ShareDialog::addEmbed(Widgets& widgets, const std::string& host) {
  Link link = embeddedLink();
  const std::string title = say(subject_.title, *context_.language);
  Widget preview = carrying(WidgetKind::Preview, "share-preview", "share.preview", link.text());
  preview.handler = [this](const std::string& height) { height_ = parseInteger(height).value_or(height_); };

  Widgets steps{controlChoices()};
  if (form_ == Form::Iframe) {
    // With no script, it cannot learn the language of the page round it.
    link.set(keys::kLang, context_.language->code).setFlag(keys::kEmbed, true);
    constexpr int kRoomForFeedback = 40;
    steps.push_back(ui::note("share.step.iframe"));
    steps.push_back(
        snippet("share-iframe", iframeSnippet(addressOf(host, link), title, height_ + kRoomForFeedback)));
  } else {
    const std::string file = subject_.figure ? figureFile("svg") : "";
    steps.push_back(ui::note("share.step.markdown"));
    steps.push_back(snippet("share-markdown", markdownSnippet(addressOf(host, link), title, file)));
    if (subject_.figure) {
      steps.push_back(ui::note("share.step.figure"));
      steps.push_back(saveButton(EffectKind::SaveFile));
    }
    steps.push_back(ui::note("share.step.script"));
    steps.push_back(snippet("share-script", scriptSnippet(host)));
    const auto saveScript = [this] { context_.effects.push_back({EffectKind::SaveScript}); };
    steps.push_back(ui::button("share-save-script", "share.save.script", saveScript).withIcon(Icon::Save));
  }
  widgets.push_back(
      ui::row("share-embed", {ui::stack("share-steps", std::move(steps)), preview}).as(Role::Columns));
}

std::string ShareDialog::figureFile(std::string_view extension) const {
  const Link pictured = publishedLink().set(keys::kLang, context_.language->code).set("pointed", pointed_);
  return figureName(pictured) + "." + std::string(extension);
}

Widget ShareDialog::saveButton(EffectKind kind) {
  const std::string extension = kind == EffectKind::SavePng ? "png" : "svg";
  const auto save = [this, kind, extension] {
    const std::optional<PaperRequest> request = paperRequest();
    if (!request) return;
    if (const Result<std::string> svg = subject_.figure(*request)) {
      context_.effects.push_back({kind, figureFile(extension), *svg});
    }
  };
  return ui::button("share-save-" + extension, Message("share.save." + extension), save).withIcon(Icon::Save);
}

void ShareDialog::addFigure(Widgets& widgets) {
  const Result<std::string> svg = subject_.figure(paperRequest().value_or(PaperRequest{}));
  const auto print = [this] { context_.effects.push_back({EffectKind::Print}); };
  const Widgets buttons{
      saveButton(EffectKind::SaveFile).as(Role::Primary).enabledIf(svg.has_value()),
      saveButton(EffectKind::SavePng).enabledIf(svg.has_value()),
      ui::button("share-print", "share.print", print).withIcon(Icon::Print).enabledIf(svg.has_value()),
  };
  const Widgets steps{
      ui::row("share-save", buttons),
      ui::field("share-point", "share.point", pointed_,
                [this](const std::string& typed) { pointed_ = typed; })
          .explained("share.point.help")
          .withError(svg ? Message() : svg.error()),
  };
  Widgets columns{ui::stack("share-steps", steps)};
  if (svg) columns.push_back(carrying(WidgetKind::Figure, "share-figure", subject_.title, *svg));
  widgets.push_back(ui::row("share-figures", std::move(columns)).as(Role::Columns));
}

}  // namespace vidlicka
