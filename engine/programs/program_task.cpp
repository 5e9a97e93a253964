// "Write a program". A program may come in a stranger's link, so nothing in the link can start it: a test and
// a game against it are begun only by their buttons, and a reload forgets them.
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "authoring/sweep.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/advice.hpp"
#include "play/questions.hpp"
#include "programs/quantities.hpp"
#include "programs/testing.hpp"

namespace vidlicka::programs {
namespace {

constexpr size_t kLongestCode = 20'000;

using Phase = PythonCall::Phase;

Widget textsTable(std::string id, const std::vector<std::pair<Message, std::string>>& columns) {
  std::vector<Widgets> rows(2);
  for (const auto& [heading, text] : columns) {
    rows[0].push_back(ui::text(heading));
    rows[1].push_back(ui::code(startOf(text)));
  }
  return ui::table(std::move(id), {}, std::move(rows)).as(Role::Program);
}

Widget loadingBar(const PythonCall& call) {
  constexpr int kWhole = 100;
  if (call.percent == kWhole) return ui::progress("program.starting", 0, 0).named("python");
  return ui::progress(Message("program.loading").with("percent", call.percent), call.percent, kWhole)
      .named("python");
}

// The opponent is no computer of ours. `inVoice` does not look into a row of sentences.
Message asProgram(const Message& words) {
  if (!words.key().empty() || words.arguments().empty()) return inVoice(words, "program");
  std::vector<Message> sentences;
  for (const Message::Argument& part : words.arguments()) {
    sentences.push_back(asProgram(part.value));
  }
  return Message::sentences(sentences);
}

// Python speaks English, and to programmers. Its own words stand in the status.
Message explained(const Message& error) {
  const std::string key = "python." + error.text().substr(0, error.text().find(':'));
  return hasTranslation(key) ? Message(key) : error;
}

class ProgramTask final : public Task {
 public:
  ProgramTask(Setup given, ProgramFormat format)
      : Task(std::move(given)),
        format_(std::move(format)),
        exercise_(setup().start.link()),
        inputWords_(format_.inputWords(game())),
        exampleInput_(format_.inputOf(game()).value_or("")),
        starter_(format_.starter(game())),
        code_(setup().link.get(kProgram, starter_)),
        shown_(setup().start.now()),
        trialInput_(exampleInput_) {
    for (const Key& key : {kFormat, kAsk, authoring::kVary}) {
      exercise_.set(key, setup().link.get(key));
    }
  }

  [[nodiscard]] Link link() const override {
    return Link(exercise_).set(kProgram, code_ == starter_ ? "" : code_);
  }
  [[nodiscard]] Message question() const override {
    return format_.asked() == Asked::Move ? "program.question.move" : "program.question";
  }
  [[nodiscard]] bool solved() const override { return isTested() && !test_->failed() && !test_->call(); }
  [[nodiscard]] Message obstacle() const override { return cases_ ? cases_->fault : Message(); }

  [[nodiscard]] bool isWorthOffering() const override { return context().inSite; }

  void update() override {
    Oracle& oracle = context().oracle;
    // A worker makes them while the student reads.
    if (!cases_ && (test_ || oracle.workers() > 0)) cases_ = askCases(oracle, exercise_);
    if (match_) match_->update();
    if (test_ && !test_->isOver() && cases_ && cases_->fault.empty()) {
      test_->update(oracle, cases_->cases);
      if (test_->isOver()) conclude();
    } else if (trial_) {
      trial_->update(oracle);
      if (!trial_->runs.empty()) pointAt(trial_->runs.front());
    } else if (start_ && !match_) {
      start_->update(oracle);
    }
  }

  void touch(const Touch& touch) override {
    if (match_) match_->touch(touch);
  }

