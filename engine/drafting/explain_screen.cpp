#include "drafting/draft.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/share_dialog.hpp"
#include "authoring/screens.hpp"
#include "core/text.hpp"
#include "exercises/written/written.hpp"
#include "families/custom/family.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"
#include "play/overlay_set.hpp"
#include "play/play_screen.hpp"

namespace vidlicka::drafting {

struct ExplainRequest {
  // A position. With `vary`, the question is for which sizes each player wins.
  std::string link;
  std::string language;
};
JOB_FIELDS(ExplainRequest, link, language)

struct ExplainNews {
  // How far the search has got.
  Message progress;
  // The rest come with the last report.
  Manuscript manuscript;
  // As a checker takes it.
  std::string argument;
  // What stood in the way of a proof. With no manuscript, why there is none.
  Message trouble;
};
JOB_FIELDS(ExplainNews, progress, manuscript, argument, trouble)

namespace {

using authoring::kExplainOverlay;
using authoring::kVary;
using finding::Explanation;

// For all sizes if there is such a rule, and else for this game. Failing both, the sizes of an author's game
// may still follow a rule, and then `sizes` is set.
Result<Explanation> findBest(const GamePtr& game, std::optional<authoring::Sweep>& sizes,
                             const SearchLimits& limits, const finding::SearchListener& onProgress) {
  const auto explainSizes = [&](const authoring::Sweep& sweep, double part) {
    return finding::explainSizes(written::rangeOf(sweep), proof::Scope::AllSizes, limits.share(part),
                                 onProgress);
  };
  if (sizes) return explainSizes(*sizes, 0.7);
  Result<Explanation> own = finding::explainMostGenerally(game, limits, onProgress);
  if (!own || !own->isEmpty() || custom::rulesOf(*game) == nullptr || game->ply() > 0) return own;
  const Result<authoring::Sweep> usual = authoring::Sweep::open(game->link());
  Result<Explanation> bySizes =
      usual.and_then([&](const authoring::Sweep& sweep) { return explainSizes(sweep, 0.4); });
  if (!bySizes || !bySizes->isProved()) return own;
  sizes = *usual;
  return bySizes;
}

Result<void> explainAndWrite(const ExplainRequest& request, const SearchLimits& limits,
                             const Reporter<ExplainNews>& tell) {
  const Result<Link> link = Link::parse(request.link);
  const Result<GamePtr> game = JobPosition{request.link}.open();
  if (!game) return failure(game.error());
  std::optional<authoring::Sweep> sizes;
  if (link->has(kVary)) sizes = authoring::Sweep::open(*link).value();
  const Result<Explanation> found = findBest(*game, sizes, limits, [&](const Explanation& soFar) {
    tell({Message("explain.progress").with("positions", soFar.positions).with("guesses", soFar.guesses)});
  });
  if (!found) {
    tell({.trouble = found.error()});
    return {};
  }
  tell({"explain.writing"});
  tell({.manuscript = writeDraft(*game, *found, sizes, *findLanguage(request.language), limits),
        .argument = found->when.empty() ? found->strategy : found->when,
        .trouble = found->reason});
  return {};
}

constexpr JobKind<ExplainRequest, ExplainNews> kExplainJob{"explain", explainAndWrite};

class ExplainScreen final : public Screen {
 public:
  ExplainScreen(Context& context, GamePtr game, Link asked, Link left)
      : context_(context),
        game_(std::move(game)),
        asked_(std::move(asked)),
        left_(std::move(left)),
        host_(context) {}

  [[nodiscard]] Link link() const override {
    return withOverlay(asked_, kExplainOverlay).set(keys::kBefore, left_.text());
  }

  View view(std::optional<Cell> /*pointer*/) override {
    const Job job = kExplainJob.job({asked_.text(), std::string(context_.language->code)}, seconds_);
    const JobProgress& progress = context_.oracle.ask(job, false);
    const ExplainNews news = kExplainJob.lastReport(progress).value_or(ExplainNews{"explain.searching"});
    View view{.title = Message("explain.title").with("title", game_->title()), .game = game_};
    Widgets buttons;
    if (!context_.preferences.embedded) buttons.push_back(wayBack());
    if (!progress.done) {
      buttons.push_back(
          ui::button("stop", "action.stop", [this, job] { context_.oracle.stop(job); }).withIcon(Icon::Stop));
      view.controls.push_back(ui::progress(news.progress.empty() ? "explain.writing" : news.progress, 0, 0)
                                  .named("explain-progress"));
    } else if (!news.progress.empty()) {
      buttons.push_back(searchButton("explain.again", seconds_));
      view.controls.push_back(ui::feedback("trouble", "explain.stopped", Tone::Notice));
    } else if (!news.trouble.empty()) {
      constexpr double kSecondsOnRequest = 300;
      if (seconds_ < kSecondsOnRequest && !news.manuscript.empty())
        buttons.push_back(searchButton("author.searchOn", kSecondsOnRequest));
      view.controls.push_back(ui::feedback("trouble", news.trouble, Tone::Notice));
    }
    view.controls.insert(view.controls.begin(), ui::row("explain-buttons", std::move(buttons)));
    if (news.manuscript.empty()) return view;
    if (!context_.preferences.embedded) view.controls.push_back(publishing(news));
    view.controls.push_back(article(news.manuscript));
    return view;
  }

