#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language.hpp"
#include "core/text.hpp"
#include "link/link.hpp"

// An ordered set of steps with a title: a lesson, a problem or a sheet. docs/lesson-format.md describes its
// file.
namespace vidlicka {

// Each list has the names of its enum's values, in their order.
enum class GameKind : std::uint8_t { Heaps, Numbers, Pieces, Placing, Lines, Other };
constexpr std::string_view kGameKinds = "heaps,numbers,pieces,placing,lines,other";

enum class Technique : std::uint8_t { Table, Invariant, Parity, Mirror, Pairing, Xor, Cases, Other };
constexpr std::string_view kArguments = "table,invariant,parity,mirror,pairing,xor,cases,other";

enum class PublishedWinner : std::uint8_t { First, Second, Draw };
constexpr std::string_view kWinners = "first,second,draw";

// For which sizes a step's check is a proof. `Small` is a smaller game than the problem's.
enum class ProofReach : std::uint8_t { None, Small, Real, Range, All };
constexpr std::string_view kProofReaches = "none,small,real,range,all";

constexpr int kHardestLevel = 3;

// What the library sorts a problem by. It tells nothing of the answer.
struct LibraryEntry {
  GameKind kind = GameKind::Other;
  int level = 1;
};

// An author's words, in one language or several.
struct Wording {
  // By the language's code.
  std::map<std::string, std::string, std::less<>> translations;
  // The app's own sentence, in a step that no author wrote.
  Message builtIn;

  [[nodiscard]] bool empty() const { return translations.empty() && builtIn.empty(); }
  // In another language, if the author gave none in this one.
  [[nodiscard]] Message in(const Language& language) const;
};

// A fact about a step's board that the engine can confirm: "value at=3.6 is win".
struct LessonClaim {
  std::string measure;
  std::string argument;
  // They change the step's board.
  Link keys;
  std::string value;
};

struct QuizOption {
  Wording text;
  // Why it is wrong; empty for the right one.
  Wording why;
  std::optional<LessonClaim> claim;

  [[nodiscard]] bool isRight() const { return why.empty(); }
};

// How a step is answered.
enum class StepKind : std::uint8_t { Task, Options, Cells, Game, Rules };

struct LessonStep {
  // Progress is saved under it, so it never changes.
  std::string id;
  StepKind kind = StepKind::Task;
  Link board;
  // What `board` was in earlier releases. Work that was done on one of them opens there.
  std::vector<Link> formerBoards;
  // The problem's own game, if it is too large to be the board.
  Link realGame;
  // Read before the question.
  Wording about;
  // Empty for the task's own question.
  Wording text;
  std::vector<QuizOption> options;
  // The places to tap, comma-separated.
  std::string cells;
  // Said after a wrong tap or move.
  Wording why;
  // The explanation and the view keys that come once the step is done.
  Wording then;
  Link reveal;
  // Keys for the board's game, such as show=editor. The finished step links there.
  Link leads;
  std::vector<LessonClaim> claims;
  // Work that finishes the step. It is for `lint` and the answer key, and no student is shown it.
  Link solution;
  ProofReach proves = ProofReach::None;
  // The options are numbers, and the student types one without seeing them.
  bool isTyped = false;
  // To choose from once the step is answered. The first is the right one.
  std::vector<Wording> reasons;
  // A rule text whose moves the student's own has to have, or with `asksOnlyWinners`, whose winners.
  std::string rules;
  bool asksOnlyWinners = false;
};

enum class Collection : std::uint8_t { Course, Library, Sheet };

// What a lesson's card shows.
struct LessonCover {
  // Links and progress use it, so it never changes.
  std::string name;
  Wording title;
  Wording about;
  Wording credit;
  // More words for the library's search to find it by.
  Wording keywords;
  std::optional<Link> picture;
  std::vector<std::string> stepIds;
  // For each step. One that was added after the first release has 2 or more.
  std::vector<int> stepEditions;
  // For each step: it is hard, and the lesson is finished without it.
  std::vector<bool> extras;
  // Where steps have moved: the ids that the numbers in links stand for.
  std::vector<std::string> numbered;
  // Only a problem has one.
  std::optional<LibraryEntry> shelf;
  Collection collection = Collection::Course;
  // Its link, without a step.
  Link address;

  void placeIn(Collection owner, Link link);
  // `step` counts from 0.
  [[nodiscard]] Link link(int step) const;
  // The one that a link names, by its number or its id.
  [[nodiscard]] Result<int> stepIn(const Link& link) const;
};

// As it would be handed in: who wins and how, why that can always be done, and why it ends in a win.
struct ModelSolution {
  Wording how;
  Wording why;
  Wording ends;
  // What only a computation shows.
  Wording computed;
};

struct PublishedAnswer {
  // The position that it is about.
  Link game;
  PublishedWinner winner = PublishedWinner::First;
  Technique argument = Technique::Other;
  // In place of the winner, if the game has a score.
  std::optional<int> score;
  ModelSolution model;
};

struct Lesson : LessonCover {
  // Each has the message "source.NAME".
  std::vector<std::string> sources;
  std::vector<LessonStep> steps;
  // Only a problem has one.
  std::optional<PublishedAnswer> answer;
  // Its students' link holds no answers, and marks none.
  bool isOpenTask = false;

  // "steps[3]", or the field that a problem's opening step is made from.
  [[nodiscard]] std::string placeOfStep(size_t index) const;
};

// For an enum whose values are in the order of the comma-separated `names`.
template <typename Enum>
std::string nameAmong(std::string_view names, Enum value) {
  return std::string(split(names, ',').at(std::to_underlying(value)));
}

// "steps[3].options[1].why: what is wrong". Lists count from 1.
Message lessonFault(const std::string& place, Message cause);
std::string placeOfItem(const std::string& list, size_t index);

}  // namespace vidlicka
