#include "app/router.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "app/home_screen.hpp"
#include "app/publication.hpp"
#include "core/resource.hpp"
#include "course/lesson_screen.hpp"
#include "course/library_screen.hpp"
#include "course/sheets/screens.hpp"
#include "course/step.hpp"
#include "exercises/exercise_list.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_screen.hpp"
#include "game/registry.hpp"
#include "link/keys.hpp"
#include "play/editor_screen.hpp"
#include "play/play_screen.hpp"
#include "play/screen.hpp"

namespace vidlicka {
namespace {

class LoadingScreen final : public Screen {
 public:
  explicit LoadingScreen(Link link) : link_(std::move(link)) {}

  [[nodiscard]] Link link() const override { return link_; }

  View view(std::optional<Cell> /*pointer*/) override {
    return {.title = anyResourceFailed() ? "resource.missing" : "resource.loading"};
  }

 private:
  Link link_;
};

class FaultScreen final : public Screen {
 public:
  explicit FaultScreen(Message fault) : fault_(std::move(fault)) {}

  [[nodiscard]] Link link() const override { return {}; }

  View view(std::optional<Cell> /*pointer*/) override {
    return {.title = "fault.title",
            .alert = fault_,
            .controls = {ui::text("fault.advice"), ui::link("fault.home", {}).as(Role::Primary)}};
  }

 private:
  Message fault_;
};

Result<ScreenPtr> route(Context& context, const Link& link) {
  if (link.has(keys::kLibrary)) return openLibrary(context, link);
  if (link.has(keys::kMySheet)) return openMySheet(context, link);
  const Result<void> unfiltered =
      refuseKeys(link, {keys::kLevel, keys::kUnsolved, keys::kSearch}, "error.keyNotRead");
  if (!unfiltered) return failure(unfiltered.error());
  if (isStep(link)) return openLesson(context, link);
  if (const Result<void> known = refuseKeys(link, {kDraftKey, kBecauseKey}, "error.keyNotRead"); !known)
    return failure(known.error());
  if (!link.has(keys::kGame)) {
    constexpr const char* kFault = "error.keyNeedsGame";
    return checkViewKeysOnly(link)
        .and_then([&] { return refuseKeys(link, {keys::kShow, keys::kStep}, kFault); })
        .and_then([&] { return refuseRoles(link, {KeyRole::Task, KeyRole::Work}, kFault); })
        .transform([&] { return homeScreen(context); });
  }
  if (link.has(keys::kTask)) return openExercise(context, link);
  if (const Result<void> known = refuseTaskKeys(link, std::array{keys::kFrom}); !known)
    return failure(known.error());
  if (const ScreenKind* kind = screenKindFor(link)) return kind->open(context, link);
  if (isEditor(link)) return openEditor(context, link);
  return openPlay(context, link).transform([&](ScreenPtr play) {
    return withExercises(context, std::move(play));
  });
}

}  // namespace

ScreenPtr loadingScreen(Link link) {
  return std::make_unique<LoadingScreen>(std::move(link));
}

void offerRetry(View& view) {
  if (!anyResourceFailed()) return;
  if (view.alert.empty()) view.alert = "resource.failed";
  view.messages.push_back(ui::button("download-again", "resource.retry", retryFailedResources));
}

void postDownload(Notice& notice, const Context& context, const Link& link) {
  const auto saving = std::ranges::find(context.effects, EffectKind::SaveFile, &Effect::kind);
  if (saving == context.effects.end()) return;
  notice.post({ui::feedback("saved", Message("file.saved").with("name", saving->name), Tone::Focus)}, link);
}

ScreenPtr faultScreen(Message fault) {
  return std::make_unique<FaultScreen>(std::move(fault));
}

Result<ScreenPtr> openScreen(Context& context, const Link& link) {
  if (const Result<int> answers = link.choice<int>(keys::kAnswers); !answers) return failure(answers.error());
  context.setOpenTask(isOpenLink(link) && canBeOpen(link));
  const Link rest = Link(link).set(keys::kAnswers, "");
  // A link from an earlier release may still have the notes. In the editor they are the student's own.
  return route(context, context.isOpenTask() && !isEditor(link) ? withoutAuthorsNotes(rest) : rest);
}

}  // namespace vidlicka
