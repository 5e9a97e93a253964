#include "course/library_screen.hpp"

#include <algorithm>
#include <cctype>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/resource.hpp"
#include "core/text.hpp"
#include "course/cards.hpp"
#include "course/course.hpp"
#include "course/progress.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// Small letters and digits of ASCII, with a space for everything else.
std::string plainLetters(std::string_view text) {
  constexpr std::u32string_view kMarked = U"áäčďéěíĺľňóôöŕřšťúůüýžÁÄČĎÉĚÍĹĽŇÓÔÖŔŘŠŤÚŮÜÝŽ×";
  constexpr std::string_view kPlain = "aacdeeillnooorrstuuuyzaacdeeillnooorrstuuuyzx";
  static_assert(kMarked.size() == kPlain.size());
  std::string plain = " ";
  for (const char32_t character : decodeUtf8(text)) {
    const bool isCombiningMark = character >= 0x300 && character < 0x370;
    const int ascii = character < 0x80 ? static_cast<int>(character) : ' ';
    if (const size_t marked = kMarked.find(character); marked != std::u32string_view::npos) {
      plain += kPlain[marked];
    } else if (!isCombiningMark) {
      plain += std::isalnum(ascii) != 0 ? static_cast<char>(std::tolower(ascii)) : ' ';
    }
  }
  return plain;
}

std::string stemOf(std::string_view word) {
  constexpr size_t kShortestStem = 3;
  constexpr std::string_view kVowelsAndPlural = "aeiouys";
  for (const std::string_view ending :
       {"ami", "ach", "och", "ech", "ich", "ovi", "ove", "ov", "om", "em", "am"}) {
    if (word.size() < kShortestStem + ending.size() || !word.ends_with(ending)) continue;
    word.remove_suffix(ending.size());
    break;
  }
  while (word.size() > kShortestStem && kVowelsAndPlural.contains(word.back())) {
    word.remove_suffix(1);
  }
  // A vowel may come before the last consonant: zápalk-y, zápal-ie-k.
  std::string stem(word);
  while (stem.size() > kShortestStem + 1 && std::string_view("eio").contains(stem[stem.size() - 2])) {
    stem.erase(stem.size() - 2, 1);
  }
  return stem;
}

// Each has a space on either side.
std::string stemsOf(std::string_view text) {
  const std::string plain = plainLetters(text);
  std::string stems = " ";
  for (const std::string_view word : split(plain, ' ')) {
    if (!word.empty()) stems += stemOf(word) + " ";
  }
  return stems;
}

bool hasAny(std::string_view stems, const std::vector<std::string>& pieces) {
  return std::ranges::any_of(pieces, [&](const std::string& piece) { return stems.contains(piece); });
}

constexpr const char* kAnyShelf = "all";

std::string kindChoices() {
  return kAnyShelf + ("," + std::string(kGameKinds));
}

class LibraryScreen final : public Screen {
 public:
  LibraryScreen(Context& context, Link filters) : context_(context), filters_(std::move(filters)) {}

  [[nodiscard]] Link link() const override { return filters_; }

  View view(std::optional<Cell> /*pointer*/) override {
    View view{.title = "library.title", .controls = {ui::text("library.lead").as(Role::Lead), filters()}};
    const Result<const std::vector<IndexEntry>*> index = libraryIndex(*context_.language);
    if (!index) {
      // The app itself tells of a download that has failed.
      if (anyResourceFailed()) return view;
      view.controls.push_back(
          ui::progress(isStillLoading(index.error()) ? "resource.loading" : index.error(), 0, 0));
      return view;
    }
    const WordSearch search = searchIn(**index);
    pictures_.beginView();
    std::vector<std::pair<int, const LessonCover*>> found;
    int solved = 0;
    for (const IndexEntry& entry : **index) {
      if (isSolved(context_, entry.cover)) ++solved;
      if (passes(entry.cover) && search.finds(wordsOf(entry.cover)))
        found.emplace_back(distanceOf(entry.cover, search), &entry.cover);
    }
    // The covers lie in the index's order, so that decides among equals.
    std::ranges::sort(found);
    Widgets cards;
    for (const auto& [distance, cover] : found) {
      cards.push_back(cardFor(*cover));
    }
    const Message count =
        Message("library.count").with("n", cards.size()).with("solved", solved).with("all", (*index)->size());
    view.controls.push_back(
        ui::feedback("library-count", cards.empty() ? "library.none" : count, Tone::Plain));
    if (cards.empty()) {
      const auto showAll = [this] { filters_ = libraryLink(); };
      view.controls.push_back(ui::row("library-reset", {ui::button("show-all", "library.showAll", showAll)}));
    }
    view.controls.push_back(ui::row("problems", std::move(cards)).as(Role::Cards));
    return view;
  }

