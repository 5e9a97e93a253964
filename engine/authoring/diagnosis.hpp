#pragma once

#include <cstdint>
#include <vector>

#include "language/location.hpp"
#include "play/job_kind.hpp"

namespace vidlicka::authoring {

// What has been found out so far about the start of an author's game.
struct Diagnosis {
  static constexpr size_t kMostMovesNamed = 12;

  // An error that some line of play meets. Nothing else is said then.
  Message fault;

  // That can be reached from the start.
  std::int64_t positions = 0;
  bool countedAll = false;

  Verdict verdict;
  // Why the value is unknown, if more time would not help.
  Message obstacle;
  // The labels of the first few.
  std::vector<Message> winningMoves;
  int winningMoveCount = 0;
  bool ratedAll = false;

  // What is certain, and what holds only as far as the search has looked.
  std::vector<Message> warnings;
  std::vector<Message> remarks;

  // More time would add nothing.
  bool isFinal = false;
};
JOB_FIELDS(Diagnosis, fault, positions, countedAll, verdict, obstacle, winningMoves, winningMoveCount,
           ratedAll, warnings, remarks, isFinal)

// "Line 3: words"
Message atLine(Location at, Message words);

// The labels of the first of `count` moves, which may have commas of their own.
Message moveList(std::vector<Message> labels, size_t count);

// For a game of a rule text. Each report replaces the one before.
extern const JobKind<JobPosition, Diagnosis> kDiagnosisJob;

}  // namespace vidlicka::authoring
