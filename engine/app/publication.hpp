#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "link/link.hpp"

namespace vidlicka {

// What the Share dialog gives away. No kind has both somebody's work and hidden answers.
enum class Publication : std::uint8_t {
  // The position or the exercise as it was set.
  Exercise,
  // The same, with nothing that tells the answer, and no way to ask for it.
  OpenTask,
  // With the moves, marks and rules so far.
  Work,
};

// Whether it sets a problem. The course's lessons are there to tell their answers.
bool canBeOpen(const Link& link);
// Whether `Publication::Work` differs from `Publication::Exercise`.
bool hasWork(const Link& link);
// `link` is a screen's own, and `game` is its position, if it has one.
Link publishedLink(const Link& link, const Game* game, Publication kind);
// Whether somebody plays against the reader there.
bool hasOpponent(const Link& link);

// The text that an author pastes into a page. `host` is the app's address, up to the #.

// An address as people type it, made fit to publish; or why readers could not reach it.
Result<std::string> publicAddress(std::string_view typed);

std::string addressOf(const std::string& host, const Link& link);
// With no `figure`, the link has words in place of a picture.
std::string markdownSnippet(const std::string& address, const std::string& words, const std::string& figure);
std::string scriptSnippet(const std::string& host);
std::string iframeSnippet(const std::string& address, const std::string& title, int height);
// Without an extension. It differs from position to position, since uploads share one folder.
std::string figureName(const Link& link);

}  // namespace vidlicka
