#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "course.hpp"
#include "course/course.hpp"
#include "course/lint.hpp"
#include "course/progress.hpp"
#include "exercises/formula/menu_formula.hpp"
#include "families/bundle.hpp"
#include "pretend_python.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

bool isBuiltFromMenus(const LessonStep& step) {
  return step.solution.has("formula") && !step.board.has("anycount");
}

void giveSolution(Student& student, const Lesson& problem, int index) {
  // Work that comes in a link is somebody else's, so it is put where the student's own is kept.
  StepProgress(student.app.context(), problem, index).save({problem.steps[index].solution});
  student.open(problem.link(index).text());
  if (student.find("again") == nullptr) student.act("check");
}

void answerStep(Student& student, const Lesson& problem, int index) {
  const LessonStep& step = problem.steps[index];
  if (isBuiltFromMenus(step) || step.solution.has("reply")) return student.giveArgument(step.solution);
  if (step.solution.has("code")) return giveProgram(student, step.solution.get("code"));
  if (!step.solution.entries().empty()) return giveSolution(student, problem, index);
  if (step.kind == StepKind::Cells) return student.taps(step.cells);
  if (step.kind == StepKind::Options) {
    const auto right = std::ranges::find_if(step.options, &QuizOption::isRight);
    return student.act("answer-" + std::to_string(right - step.options.begin() + 1));
  }
  const std::string task = step.board.get("task");
  if (task == "move" || task == "hold" || task == "fork") return student.playBest();
  if (task == "table") {
    student.fillTable();
    return student.act("check");
  }
  if (task == "score") {
    student.act("score", std::to_string(problem.answer->score.value()));
    return student.act("check");
  }
  if (task == "who") student.act("answer-" + nameAmong("mover,other,draw", problem.answer->winner));
  student.playToTheEnd();
}

void solveStep(Student& student, const Lesson& problem, int index) {
  answerStep(student, problem, index);
  if (!problem.steps[index].reasons.empty()) student.act("because-1");
}

void forEachProblem(const std::function<void(const Lesson&)>& visit) {
  for (const IndexEntry& entry : *libraryIndex(english()).value()) {
    INFO(entry.resource);
    Result<Lesson> problem = readLesson(projectFile("web/" + entry.resource + ".json"));
    CHECK_MESSAGE(problem.has_value(), say(problem.error_or(Message()), english()));
    if (!problem) continue;
    problem->placeIn(entry.cover.collection, entry.cover.address);
    visit(*problem);
  }
}

TEST_CASE("every problem has its published answer, a source, and all its words in every language") {
  registerMeasures();
  forEachProblem([](const Lesson& problem) {
    CHECK(say(Message::sentences(lintLesson(problem, 600).faults), english()) == "");
    CHECK_FALSE((problem.credit.empty() && problem.sources.empty()));
    const ModelSolution& model = problem.answer->model;
    for (const Wording& words : {problem.title, problem.about, problem.steps.back().then, model.how}) {
      CHECK(words.translations.size() == languages().size());
    }
    for (const Wording& words :
         {problem.keywords, problem.steps.front().about, model.why, model.ends, model.computed}) {
      CHECK((words.empty() || words.translations.size() == languages().size()));
    }
  });
}

TEST_CASE("a step that says for which sizes it proves has a check that reaches them") {
  int proved = 0;
  forEachProblem([&](const Lesson& problem) {
    for (const LessonStep& step : problem.steps) {
      INFO(step.id);
      if (step.proves != ProofReach::None)
        CHECK(lists("table,claim,invariant,reply,strategy,when", step.board.get("task")));
      if (step.proves == ProofReach::All) CHECK(step.board.get("all") == "1");
      // A check on the small board alone says nothing of the real one.
      if (step.proves == ProofReach::Real && !step.realGame.entries().empty() &&
          step.board.get("task") == "reply")
        CHECK(step.board.only({KeyRole::Position}).text() == step.realGame.text());
    }
    const auto isProof = [](const LessonStep& step) {
      return step.proves > ProofReach::Small && step.board.get("task") != "table";
    };
    if (std::ranges::any_of(problem.steps, isProof)) ++proved;
  });
  CHECK(proved >= 60);
}

TEST_CASE("a problem ends in its model solution, which an open task keeps back") {
  Student student("problem=restless-rook&step=4");
  CHECK(student.words(student.find("reach")->label) ==
        "The argument is checked for rows from 1 to 8, columns from 1 to 8, and no further.");
  CHECK(student.find("model") == nullptr);
  const std::string solution = student.find("skip")->target->text();
  student.act("when", "odd(rows * columns)");
  student.act("check");
  CHECK(student.find("model")->target->text() == solution);
  student.open(solution);
  CHECK(student.link() == "problem=restless-rook&step=solution");
  CHECK(student.words(student.find("model-how")->children.at(0).label).starts_with("If both sides are odd"));
  CHECK(student.find("model-checks")->children.size() == 2);
  CHECK(student.find("model-computed") == nullptr);
  CHECK(Student("problem=upright-and-flat&step=solution").find("model-computed") != nullptr);
  CHECK(Student("problem=restless-rook&step=4&answers=0").find("skip") == nullptr);
  checkAlerts({{"problem=restless-rook&step=solution&answers=0", "step: this task is still open"},
               {"lesson=1&step=solution", "step: there is no model solution"}});
}

