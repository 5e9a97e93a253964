#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// The screen that a link names. The context learns whether it is an open task.
Result<ScreenPtr> openScreen(Context& context, const Link& link);
// Names the fault of a bad link, and offers a way home.
ScreenPtr faultScreen(Message fault);

// Stands in for the screen of `link` while its resources are downloaded.
ScreenPtr loadingScreen(Link link);
// If a download has failed, says so in the view, with a button to try again.
void offerRetry(View& view);

// Says that a file was saved, because a phone's browser may give no sign of it.
void postDownload(Notice& notice, const Context& context, const Link& link);

}  // namespace vidlicka
