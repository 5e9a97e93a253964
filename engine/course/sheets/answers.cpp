#include "course/sheets/paper.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "course/step.hpp"
#include "exercises/keys.hpp"
#include "exercises/solution/hints.hpp"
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

View viewOf(Task& task) {
  View view;
  task.show(view, {});
  return view;
}

// In the words that the task itself puts on paper for this work, and the moves as the page writes them.
void addModelAnswer(StepAnswer& answer, Context& context, const LessonStep& step, Link work) {
  answer.work = work.set(keys::kMode, "");
  const Result<OpenStep> solved = openStep(context, step, answer.work);
  if (!solved) return answer.sentences.push_back(solved.error());
  // A program is no sentence. The link to the work shows it.
  if (answer.work.has(kProgram)) return;
  std::vector<Message> words;
  const Setup& setup = solved->task->setup();
  for (int ply = setup.start.ply() + 1; ply <= setup.played.ply(); ++ply) {
    words.push_back(Message("answerKey.move").with("move", setup.played.at(ply)->lastMoveLabel()));
  }
  for (const Widget& line : viewOf(*solved->task).handout) {
    // The lines of a list have no full stops.
    const bool isSentence = say(line.label, *context.language).ends_with('.');
    const Message voiced = inVoice(line.label, kKeyVoice);
    words.push_back(isSentence ? voiced : Message("answerKey.line").with("words", voiced));
  }
  if (!words.empty())
    answer.sentences.push_back(Message("answerKey.model").with("answer", Message::sentences(words)));
}

Message placesInWords(const Scene& scene, std::string_view names) {
  std::vector<Message> labels;
  for (const std::string_view name : split(names, ',')) {
    const Result<Cell> place = scene.parsePlace(name);
    labels.push_back(Message::literal(place ? scene.labelOf(*place) : std::string(name)));
  }
  return Message::list(labels);
}

// For an argument that the teacher has not solved.
void addFoundAnswer(StepAnswer& answer, const LessonStep& step, const Task& task) {
  Context& context = *task.setup().context;
  // The finder knows no scores.
  const JobProgress progress = task.setup().game().traits().isScored()
                                   ? JobProgress{.done = true}
                                   : context.oracle.ask(hintJobOf(task), false);
  if (!progress.done) {
    answer = {.pending = true, .sentences = {"answerKey.working"}};
    return;
  }
  const FoundHints found = kHintJob.lastReport(progress).value_or(FoundHints());
  if (found.work.empty()) {
    answer.sentences.emplace_back("answerKey.noModel");
    return;
  }
  addModelAnswer(answer, context, step, Link::parse(found.work).value());
  if (found.reason.empty()) return;
  answer.sentences.emplace_back("answerKey.reason");
  answer.sentences.append_range(found.reason);
}

void answerTask(StepAnswer& answer, const LessonStep& step, const Task& task) {
  if (std::optional<ModelAnswer> model = task.modelAnswer()) {
    answer.work = model->link.only({KeyRole::Work});
    return answer.sentences.push_back(std::move(model->words));
  }
  const Setup& setup = task.setup();
  const bool isArgument = setup.kind != nullptr && setup.kind->checker != nullptr;
  const bool hasModel = !step.solution.entries().empty();
  addVerdict(answer, *setup.context, setup.game(), !isArgument && !hasModel);
  if (hasModel) return addModelAnswer(answer, *setup.context, step, step.solution);
  if (isArgument) addFoundAnswer(answer, step, task);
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
    const Message places = placesInWords(viewOf(*opened->task).stage->scene, step.cells);
    answer.sentences.push_back(Message("answerKey.places").with("places", places));
  } else {
    answerTask(answer, step, *opened->task);
  }
  if (!step.reasons.empty()) {
    answer.work.set(kBecauseKey, "1");
    answer.sentences.emplace_back("answerKey.reason");
    answer.sentences.push_back(step.reasons.front().in(language));
  }
  if (!step.then.empty()) answer.sentences.push_back(step.then.in(language));
  return answer;
}

}  // namespace vidlicka
