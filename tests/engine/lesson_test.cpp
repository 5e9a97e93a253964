#include "teach/lesson.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "core/json.hpp"
#include "lesson_claims.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

using teach::Lesson;
using teach::Step;

Json readFile(const std::string& path) {
  std::ifstream file(PROJECT_ROOT "/" + path);
  return parseJson(std::string(std::istreambuf_iterator<char>(file), {}));
}

// The step as its file has it, with the claims.
Json sourceOf(const Lesson& lesson, int step) {
  const size_t number = &lesson - teach::lessons().data() + 1;
  return readFile("web/lessons/" + std::to_string(number) + "-" + lesson.name + ".json")["steps"][step];
}

std::pair<std::string, std::string> splitClaim(const std::string& claim) {
  const size_t is = claim.find(" is ");
  return {claim.substr(0, is), claim.substr(is + 4)};
}

bool isTrue(const std::string& claim, const Step& step) {
  const auto [question, value] = splitClaim(claim);
  return measure(question, step.board) == value;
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

std::vector<teach::Text> textsOf(const Step& step) {
  std::vector<teach::Text> texts{step.text, step.then};
  if (!step.cells.empty()) texts.push_back(step.why);
  for (const teach::QuizOption& option : step.options) {
    texts.push_back(option.text);
    if (!option.why.empty()) texts.push_back(option.why);
  }
  return texts;
}

void forEachStep(const std::function<void(const Lesson&, const Step&, const Json& source)>& visit) {
  for (const Lesson& lesson : teach::lessons()) {
    for (int index = 0; index < lesson.steps.size(); ++index) {
      INFO(lesson.name, ".", lesson.steps[index].id);
      visit(lesson, lesson.steps[index], sourceOf(lesson, index));
    }
  }
}

TEST_CASE("the engine bears out every claim of the lessons, and refutes every wrong option") {
  CHECK(teach::lessons().size() == 7);
  forEachStep([](const Lesson& /*lesson*/, const Step& step, const Json& source) {
    bool cellsAreClaimed = step.cells.empty();
    CHECK_FALSE(source["claims"].empty());
    for (const std::string claim : source["claims"]) {
      const auto [question, value] = splitClaim(claim);
      INFO(claim);
      CHECK(measure(question, step.board) == value);
      cellsAreClaimed = cellsAreClaimed || value == step.cells;
    }
    CHECK(cellsAreClaimed);
    for (const Json& option : source.value("options", Json::array())) {
      if (option.contains("claim")) CHECK(isTrue(option["claim"], step) != option.contains("why"));
    }
  });
}

TEST_CASE(
    "each number and cell of a lesson is the same in every language, and comes from a claim or the board") {
  forEachStep([](const Lesson& /*lesson*/, const Step& step, const Json& source) {
    std::string backing = step.board.text() + " " + Record::open(step.board)->now()->board().name();
    backing += " " + writeJson(source["claims"]);
    for (const Json& option : source.value("options", Json::array())) {
      backing += " " + option.value("claim", "");
    }
    const std::set<std::string> backed = figuresIn(backing);
    for (const teach::Text& text : textsOf(step)) {
      for (const std::string& translation : text.translations) {
        INFO(translation);
        CHECK_FALSE(translation.empty());
        CHECK(figuresIn(translation) == figuresIn(text.translations.front()));
        CHECK(std::ranges::includes(backed, figuresIn(translation)));
      }
    }
  });
}

void answerOptions(Student& student, const Step& step) {
  std::string right;
  for (int index = 0; index < step.options.size(); ++index) {
    const std::string id = "answer-" + std::to_string(index + 1);
    if (step.options[index].why.empty()) {
      CHECK(std::exchange(right, id).empty());
      continue;
    }
    student.act(id);
    CHECK(student.hears(student.words(step.options[index].why.in(*student.app.context().language))));
    CHECK(student.find("then") == nullptr);
  }
  student.act(right);
}

// With the list that a claim says holds, if the step has one.
void checkStrategy(Student& student, const Json& source) {
  student.act("check");
  for (const std::string claim : source["claims"]) {
    if (student.find("then") != nullptr || !claim.starts_with("holds rules=")) continue;
    student.open(student.link() + "&" + splitClaim(claim).first.substr(claim.find(' ') + 1));
  }
}

void doStep(Student& student, const Step& step, const Json& source) {
  const std::string task = step.board.get("task");
  if (!step.options.empty()) return answerOptions(student, step);
  if (!step.cells.empty()) return student.taps(step.cells);
  if (task == "strategy") return checkStrategy(student, source);
  if (task == "move" || task == "hold" || task == "fork") return student.playBest();
  if (task == "table" || task == "lines") {
    task == "table" ? student.fillTable() : student.findLinesThrough(step.board.get("cell"));
    return student.act("check");
  }
  if (task == "who") student.act(measure("value", step.board) == "win" ? "answer-mover" : "answer-other");
  student.playToTheEnd();
}

TEST_CASE("every lesson can be finished in every language, and tells only after the student has acted") {
  for (const Language& language : languages()) {
    Student student("", {.languages = {std::string(language.code)}});
    std::string next = "lesson=1";
    forEachStep([&](const Lesson& lesson, const Step& step, const Json& source) {
      student.open(next);
      REQUIRE(student.alert() == "");
      CHECK(student.key("lesson") == lesson.name);
      CHECK(student.find("then") == nullptr);
      CHECK_FALSE(teach::isDone(student.app.context(), lesson, step));
      doStep(student, step, source);
      REQUIRE(student.find("then") != nullptr);
      CHECK(student.words(student.find("then")->label) == student.words(step.then.in(language)));
      CHECK(teach::isDone(student.app.context(), lesson, step));
      if (const Widget* link = student.find("next")) next = link->target->text();
      if (&language == &english()) CHECK(Student(student.link()).find("then") != nullptr);
    });
  }
}

std::vector<std::string> progressOnCards(AppDriver& home) {
  std::vector<std::string> progress;
  for (const Widget& card : home.find("lessons")->children) {
    progress.push_back(card.children.front().value + "@" + card.target->get("step"));
  }
  return progress;
}

TEST_CASE("progress saved in format 1 still opens") {
  Environment environment;
  const Json saved = readFile("tests/fixtures/progress-1.json");
  for (const auto& [key, value] : saved.items()) {
    environment.stored[key] = value;
  }
  AppDriver home("", environment);
  CHECK(join(progressOnCards(home), " ") == "8@1 3@3 1@1 1@1 1@2 1@1 1@1");
}

TEST_CASE("damaged progress counts as not done, and is mended by doing the step") {
  Student student("", {.stored = {{"progress.1.table.stuck", "{\xff"},
                                  {"progress.1.", "done"},
                                  {"progress.2.cube.layers", "done"}}});
  CHECK(join(progressOnCards(student), " ") == "0@1 0@1 0@1 0@1 0@1 0@1 0@1");
  student.open("lesson=table");
  student.taps("1.1,1.2,2.1,2.2");
  CHECK(student.page.contains(R"({"kind":"store","name":"progress.1.table.stuck","value":"done"})"));
}

TEST_CASE("a step's rules stay removed after a reload") {
  Student student("lesson=square&step=8");
  student.act("remove-win");
  student.act("remove-block");
  CHECK(Student(student.link()).find("add-win") != nullptr);
}

TEST_CASE("a lesson's link names its faults") {
  checkAlerts({
      {"lesson=8", "lesson: “8” is not one of: knight, table"},
      {"lesson=cube&step=99", "step: “99”"},
      {"lesson=cube&game=knight", "game: “knight”"},
      {"lesson=cube&board=4x4", "board: “4x4”"},
      {"lesson=cube&show=values", "show: “values”"},
      {"lesson=cube&rules=win", "rules: “win”"},
      {"lesson=cube&play=3.3.3", "play: “3.3.3”"},
      {"lesson=cube&step=6&play=1.1.1", "play: “1.1.1”"},
      {"lesson=cube&step=3&answer=7", "answer: “7”"},
  });
}

}  // namespace
}  // namespace vidlicka
