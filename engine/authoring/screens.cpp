#include "authoring/screens.hpp"

#include <array>

#include "authoring/diagnosis.hpp"
#include "authoring/sweep.hpp"
#include "core/text.hpp"
#include "link/keys.hpp"
#include "play/overlay_set.hpp"
#include "play/play_screen.hpp"

namespace vidlicka::authoring {

Link withWayBack(const Context& context, Link target) {
  const std::string left = context.here.text();
  return target.set(keys::kBefore, left.size() < kMaxLinkBytes / 4 ? left : "");
}

Result<ScreenPtr> openInPlaceOfGame(Context& context, const Link& link, const char* overlay,
                                    const std::function<Result<ScreenPtr>(const Link& left)>& open) {
  const Link others = withoutOverlay(link, overlay).set(kVary, "");
  // In an open task it is one more verdict, which the play screen says that it hides.
  if (context.isOpenTask()) return openPlay(context, withOverlay(others, overlays::kVerdict));
  if (others.has(keys::kShow)) {
    const Message clash = Message("error.overlaysClash").with("value", std::string(overlay));
    return faultIn(keys::kShow, Message(clash).with("others", excerpt(others.get(keys::kShow))));
  }
  const Result<Link> left = Link::parse(link.get(keys::kBefore));
  if (!left) return faultIn(keys::kBefore, left.error());
  return open(*left);
}

void addScreens() {
  declareKeys(std::array{kVary});
  addJobKind(kDiagnosisJob);
  addJobKind(kSweepJob);
  addScreenKind(kSweepScreen);
  addScreenKind(kAuthorScreen);
}

}  // namespace vidlicka::authoring