 private:
  [[nodiscard]] Widget wayBack() const {
    const Message words = isEditor(left_) ? "back.toEditor" : "explain.back";
    return ui::link(words, left_.has(keys::kGame) ? left_ : game_->link()).named("back").as(Role::Entry);
  }

  Widget searchButton(const char* label, double seconds) {
    const auto search = [this, seconds] {
      seconds_ = seconds;
      context_.oracle.forget(kExplainJob.job({asked_.text(), std::string(context_.language->code)}, seconds));
    };
    return ui::button("resume", label, search).withIcon(Icon::Play);
  }

  Widget saveButton(const std::string& id, const Message& label, const std::string& file,
                    const std::string& text) {
    return ui::button(id, label, [this, file, text] { context_.saveFile(file, text); }).withIcon(Icon::Save);
  }

  Widget publishing(const ExplainNews& news) {
    Widgets parts;
    const std::optional<std::string> host = host_.ask(parts);
    // The draft can be had without an answer, so the field needs no button to go on with.
    std::erase_if(parts, [](const Widget& part) { return part.role == Role::Primary; });
    if (!host) parts.push_back(ui::note("explain.noHost"));
    const std::vector<DraftFile> files =
        filesOf(news.manuscript, *context_.language, host.value_or(kAppBeside));
    const auto saveAll = [this, files] {
      for (const DraftFile& file : files) {
        context_.saveFile(file.name, file.text);
      }
    };
    const auto saveScript = [this] { context_.effects.push_back({EffectKind::SaveScript}); };
    parts.insert(
        parts.begin(),
        ui::row("downloads",
                {ui::button("save-draft", "explain.saveAll", saveAll).withIcon(Icon::Save).as(Role::Primary),
                 ui::button("save-script", "share.save.script", saveScript).withIcon(Icon::Save)}));
    parts.push_back(ui::note("explain.upload"));
    parts.push_back(ui::snippet("markdown", files.front().text));
    if (!news.argument.empty()) {
      parts.push_back(ui::note("explain.argument"));
      parts.push_back(ui::code(news.argument).named("argument"));
    }
    return ui::fold("publish", "explain.publish", false, std::move(parts));
  }

  Widget article(const Manuscript& manuscript) {
    Widgets parts;
    for (const Passage& passage : manuscript) {
      const std::string number = std::to_string(parts.size() + 1);
      switch (passage.kind) {
        // The screen's own title stands for it.
        case Passage::Kind::Title: break;
        case Passage::Kind::Heading: parts.push_back(ui::heading(passage.words)); break;
        case Passage::Kind::Subheading: parts.push_back(ui::text(passage.words).as(Role::Lead)); break;
        case Passage::Kind::Paragraph: parts.push_back(ui::text(passage.words)); break;
        case Passage::Kind::Item: parts.push_back(ui::text(passage.words).named("item-" + number)); break;
        case Passage::Kind::Board: {
          Widgets ways{ui::link("explain.open", Link::parse(passage.link).value())
                           .named("open-" + number)
                           .as(Role::Entry),
                       saveButton("save-" + number, "share.save.svg", passage.file, passage.svg)};
          parts.push_back(ui::figure("figure-" + number, passage.words, passage.svg));
          parts.push_back(ui::row("ways-" + number, std::move(ways)));
        }
      }
    }
    return ui::stack("article", std::move(parts));
  }

  static constexpr double kSecondsAtFirst = 20;

  Context& context_;
  GamePtr game_;
  // The position, and perhaps `vary`.
  Link asked_;
  // The screen that the author came from. Empty after a link from outside.
  Link left_;
  HostQuestion host_;
  double seconds_ = kSecondsAtFirst;
};

bool isExplainLink(const Link& link) {
  return lists(link.get(keys::kShow), kExplainOverlay);
}

Result<ScreenPtr> openExplanationOf(Context& context, const Link& link, const Link& left) {
  Link asked = link.only({KeyRole::Position, KeyRole::Caption}).set(keys::kPlay, link.get(keys::kPlay));
  Result<GamePtr> game = JobPosition{link.text()}.open();
  if (!game) return failure(game.error());
  if (link.has(kVary)) {
    const Result<authoring::Sweep> sweep = authoring::Sweep::open(link);
    if (!sweep) return failure(sweep.error());
    asked = sweep->link();
  }
  return std::make_unique<ExplainScreen>(context, std::move(*game), std::move(asked), left);
}

Result<ScreenPtr> openExplainScreen(Context& context, const Link& link) {
  return authoring::openInPlaceOfGame(context, link, kExplainOverlay, [&](const Link& left) {
    return openExplanationOf(context, link, left);
  });
}

// A solution is of the whole game, whatever has been played since.
std::optional<Widget> entryToExplainScreen(const Context& context, const Game& game) {
  if (context.isOpenTask() || game.traits().isScored() || game.start()->outcome()) return std::nullopt;
  const auto& target =
      game.cachedForAll<Link>([&] { return withOverlay(game.start()->link(), kExplainOverlay); });
  return ui::link("explain.entry", authoring::withWayBack(context, target)).named("explain-game");
}

constexpr ScreenKind kExplainScreen{isExplainLink, openExplainScreen, entryToExplainScreen};

}  // namespace

void addExplainScreen() {
  addJobKind(kExplainJob);
  addScreenKind(kExplainScreen);
}

}  // namespace vidlicka::drafting
