#include "app/share_dialog.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "app/publication.hpp"
#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "exercises/strategy/strategy.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// In the order of `Form`.
constexpr std::array<std::string_view, 4> kFormNames{"link", "markdown", "iframe", "figure"};
constexpr std::array kOpponents{Opponent::Random, Opponent::Human,  Opponent::None,
                                Opponent::Easy,   Opponent::Medium, Opponent::Perfect};

bool showsStrategy(Opponent opponent) {
  return levelOf(opponent).value_or(Level::Random) != Level::Random;
}

std::optional<Opponent> opponentIn(const Link& link) {
  const Result<Opponent> opponent = link.choice<Opponent>(keys::kOpponent);
  return link.has(keys::kOpponent) && opponent ? std::optional(*opponent) : std::nullopt;
}

// An open task's answers are not to be passed round, but a written solution has to reach the teacher.
bool mayShareWork(const Link& link) {
  return hasWork(link) && (!isOpenLink(link) || hasWriteUp(link));
}

// An exercise brings the buttons that it needs. Its `restart` is "Another one".
bool hasControl(const Link& link, Control control) {
  if (isStep(link) || link.get(keys::kTask) == "strategy") return false;
  return !link.has(keys::kTask) || control == Control::Restart;
}

}  // namespace

std::optional<std::string> HostQuestion::ask(Widgets& widgets) {
  if (const Result<std::string> own = publicAddress(context_.address)) return *own;

  const std::string typed = refused_.value_or(context_.storedAt("host"));
  const Result<std::string> host = publicAddress(typed);
  const auto remember = [this](const std::string& answer) {
    const Result<std::string> address = publicAddress(answer);
    refused_ = address ? std::nullopt : std::optional(answer);
    if (address) context_.store("host", *address);
  };
  const Message error = host || typed.empty() ? Message() : host.error();
  widgets.push_back(ui::field("share-host", "share.host", typed, remember).withError(error));
  if (host) return *host;
  widgets.push_back(ui::note("share.host.help"));
  // Leaving the field is what sends it; the button is somewhere to go.
  widgets.push_back(ui::button("share-go-on", "share.goOn", [] {}).as(Role::Primary));
  return std::nullopt;
}

void ShareDialog::open() {
  open_ = true;
  withWork_.reset();
  opponent_.reset();
  pointed_.clear();
}

std::optional<Publication> ShareDialog::publication() const {
  if (mayShareWork(subject_.link)) {
    if (!withWork_) return std::nullopt;
    if (*withWork_) return Publication::Work;
  }
  if (isOpenLink(subject_.link)) return Publication::OpenTask;
  return answers_ || !canBeOpen(subject_.link) ? Publication::Exercise : Publication::OpenTask;
}

// The computer that the author happened to try the game with is not a choice for its readers.
Opponent ShareDialog::openTasksOpponent() const {
  const Opponent present = opponentIn(subject_.link).value_or(Opponent::Random);
  const bool wasChosen = isOpenLink(subject_.link) || !showsStrategy(present);
  return opponent_.value_or(wasChosen ? present : Opponent::Random);
}

// It names no language: a link follows its reader, and an embed follows the page round it.
Link ShareDialog::publishedLink() const {
  const Publication kind = publication().value_or(Publication::Exercise);
  Link link = vidlicka::publishedLink(subject_.link, subject_.game.get(), kind);
  if (kind == Publication::OpenTask && hasOpponent(link)) {
    const Opponent opponent = openTasksOpponent();
    link.set(keys::kOpponent, opponent == Opponent::Random ? "" : nameOf(opponent));
  }
  return link.setChoice(keys::kTheme, context_.preferences.theme);
}

std::optional<PaperRequest> ShareDialog::paperRequest() const {
  const std::optional<Publication> kind = publication();
  if (!open_ || !kind) return std::nullopt;
  // The screen may hold a hint, a try or opened branches that its link does not.
  const bool meansScreen = form_ == Form::Figure || lists(subject_.link.get(keys::kShow), "tree");
  const bool isFreePlay = !asksSomething(subject_.link);
  const bool hidesNothing =
      kind == Publication::Work || (kind == Publication::Exercise && isFreePlay && !hasWork(subject_.link));
  if (meansScreen && hidesNothing && !subject_.differsFromScreen) return PaperRequest{pointed_};
  return PaperRequest{pointed_, publishedLink()};
}

Widget ShareDialog::workQuestion() {
  if (!mayShareWork(subject_.link)) return ui::note("share.work.keptBack");
  const std::string chosen = withWork_ ? (*withWork_ ? "work" : "exercise") : "";
  const auto choose = [this](const std::string& what) { withWork_ = what == "work"; };
  const bool handsIn = isOpenLink(subject_.link) && withWork_ != false;
  const std::string detail = handsIn ? "handIn" : (withWork_ ? chosen : "either");
  return ui::choice("share-what", "share.what", ui::optionsFrom("exercise,work", "share.what."), chosen,
                    choose)
      .as(Role::Tabs)
      .explained(Message("share.what." + detail + ".detail"));
}

