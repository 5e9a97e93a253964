#include "course/sheets/screens.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/resource.hpp"
#include "course/cards.hpp"
#include "course/course.hpp"
#include "course/sheets/draft.hpp"
#include "course/sheets/paper.hpp"
#include "course/sheets/sheet.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/undo_stack.hpp"

namespace vidlicka {
namespace {

class SheetEditor final : public Screen {
 public:
  explicit SheetEditor(Context& context) : context_(context) {}

  [[nodiscard]] Link link() const override { return Link().set(keys::kMySheet, "edit"); }

  // The storage has the last word, since another tab may have added a step.
  void update() override {
    if (openedFile_) openFile(*std::exchange(openedFile_, std::nullopt));
    if (std::exchange(slot_, store_.currentSlot()) != store_.currentSlot())
      versions_ = UndoStack(store_.current().text());
    versions_.change(store_.current().text());
  }

  View view(std::optional<Cell> /*pointer*/) override {
    const SheetDraft draft(versions_.now());
    View view{.title = "mySheet.title", .alert = fault_};
    view.intro = {ui::text("mySheet.lead").as(Role::Lead),
                  words(draft, "sheet-title", "mySheet.field.title", "/title", ui::field),
                  words(draft, "sheet-about", "mySheet.field.about", "/about", ui::textArea)};
    Widgets bar{ui::heading("mySheet.steps")};
    bar.append_range(undoButtons(versions_, [this] { keep(); }));
    view.intro.push_back(ui::row("sheet-bar", std::move(bar)).as(Role::TitleBar));
    const Result<Lesson> sheet = draft.lesson(language());
    if (sheet) {
      view.intro.push_back(steps(draft, *sheet));
    } else {
      view.intro.push_back(ui::text(draft.stepCount() == 0 ? "mySheet.empty" : sheet.error()));
    }
    view.intro.push_back(
        ui::row("sheet-sources", {ui::link("mySheet.fromLibrary", libraryLink()).as(Role::Entry),
                                  ui::link("mySheet.fromGames", {}).as(Role::Entry)}));
    if (sheet) {
      // The app puts its button for the link between these two.
      view.intro.push_back(ui::heading("mySheet.handOut"));
      view.intro.push_back(answersSwitch(draft));
      view.controls = handingOut(draft);
    }
    view.controls.append_range(otherDrafts(draft));
    return view;
  }

 private:
  using Edit = std::function<void(SheetDraft&)>;
  using TextWidget = Widget (*)(std::string, Message, std::string, Widget::Handler);

  [[nodiscard]] const Language& language() const { return *context_.language; }

  // All that is typed into one field in a row is undone at once.
  void edit(const Edit& change, const std::string& typedInto = "") {
    SheetDraft draft(versions_.now());
    change(draft);
    fault_ = draft.check().error_or(Message());
    if (!fault_.empty()) return;
    const bool goesOn = !typedInto.empty() && typedInto == typedInto_;
    goesOn ? versions_.amend(draft.text()) : versions_.change(draft.text());
    keep();
    typedInto_ = typedInto;
  }

  void keep() {
    typedInto_.clear();
    store_.save(SheetDraft(versions_.now()));
  }

  void openFile(const std::string& text) {
    const Result<SheetDraft> draft = SheetDraft::fromFile(text);
    fault_ = draft.error_or(Message());
    if (draft) store_.begin(*draft);
    if (!isStillLoading(fault_)) return;
    openedFile_ = text;
    fault_ = {};
  }

  void openLink(const std::string& typed) {
    const Result<std::string> file = Link::parse(typed).and_then([](const Link& link) -> Result<std::string> {
      if (!link.has(keys::kSheet)) return failure("mySheet.noSheetInLink");
      // A draft has an answer key.
      const Result<LessonPtr> sheet = loadSheet(link.get(keys::kSheet));
      if (isOpenLink(link) || (sheet && (*sheet)->isOpenTask)) return failure("mySheet.linkIsOpen");
      return sheetFileIn(link.get(keys::kSheet));
    });
    pasted_ = typed;
    pasteFault_ = trim(typed).empty() ? Message() : file.error_or(Message());
    if (file) openedFile_ = *file;
  }

  Widget words(const SheetDraft& draft, std::string id, Message label, const std::string& path,
               TextWidget make) {
    const auto type = [this, path](const std::string& typed) {
      edit([&](SheetDraft& edited) { edited.setWords(path, typed, language()); }, path);
    };
    return make(std::move(id), std::move(label), draft.wordsAt(path, language()), type).live();
  }