TEST_CASE("a formula for the smaller games too is wrong at a start that the large game never reaches") {
  Student student("problem=own-digit&step=3&formula=n%20mod%2010%20%3D%200%20or%20n%20%3C%209");
  CHECK(student.status() == "Not so. The smallest counterexample is n\u00A0=\u00A01.");
}

TEST_CASE("a step that was added later is needed only by those who had not finished") {
  const LessonPtr problem = loadProblem("six-strangers").value();
  const auto finish = [&](Student& student, int index) {
    student.open(problem->link(index).text());
    solveStep(student, *problem, index);
    return isSolved(student.app.context(), *problem);
  };
  Student earlier("", {.stored = {{"progress.1.problem:six-strangers.who", "done"},
                                  {"progress.1.problem:six-strangers.why", "done"}}});
  CHECK(isSolved(earlier.app.context(), *problem));
  CHECK(finish(earlier, 0));
  Student halfway("", {.stored = {{"progress.1.problem:six-strangers.who", "done"}}});
  CHECK_FALSE(finish(halfway, 2));
  CHECK(finish(halfway, 3));
}

TEST_CASE("the menus can build the formula of every problem") {
  int formulas = 0;
  forEachProblem([&](const Lesson& problem) {
    for (const LessonStep& step : problem.steps) {
      if (!isBuiltFromMenus(step)) continue;
      const formula::Vocabulary vocabulary = formula::Vocabulary::of(*Record::open(step.board).value().now());
      const auto built = formula::MenuFormula::read(step.solution.get("formula"), vocabulary);
      REQUIRE(built.has_value());
      CHECK(formula::MenuFormula::read(built->text(), vocabulary).value().text() == built->text());
      ++formulas;
    }
  });
  CHECK(formulas > 20);
}

TEST_CASE("every problem can be solved through the app, and keeps its argument to itself until asked") {
  Student student("", {.languages = {"sk"}});
  forEachProblem([&](const Lesson& problem) {
    for (int index = 0; index < problem.steps.size(); ++index) {
      INFO(problem.steps[index].id);
      student.open(problem.link(index).text());
      REQUIRE(student.alert() == "");
      CHECK(student.find("then") == nullptr);
      CHECK(student.find("argument-kind") == nullptr);
      solveStep(student, problem, index);
      CHECK_MESSAGE(StepProgress(student.app.context(), problem, index).isDone(), student.status());
      student.checkActions();
    }
    CHECK(isSolved(student.app.context(), problem));
    student.act("argument");
    CHECK(student.find("argument-kind") != nullptr);
  });
}

TEST_CASE("a fault in a problem's file is named with its place and cause") {
  registerMeasures();
  const std::string sound = projectFile("tests/fixtures/problem-1.json");
  const auto faultsWith = [&](const char* from, const char* to) {
    const Result<Lesson> problem = readLesson(replaceAll(sound, from, to));
    return say(problem ? Message::sentences(lintLesson(*problem, 60).faults) : problem.error(), english());
  };
  CHECK(faultsWith("Race", "Run") == "");
  CHECK(faultsWith("first", "second") == "winner: it says second, but the engine finds first");
  CHECK(faultsWith(R"("level": 1)", R"("level": 1, "model": {"how": "So."})").starts_with("model.why: "));
  CHECK(faultsWith(R"("level": 1)", R"("level": 1, "model": {"how": "So.", "computed": "A table."})") == "");
  CHECK(
      faultsWith(R"("level": 1)", R"("level": 1, "score": 3)").starts_with("score: a problem with a score"));
  CHECK(faultsWith("first", "Ema").starts_with("winner: “ema” is not one of"));
  CHECK(faultsWith(R"("level": 1)", R"("level": 4)").starts_with("level: “4”"));
  CHECK(faultsWith(R"("target")", R"("targe")") == "file: the library has no rule text “targe”");
  CHECK(faultsWith("set=target:8", "set=goal:8").starts_with("game: set: "));
  CHECK(faultsWith("table=110", "table=111").starts_with("steps[1].solution: it does not solve the step"));
  CHECK(faultsWith("table=110", "at=110").starts_with("steps[1].solution: “at” is not a part"));
}

TEST_CASE("a problem's game is played from either side, and a reload keeps the side") {
  Student student("problem=rook-to-the-corner");
  student.act("swap-sides");
  CHECK(student.key("play") != "");
  student.checkReload();
  checkAlerts({{"problem=nothing", "problem: the library has no problem “nothing”"},
               {"problem=race-to-23&lesson=1", "lesson: “1”"},
               {"problem=race-to-23&step=99", "step: “99”"}});
}

}  // namespace
}  // namespace vidlicka
