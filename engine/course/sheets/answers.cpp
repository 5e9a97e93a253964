#include "course/sheets/answers.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "course/step.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/advice.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

void addVerdict(StepAnswer& answer, Context& context, const Game& game, bool withMove) {
  const std::optional<Solution> solution = askSolution(context.oracle, game);
  answer.pending = !solution;
  answer.sentences.push_back(solution ? verdictWords(game, solution->verdict) : "answerKey.working");
  if (!solution) return;
  const Value value = solution->verdict.value;
  if (!withMove || (value != Value::Win && value != Value::Draw)) return;
  const Result<GamePtr> after = game.play(solution->best);
  if (!after) return;
  answer.move = solution->best;
  answer.sentences.push_back(Message(value == Value::Win ? "answerKey.winningMove" : "answerKey.holdingMove")
                                 .with("move", (*after)->lastMoveLabel()));
}

void addModelAnswer(StepAnswer& answer, const Link& solution) {
  answer.work = solution;
  for (const auto& [key, value] : solution.entries()) {
    if (key != keys::kMode.name) answer.sentences.push_back(Message("answerKey.model").with("answer", value));
  }
}

void answerTask(StepAnswer& answer, const LessonStep& step, const Task& task) {
  if (std::optional<ModelAnswer> model = task.modelAnswer()) {
    answer.work = model->link.only({KeyRole::Work});
    return answer.sentences.push_back(std::move(model->words));
  }
  const Setup& setup = task.setup();
  const bool isArgument = setup.kind != nullptr && setup.kind->checker != nullptr;
  addVerdict(answer, *setup.context, setup.game(), !isArgument && step.solution.entries().empty());
  addModelAnswer(answer, step.solution);
  if (isArgument && step.solution.entries().empty()) answer.sentences.emplace_back("answerKey.noModel");
}

}  // namespace

StepAnswer answerTo(Context& context, const LessonStep& step) {
  const Language& language = *context.language;
  const Result<OpenStep> opened = openStep(context, step, {});
  if (!opened) return {.sentences = {opened.error()}};
  StepAnswer answer;
  if (step.kind == StepKind::Options) {
    const Message right = std::ranges::find_if(step.options, &QuizOption::isRight)->text.in(language);
    answer.sentences.push_back(Message("answerKey.option").with("answer", right));
  } else if (step.kind == StepKind::Cells) {
    answer.work.set(keys::kFound, step.cells);
    answer.sentences.push_back(Message("answerKey.option").with("answer", replaceAll(step.cells, ",", ", ")));
  } else {
    answerTask(answer, step, *opened->task);
  }
  if (!step.then.empty()) answer.sentences.push_back(step.then.in(language));
  return answer;
}

}  // namespace vidlicka