Widget ShareDialog::formTabs() {
  std::vector<ui::Option> options;
  options.reserve(kFormNames.size());
  for (const std::string_view name : kFormNames) {
    options.push_back({std::string(name), Message("share.form." + std::string(name))});
  }
  if (!subject_.figure) options.pop_back();
  const auto choose = [this](const std::string& name) {
    form_ = static_cast<Form>(std::ranges::find(kFormNames, name) - kFormNames.begin());
    pointed_.clear();
  };
  const std::string chosen(kFormNames[std::to_underlying(form_)]);
  return ui::choice("share-form", "share.form", options, chosen, choose).as(Role::Tabs).unlabelled();
}

void ShareDialog::addOpenTaskChoices(Widgets& widgets) {
  const bool isOpenTask = publication() == Publication::OpenTask;
  widgets.push_back(
      ui::toggle("share-answers", "share.answers", !isOpenTask, [this] { answers_ = !answers_; })
          .explained("share.answers.detail")
          .enabledIf(!isOpenLink(subject_.link)));
  if (!isOpenTask || form_ == Form::Figure || !hasOpponent(subject_.link)) return;

  std::vector<ui::Option> options;
  options.reserve(kOpponents.size());
  for (const Opponent each : kOpponents) {
    const std::string name(nameOf(each));
    options.push_back({name, Message("opponent." + name)});
  }
  const Opponent opponent = openTasksOpponent();
  const auto choose = [this](const std::string& name) {
    opponent_ = opponentIn(Link().set(keys::kOpponent, name));
  };
  widgets.push_back(
      ui::menu("share-against", "share.against", options, std::string(nameOf(opponent)), choose));
  if (showsStrategy(opponent)) {
    widgets.push_back(ui::feedback("share-warning", "share.against.tells", Tone::Notice));
  }
}

Widgets ShareDialog::view(Subject subject) {
  subject_ = std::move(subject);
  if (!subject_.figure && form_ == Form::Figure) form_ = Form::Link;

  const Widget closer = ui::button("share-close", "share.close", [this] { close(); }).shownAs(Icon::Close);
  Widgets widgets{ui::row("share-top", {ui::heading("share.title"), closer}).as(Role::TitleBar)};
  if (hasWork(subject_.link)) widgets.push_back(workQuestion());
  if (!publication()) return widgets;

  widgets.push_back(formTabs());
  if (publication() != Publication::Work && canBeOpen(subject_.link)) addOpenTaskChoices(widgets);
  if (form_ == Form::Figure) {
    addFigure(widgets);
  } else if (const std::optional<std::string> host = host_.ask(widgets)) {
    form_ == Form::Link ? addLink(widgets, *host) : addEmbed(widgets, *host);
  }
  return widgets;
}

void ShareDialog::addLink(Widgets& widgets, const std::string& host) {
  widgets.push_back(ui::snippet("share-link", addressOf(host, publishedLink())));
}

Link ShareDialog::embeddedLink() const {
  Link link = publishedLink();
  // The moves of a game in progress set up the position that the embed's Restart returns to.
  const bool isInProgress = !asksSomething(link) && subject_.game && !subject_.game->outcome();
  if (const std::string play = link.get(keys::kPlay); isInProgress && !play.empty()) {
    link = vidlicka::publishedLink(link.set(keys::kFrom, std::to_string(split(play, ',').size())), nullptr,
                                   Publication::Exercise);
  }
  if (std::ranges::is_permutation(controls_, kUsualControls)) return link;
  const Preferences readers{.controls = controls_.empty() ? std::set{Control::None} : controls_};
  return link.setAll(readers.link());
}

Widget ShareDialog::controlChoices() {
  const bool isOpenTask = publication() == Publication::OpenTask;
  Widgets switches;
  for (const Control control : kControls) {
    if (!hasControl(subject_.link, control)) continue;
    const auto flip = [this, control] {
      if (controls_.erase(control) == 0) controls_.insert(control);
    };
    const std::string name(nameOf(control));
    const bool possible = !isOpenTask || (!tellsAnswer(control) && !subject_.link.has(keys::kTask));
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
  Widget preview = ui::preview("share-preview", "share.preview", link);
  preview.handler = [this](const std::string& height) { height_ = parseInteger(height).value_or(height_); };

  Widgets steps{controlChoices()};
  if (form_ == Form::Iframe) {
    // With no script, it cannot learn the language of the page round it.
    link.set(keys::kLang, context_.language->code).setFlag(keys::kEmbed, true);
    constexpr int kRoomForFeedback = 40;
    steps.push_back(ui::note("share.step.iframe"));
    steps.push_back(
        ui::snippet("share-iframe", iframeSnippet(addressOf(host, link), title, height_ + kRoomForFeedback)));
  } else {
    const std::string file = subject_.figure ? figureFile("svg") : "";
    steps.push_back(ui::note("share.step.markdown"));
    steps.push_back(ui::snippet("share-markdown", markdownSnippet(addressOf(host, link), title, file)));
    if (subject_.figure) {
      steps.push_back(ui::note("share.step.figure"));
      steps.push_back(saveButton(EffectKind::SaveFile));
    }
    steps.push_back(ui::note("share.step.script"));
    steps.push_back(ui::snippet("share-script", scriptSnippet(host)));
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
  if (svg) columns.push_back(ui::figure("share-figure", subject_.title, *svg));
  widgets.push_back(ui::row("share-figures", std::move(columns)).as(Role::Columns));
}

}  // namespace vidlicka
