#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/message.hpp"

namespace vidlicka {

constexpr size_t kMaxLinkBytes = size_t{1} << 20;

// The key=value text after the # of an address. It gives the keys no meaning.
class Link {
 public:
  struct Entry {
    std::string key;
    std::string value;
  };

  // Accepts a link as people type and paste it; see docs/notation.md.
  static Result<Link> parse(std::string_view typed);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] std::string get(std::string_view key, std::string_view fallback = "") const;
  [[nodiscard]] std::string text() const;

  // An empty value removes the key.
  Link& set(std::string_view key, std::string_view value);
  Link& setAll(const Link& other);

  // The value must be one of the comma-separated `choices`; a missing key gives the first.
  [[nodiscard]] Result<std::string> choice(std::string_view key, std::string_view choices) const;
  // A missing key gives `lowest`.
  [[nodiscard]] Result<int> number(std::string_view key, int lowest, int highest) const;
  [[nodiscard]] Result<std::vector<Cell>> cells(std::string_view key, const Board& board) const;

 private:
  std::vector<Entry> entries_;
};

// The value if it is one of the comma-separated `choices`.
Result<std::string> choiceOf(std::string_view value, std::string_view choices);
// "key: what is wrong"
std::unexpected<Message> faultIn(std::string_view key, Message fault);

}  // namespace vidlicka
