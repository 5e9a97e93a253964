#include "course/sheets/paper.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/search.hpp"
#include "course/lesson_screen.hpp"
#include "course/sheets/draft.hpp"
#include "link/keys.hpp"
#include "play/advice.hpp"
#include "play/figure.hpp"

namespace vidlicka {
namespace {

// In millimetres, as in web/src/styles/print.css. A page is what A4 and Letter both have room for.
constexpr float kPageRoom = 243;
constexpr float kPageWidth = 178;
constexpr float kFigureBesideWidth = 88;
constexpr float kFigureBesideHeight = 74;
constexpr float kFigureBelowHeight = 150;
constexpr float kLineOfText = 5.5F;
constexpr float kLetterWidth = 2.1F;
constexpr float kRoomToWrite = 18;
constexpr float kBlockGap = 6;
constexpr float kPixel = 25.4F / 96;

// Something that stays on one page, with a guess at its height.
struct PaperBlock {
  Widget widget;
  float height = 0;
};

float heightOfText(const Widgets& paragraphs, float width, const Language& language) {
  float height = 0;
  for (const Widget& paragraph : paragraphs) {
    const std::string text = say(paragraph.label, language);
    const auto lines =
        1 + std::ranges::count(text, '\n') + static_cast<int>(text.size() * kLetterWidth / width);
    height += lines * kLineOfText + 1;
  }
  return height;
}

// The figure stands beside the words, unless that would make it too small to read.
PaperBlock besideOrBelow(Widgets words, View view, const Language& language) {
  constexpr float kSmallestScale = 0.6F;
  Widget picture(WidgetKind::Figure, "", view.title);
  const WrittenFigure figure = writeFigure(std::move(view), {.language = &language});
  picture.value = figure.svg;
  const float width = figure.width * kPixel;
  const float height = figure.height * kPixel;
  const float scale = std::min({1.F, kFigureBesideWidth / width, kFigureBesideHeight / height});
  if (scale >= kSmallestScale) {
    const float text = heightOfText(words, kPageWidth - kFigureBesideWidth, language);
    return {ui::row("beside", {ui::stack("words", std::move(words)).as(Role::Tight), std::move(picture)}),
            std::max(text, height * scale)};
  }
  const float text = heightOfText(words, kPageWidth, language);
  words.push_back(std::move(picture));
  return {ui::stack("below", std::move(words)).as(Role::Tight),
          text + std::min(kFigureBelowHeight, height * std::min(1.F, kPageWidth / width))};
}

// A game with no name is "your own" only to its author.
Message headingOf(const Game& game, int number) {
  if (game.title().key() == "custom.title") return Message("sheet.exercise").with("n", number);
  return Message("lesson.card").with("n", number).with("title", game.title());
}

PaperBlock blockOfStep(Context& context, const LessonPtr& sheet, int index, Edition edition) {
  const Language& language = *context.language;
  const LessonStep& step = sheet->steps[index];
  const bool isKey = edition == Edition::AnswerKey;
  const StepAnswer answer = isKey ? answerTo(context, step) : StepAnswer();
  const Link link = Link(answer.work).set(keys::kStep, sheet->link(index).get(keys::kStep));
  const Result<ScreenPtr> screen = openLesson(context, sheet, link);
  if (!screen) return {ui::text(screen.error()), 2 * kLineOfText};
  View view = (*screen)->view(std::nullopt);
  // The teacher's question comes before the task's wording for paper.
  if (!step.text.empty())
    std::erase_if(view.handout, [](const Widget& line) { return line.role == Role::Question; });
  // The sentences of the answer say it all.
  if (!answer.work.entries().empty())
    std::erase_if(view.handout, [](const Widget& line) { return line.role != Role::Question; });
  for (LegendEntry& entry : view.stage->scene.legend) {
    if (isKey) entry.meaning = inVoice(entry.meaning, kKeyVoice);
  }
  Widgets words{ui::heading(headingOf(*view.game, index + 1))};
  if (!isKey) words.append_range(storyAndRules(step.about.in(language), *view.game, language));
  words.append_range(takeHandout(view));
  for (const Message& sentence : answer.sentences) {
    words.push_back(ui::text(sentence).as(Role::Verdict));
  }
  if (!answer.move.empty()) view.game->drawMove(view.stage->scene, answer.move, Tone::Focus);
  whitenForPencil(view);
  return besideOrBelow(std::move(words), std::move(view), language);
}

PaperBlock withRoomToWrite(PaperBlock block) {
  // The page shows as many as fit.
  constexpr int kMostLines = 28;
  Widget lines = ui::stack("lines", Widgets(kMostLines, ui::text({}).as(Role::Ruled)));
  return {ui::stack("exercise", {std::move(block.widget), std::move(lines)}), block.height + kRoomToWrite};
}

PaperBlock titleBlock(const Lesson& sheet, Edition edition, const Language& language) {
  const Message title = sheet.title.in(language);
  Widgets lines{ui::heading(Message("answerKey.title").with("title", title))};
  if (edition == Edition::Worksheet) {
    lines = {ui::text("sheet.name").as(Role::Blank), ui::heading(title)};
    if (!sheet.about.empty()) lines.push_back(ui::text(sheet.about.in(language)));
  }
  const float height = heightOfText(lines, kPageWidth, language) + kBlockGap;
  return {ui::stack("sheet-title", std::move(lines)).as(Role::Tight), height};
}

// The index of the first block on each page. The title is never alone on its page.
std::vector<size_t> pageStarts(const std::vector<PaperBlock>& blocks, float room) {
  std::vector<size_t> starts{0};
  float used = 0;
  for (size_t index = 0; index < blocks.size(); ++index) {
    if (index > 1 && used + blocks[index].height > room) {
      starts.push_back(index);
      used = 0;
    }
    used += blocks[index].height + kBlockGap;
  }
  return starts;
}

Widgets inPages(std::vector<PaperBlock> blocks) {
  constexpr float kStep = 4;
  const size_t fewest = pageStarts(blocks, kPageRoom).size();
  // The least room that needs no more pages leaves the most for the last one.
  float room = kPageRoom;
  while (room > kStep && pageStarts(blocks, room - kStep).size() == fewest) {
    room -= kStep;
  }
  const std::vector<size_t> starts = pageStarts(blocks, room);
  Widgets pages;
  for (size_t index = 0; index < blocks.size(); ++index) {
    if (std::ranges::contains(starts, index)) pages.push_back(ui::stack("page", {}));
    pages.back().children.push_back(std::move(blocks[index].widget));
  }
  return pages;
}

}  // namespace

Widgets storyAndRules(const Message& story, const Game& game, const Language& language) {
  const std::string told = say(story, language);
  if (told.empty()) return {ui::text(game.rules())};
  // A problem's story is all the rules that its rule file has in words.
  if (told.contains(say(game.rules(), language))) return {ui::text(story)};
  return {ui::text(story), ui::text(game.rules())};
}

Widgets printedSheet(Context& context, const LessonPtr& sheet, Edition edition) {
  // The page stands still meanwhile, and a stranger's sheet may have 200 slow games.
  const Deadline deadline = Deadline::after(10);
  std::vector<PaperBlock> blocks{titleBlock(*sheet, edition, *context.language)};
  for (int index = 0; index < sheet->steps.size(); ++index) {
    if (deadline.passed()) {
      blocks.push_back({ui::text(Message("mySheet.tooSlowToPrint").with("n", index + 1)), kLineOfText});
      break;
    }
    PaperBlock block = blockOfStep(context, sheet, index, edition);
    blocks.push_back(edition == Edition::Worksheet ? withRoomToWrite(std::move(block)) : std::move(block));
  }
  return inPages(std::move(blocks));
}

std::optional<Widgets> printedSheetOf(Context& context, const Link& link) {
  if (!link.has(keys::kSheet) && !link.has(keys::kMySheet)) return std::nullopt;
  const auto shared = [](Lesson draft) { return std::make_shared<const Lesson>(std::move(draft)); };
  const Result<LessonPtr> sheet =
      link.has(keys::kSheet) ? lessonOf(link)
                             : DraftStore(context).current().lesson(*context.language).transform(shared);
  if (!sheet) return std::nullopt;
  return printedSheet(context, *sheet, link.choice<Edition>(keys::kMySheet).value_or(Edition::Worksheet));
}

}  // namespace vidlicka
