#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "game/record.hpp"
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
      if (count.name != "you") *moment.games += parseInteger(count.value.text()).value();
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

}  // namespace vidlicka
