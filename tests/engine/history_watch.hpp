#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "course/progress.hpp"
#include "game/record.hpp"
#include "link/keys.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka {

// Follows a play screen from outside, by its link, its words and what it announces, and holds each action to
// the promises about history: nothing is lost, each game counts once, and an open task stays open.
class HistoryWatch {
 public:
  explicit HistoryWatch(AppDriver& driver) : driver_(driver), last_(look()) {}

  // `id` is the widget that was used, if any.
  void check(const std::string& id) {
    const std::optional<Moment> now = look();
    const std::optional<Moment> before = std::exchange(last_, now);
    if (!now || !before) return;
    INFO(before->link.text(), " -> ", id, " -> ", now->link.text());
    const bool isNewGame = id == "restart" || id == "rematch" || id == "side";
    if (isNewGame) {
      // Back leads to the old game.
      CHECK(driver_.page.contains(R"("navigated":true)"));
    } else {
      checkNothingIsLost(*before, *now, id);
    }
    checkScore(*before, *now, id, isNewGame);
    if (now->link.get("answers") == "0") checkStaysOpen(*before, *now, id);
  }

  int gamesCounted = 0;
  int variationsSeen = 0;

 private:
  struct Moment {
    Link link;
    Record record;
    // The games in the score on show; empty where there is no score.
    std::optional<int> games;
  };

  [[nodiscard]] std::optional<Moment> look() const {
    const Link link = driver_.app.link().value();
    const bool isPlay = link.has("game") && !link.has("task") && !lists(link.get("show"), "editor");
    if (!isPlay) return std::nullopt;
    Moment moment{link, Record::open(link).value()};
    if (link.has("retry") || link.get("opponent") == "none") return moment;
    moment.games = 0;
    const Widget* score = driver_.find("score");
    if (score == nullptr) return moment;
    for (const Message::Argument& count : score->label.arguments()) {
      *moment.games += parseInteger(count.value.text()).value();
    }
    return moment;
  }

  static std::vector<std::string> linesOf(Record record) {
    std::vector<std::string> lines;
    for (const Record::Line line : record.lines()) {
      record.follow(line);
      lines.push_back(join(record.moves(), ",") + ",");
    }
    return lines;
  }

  void checkNothingIsLost(const Moment& before, const Moment& now, const std::string& id) {
    const std::vector<std::string> kept = linesOf(now.record);
    for (const std::string& line : linesOf(before.record)) {
      CHECK_MESSAGE(
          std::ranges::any_of(kept, [&](const std::string& other) { return other.starts_with(line); }), line);
    }
    if (now.record.line() != now.record.mainLine() && !now.link.has("retry")) {
      ++variationsSeen;
      CHECK(driver_.find("back-to-game") != nullptr);
    }
    const bool onlyLooks =
        id == "hint" || id.starts_with("show-") || id.starts_with("share") || id == "language";
    if (onlyLooks) CHECK(now.link.get("taps") == before.link.get("taps"));
  }

  // A game counts when its end is first announced, unless its line began in the tree.
  void checkScore(const Moment& before, const Moment& now, const std::string& id, bool isNewGame) {
    if (isNewGame) ended_ = false;
    const bool endsNow = !ended_ && driver_.page.contains(R"("name":"end")") && now.record.isPlayed();
    ended_ = ended_ || endsNow;
    if (!before.games || !now.games || id == "opponent") return;
    CHECK(*now.games == *before.games + endsNow);
    gamesCounted += endsNow;
  }

  void checkStaysOpen(const Moment& before, const Moment& now, const std::string& id) {
    for (const Overlay& overlay : playOverlays(*now.record.start())) {
      if (!overlay.spoils) continue;
      CHECK_FALSE(lists(now.link.get("show"), overlay.name));
      CHECK(driver_.find("show-" + overlay.name) == nullptr);
    }
    CHECK(driver_.find("hint") == nullptr);
    CHECK(driver_.app.view().stage->tree.empty());
    // Only a tap or a choice of the student's makes a first move.
    const bool mayMove =
        id.empty() || id == "end-turn" || id.starts_with("option-") || id.starts_with("pick-");
    const bool isNewGame = id == "restart" || id == "rematch" || id == "side";
    if (isNewGame || (!mayMove && before.record.lines().empty())) CHECK(now.record.lines().empty());
  }

  AppDriver& driver_;
  std::optional<Moment> last_;
  bool ended_ = last_ && last_->record.now()->outcome();
};

// A browser with two tabs on one task, and a storage that may be full. It knows no answers. It holds each
// event to the promises about work: only the student's own edit changes what is saved, a friend's work never
// counts as done, and a refused save is told.
class WorkWatch {
 public:
  // `workKey` is where the step's work is saved; an exercise has none.
  WorkWatch(std::string start, std::string workKey) : start_(std::move(start)), workKey_(std::move(workKey)) {
    tab_ = newTab();
    visit({start_, true}, false);
  }

  [[nodiscard]] AppDriver& driver() const { return *tab_.driver; }

  // The student has used the tab. `id` is the widget, if any.
  void noteUse(const std::string& id) {
    if (id == "own-work" || id == "adopt-work") tab_.isMine = true;
    settle(tab_, id != "own-work");
  }

  void followLink(const std::string& link) {
    tab_.history.push_back(here());
    visit({link, link == start_}, false);
  }

  void goBack() {
    if (tab_.history.empty()) return;
    const Entry entry = tab_.history.back();
    tab_.history.pop_back();
    visit(entry, true);
  }

  void reload() {
    const Entry entry = here();
    tab_.driver = newTab().driver;
    tab_.known = disk_;
    visit(entry, true);
  }

