#include "app/router.hpp"

#include "app/home_screen.hpp"
#include "core/text.hpp"
#include "games/registry.hpp"
#include "play/editor_screen.hpp"
#include "play/play_screen.hpp"

namespace vidlicka {
namespace {

class FaultScreen final : public Screen {
 public:
  explicit FaultScreen(Message fault) : fault_(std::move(fault)) {}

  [[nodiscard]] Link link() const override { return {}; }

  View view(std::optional<Cell> /*pointer*/) override {
    return {.title = "fault.title",
            .alert = fault_,
            .controls = {ui::text("fault.advice"), ui::link("fault.home", {}).styled("primary")}};
  }

 private:
  Message fault_;
};

// A key that the screen would not read must not be dropped in silence.
Result<void> refuseKeys(const Link& link, std::string_view keys, const char* fault) {
  for (const std::string_view key : split(keys, ',')) {
    if (link.has(key)) return faultIn(key, Message(fault).with("value", excerpt(link.get(key))));
  }
  return {};
}

}  // namespace

ScreenPtr faultScreen(Message fault) {
  return std::make_unique<FaultScreen>(std::move(fault));
}

Result<ScreenPtr> openScreen(Context& context, const Link& link) {
  if (!link.has("game")) {
    return checkViewKeysOnly(link)
        .and_then([&] {
          return refuseKeys(link, "show,task,redo,score,step,cell,rules,goal", "error.keyNeedsGame");
        })
        .transform([&] { return homeScreen(context); });
  }
  if (const Result<void> keys = refuseKeys(link, "task,lesson,cell,rules,goal", "error.keyNeedsTask");
      !keys) {
    return failure(keys.error());
  }
  return link.get("show") == "editor" ? openEditor(context, link) : openPlay(context, link);
}

}  // namespace vidlicka