  void show(View& view, Display display) override {
    if (match_) return showMatch(view, std::move(display));
    Scene& scene = showPosition(view, shown_, display);
    if (!editorIsFirst_) showStatement(view);
    view.controls.push_back(
        ui::textArea("code", "program.code", code_, [this](const std::string& text) { edit(text); })
            .as(Role::Program)
            .withError(codeError()));
    if (start_ && start_->phase == Phase::Loading && !isTesting())
      view.controls.push_back(loadingBar(*start_));
    if (!wasEdited_) view.controls.push_back(versionButtons());
    if (editorIsFirst_) showStatement(view);
    // In an open task the program is only written, and handed in by its link.
    if (setup().isOpen()) return;
    view.controls.push_back(trialFold());
    view.status = code_ == starter_ ? "program.prompt" : "program.prompt.ready";
    if (!context().inSite) view.status = "program.noPython";
    if (trial_) {
      showTrial(view);
    } else if (failed_) {
      showFailure(view, scene);
    }
    if (!obstacle().empty()) return setStatus(view, obstacle(), Tone::Notice);
    if (isTesting()) return showTesting(view);
    if (solved() && !trial_) {
      const Message passed = Message("program.passed").with("n", test_->passed());
      setStatus(view, Message::sentences({"program.wellDone", passed}), Tone::Win);
    }
    if (isTested() && test_->call()) setStatus(view, "program.unavailable", Tone::Notice);
    if (format_.asked() == Asked::Move) {
      const auto play = [this] { beginMatch(opponentOf(shown_->toMove())); };
      view.actions.push_back(
          ui::button("play-program", "program.play", play).withIcon(Icon::Play).enabledIf(canRun()));
    }
    Widget test = ui::button("check", "program.test", [this] { beginTest(); });
    view.actions.push_back(std::move(test).withIcon(Icon::Check).enabledIf(canRun()).primaryIf(!solved()));
  }

 private:
  [[nodiscard]] bool isTesting() const { return test_ && !test_->isOver(); }
  [[nodiscard]] bool isTested() const { return test_ && test_->isOver(); }

  [[nodiscard]] bool canRun() const {
    return context().inSite && !setup().isOpen() && code_.size() <= kLongestCode;
  }

  int nextAttempt() { return static_cast<int>(context().random.next() / 2); }

  // Python is a large download, so it comes only for a student who has begun to work.
  void startPython() {
    if (canRun() && (!start_ || start_->phase == Phase::Unavailable))
      start_.emplace("", std::vector<std::string>(), nextAttempt());
  }

  // The failing position stays, to be looked at while the program is mended.
  void edit(const std::string& text) {
    code_ = text;
    wasEdited_ = true;
    test_.reset();
    trial_.reset();
    lineError_ = {};
    if (!start_) startPython();
  }

  void beginTest() {
    test_.emplace(exercise_, code_, nextAttempt());
    lineError_ = {};
    trial_.reset();
    failed_.reset();
    shown_ = setup().start.now();
    startPython();
  }

  void conclude() {
    start_.reset();
    editorIsFirst_ = true;
    failed_ = test_->failed();
    if (!failed_) return;
    const Result<Record> position = Record::open(cases_->cases[failed_->index].position(exercise_));
    if (position) shown_ = position->now();
    pointAt(failed_->run);
  }

  void pointAt(const ProgramRun& run) {
    if (run.line <= 0) return;
    const Message cause = run.end == RunEnd::Crashed ? explained(run.cause) : "program.stoppedHere";
    lineError_ = Message("program.atLine")
                     .with("line", run.line)
                     .with("cause", cause)
                     .withOrigin({.at = Location{run.line, 0}});
  }

  [[nodiscard]] Message codeError() const {
    return code_.size() > kLongestCode ? Message("program.tooLong").with("limit", kLongestCode) : lineError_;
  }

  void showStatement(View& view) {
    Widgets parts;
    // A step keeps the rules folded away, but a program cannot be written without them.
    if (setup().placement.inLesson) parts.push_back(ui::text(game().rules()));
    for (const Message& line : inputWords_) {
      parts.push_back(ui::text(line));
    }
    parts.push_back(ui::text(format_.outputWords(game())));
    const std::optional<Solution> solution =
        exampleOutput_ ? std::nullopt : askSolution(context().oracle, game());
    if (solution && solution->verdict.isProved())
      exampleOutput_ = format_.answerOf(game(), *solution).value_or("?");
    parts.push_back(textsTable(
        "example", {{"program.example.input", exampleInput_},
                    {"program.example.output", format_.shortened(game(), exampleOutput_.value_or("?"))}}));
    if (cases_ && !cases_->bounds.empty())
      parts.push_back(ui::text(Message("program.bounds").with("bounds", Message::list(cases_->bounds))));
    view.handout = parts;
    view.handout.push_back(ui::code(code_));
    view.controls.push_back(ui::stack("format", std::move(parts)));
  }