 private:
  Widget filters() {
    const auto setKind = [this](const std::string& kind) { filters_.set(keys::kLibrary, kind); };
    const auto setLevel = [this](const std::string& level) {
      filters_.set(keys::kLevel, level == kAnyShelf ? "" : level);
    };
    const auto setWords = [this](const std::string& words) { filters_.set(keys::kSearch, words); };
    const auto flipUnsolved = [this] { filters_.setFlag(keys::kUnsolved, !wantsUnsolved()); };
    return ui::row("library-filters",
                   {ui::field("search", "library.search", filters_.get(keys::kSearch), setWords).live(),
                    ui::menu("kind", "library.kind", ui::optionsFrom(kindChoices(), "library.kind."),
                             filters_.get(keys::kLibrary), setKind),
                    ui::menu("level", "library.level", ui::optionsFrom("all,1,2,3", "library.level."),
                             filters_.get(keys::kLevel, kAnyShelf), setLevel),
                    ui::toggle("unsolved", "library.unsolved", wantsUnsolved(), flipUnsolved)});
  }

  [[nodiscard]] bool wantsUnsolved() const { return filters_.flag(keys::kUnsolved).value_or(false); }

  [[nodiscard]] bool passes(const LessonCover& problem) const {
    const LibraryEntry shelf = problem.shelf.value_or(LibraryEntry());
    const std::string kind = filters_.get(keys::kLibrary);
    if (kind != kAnyShelf && kind != nameAmong(kGameKinds, shelf.kind)) return false;
    if (parseInteger(filters_.get(keys::kLevel)).value_or(shelf.level) != shelf.level) return false;
    return !wantsUnsolved() || !isSolved(context_, problem);
  }

  static Message shelfOf(const LessonCover& problem) {
    const LibraryEntry shelf = problem.shelf.value_or(LibraryEntry());
    return Message("library.shelf")
        .with("level", Message("library.level." + std::to_string(shelf.level)))
        .with("kind", Message("library.kind." + nameAmong(kGameKinds, shelf.kind)));
  }

  [[nodiscard]] std::string wordsOf(const LessonCover& problem) const {
    const Language& language = *context_.language;
    return say(
        Message::sentences({problem.title.in(language), problem.about.in(language),
                            problem.credit.in(language), problem.keywords.in(language), shelfOf(problem)}),
        language);
  }

  // A match in the title comes first, and one that needs the source last.
  [[nodiscard]] int distanceOf(const LessonCover& problem, const WordSearch& search) const {
    const Language& language = *context_.language;
    const Message title = problem.title.in(language);
    if (search.finds(say(title, language))) return 0;
    const Message own =
        Message::sentences({title, problem.about.in(language), problem.keywords.in(language)});
    return search.finds(say(own, language)) ? 1 : 2;
  }

  [[nodiscard]] WordSearch searchIn(const std::vector<IndexEntry>& index) const {
    std::string allTexts;
    for (const IndexEntry& entry : index) {
      allTexts += wordsOf(entry.cover) + " ";
    }
    WordSearch search(filters_.get(keys::kSearch), *context_.language);
    search.completeFrom(allTexts);
    return search;
  }

  Widget cardFor(const LessonCover& problem) {
    Widget card = ui::card(problem.title.in(*context_.language), shelfOf(problem),
                           pictures_.of(problem.picture.value_or(Link())),
                           problem.link(firstStepToDo(context_, problem)))
                      .named("problem-" + problem.name);
    const int done = countStepsDone(context_, problem);
    if (isSolved(context_, problem)) {
      card.children.push_back(ui::text("library.solved").as(Role::Done));
    } else if (done > 0) {
      card.children.push_back(progressBar(context_, problem));
    }
    return card;
  }

  Context& context_;
  Link filters_;
  CardPictures pictures_{context_};
};

// It has no board, so that a phone has room to read it.
class ModelSolutionScreen final : public Screen {
 public:
  ModelSolutionScreen(Context& context, LessonPtr problem)
      : context_(context), problem_(std::move(problem)) {}

  [[nodiscard]] Link link() const override { return Link(problem_->address).set(keys::kStep, kModelStep); }

  View view(std::optional<Cell> /*pointer*/) override {
    const Language& language = *context_.language;
    const ModelSolution& model = problem_->answer->model;
    View view{.title = Message("model.title").with("title", problem_->title.in(language))};
    addPart(view, "statement", "model.statement", problem_->about);
    addPart(view, "how", "writeUp.how", model.how);
    addPart(view, "why", "writeUp.why", model.why);
    addPart(view, "ends", "writeUp.ends", model.ends);
    addPart(view, "computed", "model.computed", model.computed);
    addChecks(view);
    if (!problem_->credit.empty())
      view.controls.push_back(
          ui::note(Message("lesson.credit").with("credit", problem_->credit.in(language))));
    const int last = static_cast<int>(problem_->steps.size()) - 1;
    Widgets ways{ui::link("model.back", problem_->link(last)).named("back-to-problem").as(Role::Entry)};
    if (!context_.preferences.embedded) ways.push_back(anotherProblemLink().as(Role::Primary));
    view.controls.push_back(ui::row("ways-on", std::move(ways)));
    return view;
  }

