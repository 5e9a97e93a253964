#include "app/share_dialog.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/keys.hpp"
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

}  // namespace

ShareDialog::ShareDialog(Context& context, std::string address)
    : context_(context), host_(context, std::move(address)) {}

void ShareDialog::open() {
  open_ = true;
  withWork_.reset();
  opponent_.reset();
  pointed_.clear();
}

std::optional<Publication> ShareDialog::publication() const {
  if (!context_.preferences.answers) return Publication::OpenTask;
  if (hasWork(subject_.link)) {
    if (!withWork_) return std::nullopt;
    if (*withWork_) return Publication::Work;
  }
  return answers_ ? Publication::Exercise : Publication::OpenTask;
}

// The computer that the author happened to try the game with is not a choice for its readers.
Opponent ShareDialog::openTasksOpponent() const {
  const Opponent present = opponentIn(subject_.link).value_or(Opponent::Random);
  const bool wasChosen = !context_.preferences.answers || !showsStrategy(present);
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
  const bool isFreePlay = !teach::asksSomething(subject_.link);
  const bool hidesNothing =
      kind == Publication::Work || (kind == Publication::Exercise && isFreePlay && !hasWork(subject_.link));
  if (meansScreen && hidesNothing && !subject_.differsFromScreen) return PaperRequest{pointed_};
  return PaperRequest{pointed_, publishedLink()};
}

Widget ShareDialog::workQuestion() {
  if (!context_.preferences.answers) return ui::note("share.work.keptBack");
  const std::string chosen = withWork_ ? (*withWork_ ? "work" : "exercise") : "";
  const auto choose = [this](const std::string& what) { withWork_ = what == "work"; };
  return ui::choice("share-what", "share.what", ui::optionsFrom("exercise,work", "share.what."), chosen,
                    choose)
      .as(Role::Tabs)
      .explained(Message("share.what." + (withWork_ ? chosen : "either") + ".detail"));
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
          .enabledIf(context_.preferences.answers));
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
  if (publication() != Publication::Work) addOpenTaskChoices(widgets);
  if (form_ == Form::Figure) {
    addFigure(widgets);
  } else if (const std::optional<std::string> host = host_.ask(widgets)) {
    form_ == Form::Link ? addLink(widgets, *host) : addEmbed(widgets, *host);
  }
  return widgets;
}

}  // namespace vidlicka
