#pragma once

#include <string>
#include <string_view>

#include "play/screen.hpp"

// A student's progress, work, sheets and drafts as one file, since a browser may refuse or delete its
// storage.
namespace vidlicka {

std::string writeBackup(const Context& context);
// Adds what the file has, and changes nothing that is here. A faulty file adds nothing. Tells what it did.
Result<Message> openBackup(Context& context, std::string_view file);

// Saving and opening, for the home page.
class BackupCorner {
 public:
  explicit BackupCorner(Context& context) : context_(context) {}

  [[nodiscard]] Widget view();

 private:
  Context& context_;
  // Of the last press; empty before it.
  Result<Message> outcome_;
};

// If the browser has refused some work, says so wherever such work is done, and offers the file.
void warnOfUnsavedWork(Context& context, View& view);

}  // namespace vidlicka
