#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exercises/task.hpp"
#include "play/job_kind.hpp"
#include "proof/reply/plan.hpp"

// What the finder has to say about an exercise that asks for an argument.
namespace vidlicka {

struct FoundHints {
  // From the gentlest. A later report only adds to them.
  std::vector<Message> rungs;
  // The keys of an answer that the exercise's own checker has accepted. Empty if there is none.
  std::string work;
  // Why that is right, where there is a short reason.
  std::vector<Message> reason;
  bool isLast = false;
};
JOB_FIELDS(FoundHints, rungs, work, reason, isLast)

struct HintRequest {
  std::string exercise;
  std::string realGame;
};
JOB_FIELDS(HintRequest, exercise, realGame)

extern const JobKind<HintRequest, FoundHints> kHintJob;

// For a task whose kind has `readStrategy`. The student's work makes no difference to it.
Job hintJobOf(const Task& task);

// "(1, 1)–(1, 2), (2, 1)–(2, 2)"
Message pairWords(const reply::Plan& plan);

// Gives the hints one at a time. Nothing is searched for until the first is asked for.
class HintLadder {
 public:
  // Adds nothing to another kind of task, or to an open one.
  void show(View& view, const Task& task);

 private:
  size_t asked_ = 0;
  // The task's link and status when the last one was asked for. After that it makes room for other messages.
  std::optional<std::string> askedAt_;
  bool isAskedNow_ = false;
};

}  // namespace vidlicka
