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

void DownloadNotice::addTo(View& view, const Context& context, const Link& link) {
  const auto saving = std::ranges::find(context.effects, EffectKind::SaveFile, &Effect::kind);
  if (saving != context.effects.end()) {
    fileName_ = saving->name;
    savedAt_ = link.text();
  }
  if (!fileName_.empty() && savedAt_ != link.text()) fileName_.clear();
  if (fileName_.empty()) return;
  const Message words = Message("file.saved").with("name", fileName_);
  view.messages.insert(view.messages.begin(), ui::feedback("saved", words, Tone::Focus));
}

}  // namespace vidlicka
