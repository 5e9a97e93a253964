#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "authoring/findings.hpp"
#include "authoring/graph_sketch.hpp"
#include "authoring/parameters.hpp"
#include "authoring/screens.hpp"
#include "authoring/shelf.hpp"
#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "game/registry.hpp"
#include "language/lexer.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"
#include "play/match.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka::authoring {
namespace {

constexpr double kTypingPause = 250;

// The key's name means nothing beside the text itself.
Message withoutKeyName(const Message& fault) {
  return fault.origin().linkKey == custom::kText.name ? fault.withoutLinkKey() : fault;
}

std::string fileNameOf(const std::string& title) {
  constexpr size_t kLongest = 40;
  std::u32string name;
  for (const char32_t sign : decodeUtf8(language::foldCase(title)).substr(0, kLongest)) {
    if (language::isLetter(sign) || (sign >= '0' && sign <= '9')) {
      name += sign;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "rules" : encodeUtf8(name)) + ".game";
}

// Empty if the text does not define the name.
std::string startValueIn(const language::RuleText& text, const std::string& name) {
  for (const language::MoveAction& start : text.starts) {
    if (start.targets.front().name.id == name) return language::print(start.values.front());
  }
  return "";
}

// What the author has just written counts, so the link stops overriding it.
Link withoutEdited(Link overrides, const language::RuleText& before, const language::RuleText& now) {
  if (before.title != now.title) overrides.set(keys::kTitle, "");
  if (before.about != now.about) overrides.set(keys::kAbout, "");
  if (before.players != now.players) overrides.set(keys::kPlayers, "");
  return withoutStartValues(std::move(overrides), [&](const std::string& name) {
    return startValueIn(before, name) != startValueIn(now, name);
  });
}

// The text is whatever was typed, right or wrong. The board is that of its last good version.
class AuthorScreen final : public Screen {
 public:
  AuthorScreen(Context& context, std::string text, Link overrides)
      : context_(context), text_(std::move(text)), overrides_(std::move(overrides)), shelf_(context) {
    orderShortReference();
    readText(context.now);
  }

  // Takes up the moves in a link.
  Result<void> resume(const Link& link) {
    if (!fault_.empty()) return {};
    const Link played =
        link.only({KeyRole::Work}).setAll(gameLink()).setChoice(keys::kOpponent, Opponent::None);
    return Match::open(context_, played).transform([&](Match match) { match_ = std::move(match); });
  }

  [[nodiscard]] Link link() const override {
    Link link = linkToEdit(text_).setAll(overrides_);
    return fault_.empty() ? link.setAll(match_->workLink()) : link;
  }

  void update() override { shelf_.update(); }

  void touch(const Touch& touch) override {
    if (sketch_.isOpen()) return sketch_.touch(touch);
    if (match_) match_->touch(touch);
  }

  View view(std::optional<Cell> pointer) override {
    View view;
    if (findings_) findings_->update();
    if (!sketch_.isOpen()) showBoard(view, pointer);
    // The text must stay where it is as moves and their buttons come and go, and so must the title.
    view.messages.push_back(ui::stack("turn-controls", std::exchange(view.controls, {})).as(Role::Tight));
    if (findings_) view.messages.append_range(findings_->widgets(match_->record().ply() > 0));
    view.title = "author.title";
    view.actions = actions();

    if (drawer_ == Drawer::Shelf) {
      // On a phone, what is said of the old game would leave the list no room.
      view.status = {};
      view.messages.clear();
      view.controls.push_back(shelf_.view());
    }
    sketch_.show(view);
    view.controls.push_back(textArea());
    if (!overrides_.entries().empty()) view.controls.push_back(overridesNotice());
    if (findings_) view.controls.append_range(findings_->wishes());
    if (drawer_ == Drawer::Closed) view.controls.push_back(ui::note("author.guide"));
    if (context_.isOpenTask()) view.controls.push_back(ui::note("match.answersHidden"));
    if (drawer_ == Drawer::Reference) view.controls.push_back(shortReference(*context_.language));
    if (fault_.empty()) view.panel = entriesToScreens(context_, match_->game());
    // It follows from the verdict, and a phone keeps the panel out of sight.
    if (drawer_ != Drawer::Shelf && !view.panel.empty() && view.panel.front().id == "explain-game") {
      view.messages.push_back(ui::row("explain-row", {std::move(view.panel.front())}));
      view.panel.erase(view.panel.begin());
    }
    return view;
  }

 private:
  enum class Drawer : std::uint8_t { Closed, Shelf, Reference };

  [[nodiscard]] Link gameLink() const { return editedGame(linkToEdit(text_)).setAll(overrides_); }

  void type(const std::string& text) {
    // It could be kept neither in the address nor in the storage, so the text before it stays in both.
    isTooLong_ = text.size() > ui::kLargestFile;
    if (isTooLong_) return;
    keepDraft(context_, text_, text);
    text_ = text;
    readText(context_.now + kTypingPause);
  }

  void updateOverrides() {
    if (overrides_.entries().empty()) return;
    const Result<language::RuleText> now = language::parseRules(text_);
    if (!now) return;
    if (overridden_) overrides_ = withoutEdited(overrides_, *overridden_, *now);
    overridden_ = *now;
  }

  void readText(double searchAt) {
    updateOverrides();
    sketch_.read(text_);
    const Result<GamePtr> start = openStart(gameLink());
    fault_ = start ? Message() : withoutKeyName(start.error());
    findings_.reset();
    if (!start) return;
    startMatch(*start);
    // Even a warning could tell who wins.
    if (!context_.isOpenTask()) findings_.emplace(context_, *start, searchAt);
  }

  void startMatch(const GamePtr& start) {
    match_.emplace(context_, Record(start), Opponent::None, Player::First);
  }

  void showBoard(View& view, std::optional<Cell> pointer) {
    if (match_) {
      match_->show(view, {.pointer = pointer});
      view.messages.push_back(explanationOf(view.stage->scene));
    } else {
      view.stage = Stage{{.layout = CardsLayout{{{.text = "?"}}}}};
    }
    if (fault_.empty()) return;
    view.status = match_ ? "author.lastGood" : "author.noBoard";
    view.statusTone = Tone::Muted;
    view.stage->isStale = true;
    // Share must not pass an older version off as this text.
    view.game = nullptr;
  }

  Widget textArea() {
    Message error = findings_ ? findings_->fault() : fault_;
    if (isTooLong_) error = Message("author.tooLong").with("most", ui::kLargestFile / 1000);
    return ui::textArea("rule-text", "author.text", text_, [this](const std::string& text) { type(text); })
        .as(Role::Rules)
        .unlabelled()
        .withError(std::move(error));
  }

  Widget overridesNotice() {
    std::vector<std::string> pairs;
    pairs.reserve(overrides_.entries().size());
    for (const auto& [key, value] : overrides_.entries()) {
      pairs.push_back(key + "=" + excerpt(value));
    }
    const auto drop = [this] { context_.navigate(linkToEdit(text_)); };
    return ui::row("overrides", {ui::note(Message("author.overrides").with("keys", join(pairs, ", "))),
                                 ui::button("drop-overrides", "author.dropOverrides", drop)});
  }

  Widget drawerToggle(const char* id, const char* label, Drawer drawer) {
    const auto toggle = [this, drawer] { drawer_ = drawer_ == drawer ? Drawer::Closed : drawer; };
    return ui::toggle(id, label, drawer_ == drawer, toggle);
  }

  Widgets actions() {
    const auto save = [this] {
      context_.saveFile(fileNameOf(match_ ? match_->game().title().text() : ""), text_);
    };
    const auto restart = [this] { startMatch(GamePtr(match_->record().start())); };
    return {
        match_ ? match_->undoButtons().front()
               : ui::button("undo", "match.undo", [] {}).withIcon(Icon::Undo).enabledIf(false),
        ui::button("restart", "match.restart", restart)
            .withIcon(Icon::Restart)
            .enabledIf(match_ && match_->hasBegun()),
        drawerToggle("open", "author.open", Drawer::Shelf).withIcon(Icon::Open),
        ui::button("save", "author.save", save).withIcon(Icon::Save),
        drawerToggle("help", "author.help", Drawer::Reference).withIcon(Icon::Help),
        ui::button("done", "author.play", [this] { context_.navigate(gameLink()); })
            .withIcon(Icon::Play)
            .enabledIf(fault_.empty()),
    };
  }

  Context& context_;
  std::string text_;
  // The link's `set` and captions, which take the place of what the text says.
  Link overrides_;
  // While there are any: the last version of the text that could be read.
  std::optional<language::RuleText> overridden_;
  // Why the text does not open.
  Message fault_;
  bool isTooLong_ = false;
  std::optional<Match> match_;
  std::optional<Findings> findings_;
  Shelf shelf_;
  GraphSketch sketch_{[this](const std::string& text) { type(text); }};
  Drawer drawer_ = Drawer::Closed;
};

bool isOwnGamesEditor(const Link& link) {
  return isEditor(link) && lists(custom::kFamily.games, link.get(keys::kGame));
}

Result<ScreenPtr> openAuthorScreen(Context& context, const Link& link) {
  // The text and `set` may be wrong, since this is where they are mended. The other keys may not.
  const Result<GamePtr> others = openStart(Link(link).set(custom::kText, kStarterText).set(custom::kSet, ""));
  if (!others) return failure(others.error());
  std::string text = link.get(custom::kText);
  if (text.empty()) text = textToGoOnWith(context);
  auto screen = std::make_unique<AuthorScreen>(
      context, std::move(text), link.only({KeyRole::Caption}).set(custom::kSet, link.get(custom::kSet)));
  if (const Result<void> resumed = screen->resume(link); !resumed) return failure(resumed.error());
  return screen;
}

// "Edit as rules", for a game that can write itself as a text.
std::optional<Widget> entryToAuthorScreen(const Context& /*context*/, const Game& game) {
  const auto& text = game.cached<std::optional<std::string>>(
      [&] { return game.variant().editor->writeAsRules(game.variant().start); });
  if (!text) return std::nullopt;
  return ui::link("author.entry", linkToEdit(*text).setAll(game.captions().link())).named("edit-as-rules");
}

}  // namespace

const ScreenKind kAuthorScreen{isOwnGamesEditor, openAuthorScreen, entryToAuthorScreen};

}  // namespace vidlicka::authoring
