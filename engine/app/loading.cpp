#include "app/loading.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "core/resource.hpp"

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

}  // namespace vidlicka
