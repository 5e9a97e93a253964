#pragma once

#include <compare>
#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vidlicka {

// A place in a text. Both count from 1, and a column counts characters, not bytes.
struct Location {
  int line = 1;
  int column = 1;

  auto operator<=>(const Location&) const = default;
};

enum class ErrorKind : std::uint8_t {
  // The words say all that there is to know.
  Plain,
  // A resource has been ordered, and the same call may succeed when it has come.
  Loading,
};

// What a program may ask of an error. It never reads the words or their keys.
struct ErrorOrigin {
  // These two pass to every message that quotes the error.
  ErrorKind kind = ErrorKind::Plain;
  std::optional<Location> at;
  // The key of a link, for an error made by `Message::inKey`.
  std::string linkKey;

  bool operator==(const ErrorOrigin&) const = default;
};

// A sentence in no language yet: a key of web/locales/, and values for its placeholders.
class Message {
 public:
  struct Argument;

  Message();
  // Implicit, so that a bare key can stand for a message.
  Message(const char* key);
  explicit Message(std::string key);
  Message(const Message&);
  Message(Message&&) noexcept;
  Message& operator=(const Message&);
  Message& operator=(Message&&) noexcept;
  ~Message();

  // Text that is the same in every language.
  static Message literal(std::string_view text);
  // The parts joined by commas.
  static Message list(const std::vector<Message>& parts);
  // "1, 3 or 4"
  static Message alternatives(std::vector<Message> parts);
  // The same after a "not", where Slovak and Czech have another word for "or".
  static Message excluded(std::vector<Message> parts);
  // The parts joined by spaces.
  static Message sentences(const std::vector<Message>& parts);

  [[nodiscard]] Message with(const char* name, Message value) &&;
  [[nodiscard]] Message with(const char* name, std::string_view text) &&;
  [[nodiscard]] Message with(const char* name, std::int64_t number) &&;
  // A bare string could be a key or text; say which with Message(…) or std::string_view(…).
  Message with(const char* name, const char*) && = delete;

  // "line 3, column 7: cause"
  [[nodiscard]] Message at(Location place) &&;
  // "heaps: cause"
  [[nodiscard]] Message inKey(std::string_view linkKey) &&;
  // The cause alone, for where the key's name means nothing. Any other message stays as it is.
  [[nodiscard]] Message withoutLinkKey() const;
  [[nodiscard]] Message withOrigin(ErrorOrigin origin) &&;
  [[nodiscard]] const ErrorOrigin& origin() const;

  [[nodiscard]] bool empty() const { return key_.empty() && text_.empty(); }
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<Argument>& arguments() const { return arguments_; }

 private:
  static Message joined(const std::vector<Message>& parts, std::string_view separator);
  void quote(const char* name, Message value);

  std::string key_;
  // Without a key: the literal text, or the separator between the arguments.
  std::string text_;
  std::vector<Argument> arguments_;
  // Null for most messages, which are no errors.
  std::shared_ptr<const ErrorOrigin> origin_;
};

struct Message::Argument {
  std::string name;
  Message value;
};

template <typename T>
using Result = std::expected<T, Message>;

inline std::unexpected<Message> failure(Message message) {
  return std::unexpected(std::move(message));
}

}  // namespace vidlicka
