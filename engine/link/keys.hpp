#pragma once

#include <array>

#include "link/key.hpp"
#include "link/link.hpp"

// The keys that belong to no one family or exercise. docs/notation.md says what each means.
namespace vidlicka::keys {

constexpr Key kGame{"game", KeyType::Notation, KeyRole::Position};

constexpr Key kTitle{"title", KeyType::Text, KeyRole::Caption};
constexpr Key kAbout{"about", KeyType::Text, KeyRole::Caption};
constexpr Key kQuestion{"question", KeyType::Text, KeyRole::Caption};
constexpr Key kPlayers{"players", KeyType::Text, KeyRole::Caption};

constexpr Key kTask{"task", KeyType::Notation, KeyRole::Task};
constexpr Key kLesson{"lesson", KeyType::Notation, KeyRole::Task};
constexpr Key kCell{"cell", KeyType::Cells, KeyRole::Task};
constexpr Key kGoal{"goal", KeyType::Choice, KeyRole::Task, "win,not-lose"};
constexpr Key kGiven{"given", KeyType::Number, KeyRole::Task};
constexpr Key kUpTo{"upto", KeyType::Number, KeyRole::Task};
// 0 makes it an open task.
constexpr Key kAnswers{"answers", KeyType::Choice, KeyRole::Task, "1,0"};

// The first `from` moves of `play` set the position up, and the rest are the student's.
constexpr Key kPlay{"play", KeyType::Notation, KeyRole::Work};
constexpr Key kFrom{"from", KeyType::Number, KeyRole::Work};
constexpr Key kRedo{"redo", KeyType::Notation, KeyRole::Work};
constexpr Key kHistory{"history", KeyType::Notation, KeyRole::Work};
constexpr Key kTaps{"taps", KeyType::Notation, KeyRole::Work};
constexpr Key kRetry{"retry", KeyType::Notation, KeyRole::Work};
constexpr Key kBefore{"before", KeyType::Text, KeyRole::Work};
constexpr Key kScored{"scored", KeyType::Choice, KeyRole::Work, "1,0"};
constexpr Key kScore{"score", KeyType::Notation, KeyRole::Work};
constexpr Key kAnswer{"answer", KeyType::Notation, KeyRole::Work};
constexpr Key kTable{"table", KeyType::Notation, KeyRole::Work};
constexpr Key kFound{"found", KeyType::Cells, KeyRole::Work};
constexpr Key kRules{"rules", KeyType::Notation, KeyRole::Work};
constexpr Key kMode{"mode", KeyType::Choice, KeyRole::Work, "edit,check,play,watch"};

constexpr Key kShow{"show", KeyType::Notation, KeyRole::View};
constexpr Key kStep{"step", KeyType::Number, KeyRole::View};
constexpr Key kOpponent{"opponent", KeyType::Choice, KeyRole::View, "perfect,medium,easy,human,none,random"};
constexpr Key kSide{"side", KeyType::Choice, KeyRole::View, "first,second"};

constexpr Key kLang{"lang", KeyType::Notation, KeyRole::Preference};
constexpr Key kTheme{"theme", KeyType::Choice, KeyRole::Preference, "auto,light,dark"};
constexpr Key kEmbed{"embed", KeyType::Flag, KeyRole::Preference};
constexpr Key kControls{"controls", KeyType::Notation, KeyRole::Preference};

constexpr std::array kCommon{
    kGame,                                                                             //
    kTitle,   kAbout,  kQuestion, kPlayers,                                            //
    kTask,    kLesson, kCell,     kGoal,     kGiven,   kUpTo,                          //
    kPlay,    kFrom,   kRedo,     kScore,    kAnswer,  kTable, kFound, kRules, kMode,  //
    kHistory, kTaps,   kRetry,    kBefore,   kScored,                                  //
    kShow,    kStep,   kOpponent, kSide,                                               //
    kLang,    kTheme,  kEmbed,    kControls, kAnswers,
};

// A family that has one of these lists it among its own keys.
constexpr Key kBoard{"board", KeyType::Sides};
constexpr Key kBlocked{"blocked", KeyType::Cells};
constexpr Key kMisere{"misere", KeyType::Flag};

constexpr Key kProblem{"problem", KeyType::Notation, KeyRole::Task};
// A whole sheet, packed.
constexpr Key kSheet{"sheet", KeyType::Text, KeyRole::Task};
// The teacher's own pages.
constexpr Key kMySheet{"mysheet", KeyType::Choice, KeyRole::View, "edit,key"};

// The library's filters. `library` is a kind of game, or `all`.
constexpr Key kLibrary{"library", KeyType::Notation, KeyRole::View};
constexpr Key kLevel{"level", KeyType::Number, KeyRole::View};
constexpr Key kUnsolved{"unsolved", KeyType::Flag, KeyRole::View};
constexpr Key kSearch{"search", KeyType::Text, KeyRole::View};

constexpr std::array kOfCourse{kProblem, kSheet, kMySheet, kLibrary, kLevel, kUnsolved, kSearch};

}  // namespace vidlicka::keys

namespace vidlicka {

// Whether it is a step of a lesson, of a problem or of a sheet.
inline bool isStep(const Link& link) {
  return link.has(keys::kLesson) || link.has(keys::kProblem) || link.has(keys::kSheet);
}

// Whether it is an exercise or a step.
inline bool asksSomething(const Link& link) {
  return link.has(keys::kTask) || isStep(link);
}

}  // namespace vidlicka