  Widget steps(const SheetDraft& draft, const Lesson& sheet) {
    pictures_.beginView();
    Widgets items;
    items.reserve(sheet.steps.size());
    for (size_t index = 0; index < sheet.steps.size(); ++index) {
      items.push_back(stepItem(draft, sheet.steps[index], index));
    }
    return ui::stack("sheet-steps", std::move(items));
  }

  // The ids follow the step, so that the focus moves with it.
  Widget stepItem(const SheetDraft& draft, const LessonStep& step, size_t index) {
    const auto button = [&](const std::string& name, Icon icon, const Edit& change) {
      const Message label = Message("mySheet.step." + name).with("n", index + 1);
      return ui::button(name + "-" + step.id, label, [this, change] { edit(change); }).shownAs(icon);
    };
    const auto field = [&](const std::string& name) {
      const std::string path = "/steps/" + std::to_string(index) + "/" + name;
      return words(draft, name + "-" + step.id, Message("mySheet.step." + name), path, ui::textArea);
    };
    const Widgets buttons{
        button("up", Icon::Up, [index](SheetDraft& edited) { edited.swap(index, index - 1); })
            .enabledIf(index > 0),
        button("down", Icon::Down, [index](SheetDraft& edited) { edited.swap(index, index + 1); })
            .enabledIf(index + 1 < draft.stepCount()),
        button("remove", Icon::Close, [index](SheetDraft& edited) { edited.remove(index); })};
    return ui::stack("step-" + step.id, {cardFor(step, index), ui::row("buttons", buttons),
                                         ui::fold("words-" + step.id, "mySheet.step.words", false,
                                                  {field("about"), field("text"), field("then")})});
  }

  Widget cardFor(const LessonStep& step, size_t index) {
    const Result<const TaskKind*> kind = taskKindOf(step.board);
    Message what = step.kind == StepKind::Game ? "mySheet.step.game" : "mySheet.step.quiz";
    if (kind) what = (*kind)->title();
    const Link position = step.board.only({KeyRole::Position, KeyRole::Caption, KeyRole::Work});
    const Wording& own = step.about.empty() ? step.text : step.about;
    return ui::card(Message("lesson.card").with("n", index + 1).with("title", std::move(what)),
                    own.empty() ? pictures_.titleOf(position) : own.in(language()), pictures_.of(position),
                    Link(step.board).set(keys::kShow, ""));
  }

  Widget answersSwitch(const SheetDraft& draft) {
    const auto flip = [this] { edit([](SheetDraft& edited) { edited.setOpenTask(!edited.isOpenTask()); }); };
    return ui::toggle("sheet-open", "mySheet.keepSecret", draft.isOpenTask(), flip)
        .explained("mySheet.keepSecret.detail");
  }

  const Link& studentsLink() {
    const std::string file = writeJson(SheetDraft(versions_.now()).file(language()));
    if (std::exchange(packedFile_, file) != file) studentsLink_ = sheetLink(parseJson(file));
    return studentsLink_;
  }

  Widgets handingOut(const SheetDraft& draft) {
    // What mail programs, chats and school systems are all expected to leave whole.
    constexpr size_t kSafeLength = 2000;
    const size_t length = studentsLink().text().size();
    const auto print = [this] { context_.effects.push_back({EffectKind::Print}); };
    const auto save = [this, draft] {
      const std::string text = draft.file(language()).dump(1, ' ', false, Json::error_handler_t::replace);
      context_.saveFile(say("mySheet.fileName", language()) + ".json", text + "\n");
    };
    const Widgets ways{
        ui::link("mySheet.preview", studentsLink()).named("preview").as(Role::Entry),
        ui::button("print", "mySheet.print", print).withIcon(Icon::Print),
        ui::link("answerKey.open", Link().set(keys::kMySheet, "key")).named("answer-key").as(Role::Entry),
        ui::button("save-sheet", "mySheet.save", save).withIcon(Icon::Save)};
    const Message size = Message(length > kSafeLength ? "mySheet.longLink" : "mySheet.linkLength")
                             .with("n", length)
                             .with("most", kSafeLength);
    return {ui::note(size).named("link-length"), ui::row("sheet-ways", ways)};
  }

