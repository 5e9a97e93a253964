#include "core/message.hpp"

#include "core/text.hpp"

namespace vidlicka {
namespace {

Message listEndingIn(const char* key, std::vector<Message> parts) {
  if (parts.size() < 2) return Message::list(parts);
  Message last = std::move(parts.back());
  parts.pop_back();
  return Message(key).with("others", Message::list(parts)).with("last", std::move(last));
}

}  // namespace

// Out of line, because messages are copied everywhere and the page's size counts.
Message::Message() = default;
Message::Message(const char* key) : key_(key) {}
Message::Message(std::string key) : key_(std::move(key)) {}
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

Message Message::literal(std::string_view text) {
  Message message;
  message.text_ = text;
  return message;
}

Message Message::joined(const std::vector<Message>& parts, std::string_view separator) {
  Message message;
  for (const Message& part : parts) {
    if (!part.empty()) message.quote("", part);
  }
  if (!message.arguments_.empty()) message.text_ = separator;
  return message;
}

Message Message::list(const std::vector<Message>& parts) {
  return joined(parts, ", ");
}

Message Message::alternatives(std::vector<Message> parts) {
  return listEndingIn("list.or", std::move(parts));
}

Message Message::excluded(std::vector<Message> parts) {
  return listEndingIn("list.nor", std::move(parts));
}

Message Message::sentences(const std::vector<Message>& parts) {
  return joined(parts, " ");
}

void Message::quote(const char* name, Message value) {
  if (value.origin_) {
    ErrorOrigin merged = origin();
    if (merged.kind == ErrorKind::Plain) merged.kind = value.origin_->kind;
    if (!merged.at) merged.at = value.origin_->at;
    origin_ = std::make_shared<const ErrorOrigin>(std::move(merged));
  }
  arguments_.push_back({name, std::move(value)});
}

Message Message::with(const char* name, Message value) && {
  quote(name, std::move(value));
  return std::move(*this);
}

Message Message::with(const char* name, std::string_view text) && {
  return std::move(*this).with(name, literal(text));
}

Message Message::with(const char* name, std::int64_t number) && {
  return std::move(*this).with(name, literal(std::to_string(number)));
}

Message Message::at(Location place) && {
  return Message("formula.at")
      .withOrigin({.at = place})
      .with("line", place.line)
      .with("column", place.column)
      .with("cause", std::move(*this));
}

Message Message::inKey(std::string_view linkKey) && {
  return Message("error.inKey")
      .withOrigin({.linkKey = std::string(linkKey)})
      .with("key", excerpt(linkKey))
      .with("fault", std::move(*this));
}

Message Message::withoutLinkKey() const {
  return origin().linkKey.empty() ? *this : arguments_.back().value;
}

Message Message::withOrigin(ErrorOrigin origin) && {
  origin_ = std::make_shared<const ErrorOrigin>(std::move(origin));
  return std::move(*this);
}

const ErrorOrigin& Message::origin() const {
  static const ErrorOrigin kNone;
  return origin_ ? *origin_ : kNone;
}

}  // namespace vidlicka