 private:
  void addPart(View& view, const std::string& id, const char* title, const Wording& words) const {
    if (words.empty()) return;
    const std::string text = say(words.in(*context_.language), *context_.language);
    Widgets paragraphs;
    for (const std::string_view paragraph : split(text, '\n')) {
      paragraphs.push_back(ui::text(Message::literal(std::string(paragraph))));
    }
    view.controls.push_back(ui::group("model-" + id, title, std::move(paragraphs)));
  }

  void addChecks(View& view) const {
    Widgets lines;
    for (int index = 0; index < problem_->steps.size(); ++index) {
      if (Message reach = reachWords(problem_->steps[index]); !reach.empty())
        lines.push_back(ui::text(Message("model.step").with("n", index + 1).with("reach", std::move(reach))));
    }
    if (!lines.empty()) view.controls.push_back(ui::group("model-checks", "model.checks", std::move(lines)));
  }

  Context& context_;
  LessonPtr problem_;
};

// "n:1..12" as "n from 1 to 12".
Message rangeWords(const std::string& vary) {
  std::vector<Message> ranges;
  for (const std::string_view axis : split(vary, ',')) {
    const std::string plain = replaceAll(std::string(axis), "..", ":");
    const std::vector<std::string_view> parts = split(plain, ':');
    if (parts.size() != 3) return Message::literal(vary);
    ranges.push_back(
        Message("problem.range").with("name", parts[0]).with("first", parts[1]).with("last", parts[2]));
  }
  return Message::list(ranges);
}

}  // namespace

WordSearch::WordSearch(std::string_view typed, const Language& language) {
  const std::string synonyms = say("library.synonyms", language);
  const std::string fillers = plainLetters(say("library.fillers", language));
  const std::string plain = plainLetters(typed);
  for (const std::string_view letters : split(plain, ' ')) {
    if (letters.empty() || std::ranges::contains(split(fillers, ' '), letters)) continue;
    Word word{" " + std::string(letters), {stemsOf(letters)}};
    for (const std::string_view group : split(synonyms, ',')) {
      if (!stemsOf(group).contains(word.stems.front())) continue;
      for (const std::string_view synonym : split(group, ' ')) {
        word.stems.push_back(stemsOf(synonym));
      }
    }
    words_.push_back(std::move(word));
  }
}

bool WordSearch::finds(std::string_view text) const {
  if (words_.empty()) return true;
  const std::string plain = plainLetters(text);
  const std::string stems = stemsOf(text);
  return std::ranges::all_of(words_, [&](const Word& word) {
    return word.isHalfTyped ? plain.contains(word.beginning) : hasAny(stems, word.stems);
  });
}

void WordSearch::completeFrom(std::string_view allTexts) {
  if (words_.empty()) return;
  const std::string stems = stemsOf(allTexts);
  for (Word& word : words_) {
    word.isHalfTyped = !hasAny(stems, word.stems);
  }
}

Widget anotherProblemLink() {
  return ui::link("library.another", libraryLink().setFlag(keys::kUnsolved, true)).named("another-problem");
}

std::optional<Link> modelSolutionLink(const Context& context, const Lesson& problem) {
  if (!problem.answer || problem.answer->model.how.empty() || context.isOpenTask()) return std::nullopt;
  return Link(problem.address).set(keys::kStep, kModelStep);
}

Result<ScreenPtr> openModelSolution(Context& context, LessonPtr problem, const Link& link) {
  if (!modelSolutionLink(context, *problem))
    return faultIn(keys::kStep, context.isOpenTask() ? "model.withheld" : "model.none");
  return refuseAllBut(link, {keys::kProblem, keys::kSheet, keys::kStep}).transform([&]() -> ScreenPtr {
    return std::make_unique<ModelSolutionScreen>(context, std::move(problem));
  });
}

Message reachWords(const LessonStep& step) {
  if (step.proves == ProofReach::None) return {};
  const std::string vary = step.board.get("vary");
  if (step.proves == ProofReach::Range && !vary.empty())
    return Message("problem.proves.sizes").with("range", rangeWords(vary));
  return Message("problem.proves." + nameAmong(kProofReaches, step.proves));
}

Result<ScreenPtr> openLibrary(Context& context, const Link& link) {
  return refuseAllBut(link, {keys::kLibrary, keys::kLevel, keys::kUnsolved, keys::kSearch})
      .and_then([&] { return link.choice(keys::kLibrary, kindChoices()); })
      .and_then([&](const std::string& /*kind*/) { return link.number(keys::kLevel, 1, kHardestLevel); })
      .and_then([&](int /*level*/) { return link.flag(keys::kUnsolved); })
      .transform([&](bool /*unsolved*/) -> ScreenPtr {
        return std::make_unique<LibraryScreen>(context, link.only({KeyRole::View}));
      });
}

}  // namespace vidlicka
