#pragma once

#include <map>

#include "play/context.hpp"

// The files of web/lessons/; docs/teaching.md describes their format.
namespace vidlicka::teach {

// Words of a lesson, in each language.
struct Text {
  std::vector<std::string> translations = std::vector<std::string>(languages().size());

  [[nodiscard]] bool empty() const { return translations.front().empty(); }
  [[nodiscard]] Message in(const Language& language) const;
};

struct QuizOption {
  Text text;
  // Why it is wrong; empty for the right one.
  Text why;
};

struct Step {
  // Progress is saved under it, so it never changes.
  std::string id;
  // With a `task`, unless the step has `options` or `cells`.
  Link board;
  Text text;
  // Shown once the step is done, as are the overlays in `reveal`.
  Text then;
  std::string reveal;
  std::vector<QuizOption> options;
  // The cells to tap, and what to say about any other.
  std::string cells;
  Text why;
};

struct Lesson {
  std::string name;
  Text title;
  Text about;
  // For its card.
  Link picture;
  // Comma-separated; each has the message "source.NAME".
  std::string sources;
  std::vector<Step> steps;

  // `step` counts from 0.
  [[nodiscard]] Link link(int step) const;
};

// In the order of their files' names.
const std::vector<Lesson>& lessons();

// Progress has a storage key for each finished step, so two tabs cannot undo each other's work.
bool isDone(const Context& context, const Lesson& lesson, const Step& step);
void markDone(Context& context, const Lesson& lesson, const Step& step);

}  // namespace vidlicka::teach
