#pragma once

#include <string>

#include "play/screen.hpp"

namespace vidlicka {

// Stands in for the screen of `link` while its resources are downloaded.
ScreenPtr loadingScreen(Link link);
// If a download has failed, says so in the view, with a button to try again.
void offerRetry(View& view);

// Says that a file was saved, because a phone's browser may give no sign of it.
class DownloadNotice {
 public:
  // `link` is the screen's own. The notice stays for as long as that does.
  void addTo(View& view, const Context& context, const Link& link);

 private:
  std::string savedAt_;
  std::string fileName_;
};

}  // namespace vidlicka