  // A run on the student's own input, for looking at what the program does.
  Widget trialFold() {
    const auto type = [this](const std::string& text) { trialInput_ = text; };
    const auto run = [this] {
      if (isTesting()) test_.reset();
      lineError_ = {};
      start_.reset();
      trial_.emplace(code_, std::vector{trialInput_}, nextAttempt());
    };
    Widgets parts{ui::textArea("trial-input", "program.input", trialInput_, type),
                  ui::row("trial-row",
                          {ui::button("run", "program.run", run).withIcon(Icon::Play).enabledIf(canRun())})};
    return ui::fold("trial", "program.trial", false, std::move(parts));
  }

  void showTrial(View& view) const {
    constexpr size_t kMostShown = 3000;
    if (trial_->phase == Phase::Unavailable) return setStatus(view, "program.unavailable", Tone::Notice);
    view.status = "program.running";
    if (trial_->phase == Phase::Loading) view.messages.push_back(loadingBar(*trial_));
    if (trial_->runs.empty()) return;
    const ProgramRun& run = trial_->runs.front();
    const std::u32string output = decodeUtf8(run.output);
    view.status = output.empty() ? "program.noOutput" : "program.hasPrinted";
    if (run.end != RunEnd::Finished) setStatus(view, whyUnfinished(run, kSecondsInPage), Tone::Notice);
    const std::string shown =
        encodeUtf8(output.substr(0, kMostShown)) + (output.size() > kMostShown ? "…" : "");
    if (!output.empty()) view.messages.push_back(ui::code(shown).named("trial-output"));
  }

  // The screen enables them where it has another version, as after "Do it again". The editor has its own
  // undo.
  static Widget versionButtons() {
    const auto step = [](const char* id, const char* label, Icon icon) {
      return ui::button(id, label, [] {}).withIcon(icon).enabledIf(false);
    };
    return ui::row("versions",
                   {step("undo", "program.earlier", Icon::Undo), step("redo", "program.later", Icon::Redo)});
  }

  void showTesting(View& view) {
    const std::optional<PythonCall>& call = cases_ ? test_->call() : start_;
    view.status = "program.testing";
    if (call && call->phase == Phase::Loading) {
      view.messages.push_back(loadingBar(*call));
    } else if (!cases_) {
      view.messages.push_back(ui::progress("program.making", 0, 0));
    } else {
      const auto count = static_cast<int>(cases_->cases.size());
      const Message words = Message("program.progress").with("done", test_->casesRun()).with("n", count);
      view.messages.push_back(ui::progress(words, test_->casesRun(), count));
    }
    leadOn(view, ui::button("stop", "program.stop", [this] { test_.reset(); }).withIcon(Icon::Stop));
  }

  void showFailure(View& view, Scene& scene) const {
    const ProgramCase& tried = cases_->cases[failed_->index];
    const RunJudgement& judgement = failed_->judgement;
    const Message fails =
        Message("program.fails").with("number", failed_->index + 1).with("n", std::ssize(cases_->cases));
    if (isTested()) {
      setStatus(view, Message::sentences({fails, judgement.fault}), Tone::Loss);
      if (!judgement.reason.empty())
        view.messages.push_back(ui::feedback("why", judgement.reason, Tone::Plain));
    } else {
      view.status = "program.changed";
    }
    view.messages.insert(
        view.messages.begin(),
        textsTable("failure", {{"program.input", tried.input},
                               {"program.printed", failed_->run.output},
                               {"program.expected", format_.shortened(*shown_, tried.expected)}}));
    if (judgement.reason.empty() || failed_->run.end != RunEnd::Finished) return;
    if (!judgement.move.empty()) shown_->drawMove(scene, judgement.move, Tone::Loss);
    if (tried.verdict.value != Value::Loss && !shown_->outcome())
      shown_->drawMove(scene, tried.best, Tone::Win);
    if (!shown_->outcome())
      view.panel.push_back(
          ui::link("program.tryPosition", shown_->link()).named("try-position").as(Role::Entry));
  }