  void switchTab() {
    std::swap(tab_, other_);
    if (tab_.driver) return settle(tab_, false);
    tab_ = newTab();
    visit({start_, true}, false);
  }

  bool storageIsFull = false;
  int saves = 0;
  int refusals = 0;
  int usesOfOthersWork = 0;

 private:
  using Storage = std::map<std::string, std::string>;

  struct Entry {
    std::string link;
    bool isMine = false;
  };

  struct Tab {
    std::unique_ptr<AppDriver> driver;
    // What its app had stored after the last event.
    Storage known;
    std::vector<Entry> history;
    bool isMine = true;
  };

  [[nodiscard]] Tab newTab() const {
    const Environment browser{.address = "https://example.org/", .workers = 1, .stored = disk_};
    return {std::make_unique<AppDriver>("game=king&board=2x2", browser), disk_};
  }

  [[nodiscard]] Entry here() const { return {driver().link(), tab_.isMine}; }

  [[nodiscard]] Link savedIn(Storage storage) const { return SavedWork::read(storage[workKey_]).keys; }

  void visit(const Entry& entry, bool returning) {
    driver().app.open(entry.link, returning);
    tab_.isMine = entry.isMine;
    settle(tab_, false);
  }

  // A search for who wins is left running, since one that was cut short would call the step unsolvable.
  static void finishJobs(App& app) {
    Context& context = app.context();
    app.refresh();
    for (int round = 0; round < 6; ++round) {
      std::vector<Job> jobs = context.oracle.wanted();
      std::erase_if(jobs, [](const Job& job) { return job.kind == "solve"; });
      if (jobs.empty() && !context.wakeAt) return;
      if (context.wakeAt) app.setTime(*context.wakeAt);
      if (!jobs.empty()) context.oracle.runHere(jobs.front(), 0.001);
      app.refresh();
    }
  }

  // The computer's reply is the one change that needs no student.
  static bool isSameWork(Link work, Link earlier) {
    if (!work.get(keys::kPlay).starts_with(earlier.get(keys::kPlay))) return false;
    for (const Key& key : {keys::kPlay, keys::kRedo, keys::kHistory}) {
      work.set(key, "");
      earlier.set(key, "");
    }
    return work.text() == earlier.text();
  }

  void settle(Tab& tab, bool isUse) {
    App& app = tab.driver->app;
    finishJobs(app);
    REQUIRE_MESSAGE(app.link().has_value(), tab.driver->alert());
    INFO("now at ", app.link()->text());
    const Storage before = std::exchange(tab.known, app.context().stored);
    const Link shown = app.link()->only({KeyRole::Work});
    const Link wasSaved = savedIn(before);
    const Link saved = savedIn(tab.known);
    if (!wasSaved.entries().empty() && !(isUse && tab.isMine)) {
      CHECK_MESSAGE(isSameWork(saved, wasSaved), wasSaved.text(), " became ", saved.text());
      usesOfOthersWork += isUse;
    }
    tab.isMine = tab.isMine || shown.text() == saved.text();
    // Unless it says otherwise, the page shows what is saved, so the next tap can lose nothing.
    const bool isAtStart = app.link()->get(keys::kStep) == Link::parse(start_)->get(keys::kStep);
    if (isAtStart && !saved.entries().empty() && tab.driver->find("linked-work") == nullptr)
      CHECK_MESSAGE(isSameWork(shown, saved), "saved is ", saved.text());

    for (const auto& [key, value] : tab.known) {
      if (before.contains(key) && before.at(key) == value) continue;
      if (key.starts_with(kDonePrefix)) CHECK((tab.isMine && !app.context().isOpenTask()));
      write(app, key, value);
    }
    if (!app.context().unsaved.contains(workKey_)) return;
    app.refresh();
    CHECK(tab.driver->find("unsaved") != nullptr);
  }

  void write(App& app, const std::string& key, const std::string& value) {
    (storageIsFull ? refusals : saves) += key == workKey_;
    if (storageIsFull) {
      app.context().unsaved.insert(key);
      return;
    }
    app.context().unsaved.erase(key);
    disk_[key] = value;
    if (other_.driver) other_.known[key] = other_.driver->app.context().stored[key] = value;
  }

  std::string start_;
  std::string workKey_;
  Storage disk_;
  Tab tab_;
  Tab other_;
};

// What an open task may show, whatever its answer is.
inline void checkKeepsSecret(AppDriver& driver) {
  Context& context = driver.app.context();
  const View& view = driver.app.view();
  const Link link = driver.app.link().value();
  INFO("open at ", link.text());
  REQUIRE(link.get("answers") == "0");
  CHECK_FALSE(link.get("text").contains("invariant"));
  for (const char* id :
       {"hint", "check", "watch", "then", "argument", "add-to-sheet", "show-table", "show-tree"}) {
    CHECK_MESSAGE(driver.find(id) == nullptr, std::string(id));
  }
  // The result of a game that was played out is no verdict, and anybody can see what is a line.
  const bool isPlainFact = !view.game || view.game->outcome() || link.has("mode") || link.has("cell");
  if (!isPlainFact) CHECK((view.statusTone != Tone::Win && view.statusTone != Tone::Loss));
  for (const Job& job : context.oracle.wanted()) {
    CHECK(job.kind == kMoveJob);
  }
  for (const Effect& effect : std::exchange(context.effects, {})) {
    CHECK(effect.name != "solved");
  }
  for (const Widget* widget : driver.widgets()) {
    if (!widget->target) continue;
    const Link target = context.leadingTo(*widget->target);
    CHECK(isOpenLink(target) == (target.has("game") || target.has("problem") || target.has("sheet")));
  }
}

}  // namespace vidlicka
