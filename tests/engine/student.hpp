#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "families/lines/family.hpp"
#include "game/record.hpp"

namespace vidlicka {

// Does exercises through the app, by taps and buttons alone.
class Student : public AppDriver {
 public:
  using AppDriver::AppDriver;

  [[nodiscard]] const Game& game() const { return *app.view().game; }
  [[nodiscard]] Tone tone() const { return app.view().statusTone; }
  [[nodiscard]] bool hears(std::string_view part) { return status().contains(part); }
  // What the page has been told since the last event.
  [[nodiscard]] bool announcedSolved() const { return page.contains(R"("name":"solved")"); }
  // The same browser, opened anew.
  [[nodiscard]] Environment browser() { return {.stored = app.context().stored}; }

  void taps(std::string_view cells) {
    for (const std::string_view cell : split(cells, ',')) {
      tap(cell);
    }
  }

  // A whole turn, in the notation of links.
  void play(const std::string& move) {
    const GamePtr before = app.view().game;
    if (before->link().get("at").contains(',')) {
      taps(replaceAll(replaceAll(move, "_", ","), "-", ","));
    } else {
      tapAndChoose(*before, before->parse(move).value());
    }
    if (before->hasLongTurns()) act("end-turn");
  }

  void playBest() { play(game().solve({}).best); }

  void playToTheEnd() {
    for (int turn = 0; turn < 100 && !game().outcome(); ++turn) {
      playBest();
    }
  }

  // By the keyboard, and without a view after each square, which keeps the tests quick.
  void write(Cell cell, bool winning) {
    app.stage().focusCell(scene().nameOf(cell), false);
    app.stage().press(winning ? "1" : "0");
  }

  void fillTable() {
    const TabulationPtr truth = game().tabulation();
    for (Cell cell = 0; cell < truth->board().cellCount(); ++cell) {
      if (truth->has(cell)) write(cell, truth->isWinning(cell));
    }
    settle();
  }

  void findLinesThrough(std::string_view name) {
    const auto geometry = lines::positionOf(game())->geometry;
    for (const int index : geometry->linesThrough(*geometry->board().parseCell(name))) {
      taps(geometry->board().namesOf(geometry->lines()[index]));
    }
  }

  // A formula, or a way to answer each move, entered with the exercise's own controls.
  void giveArgument(const Link& solution) {
    if (solution.has("strategy") || solution.has("when")) {
      const std::string field = solution.has("strategy") ? "strategy" : "when";
      if (find(field) == nullptr) act("way");
      act(field, solution.get(field));
      act("check");
      if (!solution.has("how")) return;
      for (const char* part : {"how", "why", "ends"}) {
        act(part, solution.get(part));
      }
      return act("written-up");
    }
    if (solution.has("formula")) {
      act("way", "typed");
      act("formula", solution.get("formula"));
      act("check");
      const std::string cases = solution.get("cases");
      int number = 0;
      for (const std::string_view entry : split(cases, ';')) {
        const std::string menu = "case-" + std::to_string(++number);
        if (find(menu) == nullptr) act("case-tab", std::to_string(number));
        act(menu, std::string(entry.substr(entry.find(':') + 2)));
      }
      if (number > 0) act("check");
      return;
    }
    if (solution.has("open")) {
      act("turn-order", "first");
      play(solution.get("open"));
    }
    const std::string reply = solution.get("reply");
    const bool isPairs = reply.contains('-');
    act("method", isPairs ? "pairs" : reply);
    if (isPairs) taps(replaceAll(reply, "-", ","));
    act("check");
  }

  // A reload has to bring back the same link and the same board.
  void checkReload() {
    Student again(link());
    CHECK(again.alert() == "");
    CHECK(again.link() == link());
    CHECK(again.game().link().text() == game().link().text());
  }

  // The frame has room for one short row, with one action that leads on.
  void checkActions() const {
    const Widgets& actions = app.view().actions;
    CHECK(actions.size() <= 6);
    CHECK(std::ranges::count(actions, Role::Primary, &Widget::role) <= 1);
  }

 private:
  // The move's places, and then the button or the number that taps leave open.
  void tapAndChoose(const Game& before, const Move& move) {
    Draft draft;
    for (const Cell place : before.variant().look->gesture(before.state(), move).places) {
      if (draft.complete) break;
      draft = before.touch(draft, {place}).value();
      tap(scene().nameOf(place));
    }
    if (draft.complete) return;
    const auto isIt = [&](const Result<Draft>& turn) { return turn && turn->move() == before.nameOf(move); };
    const Choices choices = before.choices(draft);
    for (size_t index = 0; index < choices.options.size(); ++index) {
      if (isIt(choices.options[index].draft)) return act("option-" + std::to_string(index + 1));
    }
    for (size_t index = 0; index < choices.amounts.size(); ++index) {
      if (!isIt(choices.amounts[index].pick(move.numbers.back()))) continue;
      act("amount-" + std::to_string(index + 1), std::to_string(move.numbers.back()));
      return act("pick-" + std::to_string(index + 1));
    }
  }
};

// Each pair is a bad link, and how its message has to start.
inline void checkAlerts(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& bad : cases) {
    AppDriver driver(bad.first);
    INFO(bad.first, " gave ", driver.alert());
    CHECK(driver.alert().starts_with(bad.second));
  }
}

}  // namespace vidlicka
