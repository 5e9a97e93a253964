// The header, the Share dialog and paper, round the screen on show.
#include "app/app.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/backup.hpp"
#include "app/help.hpp"
#include "app/publication.hpp"
#include "app/router.hpp"
#include "core/resource.hpp"
#include "course/sheets/draft.hpp"
#include "course/sheets/paper.hpp"
#include "course/sheets/sheet.hpp"
#include "exercises/keys.hpp"
#include "exercises/strategy/strategy.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"

namespace vidlicka {

Widgets pageHeader(Context& context) {
  std::vector<ui::Option> options;
  options.reserve(languages().size());
  for (const Language& language : languages()) {
    options.push_back({std::string(language.code), Message::literal(language.name)});
  }
  const auto setLanguage = [&context](const std::string& code) {
    context.preferences.language = code;
    context.store("language", code);
  };
  return {
      ui::link(Message::literal("Vidlička"), {}).as(Role::Brand).withIcon(Icon::Fork),
      ui::menu("language", "header.language", options, std::string(context.language->code), setLanguage)
          .shownAs(Icon::Language),
  };
}

Widget openInFull(const Context& context, const std::string& address, Link link) {
  link.set(keys::kEmbed, "").set(keys::kControls, "").set(keys::kLang, context.language->code);
  return ui::address("embed.openInFull", addressOf(address, link));
}

App::App(Environment environment) : environment_(std::move(environment)) {
  context_.oracle.setWorkers(environment_.workers);
  context_.random = Random(environment_.seed);
  context_.stored = environment_.stored;
  context_.address = environment_.address;
  context_.inSite = environment_.inSite;
  show({});
}

void App::open(std::string_view typedLink, bool returning) {
  context_.returning = returning;
  forgetFailedResources();
  awaited_.reset();
  const Result<Link> link = Link::parse(typedLink);
  if (link) return show(*link);
  screen_ = faultScreen(link.error());
  linkIsBad_ = true;
}

void App::show(const Link& link) {
  // The handlers of the old view belong to the old screen.
  view_ = {};
  share_.close();
  stage_.beginScreen();
  refusal_ = {};
  context_.screenUsed = false;
  const Result<Preferences> preferences = Preferences::read(link);
  context_.preferences = preferences.value_or(Preferences{.embedded = link.get("embed") == "1"});
  context_.preferences.embedded |= environment_.framed;
  Result<ScreenPtr> screen = preferences ? openScreen(context_, link) : failure(preferences.error());
  awaited_ = !screen && isStillLoading(screen.error()) ? std::optional(link) : std::nullopt;
  if (awaited_) screen = loadingScreen(link);
  linkIsBad_ = !screen;
  screen_ = screen ? std::move(*screen) : faultScreen(screen.error());
}

std::optional<Link> App::link() const {
  if (linkIsBad_) return std::nullopt;
  return ownLink().setAll(context_.preferences.link());
}

Link App::ownLink() const {
  Link own = screen_->link();
  return context_.isOpenTask() && canBeOpen(own) ? own.set(keys::kAnswers, "0") : own;
}

bool App::isDark() const {
  const Preferences& preferences = context_.preferences;
  if (preferences.theme != Theme::Auto) return preferences.theme == Theme::Dark;
  return environment_.dark && !preferences.embedded;
}

void App::chooseLanguage() {
  std::vector<std::string> wishes{context_.preferences.language};
  // An embed follows the page round it.
  if (!context_.preferences.embedded) wishes.push_back(context_.storedAt("language"));
  wishes.append_range(environment_.languages);
  const auto known =
      std::ranges::find_if(wishes, [](const std::string& tag) { return findLanguage(tag) != nullptr; });
  context_.language = known == wishes.end() ? &english() : findLanguage(*known);
}

void App::act(const std::string& id, const std::string& value) {
  context_.screenUsed = true;
  refusal_ = {};
  // A finger leaves no trace when it moves on, so its last cell would stay pointed at.
  stage_.stopPointing();
  if (stage_.pressCameraButton(id)) return;
  if (const auto action = view_.stageActions.find(id); action != view_.stageActions.end())
    return action->second();
  const auto isUsed = [&](const Widget& widget) {
    return widget.id == id && widget.handler && !widget.disabled;
  };
  std::vector<const Widgets*> parts{&dialog_, &header_};
  parts.append_range(view_.parts());
  for (const Widgets* widgets : parts) {
    const Widget* widget = findWidget(*widgets, isUsed);
    if (widget == nullptr) continue;
    const Result<void> accepted = checkValue(*widget, value);
    if (accepted) return widget->handler(value);
    refusal_ = accepted.error();
    return;
  }
}

void App::refresh() {
  context_.wakeAt.reset();
  context_.oracle.beginRound();
  if (awaited_) show(Link(*awaited_).setAll(context_.preferences.link()));
  screen_->update();
  context_.here = ownLink();
  while (context_.destination) {
    context_.returning = false;
    show(context_.leadingTo(*std::exchange(context_.destination, std::nullopt)));
    navigated_ = true;
    screen_->update();
    context_.here = ownLink();
  }
  chooseLanguage();
  stage_.viewScreen({isDark(), environment_.animates});
  if (!refusal_.empty()) view_.alert = refusal_;
  if (view_.alert.empty()) view_.alert = trouble_;
  offerRetry(view_);
  surroundView();
}

void App::surroundView() {
  const bool embedded = context_.preferences.embedded;
  header_ = embedded ? Widgets{} : pageHeader(context_);
  dialog_.clear();
  const std::optional<Link> own = link();
  if (!own) return;
  const Help help(environment_.inSite, *context_.language);
  if (embedded) {
    header_.push_back(openInFull(context_, environment_.address, *own));
  } else if (screen_->link().entries().empty()) {
    view_.forTeachers.push_back(help.authorsCorner());
  } else {
    offerSharing();
    const Link link = screen_->link();
    offerSheet(view_, context_, link, notice_);
    postDownload(notice_, context_, link);
    notice_.addTo(view_, link);
    help.addTo(view_, screen_->link());
    if (!dialog_.empty()) dialog_.push_back(help.forSharing());
  }
  if (!embedded && !view_.forTeachers.empty()) {
    // Whoever is making a sheet comes back to these again and again.
    const bool isInUse = view_.stage && DraftStore(context_).current().stepCount() > 0;
    (view_.stage ? view_.panel : view_.controls)
        .push_back(
            ui::fold("for-teachers", "panel.forTeachers", isInUse, std::exchange(view_.forTeachers, {})));
  }
  warnOfUnsavedWork(context_, view_);
  placeKeeper_.notice(context_, view_, context_.here);
}

void App::offerSharing() {
  const auto open = [this] { share_.open(); };
  // A draft is only in this browser, so its pages share the students' link.
  if (const Link own = screen_->link(); own.has(keys::kMySheet)) {
    if (!DraftStore(context_).current().lesson(*context_.language)) return;
    if (own.choice<Edition>(keys::kMySheet) == Edition::Worksheet) {
      Widget button =
          ui::button("sheet-link", "mySheet.getLink", open).withIcon(Icon::Share).as(Role::Primary);
      view_.controls.insert(view_.controls.begin(), ui::row("sheet-link-row", {std::move(button)}));
    }
  }
  header_.push_back(ui::button("share", "share.title", open).withIcon(Icon::Share));
  if (share_.isOpen()) dialog_ = share_.view(shareSubject());
}

ShareDialog::Subject App::shareSubject() {
  ShareDialog::Subject subject{ownLink(), view_.title, view_.game};
  if (subject.link.has(keys::kMySheet)) {
    const SheetDraft draft = DraftStore(context_).current();
    subject.link = sheetLink(draft.file(*context_.language));
    subject.title = Message::literal(draft.title(*context_.language));
  }
  // An author in the editor means the position.
  if (isEditor(subject.link) && view_.game) {
    subject.link = editedGame(subject.link);
    subject.title = view_.game->title();
    subject.differsFromScreen = true;
  }
  if (view_.stage) subject.figure = [this](const PaperRequest& request) { return figure(request); };
  return subject;
}

Result<Paper> App::paper() {
  if (!view_.stage) return failure(view_.alert.empty() ? "figure.nothing" : view_.alert);
  return Paper(context_, *screen_, stage_.sight());
}

Result<std::string> App::figure(const PaperRequest& request) {
  return paper().and_then([&](const Paper& paper) { return paper.figure(request); });
}

Widgets App::sheet() {
  // Share's figure is one step's.
  const bool meansFigure = share_.isOpen() && view_.stage;
  if (const auto whole = meansFigure ? std::nullopt : printedSheetOf(context_, screen_->link()))
    return *whole;
  // Unless Share says otherwise, an exercise prints unsolved. A game prints as it stands, and so does a
  // solution that has been written down to be handed in.
  PaperRequest usual;
  if (const Link own = ownLink(); asksSomething(own) && !hasWriteUp(own)) {
    usual.link = publishedLink(own, view_.game.get(), Publication::Exercise);
  }
  const PaperRequest request = share_.paperRequest().value_or(usual);
  const Result<Widgets> sheet = paper().and_then([&](const Paper& paper) { return paper.sheet(request); });
  if (sheet || !view_.stage) return sheet.value_or(Widgets{});
  return {ui::text(sheet.error())};
}

Result<std::string> drawLink(std::string_view typedLink, const std::string& language,
                             const std::string& pointed, double seconds) {
  App app({.languages = {language}, .animates = false, .workers = 1});
  Context& context = app.context();
  context.computerPlays = false;
  app.open(typedLink);
  if (std::optional<Link> link = app.link(); link && link->has(keys::kGame) && !asksSomething(*link)) {
    // A figure speaks of the player to move, not of "you".
    app.open(link->set(keys::kOpponent, "none").text());
  }
  // The work of the page's workers, until the app asks for no more.
  const Deadline end = Deadline::after(seconds);
  for (app.refresh(); !context.oracle.wanted().empty(); app.refresh()) {
    context.oracle.runHere(context.oracle.wanted().front(), end.secondsLeft());
  }
  // The page replays a strategy's failing game; a figure shows how it ends.
  while (context.wakeAt && app.link()->get("mode") == "check") {
    app.setTime(*context.wakeAt);
    app.refresh();
  }
  if (!app.link()) return failure(app.view().alert);
  return app.figure({pointed});
}

}  // namespace vidlicka
