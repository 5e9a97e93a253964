#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

// Data files compiled into the program, by web/tools/resources.ts.
namespace vidlicka::embedded {

struct File {
  std::string_view name;
  std::string_view bytes;
};

// Read these through `askResource`. The page has none built in.
std::vector<File> resources();

}  // namespace vidlicka::embedded

// Data that the page downloads only when it is needed, such as "lessons/1-knight" or "books/qubic".
// web/tools/resources.ts says which files they are. Every other program has them all built in.
namespace vidlicka {

// The resource's bytes, which stay for good. If they are not here yet, this orders them and fails. Then
//  - a screen that passes the failure on from its `open` is opened again when they have come;
//  - a screen that is open is drawn again, and asks again;
//  - a job in a worker is started again. It runs on without them only if they cannot be had.
// The app itself tells the student of a download that failed, and offers to try again.
Result<std::string_view> askResource(std::string_view name);
// The same, but it orders nothing.
std::optional<std::string_view> findResource(std::string_view name);
// Whether this failure, or one that it quotes, came from `askResource`.
bool isStillLoading(const Message& fault);

// The rest is for whoever does the downloading.
using ResourceNames = std::set<std::string, std::less<>>;

const ResourceNames& wantedResources();
// `watcher` hears at once of each resource that becomes wanted.
void watchResourceWishes(void (*watcher)(const std::string& name));
void supplyResource(std::string_view name, std::string bytes);
// It is not wanted again until one of the two functions below is called.
void failResource(std::string_view name);
bool anyResourceFailed();
void retryFailedResources();
void forgetFailedResources();

}  // namespace vidlicka