  Widgets otherDrafts(const SheetDraft& draft) {
    std::vector<ui::Option> options;
    for (const std::string& slot : store_.slots()) {
      const SheetDraft other = store_.at(slot);
      options.push_back({slot, Message("mySheet.draft")
                                   .with("title", excerpt(other.title(language())))
                                   .with("n", other.stepCount())});
    }
    Widgets widgets{ui::heading("mySheet.drafts")};
    if (context_.keepsWork()) widgets.push_back(ui::note("mySheet.kept").named("kept"));
    const auto choose = [this](const std::string& slot) { store_.choose(slot); };
    if (options.size() > 1) widgets.push_back(ui::menu("draft", "mySheet.current", options, slot_, choose));
    const auto open = [this](const std::string& text) { openedFile_ = text; };
    const auto clear = [this] { edit([](SheetDraft& edited) { edited = SheetDraft(); }); };
    widgets.push_back(
        ui::row("draft-buttons",
                {ui::button("new-sheet", "mySheet.new", [this] { store_.begin(SheetDraft()); })
                     .withIcon(Icon::Plus)
                     .enabledIf(!draft.isBlank()),
                 ui::fileOpener("open-sheet", "mySheet.openFile", ".json,.txt", open).withIcon(Icon::Open),
                 ui::button("clear-sheet", "mySheet.clear", clear)
                     .withIcon(Icon::Erase)
                     .enabledIf(!draft.isBlank())}));
    const auto paste = [this](const std::string& typed) { openLink(typed); };
    widgets.push_back(ui::field("paste-sheet", "mySheet.paste", pasted_, paste).withError(pasteFault_));
    return widgets;
  }

  Context& context_;
  DraftStore store_{context_};
  std::string slot_;
  UndoStack<std::string> versions_{""};
  std::string typedInto_;
  // It waits here for the rule texts that it names.
  std::optional<std::string> openedFile_;
  Message fault_;
  std::string pasted_;
  Message pasteFault_;
  CardPictures pictures_{context_};
  std::string packedFile_;
  Link studentsLink_;
};

class AnswerKeyScreen final : public Screen {
 public:
  explicit AnswerKeyScreen(Context& context)
      : context_(context), sheet_(DraftStore(context).current().lesson(*context.language)) {}

  [[nodiscard]] Link link() const override { return Link().set(keys::kMySheet, "key"); }

  // One step at a time, so that a long sheet neither holds the page up nor floods the solver.
  void update() override {
    constexpr double kMoment = 0.1;
    const Deadline deadline = Deadline::after(kMoment);
    if (std::exchange(language_, context_.language) != context_.language) answers_.clear();
    while (isWorking()) {
      StepAnswer answer = answerTo(context_, sheet_->steps[answers_.size()]);
      if (answer.pending) return;
      answers_.push_back(Message::sentences(answer.sentences));
      if (deadline.passed() && !context_.waitUntil(context_.now + 1)) return;
    }
  }

  View view(std::optional<Cell> /*pointer*/) override {
    Widget back =
        ui::link("mySheet.back", Link().set(keys::kMySheet, "edit")).named("my-sheet").as(Role::Entry);
    if (!sheet_)
      return {.title = "answerKey.open", .controls = {ui::text("answerKey.empty"), std::move(back)}};
    // The language is chosen after `update`.
    if (language_ != context_.language) update();
    const auto print = [this] { context_.effects.push_back({EffectKind::Print}); };
    View view{.title = Message("answerKey.title").with("title", sheet_->title.in(*context_.language))};
    Widget printer = ui::button("print", "answerKey.print", print).withIcon(Icon::Print).as(Role::Primary);
    view.controls.push_back(
        ui::row("key-buttons", {std::move(printer).enabledIf(!isWorking()), std::move(back)}));
    for (size_t index = 0; index < answers_.size(); ++index) {
      const Message line = Message("lesson.card").with("n", index + 1).with("title", answers_[index]);
      view.controls.push_back(ui::text(line).named("key-" + std::to_string(index + 1)));
    }
    if (isWorking()) {
      view.controls.push_back(ui::progress("answerKey.working", static_cast<int>(answers_.size()),
                                           static_cast<int>(sheet_->steps.size())));
    }
    return view;
  }

 private:
  [[nodiscard]] bool isWorking() const { return sheet_ && answers_.size() < sheet_->steps.size(); }

  Context& context_;
  Result<Lesson> sheet_;
  // The language of `answers_`.
  const Language* language_ = nullptr;
  std::vector<Message> answers_;
};

}  // namespace

Result<ScreenPtr> openMySheet(Context& context, const Link& link) {
  return refuseAllBut(link, {keys::kMySheet})
      .and_then([&] { return link.choice<Edition>(keys::kMySheet); })
      .transform([&](Edition edition) -> ScreenPtr {
        if (edition == Edition::AnswerKey) return answerKeyScreen(context);
        return std::make_unique<SheetEditor>(context);
      });
}

ScreenPtr answerKeyScreen(Context& context) {
  return std::make_unique<AnswerKeyScreen>(context);
}

}  // namespace vidlicka
