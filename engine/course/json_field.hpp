#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "course/lesson.hpp"

namespace vidlicka {

// The JSON in a file, or the line and column where it stops being JSON.
Result<Json> readJsonFile(std::string_view text);

// A value in a file that anybody may have written, with its place there. A value of the wrong kind reads as
// empty, and the first such fault is kept, so a reader takes all that it needs and then looks once.
class JsonField {
 public:
  JsonField(const Json& root, std::optional<Message>& firstFault) : value_(&root), firstFault_(&firstFault) {}

  [[nodiscard]] bool isGiven() const { return value_ != nullptr; }
  void refuse(Message cause) const;

  // Refuses every field but these, which are comma-separated.
  void allowOnly(std::string_view names) const;
  [[nodiscard]] JsonField optional(const std::string& name) const;
  [[nodiscard]] JsonField required(const std::string& name) const;

  // Each of these is empty for a field that is not given.
  [[nodiscard]] std::vector<JsonField> items(size_t most) const;
  [[nodiscard]] std::optional<int> number() const;
  [[nodiscard]] std::string string() const;
  [[nodiscard]] Link link() const;
  // For an enum whose values are in the order of the comma-separated `names`.
  template <typename Enum>
  [[nodiscard]] Enum choice(std::string_view names) const {
    return static_cast<Enum>(choiceIndex(names));
  }
  // A string, or one for each of some languages.
  [[nodiscard]] Wording wording() const;

 private:
  [[nodiscard]] int choiceIndex(std::string_view names) const;
  [[nodiscard]] JsonField child(const Json* value, std::string place) const;
  // False if it is not given, or not of the kind.
  bool expect(bool (Json::*isOfKind)() const noexcept, const char* otherwise) const;

  const Json* value_;
  std::optional<Message>* firstFault_;
  std::string place_;
};

}  // namespace vidlicka
