#pragma once

#include <string>
#include <utility>

#include "play/screen.hpp"

namespace vidlicka {

// What came of an action that changes nothing on the screen. It is told for as long as the screen keeps its
// link.
class Notice {
 public:
  void post(Widgets messages, const Link& link) {
    messages_ = std::move(messages);
    postedAt_ = link.text();
  }

  void addTo(View& view, const Link& link) {
    if (!messages_.empty() && postedAt_ != link.text()) messages_.clear();
    view.messages.insert_range(view.messages.begin(), messages_);
  }

 private:
  Widgets messages_;
  std::string postedAt_;
};

}  // namespace vidlicka
