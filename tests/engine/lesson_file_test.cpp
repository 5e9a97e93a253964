#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "course.hpp"
#include "course/lint.hpp"
#include "families/bundle.hpp"
#include "game/record.hpp"

namespace vidlicka {
namespace {

std::string faultsOf(const Lesson& lesson) {
  registerMeasures();
  return say(Message::sentences(lintLesson(lesson, 600).faults), english());
}

std::string faultsIn(const std::string& text) {
  const Result<Lesson> lesson = readLesson(text);
  return lesson ? faultsOf(*lesson) : say(lesson.error(), english());
}

std::string withStep(const std::string& fields) {
  return R"({"name": "mine", "title": "Mine", "steps": [{"board": "game=knight&task=who"}, {)" + fields +
         "}]}";
}

// The numbers and cells in a text, with a cell as in a link. 0 and 1 are left out: they are the table's
// marks.
std::set<std::string> figuresIn(const std::string& words) {
  std::set<std::string> figures;
  std::string figure;
  for (const char letter : replaceAll(replaceAll(words, ",\u00A0", "."), "½", "#") + " ") {
    if ((letter >= '0' && letter <= '9') || letter == '#' || (letter == '.' && !figure.empty())) {
      figure += letter;
      continue;
    }
    if (figure.ends_with('.')) figure.pop_back();
    if (!figure.empty() && figure != "0" && figure != "1" && figure != "#") figures.insert(figure);
    figure.clear();
  }
  return figures;
}

std::vector<Wording> textsOf(const LessonStep& step) {
  std::vector<Wording> texts{step.text, step.then};
  if (!step.cells.empty() || !step.why.empty()) texts.push_back(step.why);
  texts.append_range(step.reasons);
  for (const QuizOption& option : step.options) {
    texts.push_back(option.text);
    if (!option.isRight()) texts.push_back(option.why);
  }
  return texts;
}

std::string backingOf(const LessonStep& step) {
  std::vector<LessonClaim> claims = step.claims;
  for (const QuizOption& option : step.options) {
    if (option.claim) claims.push_back(*option.claim);
  }
  const Scene scene = Record::open(step.board)->now()->scene({});
  std::vector<std::string> parts{scene.isGrid() ? scene.board.name() : ""};
  for (const Link& link : {step.board, step.solution}) {
    for (const Link::Entry& entry : link.entries()) {
      parts.push_back(replaceAll(entry.value, "..", " "));
    }
  }
  for (const LessonClaim& claim : claims) {
    parts.insert(parts.end(), {claim.argument, claim.keys.text(), claim.value});
  }
  return join(parts, " ");
}

TEST_CASE("the engine bears out every claim of the lessons, and refutes every wrong option") {
  CHECK(courseIndex().value().size() == 13);
  forEachLesson([](const Lesson& lesson) { CHECK(faultsOf(lesson) == ""); });
  forEachStep([](const Lesson& lesson, int index) {
    const LessonStep& step = lesson.steps[index];
    CHECK_FALSE(step.claims.empty());
    CHECK((step.cells.empty() || std::ranges::contains(step.claims, step.cells, &LessonClaim::value)));
  });
}

TEST_CASE(
    "each number and cell of a lesson is the same in every language, and comes from a claim or the board") {
  forEachStep([](const Lesson& lesson, int index) {
    const std::set<std::string> backed = figuresIn(backingOf(lesson.steps[index]));
    for (const Wording& text : textsOf(lesson.steps[index])) {
      const std::set<std::string> inEnglish = figuresIn(text.in(english()).text());
      // A bare number needs no translating.
      CHECK((text.translations.size() == languages().size() || parseInteger(text.in(english()).text())));
      for (const auto& entry : text.translations) {
        INFO(entry.second);
        CHECK(figuresIn(entry.second) == inEnglish);
        CHECK(std::ranges::includes(backed, inEnglish));
      }
    }
  });
}

TEST_CASE("a lesson's card shows no overlay and no move on a board that one of its steps asks about") {
  forEachStep([](const Lesson& lesson, int index) {
    const Link& board = lesson.steps[index].board;
    const Link picture = lesson.picture.value();
    if (picture.get("game") != board.get("game")) return;
    CHECK((!picture.has("show") || picture.get("show") == "space"));
    const std::string given = board.get("play");
    const std::string shown = picture.get("play");
    if (given.empty() || shown.empty()) return;
    CHECK_FALSE(shown.starts_with(given));
  });
}

TEST_CASE("a lesson saved in format 1 still opens, in one language or several") {
  const Result<Lesson> lesson = readLesson(projectFile("tests/fixtures/lesson-1.json"));
  REQUIRE(lesson.has_value());
  CHECK(faultsOf(*lesson) == "");
  CHECK(lesson->stepIds == std::vector<std::string>{"1", "jumps", "3"});
  CHECK(lesson->title.in(english()).text() == "Kôň <b>{a}</b> spol.");
  CHECK(lesson->steps[1].text.in(*findLanguage("sk")).text() == "Kam doskočí?");
  CHECK(lesson->steps[1].text.in(*findLanguage("cs")).text() == "Where can it jump?");
  CHECK(faultsIn("\xEF\xBB\xBF" + replaceAll(projectFile("tests/fixtures/lesson-1.json"), "\n", "\r\n")) ==
        "");
}

TEST_CASE("a fault in a lesson's file is named with its place and cause") {
  const std::string quiz = R"("board": "game=knight&at=5.5", "text": "?", )";
  const std::string task = R"("board": "game=knight&at=6.7&task=move", )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1, column 1: this is not JSON"},
      {"{\n  \"title\": \"Kôň\" x", "line 2, column 18: this is not JSON"},
      {"[]", "fields in curly brackets belong here"},
      {std::string(100'000, '['), "the file has more fields or levels"},
      {std::string(2'000'000, ' '), "the file is longer than 1 MB"},
      {R"({"name": "a", "name": "b"})", "the field “name” is given twice"},
      {R"({"format": 2, "pages": []})", "format: the file has format 2"},
      {R"({"name": "a", "steps": [{}]})", "title: it is missing"},
      {R"({"name": "A.b", "title": "T"})", "name: “A.b” may have only"},
      {R"({"name": "a", "title": {"de": "T"}})", "title: “de” is not one of"},
      {R"({"name": "a", "title": "T", "steps": []})", "steps: the list must have from 1 to 200"},
      {R"({"name": "a", "title": "T", "steps": [7]})", "steps[1]: fields in curly brackets"},
      {withStep(task + R"("thne": "x")"), "steps[2]: “thne” is not one of"},
      {withStep(task + R"("then": 7)"), "steps[2].then: text in quotes"},
      {withStep(task + R"("id": "1")"), "steps[2].id: another step already has the id “1”"},
      {withStep(task + R"("cells": "1.1")"), "steps[2]: a step may have only one of"},
      {withStep(R"("board": "game=knight", "cells": "1.1")"), "steps[2].text: it is missing"},
      {withStep(quiz + R"("options": [{"text": "a"}, {"text": "b"}])"),
       "steps[2].options: exactly one option"},
      {withStep(quiz + R"("cells": "9.9")"), "steps[2]: cells: "},
      {withStep(R"("board": "game=knight&bord=9x9&task=who")"), "steps[2]: bord: "},
      {withStep(R"("board": "game=knight&at=5.5&task=move")"), "steps[2]: task: “move” does not suit"},
      {withStep(task + R"("reveal": "show=threats")"), "steps[2].reveal: show: “threats”"},
      {withStep(task + R"("reveal": "at=1.1")"), "steps[2].reveal: “at” is not one of"},
      {withStep(task + R"("formerly": ["game=horse&task=move"])"), "steps[2].formerly[1]: game: “horse”"},
      {withStep(task + R"("claims": ["it wins"])"), "steps[2].claims[1]: “it wins” is not a claim"},
      {withStep(task + R"("claims": ["moves is 4", "value is loss"])"),
       "steps[2].claims[2]: it says loss, but the engine finds win"},
      {withStep(task + R"("claims": ["worth is win"])"), "steps[2].claims[1]: “worth” is not one of"},
      {withStep(task + R"("claims": ["forks is none"])"), "steps[2].claims[1]: “forks” cannot be measured"},
      {withStep(task + R"("claims": ["sum 1/0 is 0"])"),
       "steps[2].claims[1]: this measure cannot take “1/0”"},
      {withStep(task + R"("claims": ["value at=9.9 is win"])"), "steps[2].claims[1]: at: "},
      {withStep(quiz + R"("options": [{"text": "a"}, {"text": "b", "why": "c", "claim": "value is loss"}])"),
       "steps[2].options[2].claim: the option is marked wrong"},
  };
  for (const auto& bad : cases) {
    const std::string faults = faultsIn(bad.first);
    INFO(excerpt(bad.first), " gave ", faults);
    CHECK(faults.starts_with(bad.second));
  }
}

}  // namespace
}  // namespace vidlicka