  void beginMatch(Player student) {
    if (isTesting()) test_.reset();
    start_.reset();
    trial_.reset();
    reply_.reset();
    playFault_ = {};
    match_.emplace(context(), Record(shown_), Opponent::Perfect, student);
    match_->setComputer([this](const Record& record) { return programsMove(*record.now()); });
  }

  std::optional<std::string> programsMove(const Game& position) {
    const Result<std::string> input = format_.inputOf(position);
    playFault_ = input.error_or(Message());
    if (!input) return std::nullopt;
    if (!reply_ || replyInput_ != *input) reply_.emplace(code_, std::vector{*input}, nextAttempt());
    replyInput_ = *input;
    reply_->update(context().oracle);
    if (reply_->phase == Phase::Unavailable) playFault_ = "program.unavailable";
    if (reply_->runs.empty()) return std::nullopt;
    const ProgramRun& run = reply_->runs.front();
    pointAt(run);
    playFault_ = whyUnfinished(run, kSecondsInPage);
    if (!playFault_.empty()) return std::nullopt;
    const Result<std::string> move = readPrintedMove(position, run.output);
    if (move) return *move;
    playFault_ = Message("program.illegal").with("cause", move.error());
    return std::nullopt;
  }

  void showMatch(View& view, Display display) {
    const auto swap = [this] { beginMatch(opponentOf(match_->student())); };
    view.actions.push_back(ui::button("swap-sides", "gameStep.swap", swap).withIcon(Icon::Rotate));
    const auto restart = [this] { beginMatch(match_->student()); };
    view.actions.push_back(ui::button("restart", "program.newGame", restart).withIcon(Icon::Play));
    Widget back = ui::button("edit-program", "program.edit", [this] { match_.reset(); }).withIcon(Icon::Edit);
    view.actions.push_back(std::move(back).primaryIf(!playFault_.empty() || match_->game().outcome()));
    match_->show(view, std::move(display));
    view.status = asProgram(view.status);
    if (view.finale) view.finale->headline = asProgram(view.finale->headline);
    if (!match_->computerThinks()) return;
    view.status = "program.thinks";
    if (reply_ && reply_->phase == Phase::Loading) view.messages.push_back(loadingBar(*reply_));
    if (playFault_.empty()) return;
    setStatus(view, playFault_, Tone::Loss);
    if (reply_ && !reply_->runs.empty()) {
      view.messages.push_back(textsTable(
          "failure", {{"program.input", replyInput_}, {"program.printed", reply_->runs.front().output}}));
    }
  }

  ProgramFormat format_;
  Link exercise_;
  std::vector<Message> inputWords_;
  std::string exampleInput_;
  std::optional<std::string> exampleOutput_;
  std::string starter_;
  std::string code_;
  // The position that was set, or the one where the program failed.
  GamePtr shown_;
  // Once there is a program to mend, a phone has to show it before the format.
  bool editorIsFirst_ = code_ != starter_;
  bool wasEdited_ = false;
  std::optional<CaseSet> cases_;
  std::optional<PythonCall> start_;
  // Of the code as it is now.
  std::optional<TestRun> test_;
  Message lineError_;
  // Perhaps of an earlier version.
  std::optional<FailedCase> failed_;

  std::string trialInput_;
  std::optional<PythonCall> trial_;

  std::optional<Match> match_;
  std::optional<PythonCall> reply_;
  std::string replyInput_;
  Message playFault_;
};

Message needsNumbers(const Game& game) {
  return namedValuesOf(game).empty() ? "program.noNumbers" : needsMoves(game);
}

Result<TaskPtr> openProgramTask(Setup setup) {
  Result<ProgramFormat> format = ProgramFormat::read(setup.link, setup.game());
  if (!format) return failure(format.error());
  if (const auto quantities = quantitiesOf(setup.link, setup.game(), *format); !quantities)
    return failure(quantities.error());
  return std::make_unique<ProgramTask>(std::move(setup), std::move(*format));
}

constexpr std::array kProgramKeys{kProgram, kFormat, kAsk, authoring::kVary};

const TaskKind kProgramTask{.name = "program",
                            .keys = kProgramKeys,
                            .obstacle = needsNumbers,
                            .open = openProgramTask,
                            .isAlsoForScores = true,
                            .keepsSecret = true};

}  // namespace

void addProgramTask() {
  addTaskKind(kProgramTask);
  addTestingJobs();
}

}  // namespace vidlicka::programs
